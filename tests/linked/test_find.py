"""`find` on a linked catalogue, and all that follows it."""

import errno
import shutil
from contextlib import contextmanager

import numpy as np
import pyarrow as pa
import pytest
from astropy.table import Table
from numpy.testing import assert_allclose, assert_array_equal
from pyarrow import parquet
from sklearn.metrics import adjusted_rand_score

import astrokm
from astrokm.core.finder import GroupsMethod
from astrokm.core.tiles import search
from tests.store.processes import ask
from tests.tiles.skies import best_jaccards, shrink_tiles, strip_table, write_files

STARS, WHERE = strip_table(), "phot_g_mean_mag < 19.9"
TAKEN = (STARS["phot_g_mean_mag"].to_numpy() < 19.9) & STARS["parallax"].is_valid().to_numpy()


@contextmanager
def small_tiles():
    with pytest.MonkeyPatch.context() as patch:
        shrink_tiles(patch)
        patch.setattr(search, "FEWEST_FOR_PROCESSES", 0)
        yield


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    """A database with a stored copy's run 1, and the linked files' run 2."""
    folder = tmp_path_factory.mktemp("searched")
    files = write_files(STARS, folder / "stars")
    db = astrokm.open(folder / "astrokm.db")
    with small_tiles():
        db.ingest(files, name="stored")
        db.find(where=WHERE)
        db.ingest(folder / "stars", link=True)
        return db, db.find(where=WHERE)


@pytest.fixture
def db(searched, tmp_path):
    return astrokm.open(shutil.copy(searched[0].store.path, tmp_path))


def labels_of(members):
    labels = np.full(len(STARS), -1)
    labels[members["source_id"]] = members["cluster"]
    return labels


def test_linked_rows_give_the_groups_of_stored_ones(searched):
    db, linked = searched
    stored = db.show(1)
    assert (linked.k, linked.n_objects) == (4, TAKEN.sum())
    assert linked.n_background == stored.n_background
    assert_array_equal(labels_of(linked.members), labels_of(stored.members))
    truth = STARS["planted"].to_numpy()
    assert min(best_jaccards(truth[TAKEN], labels_of(linked.members)[TAKEN])) > 0.9
    assert {"parallax_spread", "significance", "distance_pc"} < {*linked.centroids.colnames}
    for name in {*linked.centroids.colnames} - {"x", "y"}:
        # Only the stored field shows a King profile how far the footprint reaches.
        slack = 0.2 if name.startswith(("core", "tidal")) else 1e-6
        assert_allclose(linked.centroids[name], stored.centroids[name], slack, err_msg=name)
    assert "Left out 1 row" in " ".join(linked.remarks)
    assert sorted(path.name for path in db.store.path.parent.iterdir()) == ["astrokm.db", "stars"]


@pytest.mark.slow
def test_a_hats_catalogue_gives_the_same_groups(db, tmp_path):
    (tmp_path / "hats" / "dataset").mkdir(parents=True)
    (tmp_path / "hats" / "properties").write_text("hats_col_ra=ra\nhats_col_dec=dec\n")
    write_files(STARS.sort_by("ra"), tmp_path / "hats" / "dataset" / "Norder=1")
    db.ingest(tmp_path / "hats", link=True)
    with small_tiles():
        assert_array_equal(labels_of(db.find(where=WHERE).members), labels_of(db.show(2).members))


def test_members_are_exported_with_all_their_columns(db, tmp_path):
    db.export(2, tmp_path / "all.parquet")
    db.export(2, tmp_path / "one.csv", cluster=1, min_probability=0.9)
    every, one = parquet.read_table(tmp_path / "all.parquet"), Table.read(tmp_path / "one.csv")
    assert np.bincount(every["cluster"]).tolist() == db.show(2).clusters["size"]
    same = STARS.take(every["source_id"])
    assert_allclose(every["phot_g_mean_mag"], same["phot_g_mean_mag"])
    assert_array_equal(every["ra_deg"], same["ra"])
    likely = (every["cluster"].to_numpy() == 1) & (every["probability"].to_numpy() >= 0.9)
    assert one["source_id"].tolist() == every["source_id"].filter(likely).to_pylist()
    assert db.sql("SELECT count(*) AS n FROM members WHERE run_id = 2")["n"] == [0]


def test_predict_gives_the_runs_labels(db, tmp_path):
    db.predict(2, catalog="stars", output=tmp_path / "labels")
    written = parquet.read_table(tmp_path / "labels").sort_by("source_id")
    assert written["cluster"].null_count == 1
    assert_array_equal(written["cluster"].filter(TAKEN), labels_of(db.show(2).members)[TAKEN])


def test_rerun_checks_the_search_or_the_model(db):
    with small_tiles():
        assert db.rerun(2).identical
    ask(db.store.path, "UPDATE runs SET version = '0.0.1'")
    assert db.rerun(1).identical and db.rerun(2).identical
    ask(db.store.path, "UPDATE assignments SET cluster = 0 WHERE cluster = 1")
    assert not db.rerun(2).identical


def test_a_comparison_counts_the_rows_that_both_runs_took(db):
    patches = db.run(k=3, where="dec_deg < 3")
    both = TAKEN & (STARS["dec"].to_numpy() < 3)
    groups = labels_of(db.show(2).members)[both]
    nearest = patches.record.model.label([STARS[name].to_numpy()[both] for name in ("ra", "dec")])
    compared = db.compare(2, patches)
    assert (compared.n_shared, compared.n_both) == (both.sum(), (groups >= 0).sum())
    assert compared.ari == pytest.approx(
        adjusted_rand_score(*(a[groups >= 0] for a in (groups, nearest)))
    )


def test_the_other_commands(cli, db):
    known = db.show(2).centroids["ra_deg", "dec_deg", "pmra", "pmdec"]
    known["name"] = list("ABCD")
    known.write("known.csv")
    cli("identify", 2, "known.csv")
    assert db.show(2).clusters["cluster_name"] == list("ABCD")
    cli("plot", 2, "--x", "pmra", "--y", "phot_g_mean_mag", "-o", "pm.png")
    (n,) = db.sql("SELECT count(*) AS n FROM assignments WHERE run_id = 2")["n"]
    assert n and f"with {n:,} assignments" in cli("delete", "--run", 2, "--yes").out
    assert db.sql("SELECT count(*) AS n FROM assignments WHERE run_id = 2")["n"] == [0]


@pytest.mark.slow
def test_pictures(cli, db):
    cli("plot", 2, "-o", "groups.png")
    cli("compare", 2, 2, "--plot", "both.png")
    cli("report", 2, "-o", "report.html")


def test_where_chooses_the_rows_of_k_means_as_it_does_when_stored(db, tmp_path):
    where = "phot_g_mean_mag <= 17.3 AND source_id % 2 = 0 AND (parallax IS NULL OR ra_deg > 12)"
    stored, linked = (db.run(k=2, where=where, catalog=name) for name in ("stored", "stars"))
    db.export(linked, tmp_path / "labels")
    written = parquet.read_table(tmp_path / "labels")["source_id"].to_pylist()
    assert written == stored.members["source_id"].tolist()
    assert linked.n_objects == len(written) and not linked.remarks
    for action in (db.find, lambda where: db.run(k=2, where=where)):
        with pytest.raises(astrokm.AstrokmError, match=r"^No (object|row) "):
            action(where="ra_deg > 100")


@pytest.mark.parametrize(
    ("catalog", "fault"),
    [("stars", "disk"), pytest.param("stored", "Ctrl-C", marks=pytest.mark.slow)],
)
def test_an_interrupted_search_goes_on_from_its_finished_tiles(db, monkeypatch, catalog, fault):
    fit_tile, savez, fitted = GroupsMethod.fit_tile, np.savez, []

    def failing_savez(file, **arrays):
        if len(fitted) == 3:
            file.write(b"half")
            raise OSError(errno.ENOSPC, "No space left") if fault == "disk" else KeyboardInterrupt
        savez(file, **arrays)

    monkeypatch.setattr(GroupsMethod, "fit_tile", lambda *a: fitted.append(a) or fit_tile(*a))
    monkeypatch.setattr(np, "savez", failing_savez)
    with small_tiles():
        with pytest.raises(astrokm.AstrokmError if fault == "disk" else KeyboardInterrupt):
            db.find(catalog=catalog, where=WHERE)
        assert len(db.runs()) == 2 and list(db.store.path.parent.glob("*-search-*"))
        resumed = db.find(catalog=catalog, where=WHERE)
    assert len(fitted) == 4
    assert_array_equal(labels_of(resumed.members), labels_of(db.show(2).members))
    assert not list(db.store.path.parent.glob("*-search-*"))


def test_deleting_a_catalogue_removes_its_unfinished_searches(db):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    db.progress = interrupt
    with pytest.raises(KeyboardInterrupt):
        db.find()
    assert list(db.store.path.parent.glob("*-search-*"))
    db.delete(catalog="stars", with_runs=True, yes=True)
    assert not list(db.store.path.parent.glob("*-search-*"))


def test_names_in_text_are_exported_and_keep_twins_apart(tmp_path):
    near = STARS.filter(pa.array(np.abs(STARS["ra"].to_numpy() - 13) < 1))
    near = pa.concat_tables([near, near[:5]]).drop_columns("source_id")
    write_files(
        near.append_column("name", [[f"star {n}" for n in range(len(near))]]), tmp_path / "s"
    )
    db = astrokm.open(tmp_path / "astrokm.db")
    db.ingest(tmp_path / "s", link=True, ra_unit="deg")
    run = db.find()
    assert (run.k, run.n_objects) == (1, len(near))
    rows = [int(name.removeprefix("star ")) for name in run.members["name"]]
    assert_array_equal(run.members["ra_deg"], near["ra"].take(rows))


def test_a_field_with_no_group_and_files_with_other_columns(tmp_path):
    field = STARS.filter(pa.array(STARS["planted"].to_numpy() < 0))[:900]
    write_files(field[:600], tmp_path / "stars")
    parquet.write_table(field[600:].drop_columns("pmra"), tmp_path / "stars" / "lacking.parquet")
    db = astrokm.open(tmp_path / "astrokm.db")
    db.ingest(tmp_path / "stars", link=True)
    run = db.find()
    assert (run.k, run.n_objects, len(run.members)) == (0, 599, 0)
