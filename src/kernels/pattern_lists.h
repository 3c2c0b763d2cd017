/* Lists of the patterns of ranks that some cards can make, a pattern a word lane.
 *
 * There is a list for each size. The ranks come in rising order, and each adds to every list the
 * shorter patterns so far, with some of its cards put in. So a list is made of whole vectors copied
 * from others, and the same cards always give the same order. */

/* Where the patterns of each size start, with room for a vector after each list. */
static const int list_starts[] = {0, 64, 128, 256, 768, 2624};

static const uint8_t ways_to_pick[][SH_SUITS + 1] = {
    {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};

typedef struct {
    int ends[SH_COUNT_OF(list_starts)]; /* by size */
} pattern_lists;

/* Copies the patterns from `from` until `end` to `to`, with `taken` cards of a rank. */
typedef struct {
    int from, end, to, taken;
} list_step;

LANES_INLINE pattern_lists start_lists(void)
{
    pattern_lists lists;
    memcpy(lists.ends, list_starts, sizeof lists.ends);
    lists.ends[0]++;
    return lists;
}

LANES_INLINE list_step next_step(pattern_lists *lists, int size, int taken)
{
    list_step step = {list_starts[size - taken], lists->ends[size - taken], lists->ends[size],
                      taken};
    lists->ends[size] += step.end - step.from;
    return step;
}

LANES_INLINE int cards_in_rank(uint64_t cards, int rank)
{
    return (int)(UINT64_C(0x4332322132212110) >> 4 * (cards >> rank * SH_SUITS & 0xF) & 0xF);
}

LANES_INLINE void extend_patterns(sh_pattern_lanes *lanes, list_step step, int rank, int left)
{
    words ways = all_words(ways_to_pick[left][step.taken]), bits[SH_SUITS];
    UNROLLED
    for (int times = 0; times < SH_SUITS; times++)
        bits[times] = all_words(times < step.taken ? 0x1000U >> rank : 0);
    for (int from = step.from, to = step.to; from < step.end;
         from += WORD_LANES, to += WORD_LANES) {
        UNROLLED
        for (int times = 0; times < SH_SUITS; times++)
            store_bytes(lanes->held[times] + to,
                        (bytes)(load_words(lanes->held[times] + from) | bits[times]));
        store_bytes(lanes->ways + to, (bytes)(load_words(lanes->ways + from) * ways));
    }
}

/* Of up to `most` of the cards. The lanes after each list have no ways. */
LANES_KERNEL pattern_lists list_patterns(sh_pattern_lanes *lanes, uint64_t cards, int most)
{
    pattern_lists lists = start_lists();
    for (int times = 0; times < SH_SUITS; times++) store_bytes(lanes->held[times], (bytes){0});
    store_bytes(lanes->ways, (bytes)all_words(1));
    for (int rank = 0; rank < SH_RANKS; rank++)
        for (int size = most, left = cards_in_rank(cards, rank); size > 0; size--)
            for (int taken = 1; taken <= sh_min(left, size); taken++)
                extend_patterns(lanes, next_step(&lists, size, taken), rank, left);
    for (int size = 0; size <= most; size++)
        store_bytes(lanes->ways + lists.ends[size], (bytes){0});
    return lists;
}

/* Row j of `ways` has the ways with at most j cards off the suit. Of the cards that are taken,
 * either all are off it, or all but one. */
LANES_INLINE void extend_suited_ways(sh_pattern_row *ways, int most_off, list_step step,
                                     int in_suit, int off_suit)
{
    for (int off = 0; off <= most_off; off++) {
        int rest = off - step.taken;
        words all_off = all_words(rest >= 0 ? ways_to_pick[off_suit][step.taken] : 0);
        words one_in =
            all_words(rest >= -1 && in_suit ? ways_to_pick[off_suit][step.taken - 1] : 0);
        const uint16_t *fewer = ways[sh_max(rest, 0)], *more = ways[sh_max(rest + 1, 0)];
        for (int from = step.from, to = step.to; from < step.end;
             from += WORD_LANES, to += WORD_LANES)
            store_bytes(ways[off] + to, (bytes)(load_words(fewer + from) * all_off +
                                                load_words(more + from) * one_in));
    }
}

/* For the patterns of list_patterns: the ways with at most `most_off` cards off the suit, from 0 to
 * 2. They end up in that row of `ways`. */
LANES_KERNEL void count_suited_ways(sh_pattern_row *ways, uint64_t cards, int most, uint64_t suit,
                                    int most_off)
{
    pattern_lists lists = start_lists();
    for (int off = 0; off <= most_off; off++) store_bytes(ways[off], (bytes)all_words(1));
    for (int rank = 0; rank < SH_RANKS; rank++) {
        int left = cards_in_rank(cards, rank), in_suit = cards_in_rank(cards & suit, rank);
        for (int size = most; size > 0; size--)
            for (int taken = 1; taken <= sh_min(left, size); taken++)
                extend_suited_ways(ways, most_off, next_step(&lists, size, taken), in_suit,
                                   left - in_suit);
    }
}
