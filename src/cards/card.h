/* The parts of a card. Ranks run from 0 (the two) to 12 (the ace), and a set of ranks is a bit
 * mask. Suits run from 0 to 3: spades, hearts, diamonds, clubs. */
#ifndef SH_CARDS_CARD_H
#define SH_CARDS_CARD_H

#include "showhand/cards.h"
#include "showhand/deals.h"

/* As sh_card_rank counts. */
enum { SH_ACE_RANK = 14 };

enum {
    SH_RANKS = 13,
    SH_SUITS = 4,
    SH_CARD_KINDS = SH_JOKER + 1,
    SH_TEN = 8,
    SH_ACE = 12,
    SH_ALL_RANKS = (1 << SH_RANKS) - 1
};

#define SH_RANK_LETTERS "23456789TJQKA"
#define SH_SUIT_LETTERS "shdc"

static inline int sh_rank_of(sh_card card)
{
    return (card + SH_ACE) % SH_RANKS;
}

static inline int sh_suit_of(sh_card card)
{
    return card / SH_RANKS;
}

static inline sh_card sh_card_of(int rank, int suit)
{
    return (sh_card)(suit * SH_RANKS + (rank + 1) % SH_RANKS);
}

/* The kernels number cards by rank first, so that a shift and a mask take a code apart. The joker
 * is 52 either way. */
typedef uint8_t sh_code;

static inline sh_code sh_code_of(sh_card card)
{
    return card == SH_JOKER ? SH_JOKER : (sh_code)(sh_rank_of(card) * SH_SUITS + sh_suit_of(card));
}

static inline sh_card sh_card_of_code(sh_code code)
{
    return code == SH_JOKER ? SH_JOKER : sh_card_of(code / SH_SUITS, code % SH_SUITS);
}

enum { SH_STARTING_HANDS = SH_RANKS * SH_RANKS };

/* The kind of hand that two codes make: a cell of a grid of ranks, with the higher one first if
 * suited. */
static inline int sh_starting_hand(int a, int b)
{
    int high = (a > b ? a : b) / SH_SUITS, low = (a > b ? b : a) / SH_SUITS;
    return a % SH_SUITS == b % SH_SUITS ? high * SH_RANKS + low : low * SH_RANKS + high;
}

/* Such as "AKs". */
void sh_name_starting_hand(int cell, char out[4]);

/* Such as "six", "sixes" and "spades". */
const char *sh_rank_word(int rank);
const char *sh_rank_plural(int rank);
const char *sh_suit_word(int suit);

#endif
