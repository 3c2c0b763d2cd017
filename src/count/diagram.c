#include "count/diagram.h"

#include <stdlib.h>
#include <string.h>

void sh_diagrams_init(sh_diagrams *diagrams, const sh_setup *setup, const sh_card_classes *classes,
                      sh_budget *budget)
{
    *diagrams =
        (sh_diagrams){.setup = setup, .classes = classes, .budget = budget, .values.words = 1};
    for (int level = 0; level < classes->count; level++) {
        diagrams->width[level] =
            sh_most_from(setup, classes->size[level], setup->cards + setup->shared) + 1;
        diagrams->levels[level].words = (size_t)(diagrams->width[level] + 1) / 2;
    }
}

void sh_diagrams_free(sh_diagrams *diagrams)
{
    for (int level = 0; level < SH_BYTE_KINDS; level++) sh_free_states(&diagrams->levels[level]);
    sh_free_states(&diagrams->values);
}

sh_status sh_link_to_value(sh_diagrams *diagrams, int32_t value, sh_link *out, sh_error *error)
{
    SH_TRY(sh_number_state(&diagrams->values, (int32_t[2]){value}, 0, out, error));
    *out = SH_NOWHERE - 1 - *out;
    return SH_OK;
}

static int32_t slot_of_state(const sh_states *states, int32_t number, int slot)
{
    int32_t value;
    memcpy(&value, (const char *)sh_state_at(states, (size_t)number) + slot * sizeof value,
           sizeof value);
    return value;
}

sh_link sh_follow_link(const sh_diagrams *diagrams, int level, sh_link link, int taken)
{
    return link < 0 ? link : slot_of_state(&diagrams->levels[level], link, taken);
}

sh_bounds sh_bounds_below(const sh_diagrams *diagrams, int level, sh_link link)
{
    if (sh_is_value(link))
        return sh_exactly(slot_of_state(&diagrams->values, SH_NOWHERE - 1 - link, 0));
    uint64_t packed = sh_ways_to(&diagrams->levels[level], (size_t)link);
    return (sh_bounds){(int32_t)(uint32_t)packed, (int32_t)(uint32_t)(packed >> 32)};
}

/* The links of every state that the automaton reaches, to the states of the next level. */
typedef struct {
    sh_states layers[2];
    sh_link *links[SH_BYTE_KINDS];
    size_t counts[SH_BYTE_KINDS], bytes;
} unreduced_diagram;

static sh_status expand_level(sh_diagrams *diagrams, sh_automaton automaton, int level,
                              unreduced_diagram *graph, sh_error *error)
{
    sh_states *states = &graph->layers[level % 2], *next = &graph->layers[1 - level % 2];
    size_t width = (size_t)diagrams->width[level], bytes = states->count * width * sizeof(sh_link);
    if ((graph->bytes += bytes) > 2 * SH_MOST_TABLE_BYTES) return sh_give_up(error);
    sh_link *link = graph->links[level] = malloc(bytes + 1);
    if (!link) return SH_OUT_OF_MEMORY(error);
    graph->counts[level] = states->count;
    sh_clear_states(next);
    for (size_t number = 0; number < states->count; number++) {
        for (int taken = 0; taken < (int)width; taken++, link++) {
            uint64_t state[SH_LONGEST_AUTOMATON_STATE];
            memcpy(state, sh_state_at(states, number), automaton.words * sizeof *state);
            *link = 0;
            SH_TRY(automaton.step(automaton.context, level, state, taken, link, error));
            if (*link == SH_NOWHERE) continue;
            SH_TRY(sh_spend(diagrams->budget, automaton.words, error));
            if (*link == 0) SH_TRY(sh_number_state(next, state, 0, link, error));
        }
    }
    return SH_OK;
}

/* Gives the one node with these links, or the value or nowhere to which they all lead. */
static sh_status reduce_node(sh_diagrams *diagrams, int level, const sh_link *links, sh_link *out,
                             sh_error *error)
{
    sh_bounds bounds = {INT32_MAX, INT32_MIN};
    *out = SH_NOWHERE;
    for (int taken = 0; taken < diagrams->width[level]; taken++) {
        if (links[taken] == SH_NOWHERE) continue;
        bounds = sh_hull(bounds, sh_bounds_below(diagrams, level + 1, links[taken]));
        *out = links[taken];
    }
    if (*out == SH_NOWHERE || sh_is_certain(bounds)) return SH_OK;
    sh_states *nodes = &diagrams->levels[level];
    size_t before = nodes->count;
    SH_TRY(sh_number_state(nodes, links, 0, out, error));
    sh_set_ways(nodes, (size_t)*out, (uint64_t)(uint32_t)bounds.high << 32 | (uint32_t)bounds.low);
    diagrams->bytes += (nodes->count - before) * (nodes->words + 2) * sizeof(uint64_t);
    return diagrams->bytes > SH_MOST_TABLE_BYTES ? sh_give_up(error) : SH_OK;
}

/* Each state's node is written over the start of its level's links, where the level above finds it.
 */
static sh_status reduce_level(sh_diagrams *diagrams, int level, unreduced_diagram *graph,
                              sh_error *error)
{
    size_t width = (size_t)diagrams->width[level];
    sh_link links[SH_MAX_DECK + 2] = {0};
    for (size_t number = 0; number < graph->counts[level]; number++) {
        for (size_t taken = 0; taken < width; taken++) {
            sh_link link = graph->links[level][number * width + taken];
            links[taken] = link < 0 ? link : graph->links[level + 1][link];
        }
        SH_TRY(sh_spend(diagrams->budget, width, error));
        SH_TRY(reduce_node(diagrams, level, links, &graph->links[level][number], error));
    }
    return SH_OK;
}

static sh_status expand_and_reduce(sh_diagrams *diagrams, sh_automaton automaton, const void *start,
                                   unreduced_diagram *graph, sh_link *out, sh_error *error)
{
    int levels = diagrams->classes->count;
    SH_TRY(sh_number_state(&graph->layers[0], start, 0, out, error));
    for (int level = 0; level < levels; level++) {
        int64_t before = diagrams->budget->spent;
        SH_TRY(expand_level(diagrams, automaton, level, graph, error));
        SH_TRY(sh_foresee(diagrams->budget, before, levels - 1 - level, error));
    }
    for (int level = levels - 1; level >= 0; level--) {
        SH_TRY(reduce_level(diagrams, level, graph, error));
        *out = graph->counts[level] ? graph->links[level][0] : SH_NOWHERE;
    }
    return SH_OK;
}

sh_status sh_build_diagram(sh_diagrams *diagrams, sh_automaton automaton, const void *start,
                           sh_link *out, sh_error *error)
{
    unreduced_diagram graph = {.layers = {{.words = automaton.words}, {.words = automaton.words}}};
    sh_status status = expand_and_reduce(diagrams, automaton, start, &graph, out, error);
    for (int level = 0; level < diagrams->classes->count; level++) free(graph.links[level]);
    for (int i = 0; i < 2; i++) sh_free_states(&graph.layers[i]);
    return status;
}

/* The product automaton, whose state is a link into each operand's diagram. */
typedef struct {
    sh_diagrams *diagrams;
    sh_operation operation;
} diagram_product;

static sh_status step_product(void *context, int level, void *state, int taken, sh_link *end,
                              sh_error *error)
{
    const diagram_product *product = context;
    sh_link links[3];
    sh_bounds bounds[3];
    memcpy(links, state, sizeof links);
    for (int i = 0; i < 3; i++) {
        links[i] = sh_follow_link(product->diagrams, level, links[i], taken);
        if (links[i] == SH_NOWHERE) {
            *end = SH_NOWHERE;
            return SH_OK;
        }
        bounds[i] = sh_bounds_below(product->diagrams, level + 1, links[i]);
    }
    memcpy(state, links, sizeof links);
    sh_bounds result = sh_apply_to_bounds(product->operation, bounds[0], bounds[1], bounds[2]);
    return sh_is_certain(result) ? sh_link_to_value(product->diagrams, result.low, end, error)
                                 : SH_OK;
}

sh_status sh_combine_diagrams(sh_diagrams *diagrams, sh_operation operation,
                              const sh_link operands[3], sh_link *out, sh_error *error)
{
    sh_link start[4] = {operands[0], operands[1], operands[operation == SH_CHOOSE ? 2 : 1]};
    diagram_product product = {diagrams, operation};
    return sh_build_diagram(diagrams, (sh_automaton){&product, 2, step_product}, start, out, error);
}

/* The automaton whose state is a link into the diagram that is mapped. */
typedef struct {
    sh_diagrams *diagrams;
    sh_value_map map;
    sh_states images; /* the values so far, each with its image as its ways */
} diagram_mapping;

static sh_status step_mapping(void *context, int level, void *state, int taken, sh_link *end,
                              sh_error *error)
{
    diagram_mapping *mapping = context;
    sh_link link;
    memcpy(&link, state, sizeof link);
    link = sh_follow_link(mapping->diagrams, level, link, taken);
    memcpy(state, &link, sizeof link);
    if (link == SH_NOWHERE) *end = SH_NOWHERE;
    if (!sh_is_value(link)) return SH_OK;

    size_t before = mapping->images.count;
    int32_t number = 0;
    SH_TRY(sh_number_state(&mapping->images, state, 0, &number, error));
    if (mapping->images.count > before) {
        int32_t value = sh_bounds_below(mapping->diagrams, level + 1, link).low;
        SH_TRY(sh_spend(mapping->diagrams->budget, mapping->map.cost, error));
        SH_TRY(sh_link_to_value(mapping->diagrams, mapping->map.of(mapping->map.context, value),
                                end, error));
        sh_set_ways(&mapping->images, before, (uint64_t) - *end);
    }
    *end = -(sh_link)sh_ways_to(&mapping->images, (size_t)number);
    return SH_OK;
}

sh_status sh_map_diagram(sh_diagrams *diagrams, sh_link root, sh_value_map map, sh_link *out,
                         sh_error *error)
{
    diagram_mapping mapping = {diagrams, map, {.words = 1}};
    sh_status status = sh_build_diagram(diagrams, (sh_automaton){&mapping, 1, step_mapping},
                                        (sh_link[2]){root}, out, error);
    sh_free_states(&mapping.images);
    return status;
}
