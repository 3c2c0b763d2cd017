"""Each player's share of the pot."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import isnan
from typing import Any, TypeAlias, TypedDict, Unpack, overload

import numpy as np

from ._call import call, seeding
from ._inputs import Cards, as_cards
from ._report import Result
from .cards import card_names, card_numbers
from .experiment import carried_by
from .ranges import HandRange, whole_if_possible
from .rules import RulesLike, rule_arguments
from .words import refusal

RANKS = "AKQJT98765432"

#: The name of each cell: pairs on the diagonal, suited hands above it and offsuit hands below it.
KINDS = tuple(
    tuple(a + b + "s" if i < j else b + a + "o" if i > j else a + b for j, b in enumerate(RANKS))
    for i, a in enumerate(RANKS)
)

HALVES = ("scoops", "highs", "lows", "quarters")

Players: TypeAlias = Iterable[Cards | HandRange] | Mapping[str, Cards | HandRange]


@dataclass(frozen=True, repr=False)
class _Setting(Result):
    """The question, and how it was answered."""

    players: tuple[str, ...]
    board: tuple[str, ...]
    dead: tuple[str, ...]
    game: str
    exact: bool
    seed: int | None
    outcomes: float
    equity: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    stderr: tuple[float, ...]

    @property
    def method(self) -> str:
        """The one that was used: "exact" or "monte_carlo"."""
        return "exact" if self.exact else "monte_carlo"

    def _equity_columns(self) -> dict[str, Sequence[Any]]:
        return {name: getattr(self, name) for name in ("equity", "wins", "ties", "stderr")}


@dataclass(frozen=True, repr=False)
class Equity(_Setting):
    """The result of `equity`, with one value for each player.

    Its plot has each player's equity, or the final categories where they were asked for.

    Attributes:
        players, board, dead, game: what was asked.
        equity: the mean share of the pot.
        outcomes: how many ways to deal the cards were counted, or dealt at random.
        wins, ties: the outcomes with the whole pot alone, and with a part of it. In an exact result
            an outcome counts as the product of its hands' weights.
        exact: whether every outcome was counted.
        stderr, seed: the standard error of the equity, and the seed. 0 and None if it is exact.
        category_names, category_shares: the data of `categories`.
        deck: the cards that were played with, such as "28 cards, 8 to A".
        scoops, highs, lows, quarters: in hi-lo, the outcomes with the whole pot alone, with some of
            the high half, with some of the low half, and with just a quarter of the pot. In other
            games they are empty.
    """

    category_names: tuple[str, ...] = ()
    category_shares: tuple[tuple[float, ...], ...] = ()
    deck: str = ""
    scoops: tuple[float, ...] = ()
    highs: tuple[float, ...] = ()
    lows: tuple[float, ...] = ()
    quarters: tuple[float, ...] = ()

    _name = "equity"

    @property
    def categories(self) -> tuple[dict[str, float], ...]:
        """Each player's chance to end with each category; empty unless it was asked for."""
        return tuple(
            dict(zip(self.category_names, shares, strict=True)) for shares in self.category_shares
        )

    def _columns(self) -> dict[str, Sequence[Any]]:
        halves = {name: getattr(self, name) for name in HALVES if self.scoops}
        return {"player": self.players, **self._equity_columns(), **halves}

    def _facts(self) -> dict[str, Any]:
        return vars(self) | {"category_shares": np.array(self.category_shares, float)}


@dataclass(frozen=True, repr=False)
class EquityParts(_Setting):
    """The first player's equity for each of their hands or each next card, from `equity(by=)`.

    Its plot is the 13 by 13 grid of hands, or the next cards by suit and rank. Blue is above the
    overall equity, and orange below it.

    Attributes:
        players, board, dead, game: what was asked.
        by: "hand" or "next_card".
        parts: the hands or the cards. The attributes down to `stderr` have a value for each.
        probability: its chance, given the weights and what the other players can hold.
        equity: the mean share of the pot with that hand or card; NaN if it never comes.
        wins, ties: the outcomes won alone, and those shared. In an exact result an outcome counts
            as the product of its hands' weights.
        stderr: the standard error of the equity; 0 if it is exact.
        overall: the equity of all the parts together.
        outcomes, exact, seed: the number of outcomes, whether all were counted, and if not, the
            seed.
        grid: by hand, the equity in each of the 13 by 13 cells, from the aces down, with the suited
            hands above the diagonal. A cell with no hand has NaN.
    """

    by: str
    parts: tuple[str, ...]
    probability: tuple[float, ...]
    overall: float
    grid: tuple[tuple[float, ...], ...] = ()

    _name = "equity_parts"

    @property
    def equities(self) -> dict[str, float]:
        """The equity by hand, such as "AsKs", or by card."""
        return dict(zip(self.parts, self.equity, strict=True))

    @property
    def kinds(self) -> dict[str, float]:
        """The equity by kind of hand, such as "AKs", the best first. Empty by next card."""
        rows = zip(KINDS, self.grid, strict=False)
        cells = [cell for row in rows for cell in zip(*row, strict=True) if not isnan(cell[1])]
        return dict(sorted(cells, key=lambda cell: -cell[1]))

    def _columns(self) -> dict[str, Sequence[Any]]:
        first = "hand" if self.by == "hand" else "card"
        return {first: self.parts, "probability": self.probability, **self._equity_columns()}

    def _facts(self) -> dict[str, Any]:
        return vars(self) | {"grid": np.array(self.grid, float)}


def _as_text(player: Cards | HandRange) -> str:
    if isinstance(player, HandRange):
        return player._listed()
    return player if isinstance(player, str) else " ".join(card_names(card_numbers(player)).flat)


class _Options(TypedDict, total=False):
    board: Cards | None
    dead: Cards | None
    game: str | None
    rules: RulesLike | None
    method: str
    n: float | None
    precision: float | None
    categories: bool
    seed: int | None
    threads: int | None
    progress: bool | None


@overload
def equity(players: Players, *, by: None = None, **options: Unpack[_Options]) -> Equity: ...
@overload
def equity(players: Players, *, by: str, **options: Unpack[_Options]) -> EquityParts: ...
def equity(
    players: Players,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
    rules: RulesLike | None = None,
    method: str = "auto",
    n: float | None = None,
    precision: float | None = None,
    categories: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    by: str | None = None,
) -> Equity | EquityParts:
    """Finds each player's equity: the mean share of the pot, if nobody folds.

    The cards that are still to come are dealt in every possible way, or at random. Each such
    outcome gives the pot to the best hand, and players who tie share it equally.

    Args:
        players: 2 to 9 players, in a list or in a dict by name. Each is a hand such as "AsKs", or
            "random". In Hold'em a player may be a range of hands, such as "QQ+, AKs" for queens or
            better and suited ace-king. `hand_range` has the whole notation.
        board: the shared cards that are known, such as "Js 7s 2d".
        dead: cards that are out of the deck.
        game: any of the games that `showdown` lists, but "best_five". By default the hands' own,
            or "holdem". In Omaha all players have as many cards as those whose hands are given, or
            else four. In a game with no board, give the cards of each player that are known.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". Stud
            has none: give "standard", or "hong_kong" for the 28 cards from eight to ace.
        method: "exact" counts every outcome, and "monte_carlo" deals at random. "auto" is exact if
            that should take up to 1.5 seconds on one thread, and chooses the same on every machine.
        n: how many deals Monte Carlo makes; by default a million.
        precision: in place of `n`, the standard error that you want, such as 0.001.
        categories: if true, it also finds how often each player ends with each poker category.
        by: "hand" gives the first player's equity with each hand of their range, in Hold'em.
            "next_card" gives it for each possible turn or river, in Hold'em and Omaha. Neither goes
            with `categories`.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        An `Equity`, with a value for each player in `equity`, `wins` (the outcomes won alone),
        `ties` (those shared) and `stderr` (the standard error, 0 if `exact`). `outcomes` is their
        total number. With weights, an exact result counts an outcome as the product of its hands'
        weights. It prints as a table, and has `plot()` and `to_pandas()`.

        With `by`, an `EquityParts`. Its `equities` is a dict by hand or card, `kinds` a dict by
        kind of hand such as "AKs", and `overall` the equity of them all together.

    Examples:
        >>> import showhand as sh
        >>> sh.equity(["AsKs", "QhQd"])
        Exact equity over 1,712,304 outcomes, holdem
        <BLANKLINE>
        player    equity     wins   ties  stderr
        AsKs    0.462145  787,966  6,732       0
        QhQd    0.537855  917,606  6,732       0
        >>> round(sh.equity(["QQ+,AK", "random"], by="hand").kinds["AA"], 6)
        0.852037

    See also:
        `hand_range`, `showdown`, `describe_holding`, `all_in_luck`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    if isinstance(players, str | set | frozenset) or not isinstance(players, Iterable):
        raise refusal("holdem.players_not_a_list", TypeError, type=type(players).__name__)
    seated = list(players.values() if isinstance(players, Mapping) else players)
    texts = tuple(map(_as_text, seated))
    names = (
        player.text if isinstance(player, HandRange) else text
        for player, text in zip(seated, texts, strict=True)
    )
    found = call(
        "equity" if by is None else "equity_by",
        progress,
        players=texts,
        board=as_cards(board),
        dead=as_cards(dead),
        game=game,
        method=method,
        n=n,
        precision=precision,
        categories=categories,
        threads=threads,
        **({} if rules is None else rule_arguments(rules)),
        **carried_by(seated),
        **seeding(seed),
        **({} if by is None else {"by": by}),
    )
    setting: dict[str, Any] = {
        "players": tuple(map(str, players) if isinstance(players, Mapping) else names),
        "board": found["board"],
        "dead": found["dead"],
        "game": found["game"],
        "exact": bool(found["exact"]),
        "seed": None if found["exact"] else found["seed"],
        "outcomes": whole_if_possible(found["outcomes"]),
        "equity": tuple(found["equity"].tolist()),
        "stderr": tuple(found["stderr"].tolist()),
    }
    for name in found.keys() & {"wins", "ties", *HALVES}:
        setting[name] = tuple(map(whole_if_possible, found[name].tolist()))
    if by is not None:
        return EquityParts(
            **setting,
            by=by,
            parts=tuple(map("".join, zip(found["first"], found["second"], strict=True))),
            probability=tuple(found["probability"].tolist()),
            overall=found["overall"],
            grid=tuple(map(tuple, found["grid"].tolist())) if "grid" in found else (),
        )
    return Equity(
        **setting,
        deck=found["deck"],
        category_names=found.get("category_names", ()),
        category_shares=tuple(map(tuple, found["categories"].T.tolist())) if categories else (),
    )
