/* Tallies of plain hands.
 *
 * Going down the order, each counter takes the lanes that have made its category or a better one.
 * Straight flushes are rare, so they are looked for only where a lane has a straight and a flush.
 */

enum { PLAIN_PLACES = 10 }; /* no hand, royal flush, straight flush, ..., one pair */

typedef struct {
    words low_ace, royal_bit;
    bool flush_first, three_first; /* over a full house, and over a straight */
    words rare[2];                 /* the royal flushes, and all straight flushes */
    words at_least[PLAIN_PLACES - 3];
} plain_tally;

LANES_INLINE plain_tally start_plain_tally(const sh_rules *rules)
{
    return (plain_tally){.low_ace = low_ace_bit(rules),
                         .royal_bit = all_words(rules->royal ? ACE_BIT : 0),
                         .flush_first = rules->level[SH_FLUSH] > rules->level[SH_FULL_HOUSE],
                         .three_first =
                             rules->level[SH_THREE_OF_A_KIND] > rules->level[SH_STRAIGHT]};
}

LANES_INLINE bool may_have_straight_flush(const plain_tally *tally, rank_sets sets)
{
    words straights = straights_in(sets.once, tally->low_ace);
    return __builtin_expect(any_bit(min_words(straights, sets.suit_counts & FLUSH_BITS)), false);
}

/* `absent` is not empty in the lanes that hold no hand. Returns it with the straight flushes. */
LANES_INLINE words count_straight_flushes(plain_tally *tally, words flush_ranks, words absent)
{
    words straights = straights_in(flush_ranks, tally->low_ace) & (words)(absent == 0);
    tally->rare[0] += one_if_any(straights & tally->royal_bit);
    tally->rare[1] += one_if_any(straights);
    return absent | straights;
}

/* `settled` is not empty in the lanes that hold no hand or a straight flush. */
LANES_INLINE void count_plain_hands(plain_tally *tally, rank_sets sets, words settled)
{
    words second_pair = without_lowest_bit(sets.twice);
    words full_house = min_words(sets.thrice, second_pair), flush = sets.suit_counts & FLUSH_BITS;
    words straight = straights_in(sets.once, tally->low_ace);
    words made[] = {sets.four_times,
                    tally->flush_first ? flush : full_house,
                    flush | full_house,
                    tally->three_first ? sets.thrice : straight,
                    straight | sets.thrice,
                    second_pair,
                    sets.twice};
    UNROLLED
    for (int i = 0; i < PLAIN_PLACES - 3; i++) {
        settled |= made[i];
        tally->at_least[i] += one_if_any(settled);
    }
}

/* Empties the counters into `counts`. They have seen `lanes` lanes with `hands` hands. */
LANES_INLINE void finish_plain_tally(plain_tally *tally, const sh_rules *rules, unsigned lanes,
                                     unsigned hands, uint64_t *counts)
{
    unsigned royals = sum_words(tally->rare[0]), better = sum_words(tally->rare[1]);
    counts[SH_ROYAL_FLUSH] += royals;
    counts[SH_STRAIGHT_FLUSH] += better - royals;
    UNROLLED
    for (int i = 0; i < PLAIN_PLACES - 3; i++) {
        unsigned at_least = sum_words(tally->at_least[i]) - (lanes - hands);
        counts[sh_category_at(rules, rules->level[SH_FOUR_OF_A_KIND] - i)] += at_least - better;
        better = at_least;
    }
    counts[SH_HIGH_CARD] += hands - better;
    *tally = start_plain_tally(rules);
}

LANES_INLINE void tally_plain_cards(const sh_rules *rules, const sh_batch *batch, int cards,
                                    uint64_t *counts)
{
    plain_tally tally = start_plain_tally(rules);
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        rank_sets sets = rank_sets_in(batch, cards, lane);
        words settled = load_widened(batch->valid + lane) ^ SH_VALID;
        if (may_have_straight_flush(&tally, sets)) {
            words flush_ranks = flush_ranks_in(batch, batch->cards, lane, sets.suit_counts);
            settled = count_straight_flushes(&tally, flush_ranks, settled);
        }
        count_plain_hands(&tally, sets, settled);
    }
    finish_plain_tally(&tally, rules, (unsigned)batch->lanes, (unsigned)batch->hands, counts);
}

LANES_KERNEL void tally_plain(const sh_rules *rules, const sh_batch *batch, uint64_t *counts)
{
    if (batch->cards == 7)
        tally_plain_cards(rules, batch, 7, counts);
    else
        tally_plain_cards(rules, batch, batch->cards, counts);
}

LANES_INLINE void count_joined_hands(plain_tally *tally, suit_sets head, words head_counts,
                                     const sh_card_sets *tails, int first, words settled)
{
    suit_sets suits;
    UNROLLED
    for (int suit = 0; suit < SH_SUITS; suit++)
        suits.of[suit] = head.of[suit] | load_words(tails->suits[suit] + first);
    rank_sets sets = rank_sets_of(suits, head_counts + load_words(tails->suit_counts + first));
    if (may_have_straight_flush(tally, sets)) {
        words flush_ranks = {0};
        UNROLLED
        for (int suit = 0; suit < SH_SUITS; suit++)
            flush_ranks |=
                suits.of[suit] & (words)((sets.suit_counts & all_words(0x8000U >> 4 * suit)) != 0);
        settled = count_straight_flushes(tally, flush_ranks, settled);
    }
    count_plain_hands(tally, sets, settled);
}

LANES_KERNEL void tally_joined(const sh_rules *rules, const sh_head *heads, int head_count,
                               const sh_card_sets *tails, uint64_t *counts)
{
    enum { MOST_LANES = 0x8000 * WORD_LANES }; /* leaves room in the counters for one more head */
    words lane_numbers;
    for (int lane = 0; lane < WORD_LANES; lane++) lane_numbers[lane] = (uint16_t)(lane + 1);
    plain_tally tally = start_plain_tally(rules);
    unsigned lanes = 0, hands = 0;
    for (const sh_head *head = heads; head < heads + head_count; head++) {
        suit_sets suits;
        UNROLLED
        for (int suit = 0; suit < SH_SUITS; suit++)
            suits.of[suit] = all_words(head->cards.suits[suit]);
        words suit_counts = all_words(head->cards.suit_counts + NO_CARDS_IN_ANY_SUIT);
        int first = 0;
        for (; first < head->tails; first += WORD_LANES) {
            words past_the_end =
                excess_over(lane_numbers, all_words((unsigned)(head->tails - first)));
            count_joined_hands(&tally, suits, suit_counts, tails, first, past_the_end);
        }
        lanes += (unsigned)first;
        hands += (unsigned)head->tails;
        if (lanes < MOST_LANES && head + 1 < heads + head_count) continue;
        finish_plain_tally(&tally, rules, lanes, hands, counts);
        lanes = hands = 0;
    }
}
