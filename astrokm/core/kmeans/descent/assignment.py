"""Exact nearest-centre labels, kept up cheaply while the centres move.

Only points near a boundary can change cluster. A *band* lists them with their candidate centres,
and holds for as long as no centre has moved farther than its slack. Within it, a point is measured
again only once its candidates have travelled as far as its lead (Hamerly 2010).
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.distances import lengths, squared_to_own
from astrokm.core.kmeans.descent.tally import Tally, tally
from astrokm.core.kmeans.tree.cells import Cells
from astrokm.core.kmeans.tree.nearest import (
    Contest,
    hand_down,
    nearest,
    regroup,
    runners_up,
    screen,
    try_contest,
)

_BAND_STEPS = 12  # how long a band should last at the present pace
_MAX_SLACK = 0.2  # of the distance to the next centre
_FIRST_SLACK = 0.015
_MIN_BANDED = 3000  # fewer points cost no more than a band's overhead


@dataclass(frozen=True)
class _Band:
    anchor: Floats
    slack: Floats
    travelled: Floats  # by each centre, along its path since the band was made
    contests: list[Contest]
    due: list[Floats]  # the candidates' total travel at which each point must be measured again

    def holds(self, centers: Floats) -> bool:
        return bool((lengths(centers - self.anchor) <= self.slack).all())

    def reordered(self, order: Ints) -> "_Band":
        rank = order.argsort()
        contests = [Contest(rows, np.sort(rank[old], axis=0)) for rows, old in self.contests]
        return _Band(
            self.anchor[order], self.slack[order], self.travelled[order], contests, self.due
        )


class Labeller:
    """Labels the last of `levels`; the others are its ancestors in a tree, coarsest first."""

    def __init__(self, levels: list[Cells]) -> None:
        self.levels, self.cells = levels, levels[-1]
        self._edges = [_edges(*pair) for pair in pairwise(levels)]
        self._band: _Band | None = None
        self._centers: Floats | None = None
        self._pace: Floats = np.zeros(1)
        self.labels: Ints = np.full(len(self.cells), -1, np.int16)

    def update(self, centers: Floats) -> tuple[Ints, Ints]:
        """Bring `labels` up to date. Returns the rows that changed, and their former labels."""
        shift = None if self._centers is None else lengths(centers - self._centers)
        self._centers = centers
        if shift is not None:
            self._pace = np.maximum(shift, 0.7 * self._pace)
            if self._band is not None and self._band.holds(centers):
                return self._retry(self._band, centers, shift)
        before = self.labels
        if len(self.cells) < _MIN_BANDED:
            self.labels = nearest(self.cells.points, centers)
        else:
            self._descend(centers, _slack(centers, None if shift is None else self._pace))
        rows = np.flatnonzero(self.labels != before)
        return rows, before[rows]

    def renumber(self, order: Ints) -> None:
        """Follow the centres into a new order. Ties are settled again at the next update."""
        assert self._centers is not None
        rank, self._centers = order.argsort().astype(np.int16), self._centers[order]
        self.labels = rank[self.labels]
        self._band = self._band and self._band.reordered(order)

    def _descend(self, centers: Floats, slack: Floats) -> None:
        labels, contests = screen(self.levels[0], centers, reach=2 * slack.max())
        for level, edges in zip(self.levels, self._edges, strict=False):
            contests = _narrowed(level, labels, contests, centers, slack)
            labels = labels.repeat(np.diff(edges))
            contests = regroup(hand_down(contest, edges) for contest in contests)
        if not self._edges:
            contests = _narrowed(Cells(self.cells.points), labels, contests, centers, slack)
        self.labels = labels
        leads = threaded(lambda contest: self._settle(contest, centers), contests)
        self._band = _Band(centers, slack, np.zeros(len(centers)), contests, leads)

    def _settle(self, contest: Contest, centers: Floats) -> Floats:
        """Label the rows of a contest, and return their leads."""
        trial = try_contest(contest, self.cells.points, centers)
        self.labels[contest.rows] = trial.winners()
        return trial.leads()

    def _retry(self, band: _Band, centers: Floats, shift: Floats) -> tuple[Ints, Ints]:
        np.add(band.travelled, shift, out=band.travelled)
        changed: list[Ints] = [np.empty(0, np.intp)]
        before = [self.labels[:0]]
        for (rows, candidates), due in zip(band.contests, band.due, strict=True):
            travel = band.travelled.take(candidates).sum(axis=0)
            if len(late := np.flatnonzero(travel >= due)):
                contest = Contest(rows.take(late), candidates.take(late, axis=1))
                former = self.labels.take(contest.rows)
                due[late] = travel.take(late) + self._settle(contest, centers)
                moved = np.flatnonzero(self.labels.take(contest.rows) != former)
                changed.append(contest.rows[moved])
                before.append(former[moved])
        return np.concatenate(changed), np.concatenate(before)

    def tally(self, centers: Floats) -> Tally:
        """Totals from scratch: by whole leaves, then mended for the points that differ."""
        if len(self.levels) == 1:
            return tally(self.cells, centers, self.labels)
        counts = np.diff(self._edges[-1])
        leaf_labels = self.labels[self._edges[-1][:-1]]
        assumed = leaf_labels.repeat(counts)
        rows = np.flatnonzero(assumed != self.labels)
        whole = tally(self.levels[-2], centers, leaf_labels, counts)
        return whole.moved(self.cells, rows, assumed[rows], self.labels[rows])


def _narrowed(
    level: Cells, labels: Ints, contests: list[Contest], centers: Floats, slack: Floats
) -> list[Contest]:
    """Label these cells by their means, and return the contests that stay in doubt."""
    still_open = []
    for contest in contests:
        trial = try_contest(contest, level.points, centers)
        labels[contest.rows] = trial.winners()
        still_open += trial.still_open(slack, level.radius)
    return regroup(still_open)


def _edges(parent: Cells, child: Cells) -> Ints:
    """Where each parent's children begin, and where the last end."""
    assert parent.starts is not None
    starts = parent.starts if child.starts is None else child.starts.searchsorted(parent.starts)
    return np.append(starts, len(child))


def _slack(centers: Floats, shift: Floats | None) -> Floats:
    neighbours = runners_up(centers.T, centers, np.arange(len(centers)))
    spacing = lengths(centers - centers[neighbours])
    if shift is None:
        return _FIRST_SLACK * spacing
    slack: Floats = np.minimum(_BAND_STEPS * (shift + shift.mean()), _MAX_SLACK * spacing)
    # At this pace no band would outlast the next step.
    return np.zeros_like(slack) if (shift > slack).any() else slack


class Assignment:
    """Labels and totals for centres that move. It is all that a descent knows of the data."""

    def __init__(self, levels: list[Cells]) -> None:
        self._labeller = Labeller(levels)
        self.cells = levels[-1]
        self._tally: Tally | None = None
        self._peak: Floats = np.zeros(1)

    @property
    def labels(self) -> Ints:
        """The labels given by the latest centres."""
        return self._labeller.labels

    def assign(self, centers: Floats) -> tuple[Tally, bool]:
        """The totals for these centres, and whether any label changed."""
        rows, before = self._relabel(centers)
        if self._tally is not None and len(rows) < len(self.cells) // 16:
            shifted = self._tally.about(centers)
            self._tally = shifted.moved(self.cells, rows, before, self.labels[rows])
            self._peak = np.maximum(self._peak, shifted.totals[1:3])
            # A total far below its past values is mostly their rounding error.
            if (self._tally.totals[1:3] >= 1e-4 * self._peak).all():
                return self._tally, len(rows) > 0
        self._tally = self._recount(centers)
        self._peak = self._tally.totals[1:3]
        return self._tally, len(rows) > 0

    def renumber(self, order: Ints) -> None:
        """Expect the same centres in this order next."""
        assert self._tally is not None
        self._labeller.renumber(order)
        self._tally = Tally(self._tally.centers[order], self._tally.totals[:, order])
        self._peak = self._peak[:, order]

    def _relabel(self, centers: Floats) -> tuple[Ints, Ints]:
        return self._labeller.update(centers)

    def _recount(self, centers: Floats) -> Tally:
        return self._labeller.tally(centers)

    def worst_served(self, centers: Floats, count: int) -> Floats:
        """Members far from the centres and each other, at which to restart empty clusters."""
        points = self.cells.points
        squared = np.where(self.labels < 0, -1, squared_to_own(points, centers, self.labels))
        chosen = []
        for _ in range(count):
            chosen.append(points[:, squared.argmax()])
            to_new = squared_to_own(points, chosen[-1][None], np.zeros_like(self.labels))
            np.minimum(squared, to_new, out=squared)
        return np.array(chosen)
