"""Counting visits only one of the deals that differ by their suits. Enumeration visits all."""

import itertools
from collections import Counter

import pytest

import showhand as sh


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"known": "As"},
        {"known": "As Kh"},
        {"dead": "9s 9h"},
        {"known": "9s", "dead": "9h"},
        {"rules": sh.poker_rules(lowest_rank=8, jokers=2)},
        {"rules": sh.poker_rules(lowest_rank=8, wild="8")},
        {"rules": "hong_kong"},
    ],
)
@pytest.mark.parametrize(
    "other",
    [
        "aces + 5 * faces",
        "hearts",
        "count(red)",
        "count(spade and face)",
        "max(pattern(suit))",
        "distinct(suit)",
        "has('Kd')",
    ],
)
def test_a_category_with_another_feature(other, options):
    asked = {"of": ["category", other], "rules": "short_deck"} | options
    assert sh.exact_distribution(6, **asked).counts == sh.enumerate_hands(6, **asked).counts


def test_ordered_deals_against_their_definition():
    rules = sh.poker_rules(lowest_rank=9)
    deck = [rank + suit for rank in "9TJQKA" for suit in "shdc" if rank + suit != "Qd"]
    hands = [("Qd", *drawn) for drawn in itertools.permutations(deck, 4)]
    is_pair = (sorted(Counter(card[0] for card in hand).values()) == [1, 1, 1, 2] for hand in hands)
    wanted = sum(
        pair and hand[2][1] == "h" and hand[4][0] == "A"
        for hand, pair in zip(hands, is_pair, strict=True)
    )
    event = "one_pair and nth(3, heart) and nth(5, ace)"
    assert sh.probability(event, known="Qd", rules=rules).fraction * len(hands) == wanted
