"""The conditional test of fit against the exact one, and when "auto" takes it."""

import numpy as np
import pytest
from scipy import stats

import showhand as sh

STATISTICS = ["pearson", "g", "freeman_tukey", "cressie_read", "probability"]
FIVE_CARDS = np.array(sh.exact_distribution().values) / 2_598_960
PATTERNS = np.array(list(sh.exact_distribution(13, of="pattern(suit)").probabilities.values()))


def table_near(level, total, shares):
    expected = total * shares
    tables = np.random.default_rng(total).multinomial(total, shares, 5000)
    return tables[np.argsort(-((tables - expected) ** 2 / expected).sum(axis=1))[int(5000 * level)]]


@pytest.mark.parametrize("statistic", STATISTICS)
@pytest.mark.parametrize("level", [0.5, 0.05, 0.003])
def test_is_within_half_a_percent_of_the_exact_test(statistic, level):
    table = table_near(level, 1500, FIVE_CARDS)
    exact, found = (
        sh.gof_test(table, FIVE_CARDS, statistic=statistic, method=method)
        for method in ("exact", "conditional")
    )
    assert found.method == "conditional"
    assert found.pvalue == pytest.approx(exact.pvalue, rel=0.005)
    assert found.log_pvalue == pytest.approx(np.log(found.pvalue))


@pytest.mark.parametrize("statistic", STATISTICS)
def test_corrects_the_chi_square_of_common_cells(statistic):
    """No cell is rare here, so the whole difference from the plain chi-square is the correction."""
    table, weights = [121, 149, 205, 231, 294], [151, 173, 197, 227, 252]
    exact, found, plain = (
        sh.gof_test(table, weights, statistic=statistic, method=method).pvalue
        for method in ("exact", "conditional", "asymptotic")
    )
    assert abs(found - exact) < abs(plain - exact) / 4


@pytest.mark.filterwarnings("ignore:the conditional p-value")
def test_one_very_rare_hand_is_not_taken_for_a_miracle():
    table = [1, 0, 1, 1, 2, 6, 14, 127, 148]
    exact = sh.gof_test(table, FIVE_CARDS, method="exact").pvalue
    assert sh.gof_test(table, FIVE_CARDS, method="conditional").pvalue == pytest.approx(
        exact, rel=0.005
    )


def test_many_rare_cells_agree_with_tables_drawn_by_numpy():
    table, expected = table_near(0.1, 100, PATTERNS), 100 * PATTERNS
    found = sh.gof_test(table, PATTERNS)
    drawn = np.random.default_rng(1).multinomial(100, PATTERNS, 200_000)
    hits = (((drawn - expected) ** 2 / expected).sum(axis=1) >= found.statistic - 1e-9).sum()
    assert found.method == "conditional"
    assert stats.binomtest(hits, len(drawn), found.pvalue).pvalue > 0.001


def test_goes_deeper_into_the_tail_and_then_gives_a_bound():
    deep = [0, 0, 2, 2, 4, 21, 85, 400, 486]
    exact = sh.gof_test(deep, FIVE_CARDS, statistic="g", method="exact").pvalue
    found = sh.gof_test(deep, FIVE_CARDS, statistic="g", method="conditional").pvalue
    assert exact < 1e-3
    assert found == pytest.approx(exact, rel=0.01)
    rigged = sh.gof_test(
        [0, 0, 2, 2, 4, 21, 385, 300, 286], FIVE_CARDS, statistic="g", method="conditional"
    )
    assert rigged.pvalue_bounds == (0, 1e-12)


@pytest.mark.parametrize(
    ("total", "method"), [(100, "exact"), (10**4, "conditional"), (10**7, "asymptotic")]
)
def test_auto_is_exact_where_that_is_quick(total, method):
    assert sh.gof_test(table_near(0.05, total, FIVE_CARDS), FIVE_CARDS).method == method


def test_auto_stays_exact_for_a_tolerance_and_where_tables_tie():
    table = table_near(0.2, 3000, FIVE_CARDS)
    assert sh.gof_test(table, FIVE_CARDS, tolerance=0.01).method == "exact"
    assert sh.gof_test([9, 12, 3, 8, 14, 11, 10, 7, 16, 10], [1] * 10).method == "exact"


@pytest.mark.parametrize(
    ("table", "weights"),
    [
        ([7, 1, 2, 4, 0, 6], [1] * 6),
        ([25, 14] * 10, [1] * 20),
        ([9, 12, 3, 8, 1, 1, 4, 0, 1, 2, 3, 1], [1 / k for k in range(1, 13)]),
    ],
)
def test_warns_where_tables_tie(table, weights):
    with pytest.warns(RuntimeWarning, match="takes few values"):
        sh.gof_test(table, weights, method="conditional")


def test_too_many_rare_cells_are_refused():
    with pytest.raises(ValueError, match="so many rare cells"):
        sh.gof_test([1, 3] * 1000, [1] * 2000, method="conditional")


@pytest.mark.filterwarnings("ignore:the conditional p-value")
def test_any_table_gets_a_probability_or_a_refusal():
    rng = np.random.default_rng(5)
    for _ in range(60):
        weights = 10.0 ** -rng.uniform(0, rng.choice([1, 5, 200]), rng.integers(2, 7))
        total = int(10 ** rng.uniform(0, 15))
        table = rng.multinomial(total, weights / weights.sum())
        table[0] += rng.integers(2)
        try:
            found = sh.gof_test(
                table, weights, statistic=rng.choice(STATISTICS), method="conditional"
            )
        except ValueError as error:
            assert "would take too long" in str(error)  # noqa: PT017
        else:
            assert 0 <= found.pvalue_bounds[0] <= found.pvalue <= 1


@pytest.mark.parametrize(
    ("table", "statistic"),
    [
        ([0, 2, 14, 20, 39, 350, 475, 4200, 4900], "pearson"),
        ([2, 0, 1, 2, 4, 21, 48, 422, 500], "pearson"),
        ([0, 0, 1, 2, 4, 21, 48, 548, 376], "g"),
    ],
)
def test_auto_is_close_to_a_tiny_exact_pvalue(table, statistic):
    found = sh.gof_test(table, FIVE_CARDS, statistic=statistic)
    exact = sh.gof_test(table, FIVE_CARDS, statistic=statistic, method="exact")
    assert (found.method, exact.pvalue < 1e-3) == ("conditional", True)
    assert found.pvalue == pytest.approx(exact.pvalue, rel=0.05, abs=0)


def test_auto_gives_true_bounds_below_the_conditional_method():
    table = [0, 0, 1, 2, 4, 76, 48, 423, 446]
    lower, upper = sh.gof_test(table, FIVE_CARDS, statistic="g").pvalue_bounds
    exact = sh.gof_test(table, FIVE_CARDS, statistic="g", method="exact").pvalue
    assert lower <= exact <= upper <= 1e-12


def test_auto_leaves_the_chi_square_where_its_far_tail_is_wrong():
    table, weights = [175, 9925, 9900], [1, 99, 100]
    exact = sh.gof_test(table, weights, method="exact").pvalue
    assert sh.gof_test(table, weights, method="asymptotic").pvalue < exact / 10
    assert sh.gof_test(table, weights).pvalue == pytest.approx(exact, rel=0.05, abs=0)


@pytest.mark.parametrize("count", [55, 175, 212, 268])
def test_a_small_pvalue_of_two_cells_is_binomial(count):
    far = abs(count - 120)
    wanted = stats.binom.sf(119 + far, 12000, 0.01) + stats.binom.cdf(120 - far, 12000, 0.01)
    found = sh.gof_test([count, 12000 - count], [1, 99])
    assert found.pvalue == pytest.approx(wanted, rel=1e-6, abs=0)


def test_many_equal_cells_far_in_the_tail():
    lower, upper = sh.gof_test([15, 5] * 35, [1] * 70, method="exact").pvalue_bounds
    assert lower < sh.gof_test([15, 5] * 35, [1] * 70).pvalue < upper


@pytest.mark.parametrize("statistic", ["pearson", "g", "freeman_tukey", "cressie_read"])
@pytest.mark.parametrize("table", [[300, 900, 2100, 3700, 5000], [10, 1500, 1490, 4000, 5000]])
def test_bounds_hold_where_a_chi_square_would_be_far_off(statistic, table):
    weights = [1, 10, 19, 40, 50]
    lower, upper = sh.gof_test(table, weights, statistic=statistic).pvalue_bounds
    exact = sh.gof_test(table, weights, statistic=statistic, method="exact").pvalue_bounds
    assert lower <= exact[1] * (1 + 1e-9)
    assert exact[0] * (1 - 1e-9) <= upper < 1e-12
