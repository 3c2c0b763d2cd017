/* Vectors as the kernels see them.
 *
 * A target defines LANES_BYTES and LANES_TARGET, includes this file, and then defines the
 * primitives declared here. A mask is a vector whose lanes are all ones or all zeros. */
#include "kernels/kernels.h"

#include <string.h>

#define LANES_KERNEL static LANES_TARGET
#define LANES_INLINE static inline __attribute__((always_inline)) LANES_TARGET

/* For a loop whose length is a constant wherever speed matters. */
#define UNROLLED _Pragma("GCC unroll 8")

enum { BYTE_LANES = LANES_BYTES, WORD_LANES = LANES_BYTES / 2 };

typedef uint8_t bytes __attribute__((vector_size(LANES_BYTES)));
typedef int8_t small_bytes __attribute__((vector_size(LANES_BYTES)));
typedef uint16_t words __attribute__((vector_size(LANES_BYTES)));
typedef int16_t small_words __attribute__((vector_size(LANES_BYTES)));
typedef int32_t integers __attribute__((vector_size(LANES_BYTES)));
typedef uint64_t quads __attribute__((vector_size(LANES_BYTES)));

/* A set of ranks in two bytes: see tally_split.h. */
typedef struct {
    bytes even, odd;
} split_set;

LANES_INLINE bytes min_bytes(bytes a, bytes b);
LANES_INLINE bytes max_bytes(bytes a, bytes b);
LANES_INLINE words min_words(words a, words b);
LANES_INLINE words max_words(words a, words b);
LANES_INLINE words choose_words(words mask, words if_set, words if_clear);
LANES_INLINE words excess_over(words a, words b);   /* a - b, or 0 */
LANES_INLINE words multiply_high(words a, words b); /* a * b >> 16 */
LANES_INLINE words bit_of_rank(words rank);         /* 0x1000 >> rank, for 0 to 15 */
LANES_INLINE words rank_of_bit(words bit);          /* the reverse, and 0 for no bit */
LANES_INLINE words load_widened(const uint8_t *from);
LANES_INLINE bytes look_up_bytes(const uint8_t *table, int blocks, bytes index);
LANES_INLINE split_set split_bit_of_rank(bytes rank);
LANES_INLINE bytes choose_by_suit(bytes code, uint8_t spade, uint8_t heart, uint8_t diamond,
                                  uint8_t club);
LANES_INLINE bytes load_narrowed(const void *from); /* each int32 clamped to an int8 */
LANES_INLINE quads rotate_by_24(quads x);
LANES_INLINE bool any_bit(words x);
LANES_INLINE unsigned sum_bytes(bytes x);

LANES_INLINE bytes load_bytes(const void *from)
{
    bytes x;
    memcpy(&x, from, sizeof x);
    return x;
}

LANES_INLINE words load_words(const void *from)
{
    return (words)load_bytes(from);
}

LANES_INLINE void store_bytes(void *to, bytes x)
{
    memcpy(to, &x, sizeof x);
}

/* Stores the low byte of each word. */
LANES_INLINE void store_narrowed(uint8_t *to, words x)
{
    typedef uint8_t half_bytes __attribute__((vector_size(WORD_LANES)));
    half_bytes narrow = __builtin_convertvector(x, half_bytes);
    memcpy(to, &narrow, sizeof narrow);
}

LANES_INLINE bytes all_bytes(int value)
{
    return (bytes){0} + (uint8_t)value;
}

LANES_INLINE words all_words(unsigned value)
{
    return (words){0} + (uint16_t)value;
}

/* Masks of a > b, for lanes whose top bit is clear: processors compare with signs. */
LANES_INLINE bytes bytes_above(bytes a, bytes b)
{
    return (bytes)((small_bytes)a > (small_bytes)b);
}

/* Adds 1 to a where it is at least b. AVX-512 has a masked addition for it. */
#ifdef LANES_HAVE_MASKS
LANES_INLINE bytes step_if_reached(bytes a, bytes b);
#else
LANES_INLINE bytes step_if_reached(bytes a, bytes b)
{
    return a - bytes_above(a, b - 1);
}
#endif

LANES_INLINE words words_above(words a, words b)
{
    return (words)((small_words)a > (small_words)b);
}

LANES_INLINE words one_if_any(words set)
{
    return min_words(set, all_words(1));
}

LANES_INLINE words without_lowest_bit(words set)
{
    return set & (set - 1);
}

LANES_INLINE unsigned sum_words(words x)
{
    return sum_bytes((bytes)(x & 0xFF)) + 256 * sum_bytes((bytes)(x >> 8));
}
