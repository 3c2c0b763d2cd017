/* The limit player. pokerkit referees its hands in the Python package's tests. */
#include "support.h"

static sh_match match;

static void play(const char *const *names, size_t count, uint64_t hands, int threads)
{
    sh_policy *policies[SH_MAX_PLAYERS];
    sh_player players[SH_MAX_PLAYERS] = {{0}};
    for (size_t i = 0; i < count; i++) {
        assert_ok(sh_policy_preset(names[i], &policies[i], &error));
        players[i] = (sh_player){names[i], .policy = policies[i]};
    }
    assert_ok(sh_play_match(players, count, hands, 1, false, &(sh_run){.threads = threads}, &match,
                            &error));
    for (size_t i = 0; i < count; i++) sh_policy_free(policies[i]);
}

TEST(chips_sum_to_zero_at_every_table)
{
    static const char *const names[] = {"default",     "random",      "always_raise",
                                        "always_call", "random",      "blank",
                                        "default",     "always_call", "threshold"};
    for (size_t seats = 2; seats <= SH_MAX_PLAYERS; seats++) {
        play(names, seats, 2000, 2);
        int64_t sum = 0;
        for (size_t i = 0; i < seats; i++) sum += match.chips[i];
        assert_true(sum == 0 && match.chips[0] > 0);
    }
}

TEST(a_seed_gives_the_same_match_on_every_machine_and_in_every_release)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        play((const char *[]){"classic", "random", "threshold"}, 3, 1500, threads);
        assert_int_equal(match.chips[0], 114250);
        assert_int_equal(match.chips[2], 67775);
    }
}

static void assert_whole(const char *name)
{
    static bool idle[SH_MAX_POLICY_ROWS];
    sh_policy *policy = NULL;
    char *gaps = NULL;
    assert_ok(sh_policy_preset(name, &policy, &error));
    assert_ok(sh_review_policy(policy, NULL, "en", idle, &gaps, &error));
    assert_string_equal(gaps, "");
    assert_null(memchr(idle, true, sh_policy_size(policy)));
    sh_free(gaps);
    sh_policy_free(policy);
}

TEST(the_built_in_tables_cover_everything_with_no_idle_row)
{
    assert_whole("default");
    assert_whole("classic");
}

/* A table that is balanced for a short while, and what its counter-table wins. */
static double balance_and_exploit(int threads, size_t *rows)
{
    sh_policy *outline = NULL, *balanced = NULL, *counter = NULL;
    sh_balance_options options;
    sh_exploitability found;
    const sh_run run = {.threads = threads};
    sh_balance_options_init(&options);
    options.hands = 3000;
    options.seed = 1;
    assert_ok(sh_policy_preset("outline", &outline, &error));
    assert_ok(sh_balance_policy(outline, &options, &run, &balanced, &error));
    assert_ok(sh_exploit_policy(balanced, 8000, 1, &run, &counter, &found, &error));
    *rows = sh_policy_size(balanced);
    sh_policy_free(outline);
    sh_policy_free(balanced);
    sh_policy_free(counter);
    return found.rate.mean;
}

TEST(a_seed_gives_the_same_balance_and_counter_table_on_every_machine)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        size_t rows = 0;
        assert_close(balance_and_exploit(threads, &rows), 332, 1e-12);
        assert_true(rows > 658); /* those of the outline, and mixes */
    }
}

static bool cancel_at_once(double done, void *context)
{
    *(double *)context = done;
    return false;
}

TEST(a_long_balance_or_search_can_be_cancelled)
{
    sh_policy *policy = NULL, *out = NULL;
    double done = -1;
    const sh_run run = {2, cancel_at_once, &done};
    sh_balance_options options;
    sh_balance_options_init(&options);
    assert_ok(sh_policy_preset("default", &policy, &error));
    assert_fails(sh_balance_policy(policy, &options, &run, &out, &error), SH_CANCELLED,
                 "cancelled");
    assert_true(!out && done >= 0 && done < 1);
    assert_fails(
        sh_exploit_policy(policy, SH_MAX_MATCH, 1, &run, &out, &(sh_exploitability){0}, &error),
        SH_CANCELLED, "cancelled");
    assert_null(out);
    sh_policy_free(policy);
}

TEST(test_a_review_warns_of_idle_rows_and_gaps)
{
    const char *text = "showhand_policy,2\n"
                       "street,board,hand,situation,raise_to,call_up_to,odds\npreflop,*,*,*,0,0,"
                       "0\npreflop,*,*,*,0,0,0\n";
    sh_policy *policy = NULL;
    bool idle[2];
    char *gaps = NULL, *warning = NULL;
    assert_ok(
        sh_read_policy(&(sh_file){"p.csv", .text = text, .length = strlen(text)}, &policy, &error));
    assert_ok(sh_review_policy(policy, NULL, "en", idle, &gaps, &error));
    assert_ok(sh_describe_review(policy, "p.csv", idle, gaps, "en", &warning, &error));
    assert_non_null(
        strstr(warning, "p.csv has rows that can never apply, on line 4. p.csv does not cover"));
    sh_free(warning);
    assert_ok(
        sh_describe_review(policy, "p.csv", (bool[]){false, false}, "", "en", &warning, &error));
    assert_string_equal(warning, "");
    sh_free(warning);
    sh_free(gaps);
    sh_policy_free(policy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chips_sum_to_zero_at_every_table),
        cmocka_unit_test(a_seed_gives_the_same_match_on_every_machine_and_in_every_release),
        cmocka_unit_test(the_built_in_tables_cover_everything_with_no_idle_row),
        cmocka_unit_test(a_seed_gives_the_same_balance_and_counter_table_on_every_machine),
        cmocka_unit_test(a_long_balance_or_search_can_be_cancelled),
        cmocka_unit_test(test_a_review_warns_of_idle_rows_and_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
