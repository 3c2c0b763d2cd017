"""The sheet of a bet, against published house edges and naive sums."""

import itertools
import math
import pickle
from fractions import Fraction

import pytest

import showhand as sh

RUN, SUITED = "longest_straight == 3", "distinct(suit) == 1"
PAIR_PLUS = {"straight flush": f"{RUN} and {SUITED}", "trips": "distinct(rank) == 1"}
PAIR_PLUS |= {"straight": RUN, "flush": SUITED, "pair": "distinct(rank) == 2"}
DICE = {"deck": sh.die(), "includes_stake": False}


@pytest.mark.parametrize("includes_stake", [False, True])
def test_pair_plus(includes_stake):
    pays = dict(zip(PAIR_PLUS, (pay + includes_stake for pay in (40, 30, 6, 4, 1)), strict=True))
    bet = sh.analyze_bet(
        dict(reversed(pays.items())), 3, rows=PAIR_PLUS, includes_stake=includes_stake
    )
    assert f"{float(bet.house_edge):.4%}" == "2.3167%"
    assert bet.standard_deviation == pytest.approx(2.91, abs=0.005)
    assert list(bet.distribution.values) == [48, 52, 720, 1096, 3744, 16440]
    assert sum(bet.returns.values()) == pytest.approx(includes_stake - bet.house_edge)
    assert "House edge 2.3167% (128/5525)" in str(bet)
    assert ("stake included" in str(bet)) == includes_stake


def test_chuck_a_luck_in_every_figure():
    bet = sh.analyze_bet({f"sixes == {k}": k for k in (1, 2, 3)}, 3, **DICE)
    gains = [throw.count(6) or -1 for throw in itertools.product(range(1, 7), repeat=3)]
    assert bet.house_edge == Fraction(17, 216) == -Fraction(sum(gains), 216)
    square = sum(gain**2 for gain in gains) / 216
    assert bet.standard_deviation == pytest.approx(math.sqrt(square - (17 / 216) ** 2))
    sheet = bet.to_pandas()
    assert list(sheet["pay"]) == [1, 2, 3, -1]
    assert list(sheet["ways"]) == [gains.count(gain) for gain in (1, 2, 3, -1)]
    assert list(sheet["return"]) == pytest.approx(list(sheet["pay"] * sheet["ways"] / 216))
    assert str(pickle.loads(pickle.dumps(bet))) == str(bet)


def test_fractions_pushes_and_a_bet_that_favours_the_player():
    bet = sh.analyze_bet({"value == 6": "9/2", "value == 5": 0.95, "other": 0}, **DICE)
    assert bet.house_edge == -(Fraction(9, 2) + Fraction(95, 100)) / 6
    assert "favours the player" in str(bet)
    assert sh.analyze_bet({"even": 1}, **DICE).house_edge == 0


def test_an_exception_comes_before_the_rule():
    small = {"distinct(value) == 1": -1, "4 <= sum(value) <= 10": 1}
    assert sh.analyze_bet(small, 3, **DICE).house_edge == Fraction(1, 36)
    assert sh.analyze_bet({"value > 4": 1, "value >= 4": 0}, **DICE).house_edge == Fraction(1, 6)


def test_a_bet_that_waits_for_its_decision():
    two = sh.die(sh.exact_distribution(2, of="sum(value)", deck=sh.die()))
    place_six = {"last(value) == 6": 7 / 6}
    bet = sh.analyze_bet(place_six, until="value in (6, 7)", deck=two, includes_stake=False)
    assert bet.house_edge == Fraction(1, 66)


@pytest.mark.parametrize(
    ("pays", "options", "message"),
    [
        ({"even": 1}, {"includes_stake": None}, "whether a pay includes the stake"),
        ({"even": 1, "value > 4": 3}, {}, "from the best pay down"),
        ({"even": 1, "value > 4": -1}, {}, "first the rows that lose"),
        ({"even": 1, "value == 6": 5}, {}, "value == 6"),
        ({"even": 2, "other": -1}, {"includes_stake": True}, "a loss pays 0"),
        ({"even": "3 to 1"}, {}, "no number"),
        ({"even": None}, {}, "no number"),
        ({}, {}, "at least one event"),
        ({"even": 1}, {"rows": {"high": "value > 4"}}, '"high" has no pay'),
    ],
)
def test_a_bet_that_could_mean_two_things_is_refused(pays, options, message):
    with pytest.raises(ValueError, match=message):
        sh.analyze_bet(pays, **DICE | options)
