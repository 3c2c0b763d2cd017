/* Failing with a message. */
#ifndef SH_WORDS_ERROR_H
#define SH_WORDS_ERROR_H

#include "words/phrase.h"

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

/* Fail with a code of the catalogue and its values: SH_REFUSE_AS(error, "card.twice", name). These
 * are macros, so that an analyser sees which status comes back. */
#define SH_FAIL_AS(error, status, ...) (sh_set_error(error, SH_SENTENCE(__VA_ARGS__)), (status))
#define SH_REFUSE_AS(error, ...) SH_FAIL_AS(error, SH_INVALID, __VA_ARGS__)
#define SH_OUT_OF_MEMORY(error) (sh_set_out_of_memory(error), SH_NO_MEMORY)

/* Makes the error the `cause` of another entry, which says where it happened, and takes the cause
 * as its last value: SH_LOCATE(error, "file.line", name, line). The error keeps its code. */
#define SH_LOCATE(error, ...) sh_locate_error(error, SH_SENTENCE(__VA_ARGS__))

void sh_set_error(sh_error *error, const sh_phrase_part *sentence);
void sh_set_out_of_memory(sh_error *error);
void sh_locate_error(sh_error *error, const sh_phrase_part *place);

/* Hands on an error that was kept elsewhere, and returns the status. */
sh_status sh_pass_on(sh_error *error, sh_status status, const sh_error *cause);

/* A user's text made fit for a message: short, valid UTF-8, and free of control characters. */
typedef struct {
    char text[64];
} sh_excerpt;

sh_excerpt sh_excerpt_of(const char *text, size_t length);
sh_excerpt sh_quote(const char *text);

/* A number in a format of its own, as a value: sh_figure("%.2g", pvalue).text. */
SH_PRINTF(1) sh_excerpt sh_figure(const char *format, ...);

/* The name of an option, such as "players", in words if the catalogue has them. */
sh_phrase sh_option_phrase(const char *name);

/* Finds `text` among `choices`, or fails with a message that lists them. */
SH_MUST_CHECK sh_status sh_choose(const char *option, const char *text, const char *const *choices,
                                  size_t count, int *out, sh_error *error);

#endif
