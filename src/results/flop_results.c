/* All flops by class. The facts are their `total`, any `hole` or `range`, and the columns
 * `feature`, `class`, `count` and `probability`. */
#include "results/class_labels.h"

#include <math.h>
#include <string.h>

typedef struct {
    size_t rows;
    const char *const *features, *const *names;
    const double *counts, *shares;
} flop_columns;

static bool read_flop_columns(front_call *call, flop_columns *out)
{
    size_t rows = result_rows(call, "feature");
    *out = (flop_columns){.rows = rows,
                          .features = result_texts(call, "feature", rows),
                          .names = result_texts(call, "class", rows),
                          .counts = result_numbers(call, "count", rows),
                          .shares = result_numbers(call, "probability", rows)};
    return out->features && out->names && out->counts && out->shares;
}

static const char *flops_heading(front_call *call, sh_store *store)
{
    const char *range = result_text(call, "range");
    sh_excerpt total = sh_whole(result_number(call, "total"));
    if (*range) return SH_STORE(store, "holdem.flops_for_range", sh_shortened(range, 60));
    if (!result_rows(call, "hole")) return SH_STORE(store, "holdem.flops", total.text);
    const char *const *hole = result_texts(call, "hole", 2);
    if (!hole) return "";
    return SH_STORE(store, "holdem.flops_for", total.text,
                    sh_figure("%s %s", hole[0], hole[1]).text);
}

static void describe_flops(front_call *call, sh_report *report)
{
    flop_columns flops;
    if (!read_flop_columns(call, &flops)) return;
    report->heading = flops_heading(call, &report->store);
    sh_start_table(report, "classes", flops.rows);
    SH_ADD_TEXTS(report, "feature", SH_PHRASE_COLUMN,
                 result_class_in_report(report, flops.features[i]).text);
    SH_ADD_TEXTS(report, "class", SH_PHRASE_COLUMN,
                 result_class_in_report(report, flops.names[i]).text);
    SH_ADD_NUMBERS(report, "count", ",.12g", flops.counts[i]);
    SH_ADD_NUMBERS(report, "probability", ".6f", flops.shares[i]);
    sh_add_figure(report, "total", result_number(call, "total"));
    sh_add_figure(report, "classes", (double)flops.rows);
}

/* The bars of a plot, from the top. */
typedef struct {
    size_t count;
    const char *labels[SH_MOST_ROWS_NAMED];
    double shares[SH_MOST_ROWS_NAMED], most;
    size_t features[SH_MOST_ROWS_NAMED]; /* places in the list of those shown */
} flop_bars;

static flop_bars bars_of_features(const flop_columns *flops, const char *const *shown,
                                  sh_store *store)
{
    flop_bars bars = {0};
    for (size_t feature = 0; shown[feature]; feature++) {
        for (size_t i = 0; i < flops->rows && bars.count < SH_MOST_ROWS_NAMED; i++) {
            if (strcmp(flops->features[i], shown[feature]) != 0) continue;
            bars.labels[bars.count] =
                sh_store_copy(store, result_class_label(flops->names[i]).text);
            bars.shares[bars.count] = flops->shares[i];
            bars.features[bars.count++] = feature;
            bars.most = fmax(bars.most, flops->shares[i]);
        }
    }
    return bars;
}

/* What a hand or a range flops, or with neither, the classes of the board. */
static void plot_flops(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    static const char *const of_hand[] = {"made_hand", "draw", NULL};
    static const char *const of_board[] = {"pairing", "suits", "connectedness", NULL};
    flop_columns flops;
    if (!read_flop_columns(call, &flops)) return;
    bool has_hand = result_rows(call, "hole") || *result_text(call, "range");
    const char *const *shown = has_hand ? of_hand : of_board;
    flop_bars bars = bars_of_features(&flops, shown, &chart->store);
    chart->title = flops_heading(call, &chart->store);
    chart->height = 5.5;
    sh_name_rows(chart, bars.labels, bars.count);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.probability"), 0, 1.2 * bars.most, false);
    for (size_t i = 0; i < bars.count; i++) {
        size_t feature = bars.features[i];
        if (i == 0 || feature != bars.features[i - 1])
            sh_add_layer(chart, SH_BARS, sh_series_ink(feature),
                         result_class_label(shown[feature]).text);
        sh_add_bar(chart, (double)i, 0.8, 0, bars.shares[i]);
    }
    sh_add_layer(chart, SH_LABELS, SH_BLACK_INK, NULL);
    for (size_t i = 0; i < bars.count; i++)
        sh_add_mark(chart, (sh_mark){.x = (double)i,
                                     .y = bars.shares[i],
                                     .text = sh_styled(bars.shares[i], ".2%").text});
}

const result_type result_flop_types[] = {
    {"flops", describe_flops, plot_flops, {0}},
    {0},
};
