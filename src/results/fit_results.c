/* A test of fit. The facts are its arguments, as front/stats_routines.h reads them; the statistic's
 * `value`, `df`, `pvalue`, `log_pvalue`, `pvalue_bounds`, `method_used`, `title` and `note`; and
 * for Monte Carlo `stderr`, `seed` and the number of `tables`. */
#include "results/fit_results.h"

#include "results/null_charts.h"

#include <float.h>
#include <math.h>
#include <string.h>

static sh_excerpt pvalue_of_test(front_call *call)
{
    return sh_styled_pvalue(result_number(call, "pvalue"), result_number(call, "log_pvalue"));
}

sh_phrase result_test_outcome(front_call *call)
{
    return SH_PHRASE("plot.test_summary", sh_styled(result_number(call, "value"), ".6g").text,
                     sh_whole(result_number(call, "df")).text, pvalue_of_test(call).text);
}

double result_observations(front_call *call)
{
    size_t cells = result_rows(call, "observed");
    const double *counts = result_numbers(call, "observed", cells);
    double total = 0;
    for (size_t i = 0; counts && i < cells; i++) total += counts[i];
    return total;
}

static void qualify_pvalue(front_call *call, sh_report *report)
{
    const double *bounds = result_numbers(call, "pvalue_bounds", 2);
    if (!bounds) return;
    sh_excerpt lower = sh_styled(bounds[0], ".6g"), upper = sh_styled(bounds[1], ".6g");
    if (strcmp(lower.text, upper.text) != 0)
        SH_REMARK(report, "fit.between", lower.text, upper.text);
    double error = result_number(call, "stderr");
    if (!isnan(error))
        SH_REMARK(report, "fit.standard_error", sh_styled(error, ".2g").text,
                  sh_styled(result_number(call, "seed"), ".0f").text);
    const char *note = result_phrase(call, "note");
    if (*note) SH_REMARK(report, "fit.note", SH_KEPT(note));
}

void result_remark_on_test(front_call *call, sh_report *report)
{
    SH_REMARK(report, "common.place", SH_KEPT(result_phrase(call, "title")),
              result_test_outcome(call));
    qualify_pvalue(call, report);
}

void result_add_test_figures(front_call *call, sh_report *report)
{
    sh_add_figure(report, "statistic", result_number(call, "value"));
    sh_add_figure(report, "p.value", result_number(call, "pvalue"));
    sh_add_figure(report, "parameter", result_number(call, "df"));
    sh_add_text_figure(report, "method", result_text(call, "title"));
    sh_add_text_figure(report, "method_used", result_text(call, "method_used"));
    sh_add_figure(report, "log_pvalue", result_number(call, "log_pvalue"));
    sh_add_figure(report, "nobs", result_observations(call));
}

static void describe_test(front_call *call, sh_report *report)
{
    report->heading = result_phrase(call, "title");
    sh_start_table(report, "test", 1);
    SH_ADD_NUMBERS(report, "statistic", ".6g", result_number(call, "value"));
    SH_ADD_NUMBERS(report, "df", ",.0f", result_number(call, "df"));
    SH_ADD_TEXTS(report, "pvalue", SH_FIGURE_COLUMN, pvalue_of_test(call).text);
    qualify_pvalue(call, report);
    result_add_test_figures(call, report);
}

/* What R's own printout of a test leaves out. It shows no p-value below the machine's epsilon. */
static void describe_test_remarks(front_call *call, sh_report *report)
{
    if (result_number(call, "pvalue") < DBL_EPSILON)
        SH_REMARK(report, "fit.pvalue", pvalue_of_test(call).text);
    qualify_pvalue(call, report);
}

static void plot_test(front_call *call, result_plot_request request, sh_chart *chart)
{
    result_plot_null(call, request.kind, result_test_outcome(call), chart);
}

const result_type result_fit_types[] = {
    {"test", describe_test, plot_test, {"null", "survival"}},
    {"test_remarks", describe_test_remarks, NULL, {0}},
    {0},
};
