"""Draws a chart that the core has worked out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from .._optional import optional_module
from .fonts import text_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Layer = dict[str, Any]
LINE_WIDTH = 1.5
MARKERS = {"dots": "o", "crosses": "x"}


def layers_of(chart: dict[str, Any]) -> Iterator[Layer]:
    """Each layer with its own marks. `inks` has the colour of each."""
    ends = np.cumsum(chart["layer_size"], dtype=int)
    for place, end in enumerate(ends):
        own = slice(end - int(chart["layer_size"][place]), end)
        layer = {name: chart[f"layer_{name}"][place] for name in ("kind", "ink", "key", "dash")}
        layer |= {name: chart[f"mark_{name}"][own] for name in ("x", "y", "x2", "y2", "text")}
        width = LINE_WIDTH * chart["layer_weight"][place]
        yield layer | {"inks": chart["mark_ink"][own], "width": width}


def _draw_layer(ax: Axes, layer: Layer, language: str) -> None:
    shapes = optional_module("matplotlib.collections")
    kind, x, y, x2, y2 = (layer[name] for name in ("kind", "x", "y", "x2", "y2"))
    stroke = {"linewidth": layer["width"], "linestyle": layer["dash"], "zorder": 2}
    if kind in ("bars", "tiles"):
        corners = np.stack([np.c_[x, y], np.c_[x2, y], np.c_[x2, y2], np.c_[x, y2]], axis=1)
        edges = "white" if kind == "tiles" else "none"
        ax.add_collection(
            shapes.PolyCollection(corners, facecolors=layer["inks"], edgecolors=edges, zorder=2)
        )
    elif kind == "segments":
        ends = np.stack([np.c_[x, y], np.c_[x2, y2]], axis=1)
        ax.add_collection(shapes.LineCollection(ends, colors=layer["inks"], **stroke))
    elif kind == "band":
        ax.fill(np.r_[x, x2[::-1]], np.r_[y, y2[::-1]], color=layer["ink"], linewidth=0, zorder=2)
    elif kind == "line":
        ax.plot(x, y, color=layer["ink"], **stroke)
    elif kind in MARKERS:
        ax.plot(x, y, MARKERS[kind], color=layer["ink"], markersize=5, clip_on=False, zorder=2)
    else:
        shift, side = ((6, 0), "left") if kind == "labels" else ((0, 0), "center")
        style = {"ha": side, "va": "center", "size": "small", **text_style(layer["text"], language)}
        for text, ink, *place in zip(layer["text"], layer["inks"], x, y, strict=True):
            ax.annotate(text, tuple(place), shift, textcoords="offset points", color=ink, **style)


def _key_of(layer: Layer) -> Any:
    if layer["kind"] in ("bars", "tiles", "band"):
        return optional_module("matplotlib.patches").Patch(facecolor=layer["ink"])
    marker = MARKERS.get(layer["kind"])
    return optional_module("matplotlib.lines").Line2D(
        [], [], color=layer["ink"], marker=marker, linestyle="none" if marker else layer["dash"]
    )


def _add_legend(ax: Axes, keyed: list[Layer], layout: str, language: str) -> None:
    keys = [layer["key"] for layer in keyed]
    inches = 0.1 if layout == "grid" else 0.55  # a grid has no axis in between
    below = -inches / (ax.get_position().height * ax.figure.bbox.height / ax.figure.dpi)
    columns = len(keys) if sum(map(len, keys)) + 8 * len(keys) < 85 else 3
    place: dict[str, Any] = (
        {"loc": "center left", "bbox_to_anchor": (1, 0.5)}
        if layout == "aside"
        else {"loc": "upper center", "bbox_to_anchor": (0.5, below), "ncols": columns}
    )
    for text in ax.legend(list(map(_key_of, keyed)), keys, frameon=False, **place).get_texts():
        text.set(**text_style(keys, language))


def _set_axis(ax: Axes, chart: dict[str, Any], name: str, language: str) -> None:
    axis = ax.xaxis if name == "x" else ax.yaxis
    label, scale, names = (chart[f"{name}_{part}"] for part in ("label", "scale", "names"))
    ax.set(**{f"{name}scale": "log" if scale == "log" else "linear"})
    if scale == "names":
        is_upright = name == "x" and chart["x_upright"]
        upright: dict[str, Any] = {"rotation": 90, "size": 7} if is_upright else {}
        axis.set_ticks(range(len(names)), names, **upright, **text_style(names, language))
    elif scale == "whole":
        ticks = optional_module("matplotlib.ticker").MaxNLocator
        axis.set_major_locator(ticks("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        axis.set_major_formatter("{x:,.0f}")
    if scale != "names" and (name == "y" or chart["y_scale"] == "names"):
        axis.grid(color="#E5E5E5")
    ax.set(**{f"{name}lim": chart[f"{name}_limits"]})
    axis.set_label_text(label, wrap="$" not in label, **text_style([label], language))


def draw_chart(chart: dict[str, Any], language: str, ax: Axes | None) -> Axes:
    if ax is None:
        pyplot = optional_module("matplotlib.pyplot")
        ax = pyplot.subplots(figsize=tuple(chart["size"]), layout="constrained")[1]
    title, layers = chart["title"], list(layers_of(chart))
    # To wrap a title, matplotlib would read its dollar signs as a formula.
    ax.set_title(title, fontsize="medium", wrap="$" not in title, **text_style([title], language))
    ax.spines[["top", "right"]].set_visible(False)
    ax.set_axisbelow(True)
    for name in "xy":
        _set_axis(ax, chart, name, language)
    for layer in layers:
        if len(layer["x"]):
            _draw_layer(ax, layer, language)
    if keyed := [layer for layer in layers if layer["key"]]:
        _add_legend(ax, keyed, chart["layout"], language)
    if chart["layout"] == "grid":
        ax.set_aspect(1)
        ax.set_axis_off()
    return ax
