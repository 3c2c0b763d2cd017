/* Which exact method to use. Work is estimated from the table, never read from a clock, so that a
 * table gets the same answer on every machine. */
#include "stats/exact.h"

#include <stdlib.h>

/* Limits on the estimated work, in about nanoseconds: 5 ms, 0.7 s and a minute. */
#define QUICK_BUDGET 5e6
#define USUAL_BUDGET 7e8
#define GREATEST_BUDGET 6e10 /* when a tolerance asks for it */

/* Steps of the sum for each cell that is rounded. */
enum { FEWEST_STEPS = 10, FEWEST_STRICT_STEPS = 50, PLENTY_OF_STEPS = 20000 };

static void set_bounds(sh_gof_result *out, double lower, double upper)
{
    out->lower_bound = fmin(lower, 1);
    out->pvalue = fmin(upper, 1);
    out->log_pvalue = log(out->pvalue);
}

static double relative_width(const sh_gof_result *result)
{
    return (result->pvalue - result->lower_bound) / result->pvalue;
}

static sh_status try_exact(const sh_tail_problem *problem, double budget, sh_pacer *pacer,
                           sh_gof_result *out, sh_error *error)
{
    double pvalue = 1;
    if (sh_term_at(&problem->rest[0], problem->total) < problem->threshold)
        SH_TRY(sh_exact_tail(problem, budget, pacer, &pvalue, error));
    set_bounds(out, pvalue, pvalue);
    return SH_OK;
}

static sh_status try_bracket(const sh_tail_problem *problem, int64_t steps, sh_pacer *pacer,
                             sh_gof_result *out, sh_error *error)
{
    double bounds[2];
    SH_TRY(sh_bracket_tail(problem, steps, pacer, bounds, error));
    set_bounds(out, bounds[0], bounds[1]);
    return SH_OK;
}

/* The width falls in step with the size of a step, unless many tables tie with the observed one. */
static sh_status narrow_bounds(const sh_tail_problem *problem, int64_t steps, double tolerance,
                               sh_pacer *pacer, sh_gof_result *out, sh_error *error)
{
    int64_t most = sh_affordable_steps(problem, GREATEST_BUDGET);
    while (relative_width(out) > tolerance) {
        double wanted = 1.2 * (double)steps * relative_width(out) / tolerance;
        if (wanted > (double)most) {
            sh_status status = try_exact(problem, GREATEST_BUDGET, pacer, out, error);
            if (status != SH_TOO_LARGE) return status;
        }
        if (wanted > 1.2 * (double)most || steps == most)
            return SH_REFUSE_AS(
                error, "stats.tolerance_out_of_reach", tolerance,
                sh_figure("%.6g", out->lower_bound).text, sh_figure("%.6g", out->pvalue).text,
                sh_figure("%.1g", 1.5 * relative_width(out) * (double)steps / (double)most).text);
        steps = (int64_t)fmin(wanted, (double)most);
        SH_TRY(try_bracket(problem, steps, pacer, out, error));
    }
    return SH_OK;
}

static sh_status solve_problem(const sh_tail_problem *problem, double tolerance, bool strict,
                               sh_pacer *pacer, sh_gof_result *out, sh_error *error)
{
    sh_status status = try_exact(problem, USUAL_BUDGET, pacer, out, error);
    if (status != SH_TOO_LARGE) return status;
    int64_t rounded = problem->cells - 2, steps = sh_affordable_steps(problem, USUAL_BUDGET);
    int64_t fewest = rounded * (strict ? FEWEST_STRICT_STEPS : FEWEST_STEPS);
    if (steps < fewest && (strict || sh_affordable_steps(problem, 8 * USUAL_BUDGET) < fewest))
        return SH_TOO_LARGE;
    if (steps < fewest) steps = fewest;
    if (steps > rounded * PLENTY_OF_STEPS) steps = rounded * PLENTY_OF_STEPS;
    SH_TRY(try_bracket(problem, steps, pacer, out, error));
    return tolerance > 0 ? narrow_bounds(problem, steps, tolerance, pacer, out, error) : SH_OK;
}

static sh_status test_sorted_cells(sh_statistic statistic, const sh_cells *cells, double tolerance,
                                   bool strict, const sh_run *run, sh_gof_result *out,
                                   sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    if (cells->count > 2) {
        sh_tail_problem problem;
        sh_status status = sh_tail_problem_init(&problem, statistic, cells, INFINITY, error);
        if (status == SH_OK)
            status = solve_problem(&problem, tolerance, strict, &pacer, out, error);
        sh_tail_problem_free(&problem);
        if (status != SH_TOO_LARGE) return status;
    }
    double budget = strict ? USUAL_BUDGET : 8 * USUAL_BUDGET;
    SH_TRY(sh_log_exact_tail(statistic, cells, budget, &pacer, &out->log_pvalue, error));
    out->lower_bound = out->pvalue = exp(out->log_pvalue);
    return SH_OK;
}

sh_status sh_exact_test(sh_statistic statistic, const sh_cells *cells, double tolerance,
                        bool strict, const sh_run *run, sh_gof_result *out, sh_error *error)
{
    if (cells->count > SH_MOST_EXACT_CELLS) return SH_TOO_LARGE;
    sh_cells sorted;
    SH_TRY(sh_sort_cells(cells, &sorted, error));
    sh_status status = test_sorted_cells(statistic, &sorted, tolerance, strict, run, out, error);
    free(sorted.cells);
    return status;
}

static sh_status bound_roughly(const sh_tail_problem *problem, sh_pacer *pacer, sh_gof_result *out,
                               sh_error *error)
{
    sh_status status = try_exact(problem, 2 * QUICK_BUDGET, pacer, out, error);
    if (status != SH_TOO_LARGE) return status;
    int64_t steps = sh_affordable_steps(problem, 3 * QUICK_BUDGET);
    if (steps < (int64_t)FEWEST_STEPS * (problem->cells - 2)) return SH_TOO_LARGE;
    return try_bracket(problem, steps, pacer, out, error);
}

sh_status sh_quick_exact_test(sh_statistic statistic, const sh_cells *rarest_first,
                              bool takes_bounds, const sh_run *run, sh_gof_result *out,
                              sh_error *error)
{
    if (rarest_first->count > SH_MOST_EXACT_CELLS) return SH_TOO_LARGE;
    sh_pacer pacer = sh_pacer_start(run);
    sh_tail_problem problem;
    sh_status status =
        sh_tail_problem_init(&problem, statistic, rarest_first, QUICK_BUDGET / 2, error);
    if (status == SH_OK && takes_bounds)
        status = bound_roughly(&problem, &pacer, out, error);
    else if (status == SH_OK)
        status = try_exact(&problem, QUICK_BUDGET, &pacer, out, error);
    sh_tail_problem_free(&problem);
    return status;
}
