"""A cluster's figures are the same, with their units, wherever they are shown."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
from astropy.cosmology import Planck18
from astropy.io.votable.ucd import check_ucd
from astropy.table import Table

import astrokm
from astrokm.cluster_figures import FIGURES
from tests.analysis.clusters import gaia_field, galaxy_field
from tests.commands.samples import sql
from tests.exports.test_papers import compiled
from tests.figures.records import dots, words
from tests.store import future

STARS = {
    "distance_pc": (500, 0.01, u.pc),
    "core_radius_pc": (500 * np.radians(0.06), 0.15, u.pc),
    "tidal_radius_pc": (500 * np.radians(0.6), 0.2, u.pc),
    "tangential_dispersion_kms": (0.7, 0.1, u.km / u.s),
    "dispersion_kms": (0.7, 0.15, u.km / u.s),
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Run 1 is a `find` on stars, and run 2 records a cluster of galaxies."""
    db = astrokm.open(tmp_path_factory.mktemp("figures") / "astrokm.db")
    db.ingest(gaia_field(), name="stars")
    db.find()
    db.ingest(galaxy_field(), name="galaxies")
    db.record(labels="planted")
    return db.store.path


@pytest.fixture
def db(cli, made):
    shutil.copy(made, "astrokm.db")
    return astrokm.open()


def test_every_unit_and_ucd_is_valid():
    for figure in FIGURES.values():
        assert figure.caption.isascii() and u.Unit(figure.unit or "").to_string("cds") is not None
        assert not figure.ucd or check_ucd(figure.ucd, check_controlled_vocabulary=True), (
            figure.name
        )


def test_planted_stars_come_back_in_sql_python_and_every_export(db):
    stored, tables = db.sql("SELECT * FROM cluster_stats")[0], [db.show(1).centroids]
    for suffix in ("ecsv", "fits", "vot", "mrt"):
        db.export(1, f"c.{suffix}", what="centroids")
        tables.append(Table.read(f"c.{suffix}", format="ascii.mrt" if suffix == "mrt" else None))
    for name, (true, tolerance, unit) in STARS.items():
        assert stored[name] == pytest.approx(true, rel=tolerance)
        assert all(table[name].quantity[0] == stored[name] * unit for table in tables)
    assert stored["distance_error_pc"] == pytest.approx(500**2 * 0.010 / 1000, rel=0.05)


def test_the_terminal_and_latex_round_alike_and_say_how_the_distance_was_made(db, cli):
    shown = cli("show", 1).out
    distance = re.search(r"\d+\.\d ± 2\.\d", shown)[0]
    assert shown.index("distance_pc") < shown.index(distance) < shown.index("pmra  spread")
    assert "+ 0.017 mas" in shown and "0.01 mas" in shown
    assert len(re.search(".*distance_pc.*", shown)[0]) <= 80
    cli("export", 1, "--what", "centroids", "-o", "c.tex")
    latex, parallax = Path("c.tex").read_text(), re.search(r"1\.98\d+ ± 0\.00\d+", shown)[0]
    assert all(each.replace("±", r"\pm") in latex for each in (distance, parallax))
    assert "error" not in latex.partition(r"\label")[2]


def test_a_run_keeps_its_distance_when_the_offset_changes(db, cli):
    cli("columns", "--catalog", "stars", "--parallax-offset", 0.517)
    assert "is now 0.517 mas" in cli("show", 1).out
    db.record(labels="planted", catalog="stars")
    distances = sql("SELECT distance_pc FROM cluster_stats WHERE run_id != 2")
    assert np.ravel(distances) == pytest.approx([500, 400], rel=0.01)


def test_k_means_gives_a_distance_to_a_cluster_but_not_to_a_patch_of_the_field(db):
    cluster = db.run(1, catalog="stars", where="planted = 0").clusters[0]
    for name, (true, tolerance, _) in STARS.items():
        assert "tidal" in name or cluster[name] == pytest.approx(true, rel=tolerance)
    assert "distance_pc" not in db.run(2, catalog="stars", where="planted < 0").clusters.columns
    cut = db.run(2, catalog="stars", where="planted = 0", features="pmra,pmdec").clusters
    assert "distance_pc" in cut.columns and "tangential_dispersion_kms" not in cut.columns


def test_a_cluster_that_a_ragged_edge_cuts_is_marked_and_gets_no_king_radii(db):
    assert sql("SELECT cut_by_edge FROM cluster_stats WHERE run_id = 1") == [(0,)]
    stars = gaia_field()
    db.ingest(stars[(stars["dec"] < 0.02) | (stars["ra"] > 100.02)])  # A quadrant is missing.
    (cut,) = db.find().clusters
    assert cut["cut_by_edge"] and cut["distance_pc"] and cut.get("core_radius_pc") is None


def test_find_groups_gives_the_same_figures(db):
    found, stored = astrokm.find_groups(gaia_field()).figures, db.show(1).clusters
    for name in STARS:
        assert found[name] == pytest.approx(stored[name])


def test_a_mass_agrees_with_the_printed_dispersion_and_is_typeset(db, cli, tmp_path):
    shown = cli("show", 2).out
    dispersion = float(re.search(r"± \d+ +(\d+) ± \d+", shown)[1])
    mass = 10 * (dispersion / 1177) ** (1 / 0.364) / (Planck18.H(0.1).value / 100)
    assert dispersion == pytest.approx(900, rel=0.15)
    assert float(re.search(r"\(([\d.]+) ± [\d.]+\)e14", shown)[1]) == pytest.approx(mass, abs=0.06)
    cli("export", 2, "--what", "centroids", "-o", "c.tex")
    assert r"($10^{14}$\,$\mathrm{M_{\odot}}$)" in Path("c.tex").read_text()
    assert "Munari" in compiled(tmp_path / "c.tex")


def test_limits_and_marks_are_shown(db, cli):
    sql("""UPDATE cluster_stats SET no_center = 1, tangential_dispersion_limit_kms = 0.347,
        tangential_dispersion_kms = NULL, tangential_dispersion_error_kms = NULL""")
    sql("UPDATE centroid_features SET spread_limit = 0.123 WHERE feature = 'pmra'")
    shown = cli("show", 1).out
    assert "<0.35" in shown and "<0.12" in shown and "no_center: the group has no centre" in shown
    cli("export", 1, "--what", "centroids", "-o", "c.tex")
    assert all(text in Path("c.tex").read_text() for text in ("$<0.35$", "$^p$: the group has no"))


def test_a_feature_with_any_figures_name_is_shown_beside_it(cli):
    names = [name for name in FIGURES if name != "cluster"]
    values = np.random.default_rng(0).uniform(1, 2, (12, len(names)))
    db = astrokm.open()
    db.ingest(Table(values, names=names), plain=True)
    run = db.run(1, features=names)
    centres = db.show(bootstrap=1).centroids
    assert [centres[f"{name}_src"][0] for name in names] == pytest.approx(values.mean(axis=0))
    assert all(f"{name}_src" in repr(run) for name in names) and centres["size"][0] == 12


def test_a_feature_named_as_anothers_error_is_shown_beside_it(db):
    run = db.find(catalog="stars", features="pmra,pmdec,pmra_error", where="phot_g_mean_mag < 12")
    assert run.clusters["pmra_error_src"][0] > 0.05
    assert run.clusters["pmra_error"][0] < 0.03


def test_the_profile_holds_the_members_and_follows_the_planted_curve(db):
    (axes,) = (figure := db.plot(1, kind="profile", cluster=0)).axes
    lines = {line.get_gid(): line.get_data() for line in axes.lines}
    core, tidal = STARS["core_radius_pc"][0], STARS["tidal_radius_pc"][0]

    def king(radii):
        return (1 / np.hypot(1, radii / core) - 1 / np.hypot(1, tidal / core)) ** 2

    fine = np.linspace(0, tidal, 1000)
    scale = 1500 / np.trapezoid(2 * np.pi * fine * king(fine), fine)
    for radii, densities in (lines["full"], lines["king"]):
        inner = radii < 2.5
        assert np.median(densities[inner] / king(radii[inner])) == pytest.approx(scale, rel=0.15)
    assert axes.get_xlabel().endswith("(pc)") and "core radius" in words(figure)
    with pytest.raises(astrokm.AstrokmError, match="logarithmic"):
        db.plot(1, kind="profile", xlim="0,5")


def test_velocities_are_drawn_in_the_rest_frame_against_mpc(db):
    (axes,) = db.plot(2, kind="velocities").axes
    cluster, members = db.show(2).clusters[0], galaxy_field()[:200]
    redshift = cluster["velocity_kms"] / 299_792.458
    expected = 299_792.458 * (members["redshift"] - redshift) / (1 + redshift)
    radii, velocities = np.transpose(
        [p for p, colour in dots(axes, "o").items() if colour == "#0072b2"]
    )
    assert np.sort(velocities) == pytest.approx(np.sort(expected))
    assert np.median(radii) == pytest.approx(cluster["radius_mpc"])
    marks = [(text.get_text(), text.xy[0]) for text in axes.texts]
    assert marks == [("R200", cluster["r200_mpc"])]


TOY = """
from astrokm.cluster_figures import FIGURES, ClusterFigure

FIGURES["width_deg"] = ClusterFigure(
    "width_deg", "Full width", "Twice the median radius", "deg", "phys.angSize", "$W$", "details",
    digits=4,
)

from astrokm.analysis.statistics.physical import MEASURES

MEASURES.append(lambda clusters, known: {"width_deg": 2 * known["median_radius_deg"]})
"""
USE = """
import astrokm

db = astrokm.open()
db.run(1, catalog="stars", features="bp_rp")
print(db.show())
db.report("last", output="report.html")
for name in ("c.tex", "c.mrt", "c.vot"):
    db.export("last", name, what="centroids")
print(runpy.run_path({!r})["schema"]())
"""


def test_a_new_figure_is_one_entry_and_one_function_beside_its_migration(db, tmp_path):
    added = 'op.add_column("cluster_stats", sa.Column("width_deg", sa.Float()))'
    later = future.prelude(future.write_migrations(tmp_path / "migrations", added))
    use = USE.format(str(Path(__file__).parents[2] / "docs" / "make_reference.py"))
    printed = subprocess.check_output([sys.executable, "-c", TOY + later + use], text=True)
    ((width, radius),) = sql(
        "SELECT width_deg, median_radius_deg FROM cluster_stats WHERE run_id = 3"
    )
    digits, page, latex = f"{width:.4f}", Path("report.html").read_text(), Path("c.tex").read_text()
    assert width == 2 * radius and re.search(rf"width_deg\n.*\n.* {digits}\n", printed)
    assert "| `width_deg` | deg | twice the median radius |" in printed
    assert "Full width (deg)" in page and digits in page
    assert "$W$: twice the median radius." in latex and f"${digits}$" in latex
    mrt, votable = Table.read("c.mrt", format="ascii.mrt"), Table.read("c.vot")
    assert mrt["width_deg"].description == "Twice the median radius"
    assert votable["width_deg"].meta["ucd"] == "phys.angSize"
    assert mrt["width_deg"].quantity[0] == votable["width_deg"].quantity[0] == width * u.deg


@pytest.mark.slow
def test_a2063_has_its_published_size_and_mass(cli, public_data):
    db = astrokm.open()
    db.ingest(public_data / "truth/galaxies/sdss_a2063.csv.gz")
    cluster = min(db.find().clusters[:2], key=lambda row: abs(row["ra_deg"] - 230.77))
    assert 1.4 < cluster["r200_mpc"] < 2.1 and 3e14 < cluster["m200_msun"] < 10.5e14
