/* What sets plain text, Markdown and LaTeX apart. */
#ifndef SH_BASE_MARKUP_H
#define SH_BASE_MARKUP_H

#include "showhand/status.h"

typedef struct {
    const char *display_open, *display_close; /* a formula on a line of its own */
    const char *math_open, *math_close;
    const char *choose_open, *choose_between, *choose_close;
    const char *times, *thousands;
    const char *list_open, *item, *list_close;
} sh_markup;

/* NULL if there is no such format. */
const sh_markup *sh_markup_for(sh_format format);

#endif
