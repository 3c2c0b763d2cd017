/* Slips in typing. */
#ifndef SH_WORDS_SLIPS_H
#define SH_WORDS_SLIPS_H

#include <stdbool.h>

/* Whether two words differ by at most so many letters that are added, dropped, changed or swapped
 * with a neighbour, whatever their case. */
bool sh_is_within_slips(const char *a, const char *b, int most);

#endif
