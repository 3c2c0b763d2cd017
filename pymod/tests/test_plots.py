"""What plots show by default, and in which language."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from charts import layers
from matplotlib.text import Text
from scipy import stats

import showhand as sh

pytestmark = pytest.mark.filterwarnings("error")

RUN = sh.simulate_hands(1000, seed=1)
ACES = sh.simulate_hands(999, 13, of="aces", given="hearts > 2", seed=1)
STARS = Path(__file__).parents[2] / "tests/data/histories/stars.txt"
BY_CELL = ["intervals", "bars", "residuals", "rootogram"]
#: What makes each result, and its kinds of plot.
PLOTS = {
    "distribution": (lambda: RUN, ["auto", "convergence"]),
    "numbers": (lambda: ACES, ["auto", "points"]),
    "comparison": (lambda: sh.compare_distributions(RUN), BY_CELL),
    "comparison of numbers": (lambda: sh.compare_distributions(ACES), BY_CELL),
    "test": (lambda: sh.gof_test([30, 10]), ["null", "survival"]),
    "audit": (
        lambda: sh.audit_deals(sh.deal_hands(99, dead="As Ah Ad", seed=1), rules="standard"),
        ["auto", "positions", "tests"],
    ),
    "luck": (lambda: sh.all_in_luck(sh.read_histories(STARS)), [None]),
    "analysis": (sh.analyze_paytable, [None]),
    "equity": (
        lambda: sh.equity(["As", "Kd"], game="stud", rules="hong_kong", dead="9c", n=99, seed=1),
        [None],
    ),
    "categories": (lambda: sh.equity(["AsKs", "QQ"], board="2s 3s 4d", categories=True), [None]),
    "by hand": (lambda: sh.equity(["AK", "QQ", "JJ"], board="2s 3s 4d", by="hand"), [None]),
    "range": (lambda: sh.hand_range("AK"), [None]),
    "flops": (sh.flop_distribution, [None]),
    "flops of a range": (lambda: sh.flop_distribution(sh.hand_range("88, T9s, A2s")), [None]),
    "bankroll": (lambda: sh.bankroll_odds(goal=50), [None]),
    "match": (lambda: sh.play_match(["default", "random"], 100, seed=1), [None]),
}


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def test_the_default_has_points_with_intervals_on_a_log_scale_and_bars_otherwise():
    table = sh.compare_distributions(RUN)
    ends, points, crosses, expected = layers(table)
    assert (table.plot().get_xscale(), layers(RUN, only="bars")) == ("log", [])
    assert list(points["x"]) == [share for share in table.proportion if share]
    assert list(crosses["y"]) == [row for row, n in enumerate(table.observed) if not n]
    assert (tuple(expected["x"]), tuple(ends["x2"])) == (table.probability, table.upper)
    assert [len(bars["x"]) for bars in layers(table, log=False)] == [9, 9]


def test_matplotlib_draws_the_marks_that_the_core_gives():
    table = sh.compare_distributions(RUN)
    bars = table.plot(log=False).collections[0].get_paths()
    assert tuple(bar.vertices[:, 0].max() for bar in bars) == table.proportion
    ax = table.plot()
    assert list(ax.lines[0].get_xdata()) == [share for share in table.proportion if share]
    assert tuple(line[1, 0] for line in ax.collections[0].get_segments()) == table.upper


def test_the_survival_curve_of_two_cells_is_a_binomial_tail():
    test = sh.gof_test([30, 10])
    _, curve, _, observed = layers(test, "survival")
    excess = np.round(np.sqrt(10 * curve["x"][1::2]))
    exact = np.minimum(1, 2 * stats.binom.sf(19 + excess, 40, 0.5))
    assert curve["y"][1::2] == pytest.approx(exact, rel=0.1, abs=0)
    assert (test.plot("survival").get_yscale(), observed["x"][0]) == ("log", 10)


@pytest.mark.parametrize("counts", [[3, 0, 0], [3, 1, 0]])
def test_a_null_distribution_of_one_value_can_be_drawn(counts):
    ax = sh.gof_test(counts, [1, 0, 0]).plot("survival")
    ax.figure.canvas.draw()
    assert set(ax.lines[0].get_ydata()) == {1}


@pytest.mark.parametrize("method", ["asymptotic", "exact", "monte_carlo"])
def test_a_tests_plot_has_the_tests_own_title(method):
    test = sh.gof_test([30, 20, 25], statistic="g", method=method, replicates=99)
    assert test.plot().get_title().splitlines()[0] == test.title


@pytest.mark.parametrize("name", PLOTS)
def test_titles_axes_and_legends_follow_the_language(name):
    make, kinds = PLOTS[name]
    result = make()
    for kind in kinds:
        figure = result.plot(*filter(None, [kind]), language="zh-TW").figure
        figure.draw_without_rendering()  # which warns of a letter that its font lacks
        texts = " ".join(text.get_text() for text in figure.findobj(Text))
        own_names = "aces|hearts|show.hand|mathdefault|times|default|random"
        assert re.findall("[a-z]{4,}", re.sub(own_names, "", texts)) == []
