/* A few equally likely outcomes, listed: the sum of two dice, or a pair of numbered balls. */
#include "derive/problem.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED_DRAWS = 6, MOST_OUTCOMES = 50000, OUTCOMES_SHOWN = 12, OUTCOMES_IN_ORDERS = 7 };

typedef struct {
    int count;
    sh_item items[OUTCOMES_SHOWN][MOST_LISTED_DRAWS];
} outcome_list;

typedef struct {
    sh_problem *problem;
    const sh_pool *pool;
    int draws;
    bool are_sets;                            /* from an urn, where the order does not matter */
    outcome_list by_answer[2], given, rising; /* the last: those that hold, in rising order */
    int orders[3]; /* of those that hold: how many rise strictly, fall strictly, or do neither */
    bool has_failed;
} outcome_listing;

static void list_outcome(outcome_list *list, const sh_item *deal, int draws)
{
    if (list->count < OUTCOMES_SHOWN)
        memcpy(list->items[list->count], deal, (size_t)draws * sizeof *deal);
    list->count++;
}

static void judge_outcome(outcome_listing *work)
{
    sh_problem *problem = work->problem;
    int32_t answer = sh_run_program(&problem->program, problem->deal, problem->values);
    int rises = 0, falls = 0;
    work->has_failed |= sh_is_failure(answer);
    if (answer < 0) return;
    list_outcome(&work->given, problem->deal, work->draws);
    list_outcome(&work->by_answer[answer], problem->deal, work->draws);
    for (int i = 1; i < work->draws; i++) {
        rises += problem->deal[i] > problem->deal[i - 1];
        falls += problem->deal[i] < problem->deal[i - 1];
    }
    if (answer && !falls) list_outcome(&work->rising, problem->deal, work->draws);
    if (answer) work->orders[rises == work->draws - 1 ? 0 : falls == work->draws - 1 ? 1 : 2]++;
}

static void visit_outcomes(outcome_listing *work, int place)
{
    sh_item *deal = work->problem->deal;
    if (place == work->draws) {
        judge_outcome(work);
        return;
    }
    for (int code = work->are_sets && place ? deal[place - 1] + 1 : 0; code < work->pool->end;
         code++) {
        bool is_drawn = false;
        for (int i = 0; work->pool->change && i < place; i++) is_drawn |= deal[i] == code;
        deal[place] = (sh_item)code;
        if (!is_drawn) visit_outcomes(work, place + 1);
    }
}

static sh_kept_phrase outcome_in_words(const outcome_listing *work, const sh_item *items)
{
    sh_sheet *sheet = work->problem->sheet;
    const sh_source *source = work->problem->setup->kinds.source;
    sh_text text = {0};
    for (int i = 0; i < work->draws; i++)
        sh_write(
            &text, "%s%s",
            i                 ? ", "
            : work->draws > 1 ? "("
                              : "",
            sh_name_in_solution(sheet, source->items.texts[source->kinds[items[i]].item]).text);
    if (work->draws > 1) sh_write(&text, ")");
    return SH_KEPT(sh_keep_written(sheet, &text));
}

static sh_kept_phrase outcomes_in_words(const outcome_listing *work, const outcome_list *list)
{
    sh_text text = {0};
    for (int i = 0; i < list->count; i++)
        sh_write(&text, "%s%s", i ? ", " : "", outcome_in_words(work, list->items[i]).text);
    return SH_KEPT(sh_keep_written(work->problem->sheet, &text));
}

static int orders_of_outcome(const sh_item *items, int draws)
{
    int orders = 1;
    for (int i = 1, run = 1; i < draws; i++) {
        run = items[i] == items[i - 1] ? run + 1 : 1;
        orders = orders * (i + 1) / run;
    }
    return orders;
}

static sh_math list_in_any_order(const outcome_listing *work, sh_solution *out)
{
    sh_math sum = sh_math_whole(out->sheet, 0);
    SH_EXPLAIN(out, "solution.in_any_order");
    for (int i = 0; i < work->rising.count; i++) {
        int orders = orders_of_outcome(work->rising.items[i], work->draws);
        sh_add_line(out, SH_ITEM_LINE,
                    SH_KEEP(out->sheet, "solution.in_orders",
                            outcome_in_words(work, work->rising.items[i]), orders));
        sum = sh_math_plus(sum, sh_math_whole(out->sheet, orders));
    }
    return sum;
}

static sh_math count_of_all_outcomes(const outcome_listing *work)
{
    sh_sheet *sheet = work->problem->sheet;
    sh_math all = sh_math_whole(sheet, 1);
    if (work->are_sets) return sh_math_binomial(sheet, work->pool->end, work->draws);
    for (int i = 0; i < work->draws; i++)
        all = sh_math_times(all, sh_math_whole(sheet, work->pool->end + i * work->pool->change));
    return all;
}

static void write_reduced_listing(const outcome_listing *work, sh_solution *out)
{
    const outcome_list *holding = &work->by_answer[true];
    if (work->given.count == 0 || work->given.count > OUTCOMES_SHOWN || holding->count == 0) return;
    SH_EXPLAIN(out, "solution.given_leaves", work->given.count,
               outcomes_in_words(work, &work->given));
    SH_EXPLAIN(out, "solution.holds_in", holding->count, outcomes_in_words(work, holding));
    out->formula = sh_math_share(out->sheet, holding->count, work->given.count);
}

static void write_listing(const outcome_listing *work, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const outcome_list *holding = &work->by_answer[true], *failing = &work->by_answer[false];
    sh_math all = count_of_all_outcomes(work), size = sh_math_whole(sheet, work->given.count);
    sh_math sets = sh_math_binomial(sheet, work->pool->end, work->draws);
    bool is_one_order = !work->are_sets && work->draws > 1 &&
                        (work->orders[0] == holding->count || work->orders[1] == holding->count) &&
                        sh_big_as_whole(&sh_value_of_math(sets)->numerator) == holding->count;
    SH_EXPLAIN(out, "solution.equally_likely",
               sh_same_math(all, size) ? sh_inline(all) : sh_inline_equation(all, size));
    if (is_one_order) {
        SH_EXPLAIN(out, "solution.one_order_fits", work->draws, sh_inline(sets));
        out->formula = sh_math_over(sets, all);
    } else if (sh_min(holding->count, failing->count) <= OUTCOMES_SHOWN) {
        bool lists_holding = holding->count <= sh_max(failing->count, OUTCOMES_SHOWN / 2) &&
                             holding->count <= OUTCOMES_SHOWN;
        const outcome_list *list = lists_holding ? holding : failing;
        sh_math share = sh_math_share(sheet, list->count, work->given.count);
        SH_EXPLAIN(out, lists_holding ? "solution.holds_in" : "solution.fails_in", list->count,
                   outcomes_in_words(work, list));
        out->formula = lists_holding ? share : sh_math_complement(share);
        out->gist = lists_holding ? outcomes_in_words(work, list).text : NULL;
        out->favour = -list->count * work->draws / OUTCOMES_SHOWN;
    } else if (!work->problem->program.ordered && !work->are_sets &&
               work->rising.count <= OUTCOMES_IN_ORDERS) {
        out->formula = sh_math_over(list_in_any_order(work, out), all);
    }
}

static bool has_few_equal_outcomes(const sh_problem *problem)
{
    const sh_setup *setup = problem->setup;
    const sh_pool *pool = sh_pool_at(setup, 0);
    double outcomes = 1;
    if (!setup->kinds.source || !sh_is_plain_deal(setup) || setup->players > 1 || setup->shared ||
        setup->length > MOST_LISTED_DRAWS)
        return false;
    for (int i = 0; i < setup->length; i++) outcomes *= pool->end;
    return outcomes <= MOST_OUTCOMES && pool->change <= 0 &&
           sh_is_even_pool(setup->kinds.source, pool) &&
           (!pool->change || pool->total == pool->end);
}

void sh_by_listing(sh_problem *problem, sh_solution *out)
{
    outcome_listing *work =
        has_few_equal_outcomes(problem) ? sh_problem_memory(problem, sizeof *work) : NULL;
    if (!work) return;
    work->problem = problem;
    work->pool = sh_pool_at(problem->setup, 0);
    work->draws = problem->setup->length;
    work->are_sets = work->pool->change && !problem->program.ordered;
    visit_outcomes(work, 0);
    bool varies = work->by_answer[true].count && work->by_answer[false].count;
    if (!work->has_failed && problem->task.given) write_reduced_listing(work, out);
    if (!work->has_failed && !problem->task.given && varies) write_listing(work, out);
    free(work);
}
