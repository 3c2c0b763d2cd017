"""The lessons: R and Python tell the same story, and what it says is true."""

import re
import runpy
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import comb
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import jupytext
import matplotlib.pyplot as plt
import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import Markdown
from scipy import stats

import showhand as sh

VIGNETTES = Path(__file__).parents[2] / "vignettes"
LESSONS = [
    *("counting", "conditional", "expectation", "distributions", "limits"),
    *("classroom", "pvalues"),
    *("fairness", "draw", "holdem", "selection"),
]
as_notebook = runpy.run_path(str(VIGNETTES.parent / "scripts/lessons"))["notebook"]


@cache
def notebook(name):
    """Runs a notebook, and gives its variables, its `title` and its `prose`."""
    shell = InteractiveShell.instance()
    shell.reset()
    source = as_notebook((VIGNETTES / f"{name}.Rmd").read_text(encoding="utf-8"))
    paragraphs = []
    with patch.object(plt, "show", lambda: None):
        for cell in jupytext.reads(source, "py:percent").cells:
            if cell.cell_type == "markdown":
                paragraphs.append(cell.source)
                continue
            run = shell.run_cell(cell.source)
            run.raise_error()
            plt.close("all")
            if isinstance(run.result, Markdown):
                paragraphs.append(run.result.data)
    title, _hint, prose = "\n\n".join(paragraphs).split("\n\n", 2)
    return SimpleNamespace(**shell.user_ns, title=title.removeprefix("# "), prose=prose)


@pytest.mark.parametrize("name", LESSONS)
def test_both_languages_give_the_same_text_and_numbers(in_r, tmp_path, name):
    """With its code and output left out, a vignette is its text, with each figure filled in."""
    title = in_r(f"""
        options(warn = 2)
        knitr::opts_chunk$set(include = FALSE)
        file.copy("{VIGNETTES / name}.Rmd", ".")
        rmarkdown::render("{name}.Rmd", clean = FALSE, quiet = TRUE)
        rmarkdown::yaml_front_matter("{name}.Rmd")$title""")
    _, _header, prose = (tmp_path / f"{name}.knit.md").read_text().split("---\n", 2)
    assert title == notebook(name).title
    assert re.sub("<!--.*?-->", "", prose).split() == notebook(name).prose.split()

    page = (tmp_path / f"{name}.html").read_text()
    assert page.count('<math display="block"') == prose.count("$$") // 2 > 0
    assert 'class="math' not in page, "pandoc could not typeset a formula"
    assert not re.search(r"""src\s*=\s*["']http""", page), "the page needs the network"
    assert "<!--{" not in page, "the page holds Python's figures"


def test_a_figure_for_r_alone_is_refused():
    with pytest.raises(ValueError, match=r"`r 1 \+ 1` needs its Python form"):
        as_notebook('---\ntitle: "Sums"\n---\nOf `r 3`<!--{3}--> cards, `r 1 + 1` are red.\n')


def test_the_guide_and_each_lesson_give_the_order_of_the_course():
    assert sorted(LESSONS) == sorted(path.stem for path in VIGNETTES.glob("*.Rmd"))
    guide = (VIGNETTES.parent / "docs/classroom.md").read_text(encoding="utf-8")
    assert re.findall(r"vignettes/(\w+)\.Rmd", guide) == LESSONS
    for name, following in pairwise(LESSONS):
        assert notebook(name).prose.endswith(f"The next lesson is `{following}`.")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_follows_the_loop_and_builds_on_earlier_ones(name):
    prose = notebook(name).prose
    steps = re.findall(r"^## (Guess|Derive|Simulate|Test)\b", prose, re.MULTILINE)
    assert list(dict.fromkeys(steps)) == ["Guess", "Derive", "Simulate", "Test"]
    named = set(re.findall(r"`(\w+)`", prose.split("\n## ")[0])) & set(LESSONS)
    assert named <= set(LESSONS[: LESSONS.index(name)])


def fits(value, simulated):
    """Whether a probability is in a simulation's 95% interval, which SciPy must give too."""
    low, high = stats.binomtest(simulated.count, simulated.total).proportion_ci()
    assert simulated.interval == pytest.approx((low, high))
    return low < value < high


def test_counting():
    it = notebook("counting")
    assert it.by_formula == dict(it.visited.counts)
    assert sum(it.by_formula.values()) == comb(52, 5)
    assert it.by_formula["high_card"] == comb(13, 5) * (4**5 - 4) - 10 * 4**5 + 10 * 4
    assert fits(it.exact["full_house"], it.dealt)
    assert not fits(comb(13, 2) * 4 * 6 / comb(52, 5), it.dealt)
    for r in range(6, 14):
        counts = sh.enumerate_hands(rules=sh.poker_rules(lowest_rank=15 - r)).counts
        assert counts["full_house"] == 24 * r * (r - 1)
        assert counts["flush"] == 4 * (comb(r, 5) - (r - 3))
        assert (counts["full_house"] < counts["flush"]) == (r == 13)
    assert it.spade == pytest.approx(stats.hypergeom.sf(0, 48, 9, 3))
    assert it.usual["three_of_a_kind"] > it.usual["two_pair"]
    assert it.exchanged["two_pair"] > it.exchanged["three_of_a_kind"]


def test_conditional():
    it = notebook("conditional")
    assert stats.hypergeom.pmf(2, 52, 4, 2) == pytest.approx(1 / 221)
    k = np.arange(5)
    aces = stats.hypergeom.pmf(k, 52, 4, 13)
    says_yes = np.array([k > 0, stats.hypergeom.sf(0, 4, 2, k.clip(1)) * (k > 0), k / 4])
    second_ace = says_yes[:, 2:] @ aces[2:] / (says_yes @ aces)
    assert [it.ann, it.cy, it.bob.value] == pytest.approx(second_ace)
    assert it.ann < it.cy < it.bob.value
    assert fits(it.ann, it.hands)
    assert not fits(it.bob.value, it.hands)

    sick, healthy = 0.01 * 0.9, 0.99 * 0.1
    assert (sick, healthy, sick + healthy) == pytest.approx((0.009, 0.099, 0.108))
    assert it.sick.value == pytest.approx(sick / (sick + healthy)) == 1 / 12
    assert [fits(value, it.people) for value in (1 / 12, 0.5, 0.9)] == [True, False, False]
    assert it.twice == pytest.approx(sick * 0.9 / (sick * 0.9 + healthy * 0.1))
    assert it.twice < 0.5


def test_expectation():
    it = notebook("expectation")
    throws = np.array(list(product(range(1, 7), repeat=3)))
    sixes, ones = (throws == 6).sum(axis=1), (throws == 1).sum(axis=1)
    assert (throws.mean(), sixes.mean(), (sixes * ones).mean()) == (3.5, 1 / 2, 1 / 6)
    assert (sixes > 0).mean() == pytest.approx(1 - (5 / 6) ** 3)
    assert it.joint.covariance == Fraction(-1, 12)
    assert (sixes + ones).var() == pytest.approx(sixes.var() + ones.var() - 2 / 12)
    assert not it.joint.independent
    assert list(np.bincount(sixes)) == [125, 75, 15, 1]
    gain = np.where(sixes == 0, -1, sixes)
    assert gain.sum() == -17
    assert (it.mu, it.sigma, it.error) == pytest.approx((gain.mean(), gain.std(), gain.std() / 100))
    assert abs(it.average - it.mu) < 2 * it.error < abs(it.average)
    assert -100 * it.mu < 10 * it.sigma
    assert it.fair.house_edge == np.where(sixes == 3, 20, gain).sum() == 0
    assert float(it.first_ace.mean) == pytest.approx(1 + stats.nhypergeom.mean(52, 48, 1))


def test_distributions():
    it = notebook("distributions")
    binomial, hypergeometric = stats.binom(5, 0.6), stats.hypergeom(10, 6, 5)
    geometric = stats.geom(1 / 6)
    laws = (it.binomial, binomial), (it.hypergeometric, hypergeometric), (it.geometric, geometric)
    for ours, law in laws:
        assert [ours.probabilities[k] for k in range(1, 6)] == pytest.approx(law.pmf(range(1, 6)))
        assert (float(ours.mean), float(ours.variance)) == pytest.approx(law.stats())
    assert (it.binomial.mean, it.hypergeometric.mean, it.geometric.mean) == (3, 3, 6)
    assert hypergeometric.var() == pytest.approx(5 * 0.6 * 0.4 * (10 - 5) / (10 - 1))
    assert it.tosses.value == pytest.approx(binomial.pmf(3))
    assert stats.multinomial.pmf([1] * 6, 6, [1 / 6] * 6) == pytest.approx(720 / 6**6)
    assert it.second_six.value == pytest.approx(stats.nbinom.pmf(10 - 2, 2, 1 / 6))
    assert geometric.cdf(6) == pytest.approx(2 / 3, abs=0.005)

    assert max(it.waits.counts, key=it.waits.counts.get) == 1
    assert abs(it.waits.mean - 6) < 2 * geometric.std() / 100
    assert min(it.wait_test.pvalue, it.right.pvalue) > 0.05
    drawn = [it.drawn.counts.get(k, 0) for k in range(6)]
    by_scipy = stats.chisquare(drawn[1:], 1000 * hypergeometric.pmf(range(1, 6)))
    assert it.right.pvalue == pytest.approx(by_scipy.pvalue, abs=0.01)
    assert max(it.wrong.pvalue, stats.chisquare(drawn, 1000 * binomial.pmf(range(6))).pvalue) < 1e-6

    means = stats.hypergeom.mean(52, 13, 5), stats.binom.mean(20, 1 / 4), stats.nbinom.mean(3, 0.5)
    assert means == pytest.approx((1.25, 5, 6 - 3))
    assert it.all_faces.value == pytest.approx(sum(6 / (6 - seen) for seen in range(6)))


def test_limits():
    it = notebook("limits")
    assert f"the probability is {stats.binom.sf(5, 10, 0.5):.2f}" in it.prose
    heads = stats.binom(100, 0.5)
    assert (heads.mean(), heads.std()) == (50, 5)
    assert [round(2 * stats.norm.cdf(z) - 1, 2) for z in (1, 2)] == [0.68, 0.95]
    assert (it.plain, it.corrected) == pytest.approx(stats.norm.sf([60, 59.5], 50, 5))
    assert it.exact == pytest.approx(heads.sf(59))
    assert abs(it.tosses.mean - 0.5) < 2 * 0.5 / 100
    assert fits(it.corrected, it.repeated)
    assert not fits(it.plain, it.repeated)
    assert stats.binom.var(1000, 0.5) == 250
    assert stats.binom.sf(599, 1000, 0.5) < 1e-9

    wins = stats.binom(37, 1 / 37)
    assert it.lucky == pytest.approx(wins.sf(3))
    assert it.by_curve == pytest.approx(stats.norm.sf(3.5, wins.mean(), wins.std()))
    assert it.by_curve / it.lucky == pytest.approx(1 / 3, abs=0.02)

    sums = np.polynomial.polynomial.polypow([0] + [1 / 6] * 6, 100)
    assert it.counted == pytest.approx(sums[330:371].sum())
    assert stats.randint.stats(1, 7) == pytest.approx((3.5, 35 / 12))
    assert it.estimate == pytest.approx(it.counted, abs=0.001)
    assert 1 - 2 * stats.binom.sf(5100, 10_000, 0.5) == pytest.approx(0.95, abs=0.01)


def test_classroom():
    it = notebook("classroom")
    assert it.statistic == pytest.approx(it.comparison.test.statistic)
    assert it.comparison.test.pvalue == pytest.approx(stats.chi2.sf(it.statistic, 8))
    assert -2 < it.z[4] < 0
    straights = stats.binom(10**6, 10 * (4**5 - 4) / comb(52, 5))
    assert round(straights.mean()) == 3925
    assert 3700 + 3 * straights.std() < straights.mean() < 3900 + straights.std()
    assert min(it.comparison.test.pvalue, it.seven.test.pvalue) > 0.05
    assert it.distances == sorted(it.distances, reverse=True)
    assert it.one_pair == max(sh.exact_distribution(7).probabilities.values())
    assert it.high_card < sh.probability("two_pair", 7).value
    assert stats.binomtest(it.rejected, 200, 0.05).pvalue > 0.05


def test_pvalues():
    it = notebook("pvalues")
    assert sum(it.terms.values()) == pytest.approx(it.right.statistic)
    assert it.rough.pvalue < 1e-10
    some_four = stats.binom.sf(0, 50, it.exact.probabilities["four_of_a_kind"])
    assert it.right.pvalue == pytest.approx(some_four, rel=0.15)
    assert round(some_four, 2) == 0.01
    for level, rough, exact in zip(it.levels, it.rough_alarms, it.exact_alarms, strict=True):
        assert stats.binomtest(round(1000 * exact), 1000, level).pvalue > 0.01
        assert rough > level
    assert stats.ncx2.sf(stats.chi2.isf(0.05, 8), 8, 15) == pytest.approx(0.8, abs=0.005)
    assert 15 / it.effect == pytest.approx(it.by_category, rel=0.01)
    for name in ("one_pair", "two_pair", "three_of_a_kind", "full_house", "four_of_a_kind"):
        assert it.faulty.fractions[name] == it.exact.fractions[name]
    assert it.methods == ["exact", "conditional", "asymptotic"]


def test_fairness():
    it = notebook("fairness")
    assert min(it.own.pvalue, it.together.pvalue) > 0.05 > max(it.lucky.pvalue, it.naive.pvalue)
    assert "player 8" in it.lucky.verdict
    listed = [
        [
            sum(runs for order, runs in it.orders.items() if order[place] == card)
            for place in range(3)
        ]
        for card in "ABC"
    ]
    assert 27 * sh.position_matrix("naive", cards=3) == pytest.approx(np.array(listed))
    assert 'too many of "flush"' in " ".join(str(it.randu).split())
    assert it.by_formula == pytest.approx(it.distances)
    assert it.distances[6] < 0.5 < it.distances[5]
    assert it.distances[7:] / it.distances[6:-1] == pytest.approx(0.5, abs=0.02)
    assert it.ratio(5).min() == 0 < it.ratio(6).min()
    rising = np.arange(1, 53)
    assert (rising @ it.q, (rising - 26.5) ** 2 @ it.q) == pytest.approx((53 / 2, 53 / 12))
    failed = [name for name, test in it.seven.tests.items() if test.adjusted < 0.05]
    assert failed == ["rising_sequences"]
    assert it.seven.tests["rising_sequences"].statistic ** 0.5 == pytest.approx(-it.z, abs=3)


def test_draw():
    it = notebook("draw")
    returns = {" ".join(h.cards): h.expected_return for h in sh.best_holds(it.hand, it.table)}
    assert (it.pair, it.spades) == pytest.approx((max(returns.values()), returns["4s 8s Js Ks"]))
    assert [" ".join(hold.cards) for hold in it.holds[:2]] == ["4s 8s Js Ks", "4s 4h"]
    assert it.holds[0].expected_return == Fraction(9 * 6 + 6, 47)
    assert it.analysis.distribution.probabilities["one_pair"] == pytest.approx(0.5, abs=0.01)
    assert all(p < 20 / goal for p, goal in zip(it.success, it.goals, strict=True))
    assert it.best == ["4s 4h", "4s 8s Js Ks"]
    assert it.game < 1 < it.estimate < it.richer.expected_return
    assert abs(it.mean_return - it.game) < 2 * it.sigma / 1000
    assert it.test.pvalue > 0.05


def test_holdem():
    it = notebook("holdem")
    assert it.shares["turn"] < it.shares["preflop"] < it.shares["flop"] < it.shares["river"] == 1
    assert it.shares["turn"] == pytest.approx(15 / 44)
    assert it.from_flop > it.shares["flop"] == pytest.approx(np.mean(it.after))
    assert sh.equity(it.players, board="Js 7s 2d Ah Qc").equity[0] == 0
    assert it.shares["preflop"] == pytest.approx(0.45, abs=0.02)
    assert it.against_range > it.shares["preflop"]
    assert it.verdict(it.match) == "wins"
    assert it.verdict(it.short) == "may win or lose" != it.verdict(it.long)


def test_selection():
    it = notebook("selection")
    assert it.mean_seen < it.mean_all == pytest.approx(3 * 20 / 52)
    high_cards = sh.evaluate_hands(sh.hole_cards(it.site), "count(rank >= 10)")
    staying = (np.reshape(high_cards, (-1, 6)) == 2).sum(axis=1)
    assert ((staying >= 2) == it.has_flop).all(), "the policy is not the model"
    assert stats.hypergeom.var(40, 15, 3) == pytest.approx(3 * 15 / 40 * 25 / 40 * 37 / 39)
    assert abs(it.z) < 2
    assert max(it.wrong.test.pvalue, it.remembered.pvalue) < 0.001
    assert min(it.audit.pvalue, it.luck.pvalue, it.favourite.pvalue) > 0.05
    assert it.remembered.in_pots.won < it.remembered.in_pots.expected
    assert it.hearts.mean == Fraction(3, 4)
