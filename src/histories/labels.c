#include "histories/labels.h"

#include "showhand/histories.h"

#include "base/integers.h"
#include "base/utf8.h"

#include <stdlib.h>

struct sh_label_page {
    sh_label_page *before;
    size_t used;
    char bytes[64 * SH_MAX_NAME];
};

sh_status sh_make_room(void *array, size_t count, size_t size, sh_error *error)
{
    if (count & (count - 1)) return SH_OK; /* the room is always a power of two */
    void *items;
    memcpy(&items, array, sizeof items);
    items = realloc(items, (count ? 2 * count : 1) * size);
    if (!items) return SH_OUT_OF_MEMORY(error);
    memcpy(array, &items, sizeof items);
    return SH_OK;
}

uint64_t sh_hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    const uint8_t *at = bytes;
    uint64_t word;
    for (; count >= sizeof word; at += sizeof word, count -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = sh_mixed_in(hash, word);
    }
    if (count == 0) return hash;
    for (word = 1; count > 0; count--) word = word << 8 | *at++;
    return sh_mixed_in(hash, word);
}

sh_status sh_keep_text(sh_labels *labels, sh_span text, const char **out, sh_error *error)
{
    size_t length = sh_length_of(text);
    if (length > SH_MAX_NAME)
        return SH_REFUSE_AS(error, "history.name_too_long", SH_MAX_NAME, sh_quote_span(text).text);
    if (!sh_is_utf8(text.start, text.end) || memchr(text.start, 0, length))
        return SH_REFUSE_AS(error, "history.not_utf8", sh_quote_span(text).text);
    sh_label_page *page = labels->page;
    if (!page || page->used + length >= sizeof page->bytes) {
        page = calloc(1, sizeof *page);
        if (!page) return SH_OUT_OF_MEMORY(error);
        page->before = labels->page;
        labels->page = page;
    }
    *out = memcpy(page->bytes + page->used, text.start, length);
    page->used += length + 1;
    return SH_OK;
}

static int32_t *slot_of_label(const sh_labels *labels, sh_span text)
{
    uint64_t hash = sh_hash_bytes(1, text.start, sh_length_of(text));
    for (size_t at = hash ^ hash >> 32;; at++) {
        int32_t *slot = &labels->slots[at & (labels->slot_count - 1)];
        if (!*slot || sh_same_text(text, sh_span_of(labels->texts[*slot - 1]))) return slot;
    }
}

static sh_status widen_label_table(sh_labels *labels, sh_error *error)
{
    size_t slot_count = labels->slot_count ? 4 * labels->slot_count : 64;
    int32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots) return SH_OUT_OF_MEMORY(error);
    free(labels->slots);
    labels->slots = slots;
    labels->slot_count = slot_count;
    for (size_t i = 0; i < labels->count; i++)
        *slot_of_label(labels, sh_span_of(labels->texts[i])) = (int32_t)i + 1;
    return SH_OK;
}

sh_status sh_number_label(sh_labels *labels, sh_span text, int32_t *out, sh_error *error)
{
    if (2 * labels->count >= labels->slot_count) SH_TRY(widen_label_table(labels, error));
    int32_t *slot = slot_of_label(labels, text);
    if (!*slot) {
        SH_TRY(sh_make_room(&labels->texts, labels->count, sizeof *labels->texts, error));
        SH_TRY(sh_keep_text(labels, text, &labels->texts[labels->count], error));
        *slot = (int32_t)++labels->count;
    }
    *out = *slot - 1;
    return SH_OK;
}

void sh_labels_free(sh_labels *labels)
{
    while (labels->page) {
        sh_label_page *page = labels->page;
        labels->page = page->before;
        free(page);
    }
    free(labels->texts);
    free(labels->slots);
}
