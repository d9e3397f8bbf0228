"""Which of a run's columns belong in a paper."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.catalogs.run_tables import definitions, feature_headings
from astrokm.catalogs.velocities import velocity_column_of
from astrokm.cluster_figures import FIGURES
from astrokm.report.text.numbers import decimals_for
from astrokm.sky.geometry import MAP_FEATURES, SKY_FEATURES
from astrokm.sources.catalog import Column
from astrokm.store.records import RunRecord


def object_columns_for_paper(columns: Sequence[Column], run: RunRecord) -> list[Column]:
    """Put the objects' names first, and drop columns that mean nothing outside the database."""
    named = {column.name: column for column in columns}
    key = _naming_column(named)
    unused = {*MAP_FEATURES} - {*run.features} if run.catalog.projection else set()
    first = [name for name in (key, "cluster", "cluster_name") if name in named]
    left_out = {*first, "name", "object_id", *unused, *["held_out"] * (not run.n_held_out)}
    rest = [c for c in columns if c.name not in left_out and not _is_empty(c)]
    return [*(named[name] for name in first), *rest]


def _naming_column(named: dict[str, Column]) -> str:
    """Choose the column that names the objects, preferring the source's own, such as source_id."""
    if "name" not in named:
        return "object_id"
    names = named["name"].values[:100].tolist()
    twins = (n for n, c in named.items() if n != "name" and [*map(str, c.values[:100])] == names)
    return next(twins, "name") if names else "name"


def cluster_columns_for_page(columns: Sequence[Column], run: RunRecord) -> list[Column]:
    """Choose the columns of a paper's table of clusters, few enough to fit across a page."""
    named = {column.name: column for column in columns if not _is_empty(column)}
    named |= {c.name: c for c in columns if c.name in FIGURES and FIGURES[c.name].limit in named}
    velocity = velocity_column_of(run)
    shown_apart = {*run.geometry.position_features, velocity and velocity.name}
    features = [h for name, h in feature_headings(run).items() if name not in shown_apart]
    if "median_radius_deg" in named:
        named.pop("mean_distance", None)
        named |= _positions_to_their_errors(named)
    if any(not named[name].nulls.any() for name in ("radius_pc", "radius_mpc") if name in named):
        del named["median_radius_deg"]
    if "n_velocities" in named and np.all(named["n_velocities"].values == named["size"].values):
        del named["n_velocities"]
    usual = [name for name, figure in FIGURES.items() if figure.symbol and name in named]
    first = [name for name in usual if FIGURES[name].section == "place"]
    wanted = ["cluster", "cluster_name", *SKY_FEATURES, *first, *features, *usual]
    defined = definitions(run)
    for figure in (defined[name] for name in (*features, *usual)):
        wanted += filter(None, (figure.error, figure.limit))
        if figure.error in named:
            named[figure.error] = replace(named[figure.error], error_of=figure.name)
    return [named[name] for name in dict.fromkeys(wanted) if name in named]


def _is_empty(column: Column) -> bool:
    return bool(len(column.values) and column.nulls.all())


def _positions_to_their_errors(named: dict[str, Column]) -> dict[str, Column]:
    """Round RA and Dec to the error of a centre, which is about the radius over √(members)."""
    errors_deg = named["median_radius_deg"].values / np.sqrt(named["size"].values.clip(1))
    if not (errors_deg > 0).any():
        return {}
    places = max(decimals_for(float(np.median(errors_deg[errors_deg > 0]))), 1)
    return {n: replace(named[n], values=named[n].values.round(places)) for n in SKY_FEATURES}
