"""Which format a file is in, told from its content and never from its name."""

import re

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Request
from astrokm.sources.formats import simbad_export, vizier
from astrokm.sources.formats.opening import decoded
from astrokm.sources.raw import Sheet
from astrokm.sources.text.lines import lines_of
from astrokm.sources.text.table import text_sheet

_HEAD_CHARS = 200_000
_BINARY = {b"SIMPLE  =": "fits", b"PAR1": "parquet"}
_UNREAD = {
    b"PK\x03\x04": "It is a workbook or a zip archive. Save the sheet as CSV, or unpack it.",
    b"\xd0\xcf\x11\xe0": "It is an Excel workbook. Save the sheet as CSV.",
    b"\x89HDF": "It is HDF5. Read it with astropy and pass the Table, or save it as FITS.",
    b"SQLite format 3": "It is a database. Did you mean --db?",
}
# Formats that astropy reads, by its names for them.
_SIGNATURES = {
    "votable": r"(?is)\A\s*+<.{0,5000}?[<:]?VOTABLE\b",
    "ascii.html": r"(?i)\A\s*+<(\?xml|!doctype|html|table|head|body|div)",
    "ascii.ecsv": r"\A\s*+# ?%ECSV",
    "ascii.cds": r"(?i)^ *+Byte-by-byte Description",
    "ascii.ipac": r"(?i)^\|.*\n\|[ -]*+(c|i|l|r|d|f|char|int|long|real|double|float|date)[ -]*+\|"
    r"|^\|.*\| *+\n [^|\n]*\d[^|\n]*+$",
    "ascii.sextractor": r"\A#\s++1 ++[A-Z_]+\b.*\n#\s++\d++ ++[A-Z]",
    "ascii.daophot": r"\A#K ",
    "ascii.aastex": r"^\\begin\{deluxetable",
    "ascii.latex": r"^ *+\\begin\{tabular",
}


def _by_astropy(content: bytes | str, name: str) -> list[Sheet]:
    from astrokm.sources.formats.astropy_formats import read_sheets

    return read_sheets(content, name)


def _text_sheets(text: str, request: Request) -> list[Sheet]:
    head = text[:_HEAD_CHARS]
    if not text or text.isspace():
        raise AstrokmError("It is empty.")
    if re.match(r'\s*(\[\s*[\[{]|\{\s*")', head):
        raise AstrokmError("It is JSON. Save the table as CSV or as a VOTable.")
    for name, signature in _SIGNATURES.items():
        if re.search(signature, head, re.MULTILINE):
            return _by_astropy(text, name)
    lines = lines_of(text)
    if simbad_export.is_export(head):
        return simbad_export.sheets(lines, request)
    if vizier.is_export(head):
        return vizier.sheets(lines, request)
    return [text_sheet(lines, request)]


def sheets_in(data: bytes, request: Request) -> list[Sheet]:
    """Every table in a file."""
    for magic, name in _BINARY.items():
        if data.startswith(magic):
            return _by_astropy(data, name)
    for magic, advice in _UNREAD.items():
        if data.startswith(magic):
            raise AstrokmError(advice)
    return _text_sheets(simbad_export.script_data(decoded(data)), request)
