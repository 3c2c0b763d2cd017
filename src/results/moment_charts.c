#include "results/moment_charts.h"

#include "results/cell_charts.h"
#include "results/convergence.h"
#include "tally/counts.h"

#include <gsl/gsl_randist.h>
#include <math.h>

sh_moments result_moments(front_call *call, const sh_counts *counts)
{
    sh_cell_kind kind = sh_counts_kind(counts);
    sh_moments moments = {.mean = NAN, .variance = NAN};
    if (kind != SH_NUMBER_CELLS && kind != SH_EVENT_CELLS) return moments;
    sh_status status = sh_expected_value(counts, NULL, NULL, 0, &moments, NULL);
    if (status == SH_NO_MEMORY) FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
    if (status != SH_OK) return (sh_moments){.mean = NAN, .variance = NAN};
    sh_free(moments.exact_mean);
    sh_free(moments.exact_variance);
    return (sh_moments){.mean = moments.mean, .variance = moments.variance};
}

static double value_of_cell(const sh_counts *counts, size_t cell)
{
    const char *name = counts->cells[cell].name;
    return counts->kind == SH_EVENT_CELLS ? *name == 't' : result_place_of_number(name);
}

/* The widest step on which all values lie, by Euclid's algorithm. */
static double step_of_values(const sh_counts *counts)
{
    const double negligible = 1e-7;
    double step = 0;
    for (size_t cell = 1; cell < counts->size; cell++) {
        if (sh_is_rest_cell(counts->cells[cell - 1].name) ||
            sh_is_rest_cell(counts->cells[cell].name))
            continue;
        for (double gap = value_of_cell(counts, cell) - value_of_cell(counts, cell - 1);
             gap > negligible;) {
            double rest = fabs(remainder(step, gap));
            step = gap;
            gap = rest;
        }
    }
    return step > 0 ? step : 1;
}

static void add_normal_curve(sh_chart *chart, double mean, double deviation, double step)
{
    enum { CURVE_POINTS = 300 };
    sh_add_layer(
        chart, SH_LINE, chart->expected_ink,
        SH_PHRASE("picture.normal", sh_styled(mean, ".4g").text, sh_styled(deviation, ".4g").text)
            .text);
    sh_set_stroke(chart, 1.3, SH_SOLID);
    for (int i = 0; i <= CURVE_POINTS; i++) {
        double x = chart->x.from + (chart->x.to - chart->x.from) * i / CURVE_POINTS;
        sh_add_point(chart, x, step * gsl_ran_gaussian_pdf(x - mean, deviation));
    }
}

/* The curve is scaled by the step, so that it meets the tops of the bars. The axis leaves out the
 * tails whose bars are too low to see. */
void result_plot_normal(front_call *call, const sh_counts *counts, bool is_exact, sh_chart *chart)
{
    sh_moments moments = result_moments(call, counts);
    if (!(moments.variance > 0)) FRONT_REFUSE_AS(call, "picture.needs_numbers");
    if (!front_ok(call)) return;
    double deviation = sqrt(moments.variance), step = step_of_values(counts), most = 0;
    double from = moments.mean - 3.5 * deviation, to = moments.mean + 3.5 * deviation;
    for (size_t cell = 0; cell < counts->size; cell++)
        most = fmax(most, counts->cells[cell].probability);
    for (size_t cell = 0; cell < counts->size; cell++) {
        if (counts->cells[cell].probability < most / 1000) continue;
        from = fmin(from, value_of_cell(counts, cell) - step);
        to = fmax(to, value_of_cell(counts, cell) + step);
    }
    sh_set_axis(chart, &chart->x, SH_STORE(&chart->store, "common.text", result_text(call, "of")),
                from, to, false);
    chart->x.is_whole = step >= 1;
    sh_scale_shares(chart, is_exact ? SH_FIXED("plot.probability") : SH_FIXED("plot.proportion"), 0,
                    fmax(most, step * gsl_ran_gaussian_pdf(0, deviation)), false);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
    for (size_t cell = 0; cell < counts->size; cell++) {
        double x = value_of_cell(counts, cell);
        if (from < x && x < to)
            sh_add_bar(chart, x, fmax(0.9 * step, (to - from) / 300), 0,
                       counts->cells[cell].probability);
    }
    add_normal_curve(chart, moments.mean, deviation, step);
}

/* NaN while no deal has met the condition. */
static double mean_at_milestone(const sh_trace *trace, int row)
{
    const double *shares = trace->proportion + (size_t)row * trace->exact->size;
    double mean = 0, all = 0;
    for (size_t cell = 0; cell < trace->exact->size; cell++) {
        mean += shares[cell] * value_of_cell(trace->exact, cell);
        all += shares[cell];
    }
    return all > 0 ? mean : NAN;
}

/* The band is two standard errors to each side of the exact mean. */
void result_plot_running_mean(front_call *call, sh_chart *chart)
{
    const sh_trace *trace = result_replay(call);
    if (!trace) return;
    sh_moments exact = result_moments(call, trace->exact);
    if (!(exact.variance > 0)) FRONT_REFUSE_AS(call, "picture.needs_numbers");
    if (!front_ok(call)) return;
    double errors[SH_MAX_MILESTONES], reach = 0;
    for (int row = 0; row < trace->rows; row++) {
        errors[row] = 2 * sqrt(exact.variance / fmax(1, trace->counted[row]));
        reach = fmax(reach, fmax(errors[row], fabs(mean_at_milestone(trace, row) - exact.mean)));
    }
    result_set_run_axis(call, trace, chart);
    sh_fit_axis(chart, &chart->y, SH_FIXED("picture.mean_so_far"), exact.mean - reach,
                exact.mean + reach);
    sh_add_layer(chart, SH_BAND, sh_faded_ink(chart->expected_ink, 0.2),
                 SH_FIXED("picture.two_errors"));
    for (int row = 0; row < trace->rows; row++)
        sh_add_mark(chart, (sh_mark){trace->hands[row], exact.mean - errors[row], trace->hands[row],
                                     .y2 = exact.mean + errors[row]});
    sh_add_rule_at_y(chart, exact.mean, chart->expected_ink, SH_DASHED,
                     SH_PHRASE("picture.exact_mean", sh_styled(exact.mean, ".6g").text).text);
    sh_add_layer(chart, SH_LINE, chart->observed_ink, SH_FIXED("picture.mean_so_far"));
    for (int row = 0; row < trace->rows; row++)
        sh_add_point(chart, trace->hands[row], mean_at_milestone(trace, row));
}
