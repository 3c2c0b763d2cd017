"""The results of tests of fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._report import Result
from .distribution import Distribution
from .words import cell_name

#: The columns of a comparison that the core works out.
COMPARED = (
    "expected",
    "proportion",
    "probability",
    "lower",
    "upper",
    "residual",
    "standard_residual",
)


@dataclass(frozen=True, repr=False)
class GofResult(Result):
    """The result of a goodness-of-fit test, from `gof_test`.

    `plot()` draws the null distribution of the statistic, with the observed value marked. The kind
    "null", the default, is a simulated histogram. "survival" is the chance of each value or more,
    on a log scale down to as little as 1e-12, which shows a heavy tail.

    Attributes:
        statistic, df: how far the counts are from the expected ones, and the degrees of freedom.
        pvalue: the probability, under the null hypothesis, of counts at least that far away.
        log_pvalue: its natural logarithm, which stays right where `pvalue` is too small for a
            float.
        pvalue_bounds: a lower and an upper bound. Where they differ, `pvalue` is the upper one.
        method: the one that was used: "asymptotic", "exact", "conditional" or "monte_carlo".
        stderr, replicates, seed: for Monte Carlo, the standard error of the p-value, the number of
            random tables, and their seed. Otherwise None.
        pooled: the groups of cells that were merged, by name or index.
        impossible: a cell of probability 0 that has a count, or None. Such a count makes p = 0.
        title, note: the name of the test, and what was assumed.
    """

    statistic: float
    df: int
    pvalue: float
    log_pvalue: float
    pvalue_bounds: tuple[float, float]
    method: str
    stderr: float | None
    replicates: int | None
    seed: int | None
    pooled: tuple[tuple[str | int, ...], ...]
    impossible: str | int | None
    title: str
    note: str
    _request: dict[str, Any] = field(compare=False)
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name: ClassVar = "test"

    @property
    def observed(self) -> NDArray[np.int64]:
        """The counts that were tested, in their own order and before any pooling."""
        return np.array(self._request["observed"], np.int64)

    @property
    def expected(self) -> NDArray[np.float64]:
        """The expected count for each of `observed`."""
        return self._by_cell("expected")

    @property
    def residuals(self) -> NDArray[np.float64]:
        """Pearson's, (observed - expected) / sqrt(expected), for each of `observed`."""
        return self._by_cell("residual")

    def _by_cell(self, column: str) -> NDArray[np.float64]:
        keys = ("observed", "names", "expected", "expected_names")
        return np.asarray(
            call("residuals", **{key: self._request.get(key) for key in keys})[column]
        )

    def _columns(self) -> dict[str, Sequence[Any]]:
        names = ("statistic", "df", "pvalue", "log_pvalue", "method")
        return {name: [getattr(self, name)] for name in names}

    def _facts(self) -> dict[str, Any]:
        own = ("df", "pvalue", "log_pvalue", "pvalue_bounds", "stderr", "seed", "title", "note")
        facts = {"value": self.statistic, "method_used": self.method, "tables": self.replicates}
        return self._request | facts | {name: getattr(self, name) for name in own}


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """Observed counts beside expected ones, from `compare_distributions`.

    The kinds of plot are "intervals", "bars", "residuals", "rootogram", "null", "survival" and
    "convergence". By default intervals and bars have a `log` scale, unless the cells are numbers or
    False and True. "auto" takes intervals on a log scale, and bars otherwise.

    Attributes:
        categories: the cells. The attributes down to `standard_residual` have a value for each.
        observed, expected: the counts.
        proportion, probability: the same as shares of the total.
        lower, upper: Clopper-Pearson intervals for the true proportions.
        residual: (observed - expected) / sqrt(expected).
        standard_residual: observed - expected in standard deviations. It is printed and plotted.
        level: the confidence with which all the intervals hold together.
        total_variation: half the sum of |proportion - probability|.
        cohens_w: sqrt(Pearson's statistic / total), the size of the effect.
        conclusion: one sentence on what the result does and does not show.
        test: the result of `gof_test`.
        source: the observed `Distribution`, or None for plain counts.
    """

    categories: tuple[Any, ...]
    observed: tuple[int, ...]
    expected: tuple[float, ...]
    proportion: tuple[float, ...]
    probability: tuple[float, ...]
    lower: tuple[float, ...]
    upper: tuple[float, ...]
    residual: tuple[float, ...]
    standard_residual: tuple[float, ...]
    level: float
    total_variation: float
    cohens_w: float
    conclusion: str
    test: GofResult
    source: Distribution | None
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name: ClassVar = "comparison"

    def _columns(self) -> dict[str, Sequence[Any]]:
        columns = {name: getattr(self, name) for name in ("observed", *COMPARED)}
        return {"category": self.categories} | columns

    def _facts(self) -> dict[str, Any]:
        columns = {name: np.array(getattr(self, name), float) for name in ("observed", *COMPARED)}
        return vars(self) | columns | {"categories": tuple(map(cell_name, self.categories))}

    def _translated(self, language: str, advice: bool) -> Self:
        translated = super()._translated(language, advice)
        vars(translated).update(test=self.test._translated(language, advice))
        return translated
