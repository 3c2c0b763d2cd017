#include "limit/trials.h"

#include "run/run.h"
#include "words/text.h"

#include <stdlib.h>

enum {
    TRIAL_DEALS_PER_CHUNK = 256,
    TURNS_PER_TREMBLE = 10,
    MOST_TURNS = SH_STREETS * (SH_MOST_BETS + 2)
};

/* Tuning numbers its deals below 1,002 << 40. */
#define FIRST_TRIAL_DEAL (UINT64_C(1) << 56)

/* How a seat plays in one situation of one street: by a learner's plan, or else by fixed numbers.
 */
typedef struct {
    int learner, plan;
    bool big_bets;
    sh_limits limits;
} seat_play;

/* A deal, and the plays that have been looked up for it. */
typedef struct {
    const sh_trials *trials;
    sh_deal deal;
    const sh_policy *players[2]; /* NULL for a seat that learns */
    int first_seat_wins;         /* at a showdown: 1, 0 or -1 */
    unsigned stamp, stamps[2][SH_STREETS][SH_HEADS_UP_SITUATIONS];
    seat_play plays[2][SH_STREETS][SH_HEADS_UP_SITUATIONS];
} trial_table;

/* Random bits that are the same each time that a deal asks for this purpose. */
static uint32_t bits_of_deal(const trial_table *table, int purpose)
{
    return (uint32_t)(sh_mixed_in(table->deal.luck, (uint64_t)purpose) >> 32);
}

/* A binary search for the first plan whose running total passes the lot. */
static int draw_plan(const sh_mixture *mixture, int32_t lot)
{
    int plan = 0;
    for (int step = 32; step; step /= 2)
        plan += mixture->up_to[sh_min(plan + step, SH_PLANS) - 1] <= lot ? step : 0;
    return plan;
}

static seat_play look_up_play(trial_table *table, const sh_tree_node *node)
{
    const sh_trials *trials = table->trials;
    const sh_betting *betting = &node->betting;
    const sh_policy *player = table->players[betting->actor],
                    *policy = player ? player : trials->table;
    int row = sh_row_in_situation(policy, &table->deal, betting, node->situation),
        learner = player || row == SH_NO_ROW ? SH_NO_ROW : trials->learners[row];
    if (learner == SH_NO_ROW)
        return (seat_play){learner,
                           .limits = sh_in_character(sh_limits_of_row(policy, row),
                                                     policy->character, &table->deal, betting)};
    uint32_t lot = bits_of_deal(table, (node->situation * SH_STREETS + (int)betting->street) * 2 +
                                           betting->actor) %
                   SH_CERTAIN;
    return (seat_play){learner, draw_plan(&trials->mixtures[learner], (int32_t)lot),
                       .big_bets = sh_bet_size_of_row(&policy->rows[learner]) > SH_BIG_BLIND};
}

static const seat_play *play_at(trial_table *table, const sh_tree_node *node)
{
    static const seat_play without_table = {.learner = SH_NO_ROW};
    int seat = node->betting.actor, street = (int)node->betting.street,
        place = node->situation % (SH_SITUATIONS / 2);
    if (table->players[seat] && table->players[seat]->kind != SH_BY_TABLE) return &without_table;
    if (table->stamps[seat][street][place] != table->stamp)
        table->plays[seat][street][place] = look_up_play(table, node);
    table->stamps[seat][street][place] = table->stamp;
    return &table->plays[seat][street][place];
}

static sh_action action_at(trial_table *table, const sh_tree_node *node, const seat_play *play)
{
    if (play->learner != SH_NO_ROW) {
        const sh_plan_set *plans = node->plans[play->big_bets];
        return (sh_action)((plans[SH_CALL] >> play->plan & 1) * SH_CALL +
                           (plans[SH_RAISE] >> play->plan & 1) * SH_RAISE);
    }
    const sh_policy *player = table->players[node->betting.actor];
    if (player && player->kind != SH_BY_TABLE)
        return sh_choose_action(player, &table->deal, &node->betting);
    return sh_action_on(sh_ground_of(play->limits, &node->betting));
}

/* One row of one seat, whose plans are being tried. Neighbouring plans mostly win the same, so
 * until the batch ends, a plan's gain is kept as its step from the plan before (a difference
 * array). */
typedef struct {
    int seat, weight;
    const seat_play *play;
    int64_t *steps;
} tried_row;

static int payoff_at(const trial_table *table, const sh_tree_node *end, int seat)
{
    unsigned active = end->betting.active;
    int first_seat_wins = sh_has_several(active) ? table->first_seat_wins : active & 1 ? 1 : -1;
    return (seat == 0 ? first_seat_wins : -first_seat_wins) * end->stake;
}

static void try_plans(trial_table *table, const tried_row *tried, const sh_tree_node *node,
                      sh_plan_set plans)
{
    while (node->betting.actor != SH_NOBODY) {
        const seat_play *play = play_at(table, node);
        if (node->betting.actor != tried->seat || play->learner != tried->play->learner) {
            node = node->after[action_at(table, node, play)];
            continue;
        }
        const sh_plan_set *by_action = node->plans[play->big_bets];
        for (sh_action action = SH_FOLD; action <= SH_RAISE; action++)
            if (plans & by_action[action])
                try_plans(table, tried, node->after[action], plans & by_action[action]);
        return;
    }
    int gain = tried->weight * payoff_at(table, node, tried->seat);
    for (sh_plan_set edges = (plans ^ plans << 1) & SH_ALL_PLANS; edges;
         edges &= edges - 1, gain = -gain)
        tried->steps[sh_lowest_bit(edges)] += gain;
}

static sh_action after_tremble(const trial_table *table, const sh_betting *betting,
                               sh_action action)
{
    uint32_t bits = bits_of_deal(table, -betting->length - 1);
    if (table->players[betting->actor] || bits / 2 % TURNS_PER_TREMBLE != 0) return action;
    return bits % 2 ? SH_CALL : sh_boldest_action(betting);
}

/* Plays the hand, and tries each row at its first turn. */
static void try_hand(trial_table *table, sh_row_trial *found)
{
    tried_row tried[MOST_TURNS];
    int count = 0, weight = SH_FULL_VISIT;
    for (const sh_tree_node *node = table->trials->tree; node->betting.actor != SH_NOBODY;) {
        const seat_play *play = play_at(table, node);
        int seat = node->betting.actor, earlier = 0;
        while (earlier < count &&
               (tried[earlier].seat != seat || tried[earlier].play->learner != play->learner))
            earlier++;
        if (play->learner != SH_NO_ROW && earlier == count) {
            found[play->learner].visits += weight;
            tried[count] = (tried_row){seat, weight, play, found[play->learner].gains};
            try_plans(table, &tried[count++], node, SH_ALL_PLANS);
        }
        sh_action meant = action_at(table, node, play),
                  action = after_tremble(table, &node->betting, meant);
        if (action != meant) weight = 1;
        node = node->after[action];
    }
}

/* Against another policy, the table takes each seat in turn. */
static void set_trial_table(trial_table *table, uint64_t number)
{
    const sh_trials *trials = table->trials;
    sh_shuffle_deal(&table->deal, trials->ranker, 2, trials->seed, FIRST_TRIAL_DEAL + number);
    table->players[number % 2] = NULL;
    table->players[1 - number % 2] = trials->opponent;
    unsigned winners = sh_winners_at_showdown(&table->deal, 1U << 0 | 1U << 1);
    table->first_seat_wins = (int)(winners & 1) - (int)(winners >> 1);
    table->stamp++;
}

typedef struct {
    const sh_trials *trials;
    uint64_t deals;
} trial_batch;

static sh_status play_trial_deals(const void *context, uint64_t chunk, uint64_t *sums,
                                  sh_error *error)
{
    (void)error;
    const trial_batch *batch = context;
    trial_table table = {.trials = batch->trials};
    uint64_t first = chunk * TRIAL_DEALS_PER_CHUNK;
    for (uint64_t number = first; number < sh_min_u64(first + TRIAL_DEALS_PER_CHUNK, batch->deals);
         number++) {
        set_trial_table(&table, batch->trials->dealt + number);
        try_hand(&table, (sh_row_trial *)sums);
    }
    return SH_OK;
}

sh_status sh_run_trials(sh_trials *trials, uint64_t deals, const sh_run *run, sh_error *error)
{
    sh_job job = {sh_divide_up(deals, TRIAL_DEALS_PER_CHUNK), &(trial_batch){trials, deals},
                  play_trial_deals, (uint64_t *)trials->trials,
                  (size_t)trials->table->count * sizeof(sh_row_trial) / sizeof(uint64_t)};
    SH_TRY(sh_run_job(&job, run, error));
    trials->dealt += deals;
    for (int row = 0; row < trials->table->count; row++)
        for (int plan = 1; plan < SH_PLANS; plan++)
            trials->trials[row].gains[plan] += trials->trials[row].gains[plan - 1];
    return SH_OK;
}

sh_mixture sh_pure_mixture(int plan)
{
    sh_mixture mixture;
    for (int other = 0; other < SH_PLANS; other++)
        mixture.up_to[other] = other < plan ? 0 : SH_CERTAIN;
    return mixture;
}

sh_status sh_trials_init(sh_trials *trials, sh_error *error)
{
    size_t rows = (size_t)trials->table->count;
    trials->learners = malloc(rows * sizeof *trials->learners);
    trials->mixtures = malloc(rows * sizeof *trials->mixtures);
    trials->trials = malloc(rows * sizeof *trials->trials);
    if (!trials->learners || !trials->mixtures || !trials->trials) return SH_OUT_OF_MEMORY(error);
    for (int row = 0; row < trials->table->count; row++) {
        trials->learners[row] = row;
        trials->mixtures[row] = sh_pure_mixture(SH_CALLING_PLAN);
    }
    SH_TRY(sh_new_betting_tree(&trials->tree, error));
    return sh_new_standard_ranker(&trials->ranker, error);
}

void sh_trials_free(sh_trials *trials)
{
    free(trials->learners);
    free(trials->mixtures);
    free(trials->trials);
    free(trials->ranker);
    free(trials->tree);
}

sh_status sh_check_trial_hands(uint64_t hands, sh_error *error)
{
    if (hands >= 1 && hands <= SH_MAX_MATCH) return SH_OK;
    return SH_REFUSE_AS(error, "common.out_of_range", "hands", 1, sh_grouped(SH_MAX_MATCH).text,
                        hands);
}
