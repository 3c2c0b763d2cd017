/* The power of the test that sh_gof_test runs by default: Pearson's, asymptotic or exact. */
#include "run/run.h"
#include "stats/asymptote.h"
#include "stats/critical.h"
#include "stats/listed_power.h"
#include "stats/monte_carlo.h"
#include "stats/special.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

typedef enum { POWER_AUTO, POWER_NONCENTRAL, POWER_SIMULATED, POWER_LISTED } power_method;

/* The last is chosen only by "auto". */
static const char *const power_method_names[] = {"auto", "noncentral", "simulation", "exact"};

enum { POWER_REPLICATES = 40000, USUAL_SEARCH_STEPS = 10 };

#define QUICK_POWER_SECONDS 1.0
#define MOST_POWER_SECONDS 600.0

typedef struct {
    const sh_power_options *options;
    const sh_run *run;
    power_method method;
    sh_cells cells;    /* with the alternative as the observed column, adding up to 1 */
    sh_cells possible; /* those of them that have a probability */
    double df;
    double effect;       /* Cohen's w, squared */
    double spread_ratio; /* of the statistic's true variance to what the noncentral law takes */
    double seconds;      /* of simulation so far, by estimate */
} power_study;

void sh_power_options_init(sh_power_options *options)
{
    *options = (sh_power_options){.alpha = 0.05, .method = "auto"};
}

static sh_status check_power_options(const sh_power_options *options, sh_error *error)
{
    double n = options->n, power = options->power;
    if (!(options->alpha > 0 && options->alpha < 1))
        return SH_REFUSE_AS(error, "stats.bad_alpha", options->alpha);
    if ((n == 0) == (power == 0)) return SH_REFUSE_AS(error, "stats.n_or_power");
    if (n != 0 && !(n >= 1 && n <= SH_MAX_TOTAL && n == floor(n)))
        return SH_REFUSE_AS(error, "stats.bad_n", sh_figure("%.15g", n).text);
    if (power != 0 && !(power > options->alpha && power < 1))
        return SH_REFUSE_AS(error, "stats.bad_power", power);
    return SH_OK;
}

static void measure_effect(power_study *study)
{
    double second_moment = 0;
    for (sh_cell *cell = study->cells.cells; cell < study->cells.cells + study->cells.count;
         cell++) {
        cell->observed /= study->cells.total;
        if (cell->probability == 0 && cell->observed == 0) continue;
        double ratio = cell->observed / cell->probability - 1;
        study->effect += (cell->observed - cell->probability) * ratio;
        second_moment += cell->observed * ratio * ratio;
        if (cell->probability > 0) study->possible.cells[study->possible.count++] = *cell;
    }
    study->df = (double)study->possible.count - 1;
    study->spread_ratio = study->effect > 0 ? second_moment / study->effect - study->effect : 1;
}

static double simulation_seconds(const power_study *study, bool asymptotic)
{
    double null_tables = asymptotic ? 0 : sh_null_tables_for(study->options->alpha);
    return (POWER_REPLICATES + null_tables) * sh_seconds_per_table(&study->cells);
}

/* The noncentral law needs full cells, and an alternative close enough to have their variances. It
 * describes the asymptotic test, and stands in for the exact one only where that is slow to
 * simulate. */
static power_method choose_power_method(const power_study *study, sh_asymptote_check check)
{
    if (study->method != POWER_AUTO) return study->method;
    bool holds = check.least_expected >= 10 && fabs(log(study->spread_ratio)) < 0.15;
    if (check.preferred) return holds ? POWER_NONCENTRAL : POWER_SIMULATED;
    if (sh_can_list_power(&study->cells, study->options->alpha)) return POWER_LISTED;
    bool slow = simulation_seconds(study, false) > QUICK_POWER_SECONDS;
    return holds && slow ? POWER_NONCENTRAL : POWER_SIMULATED;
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

/* A search for n is refused at its first step if the usual number of them would be too much. */
static sh_status spend_on_simulation(power_study *study, bool asymptotic, sh_error *error)
{
    double seconds = simulation_seconds(study, asymptotic);
    double steps = study->options->n == 0 && study->seconds == 0 ? USUAL_SEARCH_STEPS : 1;
    if (study->seconds + steps * seconds > MOST_POWER_SECONDS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.power_too_slow",
                          sh_grouped(study->cells.count).text, study->options->alpha);
    study->seconds += seconds;
    return SH_OK;
}

static sh_status simulated_power(power_study *study, bool asymptotic, double *power,
                                 sh_error *error)
{
    double alpha = study->options->alpha, kept = sh_chi_square_critical(alpha, study->df);
    uint64_t seed = study->options->seed, hits = 0;
    SH_TRY(spend_on_simulation(study, asymptotic, error));
    if (!asymptotic)
        SH_TRY(sh_simulated_critical(&study->possible, alpha, seed, study->run, &kept, error));
    sh_table_draws draws = {.statistic = SH_PEARSON,
                            .cells = &study->cells,
                            .from_observed = true,
                            .replicates = POWER_REPLICATES,
                            .seed = seed,
                            .threshold = 2 * kept - sh_tie_threshold(kept)};
    SH_TRY(sh_draw_tables(&draws, study->run, &hits, error));
    *power = (double)hits / POWER_REPLICATES;
    return SH_OK;
}

static sh_status power_at(power_study *study, double n, sh_power_result *out, sh_error *error)
{
    if (n > SH_MAX_TOTAL) return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.power_out_of_reach");
    study->cells.total = study->possible.total = n;
    sh_asymptote_check check = sh_check_asymptote(SH_PEARSON, &study->possible);
    power_method method = choose_power_method(study, check);
    *out = (sh_power_result){n, 0, power_method_names[method]};
    if (method == POWER_SIMULATED)
        return simulated_power(study, check.preferred, &out->power, error);
    if (method == POWER_LISTED)
        return sh_listed_power(&study->cells, study->options->alpha, &out->power, error);
    out->power = noncentral_power(study, n);
    return SH_OK;
}

/* Finds where the power passes the one wanted, starting from `n`: to within half a percent where it
 * is simulated. The power of an exact test does not rise steadily, and may pass it more than once.
 */
static sh_status search_size(power_study *study, double n, sh_power_result *out, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(study->run);
    double low = 0, high = INFINITY, slack = 0;
    for (int step = 1; high - low > fmax(1, slack * low); step++) {
        sh_power_result found;
        SH_TRY(power_at(study, n, &found, error));
        bool enough = found.power >= study->options->power;
        if (enough) *out = found;
        if (step == 1 && enough && found.method == power_method_names[POWER_NONCENTRAL]) break;
        slack = found.method == power_method_names[POWER_SIMULATED] ? 0.005 : 0;
        *(enough ? &high : &low) = n;
        n = isinf(high) ? 2 * low : low + floor((high - low) / 2);
        SH_TRY(sh_pace(&pacer, (double)step / (step + USUAL_SEARCH_STEPS), error));
    }
    return SH_OK;
}

static sh_status study_power(power_study *study, sh_power_result *out, sh_error *error)
{
    study->possible.cells = malloc(study->cells.count * sizeof *study->possible.cells);
    if (!study->possible.cells) return SH_OUT_OF_MEMORY(error);
    measure_effect(study);
    bool finite = isfinite(study->effect), wants_n = study->options->n == 0;
    if (study->df < 1) return SH_REFUSE_AS(error, "stats.power_needs_cells");
    if (wants_n && study->effect < 1e-28) return SH_REFUSE_AS(error, "stats.no_effect");
    if (study->method == POWER_NONCENTRAL && !finite)
        return SH_REFUSE_AS(error, "stats.impossible_alternative");
    return wants_n ? search_size(study, finite ? noncentral_size(study) : 1, out, error)
                   : power_at(study, study->options->n, out, error);
}

sh_status sh_gof_power(const sh_table *table, const sh_power_options *options, const sh_run *run,
                       sh_power_result *out, sh_error *error)
{
    int method = POWER_AUTO;
    SH_TRY(sh_choose("method", options->method, power_method_names, POWER_LISTED, &method, error));
    SH_TRY(check_power_options(options, error));
    power_study study = {.options = options, .run = run, .method = (power_method)method};
    sh_status status = sh_read_table(table, false, &study.cells, error);
    if (status == SH_OK) status = study_power(&study, out, error);
    free(study.cells.cells);
    free(study.possible.cells);
    return status;
}
