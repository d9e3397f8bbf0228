"""Milestones: the stages of a search that are recorded in a fit's history."""

from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.distances import squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.assignment import Assignment
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.result import Trail


def with_milestones(data: Dataset, lineage: list[Floats], trail: Trail, options: Options) -> Trail:
    """Put some sets of centres from the search, each (k, d), before the steps in `trail`.

    Each has the true inertia of a partition that keeps cells whole, which is quick to measure.
    """
    k, later = len(trail.path[0]), NearestCenter(data.space, trail.path[0]).points
    cells = data.tree.cut(max(1000, 16 * k)) if data.tree and not options.trim else data.cells
    affordable = min(
        tuning.MILESTONES, len(lineage), 1_000_000 // len(cells), tuning.MILESTONE_CENTERS // k
    )
    room = min(options.max_iter + 1 - len(trail.path), affordable)
    path, inertias, levels = trail.path, trail.inertias, data.levels(cells)
    for row in np.linspace(0, len(lineage) - 1, room).astype(int)[::-1]:
        model = NearestCenter.at(data.space, _numbered_like(later, lineage[row]))
        if (inertia := Assignment(levels, options.trim).assign(model).inertia) > inertias[0]:
            path, inertias, later = [model.centers, *path], [inertia, *inertias], model.points
    return replace(trail, path=path, inertias=inertias)


def _numbered_like(later: Floats, earlier: Floats) -> Floats:
    """Renumber the `earlier` centres until no swap of two shortens their moves to `later`."""
    order = np.arange(len(later))
    squared = squared_to(later.T, earlier, order[:, None])
    while True:
        saved = squared.diagonal() - squared
        saved = saved + saved.T
        if saved.max() <= 1e-9 * squared.trace():
            return earlier[order]
        pair = np.array(np.unravel_index(saved.argmax(), saved.shape))
        order[pair], squared[pair] = order[pair[::-1]], squared[pair[::-1]]
