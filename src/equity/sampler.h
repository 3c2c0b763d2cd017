/* Draws a hand from each range, so that every deal comes up in proportion to the product of its
 * weights. A draw in which two hands clash is thrown away whole: drawing again for one player would
 * be biased. */
#ifndef SH_EQUITY_SAMPLER_H
#define SH_EQUITY_SAMPLER_H

#include "equity/unions.h"
#include "kernels/kernels.h"

/* A column of Walker's alias table. Its hands are sets of places among the cards that are left. */
typedef struct {
    uint64_t threshold;
    sh_pack hands[2];
    uint16_t pairs[2];
} sh_alias;

/* Starts as {0}. */
typedef struct {
    const sh_field *field;
    int count, order[SH_MAX_PLAYERS];
    sh_alias *tables[SH_MAX_PLAYERS];
    sh_unions unions;
    int draws, fits; /* in a trial */
    bool slow;       /* a draw takes microseconds */
} sh_sampler;

/* Fails if the ranges cannot all be dealt, or, if it is for `drawing`, too rarely. Release it in
 * any case. */
SH_MUST_CHECK sh_status sh_sampler_init(sh_sampler *sampler, const sh_field *field, bool drawing,
                                        sh_error *error);
void sh_sampler_free(sh_sampler *sampler);

/* Fills two planes for each range in `order`, with places among the cards that are left. It may
 * take lanes out of the batch. */
void sh_sample_ranges(const sh_sampler *sampler, sh_stream *stream, sh_batch *batch);

#endif
