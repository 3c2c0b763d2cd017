#include "records/item_columns.h"
#include "words/slips.h"

#include "base/integers.h"
#include "records/count_labels.h"
#include "sources/item_text.h"

#include <stdlib.h>
#include <string.h>

enum { LINES_SURVEYED = 400, MOST_TITLES = 6 };

typedef struct {
    const sh_lines *lines;
    const sh_source *source;
    sh_item *room;
    sh_item_layout *layout;
    sh_line sample[LINES_SURVEYED];
    int count;
    sh_fields fields, header;
} item_survey;

static bool holds_items(const item_survey *survey, sh_span field)
{
    int count = 0;
    return sh_parse_items(survey->source, field.start, field.end, survey->room, &count, NULL) ==
               SH_OK &&
           count > 0;
}

static bool has_name_with(const sh_source *source, char letter)
{
    for (int i = 0; i < source->items.count; i++)
        if (strchr(source->items.texts[i], letter)) return true;
    return false;
}

/* The first that parts at least half of the lines. A quoted field is read even with none. */
static char choose_item_separator(item_survey *survey)
{
    for (const char *separator = "\t;,|: "; *separator; separator++) {
        int parted = 0;
        for (int line = 0; line < survey->count; line++) {
            sh_split_line(survey->sample[line].text, *separator, &survey->fields);
            parted += survey->fields.count > 1;
        }
        bool may_be_in_names =
            strchr(": ", *separator) && has_name_with(survey->source, *separator);
        if (2 * parted >= survey->count && !may_be_in_names) return *separator;
    }
    return '\t';
}

/* -1 for a field that is no whole number. "#7" and "7." are one too. */
static int64_t serial_in(sh_span field)
{
    uint64_t number = 0;
    sh_pass(&field, "#");
    if (sh_length_of(field) && strchr(".):", field.end[-1])) field.end--;
    return sh_parse_count(field, &number) && number < INT32_MAX ? (int64_t)number : -1;
}

/* Whether the line above the one at hand has a name for its last field too, as no title has. */
static bool is_below_header(const item_survey *survey)
{
    int count = survey->fields.count;
    return count > 1 && survey->header.count == count && sh_length_of(survey->header.at[count - 1]);
}

/* As in "student,1,2,3,4" or pandas' "0,1,2", but not in "Ann,1,2,3" above "Bob,4,4,1". */
static sh_status numbers_the_columns(item_survey *survey, bool *out, sh_error *error)
{
    enum { SURELY_NO_THROWS = 5 };
    const sh_fields *fields = &survey->fields;
    int first = 0, end = fields->count;
    while (first < end && serial_in(fields->at[first]) < 0) first++;
    while (end > first && serial_in(fields->at[end - 1]) < 0) end--;
    bool counts_up = first < end && serial_in(fields->at[first]) <= 1 && survey->count > 1,
         has_others = false;
    for (int place = first; place < end; place++) {
        counts_up &= serial_in(fields->at[place]) == serial_in(fields->at[first]) + place - first;
        has_others |= !holds_items(survey, fields->at[place]);
    }
    for (int place = 0; place < fields->count; place++)
        if (place < first || place >= end) counts_up &= !holds_items(survey, fields->at[place]);
    counts_up &= !is_below_header(survey);
    bool has_corner = first > 0 && (!sh_length_of(fields->at[0]) || sh_names_labels(fields->at[0]));
    bool ends_in_corner = end < fields->count && sh_names_labels(fields->at[fields->count - 1]);
    *out = counts_up && (has_others || has_corner || ends_in_corner);
    bool is_as_pandas_writes = survey->layout->separator == ',' && end - first == fields->count &&
                               end > 1 && serial_in(fields->at[0]) == 0;
    if (*out || !counts_up || (end - first < SURELY_NO_THROWS && !is_as_pandas_writes))
        return SH_OK;
    return SH_REFUSE_AS(error, "throws.header_in_doubt");
}

/* Such as "heds", or "HTXHT". */
static bool is_nearly_items(const item_survey *survey, sh_span field)
{
    enum { SHORTEST_TELLING = 4 };
    int length = (int)sh_length_of(field), letters = 0;
    if (length < SHORTEST_TELLING) return false;
    for (int i = 0; i < survey->source->items.count; i++)
        if (sh_is_within_slips(sh_quote_span(field).text, survey->source->items.texts[i], 1))
            return true;
    for (const char *letter = field.start; letter < field.end; letter++)
        letters += holds_items(survey, (sh_span){letter, letter + 1});
    return 4 * letters >= 3 * length;
}

/* A line is above the items if it has none, and some word. */
static sh_status count_lines_above(item_survey *survey, sh_error *error)
{
    sh_item_layout *layout = survey->layout;
    for (bool is_above = true, is_numbered = false;
         is_above && !is_numbered && layout->lines_above < sh_min(survey->count, MOST_TITLES);
         layout->lines_above += is_above) {
        sh_line line = survey->sample[layout->lines_above];
        sh_split_line(line.text, layout->separator, &survey->fields);
        bool has_word = false, has_items = false;
        for (int place = 0; place < survey->fields.count; place++) {
            sh_span field = survey->fields.at[place];
            has_items |= holds_items(survey, field);
            has_word |= sh_length_of(field) && !sh_is_numeral(*field.start);
        }
        SH_TRY(sh_in_line(survey->lines, line, numbers_the_columns(survey, &is_numbered, error),
                          error));
        is_above = is_numbered || (has_word && !has_items && !is_below_header(survey));
        sh_span last = sh_field_at(&survey->fields, survey->fields.count - 1);
        if (is_above && !is_numbered && is_nearly_items(survey, last))
            return sh_in_line(
                survey->lines, line,
                SH_REFUSE_AS(error, "throws.slip_or_header", sh_quote_span(last).text), error);
        if (is_above) survey->header = survey->fields;
    }
    return SH_OK;
}

typedef struct {
    int filled, good, numbers, changes;
    bool counts_up, never_falls;
} item_column_survey;

static item_column_survey survey_item_column(item_survey *survey, int place)
{
    item_column_survey found = {.counts_up = true, .never_falls = true};
    int64_t before = -1;
    for (int line = survey->layout->lines_above; line < survey->count; line++) {
        sh_split_line(survey->sample[line].text, survey->layout->separator, &survey->fields);
        sh_span field = sh_field_at(&survey->fields, place);
        if (!sh_length_of(field) || (sh_is_text(field, "NA") && !holds_items(survey, field)))
            continue;
        int64_t serial = serial_in(field);
        found.counts_up &= found.filled ? serial == before + 1 : serial == 0 || serial == 1;
        found.never_falls &= serial >= 0 && serial >= before;
        found.changes += found.filled++ && serial != before;
        found.numbers += serial >= 0;
        found.good += holds_items(survey, field);
        before = serial;
    }
    return found;
}

/* write.table leaves out the name over its row numbers. */
static sh_span name_of_item_column(const item_survey *survey, int place)
{
    bool lacks_first = survey->header.count == survey->layout->width - 1;
    return sh_field_at(&survey->header, place - lacks_first);
}

static sh_phrase item_column_in_words(const item_survey *survey, int place)
{
    sh_span name = name_of_item_column(survey, place);
    return sh_length_of(name) ? SH_PHRASE("common.quoted", sh_quote_span(name).text)
                              : SH_PHRASE("reading.column_number", place + 1);
}

static sh_status judge_item_column(item_survey *survey, int place, sh_error *error)
{
    enum { SURELY_SERIAL = 6, SURELY_SORTED = 12 };
    item_column_survey found = survey_item_column(survey, place);
    sh_span name = name_of_item_column(survey, place);
    bool *has_items = &survey->layout->has_items[place], is_alone = survey->layout->width == 1;
    if (found.good && sh_names_counts(name))
        return SH_REFUSE_AS(error, "throws.has_counts", item_column_in_words(survey, place));
    static const char *const of_results[] = {"max",  "min",        "maximum", "minimum",
                                             "mean", "difference", "product", NULL};
    if (!is_alone && (sh_names_labels(name) || sh_is_one_of(name, of_results))) return SH_OK;
    bool is_serial = !is_alone && found.counts_up && found.filled > 2;
    if (is_serial && (found.filled >= SURELY_SERIAL || found.good < found.filled)) return SH_OK;
    *has_items = is_alone || 5 * found.good > found.filled;
    bool is_sorted =
        !is_alone && found.never_falls && found.changes && found.filled >= SURELY_SORTED;
    bool is_mixed = !is_alone && found.filled - found.good > sh_max(1, found.filled / 5);
    if (!*has_items || !(is_serial || is_sorted || is_mixed)) return SH_OK;
    return SH_REFUSE_AS(error, "throws.column_in_doubt", item_column_in_words(survey, place));
}

/* Whether each line starts with an item that no other line starts with. */
static bool lists_kinds(item_survey *survey)
{
    sh_item seen[LINES_SURVEYED];
    for (int line = survey->layout->lines_above, row = 0; line < survey->count; line++, row++) {
        sh_split_line(survey->sample[line].text, survey->layout->separator, &survey->fields);
        sh_span field = sh_field_at(&survey->fields, 0);
        int count = 0;
        if (sh_parse_items(survey->source, field.start, field.end, survey->room, &count, NULL) !=
                SH_OK ||
            count != 1)
            return false;
        seen[row] = survey->room[0];
        for (int earlier = 0; earlier < row; earlier++)
            if (seen[earlier] == seen[row]) return false;
    }
    return true;
}

/* Such as "heads 70" above "tails 30". Numbered throws look like that by chance, if at all. */
static sh_status refuse_tally(item_survey *survey, sh_error *error)
{
    int rows = survey->count - survey->layout->lines_above;
    item_column_survey second = survey_item_column(survey, 1);
    if (rows < 2 || second.numbers < rows || !lists_kinds(survey)) return SH_OK;
    bool has_all_kinds = survey->layout->width == 2 && rows == survey->source->items.count &&
                         !sh_names_labels(name_of_item_column(survey, 0));
    bool is_named = sh_length_of(name_of_item_column(survey, 1)) > 0;
    if (!has_all_kinds && (second.good == rows || (second.good && is_named))) return SH_OK;
    return SH_REFUSE_AS(error, "throws.has_counts", item_column_in_words(survey, 1));
}

/* With no name, a column among the items is no label, and nor is a number or a letter in the only
 * line. What it holds is then refused as an item, and not passed over. */
static void claim_stray_columns(item_survey *survey)
{
    sh_item_layout *layout = survey->layout;
    int first = 0, last = layout->width - 1;
    while (first < last && !layout->has_items[first]) first++;
    while (last > first && !layout->has_items[last]) last--;
    bool is_one_line = survey->count == layout->lines_above + 1;
    for (int place = 0; place < layout->width; place++) {
        if (sh_length_of(name_of_item_column(survey, place)) || place == layout->group ||
            place == layout->by)
            continue;
        item_column_survey found = survey_item_column(survey, place);
        bool is_terse = found.numbers || sh_length_of(sh_field_at(&survey->fields, place)) == 1;
        layout->has_items[place] |=
            found.filled && ((place > first && place < last) || (is_one_line && is_terse));
    }
}

static sh_status judge_item_columns(item_survey *survey, sh_error *error)
{
    const sh_item_layout *layout = survey->layout;
    if (layout->group != 1 && layout->by != 1) SH_TRY(refuse_tally(survey, error));
    for (int place = 0; place < layout->width; place++)
        if (place != layout->group && place != layout->by)
            SH_TRY(judge_item_column(survey, place, error));
    claim_stray_columns(survey);
    return SH_OK;
}

static sh_status find_named_column(const item_survey *survey, const sh_file_column *column,
                                   int *out, sh_error *error)
{
    *out = -1;
    return column ? sh_find_column(column, &survey->header, survey->layout->width, out, error)
                  : SH_OK;
}

static sh_status choose_item_columns(item_survey *survey, const sh_read_options *options,
                                     sh_error *error)
{
    enum { COLUMNS_NAMED = 4 };
    sh_item_layout *layout = survey->layout;
    SH_TRY(find_named_column(survey, options->group, &layout->group, error));
    SH_TRY(find_named_column(survey, options->by, &layout->by, error));
    for (size_t i = 0; i < options->column_count; i++) {
        int place = 0;
        SH_TRY(find_named_column(survey, &options->columns[i], &place, error));
        layout->has_items[place] = true;
    }
    if (!options->column_count) SH_TRY(judge_item_columns(survey, error));
    int chosen = 0;
    for (int place = 0; place < layout->width; place++) {
        if (!layout->has_items[place] || chosen++ > COLUMNS_NAMED) continue;
        if (chosen > 1) SH_APPEND(layout->columns_in_words.text, "common.comma");
        sh_append_phrase(layout->columns_in_words.text, sizeof layout->columns_in_words.text,
                         chosen > COLUMNS_NAMED ? SH_PHRASE("throws.more_columns").text
                                                : item_column_in_words(survey, place).text);
    }
    for (int place = layout->width; !options->column_count && place < SH_MAX_FIELDS; place++)
        layout->has_items[place] = layout->has_items[place - 1];
    if (chosen) return SH_OK;
    sh_split_line(survey->sample[survey->count - 1].text, layout->separator, &survey->fields);
    return sh_refuse_item(survey->source,
                          sh_quote_span(survey->fields.at[survey->fields.count - 1]), error);
}

static sh_status survey_item_file(item_survey *survey, const sh_read_options *options,
                                  sh_error *error)
{
    sh_item_layout *layout = survey->layout;
    SH_TRY(sh_peek_lines(survey->lines, survey->sample, LINES_SURVEYED, &survey->count, error));
    if (survey->count == 0)
        return SH_REFUSE_AS(error, "throws.no_items", survey->lines->window.name);
    layout->separator = choose_item_separator(survey);
    SH_TRY(count_lines_above(survey, error));
    if (layout->lines_above == survey->count) layout->lines_above = sh_min(1, survey->count - 1);
    for (int line = layout->lines_above; line < survey->count; line++) {
        sh_split_line(survey->sample[line].text, layout->separator, &survey->fields);
        layout->width = sh_max(layout->width, survey->fields.count);
    }
    return sh_in_line(survey->lines, survey->sample[layout->lines_above],
                      choose_item_columns(survey, options, error), error);
}

sh_status sh_find_item_layout(const sh_lines *lines, const sh_source *source,
                              const sh_read_options *options, sh_item *room, sh_item_layout *out,
                              sh_error *error)
{
    item_survey *survey = calloc(1, sizeof *survey);
    if (!survey) return SH_OUT_OF_MEMORY(error);
    *out = (sh_item_layout){0};
    survey->lines = lines;
    survey->source = source;
    survey->room = room;
    survey->layout = out;
    sh_status status = survey_item_file(survey, options, error);
    free(survey);
    return status;
}
