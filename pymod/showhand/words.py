"""The catalogue of words, which the core keeps. A phrase is a code of it, with its values."""

from __future__ import annotations

from collections.abc import Iterable

from ._call import call


def word_phrases(phrases: Iterable[str], language: str, advice: bool = True) -> tuple[str, ...]:
    """Each phrase in a language."""
    found = call("word", False, phrases=tuple(phrases), language=language, advice=advice)
    return tuple(found["texts"])


def counted(number: int, noun: str) -> str:
    """Such as "1 card" and "1,326 hands", for English that is not in the catalogue."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def word(code: str, /, language: str = "en", **values: object) -> str:
    """An entry of the catalogue in a language, with its values given by name."""
    named = {"names": tuple(values), "values": tuple(map(str, values.values()))} if values else {}
    return word_phrases([call("phrase", False, code=code, **named)["phrase"]], language)[0]


def refusal(code: str, kind: type[Exception] = ValueError, /, **values: object) -> Exception:
    """The error for an entry of the catalogue, with what the core's own errors carry."""
    named = {"names": tuple(values), "values": tuple(map(str, values.values()))} if values else {}
    phrase = call("phrase", False, code=code, **named)["phrase"]
    found = call("phrase_values", False, phrase=phrase)
    error = kind(word_phrases([phrase], "en")[0])
    given = dict(zip(found["names"], found["values"], strict=True))
    vars(error).update(code=code, values=given, phrase=phrase)
    return error
