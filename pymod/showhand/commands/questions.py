"""The commands `probability`, `exact`, `simulate` and `compare`."""

from __future__ import annotations

import argparse
from typing import Any

import showhand as sh

from ..questions import Of
from ..words import refusal
from .options import (
    Command,
    Options,
    add_dead,
    add_deck,
    add_output,
    add_random,
    add_threads,
    count,
    source_in,
)


def _ranks(text: str) -> int | list[int]:
    """Reads "6" as the top six ranks, and "1-6" or "1,2,3" as those very ranks."""
    try:
        if text.isdecimal():
            return int(text)
        ends = [[int(end) for end in part.split("-", 1)] for part in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not such as 6, 1-6 or 1,2,5") from None
    if any(part[0] > part[-1] or part[-1] > 99 for part in ends):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of rising ranks from 1 to 20")
    return [rank for part in ends for rank in range(part[0], part[-1] + 1)]


def _question(options: Options) -> dict[str, Any]:
    names = "cards given rules known dead players board shared threads until game"
    asked = {name: getattr(options, name) for name in names.split()}
    deck = {name: getattr(options, name) for name in ("ranks", "suits", "copies", "replace")}
    deck = {name: value for name, value in deck.items() if value is not None}
    if deck and options.deck:
        raise refusal("command.two_decks")
    return asked | {"deck": sh.card_deck(**deck) if deck else source_in(options)}


def _cells(options: Options) -> Of | None:
    if options.cell and len(dict(options.cell)) < len(options.cell):
        raise refusal("command.same_cells")
    if options.cell:
        return dict(options.cell)
    questions: list[str] = options.of or []
    return questions[0] if len(questions) == 1 else questions or None


def _probability(options: Options) -> sh.Probability | sh.Explanation:
    if not options.explain:
        sampling = {name: getattr(options, name) for name in ("method", "n", "seed")}
        return sh.probability(options.event, **_question(options), **sampling)
    if options.method == "monte_carlo":
        raise refusal("command.sampled_derivation")
    return sh.explain_probability(options.event, **_question(options))


def _exact(options: Options) -> sh.Distribution | sh.Explanation:
    if options.explain:
        of = _cells(options)
        if not isinstance(of, str) or options.plot:
            raise refusal("command.explain_mean")
        return sh.explain_mean(of, **_question(options))
    return sh.exact_distribution(of=_cells(options), **_question(options))


def _simulate(options: Options) -> sh.Distribution:
    dealing = {
        name: getattr(options, name) for name in ("seed", "skip", "rng", "shuffle", "passes")
    }
    n = options.n if options.hands is None else options.hands
    return sh.simulate_hands(n, of=_cells(options), **_question(options), **dealing)


def _compare(options: Options) -> sh.Comparison:
    run = _simulate(options)
    return sh.compare_distributions(
        run, statistic=options.statistic, method=options.method, seed=run.seed
    )


def _add_explain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--explain",
        nargs="?",
        const="text",
        choices=("text", "markdown", "latex"),
        help="write the worked solution of the probability, or of the mean of --of",
    )


def _add_event(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("event", help='such as "aces >= 1"')
    _add_explain(parser)
    parser.add_argument("--method", default="auto", help="auto, exact or monte_carlo")
    parser.add_argument("-n", "--n", type=count, help="deals for Monte Carlo (default: 1e6)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(plot=None, language="en")


def _add_cells(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--of",
        action="append",
        help='what to count, such as "pattern(suit)" (default: the category); twice: jointly',
    )
    either.add_argument(
        "--cell",
        nargs=2,
        action="append",
        metavar=("NAME", "EVENT"),
        help="one of your own; may be repeated",
    )


def _add_question(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cards", type=int, help="each player's own cards (default: 5), or the draws"
    )
    add_deck(parser)
    parser.add_argument("--until", metavar="EVENT", help="draw until this holds")
    parser.add_argument(
        "--given", metavar="EVENT", help="count only the hands for which this holds"
    )
    parser.add_argument("--known", metavar="CARDS", help='cards in every hand, such as "As Ah"')
    add_dead(parser)
    parser.add_argument("--players", type=int, help="how many are dealt a hand")
    parser.add_argument("--game", help="such as holdem, omaha or razz: it sets the cards")
    parser.add_argument("--shared", type=int, help="how many cards belong to every hand")
    parser.add_argument("--board", metavar="CARDS", help="shared cards that are known")
    parser.add_argument("--rules", help="standard, hong_kong, short_deck, deuces_wild or joker")
    deck = parser.add_argument_group("another deck, in place of rules")
    deck.add_argument("--ranks", type=_ranks, help="a number of top ranks, or a list such as 1-6")
    deck.add_argument("--suits", type=int, help="1 to 8")
    deck.add_argument("--copies", type=int, help="of each card")
    deck.add_argument("--replace", action="store_const", const=True, help="put each card back")


def _add_dealing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hands", nargs="?", type=count, help="hands to deal (default: 1e6)")
    parser.add_argument("-n", "--n", type=count, default=1e6, help="the same, as an option")
    parser.add_argument("--skip", type=count, default=0, help="hands of the seed to pass over")
    parser.add_argument("--rng", help="a GSL generator, such as mt19937")
    parser.add_argument(
        "--shuffle", default="fisher_yates", help="or naive, sattolo, riffle or overhand"
    )
    parser.add_argument("--passes", type=int, default=1, help="shuffles for each hand")


def _add_test(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--statistic",
        default="pearson",
        help="pearson, g, freeman_tukey, cressie_read, probability or ks",
    )
    parser.add_argument(
        "--method", default="auto", help="auto, asymptotic, exact, conditional or monte_carlo"
    )


_SIMULATE = (_add_dealing, add_random, _add_cells, _add_question, add_output)
COMMANDS = {
    "probability": Command(
        _probability, "find the probability of an event", (_add_event, _add_question, add_random)
    ),
    "exact": Command(
        _exact,
        "count all hands exactly",
        (_add_cells, _add_explain, _add_question, add_threads, add_output),
    ),
    "simulate": Command(_simulate, "deal hands at random and tally them", _SIMULATE),
    "compare": Command(
        _compare, "test a simulation against the exact counts", (*_SIMULATE, _add_test)
    ),
}
