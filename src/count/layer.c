#include "count/layer.h"

#include <stdlib.h>
#include <string.h>

sh_layer sh_empty_layer(int slots, int limbs)
{
    return (sh_layer){.states.words = (size_t)(slots + 1) / 2, .limbs = limbs};
}

void sh_free_layer(sh_layer *layer)
{
    sh_free_states(&layer->states);
    free(layer->ways);
    *layer = (sh_layer){0};
}

sh_status sh_find_in_layer(sh_layer *layer, const int32_t *state, sh_budget *budget, uint32_t **out,
                           sh_error *error)
{
    size_t before = layer->states.count, bytes = (size_t)layer->limbs * sizeof **out;
    int32_t number = 0;
    SH_TRY(sh_spend(budget, layer->states.words, error));
    SH_TRY(sh_number_state(&layer->states, state, bytes, &number, error));
    if (layer->room < layer->states.capacity) {
        uint32_t *grown = realloc(layer->ways, layer->states.capacity * bytes);
        if (!grown) return SH_OUT_OF_MEMORY(error);
        layer->ways = grown;
        layer->room = layer->states.capacity;
    }
    *out = layer->ways + (size_t)number * (size_t)layer->limbs;
    if (layer->states.count > before) memset(*out, 0, bytes);
    return SH_OK;
}

void sh_add_multiple(uint32_t *sum, int sum_limbs, const uint32_t *ways, int limbs, uint64_t factor)
{
    for (; factor; factor >>= 32, sum++, sum_limbs--) {
        uint64_t carry = 0, digit = (uint32_t)factor;
        int i = 0;
        for (int end = limbs < sum_limbs ? limbs : sum_limbs; i < end; i++, carry >>= 32)
            sum[i] = (uint32_t)(carry += ways[i] * digit + sum[i]);
        for (; carry && i < sum_limbs; i++, carry >>= 32) sum[i] = (uint32_t)(carry += sum[i]);
    }
}

/* The steps include those of the product that the ways came from. */
sh_status sh_add_to_layer(sh_layer *layer, const int32_t *state, const uint32_t *ways,
                          sh_budget *budget, sh_error *error)
{
    size_t limbs = (size_t)layer->limbs, words = layer->states.words;
    uint32_t *sum = NULL;
    budget->spent += sh_steps_of(words + limbs + limbs * limbs / 4) - sh_steps_of(words);
    SH_TRY(sh_find_in_layer(layer, state, budget, &sum, error));
    sh_add_multiple(sum, layer->limbs, ways, layer->limbs, 1);
    return SH_OK;
}

sh_status sh_add_answer(sh_answers *answers, int32_t answer, const uint32_t *ways,
                        sh_budget *budget, sh_error *error)
{
    uint32_t *sum = NULL;
    SH_TRY(sh_find_in_layer(&answers->layer, (int32_t[2]){answer}, budget, &sum, error));
    sh_add_multiple(sum, answers->layer.limbs, ways, answers->layer.limbs, 1);
    return SH_OK;
}

int32_t sh_answer_at(const sh_answers *answers, size_t number)
{
    int32_t answer;
    memcpy(&answer, sh_state_at(&answers->layer.states, number), sizeof answer);
    return answer;
}

void sh_copy_state(const sh_layer *layer, size_t number, int32_t *out)
{
    memcpy(out, sh_state_at(&layer->states, number), layer->states.words * sizeof(uint64_t));
}

void sh_advance_layer(sh_layer *current, sh_layer *next)
{
    sh_layer old = *current;
    *current = *next;
    *next = old;
    sh_clear_states(&next->states);
}

void sh_multiply_ways(const uint32_t *a, const uint32_t *b, int limbs, uint32_t *restrict out)
{
    memset(out, 0, (size_t)limbs * sizeof *out);
    for (int i = 0; i < limbs; i++) {
        uint64_t carry = 0;
        for (int j = 0; b[i] && i + j < limbs; j++, carry >>= 32)
            out[i + j] = (uint32_t)(carry += (uint64_t)a[j] * b[i] + out[i + j]);
    }
}
