"""Opening a catalogue or a run, with the `CatalogRows` that suits it: stored or linked."""

from astrokm.catalogs.linked import LinkedRows
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.stored import StoredRows
from astrokm.store.catalogs import CatalogKey, find_catalog
from astrokm.store.connection import Store
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import RunKey, find_run


def _rows(store: Store, catalog: CatalogRecord, scheduler: str | None) -> CatalogRows:
    return (LinkedRows if catalog.link else StoredRows)(store, catalog, scheduler)


def open_catalog(
    store: Store, wanted: CatalogKey | None, scheduler: str | None = None
) -> CatalogRows:
    """The rows of the catalogue with this name or id; by default, of the one last ingested."""
    with store.reading() as connection:
        return _rows(store, find_catalog(connection, wanted), scheduler)


def open_run(
    store: Store, wanted: RunKey, scheduler: str | None = None
) -> tuple[RunRecord, CatalogRows]:
    """A run, and the rows of its catalogue."""
    with store.reading() as connection:
        run = find_run(connection, wanted)
    return run, _rows(store, run.catalog, scheduler)
