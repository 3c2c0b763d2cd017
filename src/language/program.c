#include "language/program.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

void sh_program_free(sh_program *program)
{
    free(program->nodes);
    free(program->features);
    free(program->spare_table);
    for (int i = 0; i < SH_MOST_PATTERN_KINDS; i++) free(program->patterns[i]);
    while (program->blocks) {
        void **next = *program->blocks;
        free((void *)program->blocks);
        program->blocks = next;
    }
}

static size_t bytes_of_table(const sh_program *program)
{
    return (size_t)program->setup->kinds.count * sizeof(int32_t);
}

sh_status sh_program_init(sh_program *program, const sh_setup *setup, sh_error *error)
{
    *program = (sh_program){.setup = setup};
    memset(&program->roots, -1, sizeof program->roots);
    program->spare_table = calloc(1, bytes_of_table(program));
    return program->spare_table ? SH_OK : SH_OUT_OF_MEMORY(error);
}

static void refuse_size(sh_program *program)
{
    program->status = SH_FAIL_AS(&program->error, SH_TOO_LARGE, "question.too_large");
}

void *sh_program_memory(sh_program *program, size_t size)
{
    enum { MOST_PROGRAM_BYTES = 100000000 };
    program->bytes += size;
    if (program->status == SH_OK && program->bytes > MOST_PROGRAM_BYTES) refuse_size(program);
    if (program->status != SH_OK) return NULL;
    void **block = calloc(1, sizeof *block + size);
    if (!block) {
        program->status = SH_OUT_OF_MEMORY(&program->error);
        return NULL;
    }
    *block = (void *)program->blocks;
    program->blocks = block;
    return block + 1;
}

int32_t *sh_new_table(sh_program *program)
{
    int32_t *table = sh_program_memory(program, bytes_of_table(program));
    return table ? table : program->spare_table;
}

/* Returns the array, with room for one more element unless the program has failed. */
static void *with_room(sh_program *program, void *array, int count, int most, size_t size)
{
    if (program->status == SH_OK && count == most) refuse_size(program);
    if (program->status != SH_OK || sh_has_several((unsigned)count)) return array;
    void *grown = realloc(array, (size_t)sh_max(1, 2 * count) * size);
    if (!grown) program->status = SH_OUT_OF_MEMORY(&program->error);
    return grown ? grown : array;
}

static sh_operand add_node(sh_program *program, sh_node node)
{
    program->nodes =
        with_room(program, program->nodes, program->node_count, SH_MOST_NODES, sizeof node);
    if (program->status != SH_OK) return sh_constant(0);
    program->nodes[program->node_count] = node;
    return (sh_operand){program->node_count++, 0};
}

int sh_node_of(sh_program *program, sh_operand operand)
{
    if (operand.node >= 0) return operand.node;
    return add_node(program, (sh_node){SH_CONSTANT, {0}, sh_exactly(operand.constant)}).node;
}

sh_bounds sh_bounds_of(const sh_program *program, sh_operand operand)
{
    return operand.node < 0 ? sh_exactly(operand.constant) : program->nodes[operand.node].bounds;
}

static bool same_table(const sh_program *program, const int32_t *a, const int32_t *b)
{
    return a == b || (a && b && memcmp(a, b, bytes_of_table(program)) == 0);
}

static bool same_rule(const sh_program *program, const sh_item_rule *a, const sh_item_rule *b)
{
    if (!a || !b) return a == b;
    bool same = a->count == b->count && a->lag == b->lag;
    for (int i = 0; same && i < a->count; i++) {
        const sh_rule_step *one = &a->steps[i], *other = &b->steps[i];
        same = one->operation == other->operation && one->lag == other->lag &&
               one->constant == other->constant && same_table(program, one->table, other->table) &&
               memcmp(one->operands, other->operands, sizeof one->operands) == 0;
    }
    return same;
}

static bool same_feature(const sh_program *program, const sh_feature *a, const sh_feature *b)
{
    return a->kind == b->kind && sh_same_stretch(a->stretch, b->stretch) && a->keys == b->keys &&
           a->first_stage == b->first_stage && a->end_stage == b->end_stage &&
           a->which == b->which && a->modulus == b->modulus &&
           same_table(program, a->table, b->table) && same_rule(program, a->rule, b->rule);
}

static sh_bounds bounds_of_table(const sh_program *program, const sh_feature *feature)
{
    sh_bounds bounds = {INT32_MAX, INT32_MIN};
    for (int code = feature->first_code; code < feature->end_code; code++)
        if (sh_holds(&program->setup->kinds, code))
            bounds = sh_hull(bounds, sh_exactly(feature->table[code]));
    return bounds.low <= bounds.high ? bounds : sh_exactly(0);
}

sh_operand sh_add_feature(sh_program *program, const sh_feature *wanted)
{
    if (program->status != SH_OK) return sh_constant(0);
    for (int node = 0; node < program->node_count; node++)
        if (program->nodes[node].operation == SH_FEATURE &&
            same_feature(program, sh_feature_at(program, node), wanted))
            return (sh_operand){node, 0};
    sh_feature feature = *wanted;
    if (feature.table) feature.each = bounds_of_table(program, &feature);
    sh_bounds bounds = sh_feature_bounds(&feature, program->setup);
    if (sh_is_certain(bounds)) return sh_constant(bounds.low);
    program->features = with_room(program, program->features, program->feature_count,
                                  SH_MOST_FEATURES, sizeof feature);
    if (program->status != SH_OK) return sh_constant(0);
    program->features[program->feature_count] = feature;
    return add_node(program, (sh_node){SH_FEATURE, {program->feature_count++}, bounds});
}

static sh_operand add_operation(sh_program *program, sh_operation operation,
                                const sh_operand operands[3])
{
    sh_node node = {operation,
                    {0},
                    sh_apply_to_bounds(operation, sh_bounds_of(program, operands[0]),
                                       sh_bounds_of(program, operands[1]),
                                       sh_bounds_of(program, operands[2]))};
    if (sh_is_certain(node.bounds)) return sh_constant(node.bounds.low);
    for (int i = 0; i < sh_operand_count(operation); i++)
        node.operands[i] = sh_node_of(program, operands[i]);
    return add_node(program, node);
}

/* Beside a constant, `max(rank)` need only tell the ranks from `low` to `high` apart. For
 * `max(rank) <= 9` that leaves two classes of cards, and not thirteen. */
static sh_operand clamped_extreme(sh_program *program, sh_operand operand, int32_t low,
                                  int32_t high)
{
    if (program->nodes[operand.node].operation != SH_FEATURE) return operand;
    sh_feature feature = *sh_feature_at(program, operand.node);
    bool is_one_number = feature.kind == SH_LEAST_OF || feature.kind == SH_GREATEST_OF ||
                         feature.kind == SH_NTH_OF || feature.kind == SH_LAST_OF ||
                         (feature.kind == SH_SUM_OF && feature.items.least == 1 &&
                          feature.items.most == 1 && program->setup->kinds.source);
    if (!is_one_number || !feature.table || feature.modulus) return operand;
    const int32_t *numbers = feature.table;
    feature.table = sh_new_table(program);
    for (int code = feature.first_code; code < feature.end_code; code++)
        if (sh_holds(&program->setup->kinds, code))
            feature.table[code] = sh_min(high, sh_max(low, numbers[code]));
    return sh_add_feature(program, &feature);
}

static bool is_number_beside(sh_operand number, sh_operand other)
{
    return number.node < 0 && !sh_is_failure(number.constant) && other.node >= 0;
}

sh_operand sh_operate(sh_program *program, sh_operation operation, sh_operand a, sh_operand b)
{
    bool equates = operation == SH_IS_EQUAL, compares = equates || operation == SH_IS_LESS;
    if (compares && is_number_beside(b, a))
        a = clamped_extreme(program, a, b.constant - 1, b.constant + equates);
    else if (compares && is_number_beside(a, b))
        b = clamped_extreme(program, b, a.constant - equates, a.constant + 1);
    return add_operation(program, operation, (sh_operand[]){a, b, b});
}

sh_operand sh_choose_operand(sh_program *program, sh_operand condition, sh_operand if_true,
                             sh_operand if_false)
{
    if (condition.node < 0 && !sh_is_failure(condition.constant))
        return condition.constant ? if_true : if_false;
    return add_operation(program, SH_CHOOSE, (sh_operand[]){condition, if_true, if_false});
}

sh_operand sh_negation_of(sh_program *program, sh_operand truth)
{
    return sh_operate(program, SH_IS_EQUAL, truth, sh_constant(0));
}

sh_operand sh_conjunction_of(sh_program *program, sh_operand a, sh_operand b)
{
    return sh_choose_operand(program, a, b, sh_constant(false));
}

sh_operand sh_disjunction_of(sh_program *program, sh_operand a, sh_operand b)
{
    return sh_choose_operand(program, a, sh_constant(true), b);
}

const sh_pattern_numbers *sh_add_patterns(sh_program *program, int cards, int parts, int longest)
{
    parts = sh_min(parts, cards);
    longest = sh_min(longest, cards);
    for (int i = 0; i < SH_MOST_PATTERN_KINDS && program->status == SH_OK; i++) {
        sh_pattern_numbers **kind = &program->patterns[i];
        if (!*kind)
            program->status = sh_number_patterns(cards, parts, longest, kind, &program->error);
        if (program->status == SH_OK && (*kind)->cards == cards && (*kind)->parts == parts &&
            (*kind)->longest == longest)
            return *kind;
    }
    if (program->status == SH_OK) refuse_size(program);
    return NULL;
}

/* `places` says which nodes are needed, and receives their new places. */
static void keep_needed(sh_program *program, int answer, int *places)
{
    program->node_count = program->feature_count = 0;
    for (int old = 0; old <= answer; old++) {
        if (!places[old]) continue;
        sh_node node = program->nodes[old];
        for (int i = 0; i < sh_operand_count(node.operation); i++)
            node.operands[i] = places[node.operands[i]];
        if (node.operation == SH_FEATURE) {
            memmove(&program->features[program->feature_count], sh_feature_at(program, old),
                    sizeof(sh_feature));
            node.operands[0] = program->feature_count++;
        }
        program->nodes[places[old] = program->node_count++] = node;
    }
}

sh_status sh_finish_program(sh_program *program, sh_operand answer, sh_error *error)
{
    enum { ROOTS = sizeof(sh_roots) / sizeof(int) };
    int roots[ROOTS], last = sh_node_of(program, answer), last_root = -1;
    memcpy(roots, &program->roots, sizeof roots);
    for (int i = 0; i < ROOTS; i++) last_root = sh_max(last_root, roots[i]);
    if (last_root >= last && program->status == SH_OK) {
        sh_node again = {SH_LESSER, {last, last}, program->nodes[last].bounds};
        last = add_node(program, again).node;
    }
    if (program->status != SH_OK) return sh_pass_on(error, program->status, &program->error);
    int *needed = calloc((size_t)last + 1, sizeof *needed);
    if (!needed) return SH_OUT_OF_MEMORY(error);
    needed[last] = true;
    for (int i = 0; i < ROOTS; i++)
        if (roots[i] >= 0) needed[roots[i]] = true;
    for (int node = last; node >= 0; node--)
        for (int i = 0; needed[node] && i < sh_operand_count(program->nodes[node].operation); i++)
            needed[program->nodes[node].operands[i]] = true;
    keep_needed(program, last, needed);
    for (int i = 0; i < ROOTS; i++)
        if (roots[i] >= 0) roots[i] = needed[roots[i]];
    memcpy(&program->roots, roots, sizeof roots);
    free(needed);
    return SH_OK;
}

int32_t sh_run_operations(const sh_program *program, int32_t *values)
{
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        if (node->operation == SH_CONSTANT) values[i] = node->bounds.low;
        if (node->operation > SH_FEATURE)
            values[i] = sh_apply(node->operation, values[node->operands[0]],
                                 values[node->operands[1]], values[node->operands[2]]);
    }
    return values[program->node_count - 1];
}

int32_t sh_answer_for(const sh_program *program, int32_t feature, int32_t *values)
{
    for (int node = 0; node < program->node_count; node++) values[node] = feature;
    return sh_run_operations(program, values);
}

int32_t sh_run_program(const sh_program *program, const sh_item *deal, int32_t *values)
{
    for (int i = 0; i < program->node_count; i++)
        if (program->nodes[i].operation == SH_FEATURE)
            values[i] = sh_feature_in_deal(sh_feature_at(program, i), program->setup, deal);
    return sh_run_operations(program, values);
}

sh_bounds sh_bounds_of_node(const sh_node *node, const sh_bounds *bounds)
{
    return sh_apply_to_bounds(node->operation, bounds[node->operands[0]], bounds[node->operands[1]],
                              bounds[node->operands[2]]);
}
