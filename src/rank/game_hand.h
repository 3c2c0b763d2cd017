/* What a hand is worth in a game. The rules are always those of sh_rules_in_game, and a hand is
 * a player's own cards followed by the shared ones. */
#ifndef SH_RANK_GAME_HAND_H
#define SH_RANK_GAME_HAND_H

#include "base/integers.h"
#include "cards/games.h"
#include "kernels/kernels.h"

/* The greater wins, also in a low. */
typedef struct {
    int32_t strength;
    int32_t low;      /* for the low half of a split pot; 0 if the hand has none */
    sh_card cards[5]; /* that make the strength; three in a game of three cards */
} sh_game_hand;

/* The definition, which tries every choice of cards that the game allows. */
sh_game_hand sh_best_in_game(const sh_poker_game *game, const sh_rules *rules, const sh_card *cards,
                             int own, int count);

/* Its `low` alone. */
int32_t sh_eight_low_in_game(const sh_poker_game *game, const sh_card *cards, int own, int count);

/* The same for each lane in use. Either output may be NULL, and `lows` is written only in a split
 * game. */
void sh_judge_batch(const sh_kernels *kernels, const sh_poker_game *game, const sh_rules *rules,
                    const sh_batch *batch, int own, int32_t *strengths, int32_t *lows);

/* A strength as it would be if the high hand won. */
static inline int32_t sh_unflipped(const sh_poker_game *game, int32_t strength)
{
    return sh_is_lowball(game) ? strength ^ SH_LOW_FLIP : strength;
}

static inline int sh_level_in_game(const sh_poker_game *game, int32_t strength)
{
    return sh_unflipped(game, strength) >> SH_LEVEL_SHIFT;
}

/* The rank that is compared first, from 2 to 14. */
int sh_leading_rank_in_game(const sh_poker_game *game, const sh_rules *rules, int32_t strength);

/* The top rank of a low of five different ranks, from 5 to 14; or 0 if the hand has none. */
int sh_top_of_low(const sh_poker_game *game, int32_t strength, int32_t low);

/* The players with the greatest of the strengths, as a set; none if all are 0. */
static inline unsigned sh_winners_among(const int32_t *strengths, int players)
{
    int32_t best = 1;
    unsigned winners = 0;
    for (int player = 0; player < players; player++) best = sh_max(best, strengths[player]);
    for (int player = 0; player < players; player++)
        winners |= (unsigned)(strengths[player] == best) << player;
    return winners;
}

/* A player's share of a pot, where the low half has so many winners; all goes to the high hands
 * if it has none. */
static inline double sh_share_of_pot(bool wins_high, int highs, bool wins_low, int lows)
{
    double high = wins_high ? 1.0 / highs : 0;
    return lows ? (high + (wins_low ? 1.0 / lows : 0)) / 2 : high;
}

#endif
