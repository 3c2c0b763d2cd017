"""Python's containers, turned into what the core reads: text, tuples of text, or arrays."""

from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._call import call

#: One hand as a string or a list of cards; many as strings, a matrix or a data frame.
Cards: TypeAlias = str | Iterable[Any] | ArrayLike


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, float) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


def _is_row(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _numbers(values: list[Any], noun: str, width: int = 0) -> NDArray[np.float64]:
    for place, value in enumerate(values):
        if isinstance(value, bool | complex) or not (
            isinstance(value, Number) or _is_missing(value)
        ):
            where = f"row {place // width}: " if width else ""
            raise TypeError(f"{where}{value!r} is not {noun}")
    try:
        return np.array([np.nan if _is_missing(value) else float(value) for value in values])
    except OverflowError:
        raise ValueError(f"a number is far too large to be {noun}") from None


def _row_as_text(row: list[Any], place: int) -> str | None:
    for card in row:
        if _is_missing(card):
            return None
        if not isinstance(card, str):
            raise TypeError(f"row {place}: {card!r} stands among cards that are text")
    return ", ".join(row)


def _cards_of_list(items: list[Any]) -> object:
    if set(map(type, items)) == {str}:
        return tuple(items)
    if not any(isinstance(item, str) or _is_row(item) for item in items):
        return _numbers(items, "a card")
    rows = [list(item) if _is_row(item) else [item] for item in items]
    if any(isinstance(card, str) for row in rows for card in row):
        return tuple(_row_as_text(row, place) for place, row in enumerate(rows))
    width = len(rows[0])
    for place, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(
                f"row {place}: this hand has {len(row)} cards, but the first has {width}"
            )
    return _numbers([card for row in rows for card in row], "a card", width).reshape(
        len(rows), width
    )


def _as_array(value: Any) -> NDArray[Any]:
    """An array in native byte order, with any float as a double. Integers are not copied."""
    if isinstance(value, np.ndarray) and hasattr(value, "mask"):
        value = np.ma.filled(value.astype(object), np.nan)
    array = np.asarray(value)
    if array.dtype.kind == "f":
        return array.astype(np.float64, copy=False)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _card_columns(frame: Any) -> Any:
    """Leaves out a data frame's other columns, such as the date or the player."""
    found = [
        call("holds_cards", name=str(name), cells=tuple(str(cell) for cell in column.dropna()[:50]))
        for name, column in frame.head(1000).items()
    ]
    has_text = any(column["cards"] and not column["other"] for column in found)
    return frame.loc[
        :, [not column["other"] and bool(column["cards"] or not has_text) for column in found]
    ]


def as_cards(cards: object) -> object:
    """Anything that is no kind of cards is passed on, for the core to refuse by name."""
    if hasattr(cards, "iloc") and hasattr(cards, "columns"):
        cards = _card_columns(cards)
    if hasattr(cards, "__array__"):
        array = _as_array(cards)
        if array.ndim > 2:
            raise ValueError(f"hands must have one or two dimensions, not {array.ndim}")
        if array.dtype.kind in "iuf":
            return array
        cards = array.tolist()
    return _cards_of_list(list(cards)) if isinstance(cards, Iterable) and _is_row(cards) else cards


def as_column(column: object, name: str) -> tuple[NDArray[Any], tuple[str, ...] | None]:
    """Numbers, and their names if they have any."""
    names = None
    if isinstance(column, Mapping):
        names, column = tuple(map(str, column)), list(column.values())
    elif hasattr(column, "iloc") and hasattr(column, "index"):
        is_plain_index = list(column.index) == list(range(len(column.index)))
        names = None if is_plain_index else tuple(map(str, column.index))
    if hasattr(column, "__array__"):
        array = _as_array(column)
        if array.ndim != 1:
            raise ValueError(f"{name} must have one dimension, not {array.ndim}")
        if array.dtype.kind in "iuf":
            return array.copy(), names
    if (
        isinstance(column, set | frozenset)
        or not isinstance(column, Iterable)
        or not _is_row(column)
    ):
        raise TypeError(f"{name} must be a distribution or numbers, not {type(column).__name__}")
    return _numbers(list(column), f"a number, as {name} needs"), names


def as_list_text(items: object) -> object:
    """A list of ranks, suits or categories as one string."""
    if isinstance(items, int) and not isinstance(items, bool):
        return str(items)
    return ",".join(map(str, items)) if isinstance(items, Iterable) and _is_row(items) else items
