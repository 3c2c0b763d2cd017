/* An audit of deals, or of histories, which has 0 `cards`; or of throws, which also has its
 * `heading`. The facts are the columns `test`, `statistic`, `df`, `pvalues`, `adjusted`, `method`
 * and `finding`; `pvalue`, `alpha`, `worst`, `detectable`, `hands`, `cards` and `shuffles`;
 * `verdict`, `notes` and `reading`, as lines of one text each; whether it `is_labelled`; and those
 * of results/audit_charts.h. */
#include "results/audit_results.h"

#include "results/audit_charts.h"

#include <math.h>
#include <string.h>

sh_phrase result_audit_heading(front_call *call)
{
    sh_phrase own = {""};
    sh_append_phrase(own.text, sizeof own.text, result_phrase(call, "heading"));
    if (*own.text) return own;
    sh_excerpt hands = sh_whole(result_number(call, "hands"));
    double cards = result_number(call, "cards");
    if (cards == 0) return SH_PHRASE("audit.heading_of_histories", hands.text);
    return SH_PHRASE("audit.heading", hands.text, cards,
                     sh_whole(result_number(call, "shuffles")).text);
}

void result_add_test_names(sh_report *report, const char *const *names, bool is_labelled)
{
    if (is_labelled)
        SH_ADD_TEXTS(report, "test", SH_PHRASE_COLUMN, result_test_label(names[i]).text);
    else
        SH_ADD_TEXTS(report, "test", SH_NAME_COLUMN, names[i]);
}

void result_add_audit_figures(front_call *call, sh_report *report)
{
    static const char *const sizes[] = {"detectable", "hands", "cards", "shuffles"};
    size_t tests = result_rows(call, "test"), failed = 0;
    const double *adjusted = result_numbers(call, "adjusted", tests);
    double alpha = result_number(call, "alpha");
    for (size_t i = 0; adjusted && i < tests; i++) failed += adjusted[i] <= alpha;
    sh_add_figure(report, "p.value", result_number(call, "pvalue"));
    sh_add_figure(report, "alpha", alpha);
    sh_add_figure(report, "failed", (double)failed);
    sh_add_figure(report, "tests", (double)tests);
    sh_add_text_figure(report, "worst", result_text(call, "worst"));
    for (size_t i = 0; i < SH_COUNT_OF(sizes); i++)
        sh_add_figure(report, sizes[i], result_number(call, sizes[i]));
}

static const char *label_of_audit_method(const char *method)
{
    if (strcmp(method, "asymptotic") == 0) return SH_FIXED("plot.asymptotic");
    if (strcmp(method, "exact") == 0) return SH_FIXED("plot.exact");
    if (strcmp(method, "conditional") == 0) return SH_FIXED("plot.conditional");
    if (strcmp(method, "monte_carlo") == 0) return SH_FIXED("fit.monte_carlo");
    if (strcmp(method, "check") == 0) return SH_FIXED("audit.check");
    return strcmp(method, "bound") == 0 ? SH_FIXED("fit.bound") : method;
}

static sh_excerpt figure_or_dash(double number, const char *style)
{
    return isnan(number) ? sh_quote("-") : sh_styled(number, style);
}

static void add_audit_column(front_call *call, sh_report *report, const char *name,
                             const char *fact, const char *style)
{
    const double *numbers = result_numbers(call, fact, result_rows(call, "test"));
    if (numbers)
        SH_ADD_TEXTS(report, name, SH_FIGURE_COLUMN, figure_or_dash(numbers[i], style).text);
}

static void describe_audit(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "test");
    const char *const *names = result_texts(call, "test", rows);
    const char *const *methods = result_texts(call, "method", rows);
    bool is_labelled = front_flag(call, "is_labelled", false);
    if (!names || !methods) return;
    report->heading = sh_store_copy(&report->store, result_audit_heading(call).text);
    sh_start_table(report, "tests", rows);
    result_add_test_names(report, names, is_labelled);
    add_audit_column(call, report, "statistic", "statistic", ",.1f");
    add_audit_column(call, report, "df", "df", ",.0f");
    add_audit_column(call, report, "pvalue", "pvalues", ".3g");
    add_audit_column(call, report, "adjusted", "adjusted", ".3g");
    if (is_labelled)
        SH_ADD_TEXTS(report, "method", SH_PHRASE_COLUMN, label_of_audit_method(methods[i]));
    else
        SH_ADD_TEXTS(report, "method", SH_NAME_COLUMN, methods[i]);
    sh_add_remark(report, result_phrase(call, "verdict"));
    sh_add_remark(report, result_phrase(call, "notes"));
    sh_add_remark(report, result_phrase(call, "reading"));
    result_add_audit_figures(call, report);
}

static void plot_audit(front_call *call, result_plot_request request, sh_chart *chart)
{
    result_plot_audit(call, request.kind, result_audit_heading(call), chart);
}

const result_type result_audit_types[] = {
    {"audit", describe_audit, plot_audit, {"positions", "tests"}},
    {0},
};
