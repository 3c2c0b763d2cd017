"""A question with the deal that it is about, and the names of its cells."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from ._inputs import as_cards
from .decks import CardDeck, deck_arguments
from .rules import Rules, RulesLike, as_rules, rule_arguments
from .words import refusal

#: One question, or events by name.
Of: TypeAlias = str | Mapping[str, str]

#: A category, a pattern or a name; a whole number or "none"; or False or True.
Cell: TypeAlias = Any


def cells_in(found: dict[str, Any]) -> tuple[Cell, ...]:
    names: tuple[str, ...] = found["categories"]
    if found.get("cells") == "truths":
        return tuple(name == "true" for name in names)
    if found.get("cells") in ("numbers", "places"):
        return tuple(name if name == "none" else int(name) for name in names)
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


def question_arguments(
    *,
    rules: RulesLike | None = None,
    deck: CardDeck | None = None,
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
        | (event_arguments(of, "of") if isinstance(of, Mapping) else {})
        | ({} if of is None or isinstance(of, Mapping) else {"of": of})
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
        of: a question, a tuple of (name, event) pairs, or None for the poker category.
        given: the condition, or None.
        cards, players, shared: the number of each player's cards, of players, and of shared cards.
        known, board, dead: the first player's known cards, the known shared ones, and those that
            are out of the deck.
        rules, deck: the poker rules, or a deck from `card_deck`.
    """

    cards: int
    rules: Rules | None
    known: tuple[Any, ...]
    dead: tuple[Any, ...]
    of: str | tuple[tuple[str, str], ...] | None
    given: str | None
    players: int
    board: tuple[Any, ...]
    shared: int
    deck: CardDeck | None

    def _options(self) -> dict[str, Any]:
        """As the public functions take them."""
        return vars(self) | {"of": dict(self.of) if isinstance(self.of, tuple) else self.of}


PARTS = tuple(part.name for part in fields(Question))


def seen_cards_in(found: dict[str, Any]) -> dict[str, tuple[Any, ...]]:
    return {
        name: tuple(card if isinstance(card, str) else int(card) for card in found.get(name, ()))
        for name in ("known", "board", "dead")
    }


def question_in(found: dict[str, Any], rules: RulesLike | None, deck: CardDeck | None) -> Question:
    events = tuple(zip(found["categories"], found.get("events", ()), strict=False))
    return Question(
        cards=found["cards"],
        rules=None if deck else as_rules(rules or "standard"),
        of=events or found.get("of"),
        given=found.get("given"),
        players=found.get("players", 1),
        shared=found.get("shared", 0),
        deck=deck,
        **seen_cards_in(found),
    )
