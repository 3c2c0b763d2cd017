/* Recursive descent. A sum has products, those have signed powers, and those have values. */
#include "numbers/arithmetic.h"

#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_ARITHMETIC = 500, DEEPEST_ARITHMETIC = 20, LARGEST_FACTORIAL = 2000 };

/* Fractions are large, so each step writes into its caller's. */
typedef struct {
    const char *at;
    int depth, values;
    bool is_damaged;
    sh_arithmetic *out;
} calculation;

static bool take_sign(calculation *work, const char *sign)
{
    while (isspace((unsigned char)*work->at)) work->at++;
    if (work->is_damaged || strncmp(work->at, sign, strlen(sign)) != 0) return false;
    work->at += strlen(sign);
    return true;
}

static void expect_sign(calculation *work, const char *sign)
{
    if (!take_sign(work, sign)) work->is_damaged = true;
}

/* Commas part arguments, so none may stand in a number. */
static void take_typed_number(calculation *work, sh_fraction *out)
{
    const char *start = work->at;
    size_t whole = strspn(start, "0123456789");
    size_t decimals = start[whole] == '.' ? strspn(start + whole + 1, "0123456789") : 0;
    int length = (int)(whole + decimals) + (decimals > 0);
    char digits[LONGEST_ARITHMETIC + 2];
    snprintf(digits, sizeof digits, "0%.*s", length, start);
    work->at += length;
    work->is_damaged |= length == 0 || !sh_read_fraction(digits, out);
    bool is_percent = take_sign(work, "%");
    if (is_percent) *out = sh_fraction_product(*out, sh_fraction_of(1, 100));
    if (!decimals && !is_percent) return;
    const char *first = digits + strspn(digits, "0.");
    work->out->has_decimals = true;
    work->out->digits = (int)strlen(first) - (strchr(first, '.') != NULL);
    work->out->last_digit = pow(10, -(double)decimals - 2 * is_percent);
}

static int64_t whole_value(calculation *work, sh_fraction *number, int64_t least, int64_t most)
{
    work->is_damaged |= !sh_fraction_is_sound(number);
    double value = work->is_damaged ? 0 : sh_fraction_value(*number);
    work->is_damaged |= value != floor(value) || value < (double)least || value > (double)most;
    return work->is_damaged ? 0 : (int64_t)value;
}

static void take_sum(calculation *work, sh_fraction *out);

static void take_selections(calculation *work, bool in_order, sh_fraction *out)
{
    take_sum(work, out);
    int64_t n = whole_value(work, out, 0, INT32_MAX);
    expect_sign(work, ",");
    take_sum(work, out);
    int k = (int)whole_value(work, out, 0, LARGEST_FACTORIAL);
    expect_sign(work, ")");
    *out = sh_fraction_of(0, 1);
    if (k <= n) out->numerator = in_order ? sh_big_falling(n, k) : sh_big_binomial(n, k);
}

static void take_value(calculation *work, sh_fraction *out)
{
    work->values++;
    if (take_sign(work, "C(") || take_sign(work, "choose(") || take_sign(work, "comb(")) {
        take_selections(work, false, out);
    } else if (take_sign(work, "P(")) {
        take_selections(work, true, out);
    } else if (take_sign(work, "(")) {
        take_sum(work, out);
        expect_sign(work, ")");
    } else {
        take_typed_number(work, out);
    }
    if (!take_sign(work, "!")) return;
    int64_t n = whole_value(work, out, 0, LARGEST_FACTORIAL);
    *out = sh_fraction_of(1, 1);
    out->numerator = sh_big_falling(n, (int)n);
}

static bool take_minus(calculation *work)
{
    return take_sign(work, "-") || take_sign(work, "−");
}

static void take_power(calculation *work, sh_fraction *out)
{
    *out = sh_fraction_of(0, 1);
    work->is_damaged |= work->depth == DEEPEST_ARITHMETIC;
    if (work->is_damaged) return;
    work->depth++;
    bool is_negative = take_minus(work);
    take_value(work, out);
    if (take_sign(work, "^") || take_sign(work, "**")) {
        sh_fraction exponent;
        take_power(work, &exponent);
        *out = sh_fraction_power(*out, whole_value(work, &exponent, -100000, 100000));
    }
    if (is_negative) *out = sh_fraction_negative(*out);
    work->depth--;
}

static void take_product(calculation *work, sh_fraction *out)
{
    take_power(work, out);
    for (;;) {
        bool divides = take_sign(work, "/") || take_sign(work, "÷");
        if (!divides && !take_sign(work, "*") && !take_sign(work, "×") && !take_sign(work, "·"))
            return;
        sh_fraction factor;
        take_power(work, &factor);
        work->is_damaged |= !sh_fraction_is_sound(&factor);
        *out = sh_fraction_product(*out, divides ? sh_fraction_reciprocal(factor) : factor);
    }
}

static void take_sum(calculation *work, sh_fraction *out)
{
    take_product(work, out);
    for (;;) {
        bool subtracts = take_minus(work);
        if (!subtracts && !take_sign(work, "+")) return;
        sh_fraction term;
        take_product(work, &term);
        *out = sh_fraction_sum(*out, subtracts ? sh_fraction_negative(term) : term);
    }
}

sh_status sh_work_out(const char *text, sh_arithmetic *out, sh_error *error)
{
    char narrow[LONGEST_ARITHMETIC + 1];
    if (strlen(text) > LONGEST_ARITHMETIC)
        return SH_REFUSE_AS(error, "answer.too_long", LONGEST_ARITHMETIC);
    sh_copy_narrow(text, narrow);
    *out = (sh_arithmetic){0};
    calculation work = {.at = narrow, .out = out};
    take_sum(&work, &out->value);
    if (work.is_damaged || *work.at)
        return SH_REFUSE_AS(error, "answer.not_arithmetic", sh_quote(text).text);
    if (!sh_fraction_is_sound(&out->value))
        return SH_REFUSE_AS(error, "answer.no_value", sh_quote(text).text);
    if (work.values > 1) out->digits = 0;
    return SH_OK;
}

sh_mark_of_answer sh_mark_answer(const sh_arithmetic *answer, sh_fraction right)
{
    enum { ENOUGH_DIGITS = 3 };
    sh_fraction difference = sh_fraction_sum(answer->value, sh_fraction_negative(right));
    if (!sh_fraction_is_sound(&difference)) return SH_WRONG_ANSWER;
    if (difference.numerator.length == 0) return SH_EXACT_ANSWER;
    if (!answer->has_decimals) return SH_WRONG_ANSWER;
    double off = fabs(sh_fraction_value(difference));
    if (!answer->digits)
        return off <= 1e-3 * fabs(sh_fraction_value(right)) ? SH_ROUNDED_ANSWER : SH_WRONG_ANSWER;
    if (off > answer->last_digit * (0.5 + 1e-9)) return SH_WRONG_ANSWER;
    return answer->digits >= ENOUGH_DIGITS ? SH_ROUNDED_ANSWER : SH_ROUGH_ANSWER;
}
