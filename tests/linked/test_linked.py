"""Catalogues whose rows stay in Parquet files."""

import os

import numpy as np
import pyarrow as pa
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table
from numpy.testing import assert_allclose, assert_array_equal
from pyarrow import parquet
from sklearn.metrics import adjusted_rand_score

import astrokm
from benchmarks.fields import FIELDS
from tests.core.brute import DEG2, squared, vectors
from tests.store.processes import ask


def powers(run, rows):
    centroids = run.centroids
    centers = vectors(centroids["ra_deg"].data, centroids["dec_deg"].data)
    return DEG2 * squared(vectors(rows["ra"], rows["dec"]), centers)


def test_linking_copies_no_rows(db, survey):
    assert db.catalogs()["n_objects"] == [120_000]
    assert db.sql("SELECT count(*) AS n FROM objects")["n"] == [0]
    assert db.ingest(survey, link=True).reused


@pytest.mark.parametrize("weights", [None, "w"])
def test_the_inertia_and_sizes_are_true(db, rows, weights):
    run = db.run(k=12, weights=weights)
    distances = powers(run, rows)
    assert run.inertia == pytest.approx((distances.min(axis=1) * rows.get(weights, 1)).sum())
    assert_array_equal(run.centroids["size"], np.bincount(distances.argmin(axis=1)))
    assert (np.diff(run.centroids["size"]) <= 0).all()
    assert (np.diff(run.iterations["inertia"]) <= 0).all()
    in_memory = astrokm.kmeans_sky(rows["ra"], rows["dec"], 12, weights=rows.get(weights))
    assert run.inertia <= 1.005 * in_memory.inertia
    assert db.sql("SELECT count(*) AS n FROM assignments")["n"] == [0]
    assert db.rerun(run).identical
    ask(db.store.path, "UPDATE runs SET version = '0.0.1'")
    assert (db.rerun().identical, db.rerun().searched) == (True, False)
    ask(db.store.path, "UPDATE centroid_features SET value = value + 0.01")
    assert not db.rerun().identical


@pytest.mark.parametrize("n", [500_000, 4_000_000])
@pytest.mark.parametrize("field", ["even", "clumpy"])
@pytest.mark.slow
def test_rows_that_must_be_reduced_to_cells(tmp_path, field, n):
    ra_deg, dec_deg = FIELDS[field](n, np.random.default_rng(1))
    for index, part in enumerate(np.array_split(np.arange(n), 10)):
        parquet.write_table(
            pa.table({"RA": ra_deg[part], "DEC": dec_deg[part]}), tmp_path / f"{index}.parquet"
        )
    db = astrokm.open(tmp_path / "sky.db")
    db.ingest(tmp_path, link=True)
    assert db.run(k=20).inertia <= 1.005 * astrokm.kmeans_sky(ra_deg, dec_deg, 20).inertia
    sizes = db.run(k=20, balance=True).centroids["size"]
    assert np.abs(sizes / (n / 20) - 1).max() <= 0.01


def test_balanced_patches_label_the_galaxies(db, rows, tmp_path):
    run = db.run(k=9, balance=True, weights="w")
    labels = (powers(run, rows) + run.centroids["balance_offset"].data).argmin(axis=1)
    assert_allclose(np.bincount(labels, rows["w"]), rows["w"].sum() / 9, rtol=0.01)
    galaxies = Table({"ra": rows["ra"][::100], "dec": rows["dec"][::100]})
    assert_array_equal(db.predict(run, galaxies).table["cluster"], labels[::100])


def test_labels_are_written_partition_by_partition(db, rows, tmp_path):
    run = db.run(k=5)
    db.export(run, tmp_path / "labels")
    db.predict(run, catalog="survey", output=tmp_path / "predicted")
    assert len(list((tmp_path / "labels").rglob("*.parquet"))) == 12
    for folder in ("labels", "predicted"):
        written = parquet.read_table(tmp_path / folder)
        assert_array_equal(written["source_id"], rows["source_id"])
        assert_array_equal(written["cluster"], powers(run, rows).argmin(axis=1))
    assert set(written["Norder"].to_pylist()) == {0, 1}
    assert np.mean(written["distance"].to_numpy()) == pytest.approx(run.mean_distance)


def test_output_never_replaces_data(db, survey, tmp_path):
    db.run(k=2)
    for target in (survey / "labels", tmp_path, tmp_path / "labels.csv"):
        with pytest.raises(astrokm.AstrokmError):
            db.export("last", target)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["astrokm.db", "survey"]


def test_the_other_commands(cli, db, rows):
    first, second = db.run(k=4), db.run(k=6)
    expected = adjusted_rand_score(*(powers(run, rows).argmin(axis=1) for run in (first, second)))
    assert cli("compare", 1, 2, "--json", "--plot", "both.png").json["ari"] == pytest.approx(
        expected
    )
    assert "120,000" in cli("show", 1).out
    cli("plot", 1, "-o", "patches.png")
    cli("report", 1, 2, "-o", "report.html")
    cli("export", 1, "--format", "treecorr", "-o", "patches.txt")
    assert "files stay" in cli("delete", "--catalog", "survey", "--with-runs", "--yes").out


@pytest.mark.parametrize(
    "command",
    [
        "run --k 3 --trim 0.1",
        "find --types stars",
        "run --k 3 --features x,y",
        "run --k 3 --holdout 0.2",
        "run --k auto",
        "elbow",
        "show 1 --bootstrap 3",
        "compare 1 1 --moved moved.csv",
        "export --catalog survey -o all.csv",
    ],
)
def test_what_cannot_work_says_so(cli, db, command):
    db.run(k=2)
    assert "linked" in cli(*command.split(), ok=False).err


@pytest.mark.parametrize("change", ["has changed", "is missing", "is new", None])
def test_changed_files_are_refused(db, survey, change):
    db.run(k=2)
    path = next(survey.rglob("Npix=03.parquet"))
    status, data = path.stat(), bytearray(path.read_bytes())
    data[5000] ^= change == "has changed"
    path.with_name("extra.parquet" if change == "is new" else path.name).write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    if change == "is missing":
        path.unlink()
    if change is None:
        assert db.rerun().identical
        return
    for action in (db.rerun, db.plot, lambda: db.run(k=2)):
        with pytest.raises(astrokm.AstrokmError, match=change):
            action()


def link(tmp_path, **columns):
    parquet.write_table(pa.table(columns), tmp_path / "rows.parquet")
    db = astrokm.open(tmp_path / "sky.db")
    db.ingest(tmp_path / "rows.parquet", link=True)
    return db


def test_units_frames_and_nulls_are_read_as_in_any_file(tmp_path):
    run = link(tmp_path, RArad=[1.0, 1.2, None], DErad=[0.5, 0.5, 0.1]).run(k=1)
    assert run.centroids["ra_deg"][0] == pytest.approx(np.degrees(1.1))
    assert (run.n_objects, run.centroids["size"][0]) == (2, 2)
    assert any("1 row" in text for text in run.remarks)
    center = link(tmp_path, GLON=[100.0], GLAT=[30.0]).run(k=1).centroids[0]
    expected = SkyCoord(100, 30, unit="deg", frame="galactic").icrs
    assert_allclose([center["ra_deg"], center["dec_deg"]], [expected.ra.deg, expected.dec.deg])


def test_bad_rows_and_folders_name_their_cause(tmp_path):
    db = link(tmp_path, ra=[100.0], dec=[0.0])
    with pytest.raises(astrokm.AstrokmError, match=r"rows\.parquet: dec reaches 95"):
        link(tmp_path, ra=np.full(30_001, 100.0), dec=np.r_[np.zeros(30_000), 95])
    with pytest.raises(astrokm.AstrokmError, match="not negative"):
        link(tmp_path, ra=[100.0, 101], dec=[0.0, 1], w=[1.0, -1]).run(k=1, weights="w")
    with pytest.raises(astrokm.AstrokmError, match="two columns of numbers"):
        link(tmp_path, ra=["10:00:00"], dec=["+10:00:00"])
    with pytest.raises(astrokm.AstrokmError, match="does not exist"):
        db.ingest(tmp_path / "nowhere", link=True)
    (tmp_path / "rows.parquet").write_text("ra,dec")
    with pytest.raises(astrokm.AstrokmError, match="as Parquet"):
        db.ingest(tmp_path, link=True)


def test_a_folder_behind_a_symbolic_link_is_included(db, survey, tmp_path):
    (survey / "dataset" / "Norder=1").rename(tmp_path / "elsewhere")
    (survey / "dataset" / "Norder=1").symlink_to(tmp_path / "elsewhere")
    assert db.ingest(survey, link=True).n_objects == 120_000


@pytest.mark.parametrize(
    "links",
    [
        {"latest": "Norder=1"},
        {".hidden": "Norder=1"},
        {"Norder=0/up": "..", "Norder=1/up": ".."},
    ],
)
def test_a_folder_reached_twice_counts_once(db, survey, links):
    for name, target in links.items():
        (survey / "dataset" / name).symlink_to(target)
    assert db.ingest(survey, link=True).n_objects == 120_000
