"""Which of a run's columns belong in a paper, and what its caption must say of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.catalogs.member_lists import column_named
from astrokm.catalogs.run_tables import ClusterTable, definitions, feature_headings
from astrokm.catalogs.velocities import velocity_column_of
from astrokm.cluster_figures import FIGURES
from astrokm.phrases import listed
from astrokm.report.text.clusters import cautions, parallax_note, without_errors
from astrokm.report.text.numbers import decimals_for, written
from astrokm.sky.geometry import MAP_FEATURES, SKY_FEATURES
from astrokm.sources.catalog import Column
from astrokm.store.records import RunRecord


def object_columns_for_paper(columns: Sequence[Column], run: RunRecord) -> list[Column]:
    """Put the objects' names first, and drop columns that mean nothing outside the database."""
    named = {column.name: column for column in columns}
    key = _naming_column(named)
    named[key] = replace(named[key], description="Identifier")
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


def chosen_figures(columns: Sequence[Column], names: Sequence[str], run: RunRecord) -> list[Column]:
    """Pick columns by name, or by their heading in a terminal. Each brings its error and limit."""
    named, defined = {column.name: column for column in columns}, definitions(run)
    wanted: list[str | None] = []
    full = {f.short: name for name, f in FIGURES.items() if name in named and f.short not in named}
    for asked in names:
        name = column_named(columns, full.get(asked, asked), "--columns", "rows").name
        wanted += [name, defined[name].error, defined[name].limit] if name in defined else [name]
    return [named[name] for name in dict.fromkeys(wanted) if name in named]


def cluster_columns_for_page(
    columns: Sequence[Column], run: RunRecord, table: ClusterTable
) -> list[Column]:
    """Choose the columns of a paper's table of clusters, few enough to fit across a page."""
    constants = _constants(table)
    named = {c.name: c for c in columns if c.name not in constants and not _is_empty(c)}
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
    place = [named[name] for name in ("cluster", "cluster_name", *SKY_FEATURES) if name in named]
    rest = [name for name in (*first, *features, *usual) if name in named]
    return list(dict.fromkeys([*place, *chosen_figures([*named.values()], rest, run)]))


def _constants(table: ClusterTable) -> dict[str, str]:
    """Find the scores, such as a reliability of 1.00, that are the same in all of several rows."""
    scores = [f for f in FIGURES.values() if f.symbol and f.decimals and not f.unit]
    cells = {f.name: [written(f, v) for v in table.figures.get(f.name, ())] for f in scores}
    return {name: v[0] for name, v in cells.items() if len(v) > 1 and v[0] and len({*v}) == 1}


def cluster_caption(columns: Sequence[Column], run: RunRecord, table: ClusterTable) -> str:
    """Say what a reader must know in order to quote these columns."""
    shown = {column.name for column in columns}
    sections = {FIGURES[name].section for name in shown & FIGURES.keys()}
    notes = [
        f"The {n} is {v} in every row." for n, v in _constants(table).items() if n not in shown
    ]
    if "stars" in sections:
        notes.append(parallax_note(run.catalog_as_fitted.roles))
    is_cz = run.roles and table.velocity and table.velocity.meaning.convention != "stellar"
    if is_cz and "velocity_kms" in shown:
        notes.append("Velocities are cz.")
    explained = (f for f in FIGURES.values() if f.section in sections and f.kind is not bool)
    notes += [f.note for f in explained if f.note and f.name in table.figures]
    if lacking := without_errors(run, _columns_behind_spreads(shown, run, table)):
        notes.append(
            f"No measurement errors were known for {listed(lacking, 20)}, so the spreads and "
            "dispersions include them."
        )
    return " ".join([*notes, *cautions(run, table)])


def _columns_behind_spreads(shown: set[str], run: RunRecord, table: ClusterTable) -> list[str]:
    """Name the catalogue's columns whose scatter gave the spreads and masses that are shown."""
    names = [name for name, head in feature_headings(run).items() if f"{head}_spread" in shown]
    if "tangential_dispersion_kms" in shown:
        roles = run.catalog_as_fitted.roles
        for role in ("pmra", "pmdec"):
            clustered = (name for name in run.features if roles.meaning(name).role == role)
            names.append(next(clustered, roles.column(role) or role))
    if table.velocity and shown & {"dispersion_kms", "r200_mpc", "m200_msun"}:
        names.append(table.velocity.name)
    return [name for name in dict.fromkeys(names) if name not in SKY_FEATURES]


def _is_empty(column: Column) -> bool:
    return bool(len(column.values) and column.nulls.all())


def _positions_to_their_errors(named: dict[str, Column]) -> dict[str, Column]:
    """Round RA and Dec to the error of a centre, which is about the radius over √(members)."""
    errors_deg = named["median_radius_deg"].values / np.sqrt(named["size"].values.clip(1))
    if not (errors_deg > 0).any():
        return {}
    places = max(decimals_for(float(np.median(errors_deg[errors_deg > 0]))), 1)
    return {n: replace(named[n], values=named[n].values.round(places)) for n in SKY_FEATURES}
