/* A hand on a board. The facts are the fields of sh_holding_description, with the `hole` and the
 * `board`. */
#include "results/class_labels.h"

static const char *const chances_to_improve[] = {SH_FIXED("holdem.improve_by_turn"),
                                                 SH_FIXED("holdem.improve_by_river")};

/* Such as "As Kd". */
static const char *cards_of_holding(front_call *call, sh_store *store, const char *name)
{
    size_t count = result_rows(call, name);
    const char *const *cards = result_texts(call, name, count);
    sh_text text = {0};
    for (size_t i = 0; cards && i < count; i++) sh_write(&text, "%s%s", i ? " " : "", cards[i]);
    return sh_store_text(store, &text);
}

static const char *holding_heading(front_call *call, sh_store *store)
{
    return SH_STORE(store, "holdem.holding", cards_of_holding(call, store, "hole"),
                    cards_of_holding(call, store, "board"),
                    SH_KEPT(result_phrase(call, "description")));
}

static sh_phrase class_of_holding(front_call *call, const sh_report *report, const char *feature)
{
    return result_class_in_report(report, result_text(call, feature));
}

static const char *board_of_holding(front_call *call, sh_report *report)
{
    return SH_STORE(
        &report->store, "holdem.board_classes", class_of_holding(call, report, "pairing"),
        class_of_holding(call, report, "suits"), class_of_holding(call, report, "connectedness"),
        result_text(call, "high_card"));
}

static const char *made_hand_of_holding(front_call *call, sh_report *report)
{
    sh_phrase made = class_of_holding(call, report, "made_hand");
    const char *kicker = result_text(call, "kicker");
    if (!*kicker) return sh_store_copy(&report->store, made.text);
    return SH_STORE(&report->store, "holdem.with_kicker", made,
                    class_of_holding(call, report, "kicker_class"), kicker);
}

static const char *draws_of_holding(front_call *call, sh_report *report)
{
    size_t count = result_rows(call, "draws");
    const char *const *draws = result_texts(call, "draws", count);
    sh_text text = {0};
    for (size_t i = 0; draws && i < count; i++) {
        if (i) SH_SAY(&text, "common.comma");
        SH_SAY(&text, "common.text", result_class_in_report(report, draws[i]));
    }
    return sh_store_text(&report->store, &text);
}

static void describe_holding(front_call *call, sh_report *report)
{
    sh_store *store = &report->store;
    double by_turn = result_number(call, "improve_by_turn");
    double by_river = result_number(call, "improve_by_river");
    const struct {
        const char *feature, *value;
    } rows[] = {{SH_FIXED("holdem.board"), board_of_holding(call, report)},
                {SH_FIXED("holdem.made_hand"), made_hand_of_holding(call, report)},
                {SH_FIXED("holdem.draws"), draws_of_holding(call, report)},
                {SH_FIXED("holdem.outs"), cards_of_holding(call, store, "outs")},
                {chances_to_improve[0], sh_store_copy(store, sh_styled(by_turn, ".6f").text)},
                {chances_to_improve[1], sh_store_copy(store, sh_styled(by_river, ".6f").text)}};
    report->heading = holding_heading(call, store);
    sh_start_table(report, "features", SH_COUNT_OF(rows));
    SH_ADD_TEXTS(report, "feature", SH_PHRASE_COLUMN, rows[i].feature);
    SH_ADD_TEXTS(report, "value", SH_PHRASE_COLUMN,
                 *rows[i].value ? rows[i].value : SH_FIXED("holdem.none"));
    sh_add_text_figure(report, "category", result_text(call, "category"));
    sh_add_text_figure(report, "made_hand", result_text(call, "made_hand"));
    sh_add_figure(report, "outs", (double)result_rows(call, "outs"));
    sh_add_figure(report, "improve_by_turn", by_turn);
    sh_add_figure(report, "improve_by_river", by_river);
}

static void plot_holding(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    double chances[] = {result_number(call, "improve_by_turn"),
                        result_number(call, "improve_by_river")};
    chart->title = holding_heading(call, &chart->store);
    sh_chart_bars(chart, chances_to_improve, chances, 2, SH_FIXED("plot.probability"), ".1%");
}

const result_type result_holding_types[] = {
    {"holding", describe_holding, plot_holding, {0}},
    {0},
};
