#include "random/streams.h"

/* SplitMix64's step, a one-to-one scramble. */
static uint64_t scramble(uint64_t x)
{
    x += 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

/* No two pairs of seed and number share a state, and the counter keeps streams that start apart
 * from meeting within 2^64 steps. */
sh_stream sh_seed_stream(uint64_t seed, uint64_t number)
{
    enum { WARM_UP_STEPS = 12 };
    sh_stream stream = {.a = scramble(seed), .counter = 1};
    stream.b = scramble(stream.a + number);
    stream.c = scramble(stream.b);
    for (int i = 0; i < WARM_UP_STEPS; i++) sh_next_bits(&stream);
    return stream;
}

void sh_seed_streams(sh_streams *streams, uint64_t seed, uint64_t block)
{
    for (int i = 0; i < SH_STREAMS; i++) {
        sh_stream stream = sh_seed_stream(seed, block * SH_STREAMS + (uint64_t)i);
        streams->a[i] = stream.a;
        streams->b[i] = stream.b;
        streams->c[i] = stream.c;
        streams->counter = stream.counter;
    }
}
