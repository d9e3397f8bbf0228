"""What --region, --radius and --types ask for, checked before any server is contacted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_position_deg, parse_radius_deg
from astrokm.sky.cone import Cone
from astrokm.sources.catalog import Request
from astrokm.sources.registry import refuse_unused

_MAX_NAME_CHARS = 200


@dataclass(frozen=True)
class Regions:
    """Cones of one radius, each under the name or position that the user typed."""

    centers: Mapping[str, tuple[float, float] | None]  # None for a name not yet looked up
    radius_deg: float
    catalog_name: str
    codes: frozenset[str] | None = None  # SIMBAD's types
    remarks: Sequence[str] = ()

    def cones(self) -> list[Cone]:
        """List the cones, without any that repeats another's centre."""
        centers = dict.fromkeys(filter(None, self.centers.values()))
        return [Cone(*center, self.radius_deg) for center in centers]


def parse_regions(request: Request, source: str, example: str) -> Regions:
    """The cones of a request to a source. `example` is a command that would work."""
    refuse_unused(request, source, {"regions", "radius", "server"})
    given = [request.regions] if isinstance(request.regions, str) else request.regions
    texts = [" ".join(str(text).replace("’", "'").split()) for text in given]
    if not texts:
        raise AstrokmError(f"--source {source} needs a --region. For example: {example}")
    if request.radius is None:
        raise AstrokmError(f"--region needs --radius. For example: {example}")
    for text in texts:
        if not text or len(text) > _MAX_NAME_CHARS or not text.isprintable():
            raise AstrokmError(
                f"--region {text[:40]!r} is neither a name nor a position. For example: {example}"
            )
    centers = {text: parse_position_deg(text) for text in texts}
    return Regions(centers, parse_radius_deg(request.radius), _catalog_name(centers, source))


def _catalog_name(centers: dict[str, tuple[float, float] | None], source: str) -> str:
    """Suggest a name, such as coma_cluster or gaia_m_67. A bare number would read as an id."""
    (text, center), *others = centers.items()
    if center is None:
        name = re.sub(r"[^\w+.-]+", "_", text.lower().replace("'", "")).strip("_-")
    else:
        name = f"{center[0]:.2f}{center[1]:+.2f}"
    name = name if source == "simbad" and name[:1].isalpha() else f"{source}_{name}"
    return f"{name}_and_{len(others)}_more" if others else name


def place_text(ra_deg: float, dec_deg: float) -> str:
    """A position, for a remark."""
    return f"RA {ra_deg:.5f}, Dec {dec_deg:+.5f}"
