/* The text of a source as a tree. It is the part of Python and of R that writes data:
 *
 *     literal = word [":" word] | text | word "(" members ")" | "[" members "]" | "{" members "}"
 *     members = [member {"," member} [","]]
 *     member  = [key ("=" | ":")] literal
 *
 * A word is a number or a name. `c(...)` and `list(...)` are lists, and `1:6` is a list too. A key
 * is followed by ":" only between braces. In text, a backslash keeps the next character. */
#ifndef SH_SOURCES_LITERALS_H
#define SH_SOURCES_LITERALS_H

#include "words/text.h"

typedef enum { SH_WORD_LITERAL, SH_TEXT_LITERAL, SH_LIST_LITERAL, SH_CALL_LITERAL } sh_literal_kind;

typedef struct sh_literal sh_literal;
struct sh_literal {
    sh_literal_kind kind;
    char *key;  /* or NULL */
    char *text; /* of a word or a text, or the name of a call */
    sh_literal *members, *next;
};

/* Release the tree also after a failure. */
SH_MUST_CHECK sh_status sh_read_literal(const char *text, sh_literal **out, sh_error *error);
void sh_free_literal(sh_literal *literal);

/* Writes text in quotes. */
void sh_write_quoted(sh_text *out, const char *text);

#endif
