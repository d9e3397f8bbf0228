"""Curves of a fit's progress at each step, and of the scores of a scan over k."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator

from astrokm.analysis.scan import Scan
from astrokm.arrays import Floats
from astrokm.phrases import squared, stopped
from astrokm.report.figures.colours import GRID, MUTED, PALETTE
from astrokm.report.figures.page import finish_layout, label_axes, new_page
from astrokm.report.figures.view import WHOLE, View
from astrokm.report.figures.wording import distance_unit, goal_of, run_title, with_unit
from astrokm.store.records import Descent, RunRecord

_LINE, _CHOICE = PALETTE[0], PALETTE[5]


def inertia_figure(run: RunRecord, descent: Descent, view: View = WHOLE) -> Figure:
    """What the fit improved at each step, and below it the farthest that a centre moved."""
    unit, panels = distance_unit(run), view.users_panels(min(len(view.axes), 2))
    panels = panels or list(new_page(6, 4.2).subplots(2, sharex=True, height_ratios=(3, 2)))
    name, scores = goal_of(descent)
    goal = with_unit(name, squared(unit) if name == "Inertia" else None), scores
    curves = (goal, (with_unit("Largest move", unit), descent.max_shift))
    for axes, (label, values) in zip(panels, curves, strict=False):
        _draw_curve(axes, np.arange(len(values), dtype=float), values)
        label_axes(axes, "Step" * (axes is panels[-1]), label)
        axes.set(xlim=view.xlim or axes.get_xlim())
    panels[0].set(ylim=view.ylim or panels[0].get_ylim())
    view.require_shown(
        np.array([panels[0].viewLim.count_contains(panels[0].lines[0].get_xydata())])
    )
    moves = descent.max_shift[descent.max_shift > 0]
    if len(panels) > 1 and len(moves) and moves.max() > 100 * moves.min():
        panels[1].set_yscale("log")
        # Typesetting powers of ten, and ticks between them, would double the time to draw.
        panels[1].yaxis.set(major_formatter="{x:g}", minor_locator=NullLocator())
    facts = [stopped(run.n_iter, run.stop_reason)]
    return finish_layout(panels[0], run_title(run), facts, view=view)


def elbow_figure(scan: Scan, title: str, distance_unit: str | None) -> Figure:
    """Each score against k, with the recommendation."""
    page, k = new_page(8, 5.2), scan.recommended_k
    labels = {
        "mean_distance": with_unit("Mean distance", distance_unit),
        "inertia": with_unit("Inertia", squared(distance_unit)),
        "silhouette": "Silhouette",
        "gap": "Gap, with its error",
    }
    for axes, (name, label) in zip(page.subplots(2, 2).flat, labels.items(), strict=True):
        _draw_score(axes, scan, name)
        label_axes(axes, "Number of clusters, k", label)
    verdict = "no k is recommended" if k is None else f"recommended: k = {k} (dashed)"
    return finish_layout(page.axes[0], title, [verdict, f"gap measured against {scan.reference}"])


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
        axes.axvline(scan.recommended_k, color=_CHOICE, linestyle="--", linewidth=1, zorder=1)
        axes.plot(ks[chosen], values[chosen], "o", color=_CHOICE, markersize=7)


def _draw_curve(axes: Axes, counts: Floats, values: Floats) -> None:
    """Values against whole numbers, or a note if all are NaN."""
    axes.plot(counts, values, "o-", color=_LINE, markersize=4 * (len(counts) <= 60))
    margin = max(0.5, 0.03 * np.ptp(counts))
    axes.set_xlim(counts.min() - margin, counts.max() + margin)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axes.grid(axis="y", color=GRID, linewidth=0.6)
    if np.isnan(values).all():
        axes.set_yticks([])
        axes.text(0.5, 0.5, "Not defined", transform=axes.transAxes, ha="center", color=MUTED)
