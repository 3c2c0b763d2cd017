/* Observed counts beside expected ones. The facts are the columns that it prints, with `categories`
 * first; `level`, `total_variation`, `cohens_w` and `conclusion`; its `test`; and the distribution
 * that is its `source`, if there is one. */
#include "results/cell_charts.h"
#include "results/convergence.h"
#include "results/distribution_results.h"
#include "results/fit_results.h"
#include "results/null_charts.h"

#include <math.h>
#include <string.h>

typedef struct {
    const double *observed, *expected, *proportion, *probability, *lower, *upper, *residual;
    sh_excerpt percent; /* the level of the intervals */
} compared_columns;

/* The columns may be used only if the call has not failed. */
static compared_columns read_compared_columns(front_call *call, size_t rows)
{
    compared_columns columns = {.percent = sh_styled(100 * result_number(call, "level"), ".6g")};
    columns.observed = result_numbers(call, "observed", rows);
    columns.expected = result_numbers(call, "expected", rows);
    columns.proportion = result_numbers(call, "proportion", rows);
    columns.probability = result_numbers(call, "probability", rows);
    columns.lower = result_numbers(call, "lower", rows);
    columns.upper = result_numbers(call, "upper", rows);
    columns.residual = result_numbers(call, "standard_residual", rows);
    return columns;
}

/* Leaves the source entered. */
static const char *what_was_compared(front_call *call, sh_store *store)
{
    result_enter(call, ".test.");
    double total = result_observations(call);
    result_enter(call, ".source.");
    if (*result_text(call, "kind")) return result_distribution_heading(call, store);
    return SH_STORE(store, "fit.observations", sh_whole(total).text);
}

static void describe_comparison(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "categories");
    const char *const *labels = result_labels(call, "categories", rows);
    compared_columns columns = read_compared_columns(call, rows);
    if (!front_ok(call)) return;
    sh_start_table(report, "cells", rows);
    SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
    SH_ADD_NUMBERS(report, "observed", ",.0f", columns.observed[i]);
    SH_ADD_NUMBERS(report, "expected", ",~.1f", columns.expected[i]);
    SH_ADD_NUMBERS(report, "proportion", "~.6f", columns.proportion[i]);
    SH_ADD_NUMBERS(report, "probability", "~.6f", columns.probability[i]);
    SH_ADD_NUMBERS(report, "lower", "~.6f", columns.lower[i]);
    SH_ADD_NUMBERS(report, "upper", "~.6f", columns.upper[i]);
    SH_ADD_NUMBERS(report, "standard_residual", "+.2f", columns.residual[i]);
    const char *what = what_was_compared(call, &report->store);
    report->heading =
        SH_STORE(&report->store, "fit.with_intervals", SH_KEPT(what), columns.percent.text);

    result_enter(call, ".test.");
    result_remark_on_test(call, report);
    result_add_test_figures(call, report);
    result_enter(call, ".");
    double distance = result_number(call, "total_variation"), w = result_number(call, "cohens_w");
    SH_REMARK(report, "fit.effect", sh_styled(distance, ".3g").text, sh_styled(w, ".3g").text);
    sh_add_remark(report, result_phrase(call, "conclusion"));
    sh_add_figure(report, "total_variation", distance);
    sh_add_figure(report, "cohens_w", w);
    sh_add_figure(report, "level", result_number(call, "level"));
}

/* `upper` may be NULL. */
static void scale_compared_shares(sh_chart *chart, size_t count, compared_columns columns,
                                  const double *upper, bool is_log)
{
    result_share_span span = result_widen_span((result_share_span){0}, columns.proportion, count);
    span = result_widen_span(span, columns.probability, count);
    if (upper) span = result_widen_span(span, upper, count);
    sh_scale_shares(chart, SH_FIXED("plot.proportion"), span.least, span.most, is_log);
}

/* Along a number line, what was expected is a dot on each bar. */
static void add_compared_bars(sh_chart *chart, result_cells cells, compared_columns columns)
{
    double shift = cells.are_numbers ? 0 : cells.width / 4, width = cells.width - 2 * shift;
    sh_add_layer(chart, SH_BARS, chart->observed_ink, SH_FIXED("plot.observed"));
    for (size_t i = 0; i < cells.count; i++)
        sh_add_bar(chart, cells.at[i] - shift, width, 0, columns.proportion[i]);
    sh_add_layer(chart, cells.are_numbers ? SH_DOTS : SH_BARS, chart->expected_ink,
                 SH_FIXED("plot.expected"));
    for (size_t i = 0; i < cells.count; i++) {
        if (!cells.are_numbers)
            sh_add_bar(chart, cells.at[i] + shift, width, 0, columns.probability[i]);
        else if (columns.probability[i] >= chart->y.from)
            sh_add_point(chart, cells.at[i], columns.probability[i]);
    }
}

static void add_compared_intervals(sh_chart *chart, result_cells cells, compared_columns columns)
{
    sh_add_layer(chart, SH_SEGMENTS, chart->observed_ink, NULL);
    for (size_t i = 0; i < cells.count; i++)
        sh_add_mark(chart, sh_bar_mark(chart, cells.at[i], 0, columns.lower[i], columns.upper[i]));
    result_add_shares(chart, cells, columns.proportion,
                      SH_PHRASE("plot.in_interval", columns.percent.text).text);
    sh_add_layer(chart, SH_SEGMENTS, chart->expected_ink, SH_FIXED("plot.expected"));
    sh_set_stroke(chart, 1.4, SH_SOLID);
    for (size_t i = 0; i < cells.count; i++) {
        double due = columns.probability[i];
        sh_add_mark(chart, sh_bar_mark(chart, cells.at[i], 0.75 * cells.width, due, due));
    }
}

static void add_residual_bars(sh_chart *chart, result_cells cells, const double *residuals)
{
    double reach = 2.5;
    for (size_t i = 0; i < cells.count; i++)
        if (isfinite(residuals[i])) reach = fmax(reach, fabs(residuals[i]));
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.residual"), -1.1 * reach, 1.1 * reach, false);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
    for (size_t i = 0; i < cells.count; i++) {
        sh_mark bar = sh_bar_mark(chart, cells.at[i], cells.width, 0, residuals[i]);
        if (fabs(residuals[i]) > 2) bar.ink = SH_ALERT_INK;
        sh_add_mark(chart, bar);
    }
    sh_add_rule_at_y(chart, 2, SH_FAINT_INK, SH_DASHED, SH_FIXED("plot.two_deviations"));
    sh_add_rule_at_y(chart, -2, SH_FAINT_INK, SH_DASHED, NULL);
}

static void add_expected_roots(sh_chart *chart, result_cells cells, const double *expected)
{
    for (size_t i = 0; i < cells.count; i++) sh_add_point(chart, cells.at[i], sqrt(expected[i]));
}

static void add_rootogram(sh_chart *chart, result_cells cells, compared_columns columns)
{
    double least = 0, most = 0;
    for (size_t i = 0; i < cells.count; i++) {
        least = fmin(least, sqrt(columns.expected[i]) - sqrt(columns.observed[i]));
        most = fmax(most, sqrt(columns.expected[i]));
    }
    sh_fit_axis(chart, &chart->y, SH_FIXED("plot.root_of_count"), least, most);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, SH_FIXED("plot.hung"));
    for (size_t i = 0; i < cells.count; i++) {
        double due = sqrt(columns.expected[i]);
        sh_add_bar(chart, cells.at[i], cells.width, due - sqrt(columns.observed[i]), due);
    }
    sh_add_rule_at_y(chart, 0, SH_BLACK_INK, SH_SOLID, NULL);
    sh_add_layer(chart, SH_LINE, chart->expected_ink, NULL);
    add_expected_roots(chart, cells, columns.expected);
    sh_add_layer(chart, SH_DOTS, chart->expected_ink, SH_FIXED("plot.expected"));
    add_expected_roots(chart, cells, columns.expected);
}

static void plot_compared_cells(front_call *call, result_plot_request request, sh_chart *chart)
{
    result_enter(call, ".test.");
    sh_phrase total = SH_PHRASE("plot.comparison", sh_whole(result_observations(call)).text);
    chart->title = SH_STORE(&chart->store, "report.two_lines", total, result_test_outcome(call));
    result_enter(call, ".source.");
    const char *kind = result_text(call, "cells"), *question = result_text(call, "of");
    result_enter(call, ".");
    result_cells cells = result_lay_out_cells(call, chart, kind, question);
    compared_columns columns = read_compared_columns(call, cells.count);
    if (!front_ok(call)) return;

    /* The length of a bar on a log scale would depend on where the axis starts. */
    bool is_log = result_wants_log(request, kind);
    if (strcmp(request.kind, "auto") == 0) request.kind = is_log ? "intervals" : "bars";
    if (strcmp(request.kind, "intervals") == 0) {
        scale_compared_shares(chart, cells.count, columns, columns.upper, is_log);
        add_compared_intervals(chart, cells, columns);
    } else if (strcmp(request.kind, "bars") == 0) {
        scale_compared_shares(chart, cells.count, columns, NULL, is_log);
        add_compared_bars(chart, cells, columns);
    } else if (strcmp(request.kind, "residuals") == 0) {
        add_residual_bars(chart, cells, columns.residual);
    } else {
        add_rootogram(chart, cells, columns);
    }
}

static void plot_comparison(front_call *call, result_plot_request request, sh_chart *chart)
{
    if (strcmp(request.kind, "null") == 0 || strcmp(request.kind, "survival") == 0) {
        result_enter(call, ".test.");
        result_plot_null(call, request.kind, result_test_outcome(call), chart);
    } else if (strcmp(request.kind, "convergence") == 0) {
        result_plot_convergence(call, what_was_compared(call, &chart->store), chart);
    } else {
        plot_compared_cells(call, request, chart);
    }
}

const result_type result_comparison_types[] = {
    {"comparison",
     describe_comparison,
     plot_comparison,
     {"bars", "intervals", "residuals", "rootogram", "null", "survival", "convergence"}},
    {0},
};
