"""Urns, dice and coins: exercises beside icepool, and simulations beside NumPy."""

import csv
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from icepool import Deck, Die

import showhand as sh

from .timing import heading, millions, milliseconds, row, seconds, seconds_in_turn

BENCHMARKED = 25


def answer(case: dict[str, str]) -> Fraction:
    asked: dict[str, Any] = {name: case[name] or None for name in ("given", "until")}
    asked |= {name: int(case[name]) for name in ("cards", "players") if case[name]}
    asked |= {"deck": sh.Source(case["deck"]) if case["deck"] else None, "threads": 1}
    if case["figure"] == "probability":
        return Fraction(sh.probability(case["question"], method="exact", **asked).fraction or 0)
    of = [case["question"], case["second"]] if case["second"] else case["question"]
    return Fraction(getattr(sh.exact_distribution(of=of, **asked), case["figure"]))


def after_draws(step: Callable[[Any], Any], start: Any, draws: int) -> Any:
    """A chain over states, which is how icepool follows the order of the draws."""
    return Die([start]).map(step, star=False, repeat=draws)


def birthdays() -> Fraction:
    def step(seen: int) -> Any:
        return Die([seen + 1, seen], times=[365 - seen, seen])

    return (after_draws(step, 0, 23) < 23).probability(True)


def matches() -> Fraction:
    def step(state: Any) -> Any:
        place, left = state
        if place < 0:
            return state
        others = [(place + 1, tuple(m for m in left if m != n)) for n in left if n != place]
        return Die(others + [(-1, ())] * (place in left))

    return after_draws(step, (0, tuple(range(13))), 13).marginals[0].probability(-1)


def neighbours() -> Fraction:
    """The state has the cards left of the last rank, and how many others have 1 to 4 left."""

    def step(state: tuple[int, ...]) -> Any:
        last, *ranks = state
        if last < 0:
            return state
        after = {(-1,): last}
        for left, count in enumerate(ranks, 1):
            now = [n - (i == left) + (i == last) for i, n in enumerate(ranks, 1)]
            after[left - 1, *now] = left * count
        return Die({own: ways for own, ways in after.items() if ways})

    return after_draws(step, (0, 0, 0, 0, 13), 52).probability((-1,))


def colour_changes() -> Fraction:
    def step(state: tuple[int, ...]) -> Any:
        changes, last, blue, red = state
        after = {(changes + (last == 2), 1, blue - 1, red): blue}
        after[changes + (last == 1), 2, blue, red - 1] = red
        return Die({own: ways for own, ways in after.items() if ways})

    return after_draws(step, (0, 0, 30, 20), 50).marginals[0].mean()


def dominoes() -> Fraction:
    tiles = Deck([(left, right) for left in range(7) for right in range(left, 7)])
    return tiles.deal(2).expand().map(lambda a, b: bool({*a} & {*b}), star=True).probability(True)


def second_ace() -> Fraction:
    def step(state: tuple[int, int]) -> Any:
        place, aces = state
        after = {(place + 1, aces + 1): 4 - aces, (place + 1, aces): 48 - place + aces}
        return state if aces == 2 else Die({own: ways for own, ways in after.items() if ways})

    return after_draws(step, (0, 0), 52).marginals[0].mean()


def rare_tiles() -> Fraction:
    first = Deck({1: 5, 0: 95}).deal(50).sum()
    return first.probability(0) + first.probability(5)


#: The exercises with the most outcomes or states.
BY_ICEPOOL: dict[str, Callable[[], Fraction]] = {
    "all rare tiles to one player": rare_tiles,
    "the second ace": second_ace,
    "birthdays": birthdays,
    "half of 1,000 tosses": lambda: (1000 @ Die([0, 1])).probability(500),
    "dominoes": dominoes,
    "matches": matches,
    "neighbours of one rank": neighbours,
    "colour changes": colour_changes,
}


def exercises() -> None:
    sys.setrecursionlimit(5000)  # icepool adds up 1,000 dice by recursion
    lines = Path("tests/data/experiments.tsv").read_text().splitlines()
    cases = list(csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE))[:BENCHMARKED]
    heading("exactly, one thread", "showhand", "icepool", "times")
    others = []
    for case in cases:
        ours, peer = seconds(partial(answer, case)), BY_ICEPOOL.get(case["exercise"])
        assert answer(case) == Fraction(case["answer"])
        if peer is None:
            others.append(ours)
            continue
        assert peer() == answer(case)
        theirs = seconds(peer, 2)
        row(case["exercise"], milliseconds(ours), milliseconds(theirs), f"{theirs / ours:,.0f}")
    row(f"the slowest of the other {len(others)}", milliseconds(max(others)), "", "")


def simulations() -> None:
    generator, n = np.random.default_rng(1), 4_000_000

    def dice(count: int) -> Any:
        return generator.integers(1, 7, (count, n), np.uint8).sum(axis=0, dtype=np.uint16)

    def tosses(count: int) -> Any:
        return (generator.random((count, n), np.float32) < 0.6).sum(axis=0, dtype=np.uint8)

    def birthdays_seen() -> Any:
        return (np.diff(np.sort(generator.integers(0, 365, (n, 23), np.uint16))) > 0).sum(axis=1)

    binomial = partial(generator.binomial, 100, 0.6, n)
    hypergeometric = partial(generator.hypergeometric, 17, 23, 7, n)
    lands = sh.urn({"land": 17, "spell": 23})
    works: dict[str, tuple[Any, ...]] = {
        "the sum of 2 dice": (2, "sum(value)", sh.die(), partial(dice, 2)),
        "the sum of 10 dice": (10, "sum(value)", sh.die(), partial(dice, 10)),
        "the sum of 100 dice": (100, "sum(value)", sh.die(), partial(dice, 100)),
        "heads in 10 tosses of a bent coin": (10, "heads", sh.coin(0.6), partial(tosses, 10)),
        "the same in 100, beside `binomial`": (100, "heads", sh.coin(0.6), binomial),
        "7 from an urn of 40, beside `hypergeometric`": (7, "land", lands, hypergeometric),
        "different birthdays among 23": (23, "distinct(value)", sh.die(365), birthdays_seen),
    }
    heading("million repetitions a second, one thread", sh.simd_name(), "NumPy", "times")
    for name, (draws, of, deck, peer) in works.items():
        ours = partial(sh.simulate_hands, n, draws, of=of, deck=deck, threads=1)
        own, theirs = seconds_in_turn([ours, lambda peer=peer: np.bincount(peer())], 5)
        row(name, millions(n / own), millions(n / theirs), f"{theirs / own:.1f}")


def run() -> None:
    exercises()
    simulations()
