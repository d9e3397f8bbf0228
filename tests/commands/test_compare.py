from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table, vstack
from scipy.optimize import linear_sum_assignment
from sklearn import metrics

from tests.commands.samples import centers, csv_rows, field, labels


def test_figures_match_scikit_learn_with_the_background_apart(cli, db):
    db.run(3, trim=0.1)
    db.run(5, trim=0.3)
    found = cli("compare", 1, 2, "--json").json
    a, b = np.array([labels(1), labels(2)])
    both = (a >= 0) & (b >= 0)
    assert found["ari"] == pytest.approx(metrics.adjusted_rand_score(a[both], b[both]))
    assert found["nmi"] == pytest.approx(metrics.normalized_mutual_info_score(a[both], b[both]))
    assert found["to_background"] == ((a >= 0) & (b < 0)).sum()
    assert found["from_background"] == ((a < 0) & (b >= 0)).sum()
    assert found["differences"] == {"k": [3, 5], "trim": [0.1, 0.3]}
    assert "Inertia is not compared: the runs differ in trim" in cli("compare", 1, 2).out


def test_fates_shifts_and_the_objects_that_moved(cli, db):
    db.run(3)
    db.run(4)
    found = cli("compare", 1, "last", "--moved", "moved.csv", "--plot", "c.png", "--json").json
    a, b = np.array([labels(1), labels(2)])
    _, partner = linear_sum_assignment(metrics.cluster.contingency_matrix(a, b), maximize=True)
    moved = [row["name"] for row in csv_rows("moved.csv")]
    assert moved == field()["name"][partner[a] != b].tolist()
    assert found["n_moved"] == len(moved) > 0
    rows = found["clusters"][:3]
    assert [row["fate"] for row in rows] == ["split", "kept", "kept"]
    shifts = centers(1).separation(centers(2)[partner]).deg
    assert [row["shift"] for row in rows] == pytest.approx(shifts, abs=1e-9)
    assert Path("c.png").read_bytes().startswith(b"\x89PNG")


def test_sizes_count_the_held_out_objects_as_overlaps_do(db):
    rows = db.compare(db.run(3, holdout=0.5), db.run(3)).clusters
    assert rows["size_a"] == np.bincount(labels(1)).tolist()
    assert all(row["overlap"] <= row["size_a"] for row in rows)


def test_objects_added_removed_and_renamed(db):
    later, added = field()[20:], field(15, seed=3)
    added["name"] = [f"New {i}" for i in range(15)]
    later["name"][:30] = [f"Ren {i}" for i in range(30)]
    later["dec"][30:40] += 20 / 3600  # known by name
    later["dec"][40:43] += 0.1  # the same name, but too far off to be the same object
    first = db.run(3)
    db.ingest(vstack([added, later])[::-1])
    found = db.compare(first, db.run(3), moved="moved.ecsv")
    assert (found.n_shared, found.n_removed, found.n_added) == (217, 23, 18)
    assert found.ari > 0.95 and len(Table.read("moved.ecsv")) == found.n_moved
    assert "Inertia is not compared" in repr(found)


def test_plain_catalogues_are_matched_by_their_identifiers(db):
    table = field()["name", "pmra", "pmdec"]
    for rows in (table, table[10:]):
        db.ingest(rows, plain=True, id="name")
        db.run(3)
    assert (db.compare(1, 2).n_shared, db.compare(1, 2).n_removed) == (230, 10)
    db.ingest(table["pmra", "pmdec"], plain=True)
    assert "--id" in repr(db.compare(1, db.run(3)))
    db.compare(1, 2, changed="gone.csv")
    assert [row["name"] for row in csv_rows("gone.csv")] == table["name"][:10].tolist()
    with pytest.raises(ValueError, match="--id"):
        db.compare(1, 3, changed="gone.csv")


def test_runs_that_share_no_object(cli, db):
    db.run(2, where="dec_deg > 0")
    db.run(2, where="dec_deg <= 0")
    assert "share no object" in cli("compare", 1, 2, "--plot", "c.png", "--moved", "m.csv").out
    assert cli("compare", 1, 2, "--json").json["ari"] is None
    assert csv_rows("m.csv") == []


def test_a_cluster_that_the_other_run_never_saw_is_not_called_gone(db):
    found = db.compare(db.run(3), db.run(2, where="dec_deg > 0.1"))
    assert found.clusters["fate"] == ["kept", "kept", "unshared"]


def test_long_lists_are_cut_for_the_eye_alone(cli, db):
    db.run(1)
    db.run(30)
    assert "0, 1, 2 and 27 more" in cli("compare", 1, 2).out
    assert cli("compare", 1, 2, "--json").json["clusters"][0]["with"] == list(range(30))


def test_three_runs_give_a_matrix(cli, db):
    for k in (2, 3, 5):
        db.run(k)
    found = cli("compare", 1, 2, 3, "--json", "--plot", "m.svg").json
    ids = (1, 2, 3)
    expected = [[metrics.adjusted_rand_score(labels(i), labels(j)) for j in ids] for i in ids]
    np.testing.assert_allclose(found["ari"], expected)
    assert "<svg" in Path("m.svg").read_text()


def test_changes_between_snapshots_are_counted_and_listed(cli, db):
    later, added = field()[2:], field(1, seed=3)
    added["name"], later["name"][0] = ["New"], "Ren"
    later["otype"][:2] = "AGN", "*"
    db.run(3, types="galaxies")
    db.ingest(vstack([later, added]))
    db.run(3, types="galaxies")
    said = cli("compare", 1, 2, "--changed", "changed.csv").out
    assert "1 added, 2 removed, 1 renamed, 2 retyped" in said
    rows = csv_rows("changed.csv")
    assert [(row["change"], row["old_name"], row["name"]) for row in rows] == [
        ("added", "", "New"),
        ("removed", "Obj 0", "Obj 0"),
        ("removed", "Obj 1", "Obj 1"),
        ("renamed", "Obj 2", "Ren"),
        ("retyped", "Obj 2", "Ren"),
        ("retyped", "Obj 3", "Obj 3"),
    ]
    star = rows[-1]  # it left the second run's selection, but not the catalogue
    assert (star["old_otype"], star["otype"], star["cluster_b"]) == (field()["otype"][3], "*", "")
    assert float(rows[1]["ra_deg"]) == field()["ra"][0] and rows[0]["cluster_a"] == ""


def test_objects_that_one_run_did_not_select_are_not_called_removed(cli, db):
    db.run(3)
    db.run(3, where="redshift IS NOT NULL")
    assert "Objects: 210 shared, 30 only in run 1\n" in cli("compare", 1, 2).out
    assert "share one catalogue" in cli("compare", 1, 2, "--changed", "c.csv", ok=False).err
