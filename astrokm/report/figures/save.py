"""Figures as files and as bitmaps."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from astrokm.errors import AstrokmError
from astrokm.report.figures.sheet import DPI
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
    # A stream, or the temporary file's name would become the document's title.
    with unrasterized(figure), path.open("wb") as file:
        figure.savefig(file, format=name, papertype="figure")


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
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    bitmap = Image.frombuffer("RGBA", size, pixels).convert("RGB")
    return bitmap.quantize(method=Image.Quantize.FASTOCTREE)
