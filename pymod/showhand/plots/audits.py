"""Plots of an audit."""

from typing import TYPE_CHECKING

import numpy as np

from ..audit import Audit
from ..cards import CARD_NAMES
from .style import ALERT, FAINT, OBSERVED, check_kind, label_rows, new_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_ZEROS = 12


def _heat_map(audit: Audit, ax: "Axes | None") -> "Axes":
    in_deck = ~np.isnan(audit.residuals[0])
    residuals = audit.residuals[:, in_deck]
    reach = max(4, np.abs(residuals).max())
    ax = new_axes(
        ax, f"{audit._heading()}\nCards by position", (9, 6.5 if audit.cards > 13 else 3.5)
    )
    cards = residuals.shape[1]
    extent = (-0.5, cards - 0.5, audit.cards + 0.5, 0.5)
    image = ax.imshow(
        residuals, cmap="RdBu_r", vmin=-reach, vmax=reach, aspect="auto", extent=extent
    )
    ax.set_xticks(range(cards), CARD_NAMES[in_deck].tolist(), rotation=90, fontsize=7)
    ax.locator_params(axis="y", integer=True)
    ax.set_ylabel("position")
    ax.figure.colorbar(image, ax=ax, label="standardised residual (red: too often)")
    return ax


def plot_audit(audit: Audit, kind: str, language: str, ax: "Axes | None") -> "Axes":
    check_kind(kind, ("positions", "tests"))
    if kind == "positions":
        return _heat_map(audit, ax)
    ax = new_axes(ax, audit._heading())
    heights = [-np.log10(max(test.pvalue, 10.0**-MOST_ZEROS)) for test in audit.results]
    ax.barh(
        range(len(heights)),
        heights,
        color=[ALERT if test.finding else OBSERVED for test in audit.results],
    )
    ax.axvline(-np.log10(audit.alpha / len(heights)), color=FAINT, linestyle="--")
    label_rows(ax, list(audit.tests), language)
    ax.set_xlabel(f"-log10 of the p-value, up to {MOST_ZEROS} (past the line, a test fails)")
    return ax
