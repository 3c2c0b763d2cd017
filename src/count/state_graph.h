/* All states of a chain that draws until an event holds, with the moves between them. */
#ifndef SH_COUNT_STATE_GRAPH_H
#define SH_COUNT_STATE_GRAPH_H

#include "count/chain.h"

typedef struct {
    int32_t to, reward;
    uint64_t weight;
    sh_item code; /* one of those that make it */
} sh_edge;

/* Starts as {0}. State 0 is the start, and a state with no edges is an end. */
typedef struct {
    sh_states states; /* a state's ways are the place of its first edge */
    sh_edge *edges;
    size_t edge_count, edge_room;
    bool has_dead_end; /* a state in which nothing is left to draw */

    /* In this order the states of a strongly connected part stand together, and every edge between
     * parts goes forwards. */
    int32_t *order, *place_of;
    bool has_cycle;
} sh_state_graph;

/* Sets a chain's outlooks for drawing until an event holds. */
void sh_look_ahead_for_ever(sh_chain *chain);

/* Makes a move and settles it. If the draws stop, or the answer is certain, `to` is an end: its
 * SH_CALLERS_SLOT is then 1. A failure of the stopping rule is refused. */
SH_MUST_CHECK sh_status sh_move_until(sh_chain *chain, sh_move move, int32_t *reward,
                                      sh_error *error);

static inline bool sh_is_end_state(const void *state)
{
    return sh_frozen_value(state, SH_CALLERS_SLOT - SH_FROZEN_SLOTS);
}

/* Gives up past `most` states. Release the graph also after a failure. */
SH_MUST_CHECK sh_status sh_explore_states(sh_chain *chain, size_t most, sh_budget *budget,
                                          sh_state_graph *out, sh_error *error);
void sh_free_state_graph(sh_state_graph *graph);

/* The edges of a state lie from here until those of the next. */
static inline const sh_edge *sh_edges_of(const sh_state_graph *graph, size_t state)
{
    return graph->edges +
           (state < graph->states.count ? sh_ways_to(&graph->states, state) : graph->edge_count);
}

/* Fails unless an end can be reached from every state, for then one surely is. */
SH_MUST_CHECK sh_status sh_check_graph_stops(const sh_state_graph *graph, sh_error *error);

#endif
