"""The commands `equity` and `play`."""

from __future__ import annotations

import argparse

import showhand as sh

from .options import Command, Options, add_dead, add_output, add_random, count, number


def _play(options: Options) -> None:
    settings = {
        name: getattr(options, name) for name in ("seed", "bankroll", "fresh_deck", "shuffle")
    }
    sh.play_draw(sh.draw_game(options.table, **settings))


def _equity(options: Options) -> object:
    names = "board dead game rules method n precision categories by seed threads"
    return sh.equity(options.players, **{name: getattr(options, name) for name in names.split()})


def _add_players(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("players", nargs="+", help='such as AsKs, "QQ+,AKs" or random')
    parser.add_argument("--board", metavar="CARDS", help="3 to 5 cards")
    parser.add_argument("--game", default="holdem", help="such as omaha, omaha_hi_lo or razz")
    parser.add_argument("--rules", help="standard by default; stud needs it, or hong_kong")
    parser.add_argument("--method", default="auto", help="auto, exact or monte_carlo")
    parser.add_argument("-n", "--n", type=count, help="deals for Monte Carlo (default: 1e6)")
    parser.add_argument("--precision", type=number, help="or the standard error to reach")
    parser.add_argument("--categories", action="store_true", help="what each player ends with")
    parser.add_argument("--by", help="hand or next_card: the first player's equity for each")


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", nargs="?", default="show_hand", help="such as jacks_or_better")
    parser.add_argument("--seed", type=int, help="replays a game")
    parser.add_argument("--bankroll", type=int, default=20, help="points to start with")
    parser.add_argument(
        "--fresh-deck",
        action=argparse.BooleanOptionalAction,
        help="shuffle before every deal (default: for every table but show_hand)",
    )
    parser.add_argument(
        "--shuffle", default="fisher_yates", help="or naive, sattolo, riffle or overhand"
    )


COMMANDS = {
    "equity": Command(
        _equity,
        "find each player's share of the pot",
        (_add_players, add_dead, add_random, add_output),
    ),
    "play": Command(_play, "play draw poker at the slot machine", (_add_game,)),
}
