/* Arithmetic. A program knows only whole numbers, so a fraction is a numerator and a denominator,
 * and `mean(value) > 3.5` for four dice becomes `sum(value) > 14`. */
#include "language/binder.h"

#include <stdlib.h>

sh_term sh_fixed_fraction(int32_t numerator, int32_t denominator)
{
    int32_t divisor = (int32_t)sh_common_divisor(abs(numerator), denominator);
    return (sh_term){.operand = sh_constant(numerator / divisor),
                     .type = SH_FIXED_TYPE,
                     .is_fraction = denominator != divisor,
                     .denominator = sh_constant(denominator / divisor)};
}

static bool is_number_operand(sh_operand operand)
{
    return operand.node < 0 && !sh_is_failure(operand.constant);
}

static sh_operand product_of(sh_scope scope, sh_operand a, sh_operand b)
{
    if (a.node < 0 && a.constant == 1) return b;
    return b.node < 0 && b.constant == 1 ? a : sh_operate(scope.program, SH_MULTIPLY, a, b);
}

void sh_share_denominator(sh_scope scope, sh_term *a, sh_term *b)
{
    if (!a->is_fraction && !b->is_fraction) return;
    sh_operand for_a = sh_denominator_of(*b), for_b = sh_denominator_of(*a);
    if (is_number_operand(for_a) && is_number_operand(for_b) && for_a.constant) {
        int32_t divisor = (int32_t)sh_common_divisor(for_a.constant, for_b.constant);
        for_a.constant /= divisor;
        for_b.constant /= divisor;
    } else if (for_a.node >= 0 && for_a.node == for_b.node) {
        return;
    }
    a->operand = product_of(scope, a->operand, for_a);
    b->operand = product_of(scope, b->operand, for_b);
    a->denominator = b->denominator = product_of(scope, sh_denominator_of(*a), for_a);
    a->is_fraction = b->is_fraction = true;
}

static sh_operand size_of(sh_scope scope, sh_operand number)
{
    sh_program *program = scope.program;
    if (sh_bounds_of(program, number).low >= 0) return number;
    sh_operand opposite = sh_operate(program, SH_SUBTRACT, sh_constant(0), number);
    return sh_operate(program, SH_GREATER, sh_operate(program, SH_GREATER, number, opposite),
                      sh_constant(0));
}

/* The sign goes to the numerator, and so does the failure of a division by zero. */
static sh_term reciprocal_of(sh_scope scope, sh_term number)
{
    sh_operand size = size_of(scope, number.operand);
    sh_operand sign = sh_bounds_of(scope.program, number.operand).low > 0
                          ? sh_constant(1)
                          : sh_operate(scope.program, SH_DIVIDE, number.operand, size);
    number.operand = product_of(scope, sh_denominator_of(number), sign);
    number.denominator = sh_operate(scope.program, SH_GREATER, size, sh_constant(1));
    number.is_fraction = true;
    return number;
}

/* An exponent that depends on the deal is a choice among all that it could be. */
static sh_operand power_of_operand(sh_scope scope, sh_operand base, sh_operand exponent)
{
    enum { GREATEST_EXPONENT = 1000 };
    sh_program *program = scope.program;
    sh_bounds bounds = sh_bounds_of(program, exponent);
    sh_operand power = sh_constant(1), chosen = sh_constant(SH_OVERFLOW);
    int last = -1;
    for (int i = 0; i <= sh_min(bounds.high, GREATEST_EXPONENT); i++) {
        if (i > 0) power = product_of(scope, power, base);
        if (power.node < 0 && sh_is_failure(power.constant)) break;
        last = i;
        chosen = sh_choose_operand(
            program, sh_operate(program, SH_IS_EQUAL, exponent, sh_constant(i)), power, chosen);
        if (i == bounds.low) chosen = power;
    }
    return sh_choose_operand(program, sh_operate(program, SH_IS_LESS, sh_constant(last), exponent),
                             sh_constant(SH_OVERFLOW), chosen);
}

static sh_term raised_term(sh_scope scope, const sh_expression *expression, sh_term base,
                           sh_term exponent)
{
    int32_t least = sh_bounds_of(scope.program, exponent.operand).low;
    if (exponent.is_fraction || (least < 0 && !sh_is_failure(least)))
        return SH_BINDING_SLIP(scope, expression, "question.bad_exponent");
    base.operand = power_of_operand(scope, base.operand, exponent.operand);
    if (base.is_fraction)
        base.denominator = power_of_operand(scope, base.denominator, exponent.operand);
    return base;
}

static sh_term calculated_term(sh_scope scope, sh_term a, sh_token_kind sign, sh_term b)
{
    static const sh_operation operations[] = {
        [SH_TOKEN_PLUS] = SH_ADD,        [SH_TOKEN_MINUS] = SH_SUBTRACT,
        [SH_TOKEN_DIVIDE] = SH_DIVIDE,   [SH_TOKEN_MODULO] = SH_MODULO,
        [SH_TOKEN_R_DIVIDE] = SH_DIVIDE, [SH_TOKEN_R_MODULO] = SH_MODULO};
    if (sign == SH_TOKEN_SLASH) b = reciprocal_of(scope, b);
    if (sign == SH_TOKEN_SLASH || sign == SH_TOKEN_TIMES) {
        a.denominator = product_of(scope, sh_denominator_of(a), sh_denominator_of(b));
        a.operand = product_of(scope, a.operand, b.operand);
        a.is_fraction |= b.is_fraction;
        return a;
    }
    sh_share_denominator(scope, &a, &b);
    a.operand = sh_compute(scope.program, operations[sign], a.operand, b.operand);
    a.is_fraction &= operations[sign] != SH_DIVIDE;
    return a;
}

sh_term sh_calculate(sh_scope scope, const sh_expression *expression, sh_term a, sh_token_kind sign,
                     sh_term b)
{
    sh_term typed = sh_mixed_number(scope, expression, a, b);
    sh_term result = sign == SH_TOKEN_POWER ? raised_term(scope, expression, a, b)
                                            : calculated_term(scope, a, sign, b);
    if (result.is_fraction && result.denominator.node < 0 && !is_number_operand(result.denominator))
        result = sh_term_of(result.type, result.denominator);
    if (typed.type == SH_FIXED_TYPE && result.is_fraction && is_number_operand(result.operand))
        return sh_fixed_fraction(result.operand.constant, result.denominator.constant);
    result.type = typed.type;
    result.name = typed.name;
    return result;
}

sh_term sh_bind_arithmetic(sh_scope scope, const sh_expression *chain)
{
    sh_term number = sh_as_number(scope, chain->parts, sh_bind(scope, chain->parts));
    for (const sh_expression *part = chain->parts->next; part; part = part->next)
        number = sh_calculate(scope, part, number, part->joint->kind,
                              sh_as_number(scope, part, sh_bind(scope, part)));
    return number;
}

sh_term sh_bind_size(sh_scope scope, const sh_expression *call)
{
    sh_term number = sh_bind_number(scope, call->parts);
    number.operand = size_of(scope, number.operand);
    return number;
}

sh_term sh_bind_parity(sh_scope scope, const sh_expression *call)
{
    sh_term number = sh_bind_number(scope, call->parts);
    if (number.is_fraction) return SH_BINDING_SLIP(scope, call->parts, "question.needs_whole");
    sh_operand rest = sh_compute(scope.program, SH_MODULO, number.operand, sh_constant(2));
    return sh_term_of(SH_TRUTH_TYPE,
                      sh_operate(scope.program, SH_IS_EQUAL, rest, sh_constant(call->word.value)));
}
