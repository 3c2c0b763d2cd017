#include "stats/gof_methods.h"

#include "stats/asymptote.h"
#include "stats/common_cells.h"
#include "stats/conditional.h"
#include "stats/exact.h"
#include "stats/grain.h"
#include "stats/monte_carlo.h"
#include "stats/special.h"
#include "stats/tail_bound.h"
#include "words/text.h"
#include "words/wording.h"

#include <float.h>
#include <string.h>

enum { USUAL_REPLICATES = 99999, FEWEST_AUTO_REPLICATES = 999 };

/* Below this p-value, a chi-square must come within this share of the conditional method. */
#define LEAST_ASYMPTOTIC_PVALUE 1e-3
#define ASYMPTOTIC_TOLERANCE 0.02

/* Below this, a p-value is under the least conditional one however many tables tie. */
#define TIES_CANNOT_MATTER 1e-14

/* In steps of about a nanosecond. */
#define AUTO_CONDITIONAL_BUDGET 5e8
#define CONDITIONAL_BUDGET 2e10

static void warn_of(sh_gof_result *out, sh_phrase warning)
{
    memcpy(out->warning_phrase, warning.text, sizeof warning.text);
    sh_word_into(warning.text, SH_IN_ENGLISH, out->warning, sizeof out->warning);
}

static void test_by_asymptote(const sh_gof_work *work, double value, sh_gof_result *out)
{
    out->log_pvalue = sh_log_chi_square_tail(
        value + sh_chi_square_offset(work->statistic, &work->cells), out->df);
    out->lower_bound = out->pvalue = exp(out->log_pvalue);
    sh_asymptote_check check = sh_check_asymptote(work->statistic, &work->cells);
    /* Over a few cells the usual rule of five will do, as a rough answer that was asked for. */
    bool rough =
        check.least_expected >= 5 && (work->cells.count <= 50 || work->statistic == SH_PEARSON);
    if (!check.trusted && !rough)
        warn_of(out,
                SH_PHRASE("stats.rough_chi_square", sh_figure("%.3g", check.least_expected).text));
}

static sh_status test_by_monte_carlo(const sh_gof_work *work, double value, const sh_run *run,
                                     sh_gof_result *out, sh_error *error)
{
    sh_table_draws draws = {.statistic = work->statistic,
                            .cells = &work->cells,
                            .replicates = work->options->replicates,
                            .seed = work->options->seed,
                            .threshold = sh_tie_threshold(value)};
    if (!draws.replicates)
        draws.replicates = sh_affordable_replicates(&work->cells, USUAL_REPLICATES);
    if (!work->options->replicates && draws.replicates < 99) draws.replicates = 99;
    uint64_t hits = 0;
    SH_TRY(sh_draw_tables(&draws, run, &hits, error));
    out->replicates = draws.replicates;
    out->lower_bound = out->pvalue = (double)(hits + 1) / (double)(draws.replicates + 1);
    out->log_pvalue = log(out->pvalue);
    out->standard_error = sqrt(out->pvalue * (1 - out->pvalue) / (double)draws.replicates);
    return SH_OK;
}

static void set_conditional_pvalue(sh_gof_work *work, double pvalue, sh_gof_result *out)
{
    work->method = SH_BY_CONDITIONING;
    out->pvalue = fmax(pvalue, SH_LEAST_CONDITIONAL_PVALUE);
    out->lower_bound = pvalue < out->pvalue ? 0 : pvalue;
    out->log_pvalue = log(out->pvalue);
}

static sh_status test_by_conditioning(sh_gof_work *work, const sh_run *run, sh_gof_result *out,
                                      sh_error *error)
{
    SH_TRY(sh_sort_cells(&work->cells, &work->rarest_first, error));
    double pvalue = 0;
    sh_status status = sh_conditional_tail(work->statistic, &work->rarest_first, CONDITIONAL_BUDGET,
                                           false, run, &pvalue, error);
    if (status == SH_TOO_LARGE)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.conditional_too_slow");
    SH_TRY(status);
    set_conditional_pvalue(work, pvalue, out);
    if (!sh_is_fine_grained(&work->rarest_first))
        warn_of(out, SH_PHRASE("stats.rough_conditional"));
    return SH_OK;
}

/* For a p-value that may be too small for the conditional method. */
static sh_status bound_far_tail(sh_gof_work *work, const sh_run *run, sh_gof_result *out,
                                sh_error *error)
{
    sh_status status =
        sh_quick_exact_test(work->statistic, &work->rarest_first, true, run, out, error);
    if (status != SH_OK && status != SH_TOO_LARGE) return status;
    if (status == SH_OK && out->pvalue < SH_LEAST_CONDITIONAL_PVALUE) return SH_OK;
    double log_bound = sh_log_tail_bound(work->statistic, &work->rarest_first);
    if (log_bound >= log(SH_LEAST_CONDITIONAL_PVALUE)) return SH_TOO_LARGE;
    out->log_pvalue = log_bound;
    out->pvalue = fmax(exp(log_bound), DBL_MIN);
    out->lower_bound = 0;
    return SH_OK;
}

/* What "auto" tries first. Fails with SH_TOO_LARGE and no message where no quick method will do. */
static sh_status test_quickly(sh_gof_work *work, const sh_run *run, sh_gof_result *out,
                              sh_error *error)
{
    const sh_cells *cells = &work->rarest_first;
    SH_TRY(sh_sort_cells(&work->cells, &work->rarest_first, error));
    if (cells->count == 2) return SH_TOO_LARGE;
    sh_status status = sh_quick_exact_test(work->statistic, cells, false, run, out, error);
    if (status != SH_TOO_LARGE) return status;
    double pvalue = 0;
    status = sh_conditional_tail(work->statistic, cells, AUTO_CONDITIONAL_BUDGET, true, run,
                                 &pvalue, error);
    if (status != SH_OK && status != SH_TOO_LARGE) return status;
    if (pvalue < SH_LEAST_CONDITIONAL_PVALUE) {
        sh_status bounding = bound_far_tail(work, run, out, error);
        if (bounding != SH_TOO_LARGE) return bounding;
    }
    if (status != SH_OK || (pvalue >= TIES_CANNOT_MATTER && !sh_is_fine_grained(cells)))
        return SH_TOO_LARGE;
    set_conditional_pvalue(work, pvalue, out);
    return SH_OK;
}

/* Where a chi-square serves at the usual levels, it still needs greater counts far out in its tail.
 */
static sh_status check_far_tail(sh_gof_work *work, double value, const sh_run *run,
                                sh_gof_result *out, sh_error *error)
{
    if (out->pvalue >= LEAST_ASYMPTOTIC_PVALUE) return SH_OK;
    double x = value + sh_chi_square_offset(work->statistic, &work->cells);
    if (work->cells.count > 2 &&
        sh_error_of_chi_square(work->statistic, &work->cells, x) < ASYMPTOTIC_TOLERANCE)
        return SH_OK;
    sh_gof_result better = *out;
    work->method = SH_BY_EXACT_SUM;
    sh_status status = work->cells.count == 2 ? sh_exact_test(work->statistic, &work->cells, 0,
                                                              true, run, &better, error)
                                              : test_quickly(work, run, &better, error);
    if (status == SH_OK && fabs(better.log_pvalue - out->log_pvalue) > ASYMPTOTIC_TOLERANCE)
        *out = better;
    else
        work->method = SH_BY_ASYMPTOTE;
    return status == SH_TOO_LARGE ? SH_OK : status;
}

/* Where the exact test is out of reach. Ties harm a small conditional p-value less than a
 * chi-square would. */
static sh_status test_as_last_resort(sh_gof_work *work, double value, const sh_run *run,
                                     sh_gof_result *out, sh_error *error)
{
    bool is_affordable =
        sh_affordable_replicates(&work->cells, USUAL_REPLICATES) >= FEWEST_AUTO_REPLICATES;
    if (is_affordable && !sh_check_asymptote(work->statistic, &work->cells).trusted) {
        work->method = SH_BY_MONTE_CARLO;
        return test_by_monte_carlo(work, value, run, out, error);
    }
    work->method = SH_BY_ASYMPTOTE;
    test_by_asymptote(work, value, out);
    double pvalue = 0;
    sh_status status = SH_TOO_LARGE;
    if (!*out->warning && out->pvalue < LEAST_ASYMPTOTIC_PVALUE && work->rarest_first.count > 2)
        status = sh_conditional_tail(work->statistic, &work->rarest_first,
                                     10 * AUTO_CONDITIONAL_BUDGET, true, run, &pvalue, error);
    if (status == SH_OK) set_conditional_pvalue(work, pvalue, out);
    if (status != SH_TOO_LARGE) return status;
    if (!*out->warning) return SH_OK;
    return SH_FAIL_AS(error, SH_TOO_LARGE, "test.no_quick_method",
                      sh_grouped(work->cells.count).text);
}

static sh_status test_automatically(sh_gof_work *work, double value, const sh_run *run,
                                    sh_gof_result *out, sh_error *error)
{
    if (sh_check_asymptote(work->statistic, &work->cells).preferred) {
        work->method = SH_BY_ASYMPTOTE;
        test_by_asymptote(work, value, out);
        return check_far_tail(work, value, run, out, error);
    }
    double tolerance = work->options->tolerance;
    work->method = SH_BY_EXACT_SUM;
    sh_status status = tolerance == 0 ? test_quickly(work, run, out, error) : SH_TOO_LARGE;
    if (status == SH_TOO_LARGE)
        status = sh_exact_test(work->statistic, &work->cells, tolerance, true, run, out, error);
    return status == SH_TOO_LARGE ? test_as_last_resort(work, value, run, out, error) : status;
}

sh_status sh_find_pvalue(sh_gof_work *work, double value, const sh_run *run, sh_gof_result *out,
                         sh_error *error)
{
    const sh_cells *cells = &work->cells;
    switch (work->method) {
    case SH_BY_AUTO: return test_automatically(work, value, run, out, error);
    case SH_BY_CONDITIONING: return test_by_conditioning(work, run, out, error);
    case SH_BY_MONTE_CARLO: return test_by_monte_carlo(work, value, run, out, error);
    case SH_BY_ASYMPTOTE: test_by_asymptote(work, value, out); return SH_OK;
    default: break;
    }
    sh_status status =
        sh_exact_test(work->statistic, cells, work->options->tolerance, false, run, out, error);
    if (status != SH_TOO_LARGE) return status;
    return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.exact_too_slow",
                      sh_grouped((uint64_t)cells->total).text, cells->count,
                      sh_check_asymptote(work->statistic, cells).trusted ? "asymptotic"
                                                                         : "monte_carlo");
}
