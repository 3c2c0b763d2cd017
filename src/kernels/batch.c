/* Getting hands into a batch. */
#include "kernels/kernels.h"

#include <stdlib.h>
#include <string.h>

/* Not every system has aligned_alloc. The byte before the memory says how far it was moved. */
void *sh_allocate_aligned(size_t size)
{
    uint8_t *start = malloc(size + SH_ROUND);
    if (!start) return NULL;
    uint8_t moved = (uint8_t)(SH_ROUND - (uintptr_t)start % SH_ROUND);
    start[moved - 1] = moved;
    return start + moved;
}

void sh_free_aligned(void *memory)
{
    uint8_t *aligned = memory;
    if (aligned) free(aligned - aligned[-1]);
}

void sh_fill_batch(sh_batch *batch, int hands)
{
    batch->hands = hands;
    batch->lanes = (hands + SH_ROUND - 1) / SH_ROUND * SH_ROUND;
    size_t spare = (size_t)(batch->lanes - hands);
    memset(batch->valid, SH_VALID, (size_t)hands);
    memset(batch->valid + hands, 0, spare);
    for (int card = 0; spare && card < batch->cards; card++)
        memset(batch->planes[card] + hands, batch->planes[card][0], spare);
}

void sh_drop_hands(sh_batch *batch, int hands, int lane, int step)
{
    for (batch->hands -= hands; hands > 0; lane += step) {
        hands -= batch->valid[lane] != 0;
        batch->valid[lane] = 0;
    }
}

typedef uint8_t sixteen_bytes __attribute__((vector_size(16)));
typedef uint64_t two_rows __attribute__((vector_size(16)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (sixteen_bytes){__VA_ARGS__})
#endif

/* A perfect shuffle of 128 bytes, which rotates the seven bits of every byte's index by one. */
static inline void riffle_bytes(sixteen_bytes bytes[8])
{
    sixteen_bytes mixed[8];
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        sixteen_bytes a = bytes[i], b = bytes[i + 4];
        mixed[2 * i] = SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        mixed[2 * i + 1] =
            SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) bytes[i] = mixed[i];
}

/* A byte's index is four bits of row and three of column, so four riffles put the column first. */
int sh_transpose_rows(const uint8_t *first, ptrdiff_t stride, int rows, sh_batch *batch)
{
    int done = 0;
    for (; done + 16 <= rows; done += 16) {
        enum { BYTES_AHEAD = 4096 };
        sh_prefetch(first + done * stride, BYTES_AHEAD);
        sh_prefetch(first + done * stride, BYTES_AHEAD + SH_CACHE_LINE);
        sixteen_bytes bytes[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            uint64_t even, odd;
            memcpy(&even, first + (done + 2 * i) * stride, sizeof even);
            memcpy(&odd, first + (done + 2 * i + 1) * stride, sizeof odd);
            bytes[i] = (sixteen_bytes)(two_rows){even, odd};
        }
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) riffle_bytes(bytes);
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) memcpy(batch->planes[i] + done, &bytes[i], sizeof bytes[i]);
    }
    return done;
}
