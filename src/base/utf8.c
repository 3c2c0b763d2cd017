#include "base/utf8.h"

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

uint32_t sh_fold(uint32_t point)
{
    if (point >= 0xFF01 && point <= 0xFF5E) point -= 0xFF01 - '!';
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
