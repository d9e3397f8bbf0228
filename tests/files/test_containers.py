"""Workbooks, zip archives and CDS data files give the objects that a clean CSV gives."""

import gzip
import io
import zipfile
from datetime import time, timedelta
from itertools import zip_longest

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Request
from astrokm.sources.files import read
from tests.files.reading import columns, ingest, positions
from tests.files.test_text_tables import CLEAN, TWO

HEAD, ONE, OTHER = (
    ["name", "ra", "dec", "mag"],
    ["NGC 1", 187.5, 12.25, 9.5],
    ["Sérsic 2", 30.75, -0.5, 10.25],
)
SHEETS = {
    "clean": [HEAD, ONE, OTHER],
    "title and gaps": [["My galaxies, 2020"], [], HEAD, ONE, [], OTHER],
    "away from A1": [[], [], *([None, None, *row] for row in (HEAD, ONE, OTHER))],
    "units and a total": [
        HEAD,
        [None, "deg", "deg", "mag"],
        ONE,
        OTHER,
        ["Total", 218.25, 11.75, 19.75],
    ],
    "numbers as text": [HEAD, list(map(str, ONE)), ["Sérsic 2", "30,75", "-0,5", "10,25"]],
    "wrapped headings": [["name", "RA\n(deg)", "Dec\n(deg)", "mag"], ONE, OTHER],
    "sexagesimal": [
        HEAD,
        ["NGC 1", "12 30 00", "+12 15 00", 9.5],
        ["Sérsic 2", "02:03:00", "-00:30:00", 10.25],
    ],
}


def workbook(kind, **sheets):
    file = io.BytesIO()
    if kind == "xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for r, c, cell in ((r, *at) for r, row in enumerate(rows) for at in enumerate(row)):
                sheet.write(r, c, cell)
        book.save(file)
    else:
        with pd.ExcelWriter(file, engine={"xlsx": "openpyxl", "ods": "odf"}[kind]) as writer:
            for name, rows in sheets.items():
                frame = pd.DataFrame(list(zip_longest(*rows)), dtype=object).T
                frame.to_excel(writer, sheet_name=name, header=False, index=False)
    return file.getvalue()


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def assert_clean(catalog):
    np.testing.assert_allclose(positions(catalog), TWO)
    assert catalog.names.tolist() == ["NGC 1", "Sérsic 2"]
    assert columns(catalog) == {"mag": [9.5, 10.25]}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
@pytest.mark.parametrize("form", SHEETS)
def test_a_sheet_gives_the_objects_of_its_csv(kind, form):
    assert_clean(ingest(workbook(kind, Notes=[["Observed in May"]], Data=SHEETS[form], Empty=[])))


def test_table_chooses_the_sheet_and_messages_give_its_row():
    data = workbook("xlsx", North=SHEETS["clean"], South=[[], HEAD, ["a", 50, 95, 1]])
    assert_clean(ingest(data, table="north"))
    with pytest.raises(AstrokmError, match=r"--table: 1: North \(2 rows\), 2: South"):
        ingest(data)
    with pytest.raises(AstrokmError, match="Line 3: dec is '95'"):
        ingest(data, table=2)


def test_angles_that_the_spreadsheet_took_for_times():
    book = openpyxl.Workbook()
    book.active.append(["id", "ra", "dec", "ok"])
    book.active.append([1, time(12, 30, 0, 240_000), timedelta(hours=41, minutes=15), True])
    book.active.append([2, time(0, 30), timedelta(hours=72, minutes=30), False])
    book.active.append([3, time(23, 0), timedelta(hours=48), False])
    book.active["C3"].number_format = book.active["C4"].number_format = "h:mm:ss"
    book.create_sheet("Old").append(["ra", "dec"])
    book["Old"].append([50, 1])
    book["Old"].sheet_state = "hidden"
    catalog = ingest(saved(book))
    np.testing.assert_allclose(positions(catalog), [[187.501, 41.25], [7.5, 72.5], [345, 48]])
    assert columns(catalog) == {"id": [1, 2, 3], "ok": [1, 0, 0]}


def test_a_stray_far_cell_is_refused_at_once():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "ra", "x"
    with pytest.raises(AstrokmError, match=r"XFD1048576.*limit"):
        ingest(saved(book))


@pytest.mark.parametrize(
    "content",
    [CLEAN, gzip.compress(CLEAN.encode(), mtime=0), workbook("xlsx", A=SHEETS["clean"])],
    ids=["csv", "gzip", "xlsx"],
)
def test_a_zip_that_holds_a_table(content):
    others = {"out/": "", "out/README.txt": "ra,dec\n50,1\n", "__MACOSX/._t": b"\0", "a.png": b"\0"}
    assert_clean(ingest(zipped({"out/t": content, **others})))


def test_a_zip_never_hides_a_table_that_it_cannot_read():
    data = zipped({"a.csv": CLEAN, "b.csv": "ra,dec\n50,1,2\n"})
    with pytest.raises(AstrokmError, match=r"2: b.csv \(unreadable\)"):
        ingest(data)
    with pytest.raises(AstrokmError, match=r"b\.csv: Line 2 has 3 cells"):
        ingest(data, table="b.csv")
    assert_clean(ingest(data, table="a.csv"))
    with pytest.raises(AstrokmError, match="cut off"):
        ingest(data[:-30])


def test_limits_apply_after_unpacking(monkeypatch):
    rows = [HEAD, *[ONE] * 500]
    for data in (zipped({"t": CLEAN + "a,50,1,2\n" * 5000}), workbook("xlsx", A=rows)):
        assert len(data) < 30_000
        for limit, value in (("MAX_FILE_BYTES", 30_000), ("MAX_ROWS", 400)):
            with monkeypatch.context() as patch, pytest.raises(AstrokmError, match="limit"):
                patch.setattr(limits, limit, value)
                ingest(data)


RULE = "-" * 80
README = f"""X/1   Some galaxies
Byte-by-byte Description of file: other.dat table[12].dat
{RULE}
   Bytes Format Units   Label     Explanations
{RULE}
   1-  8  A8    ---     name      Name
  10- 11  I2    h       RAh       Right ascension (J2000)
  13- 14  I2    min     RAm       Right ascension (J2000)
      16  A1    ---     DE-       Sign (J2000)
  17- 18  I2    deg     DEd       Declination (J2000)
  20- 21  I2    arcmin  DEm       Declination (J2000)
  23- 27  F5.2  mag     mag       ? Magnitude
{RULE}
"""
ROWS = "NGC 1    12 30 +12 15  9.50\nSérsic 2 02 03 -00 30 10.25\n"


def test_a_cds_file_beside_its_readme(tmp_path):
    (tmp_path / "ReadMe").write_text(README)
    (tmp_path / "table1.dat.gz").write_bytes(gzip.compress(ROWS.encode()))
    (tmp_path / "mine.csv").write_text(CLEAN, "utf-8")
    for name in ("table1.dat.gz", "mine.csv"):
        assert_clean(read(Request([tmp_path / name])))
    assert_clean(ingest(zipped({"X/ReadMe": README, "X/table2.dat": ROWS})))
    with pytest.raises(AstrokmError, match="data file"):
        read(Request([tmp_path / "ReadMe"]))


@pytest.mark.parametrize("blank", ["  ---", "   --", "  ...", ""])
def test_blanks_in_a_machine_readable_table(blank):
    assert columns(ingest(README + ROWS.replace(" 9.50", blank))) == {"mag": [None, 10.25]}


def test_a_binary_workbook_is_refused_by_name(cli):
    with zipfile.ZipFile("stars.xlsb", "w") as archive:
        archive.writestr("xl/workbook.bin", b"")
    assert "Save it as .xlsx" in cli("ingest", "stars.xlsb", ok=False).err
