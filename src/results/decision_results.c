/* One decision of the limit Hold'em player. */
#include "results/results.h"

#include "limit/betting.h"

#include <math.h>
#include <string.h>

/* The phrase of a fact that is one of some names. Any other text stays as it is. */
static const char *phrase_of_name(const char *name, const char *const *names,
                                  const char *const *phrases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return phrases[i];
    return name;
}

/* Such as "top pair on a rainbow flop: raise, 30% of the time". */
static const char *action_after(front_call *call, sh_store *store, const char *reason)
{
    static const char *const actions[] = {"fold", "check", "call", "bet", "raise"};
    static const char *const phrases[] = {SH_FIXED("player.fold"), SH_FIXED("player.check"),
                                          SH_FIXED("player.call"), SH_FIXED("player.bet"),
                                          SH_FIXED("player.raise")};
    const char *action =
        phrase_of_name(result_text(call, "action"), actions, phrases, SH_COUNT_OF(actions));
    double frequency = result_number(call, "frequency");
    return SH_STORE(store, "player.decision", SH_KEPT(reason), SH_KEPT(action),
                    SH_PHRASE_IF(frequency < 1, "player.often", sh_styled(frequency, ".0%").text));
}

static const char *situation_with_key(front_call *call, sh_store *store)
{
    const char *key = result_text(call, "situation_key");
    sh_text text = {0};
    sh_write(&text, "%s%s%s", result_text(call, "situation"), *key ? " " : "", key);
    return sh_store_text(store, &text);
}

static const char *row_with_numbers(front_call *call, sh_store *store)
{
    double row = result_number(call, "row");
    const double *numbers = isnan(row) ? NULL : result_numbers(call, "numbers", 3);
    if (!numbers) return SH_FIXED("player.no_row");
    sh_text text = {0};
    sh_write(&text, "%.0f: %.0f, %.0f, %.0f", row, numbers[0], numbers[1], numbers[2]);
    return sh_store_text(store, &text);
}

static const char *pot_odds_as_ratio(front_call *call, sh_store *store)
{
    double to_call = result_number(call, "to_call");
    if (!(to_call > 0)) return "";
    sh_text text = {0};
    sh_write(&text, "%.0f / %.0f = %s", result_number(call, "pot"), to_call,
             sh_styled(result_number(call, "pot_odds"), ".3g").text);
    return sh_store_text(store, &text);
}

static void add_decision_features(front_call *call, sh_report *report)
{
    const char *street =
        phrase_of_name(result_text(call, "street"), sh_street_names, sh_street_phrases, SH_STREETS);
    struct {
        const char *name, *value;
    } features[] = {{SH_FIXED("player.street"), street},
                    {SH_FIXED("player.board"), result_text(call, "board_class")},
                    {SH_FIXED("holdem.hand"), result_text(call, "hand_class")},
                    {SH_FIXED("player.situation"), situation_with_key(call, &report->store)},
                    {SH_FIXED("player.row"), row_with_numbers(call, &report->store)},
                    {SH_FIXED("player.rule"), result_phrase(call, "rule")},
                    {SH_FIXED("player.pot_odds"), pot_odds_as_ratio(call, &report->store)}};
    size_t shown = 0;
    for (size_t i = 0; i < SH_COUNT_OF(features); i++)
        if (*features[i].value) features[shown++] = features[i];
    sh_start_table(report, "features", shown);
    SH_ADD_TEXTS(report, "feature", SH_PHRASE_COLUMN, features[i].name);
    SH_ADD_TEXTS(report, "value", SH_PHRASE_COLUMN, features[i].value);
}

static void describe_decision(front_call *call, sh_report *report)
{
    static const char *const figures[] = {"frequency", "pot", "to_call", "pot_odds", "row"};
    report->heading = action_after(call, &report->store, result_phrase(call, "reason"));
    add_decision_features(call, report);
    sh_add_text_figure(report, "action", result_text(call, "action"));
    for (size_t i = 0; i < SH_COUNT_OF(figures); i++)
        sh_add_figure(report, figures[i], result_number(call, figures[i]));
}

static void plot_decision(front_call *call, result_plot_request request, sh_chart *chart)
{
    (void)request;
    const char *const rows[] = {SH_FIXED("player.pot"), SH_FIXED("player.to_call")};
    const double chips[] = {result_number(call, "pot"), result_number(call, "to_call")};
    chart->title = action_after(call, &chart->store, result_text(call, "hand_class"));
    sh_chart_bars(chart, rows, chips, SH_COUNT_OF(rows), SH_FIXED("player.chips"), ",.0f");
}

const result_type result_decision_types[] = {
    {"decision", describe_decision, plot_decision, {0}},
    {0},
};
