"""The game at the slot machine."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ._call import call, seeding
from ._inputs import Cards, as_cards
from ._report import describe
from .draw import Hold, analyze_paytable, holds_in, split_hand
from .paytables import Paytable, PaytableLike, as_paytable, strategy_of, table_arguments


@dataclass(frozen=True)
class Round:
    """One round of a game from `draw_game`.

    Attributes:
        dealt, held, hand: the first five cards, those that were kept, and the final five.
        row, pay, score: the row of the pay table, what it paid, and the points after that.
        best: the cards that the best play would have kept.
        cost: how many points this hold gives away on average, against the best one.
    """

    dealt: tuple[str, ...]
    held: tuple[str, ...]
    hand: tuple[str, ...]
    row: str
    pay: int
    score: int
    best: tuple[str, ...]
    cost: float


class DrawGame:
    """A game from `draw_game`. A move that is refused leaves it as it was."""

    #: What the best holds have gained in all, for a stake of 1, by knowing the cards that are left.
    _gains = 0.0

    def __init__(self, table: Paytable, settings: dict[str, Any], start: dict[str, Any]) -> None:
        self.table = table
        self.history: list[Round] = []
        self._settings = settings
        self._state = start
        self._move("start")

    def _move(self, move: str, hold: Cards | None = None) -> None:
        asked = table_arguments(self.table) | self._settings | self._state
        self._state = call("game", move=move, hold=as_cards(hold), **asked)

    def _advice(self, state: dict[str, Any], hold: Cards | None = None) -> dict[str, Any]:
        strategy = strategy_of(self.table)
        return call("advice", strategy=strategy, hold=hold, **vars(self.table.rules), **state)

    @property
    def seed(self) -> int:
        """With the same choices, it replays the game."""
        return int(self._state["seed"])

    @property
    def score(self) -> int:
        """The points in hand."""
        return int(self._state["score"])

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards on the table."""
        return tuple(self._state["hand"])

    @property
    def cards_left(self) -> int:
        """The cards that have not been dealt since the last shuffle."""
        return len(self._state["deck"]) - int(self._state["position"])

    @property
    def drawing(self) -> bool:
        """Whether the hand awaits its draw."""
        return bool(self._state["drawing"])

    @property
    def over(self) -> bool:
        """Whether the score cannot cover the stake."""
        return bool(self._state["over"])

    def deal(self) -> tuple[str, ...]:
        """Takes the stake and deals five cards."""
        self._move("deal")
        return self.hand

    def draw(self, hold: Cards | None) -> Round:
        """Replaces the cards that are not in `hold`, and pays the hand."""
        before, dealt, hold = self._state, self.hand, as_cards(hold)  # type: ignore[assignment]
        self._move("draw", hold)
        advice = self._advice(before, hold)
        holds, chosen = holds_in(advice), advice["chosen"]
        self._gains += advice["gain"]
        cost = (holds[0].expected_return - holds[chosen].expected_return) * self.table.stake
        row, pay = self.table.rows[self._state["row"]], self.table.values[self._state["row"]]
        held = holds[chosen].cards
        self.history.append(
            Round(dealt, held, self.hand, row, pay, self.score, holds[0].cards, float(cost))
        )
        return self.history[-1]

    def replace(self, cards: Cards | None) -> Round:
        """Like `draw`, but names the cards that go."""
        return self.draw(
            split_hand(self.hand, cards, self.table.rules)["dead"] if self.drawing else None
        )

    def reshuffle(self) -> None:
        """Shuffles all cards but those of a hand that awaits its draw."""
        self._move("reshuffle")

    def hint(self) -> Hold:
        """The best hold, for the cards that are left in the deck."""
        return holds_in(self._advice(self._state)).holds[0]

    def summary(self) -> dict[str, float]:
        """The points won so far (`net`), split into the table's `edge`, `mistakes` and `luck`."""
        return call(
            "game_summary",
            stake=self.table.stake,
            expected_return=float(analyze_paytable(self.table).expected_return),
            gains=self._gains,
            pays=np.array([played.pay for played in self.history], float),
            costs=np.array([played.cost for played in self.history], float),
        )

    def __repr__(self) -> str:
        return str(describe("draw_game", self._state | {"table": self.table.preset})["text"])


def draw_game(
    table: PaytableLike = "show_hand",
    *,
    seed: int | None = None,
    bankroll: int = 20,
    fresh_deck: bool | None = None,
    shuffle: str = "fisher_yates",
    passes: int = 1,
) -> DrawGame:
    """Starts a game of five-card draw, which a program can play move by move.

    In each round you pay the stake and get five cards. You replace any of them once, and the pay
    table pays the final hand. Hints and the cost of a mistake are for the cards that are left.

    Args:
        table: a pay table from `paytable`, or the name of a preset, such as "jacks_or_better".
        seed: with the same moves, the same seed gives the same game. By default one is drawn, and
            kept as the game's `seed`.
        bankroll: the points at the start.
        fresh_deck: if true, the deck is shuffled before every deal. Otherwise it carries over, and
            is shuffled before a deal when ten cards or fewer are left. By default it is true for
            the presets of video poker, which are all but "show_hand".
        shuffle: "fisher_yates", which is fair, or a flawed method that `shuffle_decks` describes:
            "naive", "sattolo", "riffle" or "overhand".
        passes: how many times the method is repeated in each shuffle.

    Returns:
        A `DrawGame`. `deal()` starts a round, `hint()` gives the best hold, and `draw(hold)` ends
        the round. `score` is the points in hand, and `history` lists the rounds. `summary()` splits
        the winnings into the table's edge, your mistakes and luck.

    Examples:
        >>> import showhand as sh
        >>> game = sh.draw_game(seed=1)
        >>> game.deal()
        ('Td', '2h', '6c', '7d', '5s')
        >>> game.draw(game.hint().cards).cost
        0.0

    See also:
        `play_draw`, `best_holds`, `paytable`, `shuffle_decks`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)
    """
    settings = {"fresh_deck": fresh_deck, "shuffle": shuffle, "passes": passes}
    return DrawGame(as_paytable(table), settings, {"bankroll": bankroll} | seeding(seed))
