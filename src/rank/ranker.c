#include "rank/ranker.h"

#include <string.h>

/* Raises the strength of every set that holds the straight. */
static void mark_straight(int32_t *table, const sh_straight *straight, int32_t level)
{
    int32_t strength = level | straight->value << sh_rank_shift(0);
    for (unsigned set = straight->set; set <= SH_ALL_RANKS; set = (set + 1) | straight->set)
        table[set] = sh_max(table[set], strength);
}

void sh_ranker_init(sh_ranker *ranker, const sh_rules *rules)
{
    for (int category = 0; category < SH_CATEGORIES; category++)
        ranker->level[category] = rules->level[category] << SH_LEVEL_SHIFT;
    memset(ranker->straight, 0, sizeof ranker->straight);
    ranker->top_five[0] = ranker->suited[0] = 0;
    for (int top = 0; top < SH_RANKS; top++) {
        for (unsigned rest = 0; rest < 1U << top; rest++) {
            int32_t flush = ranker->level[SH_FLUSH] | top << sh_rank_shift(0) |
                            (ranker->top_five[rest] & 0xFFFF0);
            ranker->top_five[1U << top | rest] = top << 16 | ranker->top_five[rest] >> 4;
            ranker->suited[1U << top | rest] = sh_count_bits(rest) >= 4 ? flush : 0;
        }
    }
    for (int i = 0; i < rules->straight_count; i++) {
        const sh_straight *straight = &rules->straights[i];
        bool royal = rules->royal && straight->set == SH_BROADWAY;
        mark_straight(ranker->straight, straight, ranker->level[SH_STRAIGHT]);
        mark_straight(ranker->suited, straight,
                      ranker->level[royal ? SH_ROYAL_FLUSH : SH_STRAIGHT_FLUSH]);
    }
}
