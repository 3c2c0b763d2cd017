"""Equity."""

from functools import partial

import numpy as np

import showhand as sh

from .timing import (
    heading,
    in_fresh_python,
    kernels,
    millions,
    milliseconds,
    row,
    seconds,
    seconds_in_r,
)

WIDE = "22+,A2s+,KTs+,AJo+"
NARROW = ["QQ+,AK", "TT+,AQ+", "99+,AJ+,KQ", "77+,AT+", "22+,A2s+", "JJ+,AK"]
LOPSIDED = ["random,AhKh:0.5,7s6d:0", "80%,QcJd:0.3"]  # no two suits are alike
EXACT = [
    (["AsKs", "QhQd"], {}),
    (["Jh9c", "Ad5s"], {}),
    (["QQ+,AKs", WIDE], {}),
    (["AA", "random"], {}),
    (["random", "random"], {}),
    (["random", "random"], {"by": "hand"}),
    (LOPSIDED, {}),
    (LOPSIDED, {"dead": "AsKh7d"}),
    (["AA", "QQ", "AKo"], {}),
    ([WIDE, "random"], {"board": "Ks7h2h"}),
    (["random", "random"], {"board": "Ks7h2h"}),
    (["random", "random"], {"board": "Ks7h2h", "by": "next_card"}),
    (["AsAhKsKh", "JdTd9c8c"], {"game": "omaha"}),
    (["As2sKdQd", "Ah3h4cJc"], {"game": "omaha_hi_lo"}),
    (["AsAh", "KsQs"], {"game": "stud", "rules": "hong_kong"}),
]
DEALT = {
    "two hands": ["AsKs", "QhQd"],
    "two random hands": ["random"] * 2,
    "two ranges": ["QQ+,AKs", WIDE],
    "six random hands": ["random"] * 6,
    "`AA` and five random hands": ["AA"] + ["random"] * 5,
    f"six times `{WIDE}`": [WIDE] * 6,
}
GAMES = "omaha omaha_hi_lo seven_card_stud stud_hi_lo razz deuce_to_seven three_card"


def run() -> None:
    heading("exact equity, one thread", "Python", "R")
    for players, options in EXACT:
        time = seconds(partial(sh.equity, players, method="exact", threads=1, **options), 9)
        in_r = "".join(f", {name} = '{value}'" for name, value in options.items())
        time_in_r = seconds_in_r(f"equity(c{tuple(players)}, method = 'exact', threads = 1{in_r})")
        words = (v if key in ("board", "game") else f"{key} {v}" for key, v in options.items())
        name = ", ".join([" against ".join(f"`{player}`" for player in players), *words])
        row(name, milliseconds(time), milliseconds(time_in_r))

    heading("Monte Carlo equity, million deals a second", *kernels())
    cases = [(name, players, "holdem") for name, players in DEALT.items()]
    cases += [(f"two random hands, `{game}`", ["random"] * 2, game) for game in GAMES.split()]
    for name, players, game in cases:
        asked = {"game": game, "method": "monte_carlo", "n": 3e6, "seed": 1, "threads": 1}
        deal = partial(sh.equity, players, **asked)
        row(name, *(millions(3e6 / seconds(deal, 5, simd)) for simd in kernels()))

    heading("narrow ranges, one thread", "time to an error of 0.0001", "scatter over stderr")
    for count in (5, 6):
        deal = partial(sh.equity, NARROW[:count], method="monte_carlo", threads=1)
        runs = [deal(seed=seed) for seed in range(200)]
        variance = np.var([run.equity for run in runs], axis=0, ddof=1).mean()
        claimed = np.square([run.stderr for run in runs]).mean()
        time = seconds(deal, 20) * variance / 1e-8
        row(str(count), milliseconds(time), f"{np.sqrt(variance / claimed):.2f}")

    for first in ("AA", "random"):
        memory = in_fresh_python(f"sh.equity(['{first}', 'random'], method='exact')")[1]
        print(f"\n`{first}` against `random` raises the peak memory by {memory:.1f} MB.")
