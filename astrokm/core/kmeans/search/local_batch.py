"""A batch for many centres: each compact tile of cells tries only the few centres near it.

Now and then a cell misses its nearest centre. That overstates a cost, which a search can bear.
"""

from collections.abc import Iterator

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import SERIAL_PRODUCT, blocks, product
from astrokm.core.kmeans.search.batch import BLOCK_PAIRS, Batch
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.space import Space

NEAR = 8  # centres to a tile, which covers about one cluster of a surface
_PROBES = 6


def _tiled(cells: Cells, count: int) -> Cells:
    """The cells in `count` equal runs, a power of two, padded with copies of no weight."""
    n = len(cells)
    rows = np.arange(-(-n // count) * count)[None]
    points = cells.points.take(rows[0] * n // rows.size, axis=1)
    while len(rows) < count:
        sample = points.take(rows[:, :: max(1, rows.shape[1] // 32)], axis=1)
        widest = sample.var(axis=2).argmax(axis=0)
        halves = points[widest[:, None], rows].argpartition(rows.shape[1] // 2)
        rows = np.take_along_axis(rows, halves, axis=1).reshape(2 * len(rows), -1)
    source, previous = (rows.ravel() - [[0], [1]]) * n // rows.size
    return Cells(cells.points.take(source, axis=1), cells.weight_of(source) * (source > previous))


def _outermost(tiles: Floats) -> Ints:
    """For tiles shaped (d, tiles, width): cells far from each other, shaped (probes, tiles)."""
    tile, chosen = np.arange(tiles.shape[1]), []
    place, gap = tiles.mean(axis=2), np.full(tiles.shape[1:], np.inf)
    for _ in range(_PROBES):
        offsets = tiles - place[..., None]
        np.minimum(gap, np.einsum("ijk,ijk->jk", offsets, offsets), out=gap)
        chosen.append(gap.argmax(axis=1))
        place = tiles[:, tile, chosen[-1]]
    probes: Ints = np.array(chosen) + tile * tiles.shape[2]
    return probes


class TiledBatch(Batch):
    """A batch for about k centres, with no trim. Its cells are in an order of its own."""

    def __init__(self, cells: Cells, space: Space, k: int, coarse: Cells) -> None:
        self._seeder = Batch(coarse, space)
        self._tiles = 2 ** round(np.log2(k))
        super().__init__(_tiled(cells, self._tiles), space)
        self._probes = _outermost(self._by_tile(self.cells.points))

    @property
    def seeder(self) -> Batch:
        """A draw measures every cell, and so uses coarser ones."""
        return self._seeder

    def _by_tile(self, values: Floats) -> Floats:
        return values.reshape(*values.shape[:-1], self._tiles, -1)

    def _shortlists(self, centers: Floats) -> Ints:
        """The centres that come closest to winning a probe, shaped (solutions, tiles, NEAR)."""
        solutions, k, _ = centers.shape
        lifted, found = self._lift(centers), []
        for part in blocks(self._tiles, max(32, BLOCK_PAIRS // (solutions * k * _PROBES))):
            probes = self._probes[:, part]
            squared = product(lifted, self._lifted.take(probes.ravel(), axis=1))
            squared = squared.reshape(solutions, k, -1)
            squared -= squared.min(axis=1, keepdims=True)
            behind = squared.reshape(solutions, k, *probes.shape).min(axis=2)
            found.append(behind.swapaxes(1, 2).argsort()[..., :NEAR])
        return np.concatenate(found, axis=1)

    def _near_blocks(
        self, centers: Floats, near: Ints
    ) -> Iterator[tuple[slice, slice, Ints, Floats]]:
        """For a few solutions and tiles at a time: the centres tried, and their squared distances.

        The centres are numbered through all solutions, and shaped (tiles, NEAR, solutions).
        """
        (solutions, k, _), lifted = centers.shape, self._lift(centers)
        cells = self._by_tile(self._lifted).swapaxes(0, 1)
        numbers = near.transpose(1, 2, 0) + k * np.arange(solutions)
        for group in blocks(solutions, max(1, SERIAL_PRODUCT // (NEAR * cells[0].size))):
            pairs = numbers[0, :, group].size * cells.shape[2]
            for part in blocks(self._tiles, max(1, BLOCK_PAIRS // pairs)):
                tried = numbers[part, :, group]
                squared = lifted.take(tried.reshape(len(tried), -1), axis=0) @ cells[part]
                yield group, part, tried, squared.reshape(*tried.shape, -1)

    def utility(self, centers: Floats) -> Floats:
        """What losing each centre would cost, shaped (solutions, k)."""
        utility = np.zeros(centers.shape[:2])
        for _, part, tried, squared in self._near_blocks(centers, self._shortlists(centers)):
            wins, loss = self._losses(squared, self._by_tile(self.weights)[part, None])
            np.add.at(utility.ravel(), tried, np.einsum("ijkl,ikl->ijk", wins, loss).astype(float))
        return utility

    def _sums(self, centers: Floats, near: Ints | None) -> tuple[Floats, Floats]:
        assert near is not None
        moments = self._by_tile(self._moments).transpose(1, 2, 0)
        sums, cost = np.zeros((moments.shape[2], *centers.shape[:2])), np.zeros(len(centers))
        for group, part, tried, squared in self._near_blocks(centers, near):
            least = squared.min(axis=1)
            cost[group] += np.einsum("ijk,ik->j", least, moments[part, :, -1])
            wins = np.equal(squared, least[:, None], out=squared, casting="unsafe")
            found = wins.reshape(len(wins), -1, wins.shape[3]) @ moments[part]
            bins = tried.ravel()
            for total, term in zip(sums, found.reshape(len(bins), -1).T, strict=True):
                total += np.bincount(bins, term, total.size).reshape(total.shape)
        return sums.transpose(1, 2, 0), cost
