"""`export`: hand a run or a catalogue to other tools."""

from pathlib import Path

import numpy as np

from astrokm.api.members import object_columns
from astrokm.api.record import Run, cluster_rows, run_key, table_columns
from astrokm.api.results import Result
from astrokm.api.session import PathLike, Session
from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.store.catalogs import find_catalog
from astrokm.store.objects import all_ids
from astrokm.store.records import RunRecord
from astrokm.store.runs import find_run

WHATS = ("members", "centroids", "iterations")


def export(
    db: Session,
    /,
    run: int | str | Run | None = None,
    output: PathLike | None = None,
    *,
    what: str | None = None,
    format: str | None = None,
    catalog: str | int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Write a run's members (the default), centroids or iterations, or a whole catalogue."""
    from astrokm.report.exports import TABLE_FORMATS, output_format, write_table

    if output is None:
        raise AstrokmError("Name the file to write, as in -o members.fits.")
    if what not in (None, *WHATS):
        raise AstrokmError(f"--what must be one of {', '.join(WHATS)}, not {what!r}.")
    target = db.output_path(output)
    if catalog is not None:
        if run is not None or what not in (None, "members"):
            raise AstrokmError("--catalog exports objects with no run: leave out RUN and --what.")
        return _export_catalog(db, catalog, target, output_format(target, format))
    with db.store.reading() as connection:
        record = find_run(connection, run_key("last" if run is None else run))
    to_folder = record.catalog.link is not None and what in (None, "members")
    chosen = output_format(
        target, format or ("parquet" if to_folder and not target.suffix else None)
    )
    if chosen not in TABLE_FORMATS:
        return _export_centers(db, record, target, chosen, what)
    if to_folder and chosen == "parquet":
        from astrokm.api.linked import write_labels

        return write_labels(record, record.catalog, target, scheduler, measured=False)
    with db.store.reading() as connection:
        columns = table_columns(connection, record, what or "members")
    meta = {"run_id": record.id, "catalog": record.catalog.name, "credit": record.catalog.credit}
    write_table(columns, target, chosen, {key: value for key, value in meta.items() if value})
    return _wrote(len(columns[0].values), (what or "members")[:-1], target, chosen)


def _wrote(n: int, noun: str, target: Path, format: str) -> Result:
    fields = {"output": str(target), "format": format, "n_rows": n}
    return Result(fields, [], [f"Wrote {counted(n, noun)} to {target}"])


def _export_catalog(db: Session, catalog: str | int, target: Path, format: str) -> Result:
    from astrokm.report.exports import write_table

    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        if record.link:
            raise AstrokmError(
                f"The rows of {record.name!r} are linked: they are in {record.link['path']}."
            )
        columns = object_columns(connection, record, all_ids(record))
    meta = {"catalog": record.name, "credit": record.credit}
    write_table(columns, target, format, {key: value for key, value in meta.items() if value})
    return _wrote(record.n_objects, "object", target, format)


def _export_centers(
    db: Session, run: RunRecord, target: Path, format: str, what: str | None
) -> Result:
    from astrokm.report.exports import write_ds9, write_treecorr

    if what not in (None, "centroids"):
        raise AstrokmError(f"The {format} format holds centres alone: leave out --what {what}.")
    if format == "treecorr":
        write_treecorr(run, target)
    else:
        with db.store.reading() as connection:
            rows = cluster_rows(connection, run)
        write_ds9(run, target, np.array([row.get("median_radius_deg") or 0.0 for row in rows]))
    return _wrote(run.k, "centre", target, format)
