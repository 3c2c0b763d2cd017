"""What hands were dealt from, and how."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from .decks import Deck, Source, deck_in
from .questions import question_arguments, seen_cards_in
from .rules import Rules, rules_in

#: How much of its deals an array has kept, from least to most.
SELECTIONS = ("cards", "changed", "hands", "deals")


@dataclass(frozen=True)
class Experiment:
    """The `experiment` of an array of `Deals`. Its seats and sizes are the array's own shape.

    Attributes:
        rules, deck: the poker rules, or a source or another deck. Both are None if unknown.
        shared: how many cards of a board end each hand, or None if unknown.
        known, board, dead: as in `deal_hands`.
        game: the poker game, or None.
        ordered: whether the cards of each hand stand in the order dealt.
        seated: whether it is known which hands came from one shuffle.
        kept: how much the array has kept of the deals: whole "deals", whole "hands", hands that
            were "changed", or only some "cards". The less it is, the less of the above is used.
        mixed: whether hands of different decks or rules were joined.
        until: the event that ended each deal, or None.
    """

    rules: Rules | None = None
    deck: Deck | None = None
    shared: int | None = None
    known: tuple[Any, ...] = ()
    board: tuple[Any, ...] = ()
    dead: tuple[Any, ...] = ()
    game: str | None = None
    ordered: bool = False
    seated: bool = False
    kept: str = "deals"
    mixed: bool = False
    until: str | None = None

    def _narrowed(self, kept: str) -> Experiment:
        is_less = SELECTIONS.index(kept) < SELECTIONS.index(self.kept)
        return replace(self, kept=kept) if is_less else self


def rules_or_deck_in(found: dict[str, Any]) -> tuple[Rules | None, Deck | None]:
    if "drawn_from" in found:
        return None, Source(found["drawn_from"])
    return (None, deck_in(found)) if "ranks" in found else (rules_in(found), None)


def dealt_experiment(found: dict[str, Any]) -> Experiment:
    seen: dict[str, Any] = seen_cards_in(found) | {
        name: found.get(name) for name in ("until", "game")
    }
    return Experiment(*rules_or_deck_in(found), found["shared"], **seen, ordered=True, seated=True)


def joined_experiment(parts: Iterable[object]) -> Experiment:
    """Parts that differ in how they were dealt keep only their deck and their game."""
    each = {getattr(part, "experiment", None) or Experiment() for part in parts}
    least = min((own.kept for own in each), key=SELECTIONS.index)
    each = {replace(own, kept=least) for own in each}
    if len(each) == 1:
        return each.pop()
    decks = {(own.rules, own.deck, own.dead, own.game) for own in each if own.rules or own.deck}
    if len(decks) > 1 or any(own.mixed for own in each):
        return Experiment(mixed=True)
    rules, deck, dead, game = decks.pop() if decks else (None, None, (), None)
    return Experiment(rules, deck, dead=dead, game=game, kept="cards")


def _experiment_of(hands: object) -> Experiment | None:
    experiment = getattr(hands, "experiment", None)
    if isinstance(hands, list | tuple) and any(hasattr(own, "experiment") for own in hands[:9]):
        return joined_experiment(hands)
    return experiment if isinstance(experiment, Experiment) else None


def source_for(hands: object, deck: Deck | None) -> Source | None:
    """The source that is given, or else that which the hands came from. None for cards."""
    deck = deck if deck is not None else getattr(_experiment_of(hands), "deck", None)
    return deck if isinstance(deck, Source) else None


def carried_by(hands: object) -> dict[str, Any]:
    """The arguments with which hands bring their experiment to the core."""
    experiment = _experiment_of(hands)
    if experiment is None:
        return {}
    known = {name: value for name, value in vars(experiment).items() if value != ()}
    return {f".from.{name}": value for name, value in question_arguments(**known).items()}
