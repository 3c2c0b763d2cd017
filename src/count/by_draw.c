/* Dynamic programming over the states of a chain, for a deal whose number of draws is fixed, or is
 * decided stage by stage.
 *
 * Each draw takes a layer of states to the next. For `first(ace) == 20` there are two after 19
 * cards: "false", and "no ace yet", with 48 * 47 * ... * 30 ways. At a stage, the states are parted
 * by what they draw, and the parts are joined again over a common denominator.
 *
 * Where no feature needs their order, the draws from a pool can go class by class instead: so many
 * of the first class, then so many of the second. An urn then needs no record of what is left.
 *
 * Invariant: a state's ways, over its layer's total, are its probability. */
#include "count/counters.h"

#include "base/integers.h"
#include "count/chain_layers.h"
#include "count/seat_questions.h"

#include <stdlib.h>

typedef struct {
    const sh_setup *setup;
    sh_budget *budget;
    bool takes_other_way;
    sh_chain chain;
    sh_chain_layer now, next, whole, joined;
    sh_states parts;
    int32_t *counted; /* a state, as a class's items are added to it */
} count_by_draw;

/* Some draws from one pool, which start at a position of the deal. */
typedef struct {
    int stage, pool, draws, position;
} pool_run;

/* `code` is SH_NO_ITEM unless the card is known. `total` is the weight that the pool has now. */
static sh_status take_one_draw(count_by_draw *count, int pool, sh_item code, uint64_t total,
                               sh_error *error)
{
    sh_chain *chain = &count->chain;
    const sh_layer *layer = &count->now.layer;
    sh_big all = count->now.total;
    sh_big_scale(&all, total, 1);
    SH_TRY(sh_reset_chain_layer(&count->next, chain, count->now.most_records + 1, &all, error));
    for (size_t number = 0; number < layer->states.count; number++) {
        sh_load_state(chain, sh_state_at(&layer->states, number));
        int moves = code == SH_NO_ITEM ? sh_list_moves(chain, pool, total) : 1;
        if (code != SH_NO_ITEM) chain->moves[0] = sh_move_of_known(chain, code);
        for (const sh_move *move = chain->moves; move < chain->moves + moves; move++) {
            sh_make_move(chain, *move);
            sh_settle_state(chain);
            SH_TRY(sh_enter_state(&count->next, chain, sh_ways_in_layer(layer, number),
                                  layer->limbs, code == SH_NO_ITEM ? move->weight : 1,
                                  count->budget, error));
        }
    }
    sh_swap_chain_layers(&count->now, &count->next);
    return SH_OK;
}

static int overlap_of(sh_hand_stretch stretch, int from, int to)
{
    return sh_max(0, sh_min(stretch.to, to) - sh_max(stretch.from, from));
}

/* How many of a run's draws, from one on, a feature sees. */
static int seen_in_run(const sh_setup *setup, const sh_feature *feature, pool_run run, int from)
{
    if (run.stage < feature->first_stage || run.stage >= feature->end_stage) return 0;
    if (setup->varies) return run.draws - from;
    return overlap_of(feature->stretch, run.position + from, run.position + run.draws);
}

/* For when `done` of a run's draws have been made, the last of them being the next. */
static void look_past_draws(count_by_draw *count, pool_run run, int done)
{
    const sh_setup *setup = count->setup;
    for (int i = 0; i < count->chain.feature_count; i++) {
        const sh_feature *feature = &count->chain.features[i];
        int more = seen_in_run(setup, feature, run, done);
        int later = setup->varies
                        ? 0
                        : overlap_of(feature->stretch, run.position + run.draws, SH_MAX_DRAWS);
        sh_extent to_come = {more + later, more + later};
        for (int stage = sh_max(run.stage + 1, feature->first_stage);
             setup->varies && stage < feature->end_stage; stage++) {
            to_come.least += setup->spans[stage].least;
            to_come.most += setup->spans[stage].most;
        }
        bool sees_next = done > 0 && seen_in_run(setup, feature, run, done - 1) > more;
        count->chain.outlooks[i] = (sh_outlook){sees_next, more > 0, to_come, feature->each};
    }
}

static sh_status run_draw_by_draw(count_by_draw *count, pool_run run, sh_error *error)
{
    const sh_pool *pool = sh_pool_at(count->setup, run.pool);
    for (int done = 0; done < run.draws; done++) {
        int64_t before = count->budget->spent;
        look_past_draws(count, run, done + 1);
        SH_TRY(take_one_draw(count, run.pool, SH_NO_ITEM,
                             (uint64_t)(pool->total + done * pool->change), error));
        SH_TRY(sh_foresee(count->budget, before, run.draws - 1 - done, error));
    }
    return SH_OK;
}

static bool is_order_free(const count_by_draw *count, pool_run run)
{
    for (int i = 0; i < count->chain.feature_count; i++) {
        const sh_feature *feature = &count->chain.features[i];
        int seen = seen_in_run(count->setup, feature, run, 0);
        if (seen && (seen < run.draws || feature->rule || feature->kind > SH_PRODUCT_OF))
            return false;
    }
    return run.draws > 1;
}

/* Class by class is usually the quicker way for an urn, and the slower for a die. */
static bool goes_by_class(const count_by_draw *count, pool_run run)
{
    return is_order_free(count, run) &&
           (sh_pool_at(count->setup, run.pool)->change < 0) != count->takes_other_way;
}

static sh_big ways_of_run(const count_by_draw *count, pool_run run)
{
    if (run.draws == 0) return sh_big_of(1);
    const sh_pool *pool = sh_pool_at(count->setup, run.pool);
    if (pool->change < 0 && goes_by_class(count, run))
        return sh_big_binomial(pool->total, run.draws);
    return sh_big_product(pool->total, pool->change, run.draws);
}

/* One class of a run, with the weight of those after it. */
typedef struct {
    pool_run run;
    int group;
    int64_t weight, rest, change;
    sh_outlook *after; /* by feature, if the run had no draws left */
    sh_big sets;       /* of `set_size` items of this class and the later ones */
    int set_size;
} class_turn;

/* From the ways to take `taken` of a class to those to take one more: a set of its items, or some
 * of the places that are open, each with any of its items. */
static void take_one_more(sh_big *ways, int64_t weight, int64_t change, int need, int taken)
{
    if (change >= 0) sh_big_scale(ways, (uint64_t)(need - taken), 1);
    sh_big_scale(ways, (uint64_t)(weight + taken * change), (uint32_t)taken + 1);
}

static sh_status enter_with_need(count_by_draw *count, const class_turn *turn, int need,
                                 const sh_big *ways, sh_error *error)
{
    sh_chain *chain = &count->chain;
    if (ways->overflowed) return sh_give_up(error);
    memcpy(chain->to, count->counted,
           (size_t)sh_slots_for(chain, chain->from[SH_RECORDS_SLOT]) * sizeof(int32_t));
    chain->to[SH_CALLERS_SLOT] = need;
    for (int i = 0; i < chain->feature_count; i++) {
        sh_extent later = turn->after[i].to_come;
        int more = chain->outlooks[i].sees_next ? need : 0;
        chain->outlooks[i].to_come = (sh_extent){later.least + more, later.most + more};
    }
    sh_settle_state(chain);
    return sh_enter_state(&count->next, chain, ways->limbs, ways->length, 1, count->budget, error);
}

/* Neighbouring states need about as many, so this goes on from the last. */
static sh_status find_sets_of_all_left(count_by_draw *count, class_turn *turn, int size,
                                       sh_error *error)
{
    int64_t items = turn->weight + turn->rest;
    SH_TRY(sh_spend(count->budget,
                    (size_t)abs(size - turn->set_size) * (size_t)turn->sets.length / 2, error));
    for (; turn->set_size < size; turn->set_size++)
        take_one_more(&turn->sets, items, -1, 0, turn->set_size);
    for (; turn->set_size > size; turn->set_size--)
        sh_big_scale(&turn->sets, (uint64_t)turn->set_size, (uint32_t)(items - turn->set_size + 1));
    return SH_OK;
}

/* For an urn's last class, or a state that nothing watches. */
static sh_status take_all_needed(count_by_draw *count, class_turn *turn, sh_item code,
                                 const sh_big *ways, sh_error *error)
{
    int need = count->chain.from[SH_CALLERS_SLOT];
    SH_TRY(find_sets_of_all_left(count, turn, need, error));
    SH_TRY(sh_spend(count->budget, (size_t)(need + ways->length * turn->sets.length / 8), error));
    for (int taken = 0; taken < need; taken++)
        sh_track_in_state(&count->chain, count->counted, code);
    sh_big all = sh_times(*ways, turn->sets);
    return enter_with_need(count, turn, 0, &all, error);
}

/* A state that nothing watches takes all its draws at once, from this class and the later ones. */
static sh_status take_from_class(count_by_draw *count, class_turn *turn, size_t number,
                                 sh_error *error)
{
    sh_chain *chain = &count->chain;
    const sh_layer *layer = &count->now.layer;
    sh_load_state(chain, sh_state_at(&layer->states, number));
    memcpy(count->counted, chain->from,
           (size_t)sh_slots_for(chain, chain->from[SH_RECORDS_SLOT]) * sizeof(int32_t));
    bool is_idle = sh_is_idle(chain);
    int64_t weight = turn->weight + (is_idle ? turn->rest : 0), rest = is_idle ? 0 : turn->rest;
    int need = chain->from[SH_CALLERS_SLOT];
    int64_t most = turn->change < 0 ? sh_min_i64(need, weight) : need;
    int64_t least = turn->change < 0 || rest == 0 ? need - rest : 0;
    sh_item code = chain->twins.members[chain->twins.groups[turn->group].first];
    sh_big ways = sh_big_of_limbs(sh_ways_in_layer(layer, number), layer->limbs);
    if (turn->change < 0 && rest == 0) return take_all_needed(count, turn, code, &ways, error);
    for (int taken = 0;; taken++) {
        if (taken >= least) SH_TRY(enter_with_need(count, turn, need - taken, &ways, error));
        if (taken == most) return SH_OK;
        SH_TRY(sh_spend(count->budget, (size_t)ways.length / 2, error));
        take_one_more(&ways, weight, turn->change, need, taken);
        sh_track_in_state(chain, count->counted, code);
    }
}

/* An item that is still to come in this run is of a later class. */
static void look_past_class(count_by_draw *count, const class_turn *turn)
{
    sh_chain *chain = &count->chain;
    for (int i = 0; i < chain->feature_count; i++) {
        const sh_feature *feature = &chain->features[i];
        sh_outlook *outlook = &chain->outlooks[i];
        outlook->sees_next = seen_in_run(count->setup, feature, turn->run, 0);
        if (!outlook->sees_next || turn->after[i].to_come.most || turn->rest == 0) continue;
        outlook->each = (sh_bounds){INT32_MAX, INT32_MIN};
        for (int g = turn->group + 1; g < chain->twins.count; g++)
            if (chain->twins.groups[g].pool == turn->run.pool)
                outlook->each = sh_hull(
                    outlook->each,
                    sh_exactly(feature->table[chain->twins.members[chain->twins.groups[g].first]]));
    }
}

static sh_status take_classes(count_by_draw *count, class_turn *turn, sh_error *error)
{
    sh_chain *chain = &count->chain;
    sh_big all = sh_times(count->now.total, ways_of_run(count, turn->run));
    for (turn->group = 0; turn->rest > 0; turn->group++) {
        const sh_twin_group *group = &chain->twins.groups[turn->group];
        if (group->pool != turn->run.pool) continue;
        int64_t before = count->budget->spent;
        turn->weight = group->weight * group->count;
        turn->rest -= turn->weight;
        turn->sets = sh_big_of(1);
        turn->set_size = 0;
        look_past_class(count, turn);
        SH_TRY(sh_reset_chain_layer(&count->next, chain, count->now.most_records, &all, error));
        for (size_t number = 0; number < count->now.layer.states.count; number++)
            SH_TRY(take_from_class(count, turn, number, error));
        sh_swap_chain_layers(&count->now, &count->next);
        SH_TRY(sh_foresee(count->budget, before, sh_max(0, chain->twins.count - 2 - turn->group),
                          error));
    }
    return SH_OK;
}

static sh_status run_class_by_class(count_by_draw *count, pool_run run, sh_error *error)
{
    sh_chain *chain = &count->chain;
    const sh_pool *pool = sh_pool_at(count->setup, run.pool);
    const sh_layer *layer = &count->now.layer;
    SH_TRY(sh_reset_chain_layer(&count->next, chain, count->now.most_records, &count->now.total,
                                error));
    for (size_t number = 0; number < layer->states.count; number++) {
        sh_load_state(chain, sh_state_at(&layer->states, number));
        chain->to[SH_CALLERS_SLOT] = run.draws;
        SH_TRY(sh_enter_state(&count->next, chain, sh_ways_in_layer(layer, number), layer->limbs, 1,
                              count->budget, error));
    }
    sh_swap_chain_layers(&count->now, &count->next);
    look_past_draws(count, run, run.draws);
    size_t bytes = (size_t)chain->feature_count * sizeof(sh_outlook);
    class_turn turn = {
        .run = run, .rest = pool->total, .change = pool->change, .after = malloc(bytes + 1)};
    if (!turn.after) return SH_OUT_OF_MEMORY(error);
    memcpy(turn.after, chain->outlooks, bytes);
    sh_status status = take_classes(count, &turn, error);
    free(turn.after);
    return status;
}

static sh_status run_pool(count_by_draw *count, pool_run run, sh_error *error)
{
    sh_big all = sh_times(count->now.total, ways_of_run(count, run));
    if (!sh_is_countable(&all)) return sh_give_up(error);
    return (goes_by_class(count, run) ? run_class_by_class : run_draw_by_draw)(count, run, error);
}

static pool_run run_of_state(const count_by_draw *count, int stage, size_t number)
{
    const sh_roots *roots = &count->chain.program->roots;
    const void *state = sh_state_at(&count->whole.layer.states, number);
    return (pool_run){stage, sh_frozen_value(state, roots->pool[stage]),
                      sh_frozen_value(state, roots->draws[stage]), 0};
}

static pool_run run_of_part(const count_by_draw *count, size_t part)
{
    pool_run run;
    memcpy(&run, sh_state_at(&count->parts, part), sizeof run);
    return run;
}

/* Runs the states that draw alike, and adds them to those that are past the stage. */
static sh_status run_part(count_by_draw *count, pool_run run, sh_error *error)
{
    sh_chain *chain = &count->chain;
    const sh_layer *whole = &count->whole.layer, *done = &count->now.layer;
    SH_TRY(sh_reset_chain_layer(&count->now, chain, count->whole.most_records, &count->whole.total,
                                error));
    look_past_draws(count, run, 0);
    for (size_t number = 0; number < whole->states.count; number++) {
        pool_run own = run_of_state(count, run.stage, number);
        if (own.pool != run.pool || own.draws != run.draws) continue;
        sh_load_state(chain, sh_state_at(&whole->states, number));
        sh_settle_state(chain);
        SH_TRY(sh_enter_state(&count->now, chain, sh_ways_in_layer(whole, number), whole->limbs, 1,
                              count->budget, error));
    }
    if (run.draws) SH_TRY(run_pool(count, run, error));
    sh_big scale = sh_quotient(count->joined.total, count->now.total);
    for (size_t number = 0; number < done->states.count; number++) {
        sh_big ways = sh_times(sh_big_of_limbs(sh_ways_in_layer(done, number), done->limbs), scale);
        sh_load_state(chain, sh_state_at(&done->states, number));
        SH_TRY(sh_spend(count->budget, (size_t)(done->limbs * scale.length / 4), error));
        SH_TRY(sh_enter_state(&count->joined, chain, ways.limbs, ways.length, 1, count->budget,
                              error));
    }
    return SH_OK;
}

static sh_status run_chosen_stage(count_by_draw *count, int stage, sh_error *error)
{
    sh_chain *chain = &count->chain;
    sh_swap_chain_layers(&count->now, &count->whole);
    sh_clear_states(&count->parts);
    for (size_t number = 0; number < count->whole.layer.states.count; number++) {
        pool_run run = run_of_state(count, stage, number);
        if (sh_is_failure(run.draws)) return sh_refuse_failure(run.draws, error);
        if (sh_add_ways(&count->parts, &run, 0) < 0) return SH_OUT_OF_MEMORY(error);
    }
    sh_big common = sh_big_of(1);
    int most_draws = 0;
    for (size_t part = 0; part < count->parts.count; part++) {
        common = sh_big_lcm(common, ways_of_run(count, run_of_part(count, part)));
        most_draws = sh_max(most_draws, run_of_part(count, part).draws);
        if (!sh_is_countable(&common)) return sh_give_up(error);
    }
    common = sh_times(common, count->whole.total);
    bool keeps_records = stage + 1 < count->setup->stage_count;
    SH_TRY(sh_reset_chain_layer(&count->joined, chain,
                                keeps_records ? count->whole.most_records + most_draws : 0, &common,
                                error));
    chain->next_stage = stage + 1;
    for (size_t part = 0; part < count->parts.count; part++)
        SH_TRY(run_part(count, run_of_part(count, part), error));
    sh_swap_chain_layers(&count->now, &count->joined);
    return SH_OK;
}

static sh_status run_stages(count_by_draw *count, sh_error *error)
{
    const sh_setup *setup = count->setup;
    for (int stage = 0, position = 0; stage < setup->stage_count;
         position += setup->spans[stage++].most) {
        pool_run run = {stage, stage, setup->spans[stage].most, position};
        SH_TRY(setup->varies ? run_chosen_stage(count, stage, error) : run_pool(count, run, error));
    }
    return SH_OK;
}

/* Deals those of a player's own cards, or of the shared ones, that some feature sees. The others
 * make no difference, since all orders of the cards are equally likely. */
static sh_status deal_seen_cards(count_by_draw *count, int player, int *dealt, sh_error *error)
{
    const sh_setup *setup = count->setup;
    const sh_pool *pool = sh_pool_at(setup, 0);
    sh_chain *chain = &count->chain;
    int end = setup->cards + (player < 0 ? setup->shared : 0);
    for (int at = player < 0 ? setup->cards : 0; at < end; at++) {
        sh_hand_stretch card = {player, at, at + 1};
        int most_left = -1, place = sh_place_in(setup, card, at);
        for (int i = 0; i < chain->feature_count; i++) {
            sh_outlook *outlook = &chain->outlooks[i];
            outlook->sees_next = sh_covers(chain->features[i].stretch, card);
            outlook->to_come.least = outlook->to_come.most -= outlook->sees_next;
            outlook->sees_more = outlook->to_come.most > 0;
            if (outlook->sees_next) most_left = sh_max(most_left, outlook->to_come.most);
        }
        int64_t before = count->budget->spent;
        if (most_left >= 0 && place < setup->fixed)
            SH_TRY(take_one_draw(count, 0, setup->codes[place], 1, error));
        if (most_left < 0 || place < setup->fixed) continue;
        SH_TRY(take_one_draw(count, 0, SH_NO_ITEM,
                             (uint64_t)(pool->total + (*dealt)++ * pool->change), error));
        SH_TRY(sh_foresee(count->budget, before, most_left, error));
    }
    return SH_OK;
}

/* The shared cards go first, so that each player's hand is then finished in one go; but not if a
 * feature follows a hand's order into them. */
static sh_status deal_table(count_by_draw *count, sh_error *error)
{
    const sh_setup *setup = count->setup;
    bool board_is_last = false;
    int dealt = 0;
    for (int i = 0; i < count->chain.feature_count; i++) {
        const sh_feature *feature = &count->chain.features[i];
        board_is_last |= sh_needs_order(feature) && feature->stretch.from < setup->cards &&
                         feature->stretch.to > setup->cards;
    }
    if (!board_is_last) SH_TRY(deal_seen_cards(count, SH_EVERY_PLAYER, &dealt, error));
    for (int player = 0; player < setup->players; player++)
        SH_TRY(deal_seen_cards(count, player, &dealt, error));
    return board_is_last ? deal_seen_cards(count, SH_EVERY_PLAYER, &dealt, error) : SH_OK;
}

static sh_status count_draws(count_by_draw *count, const sh_program *program, sh_answers *out,
                             sh_error *error)
{
    const sh_setup *setup = count->setup;
    SH_TRY(sh_chain_init(&count->chain, program, false, error));
    count->counted = calloc((size_t)sh_slots_for(&count->chain, SH_MOST_RECORDS), sizeof(int32_t));
    if (!count->counted) return SH_OUT_OF_MEMORY(error);
    pool_run hand = {.draws = setup->length};
    bool is_one_run = sh_is_plain_deal(setup) && setup->players == 1 && !setup->fixed &&
                      is_order_free(count, hand);
    if (count->takes_other_way && !is_one_run) return sh_give_up(error);
    SH_TRY(sh_first_chain_layer(&count->now, &count->chain, count->budget, error));
    if (is_one_run)
        SH_TRY(run_pool(count, hand, error));
    else
        SH_TRY((sh_is_plain_deal(setup) ? deal_table : run_stages)(count, error));
    return sh_gather_answers(&count->now, &count->chain, count->budget, out, error);
}

sh_status sh_count_by_draw(const sh_program *program, bool takes_other_way, sh_budget *budget,
                           sh_answers *out, sh_error *error)
{
    count_by_draw *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->setup = program->setup;
    count->budget = budget;
    count->takes_other_way = takes_other_way;
    count->parts.words = sizeof(pool_run) / sizeof(uint64_t);
    sh_status status = count_draws(count, program, out, error);
    sh_chain_layer *layers[] = {&count->now, &count->next, &count->whole, &count->joined};
    for (size_t i = 0; i < SH_COUNT_OF(layers); i++) sh_free_layer(&layers[i]->layer);
    sh_free_states(&count->parts);
    sh_chain_free(&count->chain);
    free(count->counted);
    free(count);
    return status;
}
