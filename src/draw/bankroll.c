/* The score round by round, as a Markov chain. */
#include "draw/absorption.h"

#include "random/streams.h"
#include "run/run.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_CHAIN_STEPS 1e10
#define MOST_SCORES 2e7

static bool plays_on(const sh_bankroll *question, double score)
{
    return score >= question->rows->stake && (!question->goal || score < question->goal);
}

static sh_status check_bankroll(const sh_bankroll *question, sh_error *error)
{
    if (question->bankroll < question->rows->stake)
        return SH_REFUSE_AS(error, "game.small_bankroll", question->bankroll,
                            question->rows->stake);
    if (!plays_on(question, question->bankroll))
        return SH_REFUSE_AS(error, "game.low_goal", question->bankroll, question->goal);
    if (question->rounds < 0 || question->rounds > SH_MAX_ROUNDS)
        return SH_REFUSE_AS(error, "common.out_of_range", "rounds", 0,
                            sh_grouped(SH_MAX_ROUNDS).text, question->rounds);
    return SH_OK;
}

/* Higher scores cannot be reached, or by Bernstein's inequality have a probability below 1e-18. */
static double highest_score(const sh_bankroll *question)
{
    sh_round_gain gain = sh_gain_of_round(question);
    double rounds = question->rounds;
    double likely =
        rounds * fmax(gain.mean, 0) + 10 * sqrt(rounds * gain.variance) + 30.0 * gain.most;
    return fmin(question->bankroll + fmin(rounds * gain.most, likely),
                question->goal ? (double)question->goal + gain.most : INFINITY);
}

static void play_chain_round(const sh_bankroll *question, const double *before, double *after,
                             size_t count)
{
    const sh_pay_rows *rows = question->rows;
    memset(after, 0, count * sizeof *after);
    for (size_t score = 0; score < count; score++) {
        if (before[score] < 1e-280) continue; /* subnormal numbers are slow */
        if (!plays_on(question, (double)score)) {
            after[score] += before[score];
            continue;
        }
        for (int row = 0; row < rows->count; row++) {
            size_t next = score - (size_t)rows->stake + (size_t)rows->pays[row];
            if (next < count) after[next] += before[score] * question->probabilities[row];
        }
    }
}

static sh_round_odds odds_of_scores(const sh_bankroll *question, const double *scores, size_t count)
{
    static const double levels[SH_SCORE_BANDS] = {0.05, 0.25, 0.5, 0.75, 0.95};
    sh_round_odds odds = {0};
    double passed = 0;
    for (size_t score = 0, band = 0; score < count; score++) {
        if (!plays_on(question, (double)score))
            *(score < (size_t)question->rows->stake ? &odds.ruined : &odds.reached) +=
                scores[score];
        for (passed += scores[score]; band < SH_SCORE_BANDS && passed >= levels[band]; band++)
            odds.bands[band] = (double)score;
    }
    return odds;
}

sh_status sh_bankroll_odds(const sh_bankroll *question, const sh_run *run, sh_bankroll_result *out,
                           sh_error *error)
{
    *out = (sh_bankroll_result){0};
    SH_TRY(check_bankroll(question, error));
    double scores = highest_score(question) + 1;
    if (scores > MOST_SCORES ||
        scores * question->rounds * question->rows->count > MOST_CHAIN_STEPS)
        return SH_FAIL_AS(error, SH_TOO_LARGE,
                          question->goal ? "game.too_long_to_goal" : "game.too_long_with_no_goal",
                          question->rounds, sh_figure("%.0f", scores).text);
    SH_TRY(sh_solve_absorption(question, run, out, error));
    size_t count = out->score_count = (size_t)scores;
    out->rounds = calloc((size_t)question->rounds + 1, sizeof *out->rounds);
    out->scores = calloc(2 * count, sizeof *out->scores);
    if (!out->rounds || !out->scores) return SH_OUT_OF_MEMORY(error);
    out->scores[question->bankroll] = 1;
    sh_pacer pacer = sh_pacer_start(run);
    for (int round = 0;; round++) {
        out->rounds[round] = odds_of_scores(question, out->scores, count);
        if (round == question->rounds) return SH_OK;
        play_chain_round(question, out->scores, out->scores + count, count);
        memcpy(out->scores, out->scores + count, count * sizeof *out->scores);
        SH_TRY(sh_pace(&pacer, (double)round / question->rounds, error));
    }
}

void sh_bankroll_path(const sh_bankroll *question, uint64_t seed, uint64_t number, double *out)
{
    sh_stream stream = sh_seed_stream(seed, SH_PATH_STREAMS + number);
    out[0] = question->bankroll;
    for (int round = 0; round < question->rounds; round++) {
        int row = 0;
        double mark = sh_next_fraction(&stream);
        while (row + 1 < question->rows->count && (mark -= question->probabilities[row]) >= 0)
            row++;
        out[round + 1] = out[round] + (plays_on(question, out[round])
                                           ? question->rows->pays[row] - question->rows->stake
                                           : 0);
    }
}
