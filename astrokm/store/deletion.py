"""Removing runs and catalogues, with all that belongs to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select

from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.store import schema
from astrokm.store.catalogs import CatalogKey, find_catalog
from astrokm.store.objects import attributes_table
from astrokm.store.records import CatalogRecord


@dataclass(frozen=True)
class Deletion:
    """What a `delete` removes."""

    run_ids: tuple[int, ...]
    n_assignments: int
    catalog: CatalogRecord | None
    scan_ids: tuple[int, ...]


def plan_deletion(
    connection: Connection, run_ids: Sequence[int], catalog: CatalogKey | None, with_runs: bool
) -> Deletion:
    """List what would be deleted, and refuse if a run or scan that stays needs any of it."""
    runs, scans = schema.runs.c, schema.scans.c
    record = None if catalog is None else find_catalog(connection, catalog)
    doomed, scan_ids = set(run_ids), []
    if record is not None:
        own = set(connection.scalars(select(runs.id).where(runs.catalog_id == record.id)))
        _refuse_if_needed(connection, record, set() if with_runs else own - doomed)
        doomed |= own
        scan_ids = list(connection.scalars(select(scans.id).where(scans.catalog_id == record.id)))
    labelled = select(func.count()).where(schema.assignments.c.run_id.in_(doomed))
    n_assignments = connection.execute(labelled).scalar_one()
    return Deletion(tuple(sorted(doomed)), n_assignments, record, tuple(scan_ids))


def _refuse_if_needed(connection: Connection, catalog: CatalogRecord, staying: set[int]) -> None:
    if staying:
        raise AstrokmError(
            f"Catalogue {catalog.name!r} is needed by run {listed(sorted(staying))}. To delete "
            "its runs too, add --with-runs."
        )
    runs, scans = schema.runs.c, schema.scans.c
    if run_id := connection.scalar(
        select(runs.id).where(runs.options["randoms"].as_integer() == catalog.id)
    ):
        raise AstrokmError(
            f"Catalogue {catalog.name!r} is needed as the randoms of run {run_id}. Delete that "
            "run first."
        )
    users = select(scans.id, scans.catalog_id).where(scans.randoms_catalog_id == catalog.id)
    if scan := connection.execute(users.where(scans.catalog_id != catalog.id)).first():
        raise AstrokmError(
            f"Catalogue {catalog.name!r} is needed as the randoms of scan {scan.id}. To remove "
            f"that scan, first delete the catalogue that it scanned, {scan.catalog_id}."
        )


def carry_out(connection: Connection, deletion: Deletion) -> None:
    """Delete what was planned. Foreign keys remove the other rows of each run or catalogue."""
    for run_id in deletion.run_ids:
        connection.execute(delete(schema.assignments).where(schema.assignments.c.run_id == run_id))
        connection.execute(delete(schema.runs).where(schema.runs.c.id == run_id))
    if (catalog := deletion.catalog) is not None:
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {attributes_table(catalog)}")
        for table in (schema.objects, schema.scans):
            connection.execute(delete(table).where(table.c.catalog_id == catalog.id))
        connection.execute(delete(schema.catalogs).where(schema.catalogs.c.id == catalog.id))
