/* A phrase in the language that a caller names. */
#include "showhand/words.h"

#include "words/error.h"
#include "words/wording.h"

#include <stdlib.h>

sh_status sh_translate(const char *phrase, const char *language, bool advice, char **out,
                       sh_error *error)
{
    int chosen = 0;
    *out = NULL;
    SH_TRY(sh_choose("language", language, sh_language_names, SH_LANGUAGES, &chosen, error));
    sh_readership readers = {(sh_language)chosen, advice};
    size_t size = sh_word_into(phrase, readers, NULL, 0) + 1;
    *out = malloc(size);
    if (!*out) return SH_OUT_OF_MEMORY(error);
    sh_word_into(phrase, readers, *out, size);
    return SH_OK;
}
