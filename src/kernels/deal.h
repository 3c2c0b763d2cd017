/* Dealing, 64 lanes a round.
 *
 * One step of the eight streams gives 32 words of 16 bits, so two steps give each lane a word: the
 * first to the even lanes, the second to the odd ones. A narrow vector takes its share of the
 * streams through all the rounds, and then the next share.
 *
 * Card i of a hand is first a digit, uniform below size - i: the high half of a word times that
 * bound. From one deck the low half still yields a second digit, and word i serves cards i and
 * drawn - 1 - i. A lane in which any word fails Lemire's test holds no hand, so no bias is left.
 * The digits are a Lehmer code, and decode to different places in the deck, in uniform order. */

typedef struct {
    quads a, b, c, counter;
} stream_lanes;

/* Each byte lane has a word in one of two vectors. */
typedef struct {
    words even, odd;
} word_pair;

LANES_INLINE words next_words(stream_lanes *stream)
{
    quads bits = stream->a + stream->b + stream->counter;
    stream->counter += 1;
    stream->a = stream->b ^ stream->b >> 11;
    stream->b = stream->c + (stream->c << 3);
    stream->c = rotate_by_24(stream->c) + bits;
    return (words)bits;
}

/* The streams that serve the lanes of a round from `share` on. */
LANES_INLINE stream_lanes load_share_of_streams(const sh_streams *streams, int share)
{
    int first = share / (int)sizeof(uint64_t);
    return (stream_lanes){(quads)load_bytes(streams->a + first),
                          (quads)load_bytes(streams->b + first),
                          (quads)load_bytes(streams->c + first), (quads){0} + streams->counter};
}

/* The counter is left for the caller, since all shares start from the same one. */
LANES_INLINE void store_share_of_streams(sh_streams *streams, int share, stream_lanes stream)
{
    int first = share / (int)sizeof(uint64_t);
    store_bytes(streams->a + first, (bytes)stream.a);
    store_bytes(streams->b + first, (bytes)stream.b);
    store_bytes(streams->c + first, (bytes)stream.c);
}

LANES_INLINE word_pair next_word_pair(stream_lanes *stream)
{
    words even = next_words(stream);
    return (word_pair){even, next_words(stream)};
}

/* For words below 256. */
LANES_INLINE bytes pack_pair(word_pair pair)
{
    return (bytes)(pair.even | pair.odd << 8);
}

/* Takes a digit below `bound` out of the random words, and leaves the rest of them. */
LANES_INLINE word_pair take_digit(word_pair *random, words bound)
{
    word_pair digit = {multiply_high(random->even, bound), multiply_high(random->odd, bound)};
    *random = (word_pair){random->even * bound, random->odd * bound};
    return digit;
}

LANES_INLINE void note_bias(word_pair *biased, word_pair rest, words threshold)
{
    biased->even |= excess_over(threshold, rest.even);
    biased->odd |= excess_over(threshold, rest.odd);
}

LANES_INLINE bytes unbiased_lanes(word_pair biased)
{
    return pack_pair((word_pair){one_if_any(biased.even), one_if_any(biased.odd)}) - 1;
}

LANES_INLINE void skip_gaps(const sh_dealer *dealer, bytes *places, int count)
{
    for (int gap = 0; gap < dealer->gap_count; gap++) {
        bytes below = all_bytes(dealer->gaps[gap].start - 1);
        bytes length = all_bytes(dealer->gaps[gap].length);
        UNROLLED
        for (int i = 0; i < count; i++) places[i] += bytes_above(places[i], below) & length;
    }
}

/* Each digit pushes every later one that is as great up by one, from the last digit back. */
LANES_INLINE void decode_digits(bytes *digits, int count)
{
    UNROLLED
    for (int i = count - 2; i >= 0; i--) {
        UNROLLED
        for (int later = i + 1; later < count; later++)
            digits[later] = step_if_reached(digits[later], digits[i]);
    }
}

enum { DECODED_AT_ONCE = 8 }; /* as many as stay in registers */

/* The same for one block of a long hand, while the digits before it are still as they were drawn.
 */
LANES_INLINE void decode_block(bytes *digits, int first)
{
    bytes block[DECODED_AT_ONCE];
    UNROLLED
    for (int k = 0; k < DECODED_AT_ONCE; k++) block[k] = digits[first + k];
    decode_digits(block, DECODED_AT_ONCE);
    UNROLLED
    for (int i = first - 1; i >= 0; i--) {
        UNROLLED
        for (int k = 0; k < DECODED_AT_ONCE; k++) block[k] = step_if_reached(block[k], digits[i]);
    }
    UNROLLED
    for (int k = 0; k < DECODED_AT_ONCE; k++) digits[first + k] = block[k];
}

/* In a whole deck, with no gap and at most one joker, a card's place is its code. */
typedef enum { WHOLE_DECK, ONE_DECK, SEVERAL_DECKS, ONE_DIE } deck_kind;

/* Each of these deals one vector of hands, and returns the mask of the valid ones. */
LANES_INLINE bytes deal_from_one_deck(const sh_dealer *dealer, deck_kind kind, const words *bounds,
                                      const words *thresholds, int drawn, stream_lanes *stream,
                                      bytes *places)
{
    word_pair biased = {{0}, {0}};
    UNROLLED
    for (int i = 0; i < (drawn + 1) / 2; i++) {
        int partner = drawn - 1 - i;
        word_pair random = next_word_pair(stream);
        places[i] = pack_pair(take_digit(&random, bounds[i]));
        if (partner != i) places[partner] = pack_pair(take_digit(&random, bounds[partner]));
        note_bias(&biased, random, thresholds[i]);
    }
    int end = drawn;
    for (; end > DECODED_AT_ONCE; end -= DECODED_AT_ONCE)
        decode_block(places, end - DECODED_AT_ONCE);
    decode_digits(places, end);
    if (kind == WHOLE_DECK) return unbiased_lanes(biased);
    skip_gaps(dealer, places, drawn);
    UNROLLED
    for (int i = 0; i < drawn; i++) places[i] = min_bytes(places[i], all_bytes(SH_JOKER));
    return unbiased_lanes(biased);
}

LANES_INLINE word_pair skip_past(word_pair place, word_pair start, words length)
{
    return (word_pair){place.even + (~words_above(start.even, place.even) & length),
                       place.odd + (~words_above(start.odd, place.odd) & length)};
}

LANES_INLINE bytes deal_from_several_decks(const sh_dealer *dealer, const words *bounds,
                                           const words *thresholds, int drawn, stream_lanes *stream,
                                           bytes *codes)
{
    word_pair biased = {{0}, {0}}, digits[SH_MAX_DEALT];
    words reciprocal = all_words(0x8000U / (unsigned)dealer->decks + 1); /* halved, to fit */
    for (int i = 0; i < drawn; i++) {
        word_pair random = next_word_pair(stream);
        word_pair place = digits[i] = take_digit(&random, bounds[i]);
        note_bias(&biased, random, thresholds[i]);
        for (int earlier = dealer->replace ? -1 : i - 1; earlier >= 0; earlier--)
            place = skip_past(place, digits[earlier], all_words(1));
        for (int gap = 0; gap < dealer->gap_count; gap++) {
            words start = all_words(dealer->gaps[gap].start);
            place =
                skip_past(place, (word_pair){start, start}, all_words(dealer->gaps[gap].length));
        }
        word_pair code = {multiply_high(place.even * 2, reciprocal),
                          multiply_high(place.odd * 2, reciprocal)};
        codes[i] = min_bytes(pack_pair(code), all_bytes(dealer->last_code));
    }
    return unbiased_lanes(biased);
}

LANES_INLINE void throw_one_digit(const sh_dealer *dealer, word_pair *random, words bound,
                                  sh_code *out)
{
    bytes place = pack_pair(take_digit(random, bound));
    store_bytes(out, dealer->face_blocks ? look_up_bytes(dealer->faces, dealer->face_blocks, place)
                                         : place);
}

/* A word of a small die serves two neighbouring throws. */
LANES_INLINE bytes throw_one_die(const sh_dealer *dealer, words bound, const words *thresholds,
                                 int drawn, stream_lanes *stream, sh_code (*planes)[SH_BATCH],
                                 int lane)
{
    word_pair biased = {{0}, {0}};
    int paired = sh_paired_throws(dealer);
    for (int i = 0; i < drawn; i++) {
        word_pair random = next_word_pair(stream);
        if (i < paired) throw_one_digit(dealer, &random, bound, planes[i++] + lane);
        throw_one_digit(dealer, &random, bound, planes[i] + lane);
        note_bias(&biased, random, thresholds[i]);
    }
    return unbiased_lanes(biased);
}

LANES_INLINE void deal_rounds(const sh_dealer *dealer, int drawn, deck_kind kind,
                              sh_streams *streams, sh_batch *batch)
{
    words bounds[SH_MAX_DEALT], thresholds[SH_MAX_DEALT];
    UNROLLED
    for (int i = 0; i < drawn; i++) {
        bounds[i] = all_words((unsigned)(dealer->size - (dealer->replace ? 0 : i)));
        thresholds[i] = all_words(dealer->biased_below[i]);
    }
    sh_code(*planes)[SH_BATCH] = batch->planes + dealer->known;
    int lanes = batch->lanes;
    stream_lanes stream;
    bytes hands = {0};
    for (int share = 0; share < SH_ROUND; share += BYTE_LANES) {
        stream = load_share_of_streams(streams, share);
        for (int lane = share; lane < lanes; lane += SH_ROUND) {
            bytes codes[SH_MAX_DEALT], valid;
            if (kind == ONE_DIE)
                valid = throw_one_die(dealer, bounds[0], thresholds, drawn, &stream, planes, lane);
            else if (kind == SEVERAL_DECKS)
                valid = deal_from_several_decks(dealer, bounds, thresholds, drawn, &stream, codes);
            else
                valid = deal_from_one_deck(dealer, kind, bounds, thresholds, drawn, &stream, codes);
            UNROLLED
            for (int i = 0; kind != ONE_DIE && i < drawn; i++)
                store_bytes(planes[i] + lane, codes[i]);
            store_bytes(batch->valid + lane, valid);
            hands -= valid;
        }
        store_share_of_streams(streams, share, stream);
    }
    streams->counter = stream.counter[0];
    batch->hands = (int)sum_bytes(hands);
}

LANES_KERNEL void deal(const sh_dealer *dealer, sh_streams *streams, int rounds, sh_batch *batch)
{
    batch->lanes = rounds * SH_ROUND;
    bool is_whole = dealer->gap_count == 0 && dealer->size <= SH_CARD_KINDS;
    if (dealer->is_a_die)
        deal_rounds(dealer, dealer->drawn, ONE_DIE, streams, batch);
    else if (!dealer->one_deck)
        deal_rounds(dealer, dealer->drawn, SEVERAL_DECKS, streams, batch);
    else if (dealer->drawn == 5 && is_whole)
        deal_rounds(dealer, 5, WHOLE_DECK, streams, batch);
    else if (dealer->drawn == 5)
        deal_rounds(dealer, 5, ONE_DECK, streams, batch);
    else if (dealer->drawn == 7 && is_whole)
        deal_rounds(dealer, 7, WHOLE_DECK, streams, batch);
    else if (dealer->drawn == 7)
        deal_rounds(dealer, 7, ONE_DECK, streams, batch);
    else if (dealer->drawn == 13 && is_whole)
        deal_rounds(dealer, 13, WHOLE_DECK, streams, batch);
    else
        deal_rounds(dealer, dealer->drawn, ONE_DECK, streams, batch);
}
