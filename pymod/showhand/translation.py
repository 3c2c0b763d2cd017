"""Errors and results in another language."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar, overload

from .audit import Audit
from .explain import Explanation
from .probabilities import Probability
from .words import word_phrases

Result = TypeVar("Result", Audit, Explanation, Probability)


@overload
def translate(x: BaseException, language: str, *, advice: bool = True) -> str: ...
@overload
def translate(x: Result, language: str, *, advice: bool = True) -> Result: ...
def translate(x: object, language: str, *, advice: bool = True) -> object:
    """Puts an error, an audit, a probability or an explanation into another language.

    Nothing is computed again. Some text always stays in English: an error that has no code, and the
    audit of hand histories. The translations are model-made.

    Args:
        x: a caught error, or a result of `audit_deals`, `probability`, `explain_count`,
            `explain_hand` or `explain_probability`.
        language: "en" (English) or "zh-TW" (Traditional Chinese). In "zh-CN" and "ja", only the
            categories are translated.
        advice: if false, remarks that only help a programmer are left out, such as which argument
            to set.

    Returns:
        For an error, its message. For a result, a copy with its texts in the language.

    Errors:
        An error from showhand's core has a `code`, such as "card.twice", and its `values` as a dict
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
    if isinstance(x, Audit):
        return x._translated(language, advice)
    if isinstance(x, Explanation | Probability):
        phrases = x._phrases or {}
        texts = word_phrases(phrases.values(), language, advice)
        fields: dict[str, Any] = dict(zip(phrases, texts, strict=True))
        return replace(x, **fields)
    raise TypeError(
        f"x must be an error, an audit, a probability or an explanation, not {type(x).__name__}"
    )
