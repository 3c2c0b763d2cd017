/* The first player's equity by hand or by next card. Besides the facts of results/equity_facts.h,
 * there are `by`, `overall`, the columns `parts` and `probability`, and by hand the matrix `grid`.
 */
#include "results/equity_facts.h"
#include "results/hand_grid.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool is_by_hand(front_call *call)
{
    return strcmp(result_text(call, "by"), "hand") == 0;
}

static const char *equity_parts_heading(front_call *call, sh_store *store)
{
    size_t count = result_rows(call, "players");
    const char *const *players = result_texts(call, "players", count);
    if (!players) return "";
    sh_text others = {0}, heading = {0};
    for (size_t i = 1; i < count; i++) {
        if (i > 1) SH_SAY(&others, "holdem.and");
        SH_SAY(&others, "common.text", result_short_player(players[i]));
    }
    sh_phrase first = result_short_player(count ? players[0] : "");
    sh_phrase part = is_by_hand(call) ? SH_PHRASE("holdem.hand") : SH_PHRASE("holdem.next_card");
    if (result_number(call, "exact") != 0)
        SH_SAY(&heading, "holdem.exact_parts", first, sh_written(&others), part);
    else
        SH_SAY(&heading, "holdem.sampled_parts", first, sh_written(&others), part,
               sh_whole(result_number(call, "outcomes")).text,
               sh_styled(result_number(call, "seed"), ".0f").text);
    sh_release_part(&heading, &others);
    return result_end_equity_heading(call, &heading, store);
}

static void describe_equity_parts(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "parts");
    const char *const *parts = result_texts(call, "parts", rows);
    const double *chances = result_numbers(call, "probability", rows);
    double overall = result_number(call, "overall");
    if (!parts || !chances) return;
    report->heading = equity_parts_heading(call, &report->store);
    sh_start_table(report, "parts", rows);
    SH_ADD_TEXTS(report, is_by_hand(call) ? "hand" : "card", SH_TEXT_COLUMN, parts[i]);
    SH_ADD_NUMBERS(report, "probability", ".6f", chances[i]);
    result_add_equity_columns(call, report, rows);
    SH_REMARK(report, "holdem.overall_equity", sh_styled(overall, ".6f").text);
    sh_add_figure(report, "overall", overall);
    sh_add_text_figure(report, "by", result_text(call, "by"));
    result_add_equity_figures(call, report);
}

/* The equity for the card that each tile names, or NaN if it cannot come. */
static const double *equities_of_cards(front_call *call, const result_tile *tiles, size_t count)
{
    size_t rows = result_rows(call, "parts");
    const char *const *cards = result_texts(call, "parts", rows);
    const double *equity = result_numbers(call, "equity", rows);
    double *found = front_allocate(call, count, sizeof *found);
    if (!cards || !equity || !found) return NULL;
    for (size_t tile = 0; tile < count; tile++) {
        found[tile] = NAN;
        for (size_t i = 0; i < rows; i++)
            if (strcmp(cards[i], tiles[tile].text) == 0) found[tile] = equity[i];
    }
    return found;
}

/* `lead` runs from -1, the furthest below the overall equity, to 1, the furthest above it. */
static void shade_by_equity(const sh_chart *chart, result_tile *tile, double equity, double lead)
{
    const sh_ink neutral = 0xF7F7F7FFU;
    if (isnan(equity)) {
        tile->fill = SH_WHITE_INK;
        tile->ink = SH_FAINT_INK;
        return;
    }
    sh_ink deepest = lead > 0 ? chart->observed_ink : chart->expected_ink;
    tile->fill = sh_mixed_ink(neutral, deepest, fabs(lead));
    tile->ink = lead > 0.7 ? SH_WHITE_INK : SH_BLACK_INK;
    size_t used = strlen(tile->text);
    snprintf(tile->text + used, sizeof tile->text - used, "\n%.12s",
             sh_styled(100 * equity, ".1f").text);
}

static void plot_equity_parts(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    int rows = is_by_hand(call) ? SH_RANKS : SH_SUITS;
    size_t count = (size_t)rows * SH_RANKS;
    result_tile tiles[SH_RANKS * SH_RANKS];
    const double *equities = NULL;
    if (rows == SH_RANKS) {
        result_name_starting_hands(tiles);
        equities = result_matrix(call, "grid", SH_RANKS, SH_RANKS);
    } else {
        result_name_cards(tiles);
        equities = equities_of_cards(call, tiles, count);
    }
    if (!equities) return;
    double overall = result_number(call, "overall"), reach = 0.01;
    for (size_t i = 0; i < count; i++) reach = fmax(reach, fabs(equities[i] - overall));
    for (size_t i = 0; i < count; i++)
        shade_by_equity(chart, &tiles[i], equities[i], (equities[i] - overall) / reach);
    chart->title = SH_STORE(&chart->store, "report.two_lines",
                            SH_KEPT(equity_parts_heading(call, &chart->store)),
                            SH_PHRASE("holdem.overall", sh_styled(100 * overall, ".1f").text));
    result_chart_tiles(chart, tiles, rows);
}

const result_type result_equity_part_types[] = {
    {"equity_parts", describe_equity_parts, plot_equity_parts, {0}},
    {0},
};
