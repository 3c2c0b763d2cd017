#include "words/phrase.h"

#include "words/wording.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DIGITS_SIZE = 32 };

static const char *text_of_part(const sh_phrase_part *part, char digits[DIGITS_SIZE])
{
    switch (part->kind) {
    case SH_SIGNED: snprintf(digits, DIGITS_SIZE, "%" PRId64, part->whole); return digits;
    case SH_UNSIGNED: snprintf(digits, DIGITS_SIZE, "%" PRIu64, part->count); return digits;
    case SH_REAL: snprintf(digits, DIGITS_SIZE, "%g", part->real); return digits;
    default: return part->text ? part->text : "";
    }
}

size_t sh_encode_sentence(const sh_phrase_part *sentence, char *out, size_t size)
{
    size_t length = 0;
    for (const sh_phrase_part *part = sentence; part->kind != SH_NO_VALUE; part++) {
        char digits[DIGITS_SIZE];
        if (++length < size) out[length - 1] = part == sentence ? SH_PHRASE_OPEN : SH_PHRASE_NEXT;
        for (const char *c = text_of_part(part, digits); *c; c++) {
            bool is_stray = part->kind != SH_PHRASE_VALUE && sh_is_phrase_mark(*c);
            if (++length < size) out[length - 1] = (char)(is_stray ? '?' : *c);
        }
    }
    if (++length < size) out[length - 1] = SH_PHRASE_CLOSE;
    if (size) out[length < size ? length : size - 1] = '\0';
    return length;
}

/* Where phrases do not fit, their English may, and can be cut short without harm. */
static void append_in_english(char *phrase, size_t size, const char *more)
{
    char whole[8 * SH_MESSAGE_SIZE];
    size_t used = sh_word_into(phrase, SH_IN_ENGLISH, whole, sizeof whole);
    if (used < sizeof whole) sh_word_into(more, SH_IN_ENGLISH, whole + used, sizeof whole - used);
    sh_word_into(whole, SH_IN_ENGLISH, phrase, size);
}

void sh_append_phrase(char *phrase, size_t size, const char *more)
{
    size_t used = strlen(phrase), length = strlen(more);
    if (used + length < size)
        memcpy(phrase + used, more, length + 1);
    else
        append_in_english(phrase, size, more);
}

/* Apart from its caller, which then needs little stack. */
__attribute__((noinline)) static void append_long_sentence(char *phrase, size_t size,
                                                           const sh_phrase_part *sentence)
{
    char more[8 * SH_MESSAGE_SIZE];
    sh_encode_sentence(sentence, more, sizeof more);
    append_in_english(phrase, size, more);
}

void sh_append_sentence(char *phrase, size_t size, const sh_phrase_part *sentence)
{
    size_t used = strlen(phrase);
    if (used + sh_encode_sentence(sentence, phrase + used, size - used) < size) return;
    phrase[used] = '\0';
    append_long_sentence(phrase, size, sentence);
}

sh_phrase sh_phrase_of(const sh_phrase_part *sentence)
{
    sh_phrase phrase = {""};
    sh_append_sentence(phrase.text, sizeof phrase.text, sentence);
    return phrase;
}

void sh_replace_marks(char *text)
{
    for (; *text; text++)
        if (sh_is_phrase_mark(*text)) *text = '?';
}
