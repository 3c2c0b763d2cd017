#include "words/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool reserve_text(sh_text *text, size_t more)
{
    size_t needed = text->length + more + 1;
    if (needed <= text->capacity) return true;
    char *grown = realloc(text->data, 2 * needed);
    if (!grown) return false;
    text->data = grown;
    text->capacity = 2 * needed;
    return true;
}

void sh_write(sh_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    text->failed = text->failed || length < 0 || !reserve_text(text, (size_t)length);
    if (text->failed) return;
    va_start(arguments, format);
    vsnprintf(text->data + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

void sh_say(sh_text *text, const sh_phrase_part *sentence)
{
    size_t length = sh_encode_sentence(sentence, NULL, 0);
    text->failed = text->failed || !reserve_text(text, length);
    if (text->failed) return;
    text->length += sh_encode_sentence(sentence, text->data + text->length, length + 1);
}

sh_kept_phrase sh_written(const sh_text *part)
{
    return SH_KEPT(part->data);
}

void sh_release_part(sh_text *whole, sh_text *part)
{
    whole->failed = whole->failed || part->failed;
    free(part->data);
    *part = (sh_text){0};
}

sh_status sh_text_finish(sh_text *text, char **out, sh_error *error)
{
    sh_write(text, "%s", "");
    if (text->failed) free(text->data);
    *out = text->failed ? NULL : text->data;
    *text = (sh_text){0};
    return *out ? SH_OK : SH_OUT_OF_MEMORY(error);
}

sh_digits sh_grouped(uint64_t number)
{
    char plain[21];
    int length = snprintf(plain, sizeof plain, "%" PRIu64, number);
    sh_digits grouped = {{0}};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0) grouped.text[to++] = ',';
        grouped.text[to++] = plain[from];
    }
    return grouped;
}
