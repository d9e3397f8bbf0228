"""Figures as files and as bitmaps."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from astrokm.errors import AstrokmError
from astrokm.report.figures.sheet import DPI
from astrokm.report.figures.text import POINTS_PER_INCH
from astrokm.report.output import atomic_output

FIGURE_FORMATS = ("png", "pdf", "svg", "ps", "eps")


def format_of(path: str | Path, formats: Collection[str], what: str) -> str:
    """The format that a file's suffix names, which must be one of `formats`."""
    name = Path(path).suffix.lower().removeprefix(".")
    if name not in formats:
        *others, last = (f".{known}" for known in formats)
        raise AstrokmError(
            f"Cannot save {what} as {path}: end the name in {', '.join(others)} or {last}."
        )
    return name


def save_figure(figure: Figure, path: str | Path) -> None:
    """Write PNG, PDF, SVG or PostScript, as the suffix says."""
    name = format_of(path, FIGURE_FORMATS, "a figure")
    with atomic_output(path) as temporary:
        if name in ("ps", "eps"):
            _save_postscript(figure, temporary, name)
        else:
            figure.savefig(temporary, format=name, dpi=DPI if name == "png" else 200)


def _save_postscript(figure: Figure, path: Path, name: str) -> None:
    buffer = BytesIO()
    with unrasterized(figure):
        figure.savefig(buffer, format=name, papertype="figure")
    content = buffer.getvalue()
    if name == "ps":
        # matplotlib gives the page's size only in a comment, so viewers would crop a wide figure.
        size_pt = tuple(np.ceil(figure.get_size_inches() * POINTS_PER_INCH))
        setup = b"%%%%BeginSetup\n<< /PageSize [%d %d] >> setpagedevice\n%%%%EndSetup\n" % size_pt
        content = content.replace(b"%%EndProlog\n", b"%%EndProlog\n" + setup, 1)
    path.write_bytes(content)


@contextmanager
def unrasterized(figure: Figure) -> Iterator[None]:
    """Keep dots as dots for a while: PostScript's images are not compressed, so they are larger."""
    artists = figure.findobj(lambda artist: artist.get_rasterized())
    for artist in artists:
        artist.set_rasterized(False)
    try:
        yield
    finally:
        for artist in artists:
            artist.set_rasterized(True)


def as_bitmap(figure: Figure, dpi: float) -> Image.Image:
    """The figure in 256 colours, which are quick to encode and small. It is left at this dpi."""
    figure.set_dpi(dpi)
    canvas: Any = FigureCanvasAgg(figure)  # matplotlib gives its methods no types
    pixels, size = canvas.print_to_buffer()
    bitmap = Image.frombuffer("RGBA", size, pixels).convert("RGB")
    bitmap = bitmap.quantize(method=Image.Quantize.FASTOCTREE)
    # The paper's white gets averaged with the palest pixels, and would show against a page.
    bitmap.putpalette([255 if level > 250 else level for level in bitmap.getpalette() or ()])
    return bitmap
