"""The formats that astropy reads."""

import io
import warnings
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from astropy.io import ascii, fits, votable
from astropy.table import Table

from astrokm.errors import AstrokmError
from astrokm.sources.formats.astropy_tables import frame_note, sheet_from_table
from astrokm.sources.raw import Sheet, require_size, shown
from astrokm.sources.text.lines import lines_of
from astrokm.sources.votable_faults import readable_votable

_UNTYPED = ("ascii.html", "ascii.latex", "ascii.aastex")


def _fits_sheets(data: bytes) -> list[Sheet]:
    sheets = []
    with fits.open(io.BytesIO(data), character_as_bytes=True) as hdus:
        for hdu in hdus:
            if isinstance(hdu, fits.BinTableHDU | fits.TableHDU):
                require_size(hdu.header["NAXIS2"], hdu.header["TFIELDS"])
                sheet = sheet_from_table(_fits_table(hdu), hdu.name)
                note = sheet.frame_note or frame_note(dict(hdus[0].header))
                sheets.append(replace(sheet, frame_note=note))
    return sheets


def _fits_table(hdu: Any) -> Table:
    table = Table.read(hdu, unit_parse_strict="silent")
    for n, name in enumerate(hdu.columns.names, 1):
        if name in table.colnames and (ucd := hdu.header.get(f"TUCD{n}")):
            table[name].info.meta = {**(table[name].info.meta or {}), "ucd": ucd}
        if name in table.colnames and (comment := hdu.header.get(f"TCOMM{n}")):
            table[name].info.description = comment
    return table


def coosys_words(coosys: Any) -> str:
    """A VOTable's COOSYS, in the words that frames are recognised by."""
    system = str(coosys.system or "").replace("_", " ")
    # Services give an equinox beside ICRS too, where it means nothing.
    dated = coosys.equinox and "icrs" not in system.lower()
    words = f"system {system.removeprefix('eq ')}" + (f" equinox {coosys.equinox}" if dated else "")
    return words.replace("ecl FK5", "ecliptic")


def _votable_sheets(text: str) -> list[Sheet]:
    document = votable.parse(io.BytesIO(readable_votable(text)), verify="ignore")
    overflowed = False
    for info in document.iter_info():
        name, value = str(info.name).lower(), str(info.value).lower()
        if name == "error" or (name, value) == ("query_status", "error"):
            said = shown(info.content or info.value, 200)
            raise AstrokmError(f"The service reported an error in it: {said}. Run the query again.")
        overflowed |= value == "overflow" or (name == "warning" and "truncated" in value)
    systems = {coosys.ID: coosys_words(coosys) for coosys in document.iter_coosys()}
    tables = list(document.iter_tables())
    return [_votable_sheet(table, systems, overflowed) for table in tables]


def _votable_sheet(element: Any, systems: dict[str, str], overflowed: bool) -> Sheet:
    table = element.to_table(use_names_over_ids=True)
    for column, field in zip(table.itercols(), element.fields, strict=False):
        column.meta["coosys"] = systems.get(field.ref, "")
    return replace(
        sheet_from_table(table, element.name or element.ID or ""),
        frame_note="\n".join(systems.values()),
        from_simbad="simbad" in f"{element.ID} {element.name}".lower(),
        truncated=overflowed,
    )


def _parquet_sheets(data: bytes) -> list[Sheet]:
    if find_spec("pyarrow") is None:
        raise AstrokmError(
            "Parquet needs the extra `survey`. In astrokm's folder, run: pip install '.[survey]'"
        )
    from astrokm.sources.formats.parquet import read_table

    return [sheet_from_table(read_table(data))]


def _ascii_sheets(text: str, name: str) -> list[Sheet]:
    untyped = name in _UNTYPED
    options = {"converters": {"*": str}} if untyped else {}
    table = ascii.read(
        list(lines_of(text.rstrip("\n"))),
        format=name.removeprefix("ascii."),
        guess=False,
        **options,
    )
    sheet = sheet_from_table(table)
    return [replace(sheet, fields=[replace(field, untyped=untyped) for field in sheet.fields])]


def read_sheets(content: bytes | str, name: str) -> list[Sheet]:
    """The tables in a file of the format that astropy calls `name`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if isinstance(content, bytes):
                return _fits_sheets(content) if name == "fits" else _parquet_sheets(content)
            return _votable_sheets(content) if name == "votable" else _ascii_sheets(content, name)
    except (AstrokmError, MemoryError):
        raise
    except Exception as error:  # a damaged file can raise any kind
        kind = name.removeprefix("ascii.").upper()
        raise AstrokmError(
            f"It looks like {kind}, but is damaged, cut off or holds no table: {shown(error, 150)}."
        ) from None
