"""The last few points of a balanced fit, passed from full patches to short ones.

Newton's method treats weight as a fluid, which fails when one point is a large share of a patch.
"""

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.distances import squared_to
from astrokm.core.kmeans.balance.power_diagram import Diagram


class _Graph:
    """For each pair of patches: the point that it costs least to hand over, and that cost."""

    def __init__(self, diagram: Diagram) -> None:
        k = len(diagram.centers)
        self.points, self.centers = diagram.cells.points, diagram.centers
        self.labels = diagram.labels.copy()
        self.cost, self.point = np.full((k, k), np.inf), np.zeros((k, k), np.intp)
        self.refresh(np.arange(k))

    def refresh(self, patches: Ints) -> None:
        everyone = np.arange(len(self.centers))[:, None]
        for patch in patches:
            rows = np.flatnonzero(self.labels == patch)
            if not len(rows):
                self.cost[patch] = np.inf
                continue
            which = np.broadcast_to(everyone, (len(everyone), len(rows)))
            squared = squared_to(self.points[:, rows], self.centers, which)
            squared -= squared[patch].copy()
            self.cost[patch], self.point[patch] = squared.min(axis=1), rows[squared.argmin(axis=1)]

    def hand_over(self, source: int, sink: int) -> None:
        """Pass a point along each edge of the cheapest path (Bellman and Ford)."""
        k = len(self.centers)
        reached, previous = np.full(k, np.inf), np.full(k, source)
        reached[source], fresh = 0, np.array([source])
        rounding = 1e-13 * np.abs(self.cost[source]).max()
        for _ in range(k):
            through = reached[fresh, None] + self.cost[fresh]
            nearer = np.flatnonzero(through.min(axis=0) < reached - rounding)
            if not len(nearer):
                break
            reached[nearer] = through[:, nearer].min(axis=0)
            previous[nearer], fresh = fresh[through[:, nearer].argmin(axis=0)], nearer
        path = [sink]
        while path[-1] != source and len(path) <= k:
            path.append(previous[path[-1]])
        self.labels[self.point[path[1:], path[:-1]]] = path[:-1]
        self.refresh(np.array(path))

    def offsets(self) -> Floats:
        """Offsets that give these labels with no ties, from all shortest paths (Floyd)."""
        reach = self.cost.copy()
        for via in range(len(reach)):
            np.minimum(reach, reach[:, via, None] + reach[via], out=reach)
        offsets: Floats = reach.mean(axis=1)
        return offsets


def exchanged(diagram: Diagram, tolerance: float) -> Diagram:
    """A diagram of the same distinct cells and centres, as even as single points can make it."""
    graph, weights, k = _Graph(diagram), diagram.cells.weight_of(), len(diagram.centers)
    best, best_spread, idle = graph.labels.copy(), np.inf, 0
    while idle < 10 + k:
        excess = np.bincount(graph.labels, weights, k) / diagram.weight.mean() - 1
        spread, idle = float((excess**4).sum()), idle + 1
        if spread < best_spread:
            best, best_spread, idle = graph.labels.copy(), spread, 0
        if np.abs(excess).max() <= tolerance or np.ptp(excess) * diagram.weight.mean() <= (
            weights.min() * (1 + 1e-9)
        ):
            break
        graph.hand_over(int(excess.argmax()), int(excess.argmin()))
    if len(np.unique(best)) < k:
        return diagram
    graph.labels = best
    graph.refresh(np.arange(k))
    return Diagram(diagram.cells, diagram.centers, graph.offsets())
