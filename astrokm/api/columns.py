"""`columns`: list a catalogue's columns and their roles, or correct the roles."""

from astrokm.api.session import Session
from astrokm.catalogs.corrections import Corrections, corrected
from astrokm.catalogs.opening import open_catalog
from astrokm.report.text.columns import ColumnListing, column_rows
from astrokm.store.catalogs import CatalogKey, find_catalog, role_candidates, set_roles
from astrokm.store.listings import list_runs


def columns(
    db: Session,
    /,
    *,
    catalog: CatalogKey | None = None,
    as_: Corrections = None,
    parallax_offset: float | None = None,
) -> ColumnListing:
    """A catalogue's columns, each with its unit, role, count and range.

    Parameters
    ----------
    catalog : str or int, optional
        By default the one last ingested.
    as_ : str or dict, optional
        Roles to set first, such as "redshift=z_app" or {"redshift": "z_app"}. None clears one.
    parallax_offset : float, optional
        In mas. It is added to parallaxes to give a distance.

    Examples
    --------
    >>> "magnitude" in db.columns()["role"]
    True
    """
    if is_changed := bool(as_) or parallax_offset is not None:
        with db.store.writing() as connection:
            record = find_catalog(connection, catalog)
            roles = corrected(record, role_candidates(connection, record), as_, parallax_offset)
            set_roles(connection, record.id, roles)
    rows = open_catalog(db.store, catalog)
    listing = column_rows(rows.catalog, rows.ranges())
    with db.store.reading() as connection:
        if is_changed and any(
            run["catalog_id"] == rows.catalog.id for run in list_runs(connection)
        ):
            listing.remarks.append("Stored runs are unchanged. Make a new run to use this.")
    return listing
