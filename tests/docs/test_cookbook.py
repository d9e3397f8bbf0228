"""Each query of the cookbook, in every client, against an answer worked out with no SQL."""

import json
import shutil
import subprocess
from collections import Counter, defaultdict
from contextlib import chdir
from statistics import mean

import pytest
from astropy.coordinates import SkyCoord

import astrokm
from astrokm.cli.main import main
from tests.docs.pages import blocks, commands

PAGE = "docs/schema.md"
QUERIES = {block.heading: block.code for block in blocks(PAGE, "sql")}
SETUP, ANGSEP = (commands(block.code) for block in blocks(PAGE, "console"))


class History:
    """The page's database, and its five runs as the API gives them."""

    def __init__(self, path):
        self.path, self.db = path, astrokm.open(path)
        self.runs = {number: self.db.show(number) for number in (1, 2, 3, 4, 5)}
        self.objects = self.runs[1].members

    def labels(self, run):
        return self.runs[run].members["cluster"].tolist()

    def by_cluster(self, column):
        """For each cluster of run 1, the (value, name) of the members that have a value."""
        groups = defaultdict(list)
        for cluster, value, name in zip(
            self.labels(1), self.objects[column].tolist(), self.objects["name"], strict=True
        ):
            if cluster >= 0 and value is not None:
                groups[cluster].append((value, name))
        return groups.items()

    def within(self, radius_deg):
        positions = SkyCoord(self.objects["ra_deg"], self.objects["dec_deg"])
        inside = positions.separation(SkyCoord(165, 20, unit="deg")).deg <= radius_deg
        return [(name,) for name in self.objects["name"][inside]]


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    for words in SETUP:
        with chdir(folder), pytest.raises(SystemExit) as stop:
            main([*words[1:], "--db", "astrokm.db"])
        assert not stop.value.code
    return History(folder / "astrokm.db")


def best_runs(h):
    # Run 1 is trimmed, so it is no rival to run 3.
    best = [h.runs[1], h.runs[3], min(h.runs[4], h.runs[5], key=lambda run: run.inertia)]
    return [(run.id, run.k, run.inertia) for run in best]


def densest(h):
    names = ("cluster", "size", "ra_deg", "dec_deg", "density_contrast")
    return sorted(h.runs[1].centroids.iterrows(*names), key=lambda row: row[-1])[-3:]


def redshifts(h):
    return [(c, len(group), mean(z for z, _ in group)) for c, group in h.by_cluster("redshift")]


def brightest(h):
    return [(cluster, *reversed(min(group))) for cluster, group in h.by_cluster("mag_v")]


def counts(*columns):
    return [(*key, n) for key, n in Counter(zip(*columns, strict=True)).items()]


def changed(h):
    rows = list(zip(h.objects["name"], h.labels(3), h.labels(4), strict=True))
    parts = counts(h.labels(3), h.labels(4))
    largest = {was: now for was, now, _ in sorted(parts, key=lambda part: (part[2], -part[1]))}
    return [(name, was, now) for name, was, now in rows if now != largest[was]]


def together(h):
    tables = [dict(run.members.iterrows("name", "cluster")) for run in h.runs.values()]
    own = h.objects["name"][0]
    return [(n,) for n in h.objects["name"] if all(t.get(n) == t[own] for t in tables if own in t)]


def convergence(h):
    inertia = h.runs[5].iterations["inertia"].tolist()
    return [(i, value, inertia[i - 1] - value if i else None) for i, value in enumerate(inertia)]


def clearest(h):
    copy = astrokm.open(shutil.copy(h.path, h.path.with_name("copy.db")))
    scores = sorted(copy.elbow().scores, key=lambda score: score["gap"])[-3:]
    return [(s["k"], s["gap"], s["gap"] / s["gap_error"]) for s in scores]


ANSWERS = {
    "The catalogue that a name means now": lambda h: [(1,)],
    "The best run for each k": best_runs,
    "The densest clusters": densest,
    "Mean redshift, by a join to the attributes": redshifts,
    "The brightest member of each cluster": brightest,
    "The surest members of each group": lambda h: counts(
        h.runs[2].labels[h.runs[2].probabilities > 0.99].tolist()
    ),
    "Object types in each cluster": lambda h: counts(h.labels(1), h.objects["otype"]),
    "How two runs overlap": lambda h: counts(h.labels(3), h.labels(4)),
    "Objects that changed cluster": changed,
    "Objects that stay together in all runs": together,
    "Convergence": convergence,
    "How clear the choice of k was": clearest,
    "A cone search": lambda h: h.within(0.1),
}


def assert_same(rows, expected):
    assert expected
    assert sorted(tuple(row.values()) for row in rows) == list(map(pytest.approx, sorted(expected)))


@pytest.mark.parametrize("title", QUERIES)
def test_query(history, cli, title):
    found = cli("sql", QUERIES[title], "--json", "--db", history.path).json
    assert_same(found, ANSWERS[title](history))


@pytest.mark.skipif(not shutil.which("sqlite3"), reason="the sqlite3 shell is not installed")
@pytest.mark.parametrize("title", QUERIES)
def test_the_plain_shell_agrees(history, title):
    shell = ["sqlite3", "-readonly", "-json", history.path, QUERIES[title]]
    printed = subprocess.run(shell, capture_output=True, check=True).stdout
    assert_same(json.loads(printed), [tuple(r.values()) for r in history.db.sql(QUERIES[title])])


def test_angsep(history, cli):
    shutil.copy(history.path, "astrokm.db")
    cone, run = (cli(*words[1:], "--json").json for words in ANGSEP)
    assert_same(cone, history.within(0.1))
    assert run["n_objects"] == len(history.within(1))
