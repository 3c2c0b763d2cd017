/* What the common cells of a table add to its statistic, given how many observations they hold.
 *
 * If they hold r observations where e were expected, their terms add up to least(r) + scale(r) X.
 * The first part is the sum where the r are shared out in proportion, and X is the statistic of
 * these cells as a table of their own. For Pearson's statistic that is (r - e)^2 / e + (r / e) X.
 * X is close to a chi-square, and the first term of its Edgeworth expansion, which is of the order
 * of 1 / expected, removes most of the difference.
 *
 * Example: cells that expected 100 and hold 110 add 1 + 1.1 X. */
#ifndef SH_STATS_COMMON_CELLS_H
#define SH_STATS_COMMON_CELLS_H

#include "stats/statistic.h"

enum { SH_TAIL_POINTS = 1024 };

typedef struct {
    sh_statistic statistic;
    sh_cells cells; /* the last cells of a table, with the total of the whole */
    double expected;
    double first_x, points_per_unit;
    double tails[SH_TAIL_POINTS + 1]; /* of X, at evenly spaced points */
} sh_common_cells;

/* The size of the correction to the tail from x on, as a share of that tail. */
double sh_error_of_chi_square(sh_statistic statistic, const sh_cells *cells, double x);

/* Takes as many of the last cells as the chi-square serves for p-values down to `least_pvalue`, and
 * at least one. The correction may change that tail by the share `greatest_correction`. A tail
 * below `negligible` counts as 0. */
void sh_choose_common_cells(sh_common_cells *out, sh_statistic statistic,
                            const sh_cells *rarest_first, double least_pvalue,
                            double greatest_correction, double negligible);

typedef struct {
    double least, scale;
} sh_common_sum;

sh_common_sum sh_common_sum_for(const sh_common_cells *common, double observations);

/* The probability that X is x or more. There must be two or more cells. */
static inline double sh_common_tail(const sh_common_cells *common, double x)
{
    double place = (x - common->first_x) * common->points_per_unit;
    if (place <= 0) return 1;
    if (!(place < SH_TAIL_POINTS)) return 0;
    const double *pair = &common->tails[(int)place];
    return pair[0] + (place - (int)place) * (pair[1] - pair[0]);
}

#endif
