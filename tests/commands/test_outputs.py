import os
import shlex
import subprocess
import sys
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
import treecorr
from astropy.table import Table
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from PIL import Image
from regions import Regions

from astrokm.report.text.reproduce import run_commands
from tests.commands.samples import HOSTILE, KINDS, centers, csv_rows, field, labels, save, sql

TABLES = ["csv", "ecsv", "fits", "vot", "parquet"]


def page(path):
    return BeautifulSoup(Path(path).read_text(encoding="utf-8"), "html.parser")


@pytest.mark.parametrize("suffix", TABLES)
def test_astropy_reads_every_table_back_exactly(cli, db, suffix):
    db.run(3, trim=0.1)
    for what in ("members", "centroids", "iterations"):
        cli("export", "last", "--what", what, "-o", f"{what}.{suffix}")
    cli("export", "--catalog", "field", "-o", f"all.{suffix}")
    given = field()
    given.rename_columns(["ra", "dec"], ["ra_deg", "dec_deg"])
    for name in ("all", "members"):
        members = Table.read(f"{name}.{suffix}")
        members["redshift"] = np.ma.masked_invalid(members["redshift"])  # Parquet's nulls are NaN
        for column in given.colnames:
            assert members[column].tolist() == given[column].tolist()
    assert members["cluster"].tolist() == labels(1)
    centroids = Table.read(f"centroids.{suffix}")
    assert list(centroids.iterrows("ra_deg", "inertia")) == sql(
        "SELECT ra_deg, inertia FROM centroids"
    )
    assert list(Table.read(f"iterations.{suffix}").iterrows("inertia")) == sql(
        "SELECT inertia FROM iterations"
    )
    if suffix != "csv":
        assert (members["ra_deg"].unit, centroids["inertia"].unit) == (u.deg, u.deg**2)


def test_treecorr_assigns_our_labels_and_regions_reads_the_ds9_file(cli, db):
    db.run(7)
    cli("export", "--format", "treecorr", "-o", "patches.txt")
    cli("export", "-o", "c.reg")
    positions = {name: field()[name] for name in ("ra", "dec")}
    theirs = treecorr.Catalog(
        **positions, ra_units="deg", dec_units="deg", patch_centers="patches.txt"
    )
    assert theirs.patch.tolist() == labels(1)
    for region, center in zip(Regions.read("c.reg"), centers(1), strict=True):
        assert region.center.separation(center).arcsec < 1e-6


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("svg", b"<?xml"), ("ps", b"%!PS")]
)
def test_every_format_of_picture(cli, db, suffix, start):
    db.run(3)
    cli("plot", "last", "-o", f"sky.{suffix}")
    assert Path(f"sky.{suffix}").read_bytes().startswith(start)


def test_every_kind_of_picture(cli, db):
    run = db.run(3, features="pmra,pmdec", init="random", n_init=1, max_iter=2)
    x_labels = {None: "pmra", "features": "pmra", "sky": "Right ascension", "inertia": "Step"}
    for kind, label in x_labels.items():
        figure = db.plot(run, kind=kind)
        assert isinstance(figure, Figure)
        assert label in [axes.get_xlabel() for axes in figure.axes]
    assert cli("plot", "--kind", "animation", "--json").json["output"] == "run1-animation.gif"
    with Image.open("run1-animation.gif") as film:
        assert film.n_frames == run.n_iter + 1
    cli("plot", "--kind", "animation", "-o", "steps.pdf")
    assert f"/Count {run.n_iter + 1}".encode() in Path("steps.pdf").read_bytes()


def test_a_wide_background_does_not_shrink_the_clusters_to_specks(db):
    rng = np.random.default_rng(0)
    points = np.vstack([rng.normal(0, 1, (100, 2)), rng.normal(0, 100, (300, 2))])
    db.ingest(Table(points, names=["a", "b"]), plain=True)
    left, right = db.plot(db.run(1, trim=0.76)).axes[0].get_xlim()
    assert -20 < left < -3 and 3 < right < 20


@pytest.mark.slow
def test_the_reports_commands_make_the_run_again_in_a_shell(cli, db):
    db.ingest(save(field(200), "it's here.csv"), name="$HOME `id`", types="galaxies")
    db.run(3)
    cli("run", "--init", "run:1", "--holdout", 0.2, "--where", "mag_v <\t17\nAND name != 'a!\"b'")
    db.elbow("2..3")
    cli("report", 1, 2, "-o", "r.html")
    report = page("r.html")
    headings = {heading.text for heading in report.select("h2, h3")}
    assert {"Clusters", "Convergence", "Choice of k", "Run 1 against run 2"} <= headings
    command = f'astrokm() {{ {shlex.quote(sys.executable)} -m astrokm "$@"; }}'
    script = f"{command}\n{report.select('pre')[1].text}"
    environment = os.environ | {"ASTROKM_DB": "fresh.db"}
    subprocess.run(["bash", "-ec", script], env=environment, check=True, capture_output=True)
    assert labels(1, "fresh.db") == labels(2)
    assert sql("SELECT name FROM catalogs", path="fresh.db") == [("$HOME `id`",)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_commands_of_every_kind_of_run_give_its_options(cli, db, kind):
    first = cli("run", "--k", 4, *KINDS[kind], "--json").json
    command = run_commands(db.show().record)[-1]
    again = cli(*shlex.split(command)[1:], "--json").json
    assert (again["options"], again["inertia"]) == (first["options"], first["inertia"])


def test_a_report_says_when_its_source_was_no_file(db):
    db.ingest(field(30))
    db.report(db.run(2))
    assert "astrokm ingest FILE" in page("report.html").pre.text
    assert "from Python" in page("report.html").text


@pytest.fixture
def hostile(db):
    table = Table({"name": HOSTILE, "ra": 100.0 + np.arange(5), "dec": [0.0, 3, 1, 4, 2]})
    db.ingest(table, name="".join(HOSTILE))
    return db.run(5, note="".join(HOSTILE))


def test_hostile_names_stay_text_in_the_terminal(cli, hostile):
    commands = [["catalogs"], ["runs"], ["show"], ["sql", "SELECT name FROM members"]]
    for command in [
        *commands,
        ["predict", 1, "--catalog", 2],
        ["delete", "--catalog", 2, "--with-runs", "--yes"],
    ]:
        said = cli(*command)
        assert "\x1b" not in said.out + said.err
        assert all(name.replace("\x1b", "\\x1b") in said.out for name in HOSTILE)


def test_hostile_names_stay_text_in_pages_and_notebooks(db, hostile):
    db.report()
    for html in (
        Path("report.html").read_text("utf-8"),
        db.show()._repr_html_(),
        db.runs()._repr_html_(),
    ):
        parsed = BeautifulSoup(html, "html.parser")
        assert not parsed.select("script") and "\x1b" not in html
        assert all(name in parsed.text for name in HOSTILE[:4])
    assert "\x1b" not in repr(hostile)


def test_hostile_names_stay_text_in_files(cli, db, hostile):
    for suffix in TABLES:
        db.export(1, f"m.{suffix}")
    assert [row["name"] for row in csv_rows("m.csv")] == ["'=1+1", *HOSTILE[1:]]
    assert "'=1+1" in cli("sql", "SELECT name FROM members", "--format", "csv").out
    for suffix in ("ecsv", "vot", "parquet"):
        assert Table.read(f"m.{suffix}")["name"].tolist() == HOSTILE
    assert Table.read("m.fits")["name"].tolist() == [*HOSTILE[:4], "[red]\\x1b[31m\\u03b1"]
    db.export(1, "c.reg")
    assert len(Regions.read("c.reg")) == 5
    db.plot(1, "p.svg")
    assert "$x_{$" in Path("p.svg").read_text("utf-8")
