/* Ace-to-five lows, a hand a word lane. In a set the ace is bit 0, the two bit 1 and the king bit
 * 12, so the best cards are the lowest bits, and the better of two sets is the smaller number.
 * cards/rules.h has the layout of a strength. */

LANES_INLINE rank_sets low_ranks_in(const sh_batch *batch, int first, int end, int lane)
{
    rank_sets sets = {0};
    for (int i = first; i < end; i++) {
        words rank = load_widened(batch->planes[i] + lane) >> 2;
        add_rank_bit(&sets,
                     bit_of_rank(choose_words((words)(rank == SH_ACE), rank, SH_ACE - 1 - rank)));
    }
    return sets;
}

LANES_INLINE words without_lowest_bits(words set, int count)
{
    UNROLLED
    for (int i = 0; i < count; i++) set = without_lowest_bit(set);
    return set;
}

LANES_INLINE strength_halves low_strength(words level, words groups, words others)
{
    return (strength_halves){(level << RECIPE_LEVEL | groups >> (16 - SH_RANKS)) ^
                                 (SH_LOW_FLIP >> 16),
                             ~(groups << SH_RANKS | others)};
}

/* With exactly two own cards, no more than two ranks may be theirs alone, and three the board's.
 * Such sets are those of a matroid, so the lowest five of what that leaves are the best. */
LANES_KERNEL void evaluate_eight_lows(const sh_batch *batch, int own, bool plays_two,
                                      int32_t *restrict out)
{
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        words hole = low_ranks_in(batch, 0, own, lane).once,
              board = low_ranks_in(batch, own, batch->cards, lane).once;
        words ranks = plays_two ? top_two(hole & ~board) | top_three(board & ~hole) | (hole & board)
                                : hole | board;
        words fifth_on = without_lowest_bits(ranks & SH_UP_TO_EIGHT, 4),
              has_low = ~is_empty(fifth_on);
        words five = (ranks & SH_UP_TO_EIGHT) ^ without_lowest_bit(fifth_on);
        strength_halves strength = low_strength(all_words(1), (words){0}, five);
        store_strengths((strength_halves){strength.high & has_low, strength.low & has_low},
                        out + lane);
    }
}

/* Seven cards have five ranks, or else can make do with one pair, two pair or a full house. */
LANES_KERNEL void evaluate_razz(const sh_rules *rules, const sh_batch *batch, int32_t *restrict out)
{
    const int *level = rules->level;
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        rank_sets sets = low_ranks_in(batch, 0, batch->cards, lane);
        words third_on = without_lowest_bits(sets.once, 2),
              fourth_on = without_lowest_bit(third_on), fifth_on = without_lowest_bit(fourth_on);
        words groups = if_any(fourth_on, top_one(sets.twice) & is_empty(fifth_on),
                              if_any(third_on, top_two(sets.twice), top_one(sets.thrice)));
        words levels = if_any(fourth_on,
                              if_any(fifth_on, all_words((unsigned)level[SH_HIGH_CARD]),
                                     all_words((unsigned)level[SH_ONE_PAIR])),
                              if_any(third_on, all_words((unsigned)level[SH_TWO_PAIR]),
                                     all_words((unsigned)level[SH_FULL_HOUSE])));
        words others = (sets.once ^ without_lowest_bit(fifth_on)) & ~groups;
        store_strengths(low_strength(levels, groups, others), out + lane);
    }
}
