/* Which vector instructions to use. */
#ifndef SH_BASE_SIMD_H
#define SH_BASE_SIMD_H

/* GCC for Windows cannot align the stack for these vectors. */
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define SH_X86_KERNELS
#endif

typedef enum { SH_PORTABLE, SH_AVX2, SH_AVX512 } sh_simd;

/* The widest that the processor has and SHOWHAND_SIMD allows. */
sh_simd sh_simd_in_use(void);

#endif
