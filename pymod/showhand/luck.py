"""All-in luck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ._call import call
from ._report import Result
from .histories import Histories, Table, record_of, words_at


@dataclass(frozen=True)
class LuckTotal:
    """What all of a player's all-ins brought, as `all_in_luck` finds it.

    Attributes:
        unit: "big blinds", or "pots" where every all-in counts as one pot.
        won, expected: the total that was won, and its mean over all ways to deal the cards.
        stderr: the standard deviation of that total.
        pvalue, method: twice the smaller tail probability of the total, and how it was found.
    """

    unit: str
    won: float
    expected: float
    stderr: float
    pvalue: float
    method: str


@dataclass(frozen=True, repr=False, eq=False)
class Luck(Result):
    """What a player won in all-ins against what was to be expected, from `all_in_luck`.

    Its plot shows what was won and what was expected, in the band that luck would explain.

    Attributes:
        player: the player's name.
        in_big_blinds, in_pots: the totals in big blinds, and with every all-in counted as one pot.
        all_ins: a row for each, in big blinds after the rake. Its column "hand" is a row of the
            histories.
        pots: a row for each main or side pot that the player could win.
        missing: the number of all-ins that were left out because cards were unknown.
        verdict, notes: the conclusion in words, and what was assumed.
    """

    player: str
    in_big_blinds: LuckTotal
    in_pots: LuckTotal
    all_ins: Table
    pots: Table
    missing: int
    verdict: str
    notes: tuple[str, ...]
    #: Not an argument, so that `dataclasses.replace` drops it along with the old words.
    _phrases: dict[str, Any] | None = field(default=None, init=False)

    _name = "luck"

    @property
    def pvalue(self) -> float:
        """That of the total in big blinds."""
        return self.in_big_blinds.pvalue

    def _columns(self) -> dict[str, Sequence[Any]]:
        totals = (self.in_big_blinds, self.in_pots)
        names = [column.name for column in fields(LuckTotal)]
        return {name: [getattr(total, name) for total in totals] for name in names}

    def _facts(self) -> dict[str, Any]:
        return {
            **self._columns(),
            **{name: getattr(self, name) for name in ("player", "missing", "verdict", "notes")},
            "all_ins": {
                name: self.all_ins[name] for name in ("put_in", "won", "expected", "deviation")
            },
            "main_pvalue": self.pvalue,
        }


def with_notes_of(histories: Histories, luck: Luck) -> Luck:
    """Adds the remarks on how the histories were read."""
    joined = replace(luck, notes=luck.notes + histories.notes)
    if luck._phrases and histories._phrases:
        notes = luck._phrases["notes"] + histories._phrases["notes"]
        vars(joined).update(_phrases=luck._phrases | {"notes": notes})
    return joined


def _table(title: str, columns: dict[str, Any]) -> Table:
    """With plain values, which JSON can hold."""
    return Table(title, {name: tuple(column.tolist()) for name, column in columns.items()})


def all_in_luck(
    histories: Histories,
    player: str | None = None,
    *,
    progress: bool | None = None,
    threads: int | None = None,
) -> Luck:
    """Measures whether a player won more or less in all-ins than the cards promised.

    An all-in is a hand in which the betting ended before the last card, with two or more players
    left. From then on only luck decides. showhand counts every way to deal the rest of the board,
    which gives the player's equity: the expected share of each pot. It then compares the total won
    with the total expected.

    All-ins in which a player's cards are unknown are left out. Losers hide their cards more often
    than winners, so luck is not judged if there are too many of those.

    Args:
        histories: from `read_histories`.
        player: a player's name. The default is the hero, whose record it is.
        progress: whether to show a progress bar. By default, only in long interactive runs.
        threads: how many threads to use. By default, one for each processor. It never changes the
            result.

    Returns:
        `Luck`, with a `verdict` in words. `in_big_blinds` has what was `won` and `expected` after
        the rake, the standard error `stderr`, and a two-sided `pvalue`. `in_pots` is the same with
        every all-in counted as one pot. The tables `all_ins` and `pots` have a row for each, and
        `missing` is the number that were left out. `plot()` draws the winnings beside their
        expectation.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> hand = '''
        ... variant = "NT"
        ... antes = [0, 0]
        ... blinds_or_straddles = [1, 2]
        ... min_bet = 2
        ... starting_stacks = [100, 100]
        ... players = ["Ann", "Bob"]
        ... actions = ["d dh p1 AsAh", "d dh p2 KdKc", "p2 cbr 100", "p1 cc",
        ...            "d db Kh7s2c", "d db 9d", "d db 3h"]
        ... '''
        >>> luck = sh.all_in_luck(sh.read_histories(StringIO(hand)), "Ann").in_big_blinds
        >>> luck.won, round(luck.expected, 1)
        (0.0, 81.3)

    See also:
        `read_histories`, `audit_deals`, `equity`

    Lesson:
        "Selection bias: why fair flops look rigged" (vignettes/selection.py)
    """
    found = call("all_in_luck", progress, player=player, threads=threads, **record_of(histories))
    figures = [found[f"total_{name}"].tolist() for name in ("won", "expected", "stderr", "pvalue")]
    totals = zip(("big blinds", "pots"), *figures, found["total_method"], strict=True)
    in_big_blinds, in_pots = (LuckTotal(*total) for total in totals)
    all_ins = {
        "hand": found["hand"].astype(int),
        "street": words_at(call("history_words")["street"], found["board"]),
        "runs": found["runs"].astype(int),
    } | {name: found[name] for name in ("put_in", "pot", "equity", "expected", "won", "deviation")}
    pots = {name: found[f"pot_{name}"].astype(int) for name in ("hand", "number", "players")}
    pots |= {name: found[f"pot_{name}"] for name in ("size", "equity", "won")}
    luck = Luck(
        found["player"],
        in_big_blinds,
        in_pots,
        _table("All-ins", all_ins),
        _table("Pots", pots),
        found["missing"],
        found["verdict"],
        tuple(found["notes"]),
    )
    phrases = {"verdict": found["verdict_phrase"], "notes": tuple(found["notes_phrase"])}
    vars(luck).update(_phrases=phrases)
    return luck
