#include "language/plan.h"

#include <string.h>

/* A column has room for wide values. The spare kilobyte keeps the narrow ones from falling into the
 * same few sets of the cache. */
typedef struct {
    int32_t wide[SH_BATCH];
    uint8_t spare[SH_BATCH];
} plan_column;

typedef struct {
    sh_batch hand; /* one player's cards of a table's batch */
    plan_column columns[];
} plan_memory;

size_t sh_plan_scratch(const sh_plan *plan)
{
    return SH_ROUND + sizeof(plan_memory) + (size_t)plan->columns * sizeof(plan_column);
}

static void put_in_lane(plan_column *column, sh_bounds bounds, int lane, int32_t value)
{
    if (sh_is_narrow(bounds))
        ((uint8_t *)column)[lane] = (uint8_t)value;
    else
        column->wide[lane] = value;
}

static void fill_column(plan_column *column, sh_bounds constant, int lanes)
{
    if (sh_is_narrow(constant))
        memset(column, (uint8_t)constant.low, (size_t)lanes);
    else
        for (int lane = 0; lane < lanes; lane++) column->wide[lane] = constant.low;
}

static void categorise_column(const sh_plan *plan, int node, const sh_batch *batch,
                              plan_memory *memory)
{
    const sh_rules *rules = plan->program->setup->kinds.rules;
    const sh_step *step = &plan->nodes[node].step;
    plan_column *column = &memory->columns[plan->nodes[node].column];
    if (step->plane_count < batch->cards) {
        memory->hand.cards = step->plane_count;
        memory->hand.lanes = batch->lanes;
        for (int i = 0; i < step->plane_count; i++)
            memcpy(memory->hand.planes[i], batch->planes[step->planes[i]], (size_t)batch->lanes);
        batch = &memory->hand;
    }
    uint8_t *wanted = (uint8_t *)column, *unwanted = column->spare;
    if (sh_feature_at(plan->program, node)->kind == SH_LEADING_RANK_OF)
        plan->kernels->categorise_plain(rules, batch, unwanted, wanted);
    else if (sh_are_plain_hands(rules, batch->cards))
        plan->kernels->categorise_plain(rules, batch, wanted, unwanted);
    else
        plan->kernels->categorise_regular(rules, batch, wanted);
}

static void find_feature_by_lane(const sh_plan *plan, int node, const sh_batch *batch,
                                 plan_column *column)
{
    const sh_program *program = plan->program;
    const sh_step *step = &plan->nodes[node].step;
    for (int lane = 0; lane < batch->lanes; lane++) {
        sh_item codes[SH_MAX_DEALT];
        for (int i = 0; i < step->plane_count; i++) codes[i] = batch->planes[step->planes[i]][lane];
        put_in_lane(column, program->nodes[node].bounds, lane,
                    sh_feature_value(sh_feature_at(program, node), &program->setup->kinds, codes,
                                     step->plane_count));
    }
}

static void operate_by_lane(const sh_program *program, sh_node node, const uint8_t *const in[3],
                            int lanes, plan_column *column)
{
    sh_bounds a = program->nodes[node.operands[0]].bounds,
              b = program->nodes[node.operands[1]].bounds,
              c = program->nodes[node.operands[2]].bounds;
    for (int lane = 0; lane < lanes; lane++) {
        int32_t third = node.operation == SH_CHOOSE ? sh_value_in_lane(in[2], c, lane) : 0;
        put_in_lane(column, node.bounds, lane,
                    sh_apply(node.operation, sh_value_in_lane(in[0], a, lane),
                             sh_value_in_lane(in[1], b, lane), third));
    }
}

const void *sh_run_plan(const sh_plan *plan, const sh_batch *batch, void *scratch)
{
    const sh_program *program = plan->program;
    plan_memory *memory = (plan_memory *)((char *)scratch + -(uintptr_t)scratch % SH_ROUND);
    plan_column *column = NULL;
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        const sh_planned_node *planned = &plan->nodes[i];
        column = &memory->columns[planned->column];
        const uint8_t *unread = column->spare, *in[3] = {unread, unread, unread};
        for (int k = 0; k < sh_operand_count(node->operation); k++)
            in[k] = (const uint8_t *)&memory->columns[plan->nodes[node->operands[k]].column];
        if (planned->method == SH_BY_FILLING)
            fill_column(column, node->bounds, batch->lanes);
        else if (planned->method == SH_BY_KERNEL)
            plan->kernels->run_step(&planned->step, batch, in, (uint8_t *)column);
        else if (planned->method == SH_BY_CATEGORISING)
            categorise_column(plan, i, batch, memory);
        else if (node->operation == SH_FEATURE)
            find_feature_by_lane(plan, i, batch, column);
        else
            operate_by_lane(program, *node, in, batch->lanes, column);
    }
    return column;
}
