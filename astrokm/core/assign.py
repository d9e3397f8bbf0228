"""Exact nearest-centre labels, kept up cheaply while the centres move.

Only points near a boundary can change cluster. A *band* lists them with their candidate centres,
and holds for as long as no centre has moved farther than its slack. Bands nest: a narrow one
serves a few steps, and is cut again from the wider one when a centre outruns it.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.blocks import threaded
from astrokm.core.candidates import (
    Contest,
    hand_down,
    nearest,
    regroup,
    runners_up,
    screen,
    try_contest,
)
from astrokm.core.cells import Cells
from astrokm.core.distances import lengths, squared_to_own
from astrokm.core.tally import Tally, tally

_WIDE_STEPS, _NARROW_STEPS = 14, 4  # how long each band should last at the present pace
_MAX_SLACK = 0.2  # of the distance to the next centre
_FIRST_SLACK = 0.015
_MIN_BAND = 3000  # a smaller band costs no more than numpy's overhead


@dataclass(frozen=True)
class _Band:
    anchor: Floats
    slack: Floats
    contests: list[Contest]
    points: list[Floats]

    def holds(self, centers: Floats) -> bool:
        return bool((lengths(centers - self.anchor) <= self.slack).all())

    def __len__(self) -> int:
        return sum(len(contest.rows) for contest in self.contests)


class Labeller:
    """Labels the last of `levels`; the others are its ancestors in a tree, coarsest first."""

    def __init__(self, levels: list[Cells]) -> None:
        self.levels, self.cells = levels, levels[-1]
        self._edges = [_edges(*pair) for pair in pairwise(levels)]
        self._bands: list[_Band] = []
        self._centers: Floats | None = None
        self._pace: Floats = np.zeros(1)
        self.labels: Ints = np.full(len(self.cells), -1, np.int16)

    def update(self, centers: Floats) -> tuple[Ints, Ints]:
        """Bring `labels` up to date. Returns the rows that changed, and their former labels."""
        shift = None if self._centers is None else lengths(centers - self._centers)
        self._centers = centers
        if shift is not None:
            self._pace = np.maximum(shift, 0.7 * self._pace)
        holding = [band.holds(centers) for band in self._bands]
        del self._bands[[*holding, False].index(False) :]
        if self._bands and shift is not None:
            return self._retry(self._bands[-1], centers, _NARROW_STEPS * (shift + shift.mean()))
        before = self.labels
        if len(self.cells) < _MIN_BAND:
            self.labels = nearest(self.cells.points, centers)
        else:
            self._descend(centers, _wide_slack(centers, None if shift is None else self._pace))
        rows = np.flatnonzero(self.labels != before)
        return rows, before[rows]

    def renumber(self, order: Ints) -> None:
        """Follow the centres into a new order. Ties are settled again at the next update."""
        assert self._centers is not None
        rank, self._centers = order.argsort().astype(np.int16), self._centers[order]
        self.labels = rank[self.labels]
        for band in self._bands[-1:]:
            contests = [Contest(rows, np.sort(rank[old], axis=0)) for rows, old in band.contests]
            self._bands = [_Band(self._centers, np.zeros(len(order)), contests, band.points)]

    def _descend(self, centers: Floats, slack: Floats) -> None:
        labels, contests = screen(self.levels[0], centers, reach=2 * slack.max())
        for level, edges in zip(self.levels, [None, *self._edges], strict=True):
            if edges is not None:
                labels = labels.repeat(np.diff(edges))
                contests = regroup(hand_down(contest, edges) for contest in contests)
            contests = self._narrow(level, labels, contests, centers, slack)
        self.labels = labels
        self._push(centers, slack, contests)

    def _narrow(
        self, level: Cells, labels: Ints, contests: list[Contest], centers: Floats, slack: Floats
    ) -> list[Contest]:
        radius = None if level is self.cells else level.radius

        def narrow(contest: Contest) -> list[Contest]:
            trial = try_contest(contest, level.points.take(contest.rows, axis=1), centers)
            labels[contest.rows] = trial.winners()
            return trial.still_open(slack, radius)

        return regroup(part for parts in threaded(narrow, contests) for part in parts)

    def _push(self, centers: Floats, slack: Floats, contests: list[Contest]) -> None:
        points = [self.cells.points.take(contest.rows, axis=1) for contest in contests]
        self._bands.append(_Band(centers, slack, contests, points))

    def _retry(self, band: _Band, centers: Floats, slack: Floats) -> tuple[Ints, Ints]:
        cut_again = len(band) > _MIN_BAND and 2.5 * slack.mean() < band.slack.mean()
        changed: list[Ints] = [np.empty(0, np.intp)]
        before, still_open = [self.labels[:0]], []
        for contest, points in zip(band.contests, band.points, strict=True):
            trial = try_contest(contest, points, centers)
            winners, former = trial.winners(), self.labels[contest.rows]
            moved = np.flatnonzero(winners != former)
            changed.append(contest.rows[moved])
            before.append(former[moved])
            self.labels[changed[-1]] = winners[moved]
            if cut_again:
                still_open += trial.still_open(slack)
        if cut_again:
            self._push(centers, slack, regroup(still_open))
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


def _edges(parent: Cells, child: Cells) -> Ints:
    """Where each parent's children begin, and where the last end."""
    assert parent.starts is not None
    starts = parent.starts if child.starts is None else child.starts.searchsorted(parent.starts)
    return np.append(starts, len(child))


def _wide_slack(centers: Floats, shift: Floats | None) -> Floats:
    neighbours = runners_up(centers.T, centers, np.arange(len(centers)))
    spacing = lengths(centers - centers[neighbours])
    if shift is None:
        return _FIRST_SLACK * spacing
    slack: Floats = np.minimum(_WIDE_STEPS * (shift + shift.mean()), _MAX_SLACK * spacing)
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
        self._labeller.renumber(order)
        self._tally = None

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
