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
    "deleted": lambda hands: np.delete(hands, range(1, len(hands), 2), 0),
    "split": lambda hands: np.split(np.concatenate([hands[::2], hands[1::2]]), 2)[0],
    "rolled": lambda hands: np.flip(np.roll(np.take(hands, range(0, len(hands), 2), 0), 3, 0), 0),
    "listed": lambda hands: list(hands[::2]),
    "stacked": lambda hands: np.stack(list(hands[::2])),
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


def test_hands_of_two_decks_are_refused_until_one_is_named():
    joined = np.concatenate([sh.deal_hands(9, rules=r, seed=1) for r in ("standard", "hong_kong")])
    assert code_of(lambda: sh.tally_hands(joined)) == "deal.mixed_experiments"
    assert sh.tally_hands(joined, rules="standard").total == 18


def test_joined_rows_keep_their_groups_and_labels():
    hands = sh.read_hands(STARS.parents[1] / "home-game.csv", group="Deal", by="Seat")
    audit = sh.audit_deals(np.concatenate([hands[:32], hands[32:]]))
    assert (audit.shuffles, audit.parts) == (15, sh.audit_deals(hands).parts)


TABLES = sh.deal_hands(300, 2, players=9, shared=5, seed=0)
SHARING = {
    "flat": TABLES.reshape(-1, 7),
    "bare": np.asarray(TABLES).reshape(-1, 7),
    "sorted": np.sort(np.asarray(TABLES).reshape(-1, 7)),
    "stacked": np.concatenate([TABLES[:, 0], TABLES[:, 1]]),
    "shuffled": TABLES.reshape(-1, 7)[np.random.default_rng(1).permutation(2700)],
    "bridge": np.asarray(sh.deal_hands(32, 13, players=4, seed=1)).reshape(-1, 13),
}


@pytest.mark.parametrize("rows", SHARING.values(), ids=SHARING)
def test_seats_of_one_deal_are_counted_but_not_tested_as_independent(rows):
    tally = sh.tally_hands(rows, of="hearts")
    assert tally.total == len(rows)
    assert code_of(lambda: sh.gof_test(tally)) == "fit.rows_share_deals"
    assert code_of(lambda: sh.compare_distributions(tally + tally)) == "fit.rows_share_deals"


def test_independent_hands_are_never_taken_for_seats_or_for_sorted():
    for seed in range(200):
        asked = [{}, {"rules": "hong_kong"}, {"known": "As Ks Qs"}][seed % 3]
        bare = np.asarray(sh.deal_hands(5 + 3 * seed, 5 + seed % 9, seed=seed, **asked))
        assert not sh.tally_hands(bare, of="nth(4, heart)", **asked)._flaw
    assert sh.gof_test(sh.tally_hands(SHARING["flat"], players=9)).observed.sum() == 300


def test_an_audit_refuses_seats_that_stand_apart():
    for name in ("stacked", "shuffled"):
        assert code_of(lambda name=name: sh.audit_deals(SHARING[name])) == "deal.seats_apart"
    assert sh.audit_deals(SHARING["flat"]).shuffles == sh.audit_deals(list(TABLES)).shuffles == 300


def test_the_order_of_sorted_hands_is_not_tested():
    hands = sh.deal_hands(50, seed=1)
    by_rank = np.take_along_axis(hands, np.argsort(sh.card_ranks(hands)), 1)
    for rows in (np.sort(hands), np.asarray(by_rank)):
        tally = sh.tally_hands(rows, of="first(heart)")
        assert code_of(lambda tally=tally: sh.gof_test(tally)) == "fit.sorted_hands"
        assert sh.gof_test(sh.tally_hands(rows, of="hearts")).pvalue > 0.01


def test_one_deal_of_a_table_has_its_showdown():
    assert sh.showdown(TABLES[0]) == np.flatnonzero(sh.showdown(TABLES)[0]).tolist()


def test_dead_cards_stay_out_of_the_deck():
    hands = sh.deal_hands(500, dead="As Ah", seed=1)
    test = sh.gof_test(sh.tally_hands(hands[100:, :3], of="aces"))
    assert test.expected == pytest.approx(400 * stats.hypergeom.pmf(range(3), 50, 2, 3))
    assert code_of(lambda: sh.audit_deals(hands)) == "deal.not_the_whole_deck"


def test_the_hole_cards_of_histories_carry_their_game():
    experiment = sh.hole_cards(sh.read_histories(STARS), game="holdem").experiment
    assert (experiment.game, experiment.rules) == ("holdem", sh.poker_rules())
