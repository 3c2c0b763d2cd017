#include "numbers/meant.h"

#include "base/integers.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two neighbours in the continued fraction of a number. */
typedef struct {
    sh_ratio before, last;
} convergents;

static sh_ratio step_towards(convergents known, int64_t steps)
{
    return (sh_ratio){known.before.numerator + steps * known.last.numerator,
                      known.before.denominator + steps * known.last.denominator};
}

static double value_of_ratio(sh_ratio ratio)
{
    return (double)ratio.numerator / (double)ratio.denominator;
}

/* A little arithmetic leaves such an error on a fraction that people would write. */
static bool is_off_by_rounding(sh_ratio ratio, double value)
{
    enum { USUAL_DENOMINATOR = 1000000 };
    return ratio.numerator > 0 && ratio.denominator <= USUAL_DENOMINATOR &&
           fabs(value_of_ratio(ratio) - value) <= 4e-16 * fmax(1, value);
}

/* The fractions on the way to the next convergent close in from one side. */
static sh_ratio first_that_rounds_to(convergents known, int64_t steps, double value)
{
    for (int64_t too_few = 0; too_few + 1 < steps;) {
        int64_t middle = too_few + (steps - too_few) / 2;
        if (value_of_ratio(step_towards(known, middle)) == value)
            steps = middle;
        else
            too_few = middle;
    }
    return step_towards(known, steps);
}

/* Leaves the fraction as it is if no simpler one fits a double's digits. */
static void simplify_decimal(sh_fraction *number, double value)
{
    convergents known = {{0, 1}, {1, 0}};
    sh_big above = number->numerator, below = number->denominator;
    while (below.length) {
        sh_big whole = sh_quotient(above, below), rest = sh_minus(above, sh_times(whole, below));
        int64_t steps = sh_big_as_whole(&whole);
        int64_t largest = sh_max_i64(known.last.numerator, known.last.denominator);
        if (steps < 0 || (double)steps * (double)largest > 0x1p52) return;
        sh_ratio next = step_towards(known, steps);
        bool is_near = is_off_by_rounding(next, value);
        if (is_near || value_of_ratio(next) == value) {
            if (!is_near) next = first_that_rounds_to(known, steps, value);
            *number = sh_fraction_of(next.numerator, next.denominator);
            return;
        }
        known = (convergents){known.last, next};
        above = below;
        below = rest;
    }
}

bool sh_read_meant_number(const char *text, sh_fraction *out)
{
    enum { NINE_DECIMALS = 1000000000 };
    if (!sh_read_fraction(text, out) || !sh_fraction_is_sound(out)) return false;
    bool negative = out->negative && out->numerator.length;
    out->negative = false;
    double value = sh_fraction_value(*out);
    if (strpbrk(text, ".eE") && value < 1e6 &&
        round(value * NINE_DECIMALS) / NINE_DECIMALS == value)
        *out = sh_fraction_of(llround(value * NINE_DECIMALS), NINE_DECIMALS);
    else if (strpbrk(text, ".eE"))
        simplify_decimal(out, value);
    out->negative = negative;
    sh_reduce_fraction(out);
    return true;
}

bool sh_read_ratio(const char *text, sh_ratio *out)
{
    enum { DIGITS_THAT_FIT = 18 };
    const char *start = text + (*text == '-');
    size_t digits = strspn(start, "0123456789");
    if (digits == 0 || (digits > 1 && *start == '0')) return false;
    if (!start[digits] && digits <= DIGITS_THAT_FIT) {
        *out = (sh_ratio){strtoll(text, NULL, 10), 1};
        return true;
    }
    sh_fraction number;
    if (!sh_read_meant_number(text, &number)) return false;
    *out = (sh_ratio){sh_big_as_whole(&number.numerator), sh_big_as_whole(&number.denominator)};
    if (out->numerator < 0 || out->denominator < 0) return false;
    if (number.negative) out->numerator = -out->numerator;
    return true;
}

sh_excerpt sh_spell_ratio(sh_ratio ratio)
{
    enum { MOST_DECIMALS = 9 };
    int64_t divisor = sh_common_divisor(llabs(ratio.numerator), ratio.denominator), power = 1;
    int64_t above = ratio.numerator / divisor, below = ratio.denominator / divisor;
    if (below <= 1) return sh_figure("%" PRId64, above);
    for (int decimals = 1; decimals <= MOST_DECIMALS; decimals++) {
        power *= 10;
        if (power % below == 0)
            return sh_figure("%s%lld.%0*lld", above < 0 ? "-" : "", llabs(above / below), decimals,
                             llabs(above % below) * (power / below));
    }
    return sh_figure("%" PRId64 "/%" PRId64, above, below);
}
