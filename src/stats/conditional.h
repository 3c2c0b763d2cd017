/* The conditional test: exact in the rare cells, and a chi-square in the others, given those.
 *
 * It is dynamic programming over the rare cells, rarest first. The state is the number of
 * observations that they have used and the sum of their terms, on a grid. Its weight is that of all
 * the ways to reach it, with each count weighted as a Poisson variable, as in stats/exact.h. A term
 * that falls between two steps of the grid is shared between them so that its mean is kept: with
 * steps of 0.1, a term of 2.03 gives 70% of its weight to 2.0 and 30% to 2.1. A state whose sum has
 * passed the observed statistic is in the tail whatever follows. Each of the others is finished by
 * the tail of stats/common_cells.h. */
#ifndef SH_STATS_CONDITIONAL_H
#define SH_STATS_CONDITIONAL_H

#include "run/run.h"
#include "stats/statistic.h"

#define SH_LEAST_CONDITIONAL_PVALUE 1e-12

/* The p-value, if it is that or more; a smaller result shows only that it is not. Fails
 * with SH_TOO_LARGE and no message where that takes more than `budget` steps of about a nanosecond.
 * In a hurry, it is less accurate below 0.001.
 */
SH_MUST_CHECK sh_status sh_conditional_tail(sh_statistic statistic, const sh_cells *rarest_first,
                                            double budget, bool is_hurried, const sh_run *run,
                                            double *pvalue, sh_error *error);

#endif
