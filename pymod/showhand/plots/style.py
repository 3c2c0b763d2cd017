"""What all plots share."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from .._display import labels, optional_module
from ..words import word
from .fonts import text_style as text_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
OBSERVED, EXPECTED, ALERT, FAINT = "#0072B2", "#E69F00", "#D55E00", "#999999"
SERIES = (OBSERVED, EXPECTED, "#009E73", ALERT, "#CC79A7", "#56B4E9", "#000000", FAINT, "#B8A800")

MOST_LABELS = 60


def check_kind(kind: str, kinds: Collection[str]) -> None:
    if kind not in kinds:
        raise ValueError(f"kind must be one of {', '.join(map(repr, kinds))}, not {kind!r}")


def _with_short_numbers(title: str) -> str:
    """A count such as 52! would not fit on a line."""
    from decimal import Decimal

    return re.sub(
        r"\d{1,3}(,\d{3}){7,}", lambda count: f"{Decimal(count[0].replace(',', '')):.2e}", title
    )


def new_axes(
    ax: Axes | None, title: str, size: tuple[float, float] = (8, 4.8), language: str = "en"
) -> Axes:
    """The title and the labels of the axes get a font for the language."""
    style = text_style([title, word("plot.observed", language)], language)
    if ax is None:
        ax = optional_module("matplotlib.pyplot").subplots(figsize=size, layout="constrained")[1]
    # To wrap a title, matplotlib would read its dollar signs as a formula.
    ax.set_title(_with_short_numbers(title), fontsize="medium", wrap="$" not in title, **style)
    ax.xaxis.label.set(**style)
    ax.yaxis.label.set(**style)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def add_legend(ax: Axes, language: str, *entries: Any, **placing: Any) -> None:
    texts = ax.legend(*entries, frameon=False, **placing).get_texts()
    style = text_style([text.get_text() for text in texts], language)
    for text in texts:
        text.set(**style)


def legend_below(ax: Axes, language: str) -> None:
    below = -0.55 / (ax.get_position().height * ax.figure.bbox.height / ax.figure.dpi)
    add_legend(ax, language, loc="upper center", bbox_to_anchor=(0.5, below), ncols=3)


def axis_label(code: str, language: str, log: bool = False) -> str:
    label = word(code, language)
    return word("plot.log_scale", language, label=label) if log else label


def label_rows(ax: Axes, names: Sequence[object], language: str, as_given: bool = False) -> None:
    """Puts a category on each row, the first at the top; or a name that stays `as_given`."""
    if len(names) <= MOST_LABELS:
        texts = tuple(map(str, names)) if as_given else labels(names, language)
        ax.set_yticks(range(len(names)), texts, **text_style(texts, language))
    ax.set_ylim(len(names) - 0.4, -0.6)
    ax.grid(axis="x", color="#E5E5E5")
    ax.set_axisbelow(True)


def scale_shares(
    ax: Axes, shares: Sequence[float], log: bool, code: str, language: str, axis: str = "x"
) -> None:
    """`code` is that of the axis's label."""
    positive = [share for share in shares if share > 0]
    log = log and bool(positive)
    if log:
        ax.set(**{f"{axis}scale": "log"})
        ax.set(**{f"{axis}lim": (min(positive) / 3, max(positive) * 1.5)})
    ax.set(**{f"{axis}label": axis_label(code, language, log)})


def draw_shares(
    ax: Axes, cells: Any, shares: Sequence[float], label: str, language: str, axis: str = "x"
) -> None:
    """Points, once the axis has its scale. A log scale has no 0: that is a cross at its edge."""
    along = ax.xaxis if axis == "x" else ax.yaxis
    cells, values = np.asarray(cells), np.asarray(shares)
    shown = (values > 0) | (along.get_scale() != "log")
    order = 1 if axis == "x" else -1
    points = (values[shown], cells[shown])[::order]
    ax.plot(*points, "o", color=OBSERVED, markersize=5, label=label, zorder=3)
    if not shown.all():
        crosses = (np.full((~shown).sum(), along.get_view_interval()[0]), cells[~shown])[::order]
        never = word("plot.never_seen", language)
        ax.plot(*crosses, "x", color=OBSERVED, label=never, clip_on=False, zorder=3)
