"""The results of tests of fit."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._display import MOST_ROWS_SHOWN, Tabular, format_pvalue
from .distribution import Distribution
from .words import counted, word

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LEAST_WITH_DECIMALS = {"expected": 1.0} | dict.fromkeys(
    ("proportion", "probability", "lower", "upper"), 1e-6
)


@dataclass(frozen=True, repr=False)
class GofResult(Tabular):
    """The result of a goodness-of-fit test, from `gof_test`.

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

    _formats: ClassVar = {"statistic": ".6g", "df": ",", "pvalue": ".4g"}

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

    def plot(self, kind: str = "null", *, language: str = "en", ax: Axes | None = None) -> Axes:
        """Draws the null distribution of the statistic, with the observed value marked.

        "null" is a simulated histogram. "survival" is the chance of each value or more, on a log
        scale down to as little as 1e-12, which shows a heavy tail. Needs matplotlib.
        """
        from .plots.nulls import plot_null

        return plot_null(self, kind, language, ax)

    def _columns(self) -> dict[str, Sequence[Any]]:
        names = ("statistic", "df", "pvalue", "log_pvalue", "method")
        return {name: [getattr(self, name)] for name in names}

    def _cells(self, language: str) -> list[list[str]]:
        return [
            *super()._cells(language)[:2],
            ["pvalue", format_pvalue(self.pvalue, self.log_pvalue)],
        ]

    def _heading(self) -> str:
        return self.title

    def _remarks(self) -> list[str]:
        lower, upper = (f"{bound:.6g}" for bound in self.pvalue_bounds)
        remarks = [f"The p-value is between {lower} and {upper}."] if lower != upper else []
        if self.stderr is not None:
            remarks.append(
                f"The p-value has a standard error of {self.stderr:.2g} (seed {self.seed})."
            )
        return remarks + ([f"Note: {self.note}."] if self.note else [])

    def _summary(self, language: str = "en") -> str:
        return word(
            "plot.test_summary",
            language,
            statistic=f"{self.statistic:.6g}",
            df=f"{self.df:,}",
            p=format_pvalue(self.pvalue, self.log_pvalue),
        )


@dataclass(frozen=True, repr=False)
class Comparison(Tabular):
    """Observed counts beside expected ones, from `compare_distributions`.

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

    _formats: ClassVar = {
        "category": "",
        "observed": ",",
        "expected": ",.1f",
        "proportion": ".6f",
        "probability": ".6f",
        "lower": ".6f",
        "upper": ".6f",
        "standard_residual": "+.2f",
    }

    def plot(
        self,
        kind: str = "auto",
        *,
        log: bool | None = None,
        language: str = "en",
        ax: Axes | None = None,
    ) -> Axes:
        """Draws "intervals", "bars", "residuals", "rootogram", "null", "survival" or "convergence".

        By default intervals and bars have a `log` scale, unless the cells are numbers or False and
        True. "auto" takes intervals on a log scale, and bars otherwise. `language` is "en",
        "zh-TW", "zh-CN" or "ja". Needs matplotlib.
        """
        from .plots.fits import plot_comparison

        return plot_comparison(self, kind, log, language, ax)

    def _columns(self) -> dict[str, Sequence[Any]]:
        names = [*list(self._formats)[1:-1], "residual", "standard_residual"]
        return {"category": self.categories} | {name: getattr(self, name) for name in names}

    def _cells(self, language: str) -> list[list[str]]:
        """A number that its decimals would hide gets two significant digits."""
        cells = super()._cells(language)
        for column in cells:
            least = LEAST_WITH_DECIMALS.get(column[0])
            values = getattr(self, column[0])[:MOST_ROWS_SHOWN] if least else ()
            for row, value in enumerate(values, 1):
                if 0 < value < least:
                    column[row] = f"{value:#.2g}"
        return cells

    def _heading(self) -> str:
        what = self.source._heading() if self.source else counted(sum(self.observed), "observation")
        return f"{what}, with {100 * self.level:g}% simultaneous intervals"

    def _remarks(self) -> list[str]:
        remarks = [
            f"{self.test.title}: {self.test._summary()}",
            *self.test._remarks(),
            f"Total variation distance = {self.total_variation:.3g}, "
            f"Cohen's w = {self.cohens_w:.3g}",
            self.conclusion,
        ]
        return [textwrap.fill(remark, 95, break_on_hyphens=False) for remark in remarks]
