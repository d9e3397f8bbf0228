"""The boundaries between clusters, traced from the labels that the model itself gives.

A grid is labelled, each change of label between two nodes is found by bisection, and the crossings
are joined. So one method is right for the sphere, offsets, scaling, trimming and any projection.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.model import BACKGROUND, Model
from astrokm.report.figures.plane import Plane

_GRID_NODES = 120_000
_BISECTIONS = 4
_LOOSE = -1


@dataclass(frozen=True)
class Boundaries:
    """Lines shaped (2, m), and for each the two labels that it parts, the lower first."""

    lines: list[Floats]
    sides: Ints  # (len(lines), 2)

    @property
    def touching(self) -> Ints:
        """The pairs of clusters that share a boundary."""
        return self.sides.compress(self.sides[:, 0] != BACKGROUND, axis=0)

    def joined(self, *, background: bool) -> Floats:
        """The lines that face the background, or the others, as one line with gaps of NaN."""
        gap = np.full((2, 1), np.nan)
        chosen = np.flatnonzero((self.sides[:, 0] == BACKGROUND) == background)
        return np.hstack([gap, *(part for row in chosen for part in (self.lines[row], gap))])


def trace_boundaries(plane: Plane, model: Model) -> Boundaries:
    """The boundaries within a plane's frame; none if its places do not settle labels."""
    frame, to_features = plane.frame, plane.to_features
    if to_features is None:
        return Boundaries([], np.empty((0, 2), int))
    shape = np.sqrt(_GRID_NODES * np.array([[1 / frame.aspect], [frame.aspect]])).astype(int)

    def place(nodes: Floats) -> Floats:
        return frame.confine(frame.box.from_unit(nodes / (shape - 1)))

    found = _trace(lambda nodes: model.label(to_features(place(nodes))), *shape[:, 0])
    return Boundaries([place(line) for line in found.lines], found.sides)


def _trace(label: Callable[[Floats], Ints], n_columns: int, n_rows: int) -> Boundaries:
    """Boundaries on a grid whose nodes have whole coordinates."""
    nodes = np.indices((n_columns, n_rows), float).reshape(2, -1)
    grid = label(nodes).reshape(n_columns, n_rows)
    starts, steps = _changes(grid)
    if not starts.size:
        return Boundaries([], np.empty((0, 2), int))
    near, far = grid[tuple(starts)], grid[tuple(starts + steps)]
    crossings = _bisect(label, starts, steps, near)
    # Crossing i has ends 2i and 2i + 1, in the squares to either side of its edge.
    corners = np.stack([starts, starts - steps[::-1]], axis=-1).reshape(2, -1) + 1
    mates, joints = _meet(corners[0] * (n_rows + 1) + corners[1], crossings.repeat(2, axis=1))
    chains = _chains(mates.tolist())
    lines = [_line(chain, crossings, joints) for chain in chains]
    sides = np.sort(np.column_stack([near, far]), axis=1)
    return Boundaries(lines, sides[[chain[0] // 2 for chain in chains]])


def _changes(grid: Ints) -> tuple[Ints, Ints]:
    """The edges whose two nodes differ: where each starts and which way it runs, both (2, m)."""
    across, upward = (np.array(np.diff(grid, axis=axis).nonzero()) for axis in (0, 1))
    steps = np.eye(2, dtype=int).repeat([across.shape[1], upward.shape[1]], axis=1)
    return np.hstack([across, upward]), steps


def _bisect(label: Callable[[Floats], Ints], starts: Ints, steps: Ints, near: Ints) -> Floats:
    share = np.full(len(near), 0.5)
    for level in range(_BISECTIONS):
        share += np.where(label(starts + steps * share) == near, 0.25, -0.25) / 2**level
    crossings: Floats = starts + steps * share
    return crossings


def _meet(squares: Ints, places: Floats) -> tuple[Ints, Floats]:
    """For each end: the only other end in its square, if any, and the mean of the ends there."""
    _, group, counts = np.unique(squares, return_inverse=True, return_counts=True)
    ends = np.arange(len(squares))
    others = np.bincount(group, ends).astype(int)[group] - ends
    joints = np.array([np.bincount(group, row) / counts for row in places])
    return np.where(counts[group] == 2, others, _LOOSE), joints[:, group]


def _chains(mates: list[int]) -> list[list[int]]:
    """The ends by which each line enters its crossings: open lines first, then loops."""
    chains, seen = [], bytearray(len(mates) // 2)
    loose = [end for end, mate in enumerate(mates) if mate == _LOOSE]
    for end in [*loose, *range(0, len(mates), 2)]:
        chain = []
        while end != _LOOSE and not seen[end // 2]:
            seen[end // 2] = True
            chain.append(end)
            end = mates[end ^ 1]
        if chain:
            chains.append(chain)
    return chains


def _line(chain: list[int], crossings: Floats, joints: Floats) -> Floats:
    # Leaving out the crossings beside a junction spares the line a kink there.
    inner = crossings[:, np.array(chain)[1:-1] // 2]
    return np.column_stack([joints[:, chain[0]], inner, joints[:, chain[-1] ^ 1]])
