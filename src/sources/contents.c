#include "sources/contents.h"

#include "base/integers.h"
#include "base/utf8.h"
#include "numbers/meant.h"
#include "sources/kind_columns.h"
#include "sources/weights.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static sh_status keep_written(sh_source *source, sh_text *text, const char **out, sh_error *error)
{
    char *made = NULL;
    SH_TRY(sh_text_finish(text, &made, error));
    sh_status status = sh_keep_in_source(source, made, out, error);
    free(made);
    return status;
}

static bool is_word_among(const sh_literal *literal, const char *const *words, size_t count)
{
    for (size_t i = 0; literal->kind == SH_WORD_LITERAL && i < count; i++)
        if (strcmp(literal->text, words[i]) == 0) return true;
    return false;
}

bool sh_read_truth(const sh_literal *literal, bool *out)
{
    static const char *const truths[] = {"true", "True", "TRUE", "false", "False", "FALSE"};
    *out = is_word_among(literal, truths, SH_COUNT_OF(truths) / 2);
    return is_word_among(literal, truths, SH_COUNT_OF(truths));
}

/* Text that spells a number is that number, since the names of R's vectors are always text. */
static sh_status read_sheet_cell(sh_source *source, const sh_literal *literal, const char **out,
                                 sh_error *error)
{
    static const char *const missing[] = {"None", "NA", "NaN", "nan"};
    if (literal->kind > SH_TEXT_LITERAL) return SH_REFUSE_AS(error, "source.item_not_plain");
    sh_text cell = {0};
    sh_ratio number;
    bool truth = false;
    if (sh_read_ratio(literal->text, &number))
        sh_write(&cell, "%c%s", SH_NUMBER_MARK, sh_spell_ratio(number).text);
    else if (sh_read_truth(literal, &truth))
        sh_write(&cell, "%c%s", SH_TRUTH_MARK, truth ? "true" : "false");
    else
        sh_write(&cell, "%c%s", SH_NAME_MARK,
                 is_word_among(literal, missing, SH_COUNT_OF(missing)) ? "" : literal->text);
    return keep_written(source, &cell, out, error);
}

/* The rows of any contents, with equal ones joined. */
typedef struct {
    sh_source *source;
    bool is_urn, is_table;
    int width;
    const char *names[SH_MOST_COLUMNS];
    const sh_literal *next[SH_MOST_COLUMNS], *next_count; /* of each column */
    sh_names different;
    const char **cells; /* of the different rows */
    int64_t weights[SH_MAX_KINDS];
    /* Of all rows, if they have counts. */
    int *kind_of;
    const char **counts;
    int64_t *row_weights;
} contents_sheet;

static const char *cell_in_sheet(const contents_sheet *sheet, int row, int column)
{
    return sheet->cells[row * sheet->width + column];
}

static sh_status add_sheet_row(contents_sheet *sheet, const char **cells, int *out, sh_error *error)
{
    sh_text key = {0};
    for (int i = 0; i < sheet->width; i++) sh_write(&key, "%s\t", cells[i]);
    *out = key.failed ? -1 : sh_add_name(&sheet->different, key.data, key.length);
    free(key.data);
    if (*out < 0) return SH_OUT_OF_MEMORY(error);
    if (*out == SH_MAX_KINDS) return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_kinds");
    memcpy((void *)&sheet->cells[*out * sheet->width], (const void *)cells,
           (size_t)sheet->width * sizeof *cells);
    return SH_OK;
}

static size_t count_members(const sh_literal *member)
{
    size_t count = 0;
    for (; member; member = member->next) count++;
    return count;
}

/* A key is text, unless it spells true or false. */
static sh_literal literal_of_key(char *key)
{
    sh_literal word = {SH_WORD_LITERAL, .text = key};
    bool truth = false;
    return sh_read_truth(&word, &truth) ? word : (sh_literal){SH_TEXT_LITERAL, .text = key};
}

/* In a dict, the keys are the one column, and the members are the counts. */
static sh_status read_sheet_row(contents_sheet *sheet, int *out, sh_error *error)
{
    const char *cells[SH_MOST_COLUMNS];
    for (int i = 0; i < sheet->width; i++) {
        if (!sheet->next[i]) return SH_REFUSE_AS(error, "source.bad_table");
        sh_literal cell = *sheet->next[i];
        if (!sheet->is_table && !cell.key != !sheet->counts)
            return SH_REFUSE_AS(error, "source.some_unnamed");
        if (!sheet->is_table && cell.key) cell = literal_of_key(cell.key);
        SH_TRY(read_sheet_cell(sheet->source, &cell, &cells[i], error));
        sheet->next[i] = sheet->next[i]->next;
    }
    return add_sheet_row(sheet, cells, out, error);
}

static sh_status read_sheet_rows(contents_sheet *sheet, sh_error *error)
{
    size_t rows = count_members(sheet->next[0]);
    if (rows == 0)
        return SH_REFUSE_AS(error, sheet->is_urn ? "source.empty_urn" : "source.no_faces");
    sheet->cells = calloc(sh_min_u64(rows, SH_MAX_KINDS) * (size_t)sheet->width, sizeof(char *));
    if (!sheet->cells) return SH_OUT_OF_MEMORY(error);
    if (sheet->next_count && (!(sheet->kind_of = calloc(rows, sizeof(int))) ||
                              !(sheet->counts = calloc(rows, sizeof(char *))) ||
                              !(sheet->row_weights = calloc(rows, sizeof(int64_t)))))
        return SH_OUT_OF_MEMORY(error);
    for (size_t row = 0; row < rows; row++) {
        int kind = 0;
        SH_TRY(read_sheet_row(sheet, &kind, error));
        sheet->weights[kind] += !sheet->next_count;
        if (!sheet->next_count) continue;
        if (sheet->next_count->kind > SH_TEXT_LITERAL)
            return SH_REFUSE_AS(error, "source.item_not_plain");
        sheet->kind_of[row] = kind;
        sheet->counts[row] = sheet->next_count->text;
        sheet->next_count = sheet->next_count->next;
    }
    if (!sheet->counts) return SH_OK;
    SH_TRY(sh_read_weights(sheet->counts, rows, sheet->is_urn, sheet->row_weights, error));
    for (size_t row = 0; row < rows; row++)
        sheet->weights[sheet->kind_of[row]] += sheet->row_weights[row];
    return SH_OK;
}

static bool is_spelt(const char *text, const char *word)
{
    return sh_spells(text, text + strlen(text), word);
}

static sh_status open_table(contents_sheet *sheet, const sh_literal *table, sh_error *error)
{
    sheet->is_table = true;
    for (const sh_literal *column = table->members; column; column = column->next) {
        if (!column->key || !*column->key || column->kind != SH_LIST_LITERAL ||
            count_members(column->members) != count_members(table->members->members))
            return SH_REFUSE_AS(error, "source.bad_table");
        for (const sh_literal *other = table->members; other != column; other = other->next)
            if (strcmp(other->key, column->key) == 0)
                return SH_REFUSE_AS(error, "source.named_twice", sh_quote(column->key).text);
        if (is_spelt(column->key, "count")) {
            sheet->next_count = column->members;
            continue;
        }
        if (sheet->width == SH_MOST_COLUMNS)
            return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_columns", SH_MOST_COLUMNS);
        sheet->names[sheet->width] = column->key;
        sheet->next[sheet->width++] = column->members;
    }
    if (sheet->width == 0) return SH_REFUSE_AS(error, "source.bad_table");
    return SH_OK;
}

/* Equal cells have one address, since the source keeps each text once. */
static bool tells_rows_apart(const contents_sheet *sheet, int column)
{
    for (int row = 0; row < sheet->different.count; row++) {
        const char *cell = cell_in_sheet(sheet, row, column);
        if (!cell[1]) return false;
        for (int other = 0; other < row; other++)
            if (cell_in_sheet(sheet, other, column) == cell) return false;
    }
    return true;
}

/* The column that names the items: `name`, `value` or the first, if it tells all apart; or -1. */
static int naming_column(const contents_sheet *sheet)
{
    static const char *const preferred[] = {"name", "value"};
    for (size_t k = 0; k < SH_COUNT_OF(preferred); k++)
        for (int i = 0; i < sheet->width; i++)
            if (is_spelt(sheet->names[i], preferred[k]) && tells_rows_apart(sheet, i)) return i;
    return sheet->width == 1 || tells_rows_apart(sheet, 0) ? 0 : -1;
}

static bool is_spelt_among(const char *text, const char *const *words)
{
    while (*words && !is_spelt(text, *words)) words++;
    return *words;
}

/* NaN unless all of a column's cells are numbers from 0 up. */
static double sum_of_column(const contents_sheet *sheet, int column)
{
    double sum = 0;
    for (int row = 0; row < sheet->different.count; row++) {
        sh_ratio number;
        if (!sh_read_ratio(cell_in_sheet(sheet, row, column) + 1, &number) || number.numerator < 0)
            return NAN;
        sum += (double)sheet->weights[row] * (double)number.numerator / (double)number.denominator;
    }
    return sum;
}

/* With no column `count`, each row would be one item. But a column may say otherwise: by its name,
 * by adding up to 1, or by being the only one beside the kinds. */
static bool may_be_counts(const contents_sheet *sheet, int column)
{
    static const char *const of_counts[] = {
        "counts",     "n",      "freq",    "frequency", "quantity", "qty",         "copies",
        "amount",     "weight", "weights", "p",         "prob",     "probability", "chance",
        "proportion", "數量",   "張數",    "機率",      NULL};
    static const char *const of_worth[] = {"value", "cost",  "points", "score",
                                           "prize", "price", NULL};
    double sum = sum_of_column(sheet, column);
    if (is_spelt_among(sheet->names[column], of_counts)) return true;
    if (isnan(sum) || sheet->width == 1 || is_spelt_among(sheet->names[column], of_worth))
        return false;
    bool has_fractions = sum != floor(sum) || strpbrk(cell_in_sheet(sheet, 0, column), "./");
    bool is_beside_kinds = sheet->width == 2 && tells_rows_apart(sheet, !column) &&
                           (column == 1 || isnan(sum_of_column(sheet, 1)));
    return is_beside_kinds || (has_fractions && fabs(sum - 1) < 0.02);
}

static sh_status add_table_row(const contents_sheet *sheet, int row, int naming, sh_error *error)
{
    sh_source *source = sheet->source;
    const char *item = naming < 0 ? NULL : cell_in_sheet(sheet, row, naming);
    sh_text joined = {0};
    for (int i = 0; !item && i < sheet->width; i++)
        sh_write(&joined, "%c%s", i ? '-' : SH_NAME_MARK, cell_in_sheet(sheet, row, i) + 1);
    if (!item) SH_TRY(keep_written(source, &joined, &item, error));
    SH_TRY(sh_add_kind(source, item + 1, item, sheet->weights[row], error));
    for (int i = 0; i < sheet->width; i++) {
        sh_source_column *column = NULL;
        SH_TRY(sh_find_source_column(source, sheet->names[i], &column, error));
        column->cells[source->count - 1] = cell_in_sheet(sheet, row, i);
    }
    return SH_OK;
}

static void spell_cell(sh_text *spelling, const char *cell)
{
    if (*cell == SH_NAME_MARK)
        sh_write_quoted(spelling, cell + 1);
    else
        sh_write(spelling, "%s", cell + 1);
}

static sh_status add_table_rows(const contents_sheet *sheet, sh_text *spelling, sh_error *error)
{
    int rows = sheet->different.count, naming = naming_column(sheet);
    for (int i = 0; i < sheet->width && !sheet->counts; i++)
        if (may_be_counts(sheet, i))
            return SH_REFUSE_AS(error, "source.may_be_counts", sh_quote(sheet->names[i]).text);
    for (int row = 0; row < rows; row++) SH_TRY(add_table_row(sheet, row, naming, error));
    sh_write(spelling, "table(");
    for (int i = 0; i < sheet->width; i++) {
        sh_write_quoted(spelling, sheet->names[i]);
        for (int row = 0; row < rows; row++) {
            sh_write(spelling, row ? ", " : "=[");
            spell_cell(spelling, cell_in_sheet(sheet, row, i));
        }
        sh_write(spelling, "], ");
    }
    for (int row = 0; row < rows; row++)
        sh_write(spelling, "%s%" PRId64, row ? ", " : "count=[", sheet->weights[row]);
    sh_write(spelling, "])");
    return SH_OK;
}

typedef struct {
    double number; /* infinite for a name */
    int row;
} placed_row;

static int compare_placed_rows(const void *first, const void *second)
{
    const placed_row *a = first, *b = second;
    return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                  : a->row - b->row;
}

/* Numbers come first and rising, and names in the order given. */
static sh_status add_plain_rows(const contents_sheet *sheet, sh_text *spelling, sh_error *error)
{
    sh_source *source = sheet->source;
    int rows = sheet->different.count;
    placed_row *order = calloc((unsigned)rows, sizeof *order);
    if (!order) return SH_OUT_OF_MEMORY(error);
    for (int row = 0; row < rows; row++) {
        sh_ratio ratio;
        order[row] = (placed_row){INFINITY, row};
        if (sh_read_ratio(sheet->cells[row] + 1, &ratio))
            order[row].number = (double)ratio.numerator / (double)ratio.denominator;
    }
    qsort(order, (size_t)rows, sizeof *order, compare_placed_rows);
    sh_status status = SH_OK;
    for (int i = 0; i < rows && status == SH_OK; i++) {
        const char *cell = sheet->cells[order[i].row];
        status = sh_add_kind(source, cell + 1, cell, sheet->weights[order[i].row], error);
    }
    bool is_numbered = sh_is_numbered_pool(source, &source->pools[source->pool_count - 1]);
    for (int i = 0; i < rows && !is_numbered; i++) {
        const char *cell = sheet->cells[order[i].row];
        sh_write(spelling, i ? ", " : "{");
        spell_cell(spelling, cell);
        sh_write(spelling, ": %" PRId64, sheet->weights[order[i].row]);
    }
    sh_write(spelling, "%s", is_numbered ? sh_figure("%d", rows).text : "}");
    free(order);
    return status;
}

static sh_status add_numbers(sh_source *source, const char *text, sh_text *spelling,
                             sh_error *error)
{
    sh_ratio count;
    if (!sh_read_ratio(text, &count) || count.denominator != 1 || count.numerator < 1)
        return SH_REFUSE_AS(error, "source.bad_contents", sh_quote(text).text);
    if (count.numerator > SH_MAX_KINDS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_kinds");
    for (int number = 1; number <= count.numerator; number++) {
        sh_excerpt cell = sh_figure("%c%d", SH_NUMBER_MARK, number);
        SH_TRY(sh_add_kind(source, cell.text + 1, cell.text, 1, error));
    }
    sh_write(spelling, "%" PRId64, count.numerator);
    return SH_OK;
}

/* `die([0.2, 0.3, 0.5])` would be a fair die with those three faces. */
static bool lists_chances(const contents_sheet *sheet)
{
    for (int row = 0; row < sheet->different.count; row++) {
        sh_ratio face;
        if (!sh_read_ratio(sheet->cells[row] + 1, &face) || face.numerator < 0 ||
            face.numerator >= face.denominator)
            return false;
    }
    bool is_only_zero = sheet->different.count == 1 && strcmp(sheet->cells[0] + 1, "0") == 0;
    return !sheet->counts && !is_only_zero;
}

static sh_status add_sheet(contents_sheet *sheet, const sh_literal *contents, sh_text *spelling,
                           sh_error *error)
{
    if (contents->kind == SH_CALL_LITERAL) {
        if (strcmp(contents->text, "table") != 0 && strcmp(contents->text, "data.frame") != 0)
            return SH_REFUSE_AS(error, "source.bad_contents", sh_quote(contents->text).text);
        SH_TRY(open_table(sheet, contents, error));
    } else {
        sheet->next[sheet->width++] = contents->members;
        if (contents->members && contents->members->key) sheet->next_count = contents->members;
    }
    SH_TRY(read_sheet_rows(sheet, error));
    if (sheet->is_table) return add_table_rows(sheet, spelling, error);
    if (lists_chances(sheet)) return SH_REFUSE_AS(error, "source.chances_unnamed");
    return add_plain_rows(sheet, spelling, error);
}

sh_status sh_add_contents(sh_source *source, const sh_literal *contents, sh_text *spelling,
                          sh_error *error)
{
    if (contents->kind <= SH_TEXT_LITERAL)
        return add_numbers(source, contents->text, spelling, error);
    contents_sheet *sheet = calloc(1, sizeof *sheet);
    if (!sheet) return SH_OUT_OF_MEMORY(error);
    sheet->source = source;
    sheet->is_urn = source->pools[source->pool_count - 1].kind == SH_URN;
    sh_status status = add_sheet(sheet, contents, spelling, error);
    sh_free_names(&sheet->different);
    free((void *)sheet->cells);
    free((void *)sheet->counts);
    free(sheet->kind_of);
    free(sheet->row_weights);
    free(sheet);
    return status;
}
