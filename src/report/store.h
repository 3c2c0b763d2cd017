/* The memory of a report or a chart, which is all released at once. A failed allocation is
 * remembered, so that those who fill them need not check each step. */
#ifndef SH_REPORT_STORE_H
#define SH_REPORT_STORE_H

#include "words/text.h"
#include "words/wording.h"

typedef struct sh_stored sh_stored;

/* Starts as {0}. */
typedef struct {
    sh_stored *last;
    bool failed;
} sh_store;

/* Zeroed memory, or NULL. */
void *sh_store_memory(sh_store *store, size_t count, size_t size);

/* Makes room for one more element after `count`. Returns the array, which may have moved, or
 * NULL. */
void *sh_store_one_more(sh_store *store, void *array, size_t count, size_t size);

/* These give "" after a failure, and for NULL. sh_store_text releases the text. */
const char *sh_store_copy(sh_store *store, const char *text);
const char *sh_store_text(sh_store *store, sh_text *text);
const char *sh_store_sentence(sh_store *store, const sh_phrase_part *sentence);
const char *sh_store_worded(sh_store *store, const char *phrase, sh_readership readers);

/* A phrase of any length: SH_STORE(store, "plot.by", question). */
#define SH_STORE(store, ...) sh_store_sentence(store, SH_SENTENCE(__VA_ARGS__))

void sh_store_free(sh_store *store);

#endif
