"""The default method: search on coarse cells, then refine the best solutions on finer ones.

The effort depends on the size of the job alone, never on the clock, so results repeat.
"""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.descent.lloyd import Lloyd
from astrokm.core.kmeans.descent.trim import assignment
from astrokm.core.kmeans.options import Options
from astrokm.core.kmeans.search.batch import Batch
from astrokm.core.kmeans.search.breathing import Found, breathe, settled, start
from astrokm.core.kmeans.search.local_batch import NEAR, TiledBatch
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.space import Sphere

_FINER = 6  # each stand-in has this many times the cells of the one before
_CLOSE_TOL = 5e-5  # finalists differ by about a thousandth


def _within(value: float, most: int) -> int:
    return max(1, min(int(value), most))


class Plan:
    """One search for k centres."""

    def __init__(self, data: Dataset, k: int, options: Options, rng: np.random.Generator) -> None:
        self.data, self.k, self.options, self.rng = data, k, options, rng
        self.n = len(data.cells)
        # With under 80 cells to a cluster, solutions start to favour the grid's own lines.
        per_cluster = 80 if self.n > 30_000 else 40
        self.size = max(600 if data.tree else 2500, min(per_cluster * k, max(4000, 16 * k)))
        # Solutions × cells to hold at once: small jobs must stay quick, large ones can afford more.
        small = (4 * self.n + 6000) * min(1, np.sqrt(10 / (k + 2)))
        self.work = min(small, (3.5e6 if data.tree else 8e6) / (k + 12))
        if options.trim:
            self.size, self.work = 4 * self.size, 4 * max(self.work, 8 * min(self.n, self.size))
        self.cells = self._stand_in()

    def lineage(self) -> list[Floats]:
        """The centres (k, d) that the best solution passed through; the last are nearly at rest."""
        return self._refine(self._choose(self._search()))

    def _stand_in(self) -> Cells:
        if self.options.trim:
            return self.data.even_sample(self.size, self.rng)
        return self.data.stand_in(self.size, self.k, self.rng)

    def _go_finer(self) -> bool:
        """Move to the next stand-in, if there is one."""
        if self.cells is self.data.cells or self.size > self.n:
            return False
        self.size *= _FINER
        self.cells, coarser = self._stand_in(), self.cells
        return self.cells is not coarser

    def _batch(self) -> Batch:
        space, k = self.data.space, self.k
        on_surface = isinstance(space, Sphere) or len(self.cells.points) <= 2
        if on_surface and k >= 3 * NEAR and len(self.cells) >= 8 * k and not self.options.trim:
            return TiledBatch(self.cells, space, k, self.data.stand_in(12 * k, k, self.rng))
        return Batch(self.cells, space, self.options.trim)

    def _search(self) -> Found:
        batch = self._batch()
        room = self.work / len(self.cells)
        tol = 1e-3 if self.n < 3000 else 3e-4 if self.n < 30_000 else 1.5e-4
        found = start(batch, self.k, self.options.n_init or _within(room, 20), tol, self.rng)
        # A small job is over once most starts agree; a large one can afford to doubt them.
        if self.n < 10_000 and found.votes() >= max(3, len(found.costs) / 2):
            return found
        most = _within(1200 / self.k, 12)  # a breath costs k²
        breaths = (
            16
            if self.options.trim
            else _within(1 + np.sqrt(self.n) / 16 + min(self.k, 10) / (3 + self.n / 500), most)
        )
        return breathe(batch, found, _within(room / 3, 12), breaths, tol, self.rng)

    def _choose(self, found: Found) -> list[Floats]:
        """Keep fewer solutions on finer cells, until one is left."""
        while len(found.costs) > 1 and self._go_finer():
            room = self.work / len(self.cells)
            found = found.best(_within(room, 12))
            if len(found.costs) > 1:
                found = self._carried_over(found, room)
        return found.best(1).lineages[0]

    def _carried_over(self, found: Found, room: float) -> Found:
        batch = self._batch()
        batch.allow_single_precision(found.costs[0])
        found = settled(batch, found.centers, found.lineages, _CLOSE_TOL)
        # Slow settling means that the coarser cells may have hidden the best solution.
        if room > 4 and batch.steps_taken > 7 * len(found.costs):
            found += start(batch, self.k, _within(0.6 * room, 10), _CLOSE_TOL, self.rng)
            found = breathe(batch, found, _within(room / 2, 6), 2, _CLOSE_TOL, self.rng)
        return found

    def _refine(self, lineage: list[Floats]) -> list[Floats]:
        """Do the slow last creep of the centres on cells, where a step is cheap."""
        space, trim = self.data.space, self.options.trim
        while 4 * len(self.cells) < self.n:
            labelled = assignment(self.data, self.cells, self.k, trim)
            descent = Lloyd(labelled, space, space.restore(lineage[-1].T).T, accelerate=True)
            lineage = [*lineage, descent.run(300, 1e-3).tally.centers]
            if not self._go_finer():
                break
        return lineage
