/* Case analysis, by backtracking: lists the ways to share the classes of cards, which are a pool's
 * groups, out among the segments of a deal (see count/seat_questions.h).
 *
 * The state is how many cards each segment has taken from each class. Invariant: every deal
 * belongs to exactly one case, and the question has one answer in each case. For `aces == 2` in
 * five cards, the classes are the 4 aces and the 48 others, and the one case that holds has
 * C(4, 2) C(48, 3) hands.
 *
 * Cases that differ only by swapping alike classes, or alike players, are gathered into one.
 * Such classes form a family, as the four suits do in `pattern(suit) == '4-3-3-3'`. */
#ifndef SH_DERIVE_CASES_H
#define SH_DERIVE_CASES_H

#include "count/seat_questions.h"
#include "derive/problem.h"

enum { SH_MOST_CASE_CLASSES = 20, SH_MOST_CASE_SEGMENTS = 26 };

typedef struct sh_cases sh_cases;
struct sh_cases {
    sh_problem *problem;
    const sh_pool *pool;
    sh_seating seating;
    int classes, segments;
    int64_t size[SH_MOST_CASE_CLASSES]; /* by class; those of a family stand together */
    int group[SH_MOST_CASE_CLASSES];
    bool like_last_class[SH_MOST_CASE_CLASSES + 1], like_last_segment[SH_MOST_CASE_SEGMENTS + 1];

    /* The case at hand. Of classes or segments that are alike, the earlier have more. */
    int taken[SH_MOST_CASE_SEGMENTS][SH_MOST_CASE_CLASSES];
    int64_t left[SH_MOST_CASE_CLASSES];

    void (*visit)(const sh_cases *cases, bool holds, void *context);
    void *context;
    int64_t steps_left;
};

/* These return false if the cases are too many to write down, or one of them fails. */
bool sh_find_cases(sh_problem *problem, sh_cases *out);
bool sh_visit_cases(sh_cases *cases, void (*visit)(const sh_cases *, bool holds, void *),
                    void *context);

static inline int sh_cards_in_segment(const sh_cases *cases, int segment)
{
    return cases->seating.segments[segment].to - cases->seating.segments[segment].from;
}

#endif
