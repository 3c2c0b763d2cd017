#include "base/integers.h"

/* gsl_sf_choose returns a double, which is not exact past 2^53. */
uint64_t sh_binomial(int n, int k)
{
    if (k < 0 || k > n) return 0;
    uint64_t ways = 1;
    for (uint64_t i = 1; i <= (uint64_t)sh_min(k, n - k); i++) {
        /* ways * factor / i, in two parts, so that only a result that overflows does so. */
        uint64_t factor = (uint64_t)n + 1 - i, whole;
        if (__builtin_mul_overflow(ways / i, factor, &whole) ||
            __builtin_add_overflow(whole, ways % i * factor / i, &ways))
            return UINT64_MAX;
    }
    return ways;
}
