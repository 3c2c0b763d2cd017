"""The reasoning behind an answer."""

from dataclasses import dataclass

from ._call import call
from ._inputs import Cards, as_cards
from .rules import RulesLike, rule_arguments


@dataclass(frozen=True, repr=False)
class Explanation:
    """A derivation in three formats, with its `category` and, for a formula, its `count`."""

    category: str
    text: str
    markdown: str
    latex: str
    count: int | None = None

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.markdown


def explain_count(category: str, *, rules: RulesLike = "standard") -> Explanation:
    """The formula for a category, for five cards of one deck without wild cards.

    >>> print(explain_count("two_pair").text.splitlines()[2].strip())
    C(13,2) * C(4,2)^2 * C(11,1) * C(4,1) = 123,552
    """
    return Explanation(**call("explain_count", category=category, **rule_arguments(rules)))


def explain_hand(hand: Cards) -> Explanation:
    """Judges five cards of the standard deck by the differences between neighbouring ranks.

    >>> explain_hand("Ts Jd Qc Kh As").category
    'straight'
    """
    return Explanation(**call("explain_hand", hand=as_cards(hand)))
