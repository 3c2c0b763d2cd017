"""Poker sites' hand histories."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._conditions import as_condition
from ._containers import Member
from ._file_input import File, file_arguments, is_open, members_of, name_of, pieces_of, plain_path
from ._report import Result
from ._streams import Streams
from .deals import Deals, as_deals
from .experiment import Experiment
from .rules import as_rules
from .words import phrase_of, refusal, word_phrases

MOST_ROWS_SHOWN = 60
LEFT_OUT = ("duplicates", "other_games", "unfinished")
HEADINGS = {
    "Hands": "history.table_of_hands",
    "Players": "history.table_of_players",
    "All-ins": "luck.table_of_all_ins",
    "Pots": "luck.table_of_pots",
}


def _shown(value: Any) -> str:
    """A name must not steer the terminal."""
    if value is None or value != value:
        return "-"
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", text)


def _read_only(column: Any) -> NDArray[Any]:
    view = np.asarray(column).view()
    view.flags.writeable = False
    return view


class _FixedColumns(dict[str, Any]):
    """Histories make their tables afresh each time, so an edit would be lost."""

    def __init__(self, columns: Any) -> None:
        super().__init__({name: _read_only(column) for name, column in dict(columns).items()})

    def __reduce__(self) -> tuple[Any, ...]:
        return _FixedColumns, (dict(self),)

    def _refuse(self, *arguments: Any, **named: Any) -> NoReturn:
        raise refusal("history.read_only", TypeError)

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


@dataclass(frozen=True, repr=False, eq=False)
class Table(Result):
    """Named `columns` of equal length: `table["name"]` is one, and `to_pandas()` gives all.

    A missing value is None, or among numbers NaN, or among times NaT. Columns are read-only, and a
    table has no plot.
    """

    _title: str
    columns: dict[str, Any]

    _name = "plain_table"

    def __getitem__(self, name: str) -> NDArray[Any]:
        return _read_only(self.columns[name])

    def __len__(self) -> int:
        return len(self.columns["hand"])

    def _columns(self) -> dict[str, Any]:
        return dict(self.columns)

    def _facts(self) -> dict[str, Any]:
        shown = [self[name][:MOST_ROWS_SHOWN] for name in self.columns]
        return {
            "heading": phrase_of(HEADINGS[self._title], {"count": f"{len(self):,}"}),
            "names": list(self.columns),
            "left": [column.dtype == object for column in shown],
            "rows": len(self),
            "cells": [_shown(value) for column in shown for value in column.tolist()],
        }


def words_at(words: Sequence[str], places: NDArray[Any]) -> NDArray[np.object_]:
    """An empty word is missing, and so is that at the place -1."""
    return np.array([word or None for word in (*words, "")], object)[places.astype(np.intp)]


def _card_texts(rows: NDArray[Any]) -> NDArray[np.object_]:
    different, places = np.unique(rows, return_inverse=True)
    return words_at(call("history_words", rows=different)["cards"], places)


@dataclass(frozen=True, repr=False, eq=False)
class Histories(Result):
    """Hands in the order played, from `read_histories`. `len()` gives their number.

    The tables `hands` and `players` hold them, and are read-only. The kinds of plot are "winnings",
    the hero's running total in big blinds, and "hands", by site and game. The default is the first
    if there is a hero.

    `h[condition]` keeps some of the hands, in the order played. The condition has a value for each
    row of `hands`, or for each row of `players`: a hand is then kept if it holds for any of its
    players. A slice, numbers of hands, or rows of either table as a data frame choose hands too.
    `a + b` joins histories, and keeps a hand that stands in both once.

    A test stays valid if the choice depends only on what was settled before the cards were dealt:
    the date, site, table, game, stakes, or who sat where. It does not if the choice depends on the
    cards, the play or the result, as "hands that I lost" and "hands with a flop" do.

    Attributes:
        duplicates: the number of hands that stood twice, and were kept once.
        other_games: the number of hands of other games, and of cancelled ones.
        unfinished: the number of hands that were cut short at an end of a file.
        skipped: with `skip_bad`, a message for each bad hand or file.
        notes: remarks on the reading, in words.
    """

    _record: dict[str, Any]
    duplicates: int
    other_games: int
    unfinished: int
    skipped: tuple[str, ...]
    notes: tuple[str, ...]
    #: Not an argument, so that `dataclasses.replace` drops it along with the old notes.
    _phrases: dict[str, tuple[str, ...]] | None = field(default=None, init=False)

    _name = "histories"

    def __len__(self) -> int:
        return len(self._record["id"])

    #: `histories[i]` is no item of a sequence.
    __iter__ = None

    def __getitem__(self, choice: Any) -> Histories:
        condition = as_condition(choice, self._record["id"])
        record = call("choose_histories", False, condition=condition, **self._record)
        is_whole = len(record["id"]) == len(self)
        return self._with(record, [] if is_whole else [phrase_of("history.is_part", {})], [self])

    def __add__(self, other: Histories) -> Histories:
        if not isinstance(other, Histories):
            return NotImplemented
        more = {f".more.{name}": column for name, column in other._record.items()}
        record = call("join_histories", False, **self._record, **more)
        twice = record.pop("duplicates")
        notes = [phrase_of("history.joined_twice", {"count": f"{twice:,}"})] if twice else []
        is_new = not set(other._record["origin"]) <= set(self._record["origin"])
        readings = [self, other] if is_new else [self]
        return self._with(record, [*other._worded("notes"), *notes], readings)

    def __radd__(self, other: int) -> Histories:
        """For `sum`."""
        return self if other == 0 else NotImplemented

    def _worded(self, name: str) -> tuple[str, ...]:
        """Words that have lost their phrases stand for themselves."""
        return self._phrases[name] if self._phrases else getattr(self, name)

    def _with(
        self, record: dict[str, Any], notes: list[str], readings: list[Histories]
    ) -> Histories:
        """What was left out is told of the `readings`, from which the record's hands came."""
        counts = {name: sum(getattr(own, name) for own in readings) for name in LEFT_OUT}
        skipped = sum((own._worded("skipped") for own in readings), ())
        return _histories_of(
            record, counts, dict.fromkeys([*self._worded("notes"), *notes]), skipped
        )

    def _small(self, name: str) -> NDArray[np.int16]:
        """The core keeps these as 1 more than they are."""
        return np.asarray(self._record[name], np.int16) - 1

    def _labelled(self, name: str) -> NDArray[np.object_]:
        return words_at(self._record["labels"], self._record[name])

    @property
    def hands(self) -> Table:
        """A row for each hand. `time` is by the clock of its file."""
        record = self._record
        columns = {
            "hand": np.arange(len(self)),
            "id": words_at(record["id"], np.arange(len(self))),
            "time": np.round(record["time"] * 1000).astype("datetime64[ms]"),
            "site": self._labelled("site"),
            "table": self._labelled("table"),
            "game": words_at(call("history_words")["game"], self._small("game")),
            "tournament": self._small("tournament") > 0,
            **{name: record[name] for name in ("small_blind", "big_blind")},
            "seats": self._small("seats"),
            **{
                name: _card_texts(record[name]) for name in ("board", "second_board", "third_board")
            },
            "rake": record["rake"],
            "payout": words_at(call("history_words")["payout"], self._small("payout")),
        }
        return Table("Hands", _FixedColumns(columns))

    @property
    def players(self) -> Table:
        """A row for each player in each hand. Cards are `known` as "dealt" or as "shown"."""
        words, seats = call("history_words"), self._small("seats")
        hand = np.arange(len(self)).repeat(seats)
        heroes = np.cumsum(seats) - seats + self._small("hero")
        columns = {
            "hand": hand,
            "seat": self._record["seat"],
            "position": words_at(words["position"], self._small("position")),
            "name": self._labelled("name"),
            "hero": heroes[hand] == np.arange(len(hand)),
            "cards": _card_texts(self._record["cards"]),
            "known": words_at(words["source"], self._small("source")),
            "folded": words_at(words["street"], self._small("folded")),
            **{name: self._record[name] for name in ("put_in", "won")},
        }
        return Table("Players", _FixedColumns(columns))

    def _columns(self) -> dict[str, Sequence[Any]]:
        kinds = {name: self._record[name] for name in ("labels", "site", "game")}
        found = call("history_kinds", False, **kinds)
        return {name: found[name] for name in ("site", "game")} | {
            "hands": found["hands"].astype(int)
        }

    def _facts(self) -> dict[str, Any]:
        return {
            **self._columns(),
            **{name: getattr(self, name) for name in (*LEFT_OUT, "notes")},
            **{
                name: self._record[name] for name in ("seats", "hero", "big_blind", "put_in", "won")
            },
            "bad": len(self.skipped),
        }


def _histories_of(
    record: dict[str, Any], counts: dict[str, Any], notes: Iterable[str], skipped: Iterable[str]
) -> Histories:
    """The notes and the skipped hands are phrases."""
    phrases = {"notes": tuple(notes), "skipped": tuple(skipped)}
    texts: dict[str, Any] = {name: word_phrases(own, "en") for name, own in phrases.items()}
    histories = Histories(record, **counts, **texts)
    vars(histories).update(_phrases=phrases)
    return histories


def record_of(histories: Histories) -> dict[str, Any]:
    if not isinstance(histories, Histories):
        raise refusal("history.not_histories", TypeError, type=type(histories).__name__)
    return histories._record


def _in_order(names: Iterable[str]) -> list[str]:
    """Shorter ones come first, so that 9 is before 10."""
    return sorted(names, key=lambda name: (os.path.dirname(name), len(name), name))


def _files_at(path: str, name: str) -> list[tuple[Any, str]]:
    """A zip archive stands for its files."""
    members = members_of(path)
    return [(Member(path, own), f"{name}/{own}") for own in _in_order(members)] or [(path, name)]


def _files_in(file: Any) -> Iterator[tuple[Any, str]]:
    """Files with their names in messages."""
    if is_open(file):
        yield file, name_of(file)
        return
    path = os.path.expanduser(file)
    if not os.path.isdir(path):
        yield from _files_at(path, os.path.basename(path))
        return
    names = [
        os.path.relpath(os.path.join(folder, name), path)
        for folder, _, files in os.walk(path)
        for name in files
    ]
    for name in _in_order(names):
        if not any(part.startswith(".") for part in name.split(os.sep)):
            yield from _files_at(os.path.join(path, name), name)


def holds_histories(file: Any, encoding: str | None = None) -> bool:
    """Whether this is a folder, an archive of several files, or a file of histories.

    A pipe cannot be looked into. An open file must be one that can be rewound.
    """
    if not is_open(file) and not os.path.isfile(file):
        return os.path.isdir(file)
    if not is_open(file) and len(members_of(file)) > 1:
        return True
    holds = call("holds_histories", **file_arguments(file, encoding))["holds"]
    if is_open(file):
        file.seek(0)
    return bool(holds)


def read_histories(
    paths: File | Iterable[File],
    *,
    hero: str | None = None,
    skip_bad: bool = False,
    encoding: str | None = None,
    progress: bool | None = None,
) -> Histories:
    """Reads hand histories: the files in which a poker site records each hand.

    It reads the English text of PokerStars and GGPoker, that of Bovada, Ignition and Bodog, the CSV
    log of PokerNow, and the open formats PHH and Open Hand History. The games are Hold'em, short
    deck and four-card Omaha. Other games are counted and left out, and a hand that stands twice is
    kept once. A hand that is cut short, repeats a card, or whose chips do not add up is an error.

    Args:
        paths: a file, a folder with all that is below it, or a list of these. A file may be open,
            or packed by gzip, bzip2 or xz. A zip archive is read as a folder.
        hero: the name of the player whose record this is. By default, the one whose cards were
            recorded in every hand.
        skip_bad: if true, bad hands and files are left out with a warning, and listed in `skipped`.
        encoding: such as "cp1252". UTF-8 and UTF-16 need none.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        `Histories`, in the order played. `len()` gives the number of hands, and `notes` says what
        was left out. It has two tables, in which `table["name"]` is a column and `to_pandas()`
        gives a data frame:

        hands: a row for each hand, with its id, time, site, table, game, blinds, seats, board and
            rake. Its payout is "right" if the pots went to those whom the cards name, "wrong" if
            not, and None if that cannot be checked.
        players: a row for each player in each hand, with seat, position, name, hero, cards, folded,
            put_in and won. The column known is "dealt" for cards that were recorded before the
            play, and "shown" for those that were seen in it.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> match = sh.play_match(["default"] * 2, 2, seed=1, histories=True)
        >>> h = sh.read_histories(map(StringIO, match.histories))
        >>> h[0].players["position"].tolist()
        ['BB', 'BTN']
        >>> len(h), len(h[h.players["won"] > 0]), len(h[:1] + h[:2])
        (2, 2, 2)

    See also:
        `audit_deals`, `all_in_luck`, `hole_cards`, `read_hands`

    Lesson:
        "Selection bias: why fair flops look rigged" (vignettes/selection.py)

    References:
        The Poker Hand History File Format Specification. https://github.com/uoftcprg/phh-std
    """
    several = isinstance(paths, Iterable) and not isinstance(paths, str) and not is_open(paths)
    listed: Any = paths if several else [paths]
    named = [file for path in listed for file in _files_in(path)]
    if not named:
        raise refusal("file.none_given")
    files = [file for file, _ in named]
    names = tuple(name.encode(errors="replace").decode() for _, name in named)
    plain = tuple(plain_path(file, name, encoding) for file, name in zip(files, names, strict=True))
    others = {i: pieces_of(files[i], names[i], encoding) for i in range(len(files)) if not plain[i]}
    found = call(
        "read_histories",
        progress,
        names=names,
        paths=plain,
        read=Streams(others),
        hero=hero,
        skip_bad=skip_bad,
    )
    counts = {name: found.pop(name) for name in LEFT_OUT}
    notes, skipped = found.pop("notes_phrase"), found.pop("skipped_phrase")
    del found["notes"], found["skipped"]
    histories = _histories_of(found, counts, notes, skipped)
    if skipped:
        first = histories.skipped[0]
        warnings.warn(f"bad hands were skipped ({len(skipped):,}), first {first}", stacklevel=2)
    return histories


def hole_cards(
    histories: Histories,
    player: str | None = None,
    *,
    game: str | None = None,
    shown: bool = False,
) -> Deals:
    """Takes the hole cards, which are a player's own cards, out of hand histories.

    Args:
        histories: from `read_histories`.
        player: a player's name. The default is the hero, whose record it is. If there is no hero,
            everyone's cards are taken.
        game: a name from the column `game`, where the histories have several games.
        shown: if true, cards that were only seen during the play are taken too. Players show good
            hands more often than poor ones, so these are no fair sample of the deal.

    Returns:
        `Deals`: a matrix of card numbers with a hand in each row. It carries its deck and game.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> match = sh.play_match(["default"] * 2, 2, seed=1, histories=True)
        >>> histories = sh.read_histories(StringIO(match.histories[0]))
        >>> sh.card_names(sh.hole_cards(histories)).tolist()
        [['7d', 'As'], ['8c', 'Kh']]

    See also:
        `read_histories`, `tally_hands`, `audit_deals`, `card_names`

    Lesson:
        "Selection bias: why fair flops look rigged" (vignettes/selection.py)
    """
    found = call("hole_cards", player=player, of_game=game, shown=shown, **record_of(histories))
    experiment = Experiment(as_rules(found["preset"]), shared=0, game=found["game"], kept="hands")
    return as_deals(np.asarray(found["hands"], np.uint8), {"experiment": experiment})
