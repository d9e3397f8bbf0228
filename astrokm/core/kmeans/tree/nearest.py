"""Which centres can still win each point or cell (the filtering of Kanungo et al. 2002)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.blocks import BLOCK, blocks, product, threaded
from astrokm.core.distances import lift_centers, lift_points, middle, squared_to
from astrokm.core.kmeans.tree.cells import Cells

_ROUNDING = 1 + 1e-9


class Contest(NamedTuple):
    """Cells that have equally many candidate centres."""

    rows: Ints  # (m,)
    candidates: Ints  # (width, m), rising down each column


def _by_width(rows: Ints, widths: Ints, candidates: Ints) -> list[Contest]:
    """Contests, from the candidates of each row laid end to end."""
    starts = widths.cumsum() - widths
    contests = []
    for width in np.flatnonzero(np.bincount(widths)):
        chosen = np.flatnonzero(widths == width)
        contests.append(
            Contest(rows[chosen], candidates[starts[chosen] + np.arange(width)[:, None]])
        )
    return contests


def regroup(contests: Iterable[Contest]) -> list[Contest]:
    """The same contests, as few as fit the cache."""
    by_width: dict[int, list[Contest]] = {}
    for contest in contests:
        by_width.setdefault(len(contest.candidates), []).append(contest)
    grouped = []
    for width, alike in by_width.items():
        rows, candidates = (np.concatenate(part, axis=-1) for part in zip(*alike, strict=True))
        parts = blocks(len(rows), max(1, 2 * BLOCK // width))
        grouped += [
            Contest(rows[part], np.ascontiguousarray(candidates[:, part])) for part in parts
        ]
    return grouped


def _in_reach(points: Floats, centers: Floats, offsets: Floats | None, places: int = 1) -> Ints:
    """The centres that can be among the best `places` for some of these points.

    Balanced fits, which have offsets, go through the points in a tree's order without its cells.
    That order keeps neighbours together, so a block of them leaves few centres.
    """
    if offsets is None or len(centers) < 24:
        return np.arange(len(centers))
    low, high = points.min(axis=1), points.max(axis=1)
    relative = centers - (low + high) / 2
    power = np.einsum("ij,ij->i", relative, relative) + offsets
    best = np.argpartition(power, 4)[:4]
    # The most that a centre can gain on one of the best, anywhere in the block's box.
    gain = sum(
        np.abs(axis - axis[best, None]) * side
        for axis, side in zip(centers.T, high - low, strict=True)
    )
    beaten = power > (power[best, None] + gain) * _ROUNDING
    return np.flatnonzero(beaten.sum(axis=0) < places)


def screen(
    cells: Cells, centers: Floats, reach: float = 0.0, offsets: Floats | None = None
) -> tuple[Ints, list[Contest]]:
    """Try every centre on every cell, by matrix products.

    Returns labels, right where only one centre comes within `reach` of being the nearest to some
    member of the cell, and the contests of the other cells. `offsets` must not be negative.
    """
    origin = middle(centers.T)
    lifted_centers = lift_centers(centers, origin, offsets)
    labels = np.empty(len(cells), np.int16)

    def screen_block(part: slice) -> list[Contest]:
        lifted = lift_points(cells.points[:, part], origin)
        near = _in_reach(cells.points[:, part], centers, offsets)
        squared = product(lifted_centers[near], lifted)
        error = lifted[-1] * (4e-15 * len(lifted))
        bound = squared.min(axis=0) + error
        if reach or cells.radius is not None:
            margin = reach + (0 if cells.radius is None else 2 * cells.radius[part])
            bound = (np.sqrt(np.abs(bound)) + margin) ** 2
        close = np.flatnonzero(squared <= bound * _ROUNDING + error)
        place = close // len(bound)
        rows, candidates = close - place * len(bound), near[place]
        labels[part][rows] = candidates
        if len(rows) == len(bound):
            return []
        widths = np.bincount(rows)
        open_pairs = np.flatnonzero(widths[rows] > 1)
        open_pairs = open_pairs[np.argsort(rows[open_pairs].astype(np.uint16), kind="stable")]
        open_rows = np.flatnonzero(widths > 1)
        return _by_width(open_rows + part.start, widths[open_rows], candidates[open_pairs])

    found = threaded(screen_block, _blocks_for(len(cells), centers))
    return labels, regroup(contest for contests in found for contest in contests)


@dataclass(frozen=True)
class Trial:
    """A contest, measured exactly against one set of centres."""

    contest: Contest
    squared: Floats  # (width, m)

    def winners(self) -> Ints:
        """The nearest candidate of each row; the first if tied."""
        candidates = self.contest.candidates
        if len(candidates) > 6:
            return np.take_along_axis(candidates, self.squared.argmin(axis=0)[None], 0).ravel()
        winners: Ints = candidates[0]
        least = self.squared[0]
        for rivals, squared in zip(candidates[1:], self.squared[1:], strict=True):
            # Candidates rise down a column, so this picks the rival wherever it is nearer.
            winners = np.maximum(winners, rivals * (squared < least))
            least = np.minimum(least, squared)
        return winners

    def leads(self) -> Floats:
        """How much farther the runner-up is than the winner, less any rounding."""
        least, second = np.minimum(*self.squared[:2]), np.maximum(*self.squared[:2])
        for squared in self.squared[2:]:
            np.minimum(second, np.maximum(least, squared), out=second)
            np.minimum(least, squared, out=least)
        leads: Floats = np.sqrt(second) - np.sqrt(least) * _ROUNDING
        return leads

    def still_open(self, slack: Floats, radius: Floats | None = None) -> list[Contest]:
        """What stays in doubt if each centre may move by its slack, and each row by its radius."""
        rows, candidates = self.contest
        distance, play = np.sqrt(self.squared), slack.take(candidates)
        bound = (distance + play).min(axis=0)
        if radius is not None:
            bound += 2 * radius[rows]
        distance -= play
        return _kept(self.contest, distance <= bound * _ROUNDING)


def _kept(contest: Contest, keep: Mask) -> list[Contest]:
    rows, candidates = contest
    widths = keep.sum(axis=0, dtype=np.int16)
    chosen = np.flatnonzero(widths > 1)
    candidates = candidates.take(chosen, axis=1)
    if len(candidates) == 2:
        return [Contest(rows[chosen], candidates)]
    return _by_width(rows[chosen], widths[chosen], candidates.T[keep.take(chosen, axis=1).T])


def try_contest(
    contest: Contest, points: Floats, centers: Floats, offsets: Floats | None = None
) -> Trial:
    """Measure a contest among these points."""
    squared = squared_to(points.take(contest.rows, axis=1), centers, contest.candidates)
    return Trial(contest, squared if offsets is None else squared + offsets[contest.candidates])


def hand_down(contest: Contest, edges: Ints) -> Contest:
    """The contest of the children of its cells, which run from each of `edges` to the next."""
    first = edges[contest.rows]
    counts = edges[contest.rows + 1] - first
    rows = (first - counts.cumsum() + counts).repeat(counts)
    rows += np.arange(len(rows))
    return Contest(rows, contest.candidates.repeat(counts, axis=1))


def nearest(points: Floats, centers: Floats, offsets: Floats | None = None) -> Ints:
    """The centre of least squared distance plus offset for each point; the first if tied."""
    lifted_offsets = None if offsets is None else offsets - offsets.min()
    labels, contests = screen(Cells(points), centers, offsets=lifted_offsets)
    for contest in contests:
        trial = try_contest(contest, points, centers, offsets)
        labels[contest.rows] = trial.winners()
    return labels


def runners_up(
    points: Floats, centers: Floats, labels: Ints, offsets: Floats | None = None
) -> Ints:
    """The best centre for each point other than the one in `labels`."""
    origin = middle(centers.T)
    lifted_centers = lift_centers(centers, origin, offsets)

    def find(part: slice) -> Ints:
        near = _in_reach(points[:, part], centers, offsets, places=2)
        squared = product(lift_points(points[:, part], origin).T, lifted_centers[near].T)
        squared[np.arange(len(squared)), near.searchsorted(labels[part])] = np.inf
        best: Ints = near[squared.argmin(axis=1)]
        return best

    return np.concatenate(
        [np.empty(0, np.intp), *threaded(find, _blocks_for(len(labels), centers))]
    )


def _blocks_for(n: int, centers: Floats) -> list[slice]:
    return blocks(n, min(max(2**18 // max(centers.shape), 1024), 2**14))
