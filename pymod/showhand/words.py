"""The catalogue of words, which the core keeps. A phrase is a code of it, with its values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from . import _core


def _ask(routine: str, /, **arguments: Any) -> dict[str, Any]:
    return _core.call(routine, arguments, None)


def word_phrases(phrases: Iterable[str], language: str, advice: bool = True) -> tuple[str, ...]:
    """Each phrase in a language."""
    found = _ask("word", phrases=tuple(phrases), language=language, advice=advice)
    return tuple(found["texts"])


def phrase_of(code: str, values: dict[str, object]) -> str:
    named = {"names": tuple(values), "values": tuple(map(str, values.values()))} if values else {}
    return str(_ask("phrase", code=code, **named)["phrase"])


def word(code: str, /, language: str = "en", **values: object) -> str:
    """An entry of the catalogue in a language, with its values given by name."""
    return word_phrases([phrase_of(code, values)], language)[0]


def refusal(code: str, kind: type[Exception] = ValueError, /, **values: object) -> Exception:
    """The error for an entry of the catalogue, with what the core's own errors carry."""
    phrase = phrase_of(code, values)
    found = _ask("phrase_values", phrase=phrase)
    error = kind(word_phrases([phrase], "en")[0])
    given = dict(zip(found["names"], found["values"], strict=True))
    vars(error).update(code=code, values=given, phrase=phrase)
    return error


def cell_name(cell: object) -> str:
    """A cell as the core spells it."""
    if isinstance(cell, tuple):
        return ", ".join(map(cell_name, cell))
    return str(cell).lower() if isinstance(cell, bool | np.bool_) else str(cell)


def labels(names: Sequence[object], language: str) -> tuple[str, ...]:
    """Categories in a language. Other names stay as they are."""
    return tuple(_ask("labels", names=tuple(map(cell_name, names)), language=language)["labels"])
