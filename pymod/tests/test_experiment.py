"""Hands carry what they were dealt from, and bare ones are refused where the deck is in doubt."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from showhand.cli import main

import showhand as sh

STARS = Path(__file__).parents[2] / "tests/data/histories/stars.txt"
SELECTIONS = {
    "every other": lambda hands: hands[::2],
    "by number": lambda hands: hands[np.arange(0, len(hands), 2)],
    "by mask": lambda hands: hands[np.arange(len(hands)) % 2 == 0],
    "take": lambda hands: hands.take(range(0, len(hands), 2), axis=0),
    "pickled": lambda hands: pickle.loads(pickle.dumps(hands[::2])),
    "copied": lambda hands: copy.deepcopy(hands)[::2].copy(),
    "joined": lambda hands: np.concatenate([hands[:100:2], hands[100::2]]),
}


def code_of(work):
    with pytest.raises(ValueError) as caught:  # noqa: PT011
        work()
    return caught.value.code


@pytest.mark.parametrize("select", SELECTIONS.values(), ids=SELECTIONS)
def test_some_rows_are_tested_against_their_own_deck(select):
    hands = select(sh.deal_hands(3000, deck=sh.card_deck(7), seed=2))
    test = sh.gof_test(sh.tally_hands(hands, of="kings"))
    assert test.expected == pytest.approx(1500 * stats.hypergeom.pmf(range(5), 28, 4, 5))
    assert test.pvalue > 0.05


@pytest.mark.parametrize("select", SELECTIONS.values(), ids=SELECTIONS)
def test_some_deals_keep_their_board(select):
    deals = sh.deal_hands(400, 2, players=3, shared=5, seed=1)
    aces = (sh.card_ranks(np.asarray(deals)[::2, 0, :2]) == 14).sum(axis=1)
    tally = sh.tally_hands(select(deals), of="hole(aces)")
    assert (tally.shared, tally.players) == (5, 3)
    assert list(tally.counts.values()) == np.bincount(aces, minlength=3).tolist()


def test_hole_needs_to_know_the_board():
    deals = sh.deal_hands(50, 2, shared=5, seed=1)
    for unknown in (np.asarray(deals), np.sort(deals), deals[:, :, ::-1]):
        with pytest.raises(ValueError, match="shared"):
            sh.tally_hands(unknown, of="hole(aces)")


def test_an_audit_and_a_judgement_use_the_hands_own_rules():
    hands = sh.deal_hands(900, rules="hong_kong", seed=1)
    assert sh.audit_deals(hands).pvalue > 0.05
    assert sh.audit_deals(hands, rules="standard").pvalue < 1e-12
    short = sh.deal_hands(3000, rules="short_deck", seed=1)
    bare = np.asarray(short)
    assert (sh.hand_strength(short) == sh.hand_strength(bare, rules="short_deck")).all()
    assert (sh.classify_hands(short) != sh.classify_hands(bare)).any()  # A-6-7-8-9


def test_a_showdown_takes_the_board_that_the_deals_carry():
    deals = sh.deal_hands(200, 2, players=3, shared=5, seed=1)
    strengths = sh.hand_strength(np.asarray(deals).reshape(-1, 7)).reshape(200, 3)
    assert (sh.showdown(deals) == (strengths == strengths.max(axis=1, keepdims=True))).all()


def test_bare_cards_of_a_smaller_deck_are_refused(tmp_path, capsys):
    bare = np.asarray(sh.deal_hands(900, rules="hong_kong", seed=1))
    assert code_of(lambda: sh.tally_hands(bare)) == "deal.may_be_stripped"
    assert code_of(lambda: sh.audit_deals(bare)) == "deal.may_be_stripped"
    assert sh.gof_test(sh.tally_hands(bare, rules="hong_kong")).pvalue > 0.01
    path = tmp_path / "hands.txt"
    path.write_text("\n".join(map(" ".join, sh.card_names(bare))))
    assert main(["audit", str(path)]) == 1
    assert "rules" in capsys.readouterr().err
    assert main(["audit", str(path), "--rules", "hong_kong", "--check"]) == 0


def test_few_fair_hands_are_never_taken_for_a_smaller_deck():
    for seed in range(300):
        bare = np.asarray(sh.deal_hands(1 + seed % 20, 2, seed=seed))
        assert sh.tally_hands(bare, of="aces").total == len(bare)


def test_hands_of_two_experiments_become_bare():
    parts = [sh.deal_hands(9, rules=rules, seed=1) for rules in ("standard", "joker")]
    assert not isinstance(np.concatenate(parts), sh.Deals)


def test_dead_cards_stay_out_of_the_deck():
    hands = sh.deal_hands(500, dead="As Ah", seed=1)
    test = sh.gof_test(sh.tally_hands(hands[100:, :3], of="aces"))
    assert test.expected == pytest.approx(400 * stats.hypergeom.pmf(range(3), 50, 2, 3))
    assert code_of(lambda: sh.audit_deals(hands)) == "deal.not_the_whole_deck"


def test_the_hole_cards_of_histories_carry_their_game():
    experiment = sh.hole_cards(sh.read_histories(STARS), game="holdem").experiment
    assert (experiment.game, experiment.rules) == ("holdem", sh.poker_rules())
