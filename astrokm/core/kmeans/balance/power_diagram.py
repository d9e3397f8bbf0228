"""Offsets that give every centre equal weight, by damped Newton steps.

The method is that of Kitagawa, Mérigot and Thibert (2019): the offsets maximise a concave
function whose gradient is each patch's excess weight and whose Hessian is a graph Laplacian.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import squared_to, squared_to_own
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.neighbours import neighbours, tags


class Diagram:
    """A power diagram: each point goes to the centre of least squared distance plus offset.

    The points are `levels[-1]`. A patch's `excess` is its weight over the mean, less one.
    """

    def __init__(self, levels: Sequence[Cells], centers: Floats, offsets: Floats) -> None:
        self.levels, self.centers, self.offsets = levels, centers, offsets - offsets.min()
        self.cells = cells = levels[-1]
        self._powers = neighbours(levels, centers, self.offsets, 2)
        self.labels, self._second = tags(self._powers, len(centers))
        self.weight = np.bincount(self.labels, cells.weight_of(), len(centers))
        self.excess: Floats = self.weight / self.weight.mean() - 1
        self.error = float(np.abs(self.excess).max())
        # Points are indivisible, so the worst of k patches cannot get far below this error.
        self.grain = float((1 + np.log(len(centers))) * len(centers) / len(cells))

    @cached_property
    def _border(self) -> tuple[Ints, Ints, Floats]:
        """The points near a boundary: their rows, their second centres, and their densities.

        A density is the share of a patch's weight that crosses over per unit change of offset.
        """
        rows, k = np.flatnonzero(self._second != self.labels), len(self.centers)
        own, second = self.labels.take(rows), self._second.take(rows)
        apart = (
            2 * np.sqrt(squared_to(self.centers.T.take(own, axis=1), self.centers, second)) + 1e-150
        )
        inside = (self._powers[1] - self._powers[0]).take(rows) / apart  # from the boundary
        counts = np.bincount(own, minlength=k)
        depths = np.divide(
            np.bincount(own, inside, k), counts, out=np.full(k, np.inf), where=counts > 0
        )
        depth = tuning.BORDER_DEPTH * np.minimum(depths.take(own), depths.take(second))
        near = np.flatnonzero(inside < depth)
        density = self.cells.weight_of(rows[near]) / (
            2 * self.weight.mean() * (depth * apart)[near]
        )
        return rows[near], second[near], density

    @cached_property
    def _laplacian(self) -> tuple[Ints, Ints, Floats, Floats]:
        """The weight that crosses each boundary per unit of offset, as a sparse matrix."""
        k = len(self.centers)
        rows, second, density = self._border
        own = self.labels[rows]
        pairs, which = np.unique(np.append(own * k + second, second * k + own), return_inverse=True)
        links = np.bincount(which, np.tile(density, 2)).astype(float)
        # A faint pull on every patch lets islands of the footprint trade weight.
        faint = 0.005 / (self.centers.var(axis=0).sum() or 1)
        return pairs // k, pairs % k, links, np.bincount(pairs // k, links, k) + faint

    def newton_step(self, excess: Floats) -> Floats:
        """The change of offsets that should remove this excess, by conjugate gradients."""
        first, second, links, diagonal = self._laplacian
        step, residual = np.zeros_like(excess), excess - excess.mean()
        direction = residual / diagonal
        size, enough = (residual * direction).sum(), 0.01 * np.abs(excess).max()
        for _ in range(3 * len(excess)):
            if np.abs(residual).max() <= enough:
                break
            image = diagonal * direction - np.bincount(first, links * direction[second], len(step))
            length = size / (direction * image).sum()
            step, residual = step + length * direction, residual - length * image
            size, last_size = (residual * residual / diagonal).sum(), size
            direction = residual / diagonal + size / last_size * direction
        return step

    def moved(self, centers: Floats) -> "Diagram":
        """The diagram of new centres, with offsets that keep the boundaries nearly in place."""
        rows, second, density = self._border
        own, points = self.labels[rows], self.cells.points.take(rows, axis=1)
        gain = [
            squared_to_own(points, centers, side) - squared_to_own(points, self.centers, side)
            for side in (own, second)
        ]
        flow = (gain[0] - gain[1]) * density
        excess = np.bincount(second, flow, len(centers)) - np.bincount(own, flow, len(centers))
        step = self.newton_step(excess + self.excess)
        return Diagram(self.levels, centers, self.offsets + step)

    def _with_empty_patches_refilled(self) -> "Diagram":
        """Give each nearly empty patch half its share, as Newton's method needs a boundary."""
        starving = np.flatnonzero(self.excess < -0.9)
        if not len(starving):
            return self
        offsets, power = self.offsets.copy(), self._powers[0].copy()
        count = len(power) // (2 * len(offsets))
        for patch in starving:
            squared = squared_to_own(self.cells.points, self.centers, np.full(len(power), patch))
            offsets[patch] = -np.partition(squared - power, count)[count : count + 2].mean()
            np.minimum(power, squared + offsets[patch], out=power)
        return Diagram(self.levels, self.centers, offsets)

    def _improved(self) -> "Diagram":
        """Take a Newton step, with a line search that ends once the slope has mostly gone."""
        step = self.newton_step(self.excess)
        slope = (step * self.excess).sum()
        short, long, length, best = 0.0, np.inf, 1.0, self
        for _ in range(12):
            trial = Diagram(self.levels, self.centers, self.offsets + length * step)
            left = (step * trial.excess).sum()
            if -0.4 * slope <= left <= 0.7 * slope:
                return trial
            short, long, best = (length, long, trial) if left > 0 else (short, length, best)
            length = 4 * length if long == np.inf else (short + long) / 2 if short else long / 3
        return best

    def balanced(self, tolerance: float, steps: int) -> "Diagram":
        """Take Newton steps until the error is within `tolerance`. Return the best diagram."""
        best = latest = self
        for _ in range(steps):
            if best.error <= tolerance:
                break
            latest, before = latest._with_empty_patches_refilled()._improved(), latest
            if latest is before:
                break
            best = latest if latest.error <= best.error else best
        return best
