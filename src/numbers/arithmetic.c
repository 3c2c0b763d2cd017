/* Recursive descent. A sum has products, those have signed powers, and those have values. */
#include "numbers/arithmetic.h"

#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_ARITHMETIC = 500, DEEPEST_ARITHMETIC = 20, LARGEST_FACTORIAL = 2000 };

/* Fractions are large, so each step writes into its caller's. */
typedef struct {
    const char *at;
    int depth, open_calls, decimal_count;
    double decimal; /* the last one */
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

/* Outside the arguments that they part, commas may stand between thousands. */
static size_t take_whole_digits(calculation *work, char *out)
{
    size_t length = strspn(work->at, DIGITS);
    bool may_be_grouped = !work->open_calls && length >= 1 && length <= 3 && *work->at != '0';
    memcpy(out, work->at, length);
    work->at += length;
    for (; may_be_grouped && *work->at == ',' && strspn(work->at + 1, DIGITS) == 3; length += 3) {
        memcpy(out + length, work->at + 1, 3);
        work->at += 4;
    }
    return length;
}

static void take_typed_number(calculation *work, sh_fraction *out)
{
    char digits[LONGEST_ARITHMETIC + 2] = "0";
    size_t whole = take_whole_digits(work, digits + 1);
    size_t decimals = *work->at == '.' ? strspn(work->at + 1, DIGITS) : 0;
    memcpy(digits + 1 + whole, work->at, decimals + (decimals > 0));
    work->at += decimals + (decimals > 0);
    work->is_damaged |= whole + decimals == 0 || !sh_read_fraction(digits, out);
    if (work->is_damaged) return;
    const char *first = digits + strspn(digits, "0.");
    bool is_scaled = *work->at && strchr("eE", *work->at);
    if (is_scaled) {
        char *end = NULL;
        long exponent = strtol(++work->at, &end, 10);
        work->is_damaged = end == work->at || exponent < -1000 || exponent > 1000;
        work->at = end;
        if (work->is_damaged) return;
        *out = sh_fraction_product(*out, sh_fraction_power(sh_fraction_of(10, 1), exponent));
    } else if (take_sign(work, "%")) {
        is_scaled = true;
        *out = sh_fraction_product(*out, sh_fraction_of(1, 100));
    }
    if (!decimals && !is_scaled) return;
    work->decimal_count++;
    work->out->digits = (int)strlen(first) - (strchr(first, '.') != NULL);
    work->decimal = sh_fraction_value(*out);
}

static int64_t whole_value(calculation *work, sh_fraction *number, int64_t least, int64_t most)
{
    work->is_damaged |= !sh_fraction_is_sound(number);
    double value = work->is_damaged ? 0 : sh_fraction_value(*number);
    work->is_damaged |= value != floor(value) || value < (double)least || value > (double)most;
    return work->is_damaged ? 0 : (int64_t)value;
}

static void take_sum(calculation *work, sh_fraction *out);

/* `out` holds k at first. */
static void count_selections(calculation *work, int64_t n, bool in_order, sh_fraction *out)
{
    int k = (int)whole_value(work, out, 0, LARGEST_FACTORIAL);
    *out = sh_fraction_of(0, 1);
    if (k <= n) out->numerator = in_order ? sh_big_falling(n, k) : sh_big_binomial(n, k);
}

static void take_selections(calculation *work, bool in_order, sh_fraction *out)
{
    work->open_calls++;
    take_sum(work, out);
    int64_t n = whole_value(work, out, 0, INT32_MAX);
    expect_sign(work, ",");
    take_sum(work, out);
    expect_sign(work, ")");
    count_selections(work, n, in_order, out);
    work->open_calls--;
}

/* A number, or as on a calculator 52C5 or 52P5. */
static void take_numbers(calculation *work, sh_fraction *out)
{
    take_typed_number(work, out);
    char letter = *work->at;
    if ((letter != 'C' && letter != 'P') || !isdigit((unsigned char)work->at[1])) return;
    int64_t n = whole_value(work, out, 0, INT32_MAX);
    work->at++;
    take_typed_number(work, out);
    count_selections(work, n, letter == 'P', out);
}

static void take_value(calculation *work, sh_fraction *out)
{
    if (take_sign(work, "C(") || take_sign(work, "choose(") || take_sign(work, "comb(")) {
        take_selections(work, false, out);
    } else if (take_sign(work, "P(")) {
        take_selections(work, true, out);
    } else if (take_sign(work, "(")) {
        take_sum(work, out);
        expect_sign(work, ")");
    } else {
        take_numbers(work, out);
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

static bool take_times(calculation *work)
{
    return take_sign(work, "*") || take_sign(work, "×") || take_sign(work, "·") ||
           take_sign(work, "x");
}

static bool is_at_bracket(const calculation *work)
{
    return !work->is_damaged && (*work->at == '(' || strncmp(work->at, "C(", 2) == 0);
}

static void take_product(calculation *work, sh_fraction *out)
{
    take_power(work, out);
    for (bool divides = false;;) {
        bool has_divided = divides;
        divides = take_sign(work, "/") || take_sign(work, "÷");
        /* The sign may be left out before a bracket, but "1/2(3)" could mean two things. */
        if (!divides && !take_times(work) && (has_divided || !is_at_bracket(work))) return;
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
    if (!take_sign(&work, "≈")) take_sign(&work, "=");
    take_sum(&work, &out->value);
    if (work.is_damaged || *work.at)
        return SH_REFUSE_AS(error, "answer.not_arithmetic", sh_quote(text).text);
    if (!sh_fraction_is_sound(&out->value))
        return SH_REFUSE_AS(error, "answer.no_value", sh_quote(text).text);
    out->has_decimals = work.decimal_count > 0;
    double value = fabs(sh_fraction_value(out->value)), shift = log10(value / work.decimal);
    bool is_one_decimal = work.decimal_count == 1 && fabs(shift - round(shift)) < 1e-12;
    out->digits *= is_one_decimal;
    out->last_digit = pow(10, floor(log10(value) + 1e-12) + 1 - out->digits);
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
    double size = fabs(sh_fraction_value(right));
    if (!answer->digits)
        return off <= 1e-3 * size   ? SH_ROUNDED_ANSWER
               : off <= 1e-2 * size ? SH_ROUGH_ANSWER
                                    : SH_WRONG_ANSWER;
    if (off >= answer->last_digit * (1 - 1e-9)) return SH_WRONG_ANSWER;
    bool is_rounded = answer->digits >= ENOUGH_DIGITS && off <= answer->last_digit * (0.5 + 1e-9);
    bool is_near = off <= answer->last_digit / 2 || answer->digits >= ENOUGH_DIGITS;
    return is_rounded ? SH_ROUNDED_ANSWER : is_near ? SH_ROUGH_ANSWER : SH_WRONG_ANSWER;
}
