/* Every board for two Hold'em hands, a class of boards in each word lane.
 *
 * The method is that of equity/runouts.c. All boards are first judged by their pattern of ranks
 * alone, each pattern as often as it can be dealt. Then those on which someone has a flush are
 * judged again, and the difference is added. Such a class has given ranks in the suit, and at most
 * two cards off it, of which only the ranks are given.
 *
 * Example: As Ks against Qh Qd has some 6,000 patterns, and 35,000 classes with a flush. */

/* Where the patterns of each size start, with room for a vector after each list. */
static const int list_starts[] = {0, 64, 128, 256, 768, 2624};

typedef struct {
    int counts[SH_COUNT_OF(list_starts)]; /* by size */
    sh_pattern_lanes *lanes;
} pattern_lists;

/* The arrays of `lanes` have the ranks that are held once, twice and so on. */
LANES_INLINE void append_patterns(pattern_lists *lists, int size, int cards, unsigned bit,
                                  unsigned ways)
{
    sh_pattern_lanes *lanes = lists->lanes;
    int from = list_starts[size - cards], count = lists->counts[size - cards];
    int to = list_starts[size] + lists->counts[size];
    for (int i = 0; i < count; i += WORD_LANES) {
        UNROLLED
        for (int times = 0; times < SH_SUITS; times++)
            store_bytes(lanes->held[times] + to + i,
                        (bytes)(load_words(lanes->held[times] + from + i) |
                                all_words(times < cards ? bit : 0)));
        store_bytes(lanes->ways + to + i,
                    (bytes)(load_words(lanes->ways + from + i) * all_words(ways)));
    }
    lists->counts[size] += count;
}

/* The patterns of up to `most` of the cards. A rank at a time extends the shorter lists. */
LANES_KERNEL pattern_lists list_patterns(sh_pattern_lanes *lanes, uint64_t cards, int most)
{
    static const uint8_t ways[][SH_SUITS + 1] = {
        {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    pattern_lists lists = {{1}, lanes};
    for (int times = 0; times < SH_SUITS; times++) store_bytes(lanes->held[times], (bytes){0});
    store_bytes(lanes->ways, (bytes)all_words(1));
    for (int rank = 0; rank < SH_RANKS; rank++) {
        int left = sh_count_bits(cards >> rank * SH_SUITS & 0xF);
        for (int size = most; size > 0; size--)
            for (int taken = 1; taken <= sh_min(left, size); taken++)
                append_patterns(&lists, size, taken, 0x1000U >> rank, ways[left][taken]);
    }
    for (int size = 0; size <= most; size++)
        store_bytes(lanes->ways + list_starts[size] + lists.counts[size], (bytes){0});
    return lists;
}

LANES_INLINE rank_sets with_cards(rank_sets sets, uint64_t cards)
{
    for (; cards; cards &= cards - 1)
        add_rank_bit(&sets, all_words(0x1000U >> sh_lowest_bit(cards) / SH_SUITS));
    return sets;
}

LANES_INLINE strength_halves unsuited_halves(const sh_rules *rules, rank_sets sets)
{
    return halves_of(best_category_of(rules, sets, (words){0}));
}

LANES_INLINE words is_stronger(strength_halves a, strength_halves b)
{
    return words_above(a.high, b.high) | ((words)(a.high == b.high) & (words)(a.low > b.low));
}

LANES_INLINE strength_halves stronger_of(strength_halves a, strength_halves b)
{
    return (strength_halves){max_words(a.high, b.high),
                             choose_words(is_stronger(a, b), a.low, b.low)};
}

/* Adds neighbouring lanes, with their signs. */
LANES_INLINE integers widened_sums(words x)
{
    typedef uint32_t wide_words __attribute__((vector_size(LANES_BYTES)));
    return ((integers)((wide_words)x << 16) >> 16) + ((integers)x >> 16);
}

typedef struct {
    const sh_rules *rules;
    const sh_two_hands *hands;
    rank_sets known[2]; /* each player's cards with the board so far */
    integers wins[2];
} heads_up_count;

LANES_INLINE void count_by_ranks(heads_up_count *count, sh_pattern_lanes *lanes)
{
    int size = count->hands->to_come;
    int end = list_starts[size] + list_patterns(lanes, count->hands->left, size).counts[size];
    for (int i = list_starts[size]; i < end; i += WORD_LANES) {
        strength_halves strengths[2];
        UNROLLED
        for (int player = 0; player < 2; player++) {
            rank_sets sets = count->known[player];
            UNROLLED
            for (int times = 0; times < SH_SUITS; times++)
                add_rank_bit(&sets, load_words(lanes->held[times] + i));
            strengths[player] = unsuited_halves(count->rules, sets);
        }
        words ways = load_words(lanes->ways + i);
        count->wins[0] += widened_sums(ways & is_stronger(strengths[0], strengths[1]));
        count->wins[1] += widened_sums(ways & is_stronger(strengths[1], strengths[0]));
    }
}

/* A vector of boards with given ranks in the suit: what each player has so far. */
typedef struct {
    rank_sets sets[2];
    strength_halves flushes[2]; /* 0 for none */
    words ways;
} suited_boards;

/* Finishes them with each pattern of so many cards off the suit. A mask counts as -1. */
LANES_INLINE void correct_for_flushes(heads_up_count *count, const suited_boards *boards,
                                      const pattern_lists *off_suit, int size)
{
    const sh_pattern_lanes *lanes = off_suit->lanes;
    words changes[2] = {{0}};
    for (int i = list_starts[size]; i < list_starts[size] + off_suit->counts[size]; i++) {
        strength_halves old[2], best[2];
        UNROLLED
        for (int player = 0; player < 2; player++) {
            rank_sets sets = boards->sets[player];
            add_rank_bit(&sets, all_words(lanes->held[0][i]));
            add_rank_bit(&sets, all_words(lanes->held[1][i]));
            old[player] = unsuited_halves(count->rules, sets);
            best[player] = stronger_of(old[player], boards->flushes[player]);
        }
        words ways = all_words(lanes->ways[i]);
        changes[0] += ways * (is_stronger(old[0], old[1]) - is_stronger(best[0], best[1]));
        changes[1] += ways * (is_stronger(old[1], old[0]) - is_stronger(best[1], best[0]));
    }
    count->wins[0] += widened_sums(changes[0] * boards->ways);
    count->wins[1] += widened_sums(changes[1] * boards->ways);
}

/* `suit` has all the cards of one suit. */
LANES_INLINE void count_flushes_in(heads_up_count *count, uint64_t suit, sh_pattern_lanes lanes[2])
{
    const sh_two_hands *hands = count->hands;
    int needs[2] = {5 - __builtin_popcountll(hands->known[0] & suit),
                    5 - __builtin_popcountll(hands->known[1] & suit)};
    int fewest = sh_max(0, sh_min(needs[0], needs[1])), to_come = hands->to_come;
    if (fewest > to_come) return;
    pattern_lists in_suit = list_patterns(&lanes[0], hands->left & suit, to_come);
    pattern_lists off_suit = list_patterns(&lanes[1], hands->left & ~suit, to_come - fewest);
    words held[2] = {with_cards((rank_sets){.once = {0}}, hands->known[0] & suit).once,
                     with_cards((rank_sets){.once = {0}}, hands->known[1] & suit).once};
    for (int size = fewest; size <= to_come; size++) {
        for (int i = list_starts[size]; i < list_starts[size] + in_suit.counts[size];
             i += WORD_LANES) {
            words ranks = load_words(lanes[0].held[0] + i);
            suited_boards boards = {.ways = load_words(lanes[0].ways + i)};
            for (int player = 0; player < 2; player++) {
                words flush = ranks | held[player];
                boards.sets[player] = count->known[player];
                add_rank_bit(&boards.sets[player], ranks);
                if (size >= needs[player])
                    boards.flushes[player] = halves_of(
                        best_category_of(count->rules, (rank_sets){.once = flush}, flush));
            }
            correct_for_flushes(count, &boards, &off_suit, to_come - size);
        }
    }
}

LANES_KERNEL void count_heads_up(const sh_rules *rules, const sh_two_hands *hands,
                                 sh_pattern_lanes room[2], uint64_t wins[2])
{
    sh_rules copy = *rules; /* which no store can change, so that recipes stay in registers */
    heads_up_count count = {.rules = &copy, .hands = hands};
    for (int player = 0; player < 2; player++)
        count.known[player] = with_cards(count.known[player], hands->known[player]);
    count_by_ranks(&count, room);
    for (int suit = 0; suit < SH_SUITS; suit++)
        count_flushes_in(&count, SH_ALL_SPADES << suit, room);
    for (int player = 0; player < 2; player++) {
        int32_t sum = 0;
        for (int i = 0; i < WORD_LANES / 2; i++) sum += count.wins[player][i];
        wins[player] = (uint64_t)sum;
    }
}
