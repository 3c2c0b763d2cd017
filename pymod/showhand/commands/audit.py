"""The commands `audit` and `luck`."""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace
from typing import Any

import showhand as sh

from .._file_input import File
from .._streams import Rewindable
from ..histories import holds_histories
from ..luck import with_notes_of
from ..words import refusal
from .options import (
    Command,
    Options,
    add_deck,
    add_output,
    add_random,
    add_threads,
    number,
    source_in,
    with_flags,
)

NOT_FAIR = 3  # the exit status for --check


def _files(names: list[str]) -> list[File]:
    if names.count("-") > 1:
        raise refusal("command.input_twice")
    if "-" in names and sys.stdin is None:
        raise refusal("command.input_closed")
    files: list[Any] = [
        Rewindable(sys.stdin.buffer, "standard input") if name == "-" else name for name in names
    ]
    return files


def _list_skipped(record: sh.Deals | sh.Histories) -> None:
    for message in record.skipped:
        print(f"showhand: skipped {message}", file=sys.stderr)


def _histories(files: list[File], options: Options) -> sh.Histories:
    settings = {name: getattr(options, name) for name in ("hero", "skip_bad", "encoding")}
    histories = sh.read_histories(files, **settings)
    _list_skipped(histories)
    return histories


def _audit_histories(files: list[File], options: Options) -> sh.Audit:
    for name in ("columns", "cards", "group", "first_card", "format", "sheet", "deck"):
        if getattr(options, name) not in (None, "auto"):
            raise refusal("command.not_for_histories", option=name.replace("_", "-"))
    settings = {
        name: getattr(options, name)
        for name in ("by", "rules", "alpha", "ordered", "of", "game", "threads")
    }
    return sh.audit_deals(_histories(files, options), **settings)


def _audit_hands(file: File, options: Options) -> sh.Audit:
    names = "columns cards group by format first_card encoding skip_bad rules sheet"
    deals = sh.read_hands(
        file, **{name: getattr(options, name) for name in names.split()}, deck=source_in(options)
    )
    _list_skipped(deals)
    settings = {
        name: getattr(options, name)
        for name in ("rules", "alpha", "ordered", "of", "game", "threads")
    }
    return sh.audit_deals(deals, seed=options.seed or 0, **settings)


def _audit(options: Options) -> sh.Audit:
    first, *others = files = _files(options.files)
    are_histories = others or options.hero is not None
    if not are_histories and options.sheet is None and options.deck is None:
        are_histories = holds_histories(first, options.encoding)
    audit = _audit_histories(files, options) if are_histories else _audit_hands(first, options)
    return replace(audit, notes=tuple(with_flags(note, options) for note in audit.notes))


def _audit_status(audit: sh.Audit, options: Options) -> int:
    return NOT_FAIR if options.check and audit.pvalue <= audit.alpha else 0


def _luck(options: Options) -> sh.Luck:
    histories = _histories(_files(options.files), options)
    luck = sh.all_in_luck(histories, options.player, threads=options.threads)
    return with_notes_of(histories, luck)


def _column(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


def _add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="file",
        help="a file of hands or decks, or files and folders of hand histories; "
        "- is standard input",
    )
    parser.add_argument(
        "--columns", nargs="+", type=_column, help="with cards: names, or places from 0"
    )
    parser.add_argument("--cards", type=int, help="split or join rows into hands of this many")
    parser.add_argument("--group", type=_column, help="a column that is equal within one shuffle")
    parser.add_argument("--format", default="auto", help="auto, text, numbers or uci")
    parser.add_argument("--first-card", type=int, help="the number of the ace of spades: 0 or 1")
    parser.add_argument("--sheet", type=_column, help="of a workbook: its name, or place from 0")


def _add_histories(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="file",
        help="or a folder, of hand histories; - is standard input",
    )
    parser.add_argument("--player", help="default: the hero")


def _add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hero", help="in hand histories, the player whose hands they are")
    parser.add_argument("--encoding", help="such as big5, gbk or shift_jis")
    parser.add_argument("--skip-bad", action="store_true", help="list bad rows or hands, and go on")


def _add_verdict(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", help="of a record of hands, such as holdem or omaha")
    parser.add_argument("--rules", help="standard, hong_kong, short_deck, deuces_wild or joker")
    parser.add_argument(
        "--by",
        type=_column,
        help="a column: test each part. In histories: player, position, table, day, month, ...",
    )
    parser.add_argument(
        "--ordered", action="store_const", const=True, help="the cards are in the order dealt"
    )
    parser.add_argument("--of", metavar="QUESTION", help="your own suspicion, as one more test")
    parser.add_argument("--alpha", type=number, default=0.05, help="the level (default: 0.05)")
    parser.add_argument(
        "--check", action="store_true", help=f"exit with status {NOT_FAIR} if the deal is not fair"
    )


COMMANDS = {
    "audit": Command(
        _audit,
        "test whether a file of hands was dealt fairly",
        (_add_file, add_deck, _add_reading, _add_verdict, add_random, add_output),
        _audit_status,
    ),
    "luck": Command(
        _luck,
        "measure all-in luck in hand histories",
        (_add_histories, _add_reading, add_threads, add_output),
    ),
}
