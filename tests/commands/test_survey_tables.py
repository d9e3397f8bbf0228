"""Tables in the forms that real surveys give them, followed from ingest to a figure."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from astropy import units as u
from astropy.io import votable
from astropy.table import Table

import astrokm
from astrokm.catalogs import physical
from tests.commands.test_roles import galaxies


@pytest.fixture
def db(tmp_path):
    return astrokm.Database(tmp_path / "surveys.db")


def figure(db, table, name, k=1):
    db.ingest(table)
    return [cluster.get(name) for cluster in db.run(k=k).to_dict()["clusters"]]


def test_neds_photometric_redshifts_do_not_widen_a_dispersion(db):
    table = galaxies()[:100]
    table["Redshift Flag"] = ["SLS"] * 49 + [""] + ["PUN", "PHOT"] * 25
    assert figure(db, table, "dispersion_kms") == figure(db, table[:50], "dispersion_kms")
    assert figure(db, table, "n_velocities") == [50]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("cz_var", (4e5 * u.m / u.s) ** 2),
        ("cz_ivar", (4e5 * u.m / u.s) ** -2),
        ("cz_var", 400.0**2),
        ("cz_var", 400.0**2 * u.km / u.s),
    ],
)
def test_a_variance_is_converted_to_its_columns_unit(db, name, given):
    table = galaxies()[:50]
    table["cz"] = np.array(table["z"]) * 3e5 * u.km / u.s
    plain = table["ra", "dec", "cz"]
    plain["e_cz"], table[name] = 400.0, np.ones(50) * given
    del table["z"]
    expected = figure(db, plain, "dispersion_kms")
    assert figure(db, table, "dispersion_kms") == pytest.approx(expected)


def test_an_object_is_named_before_its_spectrum(db):
    table = galaxies()["ra", "dec"]
    table["specObjID"], table["bestObjID"] = np.arange(200) + 1000, np.arange(200) + 5000
    assert "Names from bestObjID" in " ".join(db.ingest(table).remarks)


@pytest.mark.parametrize("name", ["mask_pct", "flag_count", "n_flags"])
def test_a_tally_of_flags_keeps_its_fraction_when_divided(db, name):
    table = galaxies()
    table[name] = np.arange(200) % 100
    db.ingest(table)
    assert db.run(k=1, where=f"{name} / 100 > 0.495").n_objects == 100


@pytest.mark.parametrize(
    ("names", "epoch"),
    [
        ("ra dec parallax ruwe", "J2016.0"),
        ("RA_ICRS DE_ICRS Plx RUWE", "J2016.0"),
        ("RAJ2000 DEJ2000 parallax ruwe", None),
        ("ra dec parallax Vmag", None),
    ],
)
def test_gaias_own_positions_are_exported_with_its_epoch(db, tmp_path, names, epoch):
    db.ingest(Table(rows=[(150.1, 2.1, 1.5, 1.1), (150.2, 2.3, 1.2, 1.0)], names=names.split()))
    db.export(db.run(k=1).id, output=tmp_path / "t.vot")
    assert [system.epoch for system in votable.parse(tmp_path / "t.vot").iter_coosys()] == [epoch]


@pytest.mark.parametrize(("spread_mas", "distance_pc"), [(0.1, 1000), (0.39, 1000), (0.9, None)])
def test_a_sample_of_parallaxes_rules_out_only_what_all_would(
    db, monkeypatch, spread_mas, distance_pc
):
    monkeypatch.setattr(physical, "_SAMPLED", 500)
    rng = np.random.default_rng(0)
    table = Table(rng.uniform(30, 31, (6000, 2)), names=["ra", "dec"])
    table["parallax"] = rng.normal(1, spread_mas, 6000)
    assert figure(db, table, "distance_pc") == [distance_pc and pytest.approx(1000, rel=0.02)]


def test_an_old_runs_velocities_are_disowned_if_their_column_has_no_role(db, tmp_path):
    figure(db, galaxies(), "velocity_kms")
    db.columns(as_="redshift=none")
    assert "before 0.3.0" not in repr(db.show(1))
    with closing(sqlite3.connect(tmp_path / "surveys.db")) as connection, connection:
        connection.execute("UPDATE runs SET roles = NULL")
    assert "no longer thought to hold any" in repr(db.show(1))


def test_only_the_shallow_one_of_two_patches_gets_a_distance_and_a_dispersion(db):
    rng, is_deep = np.random.default_rng(0), np.arange(6000) % 3 > 0
    table = Table(rng.uniform(30, 31, (6000, 2)), names=["ra", "dec"])
    table["ra"] += 5 * is_deep
    table["parallax"] = rng.normal(1, np.where(is_deep, 0.8, 0.02))
    table["pmra"], table["pmdec"] = rng.normal(3, np.where(is_deep, 5, 0.2), (2, 6000))
    db.ingest(table)
    deep, shallow = db.run(k=2).centroids["distance_pc", "tangential_dispersion_kms"].filled(0)
    assert list(deep) == [0, 0]
    assert list(shallow) == pytest.approx([1000, 4.74 * 0.2], rel=0.04)
