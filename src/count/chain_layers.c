#include "count/chain_layers.h"

#include "base/integers.h"

sh_status sh_reset_chain_layer(sh_chain_layer *layer, const sh_chain *chain, int records,
                               const sh_big *total, sh_error *error)
{
    records = sh_min(records, chain->twins.class_count);
    if (records > SH_MOST_RECORDS || !sh_is_countable(total)) return sh_give_up(error);
    sh_layer wanted = sh_empty_layer(sh_slots_for(chain, records), total->length);
    if (wanted.states.words == layer->layer.states.words) {
        sh_clear_states(&layer->layer.states);
        layer->layer.room = wanted.limbs > layer->layer.limbs ? 0 : layer->layer.room;
        layer->layer.limbs = wanted.limbs;
    } else {
        sh_free_layer(&layer->layer);
        layer->layer = wanted;
    }
    layer->total = *total;
    layer->most_records = 0;
    return SH_OK;
}

sh_status sh_enter_state(sh_chain_layer *layer, const sh_chain *chain, const uint32_t *ways,
                         int limbs, uint64_t factor, sh_budget *budget, sh_error *error)
{
    uint32_t *sum = NULL;
    layer->most_records = sh_max(layer->most_records, chain->to[SH_RECORDS_SLOT]);
    SH_TRY(sh_spend(budget, 2 * (size_t)chain->program->node_count + (size_t)limbs / 4, error));
    SH_TRY(sh_find_in_layer(&layer->layer, chain->to, budget, &sum, error));
    sh_add_multiple(sum, layer->layer.limbs, ways, limbs, factor);
    return SH_OK;
}

sh_status sh_first_chain_layer(sh_chain_layer *layer, sh_chain *chain, sh_budget *budget,
                               sh_error *error)
{
    sh_big one = sh_big_of(1);
    sh_start_chain(chain);
    sh_settle_state(chain);
    SH_TRY(sh_reset_chain_layer(layer, chain, 0, &one, error));
    return sh_enter_state(layer, chain, one.limbs, 1, 1, budget, error);
}

void sh_swap_chain_layers(sh_chain_layer *a, sh_chain_layer *b)
{
    sh_chain_layer held = *a;
    *a = *b;
    *b = held;
}

sh_status sh_gather_answers(const sh_chain_layer *layer, const sh_chain *chain, sh_budget *budget,
                            sh_answers *out, sh_error *error)
{
    out->total = layer->total;
    out->layer = sh_empty_layer(2, layer->layer.limbs);
    for (size_t number = 0; number < layer->layer.states.count; number++) {
        int32_t answer = sh_frozen_value(sh_state_at(&layer->layer.states, number), chain->answer);
        SH_TRY(sh_add_answer(out, answer, sh_ways_in_layer(&layer->layer, number), budget, error));
    }
    return SH_OK;
}
