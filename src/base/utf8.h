/* Reading UTF-8 as people type it. */
#ifndef SH_BASE_UTF8_H
#define SH_BASE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { SH_NOT_UTF8 = 0x110000 };

/* Decodes the character at `*text`, which is before `end`, and steps past it. A byte that starts
 * no valid character gives SH_NOT_UTF8. */
uint32_t sh_utf8_next(const char **text, const char *end);

/* Copies text, with its full-width forms made narrow. The copy is no longer than the text. */
void sh_copy_narrow(const char *text, char *out);

/* Makes full-width forms narrow, capitals small, and every kind of space a plain one. */
uint32_t sh_fold(uint32_t point);

/* Whether a character only changes how its neighbour is drawn, or is not drawn at all. */
bool sh_is_invisible(uint32_t point);

/* Whether two names are the same but for case, width, spaces and joining marks. */
bool sh_spells(const char *text, const char *end, const char *word);

bool sh_is_utf8(const char *text, const char *end);

/* Writes a character, and moves on. */
void sh_utf8_put(uint32_t point, char **out);

#endif
