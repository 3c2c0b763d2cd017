"""The tables of the limit Hold'em player. `read_policy` describes them."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeAlias

from ._call import call
from ._file_input import File, FilePath
from ._report import Result
from .files import file_arguments
from .words import refusal


class PolicyRow(NamedTuple):
    """One row of a `Policy`. `read_policy` describes its words.

    Attributes:
        street, board, hand, situation: when the row applies. * means always.
        raise_to: bet or raise, if the round's bet is then at most this.
        call_up_to: otherwise call, if the amount to add is at most this.
        odds: 0 adds nothing. From 1 to 99, call one bet more if the pot is at least this many times
            the amount to add. From 100, call while the round's bet is at most this.
        note: a remark for people.
    """

    street: str
    board: str
    hand: str
    situation: str
    raise_to: int
    call_up_to: int
    odds: int
    note: str


@dataclass(frozen=True, repr=False)
class TuningGain(Result):
    """How much more a policy wins after `tune_policy`, on deals that the tuning never saw.

    `plot()` draws the gain at each kind of table, with its interval.

    Attributes:
        mbb_per_hand, interval: the gain in thousandths of a big blind, and its 95% interval.
        tables: the opponent, seats, gain, lower end and upper end for each kind of table.
        changed_rows, seed: how many rows the tuning changed, and its seed.
    """

    mbb_per_hand: float
    interval: tuple[float, float]
    tables: tuple[tuple[str, int, float, float, float], ...]
    changed_rows: int
    seed: int

    _name: ClassVar = "gain"

    def _columns(self) -> dict[str, Sequence[Any]]:
        names = "opponent", "seats", "gain", "lower", "upper"
        return dict(zip(names, zip(*self.tables, strict=True), strict=True))

    def _facts(self) -> dict[str, Any]:
        return vars(self) | self._columns() | {"tables": None}


@dataclass(frozen=True, repr=False)
class Policy(Result):
    """A way to play limit Hold'em, from `limit_policy` or `read_policy`.

    To change its rows, write it with `write_policy`, edit the file and read it again. A copy with
    other rows is refused.

    `plot()` draws its first action heads-up with each starting hand: the shares of that hand's
    combinations that raise, call and fold.

    Attributes:
        name: what a match calls it.
        rows: its table. The first row that applies decides.
        tightness, aggression: from -1 to 1, the share of hands that call one bet less, and that
            raise one bet further.
        source: the text of its file, or the name of a policy that has no table.
        idle_lines: the lines of its file whose rows can never apply.
        gaps: the situations that its file does not wholly cover. There it checks or folds.
        gain: for a policy from `tune_policy`, how much more it wins.
        seed: for a policy from `balance_policy`, the seed that made it.
    """

    name: str = field(compare=False)
    rows: tuple[PolicyRow, ...]
    tightness: float
    aggression: float
    source: str
    idle_lines: tuple[int, ...] = field(default=(), compare=False)
    gaps: tuple[str, ...] = field(default=(), compare=False)
    gain: TuningGain | None = field(default=None, compare=False)
    seed: int | None = field(default=None, compare=False)
    _phrases: dict[str, tuple[str, ...]] | None = field(default=None, compare=False)

    _name: ClassVar = "policy"

    def _columns(self) -> dict[str, Sequence[Any]]:
        return {name: [getattr(row, name) for row in self.rows] for name in PolicyRow._fields}

    def _facts(self) -> dict[str, Any]:
        source = None if _change_from_source(self) else self.source
        return vars(self) | self._columns() | {"rows": None, "source": source}


PolicyLike: TypeAlias = Policy | str


def policy_source(policy: PolicyLike) -> str:
    if not isinstance(policy, Policy | str):
        raise refusal("policy.wrong_type", TypeError, type=type(policy).__name__)
    if isinstance(policy, str):
        return policy or " "
    if change := _change_from_source(policy):
        raise refusal("policy.edited", policy=policy.name, field=change)
    return policy.source


@lru_cache(maxsize=16)
def _policy_in(source: str) -> Policy:
    return policy_of(source, call("policy", policy=source))


def _trimmed(rows: Sequence[PolicyRow]) -> list[list[object]]:
    return [[cell.strip() if isinstance(cell, str) else cell for cell in row] for row in rows]


def _change_from_source(policy: Policy) -> str | None:
    """The core plays the source, which keeps six decimals and no blanks around a cell."""
    played = _policy_in(policy.source)
    if policy.rows != played.rows and _trimmed(policy.rows) != _trimmed(played.rows):
        return "rows"
    for trait in ("tightness", "aggression"):
        if not abs(getattr(policy, trait) - getattr(played, trait)) < 1e-6:
            return trait
    return None


def policy_name(policy: PolicyLike) -> str:
    return policy.name if isinstance(policy, Policy) else policy


def policy_of(name: str, found: dict[str, Any]) -> Policy:
    columns = [
        found[column] if isinstance(found[column], tuple) else map(int, found[column])
        for column in PolicyRow._fields
    ]
    rows = tuple(map(PolicyRow._make, zip(*columns, strict=True)))
    return Policy(name, rows, found["tightness"], found["aggression"], found.get("source", name))


def limit_policy(
    name: PolicyLike = "default", *, tightness: float | None = None, aggression: float | None = None
) -> Policy:
    """Gives a policy, which is a way to play limit Hold'em, and can change its character.

    A policy is a table. The player looks up the board, its hand and the betting, and the first row
    that applies says how far to raise and to call. `read_policy` describes the rows.

    Args:
        name: the name of a built-in policy (see below), or a `Policy`.
        tightness: from -1 to 1. With 0.3, 30% of hands call one bet less than their row says. A
            negative value does the reverse. By default, the policy keeps its own.
        aggression: from -1 to 1. With 0.3, 30% of hands raise one bet further than their row says.
            A negative value does the reverse. By default, the policy keeps its own.

    Returns:
        A `Policy`, with its `rows`, `tightness` and `aggression`. To change its rows, write it with
        `write_policy`, edit the file, and read it again.

    Policies:
        "default": balanced against itself for two players, so that it is hard to exploit, and tuned
            for six. It does not adapt to its opponent.
        "outline": the rows of "default" before balancing. It raises with the best possible hand,
            and otherwise calls.
        "classic": a smaller table, tuned against simple opponents. It wins more from most of them
            than "default" does, but is easy to exploit.
        "blank": the rows of "classic" before tuning. Each of them calls.
        "always_call", "always_raise": tables of one row.
        "random": takes any legal action, but never folds where it can check.
        "threshold": estimates its equity against random hands. It raises with much more than a fair
            share, and calls if the pot is large enough for the price.

    Examples:
        >>> import showhand as sh
        >>> sh.limit_policy("always_raise").rows[0].raise_to
        800
        >>> sh.limit_policy(aggression=0.3).aggression
        0.3

    See also:
        `decide`, `play_match`, `read_policy`, `write_policy`, `tune_policy`, `exploitability`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    found = call("policy", policy=policy_source(name), tightness=tightness, aggression=aggression)
    return policy_of(policy_name(name), found)


def read_policy(path: File, *, encoding: str | None = None) -> Policy:
    r"""Reads a policy for limit Hold'em from a CSV file.

    It warns of rows that can never apply, and of situations that the rows do not wholly cover.

    Args:
        path: a path or an open file. It may be packed by gzip, zip, bzip2 or xz.
        encoding: such as "big5", "gbk" or "shift_jis". UTF-8 needs none, and a byte-order mark in
            the file overrides it.

    Returns:
        A `Policy`, with its `rows`. `idle_lines` has the lines whose rows can never apply, and
        `gaps` the situations that are not covered.

    The file:
        The first line gives the version of the format. Lines for tightness and aggression may
        follow, and then come the header and the rows:

            showhand_policy,3
            street,board,hand,situation,raise_to,call_up_to,odds,note
            preflop,*,TT+ AKs,*,400,400,0,strong hands
            flop|turn,two_tone,top_pair|overpair,two_players,200,400,0,
            *,*,*,*,0,0,0,check or fold

        The first row that applies decides. With no such row, the player checks or folds. In a cell,
        * means any, a space means "and", and | means "or". Amounts are in chips: a bet is 100
        before the turn, and 200 from then on.

        street: preflop, flop, turn, river or postflop.
        board: the classes of `describe_holding`, such as paired, rainbow or dry; A_high to 2_high;
            four_straight (four ranks of a straight) or no_four_straight.
        hand: before the flop, a range as in `hand_range`. Later, a made hand or a draw of
            `describe_holding`, or one of the words below.
        situation: the words of `limit_situations`. With one of mix_10, mix_20, ..., mix_90, the row
            takes only that percentage of its hands.
        raise_to: bet or raise, if the round's bet is then at most this.
        call_up_to: otherwise call, if the amount to add is at most this.
        odds: 0 adds nothing. From 1 to 99, call one bet more if the pot is at least this many times
            the amount to add. From 100, call while the round's bet is at most this.

    Words for the hand:
        top_kicker, good_kicker, weak_kicker, no_kicker: the class of the best unpaired hole card.
        no_flush_draw, no_straight_draw: the hand has no such draw.
        nuts, not_nuts: whether it is the best possible hand on this board.
        board_plays, hole_plays: on the river, whether it is no better than the board.
        top_rank, good_rank, weak_rank, no_rank: how high a flush, straight or middle pair is.
        ace_high, king_high, queen_high, no_high_card: the higher hole card of a hand with no pair.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> header = "showhand_policy,3\nstreet,board,hand,situation,raise_to,call_up_to,odds\n"
        >>> policy = sh.read_policy(StringIO(header + "preflop,*,TT+,*,400,400,0\n*,*,*,*,0,0,0"))
        >>> sh.decide(policy, "As Ah").action, sh.decide(policy, "7s 2h").action
        ('raise', 'fold')

    See also:
        `write_policy`, `limit_policy`, `limit_situations`, `describe_holding`, `decide`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    arguments = file_arguments(path, encoding)
    found = call("read_policy", **arguments)
    if found["warning"]:
        warning = UserWarning(found["warning"])
        vars(warning).update(phrase=found["warning_phrase"])
        warnings.warn(warning, stacklevel=2)
    return replace(
        policy_of(os.path.splitext(arguments["name"])[0], found),
        idle_lines=tuple(int(line) for line in found["idle_lines"] if line),
        gaps=tuple(found["gaps"].splitlines()),
        _phrases={"gaps": tuple(found["gaps_phrase"].split("\n")[:-1])},
    )


def write_policy(policy: PolicyLike, path: FilePath) -> None:
    """Writes a policy for limit Hold'em as a CSV file, which you can edit and read again.

    `read_policy` describes the file. A file that is already there is replaced only once the new one
    is whole.

    Args:
        policy: a `Policy`, or the name of one from `limit_policy`, such as "default". It must have
            a table, which "random" and "threshold" do not.
        path: where to write it. The folder must exist.

    Returns:
        None.

    Examples:
        >>> import showhand as sh
        >>> from tempfile import TemporaryDirectory
        >>> with TemporaryDirectory() as folder:
        ...     sh.write_policy("always_call", f"{folder}/mine.csv")
        ...     sh.read_policy(f"{folder}/mine.csv") == sh.limit_policy("always_call")
        True

    See also:
        `read_policy`, `limit_policy`, `tune_policy`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    from pathlib import Path

    text = call("format_policy", policy=policy_source(policy))["text"]
    target = Path(path).expanduser().resolve()
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise refusal("policy.not_replaceable", OSError, file=path)
    if not target.parent.is_dir():
        raise refusal("policy.no_folder", FileNotFoundError, folder=target.parent)
    draft = target.with_name(f".policy-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
