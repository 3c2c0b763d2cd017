"""How many hands fall in each cell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from ._call import call
from ._report import Result
from .decks import CardDeck
from .questions import PARTS, Cell, Question, cells_in, question_arguments
from .rules import Rules
from .words import cell_name, refusal

if TYPE_CHECKING:
    from .paytables import Paytable


@dataclass(frozen=True)
class Shard:
    """A part of a simulation: the `n` hands of a `seed` that follow the first `skip`.

    `rng` names the random number generator, and is None for the default one.
    """

    seed: int
    skip: int
    n: int
    rng: str | None = None


@dataclass(frozen=True)
class Shuffling:
    """How the deck was shuffled for each hand. `shuffle_decks` describes the methods.

    Attributes:
        shuffle, passes: the method, and how many times it was repeated.
        carry_over: whether each shuffle started from the last order, and not from a sorted deck.
    """

    shuffle: str = "fisher_yates"
    passes: int = 1
    carry_over: bool = False


def _merge_shards(shards: Sequence[Shard]) -> tuple[Shard, ...]:
    numbers: dict[str, Any] = {
        name: np.array([getattr(shard, name) for shard in shards]) for name in ("seed", "skip", "n")
    }
    merged = call("merge_shards", rng=tuple(shard.rng for shard in shards), **numbers)
    return tuple(
        Shard(seed, skip, n, rng or None)
        for seed, skip, n, rng in zip(*(merged[name] for name in (*numbers, "rng")), strict=True)
    )


@dataclass(frozen=True, repr=False)
class Distribution(Result):
    """Counts of hands by cell. A cell is a poker category, or a value of a question.

    It comes from `exact_distribution`, `simulate_hands`, `tally_hands` and their like. Most uses
    need only `counts`, `probabilities`, `fractions` and `total`. `a + b` adds up two samples, if
    they answer the same question and share no hand.

    `plot(kind)` draws "bars", "points", or the "convergence" of a simulation inside its 95% bands.
    It has a log scale unless the cells are numbers or False and True, or `log=False`. By default it
    draws points on a log scale, and bars otherwise.

    Attributes:
        kind: "exact", "simulated" or "recorded".
        categories, values: the cells, and the count of each.
        cells: what the cells are: poker "categories", "numbers", "places" (numbers, and then
            "none"), "patterns", "truths" (False and True), or "names" of your own.
        of, given: what was counted (None for the poker category), and the condition, if any.
        cards, players, shared: the number of each player's cards, of players, and of shared cards.
        known, board, dead: the first player's known cards, the known shared ones, and those that
            are out of the deck.
        rules, deck: the poker rules, or a deck from `card_deck`.
        shards, shuffling: for a simulation, which hands of which seeds it covers, and the shuffle.
        table: for rounds of five-card draw, the pay table.
        dealt: for a sample with `given`, all its hands, of which `total` met the condition.
        note: what was assumed, if anything.
    """

    kind: str
    categories: tuple[Cell, ...]
    values: tuple[int, ...]
    cards: int
    rules: Rules | None
    known: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    shards: tuple[Shard, ...] = ()
    shuffling: Shuffling = Shuffling()
    #: For rounds played at a pay table, whose rows are then the categories.
    table: Paytable | None = None
    of: str | tuple[tuple[str, str], ...] | None = None
    given: str | None = None
    players: int = 1
    board: tuple[str, ...] = ()
    shared: int = 0
    deck: CardDeck | None = None
    cells: str = "categories"
    dealt: int | None = None
    note: str = ""
    #: The code of the reason why these counts cannot be tested, if there is one.
    _flaw: str | None = field(default=None, compare=False)
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name: ClassVar = "distribution"

    @property
    def counts(self) -> dict[Cell, int]:
        """The hands of each cell. Poker categories come best first, and numbers rising."""
        return dict(zip(self.categories, self.values, strict=True))

    @property
    def total(self) -> int:
        """The number of hands."""
        return sum(self.values)

    @property
    def probabilities(self) -> dict[Cell, float]:
        """The share of each cell; NaN if there are no hands."""
        total = self.total
        return {name: count / total if total else np.nan for name, count in self.counts.items()}

    @property
    def fractions(self) -> dict[Cell, Fraction]:
        """The same shares, exactly."""
        if not self.total:
            raise refusal("report.no_fractions")
        total = self.total
        return {name: Fraction(count, total) for name, count in self.counts.items()}

    @property
    def mean(self) -> Fraction | None:
        """Of cells that are numbers, or False and True; otherwise None. See `expected_value`."""
        return self._moments()[0] if self._has_moments() else None

    @property
    def variance(self) -> Fraction | None:
        """As `mean`. For a sample too, it divides by the total."""
        return self._moments()[1] if self._has_moments() else None

    @property
    def seed(self) -> int | None:
        """The seed of a simulation; None if there is none, or `shards` has several."""
        seeds = {shard.seed for shard in self.shards}
        return seeds.pop() if len(seeds) == 1 else None

    def __add__(self, other: Distribution) -> Distribution:
        if not isinstance(other, Distribution):
            return NotImplemented
        parts = ("kind", *PARTS, "shuffling", "table")
        differing = tuple(part for part in parts if getattr(self, part) != getattr(other, part))
        call("check_merge", kinds=(self.kind, other.kind), differing=differing)
        return replace(
            self._with_counts(other.counts),
            _flaw=self._flaw or other._flaw,
            shards=_merge_shards(self.shards + other.shards),
            dealt=None if self.dealt is None or other.dealt is None else self.dealt + other.dealt,
        )

    def __radd__(self, other: int) -> Distribution:
        """Lets `sum` start from 0."""
        return self if other == 0 else NotImplemented

    def _columns(self) -> dict[str, Sequence[Any]]:
        shares = list(self.probabilities.values())
        return {"category": self.categories, "count": self.values, "probability": shares}

    @property
    def _question(self) -> Question:
        return Question(**{name: getattr(self, name) for name in PARTS})

    def _count_arguments(self, more: dict[Cell, int] | None = None) -> dict[str, Any]:
        counts = [*zip(self.categories, self.values, strict=True), *(more or {}).items()]
        return {
            "cells": self.cells,
            "categories": tuple(cell_name(cell) for cell, _ in counts),
            "digits": tuple(str(count) for _, count in counts),
        }

    def _with_counts(self, more: dict[Cell, int]) -> Distribution:
        """Adds counts by cell. Numbers and patterns that are new take their places in the order."""
        merged = call("merge_counts", **self._count_arguments(more))
        counts = tuple(map(int, merged["digits"]))
        return replace(self, cells=merged["cells"], categories=cells_in(merged), values=counts)

    def _has_moments(self) -> bool:
        return self.cells in ("numbers", "truths") and any(self.values)

    def _moments(self, **values: Any) -> tuple[Fraction, Fraction]:
        found = call("expected_value", **self._count_arguments(), **values)
        return Fraction(found["exact_mean"]), Fraction(found["exact_variance"])

    def _facts(self) -> dict[str, Any]:
        shards = {key.name: [vars(one)[key.name] for one in self.shards] for key in fields(Shard)}
        facts = {name: getattr(self, name) for name in ("kind", "dealt", "note")}
        facts |= {"probabilities": self._columns()["probability"], **self._count_arguments()}
        facts |= {"table": self.table and self.table.preset, **vars(self.shuffling), **shards}
        return facts | question_arguments(**self._question._options())
