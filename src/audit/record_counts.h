/* What is counted in a record of deals. */
#ifndef SH_AUDIT_RECORD_COUNTS_H
#define SH_AUDIT_RECORD_COUNTS_H

#include "audit/record.h"
#include "audit/seat_tests.h"
#include "audit/stretches.h"

/* A total beside its mean and variance under a fair deal. */
typedef struct {
    double value, mean, variance;
} sh_score;

typedef struct {
    double by_position[SH_MAX_DEALT][SH_CARD_KINDS];
    double moves[SH_MAX_DEALT][SH_MAX_DEALT]; /* from a place in one deck to a place in the next */
    /* Hands with one board are much alike, so only one of them counts, from each seat in turn. */
    double categories[SH_CATEGORIES];
    double shuffles_with[SH_CATEGORIES];
    /* Of hands from one shuffle, either way round. */
    double seat_pairs[SH_CATEGORIES][SH_CATEGORIES];
    double starting_hands[SH_STARTING_HANDS];
    double frequency_variance; /* the cards dealt, each less its share for want of replacement */
    sh_score overlap, colour_changes, good_runs, rising, rising_from_last;
    sh_seat_scores wins, seat_ranks;
} sh_deal_counts;

/* Counts in `cards`, which are laid out like the record's own. `scan` may be NULL. */
SH_MUST_CHECK sh_status sh_count_deals(const sh_deal_record *record, const sh_card *cards,
                                       sh_scan *scan, sh_pacer *pacer, sh_deal_counts *out,
                                       sh_error *error);

#endif
