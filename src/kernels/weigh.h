/* Checking and weighing the plain hands that a caller brings. */

/* A number is 13 suit + (rank + 1) % 13, and a code 4 rank + suit. */
LANES_INLINE bytes code_of_number(bytes number)
{
    bytes code = number + number;
    code += code - 4;
    UNROLLED
    for (int suit = 1; suit < SH_SUITS; suit++)
        code -= bytes_above(number, all_bytes(suit * SH_RANKS - 1)) & (4 * SH_RANKS - 1);
    return min_bytes(code, code + 4 * SH_RANKS); /* an ace has wrapped below zero */
}

LANES_INLINE bool encode_cards(const sh_rules *rules, sh_batch *batch, int cards)
{
    bytes faults = {0}, lowest_code = all_bytes(rules->lowest_rank * SH_SUITS);
    for (int lane = 0; lane < batch->lanes; lane += BYTE_LANES) {
        bytes codes[SH_MAX_HAND], greatest = {0}, least = lowest_code, repeats = {0};
        UNROLLED
        for (int i = 0; i < cards; i++) {
            bytes number = load_bytes(batch->planes[i] + lane);
            codes[i] = code_of_number(number);
            store_bytes(batch->planes[i] + lane, codes[i]);
            greatest = max_bytes(greatest, number);
            least = min_bytes(least, codes[i]);
            UNROLLED
            for (int j = 0; j < i; j++) repeats |= (bytes)(codes[i] == codes[j]);
        }
        bytes outside = (bytes)(greatest >= SH_JOKER) | (least ^ lowest_code);
        faults |= (repeats | outside) & load_bytes(batch->valid + lane);
    }
    return !any_bit((words)faults);
}

LANES_KERNEL bool encode(const sh_rules *rules, sh_batch *batch)
{
    return batch->cards == 7 ? encode_cards(rules, batch, 7)
                             : encode_cards(rules, batch, batch->cards);
}

/* A recipe has the level where the high word of a strength has it, and below that says which ranks
 * follow the first, and where they come from. */
enum {
    RECIPE_LEVEL = SH_LEVEL_SHIFT - 16,
    FROM_FLUSH = 1 << 5,
    SECOND_IS_PAIR = 1 << 4,
    TWO_RANKS = 1,
    THREE_RANKS = 3,
    FOUR_RANKS = 7,
    FIVE_RANKS = 15
};

typedef struct {
    words recipe, leaders; /* the first rank is the top one of the leaders */
} best_category;

LANES_INLINE words recipe_for(const sh_rules *rules, sh_category category, unsigned steps)
{
    return all_words((unsigned)rules->level[category] << RECIPE_LEVEL | steps);
}

/* The category is made where `leaders` is not empty. */
LANES_INLINE void consider(best_category *best, words recipe, words leaders)
{
    words wins = words_above(recipe, best->recipe) & (words)(leaders != 0);
    best->recipe = choose_words(wins, recipe, best->recipe);
    best->leaders = choose_words(wins, leaders, best->leaders);
}

LANES_INLINE best_category best_category_of(const sh_rules *rules, rank_sets sets,
                                            words flush_ranks)
{
    words flush = (words)(flush_ranks != 0);
    words tops = straights_in(choose_words(flush, flush_ranks, sets.once), low_ace_bit(rules));
    words two_pairs = (words)(without_lowest_bit(sets.twice) != 0);
    best_category best = {recipe_for(rules, SH_HIGH_CARD, FIVE_RANKS), sets.once};
    consider(&best,
             choose_words(two_pairs, recipe_for(rules, SH_TWO_PAIR, THREE_RANKS | SECOND_IS_PAIR),
                          recipe_for(rules, SH_ONE_PAIR, FOUR_RANKS)),
             sets.twice);
    consider(&best,
             choose_words(two_pairs, recipe_for(rules, SH_FULL_HOUSE, TWO_RANKS | SECOND_IS_PAIR),
                          recipe_for(rules, SH_THREE_OF_A_KIND, THREE_RANKS)),
             sets.thrice);
    consider(&best, recipe_for(rules, SH_FOUR_OF_A_KIND, TWO_RANKS), sets.four_times);
    consider(&best, recipe_for(rules, SH_FLUSH, FIVE_RANKS | FROM_FLUSH), flush_ranks);
    consider(&best,
             choose_words(flush, recipe_for(rules, SH_STRAIGHT_FLUSH, 0),
                          recipe_for(rules, SH_STRAIGHT, 0)),
             tops);
    if (rules->royal) consider(&best, recipe_for(rules, SH_ROYAL_FLUSH, 0), tops & flush & ACE_BIT);
    return best;
}

LANES_INLINE words recipe_has(words recipe, unsigned step)
{
    return (words)((recipe & (uint16_t)step) != 0);
}

/* Takes the top rank of `from` out of `pool`. */
LANES_INLINE words take_top_rank(words from, words *pool)
{
    words bit = from & -from;
    *pool &= ~bit;
    return rank_of_bit(bit);
}

LANES_INLINE void weigh_sets(const sh_rules *rules, rank_sets sets, words flush_ranks,
                             int32_t *restrict out)
{
    best_category best = best_category_of(rules, sets, flush_ranks);
    words recipe = best.recipe;

    words pool = choose_words(recipe_has(recipe, FROM_FLUSH), flush_ranks, sets.once);
    words high = recipe >> RECIPE_LEVEL << RECIPE_LEVEL, low = {0};
    high |= take_top_rank(best.leaders, &pool) << (sh_rank_shift(0) - 16);
    words seconds = pool & (sets.twice | ~recipe_has(recipe, SECOND_IS_PAIR));
    high |= take_top_rank(seconds, &pool) & recipe_has(recipe, 1);
    UNROLLED
    for (int place = 2; place < 5; place++)
        low |= (take_top_rank(pool, &pool) & recipe_has(recipe, 1U << (place - 1)))
               << sh_rank_shift(place);

    uint16_t halves[2][WORD_LANES];
    store_bytes(halves[0], (bytes)high);
    store_bytes(halves[1], (bytes)low);
    for (int i = 0; i < WORD_LANES; i++) out[i] = halves[0][i] << 16 | halves[1][i];
}

LANES_INLINE void weigh_cards(const sh_rules *rules, const sh_batch *batch, int cards,
                              int32_t *restrict out)
{
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        rank_sets sets = rank_sets_in(batch, cards, lane);
        weigh_sets(rules, sets, flush_ranks_in(batch, cards, lane, sets.suit_counts), out + lane);
    }
}

LANES_KERNEL void weigh(const sh_rules *rules, const sh_batch *batch, int32_t *out)
{
    sh_rules copy = *rules; /* which no store can change, so that recipes stay in registers */
    if (batch->cards == 7)
        weigh_cards(&copy, batch, 7, out);
    else
        weigh_cards(&copy, batch, batch->cards, out);
}
