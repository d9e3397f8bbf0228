import json
import shutil
import subprocess
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astroquery.simbad import SimbadClass
from hypothesis import given, settings
from hypothesis import strategies as st

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source
from astrokm.sources.services import simbad
from astrokm.sources.services.address import parse_server
from tests.service.asking import ask_gaia, ask_simbad, ask_tap, names_of
from tests.service.tap_database import BadQuery, Database, random_sky, random_stars
from tests.service.tap_server import TapServer

ADQL_JAR = Path("/usr/share/java/adql.jar")
STAR = {"oid": 1, "main_id": "V* X  Tst", "otype": "*", "ra": 359.625, "dec": -0.25}
STAR |= {"ids": ["NAME Nobody's Star"], "V": 12.61, "g_": 18.83, "G": 22.68, "plx_err": 0.0214}
STAR |= {"plx_value": 5.968312345, "sp_type": "G9III", "nbref": 23}


def inside(objects, ra_deg, dec_deg, radius_deg):
    sky = SkyCoord([row["ra"] for row in objects], [row["dec"] for row in objects], unit="deg")
    near = sky.separation(SkyCoord(ra_deg, dec_deg, unit="deg")).deg <= radius_deg
    return [row for row, keep in zip(objects, near, strict=True) if keep]


@pytest.mark.parametrize(
    "region", ["359.625 -0.25", "23 58 30 -00 15 00", "Nobody's Star", " nobody’s  star"]
)
def test_a_cone_across_ra_zero_from_a_server_that_cuts_at_700_rows(serve, region):
    objects = [STAR, *random_sky(2600, half_width_deg=1.4)]
    server, steps = serve(objects, row_limit=700), []
    catalog = ask_simbad(server.url, region, radius="75arcmin", progress=lambda *s: steps.append(s))
    expected = sorted(inside(objects, 359.625, -0.25, 1.25), key=lambda row: row["oid"])
    assert len(expected) > 1400
    assert catalog.names.tolist() == [" ".join(row["main_id"].split()) for row in expected]
    assert catalog.ra_deg.tolist() == [row["ra"] for row in expected]
    assert catalog.dec_deg.tolist() == [row["dec"] for row in expected]
    assert catalog.otypes.tolist() == [row["otype"] for row in expected]
    assert catalog.footprint == (pytest.approx(Cone(359.625, -0.25, 1.25)),)
    assert steps[1:] == [(done, len(expected)) for done in (0, 700, 1400, len(expected))]
    assert not catalog.truncated


@settings(max_examples=20)
@given(
    ra_deg=st.floats(0, 359.99),
    dec_deg=st.floats(-90, 90),
    radius_deg=st.floats(45, 180),
    row_limit=st.integers(8, 70),
    flagged=st.booleans(),
)
def test_any_cone_equals_astropys(ra_deg, dec_deg, radius_deg, row_limit, flagged):
    objects = [row | {"ra": row["ra"] * 4 % 360} for row in random_sky(70, half_width_deg=90)]
    unplaced = {"oid": 1, "main_id": "Nowhere", "otype": "G"}
    with TapServer([*objects, unplaced], row_limit=row_limit, flag_overflow=flagged) as server:
        catalog = ask_simbad(server.url, f"{ra_deg:.9f} {dec_deg:+.9f}", radius=radius_deg)
    assert sorted(catalog.names) == names_of(inside(objects, ra_deg, dec_deg, radius_deg))


@pytest.mark.parametrize("n", [9, 10, 11])
def test_pages_of_our_own_size(serve, monkeypatch, n):
    monkeypatch.setattr(simbad, "SIMBAD", replace(simbad.SIMBAD, page_rows=5))
    objects = random_sky(n)
    assert sorted(ask_simbad(serve(objects).url).names) == names_of(objects)


@pytest.mark.parametrize("form", ["BINARY", "BINARY2", "TABLEDATA"])
def test_columns_have_our_names_units_and_gaps(serve, form):
    bare = {"oid": 2, "main_id": "M  31", "otype": "G", "ra": 1.0, "dec": 1.0}
    catalog = ask_simbad(serve([STAR, bare], form=form, gzip=True, row_limit=1).url)
    columns = {column.name: column for column in catalog.columns}
    assert catalog.names.tolist() == ["V* X Tst", "M 31"]
    exact = {"mag_v": 12.61, "mag_sdss_g": 18.83, "mag_g": 22.68, "redshift": np.nan}
    exact |= {"parallax_mas": 5.968312345, "parallax_error_mas": 0.0214}
    for name, value in exact.items():
        np.testing.assert_array_equal(columns[name].values, [value, np.nan])
    assert columns["spectral_type"].values.tolist() == ["G9III", None]
    references = columns["n_references"]
    assert (references.values[0], references.missing.tolist()) == (23, [False, True])
    assert (columns["pmra_masyr"].unit, columns["pmra_masyr"].original_name) == ("mas/yr", "pmra")


def test_overlapping_regions_give_each_object_once(serve):
    objects = [{"main_id": name, "ra": ra, "dec": 0} for ra, name in enumerate("ABCD", 10)]
    url = serve(objects).url
    catalog = ask_simbad(url, "11.5 0", "10.5 0", "10.5, 0", "50 0", radius=0.6)
    assert catalog.names.tolist() == ["A", "B", "C"]
    assert catalog.footprint == ((11.5, 0, 0.6), (10.5, 0, 0.6), (50, 0, 0.6))
    assert "No objects around RA 50.00000, Dec +0.00000." in catalog.remarks


@pytest.mark.parametrize(
    ("types", "codes"),
    [("galaxies", {"G", "GiC", "Sy1"}), ("G", {"G"}), ("Stars,QSO,HzG", {"*", "RR*", "QSO"})],
)
def test_types_are_chosen_by_the_server_in_current_codes(serve, types, codes):
    objects, steps = random_sky(60), []
    catalog = ask_simbad(serve(objects).url, types=types, progress=lambda *s: steps.append(s))
    assert sorted(catalog.names) == names_of(row for row in objects if row["otype"] in codes)
    assert steps[-1] == (len(catalog), len(catalog))


@pytest.mark.parametrize("ending", ["WHERE otype IN ('G', 'HzG')", "ORDER BY basic.oid"])
def test_the_stand_in_rejects_what_simbad_does(ending):
    with pytest.raises(BadQuery):
        Database([]).execute(f"SELECT oid FROM basic {ending}")


def test_the_record_holds_a_query_that_gives_the_catalogue_and_no_password(serve):
    server = serve([STAR, *random_sky(50)])
    url = server.url.replace("//", "//me:s3cret%2F@") + "/sync/"
    catalog = ask_simbad(url, "Nobody's Star", "1 1", radius=1, types="stars")
    assert catalog.origin["server"] == server.url
    assert datetime.fromisoformat(catalog.origin["date"]).tzinfo
    assert len(server.database.execute(catalog.origin["query"])[1]) == len(catalog)
    assert "s3cret" not in json.dumps([catalog.origin, catalog.remarks])
    assert server.requests[0]["headers"]["Authorization"] == "Basic bWU6czNjcmV0Lw=="
    assert "astroquery" in server.requests[0]["headers"]["User-Agent"]
    assert "SIMBAD database, operated at CDS" in catalog.credit
    assert catalog.suggested_name == "nobodys_star_and_1_more"
    assert ask_simbad(server.url, "1 -1").suggested_name == "simbad_1.00-1.00"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"radius": None}, "--region needs --radius. For example: astrokm ingest --region"),
        ({"regions": ()}, "needs a --region"),
        ({"regions": [" "]}, "neither a name nor a position"),
        ({"regions": ["a\0b"]}, "neither a name nor a position"),
        ({"regions": ["10 95"]}, "Dec"),
        ({"radius": 0}, "radius"),
        ({"types": "HzG"}, "no longer uses HzG"),
        ({"types": "galaxys"}, "mean galaxies"),
        ({"files": ["a.csv"], "ra_unit": "deg"}, "cannot use FILE, --ra-unit"),
        ({"query": "", "table": 0, "plain": True}, "cannot use --query, --table, --plain"),
    ],
)
def test_mistakes_are_refused_before_any_request(serve, options, words):
    server = serve()
    request = Request(**{"regions": ["M 1"], "radius": 1, "server": server.url} | options)
    with pytest.raises(AstrokmError, match=words):
        read_source("simbad", request)
    assert not server.requests


@pytest.mark.parametrize(
    ("region", "types", "words"),
    [
        ("M 999", None, "no object called 'M 999'"),
        ("x' OR id <> '", None, "no object called"),
        ("Lost", None, "no position for 'Lost'"),
        ("Twin", None, "may be A or B"),
        ("100 50", None, "no objects within 5 deg of 100 50"),
        ("0 0", "quasars", "no objects of those types"),
    ],
)
def test_what_simbad_does_not_have(serve, region, types, words):
    twins = [{"main_id": name, "ids": ["Twin"], "ra": 1, "dec": 1} for name in "AB"]
    with pytest.raises(AstrokmError, match=words):
        ask_simbad(serve([STAR, {"main_id": "Lost"}, *twins]).url, region, types=types)


@pytest.mark.parametrize(
    ("typed", "filed"),
    [
        *((name, "ACO  1656") for name in ("Abell 1656", "A1656", "abell1656", "ACO1656")),
        ("A0085", "ACO    85"),
        ("Abell S0373", "ACO S  373"),
        *((name, name) for name in ("1E0657-56", "1H 0707-495", "2E0001+05", "1h 0014+03")),
    ],
)
def test_names_as_people_type_them(serve, typed, filed):
    server = serve([{"main_id": filed, "ra": 200.0, "dec": -40.0}])
    assert ask_simbad(server.url, typed).footprint == ((200, -40, 5),)


def test_a_name_as_typed_comes_before_its_other_spellings(serve):
    cluster, nebula = {"main_id": "ACO 21", "ra": 5}, {"main_id": "Abell 21", "ra": 112}
    server = serve([cluster | {"dec": 0}, nebula | {"dec": 0}])
    assert ask_simbad(server.url, "Abell 21").names.tolist() == ["Abell 21"]


def test_queries_go_through_astroquery_and_never_come_from_its_cache(serve, monkeypatch):
    asked, query_tap = [], SimbadClass.query_tap

    def watched(simbad, query, **options):
        asked.append(query)
        return query_tap(simbad, query, **options)

    monkeypatch.setattr(SimbadClass, "query_tap", watched)
    server = serve([STAR])
    for _ in range(2):
        ask_simbad(server.url, "V* X Tst")
    assert asked == server.queries and len(asked) == 6


def test_too_many_objects_are_refused_before_the_download(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 9)
    server = serve(random_sky(10))
    with pytest.raises(AstrokmError, match="10 objects there; the limit is 9"):
        ask_simbad(server.url)
    assert len(server.queries) == 1


@pytest.mark.parametrize("text", ["Harvard", "simbad.harvard.edu", "https://simbad.harvard.edu/"])
def test_mirrors_by_name(text):
    assert parse_server(text).url == "https://simbad.harvard.edu/simbad/sim-tap"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "paris",
        "me:s3cret@{}",
        "ftp://me:s3cret@{}",
        "http://me:s3cret/x@{}",
        "http://{}?s3cret",
    ],
)
def test_bad_servers_are_refused_without_their_secrets(text):
    with pytest.raises(AstrokmError, match="cds, harvard, idia") as caught:
        parse_server(text.format("127.0.0.1"))
    assert "s3cret" not in str(caught.value)


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("java") and ADQL_JAR.exists()), reason="needs adql-java")
def test_cds_own_parser_takes_every_form_of_query(serve, tmp_path):
    server = serve([STAR, *random_sky(3)], stars=random_stars(5), row_limit=3)
    catalog = ask_simbad(server.url, "Nobody's Star", "0.00001 -0.00001", types="galaxies,stars")
    for radius in (120, 180):
        ask_simbad(server.url, radius=radius)
    records = [catalog.origin["query"], ask_gaia(server.url, "0 0", "1 -1").origin["query"]]
    ask_gaia(server.url, radius=120)
    ask_tap(server.url, "SELECT TOP 9 ra, dec FROM basic WHERE oid < 105 ORDER BY ra -- a comment")
    for form in ("oid >", "source_id >", "whole_result"):
        assert any(form in query for query in server.queries)

    def parses(queries):
        # Each as a subquery, so that Java starts only once.
        tables = ", ".join(f"({query}\n) AS t{i}" for i, query in enumerate(queries))
        (tmp_path / "query").write_text(f"SELECT * FROM {tables}")
        command = ["java", "-cp", ADQL_JAR, "adql.parser.ADQLParser", tmp_path / "query"]
        return subprocess.run(command, capture_output=True, timeout=120).returncode == 0

    assert parses([*server.queries, *records])
    assert not parses([*server.queries, "SELECT oid FROM basic ORDER BY basic.oid"])
