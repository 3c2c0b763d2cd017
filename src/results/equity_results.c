/* Each player's equity. Besides the facts of results/equity_facts.h, there may be the `deck`, the
 * `category_names`, and the matrix `category_shares` with a row for each player. */
#include "results/equity_facts.h"

#include <math.h>

static const char *equity_heading(front_call *call, sh_store *store)
{
    double outcomes = result_number(call, "outcomes");
    sh_text heading = {0};
    if (result_number(call, "exact") != 0)
        SH_SAY(&heading, "holdem.exact", sh_styled(outcomes, ",.15g").text);
    else
        SH_SAY(&heading, "holdem.sampled", sh_whole(outcomes).text,
               sh_styled(result_number(call, "seed"), ".0f").text);
    return result_end_equity_heading(call, &heading, store);
}

static void add_final_categories(front_call *call, sh_report *report, const char *const *players,
                                 size_t count)
{
    size_t rows = result_rows(call, "category_names");
    if (rows == 0) return;
    const char *const *labels = result_labels(call, "category_names", rows);
    const double *shares = result_matrix(call, "category_shares", count, rows);
    if (!labels || !shares) return;
    sh_start_table(report, "categories", rows);
    sh_set_caption(report, SH_FIXED("holdem.final_categories"));
    SH_ADD_TEXTS(report, "category", SH_PHRASE_COLUMN, labels[i]);
    for (size_t player = 0; player < count; player++) {
        const char *name = sh_store_copy(&report->store, sh_shortened(players[player], 12).text);
        SH_ADD_NUMBERS(report, name, ".6f", shares[player * rows + i]);
    }
}

static void describe_equity(front_call *call, sh_report *report)
{
    size_t count = result_rows(call, "players");
    const char *const *players = result_texts(call, "players", count);
    if (!players) return;
    report->heading = equity_heading(call, &report->store);
    sh_start_table(report, "players", count);
    SH_ADD_TEXTS(report, "player", SH_TEXT_COLUMN, players[i]);
    result_add_equity_columns(call, report, count);
    add_final_categories(call, report, players, count);
    if (result_rows(call, "scoops")) sh_add_remark(report, SH_FIXED("family.on_split"));
    sh_add_figure(report, "players", (double)count);
    result_add_equity_figures(call, report);
}

static void plot_pot_shares(front_call *call, sh_chart *chart, const char *const *names,
                            size_t count)
{
    const double *equity = result_numbers(call, "equity", count);
    const double *wins = result_numbers(call, "wins", count);
    double outcomes = result_number(call, "outcomes");
    if (!equity || !wins) return;
    chart->height = 1.8 + 0.45 * (double)count;
    sh_name_rows(chart, names, count);
    sh_scale_shares(chart, SH_FIXED("holdem.equity"), 0, 1, false);
    sh_add_layer(chart, SH_BARS, chart->observed_ink, SH_FIXED("holdem.won_alone"));
    for (size_t i = 0; i < count; i++) sh_add_bar(chart, (double)i, 0.8, 0, wins[i] / outcomes);
    sh_add_layer(chart, SH_BARS, chart->expected_ink,
                 result_rows(call, "scoops") ? SH_FIXED("family.parts_of_pots")
                                             : SH_FIXED("holdem.shares_of_ties"));
    for (size_t i = 0; i < count; i++)
        sh_add_bar(chart, (double)i, 0.8, wins[i] / outcomes, equity[i]);
    sh_add_layer(chart, SH_LABELS, SH_BLACK_INK, NULL);
    for (size_t i = 0; i < count; i++)
        sh_add_mark(
            chart,
            (sh_mark){.x = (double)i, .y = equity[i], .text = sh_styled(equity[i], ".1%").text});
}

static void plot_final_categories(front_call *call, sh_chart *chart, const char *const *names,
                                  size_t count)
{
    size_t rows = result_rows(call, "category_names");
    const char *const *labels = result_labels(call, "category_names", rows);
    const double *shares = result_matrix(call, "category_shares", count, rows);
    if (!labels || !shares) return;
    double most = 0, width = 0.8 / (double)count;
    for (size_t i = 0; i < count * rows; i++) most = fmax(most, shares[i]);
    sh_name_rows(chart, labels, rows);
    sh_scale_shares(chart, SH_FIXED("holdem.to_end_with"), 0, most, false);
    for (size_t player = 0; player < count; player++) {
        double offset = width * ((double)player + 0.5) - 0.4;
        sh_add_layer(chart, SH_BARS, sh_series_ink(player), names[player]);
        for (size_t i = 0; i < rows; i++)
            sh_add_bar(chart, (double)i + offset, width, 0, shares[player * rows + i]);
    }
}

static void plot_equity(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    size_t count = result_rows(call, "players");
    const char *const *players = result_texts(call, "players", count);
    const char **names = front_allocate(call, count, sizeof *names);
    if (!players || !names) return;
    for (size_t i = 0; i < count; i++)
        names[i] = sh_store_copy(&chart->store, result_short_player(players[i]).text);
    chart->title = equity_heading(call, &chart->store);
    if (result_rows(call, "category_names"))
        plot_final_categories(call, chart, names, count);
    else
        plot_pot_shares(call, chart, names, count);
}

const result_type result_equity_types[] = {
    {"equity", describe_equity, plot_equity, {0}},
    {0},
};
