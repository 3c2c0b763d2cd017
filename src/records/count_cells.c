#include "records/count_cells.h"

#include "base/utf8.h"

enum { LONGEST_CELL = 96 };

static const char *const words_for_hands[] = {"hands", "deals", "trials", "times",
                                              "手",    "次",    "回",     NULL};

static bool is_figure(char byte)
{
    return (byte >= '0' && byte <= '9') || byte == '.' || byte == ',';
}

/* Blanks out percentages, and the brackets around them or around the count. */
static sh_span without_percentages(sh_span field, char text[LONGEST_CELL])
{
    size_t length = sh_length_of(field);
    memcpy(text, field.start, length);
    for (size_t i = 0; i < length; i++) {
        size_t from = i;
        if (text[i] == '%') {
            while (from > 0 && (text[from - 1] == ' ' || (text[from - 1] & 0x80))) from--;
            while (from > 0 && is_figure(text[from - 1])) from--;
        }
        if (strchr("%()[]", text[i])) memset(text + from, '\t', i + 1 - from);
    }
    while (length > 0 && strchr(" \t,;=", text[length - 1])) length--;
    return (sh_span){text, text + length};
}

/* What was blanked out must not pass for a mark between thousands. */
static bool is_one_count(sh_span text, uint64_t *out)
{
    while (text.start < text.end && strchr(" \t", *text.start)) text.start++;
    while (text.end > text.start && strchr(" \t", text.end[-1])) text.end--;
    return !sh_find_text(text, "\t") && sh_parse_count(text, out);
}

bool sh_count_in(sh_span field, uint64_t *count, uint64_t *total)
{
    static const char *const marks[] = {"/", " out of ", " of "};
    char text[LONGEST_CELL];
    if (sh_length_of(field) >= sizeof text) return false;
    field = without_percentages(field, text);
    const char *unit = field.end;
    while (unit > field.start && unit[-1] != ' ' && !is_figure(unit[-1])) unit--;
    if (sh_is_one_of((sh_span){unit, field.end}, words_for_hands)) field.end = unit;
    for (size_t i = 0; i < SH_COUNT_OF(marks); i++) {
        const char *mark = sh_find_text(field, marks[i]);
        if (mark)
            return is_one_count((sh_span){field.start, mark}, count) &&
                   is_one_count((sh_span){mark + strlen(marks[i]), field.end}, total);
    }
    return is_one_count(field, count);
}

/* The digits from `at` on, with any marks between thousands. */
static sh_span number_from(const char *at, const char *end)
{
    sh_span number = {at, at};
    uint64_t value = 0;
    for (; at < end && at - number.start < 24 && (is_figure(*at) || *at == ' '); at++)
        if (*at >= '0' && (at + 1 == end || at[1] < '0' || at[1] > '9') &&
            sh_parse_count((sh_span){number.start, at + 1}, &value))
            number.end = at + 1;
    return number;
}

bool sh_total_in(sh_span line, uint64_t *total)
{
    static const char *const names[] = {
        "n=", "hands:", "hands=", "trials:", "number of hands:", NULL};
    int found = 0;
    for (const char *at = line.start; at < line.end; at++) {
        if (*at < '0' || *at > '9') continue;
        sh_span number = number_from(at, line.end), after = {number.end, line.end}, word;
        if (sh_length_of(number) == 0) return false;
        bool named =
            (sh_next_word(&after, &word) &&
             sh_is_one_of((sh_span){word.start, word.end - (word.end[-1] == ':')},
                          words_for_hands)) ||
            (at - line.start < LONGEST_CELL && sh_is_one_of((sh_span){line.start, at}, names));
        if (named) found += sh_parse_count(number, total);
        at = number.end - 1;
    }
    return found == 1;
}
