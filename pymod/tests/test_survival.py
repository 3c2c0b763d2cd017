"""The survival curve of a null distribution, against sums over all tables and the chi-square."""

import itertools

import numpy as np
import pytest
from charts import layers
from scipy import stats

import showhand as sh

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def curve_of(total, shares, statistic="pearson", **options):
    """The steps of the plot have two corners each, and a band of 1.96 standard errors."""
    observed = np.round(total * np.array(shares) / np.sum(shares))
    observed[np.argmax(observed)] += total - observed.sum()
    method = "auto" if statistic == "ks" else "asymptotic"
    test = sh.gof_test(observed, shares, statistic=statistic, method=method, seed=0)
    band, steps, *others = layers(test, "survival", **options)
    curve = {"statistic": steps["x"][1::2], "probability": steps["y"][1::2]}
    curve |= {"chi_square": others[0]["x"], "chi_square_tail": others[0]["y"]}
    return curve | {"stderr": (steps["y"] - band["y"])[1::2] / 1.96}


@pytest.mark.parametrize(
    ("statistic", "power"), [("pearson", 1), ("g", 0), ("cressie_read", 2 / 3)]
)
def test_the_curve_is_the_sum_over_all_tables_far_into_the_tail(statistic, power):
    total, shares = 40, np.array([0.6, 0.37, 0.0299, 0.0001])
    starts = np.array(list(itertools.product(range(total + 1), repeat=3)))
    tables = np.column_stack([starts, total - starts.sum(1)])[starts.sum(1) <= total]
    values = stats.power_divergence(tables, total * shares, axis=1, lambda_=power).statistic
    chances = stats.multinomial.pmf(tables, total, shares)
    curve = curve_of(total, shares, statistic=statistic)
    exact = np.array([chances[values >= at * (1 - 1e-9)].sum() for at in curve["statistic"]])
    assert exact[-1] < 1e-11
    assert curve["probability"] == pytest.approx(exact, rel=0.2, abs=0)
    assert np.all(np.abs(curve["probability"] - exact) <= 4 * curve["stderr"] + 1e-9 * exact)


def test_the_curve_of_poker_hands_passes_through_exact_pvalues():
    shares = list(sh.exact_distribution().probabilities.values())
    curve = curve_of(100, shares)
    for straight_flushes in range(4):
        test = sh.gof_test([straight_flushes, 0, 0, 1, 0, 2, 5, 42, 50 - straight_flushes], shares)
        height = curve["probability"][np.searchsorted(curve["statistic"], test.statistic - 1e-6)]
        assert height == pytest.approx(test.pvalue, rel=0.15, abs=0)
    assert test.pvalue < 1e-9


@pytest.mark.parametrize(("cells", "reach"), [(9, 1e-11), (169, 1e-6), (3000, 0.02)])
def test_the_curve_of_a_large_sample_is_the_chi_squares(cells, reach):
    curve = curve_of(10**7, np.ones(cells))
    tail = stats.chi2.sf(curve["statistic"], cells - 1)
    assert tail[-1] < reach
    assert np.all(np.abs(curve["probability"] - tail) <= 4 * curve["stderr"] + 0.01 * tail)
    assert curve["chi_square_tail"] == pytest.approx(
        stats.chi2.sf(curve["chi_square"], cells - 1), rel=1e-9, abs=0
    )


def test_the_curve_of_kolmogorov_and_smirnov_over_two_cells_is_a_binomial_tail():
    curve = curve_of(100, [0.5, 0.5], statistic="ks", threads=3)
    excess = np.round(100 * curve["statistic"])
    exact = np.minimum(1, 2 * stats.binom.sf(49 + excess, 100, 0.5))
    assert curve["probability"] == pytest.approx(exact, rel=0.1, abs=0)
    alone = curve_of(100, [0.5, 0.5], statistic="ks", threads=1)
    assert alone["probability"].tolist() == curve["probability"].tolist()
