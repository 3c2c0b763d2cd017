/* Which way to count a compiled question. The choice reads no clock. */
#include "query/compiled.h"

#include "base/integers.h"
#include "count/counters.h"
#include "count/enumerate.h"

#include <math.h>
#include <string.h>

/* A guide of NULL leaves the order of the classes open. */
typedef struct {
    bool by_card;
    const sh_feature *guide;
} count_attempt;

enum { MOST_ATTEMPTS = 3 };

#define SHORT_VISIT 0.6 /* seconds */

static int drawn_in_stretch(const sh_setup *setup, sh_hand_stretch stretch)
{
    sh_code fixed[SH_MAX_DECK];
    return stretch.to - stretch.from - sh_fixed_codes(setup, stretch, fixed);
}

/* Ranks must come one by one for a category, and in their order for a run. */
static int weight_as_guide(const sh_feature *feature)
{
    return sh_ranks_a_hand(feature)
               ? 2 * SH_MAX_KINDS
               : 2 * feature->keys + (feature->kind >= SH_RUN_OF) + (feature->kind == SH_CIRCLE_OF);
}

/* The diagram of a leading rank, or of a category under an odd order, lists every hand but for the
 * suits that make no flush. That is within reach for seven drawn cards. Several players' diagrams
 * can be followed together for five. */
static bool can_draw_rankings(const sh_program *program)
{
    const sh_feature *first = NULL;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        if (!sh_ranks_a_hand(feature)) continue;
        if (!first) first = feature;
        int most = sh_is_regular_level(feature, program->setup) ? SH_MAX_HAND : 7;
        if (feature->stretch.player != first->stretch.player) most = 5;
        if (drawn_in_stretch(program->setup, feature->stretch) > most) return false;
    }
    return true;
}

/* A key is forgotten once its last class is done, so the classes go key by key. Where the question
 * has keys of two sorts, such as ranks and suits, either order may be the one that works. */
static int list_attempts(const sh_program *program, count_attempt out[MOST_ATTEMPTS])
{
    const sh_feature *finest = NULL, *coarsest = NULL;
    bool by_class = can_draw_rankings(program), by_card = program->ordered && by_class;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        by_class &= feature->kind != SH_FIRST_OF;
        if (!sh_has_keys(feature) && !sh_ranks_a_hand(feature)) continue;
        if (!finest || weight_as_guide(feature) > weight_as_guide(finest)) finest = feature;
        if (!coarsest || weight_as_guide(feature) < weight_as_guide(coarsest)) coarsest = feature;
    }
    int count = 0;
    if (by_class) out[count++] = (count_attempt){false, finest};
    if (by_class && finest && !sh_ranks_a_hand(finest) && finest->keys != coarsest->keys)
        out[count++] = (count_attempt){false, coarsest};
    if (by_card) out[count++] = (count_attempt){true, NULL};
    return count;
}

/* All attempts first get a small share of the steps, so that a hopeless one costs little where
 * another is quick. */
static sh_status attempt_counts(const sh_program *program, int64_t steps, const sh_run *run,
                                sh_answers *answers, const char **how, sh_error *error)
{
    enum { SMALL_SHARE = 40 };
    count_attempt attempts[MOST_ATTEMPTS];
    int count = list_attempts(program, attempts);
    sh_pacer pacer = sh_pacer_start(run);
    sh_status status = SH_TOO_LARGE;
    for (int i = count > 1 ? 0 : count; i < 2 * count && status == SH_TOO_LARGE; i++) {
        count_attempt attempt = attempts[i % count];
        sh_budget budget = {.allowed = i < count ? steps / SMALL_SHARE : steps / count,
                            .pacer = &pacer};
        sh_free_layer(&answers->layer);
        *how = attempt.by_card ? "count.by_cards" : "count.by_classes";
        status = attempt.by_card
                     ? sh_count_by_card(program, &budget, answers, error)
                     : sh_count_by_class(program, attempt.guide, &budget, answers, error);
    }
    return status;
}

/* Each way of a count stands for the same number of whole deals. */
static sh_status add_answers(const sh_variable *variable, const sh_answers *answers,
                             sh_counts *counts, sh_error *error)
{
    const sh_layer *layer = &answers->layer;
    if (layer->states.count > SH_MOST_CELLS + 1) return sh_refuse_cells(error);
    sh_big deals = sh_number_of_deals(variable->setup, variable->ordered),
           divisor = sh_big_gcd(deals, answers->total);
    sh_big up = sh_quotient(deals, divisor), down = sh_quotient(answers->total, divisor);
    for (size_t number = 0; number < layer->states.count; number++) {
        int32_t answer;
        memcpy(&answer, sh_state_at(&layer->states, number), sizeof answer);
        sh_big ways = sh_big_of_limbs(sh_ways_in_layer(layer, number), layer->limbs);
        SH_TRY(
            sh_add_value(variable, answer, sh_times(sh_quotient(ways, down), up), counts, error));
    }
    return SH_OK;
}

static bool asks_only_for_a_category(const sh_program *program)
{
    const sh_feature *feature = program->features;
    return program->feature_count == 1 && feature->kind == SH_LEVEL_OF &&
           sh_check_ranked_size(program->setup->kinds.rules,
                                feature->stretch.to - feature->stretch.from, NULL) == SH_OK;
}

/* Counting gets about as long as visiting every deal would take. A category's diagram is slow to
 * draw, so there a short visit wins at once. */
static int64_t steps_for(const sh_program *program, sh_effort effort, double seconds_to_visit)
{
    enum { STEPS_A_GLANCE = 100000, STEPS_A_SECOND = 20000000 };
    if (effort == SH_A_GLANCE) return STEPS_A_GLANCE;
    for (int i = 0; i < program->feature_count; i++)
        if (sh_ranks_a_hand(&program->features[i]) && seconds_to_visit < SHORT_VISIT) return 0;
    if (effort == SH_A_MOMENT) seconds_to_visit = fmin(seconds_to_visit, 0.1);
    return (int64_t)fmin(SH_MOST_STEPS, STEPS_A_GLANCE + seconds_to_visit * STEPS_A_SECOND);
}

sh_status sh_count_compiled(const sh_variable *variable, sh_effort effort, const sh_run *run,
                            sh_counts *counts, sh_error *error)
{
    static const double seconds_allowed[] = {
        [SH_A_GLANCE] = 0, [SH_A_MOMENT] = SHORT_VISIT, [SH_SOME_SECONDS] = 5, [SH_A_MINUTE] = 60};
    const sh_program *program = &((const sh_compiled *)variable)->program;
    sh_sink sink = sh_sink_of(variable, NULL);
    double seconds = variable->cells
                         ? sh_seconds_to_enumerate(variable->setup, variable->ordered, &sink)
                         : INFINITY;
    int64_t steps = steps_for(program, effort, seconds);
    sh_answers answers = {0};
    sh_status status = SH_TOO_LARGE;
    if (effort != SH_A_GLANCE && asks_only_for_a_category(program)) {
        counts->how = "count.by_ranks";
        status = sh_count_by_category(program, run, &answers, error);
    } else if (steps) {
        status = attempt_counts(program, steps, run, &answers, &counts->how, error);
    }
    bool gave_up = status == SH_TOO_LARGE;
    if (status == SH_OK) status = add_answers(variable, &answers, counts, error);
    sh_free_layer(&answers.layer);
    if (!gave_up) return status;
    if (seconds <= seconds_allowed[effort])
        return sh_add_deals(variable, (sh_origin){0}, run, counts, error);
    return SH_FAIL_AS(error, SH_TOO_LARGE, "count.out_of_reach");
}
