/* What a probability tree shows: the multiplication rule, a reduced sample space, the law of total
 * probability and Bayes' rule. */
#include "derive/draw_tree.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PATHS = 40, PATHS_SHOWN = 6, ROWS_SHOWN = 7, PATHS_IN_A_ROW = 3 };

/* A way through the tree, which stands for `orders` with the same groups. It has no sure branch. */
typedef struct {
    int length, orders;
    const sh_branch *steps[SH_DEEPEST_BRANCH];
} tree_path;

typedef struct {
    const sh_tree *tree;
    int answers, count; /* the latter may be more than there is room for */
    tree_path current, paths[MOST_PATHS];
} path_list;

static int count_in_path(const tree_path *path, sh_group_set groups)
{
    int count = 0;
    for (int i = 0; i < path->length; i++) count += path->steps[i]->groups == groups;
    return count;
}

/* Branches that were joined, or left out as sure, may give like paths unlike chances. */
static bool is_path_reordered(const tree_path *a, const tree_path *b)
{
    bool is_used[2][SH_DEEPEST_BRANCH] = {{false}};
    if (a->length != b->length) return false;
    for (int i = 0; i < a->length; i++) {
        int above = 0, below = 0;
        while (above < b->length &&
               (is_used[0][above] || b->steps[above]->weight != a->steps[i]->weight ||
                b->steps[above]->groups != a->steps[i]->groups))
            above++;
        while (below < b->length &&
               (is_used[1][below] || b->steps[below]->total != a->steps[i]->total))
            below++;
        if (above == b->length || below == b->length) return false;
        is_used[0][above] = is_used[1][below] = true;
    }
    return true;
}

static void gather_paths(path_list *list, const sh_branch *branch)
{
    if (!(branch->answers & list->answers) || list->count > MOST_PATHS) return;
    if (branch->answers & ~list->answers) {
        for (int child = branch->first; child; child = list->tree->at[child].next) {
            const sh_branch *step = &list->tree->at[child];
            bool is_sure = step->weight == step->total;
            if (!is_sure) list->current.steps[list->current.length++] = step;
            gather_paths(list, step);
            list->current.length -= !is_sure;
        }
        return;
    }
    int place = 0;
    while (place < list->count && !is_path_reordered(&list->paths[place], &list->current)) place++;
    if (place == list->count && list->count++ < MOST_PATHS) list->paths[place] = list->current;
    if (place < MOST_PATHS) list->paths[place].orders++;
}

static void list_paths(path_list *list, const sh_branch *from, int answers)
{
    list->answers = answers;
    list->count = list->current.length = 0;
    gather_paths(list, from);
}

/* Independent draws are sorted, so that equal factors make a power. */
static sh_math chance_of_path(sh_sheet *sheet, const tree_path *path)
{
    sh_math factors[SH_DEEPEST_BRANCH] = {sh_math_whole(sheet, 1)},
            product = sh_math_whole(sheet, path->orders);
    bool is_used[SH_DEEPEST_BRANCH] = {false};
    int count = 0;
    for (int i = 0; i < path->length; i++) {
        int power = 0;
        for (int k = i; !is_used[i] && k < path->length; k++) {
            if (k > i)
                is_used[k] |= path->steps[k]->weight == path->steps[i]->weight &&
                              path->steps[k]->total == path->steps[i]->total;
            power += path->steps[k]->weight == path->steps[i]->weight &&
                     path->steps[k]->total == path->steps[i]->total;
        }
        if (power)
            factors[count++] = sh_math_raised(
                sh_math_share(sheet, path->steps[i]->weight, path->steps[i]->total), power);
    }
    return sh_math_times(product, sh_math_of_list(sh_math_times, factors, sh_max(1, count)));
}

static sh_math chance_of_paths(sh_sheet *sheet, const path_list *list)
{
    sh_math sum = sh_math_whole(sheet, 0);
    for (int i = 0; i < list->count; i++)
        sum = sh_math_plus(sum, chance_of_path(sheet, &list->paths[i]));
    return sum;
}

static const char *path_in_words(const sh_problem *problem, const tree_path *path)
{
    sh_text words = {0};
    for (int i = 0; i < path->length; i++) {
        int times = count_in_path(path, path->steps[i]->groups);
        sh_kept_phrase name =
            sh_name_draw(problem->sheet, &problem->groups, path->steps[i]->groups);
        bool is_all_alike = times == path->length && times > 2;
        if (i) SH_SAY(&words, "solution.then");
        if (is_all_alike) SH_SAY(&words, "solution.times_over", name, times);
        if (is_all_alike) break;
        sh_write(&words, "%s", name.text);
    }
    const char *code =
        problem->program.ordered ? "solution.orders_that_fit" : "solution.or_other_orders";
    if (path->orders > 1)
        SH_SAY(&words, problem->setup->until ? "solution.orders_that_last" : code, path->orders);
    return sh_keep_written(problem->sheet, &words);
}

/* Such as "card 2: ace". */
static const char *draw_in_words(const sh_problem *problem, const sh_branch *branch)
{
    return SH_KEEP(problem->sheet, "solution.reason", sh_name_level(problem, branch),
                   sh_name_draw(problem->sheet, &problem->groups, branch->groups));
}

/* Such as "3 of the 51 left are aces". */
static const char *chance_in_words(const sh_problem *problem, const sh_branch *branch)
{
    const sh_pool *pool =
        sh_pool_at(problem->setup, problem->groups.at[sh_lowest_bit(branch->groups)].pool);
    sh_kept_phrase name = sh_name_groups(problem->sheet, &problem->groups, branch->groups);
    if (!pool->change) return SH_KEEP(problem->sheet, "solution.chance_of", name);
    const char *code = branch->total < pool->total ? "solution.share_left" : "solution.share_now";
    return SH_KEEP(problem->sheet, branch->total == pool->total ? "solution.share" : code,
                   branch->weight, branch->total, name);
}

static const char *branch_in_words(const sh_problem *problem, const sh_branch *branch)
{
    const char *chance = chance_in_words(problem, branch);
    if (problem->setup->length == 1) return chance;
    return SH_KEEP(problem->sheet, "solution.for_level", sh_name_level(problem, branch),
                   SH_KEPT(chance));
}

/* Whether a card comes from a deck that is not as it would be at its place. */
static bool passes_over_draws(const sh_problem *problem, const path_list *list)
{
    const sh_pool *pool = sh_pool_at(problem->setup, 0);
    for (const tree_path *path = list->paths; path < list->paths + list->count; path++)
        for (int i = 0; sh_is_plain_deal(problem->setup) && i < path->length; i++)
            if (path->steps[i]->total !=
                pool->total + pool->change * (path->steps[i]->place - 1 - problem->setup->fixed))
                return true;
    return false;
}

static void write_paths(const sh_problem *problem, const path_list *list, sh_solution *out)
{
    const tree_path *first = list->paths;
    bool is_by_draw = list->count == 1 && first->orders == 1 && first->length <= PATHS_SHOWN;
    if (passes_over_draws(problem, list) && (!problem->task.given || out->line_count < 2))
        SH_EXPLAIN(out, "solution.unseen_draws");
    if (list->answers == SH_EVENT_FAILS) SH_EXPLAIN(out, "solution.complement");
    if (!is_by_draw || first->length > 1)
        SH_EXPLAIN(out, list->count == 1 ? "solution.multiply" : "solution.multiply_and_add");
    for (int i = 0; is_by_draw && i < first->length; i++)
        sh_add_reason(out,
                      sh_math_share(out->sheet, first->steps[i]->weight, first->steps[i]->total),
                      branch_in_words(problem, first->steps[i]));
    for (int i = 0; !is_by_draw && i < list->count; i++)
        sh_add_reason(out, chance_of_path(out->sheet, &list->paths[i]),
                      path_in_words(problem, &list->paths[i]));
    if (is_by_draw && first->length == 1 && list->answers == SH_EVENT_HOLDS)
        out->gist = branch_in_words(problem, first->steps[0]);
    sh_math chance = chance_of_paths(out->sheet, list);
    out->formula = list->answers == SH_EVENT_FAILS ? sh_math_complement(chance) : chance;
    int most_orders = 1;
    for (int i = 0; i < list->count; i++) most_orders = sh_max(most_orders, list->paths[i].orders);
    out->favour = problem->program.ordered ? 1 : most_orders > 3 ? -6 : -1;
}

/* Follows the one way that the condition leaves. NULL if there are several. */
static const sh_branch *follow_condition(const sh_problem *problem, const sh_tree *tree,
                                         sh_solution *out)
{
    const sh_branch *at = tree->at;
    sh_text known = {0};
    bool is_moved = false;
    for (int depth = 1; at && at->answers & SH_RULED_OUT; depth++) {
        const sh_branch *open = NULL;
        int ways = 0;
        for (int child = at->first; child; child = tree->at[child].next)
            if (tree->at[child].answers != SH_RULED_OUT && !ways++) open = &tree->at[child];
        at = ways == 1 ? open : NULL;
        if (at && known.length) SH_SAY(&known, "common.semicolon");
        if (at) sh_write(&known, "%s", draw_in_words(problem, at));
        is_moved |=
            at && sh_is_plain_deal(problem->setup) && at->place != problem->setup->fixed + depth;
    }
    if (known.length) SH_EXPLAIN(out, "solution.condition_says", sh_written(&known));
    if (is_moved) SH_EXPLAIN(out, "solution.might_be_first");
    free(known.data);
    return at;
}

static void write_shorter_paths(const sh_problem *problem, path_list *list, const sh_branch *from,
                                sh_solution *out)
{
    list_paths(list, from, SH_EVENT_FAILS);
    int failing = list->count;
    list_paths(list, from, SH_EVENT_HOLDS);
    if (failing + 1 < list->count || (failing == 1 && list->count > 1))
        list_paths(list, from, SH_EVENT_FAILS);
    if (list->count <= PATHS_SHOWN) write_paths(problem, list, out);
}

void sh_by_paths(sh_problem *problem, sh_solution *out)
{
    sh_tree *tree = sh_grow_tree(problem, SH_CONDITION_FIRST);
    path_list *list = tree ? sh_problem_memory(problem, sizeof *list) : NULL;
    const sh_branch *from = list ? follow_condition(problem, tree, out) : NULL;
    if (list) list->tree = tree;
    if (from && from->first) write_shorter_paths(problem, list, from, out);
    if (from && !from->first) {
        out->formula = sh_math_whole(out->sheet, from->answers == SH_EVENT_HOLDS);
        SH_EXPLAIN(out, from->answers == SH_EVENT_HOLDS ? "solution.always" : "solution.never");
    }
    free(list);
    free(tree);
}

/* The first draws that have one likelihood and one answer. */
typedef struct {
    sh_branch first;
    sh_math likelihood, value;
    bool holds;
} hypothesis_row;

typedef struct {
    path_list list;
    int count;
    hypothesis_row rows[SH_MOST_GROUPS];
} hypothesis_table;

/* Under a condition, the first draw must settle the event. */
static bool add_hypothesis(const sh_problem *problem, hypothesis_table *table,
                           const sh_branch *branch, bool joins_equal)
{
    bool is_bayes = problem->task.given;
    list_paths(&table->list, branch, is_bayes ? SH_EVENT_FAILS | SH_EVENT_HOLDS : SH_EVENT_HOLDS);
    if (table->list.count > PATHS_IN_A_ROW ||
        (is_bayes && (branch->answers & SH_EVENT_FAILS) && (branch->answers & SH_EVENT_HOLDS)))
        return false;
    sh_math likelihood = chance_of_paths(problem->sheet, &table->list);
    hypothesis_row row = {*branch, likelihood,
                          sh_math_fraction(problem->sheet, sh_value_of_math(likelihood)),
                          is_bayes && (branch->answers & SH_EVENT_HOLDS)};
    if (!row.value) return false;
    for (hypothesis_row *other = table->rows; joins_equal && other < table->rows + table->count;
         other++) {
        if (other->holds != row.holds || !sh_same_math(other->value, row.value)) continue;
        other->first.groups |= branch->groups;
        other->first.weight += branch->weight;
        return true;
    }
    table->rows[table->count++] = row;
    return true;
}

static void write_hypotheses(const sh_problem *problem, const hypothesis_table *table,
                             sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    bool is_bayes = problem->task.given;
    sh_math products[ROWS_SHOWN], all = sh_math_whole(sheet, 0), holding = all;
    for (int i = 0; i < table->count; i++) {
        const hypothesis_row *row = &table->rows[i];
        products[i] =
            sh_math_times(sh_math_share(sheet, row->first.weight, row->first.total),
                          row->likelihood->kind == SH_MATH_PLUS ? row->value : row->likelihood);
        all = sh_math_plus(all, products[i]);
        if (row->holds) holding = sh_math_plus(holding, products[i]);
    }
    sh_make_addable(products, table->count);
    sh_kept_phrase level = sh_name_level(problem, &table->rows->first);
    sh_kept_phrase cause = sh_inline(sh_math_symbol("H", all)),
                   effect = sh_inline(sh_math_symbol(is_bayes ? "B" : "A", all));
    SH_EXPLAIN(out, is_bayes ? "solution.bayes" : "solution.total", cause, level, effect);
    sh_add_table_header(out,
                        is_bayes ? (const char *[]){"P(H)", "P(B|H)", "P(H) P(B|H)", "P(H|B)", NULL}
                                 : (const char *[]){"P(H)", "P(A|H)", "P(H) P(A|H)", NULL},
                        cause.text);
    for (int i = 0; i < table->count; i++) {
        const hypothesis_row *row = &table->rows[i];
        sh_math cells[] = {sh_math_share(sheet, row->first.weight, row->first.total),
                           row->likelihood, products[i],
                           sh_math_result(sh_math_over(products[i], all))};
        sh_add_table_row(out, cells, 3 + is_bayes,
                         sh_name_draw(sheet, &problem->groups, row->first.groups).text);
    }
    if (is_bayes)
        SH_EXPLAIN(out, "solution.posterior",
                   sh_inline_equation(sh_math_symbol("P(B)", all), sh_math_result(all)));
    out->formula = is_bayes ? sh_math_over(holding, all) : all;
    out->favour = problem->setup->varies && !problem->setup->until ? 4 : -1;
}

void sh_by_total_probability(sh_problem *problem, sh_solution *out)
{
    sh_tree *tree = sh_grow_tree(problem, SH_SHORT_TREE);
    hypothesis_table *table = tree ? sh_problem_memory(problem, sizeof *table) : NULL;
    int branches = 0;
    bool fits = table, has_second_draw = false;
    for (int child = table ? tree->at->first : 0; child; child = tree->at[child].next) {
        branches++;
        has_second_draw |= tree->at[child].first > 0;
    }
    if (table) table->list.tree = tree;
    for (int child = table ? tree->at->first : 0; child && fits; child = tree->at[child].next)
        fits = add_hypothesis(problem, table, &tree->at[child],
                              branches > ROWS_SHOWN || !problem->setup->varies);
    if (fits && has_second_draw && table->count > 1 && table->count <= ROWS_SHOWN)
        write_hypotheses(problem, table, out);
    free(table);
    free(tree);
}
