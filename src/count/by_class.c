/* Dynamic programming over the classes of cards.
 *
 * Each class in turn is shared out among the seats, one seat at a time. A state has, for each seat,
 * the cards that its segments still need, and a link into the diagram of each of its atoms. Its
 * ways are those of dealing the classes so far. For `all(aces == 1)` at a bridge table, the aces
 * leave one state in which each player needs 12 cards and the answer is true, with 4! ways.
 *
 * Two things keep the states few. Seats that are alike are kept sorted, so that a state says what
 * the players have but not who has it. And once the bounds of the atoms settle the answer, their
 * links are forgotten.
 *
 * Invariant: after each class, the ways of a state are the number of partial deals that lead to
 * it. */
#include "count/counters.h"

#include "base/integers.h"
#include "count/diagram.h"
#include "count/seat_questions.h"

#include <stdlib.h>
#include <string.h>

/* Then come what each shared segment has taken of the class, and the seats' records. */
enum { ANSWER_SLOT, LEFT_SLOT, TAKEN_SLOTS };
enum { MOST_SEGMENTS_A_SEAT = 12, MOST_SLOTS = 2 * SH_MOST_SEAT_PARTS + 2 * MOST_SEGMENTS_A_SEAT };

typedef struct {
    const sh_program *program;
    sh_budget *budget;
    sh_card_classes classes;
    sh_seating seating;
    sh_diagrams diagrams;
    sh_link roots[SH_MOST_NODES];
    int source[SH_MOST_NODES]; /* the one feature's node that a node depends on, or else below 0 */
    sh_bounds bounds[SH_MOST_NODES];
    sh_layer layer, next;
    int slots, limbs;

    /* The factors of the class at hand: each is made when it is first needed. */
    sh_layer factors;

    /* The step at hand. */
    int level, seat;
    int taken[MOST_SEGMENTS_A_SEAT];
    int32_t state[MOST_SLOTS], changed[MOST_SLOTS];
    uint32_t ways[MOST_SEGMENTS_A_SEAT][SH_BIG_LIMBS];
} class_count;

/* A seat's record is what its segments need, and then its links. */
static int record_of(const class_count *count, int seat)
{
    const sh_seat *seats = count->seating.seats;
    return TAKEN_SLOTS + seats[0].segments + seats[seat].first_segment + seats[seat].first_atom;
}

/* Moves a seat's record down to its place among those of the seats like it. */
static void sort_record_in(const class_count *count, int32_t *state, int seat)
{
    const sh_seat *own = &count->seating.seats[seat];
    int length = own->segments + own->atoms;
    int32_t *record = state + record_of(count, seat);
    for (; seat > own->first_alike; seat--, record -= length) {
        int32_t *before = record - length;
        int slot = 0;
        while (slot < length && before[slot] == record[slot]) slot++;
        if (slot == length || before[slot] < record[slot]) return;
        for (; slot < length; slot++) {
            int32_t moved = before[slot];
            before[slot] = record[slot];
            record[slot] = moved;
        }
    }
}

/* The ways to take so many of `from`: of the class's cards that are left, or if cards are replaced,
 * of the places that a segment has left. */
static sh_status find_factor(class_count *count, int from, int taken, const uint32_t **out,
                             sh_error *error)
{
    int32_t key[2] = {from, taken}, number = sh_find_state(&count->factors.states, key);
    if (number < 0) {
        sh_big ways = sh_big_binomial(from, taken);
        if (count->program->setup->kinds.replace)
            ways = sh_times(ways, sh_big_power(count->classes.size[count->level], taken));
        SH_TRY(sh_spend(count->budget, (size_t)taken * (size_t)count->limbs, error));
        SH_TRY(sh_add_to_layer(&count->factors, key, ways.limbs, count->budget, error));
        number = (int32_t)count->factors.states.count - 1;
    }
    *out = sh_ways_in_layer(&count->factors, (size_t)number);
    return SH_OK;
}

static int taken_by_atom(const class_count *count, const sh_seat *seat, int atom)
{
    const sh_seating *seating = &count->seating;
    sh_hand_stretch stretch = sh_stretch_of_node(count->program, seating, seating->atoms[atom]);
    int taken = 0;
    for (int i = 0; i < seat->segments; i++)
        if (sh_covers(stretch, seating->segments[seat->first_segment + i]))
            taken += count->taken[i];
    for (int i = 0; count->seat > 0 && i < seating->seats[0].segments; i++)
        if (sh_covers(stretch, seating->segments[i])) taken += count->state[TAKEN_SLOTS + i];
    return taken;
}

static bool can_be_filled(const class_count *count, const int32_t *state)
{
    int room = count->classes.room[count->level + 1] + state[LEFT_SLOT];
    for (int seat = 0; seat < count->seating.seat_count; seat++)
        for (int i = 0; i < count->seating.seats[seat].segments; i++)
            room -= state[record_of(count, seat) + i];
    return room >= 0 || count->program->setup->kinds.replace;
}

/* Enters the state in which the seat's segments have taken their cards. */
static sh_status finish_seat(class_count *count, const uint32_t *ways, sh_error *error)
{
    const sh_seat *seat = &count->seating.seats[count->seat];
    int32_t *state =
        memcpy(count->changed, count->state, (size_t)(count->slots + 1) * sizeof *state);
    int32_t *links = state + record_of(count, count->seat) + seat->segments;
    for (int i = 0; i < seat->atoms && state[ANSWER_SLOT] == SH_UNDECIDED; i++) {
        links[i] = sh_follow_link(&count->diagrams, count->level, links[i],
                                  taken_by_atom(count, seat, seat->first_atom + i));
        if (links[i] == SH_NOWHERE) return SH_OK;
    }
    for (int i = 0; count->seat == 0 && i < seat->segments; i++)
        state[TAKEN_SLOTS + i] = count->taken[i];
    if (count->seat + 1 == count->seating.seat_count)
        memset(state + LEFT_SLOT, 0, (size_t)(record_of(count, 0) - LEFT_SLOT) * sizeof *state);
    if (!can_be_filled(count, state)) return sh_spend(count->budget, 0, error);
    sort_record_in(count, state, count->seat);
    return sh_add_to_layer(&count->next, state, ways, count->budget, error);
}

/* Gives each possible number of the class's cards to a segment of the seat, and goes on to the
 * next. */
static sh_status fill_segments(class_count *count, int segment, const uint32_t *ways,
                               sh_error *error)
{
    if (segment == count->seating.seats[count->seat].segments)
        return finish_seat(count, ways, error);
    const sh_setup *setup = count->program->setup;
    int32_t *needs = &count->state[record_of(count, count->seat) + segment];
    int need = *needs, left = count->state[LEFT_SLOT];
    for (int taken = sh_max(0, need - count->classes.room[count->level + 1]);
         taken <= sh_most_from(setup, left, need); taken++) {
        const uint32_t *factor = NULL;
        if (taken) {
            SH_TRY(find_factor(count, setup->kinds.replace ? need : left, taken, &factor, error));
            sh_multiply_ways(ways, factor, count->limbs, count->ways[segment]);
        }
        *needs = need - taken;
        count->state[LEFT_SLOT] = setup->kinds.replace ? left : left - taken;
        count->taken[segment] = taken;
        SH_TRY(fill_segments(count, segment + 1, taken ? count->ways[segment] : ways, error));
    }
    *needs = need;
    count->state[LEFT_SLOT] = left;
    return SH_OK;
}

static sh_bounds bounds_of_answer(class_count *count, const int32_t *state, int level)
{
    const sh_seating *seating = &count->seating;
    const sh_program *program = count->program;
    for (int seat = 0; seat < seating->seat_count; seat++) {
        const sh_seat *own = &seating->seats[seat];
        const int32_t *links = state + record_of(count, seat) + own->segments;
        for (int i = 0; i < own->atoms; i++)
            count->bounds[seating->atoms[own->first_atom + i]] =
                sh_bounds_below(&count->diagrams, level, links[i]);
    }
    for (int node = 0; node < program->node_count; node++)
        if (seating->home[node] == SH_SEVERAL_STRETCHES)
            count->bounds[node] = sh_bounds_of_node(&program->nodes[node], count->bounds);
    return count->bounds[program->node_count - 1];
}

/* Readies every state for a level: its class is all there, and an answer that is certain is noted.
 */
static sh_status settle_states(class_count *count, int level, sh_error *error)
{
    int32_t *state = count->state;
    for (size_t number = 0; number < count->layer.states.count; number++) {
        sh_copy_state(&count->layer, number, state);
        state[LEFT_SLOT] = level < count->classes.count ? count->classes.size[level] : 0;
        sh_bounds answer = {0, 1};
        if (state[ANSWER_SLOT] == SH_UNDECIDED) answer = bounds_of_answer(count, state, level);
        for (int seat = 0; seat < count->seating.seat_count && sh_is_certain(answer); seat++) {
            const sh_seat *own = &count->seating.seats[seat];
            state[ANSWER_SLOT] = answer.low;
            memset(state + record_of(count, seat) + own->segments, 0,
                   (size_t)own->atoms * sizeof *state);
            sort_record_in(count, state, seat);
        }
        SH_TRY(sh_spend(count->budget, (size_t)count->program->node_count, error));
        SH_TRY(sh_add_to_layer(&count->next, state, sh_ways_in_layer(&count->layer, number),
                               count->budget, error));
    }
    sh_advance_layer(&count->layer, &count->next);
    return SH_OK;
}

static sh_status deal_class(class_count *count, sh_error *error)
{
    sh_clear_states(&count->factors.states);
    for (count->seat = !count->seating.seats[0].segments; count->seat < count->seating.seat_count;
         count->seat++) {
        for (size_t number = 0; number < count->layer.states.count; number++) {
            sh_copy_state(&count->layer, number, count->state);
            SH_TRY(fill_segments(count, 0, sh_ways_in_layer(&count->layer, number), error));
        }
        sh_advance_layer(&count->layer, &count->next);
    }
    return SH_OK;
}

enum { NO_SOURCE = -1, SEVERAL_SOURCES = -2 };

/* A part of the question that depends on one feature, as `15 <= points(A=4) <= 17` does, is drawn
 * in one pass over that feature's diagram. So its own parts need none. */
static void find_sources(class_count *count, bool *is_needed)
{
    for (int node = 0; node < count->program->node_count; node++) {
        const sh_node *own = &count->program->nodes[node];
        int operands = sh_operand_count(own->operation);
        int source = own->operation == SH_FEATURE ? node : NO_SOURCE;
        for (int i = 0; i < operands; i++) {
            int other = count->source[own->operands[i]];
            if (other != NO_SOURCE && other != source)
                source = source == NO_SOURCE ? other : SEVERAL_SOURCES;
        }
        for (int i = 0; i < operands && source == SEVERAL_SOURCES; i++)
            is_needed[own->operands[i]] = true;
        count->source[node] = source;
        is_needed[node] = source < 0 || source == node || count->seating.is_atom[node];
    }
}

typedef struct {
    class_count *count;
    int node;
} mapped_node;

static int32_t value_from_source(void *context, int32_t value)
{
    const mapped_node *mapped = context;
    class_count *count = mapped->count;
    int source = count->source[mapped->node];
    count->bounds[source] = sh_exactly(value);
    for (int node = source + 1; node <= mapped->node; node++)
        if (count->source[node] == source)
            count->bounds[node] = sh_bounds_of_node(&count->program->nodes[node], count->bounds);
    return count->bounds[mapped->node].low;
}

static sh_status draw_diagram(class_count *count, int node, sh_error *error)
{
    const sh_node *own = &count->program->nodes[node];
    int source = count->source[node];
    sh_link *root = &count->roots[node], operands[3];
    if (own->operation == SH_CONSTANT)
        return sh_link_to_value(&count->diagrams, own->bounds.low, root, error);
    if (own->operation == SH_FEATURE)
        return sh_diagram_of_feature(&count->diagrams, sh_feature_at(count->program, node), root,
                                     error);
    if (source >= 0) {
        sh_value_map map = {&(mapped_node){count, node}, value_from_source,
                            (size_t)(node - source)};
        return sh_map_diagram(&count->diagrams, count->roots[source], map, root, error);
    }
    for (int i = 0; i < 3; i++) operands[i] = count->roots[own->operands[i]];
    return sh_combine_diagrams(&count->diagrams, own->operation, operands, root, error);
}

/* Seats that are alike share the diagrams of the first. */
static sh_status draw_diagrams(class_count *count, sh_error *error)
{
    const sh_seating *seating = &count->seating;
    bool is_copy[SH_MAX_DECK + 1] = {false}; /* by player, from SH_EVERY_PLAYER */
    for (int seat = 0; seat < seating->seat_count; seat++)
        is_copy[seating->seats[seat].player + 1] = seating->seats[seat].first_alike != seat;
    bool is_needed[SH_MOST_NODES] = {false};
    find_sources(count, is_needed);
    for (int node = 0; node < count->program->node_count; node++) {
        int home = seating->home[node];
        count->bounds[node] = count->program->nodes[node].bounds;
        if (!is_needed[node]) continue;
        if (home == SH_NO_STRETCH ||
            (home >= 0 && !is_copy[sh_stretch_of_node(count->program, seating, node).player + 1]))
            SH_TRY(draw_diagram(count, node, error));
    }
    return SH_OK;
}

static void write_start(class_count *count)
{
    const sh_seating *seating = &count->seating;
    count->state[ANSWER_SLOT] = SH_UNDECIDED;
    for (int seat = 0; seat < seating->seat_count; seat++) {
        const sh_seat *own = &seating->seats[seat];
        int32_t *slot = count->state + record_of(count, seat);
        for (int i = own->first_segment; i < own->first_segment + own->segments; i++)
            *slot++ = seating->segments[i].to - seating->segments[i].from;
        for (int i = 0; i < own->atoms; i++)
            *slot++ = count->roots[seating->atoms[seating->seats[own->first_alike].first_atom + i]];
    }
}

static sh_big ways_to_fill_segments(const sh_setup *setup, const sh_seating *seating)
{
    sh_big ways = sh_big_of(1);
    for (int i = 0, left = setup->size; i < seating->segment_count; i++) {
        int cards = seating->segments[i].to - seating->segments[i].from;
        ways = sh_times(ways, setup->kinds.replace ? sh_big_power(setup->size, cards)
                                                   : sh_big_binomial(left, cards));
        left -= cards;
    }
    return ways;
}

static sh_status count_classes(class_count *count, sh_big *total, sh_error *error)
{
    const sh_setup *setup = count->program->setup;
    sh_seating *seating = &count->seating;
    if (!sh_find_seats(count->program, seating)) return sh_give_up(error);
    for (int seat = 0; seat < seating->seat_count; seat++)
        if (seating->seats[seat].segments > MOST_SEGMENTS_A_SEAT) return sh_give_up(error);
    *total = ways_to_fill_segments(setup, seating);
    count->limbs = total->length;
    count->slots = record_of(count, 0) + seating->segment_count + seating->atom_count;
    count->layer = count->next = sh_empty_layer(count->slots, count->limbs);
    count->factors = sh_empty_layer(2, count->limbs);
    SH_TRY(draw_diagrams(count, error));
    write_start(count);
    sh_big one = sh_big_of(1);
    SH_TRY(sh_add_to_layer(&count->layer, count->state, one.limbs, count->budget, error));
    for (count->level = 0; count->level < count->classes.count; count->level++) {
        int64_t before = count->budget->spent;
        SH_TRY(settle_states(count, count->level, error));
        SH_TRY(deal_class(count, error));
        SH_TRY(sh_foresee(count->budget, before, count->classes.count - 1 - count->level, error));
    }
    return settle_states(count, count->level, error);
}

sh_status sh_count_by_class(const sh_program *program, const sh_feature *guide, sh_budget *budget,
                            sh_answers *out, sh_error *error)
{
    class_count *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->program = program;
    count->budget = budget;
    sh_find_card_classes(program, guide, &count->classes);
    sh_diagrams_init(&count->diagrams, program->setup, &count->classes, budget);
    sh_status status = count_classes(count, &out->total, error);
    out->layer = count->layer;
    sh_free_layer(&count->next);
    sh_free_layer(&count->factors);
    sh_diagrams_free(&count->diagrams);
    free(count);
    return status;
}
