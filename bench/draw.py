"""Draw poker."""

import showhand as sh

from .timing import heading, in_fresh_python, millions, milliseconds, row, seconds


def run() -> None:
    heading("draw poker, one thread", "cost")
    for preset in ("jacks_or_better", "joker_poker"):
        time, memory = min(in_fresh_python(f"sh.analyze_paytable('{preset}')") for _ in range(3))
        row(f"analyse `{preset}` from a cold start", f"{milliseconds(time)}, {memory:.0f} MB")
    table = sh.paytable("jacks_or_better")
    row(
        "`best_holds`, once warm",
        milliseconds(seconds(lambda: sh.best_holds("As Ks Qs 2d 2c", table), 50)),
    )
    rate = 5e6 / seconds(lambda: sh.simulate_play(5e6, table, threads=1), 5)
    row("simulated best play", f"{millions(rate)} million rounds a second")
