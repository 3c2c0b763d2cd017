#include "language/linear.h"

static bool is_constant_node(const sh_program *program, int node)
{
    return program->nodes[node].operation == SH_CONSTANT;
}

static sh_reward scaled_reward(sh_reward reward, int64_t factor, int64_t term)
{
    reward.scale = sh_checked_value(reward.scale * factor);
    reward.offset = sh_checked_value(reward.offset * factor + term);
    bool fits = !sh_is_failure(reward.scale) && !sh_is_failure(reward.offset);
    return fits ? reward : (sh_reward){0};
}

/* Follows one operand down, for as long as the other is a constant. */
sh_reward sh_as_reward(const sh_program *program, sh_operand operand)
{
    sh_reward reward = {.scale = 1};
    for (int at = operand.node; at >= 0 && reward.scale;) {
        const sh_node *node = &program->nodes[at];
        if (node->operation == SH_FEATURE) {
            reward.sum = *sh_feature_at(program, at);
            return reward.sum.kind == SH_SUM_OF && !reward.sum.modulus ? reward : (sh_reward){0};
        }
        if (node->operation < SH_ADD || node->operation > SH_MULTIPLY) break;
        bool starts_fixed = is_constant_node(program, node->operands[0]);
        if (!starts_fixed && !is_constant_node(program, node->operands[1])) break;
        int64_t number = program->nodes[node->operands[!starts_fixed]].bounds.low;
        sh_reward inner = {.scale = 1, .offset = (int32_t)number};
        if (node->operation == SH_MULTIPLY) inner = (sh_reward){.scale = (int32_t)number};
        if (node->operation == SH_SUBTRACT && starts_fixed) inner.scale = -1;
        if (node->operation == SH_SUBTRACT && !starts_fixed) inner.offset = (int32_t)-number;
        reward = scaled_reward(inner, reward.scale, reward.offset);
        at = node->operands[starts_fixed];
    }
    return (sh_reward){0};
}

/* a + b as one sum, or no node if it cannot be. */
static sh_operand joined_sums(sh_program *program, sh_reward a, sh_reward b)
{
    sh_operand nothing = sh_constant(SH_OVERFLOW);
    if (!a.scale || !b.scale || a.sum.rule || b.sum.rule) return nothing;
    sh_feature sum = a.sum;
    sum.table = sh_new_table(program);
    for (int code = sum.first_code; code < sum.end_code; code++) {
        sum.table[code] = sh_checked_value((int64_t)a.scale * a.sum.table[code] +
                                           (int64_t)b.scale * b.sum.table[code]);
        if (sh_is_failure(sum.table[code])) return nothing;
    }
    return sh_operate(program, SH_ADD, sh_add_feature(program, &sum),
                      sh_constant(sh_checked_value((int64_t)a.offset + b.offset)));
}

static sh_operand remainder_of(sh_program *program, sh_operand number, sh_operand modulus)
{
    sh_reward reward = sh_as_reward(program, number);
    sh_feature kept = reward.sum;
    bool is_product = program->nodes[number.node].operation == SH_FEATURE &&
                      sh_feature_at(program, number.node)->kind == SH_PRODUCT_OF &&
                      !sh_feature_at(program, number.node)->modulus;
    if (is_product) kept = *sh_feature_at(program, number.node);
    kept.modulus = modulus.constant;
    if (is_product) {
        number = sh_add_feature(program, &kept);
    } else if (reward.scale && program->setup->until) {
        number = sh_operate(program, SH_MULTIPLY, sh_add_feature(program, &kept),
                            sh_constant(reward.scale));
        number = sh_operate(program, SH_ADD, number, sh_constant(reward.offset));
    }
    return sh_operate(program, SH_MODULO, number, modulus);
}

sh_operand sh_compute(sh_program *program, sh_operation operation, sh_operand a, sh_operand b)
{
    if (program->status != SH_OK || a.node < 0) return sh_operate(program, operation, a, b);
    if (operation == SH_MODULO && b.node < 0 && b.constant > 0) return remainder_of(program, a, b);
    bool compares = operation == SH_IS_EQUAL || operation == SH_IS_LESS;
    if (!program->setup->until || !(compares || operation == SH_ADD || operation == SH_SUBTRACT))
        return sh_operate(program, operation, a, b);
    sh_operand sum =
        joined_sums(program, sh_as_reward(program, a),
                    scaled_reward(sh_as_reward(program, b), operation == SH_ADD ? 1 : -1, 0));
    if (sum.node < 0 && sh_is_failure(sum.constant)) return sh_operate(program, operation, a, b);
    return compares ? sh_operate(program, operation, sum, sh_constant(0)) : sum;
}
