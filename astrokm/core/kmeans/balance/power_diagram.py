"""Offsets that give every centre equal weight, by damped Newton steps.

The method is that of Kitagawa, Mérigot and Thibert (2019): the offsets maximise a concave
function whose gradient is each patch's excess weight and whose Hessian is a graph Laplacian.
"""

from functools import cached_property

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import squared_to_own
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import nearest, runners_up

_BORDER_SHARE = 0.2  # of each patch: the part that counts as near its boundary


class Diagram:
    """The patches that centres (k, d) and offsets make of some cells."""

    def __init__(self, cells: Cells, centers: Floats, offsets: Floats) -> None:
        self.cells, self.centers, self.offsets = cells, centers, offsets - offsets.min()
        self.labels = nearest(cells.points, centers, self.offsets).astype(np.intp)
        self.weight = np.bincount(self.labels, cells.weight_of(), len(centers))
        self.excess: Floats = self.weight / self.weight.mean() - 1

    @property
    def error(self) -> float:
        """The largest departure from the mean weight, as a share of it."""
        return float(np.abs(self.excess).max())

    def _power(self, labels: Ints) -> Floats:
        power: Floats = squared_to_own(self.cells.points, self.centers, labels)
        power += self.offsets[labels]
        return power

    @cached_property
    def _border(self) -> tuple[Ints, Ints, Floats]:
        """The rows nearest each patch's boundary, their runners-up, and each border's depth."""
        second = runners_up(self.cells.points, self.centers, self.labels, self.offsets)
        lead = np.maximum(self._power(second) - self._power(self.labels), 0)
        order = lead.argsort()
        order = order[self.labels[order].astype(np.int16).argsort(kind="stable")]
        counts = np.bincount(self.labels, minlength=len(self.centers))
        last = counts.cumsum() - counts + (counts * _BORDER_SHARE).astype(np.intp)
        depth = lead[order[np.minimum(last, len(order) - 1)]]
        rows = np.flatnonzero(lead <= depth[self.labels])
        return rows, second[rows], np.maximum(depth, 1e-6 * lead.mean() + 1e-300)

    @cached_property
    def _laplacian(self) -> tuple[Ints, Ints, Floats, Floats]:
        """The weight that crosses each boundary per unit of offset, as a sparse matrix."""
        k = len(self.centers)
        rows, second, depth = self._border
        own = self.labels[rows]
        density = self.cells.weight_of(rows) / (2 * self.weight.mean() * depth[own])
        pairs, which = np.unique(np.append(own * k + second, second * k + own), return_inverse=True)
        links = np.bincount(which, np.tile(density, 2)).astype(float)
        # A faint pull on every patch lets islands of the footprint trade weight.
        faint = 0.005 / max(self.centers.var(axis=0).sum(), depth.mean())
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
        rows, second, depth = self._border
        own, points = self.labels[rows], self.cells.points.take(rows, axis=1)
        gain = [
            squared_to_own(points, centers, side) - squared_to_own(points, self.centers, side)
            for side in (own, second)
        ]
        flow = (gain[0] - gain[1]) * self.cells.weight_of(rows) / (2 * depth[own])
        excess = np.bincount(second, flow, len(centers)) - np.bincount(own, flow, len(centers))
        step = self.newton_step(excess / self.weight.mean() + self.excess)
        return Diagram(self.cells, centers, self.offsets + step)

    def _fed(self) -> "Diagram":
        """Give each starving patch half its share: Newton's method needs a boundary."""
        starving = np.flatnonzero(self.excess < -0.9)
        if not len(starving):
            return self
        offsets, power = self.offsets.copy(), self._power(self.labels)
        count = len(power) // (2 * len(offsets))
        for patch in starving:
            squared = squared_to_own(self.cells.points, self.centers, np.full(len(power), patch))
            offsets[patch] = -np.partition(squared - power, count)[count : count + 2].mean()
            np.minimum(power, squared + offsets[patch], out=power)
        return Diagram(self.cells, self.centers, offsets)

    def _improved(self) -> "Diagram":
        """A Newton step, lengthened or shortened until the slope along it has mostly gone."""
        step = self.newton_step(self.excess)
        slope = (step * self.excess).sum()
        short, long, length, best = 0.0, np.inf, 1.0, self
        for _ in range(12):
            trial = Diagram(self.cells, self.centers, self.offsets + length * step)
            left = (step * trial.excess).sum()
            if -0.4 * slope <= left <= 0.7 * slope:
                return trial
            short, long, best = (length, long, trial) if left > 0 else (short, length, best)
            length = 4 * length if long == np.inf else (short + long) / 2 if short else long / 3
        return best

    def balanced(self, tolerance: float, steps: int) -> "Diagram":
        """The most even diagram that some Newton steps find for these centres."""
        best = latest = self
        for _ in range(steps):
            if best.error <= tolerance:
                break
            latest, before = latest._fed()._improved(), latest
            if latest is before:
                break
            best = latest if latest.error <= best.error else best
        return best
