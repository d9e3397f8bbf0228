"""Figures as files and as bitmaps."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from PIL import Image

from astrokm.errors import AstrokmError
from astrokm.report.figures.text import POINTS_PER_INCH
from astrokm.report.output import atomic_output

FIGURE_FORMATS = ("png", "pdf", "svg", "ps", "eps")
QUICK_PNG = {"compress_level": 3}  # half the time of the default, for a few percent in size

_PNG_DPI, _PRINT_DPI = 170, 300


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
    with buffered_output(path) as buffer:
        if name in ("ps", "eps"):
            buffer.write(_postscript(figure, name))
        elif name == "png":
            figure.savefig(buffer, format=name, dpi=_PNG_DPI, pil_kwargs=QUICK_PNG)
        else:
            figure.savefig(buffer, format=name, dpi=_PRINT_DPI)


@contextmanager
def buffered_output(path: str | Path) -> Iterator[BytesIO]:
    """Yield a buffer that is then saved, as matplotlib's writers fail badly on a full disk."""
    # Journals refuse the Type 3 fonts that matplotlib would put in a PDF.
    with atomic_output(path) as temporary, rc_context({"pdf.fonttype": 42}):
        yield (buffer := BytesIO())
        temporary.write_bytes(buffer.getbuffer())


def _postscript(figure: Figure, name: str) -> bytes:
    # Dots stay dots, as PostScript's images are not compressed and would be larger.
    buffer, dots = BytesIO(), figure.findobj(Artist.get_rasterized)
    for artist in dots:
        artist.set_rasterized(False)
    figure.savefig(buffer, format=name, papertype="figure")
    for artist in dots:
        artist.set_rasterized(True)
    # matplotlib gives the page's size only in a comment, so viewers would crop a wide figure.
    size_pt = tuple(np.ceil(figure.get_size_inches() * POINTS_PER_INCH))
    setup = b"%%%%BeginSetup\n<< /PageSize [%d %d] >> setpagedevice\n%%%%EndSetup\n" % size_pt
    return buffer.getvalue().replace(b"%%EndProlog\n", b"%%EndProlog\n" + setup * (name == "ps"), 1)


def as_bitmap(figure: Figure, dpi: float) -> Image.Image:
    """Draw one of our own figures, which is left at this dpi."""
    figure.set_dpi(dpi)
    figure.canvas.draw()
    return canvas_bitmap(figure.canvas)


def canvas_bitmap(canvas: Any) -> Image.Image:
    """What an Agg canvas now holds, in 256 colours, which are quick to encode and small."""
    bitmap = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
    bitmap = bitmap.quantize(method=Image.Quantize.FASTOCTREE)
    # The paper's white gets averaged with the palest pixels, and would show against a page.
    bitmap.putpalette([255 if level > 250 else level for level in bitmap.getpalette() or ()])
    return bitmap
