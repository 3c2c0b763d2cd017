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

LANES_KERNEL void find_winners(const sh_batch *batch, const sh_strengths *players, int count,
                               int32_t *restrict out)
{
    int lanes = batch->lanes;
    for (int lane = 0; lane < lanes; lane += LANES_BYTES / (int)sizeof *out) {
        integers best = {0}, winners = {0};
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
