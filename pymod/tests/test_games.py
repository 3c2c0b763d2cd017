"""Every game's ranking, held against pokerkit, and the questions that use it."""

import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pokerkit
import pytest
from showhand.cli import main

import showhand as sh

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "shdc"]

#: For each game: pokerkit's hands for the high and the low half, own cards and shared cards.
GAMES = {
    "holdem": (pokerkit.StandardHighHand, None, 2, 5),
    "omaha": (pokerkit.OmahaHoldemHand, None, 4, 5),
    "omaha_hi_lo": (pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand, 4, 5),
    "seven_card_stud": (pokerkit.StandardHighHand, None, 7, 0),
    "stud_hi_lo": (pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand, 7, 0),
    "razz": (pokerkit.RegularLowHand, None, 7, 0),
    "deuce_to_seven": (pokerkit.StandardLowHand, None, 5, 0),
}
SIZES = [(game, *row[2:]) for game, row in GAMES.items()]
SIZES += [("omaha", 6, 5), ("omaha", 5, 3), ("omaha_hi_lo", 5, 4), ("omaha_hi_lo", 6, 5)]


def close_deck(rng):
    """Few ranks or few suits, so that rare hands and ties come often."""
    ranks = rng.choice([RANKS, "A2345678", "A2345", "9TJQKA", "A23456K"])
    suits = rng.choice(["shdc", "sh", "shd"]) if len(ranks) == 13 else "shdc"
    cards = [rank + suit for rank in ranks for suit in suits]
    return rng.sample(cards, len(cards))


def hand_of(kind, own, board):
    return kind and kind.from_game_or_none("".join(own), "".join(board))


def shares_by_pokerkit(game, hands, board):
    halves = [[hand_of(kind, own, board) for own in hands] for kind in GAMES[game][:2]]
    halves = [half for half in halves if any(hand is not None for hand in half)]
    shares = [Fraction(0)] * len(hands)
    for half in halves:
        best = max(hand for hand in half if hand is not None)
        winners = [i for i, hand in enumerate(half) if hand is not None and hand == best]
        for i in winners:
            shares[i] += Fraction(1, len(winners) * len(halves))
    return shares


@pytest.mark.parametrize(("game", "cards", "shared"), SIZES)
def test_strengths_stand_in_the_order_of_pokerkit(game, cards, shared):
    rng = random.Random(cards)
    rows = [close_deck(rng)[: cards + shared] for _ in range(150)]
    theirs = [hand_of(GAMES[game][0], row[:cards], row[cards:]) for row in rows]
    own, boards = [row[:cards] for row in rows], [row[cards:] for row in rows] if shared else None
    ours = sh.hand_strength(own, board=boards, game=game)
    order = np.argsort(ours)
    for lower, higher in pairwise(order):
        is_tie = ours[lower] == ours[higher]
        assert theirs[lower] == theirs[higher] if is_tie else theirs[lower] < theirs[higher]


@pytest.mark.parametrize(("game", "cards", "shared"), SIZES)
def test_pots_are_shared_as_by_pokerkit(game, cards, shared):
    rng = random.Random(shared)
    for _ in range(25):
        deck = close_deck(rng)
        players = min(3, (len(deck) - shared) // cards)
        hands = [deck[shared + i * cards :][:cards] for i in range(players)]
        wanted = shares_by_pokerkit(game, hands, deck[:shared])
        board = deck[:shared] or None
        assert sh.showdown(hands, board=board, game=game, shares=True) == pytest.approx(wanted)
        assert sh.showdown(hands, board=board, game=game) == np.flatnonzero(wanted).tolist()
        table = sh.card_numbers([own + deck[:shared] for own in hands])[None]
        asked = {"game": game, "shared": shared}
        assert sh.evaluate_hands(table, "wins", **asked)[0] == (wanted[0] == 1)
        assert sh.evaluate_hands(table, "ties", **asked)[0] == (0 < wanted[0] < 1)
        if shared in (0, 5):
            assert sh.equity(hands, board=board, game=game).equity == pytest.approx(wanted)


def test_three_cards_follow_their_definition():
    def worth(hand):
        ranks = sorted((RANKS.index(card[0]) for card in hand), reverse=True)
        ranks = [1, 0, -1] if ranks == [12, 1, 0] else ranks
        run, suited = (
            ranks[0] - ranks[2] == 2 and len(set(ranks)) == 3,
            len({c[1] for c in hand}) == 1,
        )
        kinds = 4 - len(set(ranks))
        return (run and suited, kinds == 3, run, suited, kinds == 2, ranks[1] * (kinds == 2), ranks)

    hands = sorted(combinations(DECK, 3), key=worth)
    steps = np.sign(np.diff(sh.hand_strength(hands, game="three_card")))
    assert steps.tolist() == [worth(a) < worth(b) for a, b in pairwise(hands)]


@pytest.mark.parametrize(
    ("game", "players", "board", "wanted"),
    [
        ("omaha_hi_lo", ["As 2s Kd Qd", "Ah 3c 4h Jc"], "5s 7h Js", Fraction(973, 1640)),
        ("omaha", ["As Ah Kd 7c 2d", "Js Ts 9h 8h 6c"], "Qs 7h 2s", Fraction(400, 741)),
        ("razz", ["As 2d 4h 7c Kd Kh", "3s 5d 6h 8c Qd 3h"], None, Fraction(241, 520)),
        ("deuce_to_seven", ["2s 3d 4h 7c", "2h 5d 6c 8s"], None, Fraction(257, 473)),
    ],
)
def test_reference_equities_exactly_and_by_dealing(game, players, board, wanted):
    assert sh.equity(players, board=board, game=game).equity[0] == pytest.approx(wanted, abs=1e-14)
    dealt = sh.equity(players, board=board, game=game, method="monte_carlo", n=1e5, seed=1)
    assert abs(dealt.equity[0] - wanted) < 4 * dealt.stderr[0]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", ["omaha", "omaha_hi_lo"])
def test_omaha_equity_is_the_mean_over_every_board(game, seed):
    rng = random.Random(seed)
    cards, players, shown = 4 + seed % 3, 2 + seed % 2, (0, 3, 4, 0)[seed % 4]
    deck = close_deck(rng)
    deck += rng.sample(sorted(set(DECK) - set(deck)), 52 - len(deck))
    hands = [deck[i * cards :][:cards] for i in range(players)]
    rest = deck[players * cards :]
    board, left, dead = rest[:shown], rest[shown:][:17], rest[shown + 17 :]
    boards = sh.card_numbers([[*board, *more] for more in combinations(left, 5 - shown)])
    tables = np.broadcast_to(sh.card_numbers(hands), (len(boards), players, cards))
    shares = sh.showdown(tables, board=boards, game=game, shares=True)
    asked = {"board": board or None, "dead": dead, "game": game}
    found = sh.equity(hands, categories=True, **asked)
    assert found.equity == pytest.approx(shares.mean(0))
    assert list(found.wins) == (shares == 1).sum(0).tolist()
    assert list(found.ties) == ((shares > 0) & (shares < 1)).sum(0).tolist()
    seen = Counter(sh.classify_hands(tables[:, 0], board=boards, game=game))
    assert {name: round(p * len(boards)) for name, p in found.categories[0].items() if p} == seen
    if game == "omaha_hi_lo":
        highs = sh.showdown(tables, board=boards, game="omaha", shares=True)
        has_low = np.any(
            [
                sh.evaluate_hands(np.c_[tables[:, i], boards], "low > 0", game=game)
                for i in range(players)
            ],
            axis=0,
        )
        assert found.scoops == found.wins
        assert list(found.highs) == (highs > 0).sum(0).tolist()
        assert list(found.lows) == (has_low[:, None] & (2 * shares - highs > 1e-9)).sum(0).tolist()
        assert list(found.quarters) == np.isclose(shares, 0.25).sum(0).tolist()
    if shown:
        parts = sh.equity(hands, by="next_card", **asked).equities
        dealt = sh.equity(hands, by="next_card", method="monte_carlo", n=1e5, seed=1, **asked)
        for card in left:
            comes = (boards == sh.card_numbers(card)).any(1)
            assert parts[card] == pytest.approx(shares[comes, 0].mean())
            assert dealt.equities[card] == pytest.approx(parts[card], abs=0.03)


def test_a_random_omaha_hand_has_as_many_cards_as_the_others():
    found = sh.equity(["As Ah Kd 7c 2d", "random"], board="Qs 7h 2s 3s 3d", game="omaha")
    assert found.outcomes == 850_668


def test_published_counts():
    lows = sh.exact_distribution(game="razz", of="low").counts
    assert (lows[5], lows[8], sum(lows.values())) == (781_824, 13_171_200, 133_784_560)
    assert sh.exact_distribution(game="three_card").values == (48, 52, 720, 1096, 3744, 16440)
    assert sh.exact_distribution(game="deuce_to_seven").counts["straight"] == 9180
    assert sh.exact_distribution(game="omaha").values == (
        411_293_760,
        2_225_270_496,
        29_424_798_576,
        31_216_782_384,
        52_289_648_688,
        40_712_657_408,
        170_775_844_104,
        122_655_542_152,
        13_851_662_832,
    )


@pytest.mark.parametrize("of", ["category", "low", ["leading_rank", "low"]])
@pytest.mark.parametrize("board", [None, "3h", "3h 4h 8h"])
def test_omaha_is_counted_as_it_is_enumerated(of, board):
    dead = [card for card in DECK if card[0] in "679TJQ" or card in ("2c", "5d", "Kc")]
    asked = {"game": "omaha_hi_lo", "known": "Ah 2h", "board": board, "dead": dead, "of": of}
    assert sh.exact_distribution(**asked).counts == sh.enumerate_hands(**asked).counts


def test_a_game_sets_the_cards():
    found = sh.probability("flush", known="As Ks", board="2s 7s 9d", game="holdem")
    assert found.fraction == Fraction(378, 1081)
    assert sh.deal_hands(2, game="omaha", players=3).shape == (2, 3, 9)
    assert sh.deal_hands(2, 6, game="omaha").shape == (2, 1, 11)


def test_winning_is_what_equity_counts():
    asked = {"game": "holdem", "board": "2s 7s 9d Kd"}
    found = sh.equity(["As Ks", "random"], **asked)
    for word, outcomes in (("wins", found.wins[0]), ("ties", found.ties[0])):
        chance = sh.probability(word, known="As Ks", players=2, **asked).fraction
        assert chance == Fraction(outcomes, found.outcomes)
    ahead = sh.probability("strength > player(2, strength)", known="As Ks", players=2, **asked)
    assert ahead.fraction == Fraction(found.wins[0], found.outcomes)


@pytest.mark.parametrize("game", [*GAMES, "three_card"])
def test_the_game_travels_with_the_hands(game):
    hands = pickle.loads(pickle.dumps(sh.deal_hands(300, game=game, seed=4)))
    counts = sh.simulate_hands(300, game=game, seed=4)
    assert sh.tally_hands(hands).counts == counts.counts
    rows = hands[:, 0] if hands.ndim == 3 else hands
    assert Counter(sh.classify_hands(rows)) == {k: n for k, n in counts.counts.items() if n}
    assert sh.audit_deals(hands, of="one_pair").pvalue > 0.001


def test_an_audit_of_omaha_sees_a_seat_that_wins_too_often():
    hands = sh.deal_hands(1500, game="omaha", players=3, seed=2)
    assert sh.audit_deals(hands, of="wins").pvalue > 0.05
    kept = sh.evaluate_hands(hands, "wins") | (np.arange(1500) % 2 == 0)
    assert sh.audit_deals(np.asarray(hands)[kept], of="wins", game="omaha").pvalue < 1e-6


@pytest.mark.parametrize(
    ("hand", "game", "words"),
    [
        ("8s 6d 4h 2c As Kd Kh", "razz", "8-6-4-2-A"),
        ("2s 3d 4h 5c Ad", "deuce_to_seven", "A-5-4-3-2"),
        ("2s 3d Ad", "three_card", "straight, three high"),
        ("As 2d Kh Kc 3s 4d 8c Ks 9d", "omaha_hi_lo", "three of a kind, kings; low 8-4-3-2-A"),
        ("As 2d Kh Kc 3s 9d Ks", "stud_hi_lo", "three of a kind, kings; no low"),
    ],
)
def test_hands_in_words(hand, game, words):
    assert sh.describe_hand(hand, game=game) == words


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sh.probability("flush", 4, shared=5), 'game="omaha"'),
        (lambda: sh.classify_hands("As Ks Qs Js", board="2s 3d 4d"), 'game="omaha"'),
        (lambda: sh.probability("flush", 3, game="holdem"), "Hold'em"),
        (lambda: sh.probability("flush", game="razz"), "no flush"),
        (lambda: sh.probability("low == 5", game="holdem"), "low"),
        (lambda: sh.probability("low <= 8", game="razz"), "low"),
        (lambda: sh.probability("low < player(2, low)", game="razz", players=2), "not the best"),
        (lambda: sh.probability("low == lowest(low)", game="razz", players=2), "not the best"),
        (lambda: sh.probability("wins", game="holdem"), "players"),
        (lambda: sh.probability("strength > 5", game="holdem"), "strength"),
        (lambda: sh.probability("one_pair", game="razz", rules="short_deck"), "standard rules"),
        (lambda: sh.probability("value > 1", game="razz", deck=sh.die()), "poker deck"),
        (lambda: sh.probability("flush", game="badugi"), "omaha_hi_lo"),
        (lambda: sh.hand_strength("As Ks Qs Js Ts", game="razz"), "razz"),
        (lambda: sh.equity(["As Ks Qs Js", "2s 3s 4s 5s 6s"], game="omaha"), "same number"),
        (lambda: sh.equity(["As Ks Qs", "random"], game="omaha"), "4 to 6"),
        (lambda: sh.equity(["As Ks Qs Js", "random"], game="three_card"), "three-card"),
        (lambda: sh.equity(["As", "Ks"], game="razz", board="2s 3s 4s"), "no board"),
        (lambda: sh.equity(["As", "Ks"], game="best_five"), "how many cards"),
        (lambda: sh.equity(["As2s3s4s5s6s7s", "random"], game="razz", method="exact"), "monte"),
        (lambda: sh.audit_deals(sh.deal_hands(100, seed=1), game="razz"), "razz"),
    ],
)
def test_what_does_not_fit_its_game_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_command_line_takes_a_game(capsys):
    assert main(["exact", "--game", "three_card"]) == 0
    assert main(["equity", "As2sKdQd", "Ah3c4hJc", "--board=5s7hJs", "--game=omaha_hi_lo"]) == 0
    printed = capsys.readouterr().out
    assert "16,440" in printed
    assert "0.593293" in printed


def test_sorted_or_cut_hands_are_not_judged_in_another_game():
    razz = sh.deal_hands(50, game="razz", players=2, seed=3)
    assert (sh.showdown(np.sort(razz)) == sh.showdown(razz)).all()
    assert sh.describe_hand(razz).tolist() == sh.describe_hand(razz.reshape(-1, 7)).tolist()
    omaha = sh.deal_hands(50, game="omaha", seed=1)[:, 0]
    assert sh.tally_hands(omaha[:, :4], of="aces").total == 50
    flop = sh.tally_hands(omaha[:, :7], game="omaha")
    assert flop.counts == sh.tally_hands(omaha[:, :7], shared=3).counts
    for judge in (sh.tally_hands, sh.classify_hands):
        for hands in (omaha[:, :7], np.sort(omaha)):
            with pytest.raises(ValueError, match="4 to 6"):
                judge(hands)
        with pytest.raises(ValueError, match="two ways"):
            judge(np.asarray(omaha)[:, :8], game="omaha")
        with pytest.raises(ValueError, match="different decks, rules or games"):
            judge(np.concatenate([razz[:, 0], sh.deal_hands(9, game="seven_card_stud")]))


def test_equity_takes_the_deck_and_the_game_of_dealt_hands():
    for asked in ({"game": "holdem", "rules": "short_deck"}, {"game": "three_card"}):
        hands = sh.deal_hands(1, players=2, seed=1, **asked)[0, :, :2]
        assert sh.equity(hands) == sh.equity(np.asarray(hands), **asked)
    assert "36 cards" in repr(sh.equity(["AsKs", "QhQd"], rules="short_deck"))
