#include "limit/choice.h"

#include "equity/range.h"
#include "random/streams.h"

#include <math.h>

/* A bet up or down for a share of the hands. The hole cards draw the lot, so that a hand plays the
 * same way on every street. The steps are prime to the number of hands, and scatter them evenly. */
static int shift_by_trait(double trait, int hand, int step, int size)
{
    if ((hand * step % SH_COMBINATIONS + 0.5) / SH_COMBINATIONS > fabs(trait)) return 0;
    return trait > 0 ? size : -size;
}

sh_limits sh_in_character(sh_limits limits, sh_character character, const sh_deal *deal,
                          const sh_betting *betting)
{
    if (character.tightness == 0 && character.aggression == 0) return limits;
    int hand = sh_hand_index(deal->holes[betting->actor][0], deal->holes[betting->actor][1]),
        size = sh_bet_size(betting->street);
    int caution = shift_by_trait(character.tightness, hand, 547, size);
    limits.raise_to =
        sh_max(0, limits.raise_to + shift_by_trait(character.aggression, hand, 821, size));
    if (limits.odds >= SH_BIG_BLIND)
        limits.odds = limits.odds - caution >= SH_BIG_BLIND ? limits.odds - caution : 0;
    else if (limits.call_up_to < caution)
        limits.odds = 0;
    limits.call_up_to = sh_max(0, limits.call_up_to - caution);
    return limits;
}

/* A quarter of the way from a fair share to the whole pot. */
double sh_raising_equity(int opponents)
{
    return (4.0 + opponents) / (4 * (opponents + 1));
}

static sh_action choose_by_threshold(sh_deal *deal, const sh_betting *betting)
{
    int opponents = sh_count_bits(betting->active) - 1, to_call = sh_to_call(betting);
    double equity = sh_equity_of_seat(deal, betting->street, betting->actor, opponents);
    if (sh_can_raise(betting) && equity >= sh_raising_equity(opponents)) return SH_RAISE;
    return equity * (betting->pot + to_call) >= to_call ? SH_CALL : SH_FOLD;
}

static sh_action choose_at_random(const sh_deal *deal, const sh_betting *betting)
{
    sh_stream stream = sh_seed_stream(deal->luck, SH_MATCH_STREAMS + (uint64_t)betting->length);
    sh_action least = sh_meekest_action(betting), most = sh_boldest_action(betting);
    return least + sh_next_below(&stream, most - least + 1);
}

sh_action sh_choose_action(const sh_policy *policy, sh_deal *deal, const sh_betting *betting)
{
    if (policy->kind == SH_AT_RANDOM) return choose_at_random(deal, betting);
    if (policy->kind == SH_BY_THRESHOLD) return choose_by_threshold(deal, betting);
    sh_limits limits = sh_limits_of_row(policy, sh_row_in_turn(policy, deal, betting));
    return sh_action_by_limits(policy, limits, deal, betting);
}
