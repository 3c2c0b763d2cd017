/* Tallies under any deck and any regular order, a hand a word lane. This is rank/category.c in
 * vectors: a category can be made if the natural cards that fit it number at least `needed`. */

typedef struct {
    rank_sets ranks; /* with the bugs among the aces; suit_counts is not used */
    words five_times;
    suit_sets suits, suit_sizes;
    words needed, needed_with_bugs; /* five less the wild cards, or 0 */
} wild_hands;

LANES_INLINE words natural_rank_bits(const sh_rules *rules)
{
    unsigned bits = 0;
    for (int rank = 0; rank < SH_RANKS; rank++) bits = bits << 1 | !(rules->wild_ranks >> rank & 1);
    return all_words(bits);
}

LANES_INLINE wild_hands wild_hands_in(const sh_rules *rules, words natural_bits,
                                      const sh_batch *batch, int lane)
{
    words bug_bit = all_words(rules->bug ? ACE_BIT : 0);
    words naturals = {0}, naturals_and_bugs = {0};
    wild_hands hands = {0};
    for (int i = 0; i < batch->cards; i++) {
        words code = load_widened(batch->planes[i] + lane);
        words bit = rank_bit(code) & natural_bits, one = one_if_any(bit);
        words bit_or_ace = bit | ((words)(code == SH_JOKER) & bug_bit);
        hands.five_times |= hands.ranks.four_times & bit_or_ace;
        add_rank_bit(&hands.ranks, bit_or_ace);
        naturals += one;
        naturals_and_bugs += one_if_any(bit_or_ace);
        UNROLLED
        for (int suit = 0; suit < SH_SUITS; suit++) {
            words in_suit = (words)((code & 3) == (uint16_t)suit);
            hands.suits.of[suit] |= bit & in_suit;
            hands.suit_sizes.of[suit] += one & in_suit;
        }
    }
    words spare = all_words((unsigned)batch->cards - 5);
    hands.needed = excess_over(naturals_and_bugs, spare);
    hands.needed_with_bugs = excess_over(naturals, spare);
    return hands;
}

/* Like straights_in, for the straights of which at least `needed` ranks are held. The five ranks of
 * every straight are added up at once, a bit plane for each binary digit of the sum. */
LANES_INLINE words straights_with_wilds(words ranks, words low_ace, words needed)
{
    words a = with_low_ace(ranks, low_ace), b = a >> 1, c = a >> 2, d = a >> 3, e = a >> 4;
    words first_sum = a ^ b ^ c, first_carry = (a & b) | (c & (a ^ b));
    words ones = first_sum ^ d ^ e, second_carry = (d & e) | (first_sum & (d ^ e));
    words two_or_more = first_carry | second_carry, four_or_more = first_carry & second_carry;
    return (four_or_more & (ones | words_above(all_words(5), needed))) |
           (two_or_more & ones & words_above(all_words(4), needed)) |
           (two_or_more & words_above(all_words(3), needed)) |
           (ones & words_above(all_words(2), needed)) | (words)(needed == 0);
}

/* Writes, for each paired category, how many cards are missing. */
LANES_INLINE void find_paired_gaps(const wild_hands *hands, words missing[SH_CATEGORIES])
{
    const rank_sets *ranks = &hands->ranks;
    words two = one_if_any(ranks->once) + one_if_any(ranks->twice);
    words three = two + one_if_any(ranks->thrice), four = three + one_if_any(ranks->four_times);
    words others = without_lowest_bit(ranks->once), one_other = one_if_any(others);
    others = without_lowest_bit(others);
    words third_rank = one_if_any(others), fourth_rank = one_if_any(without_lowest_bit(others));
    words second_pair = one_other + one_if_any(without_lowest_bit(ranks->twice));

    words needed = hands->needed;
    missing[SH_FIVE_OF_A_KIND] = excess_over(needed, four + one_if_any(hands->five_times));
    missing[SH_FOUR_OF_A_KIND] = excess_over(needed, four + one_other);
    missing[SH_FULL_HOUSE] = excess_over(needed, three + second_pair);
    missing[SH_THREE_OF_A_KIND] = excess_over(needed, three + one_other + third_rank);
    missing[SH_TWO_PAIR] = excess_over(needed, two + second_pair + third_rank);
    missing[SH_ONE_PAIR] = excess_over(needed, two + one_other + third_rank + fourth_rank);
}

/* Writes, for each kind of straight or flush, a number that is 0 where it can be made. */
LANES_INLINE void find_unpaired_gaps(const sh_rules *rules, const wild_hands *hands,
                                     words missing[SH_CATEGORIES])
{
    words in_deck = all_words((1U << rules->straight_count) - 1), low_ace = low_ace_bit(rules);
    words needed = hands->needed_with_bugs, ranks = {0}, longest = {0}, suited = {0};
    UNROLLED
    for (int suit = 0; suit < SH_SUITS; suit++) {
        ranks |= hands->suits.of[suit];
        longest = max_words(longest, hands->suit_sizes.of[suit]);
        suited |= straights_with_wilds(hands->suits.of[suit], low_ace, needed);
    }
    missing[SH_ROYAL_FLUSH] = ~suited & ACE_BIT;
    missing[SH_STRAIGHT_FLUSH] = one_if_any(suited & in_deck) ^ 1;
    missing[SH_FLUSH] = excess_over(needed, longest);
    missing[SH_STRAIGHT] = one_if_any(straights_with_wilds(ranks, low_ace, needed) & in_deck) ^ 1;
}

LANES_KERNEL void tally_regular(const sh_rules *rules, const sh_batch *batch, uint64_t *counts)
{
    words natural_bits = natural_rank_bits(rules);
    int above_high_card = rules->category_count - 1;
    words worse_than[SH_CATEGORIES] = {{0}}; /* by place in the order */
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        words missing[SH_CATEGORIES];
        wild_hands hands = wild_hands_in(rules, natural_bits, batch, lane);
        find_paired_gaps(&hands, missing);
        find_unpaired_gaps(rules, &hands, missing);
        words open = load_widened(batch->valid + lane) & 1;
        for (int place = 0; place < above_high_card; place++) {
            open = min_words(open, missing[rules->order[place]]);
            worse_than[place] += open;
        }
    }
    unsigned open = (unsigned)batch->hands;
    for (int place = 0; place <= above_high_card; place++) {
        unsigned worse = sum_words(worse_than[place]);
        counts[rules->order[place]] += open - worse;
        open = worse;
    }
}
