import csv
import json
import os
import re
import shutil
import sqlite3
import subprocess
from base64 import b64decode
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest
from astropy.table import Table
from bs4 import BeautifulSoup

import astrokm
from astrokm.report.figures.album import Album
from astrokm.report.figures.maps import run_figure
from astrokm.report.text.tables import escape_controls
from tests.figures.records import HOSTILE, cone, make_run

SCRIPT = HOSTILE[2]
BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
BROWSER_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-logging=stderr",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]
# The report allows no script, so a page around it does the looking, at a phone's width.
PROBE = """<!DOCTYPE html><link rel="icon" href="data:,"><pre></pre>
<iframe src="report.html" width="360" onload="
  const page = this.contentDocument, root = page.documentElement;
  document.querySelector('pre').textContent = JSON.stringify({
    loaded: [...page.images].map(image => image.naturalWidth > 0),
    overflow: root.scrollWidth - root.clientWidth,
  });
  console.log('probed');
"></iframe>"""


def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def galaxies(n=200):
    ra_deg, dec_deg = cone(n, 0, 0, 1)
    names = [SCRIPT, "=1+1", *(f"G {i}" for i in range(n - 2))]
    velocities = np.random.default_rng(0).normal(7000, 500, n)
    columns = {"name": names, "ra": ra_deg, "dec": dec_deg, "velocity": velocities}
    return Table(columns, units={"velocity": "km/s"})


@pytest.fixture
def db(tmp_path):
    opened = astrokm.open(tmp_path / "a.db")
    opened.ingest(galaxies())
    return opened


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Two snapshots, the second one truncated, and a run on each."""
    folder = tmp_path_factory.mktemp("site")
    db = astrokm.open(folder / "a.db")
    galaxies().write(folder / "may.ecsv")
    db.ingest(folder / "may.ecsv", name=SCRIPT)
    db.run(2, note=HOSTILE[-1])
    db.ingest(galaxies()[:150], name=SCRIPT)
    db.run(3, features="velocity", trim=0.2)
    with closing(sqlite3.connect(folder / "a.db")) as connection, connection:
        connection.execute("UPDATE catalogs SET created_at = '2020-05-0' || id || 'T10:30:00Z'")
        connection.execute("UPDATE catalogs SET truncated = 1, credit = ? WHERE id = 2", [SCRIPT])
    db.report(1, 2, output=folder / "report.html")
    return folder / "report.html"


@pytest.fixture(scope="module")
def page(report):
    return parsed(report)


def cells(page, selector):
    return [cell.text for cell in page.select(selector)]


def test_the_comparison_leads(page):
    assert [section["id"] for section in page("section")] == ["pair-1", "run-1", "run-2", "data"]
    assert "changed cluster" in page.select_one(".lead").text
    assert "Members in run 2" in cells(page, "#pair-1 th")


def test_each_snapshot_has_its_date_and_source_and_truncation_is_said_first(page):
    first, second = (cells(row, "td") for row in page.select("#data tbody tr"))
    assert first[1:] == ["2020-05-01 10:30 UTC", "may.ecsv", "200", ""]
    assert (second[1], second[-1]) == ("2020-05-02 10:30 UTC", "no: truncated")
    assert "truncated" in page.select_one("header .remark").text


def test_all_that_show_prints_is_there_with_words_and_units(page, report):
    headings, values = cells(page, "#run-1 th"), cells(page, "#run-1 td")
    assert {"Members", "RA (deg)", "Velocity (km/s)", "Dispersion (km/s)"} <= set(headings)
    assert not any("_" in heading for heading in headings)
    for part in astrokm.open(report.parent / "a.db").show(1).body:
        if isinstance(part, str):
            assert escape_controls(part) in page.text
        else:
            text = repr(part).replace(")e13", ") × 10¹³").replace(")e14", ") × 10¹⁴")
            printed = re.split(r"\s{2,}|\n", text.split("\n", 2)[2].strip())
            assert set(printed) - {""} <= set(values)


def test_the_download_holds_the_members_alone_as_text(page, report):
    link, run = page.select_one("#run-2 a[download]"), astrokm.open(report.parent / "a.db").show(2)
    rows = list(csv.DictReader(b64decode(link["href"].partition(",")[2]).decode().splitlines()))
    members = run.members[run.members["cluster"] >= 0]
    assert [int(row["cluster"]) for row in rows] == members["cluster"].tolist()
    assert [float(row["ra_deg"]) for row in rows] == members["ra_deg"].tolist()
    assert link.text == "Download the 120 members"
    assert b"'=1+1" in b64decode(page.select_one("#run-1 a[download]")["href"].partition(",")[2])


def test_lists_past_the_limit_are_left_out_and_the_report_says_so(db, tmp_path, monkeypatch):
    db.report(db.run(2), output=tmp_path / "r.html")
    size = len(
        b64decode(parsed(tmp_path / "r.html").select_one("a[download]")["href"].partition(",")[2])
    )
    monkeypatch.setattr("astrokm.api.report.MAX_REPORT_LIST_BYTES", int(1.5 * size))
    db.report(1, db.run(3), output=tmp_path / "r.html")
    page = parsed(tmp_path / "r.html")
    assert [link["download"] for link in page.select("a[download]")] == ["run1-members.csv"]
    assert "astrokm export 2" in page.select_one("#run-2").text


def test_no_groups_is_reported(db, tmp_path):
    db.report(db.find(), output=tmp_path / "r.html")
    page = parsed(tmp_path / "r.html")
    assert page.h1.text.endswith("no groups") and page.img and not page.select("#run-1 table")


def test_hostile_names_stay_text(page):
    assert page.find("script") is None
    assert all(SCRIPT in page.select_one(place).text for place in ("h1", "#run-1 pre", "#data p"))


@pytest.fixture
def site(report):
    """The address of a loopback server for the report, and the paths asked of it."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    (report.parent / "probe.html").write_text(PROBE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=report.parent)) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def browse(url, profile):
    """The page as Chromium holds it once loaded, and the lines of its console."""
    command = [BROWSER, *BROWSER_FLAGS, f"--user-data-dir={profile}", "--dump-dom", url]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=90, check=True)
    console = [line for line in done.stderr.splitlines() if ":CONSOLE" in line]
    return BeautifulSoup(done.stdout, "html.parser"), console


@pytest.mark.slow
@pytest.mark.skipif(BROWSER is None, reason="neither Chromium nor Chrome is on the PATH")
def test_a_browser_loads_every_figure_with_no_request_or_error(site, tmp_path):
    address, asked = site
    shown, console = browse(f"{address}/report.html", tmp_path)
    assert (shown.h1.text, console, asked) == (f"{SCRIPT}: 2 runs compared", [], ["/report.html"])
    n_images = len(shown("img"))
    assert n_images >= 4
    shown, console = browse(f"{address}/probe.html", tmp_path)
    assert json.loads(shown.pre.text) == {"loaded": [True] * n_images, "overflow": 0}
    assert len(console) == 1 and "probed" in console[0]


def test_a_long_table_is_cut_and_says_so(db, tmp_path, monkeypatch):
    monkeypatch.setattr("astrokm.report.html._TABLE_ROWS", 5)
    db.report(db.run(9), output=tmp_path / "r.html")
    page = parsed(tmp_path / "r.html")
    assert len(page.tbody("tr")) == 5 and "5 richest of 9 clusters" in page.text


def test_pictures_shrink_to_their_allowance():
    album = Album()
    picture = album.add(run_figure(*make_run(4, cone(9000, 0, 0, 1))[:2]), "map")
    album.fit(30_000)
    assert 10_000 < len(picture.content) <= 30_000 and picture.uri.startswith("data:image/webp")


@pytest.mark.slow
def test_several_runs_on_a_million_objects_stay_under_five_megabytes(db, tmp_path):
    db.ingest(Table(cone(1_000_000, 0, 0, 40), names=["ra", "dec"]))
    db.report(*(db.run(k) for k in (6, 12, 40, 100, 300, 1000)), output=tmp_path / "r.html")
    assert (tmp_path / "r.html").stat().st_size < 5_000_000
