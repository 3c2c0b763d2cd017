"""What every result can do. The core describes it, from its facts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from ._call import call
from ._stored import migrate
from ._tables import as_pandas, as_polars
from .words import labels, word_phrases

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl
    from matplotlib.axes import Axes


def _as_fact(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype.kind in "OUb":
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        if all(isinstance(item, str | None) for item in value):
            return tuple(value)
        if all(isinstance(item, int | float | np.number | None) for item in value):
            return np.array(value, float)
    return str(value) if isinstance(value, Fraction) else value


def fact_arguments(facts: Mapping[str, Any], prefix: str = ".") -> dict[str, Any]:
    """The facts of a part, such as a comparison's test, go under its name: ".test.df"."""
    arguments: dict[str, Any] = {}
    for name, value in facts.items():
        part = value._all_facts() if isinstance(value, Result) else value
        if isinstance(part, Mapping):
            arguments |= fact_arguments(part, f"{prefix}{name}.")
        else:
            arguments[f"{prefix}{name}"] = _as_fact(value)
    return arguments


def describe(name: str, facts: Mapping[str, Any], **options: Any) -> dict[str, Any]:
    """The `text` of a report, and its `heading`."""
    return call("report", False, result=name, **options, **fact_arguments(facts))


class Result(ABC):
    """A heading, tables and remarks, which can be printed, typeset, plotted and translated."""

    #: What the core calls this kind of result.
    _name: ClassVar[str]
    _readers: Mapping[str, Any] = {}

    @abstractmethod
    def _columns(self) -> dict[str, Sequence[Any]]: ...

    def _facts(self) -> dict[str, Any]:
        return vars(self)

    def _all_facts(self) -> dict[str, Any]:
        """`_phrases` has the phrase of each field that is in words."""
        phrases = vars(self).get("_phrases") or {}
        return self._facts() | {f"{name}_phrase": phrase for name, phrase in phrases.items()}

    def _in(self, language: str | None) -> dict[str, Any]:
        return {**self._readers, **({} if language is None else {"language": language})}

    def _translated(self, language: str, advice: bool) -> Self:
        translated = copy(self)
        vars(translated).update(_readers={"language": language, "advice": advice})
        vars(translated).update(worded(vars(self).get("_phrases") or {}, language, advice))
        return translated

    def _labelled_columns(self, language: str | None) -> dict[str, Sequence[Any]]:
        columns = self._columns()
        if language is not None and "category" in columns:
            columns["category"] = labels(columns["category"], language)
        return columns

    def to_pandas(self, *, language: str | None = None) -> pd.DataFrame:
        """The table as a data frame; with `language`, its categories are labels in it."""
        return as_pandas(self._labelled_columns(language))

    def to_polars(self, *, language: str | None = None) -> pl.DataFrame:
        """The table as a polars data frame; with `language`, its categories are labels in it.

        Counts that are too large for 64 bits become text, with all their digits.
        """
        return as_polars(self._labelled_columns(language))

    def to_text(self, format: str = "text", *, language: str | None = None) -> str:
        """The result as it prints, or in the `format` "markdown", "html" or "latex".

        `language` is "en", "zh-TW", "zh-CN" or "ja". The last two have only labels and headings.
        """
        found = describe(self._name, self._all_facts(), format=format, **self._in(language))
        return str(found["text"])

    def plot(
        self,
        kind: str = "auto",
        *,
        log: bool | None = None,
        language: str | None = None,
        ax: Axes | None = None,
    ) -> Axes:
        """Draws the result with matplotlib, on `ax` or in a new figure.

        The result's own help lists any other `kind` of plot. `log` puts the shares of categories on
        a log scale. `language` is "en", "zh-TW", "zh-CN" or "ja".
        """
        return self._draw(ax, kind=kind, log=log, language=language)

    def _chart(
        self, facts: Mapping[str, Any] = {}, language: str | None = None, **options: Any
    ) -> dict[str, Any]:
        """`facts` are more for the core, such as simulated games."""
        arguments = fact_arguments({**self._all_facts(), **facts}) | options | self._in(language)
        return call("chart", result=self._name, **arguments)

    def _draw(self, ax: Axes | None, language: str | None, **options: Any) -> Axes:
        from .plots.chart import draw_chart

        chart = self._chart(language=language, **options)
        return draw_chart(chart, self._in(language).get("language", "en"), ax)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return self.to_text(format="html")

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        migrate(self._name, self)


def worded(phrases: Mapping[str, Any], language: str, advice: bool) -> dict[str, Any]:
    """Each phrase, or tuple of them, in a language."""
    return {
        name: word_phrases([phrase], language, advice)[0]
        if isinstance(phrase, str)
        else word_phrases(phrase, language, advice)
        for name, phrase in phrases.items()
    }
