/* Handing a phrase to a caller of the library, in the language that they name. NULL keeps it a
 * phrase. */
#ifndef SH_WORDS_TRANSLATE_H
#define SH_WORDS_TRANSLATE_H

#include "showhand/status.h"

/* Replaces a phrase that was allocated. After a failure it is released, and NULL. */
SH_MUST_CHECK sh_status sh_put_in_language(char **phrase, const char *language, sh_error *error);

/* Writes into an array of the caller's. */
SH_MUST_CHECK sh_status sh_write_in_language(const char *phrase, const char *language, char *out,
                                             size_t size, sh_error *error);

#endif
