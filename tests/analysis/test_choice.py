"""The choice of k, through the API: structure is found, and even fields are left alone."""

import numpy as np
import pytest
from astropy.table import Table
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_score

import astrokm
from astrokm.analysis.choice import silhouette
from astrokm.analysis.gap import Gaps
from astrokm.analysis.reference import Outline, from_cones
from astrokm.core.space import Flat
from astrokm.sky.cone import Cone
from astrokm.sky.vectors import separation_deg

SLOW = pytest.mark.slow


@pytest.fixture
def db(tmp_path):
    return astrokm.open(tmp_path / "sky.db")


def table(ra_deg, dec_deg):
    return Table({"ra": ra_deg % 360, "dec": dec_deg}, units={"ra": "deg", "dec": "deg"})


def box(rng, n, ra_range_deg, dec_range_deg):
    sin_dec = rng.uniform(*np.sin(np.radians(dec_range_deg)), n)
    return rng.uniform(*ra_range_deg, n), np.degrees(np.arcsin(sin_dec))


def disc(rng, n):
    ra_deg, dec_deg = box(rng, 4 * n, (147, 153), (38, 42))
    inside = np.flatnonzero(separation_deg(ra_deg, dec_deg, 150, 40) < 2)[:n]
    return ra_deg[inside], dec_deg[inside]


def l_shape(rng, n):
    ra_deg, dec_deg = box(rng, 4 * n, (100, 110), (0, 10))
    inside = np.flatnonzero((ra_deg < 104) | (dec_deg < 4))[:n]
    return ra_deg[inside], dec_deg[inside]


def ingest_cone(db, tmp_path, ra_deg, dec_deg, note=""):
    rows = (
        f"{i}|S {i}|G|{ra:.6f} {dec:+.6f}"
        for i, (ra, dec) in enumerate(zip(ra_deg, dec_deg, strict=True))
    )
    path = tmp_path / "cone.txt"
    path.write_text(
        "C.D.S.  -  SIMBAD4 rel 1.8\n\ncoord 150.0+40.0 (ICRS, J2000, 2000.0), radius: 2 deg\n\n"
        f"Number of objects : {len(ra_deg)}{note}\n\n#|identifier|typ|coord1 (ICRS,J2000/2000)\n"
        + "\n".join(rows)
        + f"\n{'=' * 80}\n"
    )
    db.ingest(path)


def scan_even_field(kind, seed, db, tmp_path, ks="1..15"):
    rng = np.random.default_rng(seed)
    n = int(rng.choice([300, 1000, 3000, 8000]))
    if kind == "half cone":
        ingest_cone(db, tmp_path, *disc(rng, 2 * n))
        return db.elbow(ks, where="dec_deg > 40")
    if kind == "L":
        db.ingest(table(*l_shape(rng, 20_000)), name="randoms")
        db.ingest(table(*l_shape(rng, n)))
        return db.elbow(ks, randoms="randoms")
    db.ingest(table(*(disc(rng, n) if kind == "disc" else box(rng, n, (-4, 3), (-12, -8)))))
    return db.elbow(ks)


KINDS = ["disc", "rectangle", "half cone", "L"]


@pytest.mark.parametrize("ks", ["1..4", pytest.param("1..15", marks=SLOW)])
@pytest.mark.parametrize("kind", KINDS)
def test_an_even_field_has_no_k(kind, ks, db, tmp_path):
    found = scan_even_field(kind, KINDS.index(kind), db, tmp_path, ks)
    assert found.recommended_k is None
    assert ("randoms" if kind == "L" else "convex hull") in found.reference


@SLOW
def test_a_hundred_even_fields_raise_few_alarms(db, tmp_path):
    scans = [scan_even_field(KINDS[seed % 4], 100 + seed, db, tmp_path) for seed in range(100)]
    alarms = sum(scan.recommended_k is not None for scan in scans)
    print(f"{alarms} false alarms in 100 even fields")
    assert alarms <= 10


def test_an_l_shape_without_randoms_is_doubted(db):
    db.ingest(table(*l_shape(np.random.default_rng(0), 2000)))
    found = db.elbow("1..6")
    assert found.recommended_k is not None
    assert any("empty areas" in text and "--randoms" in text for text in found.remarks)


def test_clumps_in_a_field_are_counted_without_doubt(db, tmp_path):
    rng = np.random.default_rng(0)
    clumps = np.array([(149, 39.2), (151, 39.4), (150, 41)]).repeat(400, axis=0)
    members = (clumps + rng.normal(0, 0.08, clumps.shape)).T
    ingest_cone(db, tmp_path, *np.c_[members, disc(rng, 300)])
    found = db.elbow("1..4")
    assert (found.recommended_k, found.remarks) == (3, [])
    assert "cone" in found.reference
    assert "cone" in db.elbow("1..3", where="otype = 'G'").reference
    assert any("end of the range" in text for text in db.elbow("1..3").remarks)
    assert db.elbow("1..4", features="y,x").recommended_k == 3
    positions_deg = db.run(k=1).members["ra_deg", "dec_deg"].columns.values()
    stored = db.sql("SELECT k, inertia FROM scan_scores WHERE scan_id = 1")
    assert stored["inertia"] == [astrokm.kmeans_sky(*positions_deg, k).inertia for k in stored["k"]]


def test_a_truncated_export_has_lost_its_cone(db, tmp_path):
    ingest_cone(db, tmp_path, *disc(np.random.default_rng(0), 300), "  (truncated to 300 objects)")
    assert "convex hull" in db.elbow("1..2").reference


def test_one_concentration_is_not_none(db):
    db.ingest(table(*np.random.default_rng(0).normal([[40], [0]], 1, (2, 1500))))
    found = db.elbow("1..6")
    assert found.recommended_k == 1
    assert "one concentration" in found.verdict


@pytest.mark.parametrize("d", [1, pytest.param(3, marks=SLOW), 6])
def test_features_in_any_number_of_dimensions(db, d):
    rng = np.random.default_rng(d)
    centers = 30 * np.arange(4)[:, None] if d == 1 else rng.normal(0, 15, (4, d))
    db.ingest(Table(centers.repeat(100, axis=0) + rng.normal(size=(400, d))), plain=True)
    assert db.elbow("1..5").recommended_k == 4
    db.ingest(Table(rng.random((400, d))), plain=True)
    assert db.elbow("1..7").recommended_k is None


def test_auto_stops_on_an_even_field_and_stores_nothing(db):
    db.ingest(table(*disc(np.random.default_rng(0), 300)))
    with pytest.raises(astrokm.AstrokmError, match="even field"):
        db.run(k="auto")
    assert db.sql("SELECT (SELECT count(*) FROM runs) + count(*) AS n FROM scans")["n"] == [0]


@pytest.mark.parametrize(
    "columns",
    [
        np.arange(10.0)[None] ** 2,
        pytest.param(np.array([np.arange(40.0), 2 * np.arange(40.0)]), marks=SLOW),
        np.random.default_rng(0).random((2, 9)).repeat(30, axis=1),
    ],
    ids=["ten points", "a line", "duplicates"],
)
def test_thin_data_gets_a_scan(db, columns):
    db.ingest(Table(list(columns)), plain=True)
    scores = db.elbow().scores
    assert scores["k"] == list(range(1, len(scores) + 1))
    assert np.isfinite(scores["inertia"]).all()


@SLOW
@pytest.mark.parametrize(("name", "k"), [("s1", 15), ("s3", 15), ("a1", 20), ("unbalance", 8)])
def test_the_franti_sets(db, public_data, name, k):
    db.ingest(public_data / "franti" / f"{name}.data.gz", plain=True)
    assert db.elbow(f"1..{k + 5}").recommended_k == k


@SLOW
def test_old_faithful(db, public_data):
    db.ingest(public_data / "science" / "old_faithful.csv", plain=True)
    assert db.elbow().recommended_k == 2


def test_the_silhouette_is_scikit_learns():
    rng = np.random.default_rng(0)
    points, labels = rng.random((200, 3)), np.r_[rng.choice([0, 2, 5], 199), 7]
    assert silhouette(cdist(points, points), labels) == pytest.approx(
        silhouette_score(points, labels)
    )


def test_the_rule():
    found = Gaps([1, 2, 3, 4], np.array([0.1, 0.36, 0.3, np.nan]), np.full(4, 0.1))
    assert (found.recommended_k, found.near_ties()) == (2, [3])
    assert Gaps([1, 2], np.array([0.1, 0.34]), np.full(2, 0.1)).recommended_k is None


def test_overlapping_cones_are_filled_evenly():
    cones = [Cone(359.5, 0, 1), Cone(0.5, 0, 1)]
    drawn = from_cones(cones, 40_000, lambda *position: position).draw(np.random.default_rng(0))
    inside = np.array([separation_deg(*drawn.columns, *cone[:2]) <= 1 for cone in cones])
    lens = 2 * np.pi / 3 - np.sqrt(3) / 2
    assert inside.any(axis=0).all()
    assert inside.all(axis=0).mean() == pytest.approx(lens / (2 * np.pi - lens), abs=0.01)


def test_a_hull_is_filled_evenly():
    corners = np.array([[0.0, 4, 0], [0, 0, 2]]).repeat(10_000, axis=1)
    x, y = Outline.of_features(corners, Flat()).hull().draw(np.random.default_rng(0)).columns
    assert (x / 4 + y / 2 <= 1 + 1e-9).all()
    assert (x > 2).mean() == pytest.approx(0.25, abs=0.01)


def test_far_objects_that_hide_structure_are_pointed_out(db):
    rng = np.random.default_rng(0)
    clumps = np.array([(0, 0), (8, 8)]).repeat(500, axis=0) + rng.normal(size=(1000, 2))
    db.ingest(Table(np.r_[clumps, [(400, 0), (-300, 350), (0, -500)]]), plain=True)
    assert any("far objects" in text for text in db.elbow("1..4").remarks)
    found = db.elbow("1..4", where="abs(col0) + abs(col1) < 50")
    assert (found.recommended_k, found.remarks[1:]) == (2, [])
