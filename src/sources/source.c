#include "sources/source.h"

#include <stdlib.h>
#include <string.h>

void sh_source_free(sh_source *source)
{
    if (!source) return;
    for (int i = 0; i < source->column_count; i++) {
        free((void *)source->columns[i].cells);
        free(source->columns[i].values);
    }
    sh_free_names(&source->items);
    sh_free_names(&source->labels);
    sh_free_names(&source->memory);
    free(source);
}

const char *sh_source_text(const sh_source *source)
{
    return source->text;
}

size_t sh_source_item_count(const sh_source *source)
{
    return (size_t)source->items.count;
}

const char *sh_source_item(const sh_source *source, size_t index)
{
    return source->items.texts[index];
}

bool sh_is_even_pool(const sh_source *source, const sh_pool *pool)
{
    for (int code = pool->first; code < pool->end; code++)
        if (source->kinds[code].weight != source->kinds[pool->first].weight) return false;
    return true;
}

bool sh_is_numbered_pool(const sh_source *source, const sh_pool *pool)
{
    for (int code = pool->first; code < pool->end; code++) {
        const char *item = source->items.texts[source->kinds[code].item];
        char *end = NULL;
        bool is_plain = *item >= '1' && *item <= '9';
        if (!is_plain || strtol(item, &end, 10) != code - pool->first + 1 || *end) return false;
        if (source->kinds[code].weight != 1) return false;
    }
    return true;
}

bool sh_has_equal_outcomes(const sh_source *source)
{
    const sh_pool *pool = source->pools;
    if (sh_has_stages(source) || pool->change > 0) return false;
    return pool->kind == SH_URN || pool->kind == SH_CARDS || pool->total == pool->end - pool->first;
}
