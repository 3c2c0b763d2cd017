#include "words/slips.h"

#include <string.h>

/* The Damerau-Levenshtein distance, by recursion that gives up past `most`. */
bool sh_is_within_slips(const char *a, const char *b, int most)
{
    while (*a && *b && (*a | ' ') == (*b | ' ')) a++, b++;
    if (!*a || !*b) return (int)(strlen(a) + strlen(b)) <= most;
    if (most-- == 0) return false;
    return sh_is_within_slips(a + 1, b, most) || sh_is_within_slips(a, b + 1, most) ||
           sh_is_within_slips(a + 1, b + 1, most) ||
           (a[0] == b[1] && a[1] == b[0] && sh_is_within_slips(a + 2, b + 2, most));
}
