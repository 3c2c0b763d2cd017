"""How long a bankroll lasts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ._call import call
from ._report import Result
from .distribution import Distribution
from .draw import analyze_paytable
from .paytables import PaytableLike, table_arguments

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class BankrollOdds(Result):
    """How a game of five-card draw is likely to go, as `bankroll_odds` finds it.

    Attributes:
        distribution: how often each row of the pay table comes under the best play.
        bankroll, goal, rounds: the arguments of `bankroll_odds`.
        ruin, success: the probabilities of going broke, and of reaching the goal first, in a game
            of any length.
        expected_rounds: the mean length of the game. It is infinite if the game need not end.
        ruined, reached: the same two probabilities by the end of each round, from round 0.
        scores: the probability of each score, from 0, after the last round.
        bands: the 5th, 25th, 50th, 75th and 95th percentiles of the score, each by round.
    """

    distribution: Distribution
    bankroll: int
    goal: int | None
    rounds: int
    ruin: float
    success: float
    expected_rounds: float
    ruined: tuple[float, ...]
    reached: tuple[float, ...]
    scores: tuple[float, ...]
    bands: tuple[tuple[float, ...], ...]

    _name = "bankroll"

    def plot(
        self,
        kind: str = "auto",
        *,
        paths: int = 20,
        seed: int = 1,
        log: bool | None = None,
        language: str | None = None,
        ax: Axes | None = None,
    ) -> Axes:
        """Draws `paths` simulated games over the exact bands of the score."""
        return self._draw(ax, language, kind=kind, log=log, facts={"paths": paths, "seed": seed})

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {
            "round": range(self.rounds + 1),
            "ruined": self.ruined,
            "reached": self.reached,
            "median": self.bands[2],
        }

    def _facts(self) -> dict[str, Any]:
        asked = _chain_arguments(self.distribution, self.bankroll, self.goal, self.rounds)
        arrays = {name: np.ravel(vars(self)[name]) for name in ("ruined", "reached", "bands")}
        return vars(self) | asked | arrays | {"distribution": None, "scores": None}


def _chain_arguments(
    rows: Distribution, bankroll: int, goal: int | None, rounds: int
) -> dict[str, Any]:
    assert rows.table is not None
    shares = np.array(list(rows.probabilities.values()))
    return table_arguments(rows.table) | {
        "probabilities": shares,
        "bankroll": bankroll,
        "goal": goal,
        "rounds": rounds,
    }


def bankroll_odds(
    table: PaytableLike = "show_hand",
    *,
    bankroll: int = 20,
    goal: int | None = None,
    rounds: int = 100,
) -> BankrollOdds:
    """Finds how likely a player of five-card draw is to go broke, and how long the game lasts.

    This is the gambler's ruin problem. The score starts at the bankroll. Each round takes the stake
    and adds the pay, under the best play and with a fresh deck. The game ends in ruin when the
    score cannot cover the stake, and in success when it reaches the goal. The score is a Markov
    chain, so the answers are computed, not simulated.

    Args:
        table: a pay table from `paytable`, or the name of a preset, such as "jacks_or_better".
        bankroll: the points at the start.
        goal: the score at which the player stops. With None, only ruin ends the game.
        rounds: for how many rounds the score is followed. It does not end the game.

    Returns:
        `BankrollOdds`. `ruin`, `success` and `expected_rounds` are for a game of any length.
        `ruined` and `reached` are the same probabilities by the end of each round, from round 0.
        `scores` has the probability of each score after the last round. `plot()` draws simulated
        games over the exact percentiles of the score, which are in `bands`.

    Examples:
        >>> import showhand as sh
        >>> odds = sh.bankroll_odds(bankroll=20, goal=40)
        >>> round(odds.ruin, 3), round(odds.success, 3)
        (0.619, 0.381)

    See also:
        `analyze_paytable`, `simulate_play`, `paytable`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, sections 11.2 and
            12.2.
    """
    rows = analyze_paytable(table).distribution
    found = call("bankroll", **_chain_arguments(rows, bankroll, goal, rounds))
    return BankrollOdds(
        rows,
        int(bankroll),
        None if goal is None else int(goal),
        int(rounds),
        bands=tuple(map(tuple, found["bands"].reshape(5, -1).tolist())),
        ruin=found["ruin"],
        success=found["success"],
        expected_rounds=found["expected_rounds"],
        **{name: tuple(found[name].tolist()) for name in ("ruined", "reached", "scores")},
    )
