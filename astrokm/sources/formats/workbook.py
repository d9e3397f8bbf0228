"""Excel and OpenDocument workbooks. Each sheet is read as the CSV that it would be saved as."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.formats.opening import plain_text
from astrokm.sources.raw import shown

_DAY_ZERO = datetime(1899, 12, 31)
_LAST_ANGLE = datetime(1900, 1, 16)  # 360 hours on
_CELL_BYTES = 32
# Excel's number formats for a time with no date. Number 46 is the duration [h]:mm:ss.
_BUILT_IN_TIME = re.compile(rb'numFmtId="(1[89]|2[01]|4[57])"')
_CUSTOM_TIME = re.compile(rb'formatCode="(?=[^"]*(h:m|m:s))(\[[^\]"]*\]|[^"\[dy])*"', re.I)


def _sexagesimal(duration: timedelta) -> str:
    """An angle that the spreadsheet took for a time, as it was typed."""
    minutes, rest = divmod(abs(duration), timedelta(minutes=1))
    seconds = f"{rest.total_seconds():09.6f}".rstrip("0").rstrip(".")
    return f"{'-' * (duration < timedelta())}{minutes // 60:02}:{minutes % 60:02}:{seconds}"


def _as_typed(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e15 else repr(cell)
    if isinstance(cell, time):
        cell = datetime.combine(_DAY_ZERO, cell)
    elif type(cell) is date and cell < _LAST_ANGLE.date():
        cell = datetime.combine(cell, time())
    if isinstance(cell, datetime) and cell < _LAST_ANGLE:
        cell = cell - _DAY_ZERO
    return _sexagesimal(cell) if isinstance(cell, timedelta) else " ".join(str(cell).splitlines())


def _as_csv(sheet: CalamineSheet) -> str:
    """The sheet's cells, each row on the line of its number."""
    text = io.StringIO()
    text.write("\n" * (sheet.start or (0, 0))[0])
    csv.writer(text, lineterminator="\n").writerows(
        map(_as_typed, row) for row in sheet.to_python()
    )
    return plain_text(text.getvalue())


def require_compact(archive: ZipFile) -> None:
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


def with_durations(archive: ZipFile) -> bytes:
    """An .xlsx whose times of day are durations: as a time, a Dec of -2:12 is read as 21:48."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as written:
        for name in archive.namelist():
            content = archive.read(name)
            if name == "xl/styles.xml":
                content = _BUILT_IN_TIME.sub(b'numFmtId="46"', content)
                content = _CUSTOM_TIME.sub(b'formatCode="[h]:mm:ss"', content)
            written.writestr(name, content)
    return copy.getvalue()


def sheets_as_csv(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each sheet that the user can see, and that is not empty."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        seen = (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        if seen and (text := _as_csv(workbook.get_sheet_by_name(about.name))).strip('\n,"'):
            yield about.name, text
