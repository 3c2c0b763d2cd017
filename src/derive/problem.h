/* A question that is to be derived, and the methods that may fit it.
 *
 * Each method either leaves the solution's formula NULL, or finds it from the structure of the
 * question alone. Of those that fit, the one that is shortest to read is shown. */
#ifndef SH_DERIVE_PROBLEM_H
#define SH_DERIVE_PROBLEM_H

#include "derive/groups.h"
#include "derive/solution.h"
#include "language/procedure.h"
#include "showhand/counts.h"

/* The answer to an event is true, false, or this where `given` fails. */
enum { SH_NOT_GIVEN_ANSWER = -1 };

typedef struct {
    sh_sheet *sheet;
    const sh_deal_options *deal;
    const char *question, *given; /* the latter may be NULL */
    bool is_a_step;               /* of another solution, so that it is not taken apart again */
    const char *second;           /* of a joint table, which has only a tree */
    const sh_counts *counts;      /* for a mean, if they are within reach */
} sh_task;

typedef struct {
    sh_task task;
    sh_sheet *sheet;
    bool is_event;
    sh_whole_setup whole;
    const sh_setup *setup;
    sh_program program;
    int32_t denominator; /* of the answer */
    sh_groups groups;
    int32_t *values;  /* room for those of the nodes */
    sh_item *deal;    /* room for one */
    sh_status status; /* SH_NO_MEMORY once that is out */
} sh_problem;

typedef void sh_method(sh_problem *problem, sh_solution *out);

/* These leave the formula NULL if no method fits, and fail only if memory is out. */
SH_MUST_CHECK sh_status sh_solve_event(sh_task task, sh_solution *out);
SH_MUST_CHECK sh_status sh_solve_mean(sh_task task, sh_solution *out);

/* NULL if the question cannot be read, or memory is out: `*status` says which. */
sh_problem *sh_new_problem(sh_task task, bool is_event, sh_status *status);
void sh_free_problem(sh_problem *problem);

/* Zeroed memory for a method to release, or NULL. */
void *sh_problem_memory(sh_problem *problem, size_t size);

/* The one pool that all features look at, if its draws are fixed in number; otherwise NULL. */
const sh_pool *sh_only_pool(const sh_problem *problem);

/* The only feature, if it is of this kind and sees no known card; otherwise NULL. */
const sh_feature *sh_only_feature(const sh_problem *problem, sh_feature_kind kind);

/* The groups for which a table is not 0, and their weight. */
sh_group_set sh_groups_in_table(const sh_problem *problem, const int32_t *table, int64_t *weight);

/* In by_laws.c, by_waits.c and by_classics.c. */
sh_method sh_by_counting_law, sh_by_waiting_law, sh_by_deciding_draw;
sh_method sh_by_all_different, sh_by_matches, sh_by_gaps, sh_by_block, sh_by_extreme, sh_by_ruin;

/* In by_listing.c, by_paths.c, by_cases.c, by_categories.c and by_first_step.c. */
sh_method sh_by_listing, sh_by_paths, sh_by_total_probability, sh_by_cases, sh_by_places,
    sh_by_categories;
sh_method sh_by_first_step, sh_mean_by_first_step;

/* In by_rules.c, which solve other events on the way. */
sh_method sh_by_addition, sh_by_conjunction, sh_by_players, sh_by_ratio, sh_by_known_cards;

/* In by_means.c. */
sh_method sh_mean_by_linearity, sh_mean_by_indicators, sh_mean_of_wait, sh_mean_by_table;

/* From the mean of a sum Y, that of the answer: scale * Y + offset, over the denominator. */
sh_math sh_scaled_mean(const sh_problem *problem, sh_math mean, int64_t scale, int64_t offset,
                       sh_solution *out);

/* The weight that each of a feature's keys has in a pool, or 0 if they differ. */
int64_t sh_weight_of_each_key(const sh_problem *problem, const sh_pool *pool,
                              const sh_feature *feature);

/* The place of the r-th success, where nothing else matters. */
typedef struct {
    const sh_pool *pool;
    sh_group_set successes;
    int64_t weight;
    int which;
} sh_wait;

/* False unless `until` is such a wait, or the question asks only for such a place. */
bool sh_find_wait(sh_problem *problem, sh_wait *out);

/* The sum of a term over each k that is chosen, from `from` to `to`. NULL if that is too long. */
sh_math sh_sum_where(sh_math term, const bool *truths, bool chosen, int from, int to);

#endif
