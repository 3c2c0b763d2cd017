"""A probability is a number, and a number of things has the right plural."""

import math
import pickle
import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import stats

import showhand as sh

ACE = sh.probability("aces == 1", 1)
HEART = sh.probability("hearts == 1", 1)


def test_arithmetic_stays_exact():
    found = [1 - ACE, ACE * HEART, ACE + HEART, ACE / HEART, ACE**2, -ACE, abs(ACE), 52 * ACE]
    wanted = ["12/13", "1/52", "17/52", "4/13", "1/169", "-1/13", "1/13", "4"]
    assert found == list(map(Fraction, wanted))
    assert [number.fraction for number in found] == list(map(Fraction, found)) == found
    assert pickle.loads(pickle.dumps(found)) == found
    assert (repr(1 - ACE), repr(52 * ACE), str(1 - HEART)) == ("12/13 = 0.923077", "4", "0.75")
    assert (1 - (1 - ACE) ** np.int64(40)).fraction == 1 - Fraction(12, 13) ** 40
    assert 1 / ACE**300 == 13**300
    assert Fraction(1, 2) * ACE == sum([ACE, ACE]) / 4 == Fraction(1, 26)
    assert ACE ** np.int64(30) == Fraction(1, 13**30)


def test_an_estimate_or_a_float_makes_a_float():
    estimate = sh.probability("aces == 1", 1, method="monte_carlo", n=1000, seed=1)
    assert (1 - estimate, type(estimate * ACE)) == (1 - estimate.count / 1000, float)
    assert (HEART * 0.5, math.sqrt(HEART), np.sqrt(HEART)) == (0.125, 0.5, 0.5)
    assert (HEART * np.array([4, 8])).tolist() == [1, 2]
    assert stats.binom.pmf(2, 2, HEART) == pytest.approx(1 / 16)
    assert sh.gof_test([25, 75], [HEART, 1 - HEART]).statistic == 0


def test_other_libraries_take_the_result_of_arithmetic():
    rest = 1 - HEART
    assert (f"{rest:.3f}", f"{100 * ACE:.1f}", round(100 * ACE, 1)) == ("0.750", "7.7", 7.7)
    assert (np.sqrt(HEART * HEART), stats.binom.pmf(1, 1, rest)) == pytest.approx((0.25, 0.75))
    assert stats.chisquare([25, 75], [100 * HEART, 100 * rest]).statistic == 0
    assert (pl.Series([100, 200]) * rest).to_list() == [75, 150]
    assert pd.DataFrame({"p": [rest]}).to_csv(index=False).split() == ["p", "0.75"]
    with pytest.raises(TypeError):
        pl.Series([100, 200]) * HEART  # polars would make a whole number of it
    aces = sh.exact_distribution(1, of="aces")
    assert sh.expected_value(aces, {0: 1 - ACE, 1: ACE}).mean == Fraction(145, 169)


def test_comparisons_go_by_value():
    fifth = sh.probability("count(rank == 1) == 1", 1, deck=sh.card_deck(range(1, 6), 1))
    assert (fifth == 0.2, fifth >= 0.2, fifth < 0.2, fifth == Fraction(1, 5)) == (1, 1, 0, 1)
    assert sh.probability("has('Ah')", 1) == ACE * HEART
    assert sh.probability("spades == 1", 1) == HEART != ACE
    assert (max(ACE, HEART), sorted([HEART, ACE])) == (HEART, [ACE, HEART])
    assert len({HEART, Fraction(1, 4), ACE}) == 2
    assert (ACE == "1/13", bool(ACE), bool(sh.probability("aces == 5"))) == (False, True, False)
    with pytest.raises(TypeError):
        ACE + "1"


def test_rounding_and_formats():
    assert (round(ACE, 3), round(ACE), float(HEART)) == (0.077, 0, 0.25)
    assert (f"{ACE:.3f}", f"{HEART:.0%}", f"{ACE}") == ("0.077", "25%", repr(ACE))


def test_one_of_a_thing_is_singular():
    histories = sh.read_histories(Path(__file__).parents[2] / "tests/data/histories/ggpoker.txt")
    results = [
        sh.tally_hands("As Kd 2c 3d 9h"),
        sh.simulate_hands(1, 1, of="aces", players=2, seed=1),
        sh.simulate_play(1, seed=1),
        sh.probability("flush", known="As Ks 2s 7s 9s"),
        sh.compare_distributions([1, 0]),
        sh.gof_test([3, 1], method="monte_carlo", replicates=1, seed=1),
        sh.audit_deals(["As"]),
        sh.equity(["AsKs", "QhQd"], board="2c 3c 4c 8d 9d"),
        sh.equity(["AsKs", "QhQd"], method="monte_carlo", n=1, seed=1),
        sh.hand_range("AsKs"),
        sh.limit_policy("always_call"),
        sh.card_deck([1], suits=1),
        sh.explain_probability("first(has('As')) == 52", 52),
        histories,
        sh.audit_deals(histories),
        sh.all_in_luck(histories),
    ]
    texts = [*map(repr, results), sh.deal_hands(1, 1, seed=1)._repr_html_()]
    texts += [test.finding for test in sh.audit_deals(histories).tests.values()]
    for text in texts:
        assert not re.findall(r"(?<![\d.,=-])(?<!= )\b1 (?!is|was|has)[a-z-]+s\b", text), text
    assert repr(results[0]).startswith("Recorded: 1 hand of 5 cards")
    assert " in 1 all-in\n" in repr(results[-1])
