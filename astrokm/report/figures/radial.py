"""Helpers for the plots that have a panel for each cluster, against distance from its centre."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes

from astrokm.errors import AstrokmError
from astrokm.report.figures.colours import MUTED
from astrokm.report.figures.page import new_page
from astrokm.report.figures.view import View
from astrokm.report.figures.wording import cluster_noun
from astrokm.store.records import RunRecord

FigureColumns: TypeAlias = Mapping[str, Sequence[Any]]  # each figure of a run's clusters, by name
_USUAL_PANELS = 6  # unless clusters are chosen
_MOST_PANELS = 30
_LABEL: dict[str, Any] = {"ha": "right", "va": "top", "color": MUTED, "size": "small"}
_MARKED_RADII = {"core_radius_pc": "core", "tidal_radius_pc": "tidal", "r200_mpc": "R200"}


def radius_unit(cluster: Mapping[str, Any]) -> tuple[str, float]:
    """Choose pc, Mpc or arcmin for a cluster's radii, and give the number of them in a degree."""
    for name, unit in (("radius_pc", "pc"), ("radius_mpc", "Mpc")):
        if cluster.get(name):
            return unit, cluster[name] / cluster["median_radius_deg"]
    return "arcmin", 60.0


def figures_of(figures: FigureColumns, cluster: int) -> dict[str, Any]:
    """Pick out one cluster's quantities, such as its radius and velocity, by name."""
    return {name: values[cluster] for name, values in figures.items()}


def panelled_clusters(run: RunRecord, possible: Sequence[int], view: View) -> list[int]:
    """Choose the clusters that get a panel: the user's, or else the first few possible ones."""
    if run.center_ra_deg is None:
        raise AstrokmError(f"Run {run.id} has no sky positions to give a radius. Try --x and --y.")
    if len(view.clusters) > _MOST_PANELS:
        raise AstrokmError(f"Choose at most {_MOST_PANELS} clusters: each gets a panel.")
    return list(view.clusters or possible[:_USUAL_PANELS])


def cluster_panels(n: int, view: View) -> list[Axes]:
    """Give `n` panels: the user's own axes, or else those of a new page."""
    if view.axes:
        return view.users_panels(n)
    n_columns = min(n, 2 if n < 7 else 3)
    n_rows, scale = ceil(n / n_columns), 1.35 if n == 1 else 1
    page = new_page(4.7 * scale * n_columns, 3.1 * scale * n_rows)
    return [page.add_subplot(n_rows, n_columns, i + 1) for i in range(n)]


def omission(run: RunRecord, clusters: Sequence[int], view: View) -> list[str]:
    """Say in the small print how many clusters have a panel, if some were left out unasked."""
    partial = len(clusters) < run.k and not view.clusters
    return [f"{len(clusters)} of {run.k:,} {cluster_noun(run)}s"] * partial


def mark_radii(axes: Axes, cluster: Mapping[str, Any], names: Sequence[str]) -> None:
    """A labelled line at each of these radii that the cluster has and the panel shows."""
    for name in names:
        if (radius := cluster.get(name)) and np.prod(np.subtract(axes.get_xlim(), radius)) < 0:
            axes.axvline(radius, color=MUTED, linestyle="--", linewidth=0.9)
            along_top = axes.get_xaxis_transform()
            axes.annotate(
                _MARKED_RADII[name], (radius, 1), (-3, -4), along_top, "offset points", **_LABEL
            )
