"""The default search: many solutions on coarse cells, then the best of them on finer cells.

One budget, which depends on the size of the job and never on the clock, pays for every stage.
"""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch, LocalBatch
from astrokm.core.kmeans.search.breathing import breathe, mend, settled
from astrokm.core.kmeans.search.seeding import first_centers


def search(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> list[Floats]:
    """Return the sets of centres, each (k, d), that the best solution passed through."""
    budget = tuning.budget(len(data.cells), k, data.dimensions)
    factor = tuning.TRIM_FACTOR if options.trim else 1
    first_size, *finer_sizes = _stage_sizes(data, k, budget, factor)
    batch, budget = _batch(data, k, first_size, options.trim, rng), budget * factor

    def affordable(share: float) -> int:
        return int(np.clip(share * budget / batch.price(k), 1, tuning.MOST_SOLUTIONS))

    # In an even field the centres must repack as a whole, which takes hot steps and several starts.
    # A change crosses the field in about √k steps. In a clumpy field, breaths gain more.
    evenness = batch.evenness(data.dimensions)
    hot_steps = int(tuning.HOT_STEPS * evenness * min(budget / batch.price(k), np.sqrt(k)))
    for_even = tuning.EVEN_SHARE * evenness
    start_share = tuning.START_SHARE + for_even
    starts = options.n_init or affordable(start_share / (1 + hot_steps / tuning.MOST_STEPS))
    seeds = first_centers(data, batch, k, starts, rng)
    found = settled(batch, seeds, [[seed] for seed in seeds], tuning.COARSE_TOL, hot_steps)

    # In a trimmed fit only a breath can find a missed clump, so there are more of them.
    width = affordable(tuning.WIDTH_SHARE)
    spare = factor * (tuning.BREATH_SHARE - for_even) * budget
    breaths = spare / (width * batch.price(k) + tuning.BREATH_PRICE)
    found = breathe(batch, found, width, min(round(breaths), tuning.MOST_BREATHS), rng)
    found = mend(batch, found, width, len(data.cells), rng)

    hot_steps = hot_steps * 2 // 3
    for size in finer_sizes:
        coarser, batch = batch, _batch(data, k, size, options.trim, rng)
        if batch.cells is not coarser.cells:
            found = found.best(affordable(tuning.FINAL_SHARE + for_even))
            batch.allow_single_precision(found.costs[0])
            found = settled(batch, found.centers, found.lineages, tuning.FINE_TOL, hot_steps)
            hot_steps = 0
    return found.best(1).lineages[0]


def _stage_sizes(data: Dataset, k: int, budget: float, factor: int) -> list[int]:
    """The number of cells at each stage of the search, from coarse to fine."""
    finest, n = tuning.FINEST_SHARE * budget, len(data.cells)
    if data.tree and 2 * finest < n:  # short of the points themselves, leaves are the finest cells
        finest = min(finest, tuning.leaf_count(n, k))
    # It takes more cells to resolve a cluster in more dimensions, or by sampling without a tree.
    fewest = tuning.FEWEST_CELLS * ({1: 1, 2: 1, 3: 2}.get(data.dimensions, 4) if data.tree else 4)
    first = factor * max(fewest, min(tuning.CELLS_PER_CLUSTER * k, finest))
    # A stage with under twice the cells of the first would not repay its cost.
    n_finer = max(0, int(np.ceil(np.log(finest / first / 2) / np.log(tuning.FINER))))
    return [round(size) for size in np.geomspace(first, finest, 1 + n_finer)]


def _batch(data: Dataset, k: int, size: int, trim: float, rng: np.random.Generator) -> Batch:
    """About `size` cells that summarise the points, ready for trial solutions."""
    cells = data.even_sample(size, rng) if trim else data.summary(size, k, rng)
    # A cluster's neighbours grow as 3^D, and so must k before most centres can be ignored.
    if data.tree and k >= tuning.LOCAL_K * 3 ** (data.dimensions - 2):
        return LocalBatch(data.levels(cells, tuning.BOXES_PER_CLUSTER * k), data.space, trim)
    return Batch(cells, data.space, trim)
