#include "language/patterns.h"

#include "base/integers.h"
#include "language/tokens.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_IN_PATTERN = 999 }; /* a part has three digits */

static int longest_at(const sh_pattern_numbers *patterns, int place)
{
    return sh_min(patterns->longest, patterns->cards / (place + 1));
}

/* The term of a size is the number of endings from its place on that start with a smaller size. */
sh_status sh_number_patterns(int cards, int parts, int longest, sh_pattern_numbers **out,
                             sh_error *error)
{
    parts = sh_min(parts, cards);
    *out = NULL;
    if (parts > SH_BYTE_KINDS || cards > MOST_IN_PATTERN)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "question.too_many_patterns", cards);
    int width = sh_min(longest, cards / 2) + 2;
    sh_pattern_numbers *patterns =
        calloc(1, sizeof *patterns + sizeof(int32_t) * (size_t)(parts * width));
    if (!(*out = patterns)) return SH_OUT_OF_MEMORY(error);
    *patterns = (sh_pattern_numbers){cards, parts, longest, 1, width};
    for (int place = parts - 1; place > 0; place--) {
        int64_t endings = 0;
        for (int size = 0; size + 1 < width; size++) {
            if (size <= longest_at(patterns, place))
                endings += place + 1 < parts ? sh_pattern_term(patterns, place + 1, size + 1) : 1;
            if (endings > SH_GREATEST_NUMBER)
                return SH_FAIL_AS(error, SH_TOO_LARGE, "question.too_many_patterns", cards);
            patterns->terms[place * width + size + 1] = patterns->count = (int32_t)endings;
        }
    }
    return SH_OK;
}

static void sort_falling(int *sizes, int count)
{
    for (int i = 1; i < count; i++) {
        int size = sizes[i], place = i;
        for (; place > 0 && sizes[place - 1] < size; place--) sizes[place] = sizes[place - 1];
        sizes[place] = size;
    }
}

int32_t sh_pattern_number(const sh_pattern_numbers *patterns, int *sizes, int count)
{
    sort_falling(sizes, count);
    int32_t number = 0;
    for (int place = 1; place < count && sizes[place] > 0; place++)
        number += sh_pattern_term(patterns, place, sizes[place]);
    return number;
}

static void write_sizes(const int *sizes, int count, char out[SH_PATTERN_TEXT_SIZE])
{
    *out = '\0';
    for (int i = 0, used = 0; i < count && sizes[i] > 0; i++)
        used += snprintf(out + used, (size_t)(SH_PATTERN_TEXT_SIZE - used), "%s%d", i ? "-" : "",
                         sizes[i]);
}

/* Returns the number of parts, or 0 if the text is no list of them. */
static int read_sizes(const char *text, const char *end, int sizes[SH_BYTE_KINDS])
{
    for (int count = 0; count < SH_BYTE_KINDS; text++) {
        const char *start = text;
        int size = 0;
        for (; text < end && *text >= '0' && *text <= '9' && text < start + 3; text++)
            size = 10 * size + (*text - '0');
        if (text == start || (text < end && *text != '-')) break;
        sizes[count++] = size;
        if (text == end) return count;
    }
    return 0;
}

sh_status sh_read_pattern(const sh_pattern_numbers *patterns, const char *text, int length,
                          int32_t *out, sh_error *error)
{
    int sizes[SH_BYTE_KINDS], count = read_sizes(text, text + length, sizes), cards = 0;
    sh_excerpt typed = sh_excerpt_of(text, (size_t)length);
    bool falling = true;
    for (int i = 0; i < count; i++) {
        cards += sizes[i];
        falling &= i == 0 || sizes[i] <= sizes[i - 1];
    }
    if (cards == 0) return SH_REFUSE_AS(error, "question.not_a_pattern", typed.text);
    if (!falling) {
        char mended[SH_PATTERN_TEXT_SIZE];
        sort_falling(sizes, count);
        write_sizes(sizes, count, mended);
        return SH_REFUSE_AS(error, "question.pattern_order", sh_quote(mended).text);
    }
    if (cards != patterns->cards)
        return SH_REFUSE_AS(error,
                            cards < patterns->cards ? "question.pattern_too_short"
                                                    : "question.pattern_too_long",
                            typed.text, cards, patterns->cards);
    while (sizes[count - 1] == 0) count--;
    bool possible = count <= patterns->parts && sizes[0] <= patterns->longest;
    *out = possible ? sh_pattern_number(patterns, sizes, count) : -1;
    return SH_OK;
}

void sh_write_pattern(const sh_pattern_numbers *patterns, int32_t number,
                      char out[SH_PATTERN_TEXT_SIZE])
{
    int sizes[SH_BYTE_KINDS] = {patterns->cards};
    for (int place = 1; place < patterns->parts; place++) {
        int size = longest_at(patterns, place);
        while (sh_pattern_term(patterns, place, size) > number) size--;
        number -= sh_pattern_term(patterns, place, size);
        sizes[place] = size;
        sizes[0] -= size;
    }
    write_sizes(sizes, patterns->parts, out);
}
