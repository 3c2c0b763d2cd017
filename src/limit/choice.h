/* What a policy does when it is to act. */
#ifndef SH_LIMIT_CHOICE_H
#define SH_LIMIT_CHOICE_H

#include "limit/dealt_hand.h"
#include "limit/policy.h"

/* Why it does so. */
typedef enum {
    SH_WITHIN_RAISE,
    SH_FREE_CHECK,
    SH_WITHIN_CALL,
    SH_GOOD_ODDS,
    SH_WITHIN_BET,
    SH_BEYOND_LIMITS
} sh_ground;

static inline sh_action sh_action_on(sh_ground ground)
{
    return ground == SH_WITHIN_RAISE ? SH_RAISE : ground == SH_BEYOND_LIMITS ? SH_FOLD : SH_CALL;
}

static inline sh_ground sh_ground_of(sh_limits limits, const sh_betting *betting)
{
    int size = sh_bet_size(betting->street), to_call = sh_to_call(betting);
    if (sh_can_raise(betting) && sh_round_bet(betting) + size <= limits.raise_to)
        return SH_WITHIN_RAISE;
    if (to_call == 0) return SH_FREE_CHECK;
    if (to_call <= limits.call_up_to) return SH_WITHIN_CALL;
    if (limits.odds >= SH_BIG_BLIND)
        return sh_round_bet(betting) <= limits.odds ? SH_WITHIN_BET : SH_BEYOND_LIMITS;
    bool good_odds = limits.odds > 0 && betting->pot >= limits.odds * to_call;
    return good_odds && to_call <= limits.call_up_to + size ? SH_GOOD_ODDS : SH_BEYOND_LIMITS;
}

static inline int sh_row_in_situation(const sh_policy *policy, sh_deal *deal,
                                      const sh_betting *betting, int situation)
{
    sh_street street = betting->street;
    int seat = betting->actor,
        lot = policy->format > 1 ? sh_lot_of_seat(deal, street, seat, situation) : 0;
    return sh_find_row(policy, sh_key_of_seat(deal, street, seat, policy->format), situation, lot);
}

static inline int sh_row_in_turn(const sh_policy *policy, sh_deal *deal, const sh_betting *betting)
{
    return sh_row_in_situation(policy, deal, betting, sh_situation_of(betting));
}

/* With no row, a player checks or folds. */
static inline sh_limits sh_limits_of_row(const sh_policy *policy, int row)
{
    return row == SH_NO_ROW ? (sh_limits){0} : policy->rows[row].limits;
}

sh_limits sh_in_character(sh_limits limits, sh_character character, const sh_deal *deal,
                          const sh_betting *betting);

static inline sh_action sh_action_by_limits(const sh_policy *policy, sh_limits limits,
                                            const sh_deal *deal, const sh_betting *betting)
{
    return sh_action_on(
        sh_ground_of(sh_in_character(limits, policy->character, deal, betting), betting));
}

/* The equity from which "threshold" raises. */
double sh_raising_equity(int opponents);

sh_action sh_choose_action(const sh_policy *policy, sh_deal *deal, const sh_betting *betting);

#endif
