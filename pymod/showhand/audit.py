"""The result of an audit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, ClassVar, Self

import numpy as np

from ._call import call
from ._report import Result
from .words import word_phrases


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
class Audit(Result):
    """The tests that `audit_deals` ran, and their verdict.

    The kinds of plot are "positions", a heat map of cards by position, and "tests", their p-values.
    "auto" shows the test that failed, and the heat map if none did.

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

    _name: ClassVar = "audit"

    @property
    def tests(self) -> dict[str, AuditTest]:
        """The tests by name."""
        return {result.test: result for result in self.results}

    @property
    def residuals(self) -> Any:
        """Standardised, with a row for each position and a column for each card number."""
        return np.frombuffer(self._residuals).reshape(self.cards, -1 if self.cards else 0)

    def _translated(self, language: str, advice: bool) -> Self:
        worded = partial(word_phrases, language=language, advice=advice)

        def lines(phrase: str) -> tuple[str, ...]:
            return tuple(worded([phrase])[0].split("\n")[:-1])

        labels = worded(call("test_labels", tests=tuple(self.tests))["phrases"])
        translated = replace(self, results=_with_field(self.results, "label", labels))
        vars(translated).update(_readers={"language": language, "advice": advice})
        if phrases := self._phrases:
            vars(translated).update(
                results=_with_field(translated.results, "finding", worded(phrases["finding"])),
                cells=_with_field(self.cells, "label", worded(phrases["label"])),
                verdict=worded([phrases["verdict"]])[0],
                notes=lines(phrases["notes"]),
                reading=lines(phrases["reading"]) if phrases["reading"] else self.reading,
            )
        return translated

    def _columns(self) -> dict[str, Sequence[Any]]:
        has_labels = any(result.label for result in self.results)
        names = [own.name for own in fields(AuditTest) if own.name != "label" or has_labels]
        return {name: [getattr(result, name) for result in self.results] for name in names}

    def _facts(self) -> dict[str, Any]:
        tests = self._columns()
        facts = {"pvalues": tests.pop("pvalue"), "is_labelled": bool(tests.pop("label", None))}
        for own in fields(AuditCell):
            facts[own.name] = [getattr(cell, own.name) for cell in self.cells]
        for fact, name in ("parts", "part"), ("part_test", "test"), ("part_adjusted", "adjusted"):
            facts[fact] = [getattr(part, name) for part in self.parts]
        lines = {name: "\n".join(getattr(self, name)) for name in ("notes", "reading")}
        own_names = "pvalue alpha worst verdict detectable hands cards shuffles arranged residuals"
        return tests | facts | lines | {name: getattr(self, name) for name in own_names.split()}


class HistoryAudit(Audit):
    """An `Audit` of hand histories. It has no `residuals` by position, and `detectable` is NaN."""

    @property
    def residuals(self) -> Any:
        return np.empty((0, 0))


def _rows(found: dict[str, Any], names: str) -> Iterable[tuple[Any, ...]]:
    columns = (found[name] for name in names.split())
    return zip(*(c if isinstance(c, tuple) else c.tolist() for c in columns), strict=True)


def audit_of(
    kind: type[Audit],
    found: dict[str, Any],
    alpha: float,
    reading: tuple[str, ...],
    skipped: tuple[str, ...],
) -> Audit:
    tests = _rows(found, "test statistic df pvalues adjusted method finding")
    by_part = _rows(found, "parts part_hands part_test part_pvalue part_adjusted")
    figures = ("pvalue", "verdict", "detectable", "hands", "cards", "shuffles", "seed", "shared")
    worded = ("verdict", "notes", "reading", "finding", "label", "heading")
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
