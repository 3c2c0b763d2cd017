/* A policy for limit Hold'em. One that was edited has no "source", since it cannot be played. */
#include "results/rate_results.h"

#include "cards/card.h"
#include "results/hand_grid.h"

#include <math.h>
#include <string.h>

static void add_policy_texts(front_call *call, sh_report *report, const char *name, size_t rows)
{
    const char *const *cells = result_texts(call, name, rows);
    if (cells) SH_ADD_TEXTS(report, name, SH_TEXT_COLUMN, cells[i]);
}

static void add_policy_rows(front_call *call, sh_report *report, size_t rows)
{
    static const char *const conditions[] = {"street", "board", "hand", "situation"};
    static const char *const limits[] = {"raise_to", "call_up_to", "odds"};
    sh_start_table(report, "rows", rows);
    for (size_t column = 0; column < SH_COUNT_OF(conditions); column++)
        add_policy_texts(call, report, conditions[column], rows);
    for (size_t column = 0; column < SH_COUNT_OF(limits); column++) {
        const double *cells = result_numbers(call, limits[column], rows);
        if (cells) SH_ADD_NUMBERS(report, limits[column], ".0f", cells[i]);
    }
    add_policy_texts(call, report, "note", rows);
}

static void remark_on_training(front_call *call, sh_report *report)
{
    double seed = result_number(call, "seed");
    const char *whole = result_enter(call, ".gain.");
    if (!isnan(seed))
        SH_REMARK(report, "player.balanced", sh_styled(seed, ".0f").text);
    else if (result_rows(call, "interval"))
        sh_add_remark(report, result_gain_in_words(call, &report->store));
    result_enter(call, whole);
}

static void describe_policy(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "street");
    const char *name = result_text(call, "name");
    double tightness = result_number(call, "tightness"),
           aggression = result_number(call, "aggression");
    add_policy_rows(call, report, rows);
    sh_add_text_figure(report, "name", name);
    sh_add_figure(report, "rows", (double)rows);
    sh_add_figure(report, "tightness", tightness);
    sh_add_figure(report, "aggression", aggression);
    if (!*result_text(call, "source")) return;
    report->heading = SH_STORE(&report->store, "player.policy", name, sh_whole((double)rows).text,
                               sh_styled(tightness, ".6g").text, sh_styled(aggression, ".6g").text);
    remark_on_training(call, report);
}

enum { OPENS_BY_RAISING, OPENS_BY_CALLING, OPENS_BY_FOLDING, WAYS_TO_OPEN };

/* The usual grid of starting hands: aces first, with suited hands above the diagonal. */
typedef struct {
    int hands[SH_RANKS][SH_RANKS][WAYS_TO_OPEN];
} opening_grid;

/* `high` has at least the rank of `low`. */
static void count_opening(front_call *call, const sh_policy *policy, sh_card high, sh_card low,
                          opening_grid *grid)
{
    const sh_card hole[] = {high, low};
    sh_turn turn = {.seats = 2, .hole = hole, .hole_count = 2, .history = ""};
    uint64_t seed = (uint64_t)high << 8 | low; /* so that "random" does not repeat one draw */
    sh_decision decision = {0};
    FRONT_DO(call, sh_decide(policy, &turn, seed, &decision, &call->error));
    if (!decision.action) return;
    int way = OPENS_BY_FOLDING;
    if (strcmp(decision.action, "raise") == 0) way = OPENS_BY_RAISING;
    if (strcmp(decision.action, "call") == 0) way = OPENS_BY_CALLING;
    int first = SH_ACE - sh_rank_of(high), second = SH_ACE - sh_rank_of(low);
    if (sh_suit_of(high) == sh_suit_of(low))
        grid->hands[first][second][way]++;
    else
        grid->hands[second][first][way]++;
}

static void count_openings(front_call *call, const sh_policy *policy, opening_grid *grid)
{
    for (int high = 0; high < SH_RANKS * SH_SUITS; high++)
        for (int low = 0; low < high; low++)
            count_opening(call, policy, sh_card_of_code((sh_code)high),
                          sh_card_of_code((sh_code)low), grid);
}

/* Each way takes its share of the cell's width. */
static void add_opening_share(sh_chart *chart, const int *hands, int way, int row, int column)
{
    const double margin = 0.03, width = 1 - 2 * margin;
    double before = 0, total = 0;
    for (int other = 0; other < WAYS_TO_OPEN; other++) {
        if (other < way) before += hands[other];
        total += hands[other];
    }
    if (!hands[way]) return;
    sh_add_mark(chart, (sh_mark){.x = column + margin + width * before / total,
                                 .y = row + margin,
                                 .x2 = column + margin + width * (before + hands[way]) / total,
                                 .y2 = row + 1 - margin});
}

static void chart_openings(sh_chart *chart, const opening_grid *grid)
{
    static const char *const keys[WAYS_TO_OPEN] = {
        SH_FIXED("player.raise"), SH_FIXED("player.call"), SH_FIXED("player.fold")};
    const sh_ink inks[WAYS_TO_OPEN] = {chart->observed_ink, chart->expected_ink, SH_FAINT_INK};
    chart->is_grid = true;
    chart->width = 6.4;
    chart->height = 6.8;
    sh_set_axis(chart, &chart->x, NULL, 0, SH_RANKS, false);
    sh_set_axis(chart, &chart->y, NULL, SH_RANKS, 0, false);
    for (int way = 0; way < WAYS_TO_OPEN; way++) {
        sh_add_layer(chart, SH_BARS, sh_mixed_ink(inks[way], SH_WHITE_INK, 0.45), keys[way]);
        for (int row = 0; row < SH_RANKS; row++)
            for (int column = 0; column < SH_RANKS; column++)
                add_opening_share(chart, grid->hands[row][column], way, row, column);
    }
    sh_add_layer(chart, SH_NAMES, SH_BLACK_INK, NULL);
    result_tile tiles[SH_RANKS * SH_RANKS];
    result_name_starting_hands(tiles);
    for (int i = 0; i < SH_RANKS * SH_RANKS; i++) {
        int row = i / SH_RANKS, column = i % SH_RANKS;
        sh_add_mark(chart, (sh_mark){.x = column + 0.5, .y = row + 0.5, .text = tiles[i].text});
    }
}

static void plot_policy(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    const char *source = result_text(call, "source");
    if (!*source) FRONT_REFUSE_AS(call, "report.damaged", "source");
    const sh_policy *policy = front_policy(call, source);
    if (!policy) return;
    opening_grid grid = {0};
    count_openings(call, policy, &grid);
    chart->title =
        SH_STORE(&chart->store, "player.opening", sh_shortened(result_text(call, "name"), 24));
    chart_openings(chart, &grid);
}

const result_type result_policy_types[] = {
    {"policy", describe_policy, plot_policy, {0}},
    {0},
};
