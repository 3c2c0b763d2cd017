/* The binomial and the hypergeometric law: where all that matters is how many draws are of one
 * group. */
#include "derive/problem.h"

#include "base/integers.h"

#include <stdlib.h>

enum { MOST_DRAWS_OF_A_LAW = 2000, TERMS_WRITTEN_OUT = 3, MOST_SERIES = 2 };

static int count_chosen(const bool *truths, bool chosen, int from, int to)
{
    int count = 0;
    for (int k = from; k <= to; k++) count += truths[k] == chosen;
    return count;
}

sh_math sh_sum_where(sh_math term, const bool *truths, bool chosen, int from, int to)
{
    bool is_written_out = count_chosen(truths, chosen, from, to) <= TERMS_WRITTEN_OUT;
    sh_math sum = sh_math_whole(term->sheet, 0);
    for (int k = from, parts = 0; k <= to; k++) {
        if (truths[k] != chosen) continue;
        int first = k;
        while (!is_written_out && k < to && truths[k + 1] == chosen) k++;
        if (++parts > 2 * TERMS_WRITTEN_OUT || (first < k && parts > MOST_SERIES)) return NULL;
        sum = sh_math_plus(sum, first == k ? sh_math_at(term, k) : sh_math_series(term, first, k));
    }
    return sum;
}

typedef struct {
    const sh_pool *pool;
    int group, other; /* the one that is counted, and the rest */
    int draws, least, most;
    int places[MOST_DRAWS_OF_A_LAW];
    bool truths[MOST_DRAWS_OF_A_LAW + 1];
} counting_law;

static bool find_two_groups(const sh_problem *problem, counting_law *law)
{
    const sh_feature *feature = problem->program.features;
    int found = 0;
    for (int i = 0; i < problem->groups.count; i++)
        if (sh_pool_at(problem->setup, problem->groups.at[i].pool) == law->pool)
            *(found++ ? &law->other : &law->group) = i;
    if (found != 2) return false;
    const sh_group *first = &problem->groups.at[law->group],
                   *second = &problem->groups.at[law->other];
    bool counts_second = feature->kind == SH_SUM_OF ? feature->table[first->code] == 0
                                                    : second->weight < first->weight;
    if (counts_second) {
        law->other = law->group;
        law->group = (int)(second - problem->groups.at);
    }
    return true;
}

static bool find_counted_places(const sh_problem *problem, counting_law *law)
{
    const sh_program *program = &problem->program;
    sh_hand_stretch stretch = program->features->stretch;
    for (int i = 0; i < program->feature_count; i++)
        if (sh_needs_order(&program->features[i]) ||
            !sh_same_stretch(program->features[i].stretch, stretch))
            return false;
    if (stretch.to - stretch.from > MOST_DRAWS_OF_A_LAW) return false;
    for (int position = stretch.from; position < stretch.to; position++) {
        int place = sh_place_in(problem->setup, stretch, position);
        if (place >= problem->setup->fixed) law->places[law->draws++] = place;
    }
    return true;
}

static bool find_truths_by_count(sh_problem *problem, counting_law *law)
{
    const sh_group *group = &problem->groups.at[law->group],
                   *other = &problem->groups.at[law->other];
    law->least = law->pool->change ? (int)sh_max_i64(0, law->draws - other->weight) : 0;
    law->most = law->pool->change ? (int)sh_min_i64(law->draws, group->weight) : law->draws;
    for (int k = law->least; k <= law->most; k++) {
        for (int i = 0; i < law->draws; i++)
            problem->deal[law->places[i]] = i < k ? group->code : other->code;
        int32_t answer = sh_run_program(&problem->program, problem->deal, problem->values);
        if (sh_is_failure(answer)) return false;
        law->truths[k] = answer;
    }
    return true;
}

/* The values of k that are added up, in words. */
static sh_kept_phrase chosen_in_words(sh_sheet *sheet, const counting_law *law, bool chosen)
{
    sh_text list = {0};
    for (int k = law->least, left = count_chosen(law->truths, chosen, law->least, law->most);
         k <= law->most; k++) {
        if (law->truths[k] != chosen) continue;
        int first = k;
        while (k < law->most && law->truths[k + 1] == chosen) k++;
        if (k - first < 2) k = first;
        left -= k - first + 1;
        if (list.length) SH_SAY(&list, left ? "common.comma" : "common.or");
        if (first == k) sh_write(&list, "%d", k);
        if (first < k) SH_SAY(&list, "report.from_to", first, k);
    }
    return SH_KEPT(sh_keep_written(sheet, &list));
}

static void add_factor_reason(sh_solution *out, sh_math factor, int only, const char *phrase)
{
    if (only >= 0) factor = sh_math_at(factor, only);
    if (!sh_math_is(factor, 1)) sh_add_reason(out, factor, phrase);
}

/* `only` is the one k that is added up, or -1. */
static sh_math binomial_sum(const sh_problem *problem, const counting_law *law, bool chosen,
                            int only, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int64_t weight = problem->groups.at[law->group].weight, total = law->pool->total;
    sh_math k = sh_math_index(sheet, 0, 1), rest = sh_math_index(sheet, law->draws, -1);
    sh_math p = sh_math_share(sheet, weight, total),
            q = sh_math_share(sheet, total - weight, total);
    sh_math orders = sh_math_choose(sh_math_whole(sheet, law->draws), k);
    sh_math each = 2 * weight == total ? sh_math_raised(p, law->draws)
                                       : sh_math_times(sh_math_power(p, k), sh_math_power(q, rest));
    add_factor_reason(out, orders, only,
                      SH_KEEP(sheet, "solution.which_draws",
                              sh_inline(only < 0 ? k : sh_math_whole(sheet, only))));
    add_factor_reason(out, each, only,
                      only == 0 || only == law->draws ? SH_FIXED("solution.each_draw")
                                                      : SH_FIXED("solution.one_order"));
    return sh_sum_where(sh_math_times(orders, each), law->truths, chosen, law->least, law->most);
}

static sh_math hypergeometric_sum(const sh_problem *problem, const counting_law *law, bool chosen,
                                  int only, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int64_t weight = problem->groups.at[law->group].weight, total = law->pool->total;
    sh_math counts[] = {sh_math_index(sheet, 0, 1), sh_math_index(sheet, law->draws, -1)}, ways[2];
    for (int i = 0; i < 2; i++) {
        int64_t size = i ? total - weight : weight;
        ways[i] = sh_math_choose(sh_math_whole(sheet, size), counts[i]);
        sh_kept_phrase count = sh_inline(only < 0 ? counts[i] : sh_math_at(counts[i], only));
        add_factor_reason(
            out, ways[i], only,
            SH_KEEP(sheet, i ? "solution.of_the_others" : "solution.of_those", count, size));
    }
    sh_math all = sh_math_binomial(sheet, total, law->draws);
    sh_math sum =
        sh_sum_where(sh_math_times(ways[0], ways[1]), law->truths, chosen, law->least, law->most);
    sh_add_reason(out, all, SH_KEEP(sheet, "solution.of_all", law->draws, total));
    return sum ? sh_math_over(sum, all) : NULL;
}

static void write_counting_law(const sh_problem *problem, const counting_law *law, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    int holding = count_chosen(law->truths, true, law->least, law->most),
        failing = law->most + 1 - law->least - holding;
    bool chosen = failing > TERMS_WRITTEN_OUT || holding <= failing, is_urn = law->pool->change;
    if (holding == 0 || failing == 0) return;
    int only = (chosen ? holding : failing) == 1 ? law->least : -1;
    while (only >= 0 && law->truths[only] != chosen) only++;
    int64_t weight = problem->groups.at[law->group].weight, total = law->pool->total;
    sh_kept_phrase name = sh_name_groups(sheet, &problem->groups, sh_only_group(law->group));
    sh_kept_phrase k = sh_inline(sh_math_index(sheet, 0, 1)),
                   values = chosen_in_words(sheet, law, chosen);
    if (is_urn)
        SH_EXPLAIN(
            out, problem->setup->fixed ? "solution.hypergeometric_left" : "solution.hypergeometric",
            total, weight, name, k, law->draws);
    else
        SH_EXPLAIN(out, "solution.binomial", law->draws, name,
                   sh_inline(sh_math_share(sheet, weight, total)), k);
    SH_EXPLAIN(out, chosen ? "solution.holds_for" : "solution.fails_for", k, values);
    sh_math sum = (is_urn ? hypergeometric_sum : binomial_sum)(problem, law, chosen, only, out);
    out->formula = sum && !chosen ? sh_math_complement(sum) : sum;
    out->gist = SH_KEEP(sheet, chosen ? "solution.law_for" : "solution.law_but_for",
                        SH_PHRASE(is_urn ? "solution.is_hypergeometric" : "solution.is_binomial"),
                        name, values);
    out->favour = 2;
}

void sh_by_counting_law(sh_problem *problem, sh_solution *out)
{
    const sh_pool *pool = sh_only_pool(problem);
    counting_law *law = pool && pool->change <= 0 ? sh_problem_memory(problem, sizeof *law) : NULL;
    if (!law) return;
    law->pool = pool;
    if (find_counted_places(problem, law) && law->draws > 1 && find_two_groups(problem, law) &&
        find_truths_by_count(problem, law))
        write_counting_law(problem, law, out);
    free(law);
}
