"""A question with the deal that it is about, and the names of its cells."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, TypeAlias

from ._inputs import as_cards
from .decks import Deck, deck_arguments
from .rules import Rules, RulesLike, as_rules, rule_arguments
from .words import refusal

#: One question, two for a joint table, or events by name.
Of: TypeAlias = str | Sequence[str] | Mapping[str, str]

#: A category, a pattern or a name; a number, "none" or a rest like ">75"; a bool; or a pair.
Cell: TypeAlias = Any


def _as_number(name: str) -> Cell:
    """Any other name stays as it is."""
    if not re.fullmatch(r"-?(0|[1-9][0-9]*)([./][0-9]+)?", name):
        return name
    return Fraction(name) if "." in name or "/" in name else int(name)


def _as_part(name: str) -> Cell:
    return name == "true" if name in ("true", "false") else _as_number(name)


def cells_in(found: dict[str, Any]) -> tuple[Cell, ...]:
    names: tuple[str, ...] = found["categories"]
    if found.get("cells") == "truths":
        return tuple(name == "true" for name in names)
    if found.get("cells") in ("numbers", "places", "items"):
        return tuple(map(_as_number, names))
    if found.get("cells") == "pairs":
        return tuple(tuple(map(_as_part, name.split(", ", 1))) for name in names)
    return names


def event_arguments(events: Mapping[str, str], name: str) -> dict[str, Any]:
    if not isinstance(events, Mapping):
        raise refusal("argument.not_events", TypeError, option=name, type=type(events).__name__)
    for cell, event in events.items():
        if not isinstance(cell, str) or not isinstance(event, str):
            raise refusal(
                "argument.event_not_text", TypeError, option=name, value=f"{cell!r}: {event!r}"
            )
    return {"names": tuple(events), "events": tuple(events.values())}


def _of_arguments(of: Of | None) -> dict[str, Any]:
    if isinstance(of, Mapping):
        return event_arguments(of, "of")
    if not isinstance(of, list | tuple):
        return {} if of is None else {"of": of}
    if len(of) != 2 or None in of:
        raise refusal("question.bad_of")
    return {"of": of[0], "second_of": of[1]}


def question_arguments(
    *,
    rules: RulesLike | None = None,
    deck: Deck | None = None,
    of: Of | None = None,
    **options: Any,
) -> dict[str, Any]:
    """What the core reads. The options are `cards`, `given`, `known` and the like."""
    cards = {
        name: as_cards(options[name]) for name in ("known", "dead", "board") if name in options
    }
    return (
        options
        | cards
        | _of_arguments(of)
        | ({} if rules is None else rule_arguments(rules))
        | deck_arguments(deck)
    )


def own_question(given: Mapping[str, Any]) -> dict[str, Any]:
    """The question among a function's arguments, which are its `locals()`."""
    return question_arguments(**{name: given[name] for name in PARTS if name in given})


@dataclass(frozen=True)
class Question:
    """What was asked, in the one spelling that equal questions share.

    Attributes:
        of: a question, two questions, a tuple of (name, event) pairs, or None for the category.
        given: the condition, or None.
        cards, players, shared: the number of each player's cards, of players, and of shared cards.
        known, board, dead: the first player's known cards, the known shared ones, and those that
            are out of the deck.
        rules, deck: the poker rules, or a source or a deck from `card_deck`.
        until: the event that ends the draws, or None. With it or with stages, `cards` is None.
        game: the poker game, or None.
    """

    cards: int | None
    rules: Rules | None
    known: tuple[Any, ...]
    dead: tuple[Any, ...]
    of: str | tuple[Any, ...] | None
    given: str | None
    players: int
    board: tuple[Any, ...]
    shared: int
    deck: Deck | None
    until: str | None = None
    game: str | None = None

    def _options(self) -> dict[str, Any]:
        """As the public functions take them."""
        if isinstance(self.of, tuple) and not isinstance(self.of[0], str):
            return vars(self) | {"of": dict(self.of)}
        return dict(vars(self))


PARTS = tuple(part.name for part in fields(Question))


def seen_cards_in(found: dict[str, Any]) -> dict[str, tuple[Any, ...]]:
    return {
        name: tuple(card if isinstance(card, str) else int(card) for card in found.get(name, ()))
        for name in ("known", "board", "dead")
    }


def question_in(found: dict[str, Any], rules: RulesLike | None, deck: Deck | None) -> Question:
    events = tuple(zip(found["categories"], found.get("events", ()), strict=False))
    return Question(
        cards=found.get("cards"),
        until=found.get("until"),
        game=found.get("game"),
        rules=None if deck else as_rules(rules or "standard"),
        of=(found["of"], found["second_of"]) if "second_of" in found else events or found.get("of"),
        given=found.get("given"),
        players=found.get("players", 1),
        shared=found.get("shared", 0),
        deck=deck,
        **seen_cards_in(found),
    )
