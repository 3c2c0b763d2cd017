"""Was a deal fair?"""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from ._call import call
from ._display import Tabular
from ._inputs import Cards, as_cards
from .rules import RulesLike, rule_arguments

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class AuditTest:
    """One test of an audit. `adjusted` allows for the others, and `finding` says what is off."""

    test: str
    statistic: float
    df: int
    pvalue: float
    adjusted: float
    method: str
    finding: str


@dataclass(frozen=True, repr=False)
class Audit(Tabular):
    """A battery of tests, and what they add up to.

    Attributes:
        pvalue: over all the tests, by Bonferroni's rule.
        detectable: how much too often, as a share, one card could come and often be missed.
    """

    results: tuple[AuditTest, ...]
    pvalue: float
    verdict: str
    notes: tuple[str, ...]
    detectable: float
    hands: int
    cards: int
    shuffles: int
    alpha: float
    seed: int
    _residuals: bytes

    _formats: ClassVar = {
        "test": "",
        "statistic": ",.1f",
        "df": ",",
        "pvalue": ".3g",
        "adjusted": ".3g",
        "method": "",
    }

    @property
    def tests(self) -> dict[str, AuditTest]:
        """The tests by name."""
        return {result.test: result for result in self.results}

    @property
    def residuals(self) -> Any:
        """Standardised, with a row for each position and a column for each card number."""
        return np.frombuffer(self._residuals).reshape(self.cards, -1)

    def plot(
        self, kind: str = "positions", *, language: str = "en", ax: "Axes | None" = None
    ) -> "Axes":
        """Draws a heat map of cards by "positions", or the p-values of the "tests"."""
        from .plots.audits import plot_audit

        return plot_audit(self, kind, language, ax)

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {
            field.name: [getattr(result, field.name) for result in self.results]
            for field in fields(AuditTest)
        }

    def _heading(self) -> str:
        return (
            f"Audit of {self.hands:,} deals of {self.cards} cards from {self.shuffles:,} shuffles"
        )

    def _remarks(self) -> list[str]:
        return [textwrap.fill(text, 95) for text in (self.verdict, *self.notes)]


def _group_numbers(group: Any) -> Any:
    if isinstance(group, str) or not isinstance(group, Iterable):
        return group
    labels = np.asarray(group if hasattr(group, "__array__") else list(group))
    return np.cumsum(np.r_[False, labels[1:] != labels[:-1]])


def audit_deals(
    deals: Cards,
    *,
    group: int | str | Iterable[Any] | None = None,
    rules: RulesLike = "standard",
    alpha: float = 0.05,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | None = None,
) -> Audit:
    """Tests whether hands or whole decks, in the order dealt, are consistent with a fair deal.

    Args:
        group: which neighbouring hands came from one shuffle: a label for each, the number of
            seats, or a column of a data frame. By default, what `read_hands` found.
        alpha: the level of the verdict.
        seed: for the null distributions of a small record.

    >>> from showhand import shuffle_decks
    >>> audit_deals(shuffle_decks(1000, "naive", seed=1)).pvalue < 0.001
    True
    """
    frame: Any = deals
    if isinstance(group, str) and group in getattr(deals, "columns", ()):
        group, deals = frame[group], frame.drop(columns=group)
    elif group is None and isinstance(deals, np.ndarray):
        group = getattr(deals, "group", None)
    found = call(
        "audit",
        progress,
        deals=as_cards(deals),
        group=_group_numbers(group),
        alpha=alpha,
        seed=seed,
        threads=threads,
        **rule_arguments(rules),
    )
    numbers = (found[name].tolist() for name in ("statistic", "df", "pvalues", "adjusted"))
    rows = zip(found["test"], *numbers, found["method"], found["finding"], strict=True)
    return Audit(
        results=tuple(AuditTest(name, value, int(df), *rest) for name, value, df, *rest in rows),
        notes=tuple(found["notes"].splitlines()),
        alpha=alpha,
        _residuals=found["residuals"].tobytes(),
        **{
            name: found[name]
            for name in ("pvalue", "verdict", "detectable", "hands", "cards", "shuffles", "seed")
        },
    )
