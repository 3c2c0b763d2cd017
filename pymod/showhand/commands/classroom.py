"""The command `classroom`."""

from __future__ import annotations

import argparse

import showhand as sh

from .options import Command, Options


def _open(options: Options) -> None:
    sh.classroom(options.language, options.host, options.port, options.browse, options.file)


def _add_page(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", default="en", help="en or zh-TW")
    parser.add_argument("--file", help="save the page there, to hand out")
    parser.add_argument("--host", help="serve the page from this address, such as 0.0.0.0")
    parser.add_argument("--port", type=int, help="serve the page on this port")
    parser.add_argument(
        "--browse",
        action=argparse.BooleanOptionalAction,
        help="open a browser (default: unless the page is saved)",
    )


COMMANDS = {"classroom": Command(_open, "open the classroom page in a browser", (_add_page,))}
