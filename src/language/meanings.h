/* Which word each name of a question means. A source's names hide the words of the language. */
#ifndef SH_LANGUAGE_MEANINGS_H
#define SH_LANGUAGE_MEANINGS_H

#include "language/syntax.h"
#include "sources/source.h"

/* Sets `word`, `lag` and `is_linked` throughout a tree. `source` may be NULL. Returns the first
 * token that is both a source's name and a word for any source, or NULL. With `prefers_words`,
 * such tokens mean the word. */
const sh_token *sh_find_meanings(sh_expression *root, const sh_source *source, bool prefers_words);

/* The source's own words in turn, and then NULL. They have no plurals. */
const char *sh_source_word(const sh_source *source, size_t index);

#endif
