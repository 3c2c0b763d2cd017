/* The value of every hold, by inclusion and exclusion over subsets of the hand.
 *
 * A part is a set of up to five cards, as rising codes. The state is a table with an entry for
 * each part of up to four. Invariant: S(part) is the sum of the pays of all hands that contain
 * the part. The draws to a hold are the hands that contain it and none of the discards, so their
 * pays follow from the 32 parts of the hand.
 *
 * Example: from A K Q 7 2, the draws to A K Q pay S(A K Q) - S(A K Q 7) - S(A K Q 2) + the pay
 * of A K Q 7 2. */
#ifndef SH_DRAW_STRATEGY_H
#define SH_DRAW_STRATEGY_H

#include "draw/paytable.h"

enum {
    SH_PARTS = 395010,       /* of up to four cards: C(57, 4) */
    SH_RANK_PATTERNS = 8568, /* of five ranks, the joker's among them: C(18, 5) */
    SH_WHOLE_HAND = SH_HOLDS - 1
};

struct sh_strategy {
    int deck_size, stake, row_count;
    int pays[SH_MAX_PAY_ROWS];
    uint8_t copies[SH_CARD_KINDS];     /* by code */
    uint8_t suit_bits[SH_CARD_KINDS];  /* by code; 0 for a wild card */
    uint32_t steps[5][SH_CARD_KINDS];  /* what the i-th member adds to the number of a multiset */
    uint8_t rows[SH_RANK_PATTERNS][2]; /* by ranks, and by whether the natural cards are suited */
    int64_t common_draws, weights[6];  /* by cards held: common_draws over the draws to them */
    int64_t sums[SH_PARTS];
};

/* The number of a part of `size` cards. Smaller parts come first. */
static inline uint32_t sh_part_number(const sh_strategy *strategy, const sh_code *part, int size)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++) number += strategy->steps[i][part[i]];
    return number;
}

/* The number of a hand's ranks, for rising codes. */
static inline uint32_t sh_rank_pattern_of(const sh_strategy *strategy, const sh_code hand[5])
{
    uint32_t number = 0;
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++)
        number += strategy->steps[i][hand[i] / SH_SUITS] - strategy->steps[i][0];
    return number;
}

/* Returns the least common multiple of the numbers of draws, and writes it over each of them, by
 * the number of cards held. */
int64_t sh_weigh_draws(int cards_left, int64_t weights[6]);

/* Lists the holds as sh_best_holds does, from their values by mask. */
void sh_order_holds(const sh_card hand[5], const int64_t values[SH_HOLDS], sh_hold out[SH_HOLDS]);

int sh_row_of_codes(const sh_strategy *strategy, const sh_code hand[5]);

/* Writes the numbers of a hand's parts by mask, but for the whole hand. */
void sh_number_parts(const sh_strategy *strategy, const sh_code hand[5], uint32_t out[SH_HOLDS]);

/* For rising codes. */
unsigned sh_best_hold_of(const sh_strategy *strategy, const sh_code hand[5]);

/* Goes through the parts of one size that the deck can make. Starts as {size}. */
typedef struct {
    int size;
    bool started;
    sh_code codes[5];
} sh_part_walk;

bool sh_next_part(const sh_strategy *strategy, sh_part_walk *walk);

/* Writes the part with one more card, and returns how many copies of that card were left. */
static inline int sh_grow_part(const sh_strategy *strategy, const sh_code *part, int size,
                               sh_code code, sh_code *out)
{
    int left = strategy->copies[code], below = 0;
    for (int i = 0; i < size; i++) {
        out[i + (part[i] > code)] = part[i];
        below += part[i] <= code;
        left -= part[i] == code;
    }
    out[below] = code;
    return left;
}

static inline void sh_sort_five(sh_code codes[5])
{
    static const uint8_t network[9][2] = {{0, 1}, {3, 4}, {2, 4}, {2, 3}, {0, 3},
                                          {0, 2}, {1, 4}, {1, 3}, {1, 2}};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        sh_code a = codes[network[i][0]], b = codes[network[i][1]];
        codes[network[i][0]] = a < b ? a : b;
        codes[network[i][1]] = a < b ? b : a;
    }
}

#endif
