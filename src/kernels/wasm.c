/* The kernels for WebAssembly's vectors. A build for it takes this file in place of portable.c. */
#include "kernels/kernels.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#define LANES_BYTES 16
#define LANES_TARGET
#include "kernels/lanes.h"

LANES_INLINE bytes min_bytes(bytes a, bytes b)
{
    return (bytes)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

LANES_INLINE bytes max_bytes(bytes a, bytes b)
{
    return (bytes)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

LANES_INLINE words min_words(words a, words b)
{
    return (words)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

LANES_INLINE words max_words(words a, words b)
{
    return (words)wasm_u16x8_max((v128_t)a, (v128_t)b);
}

LANES_INLINE words choose_words(words mask, words if_set, words if_clear)
{
    return (words)wasm_v128_bitselect((v128_t)if_set, (v128_t)if_clear, (v128_t)mask);
}

LANES_INLINE words excess_over(words a, words b)
{
    return (words)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

LANES_INLINE words multiply_high(words a, words b)
{
    v128_t low = wasm_u32x4_extmul_low_u16x8((v128_t)a, (v128_t)b);
    v128_t high = wasm_u32x4_extmul_high_u16x8((v128_t)a, (v128_t)b);
    return (words)wasm_i16x8_shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
}

/* An index past the table looks up 0. */
LANES_INLINE bytes look_up(bytes table, bytes index)
{
    return (bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
}

/* The high byte looks eight places on, where the bits of the ranks 0 to 4 stand. */
LANES_INLINE words bit_of_rank(words rank)
{
    const bytes low = {0, 0, 0, 0, 0, 128, 64, 32, 16, 8, 4, 2, 1};
    return (words)look_up(low, (bytes)(rank * 0x101 + 0x800));
}

/* The factor is a de Bruijn sequence: each shift of it has another top nibble. */
LANES_INLINE words rank_of_bit(words bit)
{
    const bytes ranks = {0, 0, 0, 11, 0, 7, 10, 5, 1, 12, 8, 6, 2, 9, 3, 4};
    return (words)look_up(ranks, (bytes)(bit * 0x9AF0 >> 12));
}

LANES_INLINE words load_widened(const uint8_t *from)
{
    return (words)wasm_u16x8_load8x8(from);
}

LANES_INLINE bytes look_up_bytes(const uint8_t *table, int blocks, bytes index)
{
    bytes found = {0};
    UNROLLED
    for (int block = 0; block < blocks; block++, index -= SH_TABLE_BLOCK)
        found |= look_up(load_bytes(table + SH_TABLE_BLOCK * block), index);
    return found;
}

#include "kernels/by_look_up.h"

LANES_INLINE bytes choose_by_suit(bytes code, uint8_t spade, uint8_t heart, uint8_t diamond,
                                  uint8_t club)
{
    return look_up((bytes){spade, heart, diamond, club}, code & 3);
}

LANES_INLINE bytes load_narrowed(const void *from)
{
    const v128_t *vectors = from;
    v128_t first = wasm_i16x8_narrow_i32x4(wasm_v128_load(vectors), wasm_v128_load(vectors + 1));
    v128_t last = wasm_i16x8_narrow_i32x4(wasm_v128_load(vectors + 2), wasm_v128_load(vectors + 3));
    return (bytes)wasm_i8x16_narrow_i16x8(first, last);
}

LANES_INLINE quads rotate_by_24(quads x)
{
    return (quads)wasm_i8x16_shuffle((v128_t)x, (v128_t)x, 5, 6, 7, 0, 1, 2, 3, 4, 13, 14, 15, 8, 9,
                                     10, 11, 12);
}

LANES_INLINE bool any_bit(words x)
{
    return wasm_v128_any_true((v128_t)x);
}

LANES_INLINE unsigned sum_bytes(bytes x)
{
    quads pairs = (quads)wasm_u16x8_extadd_pairwise_u8x16((v128_t)x);
    return (unsigned)((pairs[0] + pairs[1]) * 0x0001000100010001 >> 48);
}

#define LANES_KERNELS sh_portable_kernels
#include "kernels/all.h"

#endif
