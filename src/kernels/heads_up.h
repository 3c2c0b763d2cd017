/* Every board for two Hold'em hands, a class of boards in each word lane.
 *
 * A board on which neither has a flush is judged by its pattern of ranks alone. Each pattern counts
 * as often as it can be dealt so.
 *
 * The other boards are judged by their ranks in the suit. Seven cards with a flush have no full
 * house, so the one or two cards off the suit matter only to a player with no flush, and only if
 * they make a full house or four of a kind.
 *
 * Example: for As Ks against Qh Qd, the spades 2 7 9 win, unless the other two cards give the
 * queens a full house or four of a kind. */

typedef struct {
    const sh_rules *rules;
    const sh_two_hands *hands;
    rank_sets known[2]; /* each player's cards with the board so far */
    integers wins[2];
} heads_up_count;

LANES_INLINE rank_sets rank_sets_of_cards(uint64_t cards)
{
    rank_sets sets = {.once = {0}};
    for (; cards; cards &= cards - 1)
        add_rank_bit(&sets, all_words(0x1000U >> sh_lowest_bit(cards) / SH_SUITS));
    return sets;
}

LANES_INLINE words is_stronger(strength_halves a, strength_halves b)
{
    return words_above(a.high, b.high) | ((words)(a.high == b.high) & (words)(a.low > b.low));
}

LANES_INLINE void credit_boards(heads_up_count *count, int player, words boards)
{
    count->wins[player] += ((integers)boards & 0xFFFF) + ((integers)boards >> 16);
}

LANES_INLINE void credit_stronger(heads_up_count *count, const strength_halves strengths[2],
                                  words boards)
{
    credit_boards(count, 0, boards & is_stronger(strengths[0], strengths[1]));
    credit_boards(count, 1, boards & is_stronger(strengths[1], strengths[0]));
}

/* The cards of the suit that must still come, for a player to have a flush. */
LANES_INLINE int cards_to_flush(const sh_two_hands *hands, int player, uint64_t suit)
{
    return sh_max(0, 5 - __builtin_popcountll(hands->known[player] & suit));
}

/* The most cards to come that can be off the suit, if anyone is to have a flush in it. */
LANES_INLINE int most_off_suit(const sh_two_hands *hands, uint64_t suit)
{
    return hands->to_come - sh_min(cards_to_flush(hands, 0, suit), cards_to_flush(hands, 1, suit));
}

LANES_INLINE void count_without_flushes(heads_up_count *count, sh_heads_up_room *room)
{
    const sh_two_hands *hands = count->hands;
    sh_pattern_lanes *lanes = &room->patterns;
    int size = hands->to_come, end = list_patterns(lanes, hands->left, size).ends[size];
    for (uint64_t suit = SH_ALL_SPADES; suit <= SH_ALL_SPADES << 3; suit <<= 1) {
        int most_off = most_off_suit(hands, suit);
        if (most_off < 0) continue;
        count_suited_ways(room->suited_ways, hands->left, size, suit, most_off);
        store_bytes(room->suited_ways[most_off] + end, (bytes){0});
        for (int i = list_starts[size]; i < end; i += WORD_LANES)
            store_bytes(lanes->ways + i, (bytes)(load_words(lanes->ways + i) -
                                                 load_words(room->suited_ways[most_off] + i)));
    }
    for (int i = list_starts[size]; i < end; i += WORD_LANES) {
        strength_halves strengths[2];
        UNROLLED
        for (int player = 0; player < 2; player++) {
            rank_sets sets = count->known[player];
            UNROLLED
            for (int times = 0; times < SH_SUITS; times++)
                add_rank_bit(&sets, load_words(lanes->held[times] + i));
            strengths[player] = halves_of(best_category_of(count->rules, sets, (words){0}));
        }
        credit_stronger(count, strengths, load_words(lanes->ways + i));
    }
}

/* The patterns of the cards off a suit, which are at most two. */
typedef struct {
    int count;
    unsigned ways; /* of them all */
    struct {
        uint16_t once, twice, ways;
    } patterns[SH_RANKS * (SH_RANKS + 1) / 2];
} off_suit_cards;

LANES_INLINE void list_off_suit(sh_pattern_lanes *lanes, uint64_t cards, int size,
                                off_suit_cards *out)
{
    int end = list_patterns(lanes, cards, size).ends[size];
    out->count = 0;
    out->ways = 0;
    for (int i = list_starts[size]; i < end; i++, out->count++) {
        out->patterns[out->count].once = lanes->held[0][i];
        out->patterns[out->count].twice = lanes->held[1][i];
        out->ways += out->patterns[out->count].ways = lanes->ways[i];
    }
}

/* In how many ways the cards off the suit lift a hand above a flush of any kind. */
LANES_INLINE words ways_to_beat(const sh_rules *rules, words flush_high, rank_sets own,
                                const off_suit_cards *off)
{
    words with_full_house = {0}, with_four = {0};
    for (int i = 0; i < off->count; i++) {
        rank_sets sets = own;
        add_rank_bit(&sets, all_words(off->patterns[i].once));
        add_rank_bit(&sets, all_words(off->patterns[i].twice));
        words ways = all_words(off->patterns[i].ways), lacks_four = is_empty(sets.four_times);
        words lacks_house = is_empty(min_words(sets.thrice, without_lowest_bit(sets.twice)));
        with_four += ways & ~lacks_four;
        with_full_house += ways & lacks_four & ~lacks_house;
    }
    words level = flush_high >> RECIPE_LEVEL;
    return (with_four & words_above(all_words((unsigned)rules->level[SH_FOUR_OF_A_KIND]), level)) +
           (with_full_house & words_above(all_words((unsigned)rules->level[SH_FULL_HOUSE]), level));
}

/* The boards to which so many cards of the suit are still to come. */
LANES_INLINE void count_flushes_with(heads_up_count *count, uint64_t suit, int size,
                                     sh_pattern_lanes *lanes)
{
    const sh_two_hands *hands = count->hands;
    off_suit_cards off;
    list_off_suit(lanes, hands->left & ~suit, hands->to_come - size, &off);
    words held[2] = {rank_sets_of_cards(hands->known[0] & suit).once,
                     rank_sets_of_cards(hands->known[1] & suit).once};
    bool flushes[2] = {size >= cards_to_flush(hands, 0, suit),
                       size >= cards_to_flush(hands, 1, suit)};
    int end = list_patterns(lanes, hands->left & suit, size).ends[size];
    for (int i = list_starts[size]; i < end; i += WORD_LANES) {
        words ranks = load_words(lanes->held[0] + i), is_listed = load_words(lanes->ways + i);
        strength_halves strengths[2] = {{.low = {0}}};
        for (int player = 0; player < 2; player++) {
            words flush = ranks | held[player];
            if (flushes[player])
                strengths[player] =
                    halves_of(best_category_of(count->rules, (rank_sets){.once = flush}, flush));
        }
        if (flushes[0] && flushes[1]) {
            credit_stronger(count, strengths, is_listed * all_words(off.ways));
            continue;
        }
        int other = flushes[0];
        rank_sets own = count->known[other];
        add_rank_bit(&own, ranks);
        words beaten = ways_to_beat(count->rules, strengths[!other].high, own, &off);
        credit_boards(count, other, is_listed * beaten);
        credit_boards(count, !other, is_listed * (all_words(off.ways) - beaten));
    }
}

LANES_KERNEL void count_heads_up(const sh_rules *rules, const sh_two_hands *hands,
                                 sh_heads_up_room *room, uint64_t wins[2])
{
    sh_rules copy = *rules; /* which no store can change, so that recipes stay in registers */
    heads_up_count count = {
        .rules = &copy,
        .hands = hands,
        .known = {rank_sets_of_cards(hands->known[0]), rank_sets_of_cards(hands->known[1])}};
    count_without_flushes(&count, room);
    for (uint64_t suit = SH_ALL_SPADES; suit <= SH_ALL_SPADES << 3; suit <<= 1)
        for (int off = most_off_suit(hands, suit); off >= 0; off--)
            count_flushes_with(&count, suit, hands->to_come - off, &room->patterns);
    for (int player = 0; player < 2; player++) {
        int32_t sum = 0;
        for (int i = 0; i < WORD_LANES / 2; i++) sum += count.wins[player][i];
        wins[player] = (uint64_t)sum;
    }
}
