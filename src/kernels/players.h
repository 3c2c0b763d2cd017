/* Deals for several players. */

/* The known places become the first digits of a Lehmer code, through which the drawn ones decode.
 */
LANES_KERNEL void make_room(const sh_dealer *dealer, sh_batch *batch)
{
    int known = dealer->known, cards = known + dealer->drawn;
    for (int lane = 0; lane < batch->lanes; lane += BYTE_LANES) {
        bytes places[SH_MAX_DEALT];
        for (int i = 0; i < cards; i++) places[i] = load_bytes(batch->planes[i] + lane);
        for (int i = known - 1; i >= 0; i--) {
            bytes below = places[i] - 1;
            for (int earlier = 0; earlier < i; earlier++)
                below += bytes_above(places[i], places[earlier]);
            for (int drawn = known; drawn < cards; drawn++)
                places[drawn] -= bytes_above(places[drawn], below);
        }
        skip_gaps(dealer, places, cards);
        for (int i = 0; i < cards; i++) store_bytes(batch->planes[i] + lane, places[i]);
    }
}

/* Only a suit with three cards on the board can make a flush. */
LANES_KERNEL void evaluate_holdem(const sh_rules *rules, const sh_batch *batch, int players,
                                  sh_strengths *restrict out)
{
    enum { TWO_IN_EACH_SUIT = 0x2222 };
    sh_rules copy = *rules;
    for (int lane = 0; lane < batch->lanes; lane += WORD_LANES) {
        rank_sets board = rank_sets_in(batch, 5, lane);
        words with_two_more = board.suit_counts + TWO_IN_EACH_SUIT,
              long_suit = (with_two_more & FLUSH_BITS) >> 3;
        words board_flush = flush_ranks_in(batch, 5, lane, with_two_more);
        best_category best[SH_MAX_PLAYERS];
        for (int player = 0; player < players; player++) {
            rank_sets sets = board;
            words suited = board_flush;
            UNROLLED
            for (int i = 0; i < 2; i++) {
                words code = load_widened(batch->planes[5 + 2 * player + i] + lane);
                add_rank_bit(&sets, rank_bit(code));
                sets.suit_counts += suit_nibble(code);
                suited |= rank_bit(code) & (words)(suit_nibble(code) == long_suit);
            }
            best[player] =
                best_category_of(&copy, sets, suited & ~is_empty(sets.suit_counts & FLUSH_BITS));
        }
        for (int player = 0; player < players; player++)
            store_strengths(halves_of(best[player]), out[player].in + lane);
    }
}

LANES_KERNEL void find_winners(const sh_batch *batch, const sh_strengths *players, int count,
                               int32_t *restrict out)
{
    int lanes = batch->lanes;
    for (int lane = 0; lane < lanes; lane += LANES_BYTES / (int)sizeof *out) {
        integers winners = {0}, best = winners + 1;
        for (int player = 0; player < count; player++) {
            integers strength = (integers)load_bytes(players[player].in + lane);
            integers better = strength > best;
            best = (better & strength) | (~better & best);
            winners = (~better & winners) | ((strength == best) & (1 << player));
        }
        store_bytes(out + lane, (bytes)winners);
    }
    for (int lane = 0; lane < lanes; lane += SH_ROUND)
        for (int i = 0; i < SH_ROUND; i++) out[lane + i] &= -(batch->valid[lane + i] & 1);
}
