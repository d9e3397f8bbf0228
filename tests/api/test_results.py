"""Results are typed, exported and picklable, and errors speak Python."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import astrokm
from astrokm.errors import spelled
from tests.commands.samples import field, labels, values


def test_every_result_is_exported_and_survives_pickling(db, monkeypatch, tmp_path_factory):
    run = db.run(3)
    results = [
        *(run, db.find(), db.show(1), db.ingest("field.csv"), db.elbow("1..3"), db.rerun(1)),
        *(db.predict(1, field()), db.compare(1, 2), db.export(1, "m.csv"), db.note(1, "x")),
        *(db.runs(), astrokm.kmeans([1, 2, 9], 2), astrokm.find_groups(field())),
    ]
    for result in results:
        assert getattr(astrokm, type(result).__name__) is type(result)
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
    stored, pickled = labels(1), pickle.dumps(run)
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert pickle.loads(pickled).labels.tolist() == stored


def test_a_run_has_labels_and_centers_as_a_fit_does(db):
    run, fit = db.run(3), astrokm.kmeans_sky(field(), 3)
    assert run.labels.tolist() == fit.labels.tolist() == run.members["cluster"].tolist()
    assert run.centers == pytest.approx(fit.centers)
    assert np.array_equal(run.centers.T, values("SELECT ra_deg, dec_deg FROM centroids"))
    assert run.probabilities is None


@pytest.mark.slow
def test_mypy_catches_a_misspelt_attribute(tmp_path, monkeypatch):
    mypy = pytest.importorskip("mypy.api")
    script = tmp_path / "script.py"
    script.write_text(
        "import astrokm\n"
        "run = astrokm.open().run(k=3)\n"
        "total: float = run.inertia + astrokm.kmeans([1, 2], 1).inertia\n"
        "run.inertai\n"
        "astrokm.open().run(kk=3)\n"
    )
    monkeypatch.setenv("MYPYPATH", str(Path(astrokm.__file__).parents[1]))
    said = mypy.run([str(script), "--follow-imports=silent"])[0]
    assert 'script.py:4: error: "Run" has no attribute "inertai"' in said
    assert 'script.py:5: error: Unexpected keyword argument "kk"' in said
    assert "Found 2 errors" in said


def test_errors_name_keywords(db):
    with pytest.raises(astrokm.AstrokmError, match='k=6, or k="auto"'):
        db.run()
    with pytest.raises(astrokm.AstrokmError, match="with_runs=True"):
        db.delete(catalog=db.run(2).catalog, yes=True)
    for call in (db.run, lambda **options: astrokm.kmeans([1, 2], 1, **options)):
        with pytest.raises(TypeError, match="unexpected keyword argument 'n_clusters'"):
            call(n_clusters=2)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("raise --max-iter.", "raise max_iter=."),
        ("add -o FILE", "add output=FILE"),
        ("as in -o members.fits.", 'as in output="members.fits".'),
        ('add --where "w >= 0 -- x".', 'add where="w >= 0 -- x".'),
        ("no column '--k' in a--b.csv", "no column '--k' in a--b.csv"),
        ("Make one with `astrokm run --k 6`.", "Make one with `astrokm run --k 6`."),
    ],
)
def test_flags_become_keywords_but_commands_and_names_stay(written, shown):
    assert spelled(written) == shown


def test_a_run_or_catalogue_of_another_database_is_refused(db):
    run, other = db.run(3), astrokm.open("other.db")
    catalog = other.ingest(field(seed=1))
    assert other.run(2, catalog=catalog).id == run.id
    for call in (lambda: other.delete(run, yes=True), lambda: db.run(2, catalog=catalog)):
        with pytest.raises(astrokm.AstrokmError, match="from another database"):
            call()


def test_a_pickled_run_needs_no_database_for_its_labels(db):
    pickled, stored = pickle.dumps(db.run(3)), labels(1)
    Path("astrokm.db").unlink()
    assert pickle.loads(pickled).labels.tolist() == stored
