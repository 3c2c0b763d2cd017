#include "derive/draw_tree.h"

#include "base/integers.h"

#include <stdlib.h>

typedef struct {
    sh_problem *problem;
    sh_tree *tree;
    sh_tree_shape shape;
    int place_count, places[SH_DEEPEST_BRANCH]; /* in a plain deal */
    int depth, drawn[SH_DEEPEST_BRANCH];        /* the groups so far */
    int replayed, next_pool;
    int steps_left;
    max_align_t follower[];
} tree_grower;

static bool add_seen_places(tree_grower *grower, const sh_program *program)
{
    const sh_setup *setup = program->setup;
    for (int place = setup->fixed; place < setup->length; place++) {
        bool is_new = false;
        for (int i = 0; i < program->feature_count; i++)
            is_new |= program->features[i].stretch.from <= place &&
                      place < program->features[i].stretch.to;
        for (int i = 0; i < grower->place_count; i++) is_new &= grower->places[i] != place;
        if (is_new && grower->place_count == SH_DEEPEST_BRANCH) return false;
        if (is_new) grower->places[grower->place_count++] = place;
    }
    return true;
}

static bool find_places_of_tree(tree_grower *grower)
{
    sh_problem *problem = grower->problem;
    if (!sh_is_plain_deal(problem->setup)) return true;
    if (grower->shape == SH_CONDITION_FIRST && problem->task.given) {
        sh_status status = SH_OK;
        sh_problem *given = sh_new_problem(
            (sh_task){problem->sheet, problem->task.deal, .question = problem->task.given}, true,
            &status);
        bool fits = given && add_seen_places(grower, &given->program);
        sh_free_problem(given);
        if (status == SH_NO_MEMORY) problem->status = status;
        if (!fits) return false;
    }
    return add_seen_places(grower, &problem->program);
}

/* Gives the draws so far, and then stops the procedure at the pool that it wants next. */
static sh_status replay_branches(void *context, int pool, bool first, sh_item *out, sh_error *error)
{
    (void)first, (void)error;
    tree_grower *grower = context;
    grower->next_pool = pool;
    if (grower->replayed == grower->depth) return SH_CANCELLED;
    *out = grower->problem->groups.at[grower->drawn[grower->replayed++]].code;
    return SH_OK;
}

/* SH_OK if the deal is whole, and SH_CANCELLED if `next_pool` is to be drawn from. */
static sh_status lay_out_branches(tree_grower *grower)
{
    sh_problem *problem = grower->problem;
    int length = 0;
    grower->replayed = grower->next_pool = 0;
    if (!sh_is_plain_deal(problem->setup))
        return sh_follow_procedure(problem->setup, (sh_supplier){grower, replay_branches},
                                   grower->follower, problem->deal, &length, NULL);
    if (grower->depth > 0)
        problem->deal[grower->places[grower->depth - 1]] =
            problem->groups.at[grower->drawn[grower->depth - 1]].code;
    return grower->depth == grower->place_count ? SH_OK : SH_CANCELLED;
}

static sh_branch branch_to_group(const tree_grower *grower, int group)
{
    const sh_groups *groups = &grower->problem->groups;
    const sh_pool *pool = sh_pool_at(groups->setup, groups->at[group].pool);
    sh_branch branch = {.groups = sh_only_group(group),
                        .weight = groups->at[group].weight,
                        .total = pool->total,
                        .place = 1};
    for (int i = 0; i < grower->depth; i++) {
        bool is_of_pool = groups->at[grower->drawn[i]].pool == groups->at[group].pool;
        branch.place += is_of_pool;
        branch.total += is_of_pool * pool->change;
        branch.weight += (grower->drawn[i] == group) * pool->change;
    }
    if (sh_is_plain_deal(groups->setup)) branch.place = grower->places[grower->depth] + 1;
    return branch;
}

/* The new branch is the tree's last, unless it has branches of its own. */
static void attach_branch(const tree_grower *grower, int parent, int child)
{
    sh_tree *tree = grower->tree;
    sh_branch *own = &tree->at[child];
    int *link = &tree->at[parent].first;
    tree->at[parent].answers |= own->answers;
    for (; *link; link = &tree->at[*link].next) {
        sh_branch *other = &tree->at[*link];
        if (grower->shape == SH_WHOLE_TREE || own->first || other->first ||
            other->answers != own->answers)
            continue;
        other->groups |= own->groups;
        other->weight += own->weight;
        tree->count--;
        return;
    }
    *link = child;
}

static bool grow_branch(tree_grower *grower, int parent)
{
    sh_problem *problem = grower->problem;
    sh_tree *tree = grower->tree;
    sh_status status = lay_out_branches(grower);
    grower->steps_left -=
        problem->program.node_count + grower->depth * problem->program.feature_count;
    if (status == SH_OK) {
        int32_t answer = sh_run_program(&problem->program, problem->deal, problem->values);
        tree->at[parent].answers =
            sh_is_failure(answer) || !problem->is_event ? 0 : 1 << (answer + 1);
        return !sh_is_failure(answer);
    }
    if (status != SH_CANCELLED || grower->depth == SH_DEEPEST_BRANCH || grower->steps_left < 0)
        return false;
    for (int group = 0, pool = grower->next_pool; group < problem->groups.count; group++) {
        sh_branch branch = branch_to_group(grower, group);
        if (problem->groups.at[group].pool != pool || branch.weight == 0) continue;
        if (tree->count == SH_MOST_BRANCHES) return false;
        int child = tree->count++;
        tree->at[child] = branch;
        grower->drawn[grower->depth++] = group;
        if (!grow_branch(grower, child)) return false;
        grower->depth--;
        attach_branch(grower, parent, child);
    }
    if (grower->shape == SH_WHOLE_TREE || sh_has_several((uint32_t)tree->at[parent].answers))
        return true;
    tree->at[parent].first = 0;
    tree->count = parent + 1;
    return true;
}

sh_tree *sh_grow_tree(sh_problem *problem, sh_tree_shape shape)
{
    enum { MOST_TREE_STEPS = 3000000 };
    const sh_setup *setup = problem->setup;
    if (problem->groups.count == 0 || setup->players > 1 || setup->shared) return NULL;
    tree_grower *grower = sh_problem_memory(problem, sizeof *grower + sh_follower_size(setup));
    sh_tree *tree = grower ? sh_problem_memory(problem, sizeof *tree) : NULL;
    if (tree) {
        *grower = (tree_grower){
            .problem = problem, .tree = tree, .shape = shape, .steps_left = MOST_TREE_STEPS};
        tree->count = 1;
    }
    bool is_grown = tree && find_places_of_tree(grower) && grow_branch(grower, 0);
    free(grower);
    if (!is_grown) free(tree);
    return is_grown ? tree : NULL;
}

sh_kept_phrase sh_name_level(const sh_problem *problem, const sh_branch *branch)
{
    const sh_source *source = problem->setup->kinds.source;
    int pool = problem->groups.at[sh_lowest_bit(branch->groups)].pool, stage = 0;
    if (!sh_has_stages(source))
        return SH_KEPT(
            SH_KEEP(problem->sheet, source ? "solution.draw" : "solution.card", branch->place));
    while (pool >= source->stages[stage].end_pool) stage++;
    sh_kept_phrase name = sh_name_in_solution(problem->sheet, source->stages[stage].name);
    return problem->setup->spans[stage].most == 1
               ? name
               : SH_KEPT(SH_KEEP(problem->sheet, "solution.draw_of", name, branch->place));
}
