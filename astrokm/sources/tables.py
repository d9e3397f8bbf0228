"""An astropy Table as a catalogue, by the rules that files are read by."""

from astropy.table import Table

from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.files.assemble import catalog_from_sheet
from astrokm.sources.files.astropy_tables import sheet_from_table
from astrokm.sources.files.cells import to_column
from astrokm.sources.files.merge import merged


def catalog_from_table(table: Table, request: Request) -> Catalog:
    """Find a table's position, frame, identifier and type, and keep its other columns."""
    return merged([catalog_from_sheet(sheet_from_table(table), request)])


def columns_of(table: Table) -> list[Column]:
    """Every column under its own name, as int64, float64 or text."""
    return [to_column(field) for field in sheet_from_table(table).fields]
