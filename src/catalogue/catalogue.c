#include "catalogue/catalogue.h"

#include <string.h>

const char *const sh_language_names[SH_LANGUAGES] = {"en", "zh-TW", "zh-CN", "ja"};

#define TOPIC(name) extern const sh_entry sh_##name##_entries[];
#include "catalogue/topics.inc"
#undef TOPIC

const sh_topic sh_topics[] = {
#define TOPIC(name) {#name, sh_##name##_entries},
#include "catalogue/topics.inc"
#undef TOPIC
    {0}};

static const sh_entry *entries_of_topic(const char *name, size_t length)
{
    for (const sh_topic *topic = sh_topics; topic->name; topic++)
        if (*topic->name == *name && strncmp(topic->name, name, length) == 0 &&
            !topic->name[length])
            return topic->entries;
    return NULL;
}

const sh_entry *sh_find_entry(const char *code, size_t length)
{
    const char *dot = memchr(code, '.', length);
    const sh_entry *entry = dot ? entries_of_topic(code, (size_t)(dot - code)) : NULL;
    for (; entry && entry->code; entry++)
        if (strncmp(entry->code, code, length) == 0 && !entry->code[length]) return entry;
    return NULL;
}

const sh_entry *sh_entry_of(const char *code)
{
    return sh_find_entry(code, strlen(code));
}
