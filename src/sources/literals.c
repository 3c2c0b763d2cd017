#include "sources/literals.h"

#include "showhand/sources.h"

#include "base/utf8.h"
#include "words/error.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_LITERAL = 20, LONGEST_SOURCE = 50000000 };

typedef struct {
    const char *next;
    sh_error *error;
} literal_reader;

static char next_sign(literal_reader *reader)
{
    reader->next += strspn(reader->next, " \t\r\n");
    return *reader->next;
}

static bool accept_sign(literal_reader *reader, char sign)
{
    if (next_sign(reader) != sign) return false;
    reader->next++;
    return true;
}

static sh_status refuse_literal(const literal_reader *reader)
{
    if (!*reader->next) return SH_REFUSE_AS(reader->error, "source.ends_early");
    return SH_REFUSE_AS(reader->error, "source.unreadable", sh_quote(reader->next).text);
}

/* Line ends and tabs become spaces. */
static sh_status read_quoted_literal(literal_reader *reader, sh_literal *out)
{
    char quote = *reader->next;
    const char *end = reader->next + 1;
    for (; *end && *end != quote; end++) end += *end == '\\' && end[1];
    if (!*end) return SH_REFUSE_AS(reader->error, "source.ends_early");
    char *copy = out->text = calloc((size_t)(end - reader->next), 1);
    if (!copy) return SH_OUT_OF_MEMORY(reader->error);
    for (const char *letter = reader->next + 1; letter < end; letter++, copy++) {
        letter += *letter == '\\';
        *copy = *letter;
        if ((unsigned char)*copy < ' ') *copy = ' ';
    }
    out->kind = SH_TEXT_LITERAL;
    reader->next = end + 1;
    return SH_OK;
}

static sh_status read_word_or_text(literal_reader *reader, sh_literal *out)
{
    char first = next_sign(reader);
    if (first && strchr("'\"`", first)) return read_quoted_literal(reader, out);
    size_t length = 0;
    while ((unsigned char)reader->next[length] > ' ' &&
           !strchr("'\"`()[]{},:=", reader->next[length]))
        length++;
    if (length == 0) return refuse_literal(reader);
    if (!(out->text = calloc(length + 1, 1))) return SH_OUT_OF_MEMORY(reader->error);
    memcpy(out->text, reader->next, length);
    reader->next += length;
    return SH_OK;
}

/* `out` has the word before the colon. */
static sh_status read_range_literal(literal_reader *reader, sh_literal *out)
{
    char *first_end = NULL, *last_end = NULL;
    long long first = strtoll(out->text, &first_end, 10),
              last = strtoll(reader->next, &last_end, 10);
    if (*first_end || last_end == reader->next || first < INT32_MIN || last > INT32_MAX ||
        last < first)
        return refuse_literal(reader);
    if (last - first >= SH_MAX_KINDS)
        return SH_FAIL_AS(reader->error, SH_TOO_LARGE, "source.too_many_kinds");
    reader->next = last_end;
    out->kind = SH_LIST_LITERAL;
    for (sh_literal **member = &out->members; first <= last; member = &(*member)->next) {
        if (!(*member = calloc(1, sizeof **member))) return SH_OUT_OF_MEMORY(reader->error);
        sh_text digits = {0};
        sh_write(&digits, "%lld", first++);
        SH_TRY(sh_text_finish(&digits, &(*member)->text, reader->error));
    }
    return SH_OK;
}

static sh_status read_member(literal_reader *reader, int depth, char key_sign, sh_literal *out);

static sh_status read_members(literal_reader *reader, int depth, char closing, sh_literal *out)
{
    if (depth == DEEPEST_LITERAL)
        return SH_FAIL_AS(reader->error, SH_TOO_LARGE, "question.too_deep", DEEPEST_LITERAL);
    for (sh_literal **member = &out->members; !accept_sign(reader, closing);
         member = &(*member)->next) {
        if (!(*member = calloc(1, sizeof **member))) return SH_OUT_OF_MEMORY(reader->error);
        SH_TRY(read_member(reader, depth + 1, closing == '}' ? ':' : '=', *member));
        if (!accept_sign(reader, ',') && next_sign(reader) != closing)
            return refuse_literal(reader);
    }
    return SH_OK;
}

/* `key_sign` is 0 where no key may stand. */
static sh_status read_member(literal_reader *reader, int depth, char key_sign, sh_literal *out)
{
    bool has_braces = accept_sign(reader, '{');
    if (has_braces || accept_sign(reader, '[')) {
        out->kind = SH_LIST_LITERAL;
        return read_members(reader, depth, has_braces ? '}' : ']', out);
    }
    SH_TRY(read_word_or_text(reader, out));
    if (key_sign && accept_sign(reader, key_sign)) {
        *out = (sh_literal){.key = out->text};
        return read_member(reader, depth, 0, out);
    }
    if (out->kind == SH_TEXT_LITERAL || !out->text) return SH_OK;
    if (accept_sign(reader, ':')) return read_range_literal(reader, out);
    if (!accept_sign(reader, '(')) return SH_OK;
    bool is_list = strcmp(out->text, "c") == 0 || strcmp(out->text, "list") == 0;
    out->kind = is_list ? SH_LIST_LITERAL : SH_CALL_LITERAL;
    return read_members(reader, depth, ')', out);
}

sh_status sh_read_literal(const char *text, sh_literal **out, sh_error *error)
{
    size_t length = strnlen(text, LONGEST_SOURCE + 1);
    *out = NULL;
    if (length > LONGEST_SOURCE) return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_long");
    if (!sh_is_utf8(text, text + length)) return SH_REFUSE_AS(error, "source.not_utf8");
    if (!(*out = calloc(1, sizeof **out))) return SH_OUT_OF_MEMORY(error);
    literal_reader reader = {text, error};
    SH_TRY(read_member(&reader, 0, 0, *out));
    return next_sign(&reader) ? refuse_literal(&reader) : SH_OK;
}

void sh_free_literal(sh_literal *literal)
{
    while (literal) {
        sh_literal *next = literal->next;
        sh_free_literal(literal->members);
        free(literal->key);
        free(literal->text);
        free(literal);
        literal = next;
    }
}

void sh_write_quoted(sh_text *out, const char *text)
{
    sh_write(out, "'");
    while (*text) {
        int plain = (int)strcspn(text, "'\\");
        sh_write(out, "%.*s", plain, text);
        text += plain;
        if (*text) sh_write(out, "\\%c", *text++);
    }
    sh_write(out, "'");
}
