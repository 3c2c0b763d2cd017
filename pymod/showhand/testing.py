"""Tests of observed counts against probabilities, for any counts."""

import warnings
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._call import call, seeding
from ._inputs import as_column
from .counting import exact_distribution
from .distribution import Distribution
from .draw import analyze_paytable
from .fit import Comparison, GofResult

#: A distribution, numbers by name, or plain numbers.
Counts: TypeAlias = Distribution | Mapping[Any, Any] | ArrayLike


def _table(observed: Counts, expected: Counts | None, name: str = "observed") -> dict[str, Any]:
    if expected is None:
        if not isinstance(observed, Distribution):
            raise ValueError(f"expected may be left out only where {name} is a distribution")
        expected = (
            analyze_paytable(observed.table).distribution
            if observed.table
            else exact_distribution(
                observed.cards, rules=observed.rules, known=observed.known, dead=observed.dead
            )
        )
    if isinstance(expected, Distribution) and expected.kind != "exact":
        raise ValueError(
            f"expected must be an exact distribution, but this one is {expected.kind}, "
            "and has sampling error of its own"
        )
    values, names = as_column(
        observed.counts if isinstance(observed, Distribution) else observed, name
    )
    weights, weight_names = as_column(
        expected.counts if isinstance(expected, Distribution) else expected, "expected"
    )
    return {name: values, "names": names, "expected": weights, "expected_names": weight_names}


def _pooled_groups(firsts: Any, names: tuple[str, ...] | None) -> tuple[tuple[Any, ...], ...]:
    groups: dict[int, list[int]] = {}
    for cell in np.flatnonzero(firsts != np.arange(len(firsts))).tolist():
        groups.setdefault(int(firsts[cell]), [int(firsts[cell])]).append(cell)
    return tuple(tuple(names[i] if names else i for i in group) for group in groups.values())


def _run_test(
    routine: str, request: dict[str, Any], seed: int | None, **more: Any
) -> tuple[GofResult, dict[str, Any]]:
    # Where "auto" falls back on Monte Carlo, the seed is 0, so that its answer never varies.
    is_random = request["method"] == "monte_carlo" or request["statistic"] == "ks"
    found = call(routine, **request, **(seeding(seed) if is_random else {"seed": seed}), **more)
    if found["warning"]:
        warnings.warn(found["warning"], RuntimeWarning, stacklevel=3)
    names, cell = request["names"], found["impossible"]
    sampling: dict[str, Any] = {
        name: found[name] if found["replicates"] else None
        for name in ("stderr", "replicates", "seed")
    }
    result = GofResult(
        **{
            name: found[name]
            for name in ("statistic", "df", "pvalue", "log_pvalue", "method", "title", "note")
        },
        **sampling,
        pvalue_bounds=(found["lower_bound"], found["pvalue"]),
        pooled=_pooled_groups(found["groups"], names),
        impossible=None if cell < 0 else names[cell] if names else cell,
        _request=request,
    )
    return result, found


def gof_test(
    observed: Counts,
    expected: Counts | None = None,
    *,
    statistic: str = "pearson",
    method: str = "auto",
    ddof: int = 0,
    pool: float | None = None,
    tolerance: float | None = None,
    replicates: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> GofResult:
    """Tests whether counts fit a distribution.

    Args:
        observed: a distribution, or counts with or without names.
        expected: an exact distribution, probabilities or weights. Names are matched by name. It
            may be left out where `observed` is a distribution.
        statistic: "pearson", "g", "freeman_tukey", "cressie_read", "probability" or "ks".
        method: "asymptotic", "exact", "monte_carlo", or "auto" for one that can be trusted for
            these counts within about a second.
        ddof: parameters fitted to the counts, for the asymptotic method.
        pool: merge the two rarest cells until all expect at least this many.
        tolerance: where an exact p-value is known within bounds, their width relative to it.
        replicates: tables for Monte Carlo to draw; by default 99,999, or fewer for many cells.
        seed: for Monte Carlo.

    >>> round(gof_test([10, 20, 30], [1, 1, 1], method="exact").pvalue, 8)
    0.00641873
    """
    request: dict[str, Any] = _table(observed, expected) | {
        "statistic": statistic,
        "method": method,
        "ddof": ddof,
        "pool": pool,
    }
    return _run_test(
        "gof",
        request,
        seed,
        tolerance=tolerance,
        replicates=replicates,
        threads=threads,
        progress=progress,
    )[0]


def compare_distributions(
    observed: Counts,
    expected: Counts | None = None,
    *,
    level: float = 0.95,
    statistic: str = "pearson",
    method: str = "auto",
    ddof: int = 0,
    pool: float | None = None,
    tolerance: float | None = None,
    replicates: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Sets observed counts beside expected ones, with intervals at `level`, residuals and a test.

    The other arguments are those of `gof_test`.

    >>> from showhand import simulate_hands
    >>> comparison = compare_distributions(simulate_hands(1_000_000, seed=1))
    >>> comparison.test.method, comparison.test.df
    ('asymptotic', 8)
    """
    request: dict[str, Any] = _table(observed, expected) | {
        "statistic": statistic,
        "method": method,
        "ddof": ddof,
        "pool": pool,
    }
    test, found = _run_test(
        "compare",
        request,
        seed,
        level=level,
        tolerance=tolerance,
        replicates=replicates,
        threads=threads,
        progress=progress,
    )
    columns = (
        "expected",
        "proportion",
        "probability",
        "lower",
        "upper",
        "residual",
        "standard_residual",
    )
    counts = tuple(map(int, request["observed"]))
    return Comparison(
        categories=request["names"] or tuple(map(str, range(len(counts)))),
        observed=counts,
        **{name: tuple(found[name].tolist()) for name in columns},
        level=level,
        total_variation=found["total_variation"],
        cohens_w=found["cohens_w"],
        conclusion=found["conclusion"],
        test=test,
        source=observed if isinstance(observed, Distribution) else None,
    )


def gof_power(
    alternative: Counts,
    expected: Counts | None = None,
    *,
    n: float | None = None,
    power: float | None = None,
    alpha: float = 0.05,
    method: str = "auto",
    seed: int = 0,
    threads: int | None = None,
    progress: bool | None = None,
) -> float:
    """The power of Pearson's test at `n`, or the `n` that has a `power`: whichever is left out.

    Args:
        alternative: the true distribution, as a distribution, probabilities or weights.
        expected: the null hypothesis, as for `gof_test`.
        alpha: the level of the test.
        method: "noncentral", "simulation", or "auto" for the first wherever it holds.
        seed: for the simulation, whose power has a standard error of about 0.005.

    >>> gof_power([0.52, 0.48], [0.5, 0.5], power=0.8)
    4906
    """
    table = _table(alternative, expected, "alternative")
    found = call(
        "power",
        progress,
        n=n,
        power=power,
        alpha=alpha,
        method=method,
        seed=seed,
        threads=threads,
        **table,
    )
    answer: float = found["n" if n is None else "power"]
    return answer
