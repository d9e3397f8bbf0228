"""`export`: hand a run or a catalogue to other tools."""

from pathlib import Path
from typing import Any

import numpy as np

from astrokm.api.members import object_columns
from astrokm.api.outputs import file_path, output_path
from astrokm.api.results import Result
from astrokm.api.session import PathLike, RunKey, Session, run_key
from astrokm.api.tables import cluster_rows, table_columns
from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.report import exports
from astrokm.store.catalogs import find_catalog
from astrokm.store.objects import all_ids
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import find_run

WHATS = {"members": "member", "centroids": "centroid", "iterations": "iteration"}


def export(
    db: Session,
    /,
    run: "RunKey | None" = None,
    output: PathLike | None = None,
    *,
    what: str | None = None,
    format: str | None = None,
    catalog: str | int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Write a run's members (the default), centroids or iterations, or a whole catalogue."""
    if output is None:
        raise AstrokmError("Name the file to write, as in -o members.fits.")
    if what not in (None, *WHATS):
        raise AstrokmError(f"--what must be one of {', '.join(WHATS)}, not {what!r}.")
    if catalog is not None:
        if run is not None or what not in (None, "members"):
            raise AstrokmError("--catalog exports objects with no run: leave out RUN and --what.")
        return _export_catalog(db, catalog, file_path(db, output), format)
    with db.store.reading() as connection:
        record = find_run(connection, run_key("last" if run is None else run))
    if record.catalog.link and what in (None, "members") and _is_parquet(Path(output), format):
        from astrokm.api.linked import write_labels

        folder = output_path(db, output)
        return write_labels(record, record.catalog, folder, scheduler, measured=False)
    target = file_path(db, output)
    chosen = exports.output_format(target, format)
    if chosen in exports.TABLE_FORMATS:
        return _export_table(db, record, target, chosen, what or "members")
    return _export_centers(db, record, target, chosen, what)


def _is_parquet(path: Path, format: str | None) -> bool:
    """A linked run's members go to a folder, whose name needs no suffix."""
    return not (format or path.suffix) or exports.output_format(path, format) == "parquet"


def _export_table(db: Session, run: RunRecord, target: Path, format: str, what: str) -> Result:
    with db.store.reading() as connection:
        columns = table_columns(connection, run, what)
    exports.write_table(columns, target, format, {"run_id": run.id, **_provenance(run.catalog)})
    return _wrote(len(columns[0].values), WHATS[what], target, format)


def _export_catalog(db: Session, catalog: str | int, target: Path, format: str | None) -> Result:
    chosen = exports.output_format(target, format)
    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        if record.link:
            raise AstrokmError(
                f"The rows of {record.name!r} are linked: they are in {record.link['path']}."
            )
        columns = object_columns(connection, record, all_ids(record))
    exports.write_table(columns, target, chosen, _provenance(record))
    return _wrote(record.n_objects, "object", target, chosen)


def _export_centers(
    db: Session, run: RunRecord, target: Path, format: str, what: str | None
) -> Result:
    if what not in (None, "centroids"):
        raise AstrokmError(f"The {format} format holds centres alone: leave out --what {what}.")
    if format == "treecorr":
        exports.write_treecorr(run, target)
    else:
        with db.store.reading() as connection:
            radii_deg = [row.get("median_radius_deg") or 0 for row in cluster_rows(connection, run)]
        exports.write_ds9(run, target, np.array(radii_deg))
    return _wrote(run.k, "centre", target, format)


def _provenance(catalog: CatalogRecord) -> dict[str, Any]:
    return {"catalog": catalog.name} | ({"credit": catalog.credit} if catalog.credit else {})


def _wrote(n: int, noun: str, target: Path, format: str) -> Result:
    fields = {"output": str(target), "format": format, "n_rows": n}
    return Result(fields, [], [f"Wrote {counted(n, noun)} to {target}"])
