"""A figure's page: its panels, a title above, and a key with small print below."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend

from astrokm.errors import AstrokmError
from astrokm.phrases import counted
from astrokm.report.figures.colours import MUTED
from astrokm.report.figures.plane import Plane
from astrokm.report.figures.text import POINTS_PER_INCH, fitted, literal, packed, width_in

MARGINS_IN = (0.85, 0.6)  # about what a panel's ticks and labels add to its width and height

_NARROWEST_IN = 5.2
_TITLE_PT = 12
_KEY_PT = 9
_KEY_STYLE: dict[str, Any] = {"frameon": False, "handletextpad": 0.1, "columnspacing": 0.6}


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
    page: Page, title: str, facts: Iterable[str] = (), keys: Sequence[Artist] = ()
) -> None:
    """Add the title, the key and the small print, and fix the panels where they then fit.

    Dots and numbers are sized to their panel, so they are drawn after this.
    """
    room_in, extra_in = page.get_figwidth() - 0.3, 0.3 * bool(title)
    if title:
        page.suptitle(fitted(title, room_in, _TITLE_PT), size=_TITLE_PT, **literal())
    if (small_print := packed(facts, room_in, _KEY_PT)) or keys:
        legend = _add_key(page, keys, small_print, room_in)
        extra_in += legend.get_window_extent().height / page.dpi + 0.1
    page.set_figheight(page.get_figheight() + extra_in)
    ConstrainedLayoutEngine(h_pad=0.07, w_pad=0.07, rect=(0, 0, 0.99, 1), compress=True).execute(
        page
    )


def _add_key(page: Page, keys: Sequence[Artist], small_print: str, room_in: float) -> Legend:
    """A legend of these labelled artists, in as many columns as fit, under the small print."""
    labels = [fitted(str(key.get_label()), 3, _KEY_PT) for key in keys]
    column_in = 0.4 + max((width_in(label, _KEY_PT) for label in labels), default=0)
    n_rows = ceil(len(keys) / max(room_in // column_in, 1))
    n_columns = ceil(len(keys) / n_rows) if keys else 1
    legend = page.legend(
        keys, [""] * len(keys), loc="outside lower center", ncols=n_columns, **_KEY_STYLE
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set(text=label, size=_KEY_PT, **literal())
    legend.set_title(small_print)
    legend.get_title().set(size=_KEY_PT, color=MUTED, multialignment="center", **literal())
    return legend


def add_panel(page: Page, place: SubplotSpec, plane: Plane) -> Axes:
    """Axes for a plane, in its shape, with its limits and labels."""
    axes: Axes = page.add_subplot(place, **plane.subplot)
    axes.set_box_aspect(plane.aspect)
    return set_up_axes(axes, plane)


def set_up_axes(axes: Axes, plane: Plane) -> Axes:
    """Give axes the limits and labels of a plane."""
    axes.set(xlim=plane.limits.intervalx, ylim=plane.limits.intervaly)
    plane.label_axes(axes)
    return axes


def users_figure(axes: Sequence[Axes], n_panels: int, title: str | None) -> Figure:
    """The figure that holds the user's axes, which must be one for each panel."""
    if len(axes) != n_panels:
        raise AstrokmError(
            f"This figure has {counted(n_panels, 'panel')}, but ax= gives {len(axes)}. "
            "Give a list with one Axes for each, or choose one panel with x= and y=."
        )
    if title:
        set_title(axes[0], title)
    figure = axes[0].get_figure(root=True)
    assert figure is not None
    return figure


def size_pt(axes: Axes) -> tuple[float, float]:
    """The width and height of a panel."""
    axes.apply_aspect()
    pt_per_pixel = POINTS_PER_INCH / axes.figure.dpi
    return axes.bbox.width * pt_per_pixel, axes.bbox.height * pt_per_pixel


def set_title(axes: Axes, title: str) -> None:
    """Name a panel, in words that may be the user's."""
    room_in = size_pt(axes)[0] / POINTS_PER_INCH + 0.5
    axes.set_title(fitted(title, room_in), size="medium", **literal())


def label_axes(axes: Axes, x_label: str, y_label: str) -> None:
    """Name the axes, in words that may be the user's."""
    axes.set_xlabel(fitted(x_label, 3), **literal())
    axes.set_ylabel(fitted(y_label, 3), **literal())
