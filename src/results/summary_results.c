/* A few rows that give the gist of another result. The facts are the name of the result that it is
 * `of`, and that `whole` result; the columns of those rows; whether it `is_labelled`; and for
 * numbers their `mean`, `sd` and `quartiles`. A summary of nothing else is a plain table. */
#include "results/audit_charts.h"
#include "results/audit_results.h"
#include "results/deal_words.h"
#include "results/distribution_results.h"
#include "results/fit_results.h"

#include <string.h>

static void remark_on_spread(front_call *call, sh_report *report)
{
    const double *at = result_rows(call, "quartiles") ? result_numbers(call, "quartiles", 3) : NULL;
    if (!at) return;
    SH_REMARK(report, "summary.spread", sh_styled(result_number(call, "mean"), ".6g").text,
              sh_styled(result_number(call, "sd"), ".6g").text, sh_styled(at[0], ".15g").text,
              sh_styled(at[1], ".15g").text, sh_styled(at[2], ".15g").text);
}

static void summarise_distribution(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "category");
    const char *const *labels = result_labels(call, "category", rows);
    const char *const *ends = result_texts(call, "cell", rows);
    const char *const *digits = result_texts(call, "digits", rows);
    const double *shares = result_numbers(call, "probability", rows);
    if (!front_ok(call)) return;
    sh_start_table(report, "cells", rows);
    SH_ADD_TEXTS(report, "cell", SH_PHRASE_COLUMN,
                 strcmp(ends[i], "rarest") == 0 ? SH_FIXED("summary.rarest")
                                                : SH_FIXED("summary.likeliest"));
    SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
    result_enter(call, ".whole.");
    if (strcmp(result_text(call, "kind"), "exact") != 0 ||
        result_shows_counts(call, rows ? digits[0] : ""))
        SH_ADD_TEXTS(report, "count", SH_DIGITS_COLUMN, digits[i]);
    SH_ADD_NUMBERS(report, "probability", ".6g", shares[i]);

    report->heading = result_distribution_heading(call, &report->store);
    size_t cells = result_rows(call, "digits"), seen = 0;
    const char *const *counts = result_texts(call, "digits", cells);
    for (size_t i = 0; counts && i < cells; i++) seen += strcmp(counts[i], "0") != 0;
    SH_REMARK(report, "summary.seen", sh_grouped(seen).text, sh_grouped(cells).text);
    sh_add_figure(report, "cells", (double)cells);
    sh_add_figure(report, "seen", (double)seen);
    result_enter(call, ".");
    remark_on_spread(call, report);
}

/* `test` is the prefix of the test's facts. */
static void summarise_fit(front_call *call, const char *test, sh_report *report)
{
    size_t rows = result_rows(call, "category");
    const char *const *labels = result_labels(call, "category", rows);
    const double *observed = result_numbers(call, "observed", rows);
    const double *expected = result_numbers(call, "expected", rows);
    const double *residuals = result_numbers(call, "standard_residual", rows);
    if (!front_ok(call)) return;
    sh_start_table(report, "cells", rows);
    SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
    SH_ADD_NUMBERS(report, "observed", ",.0f", observed[i]);
    SH_ADD_NUMBERS(report, "expected", ",~.1f", expected[i]);
    SH_ADD_NUMBERS(report, "standard_residual", "+.2f", residuals[i]);
    result_enter(call, test);
    report->heading =
        SH_STORE(&report->store, "summary.furthest", sh_whole(result_observations(call)).text,
                 sh_grouped(result_rows(call, "observed")).text);
    result_remark_on_test(call, report);
    result_add_test_figures(call, report);
    result_enter(call, ".whole.");
    sh_add_remark(report, result_phrase(call, "conclusion"));
}

static void summarise_audit(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "test");
    const char *const *names = result_texts(call, "test", rows);
    const double *pvalues = result_numbers(call, "p.value", rows);
    const double *adjusted = result_numbers(call, "adjusted", rows);
    if (!front_ok(call)) return;
    sh_start_table(report, "tests", rows);
    result_add_test_names(report, names, front_flag(call, "is_labelled", false));
    SH_ADD_NUMBERS(report, "pvalue", ".3g", pvalues[i]);
    SH_ADD_NUMBERS(report, "adjusted", ".3g", adjusted[i]);
    result_enter(call, ".whole.");
    report->heading = SH_STORE(&report->store, "summary.least_pvalues", result_audit_heading(call));
    sh_add_remark(report, result_phrase(call, "verdict"));
    result_add_audit_figures(call, report);
}

static void describe_summary(front_call *call, sh_report *report)
{
    const char *of = result_text(call, "of");
    if (strcmp(of, "distribution") == 0)
        summarise_distribution(call, report);
    else if (strcmp(of, "test") == 0)
        summarise_fit(call, ".whole.", report);
    else if (strcmp(of, "comparison") == 0)
        summarise_fit(call, ".whole.test.", report);
    else if (strcmp(of, "audit") == 0)
        summarise_audit(call, report);
    else
        result_table_types[0].describe(call, report);
}

static void plot_summary_of_audit(front_call *call, sh_chart *chart)
{
    size_t rows = result_rows(call, "test");
    const char *const *names = result_texts(call, "test", rows);
    const double *adjusted = result_numbers(call, "adjusted", rows);
    const char **labels = front_allocate(call, rows, sizeof *labels);
    if (!labels) return;
    for (size_t i = 0; i < rows; i++)
        labels[i] = sh_store_copy(&chart->store, result_test_label(names[i]).text);
    sh_chart_bars(chart, labels, adjusted, rows, SH_FIXED("summary.adjusted"), ".3g");
}

static void plot_summary_of_cells(front_call *call, sh_chart *chart)
{
    size_t rows = result_rows(call, "category");
    bool is_fit = front_has(call, "standard_residual");
    const char *const *labels = result_labels(call, "category", rows);
    const double *values = result_numbers(call, is_fit ? "standard_residual" : "probability", rows);
    if (!values) return;
    if (is_fit)
        sh_chart_bars(chart, labels, values, rows, SH_FIXED("plot.residual"), "+.2f");
    else
        sh_chart_bars(chart, labels, values, rows, SH_FIXED("plot.probability"), ".3g");
}

static void plot_summary(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    sh_report report = {0};
    describe_summary(call, &report);
    chart->title = sh_store_copy(&chart->store, report.heading);
    chart->store.failed |= report.store.failed;
    sh_store_free(&report.store);
    result_enter(call, ".");
    if (front_has(call, "test"))
        plot_summary_of_audit(call, chart);
    else
        plot_summary_of_cells(call, chart);
}

const result_type result_summary_types[] = {
    {"summary", describe_summary, plot_summary, {0}},
    {0},
};
