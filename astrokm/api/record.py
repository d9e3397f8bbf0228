"""A stored run, as `run` and `show` return it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from astrokm.api.results import Result, Rows
from astrokm.api.session import Session
from astrokm.api.tables import cluster_rows, table_columns
from astrokm.api.words import describe_catalog, shell_word
from astrokm.core.space import Sphere
from astrokm.phrases import counted, distance_label, feature_heading, squared, stopped
from astrokm.report.text.tables import format_cell
from astrokm.store.connection import Connection
from astrokm.store.records import RunRecord
from astrokm.store.runs import find_run

if TYPE_CHECKING:
    from astropy.table import Table


class Details(NamedTuple):
    """More figures, with a value for each cluster, and notes that explain them."""

    columns: dict[str, Sequence[Any]]
    notes: list[str]


class Run(Result):
    """The columns of `runs` as attributes, with `clusters`, and astropy Tables on demand."""

    def __init__(
        self,
        db: Session,
        connection: Connection,
        record: RunRecord,
        remarks: Sequence[str] = (),
        details: Details | None = None,
    ) -> None:
        columns, self.notes = details or Details({}, [])
        self._db, self.record = db, record
        rows = cluster_rows(connection, record)
        weights = np.array([row["weight"] for row in rows])
        spread = float(np.abs(weights / weights.mean() - 1).max())
        tables = [Rows.of(rows, _brief_columns(record, rows[0]))]
        if columns:
            more = _add_columns(rows, columns)
            tables.append(Rows.of(rows, ["cluster", *more]))
        if record.stop_reason == "max_iter":
            remarks = [*remarks, "The centres were still moving at the limit: raise --max-iter."]
        fields = {**record.as_row(), "weight_spread": spread, "clusters": Rows.of(rows)}
        super().__init__(fields, [*_summary(record, spread), *tables, *self.notes], remarks)

    def _table(self, what: str) -> "Table":
        from astrokm.report.exports import to_table

        with self._db.store.reading() as connection:
            record = find_run(connection, self.record.id)  # it may have been deleted since
            return to_table(table_columns(connection, record, what))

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


def _add_columns(rows: list[dict[str, Any]], columns: dict[str, Sequence[Any]]) -> list[str]:
    """Add the columns, and return their names. A feature, such as `redshift`, keeps its own."""
    names = [f"member_{name}" if name in rows[0] else name for name in columns]
    for row, values in zip(rows, zip(*columns.values(), strict=True), strict=True):
        row.update(zip(names, values, strict=True))
    return names


def _brief_columns(run: RunRecord, row: dict[str, Any]) -> list[str]:
    """The columns of the cluster table that `run` prints."""
    totals = ["cluster", "size", "weight"] if run.options["weights"] else ["cluster", "size"]
    on_sphere = isinstance(run.model.space, Sphere)
    stats: list[str] = [
        n for n in ("median_radius_deg", "density_contrast") if on_sphere and n in row
    ]
    return [*totals, *map(feature_heading, run.features), *(stats or ["mean_distance"])]


def _summary(run: RunRecord, weight_spread: float) -> list[str]:
    unit = distance_label(run.distance_unit, run.options["scale"])
    on_sphere = isinstance(run.model.space, Sphere)
    space = "on the sphere" if on_sphere else f"in {', '.join(run.features)}"
    inertia = _measure(f"{run.inertia:.8g}", squared(unit))
    return [
        describe_catalog(run.catalog),
        f"Run {run.id}: k={run.k} {space}, {counted(run.n_objects, 'object')}, {run.seconds:.2f} s",
        f"Inertia {inertia}; mean distance {_measure(run.mean_distance, unit)}",
        stopped(run.n_iter, run.stop_reason).capitalize(),
        *_particulars(run, unit, weight_spread),
    ]


def _particulars(run: RunRecord, unit: str | None, weight_spread: float) -> list[str]:
    """What only some runs have."""
    cuts = [
        f"--{name} {shell_word(run.options[name])}"
        for name in ("types", "where")
        if run.options[name]
    ]
    lines = [f"Selected by {' '.join(cuts)}"] if cuts else []
    if run.model.trim_radius is not None:
        lines.append(
            f"Background: {counted(run.n_background, 'object')} over "
            f"{_measure(run.model.trim_radius, unit)} from any centre"
        )
    if run.holdout_weight and run.holdout_inertia is not None:
        lines.append(
            f"Mean inertia: {_measure(run.inertia / run.weight)} fitted, "
            f"{_measure(run.holdout_inertia / run.holdout_weight)} held out "
            f"({counted(run.n_held_out, 'object')})"
        )
    if run.options["balance"]:
        lines.append(
            f"Sizes from {run.sizes.min():,} to {run.sizes.max():,}; every patch is within "
            f"{weight_spread:.2%} of the mean weight"
        )
    return [*lines, f"Note: {run.note}"] if run.note else lines


def _measure(value: float | str, unit: str | None = None) -> str:
    return f"{format_cell('', value)} {unit or ''}".rstrip()
