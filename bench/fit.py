"""Tests of fit."""

from functools import partial

import numpy as np

import showhand as sh

from .timing import heading, in_fresh_python, milliseconds, row, seconds, seconds_in_r

WEIGHTS = list(sh.exact_distribution().values)
BRIDGE_QUESTIONS = {
    "39 suit patterns": "pattern(suit)",
    "38 point counts": "4 * aces + 3 * kings + 2 * queens + jacks",
}


def table_near(level: float, hands: int, weights: list[int]) -> list[int]:
    """A fair table whose p-value is about `level`."""
    expected = hands * np.array(weights, float) / sum(weights)
    tables = np.random.default_rng(1).multinomial(hands, expected / hands, 20_000)
    worst_first = np.argsort(-((tables - expected) ** 2 / expected).sum(axis=1))
    return tables[worst_first[int(level * len(tables))]].tolist()


def unfair_table(hands: int, cell: int, deviations: float) -> list[int]:
    """One cell has so many standard deviations too much, taken from the last."""
    shares = np.array(WEIGHTS) / sum(WEIGHTS)
    table = np.round(hands * shares)
    table[cell] += round(deviations * np.sqrt(table[cell] * (1 - shares[cell])))
    table[-1] += hands - table.sum()
    return table.astype(int).tolist()


def sizes(least: int, greatest: int, in_a_decade: int) -> list[int]:
    decades = round(np.log10(greatest / least))
    return sorted(
        {round(size) for size in np.geomspace(least, greatest, decades * in_a_decade + 1)}
    )


def report_times(name: str, times: list[tuple[float, int]]) -> None:
    times.sort()
    median, slowest = times[len(times) // 2], times[-1]
    row(name, milliseconds(median[0]), f"{milliseconds(slowest[0])} ({slowest[1]:,} hands)")


def main_job(hands: int, cards: int, seed: int) -> float:
    simulated = sh.simulate_hands(hands, cards, seed=seed, threads=1)
    return sh.compare_distributions(simulated, threads=1).test.pvalue


def default_method() -> None:
    heading('`"auto"`, one thread', "median", "slowest")
    for cards in (5, 7):
        jobs = [(n, cards, seed) for n in sizes(1, 10**6, 10) for seed in range(10)]
        times = [(seconds(partial(main_job, *job), 3), job[0]) for job in jobs]
        report_times(f"simulate and compare 1 to 1,000,000 hands of {cards} cards", times)
    for name, question in BRIDGE_QUESTIONS.items():
        weights = list(sh.exact_distribution(13, of=question).values)
        times = [
            (seconds(partial(sh.gof_test, table_near(level, n, weights), weights, threads=1), 3), n)
            for n in sizes(100, 10**9, 4)
            for level in (0.5, 0.05, 0.01, 0.002)
        ]
        report_times(f"`gof_test` on {name}, 100 to 10^9 hands", times)
    times = [
        (seconds(partial(sh.gof_test, unfair_table(n, cell, z), WEIGHTS, threads=1), 3), n)
        for n in sizes(1000, 10**6, 2)
        for cell in (2, 5, 7)
        for z in (5, 6, 7, 8, 10, 12, 30)
    ]
    report_times("`gof_test` on unfair tables of 1,000 to 1,000,000 hands of 5 cards", times)


def run() -> None:
    default_method()
    heading("exact test, hands", "p", "width of the bounds", "time", "added memory")
    for hands in (10**3, 10**4, 10**5, 10**6):
        table = table_near(0.05, hands, WEIGHTS)
        test = partial(sh.gof_test, table, WEIGHTS, method="exact")
        lower, upper = test().pvalue_bounds
        memory = in_fresh_python(f"sh.gof_test({table}, {WEIGHTS}, method='exact')")[1]
        width = f"{1 - lower / upper:.2%}" if lower < upper else "none"
        row(f"{hands:,}", f"{upper:.4f}", width, milliseconds(seconds(test, 3)), f"{memory:.0f} MB")

    table = table_near(0.05, 10**4, WEIGHTS)
    ours = partial(sh.gof_test, table, WEIGHTS, method="monte_carlo", replicates=2000, threads=1)
    options = "rescale.p = TRUE, simulate.p.value = TRUE"
    theirs = f"chisq.test(c{tuple(table)}, p = c{tuple(WEIGHTS)}, {options})"
    heading("Monte Carlo, 2,000 tables of 10,000 hands", "time")
    row("showhand", milliseconds(seconds(ours)))
    row("R's `chisq.test`", milliseconds(seconds_in_r(theirs, 2)))
