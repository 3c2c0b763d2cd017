/* The best five cards of a hand and their strength, under any rules. */
#ifndef SH_RANK_STRENGTH_H
#define SH_RANK_STRENGTH_H

#include "cards/rules.h"

typedef struct {
    int32_t strength;
    sh_card cards[5];
} sh_best_hand;

/* For five or more cards of the deck. */
sh_best_hand sh_best_hand_of(const sh_rules *rules, const sh_card *cards, int count);

#endif
