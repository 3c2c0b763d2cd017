/* Local search with common random numbers: tunes a policy by replaying hands.
 *
 * After each hand, every row that the policy used is tried with each of a few other numbers, on
 * the same cards and against the same opponents. The state is, for each row and change, the sum
 * of what the change gained and of its square. Invariant: the policy stays the same through a
 * round, so all gains are against one policy. After each round, a row takes its best change, if
 * that gain stands clear of its noise.
 *
 * Example: a row calls a last bet of 4 chips and loses. The hand is replayed with the changes
 * that fold there, and each of them gains 4. */
#include "limit/stages.h"
#include "limit/trials.h"
#include "limit/win_rate.h"

#include <math.h>
#include <stdlib.h>

enum { TUNING_DEALS_PER_CHUNK = 64, MOST_TUNING_ROUNDS = 1000 };

/* A change sets how many bets to raise to, or how far to call: in half bets, and at which pot odds.
 */
static const struct {
    int half_bets, odds;
} call_choices[] = {{0, 0}, {0, 14}, {0, 9}, {0, 6}, {0, 4},
                    {1, 0}, {2, 0},  {2, 7}, {2, 4}, {8, 0}};

enum { RAISE_CHOICES = SH_MOST_BETS + 1, CHANGES = RAISE_CHOICES + SH_COUNT_OF(call_choices) };

typedef struct {
    const sh_tuning_options *options;
    const sh_policy *start;
    sh_policy *policy;
    sh_ranker *ranker;
    uint64_t tables, deals; /* each table has as many of the deals */
    int round;
    sh_values situations; /* only rows that lie within them change */
} tuning_plan;

/* One seat against one kind of opponent. */
typedef struct {
    sh_deal deal;
    int seat;
    const sh_policy *opponent;
} tuning_table;

typedef struct {
    int row;
    sh_limits limits;
} row_change;

/* The decisions of one seat in a hand. */
typedef struct {
    int count;
    struct {
        int row;
        sh_action action;
        sh_betting betting;
    } at[SH_STREETS * (SH_MOST_BETS + 1)];
} decision_trail;

/* Plays a hand to its end, and returns the seat's payoff. */
static int play_on(const sh_policy *policy, row_change change, tuning_table *table,
                   sh_betting betting, decision_trail *trail)
{
    while (betting.actor != SH_NOBODY) {
        if (betting.actor != table->seat) {
            sh_act(&betting, sh_choose_action(table->opponent, &table->deal, &betting));
            continue;
        }
        int row = sh_row_in_turn(policy, &table->deal, &betting);
        sh_action action = sh_action_by_limits(
            policy, row == change.row ? change.limits : sh_limits_of_row(policy, row), &table->deal,
            &betting);
        if (trail && row != SH_NO_ROW) {
            trail->at[trail->count].row = row;
            trail->at[trail->count].action = action;
            trail->at[trail->count++].betting = betting;
        }
        if (action == SH_FOLD) return -betting.put[table->seat];
        sh_act(&betting, action);
    }
    int payoffs[SH_MAX_PLAYERS];
    sh_settle_hand(&table->deal, &betting, payoffs);
    return payoffs[table->seat];
}

static int play_from_start(const sh_policy *policy, tuning_table *table, decision_trail *trail)
{
    sh_betting betting;
    sh_start_betting(&betting, table->deal.seats);
    return play_on(policy, (row_change){.row = SH_NO_ROW}, table, betting, trail);
}

/* In the bets of the last street that the row allows. */
static row_change change_of(const sh_policy *policy, int row, int change)
{
    const sh_rule_row *at = &policy->rows[row];
    int size = sh_bet_size_of_row(at);
    if (change < RAISE_CHOICES)
        return (row_change){row, {change * size, at->limits.call_up_to, at->limits.odds}};
    change -= RAISE_CHOICES;
    return (row_change){row,
                        {at->limits.raise_to, call_choices[change].half_bets * size / 2,
                         call_choices[change].odds}};
}

/* A replay starts at the first decision that the change would alter. */
static void try_changes(const tuning_plan *plan, tuning_table *table, sh_winnings (*gains)[CHANGES])
{
    const sh_policy *policy = plan->policy;
    decision_trail trail;
    trail.count = 0;
    int payoff = play_from_start(policy, table, &trail);
    for (int first = 0; first < trail.count; first++) {
        int row = trail.at[first].row, earlier = 0;
        while (trail.at[earlier].row != row) earlier++;
        if (earlier < first || !sh_lies_within(policy->rows[row].allowed, &plan->situations))
            continue;
        for (int change = 0; change < CHANGES; change++) {
            row_change changed = change_of(policy, row, change);
            int at = first;
            while (at < trail.count &&
                   (trail.at[at].row != row ||
                    sh_action_by_limits(policy, changed.limits, &table->deal,
                                        &trail.at[at].betting) == trail.at[at].action))
                at++;
            if (at < trail.count)
                sh_add_winnings(&gains[row][change],
                                play_on(policy, changed, table, trail.at[at].betting, NULL) -
                                    payoff);
        }
    }
}

/* The deals of a round follow on from those of a match, and of the rounds before. */
static void set_table(const tuning_plan *plan, uint64_t number, const sh_policy *itself,
                      tuning_table *table)
{
    const sh_tuning_options *options = plan->options;
    uint64_t place = number % plan->tables;
    int seats = options->seats[place % options->seat_count];
    sh_shuffle_deal(&table->deal, plan->ranker, seats, options->seed,
                    ((uint64_t)(plan->round + 1) << 40) + number);
    table->seat = (int)(number / plan->tables % (uint64_t)seats);
    table->opponent = options->opponents[place / options->seat_count];
    if (!table->opponent) table->opponent = itself;
}

/* The round after the last one measures the gain: by table, and then over all. */
static sh_status play_tuning_deals(const void *context, uint64_t chunk, uint64_t *sums,
                                   sh_error *error)
{
    (void)error;
    const tuning_plan *plan = context;
    bool measuring = plan->round == plan->options->rounds;
    for (uint64_t number = chunk * TUNING_DEALS_PER_CHUNK;
         number < sh_min_u64((chunk + 1) * TUNING_DEALS_PER_CHUNK, plan->deals); number++) {
        tuning_table table;
        set_table(plan, number, measuring ? plan->start : plan->policy, &table);
        if (!measuring) {
            try_changes(plan, &table, (sh_winnings(*)[CHANGES])sums);
            continue;
        }
        int gain = play_from_start(plan->policy, &table, NULL) -
                   play_from_start(plan->start, &table, NULL);
        sh_add_winnings((sh_winnings *)sums + number % plan->tables, gain);
        sh_add_winnings((sh_winnings *)sums + plan->tables, gain);
    }
    return SH_OK;
}

/* The gain less two of its standard errors, in whole numbers so that every machine agrees. */
static int64_t sure_gain(sh_winnings gain)
{
    return (int64_t)gain.sum - 2 * (int64_t)ceil(sqrt((double)gain.squares));
}

static void adopt_changes(sh_policy *policy, sh_winnings (*gains)[CHANGES])
{
    for (int row = 0; row < policy->count; row++) {
        int best = 0;
        for (int change = 1; change < CHANGES; change++)
            if (sure_gain(gains[row][change]) > sure_gain(gains[row][best])) best = change;
        if (sure_gain(gains[row][best]) > 0)
            policy->rows[row].limits = change_of(policy, row, best).limits;
    }
}

static sh_status run_tuning(tuning_plan *plan, sh_winnings *sums, size_t count, const sh_run *run,
                            sh_tuning_gain *gain, sh_error *error)
{
    sh_stages stages;
    sh_stages_init(&stages, run);
    sh_job job = {sh_divide_up(plan->deals, TUNING_DEALS_PER_CHUNK), plan, play_tuning_deals,
                  (uint64_t *)sums, 2 * count};
    for (; plan->round <= plan->options->rounds; plan->round++) {
        SH_TRY(sh_next_stage(&stages, (plan->round + 1.0) / (plan->options->rounds + 1), error));
        SH_TRY(sh_run_job(&job, &stages.run, error));
        if (plan->round < plan->options->rounds)
            adopt_changes(plan->policy, (sh_winnings(*)[CHANGES])sums);
    }
    *gain = (sh_tuning_gain){.overall = sh_win_rate_of(sums[plan->tables], plan->deals, 1)};
    for (uint64_t table = 0; table < plan->tables; table++)
        gain->by_table[table] = sh_win_rate_of(sums[table], plan->deals / plan->tables, 1);
    for (int row = 0; row < plan->policy->count; row++) {
        sh_limits now = plan->policy->rows[row].limits, before = plan->start->rows[row].limits;
        gain->changed_rows += now.raise_to != before.raise_to ||
                              now.call_up_to != before.call_up_to || now.odds != before.odds;
    }
    return SH_OK;
}

void sh_tuning_options_init(sh_tuning_options *options)
{
    static const sh_policy *const itself[] = {NULL};
    static const int seats[] = {2, 6};
    *options = (sh_tuning_options){itself,         SH_COUNT_OF(itself), seats, SH_COUNT_OF(seats),
                                   .hands = 50000, .rounds = 10};
}

static sh_status check_tuning(const sh_tuning_options *options, sh_error *error)
{
    size_t tables = options->opponent_count * options->seat_count;
    if (tables < 1 || tables > SH_MAX_TUNING_TABLES)
        return SH_REFUSE_AS(error, "policy.tuning_tables", SH_MAX_TUNING_TABLES, tables);
    for (size_t i = 0; i < options->seat_count; i++)
        SH_TRY(sh_check_seats(options->seats[i], error));
    if (options->rounds < 1 || options->rounds > MOST_TUNING_ROUNDS)
        return SH_REFUSE_AS(error, "common.out_of_range", "rounds", 1, MOST_TUNING_ROUNDS,
                            options->rounds);
    return sh_check_trial_hands(options->hands, error);
}

sh_status sh_tune_policy(const sh_policy *policy, const sh_tuning_options *options,
                         const sh_run *run, sh_policy **out, sh_tuning_gain *gain, sh_error *error)
{
    *out = NULL;
    SH_TRY(sh_check_table(policy, error));
    SH_TRY(check_tuning(options, error));
    tuning_plan plan = {options, policy, .tables = options->opponent_count * options->seat_count};
    SH_TRY(sh_read_situations(policy, options->situations, &plan.situations, error));
    plan.deals = sh_divide_up(options->hands, plan.tables) * plan.tables;
    size_t count = (size_t)policy->count * CHANGES + plan.tables + 1;
    sh_winnings *sums = calloc(count, sizeof *sums);
    sh_status status = sums ? sh_new_standard_ranker(&plan.ranker, error) : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) status = sh_copy_policy(policy, &plan.policy, error);
    if (status == SH_OK) status = run_tuning(&plan, sums, count, run, gain, error);
    free(plan.ranker);
    free(sums);
    return sh_finish_policy(plan.policy, status, out);
}
