#include "records/json.h"

#include "records/json_values.h"

typedef struct {
    sh_span rest;
    char *out; /* never further on than the text that has been read */
} json_cursor;

static void skip_any_of(json_cursor *json, const char *bytes)
{
    while (json->rest.start < json->rest.end && *json->rest.start &&
           strchr(bytes, *json->rest.start))
        json->rest.start++;
}

static bool take_json_mark(json_cursor *json, const char *mark)
{
    skip_any_of(json, " \t");
    bool found = sh_starts_with(json->rest, mark);
    json->rest.start += found;
    return found;
}

/* Copies up to the comma, colon or brace that ends a key or a value. */
static sh_span take_json_value(json_cursor *json)
{
    skip_any_of(json, " \t");
    sh_span value = {json->out, json->out};
    bool quoted = false, is_null = sh_starts_with(json->rest, "null");
    for (int depth = 0; json->rest.start < json->rest.end;) {
        char byte = *json->rest.start;
        if (!quoted && depth == 0 && strchr(",:}", byte)) break;
        json->rest.start++;
        if (byte == '\\' && json->rest.start < json->rest.end)
            sh_copy_json_escape(&json->rest, &json->out);
        else if (byte != '"' || depth > 0)
            *json->out++ = byte;
        quoted ^= byte == '"';
        if (!quoted) depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        if (byte != ' ' && !is_null) value.end = json->out;
    }
    return value;
}

bool sh_split_object(sh_span line, sh_json_row *out)
{
    json_cursor json = {line, out->text};
    int count = 0;
    skip_any_of(&json, " \t[,");
    if (!take_json_mark(&json, "{")) return false;
    do {
        if (count == SH_MAX_FIELDS) return false;
        out->keys.at[count] = take_json_value(&json);
        if (!take_json_mark(&json, ":")) return false;
        out->values.at[count++] = take_json_value(&json);
    } while (take_json_mark(&json, ","));
    out->keys.count = out->values.count = count;
    if (!take_json_mark(&json, "}")) return false;
    skip_any_of(&json, " \t],");
    return sh_length_of(json.rest) == 0;
}
