#include "rank/batch_strengths.h"

void sh_cards_in_lane(const sh_batch *batch, int lane, sh_card out[SH_MAX_HAND])
{
    for (int i = 0; i < batch->cards; i++) out[i] = sh_card_of_code(batch->planes[i][lane]);
}

sh_best_hand sh_best_in_lane(const sh_rules *rules, const sh_batch *batch, int lane)
{
    sh_card cards[SH_MAX_HAND];
    sh_cards_in_lane(batch, lane, cards);
    return sh_best_hand_of(rules, cards, batch->cards);
}

static bool lifts_straights(const sh_rules *rules)
{
    return rules->straight_rule == SH_ACE_SECOND || rules->straight_rule == SH_BIG_TWO;
}

bool sh_has_plain_strengths(const sh_rules *rules, int cards)
{
    return sh_are_plain_hands(rules, cards) && rules->tie_break == SH_NO_SUITS &&
           !lifts_straights(rules);
}

static bool is_more_of_a_kind_better(const sh_rules *rules)
{
    static const sh_category rising[] = {SH_ONE_PAIR,   SH_TWO_PAIR,       SH_THREE_OF_A_KIND,
                                         SH_FULL_HOUSE, SH_FOUR_OF_A_KIND, SH_FIVE_OF_A_KIND};
    for (size_t i = 1; i < SH_COUNT_OF(rising); i++)
        if (rules->level[rising[i]] && rules->level[rising[i]] < rules->level[rising[i - 1]])
            return false;
    return true;
}

void sh_evaluate_batch(const sh_kernels *kernels, const sh_rules *rules, const sh_batch *batch,
                       int32_t *out)
{
    if (sh_are_plain_hands(rules, batch->cards) && !lifts_straights(rules)) {
        kernels->evaluate(rules, batch, out);
        return;
    }
    if (sh_is_regular_order(rules) && is_more_of_a_kind_better(rules)) {
        kernels->evaluate_regular(rules, batch, out);
        return;
    }
    for (int lane = 0; lane < batch->lanes; lane++)
        out[lane] = batch->valid[lane] ? sh_best_in_lane(rules, batch, lane).strength : 0;
}
