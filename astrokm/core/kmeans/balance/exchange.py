"""The end of a balanced fit, in which single points pass from heavy patches to light ones.

Newton's method treats weight as a fluid, which fails when one point is a large share of a patch.
Here points move along the cheapest chains of neighbouring patches, many chains at a time.
"""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.distances import squared_to
from astrokm.core.kmeans import tuning
from astrokm.core.kmeans.balance.power_diagram import Diagram
from astrokm.core.kmeans.tree.neighbours import neighbours, tags


class _Moves(NamedTuple):
    """For each pair of neighbouring patches, the point that it costs least to hand over."""

    giver: Ints
    taker: Ints
    row: Ints
    cost: Floats  # the rise in the point's squared distance plus offset

    def cheapest_chains(self, costs: Floats) -> Ints | None:
        """Lower each patch's `costs` to that of its cheapest chain of moves, by Bellman-Ford.

        Return the last move into each patch, or -1; or None if some loop has a negative cost.
        """
        last = np.full(len(costs), -1)
        for _ in range(len(costs)):
            through = costs[self.giver] + self.cost
            if not len(lower := np.flatnonzero(through < costs[self.taker])):
                return last
            np.minimum.at(costs, self.taker[lower], through[lower])
            least = lower[through[lower] == costs[self.taker[lower]]]
            last[self.taker[least]] = least
        return None


class _Exchange:
    """Holds labels, with offsets under which every point is in its best patch or tied for it."""

    def __init__(self, diagram: Diagram) -> None:
        cells, centers = diagram.cells, diagram.centers
        self.offsets: Floats = diagram.offsets
        count = min(len(centers), max(3, min(tuning.EXCHANGE_PAIRS // len(cells), 32)))
        # The offsets will move, and a cell much smaller than a patch would list no second centre.
        wide = [cut for cut in diagram.levels[:-1] if len(cut) <= len(centers)]
        levels = [*wide, cells] if count == 3 else [cells]
        self._near = tags(neighbours(levels, centers, self.offsets, count), len(centers))
        self._points, self._centers, self.labels = cells.points, centers, self._near[0].copy()
        self._squared = squared_to(cells.points, centers, self._near)

    def _moves(self) -> _Moves:
        k, powers = len(self._centers), self._squared + self.offsets.take(self._near)
        costs = powers - squared_to(self._points, self._centers, self.labels, self.offsets)
        others = np.flatnonzero(self._near != self.labels)
        rows, costs = others % len(self.labels), np.maximum(costs.take(others), 0)
        pairs, least = self.labels.take(rows) * k + self._near.take(others), np.full(k * k, np.inf)
        np.minimum.at(least, pairs, costs)
        best = np.flatnonzero(costs == least.take(pairs))
        return _Moves(pairs[best] // k, pairs[best] % k, rows[best], costs[best])

    def hand_over(self, givers: Mask, takers: Mask) -> None:
        """Pass a point from each giver to a taker, along chains that share no patch."""
        moves, costs = self._moves(), np.where(givers, 0, np.inf)
        last = moves.cheapest_chains(costs)
        assert last is not None
        takers_in_reach, used, dearest = np.flatnonzero(takers & (last >= 0)), set(), 0.0
        for taker in takers_in_reach[costs[takers_in_reach].argsort(kind="stable")]:
            chain = [taker]
            while last[chain[-1]] >= 0 and chain[-1] not in used:
                chain.append(moves.giver[last[chain[-1]]])
            if chain[-1] not in used:
                used.update(chain)
                dearest = costs[taker]
                self.labels[moves.row[last[chain[:-1]]]] = chain[:-1]
        self.offsets = self.offsets - np.minimum(costs, dearest)

    def untied_offsets(self) -> Floats:
        """Adjust the offsets so that they give the present labels with no ties."""
        moves = self._moves()
        for lead in moves.cost.sum() / (len(moves.cost) or 1) * np.logspace(-5, -13, 5):
            costs = np.zeros(len(self.offsets))
            if moves._replace(cost=moves.cost - lead).cheapest_chains(costs) is not None:
                return self.offsets - costs
        return self.offsets


def exchanged(diagram: Diagram, tolerance: float) -> Diagram:
    """Exchange distinct points until every patch is within `tolerance` of the mean weight.

    The centres stay fixed. If that cannot be reached, return the most even diagram that was seen.
    """
    exchange, weights, k = _Exchange(diagram), diagram.cells.weight_of(), len(diagram.centers)
    best, least, idle = (exchange.labels.copy(), exchange.offsets), np.inf, 0
    while idle < tuning.EXCHANGE_PATIENCE:
        excess = np.bincount(exchange.labels, weights, k) / diagram.weight.mean() - 1
        spread, idle = float((excess**4).sum()), idle + 1
        if spread < least:
            best, least, idle = (exchange.labels.copy(), exchange.offsets), spread, 0
        if (excess >= tolerance).any():
            exchange.hand_over(excess >= tolerance, excess < 0)
        elif (excess <= -tolerance).any():
            exchange.hand_over(excess > 0, excess <= -tolerance)
        else:
            break
    exchange.labels, exchange.offsets = best
    return Diagram(diagram.levels, diagram.centers, exchange.untied_offsets())
