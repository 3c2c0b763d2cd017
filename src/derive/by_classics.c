/* Classic problems that each have an argument of their own: birthdays, matches, no two in a row,
 * all in a row, the greatest of some draws, and the gambler's ruin. */
#include "derive/problem.h"

#include "base/integers.h"

#include <stdlib.h>

enum { MOST_CLASSIC_DRAWS = 400 };

/* For a program with one feature: its answer for each value from `from` to `to`, or if they differ
 * or one fails, -1. */
static int32_t common_answer(sh_problem *problem, int from, int to)
{
    int32_t answer = sh_answer_for(&problem->program, from, problem->values);
    for (int value = from + 1; value <= to; value++)
        if (sh_answer_for(&problem->program, value, problem->values) != answer) return -1;
    return sh_is_failure(answer) ? -1 : answer;
}

void sh_by_all_different(sh_problem *problem, sh_solution *out)
{
    const sh_feature *distinct = sh_only_feature(problem, SH_DISTINCT_OF);
    const sh_feature *feature = distinct ? distinct : sh_only_feature(problem, SH_LONGEST_PART_OF);
    const sh_pool *pool = sh_only_pool(problem);
    if (!feature || !pool || pool->change > 0) return;
    int draws = feature->items.most;
    if (draws < 2 || draws > sh_min(feature->keys, MOST_CLASSIC_DRAWS)) return;
    int32_t different = common_answer(problem, distinct ? draws : 1, distinct ? draws : 1);
    int32_t others = common_answer(problem, distinct ? 1 : 2, distinct ? draws - 1 : draws);
    int64_t size = sh_weight_of_each_key(problem, pool, feature),
            total = pool->change ? pool->total : feature->keys;
    if (different < 0 || others != !different || size == 0) return;
    sh_math factors[MOST_CLASSIC_DRAWS];
    for (int i = 0; i < draws; i++)
        factors[i] = sh_math_share(out->sheet, total - i * (pool->change ? size : 1),
                                   total + i * pool->change);
    sh_math product = sh_math_of_list(sh_math_times, factors, draws);
    out->formula = different ? product : sh_math_complement(product);
    out->gist = SH_FIXED("solution.is_all_different");
    out->favour = 2;
    SH_EXPLAIN(out, different ? "solution.all_different" : "solution.not_all_different", draws);
    sh_add_reason(out, factors[1], SH_FIXED("solution.second_differs"));
    if (draws > 2)
        sh_add_reason(out, factors[draws - 1],
                      SH_KEEP(out->sheet, "solution.last_differs", draws - 1));
}

/* Whether each place has just one item that matches there, and each item one place. */
static bool has_own_places(const sh_problem *problem, const sh_pool *pool,
                           const sh_feature *feature)
{
    bool is_taken[MOST_CLASSIC_DRAWS + 1] = {false};
    for (int code = pool->first; code < pool->end; code++) {
        int places = 0;
        for (int place = 1; sh_weight_of(problem->setup, code) && place <= feature->items.most;
             place++) {
            int32_t hit = sh_follow_rule(feature->rule, &(sh_item){(sh_item)code}, place);
            if (hit && (hit != 1 || is_taken[place])) return false;
            is_taken[place] |= hit;
            places += hit;
        }
        if (places != sh_weight_of(problem->setup, code) || places > 1) return false;
    }
    return true;
}

void sh_by_matches(sh_problem *problem, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_feature *feature = sh_only_feature(problem, SH_SUM_OF);
    const sh_pool *pool = sh_only_pool(problem);
    if (!feature || !pool || !feature->rule || feature->rule->lag || pool->change >= 0) return;
    int n = feature->items.most, matches = 0;
    if (n != pool->total || n < 3 || n > MOST_CLASSIC_DRAWS ||
        !has_own_places(problem, pool, feature))
        return;
    bool is_some = common_answer(problem, 0, 0) == false && common_answer(problem, 1, n) == true;
    while (!is_some && matches < n && common_answer(problem, matches, matches) == false) matches++;
    if (!is_some && (matches + 2 > n || common_answer(problem, matches, matches) != true ||
                     common_answer(problem, matches + 1, n) != false))
        return;
    sh_math k = sh_math_index(sheet, 0, 1),
            sign = sh_math_power(sh_math_whole(sheet, -1), sh_math_index(sheet, is_some, 1));
    sh_math series = sh_math_series(sh_math_over(sign, sh_math_factorial(k)), is_some, n - matches);
    sh_math chosen =
        sh_math_over(sh_math_whole(sheet, 1), sh_math_factorial(sh_math_whole(sheet, matches)));
    out->formula = sh_math_times(chosen, series);
    sh_math size = sh_math_whole(sheet, n - matches), sets = sh_math_choose(size, k);
    sh_math each = sh_math_over(sh_math_factorial(sh_math_index(sheet, n - matches, -1)),
                                sh_math_factorial(size));
    if (matches) SH_EXPLAIN(out, "solution.chosen_match", matches, n - matches, sh_inline(chosen));
    SH_EXPLAIN(out, is_some ? "solution.some_match" : "solution.no_match");
    sh_add_reason(out, each, SH_KEEP(sheet, "solution.these_match", sh_inline(k)));
    sh_add_reason(out, sets,
                  SH_KEEP(sheet, "solution.sets_of_places", sh_inline(k),
                          sh_inline(sh_math_over(sh_math_whole(sheet, 1), sh_math_factorial(k)))));
}

void sh_by_gaps(sh_problem *problem, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_feature *feature = sh_only_feature(problem, SH_STREAK_OF);
    const sh_pool *pool = sh_only_pool(problem);
    if (!feature || !pool || feature->rule || pool->change > 0 ||
        feature->items.most > MOST_CLASSIC_DRAWS)
        return;
    int n = feature->items.most;
    int64_t weight = 0, total = pool->total;
    sh_group_set set = sh_groups_in_table(problem, feature->table, &weight);
    int32_t apart = common_answer(problem, 0, 1);
    if (n < 3 || !set || weight == total || apart < 0 || common_answer(problem, 2, n) != !apart ||
        (pool->change && n != total))
        return;
    sh_kept_phrase name = sh_name_groups(sheet, &problem->groups, set);
    sh_math k = pool->change ? sh_math_whole(sheet, weight) : sh_math_index(sheet, 0, 1);
    sh_math gaps = pool->change ? sh_math_whole(sheet, n + 1 - weight)
                                : sh_math_index(sheet, n + 1, -1),
            ways = sh_math_choose(gaps, k), chance = NULL;
    if (!apart) SH_EXPLAIN(out, "solution.complement");
    SH_EXPLAIN(out, "solution.kept_apart", sh_inline(k), name, sh_inline(gaps));
    sh_add_reason(out, ways, SH_FIXED("solution.which_gaps"));
    if (pool->change) {
        chance = sh_math_over(ways, sh_math_binomial(sheet, n, weight));
        sh_add_reason(out, sh_math_binomial(sheet, n, weight),
                      SH_KEEP(sheet, "solution.any_places", weight));
    } else {
        sh_math p = sh_math_share(sheet, weight, total),
                q = sh_math_share(sheet, total - weight, total);
        sh_math each =
            2 * weight == total
                ? sh_math_raised(p, n)
                : sh_math_times(sh_math_power(p, k), sh_math_power(q, sh_math_index(sheet, n, -1)));
        chance = sh_math_series(sh_math_times(ways, each), 0, (n + 1) / 2);
        sh_add_reason(out, each, SH_FIXED("solution.one_order"));
    }
    out->formula = apart ? chance : sh_math_complement(chance);
}

void sh_by_block(sh_problem *problem, sh_solution *out)
{
    const sh_feature *feature = sh_only_feature(problem, SH_STREAK_OF);
    const sh_pool *pool = sh_only_pool(problem);
    if (!feature || !pool || feature->rule || pool->change >= 0 ||
        feature->items.most != pool->total)
        return;
    int64_t weight = 0, total = pool->total;
    sh_group_set set = sh_groups_in_table(problem, feature->table, &weight);
    if (weight < 2 || weight == total || common_answer(problem, 1, (int)weight - 1) != false ||
        common_answer(problem, (int)weight, (int)weight) != true)
        return;
    sh_math starts = sh_math_whole(out->sheet, total - weight + 1),
            all = sh_math_binomial(out->sheet, total, weight);
    SH_EXPLAIN(out, "solution.laid_out", total, weight,
               sh_name_groups(out->sheet, &problem->groups, set));
    sh_add_reason(out, starts, SH_KEEP(out->sheet, "solution.block", weight));
    sh_add_reason(out, all, SH_KEEP(out->sheet, "solution.any_places", weight));
    out->formula = sh_math_over(starts, all);
}

/* The groups of a pool whose numbers lie within bounds, and their weight. */
static sh_group_set groups_within(const sh_problem *problem, const sh_pool *pool, sh_bounds bounds,
                                  int64_t *weight)
{
    sh_group_set set = 0;
    *weight = 0;
    for (const sh_group *own = problem->groups.at; own < problem->groups.at + problem->groups.count;
         own++) {
        int32_t number = problem->program.features->table[own->code];
        if (sh_pool_at(problem->setup, own->pool) != pool || number < bounds.low ||
            number > bounds.high)
            continue;
        set |= sh_only_group((int)(own - problem->groups.at));
        *weight += own->weight;
    }
    return set;
}

/* NULL if no draw lies within them. */
static sh_math chance_within(const sh_problem *problem, const sh_pool *pool, sh_bounds bounds,
                             sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int64_t weight = 0;
    int draws = problem->program.features->items.most;
    sh_group_set set = groups_within(problem, pool, bounds, &weight);
    if (!set) return NULL;
    sh_math chance = pool->change
                         ? sh_math_over(sh_math_binomial(sheet, weight, draws),
                                        sh_math_binomial(sheet, pool->total, draws))
                         : sh_math_raised(sh_math_share(sheet, weight, pool->total), draws);
    sh_add_reason(
        out, chance,
        SH_KEEP(sheet, "solution.all_are", draws, sh_name_groups(sheet, &problem->groups, set)));
    return chance;
}

/* The greatest or the least number is just one value. */
void sh_by_extreme(sh_problem *problem, sh_solution *out)
{
    const sh_feature *greatest = sh_only_feature(problem, SH_GREATEST_OF);
    const sh_feature *feature = greatest ? greatest : sh_only_feature(problem, SH_LEAST_OF);
    const sh_pool *pool = sh_only_pool(problem);
    if (!feature || !pool || feature->rule || pool->change > 0 || feature->items.most < 2 ||
        (int64_t)feature->each.high - feature->each.low > MOST_CLASSIC_DRAWS)
        return;
    int low = feature->each.low, high = feature->each.high, value = low;
    while (value < high && common_answer(problem, value, value) == false) value++;
    int64_t weight = 0;
    sh_group_set extreme = groups_within(problem, pool, sh_exactly(value), &weight);
    if (!extreme || value == low || value == high || common_answer(problem, value, value) != true ||
        common_answer(problem, value + 1, high) != false)
        return;
    SH_EXPLAIN(out, greatest ? "solution.greatest_is" : "solution.least_is",
               sh_name_draw(out->sheet, &problem->groups, extreme));
    sh_math wider = chance_within(
        problem, pool, greatest ? (sh_bounds){low, value} : (sh_bounds){value, high}, out);
    sh_math narrower = chance_within(
        problem, pool, greatest ? (sh_bounds){low, value - 1} : (sh_bounds){value + 1, high}, out);
    if (wider && narrower) out->formula = sh_math_minus(wider, narrower);
    out->favour = 3;
}

/* How far the sum goes from 0 until the draws stop, and the answer there. 0 if they do not. */
static int distance_to_stop(sh_problem *problem, int step, int32_t *answer)
{
    for (int distance = 0; distance <= MOST_CLASSIC_DRAWS; distance++) {
        *answer = sh_answer_for(&problem->program, step * distance, problem->values);
        int32_t stops = problem->values[problem->program.roots.stop];
        if (stops) return sh_is_failure(stops) || sh_is_failure(*answer) ? 0 : distance;
    }
    return 0;
}

void sh_by_ruin(sh_problem *problem, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_feature *sum = sh_only_feature(problem, SH_SUM_OF);
    const sh_group *groups = problem->groups.at;
    if (!sum || !problem->setup->until || sum->rule || sum->modulus || problem->groups.count != 2 ||
        sh_pool_at(problem->setup, 0)->change)
        return;
    int32_t step = sum->table[groups[0].code], answers[2] = {0, 0};
    if (abs(step) > MOST_CLASSIC_DRAWS || sum->table[groups[1].code] != -step) return;
    int distances[] = {distance_to_stop(problem, step, &answers[0]),
                       distance_to_stop(problem, -step, &answers[1])};
    if (!distances[0] || !distances[1] || answers[0] == answers[1]) return;
    int up = answers[1], stake = distances[!up], goal = distances[0] + distances[1];
    int64_t total = groups[0].weight + groups[1].weight;
    sh_math p = sh_math_share(sheet, groups[up].weight, total),
            q = sh_math_share(sheet, groups[!up].weight, total);
    sh_math odds = sh_math_share(sheet, groups[!up].weight, groups[up].weight);
    bool is_fair = groups[0].weight == groups[1].weight;
    out->formula = is_fair ? sh_math_share(sheet, stake, goal)
                           : sh_math_over(sh_math_complement(sh_math_raised(odds, stake)),
                                          sh_math_complement(sh_math_raised(odds, goal)));
    out->favour = 3;
    sh_math next = sh_math_plus(sh_math_times(p, sh_math_symbol("u(i+1)", p)),
                                sh_math_times(q, sh_math_symbol("u(i-1)", q)));
    SH_EXPLAIN(out, "solution.ruin", stake, goal, sh_inline(p));
    SH_EXPLAIN(out, "solution.ruin_step", sh_inline(sh_math_symbol("u(i)", p)),
               sh_inline_equation(sh_math_symbol("u(i)", p), next));
    if (is_fair) SH_EXPLAIN(out, "solution.ruin_fair", goal);
    if (!is_fair) SH_EXPLAIN(out, "solution.ruin_unfair", sh_inline(odds), stake, goal);
}
