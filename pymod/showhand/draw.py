"""The exact odds of five-card draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ._call import call, seeding
from ._inputs import Cards, as_cards
from ._report import Result
from .counting import exact_distribution
from .distribution import Distribution, Shard
from .paytables import Paytable, PaytableLike, as_paytable, strategy_of, table_arguments
from .rules import RulesLike, rule_arguments


def split_hand(hand: Cards, hold: Cards | None, rules: RulesLike) -> dict[str, Any]:
    """The cards held, as `known`, and the others, as `dead`."""
    return call("draws", hand=as_cards(hand), hold=as_cards(hold), **rule_arguments(rules))


def draw_distribution(
    hand: Cards, hold: Cards | None, *, rules: RulesLike = "standard"
) -> Distribution:
    """Counts the final hands in five-card draw, when you keep some cards and replace the others.

    The new cards come from the rest of the deck. The cards that you throw away do not come back.

    Args:
        hand: the five cards that were dealt, such as "As Ks Qs Js 2d".
        hold: those of them that you keep, or None to replace all five.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".

    Returns:
        A `Distribution`. Its `counts`, `probabilities` and `fractions` are dicts by poker category.
        `total` is the number of possible draws. It prints as a table, and has `plot()` and
        `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.draw_distribution("As Ks Qs Js 2d", "As Ks Qs Js").fractions["flush"]
        Fraction(8, 47)

    See also:
        `best_holds`, `exact_distribution`, `expected_value`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)
    """
    return exact_distribution(rules=rules, **split_hand(hand, hold, rules))


@dataclass(frozen=True)
class Hold:
    """The `cards` to keep in five-card draw, and their `expected_return` for a stake of 1."""

    cards: tuple[str, ...]
    expected_return: Fraction


@dataclass(frozen=True, repr=False)
class Holds(Result):
    """The 32 `holds` from `best_holds`, best first. Index it like a list, or `plot()` it."""

    holds: tuple[Hold, ...]

    _name = "holds"

    def __getitem__(self, index: Any) -> Any:
        return self.holds[index]

    def __iter__(self) -> Iterator[Hold]:
        return iter(self.holds)

    def __len__(self) -> int:
        return len(self.holds)

    def _columns(self) -> dict[str, Sequence[Any]]:
        returns = [float(hold.expected_return) for hold in self]
        return {"cards": [" ".join(hold.cards) for hold in self], "expected_return": returns}

    def _facts(self) -> dict[str, Any]:
        return self._columns()


def holds_in(found: dict[str, Any]) -> Holds:
    pairs = zip(found["cards"], found["numerators"], strict=True)
    holds = (
        Hold(tuple(cards.split()), Fraction(top, found["denominator"])) for cards, top in pairs
    )
    return Holds(tuple(holds))


def best_holds(hand: Cards, table: PaytableLike = "show_hand") -> Holds:
    """Ranks the 32 ways to play a hand of five-card draw, by their exact expected return.

    A hold is the set of cards that you keep; the others are replaced. Its expected return is the
    mean pay over all possible draws, divided by the stake. A return of 1 wins back the stake.

    Args:
        hand: the five cards that were dealt, such as "As Ks Qs Js Jd".
        table: a pay table from `paytable`, or the name of a preset, such as "jacks_or_better".

    Returns:
        `Holds`, best first, which can be indexed like a list. Each has its `cards`, and its
        `expected_return` as a fraction. Of equal holds, that with fewer cards comes first, and then
        that with the higher ones.

    Examples:
        >>> import showhand as sh
        >>> sh.best_holds("As Ks Qs Js Jd", "jacks_or_better")[0]
        Hold(cards=('As', 'Ks', 'Qs', 'Js'), expected_return=Fraction(871, 47))

    See also:
        `draw_distribution`, `paytable`, `analyze_paytable`, `draw_game`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, sections 6.1 and 6.2.
    """
    table = as_paytable(table)
    return holds_in(
        call("holds", hand=as_cards(hand), strategy=strategy_of(table), **vars(table.rules))
    )


@dataclass(frozen=True, repr=False)
class PaytableAnalysis(Result):
    """What a pay table returns under the best play, from `analyze_paytable`.

    `plot()` draws each row's share of the return.

    Attributes:
        table: the pay table.
        expected_return, variance: the mean and variance of one round's pay, for a stake of 1.
        distribution: how often each row comes, over all deals and draws.
        shares: what each row adds to the return.
        no_draw: the same analysis where every hand is kept as dealt.
    """

    table: Paytable
    expected_return: Fraction
    variance: float
    distribution: Distribution
    shares: tuple[float, ...]
    no_draw: PaytableAnalysis | None = None

    _name = "analysis"

    def _columns(self) -> dict[str, Sequence[Any]]:
        probabilities = list(self.distribution.probabilities.values())
        return self.table._columns() | {"probability": probabilities, "share": self.shares}

    def _facts(self) -> dict[str, Any]:
        whole = {"expected_return": float(self.expected_return), "variance": self.variance}
        return table_arguments(self.table) | self._columns() | whole | {"no_draw": self.no_draw}


def analyze_paytable(table: PaytableLike = "show_hand") -> PaytableAnalysis:
    """Finds the exact return of a pay table in five-card draw, under the best play.

    The return is the mean pay for a stake of 1, when every hand is dealt from a fresh deck and
    played with its best hold. One minus the return is the house edge: the share of each stake that
    the player loses in the long run.

    Args:
        table: a pay table from `paytable`, or the name of a preset, such as "jacks_or_better".

    Returns:
        A `PaytableAnalysis`. It has the `expected_return` as a fraction, and the `variance` of one
        round. `distribution` says how often each row comes, and `shares` what each adds to the
        return. `no_draw` is the same analysis for a player who keeps every hand as dealt. It prints
        as a table, and has `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> round(float(sh.analyze_paytable("jacks_or_better").expected_return), 8)
        0.99543904

    See also:
        `paytable`, `best_holds`, `simulate_play`, `bankroll_odds`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, sections 6.1 and 6.2.
    """
    table = as_paytable(table)
    found = call("analysis", strategy=strategy_of(table), **table_arguments(table))

    def analysis(way: int, no_draw: PaytableAnalysis | None) -> PaytableAnalysis:
        rows = slice(way * len(table.rows), (way + 1) * len(table.rows))
        counts = tuple(map(int, found["combinations"][rows]))
        return PaytableAnalysis(
            table,
            Fraction(int(found["numerator"][way]), int(found["denominator"][way])),
            float(found["variance"][way]),
            Distribution("exact", table.rows, counts, 5, table.rules, table=table),
            tuple(found["shares"][rows].tolist()),
            no_draw,
        )

    return analysis(0, analysis(1, None))


def simulate_play(
    n: float,
    table: PaytableLike = "show_hand",
    *,
    seed: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Distribution:
    """Simulates rounds of five-card draw under the best play, and counts how they end.

    Each round is dealt from a fresh deck, and keeps the cards with the highest expected return.

    Args:
        n: how many rounds to play, such as 1e6.
        table: a pay table from `paytable`, or the name of a preset, such as "jacks_or_better".
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Distribution`, with `counts` by the rows of the pay table, and its `seed`. `gof_test` and
        `compare_distributions` test it against the exact answer with no other argument.

    Examples:
        >>> import showhand as sh
        >>> sh.gof_test(sh.simulate_play(1e6, seed=1)).pvalue > 0.01
        True

    See also:
        `analyze_paytable`, `bankroll_odds`, `compare_distributions`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)
    """
    table = as_paytable(table)
    asked = table_arguments(table) | seeding(seed)
    found = call("play", progress, n=n, threads=threads, strategy=strategy_of(table), **asked)
    shards = (Shard(found["seed"], 0, sum(found["counts"])),)
    return Distribution(
        "simulated", table.rows, found["counts"], 5, table.rules, shards=shards, table=table
    )
