/* The test statistics. All but Kolmogorov-Smirnov's are sums over the cells of a term that is
 * convex in the count and never negative. */
#ifndef SH_STATS_STATISTIC_H
#define SH_STATS_STATISTIC_H

#include "stats/tested_table.h"

typedef enum {
    SH_PEARSON,
    SH_G,
    SH_FREEMAN_TUKEY,
    SH_CRESSIE_READ,
    SH_PROBABILITY,
    SH_KS
} sh_statistic;

/* Finds a statistic by its name, or fails with a message that lists the names. */
SH_MUST_CHECK sh_status sh_choose_statistic(const char *name, sh_statistic *out, sh_error *error);

double sh_cell_term(sh_statistic statistic, double count, double expected);

/* The same for a count that need not be whole, which can take "probability" a little below 0. */
double sh_smooth_term(sh_statistic statistic, double count, double expected);

typedef struct {
    int64_t first, last;
} sh_count_range;

/* The counts of a cell, up to `total`, whose term is below the limit. With SH_G these are the
 * likely ones: by Chernoff's bound, a count is passed with a probability below exp(-term / 2). */
sh_count_range sh_counts_below(sh_statistic statistic, double expected, double limit, double total);

/* A statistic in the making, cell by cell. Starts as {0}. */
typedef struct {
    double value, running_excess;
} sh_statistic_sum;

void sh_add_cell(sh_statistic_sum *sum, sh_statistic statistic, double count, double expected,
                 double total);

/* Greater is worse. */
double sh_statistic_of(sh_statistic statistic, const sh_cells *cells);

/* What to add to the statistic for one that tends to a chi-square. */
double sh_chi_square_offset(sh_statistic statistic, const sh_cells *cells);

/* The least value that counts as bad as this one: ties must survive rounding. */
static inline double sh_tie_threshold(double value)
{
    return value * (1 - 1e-10) - 1e-13;
}

/* Of the observed counts. */
double sh_log_probability_of(const sh_cells *cells);

#endif
