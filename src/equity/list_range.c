/* A range laid out for reading. */
#include "equity/range.h"

#include <stdlib.h>
#include <string.h>

/* Pairs come first, then by the higher card, suited before offsuit. */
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
    return place_in_list(((const sh_holding *)a)->cards) -
           place_in_list(((const sh_holding *)b)->cards);
}

sh_status sh_list_range(const char *text, const sh_rules *rules, const sh_card *dead,
                        size_t dead_count, sh_range *out, sh_error *error)
{
    if (!sh_is_plain_deck(rules))
        return SH_REFUSE(error, "a range needs one deck with no wild cards");
    sh_pack gone = 0;
    sh_weights weights;
    sh_holding hands[SH_COMBINATIONS];
    SH_TRY(sh_take_pack(rules, dead, dead_count, &(sh_copies){{0}}, &gone, error));
    SH_TRY(sh_parse_range(text, strlen(text), &weights, error));
    SH_TRY(sh_deal_range(text, &weights, sh_whole_pack(rules) & ~gone, hands, &out->count, error));
    qsort(hands, (size_t)out->count, sizeof *hands, compare_listed_hands);

    memset(out->grid, 0, sizeof out->grid);
    for (int i = 0; i < out->count; i++) {
        int high = sh_highest_bit(hands[i].cards), low = sh_lowest_bit(hands[i].cards);
        int row = SH_ACE - high / SH_SUITS, column = SH_ACE - low / SH_SUITS;
        bool suited = high % SH_SUITS == low % SH_SUITS;
        out->hands[i][row == column] = sh_card_of_code((sh_code)high);
        out->hands[i][row != column] = sh_card_of_code((sh_code)low);
        out->weights[i] = hands[i].weight;
        out->grid[suited ? row : column][suited ? column : row] += hands[i].weight;
    }
    for (int row = 0; row < SH_RANKS; row++)
        for (int column = 0; column < SH_RANKS; column++)
            out->grid[row][column] /= row == column ? 6 : row < column ? 4 : 12;
    return SH_OK;
}
