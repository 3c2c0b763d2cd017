#include "rank/batch_categories.h"

#include "rank/category.h"

static void tally_one_by_one(const sh_rules *rules, const sh_batch *batch, uint64_t *counts)
{
    for (int lane = 0; lane < batch->lanes; lane++) {
        if (!batch->valid[lane]) continue;
        sh_card cards[SH_MAX_HAND];
        for (int i = 0; i < batch->cards; i++) cards[i] = sh_card_of_code(batch->planes[i][lane]);
        counts[sh_category_of(rules, cards, batch->cards)]++;
    }
}

sh_batch_tally *sh_choose_tally(const sh_kernels *kernels, const sh_rules *rules, int cards)
{
    if (cards == 5 && sh_is_plain_deck(rules)) return kernels->tally_fives;
    if (sh_is_plain_deck(rules) && sh_is_plain_order(rules)) return kernels->tally_plain;
    return sh_is_regular_order(rules) ? kernels->tally_regular : tally_one_by_one;
}
