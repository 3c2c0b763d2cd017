#include "language/plan.h"
#include "rank/batch_strengths.h"

#include <stdlib.h>

/* Fills the table if the codes that share an index agree. */
static bool try_byte_table(const sh_feature *feature, const sh_kinds *kinds, int32_t base,
                           sh_byte_table *table)
{
    bool set[sizeof table->bytes] = {false};
    table->blocks =
        (uint8_t)((((kinds->count - 1) >> table->shift) & table->mask) / SH_TABLE_BLOCK + 1);
    for (int code = 0; code < kinds->count; code++) {
        int index = code >> table->shift & table->mask;
        uint8_t value = (uint8_t)((int64_t)feature->table[code] - base);
        if (!sh_holds(kinds, code)) continue;
        if (set[index] && table->bytes[index] != value) return false;
        set[index] = true;
        table->bytes[index] = value;
    }
    return true;
}

static sh_byte_table byte_table_for(const sh_feature *feature, const sh_kinds *kinds, int32_t base)
{
    static const sh_byte_table layouts[] = {
        {.shift = 0, .mask = SH_SUITS - 1}, {.shift = 2, .mask = 0x3F}, {.shift = 0, .mask = 0xFF}};
    for (const sh_byte_table *layout = layouts;; layout++) {
        sh_byte_table table = *layout;
        if (try_byte_table(feature, kinds, base, &table)) return table;
    }
}

static const uint8_t *pattern_bytes(const sh_plan *plan, const sh_pattern_numbers *patterns)
{
    int kind = 0;
    while (plan->program->patterns[kind] != patterns) kind++;
    for (int place = 1; place < patterns->parts; place++)
        for (int size = 0; size < patterns->width; size++)
            plan->pattern_terms[kind][place][size] =
                (uint8_t)sh_pattern_term(patterns, place, size);
    return plan->pattern_terms[kind][0];
}

/* The kernel takes a straight for its top card, which some rules do not. */
static bool can_categorise(const sh_feature *feature, const sh_rules *rules, int cards)
{
    if (feature->kind == SH_LEVEL_OF) return sh_is_regular_order(rules);
    return sh_are_plain_hands(rules, cards) &&
           (rules->straight_rule == SH_ACE_LOW || rules->straight_rule == SH_NO_WHEEL);
}

static sh_step_method plan_feature(const sh_plan *plan, int node, sh_step *step)
{
    static const sh_step_kind kinds[] = {[SH_SUM_OF] = SH_STEP_SUM,
                                         [SH_LEAST_OF] = SH_STEP_LEAST,
                                         [SH_GREATEST_OF] = SH_STEP_GREATEST,
                                         [SH_FIRST_OF] = SH_STEP_FIRST,
                                         [SH_DISTINCT_OF] = SH_STEP_DISTINCT,
                                         [SH_PATTERN_OF] = SH_STEP_PATTERN,
                                         [SH_RUN_OF] = SH_STEP_RUN,
                                         [SH_CIRCLE_OF] = SH_STEP_CIRCLE,
                                         [SH_LONGEST_PART_OF] = SH_STEP_LONGEST_PART};
    const sh_setup *setup = plan->program->setup;
    const sh_feature *feature = sh_feature_at(plan->program, node);
    sh_bounds bounds = plan->program->nodes[node].bounds;
    for (int position = feature->stretch.from; position < feature->stretch.to; position++)
        step->planes[step->plane_count++] = (uint8_t)sh_place_in(setup, feature->stretch, position);
    if (feature->kind == SH_WORTH_OF) return SH_BY_JUDGING;
    if (sh_ranks_a_hand(feature))
        return can_categorise(feature, setup->kinds.rules, step->plane_count) ? SH_BY_CATEGORISING
                                                                              : SH_BY_LANE;
    if (!sh_is_narrow(bounds) || !sh_is_basic_feature(feature) || feature->keys > SH_BYTE_KINDS)
        return SH_BY_LANE;
    int32_t base = feature->kind == SH_LEAST_OF || feature->kind == SH_GREATEST_OF ? bounds.low : 0;
    step->kind = kinds[feature->kind];
    step->base = (uint8_t)base;
    step->keys = feature->keys;
    step->table = byte_table_for(feature, &setup->kinds, base);
    if (feature->patterns) {
        step->parts = feature->patterns->parts;
        step->pattern_terms = pattern_bytes(plan, feature->patterns);
    }
    return SH_BY_KERNEL;
}

/* Sums and products are right modulo 256. A comparison needs one span for both sides. */
static sh_step_method plan_operation(const sh_program *program, const sh_node *node, sh_step *step)
{
    static const sh_step_kind kinds[] = {
        [SH_ADD] = SH_STEP_ADD,           [SH_SUBTRACT] = SH_STEP_SUBTRACT,
        [SH_MULTIPLY] = SH_STEP_MULTIPLY, [SH_LESSER] = SH_STEP_LESSER,
        [SH_GREATER] = SH_STEP_GREATER,   [SH_IS_EQUAL] = SH_STEP_IS_EQUAL,
        [SH_IS_LESS] = SH_STEP_IS_LESS,   [SH_CHOOSE] = SH_STEP_CHOOSE};
    sh_operation operation = node->operation;
    bool narrow = sh_is_narrow(node->bounds) && operation != SH_DIVIDE && operation != SH_MODULO;
    for (int i = 0; i < sh_operand_count(operation); i++)
        narrow &= sh_is_narrow(program->nodes[node->operands[i]].bounds);
    sh_bounds both =
        sh_hull(program->nodes[node->operands[0]].bounds, program->nodes[node->operands[1]].bounds);
    if (operation >= SH_LESSER && operation <= SH_IS_LESS) narrow &= sh_is_narrow(both);
    step->kind = kinds[operation];
    step->base = (uint8_t)both.low;
    return narrow ? SH_BY_KERNEL : SH_BY_LANE;
}

double sh_scalar_cost(const sh_program *program, int node)
{
    if (program->nodes[node].operation != SH_FEATURE) return 3;
    const sh_feature *feature = sh_feature_at(program, node);
    if (feature->kind == SH_WORTH_OF && sh_judging_game(program->setup)->plays_two) return 15000;
    if (sh_ranks_a_hand(feature)) return feature->kind == SH_LEVEL_OF ? 150 : 600;
    int items = program->setup->varies ? sh_usual_length(program->setup) : feature->items.most;
    return 5 + 2.0 * (items * (1 + (feature->rule ? feature->rule->count : 0)) + feature->keys);
}

static double planned_cost(const sh_plan *plan, int node)
{
    const sh_planned_node *planned = &plan->nodes[node];
    if (planned->method == SH_BY_LANE) return sh_scalar_cost(plan->program, node);
    if (planned->method == SH_BY_JUDGING) {
        const sh_setup *setup = plan->program->setup;
        bool has_kernel =
            !sh_judging_game(setup)->plays_two || sh_has_plain_strengths(setup->kinds.rules, 5);
        return has_kernel ? 2 + 0.5 * planned->step.plane_count
                          : sh_scalar_cost(plan->program, node);
    }
    if (planned->method == SH_BY_CATEGORISING) {
        int cards = planned->step.plane_count;
        return cards * (sh_are_plain_hands(plan->program->setup->kinds.rules, cards) ? 0.25 : 0.7);
    }
    return 0.02 * (1 + planned->step.plane_count *
                           (planned->step.table.blocks + planned->step.keys / 2.0));
}

/* `last_reader` is by node, and `free_columns` has room for them all. */
static void assign_columns(sh_plan *plan, int *last_reader, int *free_columns)
{
    const sh_program *program = plan->program;
    for (int node = 0; node < program->node_count; node++)
        for (int i = 0; i < sh_operand_count(program->nodes[node].operation); i++)
            last_reader[program->nodes[node].operands[i]] = node;
    for (int node = 0, free_count = 0; node < program->node_count; node++) {
        plan->nodes[node].column = free_count ? free_columns[--free_count] : plan->columns++;
        for (int i = 0; i < sh_operand_count(program->nodes[node].operation); i++) {
            int operand = program->nodes[node].operands[i];
            if (last_reader[operand] != node) continue;
            free_columns[free_count++] = plan->nodes[operand].column;
            last_reader[operand] = -1;
        }
    }
}

sh_status sh_plan_init(sh_plan *plan, const sh_program *program, sh_error *error)
{
    size_t count = (size_t)program->node_count;
    *plan = (sh_plan){.program = program,
                      .kernels = sh_choose_kernels(),
                      .nodes = calloc(count, sizeof *plan->nodes),
                      .pattern_terms = calloc(SH_MOST_PATTERN_KINDS, sizeof *plan->pattern_terms)};
    int *lists = plan->nodes && plan->pattern_terms ? calloc(2 * count, sizeof *lists) : NULL;
    if (!lists) return SH_OUT_OF_MEMORY(error);
    assign_columns(plan, lists, lists + count);
    free(lists);
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        sh_planned_node *planned = &plan->nodes[i];
        if (node->operation == SH_FEATURE)
            planned->method = plan_feature(plan, i, &planned->step);
        else if (node->operation != SH_CONSTANT)
            planned->method = plan_operation(program, node, &planned->step);
        plan->cost += planned_cost(plan, i);
    }
    return SH_OK;
}

void sh_plan_free(sh_plan *plan)
{
    free(plan->nodes);
    free(plan->pattern_terms);
}
