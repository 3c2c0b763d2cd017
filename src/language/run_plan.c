#include "language/plan.h"
#include "rank/game_hand.h"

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

/* The cards of one hand, in its own order, which has the known cards of a board later than a deal
 * does. */
static const sh_batch *hand_for_step(const sh_step *step, const sh_batch *batch,
                                     plan_memory *memory)
{
    bool is_whole_batch = step->plane_count == batch->cards;
    for (int i = 0; i < step->plane_count; i++) is_whole_batch &= step->planes[i] == i;
    if (is_whole_batch) return batch;
    memory->hand.cards = step->plane_count;
    memory->hand.lanes = batch->lanes;
    memcpy(memory->hand.valid, batch->valid, (size_t)batch->lanes);
    for (int i = 0; i < step->plane_count; i++)
        memcpy(memory->hand.planes[i], batch->planes[step->planes[i]], (size_t)batch->lanes);
    return &memory->hand;
}

static void judge_column(const sh_plan *plan, int node, const sh_batch *batch, plan_memory *memory)
{
    const sh_setup *setup = plan->program->setup;
    const sh_poker_game *game = sh_judging_game(setup);
    const sh_feature *feature = sh_feature_at(plan->program, node);
    plan_column *column = &memory->columns[plan->nodes[node].column];
    bool is_of_low =
        game->is_split && (feature->which == SH_LOW_STRENGTH || feature->which == SH_TOP_OF_LOW);
    sh_judge_batch(plan->kernels, game, setup->kinds.rules,
                   hand_for_step(&plan->nodes[node].step, batch, memory), setup->cards,
                   is_of_low ? NULL : column->wide, is_of_low ? column->wide : NULL);
    if (!sh_is_narrow(plan->program->nodes[node].bounds)) return;
    for (int lane = 0; lane < batch->lanes; lane++)
        column->spare[lane] =
            (uint8_t)(batch->valid[lane]
                          ? sh_worth_from(feature, column->wide[lane], column->wide[lane])
                          : 2);
    memcpy(column, column->spare, (size_t)batch->lanes);
}

static void categorise_column(const sh_plan *plan, int node, const sh_batch *batch,
                              plan_memory *memory)
{
    const sh_rules *rules = plan->program->setup->kinds.rules;
    plan_column *column = &memory->columns[plan->nodes[node].column];
    batch = hand_for_step(&plan->nodes[node].step, batch, memory);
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
        else if (planned->method == SH_BY_JUDGING)
            judge_column(plan, i, batch, memory);
        else if (node->operation == SH_FEATURE)
            find_feature_by_lane(plan, i, batch, column);
        else
            operate_by_lane(program, *node, in, batch->lanes, column);
    }
    return column;
}
