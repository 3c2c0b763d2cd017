/* From an expression about one item to a feature of the scope's items.
 *
 * `rank == previous(rank)` has no table. It is bound to nodes of the program, whose leaves are
 * tables of one item each, and those nodes are then copied out as the feature's rule. The program
 * drops them when it is finished. */
#include "language/binder.h"

#include <stdlib.h>
#include <string.h>

sh_extent sh_items_in(sh_scope scope)
{
    const sh_setup *setup = scope.program->setup;
    int length = scope.stretch.to - scope.stretch.from;
    if (!setup->varies) return (sh_extent){length, length};
    sh_extent items = {0, 0};
    for (int stage = scope.stages.first; stage < scope.stages.end; stage++) {
        items.least += setup->spans[stage].least;
        items.most += setup->spans[stage].most;
    }
    return items;
}

sh_feature sh_new_feature(sh_scope scope, sh_feature_kind kind)
{
    return (sh_feature){.kind = kind,
                        .first_stage = scope.stages.first,
                        .end_stage = scope.stages.end,
                        .first_code = sh_first_code_in(scope),
                        .end_code = sh_end_code_in(scope),
                        .items = sh_items_in(scope),
                        .table = sh_new_table(scope.program)};
}

/* No partial sum may overflow, in whatever order the items are added. */
static void check_partial_sums(sh_scope scope, const sh_expression *expression,
                               const sh_feature *sum)
{
    int64_t greatest = 0;
    for (int code = sum->first_code; code < sum->end_code; code++)
        greatest = sh_max_i64(greatest, llabs(sum->table[code]));
    if (greatest * sum->items.most <= SH_GREATEST_NUMBER) return;
    sh_error cause;
    sh_binding_failure(scope, expression, sh_refuse_failure(SH_OVERFLOW, &cause), &cause);
}

sh_operand sh_bind_feature(sh_scope scope, const sh_expression *expression, sh_feature *feature)
{
    const sh_setup *setup = scope.program->setup;
    feature->stretch = scope.stretch;
    feature->items = sh_items_in(scope);
    if (scope.stretch.from >= setup->cards && setup->shared)
        feature->stretch.player = SH_EVERY_PLAYER;
    else if (!scope.every_player)
        scope.program->singles_out[scope.stretch.player] = true;
    if (feature->kind == SH_SUM_OF && feature->table && !setup->varies)
        check_partial_sums(scope, expression, feature);
    return sh_add_feature(scope.program, feature);
}

sh_operand sh_count_of_items(sh_scope scope, const sh_expression *expression)
{
    sh_extent items = sh_items_in(scope);
    if (items.least == items.most) return sh_constant(items.most);
    sh_feature count = sh_new_feature(scope, SH_SUM_OF);
    for (int code = count.first_code; code < count.end_code; code++)
        count.table[code] = sh_holds(sh_kinds_in(scope), code);
    return sh_bind_feature(scope, expression, &count);
}

static sh_term bind_for_item(sh_scope scope, const sh_expression *expression, bool is_condition)
{
    bool needs_numbers = scope.needs_numbers;
    scope.needs_numbers = false;
    if (is_condition) return sh_term_of(SH_TRUTH_TYPE, sh_bind_truth(scope, expression));
    sh_term term = sh_bind_value(scope, expression);
    if (term.type == SH_FIXED_TYPE) return SH_BINDING_SLIP(scope, expression, "question.no_card");
    return needs_numbers && term.type == SH_NAME_TYPE ? sh_as_number(scope, expression, term)
                                                      : term;
}

/* `count(ace and king)` is a slip for a hand with both. */
static void check_some_item_fits(sh_scope scope, const sh_expression *expression,
                                 const sh_feature *feature)
{
    const sh_expression *inner = sh_inside_brackets(expression);
    if (inner->kind != SH_EXPRESSION_CHAIN || inner->token->kind != SH_TOKEN_AND) return;
    for (int code = feature->first_code; code < feature->end_code; code++)
        if (feature->table[code]) return;
    SH_BINDING_SLIP(scope, expression, "question.no_card_fits");
}

static SH_OWN_FRAME void refuse_item(sh_scope scope, const sh_expression *expression,
                                     int32_t failure)
{
    sh_error cause;
    sh_status status = sh_refuse_failure(failure, &cause);
    SH_LOCATE(&cause, "question.for_card", sh_code_phrase(sh_kinds_in(scope), scope.code));
    sh_binding_failure(scope, expression, status, &cause);
}

/* Enters the scope's item, and keeps all the table over one denominator, which is `all`'s. */
static void enter_item(sh_scope scope, const sh_expression *expression, sh_term term, sh_term *all,
                       sh_feature *feature)
{
    int32_t before = sh_denominator_of(*all).constant;
    all->operand = sh_constant(0);
    sh_share_denominator(scope, all, &term);
    int32_t after = sh_denominator_of(*all).constant;
    int32_t worst = feature->table[scope.code] =
        sh_is_failure(after) ? after : term.operand.constant;
    for (int code = feature->first_code; after != before && code < scope.code; code++) {
        feature->table[code] = sh_checked_value((int64_t)feature->table[code] * (after / before));
        worst = sh_min(worst, feature->table[code]);
    }
    if (sh_is_failure(worst)) refuse_item(scope, expression, worst);
}

static sh_term fill_table(sh_scope scope, const sh_expression *expression, bool is_condition,
                          sh_feature *feature)
{
    sh_term all = {.type = SH_TRUTH_TYPE};
    bool is_first = true;
    for (scope.code = feature->first_code; scope.code < feature->end_code && sh_binding_ok(scope);
         scope.code++) {
        if (!sh_holds(sh_kinds_in(scope), scope.code)) continue;
        sh_term term = bind_for_item(scope, expression, is_condition);
        bool is_none = term.may_be_none && term.operand.constant == term.none;
        if (is_first) all = term;
        all.may_be_none = is_none || (all.may_be_none && !is_first);
        is_first = false;
        enter_item(scope, expression, term, &all, feature);
    }
    if (all.type == SH_TRUTH_TYPE) check_some_item_fits(scope, expression, feature);
    return all;
}

sh_term sh_bind_rule_leaf(sh_scope scope, const sh_expression *expression)
{
    sh_feature leaf = sh_new_feature(scope, SH_ITEM_OF);
    leaf.which = scope.lag;
    if (expression->is_linked) {
        leaf.table = NULL;
        leaf.each = (sh_bounds){1, sh_max(1, leaf.items.most)};
        return sh_term_of(SH_COUNT_TYPE, sh_add_feature(scope.program, &leaf));
    }
    scope.code = leaf.first_code;
    while (!sh_holds(sh_kinds_in(scope), scope.code)) scope.code++;
    sh_term term = sh_bind(scope, expression);
    if (term.type == SH_FIXED_TYPE || term.type == SH_RANK_NAME_TYPE) return term;
    term = fill_table(scope, expression, false, &leaf);
    term.operand = sh_add_feature(scope.program, &leaf);
    return term;
}

/* Returns the node's step, or -1 if the rule is too long. `step_of` is by node, and from 1. */
static int copy_into_rule(const sh_program *program, int node, int *step_of, int depth,
                          sh_item_rule *rule)
{
    if (step_of[node]) return step_of[node] - 1;
    const sh_node *own = &program->nodes[node];
    sh_rule_step step = {.operation = own->operation};
    for (int i = 0; i < sh_operand_count(own->operation); i++) {
        step.operands[i] = depth < SH_LONGEST_RULE
                               ? copy_into_rule(program, own->operands[i], step_of, depth + 1, rule)
                               : -1;
        if (step.operands[i] < 0) return -1;
    }
    if (own->operation == SH_CONSTANT) step.constant = own->bounds.low;
    if (own->operation == SH_FEATURE) {
        step.table = sh_feature_at(program, node)->table;
        step.lag = sh_feature_at(program, node)->which;
        rule->reads_place |= !step.table;
    }
    if (rule->count == SH_LONGEST_RULE) return -1;
    rule->steps[rule->count] = step;
    return (step_of[node] = ++rule->count) - 1;
}

static sh_term make_rule(sh_scope scope, const sh_expression *expression, bool is_condition,
                         sh_feature *feature)
{
    sh_program *program = scope.program;
    if (expression->lag > SH_LONGEST_LAG)
        return SH_BINDING_SLIP(scope, expression, "question.too_far_back", SH_LONGEST_LAG);
    if (expression->lag && expression->lag >= feature->items.most)
        return SH_BINDING_SLIP(scope, expression, "question.nothing_before", expression->lag + 1);
    scope.code = SH_RULE_SCOPE;
    program->ordered = true;
    sh_term term = bind_for_item(scope, expression, is_condition);
    if (sh_denominator_of(term).node >= 0)
        return SH_BINDING_SLIP(scope, expression, "question.divisor_varies");
    int root = sh_node_of(program, term.operand);
    int *step_of = sh_program_memory(program, (size_t)program->node_count * sizeof *step_of);
    sh_item_rule *rule =
        sh_program_memory(program, sizeof *rule + SH_LONGEST_RULE * sizeof *rule->steps);
    if (!step_of || !rule) return term;
    rule->lag = expression->lag;
    if (copy_into_rule(program, root, step_of, 0, rule) < 0)
        return SH_BINDING_SLIP(scope, expression, "question.rule_too_long");
    feature->table = NULL;
    feature->rule = rule;
    feature->each = program->nodes[root].bounds;
    return term;
}

sh_term sh_tabulate(sh_scope scope, const sh_expression *expression, bool is_condition,
                    sh_feature *feature)
{
    sh_term term =
        (expression->is_linked ? make_rule : fill_table)(scope, expression, is_condition, feature);
    term.operand = sh_constant(0);
    return term;
}
