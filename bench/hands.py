"""Simulating, enumerating, ranking and counting hands."""

from functools import partial

import showhand as sh

from .timing import (
    heading,
    in_fresh_python,
    kernels,
    millions,
    milliseconds,
    row,
    seconds,
    seconds_in_r,
    seconds_in_turn,
)


def strengths(rules: sh.Rules | str) -> partial[object]:
    return partial(sh.hand_strength, sh.deal_hands(10**7, 7, rules=rules, seed=1), rules=rules)


def rates() -> None:
    """Dealing five cards is timed beside the peers."""
    six_decks = sh.poker_rules(decks=6)
    works = [
        ("simulate 7 cards", 5e7, partial(sh.simulate_hands, 5e7, 7)),
        ("the same, short deck", 5e7, partial(sh.simulate_hands, 5e7, 7, rules="short_deck")),
        ("the same, two known", 5e7, partial(sh.simulate_hands, 5e7, 7, known="As Kd")),
        ("the same, deuces wild", 1e7, partial(sh.simulate_hands, 1e7, 7, rules="deuces_wild")),
        ("the same, six decks", 1e7, partial(sh.simulate_hands, 1e7, 7, rules=six_decks)),
        ("simulate 13 cards", 2e7, partial(sh.simulate_hands, 2e7, 13)),
        ("enumerate 5 cards", 2_598_960, partial(sh.enumerate_hands, 5)),
        ("enumerate 7 cards", 133_784_560, partial(sh.enumerate_hands, 7)),
        ("`hand_strength`, 7 cards", 1e7, strengths("standard")),
        ("the same, Hong Kong rules", 1e7, strengths("hong_kong")),
        ("the same, a joker", 1e7, strengths("joker")),
        ("the same, deuces wild", 1e7, strengths("deuces_wild")),
        ("the same, six decks", 1e7, strengths(six_decks)),
    ]
    heading("million hands a second, one thread", *kernels())
    for name, hands, work in works:
        times = [seconds(partial(work, threads=1), 9, simd) for simd in kernels()]
        row(name, *(millions(hands / time) for time in times))


def from_r() -> None:
    heading("from R, one thread", "million hands a second")
    setup = "library(showhand); hands <- deal_hands(1e7, 7, seed = 1)"
    for code, hands in [
        ("simulate_hands(1e8, 7", 1e8),
        ("enumerate_hands(7", 133_784_560),
        ("hand_strength(hands", 1e7),
        ("classify_hands(hands", 1e7),
        ("tally_hands(hands", 1e7),
    ]:
        row(f"`{code})`", millions(hands / seconds_in_r(f"{code}, threads = 1)", 15, setup)))


def latencies() -> None:
    upside_down = sh.poker_rules(decks=8, jokers=4, bug=True, wild="2 7", royal=True)
    upside_down = sh.poker_rules(upside_down, order=upside_down.categories[::-1])
    odd = {"rules": upside_down, "dead": "As Kh Qd"}
    paired = "four_of_a_kind full_house three_of_a_kind two_pair one_pair"
    slowest = sh.poker_rules(order=f"flush straight {paired} straight_flush high_card".split())
    heading("work", "cost")
    for name, question in {
        "5 cards": {},
        "7 cards": {"cards": 7},
        "20 cards": {"cards": 20},
        "20 cards, three dead": {"cards": 20, "dead": "As Kh Qd"},
        "7 cards, the oddest rules": {"cards": 7} | odd,
        "9 cards, the oddest rules": {"cards": 9} | odd,
        "16 cards, the slowest order": {"cards": 16, "rules": slowest},
    }.items():
        row(f"count {name}", milliseconds(seconds(partial(sh.exact_distribution, **question), 5)))
    one, two = seconds_in_turn([partial(sh.simulate_hands, 1e9, threads=n) for n in (1, 2)], 15)
    row("simulating on two threads", f"{one / two:.2f} times as fast as on one")
    memory = in_fresh_python("sh.simulate_hands(1e9)")[1]
    row("memory that a billion simulated hands add", f"{memory:.1f} MB")
    imports = [in_fresh_python("import showhand", "import numpy")[0] for _ in range(15)]
    row("`import showhand` after NumPy", milliseconds(min(imports)))
    first = "import showhand; showhand.probability('aces >= 1')"
    firsts = [in_fresh_python(first, "import numpy")[0] for _ in range(15)]
    row("that, and a first `probability`", milliseconds(min(firsts)))
    loads = [seconds_in_r("library(showhand)", 1, setup="invisible()") for _ in range(15)]
    row("`library(showhand)`", milliseconds(min(loads)))


def run() -> None:
    rates()
    from_r()
    latencies()
