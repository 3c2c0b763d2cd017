"""Pay tables for five-card draw."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from ._call import call
from ._inputs import as_column
from ._report import Result
from .questions import event_arguments
from .rules import Rules, RulesLike, rule_arguments, rules_in
from .words import refusal


@dataclass(frozen=True, repr=False)
class Paytable(Result):
    """A pay table for five-card draw, from `paytable`. A hand takes the first row that it meets.

    `plot()` draws the pays.

    Attributes:
        preset: its name, or "custom".
        stake: what a round costs.
        rows, values: the name of each row, and its pay with the stake included. `pays` has both.
        rules: the deck and its wild cards.
        events: for rows of your own, the event of each but the last.
    """

    preset: str
    stake: int
    rows: tuple[str, ...]
    values: tuple[int, ...]
    rules: Rules
    events: tuple[str, ...] = ()

    _name = "paytable"

    @property
    def pays(self) -> dict[str, int]:
        """The pay of each row."""
        return dict(zip(self.rows, self.values, strict=True))

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {"row": self.rows, "pays": self.values}

    def _facts(self) -> dict[str, Any]:
        return table_arguments(self)


#: A pay table, or the name of a preset.
PaytableLike: TypeAlias = Paytable | str


def paytable(
    preset: str | None = None,
    *,
    pays: Mapping[str, int] | None = None,
    stake: int | None = None,
    rules: RulesLike | None = None,
    rows: Mapping[str, str] | None = None,
) -> Paytable:
    """Makes a pay table for five-card draw: a preset with any pays changed, or a table of your own.

    In this game, which is video poker, a player pays a stake and is dealt five cards. The player
    may replace any of them once. The final hand is paid by the first row of the table that it
    meets. A pay includes the stake, so a pay equal to the stake wins nothing.

    Args:
        preset: the name of a preset (see below). The default is "show_hand".
        pays: a dict of whole numbers, by the name of the row.
        stake: a whole number. The pays of a preset that you do not name are scaled with it.
        rules: in place of a preset, rules from `poker_rules`. The rows are their categories, which
            pay 0 unless `pays` names them.
        rows: in place of a preset, a dict of up to 31 events by name, in the language that
            `probability` describes. A hand that meets none is "other". About suits, an event may
            only ask whether all cards that are not wild have the same one.

    Returns:
        A `Paytable`, with its `stake`, its `rules`, and its `pays` by row. Print it to see them.

    Presets:
        "show_hand": a stake of 2. Any pair pays 2, and a straight flush 50. The other presets have
            a stake of 1.
        "jacks_or_better": the lowest paying hand is a pair of jacks. A full house pays 9, a flush
            6, and a royal flush 800.
        "bonus_poker": like Jacks or Better, with more for four aces, twos, threes or fours.
        "double_bonus": twice those pays for four of a kind, but two pair pays only 1.
        "double_double_bonus": some fours of a kind pay still more with the right fifth card.
        "deuces_wild": the twos are wild, and the lowest paying hand is three of a kind.
        "joker_poker": there is one joker, and the lowest paying hand is a pair of kings.

    Examples:
        >>> import showhand as sh
        >>> sh.paytable("jacks_or_better", pays={"full_house": 8, "flush": 5}).pays["flush"]
        5
        >>> rows = {"two_pair": "category >= two_pair", "tens": "one_pair and leading_rank >= 10"}
        >>> sh.paytable(rows=rows, pays={"two_pair": 3, "tens": 1}).pays
        {'two_pair': 3, 'tens': 1, 'other': 0}

    See also:
        `analyze_paytable`, `best_holds`, `draw_game`, `probability`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)
    """
    is_own = rules is not None or rows is not None
    if preset is None:
        preset = "custom" if is_own else "show_hand"
    if is_own and preset != "custom":
        raise refusal("draw.preset_and_own")
    values, paid = (None, None) if pays is None else as_column(pays, "pays")
    own = rule_arguments(rules or "standard") | (
        {} if rows is None else event_arguments(rows, "rows")
    )
    found = call("paytable", table=preset, pays=values, rows=paid, stake=stake, **own)
    amounts, events = tuple(map(int, found["pays"])), found.get("events", ())
    return Paytable(preset, found["stake"], found["rows"], amounts, rules_in(found), events)


def as_paytable(table: PaytableLike) -> Paytable:
    """A table that was edited, as by `dataclasses.replace`, counts only if its rows still hold."""
    if not isinstance(table, Paytable):
        return paytable(table)
    _check_unedited(table)
    return table


@lru_cache(maxsize=4)
def _check_unedited(table: Paytable) -> None:
    found = call("paytable", **table_arguments(table))
    if (found["rows"], rules_in(found)) != (table.rows, table.rules):
        raise refusal("draw.edited_table")


def table_arguments(table: Paytable) -> dict[str, Any]:
    own = {
        "table": table.preset,
        "stake": table.stake,
        "rows": table.rows,
        "pays": np.array(table.values),
    }
    events = {"names": table.rows[:-1], "events": table.events} if table.events else {}
    return own | events | vars(table.rules)


@lru_cache(maxsize=4)
def strategy_of(table: Paytable) -> Any:
    """The core's tables for judging holds, three megabytes each."""
    return call("strategy", **table_arguments(table))["strategy"]
