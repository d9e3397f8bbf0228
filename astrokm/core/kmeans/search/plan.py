"""The default search: many solutions on coarse cells, then the best of them on finer ones.

The effort depends on the size of the job alone, never on the clock, so results repeat.
"""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.breathing import Found, breathe, settled
from astrokm.core.kmeans.search.local_batch import LocalBatch
from astrokm.core.kmeans.search.seeding import kmeans_plus_plus, spread_centers, zador_shares


class Search:
    """One search for k centres."""

    def __init__(self, data: Dataset, k: int, options: Options, rng: np.random.Generator) -> None:
        self.data, self.k, self.options, self.rng = data, k, options, rng
        n, has_tree, trimmed = len(data.cells), data.tree is not None, options.trim > 0
        self.local = has_tree and tuning.suits_local_search(n, k, data.dimensions)
        self.effort = (
            tuning.local_effort(n, k, trimmed)
            if self.local
            else tuning.global_effort(n, k, has_tree, trimmed)
        )

    def milestones(self) -> list[Floats]:
        """The centres (k, d) that the best solution passed through; the last are nearly at rest."""
        size, effort = self.effort.cells, self.effort
        batch = self._batch(size)
        found, hot_steps = self._first_solutions(batch), effort.hot_steps * 2 // 3
        while batch.cells is not self.data.cells and size < effort.finest:
            size *= tuning.FINER
            batch, coarser = self._batch(size), batch
            if batch.cells is coarser.cells:
                break
            finalists = found.best(self._room(batch, effort.final_share, tuning.FINALISTS))
            found, hot_steps = self._carried_over(batch, finalists, hot_steps), 0
        return found.best(1).lineages[0]

    def _batch(self, size: int) -> Batch:
        data, trim = self.data, self.options.trim
        cells = data.even_sample(size, self.rng) if trim else data.stand_in(size, self.k, self.rng)
        if not self.local:
            return Batch(cells, data.space, trim)
        return LocalBatch(data.levels(cells, tuning.BOXES_PER_CLUSTER * self.k), data.space, trim)

    def _room(self, batch: Batch, share: float, most: int) -> int:
        """How many solutions this share of the work allows."""
        return max(1, min(int(share * self.effort.work / len(batch.cells)), most))

    def _first_solutions(self, batch: Batch) -> Found:
        effort, count = self.effort, self.options.n_init or self._room(batch, 1, tuning.STARTS)
        found = self._starts(batch, count, effort.tol)
        if len(self.data.cells) < tuning.SMALL_JOB and found.votes() >= max(3, count / 2):
            return found
        breaths = effort.breaths or int(isinstance(batch, LocalBatch) and batch.is_uneven())
        width = self._room(batch, effort.breath_share, tuning.FINALISTS)
        return breathe(batch, found, width, breaths, effort.tol, self.rng)

    def _starts(self, batch: Batch, count: int, tol: float) -> Found:
        if (
            isinstance(batch, LocalBatch)
            and count * self.k * len(batch.cells) > tuning.GREEDY_PAIRS
        ):
            *_, boxes, _ = self.data.levels(batch.cells, tuning.SEED_BOXES[batch.trim > 0] * self.k)
            shares = zador_shares(boxes, batch.cells, self.data.dimensions, batch.trim)
            seeds = spread_centers(batch.cells, shares, self.k, count, self.rng)
        else:
            seeds = kmeans_plus_plus(batch, self.k, count, self.rng)
            batch.allow_single_precision(float(batch.total(batch.least(seeds[:1]))[0]))
        return settled(batch, seeds, [[seed] for seed in seeds], tol, self.effort.hot_steps)

    def _carried_over(self, batch: Batch, found: Found, hot_steps: int) -> Found:
        tol = self.effort.close_tol
        batch.allow_single_precision(found.costs[0])
        found = settled(batch, found.centers, found.lineages, tol, hot_steps)
        # Slow settling means that the coarser cells may have hidden the best solution.
        if self._room(batch, 1, 4) == 4 and batch.steps_taken > 7 * len(found.costs) > 7:
            found += self._starts(batch, self._room(batch, 0.6, 10), tol)
            found = breathe(batch, found, self._room(batch, 0.5, 6), 2, tol, self.rng)
        return found
