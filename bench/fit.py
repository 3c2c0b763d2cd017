"""Tests of fit on the nine categories, where the p-value is near 0.05."""

from functools import partial

import numpy as np

import showhand as sh

from .timing import heading, in_fresh_python, milliseconds, row, seconds, seconds_in_r

WEIGHTS = list(sh.exact_distribution().values)


def table_near_five_percent(hands: int) -> list[int]:
    expected = hands * np.array(WEIGHTS) / sum(WEIGHTS)
    tables = np.random.default_rng(1).multinomial(hands, expected / hands, 20_000)
    return tables[np.argsort(((tables - expected) ** 2 / expected).sum(axis=1))[19_000]].tolist()


def run() -> None:
    heading("exact test, hands", "p", "width of the bounds", "time", "added memory")
    for hands in (10**3, 10**4, 10**5, 10**6):
        table = table_near_five_percent(hands)
        test = partial(sh.gof_test, table, WEIGHTS, method="exact")
        lower, upper = test().pvalue_bounds
        memory = in_fresh_python(f"sh.gof_test({table}, {WEIGHTS}, method='exact')")[1]
        width = f"{1 - lower / upper:.2%}" if lower < upper else "none"
        row(f"{hands:,}", f"{upper:.4f}", width, milliseconds(seconds(test, 3)), f"{memory:.0f} MB")

    table = table_near_five_percent(10**4)
    ours = partial(sh.gof_test, table, WEIGHTS, method="monte_carlo", replicates=2000, threads=1)
    options = "rescale.p = TRUE, simulate.p.value = TRUE"
    theirs = f"chisq.test(c{tuple(table)}, p = c{tuple(WEIGHTS)}, {options})"
    heading("Monte Carlo, 2,000 tables of 10,000 hands", "time")
    row("showhand", milliseconds(seconds(ours)))
    row("R's `chisq.test`", milliseconds(seconds_in_r(theirs, 2)))
