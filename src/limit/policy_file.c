/* Policies as CSV: lines of a name and a value, then a header, then the rows. */
#include "base/decimal.h"
#include "base/utf8.h"
#include "limit/policy.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_LINE "showhand_policy"
#define FORMULA_STARTS "=+-@'"

enum { RAISE_COLUMN = SH_CONDITION_CELLS, CALL_COLUMN, ODDS_COLUMN, NOTE_COLUMN, POLICY_COLUMNS };
enum { GREATEST_LIMIT = 1000000 };

static const char *const column_names[POLICY_COLUMNS] = {
    "street", "board", "hand", "situation", "raise_to", "call_up_to", "odds", "note"};

typedef struct {
    sh_lines lines;
    sh_line line;
    char separator;
    sh_fields fields;
    int places[POLICY_COLUMNS];
    bool has_format, has_header;
    sh_vocabulary vocabulary;
    char note[SH_MAX_LINE];
    sh_policy *policy;
} policy_reader;

static bool field_spells(const policy_reader *reader, int place, const char *word)
{
    sh_span field = sh_field_at(&reader->fields, place);
    return sh_spells(field.start, field.end, word);
}

/* The name is a heading of the file, or a phrase. */
static sh_status in_column(int place, const char *name, sh_status status, sh_error *error)
{
    if (status != SH_OK)
        SH_LOCATE(error, "common.place", SH_PHRASE("policy.column", place + 1, SH_KEPT(name)));
    return status;
}

static sh_status read_format(policy_reader *reader, sh_error *error)
{
    uint64_t version = 0;
    if (!sh_parse_count(sh_field_at(&reader->fields, 1), &version) || version == 0)
        return SH_REFUSE_AS(error, "policy.bad_version");
    if (version > SH_POLICY_FORMAT)
        return SH_REFUSE_AS(error, "policy.later_format", version, SH_POLICY_FORMAT);
    reader->has_format = true;
    reader->policy->format = reader->vocabulary.format = (int)version;
    return SH_OK;
}

static sh_status read_trait(policy_reader *reader, sh_error *error)
{
    sh_character character = reader->policy->character;
    sh_span value = sh_field_at(&reader->fields, 1);
    if (!sh_parse_decimal(value.start, value.end,
                          field_spells(reader, 0, "tightness") ? &character.tightness
                                                               : &character.aggression))
        return SH_REFUSE_AS(error, "policy.not_a_number", sh_quote_span(value).text);
    return sh_set_character(reader->policy, character, error);
}

static sh_status read_header(policy_reader *reader, sh_error *error)
{
    for (int column = 0; column < POLICY_COLUMNS; column++) reader->places[column] = -1;
    for (int place = 0; place < reader->fields.count; place++) {
        int column = 0;
        while (column < POLICY_COLUMNS && !field_spells(reader, place, column_names[column]))
            column++;
        if (column == POLICY_COLUMNS) continue;
        if (reader->places[column] >= 0)
            return SH_REFUSE_AS(error, "policy.column_twice", place + 1, column_names[column]);
        reader->places[column] = place;
    }
    for (int column = 0; column < NOTE_COLUMN; column++)
        if (reader->places[column] < 0)
            return SH_REFUSE_AS(error, "policy.missing_column", column_names[column]);
    reader->has_header = true;
    return reader->has_format ? SH_OK
                              : SH_REFUSE_AS(error, "policy.header_too_early", SH_POLICY_FORMAT);
}

/* Any other line before the header is a title, unless it has a number that would be lost. */
static sh_status read_preamble(policy_reader *reader, sh_error *error)
{
    sh_span unknown = {NULL, NULL};
    for (const char *separator = ",;\t"; *separator; separator++) {
        sh_split_line(reader->line.text, reader->separator = *separator, &reader->fields);
        if (field_spells(reader, 0, FORMAT_LINE))
            return in_column(1, SH_FIXED("policy.version"), read_format(reader, error), error);
        if (field_spells(reader, 0, "tightness") || field_spells(reader, 0, "aggression"))
            return in_column(1, SH_FIXED("policy.value"), read_trait(reader, error), error);
        for (int place = 0; place < reader->fields.count; place++)
            if (field_spells(reader, place, "street") || field_spells(reader, place, "situation"))
                return read_header(reader, error);
        for (const sh_span *field = reader->fields.at + 1;
             field < reader->fields.at + reader->fields.count; field++)
            if (sh_parse_decimal(field->start, field->end, &(double){0}))
                unknown = reader->fields.at[0];
    }
    if (!unknown.start || !reader->has_format) return SH_OK;
    return SH_REFUSE_AS(error, "policy.unknown_setting", sh_quote_span(unknown).text);
}

static sh_status read_limit(sh_span text, int *out, sh_error *error)
{
    uint64_t number = 0;
    if (!sh_parse_count(text, &number) || number > GREATEST_LIMIT)
        return SH_REFUSE_AS(error, "policy.bad_limit", sh_quote_span(text).text, GREATEST_LIMIT);
    *out = (int)number;
    return SH_OK;
}

/* Undoes what write_cell does. */
static sh_span plain_note(sh_span note, char *out)
{
    if (sh_length_of(note) > 1 && note.start[0] == '\'' && strchr(FORMULA_STARTS, note.start[1]))
        note.start++;
    char *end = out;
    for (const char *at = note.start; at < note.end;
         at += 1 + (at[0] == '"' && at + 1 < note.end && at[1] == '"'))
        *end++ = *at;
    return (sh_span){out, end};
}

static sh_status read_policy_row(policy_reader *reader, sh_error *error)
{
    sh_rule_row row = {.allowed = sh_all_values(), .line = reader->line.number};
    int *limits[] = {&row.limits.raise_to, &row.limits.call_up_to, &row.limits.odds};
    sh_span cells[SH_TEXT_CELLS];
    if (!sh_is_utf8(reader->line.text.start, reader->line.text.end) ||
        memchr(reader->line.text.start, 0, sh_length_of(reader->line.text)))
        return SH_REFUSE_AS(error, "policy.not_text");
    sh_split_line(reader->line.text, reader->separator, &reader->fields);
    for (int column = 0; column < NOTE_COLUMN; column++) {
        sh_span field = sh_field_at(&reader->fields, reader->places[column]);
        if (column < SH_CONDITION_CELLS) cells[column] = field;
        sh_status status = column < SH_CONDITION_CELLS
                               ? sh_narrow_by_cell(&reader->vocabulary, (sh_policy_cell)column,
                                                   field, &row.allowed, error)
                               : read_limit(field, limits[column - RAISE_COLUMN], error);
        SH_TRY(in_column(reader->places[column], column_names[column], status, error));
    }
    cells[SH_NOTE_CELL] =
        plain_note(sh_field_at(&reader->fields, reader->places[NOTE_COLUMN]), reader->note);
    return sh_add_row(reader->policy, &row, cells, error);
}

static sh_status read_policy_lines(policy_reader *reader, const sh_file *file, sh_error *error)
{
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_policy_new(SH_BY_TABLE, SH_POLICY_FORMAT, &reader->policy, error));
    sh_vocabulary_init(&reader->vocabulary, SH_POLICY_FORMAT);
    for (;;) {
        SH_TRY(sh_next_line(&reader->lines, &reader->line, error));
        if (!reader->line.text.start) break;
        sh_status status =
            reader->has_header ? read_policy_row(reader, error) : read_preamble(reader, error);
        SH_TRY(sh_in_line(&reader->lines, reader->line, status, error));
    }
    if (!reader->has_format)
        return SH_REFUSE_AS(error, "policy.not_a_policy", file->name, 1, SH_POLICY_FORMAT);
    return reader->policy->count ? SH_OK : SH_REFUSE_AS(error, "policy.no_rows", file->name);
}

sh_status sh_read_policy(const sh_file *file, sh_policy **out, sh_error *error)
{
    *out = NULL;
    policy_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    sh_status status = read_policy_lines(reader, file, error);
    status = sh_finish_policy(reader->policy, status, out);
    sh_close_lines(&reader->lines);
    free(reader);
    return status;
}

/* An apostrophe keeps a spreadsheet from taking the text for a formula. */
static void write_cell(sh_text *text, const char *cell)
{
    const char *quote = strpbrk(cell, ",;\"\t\r\n") ? "\"" : "";
    sh_write(text, "%s%s", quote, *cell && strchr(FORMULA_STARTS, *cell) ? "'" : "");
    for (const char *end = NULL; (end = strchr(cell, '"')); cell = end + 1)
        sh_write(text, "%.*s\"\"", (int)(end - cell), cell);
    sh_write(text, "%s%s", cell, quote);
}

static void write_trait(sh_text *text, const char *name, double value)
{
    long millionths = lround(fabs(value) * 1e6);
    if (millionths)
        sh_write(text, "%s,%s%ld.%06ld,,,,,,\n", name, value < 0 ? "-" : "", millionths / 1000000,
                 millionths % 1000000);
}

/* A spreadsheet needs a byte order mark to read anything but ASCII. */
static bool is_all_ascii(const sh_policy *policy)
{
    for (int row = 0; row < policy->count; row++)
        for (int cell = 0; cell < SH_TEXT_CELLS; cell++)
            for (const char *at = policy->rows[row].cells[cell]; *at; at++)
                if (*at & 0x80) return false;
    return true;
}

sh_status sh_format_policy(const sh_policy *policy, char **out, sh_error *error)
{
    SH_TRY(sh_check_table(policy, error));
    sh_text text = {0};
    sh_write(&text, "%s" FORMAT_LINE ",%d,,,,,,\n", is_all_ascii(policy) ? "" : "\xEF\xBB\xBF",
             policy->format);
    write_trait(&text, "tightness", policy->character.tightness);
    write_trait(&text, "aggression", policy->character.aggression);
    for (int column = 0; column < POLICY_COLUMNS; column++)
        sh_write(&text, "%s%c", column_names[column], column == NOTE_COLUMN ? '\n' : ',');
    for (const sh_rule_row *row = policy->rows; row < policy->rows + policy->count; row++) {
        for (int cell = 0; cell < SH_CONDITION_CELLS; cell++) {
            write_cell(&text, row->cells[cell]);
            sh_write(&text, ",");
        }
        sh_write(&text, "%d,%d,%d,", row->limits.raise_to, row->limits.call_up_to,
                 row->limits.odds);
        write_cell(&text, row->cells[SH_NOTE_CELL]);
        sh_write(&text, "\n");
    }
    return sh_text_finish(&text, out, error);
}
