"""Random points that show where objects could have been seen."""

from astrokm.arrays import Floats
from astrokm.catalogs.fitting import Recipe
from astrokm.catalogs.opening import open_catalog
from astrokm.catalogs.rows import CatalogRows
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import POSITION_NAMES, SKY_FEATURES
from astrokm.sky.spellings import is_position
from astrokm.store.catalogs import CatalogKey
from astrokm.store.expressions import columns_in
from astrokm.store.records import CatalogRecord


def open_randoms(rows: CatalogRows, wanted: CatalogKey | None) -> CatalogRows | None:
    """The catalogue that is to be the randoms for these rows, if one is wanted."""
    if wanted is None:
        return None
    randoms = open_catalog(rows.store, wanted)
    if randoms.catalog.id == rows.catalog.id:
        raise AstrokmError(
            f"{randoms.catalog.name!r} cannot be its own randoms. Name the objects with --catalog, "
            "as the default is the catalogue last ingested."
        )
    return randoms


def cuts_by_position(catalog: CatalogRecord, where: str | None) -> bool:
    """Whether a --where condition uses position, and so may change the footprint."""
    used = columns_in(where)
    named = [column for column in catalog.all_columns if column.name.lower() in used]
    return any(column.name in POSITION_NAMES or is_position(column) for column in named)


def randoms_deg(randoms: CatalogRows, catalog: CatalogRecord, where: str | None) -> Floats:
    """Read the randoms' RA and Dec, applying the objects' --where if it cuts by position."""
    randoms.catalog.require_positions("--randoms")
    if where is None or not cuts_by_position(catalog, where):
        return randoms.positions_deg(None)
    if not columns_in(where) <= {*SKY_FEATURES}:
        raise AstrokmError(
            "--where cuts by position, and the same cut cannot be made in the randoms. Ingest the "
            "objects and randoms of that part of the sky, or cut by ra_deg and dec_deg alone."
        )
    return randoms.positions_deg(where)


def recipe_randoms_deg(rows: CatalogRows, recipe: Recipe) -> Floats | None:
    """The positions of a run's randoms, if it has any."""
    randoms = open_randoms(rows, recipe.randoms)
    return randoms_deg(randoms, rows.catalog, recipe.selection.where) if randoms else None
