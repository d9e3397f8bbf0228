"""The page of a figure. It is laid out in inches, as a layout engine would draw it twice."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from astrokm.report.figures.text import INK, POINTS_PER_INCH, fitted, literal, packed

DPI = 150
MUTED = "#555555"
GRID = "#d9d9d9"
TICK_PT = 11
LABEL_PT = 12.5

_TITLE_PT = 16
_FACT_PT = 11
_FACT_ROW_IN = 0.22
_EDGE_IN = 0.2
_LEGEND_COLUMNS = 2


class Sheet(Figure):
    """A figure that a notebook can show without pyplot."""

    cluster_colours: Sequence[str] = ()  # on a map, the colour of each cluster

    def _repr_png_(self) -> bytes:
        buffer = BytesIO()
        self.savefig(buffer, format="png", dpi=100)
        return buffer.getvalue()


def new_sheet(title: str, facts: Iterable[str], width_in: float, body_in: float) -> Sheet:
    """A title and some small print, above a blank body of this height."""
    room_in = width_in - 2 * _EDGE_IN
    lines = packed(facts, _FACT_PT, room_in)
    height_in = body_in + 0.55 + _FACT_ROW_IN * len(lines)
    sheet = Sheet((width_in, height_in), dpi=DPI, facecolor="white")
    FigureCanvasAgg(sheet)
    sheet.set_layout_engine("none")
    heading = fitted(title, _TITLE_PT, room_in)
    sheet.suptitle(heading, y=1 - 0.38 / height_in, va="baseline", **literal(_TITLE_PT))
    for row, line in enumerate(lines):
        y = 1 - (0.65 + _FACT_ROW_IN * row) / height_in
        sheet.text(0.5, y, line, ha="center", **literal(_FACT_PT, MUTED))
    return sheet


def add_panel(sheet: Sheet, corner_in: tuple[float, float], size_in: tuple[float, float]) -> Axes:
    """Axes of this size, with their lower left corner here."""
    width_in, height_in = sheet.get_size_inches()
    left, bottom = corner_in[0] / width_in, corner_in[1] / height_in
    place = (left, bottom, size_in[0] / width_in, size_in[1] / height_in)
    axes = sheet.add_axes(place, facecolor="white", axisbelow=True)
    axes.tick_params(labelsize=TICK_PT, colors=INK)
    axes.spines[:].set_color(MUTED)
    axes.grid(visible=False)
    return axes


def size_pt(axes: Axes) -> tuple[float, float]:
    """The width and height of a panel."""
    pt_per_pixel = POINTS_PER_INCH / axes.figure.dpi
    return axes.bbox.width * pt_per_pixel, axes.bbox.height * pt_per_pixel


def label_axes(axes: Axes, x_label: str, y_label: str) -> None:
    """Name the axes, in words that may be the user's."""
    labels = zip((axes.xaxis, axes.yaxis), (x_label, y_label), size_pt(axes), strict=True)
    for axis, label, length_pt in labels:
        text = fitted(label, LABEL_PT, length_pt / POINTS_PER_INCH + 0.6)
        axis.set_label_text(text, **literal(LABEL_PT))


def legend_height_in(keys: Sequence[Artist]) -> float:
    """The room to leave for a legend."""
    return 0.1 + 0.25 * ceil(len(keys) / _LEGEND_COLUMNS) if keys else 0


def add_legend(sheet: Sheet, keys: Sequence[Artist]) -> None:
    """Explain these labelled artists at the foot of the sheet."""
    if not keys:
        return
    room_in = sheet.get_figwidth() / _LEGEND_COLUMNS - 0.7
    labels = [fitted(str(key.get_label()), _FACT_PT, room_in) for key in keys]
    legend = sheet.legend(
        keys,
        [""] * len(keys),
        loc="lower center",
        ncols=_LEGEND_COLUMNS,
        frameon=False,
        fontsize=_FACT_PT,
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set(text=label, **literal(_FACT_PT))
