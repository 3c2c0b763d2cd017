/* Chooses the method, and reports what it finds. */
#include "equity/deals.h"
#include "equity/matchups.h"
#include "equity/preflop.h"
#include "equity/sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_AUTO_SECONDS 1.5
#define MOST_EXACT_SECONDS 1800.0
#define SECONDS_NOT_WORTH_SAVING 5e-4 /* grading the hands takes as long */
#define LEAST_PRECISION 1e-7

enum { USUAL_DEALS = 1000000, PILOT_DEALS = 1 << 15, SHORTEST_LONG_RUN = 10000 };
enum { BY_COST, BY_COUNTING, BY_DEALING };

void sh_equity_options_init(sh_equity_options *options)
{
    *options = (sh_equity_options){.game = "holdem", .method = "auto"};
}

static sh_status check_effort(const sh_equity_options *options, sh_error *error)
{
    if (options->deals && options->precision != 0)
        return SH_REFUSE_AS(error, "equity.n_and_precision");
    if (options->precision != 0 &&
        !(options->precision >= LEAST_PRECISION && options->precision < 1))
        return SH_REFUSE_AS(error, "equity.bad_precision", LEAST_PRECISION, options->precision);
    if (options->deals > SH_MAX_HANDS || options->seed > SH_MAX_SEED)
        return SH_REFUSE_AS(error, "equity.n_or_seed_too_large");
    return SH_OK;
}

static sh_status refuse_long_count(double seconds, sh_error *error)
{
    static const struct {
        const char *phrase;
        double seconds;
    } units[] = {{SH_FIXED("equity.years"), 31557600},
                 {SH_FIXED("equity.days"), 86400},
                 {SH_FIXED("equity.hours"), 3600},
                 {SH_FIXED("equity.minutes"), 60}};
    int unit = 0;
    while (seconds < 2 * units[unit].seconds) unit++;
    return SH_FAIL_AS(error, SH_TOO_LARGE, "equity.too_slow",
                      sh_figure("%.*g", unit ? 3 : 2, round(seconds / units[unit].seconds)).text,
                      SH_KEPT(units[unit].phrase));
}

/* Stopping as soon as a run looks precise would bias it, so a pilot sets the length beforehand. The
 * margin covers the pilot's own error. */
static sh_status count_deals(const sh_sampler *sampler, const sh_equity_options *options,
                             const sh_run *run, uint64_t *out, sh_error *error)
{
    *out = options->deals ? options->deals : USUAL_DEALS;
    if (options->precision == 0) return SH_OK;
    sh_standing pilot = {0};
    SH_TRY(sh_play_deals(sampler, PILOT_DEALS, options->seed, true, run, &pilot, NULL, error));
    double variance = 0;
    for (int player = 0; player < sampler->field->count; player++)
        variance = fmax(variance, pilot.of[player].variance);
    double deals = pow((sqrt(variance) + 3 / sqrt(PILOT_DEALS)) / options->precision, 2);
    *out = (uint64_t)ceil(deals / 1000) * 1000;
    return SH_OK;
}

static void report_standing(const sh_field *field, const sh_standing *standing, sh_equities *out)
{
    out->outcomes = standing->outcomes;
    for (int i = 0; i < field->count; i++) {
        sh_player_equity *player = &out->players[i];
        *player = (sh_player_equity){.equity = standing->of[i].shares / SH_POT / standing->outcomes,
                                     .wins = standing->of[i].wins,
                                     .ties = standing->of[i].ties,
                                     .highs = standing->of[i].highs,
                                     .lows = standing->of[i].lows,
                                     .quarters = standing->of[i].quarters};
        if (!out->exact)
            player->standard_error = sqrt(standing->of[i].variance / standing->outcomes);
        for (int level = 1; level <= field->rules->category_count; level++)
            player->categories[sh_category_at(field->rules, level)] = standing->of[i].levels[level];
    }
}

typedef sh_status heads_up_counter(const sh_field *field, const sh_run *run, sh_standing *out,
                                   sh_part_sums *parts, sh_error *error);

/* The quickest way to an exact answer: a counter for two ranges, or else NULL for match-ups. */
typedef struct {
    heads_up_counter *counter;
    double seconds;
} exact_way;

static sh_status look_for_quicker_way(const sh_field *field, exact_way *way, sh_error *error)
{
    if (!sh_is_holdem(field->game) || field->count != 2 || field->players[0].known ||
        field->players[1].known || way->seconds < SECONDS_NOT_WORTH_SAVING)
        return SH_OK;
    exact_way other = {sh_sweep_boards, sh_sweep_seconds(field)};
    if (!field->board) {
        other.counter = sh_count_preflop;
        SH_TRY(sh_preflop_seconds(field, &other.seconds, error));
    }
    if (other.seconds < way->seconds) *way = other;
    return SH_OK;
}

/* What a question works with. It is too large for a stack. */
typedef struct {
    sh_field field;
    sh_sampler sampler;
    bool exact;
    sh_standing standing;
    sh_part_sums parts[]; /* as many as there can be, where they are wanted */
} equity_work;

/* The field is left as it is: clearing it would take as long as a small question. */
static equity_work *new_equity_work(size_t parts)
{
    equity_work *work = malloc(sizeof *work + parts * sizeof *work->parts);
    if (!work) return NULL;
    work->sampler = (sh_sampler){0};
    work->standing = (sh_standing){0};
    memset(work->parts, 0, parts * sizeof *work->parts);
    return work;
}

static void free_equity_work(equity_work *work)
{
    sh_sampler_free(&work->sampler);
    free(work);
}

static sh_status find_equity(equity_work *work, const sh_equity_options *options, const sh_run *run,
                             sh_error *error)
{
    static const char *const methods[] = {"auto", "exact", "monte_carlo"};
    const sh_field *field = &work->field;
    int method = BY_COST;
    SH_TRY(sh_choose("method", options->method, methods, SH_COUNT_OF(methods), &method, error));
    SH_TRY(check_effort(options, error));
    exact_way way = {NULL, method == BY_DEALING ? INFINITY : sh_matchup_seconds(field)};
    if (method != BY_DEALING) SH_TRY(look_for_quicker_way(field, &way, error));
    work->exact = method == BY_COUNTING || way.seconds <= MOST_AUTO_SECONDS;
    SH_TRY(sh_sampler_init(&work->sampler, field, !work->exact, error));

    if (!work->exact) {
        uint64_t deals = 0;
        if (!options->deals || options->deals >= SHORTEST_LONG_RUN)
            SH_TRY(sh_prepare_long_run(&work->sampler, error));
        SH_TRY(count_deals(&work->sampler, options, run, &deals, error));
        return sh_play_deals(&work->sampler, deals, options->seed, false, run, &work->standing,
                             work->parts, error);
    }
    if (way.seconds > MOST_EXACT_SECONDS) return refuse_long_count(way.seconds, error);
    return way.counter
               ? way.counter(field, run, &work->standing, work->parts, error)
               : sh_count_matchups(field, way.seconds, run, &work->standing, work->parts, error);
}

sh_status sh_equity(const sh_equity_options *options, const sh_rules *rules, const sh_run *run,
                    sh_equities *out, sh_error *error)
{
    equity_work *work = new_equity_work(0);
    if (!work) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_field_init(&work->field, options, rules, error);
    if (status == SH_OK) status = find_equity(work, options, run, error);
    if (status == SH_OK) {
        *out = (sh_equities){.exact = work->exact, .is_split = work->field.game->is_split};
        report_standing(&work->field, &work->standing, out);
    }
    free_equity_work(work);
    return status;
}

sh_status sh_equity_by(const sh_equity_options *options, const char *by, const sh_rules *rules,
                       const sh_run *run, sh_equity_parts *out, sh_error *error)
{
    equity_work *work = new_equity_work(SH_COMBINATIONS);
    if (!work) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_field_init(&work->field, options, rules, error);
    if (status == SH_OK) status = sh_break_field_down(&work->field, by, error);
    if (status == SH_OK) status = find_equity(work, options, run, error);
    if (status == SH_OK) {
        out->exact = work->exact;
        sh_report_parts(&work->field, work->parts, out);
    }
    free_equity_work(work);
    return status;
}
