/* The kernels for AVX-512. */
#include "kernels/kernels.h"

#ifdef SH_X86_KERNELS

#include <immintrin.h>

#define LANES_BYTES 64
#define LANES_HAVE_MASKS
#define LANES_TARGET __attribute__((target("avx512bw")))
#include "kernels/lanes.h"

LANES_INLINE bytes min_bytes(bytes a, bytes b)
{
    return (bytes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

LANES_INLINE bytes max_bytes(bytes a, bytes b)
{
    return (bytes)_mm512_max_epu8((__m512i)a, (__m512i)b);
}

LANES_INLINE bytes step_if_reached(bytes a, bytes b)
{
    __mmask64 reached = _mm512_cmpge_epu8_mask((__m512i)a, (__m512i)b);
    return (bytes)_mm512_mask_add_epi8((__m512i)a, reached, (__m512i)a, _mm512_set1_epi8(1));
}

LANES_INLINE words min_words(words a, words b)
{
    return (words)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE words max_words(words a, words b)
{
    return (words)_mm512_max_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE words choose_words(words mask, words if_set, words if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

LANES_INLINE words excess_over(words a, words b)
{
    return (words)_mm512_subs_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE words multiply_high(words a, words b)
{
    return (words)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE bytes look_up(__m128i table, words indices)
{
    return (bytes)_mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), (__m512i)indices);
}

LANES_INLINE words bit_of_rank(words rank)
{
    return (words)_mm512_srlv_epi16(_mm512_set1_epi16(0x1000), (__m512i)rank);
}

LANES_INLINE words load_widened(const uint8_t *from)
{
    return (words)_mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)from));
}

/* Packing works within each quarter of a vector, which leaves groups of four bytes out of order. */
LANES_INLINE bytes load_narrowed(const void *from)
{
    const __m512i *vectors = from;
    __m512i first =
        _mm512_packs_epi32(_mm512_loadu_si512(vectors), _mm512_loadu_si512(vectors + 1));
    __m512i last =
        _mm512_packs_epi32(_mm512_loadu_si512(vectors + 2), _mm512_loadu_si512(vectors + 3));
    __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    return (bytes)_mm512_permutexvar_epi32(order, _mm512_packs_epi16(first, last));
}

LANES_INLINE quads rotate_by_24(quads x)
{
    return (quads)_mm512_rol_epi64((__m512i)x, 24);
}

LANES_INLINE bool any_bit(words x)
{
    return _mm512_test_epi32_mask((__m512i)x, (__m512i)x) != 0;
}

LANES_INLINE unsigned sum_bytes(bytes x)
{
    return (unsigned)_mm512_reduce_add_epi64(_mm512_sad_epu8((__m512i)x, _mm512_setzero_si512()));
}

#include "kernels/by_table.h"

#define LANES_KERNELS sh_avx512_kernels
#include "kernels/all.h"

#endif
