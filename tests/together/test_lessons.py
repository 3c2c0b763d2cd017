"""The lessons: R and Python tell the same story, and what it says is true."""

import re
import runpy
from fractions import Fraction
from functools import cache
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
LESSONS = sorted(path.stem for path in VIGNETTES.glob("*.Rmd"))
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


def test_counting():
    it = notebook("counting")
    assert it.by_formula == dict(it.visited.counts)
    assert list(it.by_formula.values()) == sorted(it.by_formula.values())
    for r, full_house, flush in zip(it.ranks, it.full_house, it.flush, strict=True):
        hands = it.comb(4 * r, 5)
        assert full_house * hands == pytest.approx(24 * r * (r - 1))
        assert flush * hands == pytest.approx(4 * (it.comb(r, 5) - (r - 3)))
        assert (full_house < flush) == (r == 13)
    assert it.full_house == sorted(it.full_house)
    assert it.flush == sorted(it.flush, reverse=True)
    assert it.usual["three_of_a_kind"] > it.usual["two_pair"]
    assert it.exchanged["two_pair"] > it.exchanged["three_of_a_kind"]
    assert (it.one, it.three) == pytest.approx((9 / 48, stats.hypergeom.sf(0, 48, 9, 3)))


def test_conditional():
    it = notebook("conditional")
    conditions = ("aces >= 1", "count(ace and black) >= 1", "has('As')")
    counted = [sh.probability("aces >= 2", 13, given=given).value for given in conditions]
    assert [it.ann, it.cy, it.bob] == pytest.approx(counted)
    assert it.ann < it.cy < it.bob
    assert it.first_ace.mean == 1 + Fraction(48, 5)
    assert max(it.first_ace.counts.values()) == next(iter(it.first_ace.counts.values()))
    assert it.even == pytest.approx(it.patterns["4-3-3-3"])
    assert it.uneven == pytest.approx(max(it.patterns.values()))
    assert it.uneven / 12 < it.even / 4
    voids = sh.exact_distribution(13, of="4 - distinct(suit)")
    assert it.some_void < it.mean_voids == pytest.approx(voids.mean)
    assert it.next_ace == pytest.approx(4 / 52)


def test_experiments():
    it = notebook("experiments")
    assert it.kept_out == pytest.approx(stats.hypergeom.pmf(2, 10, 6, 3))
    assert it.put_back == pytest.approx(stats.binom.pmf(2, 3, 0.6))
    assert it.answer.value == pytest.approx(0.001 * 0.99 / (0.001 * 0.99 + 0.999 * 0.05))
    assert it.people.counts["well", "yes"] > 10 * it.people.counts["sick", "yes"]
    assert it.all_faces.mean == Fraction("14.7")
    assert sum(it.all_faces.fractions[throws] for throws in range(6, 15)) > 0.5
    assert it.answer.value < it.twice < 0.5
    assert it.two_heads == 6


def test_classroom():
    it = notebook("classroom")
    assert it.statistic == pytest.approx(it.comparison.test.statistic)
    assert it.comparison.test.pvalue == pytest.approx(stats.chi2.sf(it.statistic, 8))
    assert -2 < it.z[4] < 0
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
