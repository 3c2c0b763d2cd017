/* The holds of a hand, and the state of a game. */
#include "results/results.h"

/* A user may have sorted them in another way. */
static const char *holds_heading(const double *returns, size_t rows)
{
    for (size_t i = 1; i < rows; i++)
        if (returns[i] > returns[i - 1]) return SH_FIXED("draw.holds");
    return SH_FIXED("draw.best_holds");
}

/* The facts are the columns `cards` and `expected_return`. */
static void describe_holds(front_call *call, sh_report *report)
{
    size_t rows = result_rows(call, "cards");
    const char *const *cards = result_texts(call, "cards", rows);
    const double *returns = result_numbers(call, "expected_return", rows);
    if (!cards || !returns) return;
    report->heading = holds_heading(returns, rows);
    sh_start_table(report, "holds", rows);
    SH_ADD_TEXTS(report, "cards", SH_TEXT_COLUMN, cards[i]);
    SH_ADD_NUMBERS(report, "expected_return", ".6f", returns[i]);
    if (!rows) return;
    size_t best = 0;
    for (size_t i = 1; i < rows; i++)
        if (returns[i] > returns[best]) best = i;
    sh_add_text_figure(report, "best", *cards[best] ? cards[best] : "nothing");
    sh_add_figure(report, "expected_return", returns[best]);
}

static void plot_holds(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    size_t rows = result_rows(call, "cards");
    const char *const *cards = result_texts(call, "cards", rows);
    const double *returns = result_numbers(call, "expected_return", rows);
    const char **labels = front_allocate(call, rows, sizeof *labels);
    if (!cards || !returns || !labels) return;
    for (size_t i = 0; i < rows; i++)
        labels[i] = *cards[i] ? cards[i] : SH_FIXED("draw.hold_nothing");
    chart->title = holds_heading(returns, rows);
    sh_chart_bars(chart, labels, returns, rows, SH_FIXED("draw.expected_return"), ".3f");
}

/* The facts are the preset of the `table`, and the state that the routine "game" puts. */
static void describe_draw_game(front_call *call, sh_report *report)
{
    size_t cards = result_rows(call, "hand");
    const char *const *hand = result_texts(call, "hand", cards);
    sh_text state = {0};
    if (result_number(call, "over") == 1) {
        SH_SAY(&state, "draw.over");
    } else if (result_number(call, "drawing") == 1) {
        for (size_t i = 0; hand && i < cards; i++) sh_write(&state, "%s%s", i ? " " : "", hand[i]);
    } else {
        SH_SAY(&state, "draw.ready");
    }
    const char *now = sh_store_text(&report->store, &state);
    report->heading = SH_STORE(&report->store, "draw.game", result_text(call, "table"),
                               sh_styled(result_number(call, "seed"), ".0f").text,
                               sh_whole(result_number(call, "score")).text, SH_KEPT(now));
}

const result_type result_draw_types[] = {
    {"holds", describe_holds, plot_holds, {0}},
    {"draw_game", describe_draw_game, NULL, {0}},
    {0},
};
