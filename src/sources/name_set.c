#include "sources/name_set.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

static int *slot_of_name(const sh_names *names, const char *text, size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) hash = 131 * hash + (unsigned char)text[i];
    size_t mask = 2 * (size_t)names->capacity - 1;
    for (size_t slot = sh_mixed_in(1, hash) >> 32;; slot++) {
        int *found = &names->index[slot & mask];
        const char *own = *found ? names->texts[*found - 1] : NULL;
        if (!own || (strnlen(own, length + 1) == length && memcmp(own, text, length) == 0))
            return found;
    }
}

int sh_find_name(const sh_names *names, const char *text, size_t length)
{
    return names->count ? *slot_of_name(names, text, length) - 1 : -1;
}

static bool grow_names(sh_names *names)
{
    int capacity = names->capacity ? 2 * names->capacity : 16;
    char **texts = realloc(names->texts, (size_t)capacity * sizeof *texts);
    if (!texts) return false;
    names->texts = texts;
    int *index = calloc(2 * (size_t)capacity, sizeof *index);
    if (!index) return false;
    free(names->index);
    names->index = index;
    names->capacity = capacity;
    for (int i = 0; i < names->count; i++) *slot_of_name(names, texts[i], strlen(texts[i])) = i + 1;
    return true;
}

int sh_add_name(sh_names *names, const char *text, size_t length)
{
    if (names->count == names->capacity && !grow_names(names)) return -1;
    int *slot = slot_of_name(names, text, length);
    if (*slot) return *slot - 1;
    char *copy = calloc(length + 1, 1);
    if (!copy) return -1;
    names->texts[names->count] = memcpy(copy, text, length);
    *slot = ++names->count;
    return *slot - 1;
}

void sh_free_names(sh_names *names)
{
    for (int i = 0; i < names->count; i++) free(names->texts[i]);
    free(names->texts);
    free(names->index);
    *names = (sh_names){0};
}
