/* Worded text in each format: its width, its line breaks and its escapes. */
#ifndef SH_REPORT_PROSE_H
#define SH_REPORT_PROSE_H

#include "words/text.h"
#include "words/wording.h"

/* The columns that text takes in a console. */
int sh_console_width(sh_piece text);

/* Breaks a paragraph at spaces, and between Chinese or Japanese characters. */
void sh_write_wrapped(sh_text *out, sh_piece paragraph, int width);

/* Writes text so that none of it is taken for markup. A control character becomes a space. */
void sh_write_escaped(sh_text *out, sh_format format, sh_piece text);

#endif
