/* Where dealt hands come from, and where they go. */
#ifndef SH_SIMULATE_SOURCE_H
#define SH_SIMULATE_SOURCE_H

#include "cards/deck.h"
#include "kernels/kernels.h"

typedef struct {
    /* `first_hand` counts from the start of the shard. Batches may come from several threads, each
     * with `counts` of its own. */
    void (*take)(const void *context, const sh_batch *batch, uint64_t first_hand, uint64_t *counts);
    const void *context;
    sh_tally *totals; /* receives the sums of the counts */
} sh_sink;

/* From the default generator. */
SH_MUST_CHECK sh_status sh_deal_in_blocks(const sh_deck *deck, const sh_shard *shard,
                                          const sh_run *run, const sh_sink *sink, sh_error *error);

/* By shuffling a deck for each hand: with another shuffle, or one of GSL's generators. */
SH_MUST_CHECK sh_status sh_deal_by_shuffling(const sh_deck *deck, const sh_shard *shard,
                                             const sh_run *run, const sh_sink *sink,
                                             sh_error *error);

/* Sets the number of cards, and puts the known ones in the first planes. */
void sh_start_batch(const sh_deck *deck, sh_batch *batch);

#endif
