#include "language/procedure.h"

#include "base/integers.h"
#include "language/bind_question.h"

#include <stdlib.h>
#include <string.h>

/* A number of draws that the pool cannot give is a failure. */
static sh_status bind_draws_of_pool(sh_program *program, int stage, const sh_pool *pool,
                                    sh_operand *out, sh_extent *span, sh_error *error)
{
    *out = sh_constant(pool->draws);
    *span = (sh_extent){pool->draws, pool->draws};
    if (!pool->draws_question) return SH_OK;
    sh_term number;
    SH_TRY(sh_bind_question(program, pool->draws_question, SH_ASKS_NUMBER,
                            (sh_stage_range){0, stage, stage}, &number, NULL, error));
    int most = pool->change < 0 ? (int)sh_min_i64(pool->total, SH_MAX_DRAWS) : SH_MAX_DRAWS;
    sh_bounds bounds = sh_bounds_of(program, number.operand);
    *span = (sh_extent){sh_min(sh_max(0, bounds.low), most), sh_max(0, sh_min(bounds.high, most))};
    sh_operand is_bad =
        sh_disjunction_of(program, sh_operate(program, SH_IS_LESS, number.operand, sh_constant(0)),
                          sh_operate(program, SH_IS_LESS, sh_constant(most), number.operand));
    *out = sh_choose_operand(program, is_bad, sh_constant(SH_BAD_DRAWS), number.operand);
    return SH_OK;
}

/* The pools are taken from the last, since the first whose event holds is picked. */
static sh_status bind_stage_roots(sh_program *program, int stage, sh_extent *span, sh_error *error)
{
    const sh_stage *own = &program->setup->kinds.source->stages[stage];
    sh_operand picked = sh_constant(-1), draws = sh_constant(0);
    *span = (sh_extent){0, 0};
    for (int i = own->end_pool - 1; i >= own->first_pool; i--) {
        const sh_pool *pool = sh_pool_at(program->setup, i);
        if (stage == 0 && (pool->event || pool->draws_question))
            return SH_REFUSE_AS(error, "source.no_earlier_stage");
        sh_term event = {.operand = sh_constant(true)};
        sh_operand its_draws;
        sh_extent its_span;
        if (pool->event)
            SH_TRY(sh_bind_question(program, pool->event, SH_ASKS_EVENT,
                                    (sh_stage_range){stage - 1, stage, stage}, &event, NULL,
                                    error));
        SH_TRY(bind_draws_of_pool(program, stage, pool, &its_draws, &its_span, error));
        picked = sh_choose_operand(program, event.operand, sh_constant(i), picked);
        draws = sh_choose_operand(program, event.operand, its_draws, draws);
        bool is_sure = event.operand.node < 0 && event.operand.constant == true;
        *span = is_sure ? its_span
                        : (sh_extent){sh_min(span->least, its_span.least),
                                      sh_max(span->most, its_span.most)};
    }
    program->roots.pool[stage] = sh_node_of(program, picked);
    program->roots.draws[stage] = sh_node_of(program, draws);
    return SH_OK;
}

/* `whole` is NULL where the setup is complete already. */
static sh_status bind_roots(sh_program *program, sh_whole_setup *whole, sh_error *error)
{
    const sh_setup *setup = program->setup;
    if (setup->until) {
        sh_term stop;
        sh_status status =
            sh_bind_question(program, setup->until, SH_ASKS_STOP, sh_all_stages(setup), &stop,
                             whole ? &whole->until : NULL, error);
        if (status != SH_OK) SH_LOCATE(error, "common.place", SH_PHRASE("option.until"));
        if (status == SH_OK) program->roots.stop = sh_node_of(program, stop.operand);
        return status;
    }
    for (int stage = 0; setup->varies && stage < setup->stage_count; stage++) {
        sh_extent span;
        sh_status status = bind_stage_roots(program, stage, &span, error);
        if (status != SH_OK)
            SH_LOCATE(error, "source.in_stage", sh_quote(sh_stage_at(setup, stage).name).text);
        SH_TRY(status);
        if (whole) whole->setup.spans[stage] = span;
    }
    return SH_OK;
}

sh_status sh_bind_procedure(sh_program *program, sh_error *error)
{
    return bind_roots(program, NULL, error);
}

sh_status sh_whole_setup_init(sh_whole_setup *whole, const sh_deal_options *options,
                              sh_error *error)
{
    sh_setup *setup = &whole->setup;
    whole->procedure = (sh_program){0};
    whole->until = NULL;
    SH_TRY(sh_setup_init(setup, options, error));
    if (!setup->varies) return SH_OK;
    SH_TRY(sh_program_init(&whole->procedure, setup, error));
    SH_TRY(bind_roots(&whole->procedure, whole, error));
    setup->procedure = &whole->procedure;
    setup->until = whole->until;
    int most = 0;
    for (int stage = 0; !setup->until && stage < setup->stage_count; stage++)
        most += setup->spans[stage].most;
    if (!setup->until)
        setup->cards = setup->drawn = setup->length = sh_min(sh_max(1, most), SH_MAX_DRAWS);
    return sh_finish_program(&whole->procedure, sh_constant(0), error);
}

void sh_whole_setup_free(sh_whole_setup *whole)
{
    sh_program_free(&whole->procedure);
    free(whole->until);
}

/* One feature of the procedure, as a deal is made. */
typedef struct {
    sh_tracker tracker;
    sh_item recent[SH_LONGEST_LAG + 1];
    int node;
    int *sizes; /* by key */
} feature_follower;

typedef struct {
    const sh_program *program;
    feature_follower *features;
    int32_t *values;
    sh_supplier supplier;
    sh_item *deal;
    int length;
} deal_follower;

size_t sh_follower_size(const sh_setup *setup)
{
    const sh_program *program = setup->procedure;
    if (!program) return 0;
    size_t numbers = (size_t)program->node_count;
    for (int i = 0; i < program->feature_count; i++) numbers += (size_t)program->features[i].keys;
    return (size_t)program->feature_count * sizeof(feature_follower) + numbers * sizeof(int32_t);
}

static void start_following(deal_follower *follower, void *memory)
{
    const sh_program *program = follower->program;
    follower->features = memory;
    follower->values = (int32_t *)(follower->features + program->feature_count);
    int *sizes = follower->values + program->node_count;
    for (int node = 0; node < program->node_count; node++) {
        if (program->nodes[node].operation != SH_FEATURE) continue;
        const sh_feature *feature = sh_feature_at(program, node);
        feature_follower *own = &follower->features[program->nodes[node].operands[0]];
        *own =
            (feature_follower){.tracker = sh_start_tracker(feature), .node = node, .sizes = sizes};
        for (int key = 0; key < feature->keys; key++) *sizes++ = 0;
    }
}

static sh_status follow_one_item(deal_follower *follower, int pool, bool first, sh_error *error)
{
    const sh_program *program = follower->program;
    sh_item code = 0;
    SH_TRY(follower->supplier.next(follower->supplier.context, pool, first, &code, error));
    follower->deal[follower->length++] = code;
    for (int i = 0; program && i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        feature_follower *own = &follower->features[i];
        if (!sh_sees_code(feature, code) || (feature->keys && feature->table[code] == SH_NO_KEY))
            continue;
        sh_remember_item(feature, own->recent, code);
        sh_track(feature, &own->tracker, own->recent,
                 feature->keys ? own->sizes[feature->table[code]]++ : 0);
    }
    return SH_OK;
}

/* A pattern sorts its sizes, so it is only read once its stages are over. */
static void evaluate_so_far(const deal_follower *follower, int stages_done)
{
    const sh_program *program = follower->program;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        feature_follower *own = &follower->features[i];
        bool reads_sizes = sh_needs_sizes(feature) && feature->end_stage <= stages_done;
        follower->values[own->node] = reads_sizes ? sh_value_of_sizes(feature, own->sizes)
                                                  : sh_tracked_value(feature, &own->tracker);
    }
    sh_run_operations(program, follower->values);
}

static sh_status follow_until(deal_follower *follower, const sh_setup *setup, sh_error *error)
{
    int32_t stops = false;
    while (!stops) {
        if (follower->length == setup->spans[0].most)
            return SH_REFUSE_AS(error, "source.may_run_out");
        if (follower->length == setup->length) return SH_REFUSE_AS(error, "source.has_not_stopped");
        SH_TRY(follow_one_item(follower, 0, follower->length == 0, error));
        evaluate_so_far(follower, 1);
        stops = follower->values[follower->program->roots.stop];
    }
    return sh_is_failure(stops) ? sh_refuse_failure(stops, error) : SH_OK;
}

static sh_status follow_stage(deal_follower *follower, const sh_setup *setup, int stage,
                              sh_error *error)
{
    int pool = stage, draws = sh_is_plain_deal(setup) ? setup->length : setup->spans[stage].most;
    if (follower->program) {
        evaluate_so_far(follower, stage);
        pool = follower->values[follower->program->roots.pool[stage]];
        draws = follower->values[follower->program->roots.draws[stage]];
    }
    if (sh_is_failure(draws)) return sh_refuse_failure(draws, error);
    if (draws > setup->length - follower->length)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
    for (int i = 0; i < draws; i++) SH_TRY(follow_one_item(follower, pool, i == 0, error));
    return SH_OK;
}

sh_status sh_follow_procedure(const sh_setup *setup, sh_supplier supplier, void *memory,
                              sh_item *deal, int *length, sh_error *error)
{
    deal_follower follower = {.program = setup->procedure, .supplier = supplier, .deal = deal};
    if (follower.program) start_following(&follower, memory);
    if (follower.program && setup->until) SH_TRY(follow_until(&follower, setup, error));
    for (int stage = 0; !setup->until && stage < setup->stage_count; stage++)
        SH_TRY(follow_stage(&follower, setup, stage, error));
    if (follower.length < setup->length) deal[follower.length] = SH_NO_ITEM;
    *length = follower.length;
    return SH_OK;
}
