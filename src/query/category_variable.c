#include "query/category_variable.h"

#include "count/counters.h"
#include "rank/category.h"

static sh_status category_of_deal(const sh_variable *variable, const sh_item *deal, void *scratch,
                                  size_t *out, sh_error *error)
{
    (void)scratch, (void)error;
    sh_card cards[SH_MAX_HAND];
    for (int i = 0; i < variable->setup->length; i++) cards[i] = sh_card_of_code((sh_code)deal[i]);
    *out = sh_category_of(variable->setup->kinds.rules, cards, variable->setup->length);
    return SH_OK;
}

static sh_status tally_categories(const sh_variable *variable, const sh_batch *batch, void *scratch,
                                  uint64_t *counts, sh_error *error)
{
    (void)scratch, (void)error;
    ((const sh_category_variable *)variable)->tally(variable->setup->kinds.rules, batch, counts);
    return SH_OK;
}

static void tally_joined_categories(const sh_variable *variable, const sh_head *heads,
                                    int head_count, const sh_card_sets *tails, uint64_t *counts)
{
    const sh_kernels *kernels = ((const sh_category_variable *)variable)->kernels;
    kernels->tally_joined(variable->setup->kinds.rules, heads, head_count, tails, counts);
}

static sh_status count_each_category(const sh_variable *variable, sh_effort effort,
                                     const sh_run *run, sh_counts *counts, sh_error *error)
{
    (void)effort;
    sh_tally tally;
    sh_hand_stretch hand = {0, 0, variable->setup->length};
    SH_TRY(sh_count_categories_of(variable->setup, hand, run, &tally, error));
    counts->how = "count.by_ranks";
    for (int c = 0; c < SH_CATEGORIES; c++)
        if (tally.counts[c])
            SH_TRY(sh_add_value(variable, variable->values[c], sh_big_of(tally.counts[c]), counts,
                                error));
    return SH_OK;
}

void sh_category_variable_init(sh_category_variable *categories, const sh_setup *setup)
{
    const sh_rules *rules = setup->kinds.rules;
    bool plain = sh_are_plain_hands(rules, setup->length);
    categories->kernels = sh_choose_kernels();
    categories->tally = sh_choose_tally(categories->kernels, rules, setup->length);
    for (int c = 0; c < SH_CATEGORIES; c++) categories->levels[c] = rules->level[c];
    categories->variable =
        (sh_variable){.setup = setup,
                      .naming.kind = SH_CATEGORY_CELLS,
                      .cells = SH_CATEGORIES,
                      .values = categories->levels,
                      .cell_of = category_of_deal,
                      .tally = tally_categories,
                      .tally_joined = plain ? tally_joined_categories : NULL,
                      .cost = sh_is_regular_order(rules) ? 0.4 * setup->length : 150,
                      .count = count_each_category};
}
