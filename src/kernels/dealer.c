/* A deck in the form that the kernels deal from. */
#include "kernels/kernels.h"

static void list_gaps(const sh_deck *deck, sh_dealer *dealer)
{
    int end_of_last = -1;
    for (sh_code code = 0; code < SH_JOKER; code++) {
        int left = deck->left.of[sh_card_of_code(code)], start = code * dealer->decks + left;
        if (left == dealer->decks) continue;
        if (start != end_of_last) dealer->gaps[dealer->gap_count++].start = (uint16_t)start;
        dealer->gaps[dealer->gap_count - 1].length += (uint16_t)(dealer->decks - left);
        end_of_last = (code + 1) * dealer->decks;
    }
}

sh_dealer sh_dealer_for(const sh_deck *deck)
{
    sh_dealer dealer = {.size = deck->size,
                        .decks = deck->rules->decks,
                        .known = deck->known_count,
                        .drawn = deck->drawn};
    for (int i = 0; i < deck->drawn; i++) {
        int partner = deck->drawn - 1 - i, outcomes = deck->size - i;
        if (dealer.decks == 1 && partner != i) outcomes *= deck->size - partner;
        dealer.biased_below[i] = (uint16_t)(0x10000 % outcomes);
    }
    list_gaps(deck, &dealer);
    return dealer;
}
