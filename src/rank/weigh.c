#include "rank/weigh.h"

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

bool sh_has_plain_strengths(const sh_rules *rules, int cards)
{
    bool lifts_straights =
        rules->straight_rule == SH_ACE_SECOND || rules->straight_rule == SH_BIG_TWO;
    return sh_are_plain_hands(rules, cards) && rules->tie_break == SH_NO_SUITS && !lifts_straights;
}

void sh_weigh_batch(const sh_kernels *kernels, const sh_rules *rules, const sh_batch *batch,
                    int32_t *out)
{
    if (sh_has_plain_strengths(rules, batch->cards)) {
        kernels->weigh(rules, batch, out);
        return;
    }
    for (int lane = 0; lane < batch->lanes; lane++)
        out[lane] = batch->valid[lane] ? sh_best_in_lane(rules, batch, lane).strength : 0;
}
