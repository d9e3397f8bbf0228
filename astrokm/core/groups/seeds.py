"""Where to try a clump: where an object's nearest neighbours crowd closer than expected."""

from collections.abc import Iterator
from math import gamma, pi
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints
from astrokm.core.groups import tuning
from astrokm.core.groups.objects import Objects


class Balls(NamedTuple):
    """Some objects' nearest neighbours, under one ratio of sky to feature scale."""

    rows: Ints  # (probes, neighbours), nearest first
    volumes: Floats  # (probes,), in steradians times feature volume

    def crowding(self, log_density: Floats) -> Floats:
        """The Poisson log likelihood ratio of each ball's excess over what a model expects."""
        count = self.rows.shape[1] - 1
        expected = np.minimum(self.volumes * np.exp(log_density[self.rows].mean(axis=1)), count)
        crowding: Floats = count * np.log(count / (expected + 1e-300)) - (count - expected)
        return crowding


def feature_units(objects: Objects) -> Floats:
    """How wide a cold group looks in each feature, among the better measured objects."""
    errors = 0 if objects.good_variances is None else objects.good_variances
    units: Floats = np.sqrt(np.full(len(objects.values), tuning.SEED_WIDTH**2) + errors)
    return units


def _balls(objects: Objects, sky_unit_rad: float, probes: Ints) -> list[Balls]:
    units = feature_units(objects)
    points = np.vstack([objects.vectors / sky_unit_rad, objects.values / units[:, None]]).T
    counts = [count for count in tuning.NEIGHBOURS if count <= len(objects)]
    tree = KDTree(points, leafsize=32, balanced_tree=False, compact_nodes=False)
    probed = np.zeros(len(objects), bool)
    probed[probes] = True
    # In the tree's own order, one search finds in the cache what the last one read.
    radii, rows = tree.query(points[tree.indices[probed[tree.indices]]], counts[-1], eps=1.5)
    rows, d = rows.astype(np.int32), 2 + len(units)
    unit_ball = pi ** (d / 2) / gamma(d / 2 + 1) * sky_unit_rad**2 * units.prod()
    return [Balls(rows[:, :count], unit_ball * radii[:, count - 1] ** d) for count in counts]


class Seeds:
    """Neighbours are looked up once, and judged afresh against each model."""

    def __init__(self, objects: Objects, area_sr: float, draws: Floats) -> None:
        n = len(objects)
        probes = np.flatnonzero(draws < max(tuning.FITTED_ROWS / n, tuning.PROBED_SHARE))
        views = [view for view in tuning.VIEWS if view < n and len(objects.values)]
        sky_units_rad = np.sqrt(np.multiply(views, area_sr / (pi * n)))
        self._on_sky = _balls(Objects(objects.vectors, objects.values[:0], None), 1.0, probes)
        self._balls = [balls for unit in sky_units_rad for balls in _balls(objects, unit, probes)]

    def ranked(self, density: Floats, per_sr: Floats) -> Iterator[Ints]:
        """Sets of rows, the most crowded first. None is mostly made of earlier ones.

        The model gives each object a `density` in all columns, and one on the sky alone.
        """
        log_density, log_per_sr = np.log(density), np.log(per_sr)
        every, taken = self._balls + self._on_sky, np.zeros(len(density), bool)
        scores = np.array(
            [balls.crowding(log_density) for balls in self._balls]
            + [balls.crowding(log_per_sr) for balls in self._on_sky]
        )
        kinds, probes = np.nonzero(scores > tuning.SEED_SCORE)
        for best in np.argsort(-scores[kinds, probes], kind="stable"):
            rows = every[kinds[best]].rows[probes[best]]
            if not taken[rows[0]] and 2 * taken[rows].sum() < len(rows):
                taken[rows] = True
                yield rows
