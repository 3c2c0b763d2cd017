#include "records/lines.h"

#include "base/utf8.h"
#include "streams/binary_files.h"
#include "words/text.h"

#include <string.h>

/* A whole line must be in reach, with its line end. */
enum { LINE_REACH = SH_MAX_LINE + 2, LINE_WINDOW = 16 * SH_MAX_LINE };

sh_status sh_open_lines(sh_lines *lines, const sh_file *file, sh_error *error)
{
    *lines = (sh_lines){0};
    SH_TRY(sh_open_window(&lines->window, file, LINE_WINDOW, error));
    return sh_check_text(&lines->window, error);
}

void sh_close_lines(sh_lines *lines)
{
    sh_close_window(&lines->window);
}

static bool is_separator(char byte)
{
    return byte == ',' || byte == ';' || byte == '\t' || byte == ' ' || byte == '|';
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static bool is_rule_of_dashes(sh_span text)
{
    const char *at = text.start;
    while (at < text.end && *at && strchr("-=+|: ", *at)) at++;
    return at == text.end && (sh_find_text(text, "---") || sh_find_text(text, "==="));
}

/* "#12" is the number of a row, "#," heads a column of such, and "#N/A" is a spreadsheet's error.
 * Markdown's fence around pasted text counts as a comment, and so does a rule of dashes. */
static bool is_comment(sh_span text)
{
    static const char *const errors[] = {"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                         "#NAME?", "#NUM!", "#NULL!",  "#ERROR!"};
    while (text.start < text.end && (*text.start == ' ' || *text.start == '"')) text.start++;
    if (sh_length_of(text) == 0) return false;
    if (*text.start == '-' || *text.start == '=' || *text.start == '+' || *text.start == '|')
        return is_rule_of_dashes(text);
    if (*text.start == '`') return sh_starts_with(text, "```");
    if (*text.start != '#' && *text.start != '/') return false;
    if (*text.start == '/') return sh_starts_with(text, "//");
    for (size_t i = 0; i < SH_COUNT_OF(errors); i++)
        if (sh_starts_with(text, errors[i])) return false;
    while (text.start < text.end && *text.start == '#') text.start++;
    return sh_length_of(text) == 0 || !strchr("0123456789,;\t\"", *text.start);
}

static bool is_blank(sh_span text)
{
    enum { DOS_END_OF_FILE = 0x1A };
    for (const char *at = text.start; at < text.end; at++)
        if (!is_separator(*at) && *at != '"' && *at != DOS_END_OF_FILE) return false;
    return true;
}

/* Where the field that opens with the quote at `at` closes, or NULL if the quote opens none. */
static const char *closing_quote(const char *at, const char *end)
{
    for (at++; at < end; at++) {
        if (*at != '"') continue;
        if (at + 1 == end || is_separator(at[1]) || is_line_end(at[1])) return at;
        if (*++at != '"') return NULL;
    }
    return NULL;
}

static bool ends_line_at(const char *at, const char *end)
{
    return *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
}

static sh_status cut_line(sh_lines *lines, sh_line *out, sh_error *error)
{
    while (sh_starts_with(lines->window.unread, "\xEF\xBB\xBF")) lines->window.unread.start += 3;
    const char *start = lines->window.unread.start, *at = start, *end = lines->window.unread.end;
    const char *limit = end - start > SH_MAX_LINE ? start + SH_MAX_LINE + 1 : end;
    out->number = ++lines->lines_read;
    for (; at < limit && !is_line_end(*at); at++) {
        if (*at != '"' || (at > start && !is_separator(at[-1]))) continue;
        const char *close =
            at > start && is_comment((sh_span){start, at}) ? NULL : closing_quote(at, limit);
        for (; close && at < close; at++) lines->lines_read += ends_line_at(at, end);
    }
    if (at - start > SH_MAX_LINE)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "file.line_too_long", lines->window.name,
                          out->number, sh_grouped(SH_MAX_LINE).text);
    out->text = (sh_span){start, at};
    if (at < end) at += ends_line_at(at, end) ? 1 : 2;
    lines->window.unread.start = at;
    return SH_OK;
}

sh_status sh_next_line(sh_lines *lines, sh_line *out, sh_error *error)
{
    for (;;) {
        SH_TRY(sh_look_ahead(&lines->window, LINE_REACH, error));
        *out = (sh_line){{NULL, NULL}, lines->lines_read, false};
        if (sh_length_of(lines->window.unread) == 0) return SH_OK;
        SH_TRY(cut_line(lines, out, error));
        out->is_comment = is_comment(out->text);
        if (out->is_comment ? lines->gives_comments : !is_blank(out->text)) return SH_OK;
    }
}

sh_status sh_peek_lines(const sh_lines *lines, sh_line *out, int most, int *count, sh_error *error)
{
    sh_lines at_hand = *lines;
    at_hand.window.has_more = false;
    for (*count = 0; *count < most; ++*count) {
        SH_TRY(sh_next_line(&at_hand, &out[*count], error));
        bool cut_short = lines->window.has_more && sh_length_of(at_hand.window.unread) == 0;
        if (!out[*count].text.start || cut_short) break;
    }
    return SH_OK;
}

sh_status sh_in_line(const sh_lines *lines, sh_line line, sh_status status, sh_error *error)
{
    if (status == SH_OK) return SH_OK;
    if (!sh_is_utf8(line.text.start, line.text.end))
        sh_set_error(error, SH_SENTENCE("file.not_utf8"));
    SH_LOCATE(error, "file.line", lines->window.name, line.number);
    return status;
}

static sh_span trimmed(const char *start, const char *end)
{
    while (start < end && (*start == ' ' || *start == '\t')) start++;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) end--;
    if (end - start >= 2 && *start == '"' && closing_quote(start, end) == end - 1)
        return trimmed(start + 1, end - 1);
    return (sh_span){start, end};
}

void sh_split_line(sh_span line, char separator, sh_fields *out)
{
    if (separator == ' ' || !separator) line = trimmed(line.start, line.end);
    const char *start = line.start;
    bool blank = true;
    out->count = 0;
    for (const char *at = start; separator && at < line.end && out->count < SH_MAX_FIELDS - 1;
         at++) {
        if (*at == separator || (separator == ' ' && *at == '\t')) {
            if (separator != ' ' || !blank) out->at[out->count++] = trimmed(start, at);
            start = at + 1;
            blank = true;
            continue;
        }
        const char *close = blank && *at == '"' ? closing_quote(at, line.end) : NULL;
        blank &= *at == ' ';
        if (close) at = close;
    }
    out->at[out->count++] = trimmed(start, line.end);
}
