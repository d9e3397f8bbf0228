"""Text as people type and save it gives the same objects, or a message naming the cause."""

import bz2
import gzip
import lzma

import numpy as np
import pytest

from astrokm.errors import AstrokmError
from tests.files.reading import columns, ingest, positions

TWO = [[187.5, 12.25], [30.75, -0.5]]
CLEAN = "name,ra,dec,mag\nNGC 1,187.5,12.25,9.5\nSérsic 2,30.75,-0.5,10.25\n"

SAVED = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", " | "),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": 'name,ra,dec,mag\nNGC 1,"187,5","12,25","9,5"\n'
    'Sérsic 2,"30,75","-0,5","10,25"\n',
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": "My galaxies, 2020\nRA and Dec from the survey\n\n" + CLEAN,
    "padded title": "Exported,2020,,\n,,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "comments": "# made by hand\n" + CLEAN + "# end\n",
    "commented header": "# " + CLEAN,
    "units row": CLEAN.replace("mag\n", "mag\n,deg,deg,mag\n"),
    "RDB": CLEAN.replace("mag\n", "mag\nS,N,N,N\n").replace(",", "\t"),
    "repeated header": CLEAN.replace("\nS", "\nname,ra,dec,mag\nS"),
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "trailing delimiters on rows": CLEAN.replace("5\n", "5,\n"),
    "footer": CLEAN + "(2 rows)\n",
    "total": CLEAN + "Total,218.25,11.75,19.75\n",
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "typeset minus": CLEAN.replace("-", "−"),
    "space before quote": 'mag, name, ra, dec\n9.5, "NGC 1", 187.5, 12.25\n'
    '10.25, "Sérsic 2", 30.75, -0.5\n',
    "Markdown": "|name|ra|dec|mag|\n|---|--:|--:|--:|\n|NGC 1|187.5|12.25|9.5|\n"
    "|Sérsic 2|30.75|-0.5|10.25|\n",
    "spaces": CLEAN.replace(",", " "),
    "TOPCAT": '# name ra dec mag\n  "NGC 1" 187.5 12.25 9.5\n  "Sérsic 2" 30.75 -0.5 10.25\n',
    "aligned": "Object Name   RA (deg)  Dec (deg)   mag\nNGC 1            187.5      12.25   9.5\n"
    "Sérsic 2         30.75       -0.5 10.25\n",
    "spaced sexagesimal": "name ra dec mag\nNGC 1 12 30 00.0 +12 15 00 9.5\n"
    "Sérsic 2 02 03 00 -00 30 00 10.25\n",
    "IPAC, names only": "|     name |    ra |   dec |   mag |\n  NGC 1      187.5   12.25     9.5\n"
    "  Sérsic 2   30.75    -0.5   10.25\n",
    "one cell": "name,coords,mag\nNGC 1,12 30 00 +12 15 00,9.5\n"
    "Sérsic 2,02 03 00 -00 30 00,10.25\n",
    "HTML": "<table><tr><th>name</th><th>ra</th><th>dec</th><th>mag</th></tr>"
    "<tr><td>NGC 1</td><td>187.5</td><td>12.25</td><td>9.5</td></tr>"
    "<tr><td>Sérsic 2</td><td>30.75</td><td>-0.5</td><td>10.25</td></tr></table>",
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_objects(form):
    catalog = ingest(SAVED[form])
    np.testing.assert_allclose(positions(catalog), TWO)
    assert catalog.names.tolist() == ["NGC 1", "Sérsic 2"]
    assert columns(catalog) == {"mag": [9.5, 10.25]}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("187.5 12.25\n30.75 -0.5\n", None),
        ("187.5,12.25\n30.75,-0.5\n", None),
        ("187,5 12,25\n30,75 -0,5\n", None),
        ("187.5\t\t12.25\n30.75\t-0.5\n", None),
        ("Bright ones, spring 2020\n\n187.5 12.25\n30.75 -0.5\nEnd of list\n", None),
        ("# ra dec\n187.5 12.25\n30.75 -0.5\n", None),
        ("# Columns: dec, ra\n12.25 187.5\n-0.5 30.75\n", None),
        ("1 187.5 12.25\n2 30.75 -0.5\n", None),
        ("12 30 00 12 15 00\n02 03 00 -00 30 00\n", None),
        ("12 30.0 +12 15\n02 03.0 -00 30\n", None),
        ("12:30:00 +12:15:00 9.5\n02:03:00 -00:30:00 8.5\n", None),
        ("12h 30m 00s +12° 15′ 00″\n02h 03m 00s −00° 30′ 00″\n", None),
        ("12 30 00, +12 15 00\n02 03 00, -00 30 00\n", None),
        ("NGC 1 187.5 12.25\nNGC 2 30.75 -0.5\n", ["NGC 1", "NGC 2"]),
        ("M 87 187.5 12.25\nMira 30.75 -0.5\n", ["M 87", "Mira"]),
        ("187.5 12.25 M 87\n30.75 -0.5 Mira\n", ["M 87", "Mira"]),
        ("M 12 12 30 00.0 +12 15 00\nMira 02 03 00 -00 30 00\n", ["M 12", "Mira"]),
        ("M 87|12 30 00 +12 15 00\nMira|02 03 00 -00 30 00\n", ["M 87", "Mira"]),
        ("M 87,187.5,12.25\nMira,30.75,-0.5\n", ["M 87", "Mira"]),
    ],
)
def test_bare_lists(text, names):
    catalog = ingest(text)
    np.testing.assert_allclose(positions(catalog), TWO)
    assert (catalog.names if names is None else catalog.names.tolist()) == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("ra,dec\n", "no rows"),
        ("ra,dec\n,\nnan,nan\n", "No row has a position"),
        ("id,ra,dec,mag\n1,187.5,12.25,9\n2,30.75,-0", "Line 3 has 3 cells where 4"),
        ("id,ra,dec,mag\n1,187.5,12.25,9\n30.7", "Line 3 has 1 cells"),
        ("ra,dec\n187,5,12,25\n30,75,-0,5\n", "Line 2 has 4 cells where 2"),
        ("name ra dec mag\nNGC 1 187.5 12.25 9.5\nM 31 10.68 41.27\n", "Line 3 may lack"),
        ("M 31 40.68 41.27 3.4\nVega 279.2 38.8\n", "Line [12]"),
        ("187.5 12.25 9.5\n30.75 -0.5 8.5\n", "no header.*col1=187.5"),
        ("187 32.25 9.5\n30 41.5 8.5\n", "no header to say"),
        ("# x y\n187.5 12.25\n30.75 -0.5\n", "x, y"),
        (b"PK\x03\x04", "CSV"),
        (b"\x00\x01\x02\x03", "not text"),
        ('[{"ra": 1}]', "JSON"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "cut off"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(AstrokmError, match=cause):
        ingest(text)


def test_aligned_columns_may_have_gaps():
    text = "name    mag      ra     dec\nM 87          187.5   12.25\nMira    3.5   30.75   -0.50\n"
    catalog = ingest(text)
    np.testing.assert_allclose(positions(catalog), TWO)
    assert columns(catalog) == {"mag": [None, 3.5]}


def test_notes_may_be_absent_span_lines_or_hold_a_stray_quote():
    text = 'ra,dec,note\n187.5,12.25,"two\nlines"\n30.75,-0.5\n'
    assert columns(ingest(text + "40,1,two\n", id="ra"))["note"] == ["two\nlines", None, "two"]
    assert len(ingest('ra,dec,note\n187.5,12.25,"\n30.75,-0.5,x\n40,1,"\n')) == 3


def test_notes_after_spaces():
    catalog = ingest("name ra dec note\nA 187.5 12.25 very bright\nB 30.75 -0.5 faint\n")
    assert columns(catalog) == {"note": ["very bright", "faint"]}


def test_identifiers_stay_exact():
    text = "source_id,plate,big,ra,dec\n4295806720123456789,007,99999999999999999999,50,1\n"
    catalog = ingest(text + ",010,1,51,2\n")
    assert catalog.names.tolist() == ["4295806720123456789", None]
    assert columns(catalog) == {
        "source_id": [4295806720123456789, None],
        "plate": ["007", "010"],
        "big": ["99999999999999999999", "1"],
    }


def test_names_stay_text():
    names = ["=1+1", "<script>", "$x_{$", "Barnard's Star", "1.10", "NA", "1_000"]
    catalog = ingest("name,ra,dec\n" + "".join(f"{name},50,1\n" for name in names))
    assert catalog.names.tolist() == names


def test_text_guarded_for_spreadsheets_reads_back():
    assert ingest("name,ra,dec\n'=1+1,50,1\n'a,50,1\n").names.tolist() == ["=1+1", "'a"]


@pytest.mark.parametrize("written", ["-1,5", "−1.5", "-0.15D1"])
@pytest.mark.parametrize("blank", ["", "—", "#DIV/0!"])
def test_other_spellings_of_numbers_beside_a_blank(written, blank):
    assert columns(ingest(f"ra;dec;v\n50;1;{written}\n50;1;{blank}\n")) == {"v": [-1.5, None]}


def test_a_blank_that_the_sample_misses():
    rows = [f"{100 + n / 8},5.5,{n}.5" for n in range(1000)]
    rows[501] = "50,5.5,"
    assert columns(ingest("\n".join(["ra,dec,mag", *rows])))["mag"][500:502] == [500.5, None]


def test_a_comma_marks_thousands_only_where_that_is_clear():
    assert columns(ingest('ra,dec,v\n50.5,1.5,"6,925"\n')) == {"v": [6925]}
    assert columns(ingest("ra\tdec\tv\n50\t1\t6,925.5\n")) == {"v": [6925.5]}
    catalog = ingest("ra;dec;v\n50.5;1.5;6,925\n")
    assert columns(catalog) == {"v": ["6,925"]}
    assert "v is stored as text, because line 2 has '6,925'." in catalog.remarks


@pytest.mark.parametrize("written", ["7.176", "7.176,0", "7 176", "7'176", "7176"])
def test_thousands_beside_decimal_commas(written):
    text = f"ra;dec;cz\n50,1234;1,5;{written}\n50,25;1,5;950\n"
    assert columns(ingest(text)) == {"cz": [7176, 950]}


def test_commas_in_one_column_do_not_change_another():
    found = columns(ingest('ra,dec,refs,cz,mag\n50.5,1.5,"1,2","6,925",12.345\n'))
    assert (found["cz"], found["mag"]) == ([6925], [12.345])
    assert columns(ingest("ra;dec;refs;mag\n1:2:3;1:2:3;1,2;12.345\n"))["mag"] == [12.345]


def test_our_own_export_reads_back():
    catalog = ingest("object_id,name,otype,ra_deg,dec_deg,x,y,cluster\n7,M 1,G,1.5,2.5,0.1,0.2,3\n")
    assert (catalog.names[0], catalog.otypes[0], *positions(catalog)[0]) == ("M 1", "G", 1.5, 2.5)
    assert list(columns(catalog)) == ["object_id", "x", "y", "cluster"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 2\n3 4.5\n", {"col1": [1, 3], "col2": [2, 4.5]}),
        ("1\n2\n10\n", {"col1": [1, 2, 10]}),
        ("v\n1.5\n2.5\n", {"v": [1.5, 2.5]}),
        ("A title\nid,x,y\na,1,\nb,2,3\n,,\n", {"id": ["a", "b"], "x": [1, 2], "y": [None, 3]}),
        (",x,y\n0,1,2\n", {"col1": [0], "x": [1], "y": [2]}),
        (
            "10 20 30 -40 50 10\n",
            {f"col{n}": [v] for n, v in enumerate([10, 20, 30, -40, 50, 10], 1)},
        ),
    ],
)
def test_plain_tables_keep_every_column(text, expected):
    catalog = ingest(text, plain=True)
    assert catalog.ra_deg is None
    assert columns(catalog) == expected


@pytest.mark.parametrize("mark", ["# ", ""])
@pytest.mark.parametrize(
    "note",
    [
        "RA, Dec in degrees",
        "RA Dec decimal degrees",
        "sorted by RA Dec",
        "RA Dec",
        "made by my script",
    ],
)
def test_the_header_is_the_line_that_fits_the_columns(mark, note):
    header, comment = f"{mark}id mag ra dec\n", f"# {note}\n"
    for lines in (header + comment, comment + header):
        catalog = ingest(lines + "101 12.5 187.5 12.25\n102 13.5 30.75 -0.5\n")
        assert (positions(catalog).tolist(), catalog.names.tolist()) == (TWO, ["101", "102"])


def test_two_lines_that_fit_equally_are_asked_about():
    with pytest.raises(AstrokmError, match="may be its header"):
        ingest("# id mag ra dec\n# RA Dec copied manually\n101 12.5 187.5 12.25\n")
    with pytest.raises(AstrokmError, match="no header"):
        ingest("# RA, Dec in degrees\n101 12.5 187.5 12.25\n")


def test_a_row_of_types_is_no_header():
    text = CLEAN.replace("mag\n", "mag\nstring,ra,dec,float\n")
    assert columns(ingest(text)) == {"mag": [9.5, 10.25]}


def test_a_ragged_list_with_sexagesimal_positions():
    text = "A  1 12 30 00.0 +12 15 00 9.5 far 1 star\nBB12 02 03 00.0 -00 30 00 8.5 near\n"
    catalog = ingest(text)
    np.testing.assert_allclose(positions(catalog), TWO)
    assert columns(catalog) == {"col4": [9.5, 8.5], "col5": ["far 1 star", "near"]}
    with pytest.raises(AstrokmError, match="Line"):
        ingest(text + "C 3 02 03 00.0 -00 3")


IPAC = "|{:>6}|{:>6}|\n|  real|  real|\n  {}   {}\n"
SEXTRACTOR = "#   1 {}  [deg]\n#   2 {}  [deg]\n{} {}\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# ra dec\n50.5 20.5\n# dec ra\n21.5 51.5\n", 3),
        ("ra,dec\n50.5,20.5\n\n# Part 2\n#DEJ2000,RAJ2000\n21.5,51.5\n", 5),
        ("# ra dec v z\n50.5 20.5 9 1\n# ra dec z v\n51.5 21.5 1 9\n", 3),
        ("# ra dec\n50.5 20.5\n# ra_rad dec_rad\n0.9 0.4\n", 3),
        ("# ra dec\n50.5 20.5\n# glon glat\n51.5 21.5\n", 3),
        ("# ra dec\n# deg deg\n50.5 20.5\n# ra dec\n# hours deg\n3.5 21.5\n", 5),
        ("# ra dec\n50.5 20.5\n# equinox B1950\n# ra dec\n53.5 21.5\n", 3),
        ("50.5 20.5\n# dec ra\n21.5 51.5\n", 2),
        ("# Column 1: RA\n# Column 2: Dec\n50.5 20.5\n# Column 1: Dec\n# Column 2: RA\n21 51\n", 4),
        ("ra,dec\n187.5,12.25\ndec,ra\n-0.5,30.75\n", 3),
        (IPAC.format("ra", "dec", 50.5, 20.5) + IPAC.format("dec", "ra", 21.5, 51.5), 4),
        (
            SEXTRACTOR.format("X_WORLD", "Y_WORLD", 50.5, 20.5)
            + SEXTRACTOR.format("Y_WORLD", "X_WORLD", 21.5, 51.5),
            4,
        ),
    ],
)
def test_joined_files_whose_columns_differ_are_refused(text, line):
    with pytest.raises(AstrokmError, match=f"line {line} another header"):
        ingest(text)


@pytest.mark.parametrize("mark", ["", "# "])
def test_joined_plain_files_whose_columns_differ_are_refused(mark):
    with pytest.raises(AstrokmError, match="line 7 another header"):
        ingest(f"{mark}x y\n" + "1 2\n" * 5 + f"{mark}y x\n2 1\n", plain=True)


@pytest.mark.parametrize(
    "text",
    [
        "ra,dec,n,v\n50.5,20.5,1,2\n# RA Dec corrected\n51.5,21.5,1,2\n",
        "ra,dec,n\n50.5,20.5,1\n# RA, Dec in J2000\n51.5,21.5,1\n",
        "# ra dec\n50.5 20.5\n# Night 2\n#RA  Dec\n51.5 21.5\n",
        "ra,dec\n50.5,20.5\n# the Dec and RA below are from a plate\n51.5,21.5\n# dec, ra\n",
        "".join(SEXTRACTOR.format("X_WORLD", "Y_WORLD", 50.5 + n, 20.5 + n) for n in (0, 1)),
    ],
)
def test_joined_files_whose_columns_agree_are_one_table(text):
    assert positions(ingest(text)).tolist() == [[50.5, 20.5], [51.5, 21.5]]
