/* A probability tree: a branch for each group that a draw may give.
 *
 * A branch ends as soon as the answer is settled, and those that end side by side with one answer
 * are joined. In a plain deal all orders are alike, so only the draws that the question looks at
 * are made, in any order. */
#ifndef SH_DERIVE_DRAW_TREE_H
#define SH_DERIVE_DRAW_TREE_H

#include "derive/problem.h"

enum { SH_DEEPEST_BRANCH = 14, SH_MOST_BRANCHES = 4000 };

/* The answers below a branch, as a set. */
enum { SH_RULED_OUT = 1, SH_EVENT_FAILS = 2, SH_EVENT_HOLDS = 4 };

typedef struct {
    sh_group_set groups;
    int64_t weight, total; /* its probability, given those before it */
    int place;             /* of the draw, from 1 */
    int answers;
    int first, next; /* its first branch and the one beside it, or 0 */
} sh_branch;

/* The root is branch 0. */
typedef struct {
    int count;
    sh_branch at[SH_MOST_BRANCHES];
} sh_tree;

/* A whole tree has no branch joined or cut short. It alone can be grown for a question that is no
 * event, and then has no answers. */
typedef enum { SH_SHORT_TREE, SH_CONDITION_FIRST, SH_WHOLE_TREE } sh_tree_shape;

/* NULL if it would be too large. Release it with free. */
sh_tree *sh_grow_tree(sh_problem *problem, sh_tree_shape shape);

/* The name of a branch's stage, or such as "draw 2". */
sh_kept_phrase sh_name_level(const sh_problem *problem, const sh_branch *branch);

#endif
