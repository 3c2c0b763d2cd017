/* The goodness-of-fit test: its options, and the choice of a method. */
#include "cards/cell_names.h"
#include "showhand/simulate.h"

#include "stats/asymptote.h"
#include "stats/conditional.h"
#include "stats/exact.h"
#include "stats/grain.h"
#include "stats/monte_carlo.h"
#include "stats/special.h"
#include "words/text.h"
#include "words/wording.h"

#include <stdlib.h>
#include <string.h>

typedef enum { BY_AUTO, BY_ASYMPTOTE, BY_EXACT_SUM, BY_MONTE_CARLO, BY_CONDITIONING } gof_method;

static const char *const gof_method_names[] = {"auto", "asymptotic", "exact", "monte_carlo",
                                               "conditional"};

enum { USUAL_REPLICATES = 99999, FEWEST_AUTO_REPLICATES = 999 };

/* Below this p-value, a chi-square must come within this share of the conditional method. */
#define LEAST_ASYMPTOTIC_PVALUE 1e-3
#define ASYMPTOTIC_TOLERANCE 0.02

/* Below this, a p-value is under the least conditional one however many tables tie. */
#define TIES_CANNOT_MATTER 1e-14

/* In steps of about a nanosecond. */
#define AUTO_CONDITIONAL_BUDGET 5e8
#define CONDITIONAL_BUDGET 2e10

typedef struct {
    const sh_table *table;
    const sh_gof_options *options;
    sh_statistic statistic;
    gof_method method;
    sh_cells cells, rarest_first;
    size_t *groups;
    ptrdiff_t impossible;
    bool pools_tail;
} gof_work;

void sh_gof_options_init(sh_gof_options *options)
{
    *options = (sh_gof_options){.statistic = "pearson", .method = "auto"};
}

static sh_status check_gof_numbers(const sh_gof_options *options, sh_error *error)
{
    if (options->ddof < 0) return SH_REFUSE_AS(error, "stats.negative_ddof", options->ddof);
    if (!(options->pool >= 0 && isfinite(options->pool)))
        return SH_REFUSE_AS(error, "stats.bad_pool", options->pool);
    if (!(options->tolerance >= 0 && options->tolerance < 1))
        return SH_REFUSE_AS(error, "stats.bad_tolerance", options->tolerance);
    if (options->replicates > SH_MAX_REPLICATES)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.too_many_replicates",
                          sh_grouped(SH_MAX_REPLICATES).text, options->replicates);
    if (options->seed > SH_MAX_SEED)
        return SH_REFUSE_AS(error, "shard.seed_too_large", options->seed);
    return SH_OK;
}

static sh_status read_gof_options(gof_work *work, sh_error *error)
{
    const sh_gof_options *options = work->options;
    sh_statistic statistic = SH_PEARSON;
    int method = 0;
    SH_TRY(sh_choose_statistic(options->statistic, &statistic, error));
    SH_TRY(sh_choose("method", options->method, gof_method_names, SH_COUNT_OF(gof_method_names),
                     &method, error));
    SH_TRY(check_gof_numbers(options, error));
    if (method == BY_AUTO && options->ddof) method = BY_ASYMPTOTE;
    if (method == BY_AUTO && statistic == SH_KS) method = BY_MONTE_CARLO;
    if (options->ddof && (method != BY_ASYMPTOTE || statistic == SH_KS))
        return SH_REFUSE_AS(error, "stats.ddof_needs_chi_square");
    if (statistic == SH_KS && method != BY_MONTE_CARLO)
        return SH_REFUSE_AS(error, "stats.ks_needs_monte_carlo");
    if (statistic == SH_KS && options->pool > 0) return SH_REFUSE_AS(error, "stats.ks_with_pool");
    work->statistic = statistic;
    work->method = (gof_method)method;
    return SH_OK;
}

/* The cells of a wait run on to a rest such as ">76". So many rare ones would drown any difference
 * in the common ones. Returns 0 for any other table, and never so much that one cell is left. */
static double pool_of_endless_table(const gof_work *work)
{
    enum { USUAL_POOL = 5, MANY_CELLS = 100 };
    const char *const *names = work->table->observed.names;
    double likeliest = 0;
    bool is_endless = false;
    for (size_t i = 0; names && i < work->cells.count; i++) {
        double probability = work->cells.cells[i].probability;
        likeliest = fmax(likeliest, probability);
        is_endless |=
            sh_is_rest_cell(names[i]) && (probability < 1e-5 || work->cells.count > MANY_CELLS);
    }
    return is_endless ? fmin(USUAL_POOL, work->cells.total * fmin(0.25, 0.99 * (1 - likeliest)))
                      : 0;
}

static sh_status prepare_gof(gof_work *work, sh_error *error)
{
    SH_TRY(read_gof_options(work, error));
    SH_TRY(sh_read_table(work->table, true, &work->cells, error));
    work->impossible = -1;
    for (size_t i = work->cells.count; i-- > 0;)
        if (work->cells.cells[i].probability == 0 && work->cells.cells[i].observed > 0)
            work->impossible = (ptrdiff_t)i;
    work->groups = malloc(work->cells.count * sizeof *work->groups);
    if (!work->groups) return SH_OUT_OF_MEMORY(error);
    double pool = work->options->pool;
    if (pool == 0 && work->statistic != SH_KS) pool = pool_of_endless_table(work);
    work->pools_tail = pool > work->options->pool;
    SH_TRY(sh_pool_cells(&work->cells, pool, work->groups, error));
    if (work->cells.count == 1 && work->options->pool > 0)
        return SH_REFUSE_AS(error, "stats.pooled_to_one", work->options->pool);
    if (work->options->ddof && (size_t)work->options->ddof >= work->cells.count - 1)
        return SH_REFUSE_AS(error, "stats.no_freedom", work->options->ddof,
                            sh_grouped(work->cells.count).text);
    return SH_OK;
}

static void release_gof(gof_work *work)
{
    free(work->cells.cells);
    free(work->rarest_first.cells);
    free(work->groups);
}

static void warn_of(sh_gof_result *out, sh_phrase warning)
{
    memcpy(out->warning_phrase, warning.text, sizeof warning.text);
    sh_word_into(warning.text, SH_IN_ENGLISH, out->warning, sizeof out->warning);
}

static void test_by_asymptote(const gof_work *work, double value, sh_gof_result *out)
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

static sh_status test_by_monte_carlo(const gof_work *work, double value, const sh_run *run,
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

static void set_conditional_pvalue(gof_work *work, double pvalue, sh_gof_result *out)
{
    work->method = BY_CONDITIONING;
    out->pvalue = fmax(pvalue, SH_LEAST_CONDITIONAL_PVALUE);
    out->lower_bound = pvalue < out->pvalue ? 0 : pvalue;
    out->log_pvalue = log(out->pvalue);
}

static sh_status test_by_conditioning(gof_work *work, const sh_run *run, sh_gof_result *out,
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

/* What "auto" tries first. Fails with SH_TOO_LARGE and no message where neither method will do. */
static sh_status test_quickly(gof_work *work, const sh_run *run, sh_gof_result *out,
                              sh_error *error)
{
    const sh_cells *cells = &work->rarest_first;
    SH_TRY(sh_sort_cells(&work->cells, &work->rarest_first, error));
    if (cells->count == 2) return SH_TOO_LARGE;
    sh_status status = sh_quick_exact_test(work->statistic, cells, false, run, out, error);
    if (status != SH_TOO_LARGE) return status;
    double pvalue = 0;
    SH_TRY(sh_conditional_tail(work->statistic, cells, AUTO_CONDITIONAL_BUDGET, true, run, &pvalue,
                               error));
    if (pvalue < SH_LEAST_CONDITIONAL_PVALUE) {
        status = sh_quick_exact_test(work->statistic, cells, true, run, out, error);
        if (status == SH_OK && out->pvalue < SH_LEAST_CONDITIONAL_PVALUE) return SH_OK;
        if (status != SH_TOO_LARGE) SH_TRY(status);
    }
    if (pvalue >= TIES_CANNOT_MATTER && !sh_is_fine_grained(cells)) return SH_TOO_LARGE;
    set_conditional_pvalue(work, pvalue, out);
    return SH_OK;
}

/* Far out in the tail, a chi-square needs greater counts than it does at the usual levels. */
static sh_status check_far_tail(gof_work *work, const sh_run *run, sh_gof_result *out,
                                sh_error *error)
{
    if (out->pvalue >= LEAST_ASYMPTOTIC_PVALUE) return SH_OK;
    SH_TRY(sh_sort_cells(&work->cells, &work->rarest_first, error));
    double pvalue = 0;
    sh_status status = sh_conditional_tail(work->statistic, &work->rarest_first,
                                           AUTO_CONDITIONAL_BUDGET, true, run, &pvalue, error);
    if (status == SH_OK && fmax(pvalue, out->pvalue) >= SH_LEAST_CONDITIONAL_PVALUE &&
        fabs(pvalue / out->pvalue - 1) > ASYMPTOTIC_TOLERANCE)
        set_conditional_pvalue(work, pvalue, out);
    return status == SH_TOO_LARGE ? SH_OK : status;
}

static sh_status find_pvalue(gof_work *work, double value, const sh_run *run, sh_gof_result *out,
                             sh_error *error)
{
    const sh_cells *cells = &work->cells;
    sh_asymptote_check check = sh_check_asymptote(work->statistic, cells);
    bool automatic = work->method == BY_AUTO, trusted = check.trusted;
    if (automatic) work->method = check.preferred ? BY_ASYMPTOTE : BY_EXACT_SUM;
    if (work->method == BY_CONDITIONING) return test_by_conditioning(work, run, out, error);
    if (work->method == BY_EXACT_SUM && automatic && work->options->tolerance == 0) {
        sh_status status = test_quickly(work, run, out, error);
        if (status != SH_TOO_LARGE) return status;
    }
    if (work->method == BY_EXACT_SUM) {
        sh_status status = sh_exact_test(work->statistic, cells, work->options->tolerance,
                                         automatic, run, out, error);
        if (status != SH_TOO_LARGE) return status;
        if (!automatic)
            return SH_FAIL_AS(error, SH_TOO_LARGE, "stats.exact_too_slow",
                              sh_grouped((uint64_t)cells->total).text, cells->count,
                              trusted ? "asymptotic" : "monte_carlo");
        bool affordable =
            sh_affordable_replicates(cells, USUAL_REPLICATES) >= FEWEST_AUTO_REPLICATES;
        work->method = affordable && !trusted ? BY_MONTE_CARLO : BY_ASYMPTOTE;
    }
    if (work->method == BY_MONTE_CARLO) return test_by_monte_carlo(work, value, run, out, error);
    test_by_asymptote(work, value, out);
    if (!automatic) return SH_OK;
    if (!*out->warning) return check.preferred ? check_far_tail(work, run, out, error) : SH_OK;
    return SH_FAIL_AS(error, SH_TOO_LARGE, "test.no_quick_method", sh_grouped(cells->count).text);
}

static sh_phrase describe_gof_method(const gof_work *work, const sh_gof_result *result)
{
    if (work->method == BY_MONTE_CARLO)
        return SH_PHRASE("stats.monte_carlo", sh_grouped(result->replicates).text);
    if (work->method != BY_EXACT_SUM && work->method != BY_CONDITIONING)
        return SH_PHRASE("stats.asymptotic");
    sh_phrase method =
        SH_PHRASE(work->method == BY_EXACT_SUM ? "stats.exact" : "stats.conditional");
    return result->lower_bound < result->pvalue ? SH_PHRASE("stats.within_bounds", method) : method;
}

static void write_title(const gof_work *work, sh_gof_result *out)
{
    static const char *const tests[] = {"stats.pearson",          "stats.g_test",
                                        "stats.freeman_tukey",    "stats.cressie_read",
                                        "stats.multinomial_test", "stats.discrete_ks"};
    SH_APPEND(out->title_phrase, "stats.title", SH_PHRASE(tests[work->statistic]),
              describe_gof_method(work, out));
    sh_word_into(out->title_phrase, SH_IN_ENGLISH, out->title, sizeof out->title);
    out->method = gof_method_names[work->method];
}

static void add_to_gof_note(sh_gof_result *out, sh_phrase more)
{
    size_t used = strlen(out->note);
    sh_append_phrase(out->note_phrase, sizeof out->note_phrase, more.text);
    sh_word_into(more.text, SH_IN_ENGLISH, out->note + used, sizeof out->note - used);
}

static void write_note(const gof_work *work, sh_gof_result *out)
{
    enum { LONGEST_LABEL = sizeof(sh_excerpt) + 2 };
    const sh_table *table = work->table;
    if (work->impossible >= 0) {
        sh_phrase cell = sh_label_cell(&table->observed, (size_t)work->impossible, table->origin);
        add_to_gof_note(out, SH_PHRASE("stats.impossible", cell));
        return;
    }
    if (work->pools_tail) add_to_gof_note(out, SH_PHRASE("stats.tail_pooled"));
    for (size_t i = 0; !work->pools_tail && i < table->observed.count; i++) {
        if (work->groups[i] == i) continue;
        bool full = strlen(out->note) + (size_t)3 * LONGEST_LABEL > sizeof out->note;
        if (full) {
            add_to_gof_note(out, SH_PHRASE("stats.more_pooled"));
            break;
        }
        sh_phrase cell = sh_label_cell(&table->observed, i, table->origin);
        sh_phrase group = sh_label_cell(&table->observed, work->groups[i], table->origin);
        add_to_gof_note(out,
                        SH_PHRASE(*out->note ? "stats.also_pooled" : "stats.pooled", cell, group));
    }
}

static sh_status run_gof(gof_work *work, const sh_run *run, sh_gof_result *out, sh_error *error)
{
    double value = sh_statistic_of(work->statistic, &work->cells);
    bool by_probability = work->statistic == SH_PROBABILITY;
    *out = (sh_gof_result){.statistic =
                               by_probability ? exp(sh_log_probability_of(&work->cells)) : value,
                           .df = (double)(work->cells.count - 1) - work->options->ddof,
                           .impossible = work->impossible};
    if (work->impossible >= 0) {
        out->statistic = by_probability ? 0 : INFINITY;
        out->log_pvalue = -INFINITY;
        work->method = BY_EXACT_SUM;
    } else if (work->cells.count == 1) {
        out->lower_bound = out->pvalue = 1;
        work->method = BY_EXACT_SUM;
    } else {
        SH_TRY(find_pvalue(work, value, run, out, error));
    }
    write_title(work, out);
    write_note(work, out);
    return SH_OK;
}

bool sh_gof_needs_seed(const sh_gof_options *options)
{
    return (options->method && strcmp(options->method, "monte_carlo") == 0) ||
           (options->statistic && strcmp(options->statistic, "ks") == 0);
}

sh_status sh_gof_test(const sh_table *table, const sh_gof_options *options, const sh_run *run,
                      sh_gof_result *out, size_t *groups, sh_error *error)
{
    gof_work work = {.table = table, .options = options};
    sh_status status = prepare_gof(&work, error);
    if (status == SH_OK) status = run_gof(&work, run, out, error);
    if (status == SH_OK && groups)
        memcpy(groups, work.groups, table->observed.count * sizeof *groups);
    release_gof(&work);
    return status;
}

sh_status sh_null_statistics(const sh_table *table, const sh_gof_options *options,
                             const sh_run *run, double *out, sh_error *error)
{
    gof_work work = {.table = table, .options = options};
    sh_status status = prepare_gof(&work, error);
    sh_table_draws draws = {work.statistic, &work.cells, false, options->replicates,
                            options->seed,  0,           out};
    uint64_t hits = 0;
    if (status == SH_OK) status = sh_draw_tables(&draws, run, &hits, error);
    if (status == SH_OK) {
        out[draws.replicates] =
            work.impossible >= 0 ? INFINITY : sh_statistic_of(work.statistic, &work.cells);
        double offset = sh_chi_square_offset(work.statistic, &work.cells);
        for (uint64_t i = 0; i <= draws.replicates; i++) out[i] += offset;
    }
    release_gof(&work);
    return status;
}
