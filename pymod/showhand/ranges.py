"""Ranges of Hold'em starting hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from ._call import call
from ._display import Tabular
from ._inputs import Cards, as_cards
from .rules import RulesLike, rule_arguments

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class HandRange(Tabular):
    """The hands of a range.

    Attributes:
        grid: the mean weight in each of the 13 by 13 cells, from the aces down, with the suited
            hands above the diagonal.
    """

    text: str
    hands: tuple[str, ...]
    weights: tuple[float, ...]
    grid: tuple[tuple[float, ...], ...]

    _formats: ClassVar = {"hand": "", "weight": "g"}

    def __len__(self) -> int:
        return len(self.hands)

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """Draws the 13 by 13 grid."""
        from .plots.holdem import plot_range

        return plot_range(self, ax)

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {"hand": self.hands, "weight": self.weights}

    def _heading(self) -> str:
        return f"{self.text}: {len(self):,} combinations"


def hand_range(text: str, *, dead: Cards | None = None, rules: RulesLike = "standard") -> HandRange:
    """Lists a range, without the hands that hold a `dead` card.

    The terms are AA, AKs, AKo, AK, TT+, A2s+, 22-66, A5s-A2s, AsKs and random, each with an
    optional weight, as in QQ:0.5. A hand that several terms name has the weight of the last.

    >>> len(hand_range("AJo+")), hand_range("AKs", dead="As Kh").hands
    (36, ('AdKd', 'AcKc'))
    """
    found = call("range", text=text, dead=as_cards(dead), **rule_arguments(rules))
    hands = tuple(map("".join, zip(found["first"], found["second"], strict=True)))
    return HandRange(
        text, hands, tuple(found["weights"].tolist()), tuple(map(tuple, found["grid"].tolist()))
    )
