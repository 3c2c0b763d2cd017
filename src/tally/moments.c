/* The exact mean and variance of a value for each cell. */
#include "tally/counts.h"

#include "numbers/meant.h"

#include <stdlib.h>
#include <string.h>

/* The sums of count * value and of count * value^2, where every value is over one denominator. */
typedef struct {
    sh_big gains, losses, squares, denominator;
    double share, mean, spread; /* the same in floating point, by Welford's method */
} weighted_sums;

static void add_weighted(weighted_sums *sums, sh_big count, sh_fraction value)
{
    if (sh_big_compare(&sums->denominator, &value.denominator) != 0) {
        sh_big divisor = sh_big_gcd(sums->denominator, value.denominator);
        sh_big scale = sh_quotient(value.denominator, divisor);
        value.numerator = sh_times(value.numerator, sh_quotient(sums->denominator, divisor));
        sums->gains = sh_times(sums->gains, scale);
        sums->losses = sh_times(sums->losses, scale);
        sums->squares = sh_times(sums->squares, sh_times(scale, scale));
        sums->denominator = sh_times(sums->denominator, scale);
    }
    sh_big *side = value.negative ? &sums->losses : &sums->gains;
    *side = sh_plus(*side, sh_times(count, value.numerator));
    sums->squares =
        sh_plus(sums->squares, sh_times(count, sh_times(value.numerator, value.numerator)));
}

static void add_roughly(weighted_sums *sums, double share, double value)
{
    double step = value - sums->mean;
    sums->share += share;
    if (share > 0) sums->mean += step * share / sums->share;
    sums->spread += share * step * (value - sums->mean);
}

typedef struct {
    const char *name, *value;
} named_value;

static int compare_named_values(const void *a, const void *b)
{
    return strcmp(((const named_value *)a)->name, ((const named_value *)b)->name);
}

/* A sample need not list every number or pattern that has a value. Other cells are all there. */
static sh_status sort_values(const sh_counts *counts, named_value *values, size_t count,
                             sh_error *error)
{
    bool lists_all = !sh_are_open_cells(counts->kind);
    for (size_t i = 0; i < count; i++) {
        if (!values[i].name) return SH_REFUSE_AS(error, "count.value_name_missing");
        if (lists_all && sh_find_cell(counts, values[i].name) == counts->size)
            return SH_REFUSE_AS(error, "count.value_without_cell", sh_quote(values[i].name).text,
                                sh_quote(counts->cells[0].name).text);
    }
    qsort(values, count, sizeof *values, compare_named_values);
    for (size_t i = 1; i < count; i++)
        if (compare_named_values(&values[i - 1], &values[i]) == 0)
            return SH_REFUSE_AS(error, "count.two_values", sh_quote(values[i].name).text);
    return SH_OK;
}

static sh_status add_up_cells(const sh_counts *counts, const named_value *values, size_t count,
                              weighted_sums *sums, sh_error *error)
{
    for (const sh_counted_cell *cell = counts->cells; cell < counts->cells + counts->size; cell++) {
        if (cell->value == 0) continue;
        named_value own = {cell->name, cell->name};
        if (counts->kind == SH_EVENT_CELLS) own.value = strcmp(cell->name, "true") == 0 ? "1" : "0";
        const named_value *found =
            values ? bsearch(&own, values, count, sizeof *values, compare_named_values) : &own;
        sh_fraction value;
        if (!found)
            return SH_REFUSE_AS(error, "count.cell_without_value", sh_quote(cell->name).text);
        if (!found->value || !sh_read_meant_number(found->value, &value))
            return SH_REFUSE_AS(error, "count.bad_value", sh_quote(cell->name).text,
                                found->value ? sh_quote(found->value).text : "NA");
        add_weighted(sums, sh_big_of_digits(cell->digits), value);
        add_roughly(sums, cell->probability, sh_fraction_value(value));
        if (sums->squares.overflowed || sums->denominator.overflowed) break;
    }
    return SH_OK;
}

static sh_status write_moment(sh_fraction moment, double *value, char **exact, sh_error *error)
{
    if (!sh_fraction_is_sound(&moment))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_digits");
    *value = sh_fraction_value(moment);
    return sh_fraction_text(moment, exact, error);
}

/* The two are reduced first, since their totals may be too long to multiply. */
static __attribute__((noinline)) sh_status
write_moments(sh_fraction *mean, sh_fraction *mean_square, sh_moments *out, sh_error *error)
{
    sh_reduce_fraction(mean);
    sh_reduce_fraction(mean_square);
    sh_fraction square = sh_fraction_product(*mean, *mean);
    square.negative = true;
    square = sh_fraction_sum(*mean_square, square);
    if (sh_fraction_is_sound(&square) || !sh_fraction_is_sound(mean_square))
        SH_TRY(write_moment(square, &out->variance, &out->exact_variance, error));
    return write_moment(*mean, &out->mean, &out->exact_mean, error);
}

static sh_status find_moments(const sh_counts *counts, named_value *values, size_t count,
                              sh_moments *out, sh_error *error)
{
    weighted_sums sums = {.denominator = sh_big_of(1)};
    if (values) SH_TRY(sort_values(counts, values, count, error));
    SH_TRY(add_up_cells(counts, values, count, &sums, error));
    sh_big scale = sh_times(sh_big_of_digits(counts->total), sums.denominator);
    bool negative = sh_big_compare(&sums.gains, &sums.losses) < 0;
    sh_fraction mean = {
        negative, negative ? sh_minus(sums.losses, sums.gains) : sh_minus(sums.gains, sums.losses),
        scale};
    sh_fraction mean_square = {false, sums.squares, sh_times(scale, sums.denominator)};
    out->variance = sums.spread;
    return write_moments(&mean, &mean_square, out, error);
}

static bool has_counted_rest(const sh_counts *counts)
{
    const sh_counted_cell *first = counts->cells, *last = first + counts->size - 1;
    return sh_has_rest(counts) && ((sh_is_rest_cell(first->name) && first->value > 0) ||
                                   (sh_is_rest_cell(last->name) && last->value > 0));
}

static sh_status copy_moment(const char *text, double *value, char **exact, sh_error *error)
{
    sh_fraction moment;
    if (!sh_read_fraction(text, &moment)) return SH_REFUSE_AS(error, "count.rest_has_no_mean");
    return write_moment(moment, value, exact, error);
}

static sh_status copy_moments(const sh_counts *counts, sh_moments *out, sh_error *error)
{
    SH_TRY(copy_moment(counts->variance, &out->variance, &out->exact_variance, error));
    return copy_moment(counts->mean, &out->mean, &out->exact_mean, error);
}

sh_status sh_expected_value(const sh_counts *counts, const char *const *names,
                            const char *const *values, size_t count, sh_moments *out,
                            sh_error *error)
{
    *out = (sh_moments){0};
    if (strcmp(counts->total, "0") == 0) return SH_REFUSE_AS(error, "count.empty_has_no_mean");
    if (!values && counts->kind == SH_PLACE_CELLS)
        return SH_REFUSE_AS(error, "count.none_has_no_mean");
    if (!values && counts->kind != SH_NUMBER_CELLS && counts->kind != SH_EVENT_CELLS)
        return SH_REFUSE_AS(error, "count.cells_not_numbers");
    if (values && !names) return SH_REFUSE_AS(error, "count.values_unnamed");
    named_value *list = values ? calloc(count + 1, sizeof *list) : NULL;
    if (values && !list) return SH_OUT_OF_MEMORY(error);
    for (size_t i = 0; list && i < count; i++) list[i] = (named_value){names[i], values[i]};
    sh_status status = !values && has_counted_rest(counts)
                           ? copy_moments(counts, out, error)
                           : find_moments(counts, list, count, out, error);
    free(list);
    if (status == SH_OK) return SH_OK;
    free(out->exact_variance);
    out->exact_variance = NULL;
    return status;
}
