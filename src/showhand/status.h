/* What every topic shares: how a call fails, and how a long one is run and stopped. */
#ifndef SHOWHAND_STATUS_H
#define SHOWHAND_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The one place where the version is written. Change it with scripts/version. */
#define SH_VERSION_MAJOR 0
#define SH_VERSION_MINOR 3
#define SH_VERSION_PATCH 0

/* For comparing in #if: version 1.2.3 is 10203. */
#define SH_VERSION_NUMBER (SH_VERSION_MAJOR * 10000 + SH_VERSION_MINOR * 100 + SH_VERSION_PATCH)

/* As text, such as "1.2.3". The first step expands the three macros, and the second quotes them. */
#define SH_VERSION SH_VERSION_OF(SH_VERSION_MAJOR, SH_VERSION_MINOR, SH_VERSION_PATCH)
#define SH_VERSION_OF(major, minor, patch) SH_VERSION_QUOTED(major, minor, patch)
#define SH_VERSION_QUOTED(major, minor, patch) #major "." #minor "." #patch

#ifdef __cplusplus
#define SH_LINKAGE extern "C"
#else
#define SH_LINKAGE
#endif

/* SH_EMBEDDED is for programs that compile the sources in, and export none of them. */
#if defined(SH_EMBEDDED) || defined(_WIN32)
#define SH_API SH_LINKAGE
#else
#define SH_API SH_LINKAGE __attribute__((visibility("default")))
#endif

#define SH_MUST_CHECK __attribute__((warn_unused_result))

typedef enum {
    SH_OK,
    SH_INVALID,   /* the input is wrong */
    SH_TOO_LARGE, /* the input is past a stated limit */
    SH_NO_MEMORY,
    SH_CANCELLED /* the progress callback asked to stop */
} sh_status;

/* SH_HTML marks the parts of a formula by class, for a style sheet: see explain.h. */
typedef enum { SH_PLAIN_TEXT, SH_MARKDOWN, SH_LATEX, SH_HTML } sh_format;

enum { SH_MESSAGE_SIZE = 512, SH_MAX_THREADS = 1024 };

/* Owned by the caller and written only on failure. Every function also accepts NULL for it. */
typedef struct {
    char message[SH_MESSAGE_SIZE];    /* UTF-8, in English */
    const char *code;                 /* of the cause, such as "card.twice"; "" if it has none */
    char phrase[2 * SH_MESSAGE_SIZE]; /* the message as codes and values: see words.h */
} sh_error;

/* Called on the calling thread about ten times a second, with the share of the work that is done.
 * Returns false to cancel the call. */
typedef bool sh_progress(double done, void *context);

/* How to run a long call; it never changes the answer. NULL means one thread and no callback. */
typedef struct {
    int threads; /* 0 for one per processor */
    sh_progress *progress;
    void *context;
} sh_run;

/* The version of the library that is linked, as SH_VERSION is that of the header. */
SH_API const char *sh_version(void);

/* The vector kernels in use: "avx512", "avx2", "neon" or "portable". The environment variable
 * SHOWHAND_SIMD caps the width of the vectors at that of one of these. All give the same results.
 */
SH_API const char *sh_simd_name(void);

/* Releases text or an array that the library returned. Accepts NULL. */
SH_API void sh_free(void *memory);

#endif
