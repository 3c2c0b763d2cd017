/* The policies that come with the library. "blank" crosses groups of hands with groups of
 * situations, and calls in each. "default" has the same rows, with the numbers that tuning found.
 */
#include "limit/policy.h"

#include <stdlib.h>

enum {
    DEFAULT_POLICY,
    BLANK_POLICY,
    CALLING_POLICY,
    RAISING_POLICY,
    RANDOM_POLICY,
    THRESHOLD_POLICY
};

static const sh_limits tuned_limits[] = {
#include "limit/default_limits.inc"
};

static const char *const starting_groups[] = {"QQ+",
                                              "99+ AQs+ AKo",
                                              "77+ ATs+ KQs AJo+",
                                              "55+ A7s+ KTs+ QTs+ JTs ATo KQo",
                                              "A2s+ K8s+ Q9s J9s T9s KTo+ QJo",
                                              "22+",
                                              "A2o+ K9o",
                                              "K2s+ Q8s J8s T8s 98s 87s QTo JTo",
                                              "Q2s+ J7s T7s 97s 86s 76s 65s 54s",
                                              "K2o+ Q8o+ J8o+ T8o+ 98o",
                                              "J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s",
                                              "Q2o+ J5o+ T6o+ 96o+ 86o+ 76o",
                                              "*"};

static const char *const seat_groups[] = {"two_players small_blind", "two_players", "early|middle",
                                          "cutoff|button",           "small_blind", "big_blind"};

static const struct {
    const char *board, *hand;
    bool is_draw;
} hand_groups[] = {
    {"*", "straight_flush|four_of_a_kind|full_house", false},
    {"four_flush", "straight|set|trips|two_pair|overpair|top_pair no_flush_draw", false},
    {"*", "flush|straight|set", false},
    {"*", "trips|two_pair", false},
    {"*", "overpair|top_pair top_kicker|good_kicker|no_kicker", false},
    {"*", "top_pair", false},
    {"*", "flush_draw", true},
    {"*", "middle_pair", false},
    {"*", "open_ended|double_gutshot", true},
    {"*", "bottom_pair|underpair", false},
    {"*", "gutshot", true},
    {"paired|two_paired|trips", "top_kicker", false},
    {"*", "top_kicker", false},
    {"*", "good_kicker", false},
    {"*", "*", false}};

static const char *const situation_groups[] = {"two_players they_3bet|they_4bet|we_4bet",
                                               "two_players they_led|they_2bet",
                                               "two_players no_raise",
                                               "two_players",
                                               "they_3bet|they_4bet|we_4bet",
                                               "they_led|they_2bet",
                                               "*"};

typedef struct {
    sh_vocabulary vocabulary;
    sh_policy *policy;
} preset_maker;

static sh_status add_preset_row(preset_maker *maker, const char *street, const char *board,
                                const char *hand, const char *situation, sh_limits limits,
                                sh_error *error)
{
    sh_span cells[SH_TEXT_CELLS] = {sh_span_of(street), sh_span_of(board), sh_span_of(hand),
                                    sh_span_of(situation), sh_span_of("")};
    sh_rule_row row = {.allowed = sh_all_values(), .limits = limits};
    for (sh_policy_cell cell = 0; cell < SH_CONDITION_CELLS; cell++)
        SH_TRY(sh_narrow_by_cell(&maker->vocabulary, cell, cells[cell], &row.allowed, error));
    return sh_add_row(maker->policy, &row, cells, error);
}

static sh_limits calling_limits(sh_street street)
{
    return (sh_limits){0, SH_MOST_BETS * sh_bet_size(street), 0};
}

static sh_status add_street_rows(preset_maker *maker, sh_street street, sh_error *error)
{
    for (size_t hand = 0; hand < SH_COUNT_OF(hand_groups); hand++) {
        bool has_four_flush = street == SH_RIVER || hand_groups[hand].board[0] != 'f';
        if ((hand_groups[hand].is_draw && street == SH_RIVER) || !has_four_flush) continue;
        for (size_t situation = 0; situation < SH_COUNT_OF(situation_groups); situation++)
            SH_TRY(add_preset_row(maker, sh_street_names[street], hand_groups[hand].board,
                                  hand_groups[hand].hand, situation_groups[situation],
                                  calling_limits(street), error));
    }
    return SH_OK;
}

static sh_status add_preset_rows(preset_maker *maker, int preset, sh_error *error)
{
    sh_limits always = calling_limits(SH_RIVER);
    always.raise_to = preset == RAISING_POLICY ? always.call_up_to : 0;
    if (preset == CALLING_POLICY || preset == RAISING_POLICY)
        return add_preset_row(maker, "*", "*", "*", "*", always, error);
    for (size_t seat = 0; seat < SH_COUNT_OF(seat_groups); seat++)
        for (size_t hand = 0; hand < SH_COUNT_OF(starting_groups); hand++)
            SH_TRY(add_preset_row(maker, "preflop", "*", starting_groups[hand], seat_groups[seat],
                                  calling_limits(SH_PREFLOP), error));
    for (sh_street street = SH_FLOP; street < SH_STREETS; street++)
        SH_TRY(add_street_rows(maker, street, error));
    int tuned = preset == DEFAULT_POLICY ? (int)SH_COUNT_OF(tuned_limits) : 0;
    for (int row = 0; row < tuned && row < maker->policy->count; row++)
        maker->policy->rows[row].limits = tuned_limits[row];
    return SH_OK;
}

sh_status sh_policy_preset(const char *name, sh_policy **out, sh_error *error)
{
    static const char *const names[] = {"default",      "blank",  "always_call",
                                        "always_raise", "random", "threshold"};
    int preset = DEFAULT_POLICY;
    *out = NULL;
    SH_TRY(sh_choose("the policy", name, names, SH_COUNT_OF(names), &preset, error));
    if (preset >= RANDOM_POLICY)
        return sh_policy_new(preset == RANDOM_POLICY ? SH_AT_RANDOM : SH_BY_THRESHOLD, out, error);

    preset_maker *maker = malloc(sizeof *maker);
    if (!maker) return SH_OUT_OF_MEMORY(error);
    sh_vocabulary_init(&maker->vocabulary);
    sh_status status = sh_policy_new(SH_BY_TABLE, &maker->policy, error);
    if (status == SH_OK) status = add_preset_rows(maker, preset, error);
    if (status == SH_OK)
        *out = maker->policy;
    else
        sh_policy_free(maker->policy);
    free(maker);
    return status;
}
