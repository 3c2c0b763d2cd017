#include "numbers/fraction.h"

#include <stdlib.h>
#include <string.h>

bool sh_read_fraction(const char *text, sh_fraction *out)
{
    enum { LONGEST_TEXT = 7600, GREATEST_POWER = 400 };
    if (!text || strlen(text) > LONGEST_TEXT) return false;
    *out = (sh_fraction){*text == '-', {0}, sh_big_of(1)};
    const char *start = text += *text == '-' || *text == '+';
    out->numerator = sh_big_read(&text);
    if (text == start) return false;
    if (*text == '/') {
        text++;
        out->denominator = sh_big_read(&text);
        return !*text && out->denominator.length;
    }
    if (*text == '.') {
        start = ++text;
        sh_big decimals = sh_big_read(&text);
        out->denominator = sh_big_power(10, (int)(text - start));
        out->numerator = sh_plus(sh_times(out->numerator, out->denominator), decimals);
    }
    if (*text != 'e' && *text != 'E') return !*text;
    char *end = NULL;
    long power = strtol(text + 1, &end, 10);
    if (end == text + 1 || *end || power < -GREATEST_POWER || power > GREATEST_POWER) return false;
    sh_big *scaled = power < 0 ? &out->denominator : &out->numerator;
    *scaled = sh_times(*scaled, sh_big_power(10, abs((int)power)));
    return true;
}

sh_fraction sh_fraction_sum(sh_fraction a, sh_fraction b)
{
    sh_big first = sh_times(a.numerator, b.denominator);
    sh_big second = sh_times(b.numerator, a.denominator);
    sh_big denominator = sh_times(a.denominator, b.denominator);
    if (a.negative == b.negative || first.overflowed || second.overflowed)
        return (sh_fraction){a.negative, sh_plus(first, second), denominator};
    if (sh_big_compare(&first, &second) >= 0)
        return (sh_fraction){a.negative, sh_minus(first, second), denominator};
    return (sh_fraction){b.negative, sh_minus(second, first), denominator};
}

sh_fraction sh_fraction_product(sh_fraction a, sh_fraction b)
{
    return (sh_fraction){a.negative != b.negative, sh_times(a.numerator, b.numerator),
                         sh_times(a.denominator, b.denominator)};
}

sh_fraction sh_fraction_negative(sh_fraction a)
{
    return (sh_fraction){!a.negative, a.numerator, a.denominator};
}

sh_fraction sh_fraction_reciprocal(sh_fraction a)
{
    return (sh_fraction){a.negative, a.denominator, a.numerator};
}

/* By repeated squaring. */
sh_fraction sh_fraction_power(sh_fraction a, int64_t exponent)
{
    sh_fraction power = {false, sh_big_of(1), sh_big_of(1)};
    if (exponent < 0) a = sh_fraction_reciprocal(a);
    for (; exponent != 0; exponent /= 2) {
        if (exponent % 2) power = sh_fraction_product(power, a);
        a = sh_fraction_product(a, a);
    }
    return power;
}

bool sh_fraction_is_sound(const sh_fraction *a)
{
    enum { ROOM_FOR_ROUNDING = SH_BIG_LIMBS - 3 };
    return !a->numerator.overflowed && !a->denominator.overflowed && a->denominator.length > 0 &&
           a->denominator.length <= ROOM_FOR_ROUNDING;
}

static bool is_below_zero(const sh_fraction *a)
{
    return a->negative && a->numerator.length > 0;
}

double sh_fraction_value(sh_fraction a)
{
    return (is_below_zero(&a) ? -1 : 1) * sh_big_ratio(a.numerator, a.denominator);
}

sh_status sh_fraction_text(sh_fraction a, char **out, sh_error *error)
{
    sh_text text = {0};
    sh_write(&text, "%s", is_below_zero(&a) ? "-" : "");
    sh_write_fraction(&text, a.numerator, a.denominator);
    return sh_text_finish(&text, out, error);
}

sh_fraction sh_fraction_of(int64_t numerator, int64_t denominator)
{
    return (sh_fraction){numerator < 0, sh_big_of((uint64_t)llabs(numerator)),
                         sh_big_of((uint64_t)denominator)};
}

void sh_reduce_fraction(sh_fraction *a)
{
    sh_big divisor = sh_big_gcd(a->numerator, a->denominator);
    if (sh_big_as_whole(&divisor) == 1) return;
    a->numerator = sh_quotient(a->numerator, divisor);
    a->denominator = sh_quotient(a->denominator, divisor);
}
