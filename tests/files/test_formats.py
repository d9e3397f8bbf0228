"""The formats that astropy writes, VizieR's text, Tables, standard input and several files."""

import base64
import gzip
import io
import re
import struct
import sys

import astropy.units as u
import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.io import fits
from astropy.table import MaskedColumn, QTable, Table

from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Request
from astrokm.sources.files import read
from astrokm.sources.tables import catalog_from_table
from tests.files.reading import columns, ingest, positions

BIG = 4295806720123456789
B1950 = SkyCoord(50, 20, unit="deg", frame="fk4").icrs


def votable(coosys, ref="", after=""):
    return f"""<?xml version="1.0"?><VOTABLE version="1.3"><RESOURCE>{coosys}<TABLE>
    <FIELD name="err" datatype="double" ucd="stat.error;pos.eq.ra"/>
    <FIELD name="q" datatype="double" ucd="pos.eq.dec;meta.main" unit="deg" {ref}/>
    <FIELD name="p" datatype="double" ucd="pos.eq.ra;meta.main" unit="deg" {ref}/>
    <DATA><TABLEDATA><TR><TD>1</TD><TD>20</TD><TD>50</TD></TR></TABLEDATA></DATA>
    </TABLE>{after}</RESOURCE></VOTABLE>"""


def fits_bytes(*tables):
    file = io.BytesIO()
    fits.HDUList([fits.PrimaryHDU(), *map(fits.table_to_hdu, tables)]).writeto(file)
    return file.getvalue()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "form", ["fits", "votable", "ascii.ecsv", "ascii.ipac", "ascii.mrt", "parquet"]
)
def test_what_astropy_writes(form, tmp_path):
    if form == "parquet":
        pytest.importorskip("pyarrow")
    table = Table({"name": ["a b", "c"], "ra": [1.0, 2.0] * u.rad, "dec": [0.5, -0.5] * u.rad})
    table["n"] = MaskedColumn([BIG, 1], mask=[False, True])
    table.write(tmp_path / "t", format=form)
    catalog = ingest(gzip.compress((tmp_path / "t").read_bytes()))
    np.testing.assert_allclose(positions(catalog), np.degrees([[1, 0.5], [2, -0.5]]))
    assert catalog.names.tolist() == ["a b", "c"]
    assert columns(catalog) == {"n": [BIG, None]}


def test_sextractor():
    text = (
        "#   1 NUMBER          Running object number\n"
        "#   2 MAG_APER        Fixed aperture magnitude vector   [mag]\n"
        "#   4 ALPHA_J2000     Right ascension of barycenter (J2000)  [deg]\n"
        "#   5 DELTA_J2000     Declination of barycenter (J2000)      [deg]\n"
        "   1  20.5  20.25  10.5  +41.25\n"
    )
    assert positions(ingest(text)).tolist() == [[10.5, 41.25]]


def test_fits_arrays_bytes_and_flags():
    table = Table({"RA": [50.0], "DEC": [20.0], "mag": [[1.0, 2.0]], "spectrum": [np.zeros(99)]})
    table["u"], table["ok"], table["s"] = np.array([2**63 + 1], "u8"), [True], [b"ab "]
    catalog = ingest(fits_bytes(table))
    expected = {"mag_1": [1], "mag_2": [2], "u": [str(2**63 + 1)], "ok": [1], "s": ["ab"]}
    assert columns(catalog) == expected
    assert "spectrum" in catalog.remarks[-1]


@pytest.mark.parametrize("meta", [{"RADESYS": "FK4"}, {"EQUINOX": 1950.0}, {"EPOCH": 1950.0}])
def test_fits_keywords_give_the_frame(meta):
    catalog = ingest(fits_bytes(Table({"RA": [50.0], "DEC": [20.0]}, meta=meta)))
    assert positions(catalog)[0] == pytest.approx((B1950.ra.deg, B1950.dec.deg))


def test_fits_with_another_equinox_or_cut_off():
    table = Table({"RA": np.full(999, 50.0), "DEC": np.full(999, 20.0)})
    with pytest.raises(AstrokmError, match="cut off"):
        ingest(fits_bytes(table)[:9000])
    table.meta = {"RADESYS": "FK5", "EQUINOX": 1975.0}
    with pytest.raises(AstrokmError, match="equinox 1975"):
        ingest(fits_bytes(table))


def test_several_tables():
    one, two = (Table({"ra": [ra], "dec": [1.0]}, meta={"EXTNAME": f"T{ra}"}) for ra in (50, 60))
    assert ingest(fits_bytes(Table({"note": ["x"]}), two)).ra_deg == [60]
    assert ingest(fits_bytes(one, two), table="t60").ra_deg == [60]
    assert ingest(fits_bytes(one, two), table=1).ra_deg == [50]
    with pytest.raises(AstrokmError, match=r"--table: 1: T50.*2: T60"):
        ingest(fits_bytes(one, two))


@pytest.mark.parametrize("ref", ["", 'ref="c"'])
def test_votable_ucds_and_coosys(ref):
    catalog = ingest(votable('<COOSYS ID="c" system="eq_FK4" equinox="B1950"/>', ref))
    assert positions(catalog)[0] == pytest.approx((B1950.ra.deg, B1950.dec.deg))
    with pytest.raises(AstrokmError, match="J1975"):
        ingest(votable('<COOSYS ID="c" system="eq_FK5" equinox="J1975"/>', ref))


def test_votable_status():
    assert ingest(votable("", after='<INFO name="QUERY_STATUS" value="OVERFLOW"/>')).truncated
    with pytest.raises(AstrokmError, match="Too slow"):
        ingest(votable("", after='<INFO name="QUERY_STATUS" value="ERROR">Too slow</INFO>'))


def test_vizier_text_describes_its_columns():
    catalog = ingest(
        "#INFO\t-out.max=1\n#Table\tT:\n#Name: T\n"
        "#Column\tRA\t(A8)\tRight ascension (B1950)\t[ucd=pos.eq.ra;meta.main]\n"
        "#Column\tDE\t(A9)\tDeclination (B1950)\t[ucd=pos.eq.dec;meta.main]\n"
        'RA;DE;V\n"h:m:s";"d:m:s";km/s\n--------;---------;--\n03 20 00;+20 00 00;12\n'
    )
    assert positions(catalog)[0] == pytest.approx((B1950.ra.deg, B1950.dec.deg))
    assert (catalog.columns[-1].unit, catalog.truncated) == ("km/s", True)


def test_tables_in_memory():
    table = QTable({"c": SkyCoord([50], [20], unit="deg", frame="fk4"), "v": [3.0] * u.km / u.s})
    for catalog in (catalog_from_table(table, Request()), read(Request(files=[table]))):
        assert positions(catalog)[0] == pytest.approx((B1950.ra.deg, B1950.dec.deg))
        assert [(c.name, c.unit) for c in catalog.columns] == [("v", "km / s")]


def test_columns_of_a_table():
    table = Table({"s": ["007", ""], "f": MaskedColumn([1.5, 2], mask=[True, False])})
    text, real = catalog_from_table(table, Request(plain=True)).columns
    assert text.values.tolist() == ["007", None]
    np.testing.assert_array_equal(real.values, [np.nan, 2])


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"ra,dec\n50,1\n")))
    catalog = read(Request(files=["-"]))
    assert (len(catalog), catalog.origin, catalog.suggested_name) == (1, {"files": ["-"]}, "stdin")


def test_several_files_join_their_columns():
    catalog = ingest(
        f"ra,dec,key,mag\n50,1,{BIG},9\n,,1,1\n", "Dec;RA;MAG;key;z\n2;60;9,5;;0,1\n", "70 3\n"
    )
    assert positions(catalog).tolist() == [[50, 1], [60, 2], [70, 3]]
    expected = {"key": [BIG, None, None], "mag": [9, 9.5, None], "z": [None, 0.1, None]}
    assert (columns(catalog), catalog.skipped) == (expected, {"no position": 1})


def test_several_files_may_spell_a_unit_differently_but_not_change_it():
    first = "ra,dec,v\ndeg,deg,km/s\n50,1,7\n"
    assert columns(ingest(first, "ra,dec,v\ndeg,deg,km.s-1\n51,1,8\n")) == {"v": [7, 8]}
    with pytest.raises(AstrokmError, match="different units"):
        ingest(first, "ra,dec,v\ndeg,deg,m/s\n51,1,8\n")
    both = ingest("l,b\ndeg,deg\n50,0\n", "l,b\nrad,rad\n1,0\n")
    assert columns(both)["l"] == pytest.approx([50, 57.29578])


def test_paths_that_are_no_file(tmp_path):
    for path, cause in ((tmp_path / "absent", "absent: No such file"), (tmp_path, "folder")):
        with pytest.raises(AstrokmError, match=cause):
            read(Request(files=[path]))


def test_parts_of_one_table_are_one_table():
    head = Table({"card": ["x"]}, meta={"EXTNAME": "HEAD"})
    chips = [Table({"X_WORLD": [ra], "Y_WORLD": [1.0]}, meta={"EXTNAME": "OBJ"}) for ra in (5, 6)]
    for table in (None, "obj", 2):
        assert ingest(fits_bytes(head, chips[0], head, chips[1]), table=table).ra_deg.tolist() == [
            5,
            6,
        ]
    part = "#Table\tT:\n#Name: T\n#Column\tRA\t(F8)\tRA\n#Column\tDE\t(F8)\tDec\nRA\tDE\n--\t--\n"
    assert ingest(f"{part}50\t1\n\n{part}\n{part}60\t1\n").ra_deg.tolist() == [50, 60]


@pytest.mark.parametrize("null", [None, "-1"])
def test_blanks_in_a_fits_ascii_table(null):
    parts = [("ra", "F6.1", [50, 51]), ("dec", "F6.1", [1, 2]), ("n", "I5", [0, 77777])]
    hdu = fits.TableHDU.from_columns([fits.Column(n, form, array=a) for n, form, a in parts])
    hdu.writeto(file := io.BytesIO())
    data = file.getvalue().replace(b"77777", (null or "").rjust(5).encode())
    card = f"TNULL3  = '{null}'".ljust(80).encode() + b"END".ljust(80)
    at = data.rindex(b"END" + b" " * 157)
    data = data[:at] + card + data[at + 160 :] if null else data
    assert columns(ingest(data)) == {"n": [0, None]}


def rows_votable(field, *cells):
    rows = "".join(f"<TR><TD>50</TD><TD>1</TD><TD>{cell}</TD></TR>" for cell in cells)
    return f"""<VOTABLE><RESOURCE><TABLE nrows="900000000"><FIELD name="ra" datatype="double"/>
    <FIELD name="dec" datatype="float"/><FIELD name="v" {field}</FIELD>
    <DATA><TABLEDATA>{rows}</TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>"""


@pytest.mark.parametrize(
    ("field", "cells", "expected"),
    [
        ('datatype="short">', ["1200000001", "007", ""], {"v": [1200000001, 7, None]}),
        ('datatype="int"><VALUES null="5"/>', ["5", "6"], {"v": [None, 6]}),
        ('datatype="int">', ["0x1F", "0X20", "-3"], {"v": [31, 32, -3]}),
        ('datatype="int" arraysize="2x*">', ["1 2 3 4"], {f"v_{n}": [n] for n in (1, 2, 3, 4)}),
        ('datatype="char" arraysize="*"><VALUES null="x"/>', ["x", "é"], {"v": [None, "é"]}),
        ('datatype="long">', [str(2**64 - 1)], {"v": [str(2**64 - 1)]}),
        ('datatype="int">', ["null", "1.5"], {"v": [None, 1.5]}),
        ('datatype="double">', ["1D3", "--"], {"v": [1000, None]}),
        ('datatype="string">', ["hello"], {"v": ["hello"]}),
        ('datatype="bit">', ["1", "0"], {"v": [1, 0]}),
        ('datatype="float">', ["0.2", "NaN", " "], {"v": [0.2, None, None]}),
        ('datatype="boolean">', ["T", "false", "?", "1", "0"], {"v": [1, 0, None, 1, 0]}),
        ('datatype="char" arraysize="2">', ["007", "a&amp;<![CDATA[<]]>"], {"v": ["007", "a&<"]}),
        ('datatype="double" arraysize="2">', ["1 2.5", ""], {"v_1": [1, None], "v_2": [2.5, None]}),
        ('datatype="double" arraysize="900000000">', ["1 " * 17], {}),
    ],
)
def test_votable_cells_are_read_as_written(field, cells, expected):
    text = rows_votable(field, *cells)
    prefixed = re.sub(r"<(/?)(?=[A-Z])", r"<\1v:", text)
    assert columns(ingest(text)) == columns(ingest(prefixed)) == expected


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("form", ["tabledata", "binary", "binary2"])
def test_every_votable_type_in_every_form(form):
    written = {
        "short": np.array([-3, 0, 9], "i2"),
        "byte": np.array([255, 0, 9], "u1"),
        "long": [BIG, -1, 0],
        "single": np.array([0.2, np.inf, -1e-30], "f4"),
        "bit": [True, False, True],
        "fixed": [b"abc", b"d", b"ef"],
        "wide": ["γ", "δε", "x"],
        "free": np.array(["long text", "a", "b"], object),
    }
    table = Table(written)
    table["pair"], table["gap"] = [[1, 2], [3, 4], [5, 6]], MaskedColumn([1.5] * 3, mask=[0, 1, 0])
    table.write(saved := io.BytesIO(), format="votable", tabledata_format=form)
    expected = {name: list(cells) for name, cells in written.items()}
    expected |= {"single": [0.2, np.inf, -1e-30], "fixed": ["abc", "d", "ef"]}
    expected |= {"pair_1": [1, 3, 5], "pair_2": [2, 4, 6], "gap": [1.5, None, 1.5]}
    assert columns(ingest(saved.getvalue(), plain=True)) == expected


@pytest.mark.parametrize(
    ("field", "cell", "expected"),
    [
        ('datatype="boolean">', b"T", 1),
        ('datatype="boolean">', b"0", 0),
        ('datatype="boolean">', b"?", None),
        ('datatype="short"><VALUES null="5"/>', b"\0\5", None),
        ('datatype="short"><VALUES null="99999"/>', b"\0\5", 5),
        ('datatype="short"><VALUES null="0x10"/>', b"\0\x10", None),
        ('datatype="float"><VALUES null="-9.9"/>', struct.pack(">f", -9.9), None),
        ('datatype="char" arraysize="2x*">', b"\0\0\0\4abcd", "abcd"),
    ],
)
def test_binary_votable_cells(field, cell, expected):
    row = base64.b64encode(struct.pack(">df", 50, 1) + cell).decode()
    stream = f'<BINARY><STREAM encoding="base64">{row}</STREAM></BINARY>'
    text = rows_votable(field).replace("<TABLEDATA></TABLEDATA>", stream)
    assert columns(ingest(text)) == {"v": [expected]}


def binary_votable(fields, data):
    stream = f"<STREAM encoding='base64'>{base64.b64encode(data).decode()}</STREAM>"
    return f"<TABLE{fields}<DATA><BINARY>{stream}</BINARY></DATA></TABLE>"


def test_an_arrays_length_counts_its_numbers():
    fields = """><FIELD name="outline" datatype="short" arraysize="2x*"/>
        <FIELD name="ra" datatype="double"/><FIELD name="dec" datatype="double"/>"""
    data = struct.pack(">i4hdd", 4, 1, 2, 3, 4, 50, 1) + struct.pack(">i2hdd", 2, 1, 2, 60, 2)
    catalog = ingest(f"<VOTABLE><RESOURCE>{binary_votable(fields, data)}</RESOURCE></VOTABLE>")
    assert positions(catalog).tolist() == [[50, 1], [60, 2]]


def test_a_table_or_its_nulls_may_refer_to_another():
    first = """<TABLE ID="t" name="a"><FIELD name="n" datatype="short"><VALUES ID="v" null="7"/>
        </FIELD><FIELD name="m" datatype="short"><VALUES ref="v"/></FIELD>
        <DATA><TABLEDATA><TR><TD>1</TD><TD>7</TD></TR></TABLEDATA></DATA></TABLE>"""
    second = binary_votable(' name="b" ref="t">', struct.pack(">hh", 2, 7))
    text = f"<VOTABLE><RESOURCE>{first}{second}</RESOURCE></VOTABLE>"
    for n in (1, 2):
        assert columns(ingest(text, plain=True, table=n)) == {"n": [n], "m": [None]}


def test_a_votable_keeps_its_epoch():
    text = votable('<COOSYS ID="c" system="ICRS" epoch="J2015.5"/>', 'ref="c"')
    assert ingest(text).origin["epoch"] == "J2015.5"


@pytest.mark.parametrize("form", ["BINARY", "FITS"])
def test_rows_in_another_file_are_not_read(form, tmp_path):
    (tmp_path / "rows").write_bytes(bytes(16))
    link = f'<{form}><STREAM href="{(tmp_path / "rows").as_uri()}"/></{form}>'
    with pytest.raises(AstrokmError, match="another address"):
        ingest(rows_votable('datatype="int">').replace("<TABLEDATA></TABLEDATA>", link))


def test_a_binary_votable_that_declares_a_huge_array_is_refused():
    text = rows_votable('datatype="double" arraysize="30000x30000">')
    stream = '<BINARY><STREAM encoding="base64">AAAA</STREAM></BINARY>'
    with pytest.raises(AstrokmError, match="far larger"):
        ingest(text.replace("<TABLEDATA></TABLEDATA>", stream))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("form", ["tabledata", "binary", "binary2", "ecsv"])
def test_gaps_and_text_of_several_lines(form, tmp_path):
    n = np.arange(40)
    notes = [f"line\n{i}" * (i % 3) or "x" for i in n]
    table = Table(
        {"ra": n + 50.5, "dec": n * 1.0, "v": MaskedColumn(n * 0.5, mask=n > 30), "s": notes}
    )
    options = {"format": "votable", "tabledata_format": form}
    table.write(tmp_path / "t", **({"format": "ascii.ecsv"} if form == "ecsv" else options))
    catalog = read(Request([tmp_path / "t"]))
    assert catalog.ra_deg.tolist() == table["ra"].tolist()
    assert columns(catalog) == {"v": table["v"].tolist(), "s": notes}


@pytest.mark.parametrize("form", ["fits", "ascii.ecsv", "parquet"])
def test_a_saved_sky_coord_keeps_its_frame(form, tmp_path):
    QTable({"c": SkyCoord([50], [20], unit="deg", frame="fk4")}).write(tmp_path / "t", format=form)
    assert positions(read(Request([tmp_path / "t"])))[0] == pytest.approx(
        (B1950.ra.deg, B1950.dec.deg)
    )


@pytest.mark.parametrize("delimiter", [" ", ","])
def test_ecsv_rows_match_astropy(delimiter, tmp_path):
    n = np.arange(40)
    table = Table({"ra": (n + 1) / 9 * u.rad, "dec": n * u.deg, "key": BIG + n})
    table["z"] = MaskedColumn(np.full(40, 0.2, "f4"), mask=n == 30)
    table["s"] = ["007", 'a "b", c', "#1", "1.10"] * 10
    table.write(tmp_path / "t", format="ascii.ecsv", delimiter=delimiter)
    catalog = read(Request([tmp_path / "t"]))
    np.testing.assert_allclose(positions(catalog), np.c_[np.degrees((n + 1) / 9), n])
    z = [None if row == 30 else 0.2 for row in n]
    assert columns(catalog) == {"key": list(BIG + n), "z": z, "s": list(table["s"])}


@pytest.mark.filterwarnings("ignore")
def test_hours_as_astropy_writes_them_in_a_votable(tmp_path):
    Table({"ra": [2.0] * u.hourangle, "dec": [1.0]}).write(tmp_path / "t", format="votable")
    assert read(Request([tmp_path / "t"])).ra_deg == [30]


def test_tdat():
    catalog = ingest(
        "<HEADER>\ntable_name = mine\nfield[ra] = float8_degree (key) // RA\n"
        "field[dec] = float8_degree (key) // Dec\nfield[n] = int4 // Count\n"
        "line[1] = ra dec n\n<DATA>\n50|1||\n51|2|3|\n<END>\n"
    )
    assert (positions(catalog).tolist(), columns(catalog)) == ([[50, 1], [51, 2]], {"n": [None, 3]})


def test_ds9_regions():
    catalog = ingest(
        'fk5\ncircle(12:30:00,-00:30:00,5") # text={M 1}\n-circle(1,1,5")\n'
        'annulus(12:30:00,-00:30:00,6",7",8")\n'
        'polygon(1,1,2,2,2,1)\nfk4; point(50,20)\ngalactic\nellipse(0,0,1",2",0)\n'
    )
    expected = [[187.5, -0.5], [B1950.ra.deg, B1950.dec.deg], [266.405, -28.9362]]
    np.testing.assert_allclose(positions(catalog), expected, atol=1e-4)
    assert catalog.names.tolist() == ["M 1", None, None]
    assert catalog.remarks[-1].endswith("no centre on the sky: 2.")
    with pytest.raises(AstrokmError, match="save them in fk5"):
        ingest("# Region file format: DS9\nimage\ncircle(100,100,5)\n")


@pytest.mark.parametrize(
    "text",
    [
        "#K band\n# ra dec\n50 1\n",
        "#K LIMIT = 12\n# ra dec\n50 1\n",
        "#  1 NIGHT only\n#  2 CCDs\n# ra dec\n50 1\n",
        "# See the Byte-by-byte Description\nra,dec\n50,1\n",
        "|ra|dec|band|\n|50|1|r|\n",
        "PAR1,ra,dec\n0,50,1\n",
        "BZh,ra,dec\n0,50,1\n",
    ],
)
def test_a_table_that_looks_like_another_format_by_chance(text):
    assert positions(ingest(text)).tolist() == [[50, 1]]


@pytest.mark.parametrize(
    "shape",
    [
        *('circle(50,20,0")', "circle(50,20)", "box 50 20 0 0 0", 'ellipse(50,20,2",1",4",2",30)'),
        *("diamond point 50 20", "boxcircle point(50,20)", "CIRCLE(50d,20d,3')"),
        *('panda(50,20,0,360,4,1",2",1)', 'epanda(3:20:00,+20:00:00,0,360,4,1",2",3",4",1,0)'),
    ],
)
def test_any_ds9_shape_with_a_centre_is_an_object(shape):
    others = '# vector(1,1,5",0) vector=1\nline(1,1,2,2)\nblob(3,3)\n-x point 5 5\n'
    catalog = ingest(f"# Region file format: DS9\nicrs;{shape} # text={{007}}\n{others}point(60,1)")
    np.testing.assert_allclose(positions(catalog), [[50, 20], [60, 1]])
    assert catalog.names.tolist() == ["007", None]
    assert catalog.remarks[-1].endswith("no centre on the sky: 4.")


def test_casa_regions():
    catalog = ingest(
        "#CRTFv0\nglobal coord=ICRS\nbox [[0.3deg, -1deg], [359.9deg, 1deg]] label='12'\n"
        "circle[[50deg, 20deg], 0arcsec]\nann rotbox [[60deg, 1deg], [1deg, 2deg], 5deg]\n"
        "line [[1deg, 1deg], [2deg, 2deg]]\nvector [[1deg, 1deg], [2deg, 2deg]]\n"
        "poly [[1deg, 1deg], [2deg, 2deg], [2deg, 1deg]]\n-circle[[5deg, 2deg], 1deg]\n"
    )
    np.testing.assert_allclose(positions(catalog), [[0.1, 0], [50, 20], [60, 1]], atol=1e-9)
    assert catalog.names.tolist() == ["12", None, None]
    assert catalog.remarks[-1].endswith("no centre on the sky: 4.")
