"""Roles are shown, can be corrected, and are what every command reads."""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table

import astrokm
from astrokm.catalogs.opening import open_run
from astrokm.report.text.reproduce import run_commands
from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.store.catalogs import add_missing_roles, find_catalog
from tests.store.test_archive import DUMPS, restore


def galaxies(seed=0):
    """A cluster of 50 with a dispersion of 600 km/s at z = 0.05, then 150 in the field."""
    rng = np.random.default_rng(seed)
    ra, dec = (
        np.hstack([rng.normal(0, 0.08, (2, 50)), rng.uniform(-1, 1, (2, 150))]) + np.c_[150, 2].T
    )
    members = 0.05 + 1.05 * rng.normal(0, 600, 50) / LIGHT_SPEED_KMS
    z = np.append(members, rng.uniform(0.01, 0.2, 150))
    return Table({"name": [f"g{n}" for n in range(200)], "ra": ra, "dec": dec, "z": z})


def stars():
    """A cluster of 60 with a spread of 0.05 mas/yr under errors of 0.5, then 140 in the field."""
    rng = np.random.default_rng(1)
    ra, dec = (
        np.hstack([rng.normal(0, 0.08, (2, 60)), rng.uniform(-1, 1, (2, 140))]) + np.c_[120, -30].T
    )
    motions = np.hstack([rng.normal(8, 0.05, (2, 60)), rng.normal(0, 4, (2, 140))])
    pmra, pmdec = motions + rng.normal(0, 0.5, motions.shape)
    return Table({"ra": ra, "dec": dec, "pmra": pmra, "pmdec": pmdec})


def renamed(table, **names):
    table.rename_columns(list(names), list(names.values()))
    return table


def roles_in(cli):
    return {row["role"]: row["name"] for row in cli("columns", "--json").json if row["role"]}


def test_a_near_miss_names_the_command_that_settles_it(cli):
    renamed(galaxies(), z="z_app").write("g.csv")
    advice = "astrokm columns --catalog 1 --as redshift=z_app"
    assert advice in cli("ingest", "g.csv").err
    assert advice in cli("find").err
    assert "runs are unchanged" in cli(*advice.split()[1:]).err
    assert roles_in(cli) == {"redshift": "z_app"}
    assert "Roles: redshift = z_app" in cli("ingest", "g.csv").out
    found = cli("find", "--json").json
    assert found["clusters"][0]["dispersion_kms"] == pytest.approx(600, rel=0.25)
    assert found["remarks"] == []
    cli("columns", "--as", "redshift=none")
    assert run_commands(open_run(astrokm.open().store, 2)[0])[0].endswith("--as redshift=z_app")
    assert roles_in(cli) == {}
    for run_id in (1, 2):
        assert cli("rerun", run_id).out == "identical\n"
        cli("show", run_id)


def test_columns_lists_units_counts_and_ranges(cli):
    Path("s.csv").write_text("ra,dec,RV (m/s),plx,par_sd,kind\n10,1,-500,2,0.1,a\n50,1,,4,0.2,b\n")
    cli("ingest", "s.csv", "--as", "parallax_error=PAR_SD", "--parallax-offset", 0.03)
    rows = {row["name"]: list(row.values())[2:] for row in cli("columns", "--json").json}
    assert rows["RV_m_s"] == ["m/s", "velocity", 1, -500, -500, "a star's own"]
    assert rows["plx"] == [None, "parallax", 2, 2, 4, "offset +0.03 mas"]
    assert rows["par_sd"][1] == "parallax_error"
    listing = astrokm.open().columns(as_={"velocity_convention": "cz", "parallax_error": None})
    assert [*filter(None, listing["role"])] == ["velocity", "parallax"] and "cz" in listing["note"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--as", "speed=rv"], "The roles are pmra"),
        (["--as", "velocity"], "ROLE=COLUMN"),
        (["--as", "velocity=nothing"], "no column 'nothing'"),
        (["--as", "velocity=kind"], "columns of numbers"),
        (["--as", "velocity=d"], "cannot be converted to km/s"),
        (["--as", "velocity_error=d"], "cannot be converted to km/s"),
        (["--as", "velocity_error=rv"], "its own error"),
        (["--as", "pmra=rv,pmdec=rv"], "twice"),
        (["--as", "pmra_error=rv"], "--as pmra=COLUMN"),
        (["--as", "velocity_convention=radio"], "cz, relativistic or stellar"),
        (["--parallax-offset", 0.02], "--as parallax=COLUMN"),
        (["--null", "missing"], "--null takes a number"),
        (["--null", "vel=0"], "no such column"),
    ],
)
def test_a_mistake_is_refused_and_stores_nothing(cli, flags, said):
    Path("s.csv").write_text("ra,dec,rv,d,kind\ndeg,deg,km/s,pc,\n50,1,5,2,a\n")
    assert said in cli("ingest", "s.csv", *flags, ok=False).err
    assert "no astrokm database" in cli("catalogs", ok=False).err


@pytest.mark.parametrize(("mark", "value"), [("{}e", 0.5), ("{}_ivar", 4), ("e_{} (uas/yr)", 500)])
def test_errors_in_any_form_are_taken_out(mark, value):
    table = stars()
    for name in ("pmra", "pmdec"):
        table[name].unit, table[mark.format(name)] = "mas/yr", value
    assert astrokm.find_groups(table).spreads[0].max() < 0.3


def test_a_spread_says_when_errors_are_still_in_it(cli):
    stars().write("s.csv")
    cli("ingest", "s.csv")
    assert "No measurement errors are known for pmra and pmdec" in cli("find").out


def test_find_groups_takes_corrections_and_makes_remarks():
    table = renamed(galaxies(), z="z_app")
    assert 'as_="redshift=z_app"' in astrokm.find_groups(table).remarks[0]
    table["z_app"][-1] = 0.777
    found = astrokm.find_groups(table, as_={"redshift": "z_app"}, null=0.777)
    assert found.features == ("z_app",) and np.isnan(found.probabilities[-1])


def test_a_paper_has_errors_in_their_columns_unit_and_keeps_reddening(cli):
    rows = "".join(f"{150 + n},2,11.7752,298.4,0.71,0.3{n}\n" for n in range(3))
    Path("s.csv").write_text(f"ra,dec,RV,e_RV,B-V,E(B-V)\ndeg,deg,km/s,m/s,mag,mag\n{rows}")
    cli("ingest", "s.csv"), cli("run", "--k", 1), cli("export", "-o", "s.tex")
    text = Path("s.tex").read_text()
    assert r"11.78 \pm 0.30" in text and text.count(r"\pm") == 3 and "0.32" in text


def test_velocities_of_zero_are_stored_but_not_used_unless_vouched_for(cli):
    table, rng = stars(), np.random.default_rng(2)
    table["rv"] = np.where(np.arange(200) % 4, 0, rng.normal(35, 0.5, 200).round(2))
    table.write("s.csv")
    for flags, n, kms in (([], 50, 35), (["--null", "none"], 200, 0)):
        assert ("rv is exactly 0 for 150 objects" in cli("ingest", "s.csv", *flags).err) != bool(
            flags
        )
        (cluster,) = cli("run", "--k", 1, "--json").json["clusters"]
        assert (cluster["n_velocities"], round(cluster["velocity_kms"])) == (n, kms)
    assert cli("sql", "SELECT count(rv) AS n FROM attributes_1", "--json").json == [{"n": 200}]


def test_find_leaves_out_a_floor_and_says_so(cli):
    table = galaxies()
    table["z"][-30:] = 0.005
    table.write("g.csv")
    cli("ingest", "g.csv")
    found = cli("find", "--json").json
    assert (found["k"], found["n_objects"]) == (1, 170)
    assert "30 objects whose z is exactly 0.005" in found["remarks"][0]


@pytest.mark.parametrize("named", [True, False])
def test_repeats_count_once_and_each_has_its_label(cli, named):
    once, rng = galaxies(), np.random.default_rng(3)
    sources = np.append(np.arange(200), np.repeat([0, 1, 120, 121], 10))
    table = once[sources]
    table["dec"][200:] += rng.uniform(-1, 1, 40) * (0.45 if named else 0.14) / 3600
    table["z"][200:] += rng.normal(0, 1e-4, 40)
    db, kept = astrokm.open(), slice(0 if named else 1, None)
    db.ingest(once[once.colnames[kept]])
    clean = db.find()
    db.ingest(table[table.colnames[kept]])
    run = db.find()
    assert run.labels.tolist() == clean.labels[sources].tolist()
    for name in ("size", "n_velocities", "dispersion_kms"):
        assert run.centroids[name].tolist() == clean.centroids[name].tolist()
    assert run.members["probability"].tolist() == clean.members["probability"][sources].tolist()
    assert db.rerun().identical
    with closing(sqlite3.connect("astrokm.db")) as connection, connection:
        connection.execute("UPDATE runs SET version = '0.2.9'")
    assert db.rerun().identical
    assert db.run(k=1).centroids["n_velocities"][0] == 200
    assert astrokm.find_groups(table[table.colnames[kept]]).labels.tolist() == run.labels.tolist()


@pytest.mark.parametrize("dump", DUMPS[:2], ids=lambda path: path.stem)
def test_catalogues_of_older_versions_get_roles(cli, dump):
    with closing(sqlite3.connect(restore(dump, "astrokm.db"))) as connection, connection:
        connection.executescript(
            """
            ALTER TABLE attributes_2 ADD radial_velocity_kms REAL;
            UPDATE attributes_2 SET radial_velocity_kms = 65800 + 700 * (object_id % 3 - 1);
            INSERT INTO catalog_columns (catalog_id, ordinal, name, original_name, type, unit)
            VALUES (2, 99, 'radial_velocity_kms', 'rvz_radvel', 'REAL', 'km/s');
            UPDATE catalog_columns SET n_filled = 0 WHERE catalog_id = 2 AND ordinal != 99;
            """
        )
    assert roles_in(cli) == {"velocity": "radial_velocity_kms"}
    (cluster,) = cli("run", "--k", 1, "--json").json["clusters"]
    assert cluster["velocity_kms"] / LIGHT_SPEED_KMS == pytest.approx(0.25, abs=0.001)


def test_a_link_has_roles_and_nulls(cli):
    table = renamed(galaxies(), z="z_app")
    table["rmag"] = np.append(np.linspace(14, 19, 199), 99)
    table.to_pandas().to_parquet("g.parquet")
    said = cli("ingest", "g.parquet", "--link", "--as", "redshift=z_app", "--null", "rmag=14")
    assert "1 of 14 in rmag, 1 of 99 in rmag" in said.err
    assert roles_in(cli) == {"redshift": "z_app", "magnitude": "rmag"}


def test_an_old_link_is_judged_by_its_values_or_else_by_its_names(cli):
    table = galaxies()
    table["z"], table["i"], table["rv"] = np.linspace(15, 22, 200), 19.5, np.linspace(-9, 9, 200)
    table.to_pandas().to_parquet("g.parquet")
    cli("ingest", "g.parquet", "--link")
    with astrokm.open().store.writing() as connection:
        for expected in (["magnitude", "velocity"], ["redshift", "velocity"]):
            connection.exec_driver_sql("UPDATE catalogs SET roles = NULL")
            add_missing_roles(connection)
            roles = find_catalog(connection, 1).roles
            assert [roles.meaning(name).role for name in ("z", "rv")] == expected
            Path("g.parquet").unlink(missing_ok=True)


def test_a_redshifts_error_may_be_in_kms():
    table = galaxies()
    table["e_z"] = np.full(200, 400.0)
    table["e_z"].unit = "km/s"
    with_unit = astrokm.find_groups(table).spreads
    table["e_z"], table["e_z"].unit = 400 / LIGHT_SPEED_KMS, None
    assert with_unit == pytest.approx(astrokm.find_groups(table).spreads)


def test_the_stars_of_a_mixed_simbad_list_are_no_haloes(cli):
    table, rng = stars()["ra", "dec"], np.random.default_rng(4)
    table["rvz_radvel"] = np.r_[
        rng.normal(30, 1, 60), rng.normal(0, 40, 100), rng.uniform(2e4, 9e4, 40)
    ]
    db = astrokm.open()
    db.ingest(table)
    run = db.find(where="rvz_radvel < 1000")
    assert run.options["model"] == "clumps"
    assert run.centroids["velocity_kms"][0] == pytest.approx(30, abs=0.5)
