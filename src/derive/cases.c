#include "derive/cases.h"

#include "base/integers.h"

#include <string.h>

/* Whether a class is all that has its key, among the drawn cards and the fixed ones. */
static bool owns_its_key(const sh_setup *setup, const sh_feature *feature,
                         const sh_card_classes *classes, int own)
{
    int32_t key = feature->table[classes->code[own]];
    for (int other = 0; other < classes->count; other++)
        if (other != own && feature->table[classes->code[other]] == key) return false;
    for (int place = 0; place < setup->fixed; place++)
        if (feature->table[setup->codes[place]] == key) return false;
    return true;
}

static bool classes_can_swap(const sh_program *program, const sh_card_classes *classes, int a,
                             int b)
{
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        bool is_nameless = sh_has_keys(feature) && feature->kind < SH_RUN_OF;
        if (feature->table[classes->code[a]] != feature->table[classes->code[b]] &&
            !(is_nameless && owns_its_key(program->setup, feature, classes, a) &&
              owns_its_key(program->setup, feature, classes, b)))
            return false;
    }
    return classes->size[a] == classes->size[b];
}

static void find_families(sh_cases *cases, const sh_card_classes *classes)
{
    int places[SH_MOST_CASE_CLASSES];
    bool is_placed[SH_MOST_CASE_CLASSES] = {false};
    for (int first = 0; first < classes->count; first++) {
        if (is_placed[first]) continue;
        for (int i = first; i < classes->count; i++) {
            if (i > first && (is_placed[i] || cases->segments != 1 ||
                              !classes_can_swap(cases->program, classes, first, i)))
                continue;
            is_placed[i] = true;
            places[i] = cases->classes++;
            cases->size[places[i]] = classes->size[i];
            cases->code[places[i]] = classes->code[i];
            cases->like_last_class[places[i]] = i > first;
        }
    }
    for (int code = 0; code < SH_BYTE_KINDS && classes->count; code++)
        cases->class_of[code] = places[classes->class_of[code]];
}

bool sh_find_cases(const sh_program *program, sh_cases *out)
{
    for (int i = 0; i < program->feature_count; i++)
        if (program->features[i].kind == SH_FIRST_OF || sh_ranks_a_hand(&program->features[i]))
            return false;
    sh_card_classes classes;
    sh_find_card_classes(program, NULL, &classes);
    const sh_seating *seating = &out->seating;
    if (classes.count > SH_MOST_CASE_CLASSES || !sh_find_seats(program, &out->seating) ||
        seating->segment_count > SH_MOST_CASE_SEGMENTS)
        return false;
    out->program = program;
    out->segments = seating->segment_count;
    for (int i = 0; i < seating->seat_count; i++)
        if (seating->seats[i].first_alike < i && seating->seats[i].segments == 1)
            out->like_last_segment[seating->seats[i].first_segment] = true;
    find_families(out, &classes);
    return true;
}

/* Any deal of the case will do. The cards that are in no segment are never looked at. */
static bool judge_case(sh_cases *cases)
{
    const sh_setup *setup = cases->program->setup;
    sh_item deal[SH_MAX_DECK];
    sh_start_deal(setup, deal);
    for (int segment = 0; segment < cases->segments; segment++) {
        sh_hand_stretch stretch = cases->seating.segments[segment];
        sh_item *next = deal + sh_place_in(setup, stretch, stretch.from);
        for (int i = 0; i < cases->classes; i++)
            for (int copy = 0; copy < cases->taken[segment][i]; copy++) *next++ = cases->code[i];
    }
    int32_t answer = sh_run_program(cases->program, deal, cases->values);
    cases->steps_left -= cases->program->node_count + cases->program->feature_count * setup->length;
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
    const sh_setup *setup = cases->program->setup;
    int *taken = &cases->taken[segment][own], left = cases->left[own], room = 0;
    for (int later = own + 1; later < cases->classes; later++)
        room += sh_most_from(setup, cases->left[later], need);
    int most = sh_most_from(setup, left, need);
    if (cases->like_last_class[own]) most = sh_min(most, taken[-1]);
    if (is_tied) most = sh_min(most, cases->taken[segment - 1][own]);
    for (*taken = sh_max(0, need - room); *taken <= most; ++*taken) {
        cases->left[own] = setup->kinds.replace ? left : left - *taken;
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
    enum { MOST_CASE_STEPS = 5000000 };
    cases->visit = visit;
    cases->context = context;
    cases->steps_left = MOST_CASE_STEPS;
    memcpy(cases->left, cases->size, sizeof cases->left);
    return share_out(cases, 0, 0, cases->segments ? sh_cards_in_segment(cases, 0) : 0, false);
}
