/* Reading a table of labels and counts. */
#include "base/utf8.h"
#include "cards/card_phrases.h"
#include "cards/cell_names.h"
#include "cards/rules.h"
#include "records/count_cells.h"
#include "records/count_labels.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 1000 };

typedef struct {
    uint64_t count;
    bool is_seen;
} stated_count;

typedef struct {
    const sh_counts *exact;
    bool has_categories;
    int first_column; /* of labels that are numbers, which cannot be told from counts */
    sh_lines lines;
    sh_line sample[MOST_LINES + 1];
    int count;
    char separator;
    bool joins; /* all that follows a label is one count, which the separator may have cut up */
    int label_column, count_column, width;
    sh_fields fields, header;
    stated_count total, royal, *cells;
} count_reader;

static void join_fields(sh_fields *fields, int first, int last)
{
    fields->at[first].end = fields->at[last].end;
    memmove(fields->at + first + 1, fields->at + last + 1,
            (size_t)(fields->count - last - 1) * sizeof *fields->at);
    fields->count -= last - first;
}

static bool has_word_labels(const count_reader *reader)
{
    sh_cell_kind kind = sh_counts_kind(reader->exact);
    if (kind == SH_ITEM_CELLS) return isnan(sh_number_of_cell(sh_counts_name(reader->exact, 0)));
    return reader->has_categories || kind == SH_NAMED_CELLS || kind == SH_PAIR_CELLS;
}

/* Makes one field of the most words that spell a label. */
static void join_label_words(const count_reader *reader, sh_fields *words)
{
    enum { MOST_WORDS = 8 };
    for (int length = MOST_WORDS; length > 1; length--) {
        for (int first = 0; first + length <= words->count && first < 3; first++) {
            if (sh_label_in(reader->exact,
                            (sh_span){words->at[first].start, words->at[first + length - 1].end}) ==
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
    if (reader->separator == ' ' && has_word_labels(reader)) join_label_words(reader, fields);
    while (fields->count > 1 && sh_length_of(fields->at[fields->count - 1]) == 0) fields->count--;
    for (int place = 0; fields->count > 1 && place < fields->count; place++) {
        int label = sh_label_in(reader->exact, fields->at[place]);
        bool is_in_place = has_word_labels(reader) || place == reader->first_column ||
                           (label == SH_TOTAL_ROW && place == 0);
        if (label == SH_NO_LABEL || !is_in_place) continue;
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
        if (place < 0 || sh_label_in(reader->exact, reader->fields.at[place]) == SH_TOTAL_ROW)
            continue;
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
    if (reader->total.is_seen && reader->total.count != total)
        return SH_REFUSE_AS(error, "file.totals_differ", sh_grouped(total).text,
                            sh_grouped(reader->total.count).text);
    reader->total.is_seen = true;
    reader->total.count = total;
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
        if (place == reader->label_column) continue;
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
    const sh_fields *header = &reader->header;
    if (column) return sh_find_column(column, header, reader->width, &reader->count_column, error);
    int found = 0;
    bool lines_up = reader->separator != ' ' || header->count <= reader->width;
    for (int place = 0; lines_up && place < header->count; place++)
        if (sh_names_counts(header->at[place]))
            reader->count_column = place + (header->count == reader->width - 1), found++;
    if (found == 1 && reader->count_column != reader->label_column) return SH_OK;
    SH_TRY(guess_count_column(reader, error));
    sh_span name = sh_field_at(header, lines_up ? reader->count_column : -1);
    bool is_log =
        !has_word_labels(reader) && sh_names_trials(sh_field_at(header, reader->label_column));
    if (!is_log && !sh_names_shares(name)) return SH_OK;
    return SH_REFUSE_AS(error, "column.not_counts", sh_quote_span(name).text);
}

static sh_status add_count(count_reader *reader, sh_span name, sh_span number, sh_error *error)
{
    int label = sh_label_in(reader->exact, name);
    if (label == SH_NO_LABEL)
        return SH_REFUSE_AS(error,
                            reader->has_categories ? "file.not_a_category" : "file.not_an_answer",
                            sh_quote_span(name).text);
    uint64_t count = 0, total = 0;
    if (!sh_count_in(number, &count, &total))
        return SH_REFUSE_AS(error, "file.bad_count", sh_quote_span(name).text,
                            sh_quote_span(number).text);
    if (label == SH_TOTAL_ROW) return state_total(reader, count, error);
    if (total) SH_TRY(state_total(reader, total, error));
    if (label == SH_IMPOSSIBLE_ROW)
        return count ? SH_REFUSE_AS(error, "file.cannot_occur", sh_quote_span(name).text) : SH_OK;
    stated_count *own = label == SH_ROYAL_ROW ? &reader->royal : &reader->cells[label];
    if (own->is_seen && label >= 0 && sh_is_rest_cell(sh_counts_name(reader->exact, (size_t)label)))
        count += own->count;
    else if (own->is_seen)
        return SH_REFUSE_AS(error, "file.count_twice", sh_quote_span(name).text);
    *own = (stated_count){count, true};
    return SH_OK;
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
        if (place >= 0 && sh_label_in(reader->exact, reader->fields.at[place]) != SH_TOTAL_ROW)
            return next;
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

/* The likeliest of the cells that have no row, if a fair deal of so many hands would lack them all
 * less than once in 10,000 times. Otherwise SH_NO_LABEL. */
static int unbelievable_gap(const count_reader *reader, uint64_t hands)
{
    double missing = 0, most = -1;
    int likeliest = SH_NO_LABEL;
    for (size_t cell = 0; cell < sh_counts_size(reader->exact); cell++) {
        if (reader->cells[cell].is_seen) continue;
        double chance = sh_counts_probability(reader->exact, cell);
        missing += chance;
        if (chance > most) likeliest = (int)cell;
        most = fmax(most, chance);
    }
    return (double)hands * log1p(-fmin(1, missing)) < log(1e-4) ? likeliest : SH_NO_LABEL;
}

static sh_phrase name_of_gap(const count_reader *reader, int cell)
{
    const char *name = sh_counts_name(reader->exact, (size_t)cell);
    sh_category category = SH_HIGH_CARD;
    if (reader->has_categories && sh_parse_category(name, &category, NULL) == SH_OK)
        return sh_category_phrase(category);
    return SH_PHRASE("common.text", sh_quote(name).text);
}

static sh_status settle_missing_rows(count_reader *reader, sh_error *error)
{
    uint64_t sum = 0, total = reader->total.count;
    for (size_t cell = 0; cell < sh_counts_size(reader->exact); cell++)
        sum += reader->cells[cell].count;
    bool stated = reader->total.is_seen;
    int gap = unbelievable_gap(reader, stated ? total : sum);
    if (stated ? total == sum : gap == SH_NO_LABEL) return SH_OK;
    if (!stated)
        return SH_REFUSE_AS(error, "file.category_absent", reader->lines.window.name,
                            name_of_gap(reader, gap), sh_grouped(sum).text);
    if (total > sum && gap != SH_NO_LABEL) {
        reader->cells[gap] = (stated_count){total - sum, true};
        if (unbelievable_gap(reader, total) == SH_NO_LABEL) return SH_OK;
    }
    return SH_REFUSE_AS(error, "file.wrong_total", reader->lines.window.name,
                        sh_grouped(total).text, sh_grouped(sum).text);
}

/* Labels that are numbers stand first, unless the header gives that place to the counts, or leaves
 * it empty over the row numbers that write.csv and to_csv add. */
static int first_label_column(count_reader *reader, const sh_file_column *column)
{
    static const char *const counted[] = {"hands", "deals", "times", "throws", "rolls", NULL};
    const sh_fields *names = &reader->fields;
    for (const char *separator = "\t;,"; reader->count && *separator; separator++) {
        sh_split_line(reader->sample[0].text, *separator, &reader->fields);
        bool is_wide = reader->count == 2 && names->count > 2 && is_count(names->at[1]);
        if (is_wide) return !is_count(names->at[0]);
        if (names->count < 2 || !sh_length_of(names->at[1])) continue;
        int first = names->count > 2 && !sh_length_of(names->at[0]) && sh_length_of(names->at[2]);
        sh_span name = names->at[first];
        if (!column && sh_names_counts(names->at[first + 1])) return first;
        if (!column) return first + (sh_names_counts(name) || sh_is_one_of(name, counted));
        return first + (column->name ? sh_spells(name.start, name.end, column->name)
                                     : column->place == first);
    }
    return 0;
}

/* Whether the line has labels side by side, and the last line has their counts. */
static bool is_wide_table(count_reader *reader, int line)
{
    const sh_fields *fields = &reader->fields;
    if (has_word_labels(reader))
        return sh_label_in(reader->exact, sh_field_at(fields, reader->label_column + 2)) !=
               SH_NO_LABEL;
    if (line + 2 != reader->count || fields->count < 3) return false;
    for (int place = reader->label_column; place < fields->count; place++) {
        int label = sh_label_in(reader->exact, fields->at[place]);
        if (label < 0 && label != SH_TOTAL_ROW) return false;
    }
    return true;
}

static sh_status add_royal_flushes(count_reader *reader, sh_error *error)
{
    if (!reader->royal.count) return SH_OK;
    int cell = sh_cell_named(reader->exact, sh_category_name(SH_STRAIGHT_FLUSH));
    if (cell < 0) return SH_REFUSE_AS(error, "file.cannot_occur", sh_category_name(SH_ROYAL_FLUSH));
    reader->cells[cell].count += reader->royal.count;
    return SH_OK;
}

static sh_status read_count_table(count_reader *reader, const sh_file *file,
                                  const sh_file_column *column, sh_error *error)
{
    SH_TRY(sh_open_lines(&reader->lines, file, error));
    SH_TRY(sh_peek_lines(&reader->lines, reader->sample, MOST_LINES + 1, &reader->count, error));
    if (reader->count > MOST_LINES || reader->lines.window.has_more)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "file.too_long_for_counts",
                          reader->lines.window.name);
    reader->first_column = first_label_column(reader, column);
    int first = choose_count_separator(reader);
    if (first < 0) {
        sh_set_error(error, SH_SENTENCE(reader->has_categories ? "file.no_count_line"
                                                               : "file.no_answer_line"));
        return reader->count ? sh_in_line(&reader->lines, reader->sample[reader->count - 1],
                                          SH_INVALID, error)
                             : SH_REFUSE_AS(error, "file.no_counts", reader->lines.window.name);
    }
    first = first_category_line(reader, first);
    reader->label_column = split_count_line(reader, first);
    reader->width = reader->fields.count;
    SH_TRY(is_wide_table(reader, first) ? read_wide_table(reader, first, error)
                                        : read_long_table(reader, first, column, error));
    SH_TRY(add_royal_flushes(reader, error));
    return settle_missing_rows(reader, error);
}

static sh_status hand_over_counts(const count_reader *reader, sh_counts **out, sh_error *error)
{
    size_t size = sh_counts_size(reader->exact);
    sh_excerpt *numbers = calloc(size, sizeof *numbers);
    const char **texts = calloc(2 * size, sizeof *texts); /* the names, and then the digits */
    for (size_t cell = 0; numbers && texts && cell < size; cell++) {
        numbers[cell] = sh_figure("%" PRIu64, reader->cells[cell].count);
        texts[cell] = sh_counts_name(reader->exact, cell);
        texts[size + cell] = numbers[cell].text;
    }
    sh_status status = numbers && texts ? sh_counts_new(sh_counts_kind(reader->exact), texts,
                                                        texts + size, size, out, error)
                                        : SH_OUT_OF_MEMORY(error);
    free(numbers);
    free(texts);
    return status;
}

sh_status sh_read_counts(const sh_file *file, const sh_counts *exact, const sh_file_column *column,
                         sh_counts **out, sh_error *error)
{
    *out = NULL;
    count_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->exact = exact;
    reader->has_categories = sh_counts_kind(exact) == SH_CATEGORY_CELLS;
    reader->cells = calloc(sh_counts_size(exact), sizeof *reader->cells);
    sh_status status =
        reader->cells ? read_count_table(reader, file, column, error) : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) status = hand_over_counts(reader, out, error);
    sh_close_lines(&reader->lines);
    free(reader->cells);
    free(reader);
    return status;
}
