"""`find` through the command: a field with two planted clusters, and fields with none."""

import shlex
from pathlib import Path
from types import SimpleNamespace

import astropy.units as u
import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from bs4 import BeautifulSoup

import astrokm
from astrokm.analysis.statistics.velocities import velocity_stats
from astrokm.catalogs.velocities import VelocityColumn, velocity_figures
from astrokm.report.text.reproduce import run_commands
from astrokm.sky.meaning import Meaning
from tests.commands.samples import csv_rows, labels, save, sql, values

TRUTH = np.repeat([0, 1, -1], [150, 70, 2000])


def stars(seed=0):
    rng, n = np.random.default_rng(seed), len(TRUTH)
    places = np.array([[0.3, 0.2], [-0.5, -0.4]])[TRUTH] + rng.normal(0, 0.06, (n, 2))
    motions = np.array([[8.0, -5, 3], [-4, 6, 1.5]])[TRUTH] + rng.normal(0, 0.1, (n, 3))
    in_field = TRUTH < 0
    places[in_field] = rng.uniform(-1, 1, (2000, 2))
    motions[in_field] = rng.normal([0, 0, 1], [6, 6, 0.6], (2000, 3))
    errors = rng.uniform(0.05, 0.3, (n, 3))
    motions += rng.normal(0, errors)
    names = [
        "ra",
        "dec",
        "pmra",
        "pmdec",
        "parallax",
        "pmra_error",
        "pmdec_error",
        "parallax_error",
    ]
    table = Table(np.hstack([places, motions, errors]), names=names)
    table["ra"] %= 360
    table["name"] = [f"Star {i}" for i in range(n)]
    return table


def galaxies(seed=0):
    table, rng = stars(seed)["name", "ra", "dec"], np.random.default_rng(seed)
    redshift = np.array([0.1, 0.2])[TRUTH]
    redshift += (1 + redshift) * rng.normal(0, 800, len(TRUTH)) / 299792.458
    table["redshift"] = np.where(TRUTH < 0, rng.uniform(0.01, 0.3, len(TRUTH)), redshift)
    return table


@pytest.fixture
def found(cli):
    cli("ingest", save(stars(), "stars.csv"))
    return cli("find")


def test_it_needs_no_flags_and_says_what_it_used(found):
    assert "2 groups among 2,220 objects" in found.out
    assert "Used the sky, pmra, pmdec and parallax, with the errors in pmra_error, " in found.out
    assert np.mean(labels(1) == TRUTH) > 0.995
    assert max(len(line) for line in found.out.splitlines() if line[:1] in " c-") <= 80
    mean, error, spread = values(
        "SELECT value, error, spread FROM centroid_features WHERE feature = 'pmra'"
    )
    assert (np.abs(mean - [8, -4]) < 4 * error).all()
    assert spread[0] == pytest.approx(0.1, abs=0.04)  # with the errors left in, it would be 0.21


def test_sql_holds_the_probabilities(found):
    assert sql("SELECT method, k FROM runs") == [("groups", 2)]
    assert sql("SELECT min(coalesce(probability, 0)) > 0.5 FROM members WHERE cluster >= 0") == [
        (1,)
    ]
    assert sql("SELECT count(probability) FROM members WHERE cluster < 0") == [(0,)]
    [total] = values("SELECT sum(probability) FROM memberships GROUP BY cluster")
    [expected] = values("SELECT expected_members FROM cluster_stats")
    assert total == pytest.approx(expected, rel=0.02)
    assert sql("SELECT count(*) = count(log_likelihood) FROM iterations") == [(1,)]


def test_it_is_a_run_like_any_other(cli, found):
    assert cli("rerun").out == "identical\n"
    objects = cli("predict", 1, "stars.csv", "--json").json["objects"]
    assert [row["cluster"] for row in objects] == labels(1)
    stored = astrokm.open().show().probabilities
    assert [row["probability"] for row in objects] == pytest.approx(stored, abs=0.01)
    assert min(astrokm.open().show(1, bootstrap=2).clusters["stability"]) > 0.9
    cli("run", "--k", 2, "--features", "pmra,pmdec", "--trim", 0.9)
    assert cli("compare", 1, 2, "--json").json["ari"] > 0.9
    cli("export", 1, "-o", "members.csv")
    assert [int(row["cluster"]) for row in csv_rows("members.csv")] == labels(1)
    again = cli(*shlex.split(run_commands(astrokm.open().show(1).record)[-1])[1:], "--json").json
    assert labels(again["id"]) == labels(1)
    sql("UPDATE memberships SET probability = probability / 2")
    assert "memberships differs" in cli("rerun", 1, ok=False).out


def test_arrays_and_tables_give_the_same_groups(found):
    table = stars()
    features, errors = table["pmra", "pmdec", "parallax"], table[table.colnames[5:8]]
    given = np.array(features.to_pandas()), np.array(errors.to_pandas())
    for groups in (
        astrokm.find_groups(table),
        astrokm.find_groups(table["ra"], table["dec"], *given),
    ):
        assert groups.labels.tolist() == labels(1) and groups.centers.shape == (2, 2)
    given[0][3, 1] = np.nan
    groups = astrokm.find_groups(table["ra"], table["dec"], *given)
    assert groups.labels[3] == -1 and np.isnan(groups.probabilities).sum() == 1


def test_redshifts_give_rest_frame_dispersions(cli):
    table = galaxies()
    table["redshift"][-30:] = np.nan
    cli("ingest", save(table, "galaxies.csv"))
    said = cli("find")
    assert "Used the sky and redshift\n" in said.out and "Left out 30 objects" in said.err
    velocity, dispersion, error = values(
        "SELECT velocity_kms, dispersion_kms, dispersion_error_kms FROM cluster_stats"
    )
    assert velocity == pytest.approx([29979, 59958], abs=400)
    assert (np.abs(dispersion - 800) < 3 * error).all()
    assert error == pytest.approx(800 / np.sqrt([300, 140]), rel=0.3)


def test_haloes_are_a_run_like_any_other(cli):
    cli("ingest", save(galaxies(), "galaxies.csv"))
    assert "a halo, sized by its dispersion and its number of members" in cli("find").out
    assert sql("SELECT options ->> 'model', k FROM runs") == [("haloes", 2)]
    assert sql("SELECT min(reliability) > 0.99, sum(mass_from_richness) FROM cluster_stats") == [
        (1, 0)
    ]
    assert cli("rerun").out == "identical\n"
    objects = cli("predict", 1, "galaxies.csv", "--json").json["objects"]
    assert [row["cluster"] for row in objects] == labels(1)
    assert astrokm.find_groups(galaxies()).labels.tolist() == labels(1)
    assert min(astrokm.open().show(1, bootstrap=2).clusters["stability"]) > 0.8
    cli("find", "--at", "0.8 -0.8")
    assert sql("SELECT mass_from_richness FROM cluster_stats WHERE run_id = 2")[2] == (1,)
    assert "halo" not in cli("find", "--model", "clumps").out


def test_features_that_few_objects_have_are_not_used(cli):
    table = stars()
    table["parallax"][::3], table["parallax"][1::3] = np.nan, np.nan
    cli("ingest", save(table, "stars.csv"))
    assert cli("find", "--json").json["features"] == ["ra_deg", "dec_deg", "pmra", "pmdec"]
    assert "Used the sky alone" in cli("find", "--features", "none").out
    assert (
        "Used the sky and pmra\n" in cli("find", "--features", "x,y,pmra", "--errors", "none").out
    )
    assert "for each feature: pmra and pmdec" in cli("find", "--errors", "pmra_error", ok=False).err


def test_no_groups_is_an_answer_that_every_command_takes(cli):
    cli("ingest", save(stars()[TRUTH < 0], "field.csv"))
    assert "no groups among 2,000 objects" in cli("find").out
    assert sql("SELECT k, n_background, inertia FROM runs") == [(0, 2000, 0)]
    assert cli("predict", 1, "field.csv", "--json").json["n_background"] == 2000
    assert len(astrokm.open().show().centroids["ra_deg", "size", "dispersion_kms"]) == 0
    cli("run", "--k", 2)
    for command in (
        "rerun 1",
        "show 1 --bootstrap 1",
        "compare 1 2 --plot both.png",
        "plot 1",
        "report 1 2",
        "export 1 -o members.fits",
        "export 1 --what centroids -o centres.ecsv",
        "export 1 -o centres.reg",
        "runs",
    ):
        cli(*command.split())


def test_randoms_are_kept_for_as_long_as_the_run(cli):
    rng = np.random.default_rng(1)
    randoms = Table({"ra": rng.uniform(-1, 1, 20_000) % 360, "dec": rng.uniform(-1, 1, 20_000)})
    cli("ingest", save(randoms, "randoms.csv"))
    cli("ingest", save(stars()["ra", "dec"], "stars.csv"))
    assert cli("find", "--randoms", "randoms", "--json").json["k"] == 2
    assert cli("rerun").out == "identical\n"
    assert "randoms of run 1" in cli("delete", "--catalog", "randoms", "--yes", ok=False).err
    cli("report", "-o", "run.html")
    commands = BeautifulSoup(Path("run.html").read_text("utf-8"), "html.parser").pre.text
    for command in commands.splitlines():
        again = cli(*shlex.split(command)[1:], "--db", "again.db", "--json").json
    assert again["options"]["randoms"] and again["inertia"] == cli("show", "--json").json["inertia"]


def test_a_plain_catalogue_is_refused(cli):
    cli("ingest", save(stars()["pmra", "pmdec"], "motions.csv"), "--plain")
    assert "needs sky positions" in cli("find", ok=False).err


def test_a_sample_that_is_one_system_is_one_group(cli):
    table, rng = galaxies()[-150:], np.random.default_rng(0)
    table["redshift"][10:] = 0.05 + 1.05 * rng.normal(0, 900, 140) / 299792.458
    cli("ingest", save(table, "cluster.csv"))
    assert "whole sample is one system" in cli("find", "--model", "clumps").out
    (group,) = astrokm.Database().show().clusters
    assert group["size"] == pytest.approx(140, abs=5)
    assert [group["velocity_kms"], group["dispersion_kms"]] == pytest.approx([14990, 900], abs=200)


def test_a2255(cli, public_data):
    cli("ingest", public_data / "other/sdss_skyserver_a2255.csv")
    assert "a halo, sized by its dispersion and its light in rmag" in cli("find").out
    [figures] = sql("SELECT velocity_kms, dispersion_kms FROM cluster_stats")
    assert figures == pytest.approx([24112, 1200], abs=200)


def test_errors_are_converted_to_their_features_unit(found):
    table, db = stars(), astrokm.open()
    table["pmra"].unit, table["pmra_error"] = "mas/yr", table["pmra_error"] * 1000 * u.uas / u.yr
    db.ingest(table)
    again = db.find(errors=table.colnames[5:8])
    assert again.clusters["pmra_spread"] == pytest.approx(db.show(1).clusters["pmra_spread"], 1e-3)
    assert db.predict(again, table).labels.tolist() == again.labels.tolist()


def test_it_claims_only_the_errors_and_features_that_it_can_use(cli):
    table = stars()
    table["pmra_error"], table["pmdec_error"][:7], table["flag"] = 0.0, -0.5, 1
    cli("ingest", save(table, "stars.csv"))
    said = cli("find")
    assert "with the errors in pmdec_error and parallax_error" in said.out
    assert "pmdec_error is missing, zero or negative for 7 objects" in said.err
    assert "holds no error" in cli("find", "--errors", "pmra_error,none,none", ok=False).err
    assert "the same for every object" in cli("find", "--features", "flag", ok=False).err


def test_a_dispersions_error_counts_the_measurement_errors():
    rng, n, true_kms, error_kms, column = (
        np.random.default_rng(0),
        80,
        2.0,
        3.0,
        VelocityColumn("v", Meaning("velocity"), None, 0),
    )
    values = rng.normal(0, np.hypot(true_kms, error_kms), (400, n))
    spreads = np.sqrt(np.maximum(values.var(axis=1, ddof=1) - error_kms**2, 0))
    figures = {"error": values.std(axis=1)[:, None] / np.sqrt(n), "spread": spreads[:, None]}
    fit = SimpleNamespace(centers=values.mean(axis=1)[:, None], feature_figures=figures)
    errors = velocity_figures(
        column, velocity_stats(values.ravel(), np.repeat(range(400), n), 400), fit
    )
    covered = np.abs(spreads - true_kms) < errors["dispersion_error_kms"]
    assert covered.mean() == pytest.approx(0.68, abs=0.1)


def test_moves_to_and_from_the_field_are_listed(cli, found):
    cli("find", "--features", "none")
    said = cli("compare", 1, 2, "--moved", "moved.csv").out
    a, b = np.array(labels(1)), np.array(labels(2))
    assert len(csv_rows("moved.csv")) == np.count_nonzero(a != b) > 0
    assert f"{np.sum((a >= 0) & (b >= 0)) / np.sum((a >= 0) | (b >= 0)):.0%} of the members" in said


def test_a_name_that_two_groups_share_means_both(cli, found):
    db, (ra, dec) = astrokm.open(), values("SELECT ra_deg, dec_deg FROM centroids")
    db.identify(1, Table({"name": ["Same", "Same"], "ra_deg": ra, "dec_deg": dec}))
    cli("export", "--cluster", "Same", "--columns", "probability,NAME", "-o", "members.csv")
    rows = csv_rows("members.csv")
    assert len(rows) == np.count_nonzero(np.array(labels(1)) >= 0)
    assert list(rows[0]) == ["probability", "name"]


def test_a_point_may_be_sexagesimal_and_a_velocity_in_another_unit(cli):
    table, db = galaxies(), astrokm.open()
    table["cz"] = table["redshift"] * 299792.458
    db.ingest(table["ra", "dec", "cz"])
    run = db.find()
    assert db.predict(run, point="00:01:12 +00:12:00 30000").labels.tolist() == [0]
    table["cz"] = table["cz"] * 1000 * u.m / u.s
    assert db.predict(run, table).labels.tolist() == run.labels.tolist()


def test_a_coordinates_own_motions_are_used():
    table, mas_yr = stars(), u.mas / u.yr
    motions = {"pm_ra_cosdec": table["pmra"] * mas_yr, "pm_dec": table["pmdec"] * mas_yr}
    groups = astrokm.find_groups(SkyCoord(table["ra"], table["dec"], unit="deg", **motions))
    assert groups.means == pytest.approx(np.array([[8, -5], [-4, 6]]), abs=0.1)


def test_a_repeated_object_counts_once(cli, found):
    cli("ingest", save(stars()[[*range(len(TRUTH)), *range(40)]], "twice.csv"))
    assert "Repeats of an object in another row: 40 rows" in cli("find").err
    assert labels(2) == labels(1) + labels(1)[:40]
