#include "words/error.h"

#include "base/utf8.h"
#include "words/wording.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void set_phrase(sh_error *error, const sh_phrase_part *sentence)
{
    char phrase[sizeof error->phrase] = ""; /* a value may lie in the error itself */
    sh_append_sentence(phrase, sizeof phrase, sentence);
    memcpy(error->phrase, phrase, sizeof phrase);
    sh_word_into(phrase, SH_IN_ENGLISH, error->message, sizeof error->message);
}

void sh_set_error(sh_error *error, const sh_phrase_part *sentence)
{
    if (!error) return;
    set_phrase(error, sentence);
    error->code = sentence->text;
}

void sh_set_out_of_memory(sh_error *error)
{
    sh_set_error(error, SH_SENTENCE("common.no_memory"));
}

void sh_locate_error(sh_error *error, const sh_phrase_part *place)
{
    if (!error) return;
    sh_phrase_part sentence[SH_MOST_VALUES + 2] = {0}, *last = sentence;
    while (place->kind != SH_NO_VALUE) *last++ = *place++;
    *last = sh_nested_part(error->phrase);
    set_phrase(error, sentence);
}

sh_status sh_pass_on(sh_error *error, sh_status status, const sh_error *cause)
{
    if (error) *error = *cause;
    return status;
}

sh_excerpt sh_excerpt_of(const char *text, size_t length)
{
    static const char ellipsis[] = "...";
    sh_excerpt excerpt = {{0}};
    size_t used = 0;
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        uint32_t point = sh_utf8_next(&text, end);
        bool printable = point >= ' ' && (point < 0x7F || point >= 0xA0) && point != SH_NOT_UTF8;
        size_t size = printable ? (size_t)(text - start) : 1;
        if (used + size + sizeof ellipsis > sizeof excerpt.text) {
            memcpy(excerpt.text + used, ellipsis, sizeof ellipsis);
            break;
        }
        memcpy(excerpt.text + used, printable ? start : "?", size);
        used += size;
    }
    return excerpt;
}

sh_excerpt sh_quote(const char *text)
{
    return text ? sh_excerpt_of(text, strlen(text)) : (sh_excerpt){{0}};
}

sh_excerpt sh_figure(const char *format, ...)
{
    sh_excerpt figure;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

sh_phrase sh_option_phrase(const char *name)
{
    static const char *const codes[] = {
        "option.alpha",    "option.board",   "option.cards",  "option.copies", "option.dead",
        "option.decks",    "option.given",   "option.jokers", "option.known",  "option.n",
        "option.order",    "option.players", "option.preset", "option.seed",   "option.shared",
        "option.paytable", "option.policy",  "option.suits",  "option.wild",   "option.passes",
        "option.riffles",  "option.threads"};
    for (size_t i = 0; i < SH_COUNT_OF(codes); i++)
        if (strcmp(sh_entry_of(codes[i])->in[SH_ENGLISH], name) == 0) return SH_PHRASE(codes[i]);
    return SH_PHRASE("common.text", name);
}

sh_status sh_choose(const char *option, const char *text, const char *const *choices, size_t count,
                    int *out, sh_error *error)
{
    for (size_t i = 0; text && i < count; i++) {
        if (strcmp(text, choices[i]) != 0) continue;
        *out = (int)i;
        return SH_OK;
    }
    char list[sizeof error->phrase] = "";
    for (size_t i = 0; i < count; i++) {
        if (i > 0) SH_APPEND(list, i + 1 == count ? "common.or" : "common.comma");
        SH_APPEND(list, "common.quoted", choices[i]);
    }
    return SH_REFUSE_AS(error, "common.not_a_choice", sh_option_phrase(option), SH_KEPT(list),
                        sh_quote(text).text);
}
