/* One decision, with its reason. */
#include "cards/deck.h"
#include "limit/choice.h"
#include "limit/reason.h"
#include "words/wording.h"

#include <stdlib.h>

static sh_status lay_out_turn(const sh_turn *turn, const sh_betting *betting, sh_deal *deal,
                              sh_error *error)
{
    if (turn->hole_count != 2) return SH_REFUSE_AS(error, "holdem.hole_size", turn->hole_count);
    if (turn->board_count != (size_t)sh_board_size(betting->street))
        return SH_REFUSE_AS(error, "limit.board_size", turn->seats,
                            SH_KEPT(sh_street_phrases[betting->street]),
                            sh_board_size(betting->street), turn->board_count);
    sh_rules *rules = NULL;
    sh_copies taken = {{0}};
    SH_TRY(sh_rules_preset("standard", &rules, error));
    sh_status status = sh_take_cards(rules, turn->hole, turn->hole_count, &taken, error);
    if (status == SH_OK)
        status = sh_take_cards(rules, turn->board, turn->board_count, &taken, error);
    sh_rules_free(rules);
    for (size_t i = 0; i < turn->hole_count; i++)
        deal->holes[betting->actor][i] = sh_code_of(turn->hole[i]);
    for (size_t i = 0; i < turn->board_count; i++) deal->board[i] = sh_code_of(turn->board[i]);
    return status;
}

static void explain_limits(const sh_betting *betting, sh_decision *out)
{
    sh_limits limits = out->limits;
    int raised = out->round_bet + sh_bet_size(betting->street);
    switch (sh_ground_of(limits, betting)) {
    case SH_WITHIN_RAISE:
        SH_APPEND(out->rule_phrase, "reason.within_raise", raised, limits.raise_to);
        break;
    case SH_FREE_CHECK:
        SH_APPEND(out->rule_phrase, "reason.free_check", raised, limits.raise_to);
        break;
    case SH_WITHIN_CALL:
        SH_APPEND(out->rule_phrase, "reason.within_call", out->to_call, limits.call_up_to);
        break;
    case SH_GOOD_ODDS:
        SH_APPEND(out->rule_phrase, "reason.good_odds", out->to_call, limits.odds);
        break;
    case SH_WITHIN_BET:
        SH_APPEND(out->rule_phrase, "reason.within_bet", out->round_bet, limits.odds);
        break;
    case SH_BEYOND_LIMITS:
        SH_APPEND(out->rule_phrase, "reason.beyond_limits", out->to_call, limits.call_up_to,
                  limits.odds);
        break;
    }
}

/* The share of the lots for which the table acts as it does now. */
static double frequency_of_action(const sh_policy *policy, sh_deal *deal, const sh_betting *betting)
{
    const sh_card_key *key = sh_key_of_seat(deal, betting->street, betting->actor, policy->format);
    sh_action action = sh_choose_action(policy, deal, betting);
    int alike = 0;
    for (int lot = 0; lot < SH_LOTS; lot++) {
        int row = sh_find_row(policy, key, sh_situation_of(betting), lot);
        alike +=
            sh_action_by_limits(policy, sh_limits_of_row(policy, row), deal, betting) == action;
    }
    return (double)alike / SH_LOTS;
}

static void explain_choice(const sh_policy *policy, sh_deal *deal, const sh_betting *betting,
                           sh_decision *out)
{
    int opponents = sh_count_bits(betting->active) - 1;
    if (policy->kind == SH_AT_RANDOM) {
        SH_APPEND(out->rule_phrase, "reason.at_random");
        out->frequency = 1.0 / (sh_boldest_action(betting) - sh_meekest_action(betting) + 1);
    } else if (policy->kind == SH_BY_THRESHOLD) {
        double equity = sh_equity_of_seat(deal, betting->street, betting->actor, opponents);
        SH_APPEND(out->rule_phrase, "reason.by_equity", sh_figure("%.0f", 100 * equity).text,
                  sh_figure("%.1f", 100 * sh_raising_equity(opponents)).text,
                  sh_figure("%.1f", 100.0 * out->to_call / (out->pot + out->to_call)).text);
    } else {
        out->row = sh_row_in_turn(policy, deal, betting);
        out->limits =
            sh_in_character(sh_limits_of_row(policy, out->row), policy->character, deal, betting);
        explain_limits(betting, out);
        out->frequency = frequency_of_action(policy, deal, betting);
    }
}

sh_status sh_decide(const sh_policy *policy, const sh_turn *turn, uint64_t seed, sh_decision *out,
                    sh_error *error)
{
    sh_betting betting;
    sh_deal deal = {0};
    sh_ranker *ranker = NULL;
    SH_TRY(sh_replay_history(&betting, turn->seats, turn->history, error));
    SH_TRY(lay_out_turn(turn, &betting, &deal, error));
    if (policy->kind == SH_BY_THRESHOLD || (policy->format > 1 && betting.street != SH_PREFLOP))
        SH_TRY(sh_new_standard_ranker(&ranker, error));
    sh_clear_deal(&deal, ranker, turn->seats, seed);

    *out =
        (sh_decision){.action = sh_action_word(&betting, sh_choose_action(policy, &deal, &betting)),
                      .seat = betting.actor,
                      .pot = betting.pot,
                      .to_call = sh_to_call(&betting),
                      .round_bet = sh_round_bet(&betting),
                      .situation = sh_name_situation(sh_situation_of(&betting), betting.street),
                      .row = SH_NO_ROW,
                      .frequency = 1};
    const sh_card_key *key = sh_key_of_seat(&deal, betting.street, betting.actor, policy->format);
    sh_name_key(key, SH_BOARD_FACETS, out->board_class);
    sh_name_key(key, SH_HAND_FACETS, out->hand_class);
    explain_choice(policy, &deal, &betting, out);
    free(ranker);
    sh_describe_turn(key, &betting, out->reason_phrase);
    sh_word_into(out->reason_phrase, SH_IN_ENGLISH, out->reason, sizeof out->reason);
    sh_word_into(out->rule_phrase, SH_IN_ENGLISH, out->rule, sizeof out->rule);
    return SH_OK;
}
