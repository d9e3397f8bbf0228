"""The default search: many solutions on coarse cells, then the best of them on finer ones.

The effort depends on the size of the job alone, never on the clock, so results repeat.
"""

from collections.abc import Iterator

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch, LocalBatch
from astrokm.core.kmeans.search.breathing import breathe, settled
from astrokm.core.kmeans.search.seeding import first_centers


def search(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> list[Floats]:
    """The centres (k, d) that the best solution passed through; the last are nearly at rest."""
    n = len(data.cells)
    effort = tuning.effort(n, k, data.dimensions, data.tree is not None, options.trim > 0)
    batches = _batches(data, k, effort, options.trim, rng)
    batch = next(batches)
    count = options.n_init or effort.room(len(batch.cells), 1, tuning.STARTS)
    seeds = first_centers(data, batch, k, count, rng)
    found = settled(batch, seeds, [[seed] for seed in seeds], effort.tol, effort.hot_steps)
    if n >= tuning.SMALL_JOB or found.votes() < max(3, count / 2):
        width = effort.room(len(batch.cells), effort.breath_share, tuning.FINALISTS)
        breaths = effort.breaths or int(isinstance(batch, LocalBatch) and batch.is_uneven())
        found = breathe(batch, found, width, breaths, effort.tol, rng, n >= tuning.PERSISTENT_JOB)
    hot_steps = effort.hot_steps * 2 // 3
    for batch in batches:
        found = found.best(effort.room(len(batch.cells), effort.final_share, tuning.FINALISTS))
        batch.allow_single_precision(found.costs[0])
        found = settled(batch, found.centers, found.lineages, effort.close_tol, hot_steps)
        hot_steps = 0
    return found.best(1).lineages[0]


def _batches(
    data: Dataset, k: int, effort: tuning.Effort, trim: float, rng: np.random.Generator
) -> Iterator[Batch]:
    """Ever finer stand-ins for the points."""
    size, coarser = effort.cells, None
    while coarser is not data.cells:
        cells = data.even_sample(size, rng) if trim else data.stand_in(size, k, rng)
        if cells is coarser:
            return
        if effort.is_local:
            yield LocalBatch(data.levels(cells, tuning.BOXES_PER_CLUSTER * k), data.space, trim)
        else:
            yield Batch(cells, data.space, trim)
        if size >= effort.finest:
            return
        size, coarser = size * tuning.FINER, cells
