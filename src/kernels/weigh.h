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
 * follow the first, and where they come from. Its lowest four bits are the rank whose bit ends the
 * low word's ranks. */
enum {
    RECIPE_LEVEL = SH_LEVEL_SHIFT - 16,
    NOT_FROM_FLUSH = 1 << 6,
    SECOND_IS_PAIR = 1 << 5,
    ONE_RANK = 1 << 4 | 15,
    TWO_RANKS = 15,
    THREE_RANKS = 0,
    FOUR_RANKS = 4,
    FIVE_RANKS = 8
};

/* The first rank is the top one of the leaders, and the others come from the pool. */
typedef struct {
    words recipe, leaders, pool, twice;
} best_category;

LANES_INLINE words is_empty(words set)
{
    return (words)(set == 0);
}

LANES_INLINE words recipe_for(const sh_rules *rules, sh_category category, unsigned steps)
{
    return all_words((unsigned)rules->level[category] << RECIPE_LEVEL | steps |
                     (category == SH_FLUSH ? 0 : NOT_FROM_FLUSH));
}

/* The category is made where `leaders` is not empty. */
LANES_INLINE void consider(best_category *best, words recipe, words leaders)
{
    words made = recipe & ~is_empty(leaders);
    best->leaders = choose_words(words_above(made, best->recipe), leaders, best->leaders);
    best->recipe = max_words(best->recipe, made);
}

/* The same, for a category that beats all those before it. */
LANES_INLINE void overrule(best_category *best, words recipe, words leaders)
{
    best->leaders = choose_words(is_empty(leaders), best->leaders, leaders);
    best->recipe = choose_words(is_empty(leaders), best->recipe, recipe);
}

LANES_INLINE best_category best_category_of(const sh_rules *rules, rank_sets sets,
                                            words flush_ranks)
{
    words no_flush = is_empty(flush_ranks), one_pair = is_empty(without_lowest_bit(sets.twice));
    words tops = straights_in(choose_words(no_flush, sets.once, flush_ranks), low_ace_bit(rules));
    best_category best = {recipe_for(rules, SH_HIGH_CARD, FIVE_RANKS), sets.once,
                          .twice = sets.twice};
    overrule(&best,
             choose_words(one_pair, recipe_for(rules, SH_ONE_PAIR, FOUR_RANKS),
                          recipe_for(rules, SH_TWO_PAIR, THREE_RANKS | SECOND_IS_PAIR)),
             sets.twice);
    overrule(&best,
             choose_words(one_pair, recipe_for(rules, SH_THREE_OF_A_KIND, THREE_RANKS),
                          recipe_for(rules, SH_FULL_HOUSE, TWO_RANKS | SECOND_IS_PAIR)),
             sets.thrice);
    overrule(&best, recipe_for(rules, SH_FOUR_OF_A_KIND, TWO_RANKS), sets.four_times);
    consider(&best, recipe_for(rules, SH_FLUSH, FIVE_RANKS), flush_ranks);
    consider(&best,
             choose_words(no_flush, recipe_for(rules, SH_STRAIGHT, ONE_RANK),
                          recipe_for(rules, SH_STRAIGHT_FLUSH, ONE_RANK)),
             tops);
    if (rules->royal)
        overrule(&best, recipe_for(rules, SH_ROYAL_FLUSH, ONE_RANK), tops & ~no_flush & ACE_BIT);
    best.pool = choose_words(is_empty(best.recipe & NOT_FROM_FLUSH), flush_ranks, sets.once);
    return best;
}

/* Takes the top rank of `from` out of `pool`. */
LANES_INLINE words take_top_rank(words from, words *pool)
{
    words bit = from & -from;
    *pool &= ~bit;
    return rank_of_bit(bit);
}

LANES_INLINE void write_strengths(best_category best, int32_t *restrict out)
{
    words high = best.recipe >> RECIPE_LEVEL << RECIPE_LEVEL, low = {0};
    high |= take_top_rank(best.leaders, &best.pool) << (sh_rank_shift(0) - 16);
    words seconds = best.pool & (best.twice | is_empty(best.recipe & SECOND_IS_PAIR));
    high |= take_top_rank(seconds, &best.pool) & is_empty(best.recipe & (ONE_RANK ^ TWO_RANKS));
    UNROLLED
    for (int place = 2; place < 5; place++)
        low |= take_top_rank(best.pool, &best.pool) << sh_rank_shift(place);
    low &= -bit_of_rank(best.recipe & 15);

    uint16_t halves[2][WORD_LANES];
    store_bytes(halves[0], (bytes)high);
    store_bytes(halves[1], (bytes)low);
    for (int i = 0; i < WORD_LANES; i++) out[i] = halves[0][i] << 16 | halves[1][i];
}

/* Three short loops, because a processor overlaps their turns better than those of a long one. */
LANES_INLINE void weigh_cards(const sh_rules *rules, const sh_batch *batch, int cards,
                              int32_t *restrict out)
{
    enum { VECTORS = SH_BATCH / WORD_LANES };
    rank_sets sets[VECTORS];
    words flush_ranks[VECTORS];
    best_category best[VECTORS];
    int count = batch->lanes / WORD_LANES;
    for (int i = 0; i < count; i++) {
        sets[i] = rank_sets_in(batch, cards, i * WORD_LANES);
        flush_ranks[i] = flush_ranks_in(batch, cards, i * WORD_LANES, sets[i].suit_counts);
    }
    for (int i = 0; i < count; i++) best[i] = best_category_of(rules, sets[i], flush_ranks[i]);
    for (int i = 0; i < count; i++) write_strengths(best[i], out + i * WORD_LANES);
}

LANES_KERNEL void weigh(const sh_rules *rules, const sh_batch *batch, int32_t *out)
{
    sh_rules copy = *rules; /* which no store can change, so that recipes stay in registers */
    if (batch->cards == 7)
        weigh_cards(&copy, batch, 7, out);
    else
        weigh_cards(&copy, batch, batch->cards, out);
}
