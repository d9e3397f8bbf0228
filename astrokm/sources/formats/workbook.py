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
_BUILT_IN_TIMES = (18, 19, 20, 21, 45, 47)
_TIME_CODE = rb'(?=[^"]*(h:m|m:s))(\[[^\]"]*\]|[^"\[dy])*'
_ISO_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")  # in an .ods, outside 0 to 24 hours


def _sexagesimal(duration: timedelta) -> str:
    """An angle that the spreadsheet took for a time, as it was typed."""
    minutes, rest = divmod(abs(duration), timedelta(minutes=1))
    seconds = f"{rest.total_seconds():09.6f}".rstrip("0").rstrip(".")
    return f"{'-' * (duration < timedelta())}{minutes // 60:02}:{minutes % 60:02}:{seconds}"


def _as_typed(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e15 else repr(cell)
    if isinstance(cell, str) and (duration := _ISO_DURATION.fullmatch(cell)):
        return duration.expand(r"\1\2:\3:\4")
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


def _zip_with_durations(data: bytes) -> bytes:
    """An .xlsx whose times of day are durations: as a time, a Dec of -2:12 is read as 21:48."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(copy, "w") as written:
        _require_compact(archive)
        for name in archive.namelist():
            content = archive.read(name)
            if name == "xl/styles.xml":
                for number in _BUILT_IN_TIMES:
                    content = content.replace(b'numFmtId="%d"' % number, b'numFmtId="46"')
                content = re.sub(rb'(?i)(formatCode=")%b"' % _TIME_CODE, rb'\1[h]:mm:ss"', content)
            written.writestr(name, content)
    return copy.getvalue()


def _xls_with_durations(data: bytes) -> bytes:
    """The same for an .xls, whose FORMAT records number the formats and XF records use them."""
    times = [number.to_bytes(2, "little") for number in _BUILT_IN_TIMES]
    for record in re.finditer(rb"(?s)\x1e\x04(.)\0(..).\0[\0\1]", data):
        code = data[record.end() : record.start(2) + ord(record[1])].replace(b"\0", b"")
        times += [record[2]] if re.fullmatch(_TIME_CODE, code, re.IGNORECASE) else []
    styles = rb"(?s)(\xe0\0\x14\0..)(?:%b)" % b"|".join(map(re.escape, times))
    return re.sub(styles, lambda style: style[1] + (46).to_bytes(2, "little"), data)


def sheets_as_csv(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each sheet that the user can see, and that is not empty."""
    data = _zip_with_durations(data) if data.startswith(b"PK") else _xls_with_durations(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        seen = (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        if seen and (text := _as_csv(workbook.get_sheet_by_name(about.name))).strip('\n,"'):
            yield about.name, text
