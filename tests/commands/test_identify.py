from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table
from regions import Regions

import astrokm
from tests.commands.samples import CLUMPS, HOSTILE, centers, csv_rows, field, labels, save, sky, sql
from tests.exports.test_papers import compiled

GAIA_FIELDS = {
    "gaia_ngc225.csv": "NGC_225",
    "gaia_ngc6405.csv": "NGC_6405",
    "gaia_ngc7789.csv": "NGC_7789",
    "gaia_pleiades_field.fits": "Melotte_22",
}
ABELL = {
    "A3528": (193.576, -29.021, 16287),
    "A3532": (194.330, -30.370, 16586),
    "A3556": (201.026, -31.661, 14418),
    "A3558": (201.978, -31.492, 14243),
    "A3562": (203.383, -31.673, 14511),
    "A3571": (206.871, -32.866, 11725),
}


def known(names=("A", "B", "C"), **columns):
    return Table({"name": names, "ra": CLUMPS[:, 0], "dec": CLUMPS[:, 1], **columns})


def test_names_are_stored_and_appear_wherever_clusters_do(cli, db):
    db.run(3)
    said = cli("identify", 1, save(known()[:2], "known.csv")).out
    assert "Named 2 of 3 clusters" in said and "Cluster 2 is not in this list" in said
    apart = centers(1).separation(sky(*CLUMPS.T)).deg
    assert sql("SELECT run_id, cluster, name, separation_deg, source FROM cluster_names") == [
        (1, n, name, pytest.approx(apart[n]), "known.csv") for n, name in enumerate("AB")
    ]
    assert db.compare(1, db.run(3)).clusters["name_a"] == ["A", "B", None]
    assert db.show(1).clusters["cluster_name"] == ["A", "B", None]
    cli("export", 1, "-o", "members.csv")
    named = [row["cluster_name"] for row in csv_rows("members.csv")]
    assert named == [["A", "B", ""][n] for n in labels(1)]
    cli("export", 1, "--cluster", "B", "-o", "b.reg")
    assert [region.meta["text"] for region in Regions.read("b.reg")] == ["B"]
    assert "is the input" in cli("export", 1, "-o", "known.csv", ok=False).err


@pytest.mark.parametrize(("column", "roles"), [("z", None), ("depth", "redshift=depth")])
def test_a_stored_list_is_read_by_its_stored_roles(db, column, roles):
    run = db.run(3)
    db.ingest(known(**{column: [0.02, 0.05, 0.9]}), name="known", as_=roles)
    assert db.identify(run, catalog="known").names == ["A", "B", None]


@pytest.mark.parametrize(
    ("column", "values", "unit"),
    [
        ("z", [0.02, 0.05, 0.2], None),
        ("cz", [6e6, 15e6, 60e6], "m/s"),
        ("pmRA", [0, 0.010, 0.060], "arcsec/yr"),
    ],
)
def test_another_velocity_or_motion_gets_no_name(db, column, values, unit):
    listing = known(**{column: values})
    listing[column].unit = unit
    found = db.identify(db.run(3), listing)
    assert (found.names, found.unmatched) == (["A", "B", None], [2])
    assert "C (cluster 2)" in repr(found)


def test_a_catalogue_serves_as_the_list_and_replaces_earlier_names(cli, db):
    db.identify(db.run(3), known())
    db.ingest(known(["D", "E", "F"])[1:], name="newer")
    said = cli("identify", "last", "--catalog", "newer", "--json")
    assert said.json["names"] == [None, "E", "F"] and "earlier names A, B and C" in said.err
    assert sql("SELECT name, source FROM cluster_names") == [("E", "newer"), ("F", "newer")]


def test_a_well_known_cluster_beats_a_nearer_speck(db):
    ra, dec = db.run(3).centers[0]
    listing = Table({"name": ["Speck", "Famous"], "ra": [ra, ra], "dec": [dec, dec + 0.1]})
    assert db.identify(1, listing).names[0] == "Speck"
    listing["n_references"] = [1, 900]
    found = db.identify(1, listing)
    assert (found.names[0], found.clusters["rivals"]) == ("Famous", [1, 0, 0])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([1], "a FILE or a --catalog"),
        ([1, "--catalog", "field"], "holds the objects"),
        ([1, "bare.csv"], "--id"),
        ([1, "absent.csv"], "absent.csv"),
        ([2, "bare.csv"], "needs sky positions"),
    ],
)
def test_mistakes_change_no_name(cli, db, arguments, words):
    db.identify(db.run(3), known())
    db.ingest(field()["pmra", "pmdec"], plain=True)
    db.run(2)
    save(known()["ra", "dec"], "bare.csv")
    assert words in cli("identify", *arguments, ok=False).err
    assert len(sql("SELECT * FROM cluster_names")) == 3


def test_short_names_fit_one_table_and_hostile_ones_compile(cli, db):
    db.identify(db.run(3), known())
    cli("export", "--what", "centroids", "-o", "clusters.tex")
    assert Path("clusters.tex").read_text().count(r"\begin{table*}") == 1
    db.identify(1, known(HOSTILE[1:4]))
    cli("export", "--what", "centroids", "-o", "clusters.tex")
    printed, shown = compiled(Path("clusters.tex").resolve()), db.show().clusters[0]
    assert HOSTILE[1] in printed
    assert f"{shown['dispersion_kms']:.0f} ± {shown['dispersion_error_kms']:.0f}" in printed


@pytest.mark.parametrize(
    "file", [pytest.param(f, marks=[pytest.mark.slow] * ("225" not in f)) for f in GAIA_FIELDS]
)
def test_the_gaia_fields_are_named_by_place_and_motion(cli, public_data, file):
    db, published = astrokm.open(), public_data / "other" / "open_clusters_cantat_gaudin.ecsv"
    db.ingest(public_data / "science" / file)
    run = db.find()
    assert db.identify(run, published).names[run.centroids["size"].argmax()] == GAIA_FIELDS[file]
    moving = Table.read(published)
    moving["pm_dec"] += 3
    assert not any(db.identify(run, moving).names)


@pytest.mark.slow
def test_shapleys_abell_clusters_are_named(cli, public_data):
    db = astrokm.open()
    db.ingest(public_data / "science" / "shapley_galaxies.tab.gz")
    rows = [(name, *values) for name, values in ABELL.items()]
    abell = Table(rows=rows, names=["name", "ra", "dec", "cz"])
    assert {*db.identify(db.run(15, trim=0.6), abell).names} == {*ABELL, None}
    assert {*db.identify(db.find(), abell).names} >= {"A3528", "A3532", "A3558", "A3571"}


def test_a_list_is_read_with_the_options_of_ingest(cli, db):
    ra, dec = db.run(3).centers[1]
    Path("known.csv").write_text(f"name,alias,ra,dec\nA,B,{ra / 15:.4f},{dec:.4f}\n")
    assert "--ra-unit" in cli("identify", 1, "known.csv", ok=False).err
    found = cli("identify", 1, "known.csv", "--ra-unit", "hours", "--id", "alias", "--json").json
    assert found["names"] == [None, "B", None]


def test_the_matched_entries_columns_go_into_exports(cli, db):
    listing = known(kind=["open", "", "globular"], n=[7, 2**60 + 1, 9], age=[0.1, float("nan"), 12])
    listing["age"].unit = "Gyr"
    db.identify(db.run(3), listing[:2])
    for name in ("groups.ecsv", "groups.fits", "groups.vot", "groups.mrt", "groups.tex"):
        cli("export", 1, "--what", "centroids", "-o", name)
    written = Table.read("groups.ecsv")
    assert written["known_kind"].tolist() == ["open", None, None]
    assert written["known_n"].tolist() == [7, 2**60 + 1, None]
    assert (written["known_age"].tolist(), written["known_age"].unit) == ([0.1, None, None], "Gyr")
    assert written["known_ra_deg"][:2].tolist() == CLUMPS[:2, 0].tolist()
    assert sql("SELECT entry ->> 'age' FROM cluster_names") == [(0.1,), (None,)]


def test_known_clusters_inside_the_footprint_that_nothing_matched_are_listed(db):
    rng = np.random.default_rng(0)
    ra, dec = rng.uniform(-1, 1, (2, 3000))
    ra[:300], dec[:300] = rng.normal(0, 0.02, (2, 300))
    db.ingest(Table({"ra": ra % 360, "dec": dec}))
    places = {"Found": (0, 0), "Faint": (359.3, 0.7), "Edge": (0.97, 0), "Beyond": (1.25, 0)}
    listing = Table(rows=[(n, *p) for n, p in places.items()], names=["name", "ra", "dec"])
    found = db.identify(db.record(labels=np.arange(3000) < 300), listing)
    assert (found.names, found.missed["name"]) == (["Found"], ["Faint", "Edge"])
    assert "2 known clusters inside the footprint: Faint and Edge" in repr(found)
