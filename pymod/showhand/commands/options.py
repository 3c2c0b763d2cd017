"""What the commands share."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..decks import Source
from ..sources import source_of

Options = argparse.Namespace


class Command(NamedTuple):
    """`run` gives a result to print, or None. Each of `groups` adds some arguments.

    `status` gives the exit status for a result.
    """

    run: Callable[[Options], Any]
    summary: str
    groups: Sequence[Callable[[argparse.ArgumentParser], None]]
    status: Callable[[Any, Options], int] = lambda result, options: 0


def number(text: str) -> float:
    """Commas may only part thousands: "1,5" is not 15."""
    if "," in text and not re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a number: a comma only parts thousands, and decimals follow a point"
        )
    try:
        return float(text.replace(",", ""))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number") from None


def count(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} could mean two numbers: write a count with no point, such as 1000 or 1e3"
        )
    return number(text)


def with_flags(message: str, options: Options) -> str:
    """Turns `skip_bad=` into `--skip-bad`, and `format="uci"` into `--format uci`."""

    def flag(found: re.Match[str]) -> str:
        name, value = found["name"], (found["value"] or "").strip('"')
        if name is None or name not in vars(options):
            return found[0]
        return f"--{name.replace('_', '-')} {value}".strip()

    return re.sub(r'"[^"]*"|\b(?P<name>[a-z_]+)=(?P<value>"[\w-]+"|\d+)?', flag, message)


def add_dead(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dead", metavar="CARDS", help="cards that are out of the deck")


def add_deck(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck",
        metavar="SOURCE",
        help='an urn, a die, a coin or stages, such as "die(6)" or "urn({red: 5, blue: 3})"',
    )


def source_in(options: Options) -> Source | None:
    return None if options.deck is None else source_of(options.deck)


def add_threads(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, help="default: one for each processor")


def add_random(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="0 to 2^53 - 1")
    add_threads(parser)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    parser.add_argument("--plot", metavar="FILE", help="save a plot, such as plot.png")
    parser.add_argument(
        "--language", default="en", help="of labels and plots: en, zh-TW, zh-CN or ja"
    )
