"""For plugins: reading an astropy Table by the same rules as a file."""

from typing import Any

from astrokm.sources.assemble import catalog_from_raw
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.in_memory import raw_from_table
from astrokm.sources.merge import merge_catalogs


def catalog_from_table(table: Any, request: Request) -> Catalog:
    """Find a Table's position, frame, identifier and type, and keep its other columns."""
    return merge_catalogs([[catalog_from_raw(raw_from_table(table), request)]])
