"""Made-up objects in the forms that SIMBAD saves."""

import csv
import io

import pytest
from astropy.coordinates import SkyCoord

from astrokm.errors import AstrokmError
from tests.files.reading import columns, ingest, positions

EXPORT = """C.D.S.  -  SIMBAD4 rel 1.8  -  2025.01.01CET00:00:00

coord 12 30 00 +12 15 00 (ICRS, J2000, 2000), radius: 30 arcmin
---------------------------------------------------------------

Number of objects : 3

#|dist(asec)|identifier|typ    |coord1 (ICRS,J2000/2000)|    pm    |Mag V |Mag g|spec. type
-|----------|----------|-------|------------------------|----------|------|-----|----------
1|      0.00|XY   1    |Galaxy |12 30 00.0 +12 15 00    |   ~ ~    |12.5  |    ~|~
2|    900.00|XY   2    |HighPM*|12 30 00.0 +12 30 00    |-4.5 110.0|     ~|  9.5|K0V
3|    901.00|XY   3    |Rad    |No Coord.               |   ~ ~    |     ~|    ~|~
================================================================================
"""


def through_a_spreadsheet(text):
    rows = [line.split("|") for line in text.splitlines()]
    saved = io.StringIO()
    csv.writer(saved).writerows([*map(str.strip, row), *[""] * (9 - len(row))] for row in rows)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        EXPORT,
        EXPORT.replace("|", "\t"),
        EXPORT.replace("|", ";"),
        EXPORT.replace("\n", "\r\n\r\n").encode("utf-16"),
        "My notes\n\n" + EXPORT,
        through_a_spreadsheet(EXPORT),
    ],
    ids=["pipes", "tabs", "semicolons", "UTF-16", "title", "spreadsheet"],
)
def test_a_list(content):
    catalog = ingest(content)
    assert positions(catalog).tolist() == [[187.5, 12.25], [187.5, 12.5]]
    assert (catalog.names.tolist(), catalog.otypes.tolist()) == (["XY 1", "XY 2"], ["G", "PM*"])
    assert columns(catalog) == {
        "distance_arcsec": [0, 900],
        "pmra_masyr": [None, -4.5],
        "pmdec_masyr": [None, 110],
        "mag_v": [12.5, None],
        "mag_sdss_g": [None, 9.5],
        "spectral_type": [None, "K0V"],
    }
    assert (catalog.skipped, catalog.truncated) == ({"no position": 1}, False)
    assert list(catalog.footprint) == [(187.5, 12.25, 0.5)]
    assert "SIMBAD" in catalog.credit


def test_an_object_in_two_exports_is_stored_once():
    other = EXPORT.replace("XY   1", "XY   4")
    for catalog in (ingest(EXPORT + other), ingest(EXPORT, other)):
        assert catalog.names.tolist() == ["XY 1", "XY 2", "XY 4"]
        assert "repeat a SIMBAD identifier" in catalog.remarks[-1]


def test_truncation_is_recorded():
    by_simbad = EXPORT.replace("objects : 3", "objects : 3  (truncated to 3 objects)")
    for text in (by_simbad, EXPORT[: EXPORT.index("3|")]):
        catalog = ingest(text)
        assert catalog.truncated
        assert "only out to 0.25 deg of the 0.5" in catalog.remarks[-1]


@pytest.mark.parametrize(
    ("mark", "frame", "unit"),
    [
        ("FK4,B1950/1950", "fk4", "hour"),
        ("Gal,J2000/2000", "galactic", "deg"),
        ("Ecl,J2000/2000", "barycentricmeanecliptic", "deg"),
        ("FK5,J2000/2000", "icrs", "hour"),
        ("ICRS,J2016/2000", "icrs", "hour"),
    ],
)
def test_frames(mark, frame, unit):
    icrs = SkyCoord(12.5, 12.25, unit=(unit, "deg"), frame=frame).icrs
    catalog = ingest(EXPORT.replace("ICRS,J2000/2000", mark))
    assert positions(catalog)[0] == pytest.approx((icrs.ra.deg, icrs.dec.deg))


def test_decimal_positions_are_degrees_however_small():
    rows = "".join(f"{n}|XY {n}|00{n / 10:.1f} +0{n / 100:.2f}\n" for n in range(1, 12))
    assert ingest("#|identifier|coord1 (ICRS,J2000/2000)\n" + rows).ra_deg[0] == 0.1


def test_an_object_page():
    catalog = ingest(
        "C.D.S.  -  SIMBAD4 rel 1.8\n\nObject XY  9  ---  PM*  ---  OID=@1\n\n"
        "Coordinates(ICRS,ep=J2000,eq=2000): 12 30 00.0  -00 15 00 (Opt ) A [0.1 0.1 90]\n"
        "Proper motions: 1.5 -2.5 [0.1 0.1 90] A\nParallax: ~ [~] ~\nFlux V : 9.5 [0.1] D\n"
    )
    assert (catalog.names[0], catalog.otypes[0], *positions(catalog)[0]) == (
        "XY 9",
        "PM*",
        187.5,
        -0.25,
    )
    expected = {"pmra_masyr": [1.5], "pmdec_masyr": [-2.5], "parallax_mas": [None], "mag_v": [9.5]}
    assert columns(catalog) == expected


def test_script_output():
    catalog = ingest("::script::::\nquery id x\n\n::data::::\n\nXY 1|12 30 00 +12 15 00\n")
    assert positions(catalog).tolist() == [[187.5, 12.25]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("!! No astronomical object found :\n", "found nothing"),
        ("::script::::\nquery\n::error::::\n[1] no such thing\n", "no such thing"),
        (EXPORT.replace("ICRS,J2000/2000", "FK5,J2000/1975"), "1975"),
        (EXPORT[: EXPORT.index("+12 30") + 4], "Line 11"),
        (EXPORT.replace("coord1 (ICRS,J2000/2000)", "other"), "no coordinates"),
    ],
    ids=["nothing", "script", "equinox", "cut off", "no position"],
)
def test_refusals(text, cause):
    with pytest.raises(AstrokmError, match=cause):
        ingest(text)
