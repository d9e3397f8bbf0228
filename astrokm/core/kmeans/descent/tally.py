"""Each cluster's running totals, from which a Lloyd step follows."""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import blocks, threaded
from astrokm.core.distances import lengths
from astrokm.core.kmeans.tree.cells import Cells


class Tally:
    """Sums measured from the centres (k, d), so that even an arcsecond field loses no digits.

    `totals` is shaped (d + 3, k): count, weight, inertia, then weighted offsets from the centre.
    """

    def __init__(self, centers: Floats, totals: Floats) -> None:
        self.centers, self.totals = centers, totals
        self.count, self.weight, inertias = totals[0], totals[1], np.maximum(totals[2], 0)
        self.inertia = float(inertias.sum())
        divisor = np.where(self.weight > 0, self.weight, np.inf)  # an empty cluster stays put
        self.means: Floats = centers + (totals[3:] / divisor).T
        self.radii: Floats = np.sqrt(inertias / divisor)  # rms
        self.rounding = 1e-14 * lengths(centers)  # a shorter distance is only rounding error

    def about(self, centers: Floats) -> "Tally":
        """The same members, measured from other centres."""
        shift, totals = (centers - self.centers).T, self.totals.copy()
        totals[3:] -= self.weight * shift
        totals[2] -= np.einsum("ij,ij->j", shift, totals[3:] + self.totals[3:])
        return Tally(centers, totals)

    def has_members_of(self, other: "Tally") -> bool:
        """Whether no label differs, as far as each cluster's size, weight and inertia can tell."""
        if (self.count != other.count).any():
            return False
        differences = np.abs(self.totals[:3] - other.about(self.centers).totals[:3])
        differences[2] -= self.weight * self.rounding**2
        return bool((differences <= 1e-12 * np.abs(other.totals[:3])).all())

    def moved(self, cells: Cells, rows: Ints, before: Ints, after: Ints) -> "Tally":
        """The totals once these rows have changed cluster. A label of -1 is no cluster."""
        if not len(rows):
            return self
        weights = cells.weight_of(rows)
        both = Cells(cells.points.take(np.append(rows, rows), axis=1), np.append(weights, -weights))
        change = tally(both, self.centers, np.append(after, before))
        return Tally(self.centers, self.totals + change.totals)


def tally(cells: Cells, centers: Floats, labels: Ints, counts: Ints | None = None) -> Tally:
    """Add up cells by label, leaving out -1. A negative weight takes a member away."""
    with_spare = np.concatenate([centers[:1], centers]).T

    def add_up(part: slice) -> Floats:
        bins, weights = labels[part].astype(np.intp) + 1, cells.weight_of(part)
        offsets = cells.points[:, part] - with_spare.take(bins, axis=1)
        pulls = offsets if cells.weights is None else offsets * weights
        inertia = np.einsum("ij,ij->j", pulls, offsets)
        if cells.scatter is not None:
            inertia += cells.scatter[part]
        members = np.sign(weights) if counts is None else counts[part]
        terms = (members, weights, inertia, *pulls)
        return np.array([np.bincount(bins, term, len(centers) + 1) for term in terms])

    return Tally(centers, np.sum(threaded(add_up, blocks(len(cells))), axis=0)[:, 1:])
