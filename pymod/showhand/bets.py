"""The sheet of a bet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from ._call import call
from ._inputs import Cards
from ._number import number_in
from ._report import Result
from .counting import distribution_of
from .decks import Deck
from .distribution import Distribution
from .questions import event_arguments, own_question
from .rules import RulesLike
from .words import refusal


@dataclass(frozen=True, repr=False)
class Bet(Result):
    """The result of `analyze_bet`.

    Attributes:
        house_edge: the mean loss on a stake of 1, as an exact fraction.
        standard_deviation: of the result of one bet, for a stake of 1.
        pays, returns: by row, the pay, and the pay times its probability.
        includes_stake: whether the pays do.
        distribution: the exact `Distribution` of the rows, to simulate or to test against.
    """

    house_edge: Fraction
    standard_deviation: float
    pays: dict[str, Fraction]
    returns: dict[str, float]
    includes_stake: bool
    distribution: Distribution
    #: The pays as they were written, such as "0.95".
    _written: tuple[str, ...]

    _name: ClassVar = "bet"

    def _columns(self) -> dict[str, Sequence[Any]]:
        cells = self.distribution._columns()
        return {
            "event": cells["category"],
            "ways": cells["count"],
            "probability": cells["probability"],
            "pay": [float(pay) for pay in self.pays.values()],
            "return": list(self.returns.values()),
        }

    def _facts(self) -> dict[str, Any]:
        return {
            "distribution": self.distribution,
            "pays": self._written,
            "returns": list(self.returns.values()),
            "includes_stake": self.includes_stake,
            "edge": float(self.house_edge),
            "fraction": self.house_edge,
            "deviation": self.standard_deviation,
        }


def analyze_bet(
    pays: Mapping[str, Any],
    cards: int | None = None,
    *,
    includes_stake: bool | None = None,
    rows: Mapping[str, str] | None = None,
    given: str | None = None,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    until: str | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    game: str | None = None,
) -> Bet:
    """Works out the sheet of a bet: the ways, probability, pay and return of each event.

    A deal is paid by the first event that it meets, so list first any exceptions that lose or push,
    and then the winning events from the best pay down. A deal that meets none is "other", and loses
    the stake unless "other" has a pay. The house edge is the mean loss on a stake of 1.

    Args:
        pays: a dict from each event, such as "sixes == 2", to what it pays on a stake of 1. A pay
            is a whole number, a decimal, a fraction, or text such as "3/2".
        includes_stake: False if a pay is the net win, as in "40 to 1", where a push is 0 and a loss
            is -1. True if it is all that comes back, as in "41 for 1". It must be given.
        rows: a dict of events by name. `pays` may then use these names.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        given: an event that is known to hold, for a bet that is void
            unless it does.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        known: cards that every hand holds, such as "As Ah". At a table, the first player's.
        dead: cards that are out of the deck.
        players: how many players are dealt `cards` each from one deck.
        board: the shared cards that are known.
        shared: how many cards all players share. By default, those of `board`.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Bet`, which prints as the sheet. It has the exact `house_edge`, the `standard_deviation`,
        `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> pays = {"sixes == 3": 3, "sixes == 2": 2, "sixes == 1": 1}
        >>> sh.analyze_bet(pays, 3, deck=sh.die(), includes_stake=False).house_edge
        Fraction(17, 216)

    See also:
        `expected_value`, `explain_mean`, `analyze_paytable`

    Lesson:
        "Random variables and expectation" (vignettes/expectation.py)

    References:
        Ethier, S. N. (2010). The Doctrine of Chances, chapter 6.
    """
    asked = own_question(locals()) | ({} if rows is None else event_arguments(rows, "rows"))
    if not hasattr(pays, "items"):
        raise refusal("argument.unnamed_values", TypeError)
    asked["paid"] = tuple(str(name) for name, _ in pays.items())
    asked["pays"] = tuple(str(number_in(pay)) for _, pay in pays.items())
    found = call("bet", progress, includes_stake=includes_stake, threads=threads, **asked)
    names = found["categories"]
    return Bet(
        Fraction(found["exact_edge"]),
        found["deviation"],
        dict(zip(names, map(Fraction, found["pays"]), strict=True)),
        dict(zip(names, found["returns"].tolist(), strict=True)),
        bool(includes_stake),
        distribution_of("exact", found, rules, deck),
        found["pays"],
    )
