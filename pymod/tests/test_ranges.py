"""The notation for ranges, equity by hand and by next card, and showdowns by game."""

import json
import pickle
import re
from collections import Counter
from itertools import combinations
from math import comb, isnan

import numpy as np
import pytest
from pokerkit import OmahaHoldemHand, StandardHighHand
from showhand.cli import main

import showhand as sh

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "shdc"]


def weights_of(text):
    hands = sh.hand_range(text)
    return dict(zip(hands.hands, hands.weights, strict=True))


@pytest.fixture(scope="module")
def against_random():
    return sh.equity(["random", "random"], by="hand")


@pytest.mark.parametrize(
    "text",
    [
        "KK,[40%]KQs,KJs[/40%]",
        "100: KK, 40: KQs, KJs",
        "KK, KJs+; Weights: KQs:40%, KJs:40%",
        "KK [40.0] KQs KJs [/40.0]",
        "[40]KJs+[/40],KK",
        "100: KK\r\n40: KQs, KJs\r\n",
        "KK, 40%: KJs+",
        "\ufeff100:\xa0KK,\xa040:\tKQs,\nKJs",
        "40 : KJs+, KK:1",
        "KK KJs+\nweights: KTs+:0.4",
    ],
)
def test_weights_as_other_programs_export_them(text):
    found = weights_of(text)
    assert found == weights_of("KK, KQs:0.4, KJs:0.4")
    assert (len(found), sum(found.values())) == (14, pytest.approx(9.2))


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("QQ+, !AA", "KK, QQ"),
        ("!AA, QQ+", "KK, QQ"),
        ("QQ+!AA !KsKh", "QQ, KK, KsKh:0"),
        ("!AA", "random, AA:0"),
        ("[50%]QQ+, !KK[/50%]", "AA:0.5, QQ:0.5"),
        ("2%", "JJ+"),
        ("2%:0.5, !1%", "JJ-QQ:0.5"),
        ("1% - 2%", "JJ-QQ"),
        ("100%", "random"),
        ("22:0.5", "22:50%"),
        ("22: 1, 33", "22-33"),
        ("50: 22", "22:0.5"),
        ("100: AA, 75: 99", "AA, 99:0.75"),
        ("100: AA, 0.5: KK", "AA, KK:0.005"),
        ("[As Ks], [Qh Qd]", "AsKs, QhQd"),
    ],
)
def test_ranges_that_mean_the_same(text, same):
    assert weights_of(text) == pytest.approx(weights_of(same))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KK,[40%]KQs", '"[40%]" is never closed'),
        ("KK[/40%]", '"[/40%]" closes a group that was not opened'),
        ("[40%]KK[/50%]", '"[40%]" must be closed before "[/50%]"'),
        ("[40%]KK,[50%]QQ[/50%][/40%]", 'before "[50%]"'),
        ("[140%]KK[/140%]", '"[140%]" must be a percentage'),
        ("[40%]KX[/40%]", '"KX" is not understood'),
        ("0.5: KK", '"0.5:" could be 0.5% or 50%'),
        ("55: 75", 'either number in "55: 75"'),
        ("AA, 22:", '"22:" must be followed'),
        ("22:50", 'the weight in "22:50"'),
        ("-5: KK", '"-5:" must be a percentage'),
        ("KK; Weights: QQ:40%", '"QQ:40%" has no hand that is listed'),
        ("KK; Weights: KK", '"KK" needs a weight'),
        ("150%", '"150%" is not understood'),
        ("20%-10%", '"20%-10%" is not understood'),
        ("AA, 0.1%", '"0.1%" is too narrow'),
        ("QQ+, !AX", '"!AX" is not understood'),
        ("QQ+, !", '"!" is not understood'),
        ("QQ+, !AA:0.5", '"!AA:0.5" leaves hands out'),
        ("random, !AK, AKs", '"AKs" has only hands'),
        ("AA, !AA", "is empty"),
    ],
)
def test_a_bad_term_is_quoted(text, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        sh.hand_range(text)


def test_percentages_follow_the_equity_against_a_random_hand(against_random):
    taken = set()
    for kind in against_random.kinds:
        taken |= set(weights_of(kind))
        assert set(weights_of(f"{100 * len(taken) / 1326:.3f}%")) == taken
    assert len(taken) == 1326
    assert len(sh.hand_range("15%")) == 200  # the nearest to 198.9
    with pytest.raises(ValueError, match="full deck"):
        sh.equity(["15%", "AA"], rules="short_deck")


def test_random_against_random(against_random):
    assert against_random.exact
    assert against_random.outcomes == comb(52, 2) * comb(50, 2) * comb(48, 5)
    assert sum(against_random.wins) * 2 + sum(against_random.ties) == against_random.outcomes
    published = {"AA": 0.8520, "KK": 0.8240, "AKs": 0.6704, "22": 0.5033, "72o": 0.3458}
    assert {kind: round(against_random.kinds[kind], 4) for kind in published} == published
    for hand in ("AsAh", "7d6d", "Kh2c"):
        alone, place = sh.equity([hand, "random"]), against_random.parts.index(hand)
        assert (against_random.wins[place], against_random.ties[place]) == (
            alone.wins[0],
            alone.ties[0],
        )


def test_wide_ranges_with_no_symmetry_agree_with_their_single_hands():
    rng = np.random.default_rng(1)
    hands = sh.hand_range("random").hands
    first, second = (",".join(f"{hand}:{rng.random():.3f}" for hand in hands) for _ in range(2))
    found = sh.equity([first, second], dead="As Kh 7d", by="hand")
    assert found.exact
    for hand in ("QsJs", "2d2c"):
        alone = sh.equity([hand, second], dead="As Kh 7d")
        assert found.equities[hand] == pytest.approx(alone.equity[0], rel=1e-12)


@pytest.mark.parametrize("options", [{"seed": 1}, {"n": 1000}, {"precision": 0.01}])
def test_options_of_monte_carlo_never_choose_the_method(options):
    found = sh.equity(["random", "random"], **options)
    assert (found.exact, found.equity, found.seed) == (True, (0.5, 0.5), None)


def test_a_seed_keeps_its_deals_whole_and_in_parts():
    asked = {"players": ["random", "random"], "method": "monte_carlo", "seed": 1}
    assert sh.equity(**asked).wins == (480054, 479527)
    assert sum(sh.equity(**asked, by="hand").wins) == 480054


def shares_by_pokerkit(ranges, board):
    """For each outcome: the first hand, the cards that came, the weight and the first's share."""
    first, second = map(weights_of, ranges)
    for cards in combinations([card for card in DECK if card not in board], 5 - len(board) // 2):
        whole = board + "".join(cards)
        values = {
            hand: StandardHighHand.from_game(hand, whole)
            for hand in first | second
            if hand[:2] not in whole and hand[2:] not in whole
        }
        for own in first.keys() & values:
            for other in second.keys() & values:
                if own[:2] not in other and own[2:] not in other:
                    share = 0.5 if values[own] == values[other] else values[own] > values[other]
                    yield own, cards[0], first[own] * second[other], share


def test_parts_agree_with_pokerkit():
    ranges, board = ["AKs, 77:0.5, Th9h:0.2", "QQ:0.3, AhJh, AK"], "Qh7h2cJd"
    outcomes = shares_by_pokerkit(ranges, board)
    hands, cards, weights, shares = map(np.array, zip(*outcomes, strict=True))
    for by, keys in (("hand", hands), ("next_card", cards)):
        found = sh.equity(ranges, board=board, by=by)
        assert set(found.parts) == set(keys)
        assert found.overall == pytest.approx(np.average(shares, weights=weights))
        for part, equity, chance in zip(found.parts, found.equity, found.probability, strict=True):
            assert equity == pytest.approx(np.average(shares, weights=weights * (keys == part)))
            assert chance == pytest.approx(np.average(keys == part, weights=weights))


@pytest.mark.parametrize(
    ("players", "board", "game"),
    [
        (["30%", "random"], "Qh7h2h", "holdem"),
        (["AK", "QQ+, T9s", "77, 22"], "Qh7h2h", "holdem"),
        (["AK", "QQ+, T9s", "77, 22"], "QhQd2h2d", "holdem"),
        (["AhKhQsJs", "9h8h7c7d"], "Th7h2h", "omaha"),
    ],
)
def test_a_next_card_has_the_equity_of_the_longer_board(players, board, game):
    found = sh.equity(players, board=board, game=game, by="next_card")
    longer = [sh.equity(players, board=board + card, game=game) for card in found.parts]
    assert found.equity == pytest.approx([each.equity[0] for each in longer], rel=1e-12)
    assert found.wins == tuple(each.wins[0] for each in longer)


def test_hands_that_differ_by_suit_get_their_own_share():
    others = ["JTs, QQ", "8s8h"]
    found = sh.equity(["AKs, 77", *others], by="hand")
    assert found.wins == tuple(sh.equity([hand, *others]).wins[0] for hand in found.parts)


def test_a_part_that_never_comes_has_no_equity():
    found = sh.equity(["AsKs, QQ", "AsAh, AsAd"], by="hand")
    assert isnan(found.equities["AsKs"])
    assert list(found.kinds) == ["QQ"]
    assert found.probability == pytest.approx([1 / 6] * 6 + [0])


def test_the_errors_of_dealt_parts_are_those_of_their_shares():
    found = sh.equity(["AK", "AQ"], by="hand", method="monte_carlo", n=20_000, seed=1)
    deals, wins, ties = round(found.probability[0] * 20_000), found.wins[0], found.ties[0]
    shares = np.repeat([1, 0.5, 0], [wins, ties, deals - wins - ties])
    assert found.stderr[0] == pytest.approx(shares.std(ddof=1) / deals**0.5)


def test_parts_print_and_pickle():
    found = sh.equity({"hero": "QQ+, AKs", "villain": "JJ+"}, by="hand")
    assert repr(found).startswith("Exact equity of hero against villain by hand")
    assert list(found.to_pandas().hand) == list(sh.hand_range("QQ+, AKs").hands)
    assert repr(pickle.loads(pickle.dumps(found))) == repr(found)


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        (["AA", "KK"], {"by": "card"}, '"hand".*"next_card"'),
        (["AA", "KK"], {"by": "next_card"}, "3 or 4 cards, not 0"),
        (["AA", "KK"], {"by": "next_card", "board": "2s3s4s5s7d"}, "not 5"),
        (["AA", "KK"], {"by": "hand", "categories": True}, "not both"),
        (["random"] * 2, {"by": "hand", "game": "omaha"}, "not Omaha"),
        (
            ["random"] * 2,
            {"by": "next_card", "game": "stud", "rules": "standard"},
            "not five",
        ),
    ],
)
def test_bad_questions_by_part(players, options, words):
    with pytest.raises(ValueError, match=words):
        sh.equity(players, **options)


def test_the_command_takes_by(capsys):
    assert main(["equity", "AsKs", "QhQd", "--by", "hand", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] == [787966]


def test_the_flops_of_a_range_are_those_of_its_hands():
    hands = sh.hand_range("AKs:0.25, 77, Th9c:0.5, Ts9d", dead="7s")
    wanted = Counter()
    for hand, weight in zip(hands.hands, hands.weights, strict=True):
        alone = sh.flop_distribution(hand)
        for feature, name, flops in zip(alone.features, alone.names, alone.flops, strict=True):
            wanted[feature, name] += weight * flops
    found = sh.flop_distribution(hands)
    classes = zip(found.features, found.names, strict=True)
    assert dict(zip(classes, found.flops, strict=True)) == wanted
    assert found.total == 5.5 * comb(50, 3)
    assert repr(found).startswith(f"All flops for the range {hands.text}")
    assert sh.flop_distribution("77").counts["made_hand"]["set"] == 6 * 2 * comb(12, 2) * 16
    with pytest.raises(ValueError, match='"AKx" is not understood'):
        sh.flop_distribution("AKx")


def test_omaha_showdowns_agree_with_pokerkit():
    deals = sh.deal_hands(60, 17, seed=1)
    for size in (3, 5):
        holes, boards = deals[:, :12].reshape(-1, 3, 4), deals[:, 12 : 12 + size]
        found = sh.showdown(holes, board=boards, game="omaha")
        for players, board, won in zip(holes, boards, found, strict=True):
            shown = "".join(sh.card_names(board))
            values = [OmahaHoldemHand.from_game("".join(sh.card_names(p)), shown) for p in players]
            assert won.tolist() == [value == max(values) for value in values]


def test_four_to_six_hole_cards_beside_a_board_need_their_game():
    hands, board = ["As Kd Qd Jc", "7h 7d 8c 9c"], "2s 5s 7s Ts 3d"
    for more in (["", ""], [" 2h", " 3h"], [" 2h 4d", " 3h 4c"]):
        with pytest.raises(ValueError, match='game="omaha", or game="best_five"'):
            sh.showdown(
                [hand + cards for hand, cards in zip(hands, more, strict=True)], board=board
            )
    assert sh.showdown(hands, board=board, game="omaha") == [1]
    assert sh.showdown(hands, board=board, game="best_five") == [0]
    assert sh.showdown(["As Kd", "7h 7d"], board=board) == [0]


@pytest.mark.parametrize(
    ("hands", "board", "game", "words"),
    [
        (["As Kd", "7h 7d"], "2s 5s 7s", "omaha", "Omaha has 4 to 6 cards, not 2"),
        (["As Kd", "7h 7d 8c"], "2s 5s 7s", "holdem", "player 1.*2 cards, not 3"),
        (["As Kd Qd Jc"], "2s 5s", "omaha", "3, 4 or 5 cards, not 2"),
        (["As Kd Qd Jc 9s"], "8s", "stud", "no board"),
        (["As Kd"], "2s 5s 7s", "razz", "razz has 7 cards"),
        (["As Kd"], "2s 5s 7s", "rummy", "game"),
    ],
)
def test_a_showdown_must_fit_its_game(hands, board, game, words):
    with pytest.raises(ValueError, match=words):
        sh.showdown(hands, board=board, game=game, rules="standard")


def test_stud_says_what_it_is_and_showdown_plays_it_alike():
    hands = ["As Kd Qc Jh 9s", "Ah Ks Qd Jc 9h"]
    assert "five-card stud (28 cards, 8 to A)" in repr(
        sh.equity(hands, game="stud", rules="hong_kong")
    )
    assert "(53 cards, 2 to A and 1 joker)" in repr(sh.equity(hands, game="stud", rules="joker"))
    for judge in (sh.equity, sh.showdown):
        with pytest.raises(ValueError, match=r'give rules, such as "standard".*"hong_kong"'):
            judge(hands, game="stud")
    assert sh.showdown(hands, game="stud", rules="hong_kong") == [0]
    assert sh.showdown(hands, game="stud", rules="standard") == sh.showdown(hands) == [0, 1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("QQ:0,25", "write 0.25, or put a space"),
        ("AA, QQ: 0,75 JJ", "write 0.75"),
        ("QQ:1,5%", "write 1.5"),
        ("22,5%", "write 22.5"),
        ("100: AA, 62,55: KK", "write 62.55"),
        ("76s+", "write 76s for that kind alone, or 76s-AKs for the run"),
        ("AA, KQo+:0.5", "or KQo-AKo"),
        ("!T9+", "or T9-AK"),
        ("25", "write 25%, or the higher card first, as 52"),
    ],
)
def test_a_range_with_two_meanings_is_refused(text, words):
    for read in (sh.hand_range, lambda text: sh.equity([text, "random"])):
        with pytest.raises(ValueError, match=words):
            read(text)


@pytest.mark.parametrize(
    ("text", "hands", "weight"),
    [
        ("QQ:0.25", 6, 1.5),
        ("QQ:0, 52", 16, 16),
        ("99:1,88:0.5,77:0,66:1,55", 24, 21),
        ("QQ:0,76s,22+", 82, 82),
        ("QQ:0.5,22,AA,15%", 206, 206),
        ("[62,5%]KK[/62,5%]", 6, 3.75),
        ("76s-AKs", 32, 32),
        ("AKs+, T8s+", 12, 12),
    ],
)
def test_their_neighbours_have_one_meaning(text, hands, weight):
    found = sh.hand_range(text)
    assert (len(found), sum(found.weights)) == (hands, weight)
