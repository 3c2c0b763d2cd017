#include "report/prose.h"

#include "base/utf8.h"

#include <string.h>

static int width_of_character(uint32_t point)
{
    static const uint32_t wide[][2] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                       {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                       {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    if ((point >= 0x300 && point <= 0x36F) || sh_is_invisible(point)) return 0;
    for (size_t i = 0; i < SH_COUNT_OF(wide); i++)
        if (point >= wide[i][0] && point <= wide[i][1]) return 2;
    return 1;
}

int sh_console_width(sh_piece text)
{
    int width = 0;
    for (const char *at = text.start, *end = at + text.length; at < end;)
        width += width_of_character(sh_utf8_next(&at, end));
    return width;
}

static bool is_ideograph(uint32_t point)
{
    return point >= 0x3041 && point <= 0x9FFF;
}

void sh_write_wrapped(sh_text *out, sh_piece paragraph, int width)
{
    const char *line = paragraph.start, *end = line + paragraph.length, *gap = NULL;
    uint32_t last = ' ';
    int used = 0;
    for (const char *at = line; at < end;) {
        const char *start = at;
        uint32_t point = sh_utf8_next(&at, end);
        if (last != ' ' && (point == ' ' || (is_ideograph(point) && last > 0x2E80))) gap = start;
        last = point;
        used += width_of_character(point);
        if (used <= width || !gap) continue;
        sh_write(out, "%.*s\n", (int)(gap - line), line);
        for (line = gap; line < end && *line == ' ';) line++;
        at = line;
        gap = NULL;
        last = ' ';
        used = 0;
    }
    sh_write(out, "%.*s", (int)(end - line), line);
}

/* In Markdown, a backslash before a bracket would open a formula, and a colon could make a link. */
void sh_write_escaped(sh_text *out, sh_format format, sh_piece text)
{
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#x27;"};
    static const char html_marks[] = "&<>\"'";
    const char *after_backslash = format == SH_LATEX ? "$&#%" : "";
    if (format == SH_MARKDOWN) after_backslash = "\\`*_{}<>#|$&~^@\"'";
    for (const char *at = text.start, *end = at + text.length; at < end; at++) {
        bool could_link = *at == ':' && at + 1 < end && at[1] != ' ';
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            sh_write(out, " ");
        else if (format == SH_MARKDOWN && (*at == '[' || *at == ']' || could_link))
            sh_write(out, "&#%d;", *at);
        else if (strchr(after_backslash, *at))
            sh_write(out, "\\%c", *at);
        else if (format == SH_HTML && strchr(html_marks, *at))
            sh_write(out, "%s", entities[strchr(html_marks, *at) - html_marks]);
        else if (format == SH_LATEX && strchr("\\{}_^~<>|\"", *at))
            sh_write(out, "\\texttt{\\symbol{%d}}", *at);
        else if (format == SH_LATEX && strchr("[*", *at))
            sh_write(out, "{%c}", *at);
        else
            sh_write(out, "%c", *at);
    }
}
