/* The margins of a joint table, and how its two questions go together. */
#include "tally/counts.h"

#include "numbers/fraction.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void sh_joint_free(sh_joint *joint)
{
    sh_counts_free(joint->margins[0]);
    sh_counts_free(joint->margins[1]);
    free(joint->exact_covariance);
    *joint = (sh_joint){0};
}

static sh_cell_kind kind_of_margin(const sh_counts *counts, int side)
{
    bool has_truths = true, has_numbers = true;
    for (size_t i = 0; i < counts->size; i++) {
        sh_cell_name name = sh_part_of_pair(counts->cells[i].name, side);
        has_truths &= strcmp(name.text, "true") == 0 || strcmp(name.text, "false") == 0;
        has_numbers &= !isnan(sh_number_of_cell(name.text));
    }
    if (has_numbers) return SH_NUMBER_CELLS;
    return has_truths ? SH_EVENT_CELLS : SH_ITEM_CELLS;
}

static sh_status find_margin(const sh_counts *counts, int side, sh_counts **out, sh_error *error)
{
    SH_TRY(sh_start_counts(kind_of_margin(counts, side), out, error));
    (*out)->how = counts->how;
    for (const sh_counted_cell *cell = counts->cells; cell < counts->cells + counts->size; cell++) {
        sh_cell_name name = sh_part_of_pair(cell->name, side);
        double order =
            (*out)->kind == SH_EVENT_CELLS ? *name.text == 't' : sh_order_of_name(name.text);
        SH_TRY(sh_add_count(*out, name.text, order, sh_big_of_digits(cell->digits), error));
    }
    return sh_finish_counts(*out, error);
}

static const char *digits_of_margin(const sh_counts *margin, const char *pair, int side)
{
    sh_cell_name name = sh_part_of_pair(pair, side);
    double order = margin->kind == SH_EVENT_CELLS ? *name.text == 't' : sh_order_of_name(name.text);
    return margin->cells[sh_search_cells(margin, name.text, order)].digits;
}

static bool are_equal_shares(const char *count, const char *total, const char *other_count,
                             const char *other_total)
{
    sh_fraction a = {false, sh_big_of_digits(count), sh_big_of_digits(total)};
    sh_fraction b = {false, sh_big_of_digits(other_count), sh_big_of_digits(other_total)};
    sh_reduce_fraction(&a);
    sh_reduce_fraction(&b);
    return sh_big_compare(&a.numerator, &b.numerator) == 0 &&
           sh_big_compare(&a.denominator, &b.denominator) == 0;
}

/* If P(y given x) = P(y) wherever a pair occurs, then every pair does: each row adds up to 1. */
static bool is_independent(const sh_counts *counts, const sh_joint *joint)
{
    for (const sh_counted_cell *cell = counts->cells; cell < counts->cells + counts->size; cell++)
        if (cell->value > 0 &&
            !are_equal_shares(cell->digits, digits_of_margin(joint->margins[0], cell->name, 0),
                              digits_of_margin(joint->margins[1], cell->name, 1), counts->total))
            return false;
    return true;
}

static void read_part_as_number(const char *pair, int side, sh_fraction *out)
{
    sh_cell_name name = sh_part_of_pair(pair, side);
    if (!sh_read_fraction(name.text, out)) *out = sh_fraction_of(*name.text == 't', 1);
}

enum { OF_FIRST, OF_SECOND, OF_PRODUCT, MEANS };

typedef struct {
    sh_fraction sums[MEANS], terms[MEANS], count;
} joint_means;

static void add_up_pairs(const sh_counts *counts, joint_means *means)
{
    for (int k = 0; k < MEANS; k++) means->sums[k] = sh_fraction_of(0, 1);
    for (const sh_counted_cell *cell = counts->cells; cell < counts->cells + counts->size; cell++) {
        means->count = (sh_fraction){false, sh_big_of_digits(cell->digits), sh_big_of(1)};
        read_part_as_number(cell->name, 0, &means->terms[OF_FIRST]);
        read_part_as_number(cell->name, 1, &means->terms[OF_SECOND]);
        means->terms[OF_PRODUCT] =
            sh_fraction_product(means->terms[OF_FIRST], means->terms[OF_SECOND]);
        for (int k = 0; k < MEANS; k++) {
            means->terms[k] = sh_fraction_product(means->terms[k], means->count);
            means->sums[k] = sh_fraction_sum(means->sums[k], means->terms[k]);
            sh_reduce_fraction(&means->sums[k]);
        }
    }
    for (int k = 0; k < MEANS; k++) {
        means->sums[k].denominator =
            sh_times(means->sums[k].denominator, sh_big_of_digits(counts->total));
        sh_reduce_fraction(&means->sums[k]);
    }
}

static sh_status write_covariance(joint_means *means, sh_joint *out, sh_error *error)
{
    sh_fraction *covariance = &means->count;
    *covariance = sh_fraction_product(means->sums[OF_FIRST], means->sums[OF_SECOND]);
    covariance->negative = !covariance->negative;
    *covariance = sh_fraction_sum(*covariance, means->sums[OF_PRODUCT]);
    if (!sh_fraction_is_sound(covariance))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_many_digits");
    out->covariance = sh_fraction_value(*covariance);
    return sh_fraction_text(*covariance, &out->exact_covariance, error);
}

static sh_status find_covariance(const sh_counts *counts, sh_joint *out, sh_error *error)
{
    joint_means *means = malloc(sizeof *means);
    if (!means) return SH_OUT_OF_MEMORY(error);
    add_up_pairs(counts, means);
    sh_status status = write_covariance(means, out, error);
    free(means);
    double variances = 1;
    for (int side = 0; side < 2 && status == SH_OK; side++) {
        sh_moments moments;
        status = sh_expected_value(out->margins[side], NULL, NULL, 0, &moments, error);
        variances *= moments.variance;
        free(moments.exact_mean);
        free(moments.exact_variance);
    }
    if (variances > 0) out->correlation = fmax(-1, fmin(1, out->covariance / sqrt(variances)));
    return status;
}

sh_status sh_joint_summary(const sh_counts *counts, sh_joint *out, sh_error *error)
{
    *out = (sh_joint){.covariance = NAN, .correlation = NAN};
    if (counts->kind != SH_PAIR_CELLS) return SH_REFUSE_AS(error, "count.not_joint");
    SH_TRY(find_margin(counts, 0, &out->margins[0], error));
    SH_TRY(find_margin(counts, 1, &out->margins[1], error));
    out->independent = is_independent(counts, out);
    bool has_numbers =
        out->margins[0]->kind != SH_ITEM_CELLS && out->margins[1]->kind != SH_ITEM_CELLS;
    return has_numbers && *counts->total != '0' ? find_covariance(counts, out, error) : SH_OK;
}
