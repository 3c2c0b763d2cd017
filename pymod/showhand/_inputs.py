"""Python's containers, turned into what the core reads: text, tuples of text, or arrays."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from numbers import Integral, Number
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._call import call
from ._frames import Columns, as_file, as_numpy, choose_card_columns, columns_of, is_missing, is_row
from .words import cell_name, refusal

#: One hand as a string or a list of cards; many as strings, a matrix or a data frame.
Cards: TypeAlias = str | Iterable[Any] | ArrayLike


def _not_a_number(value: object, option: str, row: int | None) -> Exception:
    if option != "hands":
        return refusal("argument.not_a_number", TypeError, value=repr(value), option=option)
    if row is None:
        return refusal("argument.not_a_card", TypeError, value=repr(value))
    return refusal("argument.not_a_card_in_row", TypeError, row=row, value=repr(value))


def _numbers(values: list[Any], option: str = "hands", width: int = 0) -> NDArray[np.float64]:
    """Missing values become NaN, which the core refuses with their place."""
    for place, value in enumerate(values):
        is_number = isinstance(value, Number) and not isinstance(value, bool | complex)
        if not is_number and not is_missing(value):
            raise _not_a_number(value, option, place // width if width else None)
    try:
        return np.array([np.nan if is_missing(value) else float(value) for value in values])
    except OverflowError:
        raise refusal("argument.huge_number", option=option) from None


def _row_as_text(row: list[Any], place: int) -> str | None:
    for card in row:
        if is_missing(card):
            return None
        if not isinstance(card, str):
            raise refusal("argument.mixed_cards", TypeError, row=place, value=repr(card))
    return ", ".join(row)


def _cards_of_list(items: list[Any]) -> object:
    if set(map(type, items)) == {str}:
        return tuple(items)
    if not any(isinstance(item, str) or is_row(item) for item in items):
        return _numbers(items)
    rows = [list(item) if is_row(item) else [item] for item in items]
    if any(isinstance(card, str) for row in rows for card in row):
        return tuple(_row_as_text(row, place) for place, row in enumerate(rows))
    width = len(rows[0])
    for place, row in enumerate(rows):
        if len(row) != width:
            raise refusal("argument.uneven_rows", row=place, cards=len(row), first=width)
    return _numbers([card for row in rows for card in row], width=width).reshape(len(rows), width)


def as_array(value: Any) -> NDArray[Any]:
    """An array in native byte order, with any float as a double. Integers are not copied."""
    if isinstance(value, np.ndarray) and hasattr(value, "mask"):
        value = np.ma.filled(value.astype(object), np.nan)
    array = as_numpy(value)
    if array.dtype.kind == "f":
        return array.astype(np.float64, copy=False)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def read_frame(columns: Columns) -> tuple[object, tuple[str, ...]]:
    """A data frame's cards, and a sentence that says where they were."""
    if not columns or not len(columns[0][1]):
        return np.empty(0), ()
    chosen, found = choose_card_columns(columns)
    arrays = [column for _, column in chosen]
    if not found["plain"]:
        cards = call("read_hands", preset="standard", decks=8, jokers=4, **as_file(chosen))["hands"]
    elif all(array.dtype.kind in "iuf" for array in arrays):
        cards = as_array(np.column_stack(arrays))
    else:
        rows = zip(*(array.tolist() for array in arrays), strict=True)
        cards = _cards_of_list(
            [[card for cell in row for card in (cell if is_row(cell) else [cell])] for row in rows]
        )
    return cards, (found["reading"],)


def as_cards(cards: object) -> object:
    """Anything that is no kind of cards is passed on, for the core to refuse by name."""
    if (columns := columns_of(cards)) is not None:
        return read_frame(columns)[0]
    if hasattr(cards, "__array__"):
        array = as_array(cards)
        if array.ndim > 2:
            raise refusal("argument.hand_dimensions", count=array.ndim)
        if array.dtype.kind in "iuf":
            return array
        cards = array.tolist()
    return _cards_of_list(list(cards)) if isinstance(cards, Iterable) and is_row(cards) else cards


def _names(keys: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(cell_name, keys))


def _index_of(column: Any) -> tuple[str, ...] | None:
    return _names(column.index) if hasattr(column, "iloc") and hasattr(column, "index") else None


def as_column(column: object, name: str) -> tuple[NDArray[Any], tuple[str, ...] | None]:
    """Numbers, and their names if they have any. An index of 0, 1, ... is none: see as_columns."""
    names = _index_of(column)
    if isinstance(column, Mapping):
        names, column = _names(column), list(column.values())
    elif names and names == _names(range(len(names))):
        names = None
    if hasattr(column, "__array__"):
        array = as_array(column)
        if array.ndim != 1:
            raise refusal("argument.one_dimension", option=name, count=array.ndim)
        if array.dtype.kind in "iuf":
            return array.copy(), names
    if (
        isinstance(column, set | frozenset)
        or not isinstance(column, Iterable)
        or not is_row(column)
    ):
        raise refusal("argument.not_counts", TypeError, option=name, type=type(column).__name__)
    return _numbers(list(column), name), names


def _are_values(names: tuple[str, ...] | None) -> bool:
    """Whether names are numbers or truth values, as those of value_counts() often are."""
    return names is not None and all(re.fullmatch(r"true|false|-?[\d.]+", name) for name in names)


def as_columns(observed: object, expected: object, name: str) -> dict[str, Any]:
    """The arguments for counts, which are called `name`, and their weights if there are any.

    An index of 0, 1, ... names its cells where the other side is named by such values, unless it is
    that of equal weights.
    """
    values, names = as_column(observed, name)
    if expected is None:
        return {name: values, "names": names}
    weights, weight_names = as_column(expected, "expected")
    if names is None and _are_values(weight_names):
        names = _index_of(observed)
    if weight_names is None and _are_values(names) and len(set(weights.tolist())) > 1:
        weight_names = _index_of(expected)
    return {name: values, "names": names, "expected": weights, "expected_names": weight_names}


def as_list_text(items: object) -> object:
    """A list of ranks, suits or categories as one string."""
    if isinstance(items, np.ndarray) and items.ndim == 0:
        items = items.item()
    if isinstance(items, Integral) and not isinstance(items, bool):
        return str(items)
    return ",".join(map(str, items)) if isinstance(items, Iterable) and is_row(items) else items
