"""Urns, dice, coins, stages, waiting and joint tables."""

import csv
import inspect
import itertools
import json
import pickle
import random
from collections import Counter
from fractions import Fraction
from math import comb, prod
from pathlib import Path

import icepool
import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import stats
from showhand.cli import main

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/experiments.tsv"
EXERCISES = list(
    csv.DictReader(DATA.read_text().splitlines()[1:], delimiter="\t", quoting=csv.QUOTE_NONE)
)
DECK_LIST = {
    "name": ["Bolt", "Forest", "Big Bear"],
    "type": ["spell", "land", "creature"],
    "cost": [1, 0, 3],
    "count": [4, 20, 6],
}


def fraction(event, *cards, **options):
    return sh.probability(event, *cards, method="exact", **options).fraction


@pytest.mark.parametrize("case", EXERCISES, ids=lambda case: case["exercise"])
def test_an_exercise_takes_one_call_and_one_command(case, capsys):
    options = {name: case[name] for name in ("given", "until", "cards", "players", "deck")}
    flags = [f"--{name}={text}" for name, text in options.items() if text]
    asked = {
        name: int(text) if text.isdecimal() else text for name, text in options.items() if text
    }
    asked["deck"] = sh.Source(case["deck"]) if case["deck"] else None
    questions = [text for text in (case["question"], case["second"]) if text]
    if case["figure"] == "probability":
        found, figure = fraction(*questions, **asked), "fraction"
        command = ["probability", *questions]
    else:
        exact = sh.exact_distribution(of=questions if case["second"] else questions[0], **asked)
        found, figure = getattr(exact, case["figure"]), case["figure"]
        command = ["exact", *(f"--of={text}" for text in questions)]
    assert found == Fraction(case["answer"])
    assert main([*command, *flags, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[figure] == case["answer"]


@pytest.mark.parametrize(
    ("source", "same"),
    [
        (sh.urn(3), sh.urn(range(1, 4))),
        (sh.urn(list("ABA")), sh.urn({"A": 2, "B": 1})),
        (sh.urn(pd.Series(list("ABA")).value_counts()), sh.urn(Counter("ABA"))),
        (sh.urn(["a", "b"] * 20_000), sh.urn({"a": 20_000, "b": 20_000})),
        (sh.urn(pd.Series([0, 0, 0, 1, 1, 2]).value_counts()), sh.urn({0: 3, 1: 2, 2: 1})),
        (sh.urn(pd.Series([3, 5, 5])), sh.urn([3, 5, 5])),
        (sh.die(np.array([2, 1, 2])), sh.die({1: 1, 2: 2})),
        (sh.die({1: 1 / 3, 2: 2 / 3}), sh.die({1: Fraction(1, 3), 2: Fraction(2, 3)})),
        (sh.coin(1 - 0.9), sh.coin(Fraction(1, 10))),
        (sh.coin(np.float32(0.6)), sh.coin(0.6)),
        (sh.coin(sh.probability("aces == 1", 1)), sh.coin(1 / 13)),
        (sh.urn(pd.DataFrame(DECK_LIST)), sh.urn(pl.DataFrame(DECK_LIST))),
        (sh.die(sh.exact_distribution(2, of="heads", deck=sh.coin())), sh.die([0, 1, 1, 2])),
    ],
)
def test_one_source_may_be_written_in_several_ways(source, same):
    assert source == same == pickle.loads(pickle.dumps(source))


def test_a_deck_list_is_asked_about_by_its_columns_and_names():
    deck = sh.urn(pd.DataFrame(DECK_LIST))
    hands = [(b, f, 7 - b - f) for b in range(5) for f in range(8) if 0 <= 7 - b - f <= 6]
    ways = {hand: prod(map(comb, DECK_LIST["count"], hand)) for hand in hands}
    wanted = sum(n for (b, f, g), n in ways.items() if f >= 2 and b + 3 * g < 5 and g == 1)
    event = "count(type == 'land') >= 2 and sum(cost) < 5 and 'Big Bear' == 1"
    assert fraction(event, 7, deck=deck) == Fraction(wanted, comb(30, 7))


def test_real_sizes_are_exact():
    million = sh.urn({"red": 400_000, "blue": 600_000})
    wanted = Fraction(comb(400_000, 400) * comb(600_000, 600), comb(10**6, 1000))
    assert fraction("red == 400", 1000, deck=million) == wanted
    different = prod(Fraction(1000 - i, 1000) for i in range(40))
    assert fraction("distinct(value) == 40", 40, deck=sh.die(1000)) == different
    total = sh.exact_distribution(1000, of="sum(value)", deck=sh.die())
    assert (total.mean, total.variance) == (3500, Fraction(35_000, 12))


def test_a_variance_with_too_many_digits_is_a_float_beside_an_exact_mean():
    days = sh.exact_distribution(800, of="distinct(value)", deck=sh.die(365))
    one, two = Fraction(364, 365) ** 800, Fraction(363, 365) ** 800
    assert days.mean == 365 * (1 - one)
    assert days.variance == pytest.approx(float(365 * one + 365 * 364 * two - (365 * one) ** 2))


@pytest.mark.parametrize("seed", range(12))
def test_sums_and_extremes_are_those_of_icepool(seed):
    chance = random.Random(seed)
    weights = {face: chance.randint(1, 9) for face in chance.sample(range(-5, 30), 5)}
    n, theirs = chance.randint(2, 25), icepool.Die(weights)
    for of, deck, peer in [
        ("sum(value)", sh.die(weights), n @ theirs),
        ("max(value)", sh.die(weights), theirs.highest(n)),
        ("distinct(value)", sh.die(weights), theirs.pool(n).unique().size()),
    ]:
        shares = {cell: peer.probability(cell) for cell in peer.outcomes() if peer[cell]}
        assert sh.exact_distribution(n, of=of, deck=deck).fractions == shares
    peer = icepool.Deck(weights).deal(4).sum()
    found = sh.exact_distribution(4, of="sum(value)", deck=sh.urn(weights))
    assert found.fractions == {cell: peer.probability(cell) for cell in peer.outcomes()}


@pytest.mark.parametrize(("own", "other"), [*itertools.product(range(1, 5), repeat=2)])
def test_the_gamblers_ruin_follows_its_formula(own, other):
    game = {"until": f"sum(value) in ({-own}, {other})", "deck": sh.die({1: 2, -1: 3})}
    win = (1 - Fraction(3, 2) ** own) / (1 - Fraction(3, 2) ** (own + other))
    assert fraction("sum(value) > 0", **game) == win
    assert sh.exact_distribution(**game).mean == 5 * (own - (own + other) * win)


def test_an_endless_distribution_ends_in_a_rest_below_a_millionth():
    wait = sh.exact_distribution(until="heads == 3", deck=sh.coin(0.25))
    *cells, (rest, share) = wait.fractions.items()
    assert dict(cells) == {
        n: comb(n - 1, 2) * Fraction(3 ** (n - 3), 4**n) for n in range(3, int(rest[1:]) + 1)
    }
    assert share < 1e-6 <= share + cells[-1][1]
    assert (wait.mean, wait.variance) == (12, 36)
    assert pickle.loads(pickle.dumps(wait)).mean == 12


def test_a_wait_past_the_listed_cells_is_tested_in_the_rest():
    sample = sh.tally_hands([[1] * 99 + [6], [6], [2, 6]], until="six", deck=sh.die())
    assert sample.counts == {1: 1, 2: 1, 100: 1}
    comparison = sh.compare_distributions(sample).to_pandas().set_index("category")
    assert comparison["observed"][">76"] == 1
    assert comparison["probability"][">76"] == pytest.approx((5 / 6) ** 76)


def test_the_test_of_a_wait_is_not_drowned_by_its_tail():
    fair, loaded = sh.exact_distribution(until="six", deck=sh.die()), sh.die({1: 3, 6: 1})
    samples = (sh.simulate_hands(200, until="six", deck=loaded, seed=seed) for seed in range(8))
    assert max(sh.gof_test(sample, fair).pvalue for sample in samples) < 0.05
    for n in (1, 3, 12):
        assert sh.gof_test(sh.simulate_hands(n, until="heads", deck=sh.coin(0.99), seed=1)).df >= 1


def test_a_branch_may_be_named_by_a_number_or_by_else():
    game = sh.stages(roll=sh.die(), toss={6: sh.coin(1), "else": sh.coin(0.1)})
    assert fraction("heads", deck=game) == Fraction(1, 6) + Fraction(5, 60)


def test_a_wait_for_a_win_is_of_the_games_even_if_one_may_be_a_draw():
    assert sh.exact_distribution(until="win", deck=sh.die(["win", "draw", "loss"])).mean == 3


def test_a_joint_table_has_its_margins_and_its_correlation():
    throws = list(itertools.product(range(1, 7), repeat=2))
    low, high = np.min(throws, axis=1), np.max(throws, axis=1)
    joint = sh.exact_distribution(2, of=["min(value)", "max(value)"], deck=sh.die())
    assert joint.counts == Counter(zip(low.tolist(), high.tolist(), strict=True))
    assert [margin.counts for margin in joint.margins] == [Counter(low), Counter(high)]
    assert joint.covariance == pytest.approx(np.cov(low, high, bias=True)[0, 1])
    assert joint.correlation == pytest.approx(np.corrcoef(low, high)[0, 1])
    assert joint.independent is False
    assert sh.tally_hands(throws, of=joint.of, deck=sh.die()).covariance == joint.covariance


def test_no_covariance_is_not_independence():
    def joint(*of):
        return sh.exact_distribution(2, of=of, deck=sh.die())

    assert joint("sum(value) == 7", "nth(1, value)").independent
    unrelated = joint("sum(value)", "nth(1, value) - nth(2, value)")
    assert (unrelated.covariance, unrelated.independent) == (0, False)


SIMULATED = {
    "dice": {"cards": 3, "of": "sum(value)", "deck": sh.die()},
    "a bent coin": {"cards": 10, "of": "heads", "deck": sh.coin(0.6)},
    "many tosses": {"cards": 115, "of": "heads", "deck": sh.coin(0.6)},
    "many tosses in order": {"cards": 57, "of": "streak(heads)", "deck": sh.coin()},
    "many wide throws": {"cards": 60, "of": "sum(value) // 900", "deck": sh.die([-300, 0, 700])},
    "fine weights": {"cards": 4, "of": "heads", "deck": sh.coin(0.123456789012)},
    "a large urn": {"cards": 80, "of": "red", "deck": sh.urn({"red": 30, "blue": 70})},
    "birthdays": {"cards": 23, "of": "distinct(value)", "deck": sh.die(365)},
    "players": {"cards": 2, "players": 3, "of": "players(a == 1)", "deck": sh.urn(list("aabbbcc"))},
    "cards until": {"until": "aces == 2", "of": "draws"},
    "a joint table": {"cards": 5, "of": ["hearts", "aces"]},
}


@pytest.mark.parametrize("name", SIMULATED)
def test_the_round_trip_agrees_at_each_step(name):
    asked = SIMULATED[name]
    whole = sh.simulate_hands(70_000, seed=3, **asked)
    assert sh.gof_test(whole).pvalue > 1e-3
    parts = [
        sh.simulate_hands(n, skip=skip, seed=3, **asked) for n, skip in [(33, 0), (69_967, 33)]
    ]
    assert sum(parts) == whole
    dealing = {key: value for key, value in asked.items() if key != "of"}
    dealt = sh.deal_hands(3000, seed=3, skip=500, **dealing)
    counted = sh.simulate_hands(3000, seed=3, skip=500, **asked)
    assert +Counter(sh.tally_hands(dealt, of=asked["of"]).counts) == +Counter(counted.counts)


def test_a_joint_table_with_no_bound_can_be_sampled():
    asked = {"of": ["draws", "sum(value)"], "until": "six", "deck": sh.die()}
    rows = sh.deal_hands(300, until="six", deck=sh.die(), seed=1).tolist()
    throws = [[face for face in row if face] for row in rows]
    sample = sh.simulate_hands(300, seed=1, **asked)
    assert sample.counts == Counter((len(row), sum(row)) for row in throws)


@pytest.mark.parametrize("faces", [3, 19, 21, {1: 2, 2: 17}, {1: 30, 2: 31}, {1: 70, 2: 29}])
def test_throws_that_share_a_random_word_are_fair_and_independent(faces):
    of = ["nth(1, value) * 30 + nth(2, value)", "nth(3, value) > 1"]
    sample = sh.simulate_hands(2e7, 3, of=of, deck=sh.die(faces), seed=1)
    assert sh.gof_test(sample).pvalue > 1e-3


def test_runs_in_a_whole_urn_follow_their_formula():
    changes = sh.exact_distribution(
        500, of="count(value != previous(value))", deck=sh.urn({"a": 300, "b": 200})
    )
    assert changes.fractions[239] == Fraction(2 * comb(299, 119) * comb(199, 119), comb(500, 200))
    assert changes.mean == 240


def test_each_place_of_a_long_deal_is_fair_and_apart_from_its_neighbour():
    tosses = np.asarray(sh.deal_hands(20_000, 115, deck=sh.coin(0.3), seed=5)) == "heads"
    scores = (tosses - 0.3) / np.sqrt(0.21)
    for each in (scores, scores[:, 1:] * scores[:, :-1]):
        assert stats.chi2.sf((each.sum(axis=0) ** 2 / 20_000).sum(), each.shape[1]) > 1e-3


def test_a_seed_keeps_giving_the_same_items():
    def last(cards=None, **options):
        row = sh.deal_hands(1, cards, seed=1, skip=70_000, **options)[0].tolist()
        return " ".join(map(str, row[-6:]))

    dealt = [
        last(6, deck=sh.die()),
        last(6, deck=sh.urn(49)),
        last(6, deck=sh.die({1: 1, 2: 2, 3: 4})),
        last(6, deck=sh.die({1: 100, 2: 200, 3: 150})),
        last(6, deck=sh.die(30)),
        last(6, deck=sh.urn({1: 10, 2: 20, 3: 40})),
        last(100, deck=sh.die()),
        last(100, deck=sh.die({1: 1, 2: 2, 3: 4})),
        last(6, deck=sh.urn(1000)),
        last(6, deck=sh.die(365)),
        last(until="sum(value) > 20", deck=sh.die()),
        last(deck=sh.stages(a=sh.die(), b=sh.draws(sh.urn(9), "a(value)"))),
    ]
    assert dealt == [
        "3 6 3 4 6 4",
        "18 19 24 32 6 43",
        "3 1 3 3 3 2",
        "2 2 2 3 1 2",
        "15 9 10 14 15 25",
        "3 3 3 3 1 3",
        "4 2 4 4 1 4",
        "3 1 3 3 3 3",
        "306 757 166 200 586 766",
        "112 277 61 73 214 280",
        "6 4 6 4 5",
        "4 7 5 9 6",
    ]


def test_items_are_dealt_and_taken_as_they_are():
    assert set(sh.deal_hands(99, deck=sh.die(), seed=1).flat) == {1, 2, 3, 4, 5, 6}
    assert set(sh.deal_hands(99, 2, deck=sh.urn(["red", "blue"]), seed=1).flat) == {"red", "blue"}
    assert sh.tally_hands([[2, 4]], of="sum(value)", deck=sh.die()).mean == 6
    assert sh.evaluate_hands([1, 2, 2], "mean(value)", deck=sh.die()) == Fraction(5, 3)
    assert sh.evaluate_hands(["HT", "hh"], "heads", deck=sh.coin()).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (sh.probability("sum(value) == 7", 2, deck=sh.die()), "2 throws of a die"),
        (sh.probability("max(value) < 9", 6, deck=sh.urn(49)), "6 balls of 49"),
        (sh.tally_hands([1, 2, 2], deck=sh.die()), "Recorded: 3 throws of a die,"),
        (sh.exact_distribution(until="heads", deck=sh.coin()), "tosses of a coin until heads"),
        (sh.explain_probability("heads == 1", 3, deck=sh.coin()), "3 tosses of a coin"),
        (sh.audit_deals([1, 5, 2, 6, 6, 3] * 3, deck=sh.die()), "Audit of 18 throws of a die"),
    ],
)
def test_a_result_speaks_of_what_was_drawn(result, words):
    assert words in str(result)
    assert not any(word in str(result) for word in ("hand", "card", "deal"))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("urn({'red': -1})", "source.bad_count"),
        ("urn({'red': 0.5})", "source.count_not_whole"),
        ("die({1: 0, 2: 0})", "source.no_weight"),
        ("die({1: -1, 2: 2})", "source.bad_weight"),
        ("die({1: float('nan'), 2: 2})", "source.bad_weight"),
        ("die({1: 0.5, 2: 0.4})", "source.not_one"),
        ("die([0.5, 0.4])", "source.chances_unnamed"),
        ("coin(60)", "source.bad_chance"),
        ("urn('MISSISSIPPI')", "source.bad_contents"),
        ("urn(range(10**12))", "source.too_many_kinds"),
        ("urn({'red': 10**9, 'blue': 1})", "source.urn_too_large"),
        ("urn(pd.DataFrame({'name': ['a'], 'qty': [3]}))", "source.may_be_counts"),
        ("urn(pd.DataFrame({'colour': ['a', 'b'], 'balls': [3, 5]}))", "source.may_be_counts"),
        ("die(pd.DataFrame({'x': [0, 1], 'y': [1, 1], 'f': [0.2, 0.8]}))", "source.may_be_counts"),
        ("die(pd.Series([20, 50, 30], index=[0, 1, 3]))", "argument.series_in_doubt"),
        ("exact_distribution(until='heads', of='2 ** draws', deck=coin())", "question.overflow"),
        ("probability('3 ** heads > 100', 30, deck=coin())", "question.overflow"),
        ("evaluate_hands('H' * 25, '3 ** heads', deck=coin())", "question.overflow"),
        ("probability('true', deck=die({True: 1, False: 5}))", "item.hides_word"),
        ("probability('longest_run >= 3', 10, deck=die([0, 1]))", "item.run_or_streak"),
        ("probability('b(not six)', deck=stages(a=coin(), b={'heads': die()}))", "item.not_drawn"),
        ("exact_distribution(until='a == 0', deck=urn(list('aab')))", "source.may_run_out"),
        ("draws(urn(3), 4)", "source.too_few_items"),
        ("probability('red > 1', 4, deck=urn({'red': 3}))", "source.too_few_items"),
        ("probability('heads == 2', deck=coin())", "deal.draws_needed"),
        ("probability('red and a', 2, deck=urn(['red', 'a', 'b']))", "question.not_a_condition"),
        ("probability('value > 4', 2, deck=die())", "item.about_a_card"),
        ("probability('sum == 7', 2, deck=die())", "item.is_a_function"),
        ("probability('draws > 1', 2, deck=urn(['draws', 'wins', 'b']))", "item.hides_word"),
        (
            "stages(a=die(), b=draws(coin(), 'c(value)'), c=die())",
            "item.later_stage",
        ),
        ("exact_distribution(until='sum(value) == 5', deck=die())", "source.may_not_stop"),
        ("simulate_hands(1, until='sum(value) == 5', deck=die())", "source.may_not_stop"),
        ("deal_hands(1, until='heads', deck=coin(0))", "source.may_not_stop"),
        ("deal_hands(99, until='heads > tails', deck=coin(0.1), seed=1)", "source.has_not_stopped"),
        ("exact_distribution(until='aces == 5')", "source.may_run_out"),
        ("exact_distribution(3, until='heads', deck=coin())", "source.until_with_cards"),
        ("probability('nth(draws, even)', until='six', deck=die())", "question.position_unbounded"),
        ("tally_hands([[2, 4]], of='sum(value)')", "source.bare_numbers"),
        ("tally_hands([7], deck=die())", "source.no_such_item"),
        ("tally_hands([[1, 1]], of='sum(value)', deck=urn(3))", "source.drawn_too_often"),
        ("tally_hands([[1, 6, 2]], until='six', deck=die())", "source.record_too_long"),
        ("card_names(deal_hands(1, deck=die()))", "source.not_cards"),
    ],
)
def test_bad_input_is_refused_by_its_cause(call, code):
    with pytest.raises(ValueError, match=r"\w") as refusal:
        eval(call, dict(inspect.getmembers(sh)) | {"pd": pd})
    assert refusal.value.code == code
