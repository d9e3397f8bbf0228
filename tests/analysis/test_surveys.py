import sqlite3
from contextlib import closing

import numpy as np
import pytest

import astrokm
from astrokm.analysis.surveys import find_posing_surveys
from astrokm.sources import files
from astrokm.sources.catalog import Request


def patches_of(*clusters, background=()):
    """Each cluster is a list of (prefix, number of objects)."""
    groups = enumerate([background, *clusters], -1)
    rows = [
        (p and f"{p} {i}", label) for label, parts in groups for p, n in parts for i in range(n)
    ]
    names, labels = zip(*rows, strict=True)
    return find_posing_surveys(np.array(names, object), np.array(labels))


MIXED = [("NGC", 40), ("IC", 40), (None, 20)]


def test_a_deep_survey_is_named_with_its_clusters_and_shares():
    [patch] = patches_of([("[D20]", 90), ("IC", 10)], [*MIXED, ("[D20]", 25)], [("[D20]", 200)])
    assert (patch.prefix, patch.clusters[-1], patch.shares[-1]) == ("[D20]", 2, 1)
    assert (patch.rest_share, patch.total_share) == (0.2, 315 / 425)


def test_the_background_is_part_of_the_rest_but_no_cluster():
    assert [patch.clusters for patch in patches_of([("A", 50)], background=[("B", 99)])] == [(0,)]


@pytest.mark.parametrize(
    "clusters",
    [
        [[("SDSS", 100)], [("SDSS", 100)]],
        [[("SDSS", 100), ("IC", 10)]],
        [[("A", 5500), ("B", 4500)], [("A", 4500), ("B", 5500)]],
        [MIXED, [("NGC", 4)]],
        [MIXED, [("NAME", 100)]],
        [MIXED, [(None, 100)]],
        [*[[("SDSS", 500)]] * 9, MIXED],
    ],
)
def test_no_alarm(clusters):
    assert patches_of(*clusters) == []


def test_shuffled_names_raise_no_alarm_however_small_the_clusters():
    rng = np.random.default_rng(0)
    names = rng.choice(np.array(["A 1", "B 1", "C 1"], object), 600, p=[0.48, 0.32, 0.2])
    assert not any(find_posing_surveys(names, rng.integers(k, size=600)) for k in range(2, 200))


@pytest.mark.parametrize(
    "prefix", ["SDSS", "[HHM2010]", "O'Neil", "10%", "a_b", "Σ*?", "Gaia", "Gaia DR3", "Gaia EDR3"]
)
def test_the_condition_leaves_out_that_prefix_alone(prefix):
    [patch] = patches_of([(prefix, 60)], MIXED)
    others = [None, "", "SDSSCGB 1", "sdss 1", "H 1", "100 1", "axb 1", "Gaia DR2 1", prefix + "x"]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE objects (name TEXT)")
        db.executemany("INSERT INTO objects VALUES (?)", [(n,) for n in [f"{prefix} 1", *others]])
        kept = db.execute(f"SELECT name FROM objects WHERE {patch.where}").fetchall()
    assert (patch.prefix, [name for (name,) in kept]) == (prefix, others)


def test_the_deep_survey_of_coma_is_named_at_every_k(public_data):
    coma = files.read(Request(files=[public_data / "simbad/coma_2018.txt"]))
    galaxies = np.isin(coma.otypes, ["G", "GiC"])
    for k in range(2, 16):
        labels = astrokm.kmeans_sky(coma.ra_deg[galaxies], coma.dec_deg[galaxies], k).labels
        assert find_posing_surveys(coma.names[galaxies], labels)[0].prefix == "[HHM2010]"
