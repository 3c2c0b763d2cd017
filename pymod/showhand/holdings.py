"""What the board has given a Hold'em hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ._call import call
from ._inputs import Cards, as_cards
from ._report import Result, fact_arguments
from .ranges import HandRange, whole_if_possible


@dataclass(frozen=True, repr=False)
class Holding(Result):
    """A Hold'em hand on a board, from `describe_holding`, which defines each class.

    Its plot has the chances to improve.

    Attributes:
        hole, board: the player's two cards, and the shared ones.
        pairing, suits, connectedness, high_card: the classes of the board.
        category, description: the poker category of the best five cards, and those in words.
        made_hand: what the hole cards add to the board, such as "set" or "top_pair".
        kicker, kicker_class: the best hole card that pairs nothing, such as "Q" and "good".
        draws: the unfinished hands, such as "flush_draw".
        outs: the next cards that improve this hand, and not everyone's alike.
        improve_by_turn, improve_by_river: the exact probabilities of that; 0 once the card is out.
    """

    hole: tuple[str, ...]
    board: tuple[str, ...]
    pairing: str
    suits: str
    connectedness: str
    high_card: str
    category: str
    description: str
    made_hand: str
    kicker: str
    kicker_class: str
    draws: tuple[str, ...]
    outs: tuple[str, ...]
    improve_by_turn: float
    improve_by_river: float
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name = "holding"

    def _columns(self) -> dict[str, Sequence[Any]]:
        return call("worded_table", False, result=self._name, **fact_arguments(self._facts()))


@dataclass(frozen=True, repr=False)
class FlopDistribution(Result):
    """All flops by class, from `flop_distribution`. `counts` has them as a dict.

    Its plot has what the hand or range flops, or with neither, the classes of the board.

    Attributes:
        hole, range: the two cards or the range that was given, if any.
        features, names, flops: for each class, its feature, its name and its number of flops. For a
            range, a flop counts once for each hand that leaves it possible, at that hand's weight.
        total: all flops. The classes of each feature add up to it, except the draws.
    """

    hole: tuple[str, ...]
    total: float
    features: tuple[str, ...]
    names: tuple[str, ...]
    flops: tuple[float, ...]
    range: str = ""

    _name = "flops"

    @property
    def counts(self) -> dict[str, dict[str, float]]:
        """By feature, and then by class."""
        counts: dict[str, dict[str, float]] = {feature: {} for feature in self.features}
        for feature, name, flops in zip(self.features, self.names, self.flops, strict=True):
            counts[feature][name] = flops
        return counts

    def _columns(self) -> dict[str, Sequence[Any]]:
        shares = [flops / self.total for flops in self.flops]
        return {
            "feature": self.features,
            "class": self.names,
            "count": self.flops,
            "probability": shares,
        }

    def _facts(self) -> dict[str, Any]:
        return {"hole": self.hole, "range": self.range, "total": self.total, **self._columns()}


def describe_holding(hole: Cards, board: Cards) -> Holding:
    """Describes a Hold'em hand on a board: what it has made, and how it can improve.

    Args:
        hole: the player's two cards, such as "Ah Qh".
        board: the shared cards: three (the flop), four (with the turn) or five (with the river).

    Returns:
        A `Holding`, with the attributes below, the poker `category`, and a `description` in words.

    The board:
        pairing: "unpaired", "paired", "two_paired", "trips", "full_house" or "quads".
        suits: "monotone" if all cards have one suit. Otherwise, by the most cards of one suit:
            "rainbow" (one), "two_tone" (two), "three_flush" or "four_flush".
        connectedness: by the closest three ranks: "connected" (9-8-7), "one_gap" (9-8-6), "two_gap"
            (9-8-5), or "dry" if no straight is possible.
        high_card: its highest rank.

    The made hand:
        `made_hand` is what the hole cards add to the board:

            straight_flush, four_of_a_kind, full_house, flush, straight
                                    better than the board's own five cards
            set, trips              three of a kind, with two hole cards or with one
            two_pair                both hole cards pair the board
            overpair, underpair     a pair in the hole, above all the board or below all of it
            top_pair, bottom_pair   a hole card pairs the board's highest rank, or its lowest
            middle_pair             any other pair
            overcards, nothing      none of these, with both hole cards above the board or not

        With trips or less, the `kicker` is the best hole card that pairs nothing. Its
        `kicker_class` is "top" if no rank that is not on the board is higher, "good" if one to
        three are, and otherwise "weak".

    Draws and outs:
        `draws` names the unfinished hands that use a hole card:

            flush_draw              one more card of the suit makes a flush
            open_ended              four ranks in a row, and a card at either end makes a straight
            double_gutshot          two ranks make a straight, but not in that way
            gutshot                 only one rank makes a straight
            backdoor_flush, backdoor_straight
                                    on the flop, it needs both the turn and the river

        A hand improves if its category rises, and the new card pairs a hole card, or makes a
        straight or better that beats the board's own. The `outs` are the next cards that do so.
        They need not win. `improve_by_turn` and `improve_by_river` are the exact probabilities.

    Examples:
        >>> import showhand as sh
        >>> holding = sh.describe_holding("Ah Qh", "Qs 7h 2h")
        >>> holding.made_hand, holding.kicker_class, holding.draws, len(holding.outs)
        ('top_pair', 'top', ('flush_draw',), 14)

    See also:
        `flop_distribution`, `equity`, `describe_hand`, `decide`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    found = call("holding", hole=as_cards(hole), board=as_cards(board))
    phrases = {"description": found.pop("description_phrase")}
    return Holding(**found, _phrases=phrases)


def flop_distribution(hole: Cards | HandRange | None = None) -> FlopDistribution:
    """Counts all Hold'em flops by their kind, and by what they give a hand.

    The flop is the first three shared cards. Its features are its "pairing", its "suits" (three
    different ones are "rainbow"), its "connectedness" (how near it is to a straight) and its
    highest card. For a hand there are also the "made_hand", such as "top_pair", and each "draw",
    such as "flush_draw". `describe_holding` defines every class.

    Args:
        hole: two cards such as "Ah Qh", a range such as "TT+, AQs+" (see `hand_range`), or None for
            the flops alone. For a range, a flop counts once for each hand that leaves it possible,
            at that hand's weight.

    Returns:
        A `FlopDistribution`. Its `counts` is a dict by feature, and then by class. The classes of a
        feature add up to `total`, except the draws, since a hand may have several or none. It
        prints as a table, and has `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.flop_distribution().counts["suits"]
        {'rainbow': 8788, 'two_tone': 12168, 'monotone': 1144}
        >>> sh.flop_distribution("QQ+").counts["made_hand"]["four_of_a_kind"]
        864

    See also:
        `describe_holding`, `hand_range`, `equity`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    if isinstance(hole, HandRange):
        found = call("flops", text=hole._listed())
        found["range"] = hole.text
    else:
        found = call("flops", hole=as_cards(hole), text=hole if isinstance(hole, str) else None)
    found["total"] = whole_if_possible(found["total"])
    found["flops"] = tuple(map(whole_if_possible, found["flops"].tolist()))
    return FlopDistribution(**found)
