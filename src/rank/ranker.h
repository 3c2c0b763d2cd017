/* The strength of one hand at a time, from its sets of ranks, for rules with plain strengths. A
 * hand is worth the greater of what its ranks make and what its longest suit makes. */
#ifndef SH_RANK_RANKER_H
#define SH_RANK_RANKER_H

#include "base/integers.h"
#include "cards/rules.h"

/* The ranks that are held at least so often. */
typedef struct {
    unsigned once, twice, thrice, four_times;
} sh_rank_sets;

/* Adds one card of each of the ranks. */
static inline sh_rank_sets sh_with_ranks(sh_rank_sets sets, unsigned ranks)
{
    return (sh_rank_sets){sets.once | ranks, sets.twice | (sets.once & ranks),
                          sets.thrice | (sets.twice & ranks),
                          sets.four_times | (sets.thrice & ranks)};
}

/* Cards of one deck, as the ranks in each suit. */
typedef struct {
    uint16_t of[SH_SUITS];
} sh_suits;

static inline void sh_add_code(sh_suits *suits, int code)
{
    suits->of[code % SH_SUITS] |= (uint16_t)(1U << code / SH_SUITS);
}

static inline sh_suits sh_join_suits(sh_suits a, sh_suits b)
{
    for (int suit = 0; suit < SH_SUITS; suit++) a.of[suit] |= b.of[suit];
    return a;
}

static inline sh_rank_sets sh_ranks_in(sh_suits suits)
{
    sh_rank_sets sets = {0};
    for (int suit = 0; suit < SH_SUITS; suit++) sets = sh_with_ranks(sets, suits.of[suit]);
    return sets;
}

/* Tables by set of ranks, made in some microseconds. */
typedef struct {
    int32_t level[SH_CATEGORIES];       /* in its place in a strength */
    int32_t top_five[SH_ALL_RANKS + 1]; /* a nibble for each rank, the highest at bit 16 */
    int32_t straight[SH_ALL_RANKS + 1]; /* the strength of the best one, or 0 */
    int32_t suited[SH_ALL_RANKS + 1];   /* that of these ranks in one suit, or 0 */
} sh_ranker;

void sh_ranker_init(sh_ranker *ranker, const sh_rules *rules);

/* The strength of a category that one rank leads, before `count` of the `others`. */
static inline int32_t sh_led_strength(const sh_ranker *ranker, sh_category category,
                                      unsigned leaders, unsigned others, int count)
{
    int first = sh_highest_bit(leaders);
    int32_t followers = ranker->top_five[others & ~(1U << first)] & ~(0xFFFFF >> 4 * count);
    return ranker->level[category] | first << sh_rank_shift(0) | followers;
}

/* For five to nine cards, as if no five were of one suit. */
static inline __attribute__((always_inline)) int32_t sh_unsuited_strength(const sh_ranker *ranker,
                                                                          sh_rank_sets sets)
{
    int32_t strength;
    bool two_pairs = sh_has_several(sets.twice);
    if (!sets.twice) {
        strength = sh_led_strength(ranker, SH_HIGH_CARD, sets.once, sets.once, 4);
    } else if (sets.four_times) {
        strength = sh_led_strength(ranker, SH_FOUR_OF_A_KIND, sets.four_times, sets.once, 1);
    } else if (sets.thrice) {
        strength = two_pairs
                       ? sh_led_strength(ranker, SH_FULL_HOUSE, sets.thrice, sets.twice, 1)
                       : sh_led_strength(ranker, SH_THREE_OF_A_KIND, sets.thrice, sets.once, 2);
    } else if (two_pairs) {
        int32_t pairs = ranker->top_five[sets.twice];
        unsigned kickers = sets.once & ~(1U << (pairs >> 16) | 1U << (pairs >> 12 & 0xF));
        strength = sh_led_strength(ranker, SH_TWO_PAIR, sets.twice, sets.twice, 1) |
                   sh_highest_bit(kickers) << sh_rank_shift(2);
    } else {
        strength = sh_led_strength(ranker, SH_ONE_PAIR, sets.twice, sets.once, 3);
    }
    return sh_max(strength, ranker->straight[sets.once]);
}

static inline int32_t sh_strength_in(const sh_ranker *ranker, sh_suits suits)
{
    int32_t strength = sh_unsuited_strength(ranker, sh_ranks_in(suits));
    for (int suit = 0; suit < SH_SUITS; suit++)
        strength = sh_max(strength, ranker->suited[suits.of[suit]]);
    return strength;
}

#endif
