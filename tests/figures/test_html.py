import json
import os
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from bs4 import BeautifulSoup

from astrokm.analysis.agreement import agree
from astrokm.report.figures.album import Album
from astrokm.report.figures.maps import run_figure
from astrokm.report.html import ComparisonSection, RunSection, write_report
from astrokm.report.text.tables import laid_out
from tests.figures.records import HOSTILE, columns, cone, make_run, make_scan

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


def cluster_rows(run, text="NGC 4889"):
    numbers = {f"value_{column}": 1.23456789 for column in range(10)}
    return [
        {"cluster": cluster, "size": size, "ra_deg": 1 / 3, "empty": None, text: text, **numbers}
        for cluster, size in enumerate(run.sizes)
    ]


def comparison(first, second, summary=()):
    agreement = agree(first[1].labels, second[1].labels, first[0].k, second[0].k)
    rows = [vars(fate) for fate in agreement.clusters_a]
    return ComparisonSection(*first[:2], *second[:2], agreement, summary, rows)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    position, path = cone(200, 0, 0, 1), tmp_path_factory.mktemp("site") / "report.html"
    first = make_run(2, position, name=SCRIPT, note=HOSTILE[-1])
    second = make_run(3, position, columns(2), trim_radius=1, note="\udcff", run_id=2)
    sections = [
        RunSection(
            *first, cluster_rows(first[0], SCRIPT), HOSTILE, make_scan(text=SCRIPT), [SCRIPT]
        ),
        RunSection(*second, cluster_rows(second[0]), commands=["astrokm run --note 'a b'"]),
    ]
    write_report(sections, [comparison(first, second, [SCRIPT])], path, [[1, 0], [0, 1]])
    return path


@pytest.fixture(scope="module")
def page(report):
    return BeautifulSoup(report.read_text(encoding="utf-8"), "html.parser")


def test_the_report_has_every_part(page):
    assert len(page.find_all("img")) == 8
    assert page.select_one("#run-2 pre").text == "astrokm run --note 'a b'"
    assert "Synthetic data." in page.footer.text
    assert [cell.text for cell in page.select("#run-1 th")][:4] == [
        "cluster",
        "size",
        "ra_deg",
        "value_0",
    ]
    assert page.select("#run-1 td")[2].text == "0.33333"
    assert "partner" in page.select_one("#pair-1 table").text


def test_hostile_names_stay_text(page):
    assert page.find("script") is None
    for place in ("h1", "#run-1 pre", "#run-1 th.text", "#run-1 td.text", "#pair-1 p"):
        assert page.select_one(place).text == SCRIPT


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


@pytest.mark.skipif(BROWSER is None, reason="neither Chromium nor Chrome is on the PATH")
def test_a_browser_loads_every_figure_with_no_request_or_error(site, tmp_path):
    address, asked = site
    shown, console = browse(f"{address}/report.html", tmp_path)
    assert (shown.h1.text, console, asked) == (SCRIPT, [], ["/report.html"])
    shown, console = browse(f"{address}/probe.html", tmp_path)
    assert json.loads(shown.pre.text) == {"loaded": [True] * 8, "overflow": 0}
    assert len(console) == 1 and "probed" in console[0]


def test_a_long_table_is_cut_and_says_so(tmp_path):
    records = make_run(2, None, columns(2))
    write_report([RunSection(*records, cluster_rows(records[0]) * 2500)], [], tmp_path / "r.html")
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert len(text) < 1_300_000 and "of 5,000 rows" in text


def test_a_wide_table_is_split_with_its_first_column_in_each_part():
    row = {"cluster": 0, "name": "M 31"} | {f"f{column}": 1.0 for column in range(12)}
    parts = laid_out([row], 10_000).parts
    assert (len(parts[0]), parts[1:]) == (12, [["cluster", "f11"], ["cluster", "name"]])


def test_pictures_shrink_to_their_allowance():
    album = Album()
    picture = album.add(run_figure(*make_run(4, cone(9000, 0, 0, 1))[:2]), "map")
    album.fit(30_000)
    assert 10_000 < len(picture.content) <= 30_000 and picture.uri.startswith("data:image/webp")


@pytest.mark.slow
def test_several_runs_on_a_million_objects_stay_under_five_megabytes(tmp_path):
    position = cone(1_000_000, 0, 0, 40)
    runs = [make_run(k, position, run_id=k) for k in (6, 12, 40, 100, 300, 1000)]
    sections = [
        RunSection(*records, cluster_rows(records[0]), scan=make_scan()) for records in runs
    ]
    write_report(sections, [comparison(runs[0], other) for other in runs[1:]], tmp_path / "r.html")
    assert (tmp_path / "r.html").stat().st_size < 5_000_000
