/* Hand histories through the C interface. The packages' tests hold the numbers to their oracles. */
#include "histories/scan.h"

#include "support.h"

#include <math.h>
#include <time.h>

static const sh_file samples[] = {{"stars", .path = TEST_DATA "/histories/stars.txt"},
                                  {"gg", .path = TEST_DATA "/histories/ggpoker.txt"},
                                  {"ignition", .path = TEST_DATA "/histories/ignition.txt"},
                                  {"now", .path = TEST_DATA "/histories/pokernow.csv"},
                                  {"phh", .path = TEST_DATA "/histories/hands.phhs"}};

static sh_histories read_samples(void)
{
    sh_history_options options;
    sh_history_options_init(&options);
    sh_histories histories;
    assert_ok(sh_read_histories(samples, COUNT_OF(samples), &options, NULL, &histories, &error));
    return histories;
}

TEST(every_chip_is_won_or_raked)
{
    sh_histories histories = read_samples();
    assert_int_equal(histories.hand_count, 8);
    for (size_t h = 0; h < histories.hand_count; h++) {
        const sh_history_hand *hand = &histories.hands[h];
        const sh_history_player *players = histories.players + hand->first_player;
        double rest = hand->added - hand->rake;
        for (int i = 0; i < hand->seats; i++) rest += players[i].put_in - players[i].won;
        assert_true(fabs(rest) < 1e-9);
    }
    sh_histories_free(&histories);
}

TEST(luck_and_audit_agree)
{
    static sh_audit audit;
    sh_histories histories = read_samples();
    sh_luck luck;
    assert_ok(sh_all_in_luck(&histories, NULL, NULL, &luck, &error));
    assert_int_equal(luck.all_in_count, 6);
    sh_history_audit_options options;
    sh_history_audit_options_init(&options);
    options.by = "player";
    sh_audit_part *parts;
    size_t count;
    assert_ok(sh_audit_histories(&histories, &options, NULL, &audit, &parts, &count, &error));
    const sh_audit_test *test = &audit.tests[audit.test_count - 4];
    assert_string_equal(test->name, "all-in luck");
    assert_true(test->pvalue == luck.in_pots.pvalue);
    assert_string_equal(parts[0].name, "Ann");
    sh_free(parts);
    sh_luck_free(&luck);
    sh_histories_free(&histories);
}

TEST(dates_agree_with_the_c_library)
{
    for (time_t time = -86400 * 999L; time < INT32_MAX - 1000003; time += 1000003) {
        struct tm parts;
        char text[40];
        strftime(text, sizeof text, "($1/$2) - %Y/%m/%d %H:%M:%S ET", gmtime_r(&time, &parts));
        assert_true(sh_scan_time(sh_span_of(text)) == (double)time);
        sh_date date = sh_date_of((double)time);
        assert_true(date.year == parts.tm_year + 1900 && date.month == parts.tm_mon + 1 &&
                    date.day == parts.tm_mday);
    }
}

TEST(test_the_codes_of_a_history_have_names)
{
    char text[SH_ROW_TEXT_SIZE];
    sh_row_text(1 | 13 << 6 | 14 << 12 | 36 << 18 | 52 << 24, text);
    assert_string_equal(text, "As Ks Ah Td Kc");
    sh_row_text(1 | 63 << 6 | 2 << 12, text);
    assert_string_equal(text, "As");
    sh_row_text(0, text);
    assert_string_equal(text, "");
    assert_string_equal(sh_card_source_name(SH_SHOWN_CARDS), "shown");
    assert_string_equal(sh_board_street_name(4), "turn");
    assert_string_equal(sh_board_street_name(-1), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_chip_is_won_or_raked),
        cmocka_unit_test(luck_and_audit_agree),
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(test_the_codes_of_a_history_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
