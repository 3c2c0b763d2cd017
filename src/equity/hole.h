/* What hole cards make with a board, in Hold'em and in Omaha. */
#ifndef SH_EQUITY_HOLE_H
#define SH_EQUITY_HOLE_H

#include "equity/pack.h"

/* The pairs of hole cards that can play: one in Hold'em, and up to fifteen in Omaha. */
typedef struct {
    int count;
    sh_suits all;
    struct {
        uint16_t first, second; /* their ranks, as bits */
        int suit;               /* or -1 if they differ */
    } pairs[15];
} sh_hole;

sh_hole sh_hole_of(sh_pack hand);

/* The best of exactly two hole cards and three of the `ranks`: a flush, unless `suit` is -1. */
int32_t sh_omaha_strength(const sh_ranker *ranker, const sh_hole *hole, sh_rank_sets ranks,
                          int suit);

static inline int32_t sh_unsuited_with(const sh_ranker *ranker, const sh_hole *hole, int pair,
                                       sh_rank_sets board)
{
    return sh_unsuited_strength(ranker, sh_with_ranks(sh_with_ranks(board, hole->pairs[pair].first),
                                                      hole->pairs[pair].second));
}

static inline int32_t sh_unsuited_on(const sh_ranker *ranker, const sh_hole *hole,
                                     sh_rank_sets board)
{
    return hole->count == 1 ? sh_unsuited_with(ranker, hole, 0, board)
                            : sh_omaha_strength(ranker, hole, board, -1);
}

/* `board` has the board's ranks in that suit. */
static inline int32_t sh_suited_on(const sh_ranker *ranker, const sh_hole *hole, int suit,
                                   unsigned board)
{
    return hole->count == 1 ? ranker->suited[hole->all.of[suit] | board]
                            : sh_omaha_strength(ranker, hole, (sh_rank_sets){.once = board}, suit);
}

/* The fewest cards of the suit that a board needs, for one of the Hold'em players to have a flush.
 */
static inline int sh_cards_for_flush(const sh_hole *holes, int players, int suit)
{
    int held = 0;
    for (int player = 0; player < players; player++)
        held = sh_max(held, sh_count_bits(holes[player].all.of[suit]));
    return 5 - held;
}

int32_t sh_strength_on_board(const sh_ranker *ranker, sh_pack hand, sh_pack board);

#endif
