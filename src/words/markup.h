/* What sets plain text, Markdown, LaTeX and HTML apart. */
#ifndef SH_WORDS_MARKUP_H
#define SH_WORDS_MARKUP_H

#include "words/text.h"

typedef struct {
    sh_format format;
    const char *display_open, *display_close; /* a formula on a line of its own */
    const char *math_open, *math_close;
    const char *choose_open, *choose_between, *choose_close;
    const char *fraction_open, *fraction_between, *fraction_close;
    const char *bracket_open, *bracket_close;
    const char *times, *minus, *thousands, *sum, *dots, *about, *given, *both;
    const char *list_open, *item_open, *item_close, *list_close;
} sh_markup;

/* NULL if there is no such format. */
const sh_markup *sh_markup_for(sh_format format);

typedef enum { SH_SUBSCRIPT, SH_SUPERSCRIPT } sh_script;

void sh_write_script(sh_text *text, const sh_markup *markup, sh_script script, const char *content);

/* Writes a number with six digits, inside a formula. */
void sh_write_decimal(sh_text *text, const sh_markup *markup, double value);

/* Writes a user's text as code, so that nothing in it is taken for markup or for a phrase. */
void sh_write_code(sh_text *text, const sh_markup *markup, const char *code);

/* As sh_text_finish. In HTML, each line of prose becomes a paragraph. */
SH_MUST_CHECK sh_status sh_finish_document(sh_text *text, const sh_markup *markup, char **out,
                                           sh_error *error);

#endif
