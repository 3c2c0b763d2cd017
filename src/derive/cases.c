#include "derive/cases.h"

#include "base/integers.h"

#include <string.h>

/* Whether a group is all that has its key, among the drawn cards and the fixed ones. */
static bool owns_its_key(const sh_groups *groups, const sh_feature *feature, int own)
{
    int32_t key = feature->table[groups->at[own].code];
    for (int other = 0; other < groups->count; other++)
        if (other != own && groups->at[other].pool == groups->at[own].pool &&
            feature->table[groups->at[other].code] == key)
            return false;
    for (int place = 0; place < groups->setup->fixed; place++)
        if (feature->table[groups->setup->codes[place]] == key) return false;
    return true;
}

static bool groups_can_swap(const sh_problem *problem, int a, int b)
{
    const sh_groups *groups = &problem->groups;
    for (int i = 0; i < problem->program.feature_count; i++) {
        const sh_feature *feature = &problem->program.features[i];
        bool is_nameless = sh_has_keys(feature) && feature->kind < SH_RUN_OF;
        if (feature->table[groups->at[a].code] != feature->table[groups->at[b].code] &&
            !(is_nameless && owns_its_key(groups, feature, a) && owns_its_key(groups, feature, b)))
            return false;
    }
    return groups->at[a].weight == groups->at[b].weight;
}

/* Returns false if there are too many classes. Throws have families only if all faces are alike. */
static bool find_families(sh_cases *cases)
{
    const sh_groups *groups = &cases->problem->groups;
    const sh_source *source = groups->setup->kinds.source;
    bool has_families = cases->segments == 1 &&
                        (cases->pool->change || !source || sh_is_even_pool(source, cases->pool));
    sh_group_set left = 0;
    for (int i = 0; i < groups->count; i++)
        if (sh_pool_at(groups->setup, groups->at[i].pool) == cases->pool) left |= sh_only_group(i);
    while (left) {
        for (int first = sh_lowest_bit(left), i = first; i < groups->count; i++) {
            if (!(left >> i & 1) ||
                (i > first && !(has_families && groups_can_swap(cases->problem, first, i))))
                continue;
            if (cases->classes == SH_MOST_CASE_CLASSES) return false;
            left &= ~sh_only_group(i);
            cases->size[cases->classes] = groups->at[i].weight;
            cases->group[cases->classes] = i;
            cases->like_last_class[cases->classes++] = i > first;
        }
    }
    return cases->classes > 0;
}

bool sh_find_cases(sh_problem *problem, sh_cases *out)
{
    const sh_program *program = &problem->program;
    const sh_seating *seating = &out->seating;
    out->problem = problem;
    out->pool = sh_only_pool(problem);
    if (!out->pool || out->pool->change > 0 || problem->setup->length > SH_MAX_DECK) return false;
    for (int i = 0; i < program->feature_count; i++)
        if (sh_needs_order(&program->features[i])) return false;
    if (!problem->groups.count || !sh_find_seats(program, &out->seating) ||
        seating->segment_count > SH_MOST_CASE_SEGMENTS)
        return false;
    out->segments = seating->segment_count;
    for (int i = 0; i < seating->seat_count; i++)
        if (seating->seats[i].first_alike < i && seating->seats[i].segments == 1)
            out->like_last_segment[seating->seats[i].first_segment] = true;
    return find_families(out);
}

static int most_of_class(const sh_cases *cases, int own, int wanted)
{
    return cases->pool->change ? (int)sh_min_i64(cases->left[own], wanted) : wanted;
}

/* Any deal of the case will do. The cards that are in no segment are never looked at. */
static bool judge_case(sh_cases *cases)
{
    sh_problem *problem = cases->problem;
    const sh_program *program = &problem->program;
    for (int segment = 0; segment < cases->segments; segment++) {
        sh_hand_stretch stretch = cases->seating.segments[segment];
        sh_item *next = problem->deal + sh_place_in(problem->setup, stretch, stretch.from);
        for (int i = 0; i < cases->classes; i++)
            for (int copy = 0; copy < cases->taken[segment][i]; copy++)
                *next++ = problem->groups.at[cases->group[i]].code;
    }
    int32_t answer = sh_run_program(program, problem->deal, problem->values);
    cases->steps_left -= program->node_count + program->feature_count * problem->setup->length;
    if (!sh_is_failure(answer)) cases->visit(cases, answer, cases->context);
    return !sh_is_failure(answer);
}

/* `is_tied` says that the segment has so far taken just what the one before it has, which is like
 * it. */
static bool share_out(sh_cases *cases, int segment, int own, int need, bool is_tied)
{
    if (--cases->steps_left < 0) return false;
    if (segment == cases->segments) return judge_case(cases);
    if (own == cases->classes) {
        int next = segment + 1;
        return share_out(cases, next, 0,
                         next < cases->segments ? sh_cards_in_segment(cases, next) : 0,
                         cases->like_last_segment[next]);
    }
    int *taken = &cases->taken[segment][own], room = 0, most = most_of_class(cases, own, need);
    int64_t left = cases->left[own];
    for (int later = own + 1; later < cases->classes; later++)
        room += most_of_class(cases, later, need);
    if (cases->like_last_class[own]) most = sh_min(most, taken[-1]);
    if (is_tied) most = sh_min(most, cases->taken[segment - 1][own]);
    for (*taken = sh_max(0, need - room); *taken <= most; ++*taken) {
        cases->left[own] = left + *taken * cases->pool->change;
        if (!share_out(cases, segment, own + 1, need - *taken,
                       is_tied && *taken == cases->taken[segment - 1][own]))
            return false;
    }
    cases->left[own] = left;
    return true;
}

bool sh_visit_cases(sh_cases *cases, void (*visit)(const sh_cases *, bool holds, void *),
                    void *context)
{
    enum { MOST_CASE_STEPS = 2000000 };
    cases->visit = visit;
    cases->context = context;
    cases->steps_left = MOST_CASE_STEPS;
    memcpy(cases->left, cases->size, sizeof cases->left);
    return share_out(cases, 0, 0, cases->segments ? sh_cards_in_segment(cases, 0) : 0, false);
}
