import io

import numpy as np
import pytest
from astropy import units as u
from astropy.coordinates import SkyCoord
from astropy.io import votable

from astrokm.errors import AstrokmError
from astrokm.sources.role_choice import roles_of
from astrokm.sources.services import gaia
from astrokm.sources.services.address import GAIA_VARIABLE, SIMBAD_VARIABLE
from tests.service.asking import ask_gaia
from tests.service.tap_database import GAIA, random_stars

CLUSTER = {"main_id": "NGC  2682", "ids": ["M 67"], "otype": "OpC", "ra": 132.85, "dec": 11.81}


def stars_within(stars, ra_deg, dec_deg, radius_deg):
    sky = SkyCoord([star["ra"] for star in stars], [star["dec"] for star in stars], unit="deg")
    near = sky.separation(SkyCoord(ra_deg, dec_deg, unit="deg")).deg <= radius_deg
    return sorted(np.array(stars)[near], key=lambda star: star["source_id"])


@pytest.mark.parametrize("form", ["BINARY2", "TABLEDATA"])
@pytest.mark.parametrize("flagged", [True, False])
def test_a_cone_past_the_quota_arrives_whole_with_every_value(serve, form, flagged):
    stars = random_stars(400, 0.3, -0.2, 1.2)
    server = serve(stars=stars, row_limit=90, flag_overflow=flagged, form=form)
    catalog, expected = (
        ask_gaia(server.url, "0.3 -0.2", radius=1),
        stars_within(stars, 0.3, -0.2, 1),
    )
    assert len(expected) > 180
    assert catalog.names.tolist() == [str(star["source_id"]) for star in expected]
    assert catalog.ra_deg.tolist() == [star["ra"] for star in expected]
    assert catalog.dec_deg.tolist() == [star["dec"] for star in expected]
    columns = {column.name: column for column in catalog.columns}
    for name in GAIA.keys() - {"source_id", "ra", "dec"}:
        np.testing.assert_array_equal(columns[name].values, [s.get(name, np.nan) for s in expected])
    assert u.Unit(columns["pmra_error"].unit) == u.mas / u.yr
    assert catalog.footprint == (pytest.approx((0.3, -0.2, 1)),)
    assert len(server.database.execute(catalog.origin["query"])[1]) == len(expected)


def test_a_name_is_looked_up_in_simbad_and_the_stars_come_from_gaia(cli, serve, monkeypatch):
    stars = random_stars(60, 132.85, 11.81)
    simbad, archive = serve([CLUSTER]), serve(stars=stars)
    monkeypatch.setenv(SIMBAD_VARIABLE, simbad.url)
    command = ["ingest", "--source", "gaia", "--region", "M 67", "--radius", "1deg", "--json"]
    done = cli(*command, "--server", archive.url)
    assert done.json["n_objects"] == len(stars_within(stars, 132.85, 11.81, 1))
    assert (done.json["name"], done.json["origin"]["server"]) == ("gaia_m_67", archive.url)
    cli("export", "--catalog", "gaia_m_67", "-o", "stars.vot")
    assert [system.epoch for system in votable.parse("stars.vot").iter_coosys()] == ["J2016.0"]
    assert votable.validate("stars.vot", io.StringIO())
    assert "M 67 is SIMBAD's NGC 2682" in done.err and "(ESA) mission Gaia" in done.err
    assert (len(simbad.queries), len(archive.queries)) == (1, 2)
    monkeypatch.setenv(GAIA_VARIABLE, archive.url)
    assert cli(*command).json["reused"]


def test_with_no_server_given_esa_and_simbads_mirrors_are_asked(
    serve, set_mirrors, closed_url, monkeypatch
):
    simbad, archive = serve([CLUSTER]), serve(stars=random_stars(9, 132.85, 11.81))
    set_mirrors(closed_url, simbad.url, closed_url)
    monkeypatch.setattr(gaia, "ESA_URL", archive.url)
    monkeypatch.delenv(GAIA_VARIABLE)
    catalog = ask_gaia(None, "M 67")
    assert len(catalog) == 9
    assert any("Used the mirror" in remark for remark in catalog.remarks)


def test_without_simbad_the_way_out_is_a_position(serve):
    archive = serve(stars=random_stars(9))
    with pytest.raises(AstrokmError, match=r"could not be reached(.|\n)*as a position"):
        ask_gaia(archive.url, "M 67")
    assert not archive.requests
    assert len(ask_gaia(archive.url, "0 0")) == 9


def test_the_columns_are_known_for_what_they_are(serve):
    columns = ask_gaia(serve(stars=random_stars(3)).url).columns
    found = roles_of(columns).chosen
    assert found.items() >= {("magnitude", "phot_g_mean_mag"), ("color", "bp_rp")}
    assert found.items() >= {(name, name) for name in ("pmra", "pmdec", "parallax")}


def test_columns_in_capitals(serve):
    server = serve(stars=random_stars(3))
    answer = server.answer
    server.answer = lambda *asked: answer(*asked).replace(b'"source_id"', b'"SOURCE_ID"')
    assert len(ask_gaia(server.url)) == 3


def test_stars_that_do_not_add_up_to_the_count(serve):
    server = serve(stars=random_stars(5))
    server.fail(lambda rows: rows[1:], when="TOP")
    with pytest.raises(AstrokmError, match=r"counted 5 objects but sent 4\.\nNothing was stored"):
        ask_gaia(server.url)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"radius": None}, "needs --radius. For example: astrokm ingest --source gaia"),
        ({"types": "stars"}, "Leave out --types"),
        ({"query": "SELECT 1", "plain": True}, "cannot use --query, --plain"),
    ],
)
def test_mistakes_are_refused_before_any_request(serve, options, words):
    server = serve()
    with pytest.raises(AstrokmError, match=words):
        ask_gaia(server.url, **options)
    assert not server.requests
