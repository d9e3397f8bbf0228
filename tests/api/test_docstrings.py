"""Every public function explains each of its parameters, and its example runs."""

import doctest
import inspect
import re
import shutil

import numpy as np
import pytest

import astrokm
from astrokm import estimators
from astrokm.commands import COMMANDS

PUBLIC = {
    **{name: getattr(astrokm.Database, name) for name in COMMANDS},
    **{name: getattr(astrokm, name) for name in ("open", "kmeans", "kmeans_sky", "find_groups")},
    "KMeans": estimators.KMeans,
}
EXAMPLES = PUBLIC | {"predict": astrokm.Clustering.predict, "SkyKMeans": estimators.SkyKMeans}
EXAMPLES["db.predict"] = astrokm.Database.predict


@pytest.fixture(scope="module")
def demo_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    astrokm.open(folder / "astrokm.db").demo(folder / "demo.png")
    return folder / "astrokm.db"


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_example_runs(name, cli, demo_file):
    names = {"astrokm": astrokm, "np": np, "db": astrokm.open(shutil.copy(demo_file, "astrokm.db"))}
    example = doctest.DocTestParser().get_doctest(EXAMPLES[name].__doc__, names, name, None, 0)
    report = []
    failed, attempted = doctest.DocTestRunner().run(example, out=report.append)
    assert attempted and not failed, "".join(report)


@pytest.mark.parametrize("name", PUBLIC)
def test_each_parameter_is_listed(name):
    section = inspect.getdoc(PUBLIC[name]).partition("Parameters\n---")[2].partition("Examples")[0]
    headings = [line.partition(" :")[0] for line in section.splitlines() if line[:1] != " "]
    wanted = inspect.signature(PUBLIC[name]).parameters.keys() - {"db"}
    assert wanted == set(re.findall(r"\w+", " ".join(headings)))
