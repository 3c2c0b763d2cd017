/* Which way to count a compiled question. The choice reads no clock. */
#include "numbers/meant.h"
#include "query/compiled.h"
#include "query/omaha_counts.h"

#include "base/integers.h"
#include "count/counters.h"
#include "count/enumerate.h"
#include "language/suit_symmetry.h"

#include <math.h>
#include <string.h>

typedef enum {
    BY_CLASS,
    BY_DRAW,
    BY_DRAW_THE_OTHER_WAY,
    BY_POWER,
    BY_ROOKS,
    BY_WAITING
} count_method;

typedef struct {
    count_method method;
    const sh_feature *guide; /* NULL leaves the order of the classes open */
} count_attempt;

enum { MOST_ATTEMPTS = 5 };
#define SHORT_VISIT 0.6 /* seconds */

static int drawn_in_stretch(const sh_setup *setup, sh_hand_stretch stretch)
{
    sh_item fixed[SH_MAX_DECK];
    return stretch.to - stretch.from - sh_fixed_codes(setup, stretch, fixed);
}

/* Ranks must come one by one for a category, and in their order for a run. */
static int weight_as_guide(const sh_feature *feature)
{
    return sh_ranks_a_hand(feature)
               ? 2 * SH_BYTE_KINDS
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
        if (feature->kind == SH_WORTH_OF) return false;
        if (!first) first = feature;
        int most = sh_is_regular_level(feature, program->setup) ? SH_MAX_HAND : 7;
        if (feature->stretch.player != first->stretch.player) most = 5;
        if (drawn_in_stretch(program->setup, feature->stretch) > most) return false;
    }
    return true;
}

/* One sum over all the draws may have a formula. */
static int list_formulas(const sh_program *program, count_attempt *out)
{
    enum { FEW_DRAWS = 8 };
    const sh_setup *setup = program->setup;
    const sh_feature *sum = program->features;
    if (program->feature_count != 1 || sum->kind != SH_SUM_OF || !sh_is_plain_deal(setup) ||
        setup->fixed)
        return 0;
    int64_t change = sh_pool_at(setup, 0)->change;
    *out = (count_attempt){sum->rule ? BY_ROOKS : BY_POWER, NULL};
    if (!sum->rule) return change == 0 && sum->items.most > FEW_DRAWS;
    bool is_of_neighbours = sum->rule->lag == 1 && !sum->rule->reads_place &&
                            sum->items.most == sh_pool_at(setup, 0)->total;
    return change < 0 && (sum->rule->lag == 0 || is_of_neighbours) && sum->each.low >= 0 &&
           sum->each.high <= 1;
}

/* A key is forgotten once its last class is done, so the classes go key by key. Where the question
 * has keys of two sorts, such as ranks and suits, either order may be the one that works. */
static int list_class_attempts(const sh_program *program, count_attempt *out)
{
    const sh_feature *finest = NULL, *coarsest = NULL;
    if (!sh_fits_bytes(program->setup) || !can_draw_rankings(program)) return 0;
    for (int i = 0; i < program->feature_count; i++) {
        const sh_feature *feature = &program->features[i];
        if (sh_needs_order(feature) || !sh_is_basic_feature(feature) ||
            feature->keys > SH_BYTE_KINDS)
            return 0;
        if (!sh_has_keys(feature) && !sh_ranks_a_hand(feature)) continue;
        if (!finest || weight_as_guide(feature) > weight_as_guide(finest)) finest = feature;
        if (!coarsest || weight_as_guide(feature) < weight_as_guide(coarsest)) coarsest = feature;
    }
    out[0] = (count_attempt){BY_CLASS, finest};
    out[1] = (count_attempt){BY_CLASS, coarsest};
    return 1 + (finest && !sh_ranks_a_hand(finest) && finest->keys != coarsest->keys);
}

/* Diagrams are best for cards and for several players. One player's items often have twins. */
static int list_attempts(const sh_program *program, count_attempt out[MOST_ATTEMPTS])
{
    const sh_setup *setup = program->setup;
    if (setup->until) {
        *out = (count_attempt){BY_WAITING, NULL};
        return 1;
    }
    int count = list_formulas(program, out);
    bool draws_first = setup->kinds.source && setup->players == 1;
    if (draws_first) out[count++] = (count_attempt){BY_DRAW, NULL};
    int by_class = list_class_attempts(program, out + count);
    count += by_class;
    bool needs_draws = program->ordered || !by_class || setup->kinds.source;
    if (!draws_first && needs_draws && can_draw_rankings(program))
        out[count++] = (count_attempt){BY_DRAW, NULL};
    if (draws_first && !program->ordered && sh_is_plain_deal(setup))
        out[count++] = (count_attempt){BY_DRAW_THE_OTHER_WAY, NULL};
    return count;
}

static sh_status make_attempt(const sh_variable *variable, count_attempt attempt, sh_budget *budget,
                              sh_answers *out, sh_error *error)
{
    const sh_program *program = &((const sh_compiled *)variable)->program;
    switch (attempt.method) {
    case BY_CLASS: return sh_count_by_class(program, attempt.guide, budget, out, error);
    case BY_POWER: return sh_count_by_power(program, budget, out, error);
    case BY_ROOKS: return sh_count_by_rooks(program, budget, out, error);
    case BY_WAITING: return sh_count_by_waiting(program, variable->excluded, budget, out, error);
    default: return sh_count_by_draw(program, attempt.method != BY_DRAW, budget, out, error);
    }
}

/* All attempts first get a small share of the steps, so that a hopeless one costs little where
 * another is quick. */
static sh_status attempt_counts(const sh_variable *variable, int64_t steps, const sh_run *run,
                                sh_answers *answers, const char **how, sh_error *error)
{
    enum { SMALL_SHARE = 40 };
    static const char *const methods[] = {[BY_CLASS] = "count.by_classes",
                                          [BY_DRAW] = "count.by_cards",
                                          [BY_DRAW_THE_OTHER_WAY] = "count.by_cards",
                                          [BY_POWER] = "count.by_power",
                                          [BY_ROOKS] = "count.by_rooks",
                                          [BY_WAITING] = "count.by_waiting"};
    count_attempt attempts[MOST_ATTEMPTS];
    int count = list_attempts(&((const sh_compiled *)variable)->program, attempts);
    sh_pacer pacer = sh_pacer_start(run);
    sh_status status = SH_TOO_LARGE;
    for (int i = count > 1 ? 0 : count; i < 2 * count && status == SH_TOO_LARGE; i++) {
        count_attempt attempt = attempts[i % count];
        bool is_formula = attempt.method == BY_POWER || attempt.method == BY_ROOKS;
        sh_budget budget = {.allowed = i < count ? steps / SMALL_SHARE : steps / count,
                            .pacer = &pacer};
        if (is_formula && i >= count) continue;
        if (is_formula) budget.allowed = steps;
        sh_free_layer(&answers->layer);
        *how = methods[attempt.method];
        status = make_attempt(variable, attempt, &budget, answers, error);
    }
    return status;
}

static sh_status add_rest(const sh_variable *variable, int32_t bound, bool is_above, sh_big ways,
                          sh_counts *counts, sh_error *error)
{
    sh_excerpt number = sh_spell_ratio((sh_ratio){bound, sh_max(1, variable->naming.denominator)});
    return sh_add_count(counts, sh_figure("%c%s", is_above ? '>' : '<', number.text).text,
                        bound + (is_above ? 0.5 : -0.5), ways, error);
}

static sh_status keep_moments(const sh_variable *variable, sh_answers *answers, sh_counts *counts,
                              sh_error *error)
{
    uint64_t unit = (uint64_t)sh_max(1, variable->naming.denominator);
    sh_big_scale(&answers->mean.denominator, unit, 1);
    sh_big_scale(&answers->variance.denominator, unit * unit, 1);
    if (!sh_fraction_is_sound(&answers->mean) || !sh_fraction_is_sound(&answers->variance))
        return SH_OK;
    SH_TRY(sh_fraction_text(answers->mean, &counts->mean, error));
    return sh_fraction_text(answers->variance, &counts->variance, error);
}

/* In a plain deal, each way of a count stands for the same number of whole deals. */
static sh_status add_answers(const sh_variable *variable, const sh_answers *answers,
                             sh_counts *counts, sh_error *error)
{
    const sh_layer *layer = &answers->layer;
    if (layer->states.count > SH_MOST_CELLS + 1) return sh_refuse_cells(error);
    sh_big deals = answers->total;
    if (sh_is_plain_deal(variable->setup))
        deals = sh_number_of_deals(variable->setup, variable->ordered);
    if (!sh_is_countable(&deals)) deals = answers->total;
    sh_big divisor = sh_big_gcd(deals, answers->total);
    sh_big up = sh_quotient(deals, divisor), down = sh_quotient(answers->total, divisor);
    for (size_t number = 0; number < layer->states.count; number++) {
        int32_t answer = sh_answer_at(answers, number);
        sh_big ways = sh_big_of_limbs(sh_ways_in_layer(layer, number), layer->limbs);
        ways = sh_times(sh_quotient(ways, down), up);
        bool may_be_rest =
            answers->has_rest && answer != variable->excluded && !sh_is_failure(answer);
        if (may_be_rest && answer > answers->listed.high)
            SH_TRY(add_rest(variable, answers->listed.high, true, ways, counts, error));
        else if (may_be_rest && answer < answers->listed.low)
            SH_TRY(add_rest(variable, answers->listed.low, false, ways, counts, error));
        else
            SH_TRY(sh_add_value(variable, answer, ways, counts, error));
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

static sh_status count_by_visiting(const sh_variable *variable, const sh_run *run,
                                   sh_counts *counts, sh_error *error)
{
    uint8_t alike[SH_SUITS];
    bool has_alike = variable->cells < SH_MOST_WEIGHTED_COUNTS &&
                     sh_find_suits_alike(&((const sh_compiled *)variable)->program, alike);
    return sh_add_deals(variable, (sh_origin){.suits_alike = has_alike ? alike : NULL}, run, counts,
                        error);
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
    double for_omaha = sh_seconds_to_count_omaha((const sh_compiled *)variable);
    if (!variable->ordered && for_omaha < fmin(seconds, seconds_allowed[effort]))
        return sh_count_omaha((const sh_compiled *)variable, run, counts, error);
    int64_t steps = steps_for(program, effort, seconds);
    sh_answers answers = {0};
    sh_status status = SH_TOO_LARGE;
    if (effort != SH_A_GLANCE && asks_only_for_a_category(program)) {
        counts->how = "count.by_ranks";
        status = sh_count_by_category(program, run, &answers, error);
    } else if (steps) {
        status = attempt_counts(variable, steps, run, &answers, &counts->how, error);
    }
    bool gave_up = status == SH_TOO_LARGE;
    if (status == SH_OK) status = add_answers(variable, &answers, counts, error);
    if (status == SH_OK && answers.has_moments)
        status = keep_moments(variable, &answers, counts, error);
    sh_free_layer(&answers.layer);
    if (!gave_up) return status;
    if (seconds <= seconds_allowed[effort]) return count_by_visiting(variable, run, counts, error);
    if (variable->setup->until) return SH_FAIL_AS(error, SH_TOO_LARGE, "source.wait_out_of_reach");
    return SH_FAIL_AS(error, SH_TOO_LARGE,
                      variable->setup->kinds.source ? "source.out_of_reach" : "count.out_of_reach");
}
