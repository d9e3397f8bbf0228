"""`export`: hand a run or a catalogue to other tools."""

from pathlib import Path
from typing import Any

import numpy as np

from astrokm.api.outputs import file_path, write_folder
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.catalogs.rows import CatalogRows, Labelled, LabelledFiles
from astrokm.catalogs.run_tables import centroid_columns, cluster_table, iteration_columns
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.report import exports
from astrokm.report.text.outputs import wrote
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import RunKey

WHATS = {"members": "member", "centroids": "centroid", "iterations": "iteration"}


class Exported(Result):
    """A file or folder that was written."""

    output: str
    format: str
    n_rows: int


class ExportedFolder(Exported):
    """The members of a linked run, as a folder of Parquet files."""

    run_id: int
    n_objects: int
    sizes: list[int]


def export(
    db: Session,
    /,
    run: RunKey | None = None,
    output: PathLike | None = None,
    *,
    what: str | None = None,
    format: str | None = None,
    catalog: str | int | None = None,
    scheduler: str | None = None,
) -> Exported:
    """Write a run's members, centroids or iterations, or a whole catalogue.

    Parameters
    ----------
    run : int, "last" or Run
    output : path
        The file; for the members of a linked run, a folder.
    what : "members", "centroids" or "iterations"
    format : str, optional
        By default the suffix decides.
    catalog : str or int, optional
        Export this catalogue in place of a run.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> db.export(1, "centres.ecsv", what="centroids").n_rows
    5
    """
    if output is None:
        raise AstrokmError("Name the file to write, as in -o members.fits.")
    if what not in (None, *WHATS):
        raise AstrokmError(f"--what must be one of {', '.join(WHATS)}, not {what!r}.")
    if catalog is not None:
        if run is not None or what not in (None, "members"):
            raise AstrokmError("--catalog exports objects with no run: leave out RUN and --what.")
        rows = open_catalog(db.store, catalog)
        return _write(
            db,
            rows.columns("`export --catalog`"),
            output,
            format,
            "object",
            _provenance(rows.catalog),
        )
    record, rows = open_run(db.store, "last" if run is None else run, scheduler)
    # A linked run's members go to a folder, whose name needs no suffix.
    named = (format or Path(output).suffix) and exports.output_format(Path(output), format)
    if named and named not in exports.TABLE_FORMATS:
        return _write_centers(record, rows, file_path(db, output), named, what)
    meta = {"run_id": record.id, **_provenance(record.catalog)}
    return _write(db, _table(record, rows, what), output, format, WHATS[what or "members"], meta)


def _table(run: RunRecord, rows: CatalogRows, what: str | None) -> Labelled:
    if what in (None, "members"):
        return rows.member_table(run)
    return centroid_columns(run, rows) if what == "centroids" else iteration_columns(run, rows)


def _write(
    db: Session,
    table: Labelled,
    output: PathLike,
    format: str | None,
    noun: str,
    meta: dict[str, Any],
) -> Exported:
    if isinstance(table, LabelledFiles):
        folder, counts = write_folder(db, table, output if format in (None, "parquet") else None)
        n, sizes = int(counts.sum()), counts[2:].tolist()
        written = vars(_exported(n, "object", folder, "parquet"))
        return ExportedFolder(**written, run_id=meta["run_id"], n_objects=n, sizes=sizes)
    target = file_path(db, output)
    exports.write_table(table, target, chosen := exports.output_format(target, format), meta)
    return _exported(len(table[0].values), noun, target, chosen)


def _write_centers(
    run: RunRecord, rows: CatalogRows, target: Path, format: str, what: str | None
) -> Exported:
    if what not in (None, "centroids"):
        raise AstrokmError(f"The {format} format holds centres alone: leave out --what {what}.")
    if format == "treecorr":
        exports.write_treecorr(run, target)
    else:
        radii_deg = cluster_table(run, rows, detailed=False).figures.get("median_radius_deg")
        exports.write_ds9(run, target, np.array([r or 0 for r in radii_deg or [0] * run.k]))
    return _exported(run.k, "centre", target, format)


def _provenance(catalog: CatalogRecord) -> dict[str, Any]:
    return {"catalog": catalog.name} | ({"credit": catalog.credit} if catalog.credit else {})


def _exported(n: int, noun: str, target: Path, format: str) -> Exported:
    return Exported(output=str(target), format=format, n_rows=n, remarks=[wrote(target, n, noun)])
