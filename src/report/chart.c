#include "report/chart.h"

#include <math.h>

sh_ink sh_series_ink(size_t series)
{
    static const sh_ink inks[SH_SERIES_INKS] = {SH_OBSERVED_INK, SH_EXPECTED_INK, 0x009E73FFU,
                                                SH_ALERT_INK,    0xCC79A7FFU,     0x56B4E9FFU,
                                                SH_BLACK_INK,    SH_FAINT_INK,    0xB8A800FFU};
    return inks[series % SH_SERIES_INKS];
}

sh_ink sh_faded_ink(sh_ink ink, double opacity)
{
    return (ink & ~0xFFU) | (sh_ink)lround(0xFF * opacity);
}

sh_ink sh_mixed_ink(sh_ink first, sh_ink second, double share)
{
    sh_ink mixed = 0;
    share = fmin(fmax(share, 0), 1);
    for (int shift = 0; shift < 32; shift += 8) {
        double from = first >> shift & 0xFF, to = second >> shift & 0xFF;
        mixed |= (sh_ink)lround(from + share * (to - from)) << shift;
    }
    return mixed;
}

void sh_chart_init(sh_chart *chart)
{
    *chart = (sh_chart){.observed_ink = SH_OBSERVED_INK,
                        .expected_ink = SH_EXPECTED_INK,
                        .width = 8,
                        .height = 4.8};
}

void sh_add_layer(sh_chart *chart, sh_mark_kind kind, sh_ink ink, const char *key)
{
    sh_chart_layer *layers =
        sh_store_one_more(&chart->store, chart->layers, chart->layer_count, sizeof *layers);
    if (!layers) return;
    chart->layers = layers;
    layers[chart->layer_count++] =
        (sh_chart_layer){kind, ink, sh_store_copy(&chart->store, key), .weight = 1};
}

void sh_set_stroke(sh_chart *chart, double weight, sh_dash dash)
{
    if (chart->store.failed) return;
    chart->layers[chart->layer_count - 1].weight = weight;
    chart->layers[chart->layer_count - 1].dash = dash;
}

void sh_add_mark(sh_chart *chart, sh_mark mark)
{
    sh_mark *marks =
        sh_store_one_more(&chart->store, chart->marks, chart->mark_count, sizeof *marks);
    if (!marks) return;
    sh_chart_layer *layer = &chart->layers[chart->layer_count - 1];
    if (!mark.ink) mark.ink = layer->ink;
    mark.text = sh_store_copy(&chart->store, mark.text);
    layer->count++;
    chart->marks = marks;
    marks[chart->mark_count++] = mark;
}

void sh_add_point(sh_chart *chart, double x, double y)
{
    sh_add_mark(chart, (sh_mark){.x = x, .y = y, .x2 = x, .y2 = y});
}

static double within_axis(const sh_axis *axis, double value)
{
    if (isnan(value)) value = 0;
    return fmin(fmax(value, fmin(axis->from, axis->to)), fmax(axis->from, axis->to));
}

sh_mark sh_bar_mark(const sh_chart *chart, double x, double width, double from, double to)
{
    return (sh_mark){.x = x - width / 2,
                     .y = within_axis(&chart->y, from),
                     .x2 = x + width / 2,
                     .y2 = within_axis(&chart->y, to)};
}

static void add_chart_rule(sh_chart *chart, sh_mark rule, sh_dash dash, const char *key)
{
    sh_add_layer(chart, SH_SEGMENTS, rule.ink, key);
    sh_set_stroke(chart, key && dash == SH_SOLID ? 1 : 0.6, dash);
    sh_add_mark(chart, rule);
}

void sh_add_rule_at_x(sh_chart *chart, double x, sh_ink ink, sh_dash dash, const char *key)
{
    add_chart_rule(chart, (sh_mark){x, chart->y.from, x, chart->y.to, ink, NULL}, dash, key);
}

void sh_add_rule_at_y(sh_chart *chart, double y, sh_ink ink, sh_dash dash, const char *key)
{
    add_chart_rule(chart, (sh_mark){chart->x.from, y, chart->x.to, y, ink, NULL}, dash, key);
}

void sh_set_axis(sh_chart *chart, sh_axis *axis, const char *label, double from, double to,
                 bool is_log)
{
    axis->label = is_log ? SH_STORE(&chart->store, "plot.log_scale", SH_KEPT(label))
                         : sh_store_copy(&chart->store, label);
    axis->from = from;
    axis->to = to != from ? to : from + 1;
    axis->is_log = is_log;
}

void sh_fit_axis(sh_chart *chart, sh_axis *axis, const char *label, double least, double most)
{
    double margin = most > least ? 0.05 * (most - least) : 1;
    sh_set_axis(chart, axis, label, least - margin, most + margin, false);
}

void sh_name_axis(sh_chart *chart, sh_axis *axis, const char *const *phrases, size_t count)
{
    axis->names = sh_store_memory(&chart->store, count, sizeof *axis->names);
    axis->name_count = axis->names ? count : 0;
    for (size_t i = 0; i < axis->name_count; i++)
        axis->names[i] = sh_store_copy(&chart->store, phrases[i]);
}

void sh_name_rows(sh_chart *chart, const char *const *phrases, size_t count)
{
    chart->is_flipped = true;
    chart->height = fmax(chart->height, 1.5 + 0.19 * fmin((double)count, SH_MOST_ROWS_NAMED));
    sh_set_axis(chart, &chart->x, NULL, -0.6, (double)count - 0.4, false);
    chart->x.has_no_ticks = count == 0 || count > SH_MOST_ROWS_NAMED;
    if (!chart->x.has_no_ticks) sh_name_axis(chart, &chart->x, phrases, count);
}

void sh_scale_shares(sh_chart *chart, const char *label, double least, double most, bool is_log)
{
    if (!(most > 0)) least = most = 1;
    sh_set_axis(chart, &chart->y, label, is_log ? least / 3 : 0, most * (is_log ? 1.8 : 1.1),
                is_log);
}

void sh_chart_bars(sh_chart *chart, const char *const *phrases, const double *values, size_t count,
                   const char *label, const char *style)
{
    double least = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i])) continue;
        least = fmin(least, values[i]);
        most = fmax(most, values[i]);
    }
    chart->height = 1.8 + 0.3 * fmin((double)count, 10);
    sh_name_rows(chart, phrases, count);
    sh_set_axis(chart, &chart->y, label, 1.05 * least, most + 0.2 * (most - least), false);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
    for (size_t i = 0; i < count; i++) sh_add_bar(chart, (double)i, 0.8, 0, values[i]);
    if (chart->x.has_no_ticks) return;
    sh_add_layer(chart, SH_LABELS, SH_BLACK_INK, NULL);
    for (size_t i = 0; i < count; i++)
        sh_add_mark(chart, (sh_mark){.x = (double)i,
                                     .y = fmax(0, within_axis(&chart->y, values[i])),
                                     .text = sh_styled(values[i], style).text});
}
