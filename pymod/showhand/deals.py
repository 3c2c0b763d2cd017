"""A matrix of hands."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._display import as_paragraph
from .cards import card_ranks, card_suits
from .words import counted

MOST_DEALS_SHOWN = 10
SUIT_SIGNS = {1: "♠", 2: "♥", 3: "♦", 4: "♣"}
FACES = {0: "joker", 11: "J", 12: "Q", 13: "K", 14: "A"}
CARD_STYLE = (
    "display:inline-block;min-width:1.9em;margin:1px;padding:.3em .2em;text-align:center;"
    "background:#fff;border:1px solid #999;border-radius:4px"
)


def _card_as_html(rank: int, suit: int, has_suits: bool) -> str:
    """Suits past the fourth go by their numbers."""
    sign = SUIT_SIGNS.get(suit, f"<sub>{suit}</sub>") if has_suits and rank else ""
    colour = "#c00" if suit in (2, 3) else "#000"
    return f'<span style="{CARD_STYLE};color:{colour}">{FACES.get(rank, rank)}{sign}</span>'


class Deals(np.ndarray[Any, np.dtype[np.uint8]]):
    """A matrix of card numbers that knows where it came from. Its parts do not.

    A notebook shows the first hands as cards.

    Attributes:
        seed: of hands that were dealt.
        group: for hands that were read, a number for each that is equal within one shuffle.
        skipped: a message for each bad row that was left out.
        reading: how a file was read: its columns, and the lines that were passed over.
        by: for hands that were read with `by`, the label of each.
        shared: for deals by players by cards, how many cards of a board end each hand.
    """

    seed: int | None = None
    group: NDArray[np.int32] | None = None
    skipped: tuple[str, ...] = ()
    reading: tuple[str, ...] = ()
    by: tuple[str, ...] | None = None
    shared: int = 0

    def _repr_html_(self) -> str | None:
        """The first deals as cards. For a reshaped or converted array, None: it may hold none."""
        if not vars(self) or self.ndim not in (2, 3) or not self.size:
            return None
        shown = self[:MOST_DEALS_SHOWN]
        shown, deck = shown.reshape(len(shown), -1, shown.shape[-1]), vars(self).get("deck")
        try:
            ranks, suits = card_ranks(shown, deck=deck), card_suits(shown, deck=deck)
        except ValueError:  # it was changed in place
            return None
        cards = np.vectorize(_card_as_html, [object])(ranks, suits, not deck or deck.suits > 1)
        rows = [
            f"<tr><th>{number}</th>"
            + "".join(f'<td style="padding:0 .5em">{"".join(hand)}</td>' for hand in deal)
            + "</tr>"
            for number, deal in enumerate(cards)
        ]
        return as_paragraph(self._heading()) + f"<table>{''.join(rows)}</table>"

    def _heading(self) -> str:
        nouns = ("deal", "hand", "card")[-self.ndim :]
        parts = [" of ".join(map(counted, self.shape, nouns))]
        parts += [f"the last {self.shared} of them shared"] * bool(self.shared)
        parts += [f"seed {self.seed}"] * (self.seed is not None)
        return ", ".join(parts) + f": the first {MOST_DEALS_SHOWN}" * (len(self) > MOST_DEALS_SHOWN)

    def __getitem__(self, index: Any) -> Any:
        return np.asarray(self)[index]

    def __array_wrap__(
        self, array: Any, context: Any = None, return_scalar: bool = False, /
    ) -> Any:
        return array[()] if array.ndim == 0 else np.asarray(array)

    def __reduce__(self) -> tuple[Any, ...]:
        return as_deals, (np.asarray(self), vars(self))


def as_deals(hands: NDArray[np.uint8], notes: dict[str, Any]) -> Deals:
    deals = hands.view(Deals)
    vars(deals).update(notes)
    return deals
