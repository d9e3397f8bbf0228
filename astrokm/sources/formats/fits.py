"""The tables in a FITS file."""

import io
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.io import fits
from astropy.table import MaskedColumn, Table

from astrokm.sources.formats.in_memory import frame_note, raw_from_table
from astrokm.sources.raw import RawTable, require_size


def _ascii_table(hdu: Any) -> Table:
    """An ASCII extension, in which astropy alone would read a blank or TNULL as 0."""
    table, written = Table(meta=dict(hdu.header)), np.array(hdu.data.view(np.ndarray))
    for column, key in zip(hdu.columns, written.dtype.names or (), strict=True):
        cells = np.char.strip(written[key])
        null = (cells == b"") | (cells == str(column.null or "").strip().encode())
        table[column.name] = MaskedColumn(
            hdu.data[column.name], mask=null, unit=column.unit or None
        )
    return table


def _extension_table(hdu: Any) -> Table:
    is_ascii = isinstance(hdu, fits.TableHDU)
    table = _ascii_table(hdu) if is_ascii else Table.read(hdu, unit_parse_strict="silent")
    for n, name in enumerate(hdu.columns.names, 1):
        if name in table.colnames:
            info, header = table[name].info, hdu.header
            if ucd := header.get(f"TUCD{n}"):
                info.meta = {**(info.meta or {}), "ucd": ucd}
            info.description = (
                header.get(f"TCOMM{n}") or info.description or header.comments[f"TTYPE{n}"]
            )
    return table


def fits_tables(data: bytes) -> list[RawTable]:
    """Each table extension, with the frame of its own header or else of the first."""
    found = []
    with fits.open(io.BytesIO(data), character_as_bytes=True) as hdus:
        for hdu in hdus:
            if isinstance(hdu, fits.BinTableHDU | fits.TableHDU):
                require_size(hdu.header["NAXIS2"], hdu.header["TFIELDS"])
                table = raw_from_table(_extension_table(hdu))
                note = table.frame_note or frame_note(dict(hdus[0].header))
                found.append(replace(table, title=hdu.name, frame_note=note))
    return found
