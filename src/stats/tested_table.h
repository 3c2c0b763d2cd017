/* A caller's table, checked and matched, and the cells that a test works on. */
#ifndef SH_STATS_TESTED_TABLE_H
#define SH_STATS_TESTED_TABLE_H

#include "showhand/stats.h"

#include "words/error.h"

#define SH_MAX_TOTAL 0x1p53

typedef struct {
    double observed, probability;
} sh_cell;

typedef struct {
    size_t count;
    sh_cell *cells;
    double total; /* of the observed counts */
} sh_cells;

static inline double sh_expected_in(const sh_cells *cells, size_t i)
{
    return cells->total * cells->cells[i].probability;
}

/* Pearson's, (observed - expected) / sqrt(expected); or that over its own standard deviation. */
double sh_residual_in(const sh_cells *cells, size_t i, bool standardised);

/* The cells in the order of the observed column, which holds whole counts or else weights.
 * Release `out->cells` with free, also after a failure. */
SH_MUST_CHECK sh_status sh_read_table(const sh_table *table, bool whole, sh_cells *out,
                                      sh_error *error);

/* Drops the cells of probability 0, and merges the two rarest until all expect `least` or more.
 * `groups` receives for each cell the first one that it was pooled with. */
SH_MUST_CHECK sh_status sh_pool_cells(sh_cells *cells, double least, size_t *groups,
                                      sh_error *error);

/* A copy of the cells, rarest first. Release `out->cells` with free. */
SH_MUST_CHECK sh_status sh_sort_cells(const sh_cells *cells, sh_cells *out, sh_error *error);

/* Such as "\"flush\"" or "cell 3". */
sh_phrase sh_label_cell(const sh_column *column, size_t i, int origin);

#endif
