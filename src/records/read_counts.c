/* Reading a table of categories and counts. */
#include "cards/rules.h"
#include "records/count_cells.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 200 };

typedef struct {
    const sh_rules *rules;
    sh_lines lines;
    sh_line sample[MOST_LINES + 1];
    int count;
    char separator;
    bool joins; /* all that follows a label is one count, which the separator may have cut up */
    int label_column, count_column, width;
    sh_fields fields, header;
    uint64_t counts[SH_CATEGORIES + 1];
    bool seen[SH_CATEGORIES + 1];
} count_reader;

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
    enum { MOST_WORDS = 8 };
    for (int length = MOST_WORDS; length > 1; length--) {
        for (int first = 0; first + length <= words->count && first < 3; first++) {
            if (sh_label_in((sh_span){words->at[first].start, words->at[first + length - 1].end}) ==
                SH_NO_LABEL)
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
        if (sh_label_in(fields->at[place]) == SH_NO_LABEL) continue;
        if (reader->joins && place + 2 < fields->count)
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
    for (const char *separator = "\t;,|:= "; *separator; separator++) {
        int labelled = 0, first = -1;
        reader->separator = *separator;
        for (int line = reader->count; line-- > 0;)
            if (split_count_line(reader, line) >= 0) labelled++, first = line;
        if (labelled > best) best = labelled, chosen = *separator, first_labelled = first;
    }
    reader->separator = chosen;
    return first_labelled;
}

static bool is_count(sh_span field)
{
    return sh_count_in(field, &(uint64_t){0}, &(uint64_t){0});
}

/* As in "Pair,1,234" or "Pair 1 234 (42%)", unless the header has names for the pieces. */
static bool rows_end_in_one_count(count_reader *reader)
{
    const sh_fields *fields = &reader->fields;
    if (reader->header.count > reader->label_column + 2 && reader->separator != ' ') return false;
    for (int line = 0; line < reader->count; line++) {
        int place = split_count_line(reader, line);
        if (place >= 0 && place + 2 < fields->count &&
            !is_count((sh_span){fields->at[place + 1].start, fields->at[fields->count - 1].end}))
            return false;
    }
    return true;
}

/* Among words, a label of another length moves the columns after it. */
static sh_span field_beside(const count_reader *reader, int label_place, int column)
{
    bool moves = reader->separator == ' ' && label_place >= 0;
    return sh_field_at(&reader->fields, column + (moves ? label_place - reader->label_column : 0));
}

typedef struct {
    int rows, counts; /* of categories; those with a count here */
    uint64_t least, greatest, sum;
} count_survey;

static count_survey survey_counts(count_reader *reader, int column)
{
    count_survey found = {.least = UINT64_MAX};
    for (int line = 0; line < reader->count; line++) {
        int place = split_count_line(reader, line);
        uint64_t count = 0;
        if (place < 0 || sh_label_in(reader->fields.at[place]) == SH_TOTAL_ROW) continue;
        found.rows++;
        if (!sh_count_in(field_beside(reader, place, column), &count, &(uint64_t){0})) continue;
        found.counts++;
        found.sum += count;
        if (count < found.least) found.least = count;
        if (count > found.greatest) found.greatest = count;
    }
    return found;
}

static sh_status state_total(count_reader *reader, uint64_t total, sh_error *error)
{
    if (reader->seen[SH_TOTAL_ROW] && reader->counts[SH_TOTAL_ROW] != total)
        return SH_REFUSE_AS(error, "file.totals_differ", sh_grouped(total).text,
                            sh_grouped(reader->counts[SH_TOTAL_ROW]).text);
    reader->seen[SH_TOTAL_ROW] = true;
    reader->counts[SH_TOTAL_ROW] = total;
    return SH_OK;
}

/* The counts are the one column of whole numbers after the labels, or else before them. A column
 * of shares is whole only here and there. One that never changes is the total, if it can be. */
static sh_status guess_count_column(count_reader *reader, sh_error *error)
{
    count_survey best = {0};
    uint64_t constant = 0;
    int found = 0;
    reader->count_column = reader->label_column + 1;
    for (int place = reader->width; place-- > 0 && (place > reader->label_column || !found);) {
        count_survey column = survey_counts(reader, place);
        if (column.counts > 2 && column.counts == column.rows && column.least == column.greatest &&
            reader->width > 2) {
            constant = column.least;
            if (!found) reader->count_column = place;
        } else if (2 * column.counts > column.rows) {
            found++;
            best = column;
            reader->count_column = place;
        }
    }
    if (found > 1 ||
        (found && constant && constant < best.sum && reader->count_column < reader->label_column))
        return SH_REFUSE_AS(error, "column.several_counts");
    return found && constant >= best.sum && constant > 0 ? state_total(reader, constant, error)
                                                         : SH_OK;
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
    bool lines_up = reader->separator != ' ' || header->count <= reader->width;
    for (int place = 0; lines_up && place < header->count; place++)
        if (sh_is_one_of(header->at[place], names))
            reader->count_column = place + (header->count == reader->width - 1), found++;
    return found == 1 && reader->count_column != reader->label_column
               ? SH_OK
               : guess_count_column(reader, error);
}

static sh_status add_count(count_reader *reader, sh_span name, sh_span number, sh_error *error)
{
    int label = sh_label_in(name);
    if (label == SH_NO_LABEL)
        return SH_REFUSE_AS(error, "file.not_a_category", sh_quote_span(name).text);
    uint64_t count = 0, total = 0;
    if (!sh_count_in(number, &count, &total))
        return SH_REFUSE_AS(error, "file.bad_count", sh_quote_span(name).text,
                            sh_quote_span(number).text);
    if (label == SH_TOTAL_ROW) return state_total(reader, count, error);
    if (reader->seen[label])
        return SH_REFUSE_AS(error, "file.count_twice", sh_quote_span(name).text);
    reader->seen[label] = true;
    reader->counts[label] = count;
    if (total) SH_TRY(state_total(reader, total, error));
    return label == SH_ROYAL_FLUSH || count == 0
               ? SH_OK
               : sh_check_category(reader->rules, (sh_category)label, error);
}

/* The categories in one line, and their counts in the next. */
static sh_status read_wide_table(count_reader *reader, int line, sh_error *error)
{
    reader->header = reader->fields;
    if (line + 2 != reader->count)
        return sh_in_line(&reader->lines, reader->sample[line],
                          SH_REFUSE_AS(error, "file.no_row_of_counts"), error);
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
    split_count_line(reader, line);
    return reader->fields.count >= reader->width &&
           is_count(reader->fields.at[reader->label_column ? 0 : 1]) &&
           (reader->separator != ' ' || reader->fields.count == reader->width) &&
           !sh_total_in(reader->sample[line].text, &(uint64_t){0});
}

/* In "Pair,1,234,42%" among rows of three fields, the count is not 1. */
static bool has_cut_count(const count_reader *reader, int label_place)
{
    sh_span next = field_beside(reader, label_place, reader->count_column + 1);
    int moved = reader->separator == ' ' ? label_place - reader->label_column : 0;
    return strchr(" ,", reader->separator) && sh_length_of(next) == 3 && is_count(next) &&
           reader->fields.count - moved > reader->width &&
           (reader->separator == ' ' || reader->fields.count > reader->header.count);
}

static sh_status read_count_line(count_reader *reader, int line, bool is_row, sh_error *error)
{
    int place = split_count_line(reader, line);
    uint64_t total = 0;
    bool is_title = !is_row || (place < 0 && reader->fields.count != reader->width) ||
                    line + 1 == reader->count;
    if (place < 0 && is_title && sh_total_in(reader->sample[line].text, &total))
        return state_total(reader, total, error);
    if (!is_row) return SH_OK;
    if (place >= 0 && has_cut_count(reader, place)) return SH_REFUSE_AS(error, "file.thousands");
    return add_count(reader, sh_field_at(&reader->fields, place < 0 ? reader->label_column : place),
                     field_beside(reader, place, reader->count_column), error);
}

/* The first row with a category. A total may stand above the header. */
static int first_category_line(count_reader *reader, int line)
{
    for (int next = line; next < reader->count; next++) {
        int place = split_count_line(reader, next);
        if (place >= 0 && sh_label_in(reader->fields.at[place]) != SH_TOTAL_ROW) return next;
    }
    return line;
}

static sh_status read_long_table(count_reader *reader, int labelled, const sh_file_column *column,
                                 sh_error *error)
{
    int first = labelled;
    while (first > 0 && is_row_with_unknown_label(reader, first - 1)) first--;
    if (first > 0 && split_count_line(reader, first - 1) < 0)
        sh_split_line(reader->sample[first - 1].text, reader->separator, &reader->header);
    reader->joins = rows_end_in_one_count(reader);
    split_count_line(reader, labelled);
    reader->width = reader->fields.count;
    SH_TRY(sh_in_line(&reader->lines, reader->sample[labelled],
                      find_count_column(reader, column, error), error));
    for (int line = 0; line < reader->count; line++) {
        int place = split_count_line(reader, line);
        sh_span beside = sh_field_at(&reader->fields, place + 1);
        sh_status status = line < first && place >= 0 && is_count(beside)
                               ? add_count(reader, reader->fields.at[place], beside, error)
                               : read_count_line(reader, line, line >= first, error);
        SH_TRY(sh_in_line(&reader->lines, reader->sample[line], status, error));
    }
    return SH_OK;
}

/* The likeliest of the categories that have no row, if a fair deal of so many hands would lack them
 * all less than once in 10,000 times. Otherwise SH_NO_LABEL. */
static int unbelievable_gap(const count_reader *reader, const sh_tally *exact, uint64_t hands)
{
    double all = 0, missing = 0;
    int likeliest = SH_NO_LABEL;
    for (int c = 0; c < SH_CATEGORIES; c++) {
        all += (double)exact->counts[c];
        if (reader->seen[c]) continue;
        missing += (double)exact->counts[c];
        if (likeliest < 0 || exact->counts[c] > exact->counts[likeliest]) likeliest = c;
    }
    return (double)hands * log1p(-missing / all) < log(1e-4) ? likeliest : SH_NO_LABEL;
}

static sh_status settle_missing_rows(count_reader *reader, const sh_tally *exact, sh_error *error)
{
    uint64_t sum = 0, total = reader->counts[SH_TOTAL_ROW];
    for (int c = 0; c < SH_CATEGORIES; c++) sum += reader->counts[c];
    bool stated = reader->seen[SH_TOTAL_ROW];
    int gap = unbelievable_gap(reader, exact, stated ? total : sum);
    if (stated ? total == sum : gap == SH_NO_LABEL) return SH_OK;
    if (!stated)
        return SH_REFUSE_AS(error, "file.category_absent", reader->lines.window.name,
                            sh_category_phrase((sh_category)gap), sh_grouped(sum).text);
    if (total > sum && gap != SH_NO_LABEL) {
        reader->seen[gap] = true;
        reader->counts[gap] = total - sum;
        if (unbelievable_gap(reader, exact, total) == SH_NO_LABEL) return SH_OK;
    }
    return SH_REFUSE_AS(error, "file.wrong_total", reader->lines.window.name,
                        sh_grouped(total).text, sh_grouped(sum).text);
}

static sh_status read_count_table(count_reader *reader, const sh_file *file,
                                  const sh_file_column *column, sh_error *error)
{
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_peek_lines(&reader->lines, reader->sample, MOST_LINES + 1, &reader->count, error));
    if (reader->count > MOST_LINES || reader->lines.window.has_more)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "file.too_long_for_counts",
                          reader->lines.window.name);
    int first = choose_count_separator(reader);
    if (first < 0) {
        sh_set_error(error, SH_SENTENCE("file.no_count_line"));
        return reader->count ? sh_in_line(&reader->lines, reader->sample[reader->count - 1],
                                          SH_INVALID, error)
                             : SH_REFUSE_AS(error, "file.no_counts", reader->lines.window.name);
    }
    first = first_category_line(reader, first);
    reader->label_column = split_count_line(reader, first);
    reader->width = reader->fields.count;
    bool wide = sh_label_in(sh_field_at(&reader->fields, reader->label_column + 2)) != SH_NO_LABEL;
    SH_TRY(wide ? read_wide_table(reader, first, error)
                : read_long_table(reader, first, column, error));
    if (reader->rules->royal) return SH_OK;
    reader->counts[SH_STRAIGHT_FLUSH] += reader->counts[SH_ROYAL_FLUSH];
    reader->counts[SH_ROYAL_FLUSH] = 0;
    return SH_OK;
}

sh_status sh_read_counts(const sh_file *file, const sh_rules *rules, const sh_file_column *column,
                         const sh_tally *exact, sh_tally *out, sh_error *error)
{
    count_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->rules = rules;
    sh_status status = read_count_table(reader, file, column, error);
    if (status == SH_OK) status = settle_missing_rows(reader, exact, error);
    memcpy(out->counts, reader->counts, sizeof out->counts);
    sh_close_lines(&reader->lines);
    free(reader);
    return status;
}
