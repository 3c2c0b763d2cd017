#include "report/store.h"

#include <stdlib.h>
#include <string.h>

struct sh_stored {
    sh_stored *before;
    max_align_t data[];
};

void *sh_store_memory(sh_store *store, size_t count, size_t size)
{
    bool fits = !store->failed && count <= SIZE_MAX / 2 / size;
    sh_stored *stored = fits ? calloc(1, sizeof *stored + count * size) : NULL;
    store->failed = !stored;
    if (!stored) return NULL;
    stored->before = store->last;
    store->last = stored;
    return stored->data;
}

/* An array is full when its count is a power of two. */
void *sh_store_one_more(sh_store *store, void *array, size_t count, size_t size)
{
    if (store->failed) return NULL;
    if (count & (count - 1)) return array;
    void *grown = sh_store_memory(store, count ? 2 * count : 1, size);
    if (grown && count) memcpy(grown, array, count * size);
    return grown;
}

const char *sh_store_copy(sh_store *store, const char *text)
{
    size_t size = text && *text ? strlen(text) + 1 : 0;
    char *copy = size ? sh_store_memory(store, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

const char *sh_store_text(sh_store *store, sh_text *text)
{
    store->failed |= text->failed;
    const char *copy = sh_store_copy(store, text->data);
    free(text->data);
    *text = (sh_text){0};
    return copy;
}

const char *sh_store_sentence(sh_store *store, const sh_phrase_part *sentence)
{
    sh_text text = {0};
    sh_say(&text, sentence);
    return sh_store_text(store, &text);
}

const char *sh_store_worded(sh_store *store, const char *phrase, sh_readership readers)
{
    if (!phrase || !*phrase) return "";
    size_t size = sh_word_into(phrase, readers, NULL, 0) + 1;
    char *text = sh_store_memory(store, size, 1);
    if (text) sh_word_into(phrase, readers, text, size);
    return text ? text : "";
}

void sh_store_free(sh_store *store)
{
    for (sh_stored *stored = store->last; stored; stored = store->last) {
        store->last = stored->before;
        free(stored);
    }
}
