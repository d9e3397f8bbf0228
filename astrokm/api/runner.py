"""The path of every run, whatever its method: fit, record, and describe as a `Run`."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from astrokm.api.results import Result
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.fitting import Progress, Recipe
from astrokm.catalogs.opening import open_run
from astrokm.catalogs.randoms import recipe_randoms_deg
from astrokm.catalogs.rows import CatalogRows, LabelledFiles
from astrokm.catalogs.run_tables import (
    ClusterTable,
    centroid_columns,
    cluster_table,
    iteration_columns,
)
from astrokm.errors import AstrokmError
from astrokm.report.text.clusters import describe_clusters
from astrokm.report.text.remarks import run_remarks
from astrokm.report.text.rows import Rows
from astrokm.report.text.run import describe_run
from astrokm.sources.catalog import Column
from astrokm.store.connection import Store
from astrokm.store.inputs import add_inputs
from astrokm.store.recording import add_run, set_names
from astrokm.store.records import RunRecord, RunRow
from astrokm.store.runs import find_run
from astrokm.store.scans import NewScan, add_scan

if TYPE_CHECKING:
    from astropy.table import Table


class Run(Result, RunRow):
    """A stored run: the columns of `runs`, and its tables, which are read when first used."""

    catalog_id: int
    catalog: str
    weight_spread: float  # the largest share by which a cluster's weight differs from the mean
    clusters: Rows
    record: RunRecord = field(repr=False)
    store: Store = field(repr=False)

    def __getstate__(self) -> dict[str, Any]:
        """Read the labels before pickling, so that they work without the database."""
        with suppress(AstrokmError):
            _ = self.labels, self.probabilities
        return vars(self)

    @property
    def centers(self) -> Floats:
        """Shaped (k, features); on the sphere (k, 2), RA and Dec in degrees."""
        return self.record.model.centers[:, : 2 if self.record.on_sphere else None]

    @cached_property
    def labels(self) -> Ints:
        """The cluster of each object that the run took, in the order of `members`; -1 for none."""
        record, rows = open_run(self.store, self)
        if record.catalog.link:
            raise rows.refusal("`labels`")
        return rows.stored_assignments(record).labels

    @cached_property
    def probabilities(self) -> Floats | None:
        """Of belonging to the likeliest group, for each of `labels`; None for k-means."""
        record, rows = open_run(self.store, self)
        if record.catalog.link and record.finds_groups:
            raise rows.refusal("`probabilities`")
        return rows.members(record).probabilities

    @cached_property
    def centroids(self) -> "Table":
        """A row for each cluster, with all that `show` prints, and units."""
        return _astropy_table(centroid_columns(*open_run(self.store, self)))

    @cached_property
    def members(self) -> "Table":
        """A row for each object, with its cluster and all its columns; if linked, each member."""
        record, rows = open_run(self.store, self)
        if isinstance(table := rows.member_table(record), LabelledFiles):
            raise AstrokmError(
                f"The members of run {self.id} are not stored, as its catalogue is linked. "
                "`export` writes them to a folder of Parquet files."
            )
        return _astropy_table(table)

    @cached_property
    def iterations(self) -> "Table":
        """The inertia at each step."""
        return _astropy_table(iteration_columns(*open_run(self.store, self)))


def _astropy_table(columns: list[Column]) -> "Table":
    from astrokm.report.exports.columns import to_table

    return to_table(columns)


def described_run(
    record: RunRecord,
    rows: CatalogRows,
    table: ClusterTable,
    remarks: list[str],
    every: bool = False,
) -> Run:
    """Make the `Run` that is returned. Of many clusters it prints only some, unless `every`."""
    spread = table.weight_spread
    return Run(
        **record.as_row(),
        weight_spread=spread,
        clusters=Rows.of_columns(table.figures),
        record=record,
        store=rows.store,
        body=[*describe_run(record, spread), *describe_clusters(record, table, every)],
        remarks=remarks,
    )


def make_run(
    rows: CatalogRows,
    recipe: Recipe,
    progress: Progress,
    *,
    began_s: float,
    note: str | None = None,
    remarks: Sequence[str] = (),
    scan: NewScan | None = None,
    inputs: Sequence[Path] = (),
    names: Sequence[dict[str, Any]] = (),
) -> Run:
    """Fit with no lock held, then record everything in one transaction.

    `began_s` is `time.perf_counter()` at the start of the command. The recipe's selection must be
    resolved. `scan` chose k, and `inputs` are the files that the recipe was read from.
    `names` are rows of `cluster_names`.
    """
    new = rows.fit(recipe, recipe_randoms_deg(rows, recipe), progress)
    seconds = time.perf_counter() - began_s
    with rows.store.writing() as connection:
        run_id = add_run(
            connection, new, seconds, note, add_scan(connection, scan) if scan else None
        )
        add_inputs(connection, rows.store.path.parent, inputs, run_id=run_id)
        set_names(connection, run_id, names)
    rows.search_folder(recipe).remove()
    with rows.store.reading() as connection:
        record = find_run(connection, run_id)
        cautions = rows.cautions(record, new.assignments)
        table = cluster_table(record, rows, detailed=False)
    return described_run(record, rows, table, [*remarks, *run_remarks(record, cautions)])
