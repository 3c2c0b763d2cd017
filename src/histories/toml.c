#include "histories/toml.h"

#include "base/decimal.h"
#include "base/utf8.h"

#include <math.h>

static const char *end_of_toml_line(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r') at++;
    return at;
}

static inline const char *after_toml_gap(const char *at, const char *end)
{
    while (at < end && *at <= '#' && (*at == '#' || sh_is_white(*at)))
        at = *at == '#' ? end_of_toml_line(at, end) : at + 1;
    return at;
}

bool sh_toml_has_more(sh_span *text)
{
    text->start = after_toml_gap(text->start, text->end);
    return text->start < text->end;
}

static inline size_t quotes_around(sh_span value)
{
    const char *at = value.start;
    if (at == value.end || (*at != '"' && *at != '\'')) return 0;
    return sh_length_of(value) >= 3 && at[1] == *at && at[2] == *at ? 3 : 1;
}

/* These give the end of a value, or NULL if it is never closed. */
static inline const char *after_toml_string(const char *open, const char *end)
{
    size_t quotes = quotes_around((sh_span){open, end});
    if (quotes == 1 && *open == '\'') { /* it has no escapes */
        const char *close = memchr(open + 1, '\'', (size_t)(end - open - 1));
        return close ? close + 1 : NULL;
    }
    for (const char *at = open + quotes; (at = memchr(at, *open, (size_t)(end - at))); at++) {
        const char *slashes = at;
        while (*open == '"' && slashes[-1] == '\\') slashes--;
        if ((at - slashes) % 2 == 0 && (quotes == 1 || quotes_around((sh_span){at, end}) == 3))
            return at + quotes;
    }
    return NULL;
}

static const char *after_toml_array(const char *at, const char *end)
{
    static const bool matters[256] = {['['] = true, [']'] = true,  ['{'] = true, ['}'] = true,
                                      ['"'] = true, ['\''] = true, ['#'] = true};
    for (int depth = 0; at && at < end;) {
        if (!matters[(uint8_t)*at]) {
            at++;
        } else if (*at == '"' || *at == '\'') {
            at = after_toml_string(at, end);
        } else if (*at == '#') {
            at = end_of_toml_line(at, end);
        } else {
            depth += *at == '[' || *at == '{' ? 1 : -1;
            at++;
            if (depth == 0) return at;
        }
    }
    return NULL;
}

static inline const char *after_toml_value(const char *at, const char *end)
{
    static const bool ends_word[256] = {
        [','] = true, [']'] = true, ['#'] = true, ['\r'] = true, ['\n'] = true};
    if (at == end) return NULL;
    if (*at == '"' || *at == '\'') return after_toml_string(at, end);
    if (*at == '[' || *at == '{') return after_toml_array(at, end);
    const char *last = at;
    for (at++; at < end && !ends_word[(uint8_t)*at]; at++)
        if (!sh_is_white(*at)) last = at;
    return last + 1;
}

sh_status sh_toml_pair(sh_span *text, sh_span *key, sh_span *value, sh_error *error)
{
    sh_span line = sh_up_to(*text, '\n'), name = sh_up_to(line, '=');
    if (name.end == line.end)
        return SH_REFUSE_AS(error, "history.not_key_and_value", sh_quote_span(line).text);
    *key = sh_without_blanks((sh_span){name.start, name.end});
    text->start = name.end + 1;
    value->start = after_toml_gap(text->start, text->end);
    value->end = after_toml_value(value->start, text->end);
    text->start = value->end ? value->end : text->end;
    if (value->end) return SH_OK;
    return SH_REFUSE_AS(error, "history.value_not_closed", sh_quote_span(*key).text);
}

bool sh_toml_item(sh_span *array, sh_span *item)
{
    const char *end = array->end, *at = array->start;
    if (end - at > 2 && at[0] == ',' && at[1] == ' ' && at[2] > '#') {
        at += 2; /* as nearly all files write it */
    } else {
        at = after_toml_gap(at, end);
        if (at == end || (*at != '[' && *at != ',')) return false;
        at = after_toml_gap(at + 1, end);
    }
    const char *after = at < end && *at != ']' ? after_toml_value(at, end) : NULL;
    if (!after) return false;
    *item = (sh_span){at, after};
    array->start = after;
    return true;
}

/* The text starts just after a backslash. */
static void write_escaped(sh_span *text, char **room)
{
    static const char letters[] = "btnfr", meanings[] = "\b\t\n\f\r";
    char letter = *text->start++;
    if (letter != 'u' && letter != 'U') {
        const char *known = letter ? strchr(letters, letter) : NULL;
        *(*room)++ = *(known ? &meanings[known - letters] : &letter);
        return;
    }
    uint32_t point = 0;
    for (int left = letter == 'u' ? 4 : 8; left > 0 && text->start < text->end; left--) {
        uint32_t digit = (uint8_t)*text->start++;
        point = point << 4 | ((digit + (digit > '9' ? 9 : 0)) & 0xF);
    }
    sh_utf8_put(point, room);
}

sh_span sh_toml_text(sh_span value, char **room)
{
    size_t quotes = quotes_around(value);
    if (quotes == 0 || sh_length_of(value) < 2 * quotes) return value;
    sh_span text = {value.start + quotes, value.end - quotes};
    if (*value.start == '\'' || sh_up_to(text, '\\').end == text.end) return text;
    const char *start = *room;
    while (text.start < text.end) {
        if (sh_length_of(text) > 1 && sh_pass(&text, "\\"))
            write_escaped(&text, room);
        else
            *(*room)++ = *text.start++;
    }
    return (sh_span){start, *room};
}

double sh_toml_number(sh_span value)
{
    char digits[40];
    size_t count = 0;
    double number = 0;
    const char *at = value.start;
    for (; at < value.end && sh_is_numeral(*at); at++) number = number * 10 + (*at - '0');
    if (at == value.end) return at > value.start && number < 1e15 ? number : NAN;
    if (sh_is_text(value, "inf") || sh_is_text(value, "null")) return INFINITY;
    if (sh_length_of(value) > sizeof digits) return NAN;
    for (at = value.start; at < value.end; at++)
        if (*at != '_') digits[count++] = *at;
    return sh_parse_decimal(digits, digits + count, &number) && fabs(number) < 1e15 ? number : NAN;
}
