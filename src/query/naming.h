/* From the value of a question to the name of its cell. */
#ifndef SH_QUERY_NAMING_H
#define SH_QUERY_NAMING_H

#include "cards/setup.h"
#include "language/patterns.h"
#include "tally/counts.h"

typedef struct {
    sh_cell_kind kind;
    const sh_pattern_numbers *patterns;
    const char *const *names;
    int32_t none;        /* for places: the value of the cell for none; otherwise 0 */
    int32_t denominator; /* of numbers; 0 for whole ones */
    int32_t low, span;   /* for a part of a pair: its values */
} sh_naming;

/* A pair's value is the place of its first part, times the span of the second, plus that one's. */
sh_cell_name sh_name_of_value(const sh_setup *setup, const sh_naming *naming,
                              const sh_naming parts[2], int32_t value);

/* By which the cells are sorted, before their names. */
double sh_order_of_value(const sh_naming *naming, int32_t value);

#endif
