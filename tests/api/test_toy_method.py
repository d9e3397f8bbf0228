"""A new method is one file, such as this: nothing else needs to know of it."""

import time
from dataclasses import dataclass

import numpy as np
import pytest

import astrokm
from astrokm.api.runner import make_run
from astrokm.catalogs.fitting import Recipe
from astrokm.catalogs.opening import open_catalog
from astrokm.catalogs.selection import Selection
from astrokm.core.method import Method
from astrokm.core.model import Model, Placement
from astrokm.core.result import Fit
from tests.commands.samples import csv_rows, field, labels, sql


@dataclass(frozen=True)
class Cuts(Model):
    edges: np.ndarray

    def measure(self, columns, errors=None):
        found = self.edges.searchsorted(columns[1])
        return Placement(found, self.space.distance(self.squared(columns, found)))

    def parameters(self):
        return {"edges": self.edges}

    @classmethod
    def restored(cls, space, centers, parameters):
        return cls(space, centers, np.array(parameters["edges"]))


@dataclass(frozen=True, kw_only=True)
class Stripes(Method):
    """Equal numbers of objects in stripes of the second column."""

    name = "stripes"
    model_class = Cuts

    n_stripes: int = 3

    def fit(self, sample):
        edges = np.quantile(sample.columns[1], np.arange(1, self.n_stripes) / self.n_stripes)
        found, points = edges.searchsorted(sample.columns[1]), sample.space.embed(sample.columns)
        means = np.array([points[:, found == i].mean(axis=1) for i in range(self.n_stripes)])
        model = Cuts(sample.space, sample.space.restore(means.T).T, edges)
        return Fit.of(model, sample.columns, found)


@pytest.mark.parametrize(("features", "cut_by"), [(None, "dec"), ("pmra,pmdec", "pmdec")])
def test_a_toy_method_works_with_every_command(db, features, cut_by):
    rows = open_catalog(db.store, None)
    recipe = Recipe(Stripes(n_stripes=4), rows.resolve(Selection.of(features=features)))
    made = make_run(rows, recipe, db.progress, began_s=time.perf_counter())
    expected = (np.argsort(np.argsort(field()[cut_by])) // 60).tolist()
    assert made.labels.tolist() == labels(1) == expected
    assert sql("SELECT method, k, options ->> 'n_stripes' FROM runs") == [("stripes", 4, 4)]

    db = astrokm.open()
    assert db.rerun(1).identical
    assert db.predict(1, field()).labels.tolist() == expected
    assert db.compare(1, 1).ari == 1
    assert db.compare(1, db.run(3), plot="both.png").differences["method"] == ["stripes", "kmeans"]
    assert min(db.show(1, bootstrap=3).clusters["stability"]) > 0.7
    assert db.plot(1, "stripes.png").axes
    assert db.report(1, 2).runs == [1, 2]
    db.export(1, "members.csv")
    assert [int(row["cluster"]) for row in csv_rows("members.csv")] == expected
