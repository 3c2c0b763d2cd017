/* The catalogue: every sentence that has a code, in each language. This folder has a file for each
 * topic, and a code starts with its topic:
 *
 *     {"row.wrong_size",
 *      {"this row has {count} {count|card|cards}[[: set cards=]]",
 *       "這一列有{count}張牌[[：請設定 cards=]]"}},
 *
 *   {count}             A value. C gives the values in the order in which English first names them.
 *   {^step}             The same, with a capital letter.
 *   {count|card|cards}  The first word if the value is 1, and otherwise the second.
 *   [[...]]             Advice that only helps a programmer, which a reader can ask to leave out.
 *
 * Where a value or a phrase puts a Chinese character next to a Latin one, a space is added. Stored
 * results hold codes, so a code that has been released keeps its values. */
#ifndef SH_CATALOGUE_CATALOGUE_H
#define SH_CATALOGUE_CATALOGUE_H

#include <stddef.h>

typedef enum {
    SH_ENGLISH,
    SH_TRADITIONAL_CHINESE,
    SH_SIMPLIFIED_CHINESE,
    SH_JAPANESE,
    SH_LANGUAGES
} sh_language;

extern const char *const sh_language_names[SH_LANGUAGES];

/* Every entry has the first two languages. English stands in for any other that it lacks. */
typedef struct {
    const char *code;
    const char *in[SH_LANGUAGES];
} sh_entry;

/* Lists of topics and of entries end with an empty one. */
typedef struct {
    const char *name;
    const sh_entry *entries;
} sh_topic;

extern const sh_topic sh_topics[];

/* NULL if there is none. */
const sh_entry *sh_find_entry(const char *code, size_t length);
const sh_entry *sh_entry_of(const char *code);

#endif
