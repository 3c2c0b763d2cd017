/* Reading a table of categories and counts. */
#include "base/text.h"
#include "cards/rules.h"
#include "records/lines.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 200, TOTAL_ROW = SH_CATEGORIES, NO_LABEL = -1 };

typedef struct {
    const sh_rules *rules;
    sh_lines lines;
    sh_line sample[MOST_LINES + 1];
    int count;
    char separator;
    int label_column, count_column, width;
    sh_fields fields, header;
    uint64_t counts[SH_CATEGORIES + 1];
    bool seen[SH_CATEGORIES + 1];
} count_reader;

/* A category, TOTAL_ROW or NO_LABEL. */
static int label_in(sh_span field)
{
    static const char *const totals[] = {"total",     "totals", "grand total", "sum",  "all",
                                         "all hands", "合計",   "合计",        "總計", "总计",
                                         "総計",      "計",     NULL};
    char text[96];
    sh_category category = SH_HIGH_CARD;
    if (field.end > field.start && field.end[-1] == ':') field.end--;
    if (sh_length_of(field) >= sizeof text) return NO_LABEL;
    if (sh_is_one_of(field, totals)) return TOTAL_ROW;
    snprintf(text, sizeof text, "%.*s", (int)sh_length_of(field), field.start);
    return sh_parse_category(text, &category, NULL) == SH_OK ? (int)category : NO_LABEL;
}

static void join_fields(sh_fields *fields, int first, int last)
{
    fields->at[first].end = fields->at[last].end;
    memmove(fields->at + first + 1, fields->at + last + 1,
            (size_t)(fields->count - last - 1) * sizeof *fields->at);
    fields->count -= last - first;
}

/* Makes one field of the most words that spell a label. */
static void join_label_words(sh_fields *words)
{
    enum { MOST_WORDS = 4 };
    for (int length = MOST_WORDS; length > 1; length--) {
        for (int first = 0; first + length <= words->count && first < 3; first++) {
            if (label_in((sh_span){words->at[first].start, words->at[first + length - 1].end}) ==
                NO_LABEL)
                continue;
            join_fields(words, first, first + length - 1);
            return;
        }
    }
}

/* Returns the place of the line's first label, or -1. */
static int split_count_line(count_reader *reader, int line)
{
    sh_fields *fields = &reader->fields;
    sh_split_line(reader->sample[line].text, reader->separator, fields);
    if (reader->separator == ' ') join_label_words(fields);
    while (fields->count > 1 && sh_length_of(fields->at[fields->count - 1]) == 0) fields->count--;
    for (int place = 0; fields->count > 1 && place < fields->count; place++) {
        if (label_in(fields->at[place]) == NO_LABEL) continue;
        /* A separator that also parts thousands has cut the count up. */
        uint64_t count = 0;
        bool room = reader->header.count > place + 2 && reader->separator != ' ';
        if (!room && place + 2 < fields->count &&
            sh_parse_count(
                (sh_span){fields->at[place + 1].start, fields->at[fields->count - 1].end}, &count))
            join_fields(fields, place + 1, fields->count - 1);
        return place;
    }
    return -1;
}

/* Returns the first line with a label, or -1. */
static int choose_count_separator(count_reader *reader)
{
    int best = 0, first_labelled = -1;
    char chosen = 0;
    for (const char *separator = "\t;,|: "; *separator; separator++) {
        int labelled = 0, first = -1;
        reader->separator = *separator;
        for (int line = reader->count; line-- > 0;)
            if (split_count_line(reader, line) >= 0) labelled++, first = line;
        if (labelled > best) best = labelled, chosen = *separator, first_labelled = first;
    }
    reader->separator = chosen;
    return first_labelled;
}

static sh_status find_count_column(count_reader *reader, const sh_file_column *column,
                                   sh_error *error)
{
    static const char *const names[] = {"count",     "counts", "observed", "n",    "freq",
                                        "frequency", "次數",   "次数",     "回数", "數量",
                                        "数量",      "度数",   NULL};
    const sh_fields *header = &reader->header;
    if (column) return sh_find_column(column, header, reader->width, &reader->count_column, error);
    int found = 0;
    for (int place = 0; place < header->count; place++)
        if (sh_is_one_of(header->at[place], names))
            reader->count_column = place + (header->count == reader->width - 1), found++;
    if (found == 1) return SH_OK;
    found = 0;
    for (int place = reader->width; place-- > 0 && (place > reader->label_column || !found);) {
        uint64_t count = 0;
        if (sh_parse_count(reader->fields.at[place], &count)) reader->count_column = place, found++;
    }
    if (found == 0) reader->count_column = reader->label_column + 1;
    return found <= 1
               ? SH_OK
               : SH_REFUSE(error, "several columns could hold the counts: choose one with column=");
}

static sh_status add_count(count_reader *reader, sh_span name, sh_span number, sh_error *error)
{
    int label = label_in(name);
    if (label == NO_LABEL)
        return SH_REFUSE(error, "\"%s\" is not a category of hands, such as \"full house\"",
                         sh_quote_span(name).text);
    if (reader->seen[label])
        return SH_REFUSE(error, "\"%s\" has a count already", sh_quote_span(name).text);
    if (!sh_parse_count(number, &reader->counts[label]))
        return SH_REFUSE(error,
                         "the count of \"%s\" must be a whole number from 0 to 2^53, not \"%s\"",
                         sh_quote_span(name).text, sh_quote_span(number).text);
    reader->seen[label] = true;
    return label == TOTAL_ROW || reader->counts[label] == 0
               ? SH_OK
               : sh_check_category(reader->rules, (sh_category)label, error);
}

/* The categories in one line, and their counts in the next. */
static sh_status read_wide_table(count_reader *reader, int line, sh_error *error)
{
    reader->header = reader->fields;
    if (line + 2 != reader->count)
        return sh_in_line(&reader->lines, reader->sample[line],
                          SH_REFUSE(error, "a row of categories needs one row of counts below it"),
                          error);
    sh_split_line(reader->sample[line + 1].text, reader->separator, &reader->fields);
    for (int place = reader->label_column; place < reader->header.count; place++)
        SH_TRY(sh_in_line(
            &reader->lines, reader->sample[line + 1],
            add_count(reader, reader->header.at[place], sh_field_at(&reader->fields, place), error),
            error));
    return SH_OK;
}

/* A line above the first label is a row too if it has a number where that has one. */
static bool is_row_with_unknown_label(count_reader *reader, int line)
{
    uint64_t count = 0;
    split_count_line(reader, line);
    return reader->fields.count >= reader->width &&
           sh_parse_count(reader->fields.at[reader->label_column ? 0 : 1], &count) &&
           (reader->separator != ' ' || reader->fields.count == reader->width);
}

static sh_status read_long_table(count_reader *reader, int first, const sh_file_column *column,
                                 sh_error *error)
{
    int labelled = first;
    while (first > 0 && is_row_with_unknown_label(reader, first - 1)) first--;
    if (first > 0)
        sh_split_line(reader->sample[first - 1].text, reader->separator, &reader->header);
    split_count_line(reader, labelled);
    reader->width = reader->fields.count;
    SH_TRY(sh_in_line(&reader->lines, reader->sample[labelled],
                      find_count_column(reader, column, error), error));
    for (int line = first; line < reader->count; line++) {
        int place = split_count_line(reader, line),
            shift = place < 0 ? 0 : place - reader->label_column;
        sh_status status =
            add_count(reader, sh_field_at(&reader->fields, reader->label_column + shift),
                      sh_field_at(&reader->fields,
                                  reader->count_column + (reader->separator == ' ' ? shift : 0)),
                      error);
        SH_TRY(sh_in_line(&reader->lines, reader->sample[line], status, error));
    }
    return SH_OK;
}

static sh_status read_count_table(count_reader *reader, const sh_file *file,
                                  const sh_file_column *column, sh_error *error)
{
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_peek_lines(&reader->lines, reader->sample, MOST_LINES + 1, &reader->count, error));
    if (reader->count > MOST_LINES || reader->lines.stream)
        return SH_FAIL(error, SH_TOO_LARGE,
                       "%s is too long for a table of counts: read_hands reads hands",
                       reader->lines.name);
    int first = choose_count_separator(reader);
    if (first < 0) {
        sh_set_message(error, "no line up to here has a category and a count");
        return reader->count ? sh_in_line(&reader->lines, reader->sample[reader->count - 1],
                                          SH_INVALID, error)
                             : SH_REFUSE(error, "%s has no counts", reader->lines.name);
    }
    reader->label_column = split_count_line(reader, first);
    reader->width = reader->fields.count;
    bool wide = label_in(sh_field_at(&reader->fields, reader->label_column + 2)) != NO_LABEL;
    SH_TRY(wide ? read_wide_table(reader, first, error)
                : read_long_table(reader, first, column, error));
    uint64_t sum = 0;
    for (int c = 0; c < SH_CATEGORIES; c++) sum += reader->counts[c];
    if (!reader->seen[TOTAL_ROW] || reader->counts[TOTAL_ROW] == sum) return SH_OK;
    return SH_REFUSE(error, "%s gives a total of %s, but its counts add up to %s",
                     reader->lines.name, sh_grouped(reader->counts[TOTAL_ROW]).text,
                     sh_grouped(sum).text);
}

sh_status sh_read_counts(const sh_file *file, const sh_rules *rules, const sh_file_column *column,
                         sh_tally *out, sh_error *error)
{
    count_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->rules = rules;
    sh_status status = read_count_table(reader, file, column, error);
    memcpy(out->counts, reader->counts, sizeof out->counts);
    sh_close_lines(&reader->lines);
    free(reader);
    return status;
}
