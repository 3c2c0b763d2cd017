/* The kernels for any processor. The compiler turns these loops into whatever 16-byte vectors the
 * baseline instruction set has. */
#define LANES_BYTES 16
#define LANES_TARGET
#include "kernels/lanes.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The lanes of the random streams are defined for little-endian processors."
#endif

/* Returns the vector of `type` whose lane i is `value`, an expression in x[i] and y[i]. Compilers
 * vectorise loops over arrays more readily than loops over the lanes of a vector. */
#define RETURN_BY_LANE(type, lane_type, value)                                                     \
    lane_type x[sizeof(type) / sizeof(lane_type)], y[sizeof x / sizeof *x];                        \
    memcpy(x, &a, sizeof x);                                                                       \
    memcpy(y, &b, sizeof y);                                                                       \
    for (size_t i = 0; i < sizeof x / sizeof *x; i++) x[i] = (lane_type)(value);                   \
    return (type)load_bytes(x)

LANES_INLINE bytes min_bytes(bytes a, bytes b)
{
    RETURN_BY_LANE(bytes, uint8_t, x[i] < y[i] ? x[i] : y[i]);
}

LANES_INLINE bytes max_bytes(bytes a, bytes b)
{
    RETURN_BY_LANE(bytes, uint8_t, x[i] > y[i] ? x[i] : y[i]);
}

LANES_INLINE words multiply_high(words a, words b)
{
    RETURN_BY_LANE(words, uint16_t, (uint32_t)x[i] * y[i] >> 16);
}

LANES_INLINE words excess_over(words a, words b)
{
    return (a - b) & (words)(a >= b);
}

LANES_INLINE words min_words(words a, words b)
{
    return a - excess_over(a, b);
}

LANES_INLINE words max_words(words a, words b)
{
    return b + excess_over(a, b);
}

LANES_INLINE words power_of_two(words exponent)
{
    words power = (exponent & 1) + 1;
    UNROLLED
    for (uint16_t step = 2; step <= 8; step *= 2)
        power = choose_words((words)((exponent & step) == 0), power, power << step);
    return power;
}

LANES_INLINE words top_bit_index(words set)
{
    words index = {0};
    UNROLLED
    for (uint16_t step = 8; step > 0; step /= 2) {
        words below = (words)(set >> step == 0);
        set = choose_words(below, set, set >> step);
        index += ~below & step;
    }
    return index;
}

LANES_INLINE words load_widened(const uint8_t *from)
{
    uint8_t __attribute__((vector_size(WORD_LANES))) narrow;
    memcpy(&narrow, from, sizeof narrow);
    return __builtin_convertvector(narrow, words);
}

LANES_INLINE quads rotate_by_24(quads x)
{
    return x << 24 | x >> 40;
}

LANES_INLINE bool any_bit(words x)
{
    return (((quads)x)[0] | ((quads)x)[1]) != 0;
}

LANES_INLINE unsigned sum_bytes(bytes x)
{
    quads pairs = (quads)(((words)x & 0xFF) + ((words)x >> 8));
    return (unsigned)((pairs[0] + pairs[1]) * 0x0001000100010001 >> 48);
}

#include "kernels/all.h"

const sh_kernels sh_portable_kernels = KERNELS_NAMED("portable");
