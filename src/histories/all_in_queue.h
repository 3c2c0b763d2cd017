/* The odds of all-ins, for a caller that goes through the hands in order. They are counted ahead,
 * many at a time on threads. So all sums keep their order, whatever the number of threads. */
#ifndef SH_HISTORIES_ALL_IN_QUEUE_H
#define SH_HISTORIES_ALL_IN_QUEUE_H

#include "histories/all_in.h"

enum { SH_QUEUED_ALL_INS = 128 };

/* Set the fields down to `threads`, and leave the rest 0. */
typedef struct {
    const sh_histories *histories;
    const sh_referee *referee;
    bool has_player; /* only one player's all-ins are wanted */
    int32_t player;  /* as for sh_place_of_player */
    int threads;

    size_t count, next;
    size_t hands[SH_QUEUED_ALL_INS];
    struct sh_counted_all_in *counted;
} sh_all_in_queue;

bool sh_is_wanted_all_in(const sh_all_in_queue *queue, size_t hand);

/* For wanted all-ins, in rising order. Gives NULL where sh_count_all_in cannot count it. */
SH_MUST_CHECK sh_status sh_next_all_in(sh_all_in_queue *queue, size_t hand,
                                       const sh_all_in_odds **out, sh_error *error);

void sh_all_in_queue_free(sh_all_in_queue *queue);

#endif
