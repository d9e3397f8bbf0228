"""Which format a file is in, told from its content and never from its name."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from pathlib import PurePosixPath
from zipfile import ZipFile

import numpy as np

from astrokm.errors import AstrokmError, needing_extra
from astrokm.sources.catalog import Request
from astrokm.sources.formats.opening import (
    decompressed,
    file_bytes,
    file_text,
    read_as,
    readme_beside,
    require_bytes,
)
from astrokm.sources.formats.simbad_export import is_simbad_export, script_data, simbad_tables
from astrokm.sources.formats.vizier import is_vizier_export, vizier_tables
from astrokm.sources.positions.pairs import best_pairs
from astrokm.sources.raw import RawTable
from astrokm.sources.text.lines import Lines, lines_of
from astrokm.sources.text.table import require_one_header, text_table

_HEAD_CHARS = 200_000
_UNREAD = {
    b"\x89HDF": "It is HDF5. Read it with astropy and pass the Table, or save it as FITS.",
    b"SQLite format 3": "It is a database. Did you mean --db?",
    b"%PDF": "It is a PDF. Fetch the table from the journal or VizieR, or paste it into a CSV.",
}
# These signatures settle a text's format. The names are astropy's, where it has a reader.
_DECLARED = {
    "votable": r"(?is)\A\s*+<.{0,5000}?[<:]?VOTABLE\b",
    "html": r"(?i)\A\s*+<(\?xml|!doctype|html|table|head|body|div)\b",
    "ecsv": r"\A\s*+# ?%ECSV",
    "tdat": r"^<HEADER>\s*$",
    "cds": r"(?i)^ *+Byte-by-byte Description.*\n(?:.*\n){0,4}? *+Bytes ++Format",
    "crtf": r"\A\s*+#CRTF",
    "ds9": r"(?i)\A\s*+# Region file format|^(circle|point|ellipse|box|annulus)\([-+ ]*+\d"
    r"|^(fk[45]|icrs|[jb]\d{4}|galactic|ecliptic|image)\s*[;\n]\s*+"
    r"(circle|(\w+ )?point|ellipse|box|annulus|[eb]?panda)[( ]",
}
# A plain table may look like one of these by chance, and is read as plain if the guess fails.
_GUESSED = {
    "ipac": r"(?i)^\|.*\n\|[ -]*+(c|i|l|r|d|f|char|int|long|real|double|float|date)[ -]*+\|"
    r"|^\|.*\| *+\n [^|\n]*\d[^|\n]*+$",
    "sextractor": r"\A#\s++1 ++[A-Z_]+\b.*\n#\s++\d++ ++[A-Z]",
    "daophot": r"\A#K \w+ *+= ",
    "aastex": r"^\\begin\{deluxetable",
    "latex": r"^ *+\\begin\{tabular",
}
_NO_TABLE = re.compile(
    r"(^|/)(\.|__MACOSX|(read_?me|licen[cs]e|notes?|manifest|md5sums?)(\.\w+)?$)"
    r"|/$|\.(pdf|md|rst|docx?|png|jpe?g|gif|e?ps|py|json|log|sql|bib)$",
    re.IGNORECASE,
)


def _format_of(head: str) -> str | None:
    """Name the format that a text's beginning declares or suggests; None for a plain table."""
    if re.match(r'\s*(\[\s*[\[{]|\{\s*")', head):
        raise AstrokmError("It is JSON. Save the table as CSV or as a VOTable.")
    signatures = (_DECLARED | _GUESSED).items()
    return next((name for name, sign in signatures if re.search(sign, head, re.MULTILINE)), None)


def _document_tables(text: str, kind: str) -> list[RawTable]:
    with read_as(kind):
        if kind == "votable":
            from astrokm.sources.formats.votable import votable_tables

            return votable_tables(text)
        from astrokm.sources.formats.region_files import region_table

        return [region_table(text, kind)]


def _astropy_tables(lines: Lines, kind: str, request: Request) -> list[RawTable]:
    """Read the lines in this format. If it was only guessed, and fails, read them as plain text."""
    from astrokm.sources.formats.astropy_text import astropy_table

    try:
        with read_as(kind):
            found = astropy_table(lines, kind)
    except AstrokmError:
        if kind in _DECLARED:
            raise
        return _plain_tables(lines, request)
    if kind in _GUESSED:
        with suppress(AstrokmError):
            if not (request.plain or best_pairs(found, request)):
                plain = _plain_tables(lines, request)
                if all(table.has_header and best_pairs(table, request) for table in plain):
                    return plain
        marked = np.array([line.strip()[:1] in "#|\\" for line in lines])
        start = int(marked.argmin())
        require_one_header(lines[:start], lines[start:][np.flatnonzero(marked[start:])])
    return [found]


def _plain_tables(lines: Lines, request: Request) -> list[RawTable]:
    if not lines:
        raise AstrokmError("It is empty.")
    head = lines.text[:_HEAD_CHARS]
    if is_simbad_export(head):
        return simbad_tables(lines, request)
    if is_vizier_export(head):
        return vizier_tables(lines, request)
    return [text_table(lines, request)]


def _is_described(name: str, readme: str, text: str) -> bool:
    """Whether a CDS ReadMe gives the columns of this file, which does not name them itself."""
    listed = re.findall(r"(?i)Byte-by-byte Description of file: *(.*)", readme)
    return any(
        fnmatch(name, each) for line in listed for each in re.split(r"[, ]+", line)
    ) and not text.startswith(("#", "Title:"))


def _titled(title: str, read: Callable[[], list[RawTable]]) -> list[RawTable]:
    """Read one sheet or zipped file. A failure is only noted, as another may be the one wanted."""
    try:
        found = read()
    except AstrokmError as error:
        return [RawTable([], title, problem=f"{title}: {error.args[0]}")]
    return [replace(t, title=f"{title} {t.title}" if len(found) > 1 else title) for t in found]


def _workbook_tables(data: bytes, request: Request) -> list[RawTable]:
    from astrokm.sources.formats.workbook import sheets_as_csv

    def read(text: str) -> list[RawTable]:
        return [text_table(lines_of(text), request, delimiter=",")]

    with read_as("workbook"):
        sheets = list(sheets_as_csv(data))
    return [table for name, text in sheets for table in _titled(name, partial(read, text))]


def _zipped_tables(data: bytes, request: Request) -> list[RawTable]:
    with read_as("zip"), ZipFile(io.BytesIO(data)) as archive:
        require_bytes(sum(member.file_size for member in archive.infolist()))
        names = archive.namelist()
        if "xl/workbook.bin" in names:  # its reader would take a Dec of -0:30 for 23:30
            raise AstrokmError("It is a binary Excel workbook. Save it as .xlsx or as CSV.")
        if {"xl/workbook.xml", "content.xml"} & {*names}:
            return _workbook_tables(data, request)

        def read(name: str) -> list[RawTable]:
            path, content = PurePosixPath(name), decompressed(archive.read(name))
            readme = str(path.with_name("ReadMe"))
            described = file_text(archive.read(readme)) if readme in names else ""
            return _tables_in(content, path.name, described, request, zipped=True)

        members = [name for name in names if not _NO_TABLE.search(name)]
        return [table for name in members for table in _titled(name, partial(read, name))]


def _binary_tables(data: bytes) -> list[RawTable] | None:
    if data.startswith(b"SIMPLE  ="):
        from astrokm.sources.formats.fits import fits_tables

        with read_as("fits"):
            return fits_tables(data)
    is_parquet = data.startswith(b"PAR1\x15") or data[:4] == data[-4:] == b"PAR1"
    if not is_parquet:
        return None
    with needing_extra("survey", "Parquet"):
        from astrokm.sources.formats.parquet import parquet_table

    with read_as("parquet"):
        return [parquet_table(data)]


def _tables_in(
    data: bytes, name: str, readme: str, request: Request, zipped: bool = False
) -> list[RawTable]:
    if (found := _binary_tables(data)) is not None:
        return found
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _workbook_tables(data, request)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        if zipped and name.lower().endswith(".zip"):
            raise AstrokmError("It is a zip within a zip. Unpack it.")
        return _zipped_tables(data, request)
    for magic, advice in _UNREAD.items():
        if data.startswith(magic):
            raise AstrokmError(advice)
    text, name = script_data(file_text(data)), re.sub(r"\.(gz|bz2|xz)$", "", name)
    del data  # a large file need not be held twice
    if _is_described(name, readme, text):
        from astrokm.sources.formats.astropy_text import table_beside_readme

        with read_as("cds"):
            return [table_beside_readme(lines_of(text), name, lines_of(readme))]
    kind = _format_of(text[:_HEAD_CHARS])
    if kind in ("votable", "ds9", "crtf"):
        return _document_tables(text, kind)
    lines = lines_of(text)
    return _astropy_tables(lines, kind, request) if kind else _plain_tables(lines, request)


def tables_in_file(path: str, request: Request) -> list[RawTable]:
    """Every table in a file, or in standard input for `-`."""
    return _tables_in(file_bytes(path), PurePosixPath(path).name, readme_beside(path), request)
