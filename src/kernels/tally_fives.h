/* Five cards of a plain deck, a hand a byte lane.
 *
 * Of the ten pairs of cards, the number with equal ranks tells the category: 1, 2, 3, 4 or 6 for
 * one pair, two pair, three of a kind, full house and four of a kind. With none, the hand is a
 * straight if its ranks span five, or if it has an ace and the least sum that such a hand can have.
 */

enum { RANK_BITS = 0x3C, SUIT_BITS = 3 };

LANES_KERNEL void tally_fives(const sh_rules *rules, const sh_batch *batch, uint64_t *counts)
{
    enum { NO_SUCH_SUM = 1 };
    int wheel_ranks = SH_ACE + 4 * rules->lowest_rank + 6;
    bytes wheel_sum = all_bytes(sh_has_wheel(rules) ? wheel_ranks * SH_SUITS : NO_SUCH_SUM);
    bytes one_pair = {0}, two_pair = {0}, three = {0}, full_house = {0}, four = {0};
    bytes flushes = {0}, straights = {0}, straight_flushes = {0}, royals = {0};

    for (int lane = 0; lane < batch->lanes; lane += BYTE_LANES) {
        bytes valid = load_bytes(batch->valid + lane), first = load_bytes(batch->planes[0] + lane);
        bytes ranks[5] = {first & RANK_BITS};
        bytes low = ranks[0], high = ranks[0], sum = ranks[0], suits_differ = ~valid;
        bytes pairs = ~valid & 0x40; /* a number that matches no category */
        UNROLLED
        for (int i = 1; i < 5; i++) {
            bytes code = load_bytes(batch->planes[i] + lane);
            ranks[i] = code & RANK_BITS;
            suits_differ |= code ^ first;
            low = min_bytes(low, ranks[i]);
            high = max_bytes(high, ranks[i]);
            sum += ranks[i];
            UNROLLED
            for (int j = 0; j < i; j++) pairs -= (bytes)(ranks[i] == ranks[j]);
        }
        bytes off_span = (high - low) ^ (4 * SH_SUITS);
        bytes off_wheel = (high ^ (SH_ACE * SH_SUITS)) | (sum ^ wheel_sum);
        bytes not_straight = min_bytes(off_span, off_wheel) | pairs;
        bytes not_flush = suits_differ & SUIT_BITS;

        one_pair -= (bytes)(pairs == 1);
        two_pair -= (bytes)(pairs == 2);
        three -= (bytes)(pairs == 3);
        full_house -= (bytes)(pairs == 4);
        four -= (bytes)(pairs == 6);
        flushes -= (bytes)(not_flush == 0);
        straights -= (bytes)(not_straight == 0);
        bytes straight_flush = (bytes)((not_straight | not_flush) == 0);
        straight_flushes -= straight_flush;
        if (rules->royal) royals -= straight_flush & (bytes)(low == SH_TEN * SH_SUITS);
    }

    unsigned both = sum_bytes(straight_flushes), royal = sum_bytes(royals);
    unsigned found[SH_HIGH_CARD] = {[SH_ROYAL_FLUSH] = royal,
                                    [SH_STRAIGHT_FLUSH] = both - royal,
                                    [SH_FOUR_OF_A_KIND] = sum_bytes(four),
                                    [SH_FULL_HOUSE] = sum_bytes(full_house),
                                    [SH_FLUSH] = sum_bytes(flushes) - both,
                                    [SH_STRAIGHT] = sum_bytes(straights) - both,
                                    [SH_THREE_OF_A_KIND] = sum_bytes(three),
                                    [SH_TWO_PAIR] = sum_bytes(two_pair),
                                    [SH_ONE_PAIR] = sum_bytes(one_pair)};
    unsigned rest = (unsigned)batch->hands;
    UNROLLED
    for (int category = SH_ROYAL_FLUSH; category < SH_HIGH_CARD; category++) {
        counts[category] += found[category];
        rest -= found[category];
    }
    counts[SH_HIGH_CARD] += rest;
}
