"""Pay tables for five-card draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, TypeAlias

import numpy as np

from ._call import call
from ._display import Tabular
from ._inputs import as_column
from .rules import Rules, RulesLike, rule_arguments, rules_in


@dataclass(frozen=True, repr=False)
class Paytable(Tabular):
    """A stake, and what each row returns, the stake included. A hand takes its first row."""

    preset: str
    stake: int
    rows: tuple[str, ...]
    values: tuple[int, ...]
    rules: Rules

    _formats: ClassVar = {"row": "", "pays": ","}

    @property
    def pays(self) -> dict[str, int]:
        """The pay of each row."""
        return dict(zip(self.rows, self.values, strict=True))

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {"row": self.rows, "pays": self.values}

    def _heading(self) -> str:
        return f"The {self.preset} pay table, for a stake of {self.stake:,}"


#: A pay table, or the name of a preset.
PaytableLike: TypeAlias = Paytable | str


def paytable(
    preset: str | None = None,
    *,
    pays: Mapping[str, int] | None = None,
    stake: int | None = None,
    rules: RulesLike | None = None,
) -> Paytable:
    """A pay table: a preset with any rows changed, or one of your own.

    Args:
        preset: "show_hand" (the default), "jacks_or_better", "bonus_poker", "double_bonus",
            "double_double_bonus", "deuces_wild" or "joker_poker".
        pays: whole numbers by row, the stake included.
        rules: in place of a preset. The rows are their categories, which pay 0 unless named.

    >>> paytable("jacks_or_better", pays={"full_house": 8, "flush": 5}).pays["flush"]
    5
    """
    if preset is None:
        preset = "show_hand" if rules is None else "custom"
    if rules is not None and preset != "custom":
        raise ValueError("a preset has its own rules: give either a preset or rules")
    values, rows = (None, None) if pays is None else as_column(pays, "pays")
    found = call(
        "paytable",
        table=preset,
        pays=values,
        rows=rows,
        stake=stake,
        **rule_arguments(rules or "standard"),
    )
    return Paytable(
        preset, found["stake"], found["rows"], tuple(map(int, found["pays"])), rules_in(found)
    )


def as_paytable(table: PaytableLike) -> Paytable:
    return table if isinstance(table, Paytable) else paytable(table)


def table_arguments(table: Paytable) -> dict[str, Any]:
    own = {
        "table": table.preset,
        "stake": table.stake,
        "rows": table.rows,
        "pays": np.array(table.values),
    }
    return own | vars(table.rules)


@lru_cache(maxsize=4)
def strategy_of(table: Paytable) -> Any:
    """The core's tables for judging holds, three megabytes each."""
    return call("strategy", **table_arguments(table))["strategy"]
