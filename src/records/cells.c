/* Names and numbers in the fields of a table. */
#include "records/lines.h"

#include "base/decimal.h"
#include "base/utf8.h"

#include <math.h>
#include <string.h>

#define GREATEST_COUNT (UINT64_C(1) << 53)

bool sh_is_one_of(sh_span text, const char *const *words)
{
    for (; *words; words++)
        if (sh_spells(text.start, text.end, *words)) return true;
    return false;
}

sh_status sh_find_column(const sh_file_column *column, const sh_fields *header, int width, int *out,
                         sh_error *error)
{
    *out = column->place;
    if (!column->name) {
        if (column->place >= 0 && column->place < width) return SH_OK;
        return SH_REFUSE_AS(error, "column.out_of_range", width);
    }
    int found = 0;
    for (int place = 0; place < header->count; place++) {
        if (!sh_spells(header->at[place].start, header->at[place].end, column->name)) continue;
        *out = place + (header->count == width - 1);
        found++;
    }
    if (found == 1) return SH_OK;
    if (header->count == 0)
        return SH_REFUSE_AS(error, "column.no_header", sh_quote(column->name).text);
    return SH_REFUSE_AS(
        error, found ? "column.name_repeated" : "column.name_unknown", sh_quote(column->name).text,
        sh_quote_span((sh_span){header->at[0].start, header->at[header->count - 1].end}).text);
}

static bool parts_words(uint32_t point)
{
    return (point < 0x80 && point && strchr(" ,;|\"'[]()", (int)point)) || point == U'、';
}

bool sh_next_word(sh_span *text, sh_span *word)
{
    *word = (sh_span){text->start, text->start};
    while (text->start < text->end) {
        if (!parts_words(sh_fold(sh_utf8_next(&text->start, text->end))))
            word->end = text->start;
        else if (sh_length_of(*word) == 0)
            *word = (sh_span){text->start, text->start};
        else
            break;
    }
    return sh_length_of(*word) > 0;
}

const char *sh_find_text(sh_span text, const char *wanted)
{
    for (; (text.start = sh_up_to(text, *wanted).end) < text.end; text.start++)
        if (sh_starts_with(text, wanted)) return text.start;
    return NULL;
}

/* Writes the text in ASCII, with a space for any mark between thousands but a point or a comma. */
static bool fold_number(sh_span text, char *out, size_t size)
{
    size_t length = 0;
    while (text.start < text.end) {
        uint32_t point = sh_fold(sh_utf8_next(&text.start, text.end));
        if (point == '\'' || point == U'’' || point == '_') point = ' ';
        if (sh_is_invisible(point) || (point == ' ' && length == 0)) continue;
        if (point == 0 || point > 0x7F || length + 1 == size) return false;
        out[length++] = (char)point;
    }
    while (length > 0 && out[length - 1] == ' ') length--;
    out[length] = '\0';
    return length > 0 && out[0] >= '0' && out[0] <= '9';
}

static bool parse_scientific(const char *text, uint64_t *out)
{
    double value = 0;
    if (!sh_parse_decimal(text, text + strlen(text), &value) || strchr(text, '%') ||
        value != floor(value) || value > (double)GREATEST_COUNT)
        return false;
    *out = (uint64_t)value;
    return true;
}

/* A count is whole, so a mark before exactly three digits is taken to part thousands. */
bool sh_parse_count(sh_span text, uint64_t *out)
{
    static const char digits[] = "0123456789";
    char folded[48];
    if (!fold_number(text, folded, sizeof folded)) return false;
    if (strchr(folded, 'e')) return parse_scientific(folded, out);
    size_t first_group = strspn(folded, digits);
    bool grouped = first_group <= 3 && folded[0] != '0';
    char mark = folded[first_group];
    *out = 0;
    for (const char *at = folded; *at; at++) {
        if (*at >= '0' && *at <= '9')
            *out = *out * 10 + (uint64_t)(*at - '0');
        else if (!grouped || *at != mark || !strchr(" ,.", mark) || strspn(at + 1, digits) != 3)
            return (*at == '.' || *at == ',') && at[1 + strspn(at + 1, "0")] == '\0';
        if (*out > GREATEST_COUNT) return false;
    }
    return true;
}
