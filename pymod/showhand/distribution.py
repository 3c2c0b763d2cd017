"""How many hands fall in each category."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from ._call import call
from ._display import Tabular
from .rules import Rules, poker_rules

if TYPE_CHECKING:
    from fractions import Fraction

    from matplotlib.axes import Axes

    from .paytables import Paytable


@dataclass(frozen=True)
class Shard:
    """The `n` hands of a seed that follow the first `skip`."""

    seed: int
    skip: int
    n: int
    rng: str | None = None


@dataclass(frozen=True)
class Shuffling:
    """How the deck was shuffled for each hand."""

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
class Distribution(Tabular):
    """Counts of hands by category, and the question that they answer.

    `kind` is "exact", "simulated" or "recorded". `a + b` adds up two that are not exact, if they
    answer the same question and share no hand.
    """

    kind: str
    categories: tuple[str, ...]
    values: tuple[int, ...]
    cards: int
    rules: Rules
    known: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    shards: tuple[Shard, ...] = ()
    shuffling: Shuffling = Shuffling()
    #: For rounds played at a pay table, whose rows are then the categories.
    table: "Paytable | None" = None

    _formats: ClassVar = {"category": "", "count": ",", "probability": ".8f"}

    @property
    def counts(self) -> dict[str, int]:
        """The hands of each category, best first."""
        return dict(zip(self.categories, self.values, strict=True))

    @property
    def total(self) -> int:
        """The number of hands."""
        return sum(self.values)

    @property
    def probabilities(self) -> dict[str, float]:
        """The share of each category; NaN if there are no hands."""
        total = self.total
        return {name: count / total if total else np.nan for name, count in self.counts.items()}

    @property
    def fractions(self) -> "dict[str, Fraction]":
        """The same shares, exactly."""
        from fractions import Fraction

        if not self.total:
            raise ValueError("a distribution of no hands has no fractions")
        return {name: Fraction(count, self.total) for name, count in self.counts.items()}

    @property
    def seed(self) -> int | None:
        """The seed of a simulation; None if there is none, or `shards` has several."""
        seeds = {shard.seed for shard in self.shards}
        return seeds.pop() if len(seeds) == 1 else None

    def __add__(self, other: "Distribution") -> "Distribution":
        if not isinstance(other, Distribution):
            return NotImplemented
        if "exact" in (self.kind, other.kind):
            raise ValueError("an exact distribution has every hand already, and cannot be added to")
        for part in ("kind", "cards", "rules", "known", "dead", "shuffling", "table"):
            if getattr(self, part) != getattr(other, part):
                raise ValueError(f"the distributions answer different questions: {part} differs")
        return replace(
            self,
            values=tuple(a + b for a, b in zip(self.values, other.values, strict=True)),
            shards=_merge_shards(self.shards + other.shards),
        )

    def __radd__(self, other: int) -> "Distribution":
        """Lets `sum` start from 0."""
        return self if other == 0 else NotImplemented

    def plot(
        self,
        kind: str = "bars",
        *,
        log: bool = True,
        language: str = "en",
        ax: "Axes | None" = None,
    ) -> "Axes":
        """Draws "bars", or a simulation's "convergence" inside its 95% bands. Needs matplotlib."""
        from .plots.distributions import plot_distribution

        return plot_distribution(self, kind, log, language, ax)

    def _columns(self) -> dict[str, Sequence[Any]]:
        shares = list(self.probabilities.values())
        return {"category": self.categories, "count": self.values, "probability": shares}

    def _heading(self) -> str:
        start = "All" if self.kind == "exact" else self.kind.capitalize() + ":"
        what = f"plays at {self.table.preset}" if self.table else f"hands of {self.cards} cards"
        parts = [f"{start} {self.total:,} {what}"]
        parts += [
            f"{name} {' '.join(cards)}"
            for name, cards in (("known", self.known), ("dead", self.dead))
            if cards
        ]
        if self.seed is not None:
            parts.append(f"seed {self.seed}")
        parts += sorted({shard.rng for shard in self.shards if shard.rng})
        if self.shuffling != Shuffling():
            carried = ", carried over" * self.shuffling.carry_over
            parts.append(f"{self.shuffling.shuffle} x {self.shuffling.passes}{carried}")
        return ", ".join(parts)

    def _remarks(self) -> list[str]:
        return [] if self.table or self.rules == poker_rules() else [repr(self.rules)]
