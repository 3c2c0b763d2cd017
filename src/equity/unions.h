/* Draws hands for narrow ranges together, where drawing them apart would nearly always clash.
 *
 * Layer k holds each set of cards that the first k ranges can hold between them, with the total
 * weight of the ways in which they can. A draw picks a set from the last layer, and takes it apart
 * layer by layer.
 *
 * This is dynamic programming over sets of cards, with backward sampling. Example: for AA and
 * AA, the layer of the first range has six pairs of aces. The next has one set, all four aces,
 * with a weight of 6. */
#ifndef SH_EQUITY_UNIONS_H
#define SH_EQUITY_UNIONS_H

#include "equity/contenders.h"
#include "random/streams.h"

typedef struct {
    size_t size, capacity;
    sh_weighted_cards *slots; /* a hash table, in which an empty slot has no weight */
} sh_union_layer;

/* Starts as {0}. */
typedef struct {
    int count;                       /* of the ranges that are joined */
    const sh_entrant *const *ranges; /* the caller's list */
    sh_union_layer layers[SH_MAX_PLAYERS + 1];
    double *running_weights; /* of the last layer's slots */
} sh_unions;

/* Joins as many of the ranges as its time and memory allow. The last layer is empty if they cannot
 * be dealt. */
SH_MUST_CHECK sh_status sh_join_ranges(sh_unions *unions, const sh_entrant *const *ranges,
                                       int count, sh_error *error);
void sh_unions_free(sh_unions *unions);

/* Writes a hand for each joined range. */
void sh_draw_union(const sh_unions *unions, sh_stream *stream, sh_pack *out);

#endif
