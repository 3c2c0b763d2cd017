/* One layer of a dynamic program: its states, and the exact number of ways to reach each. A state
 * is a row of 32-bit slots, of which the first is the answer, once that is certain. */
#ifndef SH_COUNT_LAYER_H
#define SH_COUNT_LAYER_H

#include "count/budget.h"
#include "language/values.h"
#include "numbers/big.h"
#include "numbers/fraction.h"

enum { SH_UNDECIDED = INT32_MAX };

/* The ways have as many limbs as the number of all deals needs, so they never overflow. */
typedef struct {
    sh_states states;
    int limbs;
    uint32_t *ways;
    size_t room; /* in `ways` */
} sh_layer;

sh_layer sh_empty_layer(int slots, int limbs);
void sh_free_layer(sh_layer *layer);

/* Adds `ways` to those of a state, which is read in whole words of two slots. */
SH_MUST_CHECK sh_status sh_add_to_layer(sh_layer *layer, const int32_t *state, const uint32_t *ways,
                                        sh_budget *budget, sh_error *error);

/* The ways of a state, which are 0 if it is new. They stay in place until the next is added. */
SH_MUST_CHECK sh_status sh_find_in_layer(sh_layer *layer, const int32_t *state, sh_budget *budget,
                                         uint32_t **out, sh_error *error);

/* Adds `factor` times some ways to a sum, as far as it has limbs. */
void sh_add_multiple(uint32_t *sum, int sum_limbs, const uint32_t *ways, int limbs,
                     uint64_t factor);

/* Whether a total leaves room to work with. That allows about 3,700 digits. */
static inline bool sh_is_countable(const sh_big *total)
{
    enum { ROOM_TO_WORK = 12 };
    return !total->overflowed && total->length <= SH_BIG_LIMBS - ROOM_TO_WORK;
}

static inline const uint32_t *sh_ways_in_layer(const sh_layer *layer, size_t number)
{
    return layer->ways + number * (size_t)layer->limbs;
}

void sh_copy_state(const sh_layer *layer, size_t number, int32_t *out);

/* Makes `next` the current layer, and empties the old one to be the next. */
void sh_advance_layer(sh_layer *current, sh_layer *next);

void sh_multiply_ways(const uint32_t *a, const uint32_t *b, int limbs, uint32_t *restrict out);

/* What a count comes to: a last layer with a state for each answer, and the sum of their ways.
 * Cards that the question does not look at are left out of both. */
typedef struct {
    sh_layer layer;
    sh_big total;

    /* Where the answers go on for ever, only those in `listed` are exact. The others stand for the
     * rest on their side. */
    bool has_rest, has_moments;
    sh_bounds listed;
    sh_fraction mean, variance;
} sh_answers;

SH_MUST_CHECK sh_status sh_add_answer(sh_answers *answers, int32_t answer, const uint32_t *ways,
                                      sh_budget *budget, sh_error *error);
int32_t sh_answer_at(const sh_answers *answers, size_t number);

#endif
