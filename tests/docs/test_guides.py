"""The guides on published data work, and the figures that they quote hold."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.table import Table

import astrokm
from tests.docs.pages import blocks, text_of

COMA, PLEIADES, SHAPLEY = (f"docs/guides/{name}.md" for name in ("coma", "pleiades", "shapley"))
GAIA = "science/gaia_pleiades_field.fits"


@pytest.mark.slow
def test_coma(follow_guide, public_data):
    shutil.copy(public_data / "truth/galaxies/great_wall.csv.gz", ".")
    said = follow_guide(COMA, "simbad/coma_2018.txt", "simbad.txt")
    db = astrokm.open()
    coma, virgo = SkyCoord(*db.show(1).centers[:2].T, unit="deg")
    assert coma.separation(SkyCoord(194.95, 27.98, unit="deg")).deg < 0.1
    assert virgo.separation(SkyCoord(187.7, 12.4, unit="deg")).deg < 1
    assert re.search(r'--where ".*HHM2010.*"', said)[0] in text_of(COMA)
    assert "1.58" in said
    assert db.runs()["n_objects"][1:] == [15_783, 15_783 - 8_431]
    giants = "SELECT cluster FROM members WHERE run_id = 3 AND name IN ('NGC 4874', 'NGC 4889')"
    assert db.sql(giants)["cluster"] == [0, 0]


def test_old_faithful(follow_guide):
    follow_guide("docs/guides/old-faithful.md", "science/old_faithful.csv", "faithful.csv")
    db = astrokm.open()
    two, six, *split = (db.show(number) for number in (1, 2, 3, 4))
    assert db.sql("SELECT recommended_k FROM scans")["recommended_k"] == [2]
    assert [two.inertia, six.inertia] == pytest.approx([8901.77, 1458.61], rel=1e-3)
    assert two.clusters["size"] == [172, 100]
    assert db.compare(1, 2).nested_share == pytest.approx(0.955, abs=0.005)
    means = [m for r in split for m in (r.inertia / r.weight, r.holdout_inertia / r.holdout_weight)]
    assert means == pytest.approx([33.4, 30.1, 5.3, 6.0], rel=0.02)
    assert db.compare(1, db.run(k=2, scale="standard")).n_moved == 4


def known_pleiades(public_data):
    """The ids of the listed members that have a proper motion in Gaia's file."""
    stars = Table.read(public_data / GAIA, mask_invalid=False)
    listed = Table.read(public_data / "other/mrt_degrees_pleiades.txt", format="ascii.mrt")
    members = SkyCoord(listed["RAdeg"], listed["DEdeg"])
    nearest, apart, _ = members.match_to_catalog_sky(SkyCoord(stars["ra"], stars["dec"]))
    matched = stars[nearest[apart.arcsec < 2]]
    return set(matched["source_id"][np.isfinite(matched["pmra"])].tolist())


@pytest.mark.slow
def test_pleiades(follow_guide, public_data):
    follow_guide(PLEIADES, GAIA, "pleiades.fits")
    (group,), members = astrokm.open().show(1).clusters, Table.read("members.mrt", format="mrt")
    figures = [group[name] for name in ("pmra", "pmdec", "parallax")]
    assert figures == pytest.approx([19.7, -45.4, 7.4], abs=0.1)
    assert len(members) == group["size"] == pytest.approx(700, abs=50)
    known = known_pleiades(public_data)
    assert len(known) == 440 and len(known & {*members["source_id"].tolist()}) > 0.97 * 440
    assert members["probability"].min() >= 0.5 and members["pmra"].unit == "mas/yr"
    assert Path("pleiades-cmd.png").is_file()


def test_shapley(follow_guide):
    Path("abell.csv").write_text(blocks(SHAPLEY, "csv")[0].code)
    said = follow_guide(SHAPLEY, "science/shapley_galaxies.tab.gz", "Shapley_galaxy.tab.gz")
    assert "Used the sky and Vel, with the errors in SigVel" in said and "Named 6 of" in said
    rows = [line for line in Path("clusters.tex").read_text().splitlines() if "& A35" in line]
    assert len(rows) == 6 and all(row.count(r"\pm") == 4 for row in rows)
    if shutil.which("pdflatex"):
        paper = r"\documentclass{article}\begin{document}\input{clusters}\end{document}"
        Path("paper.tex").write_text(paper)
        subprocess.run(["pdflatex", "-halt-on-error", "paper"], capture_output=True, check=True)
