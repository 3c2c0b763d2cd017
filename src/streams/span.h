/* A stretch of text that is kept elsewhere. */
#ifndef SH_STREAMS_SPAN_H
#define SH_STREAMS_SPAN_H

#include "words/error.h"

#include <string.h>

typedef struct {
    const char *start, *end;
} sh_span;

static inline sh_span sh_span_of(const char *text)
{
    return (sh_span){text, text + strlen(text)};
}

static inline size_t sh_length_of(sh_span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool sh_starts_with(sh_span text, const char *prefix)
{
    return sh_length_of(text) >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static inline bool sh_same_text(sh_span a, sh_span b)
{
    return sh_length_of(a) == sh_length_of(b) && memcmp(a.start, b.start, sh_length_of(a)) == 0;
}

static inline bool sh_is_numeral(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool sh_is_white(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static inline sh_span sh_without_blanks(sh_span text)
{
    while (text.start < text.end && sh_is_white(*text.start)) text.start++;
    while (text.start < text.end && sh_is_white(text.end[-1])) text.end--;
    return text;
}

/* Takes the words off the front of the text, if they stand there. */
static inline bool sh_pass(sh_span *text, const char *words)
{
    if (!sh_starts_with(*text, words)) return false;
    text->start += strlen(words);
    return true;
}

static inline bool sh_is_text(sh_span text, const char *words)
{
    return sh_same_text(text, sh_span_of(words));
}

/* The text before the first of these bytes, or all of it. */
static inline sh_span sh_up_to(sh_span text, char byte)
{
    const char *found = memchr(text.start, byte, sh_length_of(text));
    return (sh_span){text.start, found ? found : text.end};
}

static inline sh_excerpt sh_quote_span(sh_span span)
{
    return sh_excerpt_of(span.start, sh_length_of(span));
}

#endif
