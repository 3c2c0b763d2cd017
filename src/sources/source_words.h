/* A source in words. All text here is phrases. */
#ifndef SH_SOURCES_SOURCE_WORDS_H
#define SH_SOURCES_SOURCE_WORDS_H

#include "sources/source.h"
#include "words/text.h"

/* For `draws`, where their number is left out: "throw of a die", or "throws of a die". */
enum { SH_ONE_UNSAID = -1, SH_SEVERAL_UNSAID = -2 };

/* Such as "2 throws of a die", or "tosses of a coin until heads == 3". The source is NULL for
 * cards, and `until` is empty for a fixed number of draws. */
sh_phrase sh_draws_in_words(const sh_source *source, int draws, int players, sh_kept_phrase until);

/* Says what it holds: a sentence, or a line for each stage. */
void sh_describe_source(sh_text *text, const sh_source *source);

/* Whether sh_draws_in_words says all that there is to say, as of a fair die. */
bool sh_is_usual_source(const sh_source *source);

#endif
