"""Placeholders, limits, flags and names in the columns beside the position."""

import numpy as np
import pytest
from astropy.table import Table

from astrokm.sky.otypes import GROUPS
from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source
from tests.files.reading import columns, ingest
from tests.files.test_formats import fits_bytes


def listing(name, cells):
    return f"ra,dec,{name}\n" + "".join(f"50.5,1.5,{cell}\n" for cell in str(cells).split())


def stored(name, cells):
    return columns(ingest(listing(name, cells)))


@pytest.mark.parametrize(
    ("name", "real", "placeholders"),
    [
        ("pmra", "1.5 -20 9", "-999"),
        ("pmra", "1.5 -20 9", "-9999.0 -99.99"),
        ("anything", "1 2 3", "-32768"),
        ("mag", "12.5 13 21", "99.99 -99 99"),
        ("mag", "12.5 13 21", "-999999500"),
        ("flux", "1e3 2e5", "1e30"),
        ("cz", "300 310 350 380 420 7000 60000", "-9999"),
        ("cz", "-300 -250 -200 -190 -150 60000", "-999 -999"),
        ("z", "0.02 0.5 3", "-1"),
        ("mag", "", "99.99 99.99"),
        ("z_phot", "0.2 0.5", "-1"),
        ("nobs", "3 5 8", "-999"),
    ],
)
def test_placeholders_are_missing(name, real, placeholders):
    expected = [*map(float, real.split()), *[None] * len(placeholders.split())]
    assert stored(name, f"{real} {placeholders}") == {name: expected}


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("rv", "-120 -99 -99 0 0 0 40"),
        ("rv", "0 0 5 10 20"),
        ("mag", "0 12 13"),
        ("mag", "9.99 21 22"),
        ("cz", "999 7000 7100"),
        ("n", "97 98 99"),
        ("percent", "60 70 99.9 99.9"),
        ("count", "0 0 0 500 501"),
        ("cluster", "-1 -1 0 1"),
        ("plate_id", "1 2 9999"),
        ("mass", "1e28 1e29 1e30"),
        ("far", "1 2 -998"),
        ("quality_flag", "0 1 2 99 99 -99"),
        ("bitmask", "0 1 4 32768"),
        ("n_members", "3 5 8 999"),
        ("NGC", "205 221 224 888"),
        ("plate", "266 267 9999"),
        ("dmag", "0 0 1.5 1.6 1.7"),
        ("Vel", "6900 7000 7100 0 0"),
        ("Vmag", "12.5 13 14 0 0 0"),
        ("pmra", "1.5 -20 9 999.9"),
        ("rv", "10.2 11.5 9.8 -9.9"),
        ("rv", "10.2 11.5 9.8 -99"),
        ("feh", "-0.2 0.1 0.3 -9.99"),
        ("Pmem", "3 13 16 99 99"),
        ("exptime", "30 60 120 999"),
        ("specz", "1 0 0 1 -1"),
        ("has_mag", "1 0 0 1"),
    ],
)
def test_values_that_may_be_real_stay(name, cells):
    assert stored(name, cells) == {name: list(map(float, cells.split()))}


def test_placeholders_are_counted_and_recorded_whatever_the_route():
    table = Table(
        {"ra": [50.0] * 4, "dec": [1.0] * 4, "mag": np.array([99.99, 12, 13, 99.99], "f4")}
    )
    widened = Table(table, dtype=[float] * 3)
    routes = (
        ingest(fits_bytes(table)),
        read_source("file", Request([widened])),
    )
    for catalog in routes:
        assert columns(catalog) == {"mag": [None, 12, 13, None]}
        record = {"column": "mag", "value": pytest.approx(99.99), "count": 2}
        assert catalog.origin["placeholders"] == [record]
        assert "missing: 2 of 99.9" in catalog.remarks[-1]


def test_a_placeholder_for_a_position_is_no_position():
    catalog = ingest("ra,dec\n50,1\n-999,-999\n-99,-99\n999.99,0\n")
    assert (len(catalog), catalog.skipped) == (1, {"no position": 3})


@pytest.mark.parametrize(
    ("name", "cells", "numbers", "texts"),
    [
        ("cz", "900 >3000 12000", [900, None, 12000], [None, ">3000", None]),
        ("flux", "<0.1 ≤2 1.5", [None, None, 1.5], ["<0.1", "≤2", None]),
        ("d", "12.5: (13) 14±1 --", [12.5, 13, 14, None], ["12.5:", "(13)", "14±1", None]),
        ("Magnitude", "16.0g 17.5 18Ks", [16, 17.5, 18], ["16.0g", None, "18Ks"]),
        ("w", "1 2 3 4 sat", [1, 2, 3, 4, None], [None] * 4 + ["sat"]),
    ],
)
def test_limits_and_flags_are_kept_beside_the_numbers(name, cells, numbers, texts):
    assert stored(name, cells) == {name: numbers, f"{name}_text": texts}


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("field", "12E3 1D2"),
        ("NGC", "1 2 3 4 4A"),
        ("size", "5m 3km 2m"),
        ("kind", "1 2 Irr Sa"),
        ("host_id", "1 2 3 4 4a"),
        ("sp", "T F F"),
    ],
)
def test_other_text_stays_text(name, cells):
    assert stored(name, cells) == {name: cells.split()}


def test_a_list_of_references_is_no_decimal():
    assert stored("Refs", '"1,2" 3') == {"Refs": ["1,2", "3"]}


def test_negative_twins_are_a_position_only_among_negative_longitudes():
    assert ingest("ra,dec\n50,1\n-1,-1\n-9.999,-9.999\n").skipped == {"no position": 2}
    assert ingest("ra,dec\n-2,1\n-1,-1\n").ra_deg.tolist() == [358, 359]


def test_gaias_columns_get_their_units():
    def units(text):
        return [column.unit for column in ingest(text).columns]

    assert units("ra,dec,PMRA,phot_g_mean_mag,n\n50,1,2,9,3\n") == ["mas/yr", "mag", None]
    assert units("ra,dec,parallax,ruwe\ndeg,deg,arcsec,\n50,1,2,1\n") == ["arcsec", None]
    assert units("ra,dec,parallax,pmra\n50,1,2,3\n") == [None, None]


def test_true_and_false_are_numbers():
    assert stored("ok", "True FALSE null true") == {"ok": [1, 0, None, 1]}


def test_a_single_float_is_stored_as_it_prints():
    table = Table({"ra": [50.1], "dec": [1.1], "z": [0.2]}, dtype=["f4"] * 3)
    catalog = ingest(fits_bytes(table))
    assert (catalog.ra_deg[0], columns(catalog)) == (50.1, {"z": [0.2]})


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("tile,source,uuid,ra,dec\n1,0,a,50,1\n2,0,b,51,1\n", ["a", "b"]),
        ("ra,dec,CATAID,SURVEY_NAME,XY_NAME\n50,1,7,S,a\n51,1,8,S,b\n", ["a", "b"]),
        ("ra,dec,target\n50,1,M 67\n51,1,M 67\n", None),
        ("ra,dec,name\n50,1,M 67\n51,1,M 67\n", ["M 67", "M 67"]),
        ("cz,ra,dec\n>300,50,1\n400,51,1\n", None),
    ],
)
def test_a_column_of_repeats_is_no_name(text, names):
    found = ingest(text).names
    assert (found if found is None else found.tolist()) == names


def test_neds_types_become_simbads():
    catalog = ingest(listing("Type", "G GClstr GPair RadioS !*Cl"))
    assert catalog.otypes.tolist() == ["G", "ClG", "PaG", "Rad", "Cl*"]
    assert catalog.otypes[1] in GROUPS["clusters"]


def test_rows_that_two_files_share_count_once():
    first = "ra,dec,mag,note\n50,1,9,\n50,1,9,\n51,1,,a\n52,1,8,a\n"
    catalog = ingest(first, "dec,ra,note,mag\n1,51,a,\n1,52,b,8\n1,50,,9\n", first)
    assert catalog.ra_deg.tolist() == [50, 50, 51, 52, 52]
    assert "a row of an earlier file: 6" in catalog.remarks[-1]


def test_rows_with_neither_name_nor_position_are_never_one_object():
    assert len(ingest("x\n1\n1\n2\n", "x\n2\n3\n", plain=True)) == 5
    assert len(ingest("name,x\na,1\nb,2\n,4\n", "name,x\nb,2\nc,2\n,4\n", plain=True)) == 5


def test_99_is_no_magnitude_however_the_column_is_known():
    text = "ra,dec,Ic,Rc,e_Rc,DM\ndeg,deg,,,,mag\n50,1,12.5,13,0.02,8\n51,1,99.99,99,9.999,99\n"
    assert [values[1] for values in columns(ingest(text)).values()] == [None] * 4
