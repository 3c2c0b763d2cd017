#include "stats/common_cells.h"

#include "stats/special.h"

#include <math.h>

/* Chosen on the tables of tests/validation/test_conditional_error.py. */
#define LEAST_COMMON_COUNT 30.0

/* The power of the statistic in Cressie and Read's family. That of the probability of the table is
 * G's, to first order. */
static double power_of(sh_statistic statistic)
{
    switch (statistic) {
    case SH_PEARSON: return 1;
    case SH_FREEMAN_TUKEY: return -0.5;
    case SH_CRESSIE_READ: return 2.0 / 3;
    default: return 0;
    }
}

static double expected_in_all(const sh_cells *cells)
{
    double sum = 0;
    for (size_t i = 0; i < cells->count; i++) sum += sh_expected_in(cells, i);
    return sum;
}

/* The tail of X is that of the chi-square, plus by_step[i] times the step from the tail on df + 2i
 * degrees of freedom to the one on df + 2i + 2. */
typedef struct {
    double df, by_step[3];
} edgeworth_term;

/* Each step adds 2 to the mean, so the middle one follows from the outer two and the excess of the
 * mean of X over df. Here k is the number of cells, and s the sum of 1 / probability. */
static edgeworth_term edgeworth_term_of(sh_statistic statistic, const sh_cells *cells)
{
    double k = (double)cells->count, n = expected_in_all(cells), s = 0;
    for (size_t i = 0; i < cells->count; i++) s += n / sh_expected_in(cells, i);
    if (statistic == SH_PROBABILITY)
        return (edgeworth_term){k - 1, {-(s + 3 * k * k - 6 * k + 2) / (24 * n), 0, 0}};
    double power = power_of(statistic);
    double excess = (power - 1) * ((s - 3 * k + 2) / 3 + (power - 2) * (s - 2 * k + 1) / 4) / n;
    double first = (s - 1) / (12 * n);
    double last = power * power * (5 * s - 3 * k * k - 6 * k + 4) / (24 * n);
    return (edgeworth_term){k - 1, {first, excess / 2 - first - last, last}};
}

static double step_of_tail(double x, double df)
{
    return x > 0 ? exp(sh_log_poisson(df / 2, x / 2)) : 0;
}

static double corrected_tail(const edgeworth_term *term, double x)
{
    double tail = exp(sh_log_chi_square_tail(x, term->df)), step = step_of_tail(x, term->df);
    for (int i = 0; i < 3; i++) {
        tail += term->by_step[i] * step;
        step *= x / (term->df + 2 * i + 2);
    }
    return fmin(fmax(tail, 0), 1);
}

/* The parts of the correction can cancel at one point by chance, so the first counts by itself too.
 */
double sh_error_of_chi_square(sh_statistic statistic, const sh_cells *cells, double x)
{
    edgeworth_term term = edgeworth_term_of(statistic, cells);
    double share = exp(sh_log_poisson(term.df / 2, x / 2) - sh_log_chi_square_tail(x, term.df));
    double first_part = fabs(term.by_step[0]) * share, sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += term.by_step[i] * share;
        share *= x / (term.df + 2 * i + 2);
    }
    return fmax(first_part, fabs(sum));
}

static void drop_rarest(sh_cells *cells, size_t count)
{
    cells->cells += count;
    cells->count -= count;
}

static void tabulate_tails(sh_common_cells *common, double negligible)
{
    enum { DEVIATIONS_BELOW = 6 };
    edgeworth_term term = edgeworth_term_of(common->statistic, &common->cells);
    common->first_x = fmax(0, term.df - DEVIATIONS_BELOW * sqrt(2 * term.df));
    common->points_per_unit =
        SH_TAIL_POINTS / (sh_chi_square_critical(negligible, term.df) - common->first_x);
    for (int i = 0; i <= SH_TAIL_POINTS; i++)
        common->tails[i] = corrected_tail(&term, common->first_x + i / common->points_per_unit);
}

void sh_choose_common_cells(sh_common_cells *out, sh_statistic statistic,
                            const sh_cells *rarest_first, double least_pvalue,
                            double greatest_correction, double negligible)
{
    sh_cells cells = *rarest_first;
    while (cells.count > 1 && sh_expected_in(&cells, 0) < LEAST_COMMON_COUNT)
        drop_rarest(&cells, 1);
    while (cells.count > 1 &&
           sh_error_of_chi_square(statistic, &cells,
                                  sh_chi_square_critical(least_pvalue, (double)cells.count - 1)) >
               greatest_correction)
        drop_rarest(&cells, 1 + cells.count / 64);
    out->statistic = statistic;
    out->cells = cells;
    out->expected = expected_in_all(&cells);
    if (cells.count > 1) tabulate_tails(out, negligible);
}

/* The likeliest table is in proportion only once half an observation is added to each cell. */
sh_common_sum sh_common_sum_for(const sh_common_cells *common, double observations)
{
    double lift = common->statistic == SH_PROBABILITY ? 0.5 : 0, least = 0;
    double ratio = (observations + lift * (double)common->cells.count) / common->expected;
    for (size_t i = 0; i < common->cells.count; i++) {
        double expected = sh_expected_in(&common->cells, i);
        least += sh_smooth_term(common->statistic, fmax(0, ratio * expected - lift), expected);
    }
    return (sh_common_sum){least, pow(ratio, power_of(common->statistic))};
}
