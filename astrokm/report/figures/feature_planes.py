"""Runs laid out by their features: two against each other, or one as a heap of dots."""

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.space import Flat
from astrokm.report.figures.plane import Box, Plane, Views
from astrokm.report.figures.sheet import label_axes, size_pt
from astrokm.report.figures.text import shortened, with_unit
from astrokm.store.records import Members, RunRecord

_ASPECT = 0.75
_MARGIN = 0.05
_SURROUNDINGS = 1.5  # background shown on each side of the clusters, in their own widths
_SAMPLE = 100_000
_FEWEST_FOR_OUTLIERS = 10


@dataclass(frozen=True)
class Graph:
    """Ordinary axes."""

    box: Box
    aspect: float
    labels: tuple[str, str]
    gutter_in: float = 1.25

    def confine(self, points: Floats) -> Floats:
        return points

    def dress(self, axes: Axes) -> None:
        axes.locator_params(axis="x", nbins=max(3, int(size_pt(axes)[0] / 60)))
        label_axes(axes, *self.labels)


def feature_planes(views: Views, pair: tuple[int, int] = (0, 1)) -> list[Plane]:
    """A plane for each run, in one frame if they have the same features."""
    run, members = views[0]
    if len(views) > 1 and (
        len(run.features) == 1 or any(r.features != run.features for r, _ in views)
    ):
        return [plane for view in views for plane in feature_planes([view], pair)]
    if len(run.features) == 1:
        return [_heap(run, members)]
    rows = list(pair)
    point_sets = [members.features[rows] for _, members in views]
    in_clusters = np.concatenate([members.labels for _, members in views]) >= 0
    frame = _graph(run, pair, np.hstack(point_sets), in_clusters)
    same = np.asarray if len(run.features) == 2 else None
    return [
        Plane(frame, points, run.model.centers.T[rows], same, same)
        for (run, _), points in zip(views, point_sets, strict=True)
    ]


def _label(run: RunRecord, row: int) -> str:
    return with_unit(shortened(run.features[row], 40), run.feature_units[row])


def _limits(values: Floats) -> tuple[float, float]:
    """The range to show: all the values, unless a few far ones would squash the rest."""
    low, high = values.min(), values.max()
    if len(values) >= _FEWEST_FOR_OUTLIERS:
        sample = np.sort(values[:: len(values) // _SAMPLE + 1])
        tail = len(sample) // 100 + 1
        bulk_low, bulk_high = sample[tail], sample[-tail - 1]
        if 0 < 3 * (bulk_high - bulk_low) < high - low:
            slack = (bulk_high - bulk_low) / 3
            low, high = max(low, bulk_low - slack), min(high, bulk_high + slack)
    size = max(abs(low), abs(high))
    margin = _MARGIN * (high - low if high - low > 1e-11 * size else size or 1)
    return float(low - margin), float(high + margin)


def _window(values: Floats, in_clusters: Mask) -> tuple[float, float]:
    """`_limits`, less a background so wide that the clusters would shrink to specks."""
    low, high = _limits(values)
    if in_clusters.all() or not in_clusters.any():
        return low, high
    first, last = _limits(values[in_clusters])
    slack = _SURROUNDINGS * (last - first)
    return min(first, max(low, first - slack)), max(last, min(high, last + slack))


def _graph(run: RunRecord, pair: tuple[int, int], points: Floats, in_clusters: Mask) -> Graph:
    (left, right), (bottom, top) = (_window(values, in_clusters) for values in points)
    aspect = _true_aspect(run, pair, (top - bottom) / (right - left))
    if run.catalog.projection and run.features[pair[0]] in ("x", "ra_deg"):
        left, right = right, left
    return Graph(
        Box(left, right, bottom, top), aspect, (_label(run, pair[0]), _label(run, pair[1]))
    )


def _true_aspect(run: RunRecord, pair: tuple[int, int], ratio: float) -> float:
    """The shape in which distances are those that the run measured, if that is a handy one."""
    space = run.model.space
    if isinstance(space, Flat) and space.scale is not None:
        ratio *= space.scale[pair[0]] / space.scale[pair[1]]
    return ratio if len(run.features) == 2 and 0.4 <= ratio <= 1.4 else _ASPECT


def _heap(run: RunRecord, members: Members) -> Plane:
    """A histogram made of the objects, each at its own value. The centres sit above it."""
    values = members.features[0]
    low, high = _window(values, members.labels >= 0)
    n_bins = int(np.clip(2 * len(values) ** 0.5, 10, 120))
    width = (high - low) / n_bins
    bins = np.clip((values - low) / width + 1, 0, n_bins + 1).astype(np.uint8)
    peak = np.bincount(bins)[1 : n_bins + 1].max()

    def place(features: Floats) -> Floats:
        return np.array([features[0], np.full(features.shape[1], 1.1 * peak)])

    labels = (_label(run, 0), f"Objects in a bin of {width:.2g}")
    frame = Graph(Box(low, high, 0, 1.2 * peak), 0.55, labels)
    points = np.array([values, _ranks_within(bins)])
    return Plane(frame, points, place(run.model.centers.T), lambda places: places[:1], place)


def _ranks_within(bins: Ints) -> Floats:
    """Number the objects of each bin from 1: at random, or a sorted file would give slants."""
    counts, shuffled = np.bincount(bins), np.random.default_rng(0).permutation(len(bins))
    order = shuffled[np.argsort(bins[shuffled], kind="stable")]
    ranks = np.empty(len(bins))
    ranks[order] = np.arange(1, len(bins) + 1) - (counts.cumsum() - counts).repeat(counts)
    return ranks
