/* A phrase is text in which each sentence is still a code of the catalogue with its values.
 *
 * Three control characters mark them. With < , > in their place, the phrase
 *
 *     <file.line,hands.csv,13,<card.twice,Ks>>
 *
 * is worded as `hands.csv, line 13: Ks appears twice`. Anything outside the marks is plain text, so
 * phrases are joined as strings are. A value that is text has its marks replaced, and so is never
 * taken for a code. */
#ifndef SH_WORDS_MARKS_H
#define SH_WORDS_MARKS_H

#include "showhand/status.h"

enum { SH_PHRASE_OPEN = 0x02, SH_PHRASE_NEXT = 0x1F, SH_PHRASE_CLOSE = 0x03, SH_MOST_VALUES = 8 };

static inline bool sh_is_phrase_mark(char c)
{
    return c == SH_PHRASE_OPEN || c == SH_PHRASE_NEXT || c == SH_PHRASE_CLOSE;
}

#endif
