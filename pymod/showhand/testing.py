"""Tests of observed counts against probabilities, for any counts."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._call import call, seeding
from ._inputs import as_columns
from .counting import exact_distribution
from .distribution import Distribution
from .draw import analyze_paytable
from .fit import COMPARED, Comparison, GofResult
from .words import refusal

#: A distribution, numbers by name, or plain numbers.
Counts: TypeAlias = Distribution | Mapping[Any, Any] | ArrayLike


def _exact_twin(observed: Distribution) -> Distribution:
    """The exact answer to a sample's own question."""
    if observed.table:
        return analyze_paytable(observed.table).distribution
    return exact_distribution(**observed._question._options())


def _as_weights(counts: Counts) -> Counts:
    """An exact count may be past any float."""
    if not isinstance(counts, Distribution):
        return counts
    return counts.counts if counts.total < 1e300 else counts.probabilities


def _table(
    observed: Counts, expected: Counts | None, name: str = "observed"
) -> tuple[dict[str, Any], tuple[Any, ...] | None]:
    """The core's arguments, and the cells of a distribution. One that never came up counts 0."""
    if isinstance(observed, Distribution) and observed._flaw:
        raise refusal(observed._flaw)
    if expected is None and isinstance(observed, Distribution):
        expected = _exact_twin(observed)
    if not isinstance(expected, Distribution):
        cells = observed.categories if isinstance(observed, Distribution) else None
        return as_columns(_as_weights(observed), expected, name), cells
    if expected.kind != "exact":
        raise refusal("fit.not_exact", kind=expected.kind)
    if isinstance(observed, Distribution):
        kinds = {observed.cells, expected.cells}
        if kinds <= {"numbers", "places"} or kinds in ({"patterns"}, {"items"}, {"pairs"}):
            observed = observed._with_counts(dict.fromkeys(expected.categories, 0))
            expected = expected._with_counts(dict.fromkeys(observed.categories, 0))
        return as_columns(_as_weights(observed), _as_weights(expected), name), observed.categories
    table = as_columns(observed, _as_weights(expected), name)
    if table["names"] is not None:
        absent = call(
            "unobserved", **{"observed" if key == name else key: table[key] for key in table}
        )
        table["names"] += absent["names"]
        table[name] = np.append(table[name], [0] * len(absent["names"]))
    return table, None


def _pooled_groups(firsts: Any, names: tuple[str, ...] | None) -> tuple[tuple[Any, ...], ...]:
    groups: dict[int, list[int]] = {}
    for cell in np.flatnonzero(firsts != np.arange(len(firsts))).tolist():
        groups.setdefault(int(firsts[cell]), [int(firsts[cell])]).append(cell)
    return tuple(tuple(names[i] if names else i for i in group) for group in groups.values())


def _run_test(
    routine: str, request: dict[str, Any], seed: int | None, **more: Any
) -> tuple[GofResult, dict[str, Any]]:
    is_random = call("test_draws_seed", method=request["method"], statistic=request["statistic"])[
        "draws"
    ]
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
        _phrases={name: found[f"{name}_phrase"] for name in ("title", "note")},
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
    """Tests whether observed counts fit a distribution: a goodness-of-fit test.

    The null hypothesis says that the observations are independent, and fall into the cells (the
    categories) with the expected probabilities. A statistic measures how far the counts are from
    what is expected. The p-value is the probability, under the null hypothesis, of counts that are
    at least that far away. A small p-value is evidence against the hypothesis. A large one does not
    prove it.

    Args:
        observed: a `Distribution`, a dict of counts by name, or a list of counts.
        expected: an exact `Distribution`, probabilities, or weights in proportion to them. Names
            are matched by name, and a cell of an exact distribution that `observed` lacks counts 0.
            The default is the exact answer to a distribution's own question, and equal weights for
            plain counts.
        statistic: how the distance is measured (see below).
        method: how the p-value is found (see below).
        ddof: how many parameters were fitted to these counts. The asymptotic method takes them off
            the degrees of freedom.
        pool: merge the two rarest cells until every cell expects at least this many.
        tolerance: where an exact p-value is known only within bounds, the width that you want of
            them, as a share of the p-value.
        replicates: how many random tables Monte Carlo draws. By default 99,999, or fewer for many
            cells.
        seed: for Monte Carlo. By default one is drawn. Where "auto" falls back on Monte Carlo, the
            default is 0.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `GofResult`, with the `statistic`, its degrees of freedom `df`, the `pvalue`, and the
        `method` that was used. Where the p-value is known only within `pvalue_bounds`, `pvalue` is
        the upper one. `log_pvalue` stays right where `pvalue` is too small for a float. `observed`,
        `expected` and `residuals` have a value for each cell. `plot()` draws the distribution of
        the statistic under the null hypothesis.

    Statistics:
        O is the observed count of a cell, E is its expected count, and each sum is over the cells.

        "pearson": Pearson's chi-square, sum((O - E)^2 / E).
        "g": the likelihood-ratio statistic, 2 sum(O log(O / E)).
        "freeman_tukey": 4 sum((sqrt(O) - sqrt(E))^2).
        "cressie_read": the power divergence with the power 2/3, 1.8 sum(O ((O / E)^(2/3) - 1)). It
            is a compromise between "pearson" and "g".
        "probability": the multinomial probability of the observed counts. Less likely counts are
            further away.
        "ks": Kolmogorov-Smirnov, the largest gap between the observed and the expected cumulative
            proportions. It is for cells that have an order, and only by Monte Carlo.

    Methods:
        A table is one way to spread the observations over the cells.

        "asymptotic": takes the p-value from the chi-square distribution, with one degree of freedom
            fewer than there are cells. If a cell expects fewer than 5 observations, it can be far
            off, and it warns.
        "exact": adds up the probabilities of all tables that are at least as far away. Where that
            would take over a second, it gives bounds.
        "conditional": sums exactly over the counts of the rare cells. For the common cells, which
            expect 30 or more, it uses a chi-square, given the observations that are left for them.
            It needs a fine-grained problem: no single table has a probability above 1 in 20,000,
            and Pearson's statistic does not move in steps wider than about 0.02, as it does for
            equal cells that expect fewer than about 90. Otherwise it warns.
        "monte_carlo": draws random tables. If k of them are at least as far away, the p-value is
            estimated as (k + 1) / (replicates + 1), and `stderr` is its standard error.
        "auto": takes the first of these that fits. The choice is the same on every machine.

            1. Asymptotic, if there are 10,000 observations or more and no cell is rare:
               sum(1 / E) <= 0.035 sqrt(df). The rule is looser for Pearson's statistic over
               more than 50 cells that each expect 10 or more.
            2. Exact, if that takes a few milliseconds.
            3. Conditional, if the problem is fine-grained, the p-value is 0.001 or more, and
               no `tolerance` is given.
            4. Exact, or within bounds, if that takes about a second.
            5. Monte Carlo. But it is asymptotic if there are too many cells to draw 999
               tables, or if step 1 failed only for the number of observations.

    Examples:
        >>> import showhand as sh
        >>> test = sh.gof_test([10, 20, 30], method="exact")
        >>> round(test.statistic, 1), test.df, round(test.pvalue, 8)
        (10.0, 2, 0.00641873)
        >>> sh.gof_test(sh.simulate_hands(100, seed=1)).pvalue > 0.05
        True

    See also:
        `compare_distributions`, `gof_power`, `tally_hands`, `audit_deals`

    Lesson:
        "Can you trust the p-value?" (vignettes/pvalues.py)
        "The classroom experiment" (vignettes/classroom.py)

    References:
        The SciPy manual, scipy.stats.power_divergence.
        Resin, J. ExactMultinom: Multinomial Goodness-of-Fit Tests. R package, version 0.1.3.
        Phipson, B. and Smyth, G. K. (2010). Permutation p-values should never be zero. Statistical
            Applications in Genetics and Molecular Biology, 9, Article 39.
    """
    request = _table(observed, expected)[0]
    request |= {"statistic": statistic, "method": method, "ddof": ddof, "pool": pool}
    effort: dict[str, Any] = {"tolerance": tolerance, "replicates": replicates, "threads": threads}
    return _run_test("gof", request, seed, progress=progress, **effort)[0]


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
    """Compares observed counts with expected ones, cell by cell, and tests the fit.

    The test says whether the counts differ by more than chance would explain. The residuals and
    intervals show which cells differ, and by how much.

    Args:
        observed: a `Distribution`, a dict of counts by name, or a list of counts.
        expected: an exact `Distribution`, probabilities, or weights in proportion to them. Names
            are matched by name, and a cell of an exact distribution that `observed` lacks counts 0.
            The default is the exact answer to a distribution's own question, and equal weights for
            plain counts.
        level: the confidence level. The intervals of all cells hold together with at least this
            probability.
        statistic: how the test measures the distance: "pearson" (chi-square), "g", "freeman_tukey",
            "cressie_read", "probability" or "ks". `gof_test` defines them.
        method: how the p-value is found: "asymptotic" (from the chi-square distribution), "exact",
            "conditional" (exact over the rare cells) or "monte_carlo". "auto" takes one that can be
            trusted for these counts, by the rule in `gof_test`.
        ddof: how many parameters were fitted to these counts. The asymptotic method takes them off
            the degrees of freedom.
        pool: merge the two rarest cells until every cell expects at least this many.
        tolerance: where an exact p-value is known only within bounds, the width that you want of
            them, as a share of the p-value.
        replicates: how many random tables Monte Carlo draws. By default 99,999, or fewer for many
            cells.
        seed: for Monte Carlo. By default one is drawn. Where "auto" falls back on Monte Carlo, the
            default is 0.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Comparison`. It prints as a table, and has `plot()` and `to_pandas()`. Its `test` is the
        result of `gof_test`, and `conclusion` says it in words. With O the observed count of a cell
        and E the expected one, it also has:

            observed, expected        O and E, for each of its `categories`
            proportion, probability   the same as shares of the total
            lower, upper              an interval for each true proportion: Clopper-Pearson's,
                                      with Bonferroni's correction for the number of cells
            residual                  Pearson's residual, (O - E) / sqrt(E)
            standard_residual         O - E in standard deviations; beyond 2 is unusual
            total_variation           half the sum of |proportion - probability|
            cohens_w                  sqrt(Pearson's statistic / total), the size of the effect

    Examples:
        >>> import showhand as sh
        >>> comparison = sh.compare_distributions({"heads": 60, "tails": 40})
        >>> comparison.expected, round(comparison.test.pvalue, 4)
        ((50.0, 50.0), 0.0569)
        >>> sh.compare_distributions(sh.simulate_hands(1_000_000, seed=1)).test.method
        'asymptotic'

    See also:
        `gof_test`, `gof_power`, `simulate_hands`, `read_counts`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
        "Can you trust the p-value?" (vignettes/pvalues.py)

    References:
        The SciPy manual, scipy.stats.power_divergence.
    """
    request, cells = _table(observed, expected)
    request |= {"statistic": statistic, "method": method, "ddof": ddof, "pool": pool}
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
    counts = tuple(map(int, request["observed"]))
    return Comparison(
        categories=cells or request["names"] or tuple(map(str, range(len(counts)))),
        observed=counts,
        **{name: tuple(found[name].tolist()) for name in COMPARED},
        level=level,
        total_variation=found["total_variation"],
        cohens_w=found["cohens_w"],
        conclusion=found["conclusion"],
        _phrases={"conclusion": found["conclusion_phrase"]},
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
    """Finds the power of a goodness-of-fit test, or the sample size that gives a power.

    The power is the probability that the test rejects the null hypothesis when the alternative is
    true. The test is the one that `gof_test` runs by default, with Pearson's statistic. Give `n` or
    `power`, and the other is worked out.

    The power of an exact test does not rise smoothly with n. The `n` that is found has the power
    that you ask for, and one less does not, but a slightly larger one may fall short again.

    Args:
        alternative: the true distribution, as a `Distribution`, probabilities or weights.
        expected: the null hypothesis, as an exact `Distribution`, probabilities or weights. Names
            are matched by name. By default, equal weights, or for a sample the exact answer to its
            own question.
        n: the number of observations.
        power: the power that you want, such as 0.8.
        alpha: the significance level: the test rejects when its p-value is at most this.
        method: "noncentral" uses the noncentral chi-square distribution, an approximation for large
            samples. "simulation" tests random tables, and has a standard error of about 0.005.
            "auto" takes the approximation where it is good, an exact sum for a small problem, and
            otherwise the simulation.
        seed: for the simulation.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        The power if you gave `n`, and the number of observations if you gave `power`.

    Examples:
        >>> import showhand as sh
        >>> sh.gof_power([0.52, 0.48], [0.5, 0.5], power=0.8)
        4970
        >>> round(sh.gof_power([0.6, 0.4], [0.5, 0.5], n=100), 3)
        0.462

    See also:
        `gof_test`, `compare_distributions`

    Lesson:
        "Can you trust the p-value?" (vignettes/pvalues.py)
    """
    if expected is None and isinstance(alternative, Distribution) and alternative.kind == "exact":
        raise refusal("fit.against_itself")
    table = _table(alternative, expected, "alternative")[0]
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
