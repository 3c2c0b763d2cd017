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

/* A node, or a constant that needs none yet. */
typedef struct {
    int node; /* -1 for a constant */
    int32_t constant;
} sh_operand;

/* The nodes that are needed beside the answer, or -1. */
typedef struct {
    int stop;                /* the event of `until` */
    int given;               /* only where there is a reward */
    int floor, ceiling;      /* constants, within which an answer with no bounds is kept */
    int pool[SH_MAX_STAGES]; /* that a stage draws from, or -1 if it is passed over */
    int draws[SH_MAX_STAGES];
} sh_roots;

/* An answer that is `scale` times a sum over the items, plus `offset`. A mean can then be found
 * with no list of its values. */
typedef struct {
    sh_feature sum;
    int32_t scale, offset;
} sh_reward;

/* While it is built, failure is sticky: later steps do nothing. */
typedef struct sh_program {
    const sh_setup *setup;
    sh_node *nodes;
    sh_feature *features;
    int node_count, feature_count;
    sh_pattern_numbers *patterns[SH_MOST_PATTERN_KINDS];

    bool ordered;                  /* it looks at the order of the cards */
    bool singles_out[SH_MAX_DECK]; /* by player: it may treat this one unlike the others */
    bool asks_of_players;          /* it uses any, all or another function of all players */
    bool ranks_jokers;             /* it asks for the rank or suit of a joker */

    bool sums_up;                /* it counts or adds, as it would not for one item */
    bool takes_cards_as_numbers; /* it asks for their value, or whether they are even or odd */
    sh_roots roots;
    sh_reward reward; /* its scale is 0 if there is none */

    void **blocks; /* a list of its tables and rules */
    size_t bytes;
    int32_t *spare_table; /* to write into after a failure */
    sh_status status;
    sh_error error;
} sh_program;

/* Release the program also after a failure. */
SH_MUST_CHECK sh_status sh_program_init(sh_program *program, const sh_setup *setup,
                                        sh_error *error);
void sh_program_free(sh_program *program);

/* Zeroed memory that lives as long as the program. After a failure the first gives NULL, and the
 * second a table that means nothing. */
void *sh_program_memory(sh_program *program, size_t size);
int32_t *sh_new_table(sh_program *program);

static inline sh_operand sh_constant(int32_t value)
{
    return (sh_operand){-1, value};
}

sh_bounds sh_bounds_of(const sh_program *program, sh_operand operand);

/* Gives a constant a node too. */
int sh_node_of(sh_program *program, sh_operand operand);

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

/* Makes `answer` the last node, and drops all that neither it nor the roots need. */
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
int32_t sh_run_program(const sh_program *program, const sh_item *deal, int32_t *values);

/* The same, where `values` holds those of the features already. */
int32_t sh_run_operations(const sh_program *program, int32_t *values);

/* The same, for a program whose one feature has this value. */
int32_t sh_answer_for(const sh_program *program, int32_t feature, int32_t *values);

/* The bounds of an operation's node, from those of its operands. */
sh_bounds sh_bounds_of_node(const sh_node *node, const sh_bounds *bounds);

#endif
