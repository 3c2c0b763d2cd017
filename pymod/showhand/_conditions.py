"""Python's ways of choosing rows, as a condition for the core."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._frames import as_numpy, columns_of, is_missing, text_of
from .words import refusal


def _as_places(choice: Any) -> NDArray[Any]:
    """A column of pandas goes by its index, since its frame may have been sorted."""
    if (columns := columns_of(choice)) is not None:
        return dict(columns).get("hand", np.array(None))
    places = as_numpy(choice.sort_index() if hasattr(choice, "sort_index") else choice)
    if places.dtype == object and all(isinstance(x, bool) or is_missing(x) for x in places.flat):
        return np.array([value is True for value in places.flat]).reshape(places.shape)
    return places if places.size else places.astype(int)


def _check_ids(choice: Any, places: NDArray[Any], ids: Sequence[str]) -> None:
    own = dict(columns_of(choice) or []).get("id")
    if own is not None and any(text_of(id) != ids[at] for id, at in zip(own, places, strict=True)):
        raise refusal("history.other_rows")


def as_condition(choice: Any, ids: Sequence[str]) -> NDArray[np.uint8]:
    """A condition stays as long as it is, and is false where it is missing."""
    hands = len(ids)
    places = np.arange(hands)[choice] if isinstance(choice, slice) else _as_places(choice)
    if places.dtype == bool and places.ndim == 1:
        return places.astype(np.uint8)
    if places.size and (places.dtype.kind not in "iu" or places.ndim > 1):
        raise refusal(
            "history.bad_choice", TypeError, value=type(places.ravel().tolist()[0]).__name__
        )
    if places.size and not -hands <= int(places.min()) <= int(places.max()) < hands:
        raise refusal("history.no_such_hand", IndexError, hands=f"{hands:,}")
    is_plain = columns_of(choice) is None
    if is_plain and places.size >= max(3, hands) and set(places.tolist()) <= {0, 1}:
        raise refusal("history.zeros_and_ones")
    _check_ids(choice, places, ids)
    condition = np.zeros(hands, np.uint8)
    condition[places] = 1
    return condition
