"""A search in tiles, in memory."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from astrokm.core.finder import GroupsMethod
from astrokm.core.method import Sample
from astrokm.core.space import Sphere
from astrokm.core.tiles import layout
from astrokm.core.tiles.model import TiledModel
from astrokm.sky.meaning import Meaning
from tests.tiles.skies import best_jaccards, sample_of, shrink_tiles, stars, strip

COLUMNS, TRUTH = strip()


@pytest.fixture(scope="module")
def fit():
    with pytest.MonkeyPatch.context() as patch:
        shrink_tiles(patch)
        return GroupsMethod().fit(sample_of(COLUMNS))


def test_a_group_on_a_seam_is_found_once_and_whole(fit):
    assert fit.k == 4
    assert min(best_jaccards(TRUTH, fit.labels)) > 0.93
    assert all(np.diff(fit.cluster_figures["significance"]) <= 0)


def test_a_wide_group_comes_from_the_tile_of_nearby_stars(fit):
    wide = np.bincount(fit.labels[TRUTH == 1] + 1).argmax() - 1
    *fine, coarse = fit.model.tiles
    assert coarse.tile.nearby and coarse.numbers.max() == wide
    assert all(abs(each.tile.outside_deg([[20], [2.5]])[0]) < 0.3 for each in fine)


def test_the_saved_model_gives_the_same_labels(fit):
    saved = json.loads(json.dumps(fit.model.parameters(), default=lambda array: array.tolist()))
    model, sample = TiledModel.restored(Sphere(), fit.centers, saved), sample_of(COLUMNS)
    placed = model.measure(sample.columns, sample.errors)
    assert_array_equal(placed.labels, fit.labels)
    assert_allclose(placed.probability, fit.probabilities, atol=1e-12)
    assert_allclose(placed.distance[fit.labels >= 0], fit.distances[fit.labels >= 0])
    assert_allclose(model.outlines(0, 1).mean(axis=2), fit.centers[:, :2], atol=0.1)


def cone(seed, place_deg):
    rng = np.random.default_rng(seed)
    places = rng.uniform(-0.5, 0.5, (600, 2)) + place_deg
    field = np.hstack([places, rng.normal(seed, 2 + seed, (600, 3))]).T
    return np.hstack([field, stars(rng, 60, place_deg, 0.06, (2, seed, 1))])


def test_cones_give_together_what_they_give_apart():
    cones = [cone(0, (10, 0)), cone(1, (200, 30))]
    together = GroupsMethod().fit(sample_of(np.hstack(cones)))
    apart = [GroupsMethod().fit(sample_of(each, n_searched=1320)) for each in cones]
    assert together.k == 2
    assert not isinstance(apart[0].model, TiledModel)
    assert_array_equal(together.labels >= 0, np.hstack([each.labels >= 0 for each in apart]))
    expected = sorted(each.cluster_figures["significance"][0] for each in apart)
    assert_allclose(together.cluster_figures["significance"][::-1], expected)


def test_a_place_goes_to_the_one_tile_that_holds_it():
    columns = np.hstack([cone(0, (10, 0)), cone(1, (200, 30))])
    method, tiles = GroupsMethod(at=["200 30"]), layout.lay_out(columns, 1320, None)
    assert {method.within(tile).at is None for tile in tiles} == {True, False}
    assert replace(method, at=None).within(tiles[0]).at is None


def test_haloes_are_tiled_with_their_randoms_even_if_the_nearest_objects_are_stars(monkeypatch):
    shrink_tiles(monkeypatch, 1200)
    rng = np.random.default_rng(0)
    field = [*rng.uniform([10, -2], [20, 2], (2000, 2)).T, rng.gamma(4, 0.03, 2000)]
    field[2][:200] = rng.normal(0, 1e-4, 200)
    halo = rng.normal([15, 0, 0.08], [0.06, 0.06, 0.0015], (60, 3)).T
    sample = Sample(
        np.hstack([halo, field]),
        Sphere(),
        randoms_deg=rng.uniform([10, -2], [20, 2], (8000, 2)).T,
        meanings=[Meaning(), Meaning(), Meaning("redshift")],
    )
    fit = GroupsMethod().fit(sample)
    assert isinstance(fit.model, TiledModel)
    assert best_jaccards(np.where(np.arange(2060) < 60, 0, -1), fit.labels)[0] > 0.9


UNGUARDED = """
from astrokm.core.finder import GroupsMethod
from astrokm.core.tiles import search, workers
from tests.tiles.skies import shrink_tiles, sample_of, strip
import pytest
shrink_tiles(pytest.MonkeyPatch())
search.FEWEST_FOR_PROCESSES = workers.FEWEST_FOR_PROCESSES = 0
print(GroupsMethod().fit(sample_of(strip()[0])).probabilities.tolist())
"""


@pytest.mark.slow
def test_processes_give_the_same_result_from_a_script_with_no_guard(fit, tmp_path, request):
    (tmp_path / "script.py").write_text(UNGUARDED)
    variables = os.environ | {"OMP_NUM_THREADS": "2", "PYTHONPATH": str(request.config.rootpath)}
    printed = subprocess.check_output([sys.executable, tmp_path / "script.py"], env=variables)
    assert json.loads(printed) == fit.probabilities.tolist()
