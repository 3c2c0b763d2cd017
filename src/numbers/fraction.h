/* Exact fractions with a sign, of big whole numbers. They are not reduced as they are computed.
 */
#ifndef SH_NUMBERS_FRACTION_H
#define SH_NUMBERS_FRACTION_H

#include "numbers/big.h"

typedef struct {
    bool negative;
    sh_big numerator, denominator;
} sh_fraction;

/* Such as "-3", "3/2", "0.95" or "1e-05". False if the text is none of these. */
bool sh_read_fraction(const char *text, sh_fraction *out);

/* For a denominator above 0. */
sh_fraction sh_fraction_of(int64_t numerator, int64_t denominator);

void sh_reduce_fraction(sh_fraction *a);

sh_fraction sh_fraction_sum(sh_fraction a, sh_fraction b);
sh_fraction sh_fraction_product(sh_fraction a, sh_fraction b);
sh_fraction sh_fraction_negative(sh_fraction a);
sh_fraction sh_fraction_reciprocal(sh_fraction a);
sh_fraction sh_fraction_power(sh_fraction a, int64_t exponent);

/* False if it has overflowed, or its denominator is 0. The next two need a fraction that is sound.
 */
bool sh_fraction_is_sound(const sh_fraction *a);

/* The nearest double. */
double sh_fraction_value(sh_fraction a);

/* In lowest terms, such as "-402/5525". Release the text with sh_free. */
SH_MUST_CHECK sh_status sh_fraction_text(sh_fraction a, char **out, sh_error *error);

#endif
