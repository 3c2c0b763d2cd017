/* The catalogue and its phrases, across the binding. */
#include "front/routines.h"

#include "words/text.h"
#include "words/wording.h"

#include <string.h>

const char *front_translate(front_call *call, const char *phrase, const char *language, bool advice)
{
    char *text = NULL;
    FRONT_DO(call, sh_translate(phrase, language, advice, &text, &call->error));
    return front_ok(call) ? front_keep(call, text, sh_free) : NULL;
}

void front_put_phrase(front_call *call, const char *name, const char *phrase)
{
    const char *english = front_translate(call, phrase, "en", true);
    if (!english) return;
    host_put_text(call, name, english);
    host_put_text(call, sh_figure("%s_phrase", name).text, phrase);
}

static void put_translations(front_call *call, const char *name, const char *const *phrases,
                             size_t count, const char *language, bool advice)
{
    const char **texts = front_allocate(call, count, sizeof *texts);
    for (size_t i = 0; texts && i < count; i++)
        texts[i] = front_translate(call, phrases[i] ? phrases[i] : "", language, advice);
    if (front_ok(call)) host_put_texts(call, name, texts, count);
}

void front_put_phrases(front_call *call, const char *name, const char *const *phrases, size_t count)
{
    put_translations(call, name, phrases, count, "en", true);
    if (front_ok(call)) host_put_texts(call, sh_figure("%s_phrase", name).text, phrases, count);
}

static void route_word(front_call *call)
{
    size_t count = 0;
    const char *const *phrases = front_texts(call, "phrases", &count);
    const char *language = front_required_text(call, "language");
    bool advice = front_flag(call, "advice", true);
    front_translate(call, "", language, advice); /* checks the language, even with no phrases */
    put_translations(call, "texts", phrases, count, language, advice);
}

static const char *value_named(sh_piece name, const char *const *names, const char *const *values,
                               size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strncmp(names[i], name.start, name.length) == 0 && !names[i][name.length])
            return values[i];
    return NULL;
}

/* Makes the phrase of a `code`, from `values` that go by their `names`. */
static void route_phrase(front_call *call)
{
    size_t count = 0, name_count = 0;
    const char *code = front_required_text(call, "code");
    bool has_values = front_has(call, "values");
    const char *const *names = has_values ? front_texts(call, "names", &name_count) : NULL;
    const char *const *values = has_values ? front_texts(call, "values", &count) : NULL;
    if (!front_ok(call)) return;
    const sh_entry *entry = sh_entry_of(code);
    if (!entry) {
        FRONT_REFUSE_AS(call, "argument.unknown_code", sh_quote(code).text);
        return;
    }
    sh_piece wanted[SH_MOST_VALUES];
    sh_phrase_part sentence[SH_MOST_VALUES + 2] = {sh_text_part(code)};
    bool fits = count == name_count && count == (size_t)sh_names_of_values(entry, wanted);
    for (size_t i = 0; fits && i < count; i++) {
        sentence[i + 1] = sh_text_part(value_named(wanted[i], names, values, count));
        fits = sentence[i + 1].text != NULL;
    }
    if (!fits) FRONT_REFUSE_AS(call, "argument.wrong_values", code, entry->in[SH_ENGLISH]);
    sh_text text = {0};
    char *phrase = NULL;
    if (front_ok(call)) sh_say(&text, sentence);
    FRONT_DO(call, sh_text_finish(&text, &phrase, &call->error));
    front_put_made_text(call, "phrase", phrase);
}

static void route_phrase_values(front_call *call)
{
    enum { MOST_LISTED = 4 * SH_MOST_VALUES };
    const char *phrase = front_required_text(call, "phrase");
    sh_named_value *values = front_allocate(call, MOST_LISTED, sizeof *values);
    size_t count = 0;
    while (values && count < MOST_LISTED && sh_value_at(phrase, (int)count, &values[count]))
        count++;
    FRONT_PUT_TEXTS(call, "names", count, values[i].name);
    FRONT_PUT_TEXTS(call, "values", count, values[i].text);
}

static size_t list_entries(const sh_entry **out)
{
    size_t count = 0;
    for (const sh_topic *topic = sh_topics; topic->name; topic++)
        for (const sh_entry *entry = topic->entries; entry->code; entry++, count++)
            if (out) out[count] = entry;
    return count;
}

static void route_catalogue(front_call *call)
{
    size_t count = list_entries(NULL);
    const sh_entry **entries = front_allocate(call, count, sizeof(const sh_entry *));
    if (!entries) return;
    list_entries(entries);
    FRONT_PUT_TEXTS(call, "code", count, entries[i]->code);
    for (int language = 0; language < SH_LANGUAGES; language++)
        FRONT_PUT_TEXTS(call, sh_language_names[language], count,
                        entries[i]->in[language] ? entries[i]->in[language] : "");
}

const front_routine front_word_routines[] = {
    {"word", route_word, "phrases language advice"},
    {"phrase", route_phrase, "code names values"},
    {"phrase_values", route_phrase_values, "phrase"},
    {"catalogue", route_catalogue, ""},
    {0},
};
