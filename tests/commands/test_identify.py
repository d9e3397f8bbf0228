from pathlib import Path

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
    assert "Named 2 of 3 clusters" in said and "Cluster 2 matches nothing" in said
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
    assert "C (2)" in repr(found)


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
    assert len(sql("SELECT run_id, cluster, name, separation_deg, source FROM cluster_names")) == 3


def test_a_table_of_hostile_names_compiles_on_one_page(cli, db):
    db.identify(db.run(3), known(HOSTILE[1:4]))
    cli("export", "--what", "centroids", "-o", "clusters.tex")
    assert Path("clusters.tex").read_text().count(r"\begin{table*}") == 1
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


def test_a_list_that_needs_an_option_of_ingest_says_so(cli, db):
    db.run(2)
    Path("known.csv").write_text("name,ra,dec\nA,1.2345,0.3456\n")
    said = cli("identify", 1, "known.csv", ok=False).err
    assert "--ra-unit" in said and "give it as --catalog" in said
