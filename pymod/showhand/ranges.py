"""Ranges of Hold'em starting hands."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._call import call
from ._inputs import Cards, as_cards
from ._report import Result
from .rules import RulesLike, rule_arguments
from .words import refusal


@dataclass(frozen=True, repr=False)
class HandRange(Result):
    """The Hold'em starting hands of a range, from `hand_range`. `len()` gives their number.

    Its plot is the 13 by 13 grid. A copy with other `hands` or `weights` gets the `text` and `grid`
    that go with those.

    Attributes:
        text: the range as it was written.
        hands, weights: each hand, such as "AsKs", and how likely it is beside the others.
        grid: the mean weight in each of the 13 by 13 cells, from the aces down, with the suited
            hands above the diagonal.
    """

    text: str
    hands: tuple[str, ...]
    weights: tuple[float, ...]
    grid: tuple[tuple[float, ...], ...]

    _name = "range"

    def __post_init__(self) -> None:
        if len(self.hands) != len(self.weights):
            counts = f"{len(self.hands):,}", f"{len(self.weights):,}"
            raise refusal("holdem.weight_count", hands=counts[0], weights=counts[1])
        hands, weights, grid = _list_range(self._listed())
        if not np.allclose(grid, self.grid, rtol=1e-12, atol=0):
            mended = {"text": self._listed(), "hands": hands, "weights": weights, "grid": grid}
            vars(self).update(mended)
        elif not _could_describe(self.text, hands, weights):
            raise refusal("holdem.other_hands", text=self.text)

    def _listed(self) -> str:
        return ",".join(map("{}:{}".format, self.hands, self.weights))

    def __len__(self) -> int:
        return len(self.hands)

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {"hand": self.hands, "weight": self.weights}

    def _facts(self) -> dict[str, Any]:
        return {"text": self.text, "grid": np.array(self.grid, float), **self._columns()}


def whole_if_possible(count: float) -> float:
    """A count with weights is an integer where they all are."""
    return int(count) if count.is_integer() else count


def _list_range(
    text: str, **options: Any
) -> tuple[tuple[str, ...], tuple[float, ...], tuple[tuple[float, ...], ...]]:
    found = call("range", text=text, **options)
    hands = tuple(map("".join, zip(found["first"], found["second"], strict=True)))
    return hands, tuple(found["weights"].tolist()), tuple(map(tuple, found["grid"].tolist()))


def _could_describe(text: str, hands: tuple[str, ...], weights: tuple[float, ...]) -> bool:
    """Dead cards may have taken hands out, and text that is no range is only a label."""
    try:
        named = dict(zip(*_list_range(text)[:2], strict=True))
    except ValueError:
        return True
    return all(map(math.isclose, [named.get(hand, 0) for hand in hands], weights))


def hand_range(text: str, *, dead: Cards | None = None, rules: RulesLike = "standard") -> HandRange:
    """Lists the hands of a range: the Hold'em starting hands that a player may hold.

    Args:
        text: the range, in the notation below.
        dead: cards that are out of the deck, such as "As Kh". Hands that hold one are left out.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            say which cards are in the deck.

    Returns:
        A `HandRange`, with its `hands` and their `weights`. `len()` gives the number of hands, and
        `plot()` draws the 13 by 13 grid. `equity` and `flop_distribution` take it, or the text
        itself.

    Notation:
        A range is a list of terms, separated by commas or spaces. T is the ten.

            AA                 a pair: 6 hands
            AKs, AKo, AK       suited (of one suit): 4 hands; offsuit: 12; both: 16
            AsKs               one hand
            TT+                TT, JJ, QQ, KK and AA
            ATs+               the lower card rises: ATs, AJs, AQs and AKs
            22-66, A5s-A2s     these two, and all between them
            random             all 1,326 hands
            15%, 5%-15%        the best 15% of hands; those between the best 5% and 15%
            !AA                leaves these hands out, wherever the term stands
            QQ:0.5, QQ:50%     a weight: each of these hands is half as likely as the others

        A hand that several terms name has the weight of the last one. The best hands are those with
        the most equity against one random hand. A kind such as A9o is taken whole, so a percentage
        is rounded. It needs the full deck.

        Text with two meanings is refused. For 76s+, write 76s alone, or 76s-AKs for the run.

        Weights can also be written as other programs export them. These three are the same range:

            KK,[40%]KQs,KJs[/40%]
            100: KK, 40: KQs, KJs
            KK, KJs+; Weights: KQs:40%, KJs:40%

    Examples:
        >>> import showhand as sh
        >>> len(sh.hand_range("AJo+")), sh.hand_range("AKs", dead="As Kh").hands
        (36, ('AdKd', 'AcKc'))
        >>> len(sh.hand_range("15%")), len(sh.hand_range("15%, !AA"))
        (200, 194)

    See also:
        `equity`, `flop_distribution`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    return HandRange(text, *_list_range(text, dead=as_cards(dead), **rule_arguments(rules)))
