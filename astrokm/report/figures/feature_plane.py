"""A run on ordinary axes: two quantities against each other, or one as a histogram of dots."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

from astrokm.arrays import Floats, Ints, Mask
from astrokm.report.figures.page import label_axes
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.view import Limits, View
from astrokm.report.figures.wording import longitude_text, with_unit
from astrokm.store.records import Members, RunRecord

_AXIS_NAMES = {"ra_deg": "Right ascension (deg)", "dec_deg": "Declination (deg)"}
_ASPECT = 0.8
_MARGIN = 0.05
_SURROUNDINGS = (0.3, 1.0)  # the least and most background beside the clusters, in one's width
_SAMPLE = 100_000
_FEWEST_FOR_OUTLIERS = 10
_FEWEST_TO_SHOW = 5  # members, of a cluster that stays in view however far out it lies


class Variable(NamedTuple):
    """What one axis shows."""

    name: str
    unit: str | None
    values: Floats  # for each object; NaN where unknown
    falling: bool = False  # whether it grows leftward or downward, as RA and magnitudes do


def variable_plane(x: Variable, y: Variable, labels: Ints, view: View) -> Plane:
    """Two quantities, with limits that suit the chosen clusters."""
    labels = np.where(view.chosen(labels), labels, -1)
    known = np.isfinite(x.values) & np.isfinite(y.values)
    ranges = [_limits(x, known, labels, view.xlim), _limits(y, known, labels, view.ylim)]
    limits = Bbox(np.transpose(ranges))

    def names(axes: Axes) -> None:
        label_axes(axes, *(_AXIS_NAMES.get(v.name) or with_unit(v.name, v.unit) for v in (x, y)))
        if x.name == "ra_deg":
            axes.xaxis.set_major_formatter(longitude_text)

    return Plane(np.array([x.values, y.values]), limits, _ASPECT, names)


def feature_plane(run: RunRecord, members: Members, rows: tuple[int, int], view: View) -> Plane:
    """Two of a run's features, or one if the `rows` are the same."""

    def place(values: Floats) -> Floats:
        return np.array([_unwrapped(run, *each) for each in zip(rows, values, strict=True)])

    x, y = (_feature(run, row, _unwrapped(run, row, members.features[row])) for row in rows)
    if rows[0] == rows[1]:
        return _heap(run, members, x, view)
    plane = replace(variable_plane(x, y, members.labels, view), rows=rows, from_features=place)
    if len(run.features) > 2 or run.on_sphere:
        return plane
    aspect = _true_aspect(run, plane)
    return replace(plane, aspect=aspect, to_features=lambda points: points[list(rows)])


def _unwrapped(run: RunRecord, row: int, values: Floats) -> Floats:
    """Shift a longitude by whole turns, so that it has no jump at 0°. Others are unchanged."""
    if run.on_sphere and row == 0:
        seam_deg = (run.catalog.center_ra_deg or 0) - 180
        return (values - seam_deg) % 360 + seam_deg
    columns = np.broadcast_to(values, (len(run.features), len(values)))
    unwrapped: Floats = run.model.space.unwrapped(columns)[row]
    return unwrapped


def _feature(run: RunRecord, row: int, values: Floats) -> Variable:
    name = run.features[row]
    eastward = name in ("x", "ra_deg") and name in run.geometry.position_features
    return Variable(name, run.feature_units[row], values, eastward)


def _true_aspect(run: RunRecord, plane: Plane) -> float:
    """Choose the aspect ratio that shows the run's distances truly, unless it is extreme."""
    steps = plane.from_unit(np.array([[0.5, 0.51, 0.5], [0.5, 0.5, 0.51]]))
    middle, right, above = run.model.space.embed(steps[list(plane.rows)]).T
    ratio = float(np.linalg.norm(above - middle) / np.linalg.norm(right - middle))
    return ratio if 0.4 <= ratio <= 1.4 else _ASPECT


def _limits(variable: Variable, known: Mask, labels: Ints, given: Limits | None) -> Limits:
    """Choose an axis's limits to show the clusters and their surroundings, not the whole field."""
    low, high = given or _window(variable.values[known], labels[known])
    return (max(low, high), min(low, high)) if variable.falling else (low, high)


def _window(values: Floats, labels: Ints) -> Limits:
    """Choose limits that hold the clusters' members, and some of the field on either side."""
    inside: Mask = labels >= 0
    if not inside.any():
        return _bulk(values)
    low, high = np.quantile(values[:: len(values) // _SAMPLE + 1], [0.005, 0.995])
    sizes = np.bincount(labels[inside])
    means = np.bincount(labels[inside], values[inside]) / np.maximum(sizes, 1)
    first, last = _bulk(values[inside], means[sizes >= _FEWEST_TO_SHOW])
    width = (last - first) * (not inside.all()) / min(len(sizes.nonzero()[0]), 3)
    before, after = np.clip([first - low, high - last], *np.multiply(_SURROUNDINGS, width))
    return min(first, max(values.min(), first - before)), max(last, min(values.max(), last + after))


def _bulk(values: Floats, needed: Floats | tuple[()] = ()) -> Limits:
    """Choose limits that leave out a few far outliers, but include the `needed` values."""
    low, high = (values.min(), values.max()) if len(values) else (0, 0)
    if len(values) >= _FEWEST_FOR_OUTLIERS:
        sample = np.sort(values[:: len(values) // _SAMPLE + 1])
        tail = len(sample) // 50 + 1
        bulk = np.append(sample[[tail, -tail - 1]], needed)
        if 0 < 3 * np.ptp(bulk) < high - low:
            slack = np.ptp(bulk) / 3
            low, high = max(low, bulk.min() - slack), min(high, bulk.max() + slack)
    size = max(abs(low), abs(high))
    margin = _MARGIN * (high - low if high - low > 1e-11 * size else size or 1)
    return float(low - margin), float(high + margin)


def _heap(run: RunRecord, members: Members, x: Variable, view: View) -> Plane:
    """Stack the objects as dots in a histogram of one feature, with the centres above it."""
    low, high = sorted(view.xlim or _window(x.values, members.labels))
    n_bins = int(np.clip(2 * len(x.values) ** 0.5, 10, 120))
    width = (high - low) / n_bins
    bins = np.clip((x.values - low) / width + 1, 0, n_bins + 1).astype(np.uint8)
    peak = np.bincount(bins, minlength=n_bins + 1)[1 : n_bins + 1].max() or 1

    def place(features: Floats) -> Floats:
        return np.array([_unwrapped(run, 0, features[0]), np.full(features.shape[1], 1.1 * peak)])

    y = Variable(f"Objects in a bin of {float(f'{width:.2g}'):g}", None, _ranks_within(bins))
    view = replace(view, xlim=(low, high), ylim=view.ylim or (0, 1.2 * peak))
    plane = replace(variable_plane(x, y, members.labels, view), aspect=0.55, rows=(0, 0))
    return replace(plane, from_features=place, to_features=lambda xy: xy[:1])


def _ranks_within(bins: Ints) -> Floats:
    """Number each bin's objects from 1, in random order, as a sorted file would draw slopes."""
    counts, shuffled = np.bincount(bins), np.random.default_rng(0).permutation(len(bins))
    order = shuffled[np.argsort(bins[shuffled], kind="stable")]
    ranks = np.empty(len(bins))
    ranks[order] = np.arange(1, len(bins) + 1) - (counts.cumsum() - counts).repeat(counts)
    return ranks
