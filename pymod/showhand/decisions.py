"""One decision of the limit Hold'em player."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from ._call import call
from ._inputs import Cards, as_cards, as_list_text
from ._report import Result, fact_arguments
from .policies import PolicyLike, policy_source


class Situation(NamedTuple):
    """A betting situation of limit Hold'em, from `limit_situations`, which explains its `name`.

    `street` is the betting round. `key` is a short Japanese name, which is empty before the flop.
    """

    street: str
    name: str
    key: str


@dataclass(frozen=True, repr=False)
class Decision(Result):
    """An action in limit Hold'em and its reason, from `decide`.

    `plot()` draws the pot beside the amount to call.

    Attributes:
        action: "fold", "check", "call", "bet" or "raise".
        reason: what the player sees, in plain words.
        street, board_class, hand_class, situation: the same, in the words of a policy's rows.
        situation_key: the short Japanese name of the situation.
        seat: that of the player in turn, from 0 at the left of the button.
        pot, to_call, pot_odds: the chips in the pot, those needed to call, and their ratio.
        row: the index of the row that applied in the policy's `rows`, or None.
        numbers: that row's raise_to, call_up_to and odds, after tightness and aggression.
        rule: how the action follows from the numbers.
        frequency: the share of such turns in which the policy takes this action.
    """

    action: str
    reason: str
    street: str
    board_class: str
    hand_class: str
    situation: str
    situation_key: str
    seat: int
    pot: int
    to_call: int
    pot_odds: float
    numbers: tuple[int, ...]
    row: int | None = None
    rule: str = ""
    frequency: float = 1.0
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name: ClassVar = "decision"

    def _columns(self) -> dict[str, Sequence[Any]]:
        facts = fact_arguments(self._all_facts())
        return call("worded_table", result=self._name, **self._readers, **facts)


class _ByIdentity:
    """A key for a cache, since hashing or comparing a policy would go through all its rows."""

    def __init__(self, policy: PolicyLike) -> None:
        self.policy = policy
        self._key = policy if isinstance(policy, str) else id(policy)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and self._key == other._key


@lru_cache(maxsize=16)
def _image_of(given: _ByIdentity) -> object:
    """The policy as the core has read it."""
    return call("policy_image", policy=policy_source(given.policy))["image"]


def decide(
    policy: PolicyLike,
    hole: Cards,
    board: Cards | None = None,
    history: str | Iterable[str] = "",
    *,
    seats: int = 2,
    seed: int = 0,
) -> Decision:
    """Says what a policy does for the next player in a hand of limit Hold'em, and why.

    In limit Hold'em every bet has a fixed size. Here the blinds (the forced bets) are 50 and 100. A
    bet is 100 in the first two betting rounds and 200 in the last two, and a round has at most four
    bets.

    Args:
        policy: a `Policy`, or the name of one from `limit_policy`, such as "default".
        hole: the two cards of the player who is next to act, such as "As Ad".
        board: the shared cards so far, or None before the flop.
        history: all actions since the blinds, as words ("raise call / check bet") or as the letters
            f, c and r ("rc/cr"). The / between betting rounds may be left out.
        seats: the number of players at the table, 2 to 9.
        seed: matters only to the policies "random" and "threshold".

    Returns:
        A `Decision`. Its `action` is "fold", "check", "call", "bet" or "raise", and its `reason`
        says in words what the player sees. `row` is the index of the policy's row that applied, and
        `rule` says how the action follows from it. `pot_odds` is the pot divided by the amount to
        call. A `frequency` below 1 means that the policy takes this action only in that share of
        such turns.

    Examples:
        >>> import showhand as sh
        >>> decision = sh.decide("default", "As Ad", "Ah 7c 2d", "raise call / check")
        >>> decision.action, decision.situation
        ('bet', 'two_players we_led unmarked')
        >>> decision.reason
        'a set (the nuts) on a rainbow flop, and we raised before the flop'

    See also:
        `limit_policy`, `play_match`, `limit_situations`, `describe_holding`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    found = call(
        "decide",
        image=_image_of(_ByIdentity(policy)),
        hole=as_cards(hole),
        board=as_cards(board),
        history=as_list_text(history),
        seats=seats,
        seed=seed,
    )
    found["numbers"] = tuple(map(int, found["numbers"]))
    found["_phrases"] = {"reason": found.pop("reason_phrase"), "rule": found.pop("rule_phrase")}
    return Decision(**found)


def limit_situations() -> list[Situation]:
    """Lists the betting situations that a policy for limit Hold'em can tell apart.

    A name has three words, and a row of a policy may use any of them. The first is the number of
    players at the start of the round: two_players, three_players or four_plus_players.

    Returns:
        A list of `Situation`. Each has its `street`, its `name`, and after the flop a short
        Japanese `key` that a policy may use in place of the name.

    Before the flop:
        The second word is the position: small_blind, big_blind, button, cutoff (the seat before the
        button), middle (the two seats before that) or early. The third is the betting so far:
        unopened, limped (called but not raised), two_bets, three_bets or four_bets.

    From the flop on:
        The second word says who made the last bet of the round before. That player has the
        initiative.

            no_raise                          nobody raised before the flop, or later nobody bet
            we_led                            we made the only bet; before the flop, the only raise
            they_led                          another player made the only bet
            we_2bet, we_3bet, we_4bet         we made the second, third or fourth bet
            they_2bet, they_3bet, they_4bet   another player made that bet

        The third word is the first of these that applies, and is listed for the other two:

            continuation_bet                  the only bet is the last seat's, with the initiative
            position_bet                      the same, where nobody has the initiative
            three_checks, two_checks          at least so many have checked, and nobody has bet
            second_bettor_checked, third_bettor_checked
                                              the only check is from the maker of that bet
            one_check                         at least one has checked, and nobody has bet
            unmarked                          anything else

    Examples:
        >>> import showhand as sh
        >>> sum(situation.street == "flop" for situation in sh.limit_situations())
        55

    See also:
        `read_policy`, `decide`, `tune_policy`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    return list(map(Situation._make, zip(*call("situations").values(), strict=True)))
