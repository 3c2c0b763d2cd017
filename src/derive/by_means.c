/* Means: by linearity, with indicators, or from the table of x P(x). */
#include "derive/problem.h"

#include "base/integers.h"
#include "cards/cell_names.h"
#include "numbers/meant.h"

#include <stdlib.h>

sh_math sh_scaled_mean(const sh_problem *problem, sh_math mean, int64_t scale, int64_t offset,
                       sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int64_t unit = problem->denominator, divisor = sh_common_divisor(llabs(scale), unit);
    if (scale == unit && offset == 0) return mean;
    sh_math factor = sh_math_share(sheet, scale / divisor, unit / divisor),
            shift = sh_math_share(sheet, llabs(offset), unit);
    sh_math (*join)(sh_math, sh_math) = offset < 0 ? sh_math_minus : sh_math_plus;
    sh_math own = sh_math_symbol("Y", mean);
    SH_EXPLAIN(
        out, "solution.scaled", sh_inline(own),
        sh_inline_equation(sh_math_symbol("X", mean), join(sh_math_times(factor, own), shift)));
    return join(sh_math_times(factor, mean), shift);
}

typedef struct {
    int count;
    int32_t numbers[SH_MOST_GROUPS];
    int64_t weights[SH_MOST_GROUPS];
} number_list;

/* The mean of one draw's number, times `unit`. NULL if it has too many values. */
static sh_math mean_of_one_draw(const sh_problem *problem, const sh_pool *pool,
                                const int32_t *table)
{
    sh_sheet *sheet = problem->sheet;
    number_list list = {0};
    sh_math terms[SH_MOST_GROUPS];
    bool is_even = true;
    for (int code = pool->first; code < pool->end; code++) {
        int place = 0;
        if (!sh_weight_of(problem->setup, code)) continue;
        while (place < list.count && list.numbers[place] != table[code]) place++;
        if (place == SH_MOST_GROUPS) return NULL;
        list.count = sh_max(list.count, place + 1);
        list.numbers[place] = table[code];
        list.weights[place] += sh_weight_of(problem->setup, code);
    }
    for (int i = 0; i < list.count; i++)
        is_even &= list.weights[i] == list.weights[0] && list.numbers[i] == list.numbers[0] + i;
    is_even &= list.count > 2;
    for (int i = 0; i < list.count; i++)
        terms[i] = sh_math_times(sh_math_whole(sheet, list.numbers[i]),
                                 is_even ? sh_math_whole(sheet, 1)
                                         : sh_math_share(sheet, list.weights[i], pool->total));
    if (is_even)
        return sh_math_over(sh_math_of_list(sh_math_plus, terms, list.count),
                            sh_math_whole(sheet, list.count));
    sh_math sum = sh_math_whole(sheet, 0);
    for (int i = 0; i < list.count; i++) sum = sh_math_plus(sum, terms[i]);
    return sum;
}

/* Every draw has the distribution of the first, from an urn too. */
void sh_mean_by_linearity(sh_problem *problem, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_reward *reward = &problem->program.reward;
    const sh_pool *pool = sh_only_pool(problem);
    sh_item fixed[SH_MAX_DECK];
    if (!reward->scale || !pool || reward->sum.rule) return;
    int known = sh_fixed_codes(problem->setup, reward->sum.stretch, fixed),
        draws = reward->sum.items.most - known;
    int64_t sure = 0, weight = 0;
    for (int i = 0; i < known; i++) sure += reward->sum.table[fixed[i]];
    sh_math each = mean_of_one_draw(problem, pool, reward->sum.table);
    sh_group_set set = sh_groups_in_table(problem, reward->sum.table, &weight);
    if (!each || draws < 2) return;
    if (set && reward->sum.each.low >= 0 && reward->sum.each.high <= 1) {
        SH_EXPLAIN(out, "solution.indicators", draws, sh_name_groups(sheet, &problem->groups, set),
                   sh_inline(each));
    } else {
        sh_math value = sh_math_fraction(sheet, sh_value_of_math(each));
        if (!value) return;
        SH_EXPLAIN(out, "solution.each_has_mean", draws, sh_inline_equation(each, value));
        each = value;
    }
    SH_EXPLAIN(out, "solution.linearity");
    if (sure) SH_EXPLAIN(out, "solution.known_add", sure);
    sh_math mean =
        sh_math_plus(sh_math_whole(sheet, sure), sh_math_times(sh_math_whole(sheet, draws), each));
    out->formula = sh_scaled_mean(problem, mean, reward->scale, reward->offset, out);
    out->favour = 3;
}

/* The ordered pairs of neighbours for which a rule holds, gathered by their factors. */
static sh_math chance_of_neighbours(const sh_problem *problem, const sh_pool *pool,
                                    const sh_item_rule *rule)
{
    enum { MOST_PAIR_TERMS = 4 };
    sh_sheet *sheet = problem->sheet;
    int64_t factors[MOST_PAIR_TERMS][2], ways[MOST_PAIR_TERMS] = {0};
    int count = 0;
    for (const sh_group *a = problem->groups.at; a < problem->groups.at + problem->groups.count;
         a++) {
        for (const sh_group *b = problem->groups.at; b < problem->groups.at + problem->groups.count;
             b++) {
            int64_t first = a->weight, second = b->weight + (a == b) * pool->change;
            bool are_of_pool = sh_pool_at(problem->setup, a->pool) == pool && a->pool == b->pool;
            if (!are_of_pool || !second || !sh_follow_rule(rule, (sh_item[]){b->code, a->code}, 2))
                continue;
            int place = 0;
            while (place < count && (sh_max_i64(first, second) != factors[place][0] ||
                                     sh_min_i64(first, second) != factors[place][1]))
                place++;
            if (place == MOST_PAIR_TERMS) return NULL;
            count = sh_max(count, place + 1);
            factors[place][0] = sh_max_i64(first, second);
            factors[place][1] = sh_min_i64(first, second);
            ways[place]++;
        }
    }
    sh_math sum = sh_math_whole(sheet, 0);
    for (int i = 0; i < count; i++) {
        sh_math each =
            sh_math_times(sh_math_share(sheet, factors[i][0], pool->total),
                          sh_math_share(sheet, factors[i][1], pool->total + pool->change));
        sum = sh_math_plus(sum, sh_math_times(sh_math_whole(sheet, ways[i]), each));
    }
    return sum;
}

/* The places at which a rule can hold, if it has one chance at each; and its weight there. */
static int count_places_alike(const sh_problem *problem, const sh_pool *pool, const sh_feature *sum,
                              int64_t *weight)
{
    enum { MOST_PLACES_TRIED = 400 };
    int places = 0;
    for (int place = 1; place <= sum->items.most && sum->items.most <= MOST_PLACES_TRIED; place++) {
        int64_t own = 0;
        for (int code = pool->first; code < pool->end; code++)
            own += sh_follow_rule(sum->rule, &(sh_item){(sh_item)code}, place) *
                   sh_weight_of(problem->setup, code);
        if (own && places++ && own != *weight) return 0;
        if (own) *weight = own;
    }
    return places;
}

static void mean_of_distinct(sh_problem *problem, const sh_pool *pool, const sh_feature *feature,
                             sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int64_t size = sh_weight_of_each_key(problem, pool, feature);
    int draws = feature->items.most, keys = feature->keys;
    if (!size || pool->change > 0) return;
    int32_t first = sh_answer_for(&problem->program, 1, problem->values);
    bool counts_absent =
        first == keys - 1 && sh_answer_for(&problem->program, 2, problem->values) == keys - 2;
    for (int present = 1; present <= sh_min(keys, draws); present++)
        if (sh_answer_for(&problem->program, present, problem->values) !=
                (counts_absent ? keys - present : present) ||
            problem->denominator != 1)
            return;
    sh_math absent = pool->change ? sh_math_over(sh_math_binomial(sheet, pool->total - size, draws),
                                                 sh_math_binomial(sheet, pool->total, draws))
                                  : sh_math_raised(sh_math_share(sheet, keys - 1, keys), draws);
    SH_EXPLAIN(out, counts_absent ? "solution.absent_indicators" : "solution.kind_indicators", keys,
               sh_inline(absent));
    out->formula = sh_math_times(sh_math_whole(sheet, keys),
                                 counts_absent ? absent : sh_math_complement(absent));
}

static void mean_of_rule(sh_problem *problem, const sh_pool *pool, const sh_feature *sum,
                         sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_item_rule *rule = sum->rule;
    int64_t weight = 0;
    if (!rule || sum->each.low < 0 || sum->each.high > 1 || rule->lag + rule->reads_place != 1 ||
        (rule->lag && !problem->groups.count))
        return;
    int places = rule->lag ? sum->items.most - 1 : count_places_alike(problem, pool, sum, &weight);
    sh_math each = rule->lag ? chance_of_neighbours(problem, pool, rule)
                             : sh_math_share(sheet, weight, pool->total);
    if (!each || !places) return;
    SH_EXPLAIN(out, rule->lag ? "solution.pair_indicators" : "solution.place_indicators", places,
               sh_inline(each));
    out->formula = sh_math_times(sh_math_whole(sheet, places), each);
}

void sh_mean_by_indicators(sh_problem *problem, sh_solution *out)
{
    const sh_reward *reward = &problem->program.reward;
    const sh_pool *pool = sh_only_pool(problem);
    const sh_feature *distinct = sh_only_feature(problem, SH_DISTINCT_OF);
    if (pool && distinct) mean_of_distinct(problem, pool, distinct, out);
    if (pool && reward->scale && sh_only_feature(problem, SH_SUM_OF))
        mean_of_rule(problem, pool, &reward->sum, out);
    if (!out->formula) return;
    SH_EXPLAIN(out, "solution.linearity");
    if (!distinct)
        out->formula = sh_scaled_mean(problem, out->formula, reward->scale, reward->offset, out);
    out->favour = 3;
}

/* Over the number of all outcomes, if that is short. NULL if even the lowest terms are long. */
static __attribute__((noinline)) sh_math share_of_cell(sh_sheet *sheet, const sh_counts *counts,
                                                       size_t cell)
{
    enum { LONGEST_TOTAL = 3000000 };
    const char *digits = sh_counts_digits(counts, cell), *total = sh_counts_total(counts);
    sh_fraction share = {false, sh_big_read(&digits), sh_big_read(&total)};
    int64_t outcomes = sh_big_as_whole(&share.denominator);
    if (outcomes < 0 || outcomes > LONGEST_TOTAL) sh_reduce_fraction(&share);
    return sh_math_fraction(sheet, &share);
}

void sh_mean_by_table(sh_problem *problem, sh_solution *out)
{
    enum { MOST_TABLE_ROWS = 13 };
    sh_sheet *sheet = out->sheet;
    const sh_counts *counts = problem->task.counts;
    if (!counts || sh_counts_size(counts) > MOST_TABLE_ROWS) return;
    int rows = (int)sh_counts_size(counts);
    sh_math mean = sh_math_whole(sheet, 0), mean_square = mean;
    sh_math xs[MOST_TABLE_ROWS], shares[MOST_TABLE_ROWS], terms[MOST_TABLE_ROWS],
        squares[MOST_TABLE_ROWS];
    for (int i = 0; i < rows; i++) {
        const char *name = sh_counts_name(counts, (size_t)i);
        sh_ratio x = {*name == 't', 1};
        if (sh_counts_kind(counts) != SH_EVENT_CELLS && !sh_read_ratio(name, &x)) return;
        if (!(shares[i] = share_of_cell(sheet, counts, (size_t)i))) return;
        xs[i] = sh_math_share(sheet, x.numerator, x.denominator);
        terms[i] = sh_math_times(xs[i], shares[i]);
        squares[i] = sh_math_times(xs[i], sh_math_result(terms[i]));
        sh_math size =
            sh_math_times(sh_math_share(sheet, llabs(x.numerator), x.denominator), shares[i]);
        mean = x.numerator < 0 && !sh_math_is(mean, 0) ? sh_math_minus(mean, size)
                                                       : sh_math_plus(mean, terms[i]);
        mean_square = sh_math_plus(mean_square, squares[i]);
    }
    sh_make_addable(terms, rows);
    sh_make_addable(squares, rows);
    SH_EXPLAIN(out, "solution.table");
    sh_add_table_header(out, (const char *[]){"x", "P(x)", "x P(x)", "x^2 P(x)", NULL}, "");
    for (int i = 0; i < rows; i++)
        sh_add_table_row(out, (sh_math[]){xs[i], shares[i], terms[i], squares[i]}, 4, "");
    sh_math value = sh_math_fraction(sheet, sh_value_of_math(mean));
    sh_math variance = sh_math_minus(sh_math_result(mean_square),
                                     sh_math_raised(value ? value : sh_math_result(mean), 2));
    SH_EXPLAIN(out, "solution.variance", sh_inline_equation(variance, sh_math_result(variance)));
    out->formula = mean;
}
