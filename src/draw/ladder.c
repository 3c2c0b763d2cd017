#include "draw/ladder.h"

#include "base/integers.h"
#include "base/roots.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>

#define MOST_LADDER_STEPS 2e10
#define LADDER_TOLERANCE 1e-12
#define NEGLIGIBLE_DECAY 1e-18 /* the chance of ruin is at most the decay */

enum { FEWEST_LADDER_PASSES = 20 };

/* In units. A player with the edge is given that of the same walk conditioned on ruin, in which a
 * step has its probability times decay^step. */
typedef struct {
    int rows, stake, start, highest_pay;
    int pays[SH_MAX_PAY_ROWS];
    double chances[SH_MAX_PAY_ROWS];
    double decay;
    double *ladder; /* of each score below the stake, as the first such, from the stake itself */
    double *mass;   /* on each score */
    double steps;
    sh_pacer pacer;
} score_walk;

/* (E(decay^step) - 1) / rate, where decay = exp(-rate). The division removes the root at a rate
 * of 0, and leaves a function that rises from minus the mean step. */
static double excess_at_rate(double rate, void *context)
{
    const score_walk *walk = context;
    double excess = 0;
    for (int row = 0; row < walk->rows; row++)
        excess += walk->chances[row] * expm1(-rate * (walk->pays[row] - walk->stake));
    return excess / rate;
}

/* Moves the mass down by the ladder, until all of it is below the stake. */
static sh_status drop_from(score_walk *walk, int top, sh_error *error)
{
    for (int score = top; score >= walk->stake; score--) {
        double mass = walk->mass[score], *below = walk->mass + score - walk->stake;
        walk->mass[score] = 0;
        if (mass > 1e-200) /* subnormal numbers are slow */
            for (int i = 0; i < walk->stake; i++) below[i] += mass * walk->ladder[i];
        if (score % 1024 == 0)
            SH_TRY(sh_pace(&walk->pacer, fmin(1, walk->steps / MOST_LADDER_STEPS), error));
    }
    return sh_pace(&walk->pacer, fmin(1, walk->steps / MOST_LADDER_STEPS), error);
}

static sh_status refuse_long_walk(sh_error *error)
{
    return SH_FAIL_AS(error, SH_TOO_LARGE, "game.too_large_for_no_goal");
}

/* The ladder starts empty, so that the first pass gives the rounds that lose at once. */
static sh_status find_ladder(score_walk *walk, sh_error *error)
{
    for (double change = 1; change > LADDER_TOLERANCE;) {
        walk->steps += (walk->highest_pay + 100.0) * walk->stake;
        if (walk->steps > MOST_LADDER_STEPS) return refuse_long_walk(error);
        for (int row = 0; row < walk->rows; row++)
            walk->mass[walk->pays[row]] += walk->chances[row];
        SH_TRY(drop_from(walk, walk->highest_pay, error));
        double total = change = 0;
        for (int i = 0; i < walk->stake; i++) total += walk->mass[i];
        for (int i = 0; i < walk->stake; i++) {
            change += fabs(walk->mass[i] / total - walk->ladder[i]);
            walk->ladder[i] = walk->mass[i] / total;
            walk->mass[i] = 0;
        }
    }
    return SH_OK;
}

/* `drift` is what a round gains. The expected rounds follow from Wald's identity. */
static sh_status follow_walk(score_walk *walk, double drift, sh_bankroll_result *out,
                             sh_error *error)
{
    SH_TRY(find_ladder(walk, error));
    walk->mass[walk->start] = 1;
    SH_TRY(drop_from(walk, walk->start, error));
    double ruin = 0, loss = 0;
    for (int score = 0; score < walk->stake; score++) {
        ruin += walk->mass[score] * pow(walk->decay, walk->start - score);
        loss += walk->mass[score] * (walk->start - score);
    }
    out->ruin = drift > 0 ? fmin(ruin, 1) : 1;
    out->expected_rounds = drift < 0 ? loss / -drift : INFINITY;
    return SH_OK;
}

sh_status sh_solve_ladder(const sh_bankroll *question, int unit, double mean, const sh_run *run,
                          sh_bankroll_result *out, sh_error *error)
{
    score_walk walk = {.stake = question->rows->stake / unit,
                       .start = question->bankroll / unit,
                       .pacer = sh_pacer_start(run)};
    for (int row = 0; row < question->rows->count; row++) {
        if (question->probabilities[row] == 0) continue;
        walk.chances[walk.rows] = question->probabilities[row];
        walk.pays[walk.rows] = question->rows->pays[row] / unit;
        walk.highest_pay = sh_max(walk.highest_pay, walk.pays[walk.rows++]);
    }
    walk.decay = mean > 0 ? exp(-sh_positive_root(excess_at_rate, &walk)) : 1;
    if (walk.decay < NEGLIGIBLE_DECAY) return SH_OK; /* next to no round loses */
    for (int row = 0; row < walk.rows; row++)
        walk.chances[row] *= pow(walk.decay, walk.pays[row] - walk.stake);
    if (((double)walk.highest_pay * FEWEST_LADDER_PASSES + walk.start) * walk.stake >
        MOST_LADDER_STEPS)
        return refuse_long_walk(error);
    size_t scores = (size_t)sh_max(walk.highest_pay, walk.start) + 1;
    walk.mass = calloc(scores + (size_t)walk.stake, sizeof *walk.mass);
    if (!walk.mass) return SH_OUT_OF_MEMORY(error);
    walk.ladder = walk.mass + scores;
    sh_status status = follow_walk(&walk, mean / unit, out, error);
    free(walk.mass);
    return status;
}
