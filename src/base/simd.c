#include "base/simd.h"

#include "showhand/status.h"

#include <stdlib.h>
#include <string.h>

static const char *const simd_names[] = {"portable", "avx2", "avx512"};

sh_simd sh_simd_in_use(void)
{
    sh_simd widest = SH_PORTABLE;
#ifdef SH_X86_KERNELS
    if (__builtin_cpu_supports("avx2")) widest = SH_AVX2;
    if (__builtin_cpu_supports("avx512bw")) widest = SH_AVX512;
#endif
    const char *cap = getenv("SHOWHAND_SIMD");
    for (sh_simd simd = SH_PORTABLE; cap && simd < widest; simd++)
        if (strcmp(cap, simd_names[simd]) == 0) return simd;
    return widest;
}

const char *sh_simd_name(void)
{
    return simd_names[sh_simd_in_use()];
}
