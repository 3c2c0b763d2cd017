"""The audit's tests of what players suspect, against counts made in NumPy and exact laws."""

from math import comb

import numpy as np
import pytest
import rigs
from scipy import stats

import showhand as sh


def cell(audit, start):
    (found,) = (cell for cell in audit.cells if cell.label.startswith(start))
    return found


@pytest.mark.parametrize("name", rigs.RIGS)
def test_each_rig_fails_its_own_test(name):
    test, make = rigs.RIGS[name]
    audit = sh.audit_deals(make(1))
    assert audit.tests[test].adjusted <= 0.05
    assert audit.tests[test].finding in audit.verdict
    assert sh.translate(audit, "zh-TW").tests[test].finding != audit.tests[test].finding


def test_repeats_are_counted_and_the_first_is_named():
    hands = rigs.short_seed(1)
    seen = [frozenset(hand) for hand in hands.tolist()]
    later = next(row for row, hand in enumerate(seen) if hand in seen[:row])
    audit = sh.audit_deals(hands)
    mean = comb(2000, 2) / comb(52, 5)
    assert (audit.cells[0].observed, audit.cells[0].expected) == (
        2000 - len(set(seen)),
        pytest.approx(mean),
    )
    tail = stats.binom.sf(audit.cells[0].observed - 1, 2000, mean / 2000)
    assert audit.tests["repeats"].pvalue == pytest.approx(tail, rel=1e-6, abs=0)
    assert f"deal {later + 1} is deal {seen.index(seen[later]) + 1} again" in audit.verdict


def test_coolers_leave_the_categories_as_they_were():
    hands = rigs.coolers(1)
    audit = sh.audit_deals(hands)
    strong = rigs.strengths(hands) >= sh.hand_strength("2s 2h 2d 3c 4c")
    met = cell(audit, "deals with two hands of three of a kind")
    assert (audit.worst, met.observed) == ("coolers", (strong.sum(axis=1) > 1).sum())
    fair = rigs.strengths(rigs.tables(200_000, 5, 4, 9)) >= sh.hand_strength("2s 2h 2d 3c 4c")
    assert met.expected == pytest.approx(2000 * (fair.sum(axis=1) > 1).mean(), rel=0.2)
    assert audit.tests["categories"].adjusted > 0.05


def test_rivers_are_counted_unless_the_board_is_sorted():
    hands = rigs.rigged_river(1)
    rivers = cell(sh.audit_deals(hands), "rivers")
    assert rivers.observed == rigs.river_turns(hands).sum()
    fair = rigs.river_turns(rigs.tables(50_000, 2, 6, 9, shared=5)).mean()
    assert rivers.expected == pytest.approx(1000 * fair, rel=0.04)
    hands[:, :, 2:].sort()
    assert "leader_changes" not in sh.audit_deals(hands).tests


def test_the_shapes_of_bridge_hands_are_set_beside_the_exact_law():
    hands = rigs.best_of_two(1, 200, lambda deals: -rigs.wildness(deals))
    audit, lengths = sh.audit_deals(hands), rigs.suit_lengths(hands)
    law = stats.hypergeom(52, 13, 13)
    for name, counted, chance in [
        ("voids", lengths == 0, law.pmf(0)),
        ("singletons", lengths == 1, law.pmf(1)),
        ("suits of six", lengths >= 6, law.sf(5)),
    ]:
        assert cell(audit, name).observed == counted.sum()
        assert cell(audit, name).expected == pytest.approx(3200 * chance, rel=0.05)
    balanced = cell(audit, "balanced")
    assert (
        balanced.observed == ((lengths.min(axis=2) >= 2) & ((lengths == 2).sum(axis=2) < 2)).sum()
    )
    assert balanced.expected == pytest.approx(800 * 0.47604, rel=0.02)


def test_points_are_counted():
    hands = rigs.RIGS["100 bridge deals with even points"][1](1)
    audit, points = sh.audit_deals(hands), rigs.points(hands)
    assert cell(audit, "distances from 10").observed == abs(points - 10).sum()
    assert cell(audit, "gaps").observed == abs(points @ [1, -1, 1, -1]).sum()
    strong = cell(audit, "hands of 16")
    assert strong.observed == (points >= 16).sum()
    assert strong.expected == pytest.approx(400 * 0.0976, rel=0.05)


def test_traces_of_the_deal_before_are_counted():
    hands = rigs.riffled(1, 30, 13, 4)
    audit, decks = sh.audit_deals(hands), hands.reshape(30, 52)
    places = np.take_along_axis(np.argsort(decks[1:]), decks[:-1], axis=1)
    order = cell(audit, "cards still in the order")
    assert order.observed == (np.diff(places) > 0).sum()
    assert order.expected == pytest.approx(29 * 51 / 2, rel=0.01)
    same = cell(audit, "cards that went to the same seat")
    assert same.observed == (places // 13 == np.arange(52) // 13).sum()
    assert same.expected == pytest.approx(29 * 13, rel=0.02)


def test_a_bias_that_sorting_could_not_make_counts():
    audit = sh.audit_deals(rigs.biased_place(1))
    assert (audit.arranged, audit.worst) == (False, "positions")


def test_one_player_who_sorts_is_excused():
    hands = rigs.tables(1000, 5, 4, 1)
    hands[:, 2].sort()
    for record in (hands, hands.reshape(-1, 5)[np.random.default_rng(1).permutation(4000)]):
        audit = sh.audit_deals(record)
        assert (audit.arranged, audit.worst) == (True, None)


def test_a_board_of_duplicate_bridge_counts_once():
    boards = np.sort(rigs.tables(24, 13, 4, 1))
    once = sh.audit_deals(boards)
    for event in (np.tile(boards, (6, 1, 1)), boards.repeat(6, axis=0)):
        audit = sh.audit_deals(event)
        assert (audit.shuffles, audit.results) == (24, once.results)
        assert "120 copies were left out" in " ".join(audit.notes)
    assert sh.audit_deals(boards[[*range(24), 3]]).worst == "repeats"


def test_a_question_of_your_own_is_one_more_test():
    hands = np.array(sh.deal_hands(3000, seed=1))
    has_both = sh.evaluate_hands(hands, "has('7s') and has('2h')")
    hands = np.concatenate([hands[has_both], np.array(sh.deal_hands(600, seed=2))])
    hands = np.random.default_rng(1).permutation(hands)
    audit = sh.audit_deals(hands, of="has('7s') and has('2h')")
    seen = sh.evaluate_hands(hands, "has('7s') and has('2h')").sum()
    assert (audit.worst, audit.cells[0].observed) == ("question", seen)
    assert audit.cells[0].expected == pytest.approx(len(hands) * 20 / 2652, rel=0.15)
    exact = stats.binom.sf(seen - 1, len(hands), 20 / 2652)
    assert exact < audit.tests["question"].pvalue < 1e-5


def test_a_question_may_be_about_a_table_or_a_number():
    hands = rigs.holdem_coolers(1, 500, 0.05)
    question = "players(hole(min(rank)) >= 12)"
    assert sh.audit_deals(hands, of=question).tests["question"].adjusted < 0.05
    fair = sh.audit_deals(rigs.tables(500, 2, 6, 1, shared=5), of="hole(sum(rank))")
    assert fair.tests["question"].pvalue > 0.05
    with pytest.raises(ValueError, match="one answer"):
        sh.audit_deals(hands, of="aces < 5")
    with pytest.raises(ValueError, match="sorted"):
        sh.audit_deals(np.sort(sh.deal_hands(99, seed=1)), of="nth(1, heart)")
