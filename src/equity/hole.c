#include "equity/hole.h"

sh_hole sh_hole_of(sh_pack hand)
{
    sh_hole hole; /* only the pairs in use need a value */
    hole.count = 0;
    hole.all = sh_suits_of(hand);
    for (sh_pack lows = hand; lows; lows &= lows - 1) {
        for (sh_pack highs = lows & (lows - 1); highs; highs &= highs - 1, hole.count++) {
            int low = sh_lowest_bit(lows), high = sh_lowest_bit(highs);
            hole.pairs[hole.count].first = (uint16_t)(1U << high / SH_SUITS);
            hole.pairs[hole.count].second = (uint16_t)(1U << low / SH_SUITS);
            hole.pairs[hole.count].suit = high % SH_SUITS == low % SH_SUITS ? low % SH_SUITS : -1;
        }
    }
    return hole;
}

/* Lists each rank as a bit, as often as it is held, after the `count` that are listed already. */
static int list_rank_bits(unsigned ranks, unsigned *out, int count)
{
    for (; ranks; ranks &= ranks - 1) out[count++] = ranks & -ranks;
    return count;
}

int32_t sh_omaha_strength(const sh_ranker *ranker, const sh_hole *hole, sh_rank_sets ranks,
                          int suit)
{
    unsigned bits[5];
    int count = list_rank_bits(
        ranks.once, bits, list_rank_bits(ranks.twice, bits, list_rank_bits(ranks.thrice, bits, 0)));
    int32_t best = 0;
    for (int pair = 0; pair < hole->count; pair++) {
        if (suit >= 0 && hole->pairs[pair].suit != suit) continue;
        unsigned held = hole->pairs[pair].first | hole->pairs[pair].second;
        for (int a = 2; a < count; a++) {
            for (int b = 1; b < a; b++) {
                for (int c = 0; c < b; c++) {
                    sh_rank_sets three = sh_with_ranks(
                        sh_with_ranks((sh_rank_sets){.once = bits[a]}, bits[b]), bits[c]);
                    best = sh_max(best, suit >= 0 ? ranker->suited[held | three.once]
                                                  : sh_unsuited_with(ranker, hole, pair, three));
                }
            }
        }
    }
    return best;
}

int32_t sh_strength_on_board(const sh_ranker *ranker, sh_pack hand, sh_pack board)
{
    sh_hole hole = sh_hole_of(hand);
    sh_suits shown = sh_suits_of(board);
    int32_t best = sh_unsuited_on(ranker, &hole, sh_ranks_in(shown));
    for (int suit = 0; suit < SH_SUITS; suit++)
        best = sh_max(best, sh_suited_on(ranker, &hole, suit, shown.of[suit]));
    return best;
}
