#include "stats/tested_table.h"

#include "showhand/rules.h"

#include "base/utf8.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

sh_phrase sh_label_cell(const sh_column *column, size_t i, int origin)
{
    if (column->names) return SH_PHRASE("common.quoted", sh_quote(column->names[i]).text);
    return SH_PHRASE("stats.cell", i + (size_t)origin);
}

double sh_residual_in(const sh_cells *cells, size_t i, bool standardised)
{
    double expected = sh_expected_in(cells, i), excess = cells->cells[i].observed - expected;
    double variance = expected * (standardised ? 1 - cells->cells[i].probability : 1);
    return excess == 0 ? 0 : excess / sqrt(variance);
}

/* Its code, or NULL. */
static const char *fault_in_value(double value, bool whole)
{
    if (value < 0) return "stats.negative";
    if (isinf(value)) return "stats.infinite";
    return whole && value != floor(value) ? "stats.fractional" : NULL;
}

static sh_status add_up_column(const sh_column *column, sh_kept_phrase noun, bool whole, int origin,
                               double *total, sh_error *error)
{
    *total = 0;
    for (size_t i = 0; i < column->count; i++) {
        double value = column->values[i];
        const char *fault = fault_in_value(value, whole);
        if (isnan(value))
            return SH_REFUSE_AS(error, "stats.value_missing", noun,
                                sh_label_cell(column, i, origin));
        if (fault)
            return SH_REFUSE_AS(error, "stats.bad_value", noun, sh_label_cell(column, i, origin),
                                SH_PHRASE(fault), sh_figure("%.15g", value).text);
        if (whole ? value > SH_MAX_TOTAL - *total : isinf(*total + value))
            return whole ? SH_FAIL_AS(error, SH_TOO_LARGE, "stats.counts_too_large")
                         : SH_FAIL_AS(error, SH_TOO_LARGE, "stats.weights_too_large", noun);
        *total += value;
    }
    if (*total > 0) return SH_OK;
    return whole ? SH_REFUSE_AS(error, "stats.no_observations")
                 : SH_REFUSE_AS(error, "stats.no_weight", noun);
}

typedef struct {
    const char *key;
    size_t place;
} named_cell;

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const named_cell *)a)->key, ((const named_cell *)b)->key);
}

/* In a table that could be one of hands, all the names of a category are one name. So are R's and
 * Python's spellings of true and false. */
static const char *loose_key_of(const sh_column *column, const char *name)
{
    sh_category category = SH_HIGH_CARD;
    if (column->count > SH_CATEGORIES) return name;
    if (sh_parse_category(name, &category, NULL) == SH_OK) return sh_category_name(category);
    if (sh_spells(name, name + strlen(name), "true")) return "true";
    return sh_spells(name, name + strlen(name), "false") ? "false" : name;
}

static sh_status sort_names(const sh_column *column, const char *side, bool loosely,
                            named_cell *out, sh_error *error)
{
    for (size_t i = 0; i < column->count; i++) {
        const char *name = column->names[i];
        if (!name) return SH_REFUSE_AS(error, "stats.name_missing", side);
        out[i] = (named_cell){loosely ? loose_key_of(column, name) : name, i};
    }
    qsort(out, column->count, sizeof *out, compare_keys);
    for (size_t i = 1; i < column->count; i++)
        if (compare_keys(&out[i - 1], &out[i]) == 0)
            return SH_REFUSE_AS(error, "stats.name_twice", sh_quote(out[i].key).text, side);
    return SH_OK;
}

/* Names are read loosely only if some observed one is not among the expected as it stands. So cells
 * that a user has named "set" and "trips" stay apart. */
static sh_status sort_both_names(const sh_table *table, named_cell *observed, named_cell *weights,
                                 sh_error *error)
{
    bool loosely = false;
    SH_TRY(sort_names(&table->weights, "expected", false, weights, error));
    for (size_t i = 0; i < table->observed.count; i++) {
        named_cell cell = {table->observed.names[i], i};
        loosely |=
            cell.key && !bsearch(&cell, weights, table->weights.count, sizeof cell, compare_keys);
    }
    SH_TRY(sort_names(&table->observed, "observed", loosely, observed, error));
    return loosely ? sort_names(&table->weights, "expected", true, weights, error) : SH_OK;
}

sh_status sh_find_unobserved(const sh_table *table, bool *out, sh_error *error)
{
    if (!table->observed.names || !table->weights.names)
        return SH_REFUSE_AS(error, "stats.names_needed");
    size_t count = table->observed.count;
    named_cell *observed = calloc(count + table->weights.count + 1, sizeof *observed);
    if (!observed) return SH_OUT_OF_MEMORY(error);
    named_cell *weights = observed + count;
    sh_status status = sort_both_names(table, observed, weights, error);
    for (size_t i = 0; i < table->weights.count && status == SH_OK; i++)
        out[weights[i].place] =
            !bsearch(&weights[i], observed, count, sizeof *observed, compare_keys);
    free(observed);
    return status;
}

static sh_status match_sorted_names(const sh_table *table, named_cell *observed,
                                    named_cell *weights, sh_cell *cells, sh_error *error)
{
    SH_TRY(sort_both_names(table, observed, weights, error));
    for (size_t i = 0; i < table->observed.count || i < table->weights.count; i++) {
        int order = i == table->observed.count ? 1 : -1;
        if (i < table->observed.count && i < table->weights.count)
            order = compare_keys(&observed[i], &weights[i]);
        if (order < 0)
            return SH_REFUSE_AS(error, "stats.not_expected",
                                sh_label_cell(&table->observed, observed[i].place, 0));
        if (order > 0)
            return SH_REFUSE_AS(error, "stats.not_observed",
                                sh_label_cell(&table->weights, weights[i].place, 0));
        cells[observed[i].place].probability = table->weights.values[weights[i].place];
    }
    return SH_OK;
}

static sh_status match_weights(const sh_table *table, sh_cell *cells, sh_error *error)
{
    size_t count = table->observed.count;
    if (!table->weights.names) {
        if (table->weights.count != count)
            return SH_REFUSE_AS(error, "stats.lengths_differ", sh_grouped(count).text,
                                table->weights.count);
        for (size_t i = 0; i < count; i++) cells[i].probability = table->weights.values[i];
        return SH_OK;
    }
    if (!table->observed.names) return SH_REFUSE_AS(error, "stats.unnamed_counts");
    named_cell *names = calloc(count + table->weights.count, sizeof *names);
    if (!names) return SH_OUT_OF_MEMORY(error);
    sh_status status = match_sorted_names(table, names, names + count, cells, error);
    free(names);
    return status;
}

sh_status sh_read_table(const sh_table *table, bool whole, sh_cells *out, sh_error *error)
{
    *out = (sh_cells){.count = table->observed.count};
    double weight = 0;
    SH_TRY(add_up_column(
        &table->observed,
        SH_KEPT(whole ? SH_FIXED("stats.count") : SH_FIXED("stats.alternative_weight")), whole,
        table->origin, &out->total, error));
    SH_TRY(add_up_column(&table->weights, SH_KEPT(SH_FIXED("stats.expected_weight")), false,
                         table->origin, &weight, error));
    if (out->count < 2) return SH_REFUSE_AS(error, "stats.too_few_cells");
    out->cells = calloc(out->count, sizeof *out->cells);
    if (!out->cells) return SH_OUT_OF_MEMORY(error);
    SH_TRY(match_weights(table, out->cells, error));
    for (size_t i = 0; i < out->count; i++) {
        out->cells[i].observed = table->observed.values[i];
        out->cells[i].probability /= weight;
    }
    return SH_OK;
}

/* The cards of a pattern such as "4-3-3-3", or 0 if the name is none. */
static long cards_in_pattern(const char *name)
{
    enum { LONGEST_PART = 999 };
    long cards = 0, last = LONGEST_PART;
    for (char *end = NULL; name && *name >= '0' && *name <= '9'; name = end + 1) {
        long part = strtol(name, &end, 10);
        if (part > last) break;
        cards += last = part;
        if (!*end) return cards;
        if (*end != '-') break;
    }
    return 0;
}

sh_status sh_check_equal_weights(const sh_column *observed, sh_error *error)
{
    if (!observed->names || observed->count == 0) return SH_OK;
    long cards = cards_in_pattern(observed->names[0]);
    bool are_categories = true, are_patterns = cards > 0 && observed->count > 1;
    for (size_t i = 0; i < observed->count && (are_categories || are_patterns); i++) {
        const char *name = observed->names[i];
        sh_category category = SH_HIGH_CARD;
        are_categories &= name && sh_parse_category(name, &category, NULL) == SH_OK;
        are_patterns &= cards_in_pattern(name) == cards;
    }
    if (are_patterns) return SH_REFUSE_AS(error, "test.patterns_unequal");
    if (!are_categories) return SH_OK;
    return SH_REFUSE_AS(error, "stats.categories_unequal");
}
