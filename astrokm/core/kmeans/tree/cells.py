"""Cells: groups of nearby points, each summarised by its weight, mean and spread."""

from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import BLOCK, blocks, threaded


@dataclass(frozen=True)
class Cells:
    """A set of m cells. Single points are held in the same way, as cells with no spread."""

    points: Floats  # (d, m): the means
    weights: Floats | None = None  # None where all are 1
    scatter: Floats | None = None  # the inertia of each about its mean
    radius: Floats | None = None  # no member lies farther from the mean
    starts: Ints | None = None  # each one's first row among the sorted points

    def __len__(self) -> int:
        return int(self.points.shape[1])

    def weight_of(self, rows: Ints | slice = slice(None)) -> Floats:
        """The weights of some cells, or of all."""
        return np.broadcast_to(1.0, len(self))[rows] if self.weights is None else self.weights[rows]

    def rows_at(self, starts: Ints) -> Ints:
        """For each of these rows of the sorted points, the first cell to begin at or after it."""
        return starts if self.starts is None else self.starts.searchsorted(starts)

    def edges_in(self, finer: "Cells") -> Ints:
        """The m + 1 edges that divide a finer level of the same tree among these cells."""
        assert self.starts is not None
        return np.append(finer.rows_at(self.starts), len(finer))

    def distinct(self) -> "Cells":
        """The points with their duplicates merged, in the order of their first rows."""
        order = np.lexsort(self.points)
        points = self.points.take(order, axis=1)
        starts = np.flatnonzero(np.append(True, (points[:, 1:] != points[:, :-1]).any(axis=0)))
        weights, by_row = np.add.reduceat(self.weight_of(order), starts), order[starts].argsort()
        return Cells(
            points[:, starts[by_row]].copy(), weights[by_row], starts=order[starts[by_row]]
        )

    def merged(self, starts: Ints) -> "Cells":
        """Merge runs of these cells into larger ones. Each run begins at one of `starts`."""
        edges = np.append(starts, len(self))
        batches = blocks(len(starts), 1 + BLOCK * len(starts) // len(self))
        spans = [edges[batch.start : batch.stop + 1] for batch in batches]
        parts = zip(*threaded(self._merge_span, spans), strict=True)
        points, weights, scatter, radius = (np.concatenate(part, axis=-1) for part in parts)
        return Cells(
            points, weights, scatter, radius, starts if self.starts is None else self.starts[starts]
        )

    def _merge_span(self, edges: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        rows, starts, counts = slice(edges[0], edges[-1]), edges[:-1] - edges[0], np.diff(edges)
        points = self.points[:, rows]

        def total(values: Floats) -> Floats:
            weighted = values if self.weights is None else values * self.weights[rows]
            return np.add.reduceat(weighted, starts, axis=-1)

        weights = np.add.reduceat(self.weight_of(rows), starts)
        means = total(points) / weights
        offsets = means.repeat(counts, axis=1)
        offsets -= points
        squared = np.einsum("ij,ij->j", offsets, offsets)
        if self.scatter is None or self.radius is None:
            return means, weights, total(squared), np.sqrt(np.maximum.reduceat(squared, starts))
        scatter = total(squared) + np.add.reduceat(self.scatter[rows], starts)
        reach = np.sqrt(squared) + self.radius[rows]
        return means, weights, scatter, np.maximum.reduceat(reach, starts)


def draw(chances: Floats, fractions: Floats) -> Ints:
    """Draw cells: invert the cumulative sum of `chances`, or of each row, at these fractions."""
    below, n_cells = chances.cumsum(axis=-1, dtype=float), chances.shape[-1]
    below /= np.maximum(below[..., -1:], 1e-300)
    # Rows are laid end to end, so that one search serves them all.
    row = np.arange(len(chances))[:, None] if chances.ndim > 1 else 0
    below += row
    found = below.ravel().searchsorted(fractions + row, side="right")
    drawn: Ints = np.minimum(found - row * n_cells, n_cells - 1)
    return drawn


def even_steps(count: int, within: Floats | float) -> Floats:
    """Fractions for a stratified `draw`: one in each of `count` equal slices, at `within`."""
    return (np.arange(count) + within) / count
