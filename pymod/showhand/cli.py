"""The `showhand` command."""

from __future__ import annotations

import argparse
import io
import json
import math
import os
import sys
import warnings
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import showhand as sh

from ._optional import optional_module
from .commands import audit, classroom, games, questions
from .commands.options import Options, with_flags
from .words import cell_name

COMMANDS = questions.COMMANDS | games.COMMANDS | audit.COMMANDS | classroom.COMMANDS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="showhand", description="Card probabilities, exact and simulated."
    )
    parser.add_argument("--version", action="version", version=f"showhand {sh.__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (run, summary, groups, status) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        command.set_defaults(run=run, status=status)
        for add in groups:
            add(command)
    return parser


def _as_json(value: Any) -> Any:
    """A result's public fields. JSON has no infinity or NaN, so they become null."""
    if hasattr(value, "__dataclass_fields__"):
        fields = {name: item for name, item in vars(value).items() if not name.startswith("_")}
        if isinstance(value, sh.Distribution):
            del fields["categories"], fields["values"]
            fields |= {
                name: getattr(value, name)
                for name in ("seed", "total", "counts", "probabilities", "mean", "variance")
            }
            if value.cells == "pairs":
                names = ("covariance", "correlation", "independent")
                fields |= {name: getattr(value, name) for name in names}
        value = fields
    if isinstance(value, dict):
        return {cell_name(name): _as_json(item) for name, item in value.items()}
    if isinstance(value, tuple | list):
        return [_as_json(item) for item in value]
    if isinstance(value, Fraction):
        return str(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _report(result: Any, options: Options) -> None:
    if options.json:
        print(json.dumps(_as_json(result), indent=2), flush=True)
    elif isinstance(result, sh.Explanation):
        print(getattr(sh.translate(result, options.language), options.explain), flush=True)
    else:
        text = result.to_text(language=options.language)
        print(with_flags(text, options) if isinstance(result, sh.Audit) else text, flush=True)
    if options.plot:
        optional_module("matplotlib").use("Agg")
        result.plot(language=options.language).figure.savefig(options.plot, dpi=120)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # on Windows a pipe could hold no Chinese
    options = _parser().parse_args(arguments)
    try:
        with warnings.catch_warnings(record=True) as caught:
            result = options.run(options)
            if result is not None:
                _report(result, options)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, TypeError, OSError, ImportError, MemoryError) as error:
        print(f"showhand: {with_flags(str(error), options)}", file=sys.stderr)
        return 1
    for warning in caught[:1]:
        print(f"showhand: warning: {warning.message}", file=sys.stderr)
    return int(options.status(result, options))
