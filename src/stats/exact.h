/* The exact multinomial test, by branch and bound over the cells.
 *
 * The p-value is the probability of the tail: the tables whose statistic reaches the observed
 * one, the threshold. A table's probability is a product of Poisson weights, one for each cell,
 * over a constant. Its statistic is a sum of terms. So both can be built up cell by cell, rarest
 * first.
 *
 * The state is a partial table, called a start: the observations that it has used, its sum and
 * its weight. Counts for the other cells are an ending. A start is settled once its sum, plus
 * the least that any ending adds, reaches the threshold. Its weight, times that of all its
 * endings, then joins the tail. A start that is not settled is open.
 *
 * Invariant: each table of the tail either has been added, or begins with an open start. Only
 * positive numbers are added, so a tiny p-value is as accurate as a large one.
 *
 * Example: Pearson's statistic is 6, and the rarest cell expects 1. A count of 4 there has the
 * term (4 - 1)^2 / 1 = 9, so all tables that start with it are settled at once. */
#ifndef SH_STATS_EXACT_H
#define SH_STATS_EXACT_H

#include "run/run.h"
#include "stats/statistic.h"

#include <math.h>

enum { SH_MOST_EXACT_CELLS = 4096 };

/* A term and a weight for each count from `first` to `last`. Other counts are too unlikely to
 * change the p-value in its 13th digit. */
typedef struct {
    int64_t first, last;
    double *terms, *weights;
} sh_profile;

typedef struct {
    int cells; /* at least 4: there may be one in front that is always 0 */
    int64_t total;
    double threshold;
    sh_profile *cell;
    sh_profile
        *rest; /* of this cell and the later ones together: the least sum, and all the weight */
    double weight_of_all;
    double *numbers;
} sh_tail_problem;

static inline double sh_term_at(const sh_profile *profile, int64_t count)
{
    bool listed = count >= profile->first && count <= profile->last;
    return listed ? profile->terms[count - profile->first] : INFINITY;
}

static inline double sh_weight_at(const sh_profile *profile, int64_t count)
{
    bool listed = count >= profile->first && count <= profile->last;
    return listed ? profile->weights[count - profile->first] : 0;
}

static inline int64_t sh_width_of(const sh_profile *profile)
{
    return profile->last - profile->first + 1;
}

/* How many counts of a cell have a term below the threshold. */
int64_t sh_open_counts(const sh_tail_problem *problem, int cell);

/* These fail with SH_TOO_LARGE and no message where they would do more than `budget` steps, each of
 * about a nanosecond. */

/* Fails also where the tail would underflow. Release it with sh_tail_problem_free in any case. */
SH_MUST_CHECK sh_status sh_tail_problem_init(sh_tail_problem *problem, sh_statistic statistic,
                                             const sh_cells *rarest_first, double budget,
                                             sh_error *error);
void sh_tail_problem_free(sh_tail_problem *problem);

SH_MUST_CHECK sh_status sh_exact_tail(const sh_tail_problem *problem, double budget,
                                      sh_pacer *pacer, double *pvalue, sh_error *error);

/* The most steps of the sum that sh_bracket_tail can tell apart within the budget. */
int64_t sh_affordable_steps(const sh_tail_problem *problem, double budget);

SH_MUST_CHECK sh_status sh_bracket_tail(const sh_tail_problem *problem, int64_t steps,
                                        sh_pacer *pacer, double bounds[2], sh_error *error);

/* In logarithms throughout, for few cells or few observations. */
SH_MUST_CHECK sh_status sh_log_exact_tail(sh_statistic statistic, const sh_cells *rarest_first,
                                          double budget, sh_pacer *pacer, double *log_pvalue,
                                          sh_error *error);

/* Chooses among the above. With `strict`, wide bounds count as too large. Sets the p-value, its
 * logarithm and its lower bound. */
SH_MUST_CHECK sh_status sh_exact_test(sh_statistic statistic, const sh_cells *cells,
                                      double tolerance, bool strict, const sh_run *run,
                                      sh_gof_result *out, sh_error *error);

/* The exact p-value if it takes only a few milliseconds, or with `takes_bounds` the bounds that
 * take as long. */
SH_MUST_CHECK sh_status sh_quick_exact_test(sh_statistic statistic, const sh_cells *rarest_first,
                                            bool takes_bounds, const sh_run *run,
                                            sh_gof_result *out, sh_error *error);

#endif
