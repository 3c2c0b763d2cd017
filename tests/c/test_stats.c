/* Tests of fit against brute force. The fronts' tests compare with R and SciPy. */
#include "base/memory_limit.h"
#include "random/variates.h"
#include "stats/exact.h"

#include "support.h"

#include <gsl/gsl_cdf.h>

enum { MOST_CELLS = 9 };

static const char *const statistics[] = {"pearson", "g", "freeman_tukey", "cressie_read",
                                         "probability"};

typedef struct {
    int cells, total, statistic;
    double observed[MOST_CELLS], probabilities[MOST_CELLS];
} small_table;

static double naive_log_probability(const small_table *table, const double *counts)
{
    double sum = lgamma(table->total + 1);
    for (int i = 0; i < table->cells; i++)
        sum += counts[i] * log(table->probabilities[i]) - lgamma(counts[i] + 1);
    return sum;
}

static double naive_statistic(const small_table *table, const double *counts)
{
    double sum = 0;
    for (int i = 0; i < table->cells; i++) {
        double x = counts[i], e = table->total * table->probabilities[i];
        double terms[] = {(x - e) * (x - e) / e, x ? 2 * x * log(x / e) : 0,
                          4 * pow(sqrt(x) - sqrt(e), 2), 1.8 * x * (pow(x / e, 2.0 / 3) - 1), 0};
        sum += terms[table->statistic];
    }
    return table->statistic == SH_PROBABILITY ? -naive_log_probability(table, counts) : sum;
}

static double naive_tail(const small_table *table, double *counts, int cell, int left,
                         double threshold)
{
    if (cell == table->cells - 1) {
        counts[cell] = left;
        return naive_statistic(table, counts) >= threshold
                   ? exp(naive_log_probability(table, counts))
                   : 0;
    }
    double tail = 0;
    for (int x = 0; x <= left; x++) {
        counts[cell] = x;
        tail += naive_tail(table, counts, cell + 1, left - x, threshold);
    }
    return tail;
}

static double brute_force(const small_table *table)
{
    double counts[MOST_CELLS], value = naive_statistic(table, table->observed);
    return naive_tail(table, counts, 0, table->total, value - 1e-11 * (1 + value));
}

/* Small whole weights give many ties. They rise, as the inner methods want. */
static small_table random_table(int fewest_cells)
{
    static const int most_total[MOST_CELLS + 1] = {0, 0, 300, 120, 45, 24, 16, 12, 10, 9};
    small_table table = {.cells = fewest_cells + random_below(MOST_CELLS + 1 - fewest_cells)};
    table.total = 1 + random_below(most_total[table.cells]);
    table.statistic = random_below(COUNT_OF(statistics));
    double weight = 1, sum = 0;
    for (int i = 0, growth = random_below(3) * 3; i < table.cells; i++) {
        if (random_below(2)) weight *= 1 + random_below(growth + 1);
        sum += table.probabilities[i] = weight;
    }
    for (int i = 0; i < table.cells; i++) table.probabilities[i] /= sum;
    for (int drawn = 0, odd = random_below(4); drawn < table.total; drawn++) {
        double mark = random_below(1000000) / 1e6;
        int cell = 0;
        while (cell + 1 < table.cells && (mark -= table.probabilities[cell]) > 0) cell++;
        table.observed[random_below(8) < odd ? random_below(2) : cell]++;
    }
    return table;
}

static sh_status test_fit(const double *observed, const double *weights, size_t cells,
                          sh_gof_options options, sh_gof_result *out)
{
    sh_table table = {{cells, observed, NULL}, {cells, weights, NULL}, 0};
    if (!options.statistic) options.statistic = "pearson";
    return sh_gof_test(&table, &options, NULL, out, NULL, &error);
}

TEST(test_exact_pvalues_equal_brute_force)
{
    for (int i = 0; i < 600; i++) {
        small_table table = random_table(2);
        sh_gof_result result;
        assert_ok(
            test_fit(table.observed, table.probabilities, (size_t)table.cells,
                     (sh_gof_options){.statistic = statistics[table.statistic], .method = "exact"},
                     &result));
        assert_close(result.pvalue, brute_force(&table), 1e-10);
        assert_true(result.lower_bound == result.pvalue);
    }
}

TEST(test_bounds_never_miss_and_the_sum_in_logarithms_agrees)
{
    for (int i = 0; i < 400; i++) {
        small_table table = random_table(3);
        sh_cell listed[MOST_CELLS];
        for (int j = 0; j < table.cells; j++)
            listed[j] = (sh_cell){table.observed[j], table.probabilities[j]};
        sh_cells cells = {(size_t)table.cells, listed, table.total};
        double wanted = brute_force(&table), bounds[2], log_pvalue = 0;
        sh_pacer pacer = sh_pacer_start(NULL);
        assert_ok(sh_log_exact_tail((sh_statistic)table.statistic, &cells, 1e12, &pacer,
                                    &log_pvalue, &error));
        assert_close(exp(log_pvalue), wanted, 1e-10);

        sh_tail_problem problem;
        assert_ok(sh_tail_problem_init(&problem, (sh_statistic)table.statistic, &cells, INFINITY,
                                       &error));
        if (problem.threshold > 0) {
            assert_ok(sh_bracket_tail(&problem, 1 + random_below(i % 2 ? 20 : 2000), &pacer, bounds,
                                      &error));
            assert_true(bounds[0] <= wanted && wanted <= bounds[1]);
        }
        sh_tail_problem_free(&problem);
    }
}

TEST(test_monte_carlo_errs_by_its_standard_error)
{
    double squares = 0;
    for (int done = 0; done < 100;) {
        small_table table = random_table(2);
        double wanted = brute_force(&table);
        if (wanted < 0.02 || wanted > 0.98) continue;
        sh_gof_result result;
        sh_gof_options options = {statistics[table.statistic], "monte_carlo", .replicates = 5000,
                                  .seed = (uint64_t)done++};
        assert_ok(
            test_fit(table.observed, table.probabilities, (size_t)table.cells, options, &result));
        squares += pow((result.pvalue - wanted) / result.standard_error, 2);
    }
    assert_close(squares, 100, 0.45);
}

TEST(test_an_exact_pvalue_that_underflows_keeps_its_logarithm)
{
    sh_gof_result result;
    assert_ok(test_fit((double[]){1000, 0, 0}, (double[]){1, 1, 1}, 3,
                       (sh_gof_options){.method = "exact"}, &result));
    assert_close(result.log_pvalue, -999 * log(3), 1e-12);
    assert_ok(test_fit((double[]){0, 1e6}, (double[]){1, 1}, 2, (sh_gof_options){.method = "exact"},
                       &result));
    assert_close(result.log_pvalue, -999999 * log(2), 1e-12);
}

TEST(test_monte_carlo_draws_more_than_2_to_the_32_observations)
{
    sh_gof_result drawn, limit;
    double observed[] = {1e14 + 1.2e7, 2e14 - 1.2e7, 1e14}, weights[] = {1, 2, 1};
    assert_ok(test_fit(observed, weights, 3,
                       (sh_gof_options){.method = "monte_carlo", .replicates = 20000}, &drawn));
    assert_ok(test_fit(observed, weights, 3, (sh_gof_options){.method = "asymptotic"}, &limit));
    assert_true(fabs(drawn.pvalue - limit.pvalue) < 4 * drawn.standard_error);
}

TEST(test_an_exact_test_that_would_not_finish_names_another_method)
{
    static double observed[3000], weights[3000];
    for (int i = 0; i < 3000; i++) observed[i] = (weights[i] = 1 + i % 7) + i % 3;
    sh_gof_result result;
    assert_fails(test_fit(observed, weights, 3000, (sh_gof_options){.method = "exact"}, &result),
                 SH_TOO_LARGE, "\"monte_carlo\"");
}

/* A normal variate passes 3 standard deviations 270 times in 100,000, and 6 hardly ever. */
TEST(test_binomial_variates_have_normal_tails_at_every_size)
{
    sh_stream stream = sh_seed_stream(1, 0);
    gsl_rng generator = sh_generator_on(&stream);
    for (int bits = 24; bits <= 32; bits += 2) {
        double trials = ldexp(1, bits), mean = 0.4 * trials, deviation = sqrt(0.6 * mean);
        int beyond_three = 0;
        for (int i = 0; i < 100000; i++) {
            double score = fabs(sh_draw_binomial(&generator, trials, 0.4) - mean) / deviation;
            beyond_three += score > 3;
            assert_true(score < 6);
        }
        assert_close(beyond_three, 270, 0.25);
    }
}

/* The exact test rejects up to 39 heads in 100, and from 61. */
TEST(test_power_is_that_of_the_default_test)
{
    sh_table table = {{2, (double[]){6, 4}, NULL}, {2, (double[]){1, 1}, NULL}, 0};
    sh_power_options options;
    sh_power_options_init(&options);
    options.n = 100;
    sh_power_result result;
    assert_ok(sh_gof_power(&table, &options, NULL, &result, &error));
    assert_close(result.power, gsl_cdf_binomial_P(39, 0.6, 100) + gsl_cdf_binomial_Q(60, 0.6, 100),
                 1e-9);
    assert_string_equal(result.method, "exact");
}

static bool cancel_at_once(double done, void *context)
{
    (void)done, (void)context;
    return false;
}

TEST(test_the_odds_of_shuffles_can_be_cancelled)
{
    enum { MANY = 100000 };
    static double riffles[MANY], out[SH_MAX_SHUFFLED * SH_MAX_SHUFFLED];
    sh_run run = {1, cancel_at_once, NULL};
    assert_fails(sh_riffle_distances(riffles, MANY, SH_MAX_SHUFFLED, &run, out, &error),
                 SH_CANCELLED, "cancelled");
    sh_shuffling shuffling = {"overhand", 8192, false};
    assert_fails(sh_position_matrix(&shuffling, SH_MAX_SHUFFLED, &run, out, &error), SH_CANCELLED,
                 "cancelled");
    assert_ok(sh_riffle_distances((double[]){5, 7}, 2, 52, &run, out, &error));
    assert_close(out[0], 0.924, 1e-3); /* Bayer and Diaconis */
    assert_close(out[1], 0.334, 1e-3);
    assert_refused(sh_riffle_distances((double[]){1.5}, 1, 52, NULL, out, &error), "not 1.5");
}

static double limit_for(const char *membership)
{
    return sh_cgroup_memory_limit(membership, TEST_DATA "/cgroup");
}

TEST(test_the_memory_limit_is_the_lowest_of_a_containers_groups)
{
    assert_close(limit_for(TEST_DATA "/cgroup/version-2.txt"), 5e8, 0);
    assert_close(limit_for(TEST_DATA "/cgroup/version-1.txt"), 3e8, 0);
    assert_true(isinf(limit_for(TEST_DATA "/cgroup/none.txt")));
    assert_true(sh_memory_limit() > 1e7 && isfinite(sh_memory_limit()));
}

TEST(test_residuals_match_cells_by_name)
{
    sh_table table = {{2, (double[]){30, 70}, (const char *[]){"a", "b"}},
                      {2, (double[]){3, 1}, (const char *[]){"b", "a"}},
                      0};
    sh_cell_comparison cells[2];
    assert_ok(sh_find_residuals(&table, cells, &error));
    assert_close(cells[0].expected, 25, 1e-15);
    assert_close(cells[0].residual, 1, 1e-15);
    assert_close(cells[1].standard_residual, -5 / sqrt(100 * 0.25 * 0.75), 1e-15);
    assert_true(isnan(cells[0].lower) && isnan(cells[0].upper));
    table.observed.count = 1;
    assert_refused(sh_find_residuals(&table, cells, &error), "two cells");
}

TEST(test_categories_are_known_by_any_of_their_names)
{
    sh_table table = {
        {2, (double[]){1, 2}, (const char *[]){"quads", "flush"}},
        {3, (double[]){1, 1, 1}, (const char *[]){"flush", "straight", "four_of_a_kind"}},
        0};
    bool unobserved[3];
    assert_ok(sh_find_unobserved(&table, unobserved, &error));
    assert_true(!unobserved[0] && unobserved[1] && !unobserved[2]);
    assert_refused(sh_check_equal_weights(&table.observed, &error), "not equally likely");
    table.observed.names = NULL;
    assert_ok(sh_check_equal_weights(&table.observed, &error));
    assert_refused(sh_find_unobserved(&table, unobserved, &error), "need names");
}

TEST(test_only_random_tables_need_a_seed)
{
    assert_false(sh_gof_needs_seed(&(sh_gof_options){"pearson", .method = "auto"}));
    assert_true(sh_gof_needs_seed(&(sh_gof_options){"pearson", .method = "monte_carlo"}));
    assert_true(sh_gof_needs_seed(&(sh_gof_options){"ks", .method = "auto"}));
}

TEST(test_a_chi_square_with_two_degrees_is_exponential)
{
    sh_survival_point points[20];
    sh_chi_square_survival(2, points, COUNT_OF(points));
    for (size_t i = 0; i < COUNT_OF(points); i++)
        assert_close(points[i].probability, exp(-points[i].statistic / 2), 1e-10);
    assert_close(points[COUNT_OF(points) - 1].probability, 1e-13, 1e-6);
}

static void assert_worded(const char *phrase, const char *language, const char *wanted)
{
    char *text = NULL;
    assert_ok(sh_translate(phrase, language, true, &text, &error));
    assert_non_null(strstr(text, wanted));
    sh_free(text);
}

TEST(test_a_result_has_english_and_phrases_even_with_a_long_note)
{
    enum { CELLS = 60 };
    double observed[CELLS], weights[CELLS];
    for (int i = 0; i < CELLS; i++) observed[i] = weights[i] = i < 2 ? 100 : 1;
    sh_table table = {.observed = {.values = observed, .count = CELLS},
                      .weights = {.values = weights, .count = CELLS}};
    sh_gof_options options;
    sh_gof_options_init(&options);
    options.method = "asymptotic";
    sh_gof_result result;
    size_t groups[CELLS];
    assert_ok(sh_gof_test(&table, &options, NULL, &result, groups, &error));
    assert_string_equal(result.title, "Pearson's chi-square test, asymptotic");
    assert_worded(result.title_phrase, "zh-TW", "卡方檢定");
    assert_non_null(strstr(result.warning, "(down to 1)"));
    assert_worded(result.warning_phrase, "zh-TW", "最少只有 1");

    options.pool = 5;
    assert_ok(sh_gof_test(&table, &options, NULL, &result, groups, &error));
    assert_non_null(strstr(result.note, ", and more"));
    assert_worded(result.note_phrase, "en", result.note);
    assert_worded(result.note_phrase, "zh-TW", "等等");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_exact_pvalues_equal_brute_force),
        cmocka_unit_test(test_bounds_never_miss_and_the_sum_in_logarithms_agrees),
        cmocka_unit_test(test_monte_carlo_errs_by_its_standard_error),
        cmocka_unit_test(test_an_exact_pvalue_that_underflows_keeps_its_logarithm),
        cmocka_unit_test(test_monte_carlo_draws_more_than_2_to_the_32_observations),
        cmocka_unit_test(test_an_exact_test_that_would_not_finish_names_another_method),
        cmocka_unit_test(test_binomial_variates_have_normal_tails_at_every_size),
        cmocka_unit_test(test_power_is_that_of_the_default_test),
        cmocka_unit_test(test_the_odds_of_shuffles_can_be_cancelled),
        cmocka_unit_test(test_the_memory_limit_is_the_lowest_of_a_containers_groups),
        cmocka_unit_test(test_a_result_has_english_and_phrases_even_with_a_long_note),
        cmocka_unit_test(test_residuals_match_cells_by_name),
        cmocka_unit_test(test_categories_are_known_by_any_of_their_names),
        cmocka_unit_test(test_only_random_tables_need_a_seed),
        cmocka_unit_test(test_a_chi_square_with_two_degrees_is_exponential),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
