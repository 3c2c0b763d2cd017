/* Wording a phrase from the catalogue, and reading its values. Any string is safe to give. */
#ifndef SH_WORDS_WORDING_H
#define SH_WORDS_WORDING_H

#include "catalogue/catalogue.h"
#include "words/marks.h"

/* Whom a text is for: their language, and whether advice to programmers helps them. */
typedef struct {
    sh_language language;
    bool advice;
} sh_readership;

#define SH_IN_ENGLISH ((sh_readership){SH_ENGLISH, true})

/* Like snprintf, it returns the length that the whole needs. It never cuts a character in two. */
size_t sh_word_into(const char *phrase, sh_readership readers, char *out, size_t size);

typedef struct {
    const char *start;
    size_t length;
} sh_piece;

/* The names of an entry's values, in the order in which a phrase has them. Returns their number. */
int sh_names_of_values(const sh_entry *entry, sh_piece names[SH_MOST_VALUES]);

typedef struct {
    char name[32], text[SH_MESSAGE_SIZE];
} sh_named_value;

/* The value at `place` among those of the first sentence, and then of its `cause`, and so on, in
 * English. Returns false if there are no more. */
bool sh_value_at(const char *phrase, int place, sh_named_value *out);

#endif
