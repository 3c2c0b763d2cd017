"""Was a deal fair?"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._display import Tabular
from ._frames import Columns, as_numpy, columns_of, is_row, text_of
from ._inputs import Cards, as_cards, read_frame
from .deals import Deals
from .histories import Histories, record_of
from .rules import RulesLike, rule_arguments
from .words import word, word_phrases

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class AuditTest:
    """One test of an audit. `audit_deals` describes each test.

    Attributes:
        test: its name.
        statistic, df: the statistic, on the scale of a chi-square with `df` degrees of freedom.
        pvalue: the p-value of this test alone.
        adjusted: the p-value times the number of tests, up to 1. It is NaN for a test that is no
            part of the verdict.
        method: "asymptotic", "exact", "monte_carlo", or "bound" if the true p-value is smaller.
        finding: what is wrong, in words. It is empty if the test passes.
        label: after `translate`, the test's name for people.
    """

    test: str
    statistic: float
    df: int
    pvalue: float
    adjusted: float
    method: str
    finding: str
    label: str = field(default="", repr=False)

    def __eq__(self, other: object) -> bool:
        """NaN is equal to itself here, so that an audit is equal to its copy."""
        return isinstance(other, AuditTest) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


@dataclass(frozen=True)
class AuditCell:
    """A count from an audit, beside what a fair deal would give.

    Attributes:
        label: what was counted, such as a card.
        observed, expected: the count, and its mean in a fair deal.
        residual: their difference, in standard deviations.
    """

    label: str
    observed: float
    expected: float
    residual: float


@dataclass(frozen=True)
class AuditPart:
    """The result of `audit_deals` for the hands that have one label of `by`.

    Attributes:
        part, hands: the label, and the number of its hands.
        test: the test with the least p-value.
        pvalue: that p-value, corrected for the number of this part's tests.
        adjusted: the same, corrected for the number of parts too.
    """

    part: str
    hands: int
    test: str
    pvalue: float
    adjusted: float


def _with_field(rows: tuple[Any, ...], name: str, texts: Iterable[str]) -> tuple[Any, ...]:
    return tuple(replace(row, **{name: text}) for row, text in zip(rows, texts, strict=True))


@dataclass(frozen=True, repr=False)
class Audit(Tabular):
    """The tests that `audit_deals` ran, and their verdict.

    Attributes:
        results: each test, as an `AuditTest`. `tests` has them by name.
        pvalue: over all the tests, by Bonferroni's correction.
        verdict, notes: the conclusion in words, and what was assumed or not tested.
        detectable: the smallest bias that this sample would catch 80% of the time. 0.9 means a card
            that comes 90% too often.
        hands, cards, shuffles: the number of hands, of cards in each, and of shuffles.
        alpha, seed: the significance level, and the seed of any simulation.
        arranged: whether the hands look sorted, so that their order is no part of the verdict.
        shared: the number of cards on a board.
        worst: the name of the failed test with the least p-value, or None.
        cells: the counts of that test that are furthest from a fair deal.
        parts: with `by`, the result for each label.
        reading, skipped: how the file or data frame was read, and its bad rows.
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
    arranged: bool = False
    shared: int = 0
    worst: str | None = None
    cells: tuple[AuditCell, ...] = ()
    parts: tuple[AuditPart, ...] = ()
    reading: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    _phrases: dict[str, Any] | None = field(default=None, compare=False)
    _language: str = "en"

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

    def plot(self, kind: str = "auto", *, language: str = "en", ax: Axes | None = None) -> Axes:
        """Draws a heat map of cards by "positions", or the p-values of the "tests".

        "auto" shows the test that failed, and the heat map if none did.
        """
        from .plots.audits import plot_audit

        return plot_audit(self._translated(language), kind, language, ax)

    def _translated(self, language: str, advice: bool = True) -> Audit:
        worded = partial(word_phrases, language=language, advice=advice)

        def lines(phrase: str) -> tuple[str, ...]:
            return tuple(worded([phrase])[0].split("\n")[:-1])

        labels = worded(call("test_labels", tests=tuple(self.tests))["phrases"])
        results, phrases = _with_field(self.results, "label", labels), self._phrases
        if phrases is None:
            return replace(self, results=results, _language=language)
        return replace(
            self,
            results=_with_field(results, "finding", worded(phrases["finding"])),
            cells=_with_field(self.cells, "label", worded(phrases["label"])),
            verdict=worded([phrases["verdict"]])[0],
            notes=lines(phrases["notes"]),
            reading=lines(phrases["reading"]) if phrases["reading"] else self.reading,
            _language=language,
        )

    def _columns(self) -> dict[str, Sequence[Any]]:
        has_labels = any(result.label for result in self.results)
        names = [own.name for own in fields(AuditTest) if own.name != "label" or has_labels]
        return {name: [getattr(result, name) for result in self.results] for name in names}

    def _cells(self, language: str) -> list[list[str]]:
        (heading, *_), *figures = super()._cells(language)
        tests = [heading, *(result.label or result.test for result in self.results)]
        return [tests, *(["-" if cell == "nan" else cell for cell in column] for column in figures)]

    def _heading(self, language: str | None = None) -> str:
        sizes = {"hands": f"{self.hands:,}", "cards": self.cards, "shuffles": f"{self.shuffles:,}"}
        return word("audit.heading", language or self._language, **sizes)

    def _remarks(self) -> list[str]:
        return [textwrap.fill(text, 95) for text in (self.verdict, *self.notes, *self.reading)]


class HistoryAudit(Audit):
    """An `Audit` of hand histories. It has no `residuals` by position, and `detectable` is NaN."""

    @property
    def residuals(self) -> Any:
        return np.empty((0, 0))

    def _heading(self, language: str | None = None) -> str:
        hands = f"{self.hands:,}"
        return word("audit.heading_of_histories", language or self._language, hands=hands)


def _labels(labels: Any) -> NDArray[Any]:
    return as_numpy(labels) if hasattr(labels, "__array__") else np.fromiter(labels, object)


def _numbered(labels: NDArray[Any]) -> tuple[NDArray[np.float64], tuple[str, ...]]:
    """The place of each label among the different ones, and those. A missing one is ""."""
    places: dict[str, int] = {}
    numbers = [places.setdefault(text_of(label), len(places)) for label in labels.ravel()]
    return np.array(numbers, np.float64), tuple(places)


def _group_numbers(group: Any) -> Any:
    """A number for each row, which is NaN where its label is missing."""
    if not is_row(group):
        return group
    labels = _labels(group)
    if labels.dtype.kind in "iu" and labels.itemsize <= 4:
        return labels
    if labels.dtype.kind in "iu":
        return np.cumsum(np.r_[False, labels[1:] != labels[:-1]])
    numbers, names = _numbered(labels)
    return np.where(numbers == names.index(""), np.nan, numbers) if "" in names else numbers


def _part_numbers(by: Any) -> dict[str, Any]:
    if by is None:
        return {}
    if not is_row(by):
        raise TypeError(f"by must be a label for each hand, or a data frame's column, not {by!r}")
    return dict(zip(("by", "parts"), _numbered(_labels(by)), strict=True))


def _take_column(columns: Columns, name: object, argument: str) -> Any:
    """The column that an argument names, or else the argument."""
    if not isinstance(name, str):
        return name
    found = [column for own_name, column in columns if own_name == name]
    if len(found) != 1:
        raise ValueError(f"{argument} must name one column of the data frame, not {name!r}")
    return found[0]


def _from_frame(columns: Columns, group: Any, by: Any) -> dict[str, Any]:
    taken = [name for name in (group, by) if isinstance(name, str)]
    group, by = _take_column(columns, group, "group"), _take_column(columns, by, "by")
    cards, reading = read_frame([column for column in columns if column[0] not in taken])
    return {"deals": cards, "group": group, "by": by, "reading": reading}


def _from_tables(deals: NDArray[Any], group: Any, by: Any) -> dict[str, Any]:
    """Deals by players by cards, as a row for each seat."""
    if group is not None:
        raise ValueError("deals by players by cards are grouped already: leave group out")
    count, players, cards = deals.shape
    if is_row(by):
        by = _labels(by)
        by = by.repeat(players) if by.shape == (count,) else by
    rows = as_cards(np.asarray(deals).reshape(count * players, cards))
    return {"deals": rows, "group": players, "by": by, "shared": getattr(deals, "shared", 0)}


def _record(deals: Any, group: Any, by: Any) -> dict[str, Any]:
    if (columns := columns_of(deals)) is not None:
        return _from_frame(columns, group, by)
    if isinstance(deals, np.ndarray) and deals.ndim == 3:
        return _from_tables(deals, group, by)
    known = vars(deals) if isinstance(deals, Deals) else {}
    return {
        "deals": as_cards(deals),
        "group": known.get("group") if group is None else group,
        "by": known.get("by") if by is None else by,
        **{name: known.get(name, ()) for name in ("reading", "skipped")},
        "reading_phrase": known.get("reading_phrase"),
    }


def _rows(found: dict[str, Any], names: str) -> Iterable[tuple[Any, ...]]:
    columns = (found[name] for name in names.split())
    return zip(*(c if isinstance(c, tuple) else c.tolist() for c in columns), strict=True)


def _audit_of(
    kind: type[Audit],
    found: dict[str, Any],
    alpha: float,
    reading: tuple[str, ...],
    skipped: tuple[str, ...],
) -> Audit:
    tests = _rows(found, "test statistic df pvalues adjusted method finding")
    by_part = _rows(found, "parts part_hands part_test part_pvalue part_adjusted")
    figures = ("pvalue", "verdict", "detectable", "hands", "cards", "shuffles", "seed", "shared")
    worded = ("verdict", "notes", "reading", "finding", "label")
    return kind(
        results=tuple(AuditTest(name, value, int(df), *rest) for name, value, df, *rest in tests),
        notes=tuple(found["notes"].splitlines()),
        alpha=alpha,
        _residuals=found["residuals"].tobytes(),
        arranged=bool(found["arranged"]),
        worst=found.get("worst"),
        cells=tuple(AuditCell(*row) for row in _rows(found, "label observed expected residual")),
        parts=tuple(AuditPart(name, int(hands), *rest) for name, hands, *rest in by_part),
        reading=reading,
        skipped=skipped,
        _phrases={name: found.get(f"{name}_phrase") for name in worded},
        **{name: found[name] for name in figures},
    )


def audit_deals(
    deals: Cards | Histories,
    *,
    group: int | str | Iterable[Any] | None = None,
    rules: RulesLike = "standard",
    alpha: float = 0.05,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | None = None,
    by: str | Iterable[Any] | None = None,
    ordered: bool = False,
) -> Audit:
    """Tests whether a record of hands, or of whole decks, is consistent with a fair deal.

    It runs each test below that fits the record. Among many tests, one may fail by chance, so each
    p-value is multiplied by the number of tests (Bonferroni's correction). The least of these
    adjusted p-values gives the verdict. An audit that passes does not prove that the deal is fair.

    The record must not be selected by its cards. For example, the hands that were shown at a
    showdown are better than average, even if the deal is fair.

    Args:
        deals: hands or whole decks, in the order dealt: a result of `read_hands`, a list of strings
            such as "As Kd 7h", a matrix or a data frame. Or an array of deals by players by cards.
            Or hand histories from `read_histories`.
        group: which neighbouring hands came from one shuffle. Give a label for each hand, the
            number of seats, or the name of a column of the data frame. A missing label goes with
            the one above. The default is what `read_hands` found.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            say which deck was used.
        alpha: the significance level of the verdict.
        seed: for the simulations that a small record needs.
        by: a label for each hand, such as its player, or the name of a column. Each part is then
            also tested by itself. The default is what `read_hands` kept. For histories, give
            "player", "position", "table", "day", "week", "month" or "year".
        ordered: true if the cards of each hand stand in the order dealt. People often sort their
            cards, so by default a failure of "positions" or "colour_runs" only marks the hands as
            `arranged`. For whole decks these tests always count.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        An `Audit`, with the overall `pvalue`, a `verdict` in words, and `notes` on what was assumed
        or not tested. `tests` is a dict by name, and each test has its `pvalue`, its `adjusted`
        one, and a `finding` if it failed. `detectable` is the smallest bias that this sample would
        catch 80% of the time: 0.9 means a card that comes 90% too often. With `by`, `parts` has a
        result for each label. `plot()` shows the test that failed.

    Tests of hands and decks:
        categories: does each poker category come as often as it should?
        rare_categories: the same for each rare one, such as the straight flush, by itself.
        cards, ranks, suits: does each card, rank and suit come as often as it should?
        positions: is each card equally likely in each position?
        starting_hands: for two cards a player, the frequencies of the 169 kinds, such as AKs.
        overlap: does a deal have too many cards in common with the one before?
        runs: do good and poor hands come in streaks? This is the Wald-Wolfowitz runs test.
        colour_runs: do red and black cards alternate too often, or too seldom?
        relative_positions: for whole decks, does a card's position depend on its position in the
            deck before?
        rising_sequences: for whole decks, the number of passes from top to bottom that it takes to
            pick up the cards in their sorted order. Too few riffles leave too few.
        relative_rising_sequences: the same, for the order of the deck before.
        seats, seat_ranks: does one seat get better hands, or higher cards? These are Friedman's
            tests.
        stretches: does a card, category or starting hand come too often in some stretch of 32, 64,
            128, ... shuffles?
        parts: with `by`, does any one part fail a test?

        Where counts are too small for a formula, the record is compared with simulated fair ones. A
        test's `method` says so. The method "bound" means that the true p-value is smaller.

    Tests of hand histories:
        Betting selects which cards are seen, so only tests that are valid for what was recorded are
        run.

        hole cards: the frequency of each card and rank among the players' own cards.
        starting hands: pairs, suited hands, aces, JJ+ or AK, and two cards of ten or more.
        hero's hands: the same, for the player whose record it is.
        board suits: the frequency of each suit on the board.
        board ranks: that of each rank, given all the cards that were dealt before.
        selected board ranks: the same where hole cards are unknown. It is no part of the verdict.
        leader changes: how often the turn or river puts another player ahead.
        all-in luck: the pots that the hero won all in, against their equity.
        all-in favourites: the pots that the player with the most equity won.

    Examples:
        >>> import showhand as sh
        >>> sh.audit_deals(sh.deal_hands(10_000, seed=1)).pvalue > 0.05
        True
        >>> audit = sh.audit_deals(sh.shuffle_decks(1000, "naive", seed=1))
        >>> audit.pvalue < 0.001, audit.worst
        (True, 'positions')

    See also:
        `read_hands`, `read_histories`, `gof_test`, `shuffle_decks`, `all_in_luck`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)
        "Selection bias: why fair flops look rigged" (vignettes/selection.py)

    References:
        Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. The Annals of
            Applied Probability, 2, 294-313.
    """
    if isinstance(deals, Histories):
        if group is not None or ordered or rules != "standard":
            raise ValueError(
                "histories name their own games and tables: leave out group, rules and ordered"
            )
        found = call("audit_histories", progress, alpha=alpha, by=by, **record_of(deals))
        return _audit_of(HistoryAudit, found | {"seed": seed}, alpha, deals.notes, deals.skipped)
    record = _record(deals, group, by)
    parts = _part_numbers(record["by"])
    found = call(
        "audit",
        progress,
        deals=record["deals"],
        group=_group_numbers(record["group"]),
        shared=record.get("shared"),
        ordered=ordered,
        alpha=alpha,
        seed=seed,
        threads=threads,
        **parts,
        **rule_arguments(rules),
    )
    found |= {"parts": parts.get("parts", ()), "reading_phrase": record.get("reading_phrase")}
    return _audit_of(Audit, found, alpha, record.get("reading", ()), record.get("skipped", ()))
