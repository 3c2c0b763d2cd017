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
        play((const char *[]){"default", "random", "threshold"}, 3, 1500, threads);
        assert_int_equal(match.chips[0], 114250);
        assert_int_equal(match.chips[2], 67775);
    }
}

TEST(the_default_policy_covers_everything_with_no_idle_row)
{
    static bool idle[SH_MAX_POLICY_ROWS];
    sh_policy *policy = NULL;
    char *gaps = NULL;
    assert_ok(sh_policy_preset("default", &policy, &error));
    assert_ok(sh_review_policy(policy, NULL, idle, &gaps, &error));
    assert_string_equal(gaps, "");
    assert_null(memchr(idle, true, sh_policy_size(policy)));
    sh_free(gaps);
    sh_policy_free(policy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chips_sum_to_zero_at_every_table),
        cmocka_unit_test(a_seed_gives_the_same_match_on_every_machine_and_in_every_release),
        cmocka_unit_test(the_default_policy_covers_everything_with_no_idle_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
