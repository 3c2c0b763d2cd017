/* Drawing until an event holds.
 *
 * First the rule alone is shown to stop. A chain with no cycle is then followed draw by draw until
 * all its states have ended, and any other is solved as a system of equations.
 *
 * An answer with no bound, such as the draws until a six, has infinitely many states. It is kept
 * below a ceiling, which is doubled until less than a millionth lies above it. Its mean and
 * variance come from a second chain, in which the answer is a reward and no part of the state. */
#include "count/counters.h"

#include "base/integers.h"
#include "count/chain_layers.h"
#include "count/end_states.h"

#include <stdlib.h>

#define NEGLIGIBLE_REST 1e-6

/* An infinite graph is given up at the first of these. The second is tried before any ceiling. */
enum { MOST_GRAPH_STATES = 400000, FEW_GRAPH_STATES = 4000, FIRST_CEILING = 64 };

typedef struct {
    const sh_program *program;
    sh_budget *budget;
    int32_t excluded;
    sh_chain chain;
    sh_state_graph graph;
    sh_chain_layer now, next;
    sh_answers latest;
    bool rule_has_cycle;
} waiting_count;

static sh_status explore_anew(waiting_count *count, size_t most, sh_error *error)
{
    sh_free_state_graph(&count->graph);
    return sh_explore_states(&count->chain, most, count->budget, &count->graph, error);
}

static sh_status start_chain_of(waiting_count *count, const sh_program *program, bool with_reward,
                                sh_error *error)
{
    sh_chain_free(&count->chain);
    return sh_chain_init(&count->chain, program, with_reward, error);
}

static sh_status check_rule_stops(waiting_count *count, sh_error *error)
{
    SH_TRY(start_chain_of(count, count->program->setup->procedure, false, error));
    count->chain.answer = -1;
    SH_TRY(explore_anew(count, MOST_GRAPH_STATES, error));
    count->rule_has_cycle = count->graph.has_cycle;
    count->graph.has_dead_end |=
        count->graph.has_cycle && sh_pool_at(count->program->setup, 0)->change < 0;
    return sh_check_graph_stops(&count->graph, error);
}

/* Sets `*goes_on` if some state has not ended. */
static sh_status draw_once_more(waiting_count *count, uint64_t total, bool *goes_on,
                                sh_error *error)
{
    sh_chain *chain = &count->chain;
    const sh_layer *layer = &count->now.layer;
    sh_big all = count->now.total;
    sh_big_scale(&all, total, 1);
    SH_TRY(sh_reset_chain_layer(&count->next, chain, count->now.most_records + 1, &all, error));
    *goes_on = false;
    for (size_t number = 0; number < layer->states.count; number++) {
        sh_load_state(chain, sh_state_at(&layer->states, number));
        bool has_ended = sh_is_end_state(chain->from);
        for (int i = 0, moves = has_ended ? 1 : sh_list_moves(chain, 0, total); i < moves; i++) {
            int32_t reward = 0;
            if (!has_ended) SH_TRY(sh_move_until(chain, chain->moves[i], &reward, error));
            *goes_on |= !sh_is_end_state(chain->to);
            SH_TRY(sh_enter_state(&count->next, chain, sh_ways_in_layer(layer, number),
                                  layer->limbs, has_ended ? total : chain->moves[i].weight,
                                  count->budget, error));
        }
    }
    sh_swap_chain_layers(&count->now, &count->next);
    return SH_OK;
}

static sh_status follow_to_the_end(waiting_count *count, sh_answers *out, sh_error *error)
{
    const sh_pool *pool = sh_pool_at(count->program->setup, 0);
    sh_look_ahead_for_ever(&count->chain);
    SH_TRY(sh_first_chain_layer(&count->now, &count->chain, count->budget, error));
    bool goes_on = true;
    for (int64_t total = pool->total; goes_on; total += pool->change)
        SH_TRY(draw_once_more(count, (uint64_t)total, &goes_on, error));
    return sh_gather_answers(&count->now, &count->chain, count->budget, out, error);
}

/* Whether every draw takes the answer further from 0. */
static bool grows_with_each_draw(const sh_program *program)
{
    sh_bounds each = program->reward.sum.each;
    return program->reward.scale && !sh_is_failure(each.low) && (each.low > 0 || each.high < 0);
}

static sh_status count_below_ceiling(waiting_count *count, int32_t ceiling, size_t most_states,
                                     sh_error *error)
{
    const sh_program *program = count->program;
    sh_free_layer(&count->latest.layer);
    count->chain.ceiling = ceiling;
    bool has_no_given =
        program->roots.given >= 0 && program->nodes[program->roots.given].operation == SH_CONSTANT;
    if (count->rule_has_cycle && !(grows_with_each_draw(program) && has_no_given)) {
        SH_TRY(explore_anew(count, most_states, error));
        if (count->graph.has_cycle)
            return sh_solve_for_answers(&count->graph, count->chain.answer, count->budget,
                                        &count->latest, error);
    }
    return follow_to_the_end(count, &count->latest, error);
}

typedef struct {
    int32_t value;
    double share;
} shared_answer;

static int compare_shared_answers(const void *first, const void *second)
{
    const shared_answer *a = first, *b = second;
    return (a->value > b->value) - (a->value < b->value);
}

/* The answers that meet `given`, rising, with their shares of those. */
static sh_status list_shares(const waiting_count *count, const sh_answers *answers,
                             shared_answer **out, size_t *listed, sh_error *error)
{
    const sh_layer *layer = &answers->layer;
    if (!(*out = calloc(layer->states.count, sizeof **out))) return SH_OUT_OF_MEMORY(error);
    sh_big total = answers->total;
    for (size_t i = 0; i < layer->states.count; i++)
        if (sh_answer_at(answers, i) == count->excluded)
            total = sh_minus(total, sh_big_of_limbs(sh_ways_in_layer(layer, i), layer->limbs));
    *listed = 0;
    for (size_t i = 0; i < layer->states.count; i++)
        if (sh_answer_at(answers, i) != count->excluded)
            (*out)[(*listed)++] = (shared_answer){
                sh_answer_at(answers, i),
                sh_big_ratio(sh_big_of_limbs(sh_ways_in_layer(layer, i), layer->limbs), total)};
    qsort(*out, *listed, sizeof **out, compare_shared_answers);
    return SH_OK;
}

/* Goes in from one end, for as long as the rest stays negligible. Returns the last value to list.
 */
static int32_t last_listed(const shared_answer *end, size_t count, int step, double negligible)
{
    double rest = end->share;
    if (rest >= negligible || count == 1) return end->value + step;
    for (end += step; --count > 1 && rest + end->share < negligible; end += step)
        rest += end->share;
    return end->value;
}

/* Sets the values that are listed, and says whether the rest is negligible. */
static sh_status cut_off_rest(const waiting_count *count, int32_t ceiling, sh_answers *answers,
                              bool *is_enough, sh_error *error)
{
    shared_answer *shares = NULL;
    size_t listed = 0;
    SH_TRY(list_shares(count, answers, &shares, &listed, error));
    const shared_answer *last = shares + listed - (listed > 0);
    bool has_floor = listed && shares->value == -ceiling,
         has_ceiling = listed && last->value == ceiling;
    double negligible = NEGLIGIBLE_REST / (has_floor && has_ceiling ? 2 : 1);
    answers->has_rest = has_floor || has_ceiling;
    answers->listed =
        (sh_bounds){has_floor ? last_listed(shares, listed, 1, negligible) : -SH_UNBOUNDED,
                    has_ceiling ? last_listed(last, listed, -1, negligible) : SH_UNBOUNDED};
    *is_enough =
        (!has_floor || shares->share < negligible) && (!has_ceiling || last->share < negligible);
    free(shares);
    return SH_OK;
}

static void keep_latest(waiting_count *count, sh_answers *out)
{
    sh_free_layer(&out->layer);
    out->layer = count->latest.layer;
    out->total = count->latest.total;
    count->latest.layer = (sh_layer){0};
}

/* Where the digits or the steps run out, the last ceiling that was within reach stands. */
static sh_status raise_ceiling(waiting_count *count, sh_answers *out, sh_error *error)
{
    bool is_enough = false;
    for (int64_t ceiling = FIRST_CEILING; !is_enough && ceiling < SH_GREATEST_NUMBER;
         ceiling *= 2) {
        sh_status status = count_below_ceiling(count, (int32_t)ceiling, MOST_GRAPH_STATES, error);
        if (status == SH_TOO_LARGE && ceiling > FIRST_CEILING) return SH_OK;
        SH_TRY(status);
        keep_latest(count, out);
        SH_TRY(cut_off_rest(count, (int32_t)ceiling, out, &is_enough, error));
    }
    return SH_OK;
}

static sh_status find_reward_moments(waiting_count *count, sh_answers *out, sh_error *error)
{
    const sh_reward *reward = &count->program->reward;
    count->budget->spent = count->budget->next_poll = 0;
    SH_TRY(start_chain_of(count, count->program, true, error));
    SH_TRY(explore_anew(count, MOST_GRAPH_STATES, error));
    SH_TRY(sh_solve_for_moments(&count->graph, count->chain.answer, count->budget, &out->mean,
                                &out->variance, error));
    out->mean = sh_fraction_product(out->mean, sh_fraction_of(reward->scale, 1));
    out->mean = sh_fraction_sum(out->mean, sh_fraction_of(reward->offset, 1));
    sh_big_scale(&out->variance.numerator, (uint64_t)((int64_t)reward->scale * reward->scale), 1);
    out->has_moments = true;
    return SH_OK;
}

static sh_status count_waiting(waiting_count *count, sh_answers *out, sh_error *error)
{
    const sh_program *program = count->program;
    SH_TRY(check_rule_stops(count, error));
    SH_TRY(start_chain_of(count, program, false, error));
    bool has_ceiling = program->roots.ceiling >= 0;
    sh_status status = SH_TOO_LARGE;
    if (!has_ceiling || !count->rule_has_cycle || !grows_with_each_draw(program))
        status = count_below_ceiling(count, SH_GREATEST_NUMBER,
                                     has_ceiling ? FEW_GRAPH_STATES : MOST_GRAPH_STATES, error);
    if (status == SH_OK) keep_latest(count, out);
    if (status != SH_TOO_LARGE || !has_ceiling) return status;
    SH_TRY(raise_ceiling(count, out, error));
    status =
        out->has_rest && program->reward.scale ? find_reward_moments(count, out, error) : SH_OK;
    return status == SH_TOO_LARGE ? SH_OK : status;
}

sh_status sh_count_by_waiting(const sh_program *program, int32_t excluded, sh_budget *budget,
                              sh_answers *out, sh_error *error)
{
    waiting_count *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->program = program;
    count->budget = budget;
    count->excluded = excluded;
    sh_status status = out ? count_waiting(count, out, error) : check_rule_stops(count, error);
    sh_chain_free(&count->chain);
    sh_free_state_graph(&count->graph);
    sh_free_layer(&count->now.layer);
    sh_free_layer(&count->next.layer);
    sh_free_layer(&count->latest.layer);
    free(count);
    return status;
}
