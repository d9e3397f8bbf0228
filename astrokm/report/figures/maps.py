"""A run on the sky, and in the plane of its features."""

from itertools import combinations
from math import ceil

from matplotlib.axes import Axes

from astrokm.core.space import Sphere
from astrokm.report.figures.colours import PALETTE
from astrokm.report.figures.feature_planes import feature_planes
from astrokm.report.figures.partition import draw_partition, legend_keys, small_print
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.sheet import Sheet, add_legend, add_panel, legend_height_in, new_sheet
from astrokm.report.figures.sky_planes import sky_planes
from astrokm.report.figures.text import run_title
from astrokm.store.records import Members, RunRecord

BELOW_IN, RIGHT_IN, _ABOVE_IN = 0.7, 0.45, 0.25  # around a panel

_MAX_FEATURES = 4
_NARROWEST_IN = 7.0


def sky_figure(run: RunRecord, members: Members) -> Sheet:
    """The clusters on the sky, with their boundaries if position alone settles them."""
    return _figure(run, members, sky_planes([(run, members)]), [])


def features_figure(run: RunRecord, members: Members) -> Sheet:
    """The clusters by their features: the first four, two at a time. For a sky run, the sky."""
    if isinstance(run.model.space, Sphere):
        return sky_figure(run, members)
    n_features = len(run.features)
    pairs = list(combinations(range(min(n_features, _MAX_FEATURES)), 2)) or [(0, 0)]
    planes = [feature_planes([(run, members)], pair)[0] for pair in pairs]
    facts = [f"the first {_MAX_FEATURES} of {n_features} features"] * (n_features > _MAX_FEATURES)
    return _figure(run, members, planes, facts)


def _figure(run: RunRecord, members: Members, planes: list[Plane], facts: list[str]) -> Sheet:
    sheet, panels = lay_out(run, members, planes, [*small_print(run, members, planes), *facts])
    for axes, plane in zip(panels, planes, strict=True):
        colours = draw_partition(axes, plane, run, members)
    sheet.cluster_colours = [PALETTE[colour] for colour in colours]
    return sheet


def panel_size_in(aspect: float, widest_in: float, tallest_in: float) -> tuple[float, float]:
    """The largest panel of this shape that fits."""
    width_in = min(widest_in, tallest_in / aspect)
    return width_in, width_in * aspect


def lay_out(
    run: RunRecord, members: Members, planes: list[Plane], facts: list[str]
) -> tuple[Sheet, list[Axes]]:
    """A sheet with its heading and legend, and an empty panel for each plane, three to a row."""
    zoom = 1.5 if run.k > 100 else 1.0
    room_in = (8.8 * zoom, 5.8 * zoom) if len(planes) == 1 else (3.5, 3.5)
    frame = planes[0].frame
    size_in = panel_size_in(frame.aspect, *room_in)
    cell_in = (frame.gutter_in + size_in[0], BELOW_IN + size_in[1] + _ABOVE_IN)
    n_columns, n_rows = min(len(planes), 3), ceil(len(planes) / 3)
    used_in = n_columns * cell_in[0] + RIGHT_IN
    width_in = max(used_in, _NARROWEST_IN)
    keys = legend_keys(run, members, planes[0])
    foot_in = legend_height_in(keys)
    sheet = new_sheet(run_title(run), facts, width_in, foot_in + n_rows * cell_in[1])
    add_legend(sheet, keys)
    left_in = (width_in - used_in) / 2 + frame.gutter_in
    corners_in = [
        (
            left_in + place % 3 * cell_in[0],
            foot_in + BELOW_IN + (n_rows - 1 - place // 3) * cell_in[1],
        )
        for place in range(len(planes))
    ]
    return sheet, [add_panel(sheet, corner_in, size_in) for corner_in in corners_in]
