/* Regret matching with linear weights, as in Monte Carlo counterfactual regret minimisation (CFR).
 *
 * Each row is a player that chooses among the plans of plans.h. Its state is a regret for each
 * plan: how much more that plan would have won than the row's own mixture did, where batch number t
 * counts t times. In the next batch it plays each plan in proportion to its positive regret. With
 * regrets of 30, 10 and -50, it plays the first plan 75% of the time and the second 25%. The result
 * is the average of these mixtures, with the same weights, rounded to whole lots.
 *
 * A row forgets how the hand got there, so no theorem promises an equilibrium. exploit.c measures
 * how near the result is. */
#include "limit/stages.h"
#include "limit/trials.h"

#include <stdlib.h>
#include <string.h>

enum { BALANCE_HANDS = 10000000, MOST_BATCHES = 4096, LEAST_BATCH = 1024 };

/* A row that comes up less than once in so many hands does not mix, which keeps the table short.
 * With 20,000, the balanced "outline" had 89 more rows and was no harder to exploit. */
enum { HANDS_PER_RARE_VISIT = 2000 };

typedef struct {
    int64_t visits, regrets[SH_PLANS], averages[SH_PLANS];
} row_regrets;

/* The plans in proportion to their weights, where a negative weight counts as 0. Returns false if
 * no weight is positive. */
static bool mix_in_proportion(const int64_t *weights, sh_mixture *out)
{
    int64_t total = 0, so_far = 0;
    for (int plan = 0; plan < SH_PLANS; plan++) total += weights[plan] > 0 ? weights[plan] : 0;
    if (total == 0) return false;
    int shift = sh_max(0, sh_highest_bit((uint64_t)total) - 40);
    for (int plan = 0; plan < SH_PLANS; plan++) {
        so_far += weights[plan] > 0 ? weights[plan] : 0;
        out->up_to[plan] = (int32_t)((so_far >> shift) * SH_CERTAIN / (total >> shift));
    }
    return true;
}

static int32_t chance_of_plan(const sh_mixture *mixture, int plan)
{
    return mixture->up_to[plan] - (plan ? mixture->up_to[plan - 1] : 0);
}

static void match_regrets(row_regrets *row, const sh_row_trial *trial, int64_t weight,
                          sh_mixture *mixture)
{
    int64_t expected = 0;
    for (int plan = 0; plan < SH_PLANS; plan++) {
        expected += chance_of_plan(mixture, plan) * trial->gains[plan];
        row->averages[plan] += weight * chance_of_plan(mixture, plan);
    }
    row->visits += trial->visits;
    for (int plan = 0; plan < SH_PLANS; plan++)
        row->regrets[plan] += weight * (trial->gains[plan] - expected / SH_CERTAIN);
    mix_in_proportion(row->regrets, mixture);
}

static sh_status learn_mixtures(sh_trials *trials, uint64_t hands, row_regrets *rows,
                                const sh_run *run, sh_error *error)
{
    sh_stages stages;
    sh_stages_init(&stages, run);
    uint64_t batches = sh_min_u64(sh_divide_up(hands, LEAST_BATCH), MOST_BATCHES);
    for (uint64_t batch = 1; batch <= batches; batch++) {
        SH_TRY(sh_next_stage(&stages, (double)batch / (double)batches, error));
        SH_TRY(sh_run_trials(trials, hands * batch / batches - trials->dealt, &stages.run, error));
        for (int row = 0; row < trials->table->count; row++)
            if (trials->learners[row] == row)
                match_regrets(&rows[row], &trials->trials[row], (int64_t)batch,
                              &trials->mixtures[row]);
    }
    return SH_OK;
}

/* Plans with the same regret never acted differently. The one that raises least and calls most
 * stands for them. */
static void pool_equal_plans(row_regrets *row)
{
    for (int first = 0; first < SH_PLANS; first += SH_CALL_PLANS) {
        for (int plan = first + SH_CALL_PLANS - 1; plan >= first; plan--) {
            for (int other = 0; other < SH_PLANS; other++) {
                bool is_later = other < plan ? other >= first : other >= first + SH_CALL_PLANS;
                if (!is_later || row->regrets[other] != row->regrets[plan]) continue;
                row->averages[plan] += row->averages[other];
                row->averages[other] = 0;
            }
        }
    }
}

/* Any difference in raising counts for more than one in calling. */
static int distance_of_plans(int a, int b)
{
    return abs(a / SH_CALL_PLANS - b / SH_CALL_PLANS) * SH_CALL_PLANS +
           abs(a % SH_CALL_PLANS - b % SH_CALL_PLANS);
}

/* Until each plan that is left has so many lots, the lightest gives its weight to the nearest. */
static void pool_light_plans(int64_t *weights, int least_lots)
{
    int64_t total = 0;
    for (int plan = 0; plan < SH_PLANS; plan++) total += weights[plan];
    for (;;) {
        int lightest = -1, nearest = -1;
        for (int plan = 0; plan < SH_PLANS; plan++)
            if (weights[plan] && (lightest < 0 || weights[plan] < weights[lightest]))
                lightest = plan;
        for (int plan = 0; plan < SH_PLANS; plan++)
            if (weights[plan] && plan != lightest &&
                (nearest < 0 ||
                 distance_of_plans(plan, lightest) < distance_of_plans(nearest, lightest)))
                nearest = plan;
        if (nearest < 0 || weights[lightest] * SH_LOTS >= total * least_lots) return;
        weights[nearest] += weights[lightest];
        weights[lightest] = 0;
    }
}

static sh_status add_mixed_rows(sh_policy *policy, const sh_rule_row *like, row_regrets *row,
                                uint64_t hands, sh_error *error)
{
    bool is_rare = (uint64_t)row->visits * HANDS_PER_RARE_VISIT < hands * SH_FULL_VISIT;
    pool_equal_plans(row);
    pool_light_plans(row->averages, is_rare ? SH_LOTS : 1);
    sh_mixture mixture = sh_pure_mixture(SH_CALLING_PLAN);
    mix_in_proportion(row->averages, &mixture);
    for (int plan = 0, given = 0; given < SH_LOTS; plan++) {
        int lots = (mixture.up_to[plan] * SH_LOTS + SH_CERTAIN / 2) / SH_CERTAIN;
        if (lots == given) continue;
        SH_TRY(sh_add_row_like(policy, like, sh_limits_of_plan(plan, sh_bet_size_of_row(like)),
                               lots, error));
        given = lots;
    }
    return SH_OK;
}

static sh_status write_balanced(const sh_trials *trials, row_regrets *rows, sh_policy **out,
                                sh_error *error)
{
    sh_policy *policy = NULL;
    int format = sh_max(trials->table->format, sh_format_of_facet(SH_FACET_LOT));
    sh_status status = sh_policy_new(SH_BY_TABLE, format, &policy, error);
    for (int row = 0; status == SH_OK && row < trials->table->count; row++) {
        const sh_rule_row *like = &trials->table->rows[row];
        int learner = trials->learners[row];
        if (learner == SH_NO_ROW || !rows[learner].visits)
            status = sh_add_row_like(policy, like, like->limits, SH_LOTS, error);
        else if (learner == row)
            status = add_mixed_rows(policy, like, &rows[row], trials->dealt, error);
    }
    return sh_finish_policy(policy, status, out);
}

/* Mixed rows and the row after them, which takes the rest of their hands, learn as one. */
static sh_status choose_learners(sh_trials *trials, const char *situations, sh_error *error)
{
    const sh_policy *table = trials->table;
    sh_values wanted;
    SH_TRY(sh_read_situations(table, situations, &wanted, error));
    for (int row = table->count - 1; row >= 0; row--) {
        const sh_rule_row *at = &table->rows[row];
        if (!sh_lies_within(at->allowed, &wanted)) {
            trials->learners[row] = SH_NO_ROW;
            continue;
        }
        if (sh_lots_of_row(at) == SH_LOTS) continue;
        if (row + 1 == table->count || !sh_same_values(sh_with_lots(at->allowed, SH_LOTS),
                                                       sh_with_lots(at[1].allowed, SH_LOTS)))
            return SH_REFUSE_AS(error, "policy.unfinished_mix",
                                sh_quote(at->cells[SH_HAND_CELL]).text,
                                sh_quote(at->cells[SH_SITUATION_CELL]).text);
        trials->learners[row] = trials->learners[row + 1];
    }
    return SH_OK;
}

void sh_balance_options_init(sh_balance_options *options)
{
    *options = (sh_balance_options){.hands = BALANCE_HANDS};
}

static sh_status check_balance(const sh_policy *policy, const sh_balance_options *options,
                               sh_error *error)
{
    SH_TRY(sh_check_table(policy, error));
    if (policy->character.tightness != 0 || policy->character.aggression != 0)
        return SH_REFUSE_AS(error, "policy.balance_with_character");
    return sh_check_trial_hands(options->hands, error);
}

sh_status sh_balance_policy(const sh_policy *policy, const sh_balance_options *options,
                            const sh_run *run, sh_policy **out, sh_error *error)
{
    *out = NULL;
    SH_TRY(check_balance(policy, options, error));
    sh_trials trials = {.table = policy, .seed = options->seed};
    row_regrets *rows = calloc((size_t)policy->count, sizeof *rows);
    sh_status status = rows ? sh_trials_init(&trials, error) : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) status = choose_learners(&trials, options->situations, error);
    if (status == SH_OK) status = learn_mixtures(&trials, options->hands, rows, run, error);
    if (status == SH_OK) status = write_balanced(&trials, rows, out, error);
    sh_trials_free(&trials);
    free(rows);
    return status;
}
