/* The goodness-of-fit test: its options, its cells and its description. */
#include "cards/cell_names.h"
#include "showhand/simulate.h"

#include "stats/gof_methods.h"
#include "stats/monte_carlo.h"
#include "words/text.h"
#include "words/wording.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const gof_method_names[] = {"auto", "asymptotic", "exact", "monte_carlo",
                                               "conditional"};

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

static sh_status read_gof_options(sh_gof_work *work, sh_error *error)
{
    const sh_gof_options *options = work->options;
    sh_statistic statistic = SH_PEARSON;
    int method = 0;
    SH_TRY(sh_choose_statistic(options->statistic, &statistic, error));
    SH_TRY(sh_choose("method", options->method, gof_method_names, SH_COUNT_OF(gof_method_names),
                     &method, error));
    SH_TRY(check_gof_numbers(options, error));
    if (method == SH_BY_AUTO && options->ddof) method = SH_BY_ASYMPTOTE;
    if (method == SH_BY_AUTO && statistic == SH_KS) method = SH_BY_MONTE_CARLO;
    if (options->ddof && (method != SH_BY_ASYMPTOTE || statistic == SH_KS))
        return SH_REFUSE_AS(error, "stats.ddof_needs_chi_square");
    if (statistic == SH_KS && method != SH_BY_MONTE_CARLO)
        return SH_REFUSE_AS(error, "stats.ks_needs_monte_carlo");
    if (statistic == SH_KS && options->pool > 0) return SH_REFUSE_AS(error, "stats.ks_with_pool");
    work->statistic = statistic;
    work->method = (sh_gof_method)method;
    return SH_OK;
}

/* The cells of a wait run on to a rest such as ">76". So many rare ones would drown any difference
 * in the common ones. Returns 0 for any other table, and never so much that one cell is left. */
static double pool_of_endless_table(const sh_gof_work *work)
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

static sh_status prepare_gof(sh_gof_work *work, sh_error *error)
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

static void release_gof(sh_gof_work *work)
{
    free(work->cells.cells);
    free(work->rarest_first.cells);
    free(work->groups);
}

static sh_phrase describe_gof_method(const sh_gof_work *work, const sh_gof_result *result)
{
    if (work->method == SH_BY_MONTE_CARLO)
        return SH_PHRASE("stats.monte_carlo", sh_grouped(result->replicates).text);
    if (work->method != SH_BY_EXACT_SUM && work->method != SH_BY_CONDITIONING)
        return SH_PHRASE("stats.asymptotic");
    sh_phrase method =
        SH_PHRASE(work->method == SH_BY_EXACT_SUM ? "stats.exact" : "stats.conditional");
    return result->lower_bound < result->pvalue ? SH_PHRASE("stats.within_bounds", method) : method;
}

static void write_title(const sh_gof_work *work, sh_gof_result *out)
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

static void write_note(const sh_gof_work *work, sh_gof_result *out)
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

static sh_status run_gof(sh_gof_work *work, const sh_run *run, sh_gof_result *out, sh_error *error)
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
        work->method = SH_BY_EXACT_SUM;
    } else if (work->cells.count == 1) {
        out->lower_bound = out->pvalue = 1;
        work->method = SH_BY_EXACT_SUM;
    } else {
        SH_TRY(sh_find_pvalue(work, value, run, out, error));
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
    sh_gof_work work = {.table = table, .options = options};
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
    sh_gof_work work = {.table = table, .options = options};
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
