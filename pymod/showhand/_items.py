"""A source's items, between Python's containers and the core."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._frames import is_missing, is_row
from ._inputs import as_array


def items_in(found: dict[str, Any]) -> NDArray[Any]:
    """Dealt items as they are. Where a deal is shorter than others, it ends in None."""
    places = found["hands"]
    is_drawn = places >= 0
    if "items" not in found:
        return np.asarray(places if is_drawn.all() else np.where(is_drawn, places, None))
    numbers = found["item_numbers"]
    values = [
        name if np.isnan(number) else int(number) if number.is_integer() else number
        for name, number in zip(found["items"], numbers.tolist(), strict=True)
    ]
    if is_drawn.all() and len(set(np.isnan(numbers).tolist())) == 1:
        return np.asarray(np.array(values)[places])
    return np.asarray(np.array([*values, None], object)[np.where(is_drawn, places, -1)])


def _cell(item: Any) -> str:
    return "" if is_missing(item) else str(item)


def as_items(hands: Any) -> Any:
    """Numbers, or a text for each row, with tabs between its items."""
    if hasattr(hands, "__array__"):
        array = as_array(hands)
        if array.dtype.kind in "iuf" and array.ndim:
            return array
        hands = array.tolist()
    if not is_row(hands):
        return hands
    return tuple("\t".join(map(_cell, row)) if is_row(row) else _cell(row) for row in hands)


def as_ragged_cards(hands: Any) -> Any:
    """Card numbers whose rows end in None, as a matrix with NaN. Anything else stays as it is."""
    is_ragged = isinstance(hands, np.ndarray) and hands.dtype == object and hands.ndim == 2
    if is_ragged and not any(isinstance(card, str) for card in hands[:1].flat):
        return np.asarray(hands, float)
    return hands
