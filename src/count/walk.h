/* Counts hands rank by rank, merging those that the ranks to come can no longer tell apart. */
#ifndef SH_COUNT_WALK_H
#define SH_COUNT_WALK_H

#include "cards/deck.h"
#include "rank/category.h"
#include "run/run.h"

enum { SH_FLUSH_KINDS = 1U << SH_ROYAL_FLUSH | 1U << SH_STRAIGHT_FLUSH | 1U << SH_FLUSH };

/* Which hands to count: those with `naturals` natural cards beside the given wild ones, in which
 * every suit of `suits` makes one of the categories in `flushes`, or, if they are `avoided`, none
 * does. */
typedef struct {
    const sh_deck *deck;
    sh_pacer *pacer;
    int naturals;
    sh_wilds wilds;
    unsigned suits, flushes;
    bool avoided;
    int floor;   /* a lower level counts as this one */
    int ceiling; /* hands that reach this level are left out */
} sh_walk;

/* Adds `weight` for each way to choose the natural cards, at the level of their best category that
 * is no flush of any kind. */
SH_MUST_CHECK sh_status sh_walk_ranks(const sh_walk *walk, uint64_t weight,
                                      uint64_t by_level[SH_CATEGORIES + 1], sh_error *error);

#endif
