"""`predict`: label other objects by a stored run."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api.members import cluster_column, joined, object_columns
from astrokm.api.outputs import output_path, table_path
from astrokm.api.results import Result, Rows
from astrokm.api.session import PathLike, RunKey, Session, run_key
from astrokm.api.unlabelled import features_of, file_columns, needs_sky, point_columns
from astrokm.api.words import describe_catalog, position_text
from astrokm.arrays import Mask
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.phrases import counted
from astrokm.report.exports import to_table, write_table
from astrokm.report.exports.columns import is_text, listed, rows_of
from astrokm.report.output import refuse_overwrite
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sources.catalog import Column, Request
from astrokm.store.catalogs import find_catalog
from astrokm.store.objects import all_ids
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import find_run

if TYPE_CHECKING:
    from astropy.table import Table

_SHOWN_ROWS = 20


class Predicted(Result):
    """Labelled objects. `table` holds them all, with `cluster`, `distance` and `margin`."""

    def __init__(
        self, run: RunRecord, columns: list[Column], target: Path | None, remarks: list[str]
    ) -> None:
        self.columns, cluster = columns, columns[0]
        counts = np.bincount(cluster.values[~cluster.nulls] + 1, minlength=run.k + 1).tolist()
        fields = {
            "run_id": run.id,
            "n_objects": len(cluster.values),
            "n_background": counts[0],
            "sizes": counts[1:],
            "output": target and str(target),
        }
        said = f"Labelled {counted(sum(counts), 'object')} by run {run.id}"
        said += f", {counts[0]:,} as background (-1)." if counts[0] else "."
        rest = f"Wrote {target}" if target else _first_rows(run, columns)
        super().__init__(fields, [said, rest], [*remarks, *_omissions(cluster, target)])

    @cached_property
    def table(self) -> "Table":
        """An astropy Table, with the objects' own columns too."""
        return to_table(self.columns)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints: every object, unless they went to a file."""
        if self.output is not None:
            return super().to_dict()
        return {**super().to_dict(), "objects": _rows(self.columns).to_list()}


def predict(
    db: Session,
    /,
    run: RunKey = "last",
    file: Any = None,
    *,
    catalog: str | int | None = None,
    point: Any = None,
    output: PathLike | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    table: str | int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Label a file or astropy Table, a catalogue, or one point, with the run's own geometry."""
    if sum(given is not None for given in (file, catalog, point)) != 1:
        raise AstrokmError(
            'Say what to label: a FILE, a --catalog or a --point "RA DEC"; one only.'
        )
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
        other = None if catalog is None else find_catalog(connection, catalog)
    if other is not None:
        return _label_catalog(db, record, other, output, scheduler)
    target = None if output is None else table_path(db, output)
    if point is not None:
        return _label(record, point_columns(record, position_text(point)), target, [])
    if target and isinstance(file, str | os.PathLike):
        refuse_overwrite(target, [user_path(file)])
    positions = needs_sky(record) or any([ra, dec, ra_unit])
    request = Request([file], ra=ra, dec=dec, ra_unit=ra_unit, table=table, plain=not positions)
    columns, remarks = file_columns(request)
    return _label(record, columns, target, remarks)


def _label_catalog(
    db: Session,
    run: RunRecord,
    catalog: CatalogRecord,
    output: PathLike | None,
    scheduler: str | None,
) -> Result:
    if catalog.link:
        from astrokm.api.linked import write_labels

        folder = None if output is None else output_path(db, output)
        return write_labels(run, catalog, folder, scheduler, measured=True)
    if needs_sky(run) and catalog.projection is None:
        raise AstrokmError(f"Run {run.id} needs sky positions, and {catalog.name!r} has none.")
    target = None if output is None else table_path(db, output)
    with db.store.reading() as connection:
        columns = object_columns(connection, catalog, all_ids(catalog))
    result = _label(run, columns, target, [])
    result.body.insert(0, describe_catalog(catalog))
    return result


def _label(
    run: RunRecord, columns: list[Column], target: Path | None, remarks: list[str]
) -> Predicted:
    columns = joined(_label_columns(run, columns), columns)
    if target is not None:
        write_table(columns, target)
    return Predicted(run, columns, target, remarks)


def _label_columns(run: RunRecord, columns: list[Column]) -> list[Column]:
    """`cluster`, `distance` and `margin`, which are null for an object that lacks a feature."""
    features = features_of(run, columns)
    usable: Mask = np.logical_and.reduce(np.isfinite(features))
    labels, (distance, margin) = np.zeros(len(usable), np.int64), np.full((2, len(usable)), np.nan)
    measured = run.model.measure(features.compress(usable, axis=1))
    labels[usable], distance[usable], margin[usable] = measured[:3]
    return [
        replace(cluster_column(labels), missing=~usable),
        Column("distance", distance, unit=run.distance_unit),
        Column("margin", margin, unit=run.distance_unit),
    ]


def _omissions(cluster: Column, target: Path | None) -> list[str]:
    n, remarks = len(cluster.values), []
    if unlabelled := int(cluster.nulls.sum()):
        remarks.append(f"No label for {counted(unlabelled, 'object')} lacking a feature.")
    if target is None and n > _SHOWN_ROWS:
        remarks.append(f"These are the first {_SHOWN_ROWS}. For all {n:,}, add -o FILE or --json.")
    return remarks


def _first_rows(run: RunRecord, columns: list[Column]) -> Rows:
    names = [column.name for column in columns if is_text(column)][:1]
    shown = {"cluster", "distance", "margin", *names, *run.features}
    if needs_sky(run) and any(column.name == "ra_deg" for column in columns):
        # These objects' own x and y, if they have any, are about another centre.
        shown = shown - {"x", "y"} | {*SKY_FEATURES}
    return _rows(rows_of([c for c in columns if c.name in shown], slice(_SHOWN_ROWS)))


def _rows(columns: list[Column]) -> Rows:
    values = [listed(column, None) for column in columns]
    return Rows([column.name for column in columns], list(zip(*values, strict=True)))
