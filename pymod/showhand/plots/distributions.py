"""Plots of one distribution."""

from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np

from .._call import call
from .._display import labels
from ..counting import question
from ..distribution import Distribution
from .style import OBSERVED, SERIES, check_kind, label_rows, new_axes, scale_shares, text_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_distribution(
    distribution: Distribution, kind: str, log: bool, language: str, ax: "Axes | None"
) -> "Axes":
    check_kind(kind, ("bars", "convergence"))
    if kind == "convergence":
        return plot_convergence(distribution, language, ax)
    ax = new_axes(ax, distribution._heading())
    shares = np.nan_to_num(list(distribution.probabilities.values())).tolist()
    bars = ax.barh(range(len(shares)), shares, color=OBSERVED)
    label_rows(ax, distribution.categories, language)
    scale_shares(ax, shares, log, "probability" if distribution.kind == "exact" else "proportion")
    ax.bar_label(bars, [f"{count:,}" for count in distribution.values], padding=3, fontsize="small")
    return ax


def plot_convergence(run: Distribution | None, language: str, ax: "Axes | None") -> "Axes":
    if run is None or run.table or len(run.shards) != 1 or not run.total:
        raise ValueError("the convergence plot replays simulate_hands: it needs one unbroken run")
    trace = call(
        "trace",
        **vars(run.shards[0]),
        **vars(run.shuffling),
        **question(run.cards, run.rules, run.known, run.dead),
    )
    ax = new_axes(
        ax, f"{run._heading()}\nProportions as the run grows, inside their 95% bands", (8, 5.5)
    )
    texts = labels(run.categories, language)
    shares = np.array(trace["counts"], dtype=float) / sum(trace["counts"])
    floor = shares[shares > 0].min() / 10
    for place, colour in zip(np.flatnonzero(shares), cycle(SERIES)):
        lower, upper, seen = (trace[name][:, place] for name in ("lower", "upper", "proportion"))
        ax.fill_between(
            trace["hands"], lower, upper, where=lower > 0, color=colour, alpha=0.2, linewidth=0
        )
        ax.axhline(shares[place], color=colour, linewidth=0.6, linestyle=":")
        ax.plot(trace["hands"], np.where(seen > 0, seen, np.nan), color=colour, label=texts[place])
    ax.set(xscale="log", yscale="log", xlabel="hands dealt", ylabel="proportion", ylim=(floor, 1.2))
    ax.margins(x=0)
    for text in ax.legend(
        loc="center left", bbox_to_anchor=(1, 0.5), frameon=False, reverse=True
    ).get_texts():
        text.set(**text_style(texts, language))
    return ax
