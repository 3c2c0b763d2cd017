/* Cards of one deck as a set of their codes. The jokers have the bits from SH_JOKER up. */
#ifndef SH_EQUITY_PACK_H
#define SH_EQUITY_PACK_H

#include "cards/deck.h"
#include "kernels/kernels.h"
#include "rank/ranker.h"

typedef uint64_t sh_pack;

static inline sh_pack sh_pack_of_code(int code)
{
    return (sh_pack)1 << code;
}

static inline sh_pack sh_pack_of(const sh_copies *copies)
{
    sh_pack pack = 0;
    for (int card = 0; card < SH_CARD_KINDS; card++)
        pack |= (sh_pack_of_code(copies->of[card]) - 1) << sh_code_of((sh_card)card);
    return pack;
}

static inline sh_pack sh_whole_pack(const sh_rules *rules)
{
    return sh_pack_of_code(SH_JOKER + rules->jokers) -
           sh_pack_of_code(rules->lowest_rank * SH_SUITS);
}

static inline int sh_pack_size(sh_pack pack)
{
    return __builtin_popcountll(pack);
}

static inline unsigned sh_cards_of_rank(sh_pack pack, int rank)
{
    return (unsigned)sh_count_bits(pack >> rank * SH_SUITS & 0xF);
}

/* The place of two codes among all hands of two cards. */
static inline int sh_hand_index(int a, int b)
{
    return sh_max(a, b) * (sh_max(a, b) - 1) / 2 + sh_min(a, b);
}

static inline int sh_index_of_hand(sh_pack hand)
{
    return sh_hand_index(sh_highest_bit(hand), sh_lowest_bit(hand));
}

/* Writes the codes in rising order, and returns how many there are. */
static inline int sh_unpack(sh_pack pack, sh_code *out)
{
    int count = 0;
    for (; pack; pack &= pack - 1) out[count++] = (sh_code)sh_min(sh_lowest_bit(pack), SH_JOKER);
    return count;
}

/* For a pack with no joker. */
static inline sh_suits sh_suits_of(sh_pack pack)
{
    sh_suits suits = {{0}};
    for (; pack; pack &= pack - 1) sh_add_code(&suits, sh_lowest_bit(pack));
    return suits;
}

/* Adds cards to `taken`, as sh_take_cards does, and gives those cards alone. */
static inline sh_status sh_take_pack(const sh_rules *rules, const sh_card *cards, size_t count,
                                     sh_copies *taken, sh_pack *out, sh_error *error)
{
    sh_pack before = sh_pack_of(taken);
    SH_TRY(sh_take_cards(rules, cards, count, taken, error));
    *out = sh_pack_of(taken) & ~before;
    return SH_OK;
}

#endif
