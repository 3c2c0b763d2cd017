"""Duplicate matches of limit Hold'em."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, TypeAlias

from ._call import call, seeding
from ._report import Result
from .policies import PolicyLike, policy_name, policy_source
from .words import refusal


@dataclass(frozen=True)
class Turn:
    """All that a player in `play_match` knows when it is to act.

    Attributes:
        seats, seat: the number of players, and this one's seat, from 0 at the left of the button.
        pot, to_call: the chips in the pot, and those needed to call.
        street: "preflop", "flop", "turn" or "river".
        hole, board: the player's two cards, and the shared ones.
        history: f (fold), c (check or call) or r (bet or raise) for each action, and / between
            rounds.
        actions: the legal ones, from the most passive.
    """

    seats: int
    seat: int
    pot: int
    to_call: int
    street: str
    hole: tuple[str, ...]
    board: tuple[str, ...]
    history: str
    actions: tuple[str, ...]


Player: TypeAlias = PolicyLike | Callable[[Turn], Any]


@dataclass(frozen=True, repr=False)
class Match(Result):
    """The result of `play_match`, with the winnings of each player.

    `plot()` draws the "winnings" as the match goes on, and `plot("rates")` what each player wins in
    a hand, with its interval.

    Attributes:
        players, hands, seed: the players' names, the number of hands, and their seed.
        chips: what each player won in all. A big blind is 100 chips.
        mbb_per_hand: the same for one hand, in thousandths of a big blind.
        interval: a 95% confidence interval for that, over the groups of hands that share a deal.
        hands_by, chips_by: numbers of hands along the way, and each player's chips by then.
        histories: a PHH document for each hand, if they were asked for.
    """

    players: tuple[str, ...]
    hands: int
    seed: int
    chips: tuple[int, ...]
    mbb_per_hand: tuple[float, ...]
    interval: tuple[tuple[float, float], ...]
    hands_by: tuple[int, ...]
    chips_by: tuple[tuple[int, ...], ...]
    histories: tuple[str, ...]

    _name: ClassVar = "match"

    def _columns(self) -> dict[str, Sequence[Any]]:
        columns = self.players, self.chips, self.mbb_per_hand, *zip(*self.interval, strict=True)
        return dict(
            zip(("player", "chips", "mbb_per_hand", "lower", "upper"), columns, strict=True)
        )

    def _facts(self) -> dict[str, Any]:
        curves = {"hands_by": self.hands_by, "chips_by": sum(self.chips_by, ())}
        return {"hands": self.hands, "seed": self.seed, **curves, **self._columns()}


def _ask(players: Sequence[Any], names: Sequence[str], question: str) -> str:
    *numbers, street, cards, history, actions = question.split("\n")
    player, seats, seat, pot, to_call = map(int, numbers)
    seen = tuple(cards.split())
    turn = Turn(
        seats, seat, pot, to_call, street, seen[:2], seen[2:], history, tuple(actions.split())
    )
    try:
        action = players[player](turn)
    except Exception as error:
        raise refusal("limit.player_raised", player=names[player], why=repr(error)) from error
    return str(getattr(action, "action", action))


def _name(player: Player) -> str:
    return getattr(player, "__name__", "function") if callable(player) else policy_name(player)


def play_match(
    players: Iterable[Player] | Mapping[str, Player],
    hands: float,
    *,
    seed: int | None = None,
    histories: bool = False,
    threads: int | None = None,
    progress: bool | None = None,
) -> Match:
    """Plays a match of limit Hold'em, and measures what each player wins.

    It is a duplicate match: each deal is played once for each rotation of the seats, so every
    player gets the same cards. That removes much of the luck.

    In limit Hold'em every bet has a fixed size. Here the blinds (the forced bets) are 50 and 100. A
    bet is 100 in the first two betting rounds and 200 in the last two, and a round has at most four
    bets.

    Args:
        players: 2 to 9 players, in a list or in a dict by name. Each is a `Policy`, the name of one
            from `limit_policy`, or your own function. The function gets a `Turn` with its cards,
            the board and the betting, and returns one of the turn's `actions`. A match with a
            function runs on one thread.
        hands: how many hands to play. It is rounded up to whole rotations.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        histories: if true, each hand is kept as text in the PHH format, which `read_histories`
            reads.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Match`, with a value for each player in `chips`, `mbb_per_hand` and `interval`. One mbb
        is a thousandth of a big blind, and the interval is a 95% confidence interval for the mbb
        won in a hand. `plot()` draws the winnings as the match goes on.

    Examples:
        >>> import showhand as sh
        >>> sh.play_match(["default", "default"], 1000).chips
        (0, 0)
        >>> def caller(turn):
        ...     return "check" if "check" in turn.actions else "call"
        >>> sh.play_match(["default", caller], 2000, seed=1).interval[0][0] > 0
        True

    See also:
        `limit_policy`, `decide`, `exploitability`, `tune_policy`, `read_histories`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)

    References:
        The Poker Hand History File Format Specification. https://github.com/uoftcprg/phh-std
    """
    if isinstance(players, str | set | frozenset) or not isinstance(players, Iterable):
        raise refusal("limit.not_players", TypeError, type=type(players).__name__)
    seated = list(players.values() if isinstance(players, Mapping) else players)
    policies = tuple("" if callable(player) else policy_source(player) for player in seated)
    names = tuple(map(str, players) if isinstance(players, Mapping) else map(_name, seated))
    found = call(
        "match",
        progress,
        policies=policies,
        names=names,
        ask=partial(_ask, seated, names),
        hands=hands,
        histories=histories,
        threads=threads,
        **seeding(seed),
    )
    return Match(
        players=names,
        hands=found["hands"],
        seed=found["seed"],
        chips=tuple(map(int, found["chips"])),
        mbb_per_hand=tuple(found["mbb_per_hand"].tolist()),
        interval=tuple(zip(found["lower"].tolist(), found["upper"].tolist(), strict=True)),
        hands_by=tuple(map(int, found["hands_by"])),
        chips_by=tuple(
            tuple(map(int, chips)) for chips in found["chips_by"].reshape(len(names), -1)
        ),
        histories=found.get("histories", ()),
    )
