#include "count/state_graph.h"

#include "base/integers.h"

#include <stdlib.h>

enum { RECORDS_IN_GRAPH = 24 };

void sh_look_ahead_for_ever(sh_chain *chain)
{
    for (int i = 0; i < chain->feature_count; i++)
        chain->outlooks[i] =
            (sh_outlook){true, true, chain->program->setup->spans[0], chain->features[i].each};
}

sh_status sh_move_until(sh_chain *chain, sh_move move, int32_t *reward, sh_error *error)
{
    sh_make_move(chain, move);
    *reward = sh_take_reward(chain);
    sh_evaluate_state(chain);
    int32_t stops = chain->values[chain->program->roots.stop];
    if (sh_is_failure(stops) || sh_is_failure(*reward))
        return sh_refuse_failure(sh_min(stops, *reward), error);
    int32_t answer = chain->answer < 0 ? 0 : chain->values[chain->answer];
    if (!stops) {
        sh_settle_state(chain);
        bool ends_early =
            chain->answer >= 0 && chain->feature_count == chain->program->feature_count;
        answer = ends_early ? sh_frozen_value(chain->to, chain->answer) : SH_UNDECIDED;
    }
    if (answer == SH_UNDECIDED) return SH_OK;
    sh_end_state(chain, answer);
    chain->to[SH_CALLERS_SLOT] = true;
    return SH_OK;
}

static sh_status add_edge(sh_state_graph *graph, sh_edge edge, sh_error *error)
{
    if (graph->edge_count == graph->edge_room) {
        size_t room = 2 * graph->edge_room + 64;
        if (room * sizeof edge > SH_MOST_TABLE_BYTES) return sh_give_up(error);
        sh_edge *grown = realloc(graph->edges, room * sizeof edge);
        if (!grown) return SH_OUT_OF_MEMORY(error);
        graph->edges = grown;
        graph->edge_room = room;
    }
    graph->edges[graph->edge_count++] = edge;
    return SH_OK;
}

static sh_status explore_state(sh_chain *chain, size_t number, sh_budget *budget,
                               sh_state_graph *graph, sh_error *error)
{
    sh_set_ways(&graph->states, number, graph->edge_count);
    if (sh_is_end_state(sh_state_at(&graph->states, number))) return SH_OK;
    sh_load_state(chain, sh_state_at(&graph->states, number));
    int moves = sh_list_moves(chain, 0, 1);
    graph->has_dead_end |= moves == 0;
    for (const sh_move *move = chain->moves; move < chain->moves + moves; move++) {
        sh_edge edge = {.weight = move->weight, .code = move->code};
        SH_TRY(
            sh_spend(budget, 3 * (size_t)chain->program->node_count + graph->states.words, error));
        SH_TRY(sh_move_until(chain, *move, &edge.reward, error));
        if (chain->to[SH_RECORDS_SLOT] > RECORDS_IN_GRAPH) return sh_give_up(error);
        SH_TRY(sh_number_state(&graph->states, chain->to, 0, &edge.to, error));
        SH_TRY(add_edge(graph, edge, error));
    }
    return SH_OK;
}

/* Tarjan's search for the strongly connected parts. */
typedef struct {
    int32_t path, open; /* the two stacks: of the search, and of the states with no place yet */
    /* By state: */
    int32_t followed; /* of its edges */
    int32_t height;   /* among the open states, from 1; or 0 if unseen */
    int32_t reach;    /* the least height that it leads to */
} part_search;

/* A part is finished after all that it leads to, so the places are given from the last. */
static void order_by_parts(sh_state_graph *graph, part_search *at)
{
    int32_t depth = 0, open = 1, place = (int32_t)graph->states.count;
    at[0].height = at[0].reach = 1;
    while (depth >= 0) {
        part_search *own = &at[at[depth].path];
        const sh_edge *edge = sh_edges_of(graph, (size_t)(own - at)) + own->followed;
        if (edge == sh_edges_of(graph, (size_t)(own - at) + 1)) {
            bool closes_part = own->reach == own->height;
            while (closes_part && open >= own->height) {
                int32_t state = at[--open].open;
                graph->order[graph->place_of[state] = --place] = state;
                at[state].reach = INT32_MAX;
            }
            depth--;
        } else if (!at[edge->to].height) {
            at[++depth].path = at[open++].open = edge->to;
            at[edge->to].height = at[edge->to].reach = open;
        } else {
            graph->has_cycle |= at[edge->to].reach != INT32_MAX;
            own->reach = sh_min(own->reach, at[edge->to].reach);
            own->followed++;
        }
    }
}

sh_status sh_explore_states(sh_chain *chain, size_t most, sh_budget *budget, sh_state_graph *out,
                            sh_error *error)
{
    int32_t start = 0;
    int records = sh_min(chain->twins.class_count, RECORDS_IN_GRAPH);
    out->states.words = (size_t)(sh_slots_for(chain, records) + 1) / 2;
    sh_look_ahead_for_ever(chain);
    sh_start_chain(chain);
    sh_settle_state(chain);
    SH_TRY(sh_number_state(&out->states, chain->to, 0, &start, error));
    for (size_t number = 0; number < out->states.count; number++) {
        if (number == most) return sh_give_up(error);
        SH_TRY(explore_state(chain, number, budget, out, error));
    }
    size_t count = (size_t)sh_max_i64((int64_t)out->states.count, 1);
    out->order = calloc(count, sizeof(int32_t));
    out->place_of = calloc(count, sizeof(int32_t));
    part_search *search = out->order && out->place_of ? calloc(count, sizeof *search) : NULL;
    if (!search) return SH_OUT_OF_MEMORY(error);
    order_by_parts(out, search);
    free(search);
    return SH_OK;
}

void sh_free_state_graph(sh_state_graph *graph)
{
    sh_free_states(&graph->states);
    free(graph->edges);
    free(graph->order);
    free(graph->place_of);
    *graph = (sh_state_graph){0};
}

/* A search backwards from the ends. The edges into a state are a list through `earlier`. */
static size_t count_states_that_stop(const sh_state_graph *graph, int32_t *room)
{
    size_t states = graph->states.count, found = 0;
    int32_t *latest = room, *queue = latest + states, *is_found = queue + states;
    int32_t *earlier = is_found + states, *from = earlier + graph->edge_count;
    for (size_t state = 0; state < states; state++) {
        is_found[state] = sh_is_end_state(sh_state_at(&graph->states, state));
        if (is_found[state]) queue[found++] = (int32_t)state;
        for (const sh_edge *edge = sh_edges_of(graph, state); edge < sh_edges_of(graph, state + 1);
             edge++) {
            from[edge - graph->edges] = (int32_t)state;
            earlier[edge - graph->edges] = latest[edge->to];
            latest[edge->to] = (int32_t)(edge - graph->edges) + 1;
        }
    }
    for (size_t next = 0; next < found; next++) {
        for (int32_t edge = latest[queue[next]]; edge; edge = earlier[edge - 1]) {
            if (!is_found[from[edge - 1]]) queue[found++] = from[edge - 1];
            is_found[from[edge - 1]] = true;
        }
    }
    return found;
}

sh_status sh_check_graph_stops(const sh_state_graph *graph, sh_error *error)
{
    if (graph->has_dead_end) return SH_REFUSE_AS(error, "source.may_run_out");
    int32_t *room = calloc(3 * graph->states.count + 2 * graph->edge_count, sizeof *room);
    if (!room) return SH_OUT_OF_MEMORY(error);
    bool all_stop = count_states_that_stop(graph, room) == graph->states.count;
    free(room);
    return all_stop ? SH_OK : SH_REFUSE_AS(error, "source.may_not_stop");
}
