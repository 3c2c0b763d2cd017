"""The error of the conditional test, on the tables of cards and on ones whose statistics tie."""

import numpy as np
import pytest
from inversion import exact_tail, terms_of
from scipy import stats

import showhand as sh

STATISTICS = ["pearson", "g", "freeman_tukey", "cressie_read", "probability"]
LEVELS = [0.5, 0.05, 0.01, 0.0015]
CARD_TABLES = {
    "5 cards": ({"cards": 5}, [2000, 10**4, 10**5, 10**6]),
    "7 cards": ({"cards": 7}, [500, 3000, 30000]),
    "suit patterns": ({"cards": 13, "of": "pattern(suit)"}, [100, 1000, 10**5, 10**9]),
    "point counts": (
        {"cards": 13, "of": "4 * aces + 3 * kings + 2 * queens + jacks"},
        [100, 1000, 10**5, 10**9],
    ),
}

# Expected counts at the edge of what "auto" accepts: equal, or with many common divisors.
TIED_TABLES = [
    [200] * 4,
    [100] * 6,
    [92, 92, 92, 92 / 3, 92 / 5, 92 / 15],
    [50 / k for k in range(1, 9)],
    [10 / k for k in range(1, 11)],
    [1, 2, 3, 4, 6, 8, 12, 16, 24, 48],
    [1, 1.2, 1.5, 2, 2.4, 3, 4, 4.8, 6, 8, 12, 24, 0.1],
    [2] * 10 + [100, 100],
    list(range(1, 11)),
]


def tables_by_level(statistic, total, shares):
    tables = np.random.default_rng(total).multinomial(total, shares, 20_000)
    worst_first = np.argsort(-terms_of(statistic, tables, total * shares).sum(axis=1))
    return [tables[worst_first[int(level * len(tables))]] for level in LEVELS]


def report(name, errors, most=0.01):
    print(f"\n| {name} | {len(errors)} | {100 * max(np.abs(errors)):.2f}% |")
    assert max(np.abs(errors)) < most


def test_the_reference_agrees_with_the_exact_test():
    shares = np.array(sh.exact_distribution().values) / 2_598_960
    for statistic in STATISTICS:
        table = tables_by_level(statistic, 2000, shares)[1]
        exact = sh.gof_test(table, shares, statistic=statistic, method="exact").pvalue
        assert exact_tail(statistic, table, shares) == pytest.approx(exact, rel=5e-4)


@pytest.mark.parametrize("name", CARD_TABLES)
def test_tables_of_cards(name):
    question, totals = CARD_TABLES[name]
    shares = np.array(list(sh.exact_distribution(**question).probabilities.values()))
    errors = [
        sh.gof_test(table, shares, statistic=statistic, method="conditional").pvalue
        / exact_tail(statistic, table, shares)
        - 1
        for total in totals
        for statistic in STATISTICS
        for table in tables_by_level(statistic, total, shares)
    ]
    report(name, errors)


def errors_of_auto(expected, statistics):
    """Where the exact p-value is known only within bounds, the error is to the farther one."""
    shares = np.array(expected) / sum(expected)
    for statistic in statistics:
        for table in tables_by_level(statistic, round(sum(expected)), shares):
            found = sh.gof_test(table, shares, statistic=statistic)
            if found.method == "conditional":
                exact = sh.gof_test(table, shares, statistic=statistic, method="exact")
                yield max(abs(found.pvalue / bound - 1) for bound in exact.pvalue_bounds)


def test_few_hands_of_seven_cards():
    shares = np.array(sh.exact_distribution(7).values) / 133_784_560
    errors = [e for total in (100, 150, 250) for e in errors_of_auto(total * shares, STATISTICS)]
    report("7 cards, 100 to 250 hands", errors)


def test_tables_whose_statistics_tie():
    errors = [error for cells in TIED_TABLES for error in errors_of_auto(cells, STATISTICS)]
    report("equal or commensurate probabilities", errors)


@pytest.mark.parametrize(("least", "most", "cells"), [(0.1, 500, 12), (25, 250, 7), (1, 30, 10)])
def test_random_probabilities(least, most, cells):
    rng = np.random.default_rng(1)
    errors = []
    for statistic in STATISTICS * 8:
        expected = np.exp(rng.uniform(np.log(least), np.log(most), rng.integers(5, cells + 1)))
        errors.extend(errors_of_auto(expected, [statistic]))
    report(f"5 to {cells} cells that expect {least} to {most}", errors)


def unfair_table(rng, statistic, expected, level):
    """A table that is off in a few cells, and whose chi-square p-value is about the level."""
    direction = rng.normal(size=len(expected)) * (rng.random(len(expected)) < 0.4) + 1e-3
    wanted = stats.chi2.isf(level, len(expected) - 1)
    for size in np.geomspace(0.1, 100, 400):
        shares = np.maximum(0, expected + size * direction * np.sqrt(expected))
        table = rng.multinomial(round(expected.sum()), shares / shares.sum())
        if terms_of(statistic, table, expected).sum() > wanted:
            break
    return table


@pytest.mark.parametrize("name", ["5 cards", "7 cards", "random"])
def test_auto_far_in_the_tail(name):
    """Where the exact p-value is known only within bounds, the error is to the farther one."""
    rng = np.random.default_rng(2)
    errors = []
    for statistic in STATISTICS[:4] * 25:
        if name == "random":
            expected = np.exp(rng.uniform(np.log(0.1), np.log(3000), rng.integers(4, 9)))
        else:
            ways = np.array(sh.exact_distribution(int(name[0])).values, float)
            expected = 10 ** rng.uniform(2.5, 5) * ways / ways.sum()
        expected *= round(expected.sum()) / expected.sum()
        table = unfair_table(rng, statistic, expected, 10 ** rng.uniform(-14, -4))
        found = sh.gof_test(table, expected, statistic=statistic)
        if found.method == "exact" or not 1e-12 < found.pvalue < 1e-3:
            continue
        lower, upper = sh.gof_test(
            table, expected, statistic=statistic, method="exact"
        ).pvalue_bounds
        if upper < 1.03 * lower:
            errors.append(max(abs(found.pvalue / bound - 1) for bound in (lower, upper)))
    report(f"{name}, below 0.001", errors, 0.05)
