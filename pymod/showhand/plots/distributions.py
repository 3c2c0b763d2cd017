"""Plots of one distribution."""

from __future__ import annotations

from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np

from .._call import call
from .._display import labels
from ..questions import cells_in, question_arguments
from ..words import word
from .number_line import bar_width, label_line
from .protocols import Distribution
from .style import (
    MOST_LABELS,
    OBSERVED,
    SERIES,
    add_legend,
    axis_label,
    check_kind,
    draw_shares,
    label_rows,
    new_axes,
    scale_shares,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_CURVES = 14
LINEAR_CELLS = ("numbers", "places", "truths")


def wants_log(log: bool | None, source: Distribution | None) -> bool:
    return (source is None or source.cells not in LINEAR_CELLS) if log is None else log


def size_for_rows(rows: int) -> tuple[float, float]:
    """In inches, with room for each row's label."""
    return 8, max(4.8, 1.5 + 0.19 * min(rows, MOST_LABELS))


def plot_distribution(
    distribution: Distribution, kind: str, log: bool | None, language: str, ax: Axes | None
) -> Axes:
    check_kind(kind, ("auto", "bars", "points", "convergence"))
    if kind == "convergence":
        return plot_convergence(distribution, language, ax)
    cells, log = distribution.categories, wants_log(log, distribution)
    # The length of a bar on a log scale would depend on where the axis starts.
    has_points = kind == "points" or (kind == "auto" and log)
    shares = np.nan_to_num(list(distribution.probabilities.values())).tolist()
    code = "plot.probability" if distribution.kind == "exact" else "plot.proportion"
    title = distribution._heading(language)
    if distribution.cells == "numbers":
        ax = new_axes(ax, title, language=language)
        scale_shares(ax, shares, log, code, language, "y")
        if has_points:
            draw_shares(ax, cells, shares, "", language, "y")
        else:
            ax.bar(cells, shares, bar_width(cells), color=OBSERVED)
        label_line(ax, distribution.of)
        return ax
    ax = new_axes(ax, title, size_for_rows(len(cells)), language)
    scale_shares(ax, shares, log, code, language)
    if has_points:
        draw_shares(ax, range(len(shares)), shares, "", language)
    else:
        ax.barh(range(len(shares)), shares, color=OBSERVED)
    label_rows(ax, cells, language)
    if len(cells) <= MOST_LABELS and distribution.total < 1e20:
        _label_counts(ax, shares, distribution.values)
    return ax


def _label_counts(ax: Axes, shares: list[float], counts: tuple[int, ...]) -> None:
    for row, (share, count) in enumerate(zip(shares, counts, strict=True)):
        place = (max(share, ax.get_xlim()[0]), row)
        ax.annotate(
            f"{count:,}", place, (6, 0), textcoords="offset points", va="center", size="small"
        )


def plot_convergence(run: Distribution | None, language: str, ax: Axes | None) -> Axes:
    if run is None or run.table or len(run.shards) != 1 or not run.total:
        raise ValueError("the convergence plot replays simulate_hands: it needs one unbroken run")
    asked = question_arguments(**run._question._options())
    trace = call("trace", **vars(run.shards[0]), **vars(run.shuffling), **asked)
    shares, texts = trace["probabilities"], labels(cells_in(trace), language)
    shown, title = np.flatnonzero(shares), word("plot.convergence", language)
    if len(shown) > MOST_CURVES:
        shown = np.sort(np.argsort(-shares, kind="stable")[: len(SERIES)])
        title = word("plot.likeliest", language, title=title, cells=len(shown))
    ax = new_axes(ax, f"{run._heading(language)}\n{title}", (8, 5.5), language)
    floor = shares[shown].min() / 10
    for place, colour in zip(shown, cycle(SERIES)):
        lower, upper, seen = (trace[name][:, place] for name in ("lower", "upper", "proportion"))
        ax.fill_between(
            trace["hands"], lower, upper, where=lower > 0, color=colour, alpha=0.2, linewidth=0
        )
        ax.axhline(shares[place], color=colour, linewidth=0.6, linestyle=":")
        ax.plot(trace["hands"], np.where(seen > 0, seen, np.nan), color=colour, label=texts[place])
    ax.set(xscale="log", yscale="log", ylim=(floor, 1.2), xmargin=0)
    ax.set_xlabel(axis_label("plot.hands_dealt", language, log=True))
    ax.set_ylabel(axis_label("plot.proportion", language, log=True))
    add_legend(ax, language, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
    return ax
