"""An astropy Table as a catalogue, by the rules that files are read by."""

from astropy.table import Table

from astrokm.sources.assemble import catalog_from_sheet
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.astropy_tables import sheet_from_table
from astrokm.sources.merge import merged


def catalog_from_table(table: Table, request: Request) -> Catalog:
    """Find a table's position, frame, identifier and type, and keep its other columns."""
    return merged([catalog_from_sheet(sheet_from_table(table), request)])
