/* Where deals go, whether they are simulated, enumerated or given. */
#ifndef SH_TALLY_SINK_H
#define SH_TALLY_SINK_H

#include "kernels/kernels.h"
#include "run/run.h"

enum { SH_MOST_WEIGHTED_COUNTS = 1024 };

/* Deals may come from several threads. Each has `counts` of its own, and scratch memory right after
 * them. A deal's `number` counts from the start of the run. */
typedef struct {
    const void *context;

    /* For any deal. */
    sh_status (*take_one)(const void *context, const sh_item *deal, uint64_t number,
                          uint64_t *counts, sh_error *error);

    /* For deals that fit a batch; NULL to take them one by one. The valid lanes are numbered on
     * from `number`. */
    sh_status (*take_batch)(const void *context, const sh_batch *batch, uint64_t number,
                            uint64_t *counts, sh_error *error);

    /* For plain hands that are enumerated, which may then come as sets; usually NULL. */
    void (*take_joined)(const void *context, const sh_head *heads, int head_count,
                        const sh_card_sets *tails, uint64_t *counts);

    /* If only the sum of a number of each item matters: those numbers by code, and otherwise NULL.
     * A deal may then come as that sum. */
    const int32_t *summed;
    sh_status (*take_sum)(const void *context, int32_t sum, uint64_t *counts, sh_error *error);

    /* NULL, or a number for each suit of one deck. Swapping suits with equal numbers changes no
     * count, so one deal may be taken for several. It is for at most SH_MOST_WEIGHTED_COUNTS. */
    const uint8_t *suits_alike;

    uint64_t *totals; /* receives the sums of the counts */
    size_t count, scratch;
    double cost; /* roughly, in nanoseconds a deal */
} sh_sink;

static inline bool sh_fits_batch(const sh_setup *setup)
{
    return setup->length <= SH_MAX_DEALT && setup->kinds.count <= SH_BYTE_KINDS && !setup->varies;
}

/* Sets the number of cards, and puts the fixed ones in the first planes. */
void sh_start_batch(const sh_setup *setup, sh_batch *batch);

SH_MUST_CHECK sh_status sh_pour_batch(const sh_sink *sink, const sh_batch *batch, uint64_t number,
                                      uint64_t *counts, sh_error *error);

/* Gathers deals that come one at a time into batches, where they fit. */
typedef struct {
    sh_batch batch;
    const sh_sink *sink;
    uint64_t *counts, number;
    int length, filled;
    bool gathers;
} sh_funnel;

void sh_funnel_init(sh_funnel *funnel, const sh_setup *setup, const sh_sink *sink,
                    uint64_t first_number, uint64_t *counts);
SH_MUST_CHECK sh_status sh_funnel_add(sh_funnel *funnel, const sh_item *deal, sh_error *error);
SH_MUST_CHECK sh_status sh_funnel_flush(sh_funnel *funnel, sh_error *error);

/* The deals of a chunk that takes a few milliseconds, if making one costs so many nanoseconds. It
 * is a power of two, from `least` up. */
uint64_t sh_chunk_size(const sh_sink *sink, double cost_of_source, uint64_t least);

/* Runs the chunks of a source, and adds up the sink's counts. */
SH_MUST_CHECK sh_status sh_run_source(const sh_sink *sink, sh_job source, const sh_run *run,
                                      sh_error *error);

#endif
