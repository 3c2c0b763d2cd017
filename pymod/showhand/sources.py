"""Urns, dice, coins and stages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from ._call import call
from ._frames import columns_of, is_missing, is_row
from .decks import CardDeck, Source, deck_arguments
from .words import refusal

#: A longer list is counted, and not written out. So many kinds are enough for the core to refuse.
LONG_LIST = 10_000


def _quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\0", " ") + "'"


def _written_list(items: list[Any]) -> str:
    if len(items) > LONG_LIST and not any(map(is_row, items[:LONG_LIST])):
        return _written(Counter(items))
    return f"[{', '.join(map(_written, items))}]"


def _written_table(columns: Iterable[tuple[str, Any]]) -> str:
    def cells(column: Any) -> Iterable[str]:
        for cell in column.tolist():
            is_plain = is_missing(cell) or isinstance(cell, Real | Decimal)
            yield _written(cell if is_plain else str(cell))

    named = (f"{_quoted(name)}=[{', '.join(cells(column))}]" for name, column in columns)
    return f"table({', '.join(named)})"


def _series_as_meant(series: Any) -> Any:
    """A pandas Series is a list of items, or counts by its index."""
    index = series.index
    if series.dtype.kind not in "iuf":
        return series.tolist()
    if series.name in ("count", "proportion") or index.name or index.dtype.kind not in "iu":
        return series.to_dict()
    if not hasattr(index, "step"):  # as the default index has
        raise refusal("argument.series_in_doubt")
    return series.tolist()


def _written(value: Any) -> str:
    """A value in the notation that the core reads."""
    value = getattr(value, "fraction", None) or value
    if isinstance(value, np.generic):
        value = float(str(value)) if isinstance(value, np.floating) else value.item()
    if isinstance(value, Source):
        return value.text
    if isinstance(value, CardDeck):
        return f"card_deck({', '.join(map(_written, deck_arguments(value).values()))})"
    if isinstance(value, str):
        return _quoted(value)
    if is_missing(value):
        return "None"
    if isinstance(value, Real | Decimal):
        return str(value)
    if (columns := columns_of(value)) is not None:
        return _written_table(columns)
    if hasattr(value, "categories") and hasattr(value, "counts"):  # a Distribution
        value = value.counts
    if hasattr(value, "iloc"):
        value = _series_as_meant(value)
    if isinstance(value, Mapping):
        members = (f"{_key(key)}: {_written(own)}" for key, own in value.items())
        return f"{{{', '.join(islice(members, LONG_LIST))}}}"
    if isinstance(value, range):
        value = value[:LONG_LIST]
    if is_row(value):
        return _written_list(sorted(value, key=str) if isinstance(value, set) else list(value))
    raise refusal("argument.not_for_source", TypeError, value=repr(value))


def _key(key: Any) -> str:
    return _quoted("-".join(map(str, key))) if isinstance(key, tuple) else _written(key)


def source_of(text: str) -> Source:
    """From the notation, as the command line takes it."""
    return Source(call("source", drawn_from=text)["drawn_from"])


def urn(contents: Any, replace: bool = False, add: int = 0) -> Source:
    """Makes an urn: items that are drawn without replacement.

    Give it as `deck=`, with the number of draws as `cards`. In a question, a name such as `red` is
    the number of such items, and `value` is one item.

    Args:
        contents: a number n, for the numbers 1 to n. Or a list of names or numbers, with repeats.
            Or a dict of counts, or what `value_counts` gives. Or a data frame with a kind in each
            row, an optional column `count`, and
            any other columns, which questions can then name.
        replace: if true, each item goes back before the next is drawn.
        add: each item goes back with so many more of its kind, as in Pólya's urn.

    Returns:
        A `Source`.

    Examples:
        >>> import showhand as sh
        >>> socks = sh.urn({"black": 10, "brown": 8, "blue": 6})
        >>> sh.probability("distinct(value) == 1", 2, deck=socks).fraction
        Fraction(22, 69)
        >>> sh.probability("count(value <= 6) == 3", 6, deck=sh.urn(49))
        P(count(value <= 6) == 3) = 8815/499422 = 0.0176504 (1 in 56.7)
        Exact: 246,820 of 13,983,816 outcomes of 6 balls of 49

    See also:
        `die`, `coin`, `stages`, `probability`

    Lesson:
        "The named distributions" (vignettes/distributions.py)
    """
    return source_of(f"urn({_written(contents)}, {_written(replace)}, {_written(add)})")


def die(faces: Any = 6) -> Source:
    """Makes a die, or any other experiment whose repetitions are independent.

    Give it as `deck=`, with the number of throws as `cards`.

    Args:
        faces: a number n, for the faces 1 to n. Or a list of names or numbers, with repeats. Or a
            dict of weights, which are whole numbers, or probabilities that add up to 1. Or a data
            frame as for `urn`, or an exact distribution. A weight is exact: 0.6 is 3/5.

    Returns:
        A `Source`.

    Examples:
        >>> import showhand as sh
        >>> sh.probability("sum(value) == 7", 2, deck=sh.die())
        P(sum(value) == 7) = 1/6 = 0.166667 (1 in 6)
        Exact: 6 of 36 outcomes of 2 throws of a die
        >>> sh.exact_distribution(until="distinct(value) == 6", deck=sh.die()).mean
        Fraction(147, 10)

    See also:
        `urn`, `coin`, `stages`, `audit_deals`

    Lesson:
        "The named distributions" (vignettes/distributions.py)
    """
    return source_of(f"die({_written(faces)})")


def coin(p: float | Fraction = 0.5) -> Source:
    """Makes a coin: a die whose faces are `heads` and `tails`.

    Give it as `deck=`, with the number of tosses as `cards`.

    Args:
        p: the probability of heads. It is exact: 0.6 is 3/5, and 1/3 is a third.

    Returns:
        A `Source`.

    Examples:
        >>> import showhand as sh
        >>> sh.probability("heads >= 7", 10, deck=sh.coin(0.6)).fraction
        Fraction(3733209, 9765625)

    See also:
        `die`, `urn`, `stages`, `audit_deals`

    Lesson:
        "The named distributions" (vignettes/distributions.py)
    """
    return source_of(f"coin({_written(p)})")


def draws(source: Source | CardDeck, n: int | str) -> Source:
    """Makes a stage of several draws.

    Args:
        source: an urn, a die, a coin, or a deck from `card_deck`.
        n: the number of draws, or a question about the earlier stages that gives it.

    Returns:
        A `Source`, for `stages`.

    Examples:
        >>> import showhand as sh
        >>> game = sh.stages(roll=sh.die(), toss=sh.draws(sh.coin(), "roll(value)"))
        >>> sh.probability("heads == 2", deck=game).fraction
        Fraction(33, 128)

    See also:
        `stages`, `urn`, `die`, `coin`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    return source_of(f"draws({_written(source)}, {_written(n)})")


def stages(**named: Source | CardDeck | Mapping[str, Any]) -> Source:
    """Makes an experiment of one stage after another.

    In a question, a stage's name is a function that looks at its draws alone, as in `ball(white)`.
    Other words are about all draws, in order. Each stage has a full urn of its own: for several
    draws from one urn, use `draws`.

    Args:
        named: the stages, each with its name. A stage is a source, which is drawn from once; or
            `draws`; or a dict from events to stages. The first event that holds picks the stage,
            and if none does, it is passed over. The events are about the stage before, unless they
            name another. A number is short for "value == " that number, and "else" always holds.

    Returns:
        A `Source`.

    Examples:
        >>> import showhand as sh
        >>> first, second = sh.urn({"white": 13, "red": 16}), sh.urn({"white": 8, "red": 2})
        >>> game = sh.stages(toss=sh.coin(), ball={"heads": first, "tails": second})
        >>> sh.probability("toss(heads)", given="ball(white)", deck=game).fraction
        Fraction(65, 181)

    See also:
        `draws`, `urn`, `die`, `coin`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    written = (f"{_quoted(name)}={_written(stage)}" for name, stage in named.items())
    return source_of(f"stages({', '.join(written)})")
