#include "sources/item_text.h"

#include "base/integers.h"
#include "base/utf8.h"
#include "numbers/meant.h"

#include <math.h>
#include <string.h>

enum { NO_SUCH_ITEM = -1, SEVERAL_ITEMS = -2 };

sh_status sh_refuse_item(const sh_source *source, sh_excerpt text, sh_error *error)
{
    enum { ITEMS_SHOWN = 6 };
    sh_phrase list = {""};
    for (int i = 0; i < sh_min(ITEMS_SHOWN, source->items.count); i++) {
        if (i) SH_APPEND(list.text, "common.comma");
        SH_APPEND(list.text, "common.text", sh_quote(source->items.texts[i]).text);
    }
    if (source->items.count > ITEMS_SHOWN) SH_APPEND(list.text, "common.text", ", ...");
    return SH_REFUSE_AS(error, "source.no_such_item", text.text, list);
}

static int item_of_digits(const sh_source *source, const char *digits)
{
    sh_ratio ratio;
    if (!sh_read_ratio(digits + (*digits == '+'), &ratio)) return NO_SUCH_ITEM;
    sh_excerpt spelt = sh_spell_ratio(ratio);
    return sh_find_name(&source->items, spelt.text, strlen(spelt.text));
}

int sh_item_of_number(const sh_source *source, double number)
{
    if (!(fabs(number) < 1e15)) return NO_SUCH_ITEM;
    if (number == floor(number))
        return item_of_digits(source, sh_figure("%.0f", number + 0.0).text);
    for (int i = 0; i < source->items.count; i++) {
        sh_ratio ratio;
        if (sh_read_ratio(source->items.texts[i], &ratio) &&
            fabs((double)ratio.numerator / (double)ratio.denominator - number) <=
                1e-12 * fabs(number))
            return i;
    }
    return NO_SUCH_ITEM;
}

static bool is_number_text(const char *text)
{
    return (*text >= '0' && *text <= '9') || *text == '-';
}

static int one_more_match(int found, int item)
{
    return found == NO_SUCH_ITEM ? item : SEVERAL_ITEMS;
}

/* Chinese has a character for each side of a coin. */
static int item_of_letter(const sh_source *source, uint32_t letter)
{
    enum { OBVERSE = 0x6B63, REVERSE = 0x53CD };
    if (letter == OBVERSE || letter == REVERSE) {
        int side =
            sh_find_name(&source->items, letter == OBVERSE ? "heads" : "tails", strlen("heads"));
        if (side >= 0) return side;
    }
    int whole = NO_SUCH_ITEM, initial = NO_SUCH_ITEM;
    bool has_long_numbers = false;
    for (int i = 0; i < source->items.count; i++) {
        const char *name = source->items.texts[i], *rest = name, *end = name + strlen(name);
        bool starts_so = sh_fold(sh_utf8_next(&rest, end)) == sh_fold(letter);
        has_long_numbers |= is_number_text(name) && rest < end;
        if (starts_so && rest == end) whole = one_more_match(whole, i);
        if (starts_so && !is_number_text(name)) initial = one_more_match(initial, i);
    }
    if (has_long_numbers && sh_fold(letter) >= '0' && sh_fold(letter) <= '9') return NO_SUCH_ITEM;
    return whole == NO_SUCH_ITEM ? initial : whole;
}

/* sh_spells passes over spaces and dashes, so it is not for numbers. */
static int item_of_word(const sh_source *source, const char *text, const char *end)
{
    size_t length = (size_t)(end - text);
    int found = sh_find_name(&source->items, text, length);
    char typed[sizeof(sh_excerpt)] = "", narrow[sizeof typed];
    if (found >= 0) return found;
    if (length + 1 < sizeof typed) memcpy(typed, text, length);
    sh_copy_narrow(typed, narrow);
    if (is_number_text(narrow) || *narrow == '+') return item_of_digits(source, narrow);
    typed[strlen(typed)] = 's';
    for (int i = 0; i < source->items.count; i++) {
        const char *name = source->items.texts[i];
        if (is_number_text(name)) continue;
        if (sh_spells(text, end, name) ||
            (length > 1 && sh_spells(typed, typed + strlen(typed), name)))
            found = one_more_match(found, i);
    }
    return found;
}

static sh_status add_parsed_item(int item, sh_item *out, int *count, sh_error *error)
{
    if (*count == SH_MAX_DRAWS) return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
    out[(*count)++] = (sh_item)item;
    return SH_OK;
}

static sh_status parse_letters(const sh_source *source, const char *text, const char *end,
                               sh_item *out, int *count, sh_error *error)
{
    for (const char *next = text; next < end;) {
        int item = item_of_letter(source, sh_utf8_next(&next, end));
        if (item < 0)
            return sh_refuse_item(source, sh_excerpt_of(text, (size_t)(end - text)), error);
        SH_TRY(add_parsed_item(item, out, count, error));
    }
    return SH_OK;
}

/* 0 for a character that parts nothing; the greater, the wider the gap. */
static int gap_of_character(uint32_t point)
{
    enum { ENUMERATION_COMMA = 0x3001 };
    uint32_t folded = sh_fold(point);
    if (point == '\t') return 3;
    if (folded == ',' || folded == ';' || folded == '|' || point == ENUMERATION_COMMA) return 2;
    return folded <= ' ' || sh_is_invisible(point);
}

static void trim_spaces(const char **text, const char **end)
{
    const char *first = NULL, *last = *text;
    for (const char *next = *text, *at = next; next < *end; at = next) {
        if (gap_of_character(sh_utf8_next(&next, *end)) == 1) continue;
        if (!first) first = at;
        last = next;
    }
    *text = first ? first : last;
    *end = last;
}

/* Text that is not one item is parted at its widest gaps. Only spaces may have nothing between
 * them, and the end of the text. */
sh_status sh_parse_items(const sh_source *source, const char *text, const char *end, sh_item *out,
                         int *count, sh_error *error)
{
    trim_spaces(&text, &end);
    int widest = 0;
    for (const char *next = text; next < end;)
        widest = sh_max(widest, gap_of_character(sh_utf8_next(&next, end)));
    int item = text == end || widest == 3 ? NO_SUCH_ITEM : item_of_word(source, text, end);
    if (item >= 0) return add_parsed_item(item, out, count, error);
    if (widest == 0) return parse_letters(source, text, end, out, count, error);
    bool has_gap = false;
    for (const char *start = text, *next = text; start < end; start = next) {
        const char *stop = next;
        while (next < end && gap_of_character(sh_utf8_next(&next, end)) != widest) stop = next;
        int before = *count;
        SH_TRY(sh_parse_items(source, start, stop, out, count, error));
        if (has_gap && *count > before) return SH_REFUSE_AS(error, "source.item_missing");
        has_gap |= *count == before && widest > 1;
    }
    return SH_OK;
}
