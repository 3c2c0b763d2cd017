import io
import json
import math
import pickle
from collections import defaultdict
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


def test_jacks_or_better_has_its_published_variance():
    assert sh.analyze_paytable("jacks_or_better").variance == pytest.approx(19.51, abs=0.005)


def test_the_moments_and_shares_follow_from_the_rows():
    best = sh.analyze_paytable("show_hand")
    for analysis in (best, best.no_draw):
        chances = np.array(list(analysis.distribution.probabilities.values()))
        returns = np.divide(analysis.table.values, 2)
        assert analysis.shares == pytest.approx(chances * returns)
        assert analysis.expected_return == pytest.approx(chances @ returns)
        assert analysis.variance == pytest.approx(np.cov(returns, aweights=chances, ddof=0))
    assert best.to_pandas().share.tolist() == list(best.shares)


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


@pytest.mark.parametrize("goal", [None, 30])
def test_each_round_of_the_chain_by_a_naive_definition(goal):
    odds = sh.bankroll_odds(bankroll=13, goal=goal, rounds=12)
    rows = list(zip(sh.paytable().values, odds.distribution.probabilities.values(), strict=True))
    scores, top = {13: 1.0}, goal or math.inf
    for played in range(13):
        values, chances = np.array(sorted(scores.items())).T
        assert odds.ruined[played] == pytest.approx(chances[values < 2].sum())
        assert odds.reached[played] == pytest.approx(chances[values >= top].sum())
        assert [band[played] for band in odds.bands] == list(
            values[chances.cumsum().searchsorted([0.05, 0.25, 0.5, 0.75, 0.95])]
        )
        last, scores = scores, defaultdict(float)
        for score, chance in last.items():
            for pay, share in rows if 2 <= score < top else [(2, 1)]:
                scores[score - 2 + pay] += chance * share
    assert odds.scores == pytest.approx([last.get(score, 0) for score in range(len(odds.scores))])
    columns = odds.to_pandas()[["ruined", "reached", "median"]].to_numpy().T
    assert list(map(tuple, columns)) == [odds.ruined, odds.reached, odds.bands[2]]


def large_stake(**extra):
    pays = sh.paytable("jacks_or_better").pays
    pays = {row: 25 * pay + extra.get(row, 0) for row, pay in pays.items()}
    return sh.paytable("jacks_or_better", pays=pays, stake=25)


@pytest.mark.parametrize("extra", [{"flush": 1}, {"royal_flush": 1}, {"two_pair": -7}], ids=str)
def test_a_large_stake_needs_no_goal(extra):
    """By Wald's identity, the mean loss is that of a round times their number."""
    table = large_stake(**extra)
    odds = sh.bankroll_odds(table, bankroll=510, rounds=1)
    loss = odds.expected_rounds * 25 * (1 - sh.analyze_paytable(table).expected_return)
    assert (odds.ruin, 486 <= loss <= 510) == (1, True)


@pytest.mark.parametrize("two_pair", [26, 130])
def test_a_game_with_no_goal_is_one_with_a_distant_goal(two_pair):
    pays = {"one_pair": 12, "two_pair": two_pair, "three_of_a_kind": 51, "flush": 77}
    table = sh.paytable(rules="standard", pays=pays, stake=25)
    endless, distant = (sh.bankroll_odds(table, bankroll=60, goal=goal) for goal in (None, 9000))
    assert endless.ruin == pytest.approx(distant.ruin, rel=1e-8)
    wanted = distant.expected_rounds if two_pair == 26 else math.inf
    assert endless.expected_rounds == pytest.approx(wanted, rel=1e-8)


def test_a_refusal_names_the_goal_only_where_there_is_one():
    table = sh.paytable(rules="standard", pays={"flush": 999_999}, stake=99_998)
    with pytest.raises(ValueError, match="set a goal"):
        sh.bankroll_odds(table, bankroll=200_000, rounds=0)
    with pytest.raises(ValueError, match="nearer goal"):
        sh.bankroll_odds(table, bankroll=200_000, goal=300_000, rounds=0)


def test_a_games_summary_splits_its_points():
    game, costs = sh.draw_game(seed=1, bankroll=100, fresh_deck=True), []
    assert set(game.summary().values()) == {0}
    for _ in range(10):
        hand, before = game.deal(), game.score
        returns = {hold.cards: hold.expected_return for hold in sh.best_holds(hand)}
        played = game.draw(hand[:2])
        costs.append(2 * (max(returns.values()) - returns[hand[:2]]))
        assert (played.cost, returns[played.best]) == (float(costs[-1]), max(returns.values()))
        assert played.row == sh.classify_hands(played.hand)
        assert played.score - before == played.pay == game.table.pays[played.row]
    net, edge = game.score - 100, 20 * (sh.analyze_paytable().expected_return - 1)
    wanted = {"net": net, "edge": edge, "mistakes": -sum(costs), "luck": net - edge + sum(costs)}
    assert game.summary() == pytest.approx({"rounds": 10} | wanted)


def test_hints_and_costs_are_for_the_cards_that_are_left():
    game, seen, gains, differing = sh.draw_game(seed=1, bankroll=100), [], 0, 0
    for _ in range(12):
        hand = game.deal()
        seen = [*seen, *hand] if game.cards_left < 47 else list(hand)
        pays = {
            hold: sh.expected_value(
                sh.exact_distribution(known=hold, dead=set(seen) - set(hold)), game.table.pays
            ).mean
            for size in range(6)
            for hold in combinations(hand, size)
        }
        hint, usual = game.hint(), sh.best_holds(hand)[0].cards
        assert 2 * hint.expected_return == pays[hint.cards] == max(pays.values())
        played = game.draw(hand[:2])
        assert (played.best, played.cost) == (hint.cards, float(pays[hint.cards] - pays[hand[:2]]))
        seen += set(played.hand) - set(hand)
        gains += pays[hint.cards] - pays[usual]
        differing += pays[hint.cards] > pays[usual]
    assert differing > 0
    edge = 24 * (sh.analyze_paytable().expected_return - 1) + gains
    assert game.summary()["edge"] == pytest.approx(edge)


@pytest.mark.parametrize("table", ["jacks_or_better", "deuces_wild", "joker_poker"])
def test_video_poker_shuffles_before_each_round(table):
    machine, carried = sh.draw_game(table, seed=1), sh.draw_game(table, seed=1, fresh_deck=False)
    for game in (machine, carried):
        game.draw(game.deal())
        game.deal()
    assert machine.cards_left == carried.cards_left + 5 == 47 + (table == "joker_poker")
    assert machine.hint() == sh.best_holds(machine.hand, table)[0]


def test_the_deck_carries_over_until_ten_cards_are_left():
    game = sh.draw_game(seed=1, bankroll=100)
    seen = [card for _ in range(5) for card in (*game.deal(), *game.draw([]).hand)]
    assert (len(set(seen)), game.cards_left) == (50, 2)
    hand = game.deal()
    game.reshuffle()
    copy = pickle.loads(pickle.dumps(game))
    assert not set(game.replace(hand).hand) & set(hand)
    assert copy.draw(None) == game.history[-1]


@pytest.mark.parametrize(("held", "left", "after"), [(4, 11, 6), (3, 10, 47)])
def test_ten_cards_left_is_the_most_that_brings_a_shuffle(held, left, after):
    game = sh.draw_game(seed=1, bankroll=100)
    for count in (0, 0, 0, 5, held):
        game.draw(game.deal()[:count])
    assert game.cards_left == left
    game.deal()
    assert game.cards_left == after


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
