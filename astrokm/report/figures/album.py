"""Figures encoded for an HTML page, within a limit on their total size."""

from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

from matplotlib.figure import Figure
from PIL import Image

from astrokm.report.figures.save import QUICK_PNG, as_bitmap

_DPI = 140
_CSS_PX_PER_INCH = 105
_NARROWEST_PX = 200


@dataclass
class Picture:
    """A figure, encoded."""

    alt: str
    width_px: int
    height_px: int
    kind: str
    content: bytes

    @property
    def uri(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.content).decode()}"

    def shrink(self, max_bytes: int) -> None:
        """Compress the picture lossily, and then lower its resolution, until it fits."""
        if len(self.content) <= max_bytes:
            return
        bitmap = Image.open(BytesIO(self.content)).convert("RGB")
        while len(self.content) > max_bytes and bitmap.width > _NARROWEST_PX:
            self.kind, self.content = "webp", _encoded(bitmap, "WEBP", quality=70, method=2)
            bitmap.thumbnail((0.8 * bitmap.width, 0.8 * bitmap.height))


class Album:
    """The pictures of one page."""

    def __init__(self) -> None:
        self._pictures: list[Picture] = []

    def add(self, figure: Figure, alt: str) -> Picture:
        """Encode a figure. `alt` describes it to those who cannot see it."""
        width_px, height_px = (figure.get_size_inches() * _CSS_PX_PER_INCH).astype(int)
        content = _encoded(as_bitmap(figure, _DPI), "PNG", **QUICK_PNG)
        self._pictures.append(Picture(alt, width_px, height_px, "png", content))
        return self._pictures[-1]

    def fit(self, max_bytes: int) -> None:
        """Shrink the largest pictures until all fit, sharing out what the smaller ones leave."""
        for done, picture in enumerate(sorted(self._pictures, key=lambda p: len(p.content))):
            picture.shrink(max_bytes // (len(self._pictures) - done))
            max_bytes -= len(picture.content)


def _encoded(bitmap: Image.Image, kind: str, **options: int) -> bytes:
    buffer = BytesIO()
    bitmap.save(buffer, kind, **options)
    return buffer.getvalue()
