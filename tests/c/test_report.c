/* Reports in each format, and the styles of their numbers. */
#include "failing.h"

#include "report/chart.h"
#include "report/document.h"

static const char hostile[] = "<b>|$x_1$ & 5%";

static sh_status write_sample(sh_format format, size_t rows, char **out)
{
    const char *const names[] = {hostile, "同花"};
    sh_report report = {.is_typeset = format != SH_PLAIN_TEXT};
    report.heading = SH_STORE(&report.store, "common.text", "Heading");
    sh_start_table(&report, "cells", rows);
    SH_ADD_TEXTS(&report, "name", SH_TEXT_COLUMN, names[i % 2]);
    SH_ADD_NUMBERS(&report, "count", ",.0f", 1000 * i);
    SH_REMARK(&report, "report.moments", "1", "2");
    sh_status status = sh_write_report(&report, format, SH_IN_ENGLISH, out, &error);
    sh_store_free(&report.store);
    return status;
}

static void assert_sample_has(sh_format format, size_t rows, const char *wanted)
{
    char *text = NULL;
    assert_ok(write_sample(format, rows, &text));
    if (!strstr(text, wanted)) fail_msg("no \"%s\" in:\n%s", wanted, text);
    sh_free(text);
}

TEST(test_plain_text_aligns_wide_letters_and_numbers)
{
    assert_sample_has(SH_PLAIN_TEXT, 2,
                      "Heading\n\n"
                      "name            count\n"
                      "<b>|$x_1$ & 5%      0\n"
                      "同花            1,000\n\n"
                      "Mean 1, variance 2");
}

TEST(test_a_users_text_is_never_markup)
{
    assert_sample_has(SH_HTML, 2, "&lt;b&gt;|");
    assert_sample_has(SH_MARKDOWN, 2, "\\|\\$x\\_1\\$");
    assert_sample_has(SH_LATEX, 2, "\\$x\\texttt{\\symbol{95}}1\\$ \\& 5\\%");
}

TEST(test_a_long_table_ends_in_dots)
{
    assert_sample_has(SH_PLAIN_TEXT, 1000, "59,000\n...");
}

TEST(test_numbers_take_their_styles)
{
    assert_string_equal(sh_styled(-1234567.891, ",.1f").text, "-1,234,567.9");
    assert_string_equal(sh_styled(0.25, "+.2f").text, "+0.25");
    assert_string_equal(sh_styled(0.1234, ".1%").text, "12.3%");
    assert_string_equal(sh_styled(0.0037, "~.1f").text, "0.0037");
    assert_string_equal(sh_styled(NAN, "?.1f").text, "");
    assert_string_equal(sh_styled_pvalue(0, log(2.5) - 400 * log(10)).text, "2.5e-400");
}

static sh_status write_and_chart(void)
{
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++) {
        char *text = NULL;
        SH_TRY(write_sample(format, 3, &text));
        sh_free(text);
    }
    sh_chart chart;
    sh_chart_init(&chart);
    sh_chart_bars(&chart, (const char *const[]){"a", "b"}, (const double[]){1, 2}, 2, "y", ".0f");
    bool has_failed = chart.store.failed;
    sh_store_free(&chart.store);
    return has_failed ? SH_OUT_OF_MEMORY(&error) : SH_OK;
}

TEST(test_each_allocation_may_fail)
{
    fail_each_allocation(write_and_chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_plain_text_aligns_wide_letters_and_numbers),
        cmocka_unit_test(test_a_users_text_is_never_markup),
        cmocka_unit_test(test_a_long_table_ends_in_dots),
        cmocka_unit_test(test_numbers_take_their_styles),
        cmocka_unit_test(test_each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
