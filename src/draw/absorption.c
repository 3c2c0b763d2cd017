/* The gambler's ruin with a goal, as an absorbing Markov chain.
 *
 * The state is the score, counted in units: the greatest number that divides the stake and every
 * pay. The chance of ruin from a score is the mean of those from the scores that one round leads
 * to. A round loses at most the stake, so these equations form a band matrix, which GSL solves.
 *
 * Example: in a fair game of double or nothing for 1, ruin(s) is the mean of ruin(s - 1) and
 * ruin(s + 1). From 3 with a goal of 10, that gives 0.7. */
#include "draw/absorption.h"

#include "base/integers.h"
#include "draw/ladder.h"
#include "words/error.h"

#include <gsl/gsl_linalg.h>

#include <math.h>
#include <stdlib.h>

#define MOST_BAND_NUMBERS 2e7

typedef struct {
    const sh_bankroll *question;
    int unit, stake;
    int states;       /* the scores at which the game goes on, from the stake up */
    int below, reach; /* of the band, from the diagonal */
} score_chain;

sh_round_gain sh_gain_of_round(const sh_bankroll *question)
{
    sh_round_gain gain = {0};
    for (int row = 0; row < question->rows->count; row++) {
        int net = question->rows->pays[row] - question->rows->stake;
        gain.mean += question->probabilities[row] * net;
        gain.variance += question->probabilities[row] * net * net;
        if (question->probabilities[row] > 0) gain.most = sh_max(gain.most, net);
    }
    gain.variance = fmax(0, gain.variance - gain.mean * gain.mean);
    return gain;
}

static int step_of(const score_chain *chain, int row)
{
    return chain->question->rows->pays[row] / chain->unit - chain->stake;
}

enum { TO_RUIN, TO_GOAL, ROUNDS_TAKEN, UNKNOWNS };

/* `sides` has the right-hand side of each unknown. The band is laid out as GSL wants it. */
static void fill_equations(const score_chain *chain, gsl_matrix *band, double *sides)
{
    const sh_bankroll *question = chain->question;
    size_t states = (size_t)chain->states;
    int diagonal = chain->below + chain->reach;
    for (int from = 0; from < chain->states; from++) {
        *gsl_matrix_ptr(band, (size_t)from, (size_t)diagonal) += 1;
        sides[ROUNDS_TAKEN * states + (size_t)from] = 1;
        for (int row = 0; row < question->rows->count; row++) {
            double chance = question->probabilities[row];
            int to = from + step_of(chain, row);
            if (chance == 0) continue;
            if (to < 0 || to >= chain->states)
                sides[(to < 0 ? TO_RUIN : TO_GOAL) * states + (size_t)from] += chance;
            else
                *gsl_matrix_ptr(band, (size_t)to, (size_t)(diagonal + from - to)) -= chance;
        }
    }
}

static sh_status solve_chain(const score_chain *chain, int start, double out[UNKNOWNS],
                             sh_error *error)
{
    size_t states = (size_t)chain->states, below = (size_t)chain->below,
           above = (size_t)chain->reach, width = 2 * below + above + 1;
    double *numbers = calloc(states * (width + UNKNOWNS), sizeof *numbers);
    unsigned *pivots = calloc(states, sizeof *pivots);
    sh_status status = numbers && pivots ? SH_OK : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) {
        gsl_matrix_view band = gsl_matrix_view_array(numbers, states, width);
        gsl_vector_uint_view swaps = gsl_vector_uint_view_array(pivots, states);
        double *sides = numbers + states * width;
        fill_equations(chain, &band.matrix, sides);
        gsl_linalg_LU_band_decomp(states, below, above, &band.matrix, &swaps.vector);
        for (size_t i = 0; i < UNKNOWNS; i++) {
            gsl_vector_view side = gsl_vector_view_array(sides + i * states, states);
            gsl_linalg_LU_band_svx(below, above, &band.matrix, &swaps.vector, &side.vector);
            out[i] = sides[i * states + (size_t)start];
        }
    }
    free(numbers);
    free(pivots);
    return status;
}

sh_status sh_solve_absorption(const sh_bankroll *question, const sh_run *run,
                              sh_bankroll_result *out, sh_error *error)
{
    const sh_pay_rows *rows = question->rows;
    sh_round_gain gain = sh_gain_of_round(question);
    out->expected_rounds = INFINITY;
    if (gain.variance == 0 && fabs(gain.mean) < 0.5) return SH_OK;
    score_chain chain = {.question = question, .unit = rows->stake};
    for (int row = 0; row < rows->count; row++)
        chain.unit = (int)sh_common_divisor(chain.unit, rows->pays[row]);
    if (!question->goal) return sh_solve_ladder(question, chain.unit, gain.mean, run, out, error);
    chain.stake = rows->stake / chain.unit;
    int start = question->bankroll / chain.unit - chain.stake, most = gain.most / chain.unit;
    chain.states = start + (question->goal - question->bankroll + chain.unit - 1) / chain.unit;
    chain.below = sh_min(chain.stake, chain.states - 1);
    chain.reach = sh_min(most, chain.states - 1);
    if ((double)chain.states * (2.0 * chain.stake + chain.reach + 1) >
        MOST_BAND_NUMBERS / sh_max(1, chain.stake / 10))
        return SH_FAIL_AS(error, SH_TOO_LARGE, "game.too_many_scores");
    double found[UNKNOWNS];
    SH_TRY(solve_chain(&chain, start, found, error));
    out->ruin = fmax(0, fmin(1, found[TO_RUIN]));
    out->goal = fmax(0, fmin(1, found[TO_GOAL]));
    out->expected_rounds = found[ROUNDS_TAKEN];
    return SH_OK;
}
