/* The strengths of Omaha hands, a hand a word lane: exactly two own cards, and three of the board.
 *
 * No choice of five is tried. The best category of equal ranks follows from the sets of ranks that
 * the hole and the board hold once, twice and thrice. Its leading rank then says how many cards
 * each side has given, and each fills up with its top ranks. Where that would take a rank twice, a
 * better category has been made anyway.
 *
 * Example: K K 9 4 on 9 9 7 5 2. The hole has a nine and the board two, which makes three of a
 * kind. The hole adds a king, and the board the seven. */

LANES_INLINE words top_one(words set)
{
    return set & -set;
}

LANES_INLINE words top_two(words set)
{
    return set ^ without_lowest_bit(without_lowest_bit(set));
}

LANES_INLINE words top_three(words set)
{
    return set ^ without_lowest_bit(without_lowest_bit(without_lowest_bit(set)));
}

LANES_INLINE words if_any(words set, words if_so, words if_not)
{
    return choose_words(is_empty(set), if_not, if_so);
}

typedef struct {
    rank_sets hole, board;
    words matched;                   /* the ranks that both hold */
    words hole_suited, board_suited; /* the ranks in the suit of a flush, or none */
} omaha_hand;

/* The ranks of the planes from `first` until `end` that are of the suit with this nibble. */
LANES_INLINE words ranks_of_suit(const sh_batch *batch, int first, int end, int lane, words nibble)
{
    words ranks = {0};
    for (int i = first; i < end; i++) {
        words code = load_widened(batch->planes[i] + lane);
        ranks |= rank_bit(code) & (words)(suit_nibble(code) == nibble);
    }
    return ranks;
}

LANES_INLINE omaha_hand omaha_hand_in(const sh_batch *batch, int own, int lane)
{
    enum { THREE_MAKE_A_FLUSH = 0x5555 };
    omaha_hand hand = {.board.suit_counts = all_words(THREE_MAKE_A_FLUSH)};
    for (int i = 0; i < own; i++)
        add_rank_bit(&hand.hole, rank_bit(load_widened(batch->planes[i] + lane)));
    for (int i = own; i < batch->cards; i++) {
        words code = load_widened(batch->planes[i] + lane);
        add_rank_bit(&hand.board, rank_bit(code));
        hand.board.suit_counts += suit_nibble(code);
    }
    words nibble = (hand.board.suit_counts & FLUSH_BITS) >> 3;
    words suited = ranks_of_suit(batch, 0, own, lane, nibble);
    words no_flush = is_empty(without_lowest_bit(suited));
    hand.hole_suited = suited & ~no_flush;
    hand.board_suited = ranks_of_suit(batch, own, batch->cards, lane, nibble) & ~no_flush;
    hand.matched = hand.hole.once & hand.board.once;
    return hand;
}

/* Where `leaders` is not empty, the five cards have these `ranks`, and `pairs` twice or more. */
LANES_INLINE void take_omaha_five(best_category *best, words recipe, words leaders, words pairs,
                                  words ranks)
{
    overrule(best, recipe, leaders);
    best->twice = if_any(leaders, pairs, best->twice);
    best->pool = if_any(leaders, ranks, best->pool);
}

LANES_INLINE void find_omaha_pairs(const sh_rules *rules, const omaha_hand *hand,
                                   best_category *best)
{
    words hole = hand->hole.once, board = hand->board.once;
    words pair = top_one(hand->hole.twice | hand->matched | hand->board.twice);
    words kickers =
        if_any(pair & hand->matched, top_one(hole & ~pair) | top_two(board & ~pair),
               if_any(pair & hole, top_three(board), top_two(hole) | top_one(board & ~pair)));
    take_omaha_five(best, recipe_for(rules, SH_ONE_PAIR, FOUR_RANKS), pair, pair, pair | kickers);

    words beside = top_one(hand->hole.twice | hand->matched), shown = top_one(hand->board.twice);
    words with_shown = if_any(beside, if_any(shown, beside | shown, shown), beside);
    words both_matched = top_two(hand->matched) & ~is_empty(without_lowest_bit(hand->matched));
    words pairs = if_any(top_one(with_shown ^ both_matched) & with_shown, with_shown, both_matched);
    words has_one_left = pairs & shown & ~is_empty(pairs & hand->matched);
    words kicker = top_one(if_any(has_one_left, hole, board) & ~pairs);
    take_omaha_five(best, recipe_for(rules, SH_TWO_PAIR, THREE_RANKS | SECOND_IS_PAIR), pairs,
                    pairs, pairs | kicker);
}

LANES_INLINE void find_omaha_sets(const sh_rules *rules, const omaha_hand *hand,
                                  best_category *best)
{
    words hole = hand->hole.once, board = hand->board.once;
    words shown = hand->board.thrice, held = hand->hole.twice & board,
          filled = hole & hand->board.twice;
    words three = top_one(shown | held | filled);
    words kickers = if_any(three & shown, top_two(hole),
                           if_any(three & held, top_two(board & ~three),
                                  top_one(hole & ~three) | top_one(board & ~three)));
    take_omaha_five(best, recipe_for(rules, SH_THREE_OF_A_KIND, THREE_RANKS), three, three,
                    three | kickers);

    three = top_one((shown & ~is_empty(hand->hole.twice)) | (held & ~is_empty(hand->board.twice)) |
                    (filled & ~is_empty(without_lowest_bit(hand->matched))));
    words pair = top_one(if_any(three & shown, hand->hole.twice,
                                if_any(three & held, hand->board.twice, hand->matched)) &
                         ~three);
    take_omaha_five(best, recipe_for(rules, SH_FULL_HOUSE, TWO_RANKS | SECOND_IS_PAIR), three,
                    three | pair, three | pair);

    words four = top_one((hand->hole.twice & hand->board.twice) | (hole & shown));
    words kicker = top_one(if_any(four & shown, hole, board) & ~four);
    take_omaha_five(best, recipe_for(rules, SH_FOUR_OF_A_KIND, TWO_RANKS), four, four,
                    four | kicker);
}

/* The top ranks of the straights that have two ranks of the hole and three of the board. */
LANES_INLINE words omaha_straights(words hole, words board, words low_ace)
{
    rank_sets own = {0}, shown = {0};
    words held = with_low_ace(hole, low_ace), laid = with_low_ace(board, low_ace);
    UNROLLED
    for (int i = 0; i < 5; i++) {
        add_rank_bit(&own, held >> i);
        add_rank_bit(&shown, laid >> i);
    }
    return straights_in(hole | board, low_ace) & own.twice & shown.thrice;
}

LANES_INLINE best_category best_in_omaha(const sh_rules *rules, const omaha_hand *hand)
{
    words unpaired = top_two(hand->hole.once) | top_three(hand->board.once);
    best_category best = {recipe_for(rules, SH_HIGH_CARD, FIVE_RANKS), unpaired, .pool = unpaired};
    find_omaha_pairs(rules, hand, &best);
    find_omaha_sets(rules, hand, &best);
    words low_ace = low_ace_bit(rules),
          flush = top_two(hand->hole_suited) | top_three(hand->board_suited);
    words suited_tops = omaha_straights(hand->hole_suited, hand->board_suited, low_ace);
    consider(&best, recipe_for(rules, SH_STRAIGHT, ONE_RANK),
             omaha_straights(hand->hole.once, hand->board.once, low_ace));
    consider(&best, recipe_for(rules, SH_FLUSH, FIVE_RANKS), flush);
    overrule(&best, recipe_for(rules, SH_STRAIGHT_FLUSH, ONE_RANK), suited_tops);
    if (rules->royal)
        overrule(&best, recipe_for(rules, SH_ROYAL_FLUSH, ONE_RANK), suited_tops & ACE_BIT);
    best.pool = choose_words(is_empty(best.recipe & NOT_FROM_FLUSH), flush, best.pool);
    return best;
}

LANES_KERNEL void evaluate_omaha(const sh_rules *rules, const sh_batch *batch, int own,
                                 int32_t *restrict out)
{
    sh_rules copy = *rules; /* which no store can change, so that recipes stay in registers */
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        omaha_hand hand = omaha_hand_in(batch, own, lane);
        store_strengths(halves_of(best_in_omaha(&copy, &hand)), out + lane);
    }
}
