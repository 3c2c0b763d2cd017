"""Errors and results in another language."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar, overload

from ._report import Result, worded
from .explain import Explanation
from .words import refusal, word_phrases

Translated = TypeVar("Translated", bound=Result | Explanation)


@overload
def translate(x: BaseException, language: str, *, advice: bool = True) -> str: ...
@overload
def translate(x: Translated, language: str, *, advice: bool = True) -> Translated: ...
def translate(x: object, language: str, *, advice: bool = True) -> object:
    """Puts an error or a result into another language.

    Nothing is computed again. The names of columns and the description of rules stay in English.
    The translations are model-made.

    Args:
        x: a caught error, or any result.
        language: "en" (English) or "zh-TW" (Traditional Chinese). In "zh-CN" and "ja", only the
            categories are translated.
        advice: if false, remarks that only help a programmer are left out, such as which argument
            to set.

    Returns:
        For an error, its message. For a result, a copy that prints and plots in the language.

    Errors:
        Every refusal has a `code`, such as "card.twice", and its `values` as a dict
        of text. They include its place: the "file" and "line", or the "character" of a question. A
        program should test the code, and not the message.

    Examples:
        >>> import showhand as sh
        >>> try:
        ...     sh.classify_hands("As As Kd Qc 2h")
        ... except ValueError as error:
        ...     print(error.code, sh.translate(error, "zh-TW"))
        card.twice 「As」出現了兩次

    See also:
        `category_labels`, `describe_hand`, `explain_count`, `audit_deals`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    word_phrases((), language, advice)  # checks the language
    if isinstance(x, BaseException):
        phrase = getattr(x, "phrase", None)
        return str(x) if phrase is None else word_phrases([phrase], language, advice)[0]
    if isinstance(x, Result):
        return x._translated(language, advice)
    if isinstance(x, Explanation):
        return replace(x, **worded(x._phrases or {}, language, advice))
    raise refusal("report.not_a_result", TypeError, type=type(x).__name__)
