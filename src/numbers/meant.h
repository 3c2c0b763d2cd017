/* The number that a user meant by a decimal, which may have been through a double. */
#ifndef SH_NUMBERS_MEANT_H
#define SH_NUMBERS_MEANT_H

#include "numbers/fraction.h"

/* Reads as sh_read_fraction does, in lowest terms. But 0.59999999999999998 is 3/5,
 * 0.3333333333333333 is 1/3, and 0.09999999999999998, which 1 - 0.9 gives, is 1/10. Any other
 * decimal is the simplest fraction that rounds to the same double. */
bool sh_read_meant_number(const char *text, sh_fraction *out);

typedef struct {
    int64_t numerator, denominator;
} sh_ratio;

/* The same for a number as it is usually spelt, so not "007". False also if it needs 64 bits. */
bool sh_read_ratio(const char *text, sh_ratio *out);

/* Such as "3", "2.5" or "1/3". */
sh_excerpt sh_spell_ratio(sh_ratio ratio);

#endif
