/* The power of Pearson's test. */
#include "stats/monte_carlo.h"
#include "stats/special.h"

#include <gsl/gsl_statistics_double.h>

#include <math.h>
#include <stdlib.h>

typedef enum { POWER_AUTO, POWER_NONCENTRAL, POWER_SIMULATED } power_method;

static const char *const power_method_names[] = {"auto", "noncentral", "simulation"};

enum { POWER_REPLICATES = 40000, NULL_TABLES_IN_TAIL = 400, MOST_NULL_TABLES = 4000000 };

typedef struct {
    const sh_power_options *options;
    const sh_run *run;
    sh_cells cells; /* with the alternative as the observed column, adding up to 1 */
    double df;
    double effect;       /* Cohen's w, squared */
    double spread_ratio; /* of the statistic's true variance to what the noncentral law takes */
    double rarest;
} power_study;

void sh_power_options_init(sh_power_options *options)
{
    *options = (sh_power_options){.alpha = 0.05, .method = "auto"};
}

static sh_status check_power_options(const sh_power_options *options, sh_error *error)
{
    double n = options->n, power = options->power;
    if (!(options->alpha > 0 && options->alpha < 1))
        return SH_REFUSE(error, "alpha must be between 0 and 1, not %g", options->alpha);
    if ((n == 0) == (power == 0))
        return SH_REFUSE(error, "give either n or power, above 0: the other is worked out");
    if (n != 0 && !(n >= 1 && n <= SH_MAX_TOTAL && n == floor(n)))
        return SH_REFUSE(error, "n must be a whole number from 1 to 2^53, not %.15g", n);
    if (power != 0 && !(power > options->alpha && power < 1))
        return SH_REFUSE(error, "power must be between alpha and 1, not %g", power);
    return SH_OK;
}

static void measure_effect(power_study *study)
{
    double second_moment = 0;
    study->df = -1;
    study->rarest = 1;
    for (sh_cell *cell = study->cells.cells; cell < study->cells.cells + study->cells.count;
         cell++) {
        cell->observed /= study->cells.total;
        if (cell->probability == 0 && cell->observed == 0) continue;
        double ratio = cell->observed / cell->probability - 1;
        study->effect += (cell->observed - cell->probability) * ratio;
        second_moment += cell->observed * ratio * ratio;
        study->df += cell->probability > 0;
        study->rarest = fmin(study->rarest, cell->probability);
    }
    study->spread_ratio = study->effect > 0 ? second_moment / study->effect - study->effect : 1;
}

/* The noncentral law needs full cells, and an alternative close enough to have their variances. */
static bool noncentral_holds(const power_study *study, double n)
{
    return n * study->rarest >= 10 && fabs(log(study->spread_ratio)) < 0.15;
}

static double noncentral_power(const power_study *study, double n)
{
    double critical = sh_chi_square_critical(study->options->alpha, study->df);
    return sh_noncentral_chi_square_tail(critical, study->df, n * study->effect);
}

static double noncentral_size(const power_study *study)
{
    double critical = sh_chi_square_critical(study->options->alpha, study->df);
    return fmax(
        1, ceil(sh_noncentrality_for(study->options->power, critical, study->df) / study->effect));
}

/* The critical value comes from tables drawn under the null hypothesis, as for an exact test. */
static sh_status simulated_power(power_study *study, double n, double *power, sh_error *error)
{
    double alpha = study->options->alpha,
           tables = fmax(POWER_REPLICATES, NULL_TABLES_IN_TAIL / alpha);
    if (tables > MOST_NULL_TABLES)
        return SH_FAIL(error, SH_TOO_LARGE,
                       "to simulate the power, alpha must be at least %g, not %g",
                       (double)NULL_TABLES_IN_TAIL / MOST_NULL_TABLES, alpha);
    study->cells.total = n;
    sh_table_draws draws = {
        SH_PEARSON, &study->cells, false, (uint64_t)tables, study->options->seed, 0, NULL};
    draws.values = malloc(draws.replicates * sizeof *draws.values);
    if (!draws.values) return SH_OUT_OF_MEMORY(error);
    uint64_t hits = 0;
    sh_status status = sh_draw_tables(&draws, study->run, &hits, error);
    size_t last_kept = draws.replicates - 1 - (size_t)(alpha * (double)draws.replicates);
    double kept =
        status == SH_OK ? gsl_stats_select(draws.values, 1, draws.replicates, last_kept) : 0;
    free(draws.values);
    SH_TRY(status);
    draws = (sh_table_draws){SH_PEARSON, &study->cells,
                             true,       POWER_REPLICATES,
                             draws.seed, 2 * kept - sh_tie_threshold(kept),
                             NULL};
    SH_TRY(sh_draw_tables(&draws, study->run, &hits, error));
    *power = (double)hits / POWER_REPLICATES;
    return SH_OK;
}

/* Finds, to within half a percent, where the power passes the one wanted, starting from `out->n`.
 */
static sh_status simulated_size(power_study *study, sh_power_result *out, sh_error *error)
{
    double low = 0, high = INFINITY, n = out->n;
    while (high - low > fmax(1, 0.005 * low)) {
        double power = 0;
        if (n > SH_MAX_TOTAL)
            return SH_FAIL(error, SH_TOO_LARGE, "that power needs more than 2^53 observations");
        SH_TRY(simulated_power(study, n, &power, error));
        if (power >= study->options->power) out->power = power;
        *(power >= study->options->power ? &high : &low) = n;
        n = isinf(high) ? 2 * low : low + floor((high - low) / 2);
    }
    out->n = high;
    return SH_OK;
}

static sh_status study_power(power_study *study, power_method method, sh_power_result *out,
                             sh_error *error)
{
    measure_effect(study);
    bool finite = isfinite(study->effect), wants_n = study->options->n == 0;
    if (study->df < 1) return SH_REFUSE(error, "power needs at least two cells with a probability");
    if (wants_n && study->effect < 1e-28)
        return SH_REFUSE(error,
                         "the alternative equals the expected distribution: no n has that power");
    if (method == POWER_NONCENTRAL && !finite)
        return SH_REFUSE(
            error,
            "the alternative has weight in a cell of probability 0: use the method \"simulation\"");
    out->n = study->options->n;
    if (wants_n) out->n = finite ? noncentral_size(study) : 1;
    if (out->n > SH_MAX_TOTAL)
        return SH_FAIL(error, SH_TOO_LARGE, "that power needs more than 2^53 observations");
    if (method == POWER_AUTO)
        method = noncentral_holds(study, out->n) ? POWER_NONCENTRAL : POWER_SIMULATED;
    out->method = power_method_names[method];
    if (method == POWER_SIMULATED)
        return wants_n ? simulated_size(study, out, error)
                       : simulated_power(study, out->n, &out->power, error);
    out->power = noncentral_power(study, out->n);
    return SH_OK;
}

sh_status sh_gof_power(const sh_table *table, const sh_power_options *options, const sh_run *run,
                       sh_power_result *out, sh_error *error)
{
    int method = POWER_AUTO;
    SH_TRY(sh_choose("method", options->method, power_method_names, SH_COUNT_OF(power_method_names),
                     &method, error));
    SH_TRY(check_power_options(options, error));
    power_study study = {.options = options, .run = run};
    sh_status status = sh_read_table(table, false, &study.cells, error);
    if (status == SH_OK) status = study_power(&study, (power_method)method, out, error);
    free(study.cells.cells);
    return status;
}
