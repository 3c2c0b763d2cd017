"""How many hands fall in each cell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from ._call import call
from ._report import Result
from .decks import Deck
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

    `plot(kind)` draws "bars" or "points". By default it draws poker categories and patterns as
    points on a log scale, a joint table as a "heatmap", and the rest as bars. Other kinds are
    "normal", the bars under the normal curve; for a simulation, the "convergence" of its shares
    and its running "mean"; and for exact counts, the "tree" of the draws and the "venn" diagram of
    two or three events.

    Attributes:
        kind: "exact", "simulated" or "recorded".
        categories, values: the cells, and the count of each.
        cells: what the cells are: poker "categories", "numbers", "places" (numbers, and then
            "none"), "patterns", "truths" (False and True), a source's "items", "pairs" in a joint
            table, or "names" of your own. Numbers with no end have a last cell such as ">75".
        of, given: what was counted (None for the poker category), and the condition, if any.
        cards, players, shared: the number of each player's cards, of players, and of shared cards.
        known, board, dead: the first player's known cards, the known shared ones, and those that
            are out of the deck.
        rules, deck, until: the poker rules, or a source or another deck; and what ends the draws.
        game: the poker game, or None.
        shards, shuffling: for a simulation, which hands of which seeds it covers, and the shuffle.
        table: for rounds of five-card draw, the pay table.
        dealt: for a sample with `given`, all its hands, of which `total` met the condition.
        note: what was assumed, if anything.
    """

    kind: str
    categories: tuple[Cell, ...]
    values: tuple[int, ...]
    cards: int | None
    rules: Rules | None
    known: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    shards: tuple[Shard, ...] = ()
    shuffling: Shuffling = Shuffling()
    #: For rounds played at a pay table, whose rows are then the categories.
    table: Paytable | None = None
    of: str | tuple[Any, ...] | None = None
    given: str | None = None
    players: int = 1
    board: tuple[str, ...] = ()
    shared: int = 0
    deck: Deck | None = None
    cells: str = "categories"
    dealt: int | None = None
    note: str = ""
    #: The code of the reason why these counts cannot be tested, if there is one.
    _flaw: str | None = field(default=None, compare=False)
    _phrases: dict[str, str] | None = field(default=None, compare=False)
    until: str | None = None
    #: The mean and the variance, where the cells end in a rest and so do not tell them.
    _moments_of_rest: tuple[Fraction, Fraction] | None = field(default=None, compare=False)
    game: str | None = None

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
        """Of cells that are numbers, or False and True; otherwise None. See `expected_value`.

        With a rest such as ">75", it is exact for a count or a sum, and None for anything else.
        """
        return self._moments()[0] if self._has_moments() else None

    @property
    def variance(self) -> Fraction | float | None:
        """As `mean`, but a float past 3,800 digits. For a sample too, it divides by the total."""
        return self._moments()[1] if self._has_moments() else None

    @property
    def margins(self) -> tuple[Distribution, Distribution] | None:
        """Of a joint table: the distribution of each of its two questions. Else None."""
        return (self._margin(0), self._margin(1)) if self.cells == "pairs" else None

    @property
    def covariance(self) -> Fraction | None:
        """Of a joint table of numbers or events. For a sample too, it divides by the total."""
        text = self._joint().get("exact_covariance") if self.cells == "pairs" else None
        return None if text is None else Fraction(text)

    @property
    def correlation(self) -> float | None:
        """As `covariance`; None also if one of the two never varies."""
        correlation: float = self._joint()["correlation"] if self.cells == "pairs" else np.nan
        return None if np.isnan(correlation) else correlation

    @property
    def independent(self) -> bool | None:
        """Of an exact joint table: whether its two questions are independent. None for a sample."""
        is_known = self.cells == "pairs" and self.kind == "exact"
        return bool(self._joint()["independent"]) if is_known else None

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
        cells: dict[str, Sequence[Any]] = {"category": self.categories}
        if self.cells == "pairs":
            cells = {
                name: [pair[side] for pair in self.categories] for side, name in enumerate("xy")
            }
        return cells | {"count": self.values, "probability": shares}

    @property
    def _question(self) -> Question:
        return Question(**{name: getattr(self, name) for name in PARTS})

    def _count_arguments(self, more: dict[Cell, int] | None = None) -> dict[str, Any]:
        counts = [*zip(self.categories, self.values, strict=True), *(more or {}).items()]
        moments = zip(("exact_mean", "exact_variance"), self._moments_of_rest or (), strict=False)
        return {name: str(moment) for name, moment in moments} | {
            "cells": self.cells,
            "categories": tuple(cell_name(cell) for cell, _ in counts),
            "digits": tuple(str(count) for _, count in counts),
        }

    def _with_counts(self, more: dict[Cell, int]) -> Distribution:
        """Adds counts by cell. Numbers and patterns that are new take their places in the order."""
        return self._with_cells(call("merge_counts", **self._count_arguments(more)))

    def _with_cells(self, found: dict[str, Any]) -> Distribution:
        counts = tuple(map(int, found["digits"]))
        return replace(self, cells=found["cells"], categories=cells_in(found), values=counts)

    def _joint(self, side: int = 0) -> dict[str, Any]:
        return call("joint", side=side, **self._count_arguments())

    def _margin(self, side: int) -> Distribution:
        margin = self._with_cells(self._joint(side))
        return replace(margin, of=self.of[side] if self.of else None)

    def _has_moments(self) -> bool:
        if self.cells not in ("numbers", "truths"):
            return False
        has_rest = any(isinstance(cell, str) and count for cell, count in self.counts.items())
        return self._moments_of_rest is not None if has_rest else any(self.values)

    def _moments(self, **values: Any) -> tuple[Fraction, Fraction | float]:
        found = call("expected_value", **self._count_arguments(), **values)
        exact = found.get("exact_variance")
        return Fraction(found["exact_mean"]), Fraction(exact) if exact else found["variance"]

    def _facts(self) -> dict[str, Any]:
        shards = {key.name: [vars(one)[key.name] for one in self.shards] for key in fields(Shard)}
        facts = {name: getattr(self, name) for name in ("kind", "dealt", "note")}
        facts |= {"probabilities": self._columns()["probability"], **self._count_arguments()}
        facts |= {"table": self.table and self.table.preset, **vars(self.shuffling), **shards}
        return facts | question_arguments(**self._question._options())
