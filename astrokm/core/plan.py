"""The default method: search on coarse cells, then refine the best solutions on finer ones."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.assign import Assignment
from astrokm.core.batch import Batch
from astrokm.core.cells import Cells
from astrokm.core.dataset import Dataset
from astrokm.core.lloyd import Descent
from astrokm.core.options import Options
from astrokm.core.search import Effort, search
from astrokm.core.trim import TrimmedAssignment

P = dict(cells=40, work=1.0, fin=3, mid=8, midtol=3e-3, tol=2e-4)


def assignment(data: Dataset, cells: Cells, k: int, trim: float) -> Assignment:
    """An exact assignment of the points, or of a stand-in for them."""
    levels = data.levels(k, cells)
    return TrimmedAssignment(levels, data.space, trim) if trim else Assignment(levels)


def _effort(n: int, n_cells: int, k: int, options: Options) -> Effort:
    solutions = P["work"] * (1.2e6 + 8 * min(n, 1e6)) / (n_cells * (k + 12))
    survivors = int(np.clip(solutions / 12, 1, 8))
    starts = int(np.clip(solutions / 3, 1, 24))
    breaths = int(np.clip(solutions / survivors * 0.6, 4, 12))
    return Effort(options.n_init or starts, survivors, min(breaths, k), P["tol"])


def find_start(data: Dataset, k: int, options: Options, rng: np.random.Generator) -> list[Floats]:
    """The centres (k, d) that the best solution passed through; the last are nearly at rest."""
    size = int(max(1000, min(P["cells"] * k, max(4000, 16 * k))))

    def stand_in(size: int) -> Cells:
        return data.even_sample(3 * size, rng) if options.trim else data.stand_in(size, k, rng)

    coarse = stand_in(size)
    effort = _effort(len(data.cells), len(coarse), k, options)
    found = search(Batch(coarse, data.space, options.trim), k, effort, rng).best(P["fin"])
    if coarse is data.cells:
        return found.lineages[0]
    fine = stand_in(P["mid"] * size)
    descents = [
        Descent(
            assignment(data, fine, k, options.trim), data.space, data.space.restore(c.T).T, True
        ).run(150, P["midtol"])
        for c in found.centers
    ]
    best = int(np.argmin([descent.tally.inertia for descent in descents]))
    return [*found.lineages[best], descents[best].tally.centers]
