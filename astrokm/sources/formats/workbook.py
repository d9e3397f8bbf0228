"""Excel and OpenDocument workbooks. Each sheet is read as the CSV that it would be saved as."""

import csv
import html
import io
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any
from zipfile import ZipFile, ZipInfo

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.spellings.positions import heading_of
from astrokm.sky.spellings.table import LON
from astrokm.sources.formats.opening import plain_text
from astrokm.sources.names_and_types import may_hold_names
from astrokm.sources.raw import shown

_DAY_ZERO = datetime(1899, 12, 31)
_LAST_ANGLE = datetime(1900, 1, 16)  # 360 hours after day zero: any later is a real date
_CELL_BYTES = 32
_GENERAL, _DATE, _DURATION = 0, 22, 46  # Excel's own numbers for three formats
_BUILT_IN_TIMES = {**dict.fromkeys([18, 19, 20, 21], "h:mm"), 45: "mm:ss", 47: "mm:ss"}
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|am?/pm?')
_ISO_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")  # in an .ods, outside 0 to 24 hours
# An .ods keeps the text that it shows, which here begins with the minutes.
_ODS_MINUTES = re.compile(
    rb'office:time-value="-?PT\d+H(\d\d)M[^"]*"([^>]*>\s*<text:p>-?\1:[\d.,]+<)'
)


def _as_duration(cell: Any) -> Any:
    """A timedelta for an angle that the spreadsheet took for a time. Other cells are unchanged."""
    if isinstance(cell, str) and (parts := _ISO_DURATION.fullmatch(cell)):
        hours, minutes, seconds = (float(parts[1] + part) for part in parts.groups()[1:])
        return timedelta(hours=hours, minutes=minutes, seconds=seconds)
    if isinstance(cell, time):
        cell = datetime.combine(_DAY_ZERO, cell)
    elif type(cell) is date and cell < _LAST_ANGLE.date():
        cell = datetime.combine(cell, time())
    return cell - _DAY_ZERO if isinstance(cell, datetime) and cell < _LAST_ANGLE else cell


def _text(cell: Any, whole_below: float) -> str:
    if isinstance(cell, timedelta):
        minutes, rest = divmod(abs(cell), timedelta(minutes=1))
        seconds = f"{rest.total_seconds():09.6f}".rstrip("0").rstrip(".")
        return f"{'-' * (cell < timedelta())}{minutes // 60:02}:{minutes % 60:02}:{seconds}"
    is_whole = isinstance(cell, float) and cell.is_integer() and abs(cell) < whole_below
    return " ".join(str(int(cell) if is_whole else cell).splitlines())


def _column_texts(cells: list[Any]) -> list[str]:
    """Write a column's cells as text. Whole numbers and identifiers keep every digit."""
    is_whole = all(c.is_integer() and abs(c) < 2**63 for c in cells if isinstance(c, float))
    is_name = any(may_hold_names(cell) for cell in cells[:5] if isinstance(cell, str))
    return [_text(_as_duration(cell), 1e30 if is_whole or is_name else 1e15) for cell in cells]


def _as_shown(columns: list[list[Any]], marked: list[list[Any]]) -> None:
    """Restore hours and minutes, such as 16:41.7, that the sheet took for minutes and seconds.

    `marked` is a second reading of the sheet, in which the cells of that format differ. Excel gives
    12:30:45.2 the same format and hides its hours, so nothing is changed if any such cell has
    hours, or would become an RA past 24 h.
    """
    found = []
    for cells, marks in zip(columns, marked, strict=True):
        headings = (heading_of(cell) for cell in cells[:5] if isinstance(cell, str))
        most = timedelta(minutes=24 if any(h and h.axis == LON for h in headings) else 60)
        for row, (cell, mark) in enumerate(zip(cells, marks, strict=True)):
            if cell != mark and isinstance(duration := _as_duration(cell), timedelta):
                if abs(duration) >= most and isinstance(mark, float | str):
                    return
                found.append((cells, row, duration))
    for cells, row, duration in found:
        cells[row] = duration * 60


def _time_formats(codes: dict[int, str], marking: bool) -> dict[int, int]:
    """Choose a replacement for each number format that shows a time with no date.

    That is a duration, since as a time of day a Dec of -2:12 would be read as 21:48. When
    `marking`, a format that shows no hours becomes a number's, or a date's if it is [mm]:ss.
    """
    bare = {n: _LITERALS.sub("", code.lower()) for n, code in (_BUILT_IN_TIMES | codes).items()}
    return {
        number: _DURATION if "h" in code or not marking else _DATE if "[m" in code else _GENERAL
        for number, code in bare.items()
        if re.search("[hs]", code) and not re.search("[dy]", code)
    }


def _require_compact(archive: ZipFile) -> None:
    """Refuse an .xlsx with a stray far cell: the reader holds every empty cell up to it."""
    for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")):
        with archive.open(name) as stream:
            corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', stream.read(4096))
        if not corner:
            continue
        width = sum(26**n * (letter - 64) for n, letter in enumerate(corner[1][::-1]))
        if width * int(corner[2]) * _CELL_BYTES > limits.MAX_FILE_BYTES:
            raise AstrokmError(
                f"A sheet reaches to the cell {shown((corner[1] + corner[2]).decode())}, and would "
                f"unpack to over {limits.MAX_FILE_BYTES:,} bytes, the limit. Save it as CSV."
            )


def _restyled_part(name: str, content: bytes, marking: bool) -> bytes:
    if name == "content.xml" and marking:
        return _ODS_MINUTES.sub(rb'office:time-value="minutes"\2', content)
    if name != "xl/styles.xml":
        return content
    codes = {
        int(number[1]): html.unescape(code[1].decode())
        for tag in re.findall(rb'<[\w:]*numFmt (?:"[^"]*"|[^">])*', content)
        if (number := re.search(rb'numFmtId="(\d+)', tag))
        and (code := re.search(rb'formatCode="([^"]*)', tag))
    }
    new = _time_formats(codes, marking)
    uses = rb'(xf [^>]*?numFmtId=")(\d+)'
    return re.sub(uses, lambda use: b"%b%d" % (use[1], new.get(int(use[2]), int(use[2]))), content)


def _restyled_zip(data: bytes, marking: bool) -> bytes:
    """Copy an .xlsx or .ods file, with its time formats replaced as `_time_formats` says."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(copy, "w") as written:
        _require_compact(archive)
        for name in archive.namelist():
            written.writestr(ZipInfo(name), _restyled_part(name, archive.read(name), marking))
    return copy.getvalue()


def _restyled_xls(data: bytes, marking: bool) -> bytes:
    """Replace the time formats of an .xls file, which has FORMAT records that XF records use."""
    codes = {
        int.from_bytes(record[2], "little"): data[
            record.end() : record.start(2) + ord(record[1])
        ].decode("utf-16-le" if record[3] == b"\1" else "latin-1", "replace")
        for record in re.finditer(rb"(?s)\x1e\x04(.)\0(..).\0([\0\1])", data)
    }
    new = {
        old.to_bytes(2, "little"): number.to_bytes(2, "little")
        for old, number in _time_formats(codes, marking).items()
    }
    return re.sub(rb"(?s)(\xe0\0\x14\0..)(..)", lambda xf: xf[1] + new.get(xf[2], xf[2]), data)


def _sheets(data: bytes) -> Iterator[tuple[str, int, list[list[Any]]]]:
    """The name, first row and columns of each sheet that the user can see."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            sheet = workbook.get_sheet_by_name(about.name)
            columns = [*map(list, zip(*sheet.to_python(), strict=True))]
            yield about.name, (sheet.start or (0, 0))[0], columns


def sheets_as_csv(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each sheet that is not empty, each row on the line of its number."""
    restyled = _restyled_zip if data.startswith(b"PK") else _restyled_xls
    plain, marked = restyled(data, False), restyled(data, True)
    marks = {name: columns for name, _, columns in _sheets(marked)} if marked != plain else {}
    for name, first_row, columns in _sheets(plain):
        if name in marks:
            _as_shown(columns, marks[name])
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows(
            zip(*map(_column_texts, columns), strict=True)
        )
        if text.getvalue().strip('\n,"'):
            yield name, "\n" * first_row + plain_text(text.getvalue())
