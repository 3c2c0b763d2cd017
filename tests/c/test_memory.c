/* Runs a job from each topic on several threads, with each of its allocations failing in turn. The
 * sanitizers watch for leaks and races. */
#include "failing.h"

#include "words/error.h"

static const sh_run three_threads = {.threads = 3};
static const sh_rules *standard;

static sh_status count_and_deal(void)
{
    sh_question question;
    sh_question_init(&question, standard);
    sh_tally tally;
    sh_shard shard;
    sh_shard_init(&shard, 300000, 1);
    SH_TRY(sh_count_hands(&question, NULL, &tally, &error));
    SH_TRY(tally_by_query(&question, NULL, &three_threads, &tally));
    SH_TRY(sh_simulate_hands(&question, &shard, &three_threads, &tally, &error));
    shard = (sh_shard){.seed = 1, .hands = 100, .rng = "mt19937", .shuffling = {"riffle", 2, true}};
    SH_TRY(sh_simulate_hands(&question, &shard, &three_threads, &tally, &error));
    char *text = NULL;
    uint64_t count = 0;
    SH_TRY(sh_explain_count(SH_FLUSH, standard, SH_LATEX, "en", &count, &text, &error));
    sh_free(text);
    SH_TRY(sh_explain_count(SH_FLUSH, standard, SH_HTML, "zh-TW", &count, &text, &error));
    sh_free(text);
    return SH_OK;
}

static sh_status answer_query(const sh_query *query)
{
    static sh_card cards[2000][3];
    sh_shard shard = {.seed = 1, .hands = 1000};
    sh_hands hands = sh_hands_of_cards(cards[0], 2000, 3);
    sh_counts *counts[3] = {NULL};
    sh_moments moments = {0};
    sh_trace trace = {0};
    char *texts[SH_HTML + 3] = {NULL};
    double value = 0;
    sh_status status = sh_deal_cards(&sh_query_get_options(query)->deal, &shard, NULL,
                                     &(sh_hands_out){cards, SH_UINT8, 3, 1, 0}, &error);
    if (status == SH_OK) status = sh_query_tally(query, &hands, &three_threads, &counts[0], &error);
    if (status == SH_OK) status = sh_query_enumerate(query, &three_threads, &counts[1], &error);
    if (status == SH_OK)
        status = sh_query_simulate(query, &(sh_shard){.hands = 600000}, &three_threads, &counts[2],
                                   &error);
    if (status == SH_OK) status = sh_expected_value(counts[2], NULL, NULL, 0, &moments, &error);
    if (status == SH_OK)
        status = sh_query_trace(query, &(sh_shard){.hands = 12}, NULL, &trace, &error);
    if (status == SH_OK)
        status = sh_query_explain(query, "en", NULL, texts, &texts[SH_HTML + 1], &value, &error);
    if (status == SH_OK) status = sh_query_note(query, "en", &texts[SH_HTML + 2], &error);
    for (size_t i = 0; i < COUNT_OF(texts); i++) sh_free(texts[i]);
    for (size_t i = 0; i < COUNT_OF(counts); i++) sh_counts_free(counts[i]);
    sh_free(moments.exact_mean);
    sh_free(moments.exact_variance);
    sh_trace_free(&trace);
    return status;
}

static sh_status count_and_simulate(const sh_query *query)
{
    sh_counts *counts[2] = {NULL};
    sh_joint joint = {0};
    sh_status status = sh_query_count(query, NULL, &counts[0], &error);
    if (status == SH_OK)
        status =
            sh_query_simulate(query, &(sh_shard){.hands = 300}, &three_threads, &counts[1], &error);
    if (status == SH_OK && sh_counts_kind(counts[0]) == SH_PAIR_CELLS)
        status = sh_joint_summary(counts[0], &joint, &error);
    sh_joint_free(&joint);
    sh_counts_free(counts[0]);
    sh_counts_free(counts[1]);
    return status;
}

/* One case for each way to count and to deal. */
static sh_status ask_about_sources(void)
{
    static const struct {
        const char *source, *of, *second_of, *until;
        int draws;
    } cases[] = {
        {"coin(0.6)", "heads // 30", .draws = 60},
        {"urn(3)", "count(value == place)", .draws = 3},
        {"urn(table(name=[a, b], cost=[1, 2], count=[2, 3]))", "a", "max(cost)", .draws = 2},
        {"stages(a=die(2), b={even: draws(coin(), 'a(value)')})", "heads", .draws = SH_NOT_GIVEN},
        {"die([-1, 1])", "last(value)", .until = "sum(value) in (-1, 2)", .draws = SH_NOT_GIVEN}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sh_source *source = NULL;
        sh_query *query = NULL;
        sh_query_options options;
        SH_TRY(sh_source_new(cases[i].source, &source, &error));
        sh_query_options_init(&options, NULL);
        options.deal.source = source;
        options.deal.cards = cases[i].draws;
        options.deal.until = cases[i].until;
        options.of = cases[i].of;
        options.second_of = cases[i].second_of;
        sh_status status = sh_query_new(&options, &query, &error);
        if (status == SH_OK) status = count_and_simulate(query);
        sh_query_free(query);
        sh_source_free(source);
        SH_TRY(status);
    }
    return SH_OK;
}

static sh_status solve_and_bet(void)
{
    sh_query *event = NULL, *rows = NULL;
    sh_bet bet = {0};
    char *texts[SH_HTML + 1] = {NULL};
    sh_query_options options;
    sh_query_options_init(&options, standard);
    options.deal.cards = 1;
    options.event = "heart or king";
    sh_status status = sh_query_new(&options, &event, &error);
    if (status == SH_OK) status = sh_query_formula(event, NULL, texts, &error);
    options.event = NULL;
    options.events = options.names = (const char *[]){"king", "ace"};
    options.event_count = 2;
    if (status == SH_OK) status = sh_query_new(&options, &rows, &error);
    if (status == SH_OK)
        status = sh_analyze_bet(rows, (const char *[]){"2", "9", "0"}, true, NULL, &bet, &error);
    if (status == SH_OK) {
        assert_string_equal(texts[SH_PLAIN_TEXT], "P = 13/52 + 4/52 - 1/52 = 4/13 = 0.307692");
        assert_string_equal(bet.gain.exact_mean, "-2/13");
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) sh_free(texts[i]);
    sh_bet_free(&bet);
    sh_query_free(event);
    sh_query_free(rows);
    return status;
}

static sh_status ask_questions(void)
{
    sh_card_deck deck = {.ranks = 0x7C00, .suits = 3, .copies = 1};
    sh_query_options options = {.deal = {.deck = &deck, .cards = 2, .players = 2, .shared = 1},
                                .event = "any(pattern(suit) == '2-1')",
                                .given = "aces > 0"};
    sh_query *query = NULL;
    sh_paytable *table = NULL;
    SH_TRY(sh_query_new(&options, &query, &error));
    sh_status status = answer_query(query);
    sh_query_free(query);
    SH_TRY(status);
    SH_TRY(sh_paytable_of_events(standard, (const char *[]){"aces"}, (const char *[]){"aces > 1"},
                                 1, NULL, &table, &error));
    sh_paytable_free(table);
    return SH_OK;
}

/* Any four kings have a red one, which takes a count to find. */
static sh_status find_a_hidden_cell(void)
{
    sh_query_options options;
    sh_query_options_init(&options, standard);
    options.names = (const char *[]){"red", "black", "rare", "ace"};
    options.events = (const char *[]){"reds > 0", "clubs > 0", "kings == 4", "has('Ah')"};
    options.event_count = 4;
    options.given = "aces == 0";
    sh_query *query = NULL;
    sh_counts *counts = NULL;
    SH_TRY(sh_query_new(&options, &query, &error));
    sh_status status = sh_query_simulate(query, &(sh_shard){.hands = 9}, NULL, &counts, &error);
    sh_query_free(query);
    assert_int_not_equal(status, SH_OK);
    return strcmp(error.code, "count.hidden_row") == 0 ? SH_OK : status;
}

static sh_status shuffle_and_judge(void)
{
    enum { DEALS = 20000 };
    static sh_card cards[DEALS][10];
    static uint8_t results[2 * DEALS];
    sh_question question;
    sh_question_init(&question, standard);
    question.cards = 10;
    sh_shard shard = {.seed = 1, .hands = DEALS, .shuffling = {"naive", 1, false}};
    SH_TRY(sh_deal_hands(&question, &shard, &three_threads,
                         &(sh_hands_out){cards, SH_UINT8, 10, 1, 0}, &error));
    sh_hands hands = sh_hands_of_cards(cards[0], sizeof results, 5);
    SH_TRY(sh_classify_hands(&hands, standard, &three_threads, results, &error));
    return sh_showdown(&hands, 2, NULL, standard, &three_threads, results, &error);
}

static sh_strategy *strategy;

static sh_status play_draw_poker(void)
{
    return sh_simulate_play(strategy, 150000, 1, &three_threads, (uint64_t[SH_MAX_PAY_ROWS]){0},
                            &error);
}

static sh_status test_fit(void)
{
    static const double counts[] = {1, 0, 9, 30, 25}, weights[] = {1, 2, 10, 40, 47};
    const sh_table table = {{5, counts, NULL}, {5, weights, NULL}, 0};
    sh_gof_options options;
    sh_gof_options_init(&options);
    sh_comparison comparison;
    sh_cell_comparison cells[5];
    size_t groups[5];
    SH_TRY(sh_compare_counts(&table, &options, 0.95, &three_threads, &comparison, cells, groups,
                             &error));
    SH_TRY(sh_find_residuals(&table, cells, &error));
    options = (sh_gof_options){"pearson", .method = "conditional"};
    SH_TRY(sh_gof_test(&table, &options, &three_threads, &comparison.test, groups, &error));
    options = (sh_gof_options){"g", "monte_carlo", .pool = 5, .replicates = 5000};
    sh_survival curve;
    sh_status status = sh_null_survival(&table, &options, &three_threads, &curve, &error);
    sh_free(curve.points);
    SH_TRY(status);
    return sh_gof_test(&table, &options, &three_threads, &comparison.test, groups, &error);
}

static sh_status find_card_columns(void)
{
    sh_frame frame = {1, 2, (const char *[]){"player", "hole"}, (const char *[]){"Ann", "As Kd"}};
    int places[2];
    sh_frame_cards found;
    SH_TRY(sh_find_card_columns(&frame, places, &found, &error));
    sh_free(found.reading);
    return SH_OK;
}

static sh_status read_and_audit(void)
{
    static sh_audit audit;
    sh_read_options reading;
    sh_read_options_init(&reading);
    sh_audit_options options;
    sh_audit_options_init(&options);
    reading.by = &(sh_file_column){"Seat", 0};
    options.part_of = (const int32_t[]){0, 1, 0, 1};
    options.parts = (sh_audit_part[]){{.name = "Ann"}, {.name = "Bo"}};
    options.part_count = 2;
    options.groups = (const int32_t[]){0, 0, 0, 0};
    options.of = "aces";
    sh_record record;
    sh_status status = sh_read_hands(&(sh_file){"game", .path = TEST_DATA "/home-game.csv"},
                                     standard, &reading, NULL, &record, &error);
    sh_hands hands = sh_hands_of_cards(record.cards, 4, 5);
    if (status == SH_OK)
        status = sh_audit_deals(&hands, standard, &options, &three_threads, &audit, &error);
    sh_record_free(&record);
    return status;
}

static sh_status read_and_audit_histories(void)
{
    static const sh_file files[] = {{"stars", .path = TEST_DATA "/histories/stars.txt"},
                                    {"now", .path = TEST_DATA "/histories/pokernow.csv"},
                                    {"phh", .path = TEST_DATA "/histories/hands.phhs"}};
    static sh_audit audit;
    sh_history_options reading;
    sh_history_options_init(&reading);
    sh_history_audit_options options;
    sh_history_audit_options_init(&options);
    options.by = "player";
    sh_histories histories = {0};
    sh_luck luck = {0};
    sh_audit_part *parts = NULL;
    sh_status status =
        sh_read_histories(files, COUNT_OF(files), &reading, NULL, &histories, &error);
    if (status == SH_OK) status = sh_all_in_luck(&histories, NULL, &three_threads, &luck, &error);
    if (status == SH_OK)
        status = sh_audit_histories(&histories, &options, &three_threads, &audit, &parts,
                                    &(size_t){0}, &error);
    sh_free(parts);
    sh_luck_free(&luck);
    sh_histories_free(&histories);
    return status;
}

static sh_status follow_bankroll(void)
{
    static const double chances[SH_MAX_PAY_ROWS] = {0.001, 0.002, 0.007, 0.01, 0.02,
                                                    0.06,  0.1,   0.1,   0.7};
    sh_paytable *table = NULL;
    SH_TRY(sh_paytable_new("show_hand", NULL, &table, &error));
    sh_bankroll_result odds = {0};
    sh_status status = sh_bankroll_odds(
        &(sh_bankroll){sh_paytable_rows(table), chances, 20, 10, 40}, NULL, &odds, &error);
    sh_free(odds.rounds);
    sh_free(odds.scores);
    sh_paytable_free(table);
    return status;
}

static sh_status find_equities(void)
{
    static const sh_card cards[] = {0, 1, 2, 3, 4};
    sh_equities found;
    sh_equity_options options = {(const char *[]){"AA", "KK,AKs"}, 2, .game = "holdem",
                                 .method = "exact"};
    SH_TRY(sh_equity(&options, standard, &three_threads, &found, &error));
    options = (sh_equity_options){(const char *[]){"As2sKdQd", "Ah3c4hJc"}, 2,
                                  .game = "omaha_hi_lo", .method = "exact"};
    SH_TRY(sh_equity(&options, standard, &three_threads, &found, &error));
    options = (sh_equity_options){(const char *[]){"AA,KK:1e-6", "AA,KK:1e-6", "AA,QQ:1e-6"}, 3,
                                  .game = "holdem", .method = "monte_carlo", .deals = 70000};
    SH_TRY(sh_equity(&options, standard, &three_threads, &found, &error));
    options = (sh_equity_options){(const char *[]){"QQ+,AK", "QQ+,AK", "KK+,AK", "JJ+,AK"}, 4,
                                  .game = "holdem", .method = "monte_carlo", .deals = 70000};
    SH_TRY(sh_equity(&options, standard, &three_threads, &found, &error));
    return sh_describe_holding(cards, 2, cards + 2, 3, &(sh_holding_description){0}, &error);
}

static sh_status break_equities_down(void)
{
    static const sh_card flop[] = {0, 5, 20};
    static sh_equity_parts parts;
    sh_equity_options options = {(const char *[]){"AK,QQ", "AQ,KK,AsKs:0.5"}, 2, flop,
                                 .game = "holdem", .method = "exact"};
    SH_TRY(sh_equity_by(&options, "hand", standard, &three_threads, &parts, &error));
    options.players = (const char *[]){"10%", "15%"};
    options.board_count = 3;
    SH_TRY(sh_equity_by(&options, "hand", standard, &three_threads, &parts, &error));
    options.players = (const char *[]){"KK", "QQ"};
    SH_TRY(sh_equity_by(&options, "next_card", standard, &three_threads, &parts, &error));
    return sh_count_range_flops("AKs", &(sh_weighted_flops){0}, &error);
}

static sh_status use_policy(const sh_policy *policy)
{
    static sh_match match;
    sh_player players[] = {{"a", .policy = policy}, {"b", .policy = policy}};
    SH_TRY(sh_play_match(players, 2, 600, 1, true, &three_threads, &match, &error));
    sh_match_free(&match);

    sh_tuning_options options;
    sh_tuning_options_init(&options);
    options.hands = 200;
    options.rounds = 1;
    sh_policy *tuned = NULL;
    char *text = NULL;
    SH_TRY(sh_tune_policy(policy, &options, &three_threads, &tuned, &(sh_tuning_gain){0}, &error));
    sh_status status = sh_format_policy(tuned, &text, &error);
    sh_policy_free(tuned);
    sh_free(text);
    return status;
}

static sh_status read_and_play_policy(void)
{
    static const char text[] = "showhand_policy,1\nstreet,board,hand,situation,raise_to,call_up_to,"
                               "odds\nflop,,,,100,0,5\npreflop,,,,0,100,0";
    sh_policy *policy = NULL;
    char *gaps = NULL;
    SH_TRY(sh_read_policy(&(sh_file){"policy", .text = text, .length = sizeof text - 1}, &policy,
                          &error));
    char *warning = NULL;
    bool idle[2] = {false};
    sh_status status = sh_review_policy(policy, NULL, "en", idle, &gaps, &error);
    if (status == SH_OK)
        status = sh_describe_review(policy, "policy", idle, gaps, "en", &warning, &error);
    sh_free(warning);
    if (status == SH_OK) status = use_policy(policy);
    sh_free(gaps);
    sh_policy_free(policy);
    return status;
}

TEST(counting_and_dealing)
{
    fail_each_allocation(count_and_deal);
    fail_each_allocation(shuffle_and_judge);
}

TEST(questions)
{
    fail_each_allocation(ask_questions);
    fail_each_allocation(ask_about_sources);
    fail_each_allocation(solve_and_bet);
    fail_each_allocation(find_a_hidden_cell);
}

TEST(tests_of_fit)
{
    fail_each_allocation(test_fit);
}

TEST(files_and_audits)
{
    fail_each_allocation(read_and_audit);
    fail_each_allocation(find_card_columns);
    fail_each_allocation(read_and_audit_histories);
}

TEST(draw_poker)
{
    sh_paytable *table = NULL;
    assert_ok(sh_paytable_new("show_hand", NULL, &table, &error));
    strategy = malloc(sh_strategy_size());
    sh_strategy_init(strategy, table);
    fail_each_allocation(play_draw_poker);
    free(strategy);
    sh_paytable_free(table);
    fail_each_allocation(follow_bankroll);
}

TEST(equities)
{
    fail_each_allocation(find_equities);
    fail_each_allocation(break_equities_down);
}

static sh_status balance_and_exploit(void)
{
    sh_policy *policy = NULL, *balanced = NULL, *counter = NULL;
    sh_balance_options options = {.situations = "*", .hands = 300};
    sh_turn turn = {2, (sh_card[]){0, 1}, (sh_card[]){2, 3, 4}, 2, 3, "cc/"};
    sh_status status = sh_policy_preset("always_call", &policy, &error);
    if (status == SH_OK)
        status = sh_balance_policy(policy, &options, &three_threads, &balanced, &error);
    if (status == SH_OK) status = sh_decide(balanced, &turn, 0, &(sh_decision){0}, &error);
    if (status == SH_OK)
        status = sh_exploit_policy(balanced, 300, 1, &three_threads, &counter,
                                   &(sh_exploitability){0}, &error);
    sh_policy_free(policy);
    sh_policy_free(balanced);
    sh_policy_free(counter);
    return status;
}

TEST(policies)
{
    fail_each_allocation(read_and_play_policy);
    fail_each_allocation(balance_and_exploit);
}

int main(void)
{
    standard = preset("standard");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_and_dealing),
        cmocka_unit_test(questions),
        cmocka_unit_test(tests_of_fit),
        cmocka_unit_test(files_and_audits),
        cmocka_unit_test(draw_poker),
        cmocka_unit_test(equities),
        cmocka_unit_test(policies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
