"""A matrix of hands."""

from __future__ import annotations

from inspect import signature
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._stored import migrate_deals
from .cards import card_ranks, card_suits
from .decks import Source
from .experiment import Experiment, joined_experiment

MOST_DEALS_SHOWN = 10
#: NumPy's functions that choose rows if their axis is 0, each with its default axis.
ROW_FUNCTIONS: dict[Any, int | None] = {np.split: 0, np.array_split: 0}
ROW_FUNCTIONS |= dict.fromkeys((np.delete, np.flip, np.roll, np.repeat))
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


def _kept_by(index: Any, dimensions: int, left: int) -> str:
    """How much of its deals an array keeps under an index, which has `left` so many dimensions."""
    first, *others = index if isinstance(index, tuple) and index else (index,)
    takes_all = [isinstance(place, slice) and place == slice(None) for place in others]
    if first is None or first is Ellipsis or dimensions == 1:
        return "cards"
    if np.ndim(first) > 1:
        return "hands" if np.ndim(first) == left == 2 < dimensions and not others else "cards"
    if all(takes_all):
        return "deals" if left == dimensions else "hands"
    takes_seats = dimensions == 3 and others[0] is not None and others[0] is not Ellipsis
    if not takes_seats or not all(takes_all[1:]):
        return "cards"
    return "deals" if isinstance(first, slice) else "hands"


class Deals(np.ndarray[Any, np.dtype[Any]]):
    """A matrix of card numbers, or of a source's items, that knows where it came from.

    Functions that take hands use its `experiment`, unless you give the argument yourself. It
    survives taking rows, copying, pickling, and `np.concatenate` of hands from one experiment. If
    you take or move cards within the hands, only the deck and the cards that are out of it remain
    known. Arithmetic, `np.asarray`, `np.save`, `card_names`, and a generator's `permutation` and
    `choice` give bare cards. Those are taken to be from the
    standard deck, and `tally_hands` and `audit_deals` refuse them if they look like those of a
    smaller one.

    A notebook shows the first hands as cards.

    Attributes:
        experiment: what the hands were dealt from, and how: see `Experiment`.
        seed: of hands that were dealt.
        group: for hands that were read, a number for each that is equal within one shuffle.
        skipped: a message for each bad row that was left out.
        reading: how a file was read: its columns, and the lines that were passed over.
        by: for hands that were read with `by`, the label of each.
    """

    seed: int | None = None
    group: NDArray[np.int32] | None = None
    skipped: tuple[str, ...] = ()
    reading: tuple[str, ...] = ()
    by: tuple[str, ...] | None = None
    experiment: Experiment = Experiment()

    @property
    def shared(self) -> int:
        """How many cards of a board are known to end each hand."""
        return 0 if self.experiment.kept == "cards" else self.experiment.shared or 0

    def _repr_html_(self) -> str | None:
        """The first deals as cards. None for an array that may hold no hands."""
        deck = self.experiment.deck
        if isinstance(deck, Source) or self.experiment.until:
            return None
        if self.experiment.kept == "cards" or self.ndim not in (2, 3) or not self.size:
            return None
        shown = self[:MOST_DEALS_SHOWN]
        shown = shown.reshape(len(shown), -1, shown.shape[-1])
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
        return f"<p>{self._heading()}</p><table>{''.join(rows)}</table>"

    def _heading(self) -> str:
        nouns = ("deal", "hand", "card")[-self.ndim :]
        sizes = (f"{n:,} {noun}{'s' * (n != 1)}" for n, noun in zip(self.shape, nouns, strict=True))
        parts = [" of ".join(sizes)]
        parts += [f"the last {self.shared} of them shared"] * bool(self.shared)
        parts += [f"seed {self.seed}"] * (self.seed is not None)
        return ", ".join(parts) + f": the first {MOST_DEALS_SHOWN}" * (len(self) > MOST_DEALS_SHOWN)

    def _as(self, array: NDArray[Any], kept: str, **notes: Any) -> Deals:
        return as_deals(array, {"experiment": self.experiment._narrowed(kept), **notes})

    def _narrow(self, kept: str) -> None:
        self.experiment = self.experiment._narrowed(kept)

    def __array_finalize__(self, source: Any) -> None:
        """NumPy makes an array from this one in some way of which nothing is known."""
        if isinstance(source, Deals):
            self.experiment = source.experiment._narrowed("cards")

    def __getitem__(self, index: Any) -> Any:
        part = np.asarray(self)[index]
        if not isinstance(part, np.ndarray):
            return part
        kept = _kept_by(index, self.ndim, part.ndim)
        rows = index[0] if isinstance(index, tuple) and index else index
        if kept != "deals" or self.ndim != 2 or part.ndim != 2:
            return self._as(part, kept)
        groups = None if self.group is None else np.cumsum(_opens_shuffle(self))[rows]
        labels = None if self.by is None else tuple(np.array(self.by, object)[rows])
        return self._as(part, kept, group=groups, by=labels)

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self._narrow("changed")

    def sort(self, *arguments: Any, **options: Any) -> None:
        super().sort(*arguments, **options)
        self._narrow("cards")

    def reshape(self, *shape: Any, **options: Any) -> Any:
        array = np.asarray(self).reshape(*shape, **options)
        has_hands = array.shape[-1:] == self.shape[-1:] and options.get("order", "C") == "C"
        return self._as(array, "hands" if has_hands else "cards")

    def astype(self, *arguments: Any, **options: Any) -> Any:
        return as_deals(np.asarray(self).astype(*arguments, **options), vars(self))

    def copy(self, order: Any = "C") -> Any:
        return self.astype(self.dtype, order)

    def __copy__(self) -> Any:
        return self.copy("K")

    def __deepcopy__(self, memo: Any, /) -> Any:
        return self.copy("K")

    def take(self, indices: Any, axis: Any = None, *arguments: Any, **options: Any) -> Any:
        if axis == 0 and not arguments and not any(map(np.ndim, options.values())):
            return self[np.arange(len(self)).take(indices, **options)]
        return super().take(indices, axis, *arguments, **options)

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        if function in (np.concatenate, np.vstack, np.stack):
            made = function([np.asarray(part) for part in arguments[0]], *arguments[1:], **options)
            return _joined(made, arguments[0], function is np.stack)
        if function in ROW_FUNCTIONS and arguments[0] is self:
            asked = signature(function).bind(*arguments, **options).arguments
            if asked.get("axis", ROW_FUNCTIONS[function]) == 0:
                rows = function(np.arange(len(self)), *arguments[1:], **options)
                return [self[part] for part in rows] if isinstance(rows, list) else self[rows]
        made = super().__array_function__(function, types, arguments, options)
        has_cards = function in (np.unique, np.delete) and isinstance(made, np.ndarray)
        return self._as(np.asarray(made), "cards") if has_cards else made

    def __array_wrap__(
        self, array: Any, context: Any = None, return_scalar: bool = False, /
    ) -> Any:
        return array[()] if array.ndim == 0 else np.asarray(array)

    def __reduce__(self) -> tuple[Any, ...]:
        return as_deals, (np.asarray(self), vars(self))


def _joined(made: NDArray[Any], parts: Any, has_new_axis: bool) -> Deals:
    """Rows that were joined may be seats of one deal, so their seats are no longer known."""
    whole = as_deals(made, {"experiment": joined_experiment(parts)})
    shapes = {np.shape(part)[not has_new_axis and np.ndim(part) > 1 :] for part in parts}
    if shapes != {made.shape[1:]}:
        return whole._as(made, "cards")
    notes: dict[str, Any] = {}
    if made.ndim == 2 and all(getattr(part, "by", None) for part in parts):
        notes["by"] = sum((part.by for part in parts), ())
    if made.ndim == 2 and all(getattr(part, "group", None) is not None for part in parts):
        notes["group"] = np.cumsum(np.concatenate([_opens_shuffle(part) for part in parts]))
    return whole._as(made, "hands" if made.ndim == 2 else "deals", **notes)


def _opens_shuffle(hands: Any) -> Any:
    return np.diff(hands.group, prepend=-1) != 0


def as_deals(hands: NDArray[Any], notes: dict[str, Any]) -> Deals:
    """Pickles name this function."""
    deals = hands.view(Deals)
    vars(deals).update(migrate_deals(notes))
    return deals
