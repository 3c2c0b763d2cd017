/* A phrase in the language that a caller names. */
#include "words/translate.h"

#include "showhand/words.h"

#include "words/error.h"
#include "words/wording.h"

#include <stdlib.h>

static sh_status find_readership(const char *language, bool advice, sh_readership *out,
                                 sh_error *error)
{
    int chosen = 0;
    SH_TRY(sh_choose("language", language, sh_language_names, SH_LANGUAGES, &chosen, error));
    *out = (sh_readership){(sh_language)chosen, advice};
    return SH_OK;
}

sh_status sh_translate(const char *phrase, const char *language, bool advice, char **out,
                       sh_error *error)
{
    sh_readership readers;
    *out = NULL;
    SH_TRY(find_readership(language, advice, &readers, error));
    size_t size = sh_word_into(phrase, readers, NULL, 0) + 1;
    *out = malloc(size);
    if (!*out) return SH_OUT_OF_MEMORY(error);
    sh_word_into(phrase, readers, *out, size);
    return SH_OK;
}

sh_status sh_put_in_language(char **phrase, const char *language, sh_error *error)
{
    if (!language) return SH_OK;
    char *coded = *phrase;
    sh_status status = sh_translate(coded, language, true, phrase, error);
    free(coded);
    return status;
}

sh_status sh_write_in_language(const char *phrase, const char *language, char *out, size_t size,
                               sh_error *error)
{
    if (!language) {
        *out = '\0';
        sh_append_phrase(out, size, phrase);
        return SH_OK;
    }
    sh_readership readers;
    SH_TRY(find_readership(language, true, &readers, error));
    sh_word_into(phrase, readers, out, size);
    return SH_OK;
}
