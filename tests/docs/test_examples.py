"""The examples of the README and of the reference pages work, on inputs made here."""

import re
from pathlib import Path

import numpy as np
import pytest
from astropy.table import Table

from tests.docs.pages import blocks, commands, text_of

QUICK_START = next(b for b in blocks("README.md", "console") if b.heading == "Quick start")


def sizes(cli):
    return [catalog["n_objects"] for catalog in cli("catalogs", "--json").json]


def test_the_quick_start_is_one_command_a_line_from_the_demo_on():
    typed = commands(QUICK_START.code)
    assert len(typed) == len(QUICK_START.code.splitlines())
    assert typed[0] == ["astrokm", "demo"]


def test_readme(reader, cli):
    reader.follow("README.md")
    made = [(run["catalog_id"], run["k"]) for run in cli("runs", "--json").json]
    assert made == [(1, 6), (1, 0), (2, 5), (2, 5), (2, 5)]
    assert reader.names["fit"].labels.tolist() == [0, 0, 0, 1, 1]
    assert reader.names["run"].centroids["ra_deg"].unit == "deg"
    written = ("velocities.png", "clusters.tex", "members.fits", "report.html")
    assert all(Path(name).stat().st_size for name in written)


def test_api(reader):
    reader.follow("docs/api.md")
    names = reader.names
    assert names["flat"].centers.ravel() == pytest.approx([5 / 3, 10])
    assert len(Table.read("members.fits")) == np.count_nonzero(names["stars"]["mag"] < 18)
    assert names["db"].runs()["k"] == [8]
    assert names["db"].rerun().identical
    assert names["groups"].centers == pytest.approx(np.array([[3, 1]]), abs=0.05)
    for heading, result in (("## Groups in arrays", "groups"), ("### The result", "fit")):
        described = text_of("docs/api.md").split(heading)[1].split("##")[0]
        for cell in re.findall(r"^\| (`.*?) \|", described, re.MULTILINE):
            assert all(hasattr(names[result], name.strip("`")) for name in cell.split(", "))


def test_input(reader, cli):
    rows = [
        f"g{n},{150 + n / 97:.4f},{2 + n % 7 / 20:.4f},{0.05 + n / 900:.5f},0.0001,{15 + n / 20},1"
        for n in range(2, 60)
    ]
    Path("galaxies.csv").write_text(
        "\n".join([blocks("docs/input.md", "text")[0].code.strip(), *rows])
    )
    Table({"ra": [56.7], "dec": [24.1]}).write("pleiades.fits")
    Path("north.csv").write_text("ra,dec\n100,10\n")
    Path("south.csv").write_text("ra,dec\n100,-10\n")
    Path("targets.txt").write_text("first 12.5 30\nsecond 13 31\nthird 14 32\n")
    Path("measurements.csv").write_text("a,b\n1,2\n")
    reader.follow("docs/input.md")
    assert sizes(cli) == [60, 60, 1, 2, 3, 1]
    first = cli("sql", "SELECT ra_deg FROM objects WHERE name = 'first'", "--json").json
    assert first == [{"ra_deg": 187.5}]


def test_simbad(reader, cli):
    reader.follow("docs/simbad.md")
    galaxies, everything, m67, stars = sizes(cli)
    assert 0 < galaxies < everything
    assert m67 == 50
    assert stars == 50


def test_exports(reader, cli):
    ra, dec = np.random.default_rng(0).uniform(30, 40, (2, 200))
    Table({"ra": ra, "dec": dec}).write("field.fits")
    cli("ingest", "field.fits")
    cli("run", "--k", 4)
    reader.names |= {"ra": ra, "dec": dec}
    reader.follow("docs/exports.md")
    assert reader.names["catalog"].patch.tolist() == Table.read("members.fits")["cluster"].tolist()


@pytest.mark.slow
def test_figures(reader, cli):
    cli("demo")
    reader.follow("docs/figures.md")
    assert all(Path(name).stat().st_size for name in ("map.png", "core.pdf", "many-groups.png"))


def test_comparing(reader, cli):
    reader.follow("docs/comparing.md")
    assert [run["method"] for run in cli("runs", "--json").json] == [*["recorded"] * 2, "groups"]
    assert Table.read("groups.ecsv")["known_age_gyr"].tolist() == [4.0, None]
