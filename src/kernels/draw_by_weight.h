/* Drawing weighted items, 64 lanes a round.
 *
 * One step of the eight streams gives 16 numbers of 32 bits, each for one of four neighbouring
 * lanes. The first of every four lanes gets its whole deal, then the second, and so on.
 *
 * A kind's threshold is the weight of it and of all before it, times as many numbers as each unit
 * of weight can have. An item is the count of thresholds that its number has reached. A lane with a
 * number past the last threshold holds no deal, so no bias is left. Where a draw changes the
 * weights, each lane has thresholds of its own. All numbers are compared with signs, so the
 * thresholds start from INT32_MIN. */

typedef uint32_t unsigned_integers __attribute__((vector_size(LANES_BYTES)));

LANES_INLINE integers threshold_of(unsigned_integers weight, uint32_t unit)
{
    return (integers)(weight * unit + (uint32_t)INT32_MIN);
}

LANES_INLINE unsigned_integers all_integers(uint32_t value)
{
    return (unsigned_integers){0} + value;
}

/* These two add a pool's items to a byte of each element of `codes`, and return the lanes that are
 * still valid. */
LANES_INLINE integers draw_with_fixed_weights(const sh_weighted_dealer *dealer,
                                              const sh_dealt_pool *pool, int kinds, int shift,
                                              stream_lanes *stream, integers *codes)
{
    uint32_t unit = dealer->units[pool->position];
    const uint32_t *weights = dealer->weights + pool->first_code;
    integers thresholds[SH_BYTE_KINDS], valid = ~(integers){0};
    for (int k = 0; k < kinds; k++)
        thresholds[k] = threshold_of(all_integers(weights[k] * unit), 1);
    for (int i = pool->position; i < pool->position + pool->draws; i++) {
        integers number = (integers)next_words(stream);
        integers code = (integers)all_integers((uint32_t)(pool->first_code + kinds - 1));
        UNROLLED
        for (int k = 0; k + 1 < kinds; k++) code += thresholds[k] > number;
        valid &= thresholds[kinds - 1] > number;
        codes[i] |= (integers)((unsigned_integers)code << shift);
    }
    return valid;
}

LANES_INLINE integers draw_with_changing_weights(const sh_weighted_dealer *dealer,
                                                 const sh_dealt_pool *pool, int kinds, int shift,
                                                 stream_lanes *stream, integers *codes)
{
    unsigned_integers weights[SH_BYTE_KINDS], change = all_integers((uint32_t)pool->change);
    integers valid = ~(integers){0};
    for (int k = 0; k < kinds; k++)
        weights[k] = all_integers(dealer->weights[pool->first_code + k]);
    for (int i = pool->position; i < pool->position + pool->draws; i++) {
        integers number = (integers)next_words(stream);
        integers code = (integers)all_integers((uint32_t)(pool->first_code + kinds - 1));
        UNROLLED
        for (int k = 0; k + 1 < kinds; k++) {
            integers is_within = threshold_of(weights[k], dealer->units[i]) > number;
            weights[k] += (unsigned_integers)is_within & change;
            code += is_within;
        }
        valid &= (integers)all_integers(dealer->limits[i]) > number;
        codes[i] |= (integers)((unsigned_integers)code << shift);
    }
    return valid;
}

LANES_INLINE integers draw_from_pool(const sh_weighted_dealer *dealer, const sh_dealt_pool *pool,
                                     int kinds, int shift, stream_lanes *stream, integers *codes)
{
    return pool->change ? draw_with_changing_weights(dealer, pool, kinds, shift, stream, codes)
                        : draw_with_fixed_weights(dealer, pool, kinds, shift, stream, codes);
}

/* Returns the mask of the valid lanes. With two or three kinds, all stays in registers. */
LANES_INLINE bytes draw_one_vector(const sh_weighted_dealer *dealer, stream_lanes *stream,
                                   integers *codes)
{
    unsigned_integers valid = {0};
    UNROLLED
    for (int shift = 0; shift < 32; shift += 8) {
        integers own = (integers)all_integers(SH_VALID);
        for (const sh_dealt_pool *pool = dealer->pools; pool < dealer->pools + dealer->pool_count;
             pool++) {
            if (pool->kinds == 2)
                own &= draw_from_pool(dealer, pool, 2, shift, stream, codes);
            else if (pool->kinds == 3)
                own &= draw_from_pool(dealer, pool, 3, shift, stream, codes);
            else
                own &= draw_from_pool(dealer, pool, pool->kinds, shift, stream, codes);
        }
        valid |= (unsigned_integers)own << shift;
    }
    return (bytes)valid;
}

LANES_KERNEL void draw_by_weight(const sh_weighted_dealer *dealer, sh_streams *streams, int rounds,
                                 sh_batch *batch)
{
    int lanes = batch->lanes = rounds * SH_ROUND, draws = batch->cards;
    stream_lanes stream;
    bytes hands = {0};
    for (int share = 0; share < SH_ROUND; share += BYTE_LANES) {
        stream = load_share_of_streams(streams, share);
        for (int lane = share; lane < lanes; lane += SH_ROUND) {
            integers codes[SH_MAX_DEALT];
            for (int i = 0; i < draws; i++) codes[i] = (integers){0};
            bytes valid = draw_one_vector(dealer, &stream, codes);
            for (int i = 0; i < draws; i++) store_bytes(batch->planes[i] + lane, (bytes)codes[i]);
            store_bytes(batch->valid + lane, valid);
            hands -= valid;
        }
        store_share_of_streams(streams, share, stream);
    }
    streams->counter = stream.counter[0];
    batch->hands = (int)sum_bytes(hands);
}
