"""Data frames of pandas, polars and Arrow, as named columns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._streams import Pieces, Streams

Columns: TypeAlias = list[tuple[str, NDArray[Any]]]

CELLS_SAMPLED = 400
ROWS_IN_PIECE = 4096


class Frame(NamedTuple):
    """Columns that stand for a data frame."""

    named: Columns


def is_missing(value: object) -> bool:
    is_nan = isinstance(value, float | np.floating) and value != value
    return value is None or bool(is_nan) or type(value).__name__ in ("NAType", "NaTType")


def is_row(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def as_numpy(column: Any) -> NDArray[Any]:
    """Arrow would fill the nulls of a dictionary column with other values, so it is decoded."""
    kind = getattr(column, "type", None)
    if kind is not None and hasattr(kind, "index_type"):
        column = column.cast(kind.value_type)
    return np.asarray(column)


def columns_of(frame: Any) -> Columns | None:
    """None for anything that is no data frame."""
    if isinstance(frame, Frame):
        return frame.named
    if hasattr(frame, "iloc") and hasattr(frame, "columns"):
        named = frame.items()
    elif hasattr(frame, "get_columns"):
        named = zip(frame.columns, frame.get_columns(), strict=True)
    elif hasattr(frame, "column_names") and hasattr(frame, "columns"):
        named = zip(frame.column_names, frame.columns, strict=True)
    else:
        return None
    return [(str(name), as_numpy(column)) for name, column in named]


def text_of(cell: Any) -> str:
    """Empty for a missing value."""
    if is_missing(cell) or (isinstance(cell, np.datetime64) and np.isnat(cell)):
        return ""
    return ", ".join(map(str, cell)) if is_row(cell) else str(cell).strip()


def _one_line(text: str) -> str:
    return " ".join(text.replace("\0", " ").split())


def _sample(column: NDArray[Any]) -> Iterator[str]:
    """The first cells that are filled, however far down, and then empty ones."""
    if column.dtype.kind == "f" and column.ndim == 1:
        column = column[~np.isnan(column)]
    cells = list(islice(filter(None, map(text_of, column)), CELLS_SAMPLED))
    return map(_one_line, cells + [""] * (CELLS_SAMPLED - len(cells)))


def choose_card_columns(columns: Columns) -> tuple[Columns, dict[str, Any]]:
    """The columns with cards, and what the core says of them."""
    found = call(
        "card_columns",
        names=tuple(name for name, _ in columns),
        cells=tuple(cell for _, column in columns for cell in _sample(column)),
    )
    return [columns[int(place)] for place in found["columns"]], found


def _as_field(text: str) -> str:
    line = _one_line(text)
    return '"' + line.replace('"', '""') + '"' if line.startswith('"') else line


def pieces_of_rows(rows: Iterator[list[str]]) -> Pieces:
    while batch := list(islice(rows, ROWS_IN_PIECE)):
        yield "".join("\t".join(map(_as_field, row)) + "\n" for row in batch).encode()


def pieces_of_frame(columns: Columns) -> Pieces:
    """A last column numbers the rows, so that none is a blank line."""
    rows = zip(*(map(text_of, column) for _, column in columns), strict=True)
    header = [*(name for name, _ in columns), "row"]
    return pieces_of_rows(chain([header], ([*row, f"#{place}"] for place, row in enumerate(rows))))


def as_file(columns: Columns) -> dict[str, Any]:
    """The arguments with which the core reads a data frame as if it were a file."""
    return {"name": "the data frame", "read": Streams({0: pieces_of_frame(columns)})}
