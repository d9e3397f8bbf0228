"""Curves: the descent of one run, and the scores of a scan over k."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullLocator

from astrokm.analysis.scan import Scan
from astrokm.arrays import Floats
from astrokm.phrases import squared, stopped
from astrokm.report.figures.colours import PALETTE
from astrokm.report.figures.sheet import (
    GRID,
    MUTED,
    TICK_PT,
    Sheet,
    add_panel,
    label_axes,
    new_sheet,
)
from astrokm.report.figures.text import distance_unit, literal, run_title, with_unit
from astrokm.report.text.tables import format_cell
from astrokm.store.records import Descent, RunRecord

_LINE, _CHOICE = PALETTE[0], PALETTE[5]


def inertia_figure(run: RunRecord, descent: Descent) -> Sheet:
    """The inertia after each step, and the farthest that a centre moved in it."""
    facts = [f"inertia {format_cell('inertia', run.inertia)}", stopped(run.n_iter, run.stop_reason)]
    sheet = new_sheet(run_title(run), facts, 7.5, 5.2)
    upper = add_panel(sheet, (1.4, 2.7), (5.8, 2.3))
    lower = add_panel(sheet, (1.4, 0.7), (5.8, 1.8))
    steps, unit = np.arange(len(descent.inertia), dtype=float), distance_unit(run)
    _draw_curve(upper, steps, descent.inertia)
    _draw_curve(lower, steps, descent.max_shift, empty="No step was taken")
    moves = descent.max_shift[descent.max_shift > 0]
    if len(moves) and moves.max() > 100 * moves.min():
        lower.set_yscale("log")
        lower.yaxis.set_major_formatter("{x:g}")
        lower.yaxis.set_minor_locator(NullLocator())
    upper.tick_params(labelbottom=False)
    label_axes(upper, "", with_unit("Inertia", squared(unit)))
    label_axes(lower, "Step", with_unit("Largest move", unit))
    return sheet


def elbow_figure(scan: Scan, title: str, distance_unit: str | None) -> Sheet:
    """Each score against k, with the recommendation."""
    k = scan.recommended_k
    verdict = "no k is recommended" if k is None else f"recommended: k = {k} (dashed)"
    sheet = new_sheet(title, [verdict, f"gap measured against {scan.reference}"], 9.6, 6.5)
    labels = {
        "mean_distance": with_unit("Mean distance", distance_unit),
        "inertia": with_unit("Inertia", squared(distance_unit)),
        "silhouette": "Silhouette",
        "gap": "Gap, with its error",
    }
    for place, (name, label) in enumerate(labels.items()):
        axes = add_panel(sheet, (1.1 + 4.7 * (place % 2), 3.85 - 3.2 * (place // 2)), (3.6, 2.45))
        _draw_score(axes, scan, name)
        label_axes(axes, "Number of clusters, k", label)
    return sheet


def _scores(scan: Scan, name: str) -> Floats:
    return np.array([getattr(score, name) for score in scan.scores], float)


def _draw_score(axes: Axes, scan: Scan, name: str) -> None:
    ks, values = _scores(scan, "k"), _scores(scan, name)
    _draw_curve(axes, ks, values)
    if name == "gap" and np.isfinite(values).any():
        errors = _scores(scan, "gap_error")
        axes.errorbar(ks, values, errors, fmt="none", ecolor=_LINE, capsize=3 * (len(ks) < 40))
        axes.axhline(0, color=MUTED, linewidth=0.8)
    if scan.recommended_k is not None:
        chosen = ks == scan.recommended_k
        axes.axvline(scan.recommended_k, color=_CHOICE, linestyle="--", linewidth=1.2, zorder=1)
        axes.plot(ks[chosen], values[chosen], "o", color=_CHOICE, markersize=8)


def _draw_curve(axes: Axes, counts: Floats, values: Floats, empty: str = "Not defined") -> None:
    """Values against whole numbers, or the word `empty` if all are NaN."""
    axes.plot(counts, values, "o-", color=_LINE, linewidth=1.8, markersize=5 * (len(counts) <= 60))
    margin = max(0.5, 0.03 * np.ptp(counts))
    axes.set_xlim(counts.min() - margin, counts.max() + margin)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axes.locator_params(axis="y", nbins=5)
    axes.ticklabel_format(
        axis="y", useOffset=bool(np.ptp(values) < 1e-5 * abs(values[0])), scilimits=(-3, 6)
    )
    axes.grid(axis="y", color=GRID, linewidth=0.6)
    axes.spines[["top", "right"]].set_visible(False)
    if np.isnan(values).all():
        axes.set_yticks([])
        axes.text(0.5, 0.5, empty, transform=axes.transAxes, ha="center", **literal(TICK_PT, MUTED))
