/* Branch and bound over the features, with interval arithmetic.
 *
 * The state is a box: bounds for each feature. Invariant: all values that give the answer lie in
 * the box or in a half that has been set aside. A box that cannot give the answer is dropped, and
 * any other is halved along its widest feature.
 *
 * Example: the answer "flush, and not category >= one_pair". The better half of the categories is
 * dropped for the second condition, and the worse half for the first. */
#include "language/search.h"

#include <stdlib.h>

enum { DEEPEST_SEARCH = 256 };

typedef struct {
    const sh_program *program;
    int32_t answer;
    int64_t *steps_left;
    sh_bounds *bounds; /* by node */
} box_search;

static bool lies_within(int32_t value, sh_bounds bounds)
{
    return bounds.low <= value && value <= bounds.high;
}

/* The bounds of a choice span all between its two values, so a chain of them is followed instead.
 */
static bool may_give_answer(const box_search *search)
{
    const sh_node *nodes = search->program->nodes;
    int node = search->program->node_count - 1;
    for (; nodes[node].operation == SH_CHOOSE; node = nodes[node].operands[2]) {
        sh_bounds condition = search->bounds[nodes[node].operands[0]];
        if (condition.high > 0 &&
            lies_within(search->answer, search->bounds[nodes[node].operands[1]]))
            return true;
        if (condition.low > 0) return false;
    }
    return lies_within(search->answer, search->bounds[node]);
}

/* Brings the bounds of all operations up to date. Returns the widest feature, or -1 if each has
 * just one value. */
static int spread_bounds(const box_search *search)
{
    int widest = -1;
    int64_t greatest = 0;
    for (int i = 0; i < search->program->node_count; i++) {
        const sh_node *node = &search->program->nodes[i];
        if (node->operation > SH_FEATURE)
            search->bounds[i] = sh_bounds_of_node(node, search->bounds);
        int64_t width = (int64_t)search->bounds[i].high - search->bounds[i].low;
        if (node->operation != SH_FEATURE || width <= greatest) continue;
        widest = i;
        greatest = width;
    }
    return widest;
}

// NOLINTNEXTLINE(misc-no-recursion): to DEEPEST_SEARCH
static bool rules_out_box(const box_search *search, int depth)
{
    *search->steps_left -= search->program->node_count;
    if (*search->steps_left < 0 || depth > DEEPEST_SEARCH) return false;
    int widest = spread_bounds(search);
    if (!may_give_answer(search)) return true;
    if (widest < 0) return false;
    sh_bounds whole = search->bounds[widest];
    int32_t middle = (int32_t)sh_floor_quotient((int64_t)whole.low + whole.high, 2);
    search->bounds[widest] = (sh_bounds){whole.low, middle};
    bool is_ruled_out = rules_out_box(search, depth + 1);
    search->bounds[widest] = (sh_bounds){middle + 1, whole.high};
    is_ruled_out = is_ruled_out && rules_out_box(search, depth + 1);
    search->bounds[widest] = whole;
    return is_ruled_out;
}

sh_status sh_rule_out_answer(const sh_program *program, int32_t answer, int64_t *steps_left,
                             bool *is_ruled_out, sh_error *error)
{
    box_search search = {program, answer, NULL,
                         calloc((size_t)program->node_count, sizeof *search.bounds)};
    if (!search.bounds) return SH_OUT_OF_MEMORY(error);
    search.steps_left = steps_left;
    for (int i = 0; i < program->node_count; i++) search.bounds[i] = program->nodes[i].bounds;
    *is_ruled_out = rules_out_box(&search, 0);
    free(search.bounds);
    return SH_OK;
}
