/* Failing with a message. */
#ifndef SH_BASE_ERROR_H
#define SH_BASE_ERROR_H

#include "showhand/status.h"

#include <inttypes.h>

#ifdef __MINGW32__
#define SH_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define SH_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#endif

#define SH_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define SH_TRY(call)                                                                               \
    do {                                                                                           \
        sh_status tried = (call);                                                                  \
        if (tried != SH_OK) return tried;                                                          \
    } while (0)

/* A macro, so that an analyser sees which status comes back. */
#define SH_FAIL(error, status, ...) (sh_set_message(error, __VA_ARGS__), (status))
#define SH_REFUSE(error, ...) SH_FAIL(error, SH_INVALID, __VA_ARGS__)
#define SH_OUT_OF_MEMORY(error) SH_FAIL(error, SH_NO_MEMORY, "out of memory")

SH_PRINTF(2) void sh_set_message(sh_error *error, const char *format, ...);

/* Puts a place, such as "row 3", in front of the message. */
SH_PRINTF(2) void sh_locate_message(sh_error *error, const char *format, ...);

/* A user's text made fit for a message: short, valid UTF-8, and free of control characters. */
typedef struct {
    char text[64];
} sh_excerpt;

sh_excerpt sh_excerpt_of(const char *text, size_t length);
sh_excerpt sh_quote(const char *text);

/* Finds `text` among `choices`, or fails with a message that lists them. */
SH_MUST_CHECK sh_status sh_choose(const char *option, const char *text, const char *const *choices,
                                  size_t count, int *out, sh_error *error);

#endif
