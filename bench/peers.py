"""Dealing, classifying and tallying five-card hands, by each tool that R and Python users have."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import eval7
import numpy as np
import phevaluator
import pokerkit
import treys

import showhand as sh

from .timing import heading, millions, row, scalar_rate, seconds, seconds_in_r

R_LOOP = """
counts <- integer(9)
for (i in 1:20000) {
  hand <- sample.int(52, 5) - 1L
  ranks <- sort(hand %% 13L); most <- max(tabulate(ranks + 1L)); different <- length(unique(ranks))
  flush <- length(unique(hand %/% 13L)) == 1
  run <- different == 5 && (ranks[5] - ranks[1] == 4 || ranks[2] - ranks[1] == 9)
  kind <- switch(different, NA, 6 - most, 9 - most, 8, if (run) 5 - 4 * flush else 9 - 5 * flush)
  counts[kind] <- counts[kind] + 1L
}"""


def numpy_batch(generator: np.random.Generator, size: int = 1 << 15) -> Any:
    """Draws with replacement, and drops the hands that repeat a card."""
    cards = generator.integers(0, 52, (5, size), dtype=np.uint8)
    ranks, pairs, distinct = cards >> 2, np.zeros(size, np.uint8), np.ones(size, bool)
    for i in range(5):
        for j in range(i):
            pairs += (ranks[i] == ranks[j]).view(np.uint8)
            distinct &= cards[i] != cards[j]
    high = ranks.max(axis=0)
    wheel = (high == 12) & (ranks.sum(axis=0, dtype=np.uint8) == 18)
    straight = (pairs == 0) & ((high - ranks.min(axis=0) == 4) | wheel)
    flush = np.bitwise_or.reduce(cards[1:] ^ cards[0]) & 3 == 0
    kinds = pairs + 7 * straight.view(np.uint8) + 8 * flush.view(np.uint8)
    return np.bincount(kinds[distinct], minlength=16)


def numpy_rate() -> float:
    def simulate() -> int:
        generator = np.random.Generator(np.random.SFC64(1))
        return int(sum(numpy_batch(generator) for _ in range(200)).sum())

    return simulate() / seconds(simulate, 3)


def loop_rate(
    deck: Sequence[Any], classify: Callable[[list[Any]], object], n: int = 30_000
) -> float:
    return n / seconds(lambda: Counter(classify(random.sample(deck, 5)) for _ in range(n)), 3)


def run() -> None:
    evaluator, scalar = treys.Evaluator(), scalar_rate()
    rates = {
        "showhand from Python": 3e8 / seconds(lambda: sh.simulate_hands(3e8, threads=1), 25),
        "showhand from R": 3e8 / seconds_in_r("simulate_hands(3e8, threads = 1)", 25),
        "tuned scalar C loop": scalar,
        "hand-tuned NumPy": numpy_rate(),
        "eval7": loop_rate(eval7.Deck().cards, lambda hand: eval7.handtype(eval7.evaluate(hand))),
        "phevaluator": loop_rate(range(52), lambda hand: phevaluator.evaluate_cards(*hand)),
        "treys": loop_rate(
            treys.Deck.GetFullDeck(),
            lambda hand: evaluator.get_rank_class(evaluator.evaluate(hand, [])),
        ),
        "pokerkit": loop_rate(
            pokerkit.Deck.STANDARD, lambda hand: pokerkit.StandardHighHand(hand).entry.label, 5000
        ),
        "plain R loop": 20_000 / seconds_in_r(R_LOOP, 2),
    }
    heading("five-card hands, one thread", "million a second", "times the scalar loop")
    for name, rate in rates.items():
        row(name, millions(rate), f"{rate / scalar:.3g}")
