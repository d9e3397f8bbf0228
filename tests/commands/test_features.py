"""Features mean what the user meant: in `run`, in `predict`, and in what is printed of them."""

import shlex
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table

import astrokm
from astrokm.report.text.reproduce import run_commands
from tests.commands.samples import field, labels, save, sql, values

CLUMP = np.repeat([0, 1], [60, 40])


@pytest.mark.parametrize("scale", ["none", "standard", "pmra=2"])
@pytest.mark.parametrize(
    ("name", "lowest", "seam"), [("ra_deg", 0, 0), ("glon", 0, 0), ("l", -180, 180)]
)
def test_a_clump_across_a_longitudes_seam_stays_whole(cli, name, lowest, seam, scale):
    rng = np.random.default_rng(0)
    true = seam + 5 * CLUMP + rng.normal(0, 0.3, 100)
    table = Table({"ra": true % 360, "dec": rng.normal(0, 0.3, 100), "pmra": 4.0 * CLUMP})
    if name != "ra_deg":
        table[name], table[{"l": "b", "glon": "glat"}[name]] = (
            (true - lowest) % 360 + lowest,
            table["dec"],
        )
    cli("ingest", save(table, "a.csv"), "--ra", "ra", "--dec", "dec")
    run = cli("run", "--k", 2, "--features", f"{name},pmra", "--scale", scale, "--json").json
    assert labels(1) == CLUMP.tolist()
    means = [(true[i == CLUMP].mean() - lowest) % 360 + lowest for i in (0, 1)]
    assert [row[name] for row in run["clusters"]] == pytest.approx(means)
    assert cli("predict", 1, "a.csv", "--ra", "ra", "--dec", "dec", "--json").json["sizes"] == [
        60,
        40,
    ]
    assert cli("rerun").out == "identical\n"


def test_x_and_y_are_refused_where_the_file_has_its_own(cli, db):
    table = field()
    table.rename_columns(["pmra", "pmdec"], ["X", "Y"])
    db.run(3, features="x,y")
    db.ingest(save(table, "pixels.csv"))
    said = cli("run", "--k", 3, "--features", "x,y", ok=False).err
    assert "X_src for the file's own" in said and "objects.x" in said
    ours = db.run(3, features="objects.x,objects.y")
    assert labels(ours.id) == labels(1)
    cli(*shlex.split(run_commands(ours.record)[-1])[1:])
    assert labels(3) == labels(1)


def test_x_and_y_are_refused_on_a_wide_field(cli):
    rng = np.random.default_rng(0)
    cli(
        "ingest",
        save(Table({"ra": rng.uniform(0, 200, 99), "dec": rng.uniform(-60, 60, 99)}), "a.csv"),
    )
    assert "Leave out --features" in cli("run", "--k", 2, "--features", "y,x", ok=False).err
    cli("run", "--k", 2, "--features", "objects.x,objects.y")


@pytest.mark.parametrize("name", ["distance", "Distance", "margin", "cluster"])
def test_our_own_output_is_labelled_by_the_users_column(cli, name):
    save(
        Table({"ra": 100.0 + np.arange(100) % 7, "dec": 40.0 + CLUMP, name: 90.5 + 400 * CLUMP}),
        "a.csv",
    )
    cli("ingest", "a.csv")
    cli("run", "--k", 2, "--features", name + "_src" * (name == "cluster"))
    cli("run", "--k", 3)
    cli("predict", 2, "a.csv", "-o", "once.csv")
    cli("predict", 2, "once.csv", "-o", "twice.csv")
    cli("ingest", "once.csv")
    for objects in (["once.csv"], ["twice.csv"], ["--catalog", "once"]):
        assert cli("predict", 1, *objects, "--json").json["sizes"] == [60, 40]


def test_a_feature_that_could_be_two_columns_is_refused(cli):
    cli("ingest", save(Table({"Vel": 1.5 + CLUMP}), "a.csv"), "--plain")
    cli("run", "--k", 2)
    Path("b.csv").write_text("vel,VEL\n0,1.5\n")
    assert "could be vel or VEL" in cli("predict", 1, "b.csv", ok=False).err


def test_a_scale_by_hand_divides_that_feature_alone(cli, db):
    run = db.run(3, features="x,y,pmra", scale={"PMRA": 20})
    x, y, pmra = values("SELECT x, y, pmra FROM objects JOIN attributes_1 ON id = object_id")
    by_hand = astrokm.kmeans(np.column_stack([x, y, pmra / 20]), 3)
    assert run.inertia == pytest.approx(by_hand.inertia)
    assert run.centers == pytest.approx(by_hand.centers * [1, 1, 20])
    assert sql("SELECT feature, scale FROM run_features") == [("pmra", 20), ("x", 1), ("y", 1)]
    assert db.rerun().identical and db.predict(1, field()).labels.tolist() == labels(1)
    for scale, cause in [
        ("pmra=0", "positive"),
        ("pmra", "Vel=5000"),
        ("w=2", "--features does not"),
    ]:
        assert cause in cli("run", "--k", 2, "--features", "pmra,x", "--scale", scale, ok=False).err


def test_a_run_that_slices_velocities_gives_no_dispersion(cli, db):
    db.run(6, features="x,y,redshift", scale="standard")
    assert "No dispersions: this run cut the objects by redshift" in cli("show").out
    assert sql("SELECT count(dispersion_kms) FROM cluster_stats") == [(0,)]


def test_no_dispersion_comes_from_under_five(db):
    clusters = db.show(db.run(60)).clusters
    pairs = list(zip(clusters["n_velocities"], clusters["dispersion_kms"], strict=True))
    assert {(n >= 5, dispersion is not None) for n, dispersion in pairs} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("flags", [["--trim", 0.5], ["--balance"]])
def test_k_is_not_chosen_for_another_kind_of_run(cli, db, flags):
    assert f"with no {flags[0]}" in cli("run", "--k", "auto", *flags, ok=False).err


def test_centres_far_from_zero_keep_the_digits_that_tell_them_apart(cli):
    Path("dates.csv").write_text("jd\n2459000.41\n2459000.43\n2459000.42\n2459000.71\n2459000.73\n")
    cli("ingest", "dates.csv", "--plain")
    said = cli("run", "--k", 2).out
    assert "2459000.420" in said and "2459000.720" in said
    assert "2459000.54" in cli("run", "--k", 1).out


def test_many_clusters_are_summed_up(cli, db):
    said, every = cli("run", "--k", 50).out, cli("show", "--all").out
    assert "`astrokm show 1 --all` lists them all" in said
    listed = [
        [line.split()[0] for line in text.splitlines() if line[:1] == " "] for text in (said, every)
    ]
    assert listed[0] == [*"01234", "45", "46", "47", "48", "49"]
    assert listed[1][:50] == [*map(str, range(50))]


def test_a_run_on_features_says_where_its_clusters_are(cli, db):
    assert "ra_deg" in cli("run", "--k", 3, "--features", "pmra,pmdec").out


def test_centroids_hold_all_that_show_prints(cli, db):
    db.run(3)
    shown, table = db.show(bootstrap=2), db.show().centroids
    assert table.colnames == shown.clusters.columns
    assert table["brightest"].tolist() == shown.clusters["brightest"]
    assert table["dispersion_error_kms"].unit == table["velocity_kms"].unit == "km/s"


def test_a_balanced_patch_in_two_pieces_is_named(cli):
    rng = np.random.default_rng(0)
    ra_deg = np.concatenate([rng.uniform(100, 103, 3000), rng.uniform(110, 111, 1000)])
    cli("ingest", save(Table({"ra": ra_deg, "dec": rng.uniform(40, 41, 4000)}), "a.csv"))
    said = cli("run", "--k", 2, "--balance").err
    assert f"Patch {labels(1)[-1]} lies in separate pieces" in said


def test_a_clustered_column_of_errors_is_no_error_bar(cli, db):
    table = field()["ra", "dec", "pmra", "w"]
    table.rename_column("w", "pmra_error")
    db.ingest(table)
    assert "±" not in cli("run", "--k", 2, "--features", "pmra,pmra_error").out
    cli("export", "--what", "centroids", "-o", "centres.tex")
    assert r"\pm" not in Path("centres.tex").read_text()


def test_axes_take_the_users_labels(db):
    run = db.run(3, features="pmra,pmdec")
    [axes] = db.plot(run, xlabel="μα $x_{$").axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("μα $x_{$", "pmdec")
    db.plot(run, "sky.png", kind="sky", ylabel="δ")
