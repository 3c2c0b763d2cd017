/* Tests of fit, across the binding. */
#include "front/stats_routines.h"

#include "words/text.h"

static sh_column read_named_column(front_call *call, const char *values, const char *names)
{
    sh_column column = {0};
    size_t named = 0;
    column.values = front_numbers(call, values, &column.count);
    column.names = front_texts(call, names, &named);
    if (column.names && named != column.count)
        FRONT_REFUSE_AS(call, "stats.name_for_each_cell", values);
    return column;
}

static sh_column equal_weights_for(front_call *call, const sh_column *observed)
{
    FRONT_DO(call, sh_check_equal_weights(observed, &call->error));
    double *ones = front_allocate(call, observed->count, sizeof *ones);
    for (size_t i = 0; ones && i < observed->count; i++) ones[i] = 1;
    return (sh_column){.count = observed->count, .values = ones};
}

sh_table front_table_of_counts(front_call *call, const char *observed)
{
    sh_table table = {.observed = read_named_column(call, observed, "names"),
                      .origin = call->origin};
    table.weights = front_has(call, "expected")
                        ? read_named_column(call, "expected", "expected_names")
                        : equal_weights_for(call, &table.observed);
    return table;
}

sh_gof_options front_gof_options(front_call *call)
{
    sh_gof_options options;
    sh_gof_options_init(&options);
    options.statistic = front_text(call, "statistic", options.statistic);
    options.method = front_text(call, "method", options.method);
    options.ddof = front_int(call, "ddof", options.ddof);
    options.pool = front_number(call, "pool", options.pool);
    options.tolerance = front_number(call, "tolerance", options.tolerance);
    options.replicates =
        front_whole_or(call, "replicates", 1, SH_MAX_REPLICATES, options.replicates);
    options.seed = front_seed(call, NULL);
    return options;
}

/* The result's note, after what was assumed. */
static void put_gof_note(front_call *call, const char *note, size_t cells)
{
    char whole[5 * SH_MESSAGE_SIZE] = "";
    if (!front_has(call, "expected")) {
        SH_APPEND(whole, "stats.taken_as_equal", sh_grouped(cells).text);
        if (*note) SH_APPEND(whole, "common.semicolon");
    }
    sh_append_phrase(whole, sizeof whole, note);
    front_put_phrase(call, "note", whole);
}

static void put_gof_result(front_call *call, const sh_gof_result *result, const size_t *groups,
                           size_t cells)
{
    FRONT_PUT_NUMBERS(call, "groups", cells, groups[i]);
    if (!front_ok(call)) return;
    host_put_number(call, "statistic", result->statistic);
    host_put_whole(call, "df", (int64_t)result->df);
    host_put_number(call, "pvalue", result->pvalue);
    host_put_number(call, "log_pvalue", result->log_pvalue);
    host_put_number(call, "lower_bound", result->lower_bound);
    host_put_text(call, "method", result->method);
    host_put_number(call, "stderr", result->standard_error);
    host_put_whole(call, "replicates", (int64_t)result->replicates);
    host_put_whole(call, "impossible", result->impossible);
    front_put_phrase(call, "title", result->title_phrase);
    put_gof_note(call, result->note_phrase, cells);
    front_put_phrase(call, "warning", result->warning_phrase);
}

static void route_gof(front_call *call)
{
    sh_table table = front_table_of_counts(call, "observed");
    sh_gof_options options = front_gof_options(call);
    const sh_run *run = front_threads(call);
    size_t *groups = front_allocate(call, table.observed.count, sizeof *groups);
    sh_gof_result result = {0};
    FRONT_RUN(call, sh_gof_test(&table, &options, run, &result, groups, &call->error));
    put_gof_result(call, &result, groups, table.observed.count);
}

static void put_cell_columns(front_call *call, const sh_cell_comparison *cells, size_t count)
{
    FRONT_PUT_NUMBERS(call, "expected", count, cells[i].expected);
    FRONT_PUT_NUMBERS(call, "proportion", count, cells[i].proportion);
    FRONT_PUT_NUMBERS(call, "probability", count, cells[i].probability);
    FRONT_PUT_NUMBERS(call, "lower", count, cells[i].lower);
    FRONT_PUT_NUMBERS(call, "upper", count, cells[i].upper);
    FRONT_PUT_NUMBERS(call, "residual", count, cells[i].residual);
    FRONT_PUT_NUMBERS(call, "standard_residual", count, cells[i].standard_residual);
}

static void route_compare(front_call *call)
{
    sh_table table = front_table_of_counts(call, "observed");
    sh_gof_options options = front_gof_options(call);
    double level = front_number(call, "level", 0.95);
    const sh_run *run = front_threads(call);
    size_t count = table.observed.count, *groups = front_allocate(call, count, sizeof *groups);
    sh_cell_comparison *cells = front_allocate(call, count, sizeof *cells);
    sh_comparison result = {0};
    FRONT_RUN(call, sh_compare_counts(&table, &options, level, run, &result, cells, groups,
                                      &call->error));
    put_gof_result(call, &result.test, groups, count);
    put_cell_columns(call, cells, count);
    if (!front_ok(call)) return;
    host_put_number(call, "total_variation", result.total_variation);
    host_put_number(call, "cohens_w", result.cohens_w);
    front_put_phrase(call, "conclusion", result.conclusion_phrase);
}

/* The cheap columns of a comparison, with no test and no intervals. */
static void route_residuals(front_call *call)
{
    sh_table table = front_table_of_counts(call, "observed");
    size_t count = table.observed.count;
    sh_cell_comparison *cells = front_allocate(call, count, sizeof *cells);
    FRONT_DO(call, sh_find_residuals(&table, cells, &call->error));
    if (!front_ok(call)) return;
    FRONT_PUT_NUMBERS(call, "expected", count, cells[i].expected);
    FRONT_PUT_NUMBERS(call, "residual", count, cells[i].residual);
    FRONT_PUT_NUMBERS(call, "standard_residual", count, cells[i].standard_residual);
}

static void route_power(front_call *call)
{
    sh_table table = front_table_of_counts(call, "alternative");
    sh_power_options options;
    sh_power_options_init(&options);
    options.n = (double)front_whole_or(call, "n", 1, SH_MAX_HANDS - 1, 0);
    options.power = front_number(call, "power", options.power);
    options.alpha = front_number(call, "alpha", options.alpha);
    options.method = front_text(call, "method", options.method);
    options.seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_power_result result = {0};
    FRONT_RUN(call, sh_gof_power(&table, &options, run, &result, &call->error));
    if (!front_ok(call)) return;
    host_put_whole(call, "n", (int64_t)result.n);
    host_put_number(call, "power", result.power);
}

static void route_draws_seed(front_call *call)
{
    sh_gof_options options;
    sh_gof_options_init(&options);
    options.method = front_text(call, "method", options.method);
    options.statistic = front_text(call, "statistic", options.statistic);
    if (front_ok(call)) host_put_whole(call, "draws", sh_gof_needs_seed(&options));
}

static void route_unobserved(front_call *call)
{
    sh_table table = front_table_of_counts(call, "observed");
    size_t count = table.weights.count, found = 0;
    bool *is_absent = front_allocate(call, count, sizeof *is_absent);
    const char **names = front_allocate(call, count, sizeof *names);
    if (table.observed.names && table.weights.names)
        FRONT_DO(call, sh_find_unobserved(&table, is_absent, &call->error));
    if (!front_ok(call)) return;
    for (size_t i = 0; i < count; i++)
        if (is_absent[i] && table.weights.names) names[found++] = table.weights.names[i];
    host_put_texts(call, "names", names, found);
}

const front_routine front_stats_routines[] = {
    {"test_draws_seed", route_draws_seed, "method statistic"},
    {"unobserved", route_unobserved, "observed names expected expected_names"},
    {"residuals", route_residuals, "observed names expected expected_names"},
    {"gof", route_gof,
     FRONT_SEED
     "observed names expected expected_names statistic method ddof pool tolerance replicates"},
    {"compare", route_compare,
     FRONT_SEED "observed names expected expected_names statistic method ddof pool tolerance "
                "replicates level"},
    {"power", route_power,
     FRONT_SEED "alternative names expected expected_names n power alpha method"},
    {0},
};
