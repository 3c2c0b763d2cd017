/* The default generator: eight SFC64 streams (Doty-Humphrey's "small fast chaotic") side by side.
 * Every seeded result depends on each detail here, so none may ever change. */
#ifndef SH_RANDOM_STREAMS_H
#define SH_RANDOM_STREAMS_H

#include <stdint.h>

enum { SH_STREAMS = 8 };

typedef struct {
    uint64_t a[SH_STREAMS], b[SH_STREAMS], c[SH_STREAMS];
    uint64_t counter;
} sh_streams;

/* Each block of a seed has streams of its own, which is what lets a run start anywhere. */
void sh_seed_streams(sh_streams *streams, uint64_t seed, uint64_t block);

/* One such stream by itself, for scalar code. */
typedef struct {
    uint64_t a, b, c, counter;
} sh_stream;

/* Each use of a seed numbers its streams from a start of its own. Those of blocks start at 0, and
 * those of random tables count down from the top. */
#define SH_SHUFFLE_STREAMS (UINT64_C(4) << 60)
#define SH_AUDIT_STREAMS (UINT64_C(6) << 60)
#define SH_PLAY_STREAMS (UINT64_C(7) << 60)
#define SH_GAME_STREAMS (UINT64_C(8) << 60)
#define SH_PATH_STREAMS (UINT64_C(9) << 60)
#define SH_EQUITY_STREAMS (UINT64_C(10) << 60)
#define SH_MATCH_STREAMS (UINT64_C(11) << 60)

sh_stream sh_seed_stream(uint64_t seed, uint64_t number);

static inline uint64_t sh_next_bits(sh_stream *stream)
{
    uint64_t bits = stream->a + stream->b + stream->counter++;
    stream->a = stream->b ^ stream->b >> 11;
    stream->b = stream->c + (stream->c << 3);
    stream->c = (stream->c << 24 | stream->c >> 40) + bits;
    return bits;
}

static inline double sh_next_fraction(sh_stream *stream)
{
    return (double)(int64_t)(sh_next_bits(stream) >> 11) * 0x1p-53;
}

/* Uniform below `bound`, by Lemire's method. */
static inline uint32_t sh_next_below(sh_stream *stream, uint32_t bound)
{
    for (;;) {
        uint64_t product = (sh_next_bits(stream) >> 32) * bound;
        uint32_t rest = (uint32_t)product;
        if (rest >= bound || rest >= -bound % bound) return (uint32_t)(product >> 32);
    }
}

/* The same for a bound of any size. */
static inline uint64_t sh_next_below_wide(sh_stream *stream, uint64_t bound)
{
    for (;;) {
        __uint128_t product = (__uint128_t)sh_next_bits(stream) * bound;
        uint64_t rest = (uint64_t)product;
        if (rest >= bound || rest >= -bound % bound) return (uint64_t)(product >> 64);
    }
}

#endif
