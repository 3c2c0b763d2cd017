"""How results show themselves: at the prompt, in Jupyter, and as a data frame."""

from __future__ import annotations

import math
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from ._optional import optional_module
from ._tables import _for_polars
from .words import cell_name as cell_name
from .words import labels as labels

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

MOST_ROWS_SHOWN = 60
NO_MATHEMATICS = "tex2jax_ignore mathjax_ignore"


def format_pvalue(pvalue: float, log_pvalue: float) -> str:
    if pvalue > 1e-300 or math.isinf(log_pvalue):
        return f"{pvalue:.4g}"
    exponent, fraction = divmod(log_pvalue / math.log(10), 1)
    return f"{min(10**fraction, 9.9):.1f}e{exponent:.0f}"


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def as_paragraph(text: str) -> str:
    """Text as HTML. The classes keep a notebook from reading dollar signs as mathematics."""
    from html import escape

    return f'<p class="{NO_MATHEMATICS}">' + escape(text).replace("\n", "<br>") + "</p>"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _aligned(column: list[str], left: bool) -> list[str]:
    widest = max(map(_width, column))
    gaps = [" " * (widest - _width(cell)) for cell in column]
    return [cell + gap if left else gap + cell for cell, gap in zip(column, gaps, strict=True)]


class Tabular(ABC):
    """A result that is a table, with a heading above it and remarks below."""

    #: The format of each column that is shown. Columns of text have "", and stand flush left.
    _formats: ClassVar[dict[str, str]]

    @abstractmethod
    def _columns(self) -> dict[str, Sequence[Any]]: ...

    @abstractmethod
    def _heading(self) -> str: ...

    def _remarks(self) -> list[str]:
        return []

    def _labelled_columns(self, language: str | None) -> dict[str, Sequence[Any]]:
        columns = self._columns()
        if language is not None and "category" in columns:
            columns["category"] = labels(columns["category"], language)
        return columns

    def _cells(self, language: str) -> list[list[str]]:
        columns = self._labelled_columns(language)
        return [
            [name]
            + [format(value, style) for value in columns[name][:MOST_ROWS_SHOWN]]
            + ["..."] * (len(columns[name]) > MOST_ROWS_SHOWN)
            for name, style in self._formats.items()
        ]

    def to_pandas(self, *, language: str | None = None) -> pd.DataFrame:
        """The table as a data frame; with `language`, its categories are labels in it."""
        frame: pd.DataFrame = optional_module("pandas").DataFrame(self._labelled_columns(language))
        return frame

    def to_polars(self, *, language: str | None = None) -> pl.DataFrame:
        """The table as a polars data frame; with `language`, its categories are labels in it.

        Counts past 64 bits become text, with all their digits.
        """
        columns = self._labelled_columns(language)
        frame: pl.DataFrame = optional_module("polars").DataFrame(
            {name: _for_polars(column) for name, column in columns.items()}
        )
        return frame

    def to_text(self, *, language: str = "en") -> str:
        """The table as it prints, with labels in "en", "zh-TW", "zh-CN" or "ja"."""
        columns = [
            _aligned(cells, left=not style)
            for cells, style in zip(self._cells(language), self._formats.values(), strict=True)
        ]
        rows = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
        remarks = self._remarks()
        return "\n".join([self._heading(), "", *rows, *([""] if remarks else []), *remarks])

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        from html import escape

        rows = [
            "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
            for place, row in enumerate(zip(*self._cells("en"), strict=True))
            for tag in ["td" if place else "th"]
        ]
        table = f'<table class="{NO_MATHEMATICS}">' + "".join(rows) + "</table>"
        return as_paragraph(self._heading()) + table + "".join(map(as_paragraph, self._remarks()))
