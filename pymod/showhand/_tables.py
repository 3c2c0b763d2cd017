"""A result's columns as a data frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ._optional import optional_module

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl


def _for_polars(column: Sequence[Any]) -> Any:
    """A column of polars has one type, and none that holds every integer."""
    if isinstance(column, np.ndarray) and column.dtype != object:
        return column
    values = [value.item() if isinstance(value, np.generic) else value for value in column]
    kinds = set(map(type, values)) - {type(None)}
    if kinds == {int} and any(abs(value or 0) >= 2**63 for value in values):
        return [None if value is None else str(value) for value in values]
    if kinds == {int, float}:
        return [None if value is None else float(value) for value in values]
    return values


def as_pandas(columns: Mapping[str, Sequence[Any]]) -> pd.DataFrame:
    frame: pd.DataFrame = optional_module("pandas").DataFrame(columns)
    return frame


def as_polars(columns: Mapping[str, Sequence[Any]]) -> pl.DataFrame:
    typed = {name: _for_polars(column) for name, column in columns.items()}
    frame: pl.DataFrame = optional_module("polars").DataFrame(typed)
    return frame
