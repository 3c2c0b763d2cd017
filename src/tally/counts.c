#include "tally/counts.h"
#include "numbers/meant.h"
#include "showhand/sources.h"

#include "base/integers.h"
#include "stats/interval.h"

#include <stdlib.h>
#include <string.h>

sh_status sh_start_counts(sh_cell_kind kind, sh_counts **out, sh_error *error)
{
    if (!(*out = calloc(1, sizeof **out))) return SH_OUT_OF_MEMORY(error);
    (*out)->kind = kind;
    return SH_OK;
}

void sh_counts_free(sh_counts *counts)
{
    if (!counts) return;
    for (size_t i = 0; i < counts->size; i++) {
        free(counts->cells[i].name);
        free(counts->cells[i].digits);
    }
    free(counts->cells);
    free(counts->total);
    free(counts->mean);
    free(counts->variance);
    free(counts);
}

sh_status sh_counts_or_failure(sh_counts **counts, sh_status status)
{
    if (status == SH_OK) return status;
    sh_counts_free(*counts);
    *counts = NULL;
    return status;
}

sh_status sh_refuse_cells(sh_error *error)
{
    return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_values");
}

static sh_status replace_digits(char **digits, sh_big number, sh_error *error)
{
    sh_text text = {0};
    free(*digits);
    sh_write_big(&text, number, "");
    return sh_text_finish(&text, digits, error);
}

sh_status sh_add_count(sh_counts *counts, const char *name, double order, sh_big count,
                       sh_error *error)
{
    if (!sh_has_several((unsigned)counts->size)) {
        sh_counted_cell *grown = realloc(counts->cells, (2 * counts->size + 1) * sizeof *grown);
        if (!grown) return SH_OUT_OF_MEMORY(error);
        counts->cells = grown;
    }
    sh_counted_cell *cell = &counts->cells[counts->size++];
    *cell = (sh_counted_cell){.order = order};
    sh_text text = {0};
    sh_write(&text, "%s", name);
    SH_TRY(sh_text_finish(&text, &cell->name, error));
    return replace_digits(&cell->digits, count, error);
}

static int compare_counted_cells(const void *first, const void *second)
{
    const sh_counted_cell *a = first, *b = second;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order)
                                : sh_compare_cell_names(a->name, b->name);
}

static sh_status join_equal_cells(sh_counts *counts, sh_error *error)
{
    sh_status status = SH_OK;
    size_t kept = 0;
    for (size_t i = 0; i < counts->size; i++) {
        sh_counted_cell cell = counts->cells[i];
        if (kept == 0 || status != SH_OK || strcmp(counts->cells[kept - 1].name, cell.name) != 0) {
            counts->cells[kept++] = cell;
            continue;
        }
        char **digits = &counts->cells[kept - 1].digits;
        status = replace_digits(
            digits, sh_plus(sh_big_of_digits(*digits), sh_big_of_digits(cell.digits)), error);
        free(cell.name);
        free(cell.digits);
    }
    counts->size = kept;
    return status;
}

static bool ends_in_none(const sh_counts *counts)
{
    return counts->size && strcmp(counts->cells[counts->size - 1].name, SH_NONE_CELL) == 0;
}

bool sh_has_rest(const sh_counts *counts)
{
    return counts->kind == SH_NUMBER_CELLS && counts->size &&
           (sh_is_rest_cell(counts->cells[0].name) ||
            sh_is_rest_cell(counts->cells[counts->size - 1].name));
}

sh_status sh_finish_counts(sh_counts *counts, sh_error *error)
{
    if (counts->size)
        qsort(counts->cells, counts->size, sizeof *counts->cells, compare_counted_cells);
    SH_TRY(join_equal_cells(counts, error));
    if (counts->size > SH_MOST_CELLS) return sh_refuse_cells(error);
    if (counts->kind == SH_NUMBER_CELLS || counts->kind == SH_PLACE_CELLS)
        counts->kind = ends_in_none(counts) ? SH_PLACE_CELLS : SH_NUMBER_CELLS;
    sh_big total = {0};
    for (size_t i = 0; i < counts->size; i++)
        total = sh_plus(total, sh_big_of_digits(counts->cells[i].digits));
    for (size_t i = 0; i < counts->size; i++) {
        sh_big count = sh_big_of_digits(counts->cells[i].digits);
        counts->cells[i].value = sh_big_ratio(count, sh_big_of(1));
        counts->cells[i].probability = sh_big_ratio(count, total);
    }
    return replace_digits(&counts->total, total, error);
}

size_t sh_find_cell(const sh_counts *counts, const char *name)
{
    size_t cell = 0;
    while (cell < counts->size && strcmp(counts->cells[cell].name, name) != 0) cell++;
    return cell;
}

size_t sh_search_cells(const sh_counts *counts, const char *name, double order)
{
    sh_counted_cell wanted = {.name = (char *)name, .order = order};
    const sh_counted_cell *found = counts->size ? bsearch(&wanted, counts->cells, counts->size,
                                                          sizeof wanted, compare_counted_cells)
                                                : NULL;
    return found ? (size_t)(found - counts->cells) : counts->size;
}

static sh_status add_stored_count(sh_counts *counts, const char *name, const char *digits,
                                  sh_error *error)
{
    enum { MOST_DIGITS = 3780 };
    const char *end = digits;
    sh_big count = digits && strlen(digits) <= MOST_DIGITS ? sh_big_read(&end) : (sh_big){0};
    if (!name) return SH_REFUSE_AS(error, "count.cell_name_missing");
    if (end == digits || *end)
        return SH_REFUSE_AS(error, "count.not_whole", sh_quote(name).text, sh_quote(digits).text);
    sh_ratio number;
    bool is_number = counts->kind == SH_NUMBER_CELLS && sh_read_ratio(name, &number);
    sh_excerpt spelt = is_number ? sh_spell_ratio(number) : (sh_excerpt){""};
    double order = 0;
    if (counts->kind == SH_NUMBER_CELLS || counts->kind == SH_PLACE_CELLS)
        order = sh_order_of_name(name);
    else if (counts->kind != SH_PATTERN_CELLS && counts->kind != SH_PAIR_CELLS)
        order = (double)sh_find_cell(counts, name);
    return sh_add_count(counts, is_number ? spelt.text : name, order, count, error);
}

/* The rests that take in the most numbers: one below, and one above. Either may be NULL. */
static void find_rests(const char *const *names, size_t size, const char *rests[2])
{
    for (size_t i = 0; i < size; i++) {
        if (!names[i] || !sh_is_rest_cell(names[i])) continue;
        bool is_above = *names[i] == '>';
        if (!rests[is_above] ||
            (sh_order_of_name(names[i]) < sh_order_of_name(rests[is_above])) == is_above)
            rests[is_above] = names[i];
    }
}

static const char *name_or_its_rest(const char *name, const char *const rests[2])
{
    if (name && rests[0] && sh_order_of_name(name) <= sh_order_of_name(rests[0])) return rests[0];
    return name && rests[1] && sh_order_of_name(name) >= sh_order_of_name(rests[1]) ? rests[1]
                                                                                    : name;
}

sh_status sh_counts_new(sh_cell_kind kind, const char *const *names, const char *const *digits,
                        size_t size, sh_counts **out, sh_error *error)
{
    *out = NULL;
    size_t most = sh_are_open_cells(kind) ? SH_MOST_CELLS : SH_MOST_NAMED_CELLS + 1;
    if (size > 2 * (kind == SH_ITEM_CELLS ? SH_MAX_KINDS : most))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_cells", size);
    const char *rests[2] = {NULL, NULL};
    if (kind == SH_NUMBER_CELLS) find_rests(names, size, rests);
    sh_status status = sh_start_counts(kind, out, error);
    for (size_t i = 0; i < size && status == SH_OK; i++)
        status = add_stored_count(*out, name_or_its_rest(names[i], rests), digits[i], error);
    return sh_counts_or_failure(out, status == SH_OK ? sh_finish_counts(*out, error) : status);
}

sh_cell_kind sh_counts_kind(const sh_counts *counts)
{
    return counts->kind;
}

bool sh_counts_are_exact(const sh_counts *counts)
{
    return counts->how != NULL;
}

size_t sh_counts_size(const sh_counts *counts)
{
    return counts->size;
}

const char *sh_counts_name(const sh_counts *counts, size_t cell)
{
    return counts->cells[cell].name;
}

const char *sh_counts_digits(const sh_counts *counts, size_t cell)
{
    return counts->cells[cell].digits;
}

double sh_counts_value(const sh_counts *counts, size_t cell)
{
    return counts->cells[cell].value;
}

const char *sh_counts_total(const sh_counts *counts)
{
    return counts->total;
}

double sh_counts_probability(const sh_counts *counts, size_t cell)
{
    return counts->cells[cell].probability;
}

sh_status sh_counts_fraction(const sh_counts *counts, size_t cell, char **out, sh_error *error)
{
    sh_big total = sh_big_of_digits(counts->total);
    *out = NULL;
    if (total.length == 0) return SH_REFUSE_AS(error, "count.empty_has_no_fractions");
    sh_text text = {0};
    sh_write_fraction(&text, sh_big_of_digits(counts->cells[cell].digits), total);
    return sh_text_finish(&text, out, error);
}

void sh_counts_interval(const sh_counts *counts, size_t cell, double level, double *lower,
                        double *upper)
{
    double total = sh_big_ratio(sh_big_of_digits(counts->total), sh_big_of(1));
    sh_interval interval = sh_clopper_pearson(counts->cells[cell].value, total, (1 - level) / 2);
    *lower = interval.lower;
    *upper = interval.upper;
}
