import math
from bisect import bisect_left
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from charts import layer_keyed, layers
from scipy import special, stats

import showhand as sh

CASES = pd.read_csv(Path(__file__).parents[2] / "tests/data/tests_of_fit.txt", sep=" ", comment="#")
POKER = list(sh.exact_distribution().values)


@pytest.mark.filterwarnings("ignore:the chi-square approximation")
@pytest.mark.parametrize("case", list(CASES.itertuples()))
def test_reference_cases(case):
    observed, weights = (
        [int(x) for x in text.split(",")] for text in (case.observed, case.weights)
    )
    result = sh.gof_test(observed, weights, statistic=case.statistic, method=case.method)
    assert (result.statistic, result.pvalue) == pytest.approx(
        (case.value, case.pvalue), rel=1e-8, abs=0
    )
    if case.pvalue == 0:
        assert result.log_pvalue / math.log(10) == pytest.approx(case.log10_pvalue, rel=1e-8)


def test_cases_that_are_often_got_wrong():
    assert sh.gof_test([10, 20, 30], [10] * 3, method="asymptotic").pvalue == pytest.approx(
        0.006737947
    )
    g = sh.gof_test([152, 68, 124], [1, 0.5, 1], statistic="g", method="asymptotic")
    assert (g.statistic, g.pvalue) == pytest.approx((2.857134, 0.239652), rel=1e-6)
    far = sh.gof_test([214598, 241153], [0.5, 0.5], method="asymptotic")
    assert far.log_pvalue / math.log(10) == pytest.approx(-337.68, abs=0.005)
    assert 0 < sh.gof_test([0, 5, 9], [1, 1, 1], statistic="freeman_tukey").pvalue < 1
    impossible = sh.gof_test({"a": 1, "b": 5, "c": 5}, {"a": 0, "b": 1, "c": 1})
    assert (impossible.pvalue, impossible.impossible) == (0, "a")
    assert sh.gof_test([0, 50, 60], [0, 1, 1], method="asymptotic").df == 1
    assert sh.gof_test(np.array([200, 200], np.uint8), [1, 1]).pvalue == 1


@pytest.mark.parametrize("cells", [2, 9, 200, 201, 202, 1001, 30_000, 2_598_960])
@pytest.mark.parametrize("spread", [0.3, 0.999, 1.001, 1.01, 3])
def test_the_asymptotic_test_is_scipys(cells, spread):
    noise = np.random.default_rng(cells).normal(size=cells)
    observed = np.round(1e6 + 1e3 * spread * (noise - noise.mean()) / noise.std())
    ours, theirs = (
        sh.gof_test(observed, np.ones(cells), method="asymptotic"),
        stats.chisquare(observed),
    )
    assert (ours.statistic, ours.pvalue) == pytest.approx(tuple(theirs), rel=1e-6, abs=1e-300)


def test_the_log_pvalue_is_right_far_beyond_underflow():
    result = sh.gof_test([10**6, 2 * 10**6], [1, 1], method="asymptotic")
    assert result.log_pvalue == pytest.approx(
        math.log(2) + special.log_ndtr(-math.sqrt(result.statistic))
    )


@pytest.mark.parametrize(
    ("hands", "method"),
    [(20, "exact"), (1000, "exact"), (10**5, "conditional"), (10**6, "asymptotic")],
)
def test_auto_picks_a_method_that_can_be_trusted(hands, method):
    assert sh.gof_test(sh.simulate_hands(hands, seed=1)).method == method


def test_auto_falls_back_on_monte_carlo_and_never_varies():
    weights = np.arange(1, 601)
    observed = np.random.default_rng(1).multinomial(3000, weights / weights.sum())
    result = sh.gof_test(observed, weights)
    assert result.method == "monte_carlo"
    assert sh.gof_test(observed, weights, threads=3) == result


def test_one_straight_flush_in_a_hundred_hands():
    observed = [1, 0, 0, 0, 0, 2, 5, 42, 50]
    assert sh.gof_test(observed, POKER).pvalue == pytest.approx(0.00154, abs=5e-6)
    with pytest.warns(RuntimeWarning, match="too small"):
        sh.gof_test(observed, POKER, method="asymptotic")


def test_bounds_narrow_on_request_around_the_monte_carlo_value():
    run = sh.simulate_hands(900_000, seed=1)
    wide = sh.gof_test(run, method="exact").pvalue_bounds
    tolerance = 0.8 * (1 - wide[0] / wide[1])
    narrow = sh.gof_test(run, method="exact", tolerance=tolerance).pvalue_bounds
    drawn = sh.gof_test(run, method="monte_carlo", seed=1, replicates=10**6)
    assert 0 < 1 - narrow[0] / narrow[1] <= tolerance
    assert narrow[0] - 4 * drawn.stderr < drawn.pvalue < narrow[1] + 4 * drawn.stderr


def test_pooling_and_ddof_are_scipys():
    observed = [1, 0, 2, 3, 4, 20, 50, 420, 500]
    result = sh.gof_test(observed, POKER, method="asymptotic", pool=5, ddof=1)
    expected = np.array([sum(POKER[:5]), *POKER[5:]]) / sum(POKER) * 1000
    assert result.pooled == ((0, 1, 2, 3, 4),)
    assert result.pvalue == pytest.approx(
        stats.chisquare([10, *observed[5:]], expected, ddof=1).pvalue
    )


def test_ks_is_the_share_of_tables_that_stray_as_far():
    observed, shares = np.array([9, 7, 3, 1]), np.full(4, 0.25)
    tables = np.random.default_rng(1).multinomial(20, shares, 200_000)
    distances = np.abs(tables.cumsum(1) / 20 - shares.cumsum()).max(1)
    result = sh.gof_test(observed, shares, statistic="ks", seed=1)
    assert result.statistic == pytest.approx(0.3)
    assert result.pvalue == pytest.approx((distances > 0.2999).mean(), abs=5 * result.stderr)


def test_names_are_matched_in_any_order_and_language():
    run = sh.simulate_hands(500, seed=1)
    labels = sh.category_labels("zh-CN")
    renamed = pd.Series({labels[name]: count for name, count in reversed(run.counts.items())})
    assert sh.gof_test(renamed, sh.exact_distribution()).pvalue == pytest.approx(
        sh.gof_test(run).pvalue
    )


@pytest.mark.parametrize(
    ("observed", "expected", "message"),
    [
        ([1, -2], [1, 1], "cell 1 is negative"),
        ([1, 2.5], [1, 1], "not a whole number: 2.5"),
        ([1, None], [1, 1], "cell 1 is missing"),
        ([1, 2], [1, 1, 1], "lengths do not match"),
        ([1, 2], [1, -1], "weight of cell 1 is negative"),
        ([0, 0], [1, 1], "no observations"),
        ([2**53, 2], [1, 1], r"more than 2\^53"),
        ({"a": 1, "b": 2}, {"a": 1, "c": 1}, '"b" is observed, but not in expected'),
        ([1] * 9, sh.exact_distribution(), "never guessed"),
        ({"flush": 1, "one_pair": 2}, None, "not equally likely"),
        (sh.exact_distribution(), sh.simulate_hands(9), "this one is simulated"),
    ],
)
def test_bad_tables_are_named(observed, expected, message):
    with pytest.raises(ValueError, match=message):
        sh.gof_test(observed, expected)


@pytest.mark.parametrize("total", [1, 100, 10**6, 10**9, 10**12])
def test_intervals_are_clopper_and_pearsons(total):
    counts = [count for count in (0, 1, 15, 99_999, 100_001, total // 3) if count < total / 2]
    counts.append(total - sum(counts))
    table = sh.compare_distributions(
        counts, np.add(counts, 1), level=0.9, method="monte_carlo", replicates=1
    )
    tail = 0.05 / len(counts)
    for count, lower, upper in zip(counts, table.lower, table.upper, strict=True):
        assert stats.binom.sf(count - 1, total, lower) == pytest.approx(
            tail if count else 1, rel=1e-4
        )
        assert stats.binom.cdf(count, total, upper) == pytest.approx(
            tail if count < total else 1, rel=1e-4
        )


def test_residuals_and_effect_sizes():
    table = sh.compare_distributions([60, 40], [1, 1])
    assert table.residual == pytest.approx((10 / 50**0.5, -10 / 50**0.5))
    assert table.standard_residual == pytest.approx((2, -2))
    assert (table.total_variation, table.cohens_w) == pytest.approx((0.1, 0.2))


def test_power_is_the_noncentral_chi_squares_where_that_holds():
    truth = np.array([0.26, 0.25, 0.25, 0.24])
    n = sh.gof_power(truth, [1] * 4, power=0.9, alpha=0.01)
    powers = stats.ncx2.sf(stats.chi2.isf(0.01, 3), 3, np.array([n - 1, n]) * 0.0008)
    assert powers[0] < 0.9 <= powers[1]
    assert sh.gof_power(truth, [1] * 4, n=n, alpha=0.01) == pytest.approx(powers[1])


def power_by_testing_every_table(truth, weights, n, alpha):
    starts = [s for s in product(range(n + 1), repeat=len(truth) - 1) if sum(s) <= n]
    tables = [[*start, n - sum(start)] for start in starts]
    rejected = [table for table in tables if sh.gof_test(table, weights).pvalue <= alpha]
    return stats.multinomial.pmf(rejected, n, np.divide(truth, sum(truth))).sum()


@pytest.mark.parametrize(
    ("truth", "weights", "n", "alpha"),
    [
        ([6, 4], [1, 1], 100, 0.05),
        ([1, 4], [1, 19], 30, 0.05),
        ([52, 48], [1, 1], 2500, 0.001),
        ([5, 3, 2], [1, 1, 1], 45, 0.05),
        ([1, 20, 29], [0, 1, 1], 25, 0.05),
        ([0, 2, 1, 1], [1, 2, 3, 4], 14, 0.1),
    ],
)
def test_power_in_a_small_sample_is_that_of_the_exact_test(truth, weights, n, alpha):
    wanted = power_by_testing_every_table(truth, weights, n, alpha)
    assert sh.gof_power(truth, weights, n=n, alpha=alpha) == pytest.approx(wanted, rel=1e-8)
    assert sh.gof_power(truth, weights, n=n, alpha=alpha, method="simulation") == pytest.approx(
        wanted, abs=0.015
    )


@pytest.mark.parametrize("factor", [0.999, 1.001])
@pytest.mark.parametrize("seed", range(3))
def test_simulated_power_knows_a_pvalue_just_beside_alpha(factor, seed):
    alpha = factor * stats.binomtest(60, 100).pvalue
    found = sh.gof_power([6, 4], [1, 1], n=100, alpha=alpha, method="simulation", seed=seed)
    assert found == pytest.approx(stats.binom.sf(59 + (factor < 1), 100, 0.6), abs=0.01)


def test_the_size_for_a_power_is_where_the_exact_test_passes_it():
    n = sh.gof_power([6, 4], [1, 1], power=0.8)
    below, at = (power_by_testing_every_table([6, 4], [1, 1], size, 0.05) for size in (n - 1, n))
    assert below < 0.8 <= at


@pytest.mark.parametrize(
    ("truth", "weights", "n"), [([3, 2, 2, 2, 2, 2], [1] * 6, 150), ([1, 599], [1, 999], 40_000)]
)
def test_simulated_power_is_the_share_of_samples_that_gof_test_rejects(truth, weights, n):
    tables = np.random.default_rng(1).multinomial(n, np.divide(truth, sum(truth)), 100_000)
    values = stats.chisquare(tables, n * np.divide(weights, sum(weights)), axis=1).statistic
    ordered = tables[values.argsort()]
    kept = bisect_left(ordered, True, key=lambda table: sh.gof_test(table, weights).pvalue <= 0.05)
    assert sh.gof_power(truth, weights, n=n) == pytest.approx(1 - kept / len(tables), abs=0.015)


def test_a_power_that_would_take_too_long_is_refused():
    weights = np.arange(1, 200_001)
    for asked in ({"n": 1000}, {"power": 0.8}):
        with pytest.raises(ValueError, match=r"200,000 cells .* too long"):
            sh.gof_power(weights[::-1], weights, **asked)


@pytest.mark.parametrize("total", [2**26, 2**28, 10**9, 2**31, 10**13])
def test_monte_carlo_has_the_right_tail_at_any_size(total):
    excess = round(1.5 * math.sqrt(total))
    observed = [total // 2 + excess, total // 2 - excess]
    found = sh.gof_test(observed, [1, 1], method="monte_carlo", replicates=99_999, seed=1)
    assert found.pvalue == pytest.approx(2 * stats.norm.sf(3), abs=0.0006)


def test_a_monte_carlo_pvalue_counts_the_observed_table_and_has_its_error():
    found = sh.gof_test([900, 100], [1, 1], method="monte_carlo", replicates=99, seed=7)
    assert (found.pvalue, found.replicates, found.seed) == (0.01, 99, 7)
    assert found.pvalue_bounds == (0.01, 0.01)
    assert (found.log_pvalue, found.stderr) == pytest.approx((math.log(0.01), 0.01))


def test_a_comparison_of_unequal_cells_by_its_definitions():
    observed, shares = np.array([22, 18, 60]), np.array([0.1, 0.2, 0.7])
    table = sh.compare_distributions(observed, shares)
    excess = observed - 100 * shares
    assert table.expected == pytest.approx(100 * shares)
    assert table.probability == pytest.approx(shares)
    assert table.proportion == pytest.approx(observed / 100)
    assert table.residual == pytest.approx(excess / np.sqrt(100 * shares))
    assert table.standard_residual == pytest.approx(excess / stats.binom.std(100, shares))
    assert table.to_pandas().residual.tolist() == list(table.residual)
    assert "differ from the expected distribution at the 5% level" in table.conclusion
    assert "too many of cell 0" in table.conclusion


def test_a_fit_says_how_far_off_a_proportion_could_be():
    table = sh.compare_distributions([48, 52], [1, 1])
    lower = stats.binomtest(48, 100).proportion_ci(0.975).low
    assert f"off by up to {100 * (0.5 - lower):.2g} percentage points" in table.conclusion


def test_the_plotted_null_distribution_is_the_chi_square():
    bars, curve, observed = layers(sh.gof_test([1030, 1000, 980, 990], [1] * 4))
    areas = np.cumsum((bars["x2"] - bars["x"]) * bars["y2"])
    assert areas == pytest.approx(stats.chi2.cdf(bars["x2"], 3), abs=0.015)
    assert curve["y"] == pytest.approx(stats.chi2.pdf(curve["x"], 3))
    assert observed["x"][0] == pytest.approx(1.4)


def test_a_comparison_prints_small_numbers_and_the_residuals_that_it_plots():
    table = sh.compare_distributions({"a": 0, "b": 60, "c": 40}, [0.037, 49.963, 50])
    header, rare, _, last = (line.split() for line in repr(table).splitlines()[2:6])
    assert (header[-1], rare[2], last[2], last[-1]) == (
        "standard_residual",
        "0.037",
        "50.0",
        "-2.00",
    )
    assert layers(table, "residuals")[0]["x2"][2] == pytest.approx(-2)
    assert "1.0e-08" in repr(sh.compare_distributions([0, 9], [1, 10**8 - 1])).split()


def test_bounds_are_printed_only_where_they_read_differently():
    test = sh.gof_test([6, 4], [1, 1])
    assert "between" not in repr(replace(test, pvalue_bounds=(0.25 - 1e-9, 0.25)))
    assert "between 0.24 and 0.25" in repr(replace(test, pvalue_bounds=(0.24, 0.25)))


@pytest.mark.parametrize(("level", "verdict"), [(0.95, "consistent with"), (0.94, "differ from")])
def test_the_conclusion_follows_the_pvalue_and_the_level(level, verdict):
    assert 0.05 < stats.binomtest(60, 100).pvalue < 0.06
    assert verdict in sh.compare_distributions([60, 40], [1, 1], level=level).conclusion


def test_the_conclusion_names_the_greatest_standardised_residual():
    table = sh.compare_distributions([130, 120, 750], [1, 1, 8])
    assert (np.argmax(np.abs(table.residual)), np.argmax(np.abs(table.standard_residual))) == (0, 2)
    assert "too few of cell 2" in table.conclusion


def test_the_probability_test_measures_from_the_expected_counts():
    observed, expected = np.array([9, 20, 21]), np.array([12.7, 16.6, 20.7])
    value = 2 * np.sum(
        (expected - observed) * np.log(expected)
        + special.gammaln(observed + 1)
        - special.gammaln(expected + 1)
    )
    found = sh.gof_test(observed, expected, statistic="probability", method="asymptotic")
    assert found.statistic == pytest.approx(stats.multinomial.pmf(observed, 50, expected / 50))
    assert found.pvalue == pytest.approx(stats.chi2.sf(value, 2))
    assert layer_keyed(found, "auto", "observed")["x"][0] == pytest.approx(value)


@pytest.mark.parametrize(
    ("counts", "method"),
    [
        ([5000, 4999], "exact"),
        ([5000, 5000], "asymptotic"),
        ([28, 20_000], "exact"),
        ([29, 20_000], "asymptotic"),
    ],
)
def test_auto_turns_asymptotic_where_the_manual_says(counts, method):
    assert sh.gof_test(counts, counts).method == method


def test_a_simulated_size_is_no_larger_than_it_must_be():
    truth, weights = [3, 2, 2, 2, 2, 2], [1] * 6
    n = sh.gof_power(truth, weights, power=0.8)
    assert sh.gof_power(truth, weights, n=int(0.95 * n)) < 0.8 <= sh.gof_power(truth, weights, n=n)


def test_a_cell_that_expects_just_enough_is_not_pooled():
    assert sh.gof_test([3, 5, 8], [1, 1, 2], pool=4).pooled == ()


def test_power_is_not_tested_against_the_alternative_itself():
    with pytest.raises(ValueError, match="give expected"):
        sh.gof_power(sh.exact_distribution(dead="As"), n=1e9)


def test_categories_that_never_came_up_count_nothing():
    hands = sh.deal_hands(300, seed=1)
    seen = pd.Series(sh.classify_hands(hands)).value_counts()
    assert len(seen) < 9
    assert sh.gof_test(seen, sh.exact_distribution()).pvalue == pytest.approx(
        sh.gof_test(sh.tally_hands(hands)).pvalue
    )
    with pytest.raises(ValueError, match="flsh"):
        sh.gof_test({"flsh": 3, "one_pair": 50}, sh.exact_distribution())
