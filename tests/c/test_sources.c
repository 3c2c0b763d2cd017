/* Urns, dice, coins and stages, through the public API. */
#include "support.h"

#include <stdio.h>

enum { EXERCISE, FIGURE, QUESTION, SECOND, GIVEN, UNTIL, CARDS, PLAYERS, DECK, ANSWER, COLUMNS };

static int number_or_none(const char *text)
{
    return text ? (int)strtol(text, NULL, 10) : SH_NOT_GIVEN;
}

/* An empty cell is NULL. */
static void split_at_tabs(char *line, const char *cells[COLUMNS])
{
    for (int i = 0; i < COLUMNS; i++) {
        size_t length = strcspn(line, "\t\n");
        cells[i] = length ? line : NULL;
        line[length] = '\0';
        line += length + 1;
    }
}

static sh_query *query_of(const char *const cells[COLUMNS])
{
    sh_source *source = NULL;
    sh_query *query = NULL;
    sh_query_options options;
    if (cells[DECK]) assert_ok(sh_source_new(cells[DECK], &source, &error));
    sh_query_options_init(&options, source ? NULL : preset("standard"));
    options.deal.source = source;
    options.deal.cards = number_or_none(cells[CARDS]);
    options.deal.players = number_or_none(cells[PLAYERS]);
    options.deal.until = cells[UNTIL];
    bool is_event = cells[FIGURE] && strcmp(cells[FIGURE], "probability") == 0;
    *(is_event ? &options.event : &options.of) = cells[QUESTION];
    options.second_of = cells[SECOND];
    options.given = cells[GIVEN];
    assert_ok(sh_query_new(&options, &query, &error));
    sh_source_free(source);
    return query;
}

/* The mean of an event is its probability. */
static void check_exercise(const char *const cells[COLUMNS])
{
    sh_query *query = query_of(cells);
    sh_counts *counts = NULL;
    sh_joint joint = {0};
    sh_moments moments = {0};
    assert_ok(sh_query_count(query, NULL, &counts, &error));
    if (cells[SECOND]) {
        assert_ok(sh_joint_summary(counts, &joint, &error));
        assert_string_equal(joint.exact_covariance, cells[ANSWER]);
    } else {
        assert_ok(sh_expected_value(counts, NULL, NULL, 0, &moments, &error));
        bool is_variance = cells[FIGURE] && strcmp(cells[FIGURE], "variance") == 0;
        assert_string_equal(is_variance ? moments.exact_variance : moments.exact_mean,
                            cells[ANSWER]);
    }
    sh_free(moments.exact_mean);
    sh_free(moments.exact_variance);
    sh_joint_free(&joint);
    sh_counts_free(counts);
    sh_query_free(query);
}

TEST(the_exercises_have_their_answers)
{
    FILE *file = fopen(TEST_DATA "/experiments.tsv", "r");
    char line[2000];
    int lines = 0;
    assert_non_null(file);
    while (fgets(line, sizeof line, file)) {
        const char *cells[COLUMNS];
        if (++lines <= 2) continue;
        split_at_tabs(line, cells);
        check_exercise(cells);
    }
    fclose(file);
    assert_true(lines > 55);
}

static void assert_same_counts(const sh_counts *a, const sh_counts *b)
{
    assert_int_equal(sh_counts_size(a), sh_counts_size(b));
    for (size_t cell = 0; cell < sh_counts_size(a); cell++)
        assert_string_equal(sh_counts_digits(a, cell), sh_counts_digits(b, cell));
}

TEST(all_kernels_and_any_threads_draw_the_same)
{
    static const char *const cases[][COLUMNS] = {
        {[DECK] = "die(20)", [CARDS] = "3", [QUESTION] = "sum(value)"},
        {[DECK] = "coin(0.613)", [CARDS] = "10", [QUESTION] = "streak(heads)"},
        {[DECK] = "coin(0.6)", [CARDS] = "101", [QUESTION] = "heads"},
        {[DECK] = "die(40)", [CARDS] = "60", [QUESTION] = "sum(value) // 50"},
        {[DECK] = "urn({a: 50, b: 3, c: 9, d: 1})", [CARDS] = "9", [QUESTION] = "a - c"},
        {[DECK] = "urn({a: 1, b: 2}, add=3)", [CARDS] = "7", [QUESTION] = "a"},
        {[DECK] = "stages(a=draws(urn(9), 2), b=coin(0.3))", [QUESTION] = "a(sum(value)) + heads"},
        {[DECK] = "die()", [UNTIL] = "six", [QUESTION] = "min(draws, 9)"}};
    sh_shard shard = {.seed = 7, .skip = 65000, .hands = 5000};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sh_counts *first = NULL;
        for (int set = 0; set < KERNEL_SETS; set++) {
            use_kernels(set);
            sh_query *query = query_of(cases[i]);
            sh_counts *counts = NULL;
            assert_ok(sh_query_simulate(query, &shard, &(sh_run){.threads = 1 + set},
                                        set ? &counts : &first, &error));
            if (set) assert_same_counts(first, counts);
            sh_counts_free(counts);
            sh_query_free(query);
        }
        sh_counts_free(first);
    }
}

TEST(equal_sources_have_one_text)
{
    static const char *const pairs[][2] = {
        {"urn([2, 1, 3])", "urn(3)"},
        {"die(c(a=0.25, b=3/4))", "die({'a': 1, 'b': 3})"},
        {"urn(['x', \"it's\", x], add=1)", "urn({'x': 2, 'it\\'s': 1}, add=1)"},
        {"coin(0.59999999999999998)", "coin(0.6)"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        sh_source *source = NULL;
        assert_ok(sh_source_new(pairs[i][0], &source, &error));
        assert_string_equal(sh_source_text(source), pairs[i][1]);
        sh_source_free(source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exercises_have_their_answers),
        cmocka_unit_test(all_kernels_and_any_threads_draw_the_same),
        cmocka_unit_test(equal_sources_have_one_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
