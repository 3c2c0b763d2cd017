#include "base/utf8.h"

#include <string.h>

uint32_t sh_utf8_next(const char **text, const char *end)
{
    static const uint32_t least_of_length[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];

    int more = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (more == 0 || bytes[0] > 0xF4 || end - *text < more) return SH_NOT_UTF8;
    uint32_t point = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return SH_NOT_UTF8;
        point = point << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = point >= 0xD800 && point <= 0xDFFF;
    if (point < least_of_length[more] || point >= SH_NOT_UTF8 || surrogate) return SH_NOT_UTF8;
    *text += more;
    return point;
}

static uint32_t narrow_form_of(uint32_t point)
{
    return point >= 0xFF01 && point <= 0xFF5E ? point - (0xFF01 - '!') : point;
}

void sh_copy_narrow(const char *text, char *out)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t point = narrow_form_of(sh_utf8_next(&text, end));
        if (point < 0x80)
            *out++ = (char)point;
        else
            while (start < text) *out++ = *start++;
    }
    *out = '\0';
}

uint32_t sh_fold(uint32_t point)
{
    point = narrow_form_of(point);
    if (point >= 'A' && point <= 'Z') return point + ('a' - 'A');
    bool space = (point >= '\t' && point <= '\r') || point == 0xA0 || point == 0x202F ||
                 (point >= 0x2000 && point <= 0x200A) || point == 0x3000;
    return space ? ' ' : point;
}

bool sh_is_invisible(uint32_t point)
{
    bool variation_selector = point == 0xFE0E || point == 0xFE0F;
    return variation_selector || point == 0xFEFF || (point >= 0x200B && point <= 0x200F);
}

/* The next character that tells names apart, or 0 at the end. */
static uint32_t next_letter(const char **text, const char *end)
{
    while (*text < end) {
        uint32_t point = sh_fold(sh_utf8_next(text, end));
        bool joins = point == ' ' || point == '_' || point == '-' || point == '.' || point == U'・';
        if (!joins && !sh_is_invisible(point)) return point;
    }
    return 0;
}

bool sh_spells(const char *text, const char *text_end, const char *word)
{
    if (!word) return false;
    const char *word_end = word + strlen(word);
    for (;;) {
        uint32_t letter = next_letter(&text, text_end);
        if (letter != next_letter(&word, word_end)) return false;
        if (!letter) return true;
    }
}

bool sh_is_utf8(const char *text, const char *end)
{
    while (text < end)
        if (sh_utf8_next(&text, end) == SH_NOT_UTF8) return false;
    return true;
}

void sh_utf8_put(uint32_t point, char **out)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    *(*out)++ = (char)(leads[more] | point >> 6 * more);
    while (more-- > 0) *(*out)++ = (char)(0x80 | (point >> 6 * more & 0x3F));
}
