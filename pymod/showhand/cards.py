"""Cards as text and as numbers."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._inputs import Cards, as_cards
from .decks import CardDeck, Source, deck_arguments
from .words import refusal

_CONSTANTS = call("constants")
CARD_NAMES = np.array(_CONSTANTS["cards"], dtype=object)
CATEGORY_NAMES = np.array(_CONSTANTS["categories"], dtype=object)
_RANKS = np.array(_CONSTANTS["ranks"], dtype=np.int64)
_SUITS = np.array(_CONSTANTS["suits"], dtype=np.int64)


def deck_of(cards: object, deck: CardDeck | None) -> CardDeck | None:
    """The deck that was given, or else the one from which `deal_hands` dealt the cards."""
    carried = getattr(cards, "experiment", None) if isinstance(cards, np.ndarray) else None
    deck = carried.deck if carried and deck is None else deck
    if isinstance(deck, Source):
        raise refusal("source.not_cards")
    return deck


def _read_cards(cards: Cards, deck: CardDeck | None) -> NDArray[np.uint8]:
    if isinstance(cards, np.ndarray) and cards.ndim == 3:
        return _read_cards(np.asarray(cards).reshape(-1, cards.shape[2]), deck).reshape(cards.shape)
    read = call("read_cards", cards=as_cards(cards), any_deck=bool(deck_arguments(deck)))
    numbers: NDArray[np.uint8] = read["cards"]
    return numbers.ravel() if read["single"] else numbers


def card_numbers(cards: Cards) -> NDArray[np.uint8]:
    """Converts cards to their numbers.

    Args:
        cards: one hand, or many, in the notation below.

    Returns:
        An array of card numbers: a vector for one hand, and a matrix with a hand in each row for
        many.

    Cards:
        Every function of showhand reads cards in these forms:

            letters   "Th", "10h", "AsKs", "HA". The ranks are 2 to 9, T or 10, J, Q, K and A.
                      The suits are s, h, d and c. Either may come first, in either case.
            symbols   "A♠", "♠A", "🂡"
            words     "ace of spades", "spades A", "黑桃A", "スペードA", "joker"
            numbers   0 to 12 are the spades A, 2, ..., K. Then come the hearts (13 to 25), the
                      diamonds (26 to 38) and the clubs (39 to 51). The joker is 52.

        Spaces or commas may separate cards. A card has the same number under all rules. R counts
        from 1, so its card numbers are one higher.

        One hand is a string or a list of cards. Many hands are a list of strings, a matrix or a
        data frame, with a hand in each row.

    Examples:
        >>> import showhand as sh
        >>> sh.card_numbers("A♠ 红桃10 joker").tolist()
        [0, 22, 52]
        >>> sh.card_numbers(["As Ks", "2h 3h"]).tolist()
        [[0, 12], [14, 15]]

    See also:
        `card_names`, `card_ranks`, `card_suits`, `read_hands`

    Lesson:
        "Counting hands" (vignettes/counting.py)
    """
    deck_of(cards, None)  # refuses items
    return _read_cards(cards, None)


def card_names(cards: Cards) -> NDArray[Any]:
    """Converts cards to their short names, such as "Th" for the ten of hearts.

    Args:
        cards: one hand or many, as text or as card numbers. The numbers 0 to 51 are the spades,
            hearts, diamonds and clubs, each from A, 2, ... to K. The joker is 52.

    Returns:
        An array of names: a vector for one hand, and a matrix with a hand in each row for many.

    Examples:
        >>> import showhand as sh
        >>> sh.card_names([0, 22, 52]).tolist()
        ['As', 'Th', 'joker']

    See also:
        `card_numbers`, `card_ranks`, `card_suits`, `deal_hands`

    Lesson:
        "Counting hands" (vignettes/counting.py)
    """
    return CARD_NAMES[card_numbers(cards)]


def card_ranks(cards: Cards, *, deck: CardDeck | None = None) -> NDArray[np.int64]:
    """Gives the rank of each card as a number.

    Args:
        cards: one hand or many, as text ("As Th") or as card numbers.
        deck: the deck from `card_deck`, for cards that the standard deck does not have. It is not
            needed for a result of `deal_hands`, which remembers its deck.

    Returns:
        An array of integers, one for each card. The jack is 11, the queen 12, the king 13 and the
        ace 14. A joker is 0.

    Examples:
        >>> import showhand as sh
        >>> sh.card_ranks("As Th 2c").tolist()
        [14, 10, 2]

    See also:
        `card_suits`, `card_numbers`, `evaluate_hands`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    return _RANKS[_read_cards(cards, deck_of(cards, deck))]


def card_suits(cards: Cards, *, deck: CardDeck | None = None) -> NDArray[np.int64]:
    """Gives the suit of each card as a number.

    Args:
        cards: one hand or many, as text ("As Th") or as card numbers.
        deck: the deck from `card_deck`, for cards that the standard deck does not have. It is not
            needed for a result of `deal_hands`, which remembers its deck.

    Returns:
        An array of integers, one for each card: 1 for spades, 2 for hearts, 3 for diamonds and 4
        for clubs. A joker is 0.

    Examples:
        >>> import showhand as sh
        >>> sh.card_suits("As Th 2c").tolist()
        [1, 2, 4]

    See also:
        `card_ranks`, `card_numbers`, `evaluate_hands`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)
    """
    return _SUITS[_read_cards(cards, deck_of(cards, deck))]


def simd_name() -> str:
    """Names the vector instructions that showhand uses on this machine.

    Vector (SIMD) instructions work on many hands at once. showhand takes the widest kind that the
    processor has. The choice changes the speed, and never the hands that a seed gives. To rule out
    wider kinds, set the environment variable SHOWHAND_SIMD to one of the names below.

    Returns:
        "avx512", "avx2", "neon" or "portable".

    Examples:
        >>> import showhand as sh
        >>> sh.simd_name() in ("avx512", "avx2", "neon", "portable")
        True

    See also:
        `simulate_hands`, `enumerate_hands`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    return str(call("constants")["simd"])
