import io
import json
import math
import pickle
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from showhand.cli import main

import showhand as sh

PUBLISHED = json.loads((Path(__file__).parents[2] / "tests/data/paytables.json").read_text())


def own_table(**options):
    rules = sh.poker_rules(**options)
    return sh.paytable(
        rules=rules, stake=3, pays={name: i * i for i, name in enumerate(rules.categories[::-1])}
    )


@pytest.mark.parametrize("preset", PUBLISHED)
def test_published_returns_and_combinations(preset):
    analysis, wanted = sh.analyze_paytable(preset), PUBLISHED[preset]
    assert analysis.expected_return == Fraction(*wanted["return"])
    assert (
        list(analysis.distribution.values)[: len(wanted["combinations"])] == wanted["combinations"]
    )


def test_show_hand_keeps_its_promises():
    analysis = sh.analyze_paytable("show_hand")
    pays = analysis.table.values
    assert (analysis.table.stake, pays[-2:], sorted(set(pays))[::-1]) == (2, (2, 0), list(pays))
    assert 0.98 < analysis.expected_return < 0.995
    assert analysis.no_draw.distribution.values == sh.exact_distribution().values


@pytest.mark.parametrize(
    "options",
    [{}, {"wild": "2"}, {"jokers": 2, "bug": True}, {"decks": 2, "lowest_rank": 9, "jokers": 1}],
)
def test_holds_equal_visiting_every_draw(options):
    table = own_table(**options)
    for hand in sh.card_names(sh.deal_hands(4, rules=table.rules, seed=1)).tolist():
        holds = sh.best_holds(hand, table)
        assert sorted(hold.cards for hold in holds) == sorted(
            c for k in range(6) for c in combinations(hand, k)
        )
        assert list(holds) == sorted(holds, key=lambda hold: -hold.expected_return)
        for hold in holds:
            asked = sh.draw_distribution(hand, hold.cards, rules=table.rules)
            draws = sh.enumerate_hands(rules=table.rules, known=asked.known, dead=asked.dead)
            assert hold.expected_return == Fraction(
                int(np.dot(draws.values, table.values)), 3 * draws.total
            )


def test_a_wild_royal_pays_25():
    holds = {len(hold.cards): hold for hold in sh.best_holds("2s Kc Jc 2d Qc", "deuces_wild")}
    assert holds[5].expected_return == 25


@pytest.mark.parametrize(
    "table", ["joker_poker", own_table(decks=8, jokers=4), own_table(lowest_rank=8)], ids=range(3)
)
def test_simulated_play_fits_the_analysis(table):
    run = sh.simulate_play(2e6, table, seed=1, threads=3)
    assert sh.gof_test(run, method="monte_carlo", seed=1).pvalue > 0.001
    assert sh.simulate_play(2e6, table, seed=1, threads=2) == run


def test_the_chain_agrees_with_played_games():
    odds = sh.bankroll_odds(bankroll=5, goal=9, rounds=4)
    games = [sh.draw_game(seed=seed, bankroll=5, fresh_deck=True) for seed in range(600)]
    for game in games:
        while not game.over and game.score < 9:
            game.deal()
            game.draw(game.hint().cards)
    lengths = np.array([len(game.history) for game in games])
    ruined = np.array([game.over for game in games])
    assert ruined.mean() == pytest.approx(odds.ruin, abs=0.07)
    assert (ruined & (lengths <= 4)).mean() == pytest.approx(odds.ruined[4], abs=0.06)
    assert lengths.mean() == pytest.approx(odds.expected_rounds, abs=4 * lengths.std() / 600**0.5)


@pytest.mark.parametrize("goal", [None, 8, 30])
def test_the_equations_agree_with_following_every_round(goal):
    table = sh.paytable(pays={"one_pair": 1, "two_pair": 2})
    odds = sh.bankroll_odds(table, bankroll=7, goal=goal, rounds=1500)
    assert (odds.ruin, odds.success) == pytest.approx((odds.ruined[-1], odds.reached[-1]))
    assert odds.expected_rounds == pytest.approx(np.sum(1 - np.add(odds.ruined, odds.reached)))


def test_a_player_with_the_edge_need_never_stop():
    odds = sh.bankroll_odds(sh.paytable(pays={"two_pair": 7}), bankroll=7, rounds=1500)
    assert (odds.expected_rounds, odds.ruin) == (math.inf, pytest.approx(odds.ruined[-1]))
    assert len(odds.plot(paths=3).lines) == 4


def test_the_deck_carries_over_until_ten_cards_are_left():
    game = sh.draw_game(seed=1, bankroll=100)
    seen = [card for _ in range(5) for card in (*game.deal(), *game.draw([]).hand)]
    assert (len(set(seen)), game.cards_left) == (50, 2)
    hand = game.deal()
    game.reshuffle()
    copy = pickle.loads(pickle.dumps(game))
    assert not set(game.replace(hand).hand) & set(hand)
    assert copy.draw(None) == game.history[-1]


def test_a_refused_move_changes_nothing():
    game = sh.draw_game(sh.paytable(rules="standard"), seed=1, bankroll=1)
    with pytest.raises(ValueError, match="deal first"):
        game.draw("")
    hand = game.deal()
    with pytest.raises(ValueError, match='"joker" is not in the hand'):
        game.draw("joker")
    assert game.draw(hand).hand == hand
    with pytest.raises(ValueError, match="the game is over"):
        game.deal()


@pytest.mark.parametrize(
    ("pays", "message"),
    [({"flsuh": 1}, 'not "flsuh"'), ({"flush": -1}, "not -1"), ({"flush": 1.5}, "not 1.5")],
)
def test_bad_pays_are_named(pays, message):
    with pytest.raises(ValueError, match=message):
        sh.paytable(pays=pays)


def test_the_prompt_asks_again_and_ends_with_the_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("x\nh\nr\n1 2\n"))
    assert main(["play", "--seed", "1"]) == 0
    printed = capsys.readouterr().out
    assert (printed.count("Type the places"), "Rounds played: 1" in printed) == (2, True)
