/* The states of a chain after some draws, with the ways to each. */
#ifndef SH_COUNT_CHAIN_LAYERS_H
#define SH_COUNT_CHAIN_LAYERS_H

#include "count/chain.h"

/* The ways are out of `total`. Starts as {0}. */
typedef struct {
    sh_layer layer;
    sh_big total;
    int most_records;
} sh_chain_layer;

/* Empties a layer, for states of at most so many records. Gives up if they or the total are too
 * many. */
SH_MUST_CHECK sh_status sh_reset_chain_layer(sh_chain_layer *layer, const sh_chain *chain,
                                             int records, const sh_big *total, sh_error *error);

/* Adds `factor` times some ways to those of the chain's state `to`. */
SH_MUST_CHECK sh_status sh_enter_state(sh_chain_layer *layer, const sh_chain *chain,
                                       const uint32_t *ways, int limbs, uint64_t factor,
                                       sh_budget *budget, sh_error *error);

/* A layer of just the state before any draw. */
SH_MUST_CHECK sh_status sh_first_chain_layer(sh_chain_layer *layer, sh_chain *chain,
                                             sh_budget *budget, sh_error *error);

void sh_swap_chain_layers(sh_chain_layer *a, sh_chain_layer *b);

/* For a layer in which every answer is frozen. */
SH_MUST_CHECK sh_status sh_gather_answers(const sh_chain_layer *layer, const sh_chain *chain,
                                          sh_budget *budget, sh_answers *out, sh_error *error);

#endif
