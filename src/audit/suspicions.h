/* What players suspect: coolers, rigged rivers, odd bridge hands and poor shuffling. Each is a set
 * of scores of a shuffle, with a function that finds them and one that tests them. */
#ifndef SH_AUDIT_SUSPICIONS_H
#define SH_AUDIT_SUSPICIONS_H

#include "audit/record.h"
#include "audit/score_pool.h"

enum { SH_WHOLE_BOARD = 5, SH_STREETS_SCORED = 3 };

typedef struct {
    const sh_deal_record *record;
    const sh_card *cards; /* a row for each seat */
    int seats;
    size_t number; /* from 1; 0 for a twin */
    /* Of each seat: with all its cards, without the last, and without the last two. */
    const int32_t *strengths[SH_STREETS_SCORED];
    int32_t board_strength; /* of a whole board by itself */
} sh_scored_deal;

static inline const sh_card *sh_seat_of(const sh_scored_deal *deal, int seat)
{
    return deal->cards + (ptrdiff_t)seat * deal->record->size;
}

enum { SH_STARTING_TIERS = 3, SH_SHAPE_SCORES = 4, SH_POINT_SCORES = 4, SH_CARRY_SCORES = 7 };

typedef struct {
    sh_score_pool meetings[SH_CATEGORIES + 1]; /* by level */
    sh_score_pool starting_meetings[SH_STARTING_TIERS];
    sh_score_pool river, turn;
    sh_score_pool shapes[SH_SHAPE_SCORES], points[SH_POINT_SCORES];
    sh_score_pool carried[SH_CARRY_SCORES];
} sh_suspicions;

/* poker_scores.c */
void sh_score_coolers(const sh_scored_deal *deal, sh_suspicions *out);
void sh_score_leaders(const sh_scored_deal *deal, sh_suspicions *out);
sh_measure sh_test_coolers(const sh_suspicions *pools, const sh_deal_record *record,
                           sh_test_report *report);
sh_measure sh_test_leaders(const sh_suspicions *pools, sh_test_report *report);

/* bridge_scores.c */
void sh_score_bridge(const sh_scored_deal *deal, sh_suspicions *out);
sh_measure sh_test_shapes(const sh_suspicions *pools, sh_test_report *report);
sh_measure sh_test_points(const sh_suspicions *pools, sh_test_report *report);

/* carry_scores.c */
void sh_score_carry(const sh_scored_deal *before, const sh_scored_deal *deal, sh_suspicions *out);
sh_measure sh_test_carry(const sh_suspicions *pools, sh_test_report *report);

#endif
