"""A figure's page: its panels, a title above, and a key with small print below."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Any, cast

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend

from astrokm.report.figures.colours import MUTED
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.text import POINTS_PER_INCH, fitted, literal, packed, width_in
from astrokm.report.figures.view import WHOLE, View

MARGINS_IN = (0.85, 0.6)  # about what a panel's ticks and labels add to its width and height

_NARROWEST_IN = 5.2
_TITLE_PT = 12
_KEY_PT = 9
_KEY_STYLE: dict[str, Any] = {"frameon": False, "handletextpad": 0.2, "columnspacing": 0.6}
_LAYOUT = ConstrainedLayoutEngine(h_pad=0.07, w_pad=0.07, rect=(0, 0, 0.99, 1), compress=True)


class Page(Figure):
    """A figure that a notebook can show without pyplot."""

    def _repr_png_(self) -> bytes:
        buffer = BytesIO()
        self.savefig(buffer, format="png", dpi=100)
        return buffer.getvalue()


def new_page(width_in: float, height_in: float) -> Page:
    """A blank page with this much room for panels and their labels."""
    page = Page((max(width_in, _NARROWEST_IN), height_in))
    page.set_layout_engine("none")
    FigureCanvasAgg(page)
    return page


def finish_layout(
    panel: Axes,
    title: str,
    facts: Iterable[str] = (),
    keys: Sequence[Artist] = (),
    view: View = WHOLE,
) -> Figure:
    """Give a panel's page its title, key and small print, and fix the panels where they then fit.

    Dots and numbers are sized to their panel, so they are drawn after this. The user's own figure
    gets nothing but the user's title.
    """
    page = cast(Figure, panel.get_figure(root=True))
    if view.axes:
        if view.title:
            set_title(panel, view.title)
        return page
    title = title if view.title is None else view.title
    room_in, extra_in = page.get_figwidth() - 0.3, 0.3 * bool(title)
    if title:
        page.suptitle(fitted(title, room_in, _TITLE_PT), size=_TITLE_PT, **literal())
    if (small_print := packed(facts, room_in, _KEY_PT)) or keys:
        legend = _add_key(page, keys, small_print, room_in)
        extra_in += legend.get_window_extent().height / page.dpi + 0.1
    page.set_figheight(page.get_figheight() + extra_in)
    _LAYOUT.execute(page)
    return page


def _add_key(page: Figure, keys: Sequence[Artist], small_print: str, room_in: float) -> Legend:
    """A legend of these labelled artists, in as many columns as fit, under the small print."""
    labels = [fitted(str(key.get_label()), 3, _KEY_PT) for key in keys]
    column_in = 0.4 + max((width_in(label, _KEY_PT) for label in labels), default=0)
    n_rows = ceil(len(keys) / max(room_in // column_in, 1))
    n_columns = ceil(len(keys) / n_rows) if keys else 1
    legend = page.legend(keys, labels, loc="outside lower center", ncols=n_columns, **_KEY_STYLE)
    legend.set_title(small_print)
    legend.get_title().set(color=MUTED, multialignment="center")
    for text in (legend.get_title(), *legend.texts):
        text.set(size=_KEY_PT, **literal())
    return legend


def add_panel(page: Page, place: SubplotSpec, plane: Plane) -> Axes:
    """Empty axes of a plane's kind and shape."""
    axes: Axes = page.add_subplot(place, box_aspect=plane.aspect, **plane.subplot)
    return axes


def set_up_axes(panels: Sequence[Axes], planes: Sequence[Plane]) -> None:
    """Give each panel the limits and labels of its plane."""
    for axes, plane in zip(panels, planes, strict=True):
        axes.set(xlim=plane.limits.intervalx, ylim=plane.limits.intervaly)
        plane.label_axes(axes)


def size_pt(axes: Axes) -> tuple[float, float]:
    """The width and height of a panel."""
    axes.apply_aspect()
    pt_per_pixel = POINTS_PER_INCH / axes.figure.dpi
    return axes.bbox.width * pt_per_pixel, axes.bbox.height * pt_per_pixel


def set_title(axes: Axes, title: str) -> None:
    """Give a panel its title. The words are drawn as typed, as they may be the user's."""
    room_in = size_pt(axes)[0] / POINTS_PER_INCH + 0.5
    axes.set_title(fitted(title, room_in), size="medium", **literal())


def label_axes(axes: Axes, x_label: str, y_label: str) -> None:
    """Label the axes. The words are drawn as typed, as they may be the user's."""
    axes.set_xlabel(fitted(x_label, 3), **literal())
    axes.set_ylabel(fitted(y_label, 3), **literal())
