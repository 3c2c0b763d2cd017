"""The limit Hold'em player: its speed, and how it fares on a seed that tuning never used."""

from functools import partial

import showhand as sh

from .timing import heading, millions, row, seconds, seconds_in_r


def run() -> None:
    heading("limit Hold'em, million hands a second, one thread", "Python", "R")
    for seats in (2, 6):
        time = seconds(partial(sh.play_match, ["default"] * seats, 1e6, seed=1, threads=1), 5)
        in_r = seconds_in_r(f"play_match(rep('default', {seats}), 1e6, seed = 1, threads = 1)", 5)
        row(f"`default` in {seats} seats", millions(1e6 / time), millions(1e6 / in_r))

    heading("`default` against", "heads-up", "five of them")
    for opponent in ("always_call", "always_raise", "random", "threshold"):
        matches = [
            sh.play_match(["default"] + [opponent] * others, 3e5, seed=2026) for others in (1, 5)
        ]
        row(
            f"`{opponent}`",
            *(
                "{:,.0f} ({:,.0f} to {:,.0f})".format(match.mbb_per_hand[0], *match.interval[0])
                for match in matches
            ),
        )
