/* Dynamic programming over the cards in the order dealt, for questions about that order.
 *
 * Each card in turn is of one class or another. A state has the cards that each class has given,
 * the classes of the stretches that are still being dealt, and the values that are known so far. Of
 * those it keeps only the ones that the answer still needs. For `first(ace) == 20` it is, after 19
 * cards, either "false" or "no ace yet", with 48 * 47 * ... * 30 ways.
 *
 * Invariant: after each card, the ways of a state are the number of sequences of cards that lead
 * to it. */
#include "count/counters.h"

#include "base/integers.h"
#include "count/seat_questions.h"

#include <stdlib.h>
#include <string.h>

enum { NO_TALLY = -1, MOST_CARD_SLOTS = 1 << 15 };

typedef struct {
    int tally;      /* the slot from which its stretch's cards are counted by class */
    int last_step;  /* that deals one of its cards */
    int32_t lowest; /* that it can still be */
} watched_feature;

typedef struct {
    const sh_program *program;
    sh_budget *budget;
    sh_card_classes classes;
    int steps;
    sh_hand_stretch cards[SH_MAX_DECK]; /* by step */
    watched_feature watched[SH_MOST_FEATURES];

    /* The slots are the answer, what each class has given, the nodes' values, and the tallies. */
    int first_value, first_tally, slots;
    sh_layer layer, next;
    int32_t state[MOST_CARD_SLOTS], changed[MOST_CARD_SLOTS];
    sh_bounds bounds[SH_MOST_NODES];
    bool is_needed[SH_MOST_NODES], is_open[MOST_CARD_SLOTS];
} card_count;

/* The shared cards go first, so that each player's hand is then finished in one go. */
static void list_steps(card_count *count)
{
    const sh_program *program = count->program;
    const sh_setup *setup = program->setup;
    for (int player = SH_EVERY_PLAYER; player < setup->players; player++) {
        int end = setup->cards + (player < 0 ? setup->shared : 0);
        for (int at = end - sh_drawn_in_group(setup, player < 0 ? setup->players : player);
             at < end; at++) {
            sh_hand_stretch card = {player, at, at + 1};
            bool is_seen = false;
            for (int i = 0; i < program->feature_count; i++) {
                if (!sh_covers(program->features[i].stretch, card)) continue;
                count->watched[i].last_step = count->steps;
                is_seen = true;
            }
            if (is_seen) count->cards[count->steps++] = card;
        }
    }
}

static void assign_slots(card_count *count)
{
    const sh_program *program = count->program;
    count->first_value = 1 + count->classes.count;
    count->slots = count->first_tally = count->first_value + program->node_count;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        int *tally = &count->watched[i].tally;
        *tally = NO_TALLY;
        count->watched[i].lowest = INT32_MIN;
        if (feature->kind == SH_FIRST_OF || feature->stretch.to == feature->stretch.from + 1)
            continue;
        for (int other = 0; other < i && *tally == NO_TALLY; other++)
            if (sh_same_stretch(program->features[other].stretch, feature->stretch))
                *tally = count->watched[other].tally;
        if (*tally != NO_TALLY) continue;
        *tally = count->slots;
        count->slots += count->classes.count;
    }
}

static int32_t value_from_tally(const card_count *count, const sh_feature *feature,
                                const int32_t *tally)
{
    const sh_setup *setup = count->program->setup;
    sh_code codes[SH_MAX_DECK];
    int cards = sh_fixed_codes(setup, feature->stretch, codes);
    for (int card_class = 0; card_class < count->classes.count; cards += tally[card_class++])
        memset(codes + cards, count->classes.code[card_class], (size_t)tally[card_class]);
    return sh_feature_value(feature, &setup->kinds, codes, cards);
}

/* A feature's value after a step that deals one of its cards, or SH_UNDECIDED. */
static int32_t value_after_card(const card_count *count, int index, int step, int card_class,
                                const int32_t *state)
{
    const sh_feature *feature = &count->program->features[index];
    const watched_feature *watched = &count->watched[index];
    const sh_code *code = &count->classes.code[card_class];
    int position = count->cards[step].to - feature->stretch.from;
    if (feature->kind == SH_FIRST_OF && feature->table[*code]) return position;
    if (step < watched->last_step) return SH_UNDECIDED;
    if (feature->kind == SH_FIRST_OF) return position + 1;
    if (watched->tally != NO_TALLY) return value_from_tally(count, feature, state + watched->tally);
    return sh_feature_value(feature, &count->program->setup->kinds, code, 1);
}

/* Brings the needed features up to date, and notes every value whose bounds have closed. */
static void find_values(card_count *count, int step, int card_class, int32_t *state)
{
    const sh_program *program = count->program;
    int32_t *values = state + count->first_value;
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        sh_bounds bounds = node->bounds;
        if (node->operation == SH_FEATURE) {
            if (values[i] == SH_UNDECIDED && count->is_needed[i] &&
                sh_covers(sh_feature_at(program, i)->stretch, count->cards[step]))
                values[i] = value_after_card(count, node->operands[0], step, card_class, state);
            bounds.low = sh_max(bounds.low, count->watched[node->operands[0]].lowest);
        }
        if (values[i] != SH_UNDECIDED)
            bounds = sh_exactly(values[i]);
        else if (node->operation > SH_FEATURE)
            bounds = sh_bounds_of_node(node, count->bounds);
        count->bounds[i] = bounds;
        if (sh_is_certain(bounds)) values[i] = bounds.low;
    }
}

/* A node is needed if one that is needed, and not yet known, may still read it. */
static void find_needed(card_count *count, const int32_t *values)
{
    const sh_program *program = count->program;
    memset(count->is_needed, false, (size_t)program->node_count);
    count->is_needed[program->node_count - 1] = true;
    for (int i = program->node_count - 1; i >= 0; i--) {
        const sh_node *node = &program->nodes[i];
        if (!count->is_needed[i] || values[i] != SH_UNDECIDED) continue;
        bool has_chosen = node->operation == SH_CHOOSE && values[node->operands[0]] != SH_UNDECIDED;
        for (int k = 0; k < sh_operand_count(node->operation); k++)
            if (!has_chosen || k != (values[node->operands[0]] ? 2 : 1))
                count->is_needed[node->operands[k]] = true;
    }
}

static void forget_the_rest(card_count *count, int32_t *state)
{
    const sh_program *program = count->program;
    int32_t *values = state + count->first_value;
    find_needed(count, values);
    memset(count->is_open, false, (size_t)count->slots);
    for (int i = 0; i < program->node_count; i++) {
        if (!count->is_needed[i]) values[i] = SH_UNDECIDED;
        if (!count->is_needed[i] || values[i] != SH_UNDECIDED ||
            program->nodes[i].operation != SH_FEATURE)
            continue;
        int tally = count->watched[program->nodes[i].operands[0]].tally;
        if (tally != NO_TALLY) count->is_open[tally] = true;
    }
    for (int tally = count->first_tally; tally < count->slots; tally += count->classes.count)
        if (!count->is_open[tally])
            memset(state + tally, 0, (size_t)count->classes.count * sizeof *state);
}

static void deal_card_of_class(card_count *count, int step, int card_class, int32_t *state)
{
    const sh_program *program = count->program;
    if (!program->setup->kinds.replace) state[1 + card_class]++;
    for (int i = 0; i < program->feature_count; i++) {
        int slot = count->watched[i].tally + card_class;
        if (count->watched[i].tally != NO_TALLY &&
            sh_covers(program->features[i].stretch, count->cards[step]))
            state[slot] = count->state[slot] + 1;
    }
    find_needed(count, state + count->first_value);
    find_values(count, step, card_class, state);
    int32_t answer = state[count->first_tally - 1];
    if (answer == SH_UNDECIDED) {
        forget_the_rest(count, state);
        return;
    }
    memset(state, 0, (size_t)count->slots * sizeof *state);
    state[0] = answer;
}

static sh_status add_with_factor(card_count *count, size_t number, const int32_t *state, int factor,
                                 sh_error *error)
{
    uint32_t ways[SH_BIG_LIMBS];
    const uint32_t *before = sh_ways_in_layer(&count->layer, number);
    uint64_t carry = 0;
    for (int i = 0; i < count->layer.limbs; i++, carry >>= 32)
        ways[i] = (uint32_t)(carry += (uint64_t)before[i] * (uint32_t)factor);
    SH_TRY(sh_spend(count->budget, 4 * (size_t)count->program->node_count, error));
    return sh_add_to_layer(&count->next, state, ways, count->budget, error);
}

static sh_status deal_one_card(card_count *count, int step, sh_error *error)
{
    const sh_program *program = count->program;
    for (int i = 0; i < program->feature_count; i++)
        if (program->features[i].kind == SH_FIRST_OF &&
            sh_covers(program->features[i].stretch, count->cards[step]))
            count->watched[i].lowest =
                count->cards[step].to - program->features[i].stretch.from + 1;
    int left = program->setup->size - (program->setup->kinds.replace ? 0 : step);
    for (size_t number = 0; number < count->layer.states.count; number++) {
        sh_copy_state(&count->layer, number, count->state);
        bool is_decided = count->state[0] != SH_UNDECIDED;
        if (is_decided) SH_TRY(add_with_factor(count, number, count->state, left, error));
        for (int card_class = 0; card_class < count->classes.count && !is_decided; card_class++) {
            int cards = count->classes.size[card_class] - count->state[1 + card_class];
            if (cards == 0) continue;
            sh_copy_state(&count->layer, number, count->changed);
            deal_card_of_class(count, step, card_class, count->changed);
            SH_TRY(add_with_factor(count, number, count->changed, cards, error));
        }
    }
    sh_advance_layer(&count->layer, &count->next);
    return SH_OK;
}

static sh_status count_card_by_card(card_count *count, sh_big *total, sh_error *error)
{
    const sh_program *program = count->program;
    const sh_setup *setup = program->setup;
    list_steps(count);
    assign_slots(count);
    if (count->slots >= MOST_CARD_SLOTS) return sh_give_up(error);
    *total = (setup->kinds.replace ? sh_big_power : sh_big_falling)(setup->size, count->steps);
    count->layer = count->next = sh_empty_layer(count->slots, total->length);
    count->state[0] = count->steps ? SH_UNDECIDED : sh_answer_bounds(program).low;
    for (int slot = count->first_value; slot < count->first_tally; slot++)
        count->state[slot] = SH_UNDECIDED;
    sh_big one = sh_big_of(1);
    SH_TRY(sh_add_to_layer(&count->layer, count->state, one.limbs, count->budget, error));
    for (int step = 0; step < count->steps; step++) {
        int64_t before = count->budget->spent;
        SH_TRY(deal_one_card(count, step, error));
        SH_TRY(sh_foresee(count->budget, before, count->steps - 1 - step, error));
    }
    return SH_OK;
}

sh_status sh_count_by_card(const sh_program *program, sh_budget *budget, sh_answers *out,
                           sh_error *error)
{
    card_count *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->program = program;
    count->budget = budget;
    sh_find_card_classes(program, NULL, &count->classes);
    sh_status status = count_card_by_card(count, &out->total, error);
    out->layer = count->layer;
    sh_free_layer(&count->next);
    free(count);
    return status;
}
