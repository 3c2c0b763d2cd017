import json
import pickle
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from showhand.cli import main

import showhand as sh

PUBLISHED = json.loads((Path(__file__).parents[2] / "tests/data/equities.json").read_text())
RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "shdc"]


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: " ".join(case["players"]))
def test_reference_equities(case):
    found = sh.equity(case["players"])
    assert (found.exact, found.seed, found.stderr[0]) == (True, None, 0)
    assert found.equity == pytest.approx(case["equity"], abs=1e-6)
    if "win" in case:
        assert (found.outcomes, list(found.wins), list(found.ties)) == (
            case["outcomes"],
            case["win"],
            case["tie"],
        )


def test_a_whole_board_is_one_outcome():
    found = sh.equity(["AcKd", ["Ad", "Kc"], sh.card_numbers("7h2s")], board="As Kh 9c 5d 3c")
    assert (found.equity, found.ties, found.outcomes) == ((0.5, 0.5, 0), (1, 1, 0), 1)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("AJo+", 36),
        ("22", 6),
        ("AKs,A2s+", 48),
        ("AK", 16),
        ("TT+", 30),
        ("22-66", 30),
        ("66 - 22", 30),
        ("A5s-A2s", 16),
        ("T9s-65s", 20),
        ("ka, 1010", 22),
        ("As Ks, QQ", 7),
        ("AA KK", 12),
        ("random, AA:0", 1320),
        ("K9+,", 64),
    ],
)
def test_sizes_of_ranges(text, size):
    assert len(sh.hand_range(text)) == size


def test_a_later_term_sets_the_weight():
    hands = sh.hand_range("QQ+:0.5, KK, AKs:25%", dead="As")
    assert Counter(hands.weights) == {0.5: 9, 1: 6, 0.25: 3}
    assert (hands.grid[0][:2], hands.grid[1][:2]) == ((0.25, 0.1875), (0, 1))
    assert (
        sh.equity([hands, "JJ"], dead="As").equity
        == sh.equity([hands.text, "JJ"], dead="As").equity
    )


def test_the_grid_of_all_hands_is_full():
    assert np.array_equal(sh.hand_range("random").grid, np.ones((13, 13)))


def test_dealt_categories_add_up():
    found = sh.equity(["AsKs", "QhQd"], method="monte_carlo", n=20_000, categories=True, seed=1)
    exact = sh.equity(["AsKs", "QhQd"], categories=True)
    assert np.sum(found.category_shares, axis=1) == pytest.approx([1, 1])
    assert np.array(found.category_shares) == pytest.approx(
        np.array(exact.category_shares), abs=0.015
    )


def test_a_copy_of_a_range_with_other_weights_counts_and_says_so():
    hands = sh.hand_range("AKs,QQ")
    queens = replace(hands, weights=tuple(float(hand[0] == "Q") for hand in hands.hands))
    assert (queens.hands, queens.grid) == (sh.hand_range("QQ").hands, sh.hand_range("QQ").grid)
    found = sh.equity([queens, "JJ"])
    assert found.equity == sh.equity([found.players[0], "JJ"]).equity
    assert found.equity == sh.equity(["QQ", "JJ"]).equity
    assert replace(hands, text="villain").hands == hands.hands
    with pytest.raises(ValueError, match="not the hands of 'AA'"):
        replace(hands, text="AA")
    with pytest.raises(ValueError, match="3 hands cannot have 10 weights"):
        replace(hands, hands=hands.hands[:3])


def test_the_keys_of_a_dict_are_names():
    found = sh.equity({"AK": "2s2d", "QQ": "AsKs"})
    assert (found.players, found.equity) == (("AK", "QQ"), sh.equity(["2s2d", "AsKs"]).equity)


def test_the_standard_error_is_that_of_the_shares():
    found = sh.equity(["AsKs", "AhKd"], method="monte_carlo", n=20_000, seed=1)
    shares = np.repeat([1, 0.5, 0], [found.wins[0], found.ties[0], found.wins[1]])
    assert (found.outcomes, found.equity[0]) == (len(shares), pytest.approx(shares.mean()))
    assert found.stderr == pytest.approx([stats.sem(shares)] * 2, rel=1e-9)


def test_renaming_suits_saves_work_and_changes_nothing():
    whole = sh.equity(["AKs,77", "JTs,QQ"])
    parts = [sh.equity([hand, "JTs,QQ"]) for hand in sh.hand_range("AKs,77").hands]
    assert whole.wins[0] == sum(part.wins[0] for part in parts)


def test_final_categories_are_the_exact_distribution():
    found = sh.equity(["AsKs", "QhQd"], categories=True)
    assert found.categories[0] == pytest.approx(
        dict(sh.exact_distribution(7, known="AsKs", dead="QhQd").probabilities)
    )
    assert "full house" in repr(found)
    assert pickle.loads(pickle.dumps(found)) == found


def test_omaha_plays_exactly_two_hole_cards():
    assert sh.equity(
        ["Ah Kc Kd 2c", "3h 4h 9s 9c"], board="Qh Jh 7h 6h 2d", game="omaha"
    ).equity == (0, 1)


def test_stud_follows_the_house_rules():
    hands = ["As Kd Qc Jh 9s", "Ah Ks Qd Jc 9h"]
    assert sh.equity(hands, game="stud", rules="hong_kong").equity == (1, 0)
    assert sh.equity(hands, game="stud", rules="standard").equity == (0.5, 0.5)


@pytest.mark.parametrize("players", [["AsKs", "random"], ["AK", "AQ+,JJ:0.5", "AA,KK,AK"]])
def test_errors_are_the_size_that_they_claim(players):
    exact = sh.equity(players).equity[0]
    runs = [sh.equity(players, method="monte_carlo", n=5000, seed=seed) for seed in range(500)]
    scores = [(run.equity[0] - exact) / run.stderr[0] for run in runs]
    assert stats.kstest(scores, "norm").pvalue > 0.001
    assert np.std(scores) == pytest.approx(1, abs=0.1)


def test_a_wanted_precision_is_reached():
    found = sh.equity(["AA"] + ["random"] * 3, precision=5e-4, seed=1)
    assert found.method == "monte_carlo"
    assert 4e-4 < max(found.stderr) <= 5e-4


def test_nine_ranges_that_barely_fit():
    found = sh.equity(["TT+"] * 9, method="monte_carlo", n=20_000, seed=1)
    assert found.equity == pytest.approx([1 / 9] * 9, abs=4 * max(found.stderr))


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        (["AsKs", "AsQd"], {}, "As"),
        (["AsKs", "QQ"], {"board": "As 2d 3d"}, "As"),
        (["AsKs", "QQ"], {"board": "2d 3d"}, "0, 3, 4 or 5 cards, not 2"),
        (["AsKs", "QQ"], {"board": "2d 3d 4d 5d 6d 7d"}, "not 6"),
        (["AA,AKx,QQ", "22"], {}, '"AKx" is not understood'),
        (["AAs", "22"], {}, '"AAs"'),
        (["AKs-QTs", "22"], {}, '"AKs-QTs"'),
        (["QQ:50", "22"], {}, "weight"),
        (["", "22"], {}, "empty"),
        (["AA", "22"], {"rules": "short_deck"}, '"22" is empty'),
        (["AA"] * 3, {}, "no possible deal"),
        (["A2+"] * 5, {}, "no possible deal"),
        (["A2+,K2+"] * 9, {}, "no possible deal"),
        (["random"] * 4, {"method": "exact"}, r"about .* (days|years).*monte_carlo"),
        (["AA"], {}, "2 to 9 players"),
        (["As", "22"], {}, "2 cards, not 1"),
        (["AA", "random"], {"game": "omaha"}, "no range"),
        (["random"] * 6, {"game": "stud", "rules": "hong_kong"}, "need 30 cards"),
        (["AA", "KK"], {"rules": "joker"}, "no wild cards"),
        (["AA", "KK"], {"n": 10, "precision": 0.1}, "not both"),
    ],
)
def test_bad_questions(players, options, words):
    with pytest.raises(ValueError, match=words):
        sh.equity(players, **options)


def test_the_command(capsys):
    assert main(["equity", "AsKs", "QhQd", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] == [787966, 917606]


@pytest.mark.parametrize(
    ("hole", "board", "made", "draws", "outs"),
    [
        ("7s7d", "7h Kc 2d", "set", "", 7),
        ("As7d", "7h 7c Kd", "trips", "", 7),
        ("QsQd", "Jh 7c 2d", "overpair", "", 2),
        ("AsKd", "Kh 7c 2s", "top_pair", "", 5),
        ("9s9d", "Kh 7c 2s", "middle_pair", "", 2),
        ("3s3d", "Kh 9c 8s", "underpair", "", 2),
        ("Ks2d", "Kh 9c 2s", "two_pair", "", 4),
        ("AsKs", "9s 5s 2d", "overcards", "flush_draw backdoor_straight", 15),
        ("9h8h", "7h 6h 2c", "overcards", "flush_draw open_ended", 21),
        ("9h7d", "Jc 8s 5h", "nothing", "double_gutshot", 14),
        ("AhKd", "Qc Js 2h", "overcards", "gutshot", 10),
        ("Ah2d", "3c 4h 9h", "nothing", "gutshot backdoor_flush", 10),
        ("2c2d", "9h 8h 7h 6h", "underpair", "", 1),
        ("Jc2d", "9h 8s 7h 6d", "nothing", "gutshot", 10),
        ("2c3d", "Ah Kh Qh Jh 9h", "nothing", "", 0),
        ("Th3d", "Ah Kh Qh Jh 9h", "straight_flush", "", 0),
        ("3c3d", "Ah Ad 9s 9c 2h", "nothing", "", 0),
    ],
)
def test_holdings(hole, board, made, draws, outs):
    found = sh.describe_holding(hole, board)
    assert (found.made_hand, " ".join(found.draws), len(found.outs)) == (made, draws, outs)


def test_chances_to_improve():
    found = sh.describe_holding("7s7d", "7h Kc 2d")
    assert (found.improve_by_turn, found.improve_by_river) == pytest.approx(
        (7 / 47, 1 - 40 / 47 * 36 / 46)
    )
    turn = sh.describe_holding("7s7d", "7h Kc 2d 9s")
    assert (turn.improve_by_turn, turn.improve_by_river) == pytest.approx((0, 10 / 46))


def test_made_hands_and_straight_draws_agree_with_the_ranking():
    for cards in sh.card_names(
        sh.deal_hands(1500, 7, rules=sh.poker_rules(lowest_rank="7"), seed=1)
    ).tolist():
        found = sh.describe_holding(cards[:2], cards[2:])
        beats_board = sh.hand_strength(cards) > sh.hand_strength(cards[2:])
        if found.category in ("straight_flush", "full_house", "flush", "straight"):
            assert found.made_hand == (found.category if beats_board else "nothing")
        turn = sh.describe_holding(cards[:2], cards[2:6])
        if turn.category in ("high_card", "one_pair") and found.made_hand == "straight":
            assert {"open_ended", "double_gutshot", "gutshot"} & set(turn.draws)


def test_flops_by_a_naive_definition():
    def spacing(flop):
        ranks = {RANKS.index(card[0]) for card in flop}
        spans = [max(low) - min(low) for low in (ranks, {-1 if r == 12 else r for r in ranks})]
        return {2: "connected", 3: "one_gap", 4: "two_gap"}.get(
            min(spans) * (len(ranks) == 3), "dry"
        )

    counts = sh.flop_distribution().counts
    assert counts["connectedness"] == Counter(map(spacing, combinations(DECK, 3)))
    assert counts["pairing"] == {"unpaired": 18304, "paired": 3744, "trips": 52}
    table = sh.flop_distribution("AsKs").to_pandas()
    assert table.probability.tolist() == pytest.approx(table["count"] / comb(50, 3))
    assert counts["high_card"]["A"] == comb(52, 3) - comb(48, 3)
    assert sh.flop_distribution("7s7d").counts["made_hand"]["set"] == 2 * comb(12, 2) * 16
    assert sh.flop_distribution("AsKs").counts["draw"]["flush_draw"] == comb(11, 2) * 39


NARROW = ["QQ+,AK", "QQ+,AQs:0.5", "KK+,AKs,JJ", "AA,KK,AKo:0.3,KQs"]


@pytest.mark.parametrize(
    ("players", "board"),
    [
        ([*NARROW[1:], "AA,KK"], None),
        (NARROW, "Qs 7h 2h"),
        ([*NARROW[:3], "AA,KK", "random"], "Qs 7h 2h 9c"),
        (["AA,KK:1e-6", "AA,KK:1e-6", "AA,QQ:1e-6"], None),
    ],
)
def test_clashing_ranges_have_no_bias_and_an_honest_error(players, board):
    exact = np.array(sh.equity(players, board=board, method="exact").equity)
    asked = {"board": board, "method": "monte_carlo", "n": 10_003, "threads": 1}
    runs = [sh.equity(players, **asked, seed=seed) for seed in range(300)]
    assert {run.outcomes for run in runs} == {10_003}
    scores = np.array([(run.equity - exact) / run.stderr for run in runs])
    assert np.abs(scores.mean(axis=0)).max() < 3.5 / np.sqrt(len(runs))
    assert scores.std(axis=0) == pytest.approx(1, abs=0.14)


def test_clashing_ranges_give_one_result_on_any_threads_and_kernels(monkeypatch):
    asked = {"method": "monte_carlo", "n": 200_001, "seed": 1}
    wanted = sh.equity(NARROW, **asked, threads=1)
    monkeypatch.setenv("SHOWHAND_SIMD", "portable")
    assert sh.equity(NARROW, **asked, threads=3) == wanted


def test_clashing_ranges_deal_each_hand_as_often_as_they_should():
    asked = {"board": "Qs 7h 2h", "by": "hand"}
    exact = sh.equity(NARROW, **asked, method="exact")
    dealt = sh.equity(NARROW, **asked, method="monte_carlo", n=10**6, seed=1)
    assert dealt.parts == exact.parts
    counts, expected = (10**6 * np.array(each.probability) for each in (dealt, exact))
    assert stats.chisquare(counts, expected).pvalue > 0.001


@pytest.mark.parametrize("simd", ["portable", "avx2", ""])
@pytest.mark.parametrize("rules", ["standard", "short_deck", sh.poker_rules(royal=True)])
def test_two_hands_win_the_boards_that_the_counter_of_categories_finds(monkeypatch, simd, rules):
    """With categories, another method counts. Half of the deals have few suits, for flushes."""
    monkeypatch.setenv("SHOWHAND_SIMD", simd)
    deck = DECK[16:] if rules == "short_deck" else DECK
    rng = np.random.default_rng(1)
    for trial in range(120):
        cards = [str(card) for card in rng.permutation(deck) if trial % 2 or card[1] in "sh"]
        shown = [0, 0, 3, 4][trial // 2 % 4]
        asked = {"board": cards[4 : 4 + shown], "dead": cards[9 : 9 + trial % 7], "rules": rules}
        found, wanted = (
            sh.equity([cards[:2], cards[2:4]], **asked, categories=c) for c in (False, True)
        )
        assert (found.wins, found.ties) == (wanted.wins, wanted.ties), cards
