/* A question, compiled for one setup: a list of nodes, each a constant, a feature or an operation
 * on earlier nodes. The last is the answer. A table's functions are spelt out, player by player. */
#ifndef SH_LANGUAGE_PROGRAM_H
#define SH_LANGUAGE_PROGRAM_H

#include "language/features.h"

enum { SH_MOST_NODES = 10000, SH_MOST_FEATURES = 2000, SH_MOST_PATTERN_KINDS = 16 };

typedef struct {
    sh_operation operation;
    int operands[3];  /* nodes; for a feature, its index */
    sh_bounds bounds; /* in every deal; for a constant, its value */
} sh_node;

/* Starts as {setup}. While it is built, failure is sticky: later steps do nothing. */
typedef struct {
    const sh_setup *setup;
    sh_node *nodes;
    sh_feature *features;
    int node_count, feature_count;
    sh_pattern_numbers *patterns[SH_MOST_PATTERN_KINDS];

    bool ordered;                  /* it looks at the order of the cards */
    bool singles_out[SH_MAX_DECK]; /* by player: it may treat this one unlike the others */
    bool asks_of_players;          /* it uses any, all or another function of all players */
    bool ranks_jokers;             /* it asks for the rank or suit of a joker */

    sh_status status;
    sh_error error;
} sh_program;

void sh_program_free(sh_program *program);

/* A node, or a constant that needs none yet. */
typedef struct {
    int node; /* -1 for a constant */
    int32_t constant;
} sh_operand;

static inline sh_operand sh_constant(int32_t value)
{
    return (sh_operand){-1, value};
}

sh_bounds sh_bounds_of(const sh_program *program, sh_operand operand);

/* These give a constant wherever the bounds leave only one value. */
sh_operand sh_add_feature(sh_program *program, const sh_feature *feature);
sh_operand sh_operate(sh_program *program, sh_operation operation, sh_operand a, sh_operand b);
sh_operand sh_choose_operand(sh_program *program, sh_operand condition, sh_operand if_true,
                             sh_operand if_false);

sh_operand sh_negation_of(sh_program *program, sh_operand truth);

/* The second operand of these counts only where the first leaves the answer open. */
sh_operand sh_conjunction_of(sh_program *program, sh_operand a, sh_operand b);
sh_operand sh_disjunction_of(sh_program *program, sh_operand a, sh_operand b);

/* Numbers the patterns of this shape. NULL after a failure. */
const sh_pattern_numbers *sh_add_patterns(sh_program *program, int cards, int parts, int longest);

/* Makes `answer` the last node, and drops all that it does not need. */
SH_MUST_CHECK sh_status sh_finish_program(sh_program *program, sh_operand answer, sh_error *error);

static inline const sh_feature *sh_feature_at(const sh_program *program, int node)
{
    return &program->features[program->nodes[node].operands[0]];
}

static inline sh_bounds sh_answer_bounds(const sh_program *program)
{
    return program->nodes[program->node_count - 1].bounds;
}

/* The scalar definition. `values` has room for every node, and receives them all. */
int32_t sh_run_program(const sh_program *program, const sh_code *deal, int32_t *values);

/* The same, where `values` holds those of the features already. */
int32_t sh_run_operations(const sh_program *program, int32_t *values);

/* The bounds of an operation's node, from those of its operands. */
sh_bounds sh_bounds_of_node(const sh_node *node, const sh_bounds *bounds);

#endif
