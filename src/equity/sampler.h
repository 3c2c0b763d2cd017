/* Rejection sampling: draws a hand from each range, so that every deal comes up in proportion to
 * the product of its weights. A draw in which two hands share a card is thrown away whole, since
 * drawing again for one player would be biased.
 *
 * Example: one player has AsAh or KsKh, and the other AsQd or JcJd. Three deals are possible,
 * and the first player has the kings in two of them. Drawing again for the second player alone
 * would give the kings only half the time. */
#ifndef SH_EQUITY_SAMPLER_H
#define SH_EQUITY_SAMPLER_H

#include "equity/contested.h"
#include "equity/unions.h"
#include "kernels/kernels.h"

enum { SH_MOST_BOARDS = 8 };

/* Starts as {0}. The ranges in `order` fall into groups: first one for each that is joined in
 * `unions`, and then one for each table. */
typedef struct {
    const sh_field *field;
    int count, order[SH_MAX_PLAYERS];
    const sh_entrant *ranges[SH_MAX_PLAYERS]; /* the players of `order` */
    sh_unions unions;
    sh_contested *contested; /* or NULL; it then serves all the groups */
    int group_count;
    struct {
        int first, ranges;
        sh_alias_table table;
    } groups[SH_MAX_PLAYERS];
    int draws, fits; /* in a trial */
    int boards;      /* on which each draw is played */
    bool slow;       /* a draw takes microseconds */
} sh_sampler;

/* Fails if the ranges cannot all be dealt, or, if it is for `drawing`, too rarely. Release it in
 * any case. */
SH_MUST_CHECK sh_status sh_sampler_init(sh_sampler *sampler, const sh_field *field, bool drawing,
                                        sh_error *error);
void sh_sampler_free(sh_sampler *sampler);

/* Where the ranges clash heavily, makes a draw quicker, and raises `boards` from 1. */
SH_MUST_CHECK sh_status sh_prepare_long_run(sh_sampler *sampler, sh_error *error);

/* Fills two planes for each range in `order`, with places among the cards that are left. `places`
 * is room to work in. */
void sh_sample_ranges(const sh_sampler *sampler, sh_stream *stream,
                      sh_places places[SH_MAX_PLAYERS][SH_BATCH], sh_batch *batch);

#endif
