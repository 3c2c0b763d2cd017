/* A range of starting hands. The facts are its `text`, the columns `hand` and `weight`, and the
 * matrix `grid`. */
#include "results/hand_grid.h"
#include "results/results.h"

static sh_phrase size_of_range(front_call *call)
{
    return SH_PHRASE("holdem.combinations", sh_whole((double)result_rows(call, "hand")).text);
}

static void describe_range(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "hand");
    const char *const *hands = result_texts(call, "hand", rows);
    const double *weights = result_numbers(call, "weight", rows);
    if (!hands || !weights) return;
    report->heading =
        SH_STORE(&report->store, "common.place", result_text(call, "text"), size_of_range(call));
    sh_start_table(report, "hands", rows);
    SH_ADD_TEXTS(report, "hand", SH_TEXT_COLUMN, hands[i]);
    SH_ADD_NUMBERS(report, "weight", ".6g", weights[i]);
    double weight = 0;
    for (size_t i = 0; i < rows; i++) weight += weights[i];
    sh_add_figure(report, "combinations", (double)rows);
    sh_add_figure(report, "weight", weight);
}

static void plot_range(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    const sh_ink palest = 0xF2F6FAFFU;
    const double *weights = result_matrix(call, "grid", SH_RANKS, SH_RANKS);
    if (!weights) return;
    chart->title = SH_STORE(&chart->store, "report.two_lines",
                            sh_shortened(result_text(call, "text"), 60), size_of_range(call));
    result_tile tiles[SH_RANKS * SH_RANKS];
    result_name_starting_hands(tiles);
    for (size_t i = 0; i < SH_COUNT_OF(tiles); i++) {
        tiles[i].fill = sh_mixed_ink(palest, chart->observed_ink, weights[i]);
        tiles[i].ink = weights[i] > 0.7 ? SH_WHITE_INK : SH_BLACK_INK;
    }
    result_chart_tiles(chart, tiles, SH_RANKS);
}

const result_type result_range_types[] = {
    {"range", describe_range, plot_range, {0}},
    {0},
};
