/* A range laid out for reading. */
#include "equity/range.h"

#include <stdlib.h>
#include <string.h>

static int place_in_list(sh_pack hand)
{
    int high = sh_highest_bit(hand), low = sh_lowest_bit(hand);
    int group = high / SH_SUITS == low / SH_SUITS
                    ? 0
                    : 1 + 2 * (SH_ACE - high / SH_SUITS) + (high % SH_SUITS != low % SH_SUITS);
    return (group * SH_RANKS + SH_ACE - low / SH_SUITS) * 16 + high % SH_SUITS * 4 + low % SH_SUITS;
}

static int compare_listed_hands(const void *a, const void *b)
{
    return place_in_list(((const sh_weighted_cards *)a)->cards) -
           place_in_list(((const sh_weighted_cards *)b)->cards);
}

void sh_sort_for_reading(sh_weighted_cards *hands, int count)
{
    qsort(hands, (size_t)count, sizeof *hands, compare_listed_hands);
}

void sh_cards_for_reading(sh_pack hand, sh_card out[2])
{
    int high = sh_highest_bit(hand), low = sh_lowest_bit(hand);
    bool pair = high / SH_SUITS == low / SH_SUITS;
    out[pair] = sh_card_of_code((sh_code)high);
    out[!pair] = sh_card_of_code((sh_code)low);
}

sh_grid_cell sh_cell_of_hand(sh_pack hand)
{
    int cell = sh_starting_hand(sh_highest_bit(hand), sh_lowest_bit(hand));
    return (sh_grid_cell){SH_ACE - cell / SH_RANKS, SH_ACE - cell % SH_RANKS};
}

sh_status sh_list_range(const char *text, const sh_rules *rules, const sh_card *dead,
                        size_t dead_count, sh_range *out, sh_error *error)
{
    if (!sh_is_plain_deck(rules)) return SH_REFUSE_AS(error, "range.needs_plain_deck");
    sh_pack gone = 0;
    sh_weighted_cards hands[SH_COMBINATIONS];
    SH_TRY(sh_take_pack(rules, dead, dead_count, &(sh_copies){{0}}, &gone, error));
    SH_TRY(sh_deal_range(text, rules, sh_whole_pack(rules) & ~gone, hands, &out->count, error));
    sh_sort_for_reading(hands, out->count);

    memset(out->grid, 0, sizeof out->grid);
    for (int i = 0; i < out->count; i++) {
        sh_grid_cell cell = sh_cell_of_hand(hands[i].cards);
        sh_cards_for_reading(hands[i].cards, out->hands[i]);
        out->weights[i] = hands[i].weight;
        out->grid[cell.row][cell.column] += hands[i].weight;
    }
    for (int row = 0; row < SH_RANKS; row++)
        for (int column = 0; column < SH_RANKS; column++)
            out->grid[row][column] /= row == column ? 6 : row < column ? 4 : 12;
    return SH_OK;
}
