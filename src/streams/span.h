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

static inline sh_excerpt sh_quote_span(sh_span span)
{
    return sh_excerpt_of(span.start, sh_length_of(span));
}

#endif
