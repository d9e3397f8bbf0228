"""Where to try a clump: where an object's nearest neighbours crowd closer than expected."""

from collections.abc import Iterator
from math import gamma, pi

import numpy as np
from scipy.spatial import KDTree

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.groups import tuning
from astrokm.core.groups.mixture import Mixture


def _balls(
    vectors: Floats, values: Floats, units: Floats, probed: Mask
) -> Iterator[tuple[Ints, Floats]]:
    """The probes' neighbours (probes, count), and the volumes in which they lie (probes,).

    Distances are taken in these units, of which the first three are for the unit vectors.
    """
    points, d = np.vstack([vectors, values]).T / units, len(units) - 1
    counts = [count for count in tuning.NEIGHBOURS if count <= len(points)]
    tree = KDTree(points, leafsize=32, balanced_tree=False, compact_nodes=False)
    # In the tree's own order, one search finds in the cache what the last one read.
    radii, rows = tree.query(points[tree.indices[probed[tree.indices]]], counts[-1], eps=1.5)
    unit_ball = pi ** (d / 2) / gamma(d / 2 + 1) * units[1:].prod()
    return ((rows[:, :count], unit_ball * radii[:, count - 1] ** d) for count in counts)


class Seeds:
    """Neighbours are looked up once, and judged afresh against the mixture as it changes."""

    def __init__(self, mixture: Mixture) -> None:
        self._mixture, objects, n = mixture, mixture.objects, len(mixture.objects)
        probed = mixture.fitter.draws < max(tuning.FITTED_ROWS / n, tuning.PROBED_SHARE)
        self._on_sky = list(_balls(objects.vectors, objects.values[:0], np.ones(3), probed))
        self._in_all: list[tuple[Ints, Floats]] = []
        for view in (view for view in tuning.VIEWS if view < n and len(objects.values)):
            units = np.append([np.sqrt(view * mixture.area_sr / (pi * n))] * 3, objects.cold_widths)
            self._in_all += _balls(objects.vectors, objects.values, units, probed)

    def ranked(self) -> Iterator[Ints]:
        """Sets of rows, the most crowded first, but for those that earlier ones have explained."""
        mixture, every, scores = self._mixture, self._in_all + self._on_sky, []
        density, taken = mixture.density.copy(), np.zeros(len(mixture.objects), bool)
        per_sr = mixture.field_per_sr * density / mixture.field_density
        for balls, logs in (self._in_all, np.log(density)), (self._on_sky, np.log(per_sr)):
            for rows, volumes in balls:
                # This is the Poisson log likelihood ratio of a ball's excess over the model.
                count = rows.shape[1] - 1
                expected = np.minimum(volumes * np.exp(logs[rows].mean(axis=1)), count)
                scores.append(count * np.log(count / (expected + 1e-300)) - (count - expected))
        kinds, probes = np.nonzero(np.array(scores) > tuning.SEED_SCORE)
        for best in np.argsort(-np.array(scores)[kinds, probes], kind="stable"):
            rows = every[kinds[best]][0][probes[best]]
            if not taken[rows[0]] and 2 * taken[rows].sum() < len(rows):
                taken[rows] = True
                if np.median(mixture.density[rows] / density[rows]) <= 2:
                    yield rows
