/* A record of deals, checked, and what is counted in it. */
#ifndef SH_AUDIT_RECORD_H
#define SH_AUDIT_RECORD_H

#include "showhand/audit.h"

#include "cards/rules.h"
#include "run/run.h"

typedef struct {
    const sh_rules *rules;
    int deck_size, size; /* of a hand */
    size_t hands, shuffles;
    sh_card *cards;
    uint8_t *opens_shuffle; /* for each hand */
    int seats;              /* the size of a table that was not declared, or 0 */
    bool sorted;            /* the cards of each hand were put in order */

    bool ranked; /* the hands have categories */
    double probabilities[SH_CATEGORIES];
    int good_level; /* which about half of all hands reach */
} sh_deal_record;

/* Release it with sh_deal_record_free in any case. */
SH_MUST_CHECK sh_status sh_load_deals(sh_deal_record *record, const sh_hands *deals,
                                      const sh_rules *rules, const int32_t *groups,
                                      const sh_run *run, sh_error *error);
void sh_deal_record_free(sh_deal_record *record);

static inline bool sh_has_whole_decks(const sh_deal_record *record)
{
    return record->size == record->deck_size;
}

static inline bool sh_cards_are_unique(const sh_deal_record *record)
{
    return record->rules->decks == 1 && record->rules->jokers <= 1;
}

/* A total beside its mean and variance under a fair deal. */
typedef struct {
    double value, mean, variance;
} sh_score;

typedef struct {
    double by_position[SH_MAX_DEALT][SH_CARD_KINDS];
    double moves[SH_MAX_DEALT][SH_MAX_DEALT]; /* from a place in one deck to a place in the next */
    double categories[SH_CATEGORIES];
    double seat_pairs[SH_CATEGORIES]
                     [SH_CATEGORIES]; /* of hands from one shuffle, either way round */
    double starting_hands[SH_STARTING_HANDS];
    double frequency_variance; /* the cards dealt, each less its share for want of replacement */
    sh_score overlap, colour_changes, good_runs, rising, rising_from_last;
} sh_deal_counts;

/* Counts in `cards`, which are laid out like the record's own. */
SH_MUST_CHECK sh_status sh_count_deals(const sh_deal_record *record, const sh_card *cards,
                                       sh_pacer *pacer, sh_deal_counts *out, sh_error *error);

#endif
