/* One sum over independent draws, as the power of a polynomial.
 *
 * If an item's number is j in w[j] ways, a sum of n is k in a[k] ways, where A(x) = W(x)^n. From
 * W A' = n W' A comes J. C. P. Miller's recurrence, which needs only one pass:
 *
 *     k w[0] a[k] = the sum over j >= 1 of ((n + 1) j - k) w[j] a[k - j]
 *
 * For a coin it is the step from one binomial coefficient to the next. */
#include "count/counters.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { HIGHEST_DEGREE = 2000, MOST_SUMS = 200000, SPARE_LIMBS = 4 };

typedef struct {
    const sh_program *program;
    sh_budget *budget;
    int draws, degree, limbs;
    int32_t least, gap; /* an item's number is least + j * gap */
    uint64_t weights[HIGHEST_DEGREE + 1];
    uint32_t *last; /* the last degree + 1 coefficients, in a ring */
    int32_t *values;
} power_count;

static bool find_polynomial(power_count *count)
{
    const sh_setup *setup = count->program->setup;
    const int32_t *table = count->program->features->table;
    int64_t least = INT32_MAX, greatest = INT32_MIN, gap = 0;
    for (int code = 0; code < setup->kinds.count; code++) {
        if (!sh_weight_of(setup, code)) continue;
        if (least <= greatest) gap = sh_common_divisor(gap, llabs(table[code] - least));
        least = sh_min_i64(least, table[code]);
        greatest = sh_max_i64(greatest, table[code]);
    }
    if (gap == 0 || gap > INT32_MAX || (greatest - least) / gap > HIGHEST_DEGREE) return false;
    count->least = (int32_t)least;
    count->gap = (int32_t)gap;
    count->degree = (int)((greatest - least) / gap);
    for (int code = 0; code < setup->kinds.count; code++)
        if (sh_weight_of(setup, code))
            count->weights[(table[code] - least) / gap] += (uint64_t)sh_weight_of(setup, code);
    return (int64_t)count->degree * count->draws <= MOST_SUMS;
}

static uint32_t *coefficient_at(const power_count *count, int k)
{
    return count->last + (size_t)(k % (count->degree + 1)) * (size_t)count->limbs;
}

/* The terms of each sign are added up apart. */
static sh_big next_coefficient(const power_count *count, int k)
{
    int limbs = count->limbs + SPARE_LIMBS;
    uint32_t sides[2][SH_BIG_LIMBS] = {{0}}, term[SH_BIG_LIMBS];
    for (int j = 1; j <= sh_min(k, count->degree); j++) {
        if (!count->weights[j]) continue;
        int64_t factor = (int64_t)(count->draws + 1) * j - k;
        memset(term, 0, (size_t)limbs * sizeof *term);
        sh_add_multiple(term, limbs, coefficient_at(count, k - j), count->limbs, count->weights[j]);
        sh_add_multiple(sides[factor < 0], limbs, term, limbs, (uint64_t)llabs(factor));
    }
    sh_big sum = sh_minus(sh_big_of_limbs(sides[0], limbs), sh_big_of_limbs(sides[1], limbs));
    sh_big_scale(&sum, 1, (uint32_t)k);
    return count->weights[0] == 1 ? sum : sh_quotient(sum, sh_big_of(count->weights[0]));
}

static sh_status expand_power(power_count *count, sh_answers *out, sh_error *error)
{
    out->total = sh_big_power(sh_pool_at(count->program->setup, 0)->total, count->draws);
    if (!find_polynomial(count) || !sh_is_countable(&out->total)) return sh_give_up(error);
    count->limbs = out->total.length;
    count->last = calloc((size_t)(count->degree + 1) * (size_t)count->limbs, sizeof *count->last);
    count->values = calloc((size_t)count->program->node_count, sizeof *count->values);
    if (!count->last || !count->values) return SH_OUT_OF_MEMORY(error);
    out->layer = sh_empty_layer(2, count->limbs);
    for (int k = 0; k <= count->degree * count->draws; k++) {
        SH_TRY(sh_spend(count->budget,
                        (size_t)count->degree * (size_t)(count->limbs + SPARE_LIMBS) / 2, error));
        sh_big ways =
            k ? next_coefficient(count, k) : sh_big_power((int64_t)count->weights[0], count->draws);
        memcpy(coefficient_at(count, k), ways.limbs, (size_t)count->limbs * sizeof *ways.limbs);
        int32_t sum = (int32_t)((int64_t)count->least * count->draws + (int64_t)k * count->gap);
        if (ways.length)
            SH_TRY(sh_add_answer(out, sh_answer_for(count->program, sum, count->values), ways.limbs,
                                 count->budget, error));
    }
    return SH_OK;
}

sh_status sh_count_by_power(const sh_program *program, sh_budget *budget, sh_answers *out,
                            sh_error *error)
{
    power_count *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->program = program;
    count->budget = budget;
    count->draws = program->features->items.most;
    sh_status status = expand_power(count, out, error);
    free(count->last);
    free(count->values);
    free(count);
    return status;
}
