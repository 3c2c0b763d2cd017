/* The best five cards of a hand and their strength, under any rules. */
#ifndef SH_RANK_STRENGTH_H
#define SH_RANK_STRENGTH_H

#include "cards/rules.h"

/* A strength is a row of fields, the most telling first:
 *
 *     level | first rank | suit | second | third | fourth | fifth rank | suit
 *
 * A pair or the like gives its rank once, and a straight only its value. The tie-break rule picks
 * one of the two places for the suit, or neither. */
enum { SH_LEVEL_SHIFT = 26, SH_SUIT_FIRST_SHIFT = 20 };

static inline int sh_rank_shift(int place)
{
    return place == 0 ? 22 : 20 - 4 * place;
}

typedef struct {
    int32_t strength;
    sh_card cards[5];
} sh_best_hand;

/* For five or more cards of the deck. */
sh_best_hand sh_best_hand_of(const sh_rules *rules, const sh_card *cards, int count);

#endif
