"""The formats that astropy writes, VizieR's text, Tables, standard input and several files."""

import gzip
import io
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


def test_paths_that_are_no_file(tmp_path):
    for path, cause in ((tmp_path / "absent", "absent: No such file"), (tmp_path, "folder")):
        with pytest.raises(AstrokmError, match=cause):
            read(Request(files=[path]))
