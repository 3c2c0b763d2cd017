#include "results/null_charts.h"

#include "front/stats_routines.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NULL_BINS = 60, CHI_SQUARE_POINTS = 300 };

typedef struct {
    sh_table table;
    sh_gof_options options;
    const sh_run *run;
    double df;
    bool has_chi_square; /* to draw beside the null distribution */
} null_model;

static null_model read_null_model(front_call *call)
{
    null_model model = {.table = front_table_of_counts(call, "observed")};
    model.options = front_gof_options(call);
    model.df = (double)front_whole(call, "df", 0, model.table.observed.count);
    model.has_chi_square = model.df > 0 && strcmp(result_text(call, "statistic"), "ks") != 0;
    const char *facts = result_enter(call, NULL);
    model.run = front_threads(call);
    result_enter(call, facts);
    return model;
}

static sh_phrase name_of_plotted_test(const char *statistic)
{
    static const char *const names[][2] = {{"g", "plot.g"},
                                           {"freeman_tukey", "plot.freeman_tukey"},
                                           {"cressie_read", "plot.cressie_read"},
                                           {"probability", "plot.multinomial"},
                                           {"ks", "plot.ks"}};
    for (size_t i = 0; i < SH_COUNT_OF(names); i++)
        if (strcmp(statistic, names[i][0]) == 0) return SH_PHRASE(names[i][1]);
    return SH_PHRASE("plot.pearson");
}

static sh_phrase method_of_plotted_test(front_call *call)
{
    const char *method = result_text(call, "method_used");
    const double *bounds = result_numbers(call, "pvalue_bounds", 2);
    if (strcmp(method, "asymptotic") == 0) return SH_PHRASE("plot.asymptotic");
    if (strcmp(method, "conditional") == 0) return SH_PHRASE("plot.conditional");
    if (strcmp(method, "monte_carlo") == 0)
        return SH_PHRASE("plot.monte_carlo", sh_whole(result_number(call, "tables")).text);
    return SH_PHRASE(bounds && bounds[0] < bounds[1] ? "plot.within_bounds" : "plot.exact");
}

static void start_chi_square(sh_chart *chart, double df)
{
    sh_add_layer(chart, SH_LINE, chart->expected_ink,
                 SH_PHRASE("plot.chi_square", sh_whole(df).text).text);
}

static void mark_observed_statistic(sh_chart *chart, double observed)
{
    bool is_off_scale = observed > chart->x.to;
    sh_add_rule_at_x(chart, fmin(fmax(observed, chart->x.from), chart->x.to), SH_ALERT_INK,
                     SH_SOLID,
                     is_off_scale ? SH_FIXED("plot.off_scale") : SH_FIXED("plot.observed"));
}

static int compare_null_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sets the axis y, and fills the axis x with bars. */
static void add_null_bins(sh_chart *chart, const double *values, size_t tables)
{
    double left = chart->x.from, width = (chart->x.to - left) / NULL_BINS;
    double densities[NULL_BINS] = {0}, highest = 0;
    for (size_t i = 0; i < tables; i++) {
        double bin = fmax(0, (values[i] - left) / width); /* rounding can leave 0 just negative */
        if (bin < NULL_BINS) densities[(int)bin] += 1 / ((double)tables * width);
    }
    for (int bin = 0; bin < NULL_BINS; bin++) highest = fmax(highest, densities[bin]);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.density"), 0, 1.15 * highest, false);
    sh_add_layer(chart, SH_BARS, sh_faded_ink(chart->observed_ink, 0.6),
                 SH_PHRASE("plot.fair_tables", sh_grouped(tables).text).text);
    for (int bin = 0; bin < NULL_BINS; bin++)
        sh_add_bar(chart, left + (bin + 0.5) * width, width, 0, densities[bin]);
}

/* The axis leaves out the last 0.5% of the tables, and reaches the observed value if it is near. */
static void plot_null_histogram(front_call *call, null_model model, sh_chart *chart)
{
    size_t tables = (size_t)fmin(fmax(4e6 / (model.df + 1), 100), 20000);
    model.options.replicates = tables;
    double *values = front_allocate(call, tables + 1, sizeof *values);
    FRONT_RUN(call,
              sh_null_statistics(&model.table, &model.options, model.run, values, &call->error));
    if (!front_ok(call)) return;
    qsort(values, tables, sizeof *values, compare_null_values);
    double observed = values[tables], right = values[tables - 1 - tables / 200];
    if (observed < 4 * right) right = fmax(right, observed);
    right = right > 0 ? 1.05 * right : 1;
    double left = model.df > 50 ? values[0] : 0;
    sh_set_axis(chart, &chart->x, SH_FIXED("plot.statistic"), left, right, false);
    add_null_bins(chart, values, tables);
    if (model.has_chi_square) {
        double first = left + (right - left) / (2 * NULL_BINS);
        start_chi_square(chart, model.df);
        for (int i = 0; i < CHI_SQUARE_POINTS; i++) {
            double x = first + (right - first) * i / (CHI_SQUARE_POINTS - 1);
            sh_add_point(chart, x, gsl_ran_chisq_pdf(x, model.df));
        }
    }
    mark_observed_statistic(chart, observed);
}

/* A log scale starts where the curve begins to fall. */
static void set_survival_axes(sh_chart *chart, const sh_survival *curve, bool is_log)
{
    const sh_survival_point *last = &curve->points[curve->count - 1];
    double left = curve->points[0].statistic;
    if (is_log) {
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].probability > 0.9) left = curve->points[i].statistic;
        left = fmax(fmin(left, curve->observed), 0.1);
    }
    double right = last->statistic + 0.03 * (last->statistic - left);
    sh_set_axis(chart, &chart->x, SH_FIXED("plot.statistic"), left, fmax(left, right), is_log);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.survival"), last->probability / 2, 1.5, true);
}

/* Each probability holds from the point before up to its own. The marks lie so many standard
 * `errors` below it and above it. */
static void add_survival_steps(sh_chart *chart, const sh_survival *curve, double errors)
{
    double from = chart->x.from;
    for (size_t i = 0; i < curve->count; i++) {
        sh_survival_point point = curve->points[i];
        if (point.statistic < from) continue;
        double reach = errors * point.standard_error;
        sh_mark corner = {.y = point.probability - reach, .y2 = fmin(1, point.probability + reach)};
        corner.x = corner.x2 = from;
        sh_add_mark(chart, corner);
        corner.x = corner.x2 = point.statistic;
        sh_add_mark(chart, corner);
        from = point.statistic;
    }
}

/* A tail that is far longer than the chi-square's needs a log scale for the statistic too. */
static void plot_null_survival(front_call *call, null_model model, sh_chart *chart)
{
    sh_survival curve = {0};
    FRONT_RUN(call,
              sh_null_survival(&model.table, &model.options, model.run, &curve, &call->error));
    if (!curve.points || !front_keep(call, curve.points, sh_free)) return;
    if (!curve.count) {
        FRONT_REFUSE_AS(call, "report.no_plot");
        return;
    }
    sh_survival_point tail[CHI_SQUARE_POINTS] = {0};
    if (model.has_chi_square) sh_chi_square_survival(model.df, tail, CHI_SQUARE_POINTS);
    double end = curve.points[curve.count - 1].statistic;
    bool is_long = model.has_chi_square && end > 4 * tail[CHI_SQUARE_POINTS - 1].statistic;
    set_survival_axes(chart, &curve, is_long);
    sh_add_layer(chart, SH_BAND, sh_faded_ink(chart->observed_ink, 0.25), NULL);
    add_survival_steps(chart, &curve, 1.96);
    sh_add_layer(chart, SH_LINE, chart->observed_ink, SH_FIXED("plot.null_curve"));
    add_survival_steps(chart, &curve, 0);
    if (model.has_chi_square) {
        start_chi_square(chart, model.df);
        for (int i = 0; i < CHI_SQUARE_POINTS; i++)
            if (tail[i].statistic > 0 || !is_long)
                sh_add_point(chart, tail[i].statistic, tail[i].probability);
    }
    mark_observed_statistic(chart, curve.observed);
}

void result_plot_null(front_call *call, const char *kind, sh_phrase outcome, sh_chart *chart)
{
    null_model model = read_null_model(call);
    sh_text title = {0};
    SH_SAY(&title, "common.text", name_of_plotted_test(result_text(call, "statistic")));
    SH_SAY(&title, "plot.comma");
    SH_SAY(&title, "report.two_lines", method_of_plotted_test(call), outcome);
    chart->title = sh_store_text(&chart->store, &title);
    if (strcmp(kind, "survival") == 0)
        plot_null_survival(call, model, chart);
    else
        plot_null_histogram(call, model, chart);
}
