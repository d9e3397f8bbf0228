"""A stored run, as `run` and `show` return it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api.members import member_columns
from astrokm.api.results import Result, Rows
from astrokm.api.session import Session
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, squared
from astrokm.report.cells import format_cell
from astrokm.sources.catalog import Column
from astrokm.store import schema
from astrokm.store.connection import Connection
from astrokm.store.records import POSITION_COLUMNS, RunRecord
from astrokm.store.runs import rows_of

if TYPE_CHECKING:
    from astropy.table import Table

_STOPS = {
    "stable": "stable, as no label changed",
    "tolerance": "tolerance, as the centres came to rest",
    "max_iter": "max_iter, the limit",
}


def cluster_rows(connection: Connection, run: RunRecord) -> list[dict[str, Any]]:
    """A row for each cluster: its centroid, its features and its stored statistics."""
    rows = rows_of(connection, schema.centroids, run.id)
    for stats in rows_of(connection, schema.cluster_stats, run.id):
        rows[stats["cluster"]] |= stats
    unused = {name for name in rows[0] if all(row[name] is None for row in rows)}
    for row, center in zip(rows, run.model.centers.tolist(), strict=True):
        for name in unused:
            del row[name]
        row |= dict(zip(feature_headings(run), center, strict=True))
    return rows


def feature_headings(run: RunRecord) -> list[str]:
    """The features' names, apart from those of a centroid's own totals."""
    totals = ("cluster", "size", "weight", "inertia", "mean_distance")
    return [f"{name}_src" if name.lower() in totals else name for name in run.features]


def _number_columns(rows: Sequence[dict[str, Any]], run: RunRecord) -> list[Column]:
    """Rows of numbers as columns, with their units."""
    unit = run.distance_unit
    area = unit and (f"{unit}2" if unit.isalpha() else f"({unit})**2")
    units = {"inertia": area, "balance_offset": area, "mean_distance": unit, "max_shift": unit}
    known = {c.name: (c.unit, c.ucd) for c in POSITION_COLUMNS if run.catalog.projection}
    known |= {name: (value, None) for name, value in units.items()}
    known |= {"median_radius_deg": ("deg", "phys.angSize"), "size": (None, "meta.number")}
    for heading, column in zip(
        feature_headings(run), map(run.catalog.column, run.features), strict=True
    ):
        known[heading] = (column.unit, column.ucd)
    kinds = dict.fromkeys(("cluster", "size", "iteration"), np.int64)
    return [
        Column(
            name,
            np.array([row[name] for row in rows], kinds.get(name, float)),
            None,
            *known.get(name, ()),
        )
        for name in rows[0]
    ]


def table_columns(connection: Connection, run: RunRecord, what: str) -> list[Column]:
    """The columns of a run's members, centroids or iterations."""
    if what == "centroids":
        return _number_columns(cluster_rows(connection, run), run)
    if what == "iterations":
        return _number_columns(rows_of(connection, schema.iterations, run.id), run)
    if run.catalog.link:
        raise AstrokmError(
            f"The members of run {run.id} are not stored, as its catalogue is linked. `export` "
            "writes them to a folder of Parquet files."
        )
    return member_columns(connection, run)


def summary(run: RunRecord) -> list[str]:
    """A run in a few lines."""
    on_sphere = isinstance(run.model.space, Sphere)
    scaled = ", standardised" * (run.options["scale"] == "standard")
    space = "on the sphere" if on_sphere else f"in {', '.join(run.features)}{scaled}"
    unit = run.distance_unit or ""
    inertia = f"{run.inertia:.8g} {squared(unit) or ''}".rstrip()
    lines = [
        f"Run {run.id}: k={run.k} {space}, {counted(run.n_objects, 'object')}, {run.seconds:.2f} s",
        f"Inertia {inertia}; mean distance {_figure(run.mean_distance)} {unit}".rstrip(),
        f"Stopped after {counted(run.n_iter, 'step')}: {_STOPS[run.stop_reason]}",
    ]
    if run.model.trim_radius is not None:
        radius = f"{_figure(run.model.trim_radius)} {unit}".rstrip()
        lines.append(
            f"Background: {counted(run.n_background, 'object')} over {radius} from any centre"
        )
    if run.holdout_weight and run.holdout_inertia is not None:
        means = (run.inertia / run.weight, run.holdout_inertia / run.holdout_weight)
        lines.append(
            f"Mean inertia: {_figure(means[0])} fitted, {_figure(means[1])} held out "
            f"({counted(run.n_held_out, 'object')})"
        )
    return lines + [f"Note: {run.note}"] * bool(run.note)


def _figure(value: float) -> str:
    return format_cell("", value)


def brief_columns(run: RunRecord, rows: Sequence[dict[str, Any]]) -> list[str]:
    """The columns of the cluster table that `run` prints."""
    on_sphere = isinstance(run.model.space, Sphere)
    more = ("median_radius_deg", "density_contrast") if on_sphere else ("mean_distance",)
    names = ["cluster", "size", *["weight"] * bool(run.options["weights"]), *feature_headings(run)]
    return names + ([name for name in more if name in rows[0]] or ["mean_distance"])


class Run(Result):
    """The columns of `runs` as attributes, with `clusters`, and astropy Tables on demand."""

    def __init__(
        self,
        db: Session,
        connection: Connection,
        record: RunRecord,
        remarks: Sequence[str],
        opening: str,
        details: Sequence[dict[str, Any]] = (),
        notes: Sequence[str] = (),
    ) -> None:
        self._db, self.record, self.notes = db, record, notes
        rows = cluster_rows(connection, record)
        weights = np.array([row["weight"] for row in rows])
        spread = float(np.abs(weights / weights.mean() - 1).max())
        body: list[str | Rows] = [opening, *summary(record)]
        if record.options["balance"]:
            body.append(
                f"Sizes from {record.sizes.min():,} to {record.sizes.max():,}; every patch is "
                f"within {spread:.2%} of the mean weight"
            )
        body.append(Rows.of(rows, brief_columns(record, rows)))
        if details and len(details[0]) > 1:
            body.append(Rows.of(details))
            rows = [row | more for row, more in zip(rows, details, strict=True)]
        if record.stop_reason == "max_iter":
            remarks = [*remarks, "The centres were still moving at the limit: raise --max-iter."]
        fields = {**record.as_row(), "weight_spread": spread, "clusters": Rows.of(rows)}
        super().__init__(fields, [*body, *notes], remarks)

    def _table(self, what: str) -> "Table":
        from astrokm.report.exports import to_table

        with self._db.store.reading() as connection:
            return to_table(table_columns(connection, self.record, what))

    @cached_property
    def centroids(self) -> "Table":
        """A row for each cluster, with units."""
        return self._table("centroids")

    @cached_property
    def members(self) -> "Table":
        """A row for each object, with its cluster and all its columns."""
        return self._table("members")

    @cached_property
    def iterations(self) -> "Table":
        """The inertia at each step."""
        return self._table("iterations")


def run_key(run: "int | str | Run") -> int | str:
    """What `find_run` takes, from an id, `last` or a Run."""
    return run.record.id if isinstance(run, Run) else run
