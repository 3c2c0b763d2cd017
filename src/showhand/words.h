/* Messages, findings and reasoning in the reader's language.
 *
 * A phrase is text in which each sentence is still a code with its values, such as "card.twice"
 * with the card "Ks". It is a string like any other, and may be stored, but is not for reading
 * until it has been worded.
 *
 * A function that writes text for a reader, such as sh_explain_hand, takes a `language`: one that
 * sh_translate knows, or NULL for the phrase itself. */
#ifndef SHOWHAND_WORDS_H
#define SHOWHAND_WORDS_H

#include "status.h"

/* Words a phrase in "en" or "zh-TW". In "zh-CN" and "ja" only the categories have words, and the
 * rest is English. Without `advice`, the remarks that only help a programmer, such as which
 * argument to set, are left out. Release `out` with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_translate(const char *phrase, const char *language, bool advice,
                                            char **out, sh_error *error);

/* Finds a value by name in the phrase of an error, such as its "line" in a file or its "character"
 * in a question, and writes it in English. Returns false if there is none. */
SH_API bool sh_phrase_value(const char *phrase, const char *name, char out[SH_MESSAGE_SIZE]);

#endif
