/* Text that grows as it is written. A failed allocation is remembered and reported at the end, so
 * that a writer need not check each step. */
#ifndef SH_WORDS_TEXT_H
#define SH_WORDS_TEXT_H

#include "words/error.h"

/* Starts as {0}. */
typedef struct {
    char *data;
    size_t length, capacity;
    bool failed;
} sh_text;

SH_PRINTF(2) void sh_write(sh_text *text, const char *format, ...);

/* Adds a code of the catalogue with its values, which makes the text a phrase. */
#define SH_SAY(text, ...) sh_say(text, SH_SENTENCE(__VA_ARGS__))

void sh_say(sh_text *text, const sh_phrase_part *sentence);

/* For a value that takes several steps to write: the part as it stands, and then its release, which
 * passes a failure on to the whole. */
sh_kept_phrase sh_written(const sh_text *part);
void sh_release_part(sh_text *whole, sh_text *part);

/* Hands the text over to the caller, or releases it and fails. */
SH_MUST_CHECK sh_status sh_text_finish(sh_text *text, char **out, sh_error *error);

/* A number with its thousands marked: "2,598,960". */
typedef struct {
    char text[28];
} sh_digits;

sh_digits sh_grouped(uint64_t number);

#endif
