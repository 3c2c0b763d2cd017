#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sh_set_message(sh_error *error, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void sh_locate_message(sh_error *error, const char *format, ...)
{
    if (!error) return;
    char place[SH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    sh_error cause = *error;
    sh_set_message(error, "%s: %s", place, cause.message);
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

sh_status sh_choose(const char *option, const char *text, const char *const *choices, size_t count,
                    int *out, sh_error *error)
{
    for (size_t i = 0; text && i < count; i++) {
        if (strcmp(text, choices[i]) != 0) continue;
        *out = (int)i;
        return SH_OK;
    }
    char list[SH_MESSAGE_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(list);
        const char *separator = i + 1 == count ? " or " : ", ";
        snprintf(list + used, sizeof list - used, "%s\"%s\"", i ? separator : "", choices[i]);
    }
    return SH_REFUSE(error, "%s must be %s, not \"%s\"", option, list, sh_quote(text).text);
}
