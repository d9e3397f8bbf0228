"""What a file says of its position in comments, descriptions and number formats."""

import io

import openpyxl
import pytest
import xlwt
from astropy.coordinates import SkyCoord
from astropy.io import fits
from astropy.table import Table
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table as Sheet
from odf.table import TableCell, TableRow
from odf.text import P
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from astrokm.errors import AstrokmError
from tests.files.reading import ingest, positions

_PRECESSED = SkyCoord(60, 20, unit="deg", frame="fk4").icrs
FROM_B1950 = (_PRECESSED.ra.deg, _PRECESSED.dec.deg)


def assert_all_at(content, expected):
    for position in positions(ingest(content)):
        assert tuple(position) == pytest.approx(expected, abs=1e-4)


def commented_fits(ra, dec, ra_comment, dec_comment):
    hdu, saved = fits.table_to_hdu(Table({"RA": [ra], "DEC": [dec]})), io.BytesIO()
    hdu.header.comments["TTYPE1"], hdu.header.comments["TTYPE2"] = ra_comment, dec_comment
    hdu.writeto(saved)
    return saved.getvalue()


def workbook(rows, number_format="General", epoch=CALENDAR_WINDOWS_1900):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.epoch = epoch
    for row in rows:
        book.active.append(row)
    for cell in book.active[len(rows)]:
        cell.number_format = number_format
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "# Column 1: ID\n# Column 2: RA (hours)\n# Column 3: Dec (deg)\n7 4.0 20.0\n",
        "# 1 - Dec\n# 2 - RA\n20.0 60.0\n",
        "# (1) dec (2) ra\n20.0 60.0\n",
        "#1:ra #2:dec #3:z\n60.0 20.0 0.1\n",
        "ID,RA,DEC\n,(J2000),(J2000)\n,(h),(deg)\n7,4.0,20.0\n",
        "ID RA DEC V\n   (h) (deg)\n7 4.0 20.0 13\n",
        "# name RA Dec z\n#      h  deg\na 4.0 20.0 0.1\n",
        "# name RA Dec z\n#  -   h  deg  -\na 4.0 20.0 0.1\n",
        "# name RA Dec z\n#      [h] [deg]\na 4.0 20.0 0.1\n",
        '"ra" "dec"\n"1" 60.0 20.0\n"2" 60.0 20.0\n',
        "ra,dec,eq\n60,20,1950.3\n",
        "name,ra,dec\na,60,20\nAverage,61,21\nStd dev,0.5,0.5\n",
        "global color=red\nfk5\n# mine\ncircle(60,20,0.1)\n",
        "#CRTFv0\nglobal coord=J2000\ncircle[[04h00m00s, +20.00.00], 5arcsec]\n",
        pytest.param(commented_fits(1.047198, 0.349066, "[rad] east", "[rad] north"), id="fits"),
    ],
)
def test_the_columns_and_their_units(content):
    assert_all_at(content, (60, 20))


@pytest.mark.parametrize(
    "content",
    [
        "ra,dec,Eq\n60,20,B1950\n",
        "ra,dec,system\n60,20,FK4\n",
        "#CRTFv0\ncircle[[60deg, 20deg], 5arcsec] coord=B1950\n",
        pytest.param(commented_fits(60.0, 20.0, "right ascension (B1950)", ""), id="fits"),
        pytest.param(
            workbook([["", "Position (B1950)"], ["Name", "RA", "Dec"], ["a", 60, 20]]), id="xlsx"
        ),
    ],
)
def test_an_old_equinox(content):
    assert_all_at(content, FROM_B1950)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# All angles in radians\nra,dec\n1.1,0.2\n", "speaks of radians"),
        ("RA (hh.mmss),Dec (dd.mmss)\n4.3015,20.3015\n", "after a point"),
        ("RA (mas),Dec (mas)\n40,20\n", "No RA and Dec"),
        ("ra,dec\n5,60,20\n9,60,20\n", "3 cells where 2"),
    ],
)
def test_what_cannot_be_read_as_it_stands(text, cause):
    with pytest.raises(AstrokmError, match=cause):
        ingest(text)


@pytest.mark.parametrize(
    "comment",
    [
        *("Right Ascension 1950 (degrees)", "RA and Dec are for 1950", "Right Ascension 1970"),
        *(
            "Precessed from B1950",
            "Plates of 1950.0",
            "The equinox is 1900",
            "Made in the FK4 system",
        ),
    ],
)
def test_a_frame_that_prose_hints_at_is_asked_for(comment):
    text = f"# {comment}\nra,dec\n60,20\n"
    with pytest.raises(AstrokmError, match="--frame fk4"):
        ingest(text)
    assert tuple(positions(ingest(text, frame="fk4"))[0]) == pytest.approx(FROM_B1950)
    assert_all_at(text.replace("ra,dec", "RAJ2000,DEJ2000"), (60, 20))


@pytest.mark.parametrize("comment", ["RA: hours", "RA in hours, Dec in degrees", "RA (h)"])
def test_so_is_a_unit(comment):
    text = f"# {comment}\nname,ra,dec\na,4.0,20.0\n"
    with pytest.raises(AstrokmError, match=r"a comment speaks of.*--ra-unit hours"):
        ingest(text)
    assert positions(ingest(text, ra_unit="hours")).tolist() == [[60, 20]]
    assert_all_at(text.replace("4.0", "60.0"), (60, 20))


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
@pytest.mark.parametrize(
    "form",
    [
        "h:mm:ss",
        "hh:mm:ss.0",
        "mm:ss.0",
        "[$-F400]h:mm:ss AM/PM",
        r"hh\ mm\ ss",
        '+hh"d"mm"m"ss"s";-hh"d"mm"m"ss"s"',
    ],
)
@pytest.mark.parametrize("dec_deg", [-2.2, 41.5])
def test_a_declination_that_a_workbook_holds_as_a_time(epoch, form, dec_deg):
    assert_all_at(workbook([["RA", "Dec"], [4 / 24, dec_deg / 24]], form, epoch), (60, dec_deg))


@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize("form", ["h:mm:ss", "[h]:mm:ss", "hh:mm:ss.0", "h:mm:ss″", r"hh\ mm\ ss"])
@pytest.mark.parametrize("dec_deg", [-0.5, -12.5, -48, 41.5])
def test_a_declination_that_an_xls_holds_as_a_time(from_1904, form, dec_deg):
    book = xlwt.Workbook()
    book.dates_1904, sheet = from_1904, book.add_sheet("a")
    for n, (name, hours) in enumerate([("RA", 4), ("Dec", dec_deg)]):
        sheet.write(0, n, name)
        sheet.write(1, n, hours / 24, xlwt.easyxf(num_format_str=form))
    book.save(saved := io.BytesIO())
    assert_all_at(saved.getvalue(), (60, dec_deg))


@pytest.mark.parametrize(
    ("time", "dec_deg"),
    [
        ("-PT00H30M00S", -0.5),
        ("-PT12H30M00S", -12.5),
        ("PT41H30M03.6S", 41.501),
        ("PT02H30M00S", 2.5),
    ],
)
def test_a_declination_that_an_ods_holds_as_a_time(time, dec_deg):
    book, sheet, head, row = OpenDocumentSpreadsheet(), Sheet(name="a"), TableRow(), TableRow()
    for name, value in (("RA", "PT04H00M00S"), ("Dec", time)):
        head.addElement(TableCell(valuetype="string", stringvalue=name))
        row.addElement(TableCell(valuetype="time", timevalue=value))
    for parent, child in ((sheet, head), (sheet, row), (book.spreadsheet, sheet)):
        parent.addElement(child)
    book.write(saved := io.BytesIO())
    assert_all_at(saved.getvalue(), (60, dec_deg))


@pytest.mark.parametrize(
    ("form", "minutes", "expected"),
    [
        ("mm:ss.0", (16.695, 36.5), (250.425, 36.5)),  # typed as 16:41.7 and 36:30.0
        ("mm:ss", (4, -2.2), (60, -2.2)),
        ("[mm]:ss", (4, 72.5), (60, 72.5)),
        ("mm:ss.0", (750, 36), (187.5, 0.6)),  # the format hides the hours of 12:30:00.0
        ("mm:ss.0", (42, 36), (10.5, 0.6)),  # and 42:00.0 is no RA
        ("h:mm:ss", (16, 36), (4, 0.6)),
    ],
)
def test_minutes_and_seconds_are_read_as_the_sheet_shows_them(form, minutes, expected):
    days, book = [n / 1440 for n in minutes], xlwt.Workbook()
    sheet = book.add_sheet("a")
    for n, name in enumerate(["RA", "Dec"]):
        sheet.write(0, n, name)
        sheet.write(1, n, days[n], xlwt.easyxf(num_format_str=form))
    book.save(saved := io.BytesIO())
    assert_all_at(saved.getvalue(), expected)
    assert_all_at(workbook([["RA", "Dec"], days], form), expected)


def test_so_are_they_in_an_ods():
    book, sheet, head, row = OpenDocumentSpreadsheet(), Sheet(name="a"), TableRow(), TableRow()
    for name, value, text in (("RA", "PT00H16M41.7S", "16:41.70"), ("Dec", "PT00H36M00S", "00:36")):
        head.addElement(TableCell(valuetype="string", stringvalue=name))
        row.addElement(cell := TableCell(valuetype="time", timevalue=value))
        cell.addElement(P(text=text))
    for parent, child in ((sheet, head), (sheet, row), (book.spreadsheet, sheet)):
        parent.addElement(child)
    book.write(saved := io.BytesIO())
    assert_all_at(saved.getvalue(), (250.425, 0.6))


def test_long_whole_numbers_in_a_workbook_keep_every_digit():
    rows = [
        [2.0**59 + 128 * n, 50, 1, 2.0**55 + 8, mass, 3e33] for n, mass in enumerate([2e15, 0.5])
    ]
    catalog = ingest(workbook([["source_id", "ra", "dec", "key", "mass", "watts"], *rows]))
    assert catalog.names.tolist() == [str(int(float(f"{row[0]:.16g}"))) for row in rows]
    assert [c.values.dtype.kind for c in catalog.columns] == ["i", "i", "f", "f"]
