/* Hands as sets of ranks, a hand a word lane. A set that is not empty also stands for "true".
 *
 * The ace is bit 0 and the two bit 12, since the lowest bit of a set is the cheap one to find. A
 * joker has no bit. */

/* A nibble for each suit counts its cards from 3, so that five or more set the nibble's top bit. */
enum { NO_CARDS_IN_ANY_SUIT = 0x3333, FLUSH_BITS = 0x8888, ACE_BIT = 1 };

typedef struct {
    words once, twice, thrice, four_times; /* the ranks held at least so often */
    words suit_counts;
} rank_sets;

typedef struct {
    words of[SH_SUITS];
} suit_sets;

LANES_INLINE words rank_bit(words code)
{
    return bit_of_rank(code >> 2);
}

LANES_INLINE words suit_nibble(words code)
{
    return bit_of_rank((code & 3) * 4);
}

LANES_INLINE void add_rank_bit(rank_sets *sets, words bit)
{
    sets->four_times |= sets->thrice & bit;
    sets->thrice |= sets->twice & bit;
    sets->twice |= sets->once & bit;
    sets->once |= bit;
}

LANES_INLINE rank_sets rank_sets_in(const sh_batch *batch, int cards, int lane)
{
    rank_sets sets = {.suit_counts = all_words(NO_CARDS_IN_ANY_SUIT)};
    UNROLLED
    for (int i = 0; i < cards; i++) {
        words code = load_widened(batch->planes[i] + lane);
        add_rank_bit(&sets, rank_bit(code));
        sets.suit_counts += suit_nibble(code);
    }
    return sets;
}

LANES_INLINE rank_sets rank_sets_of(suit_sets suits, words suit_counts)
{
    words in_first = suits.of[0] | suits.of[1], in_both_first = suits.of[0] & suits.of[1];
    words in_last = suits.of[2] | suits.of[3], in_both_last = suits.of[2] & suits.of[3];
    return (rank_sets){.once = in_first | in_last,
                       .twice = in_both_first | in_both_last | (in_first & in_last),
                       .thrice = (in_both_first & in_last) | (in_both_last & in_first),
                       .four_times = in_both_first & in_both_last,
                       .suit_counts = suit_counts};
}

/* The ranks of the suit that flushes, if one does. */
LANES_INLINE words flush_ranks_in(const sh_batch *batch, int cards, int lane, words suit_counts)
{
    words flush_nibble = (suit_counts & FLUSH_BITS) >> 3, ranks = {0};
    UNROLLED
    for (int i = 0; i < cards; i++) {
        words code = load_widened(batch->planes[i] + lane);
        ranks |= rank_bit(code) & (words)(suit_nibble(code) == flush_nibble);
    }
    return ranks;
}

/* Where the ace stands below the lowest rank; or nowhere. */
LANES_INLINE words low_ace_bit(const sh_rules *rules)
{
    return all_words(sh_has_wheel(rules) ? 1U << (SH_RANKS - rules->lowest_rank) : 0);
}

LANES_INLINE words with_low_ace(words ranks, words low_ace)
{
    return ranks | (ranks & ACE_BIT) * low_ace;
}

/* The top ranks of the straights. */
LANES_INLINE words straights_in(words ranks, words low_ace)
{
    words held = with_low_ace(ranks, low_ace), two_running = held & held >> 1;
    return two_running & two_running >> 2 & held >> 4;
}
