"""Questions about given hands."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from ._call import call
from ._frames import columns_of
from ._inputs import Cards, as_cards
from ._items import as_items, as_ragged_cards
from .counting import distribution_of
from .decks import Deck
from .distribution import Distribution
from .experiment import carried_by, rules_or_deck_in, source_for
from .files import read_hands, read_seats
from .questions import Of, cells_in, own_question
from .rules import RulesLike
from .words import refusal


def _table_of(hands: Any, players: int | None) -> Any:
    """An array of deals by players, by cards or as text; None for hands in any other shape."""
    if isinstance(hands, np.ndarray) and hands.ndim == 3:
        return np.asarray(hands)
    if not isinstance(hands, list | tuple) and players is None:
        return None
    first = np.asarray(hands[:1], dtype=object) if hasattr(hands, "__getitem__") else np.empty(0)
    has_hands = first.shape == (1, players) and isinstance(first[0, 0], str)
    if first.ndim == 3 or (has_hands and call("read_cards", cards=first[0, 0])["cards"].size > 1):
        return np.asarray(hands, dtype=object)
    return None


def _hand_arguments(
    hands: Cards,
    players: int | None,
    shared: int | None,
    rules: RulesLike | None,
    deck: Deck | None,
) -> dict[str, Any]:
    if source := source_for(hands, deck):
        hands = hands if columns_of(hands) is None else read_hands(hands, deck=source)
        table = _table_of(hands, None)
        return _rows_of(hands, table, players, shared, as_items) | carried_by(hands)
    seats = read_seats(columns_of(hands) or [], rules)
    hands = hands if seats is None else seats
    table = None if isinstance(hands, str) else _table_of(hands, players)
    return _rows_of(as_ragged_cards(hands), table, players, shared, as_cards) | carried_by(hands)


def _rows_of(
    hands: Cards, table: Any, players: int | None, shared: int | None, convert: Callable[[Any], Any]
) -> dict[str, Any]:
    if table is None:
        return {"hands": convert(hands), "players": players, "shared": shared}
    if players not in (None, table.shape[1]):
        raise refusal("argument.other_players", players=players, hands=table.shape[1])
    rows = table.reshape(table.shape[0] * table.shape[1], *table.shape[2:])
    return {"hands": convert(rows), "players": table.shape[1], "shared": shared}


def tally_hands(
    hands: Cards,
    *,
    rules: RulesLike | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    of: Of | None = None,
    given: str | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Distribution:
    """Counts your own hands by poker category, or by the value of a question.

    The result remembers its question, so `gof_test` and `compare_distributions` can test it against
    the exact answer with no other argument.

    Args:
        hands: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. For several players, give
            an array of deals by players by cards, as from `deal_hands`. A source's items are given
            as they are, a deal in each row. A flat list of them is so many single draws.
        of: what to count; by default, the poker category. It may be a question, such as "aces" or
            "pattern(suit)", in the language that `probability` describes. Or it may be a dict of
            events by name: a hand goes to the first that holds, or else to "other". Or two
            questions in a list, for their joint table.
        given: an event, such as "aces >= 1". Only the hands for which it holds are counted.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        known, dead, board: cards that the first player always holds, that are out of the deck, and
            that are always shared. Every deal must agree with them. They decide what a test
            expects.
        players: how many neighbouring hands make one deal.
        shared: how many cards all players share. Each hand ends with them, unless `board` names
            them all.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Distribution`. Its `counts` and `probabilities` are dicts by category, or by value of the
        question. `total` is the number of hands that were counted. It prints as a table, and has
        `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.tally_hands(["As Ah Kd Kc 2s", "2s 2h 3d 3c 4s"]).counts["two_pair"]
        2
        >>> sh.tally_hands(["As Ah", "Ks 7d", "Ad 2c"], of="aces").counts
        {0: 1, 1: 1, 2: 1}

    See also:
        `read_hands`, `evaluate_hands`, `compare_distributions`, `audit_deals`, `probability`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    asked = own_question(locals())
    asked |= _hand_arguments(hands, players, shared, rules, deck)
    found = call("tally", progress, threads=threads, **asked)
    return distribution_of("recorded", found, *rules_or_deck_in(found))


def evaluate_hands(
    hands: Cards,
    of: Of,
    *,
    rules: RulesLike | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Any:
    """Gives the value of a question for each of your hands.

    Args:
        hands: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. For several players, give
            an array of deals by players by cards, as from `deal_hands`. A source's items are given
            as they are, a deal in each row. A flat list of them is one deal.
        of: a question, such as "aces", "pattern(suit)" or "hearts >= 3", in the language that
            `probability` describes. Or a dict of events by name: the value is the name of the first
            that holds, or else "other".
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        board: shared cards that are the same in every deal.
        players: how many neighbouring hands make one deal.
        shared: how many cards all players share. Each hand ends with them, unless `board` names
            them all.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        One value for one hand, and an array with a value for each hand or deal for many. A value is
        a number, True or False, or text such as a pattern or a category.

    Examples:
        >>> import showhand as sh
        >>> sh.evaluate_hands("As Ah Kd Kc 2s", "pattern(rank)")
        '2-2-1'
        >>> sh.evaluate_hands(["As Kd", "Qs 7d"], "points(A=4, K=3, Q=2, J=1)").tolist()
        [7, 2]

    See also:
        `tally_hands`, `probability`, `classify_hands`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    asked = own_question(locals())
    asked |= _hand_arguments(hands, players, shared, rules, deck)
    found = call("evaluate", progress, threads=threads, **asked)
    values = found["values"]
    if found["cells"] == "truths":
        values = values.astype(bool)
    elif found["cells"] != "numbers":
        values = np.fromiter(cells_in(found), object)[values]
    elif found["denominator"] > 1:
        values = values.astype(object) * Fraction(1, found["denominator"])
    return values.tolist()[0] if found["single"] else values
