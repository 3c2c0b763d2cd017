/* The numbers of patterns such as 4-3-3-3.
 *
 * The longest part follows from the others, so a pattern is numbered by its other parts, in
 * lexicographic order. That number is a sum with a term for each part, which suits vector code. Not
 * every number is a pattern's: the others may leave too little for the longest. */
#ifndef SH_LANGUAGE_PATTERNS_H
#define SH_LANGUAGE_PATTERNS_H

#include "cards/kinds.h"

enum { SH_PATTERN_TEXT_SIZE = 4 * SH_BYTE_KINDS };

typedef struct {
    int cards, parts, longest; /* the most parts, and the greatest that one can be */
    int32_t count;             /* of the numbers */
    int width;                 /* above any part but the first */
    int32_t terms[];           /* what a size adds at each place, a row for each place */
} sh_pattern_numbers;

/* Release the result with free. */
SH_MUST_CHECK sh_status sh_number_patterns(int cards, int parts, int longest,
                                           sh_pattern_numbers **out, sh_error *error);

static inline int32_t sh_pattern_term(const sh_pattern_numbers *patterns, int place, int size)
{
    return patterns->terms[place * patterns->width + size];
}

/* The number of the pattern with these sizes, in any order and with any zeros. Sorts them. */
int32_t sh_pattern_number(const sh_pattern_numbers *patterns, int *sizes, int count);

/* Reads a pattern, which may end in zeros. Its number is -1 if no hand has it. */
SH_MUST_CHECK sh_status sh_read_pattern(const sh_pattern_numbers *patterns, const char *text,
                                        int length, int32_t *out, sh_error *error);

/* For a number that some hand has. */
void sh_write_pattern(const sh_pattern_numbers *patterns, int32_t number,
                      char out[SH_PATTERN_TEXT_SIZE]);

#endif
