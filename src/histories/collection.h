/* Histories that grow by a hand at a time, and keep each hand once. */
#ifndef SH_HISTORIES_COLLECTION_H
#define SH_HISTORIES_COLLECTION_H

#include "count/states.h"
#include "histories/labels.h"
#include "histories/seated_hand.h"

typedef struct {
    sh_histories *out;
    sh_labels *labels;
    sh_states fingerprints; /* of the hands so far, each with its number from 1, or 0 if dropped */
} sh_collection;

/* `out` becomes empty. Release both in any case. */
SH_MUST_CHECK sh_status sh_start_collection(sh_collection *all, sh_histories *out, sh_error *error);
void sh_collection_free(sh_collection *all);

/* Gives the place that the hand has. If that is the next one, it must be added next. If not, it is
 * counted among the duplicates, and the hand that is there learns what only this copy knows.
 * `detail` stands for what else is known of a hand that has no long id, such as the stacks. */
SH_MUST_CHECK sh_status sh_place_hand(sh_collection *all, const sh_history_hand *hand,
                                      const sh_history_player *players, uint64_t detail,
                                      size_t *place, sh_error *error);

/* Its texts must be the collection's. */
SH_MUST_CHECK sh_status sh_collect_hand(sh_collection *all, const sh_history_hand *hand,
                                        const sh_history_player *players, sh_error *error);

/* Takes back the hands that have come since `before`. */
void sh_drop_hands_since(sh_collection *all, const sh_histories *before);

/* Lets the histories see the labels as they are now. */
void sh_show_labels(const sh_collection *all);

/* By time, and within a second by number. Hands without a time come last, as they were added. */
void sh_sort_histories(sh_histories *histories);

/* Gives the hands their `origin` and `serial`. */
void sh_mark_origin(sh_histories *histories);

#endif
