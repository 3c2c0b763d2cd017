#include "records/json_values.h"

#include "base/decimal.h"
#include "base/utf8.h"

#include <math.h>

static void pass_json_space(sh_span *text)
{
    while (text->start < text->end && sh_is_white(*text->start)) text->start++;
}

static bool pass_json_mark(sh_span *text, char mark)
{
    pass_json_space(text);
    bool found = text->start < text->end && *text->start == mark;
    text->start += found;
    return found;
}

/* After the opening quote. */
static bool pass_json_string(sh_span *text)
{
    while (text->start < text->end) {
        char byte = *text->start++;
        if (byte == '"') return true;
        text->start += byte == '\\' && text->start < text->end;
    }
    return false;
}

static bool ends_json_word(char byte)
{
    return byte == ',' || byte == ':' || byte == '}' || byte == ']' || sh_is_white(byte);
}

bool sh_pass_json_value(sh_span *text, sh_span *value)
{
    pass_json_space(text);
    value->start = text->start;
    int depth = 0;
    while (text->start < text->end && (depth > 0 || !ends_json_word(*text->start))) {
        char byte = *text->start++;
        if (byte == '"' && !pass_json_string(text)) return false;
        depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
    }
    value->end = text->start;
    return depth == 0 && value->end > value->start;
}

bool sh_pass_json_item(sh_span *rest, sh_span *item)
{
    return (pass_json_mark(rest, '[') || pass_json_mark(rest, ',')) &&
           sh_pass_json_value(rest, item);
}

bool sh_find_json_members(sh_span object, const char *const *keys, size_t count, sh_span *values)
{
    for (size_t i = 0; i < count; i++) values[i] = (sh_span){object.start, object.start};
    if (!pass_json_mark(&object, '{')) return false;
    while (pass_json_mark(&object, '"')) {
        sh_span key = {object.start, NULL}, value;
        if (!pass_json_string(&object)) return false;
        key.end = object.start - 1;
        if (!pass_json_mark(&object, ':') || !sh_pass_json_value(&object, &value)) return false;
        for (size_t i = 0; i < count; i++)
            if (*keys[i] == *key.start && sh_is_text(key, keys[i]) && !sh_is_text(value, "null"))
                values[i] = value;
        if (!pass_json_mark(&object, ',')) break;
    }
    return pass_json_mark(&object, '}');
}

static sh_span inside_json_quotes(sh_span value)
{
    if (sh_length_of(value) < 2 || *value.start != '"') return value;
    return (sh_span){value.start + 1, value.end - 1};
}

sh_span sh_json_text(sh_span value, char **room)
{
    sh_span rest = inside_json_quotes(value);
    if (sh_up_to(rest, '\\').end == rest.end) return rest;
    const char *start = *room;
    while (rest.start < rest.end) {
        char byte = *rest.start++;
        if (byte == '\\' && rest.start < rest.end)
            sh_copy_json_escape(&rest, room);
        else
            *(*room)++ = byte;
    }
    return (sh_span){start, *room};
}

double sh_json_number(sh_span value, double otherwise)
{
    sh_span digits = inside_json_quotes(value);
    double number = 0;
    if (sh_length_of(digits) == 0) return otherwise;
    return sh_parse_decimal(digits.start, digits.end, &number) ? number : NAN;
}

static uint32_t take_hex_digits(sh_span *rest)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4 && rest->start < rest->end; i++) {
        uint32_t digit = (unsigned char)*rest->start++;
        unit = unit << 4 | ((digit + (digit > '9' ? 9 : 0)) & 0xF);
    }
    return unit;
}

/* A character beyond 16 bits takes two escapes. */
void sh_copy_json_escape(sh_span *rest, char **out)
{
    char letter = *rest->start++;
    if (letter != 'u' || sh_length_of(*rest) < 4) {
        *(*out)++ = (char)(strchr("bfnrt", letter) ? ' ' : letter);
        return;
    }
    uint32_t point = take_hex_digits(rest);
    if (point >> 10 == 0xD800 >> 10 && sh_starts_with(*rest, "\\u")) {
        rest->start += 2;
        point = 0x10000 + ((point & 0x3FF) << 10 | (take_hex_digits(rest) & 0x3FF));
    }
    sh_utf8_put(point, out);
}
