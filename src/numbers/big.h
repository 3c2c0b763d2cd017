/* Whole numbers of up to 3,800 digits, from 0 up, for exact counts and fractions. GSL has none.
 *
 * They are passed by value, so that a formula reads as one. A result that does not fit is marked,
 * and so is all that is computed from it. */
#ifndef SH_NUMBERS_BIG_H
#define SH_NUMBERS_BIG_H

#include "words/text.h"

enum { SH_BIG_LIMBS = 400 };

typedef struct {
    int length; /* of the limbs in use, of which the last is not 0 */
    bool overflowed;
    uint32_t limbs[SH_BIG_LIMBS]; /* the lowest first; those not in use are 0 */
} sh_big;

sh_big sh_big_of(uint64_t number);
sh_big sh_big_of_limbs(const uint32_t *limbs, int count);

/* Reads the digits at `*text`, and steps past them. */
sh_big sh_big_read(const char **text);

sh_big sh_plus(sh_big a, sh_big b);
sh_big sh_minus(sh_big a, sh_big b); /* for a >= b */
sh_big sh_times(sh_big a, sh_big b);
sh_big sh_quotient(sh_big a, sh_big b); /* rounded down, for b > 0 */
sh_big sh_big_gcd(sh_big a, sh_big b);
int sh_big_compare(const sh_big *a, const sh_big *b);

sh_big sh_big_lcm(sh_big a, sh_big b);

/* Multiplies by one number and then divides by another, in place. */
void sh_big_scale(sh_big *a, uint64_t factor, uint32_t divisor);

/* first (first + step) (first + 2 step) ...: the ways to draw so many items in order, if each draw
 * changes their number by `step`. */
sh_big sh_big_product(int64_t first, int64_t step, int factors);

static inline sh_big sh_big_power(int64_t base, int exponent)
{
    return sh_big_product(base, 0, exponent);
}

static inline sh_big sh_big_falling(int64_t n, int k)
{
    return sh_big_product(n, -1, k);
}

sh_big sh_big_binomial(int64_t n, int k);

/* -1 if it is too large. */
int64_t sh_big_as_whole(const sh_big *a);

/* The double that is nearest to a / b; NaN if b is 0. */
double sh_big_ratio(sh_big a, sh_big b);

/* Writes the digits, with `thousands` between their groups of three. */
void sh_write_big(sh_text *text, sh_big number, const char *thousands);

/* Writes a / b in lowest terms, such as "5359/14498" or "3". */
void sh_write_fraction(sh_text *text, sh_big a, sh_big b);

#endif
