/* Small arithmetic on integers and sets of bits. */
#ifndef SH_BASE_INTEGERS_H
#define SH_BASE_INTEGERS_H

#include <stdbool.h>
#include <stdint.h>

static inline int sh_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sh_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t sh_min_i64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t sh_max_i64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline uint64_t sh_min_u64(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t sh_divide_up(uint64_t a, uint64_t b)
{
    return a / b + (a % b != 0);
}

static inline int64_t sh_common_divisor(int64_t a, int64_t b)
{
    return b ? sh_common_divisor(b, a % b) : a;
}

/* For sets of at most 16 bits. Without a -march flag the builtin is a call into libgcc. */
static inline int sh_count_bits(unsigned set)
{
    set -= set >> 1 & 0x5555;
    set = (set & 0x3333) + (set >> 2 & 0x3333);
    set = (set + (set >> 4)) & 0x0F0F;
    return (int)((set + (set >> 8)) & 0x1F);
}

static inline bool sh_has_several(unsigned set)
{
    return set & (set - 1);
}

static inline bool sh_has_member(uint32_t set, int32_t member)
{
    return member >= 0 && member < 32 && set >> member & 1;
}

/* These two are for sets that are not empty. */
static inline int sh_lowest_bit(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline int sh_highest_bit(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

/* The number of ways to choose k of n: 0 unless 0 <= k <= n, and UINT64_MAX where it overflows. */
uint64_t sh_binomial(int n, int k);

/* Takes one more value into a hash. */
static inline uint64_t sh_mixed_in(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return (hash ^ hash >> 32) * 0xD6E8FEB86659FD93 + 1;
}

#endif
