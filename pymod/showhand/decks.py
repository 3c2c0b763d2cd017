"""What is given as `deck`: a deck that is not for poker, or a source."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from ._call import call
from ._inputs import as_column
from .words import refusal


@dataclass(frozen=True, repr=False)
class CardDeck:
    """A deck from `card_deck`. `len()` gives its number of cards.

    Attributes:
        ranks: its ranks as numbers. 11 to 14 are the jack, queen, king and ace.
        suits, copies: the number of suits, and of copies of each card.
        replace: whether each card goes back before the next is drawn.
    """

    ranks: tuple[int, ...]
    suits: int
    copies: int
    replace: bool

    def __len__(self) -> int:
        return len(self.ranks) * self.suits * self.copies

    def __repr__(self) -> str:
        facts = {f".{name}": value for name, value in deck_arguments(self).items()}
        return str(call("report", result="deck", **facts)["text"])


@dataclass(frozen=True, repr=False)
class Source:
    """What `urn`, `die`, `coin`, `draws` or `stages` has made. Give it as `deck`.

    Attributes:
        text: the source in the notation of the command line. Equal sources have equal texts.
    """

    text: str

    def __repr__(self) -> str:
        facts: dict[str, Any] = {".drawn_from": self.text}
        return str(call("report", result="deck", **facts)["text"])


Deck: TypeAlias = CardDeck | Source


def deck_arguments(deck: Deck | None) -> dict[str, Any]:
    if deck is None:
        return {}
    if isinstance(deck, Source):
        return {"drawn_from": deck.text}
    if not isinstance(deck, CardDeck):
        raise refusal("argument.not_a_deck", TypeError, value=repr(deck))
    return vars(deck) | {"ranks": np.array(deck.ranks)}


def card_deck(
    ranks: int | Iterable[int] = 13, suits: int = 4, copies: int = 1, replace: bool = False
) -> CardDeck:
    """Makes a deck that is not for poker, such as a euchre deck or a shoe of several decks.

    Give it as `deck=` to `probability`, `exact_distribution` or `simulate_hands`. Such a deck has
    no poker categories and takes no `rules`, but every other question can be asked about it.

    Args:
        ranks: the number of top ranks (6 means nine to ace), or a list of ranks from 1 to 20. The
            ranks 11 to 14 are the jack, queen, king and ace.
        suits: the number of suits, 1 to 8. The first four are spades, hearts, diamonds and clubs.
        copies: how many copies of each card there are, 1 to 8.
        replace: if true, each card goes back before the next is drawn.

    Returns:
        A `CardDeck`, with these four as attributes. `len()` gives its number of cards.

    Examples:
        >>> import showhand as sh
        >>> euchre = sh.card_deck(6)
        >>> euchre
        24 cards: ranks 9 to 14 in 4 suits.
        >>> sh.probability("jacks == 4", deck=euchre).fraction
        Fraction(5, 10626)

    See also:
        `probability`, `exact_distribution`, `poker_rules`, `urn`, `die`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    is_list = isinstance(ranks, Iterable) and not isinstance(ranks, str)
    chosen: dict[str, Any] = {"top_ranks": ranks}
    if is_list:
        numbers, names = as_column(ranks, "ranks")
        chosen = {"ranks": numbers, "rank_names": names}
    return deck_in(call("card_deck", suits=suits, copies=copies, replace=replace, **chosen))


def deck_in(found: dict[str, Any]) -> CardDeck:
    return CardDeck(
        tuple(map(int, found["ranks"])), found["suits"], found["copies"], bool(found["replace"])
    )
