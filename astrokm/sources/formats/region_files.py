"""The centres of the regions in a DS9 or CASA file, which the `regions` package reads."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.coordinates import SkyCoord
from regions import Regions, SkyRegion

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import raw_from_object
from astrokm.sources.raw import RawColumn, RawTable

# These patterns count every region, including the shapes that the package cannot read.
_ANY_REGION = {
    "ds9": r"(?:^|;|^# (?=vector|text|ruler|compass|projection|segment))[ +-]*"
    r"(?!fk[45]\b|[jb]\d{4}\b)(?:[a-z]+ point|[a-z]+)[( ] *[+-]?[\d.]",
    "crtf": r"^[ +-]*(?:ann +)?[a-z]+ *\[",
}
# Only centres matter, so each shape becomes a point: the package lacks some shapes, refuses a
# radius of 0, and puts a box across RA = 0 at 180. It also makes a number of the label 007.
_SIMPLER = {
    "ds9": {
        r"((?:^|;)[ +-]*)(?:[a-z]+ point|point|circle|ellipse|box|annulus|[eb]?panda)"
        r"[( ]+([^\s,;#]+)[ ,]+([^\s,;#)]+)[^;#|\n]*": r"\1point(\2,\3) ",
        r"""\btext\s*=\s*[{"']""": r"\g<0>~",
    },
    "crtf": {
        r"^([ +-]*(?:ann +)?)(?:line|vector)\b.*": "",
        r"^([ +-]*(?:ann +)?)box\b": r"\1line",
        r"^([ +-]*(?:ann +)?)(?:circle|ellipse|annulus|centerbox|rotbox) *\[ *(\[[^\]]*\])"
        r"(?:\[[^\]]*\]|[^\]])*": r"\1symbol[\2, .",
    },
}


def _center(region: Any, kind: str) -> Any:
    """Give a region's centre, or None. A CASA box arrives here as a line along its diagonal."""
    if not (isinstance(region, SkyRegion) and region.meta.get("include", 1)):
        return None
    if kind == "crtf" and hasattr(region, "start"):
        start, end = region.start, region.end
        return start.directional_offset_by(start.position_angle(end), start.separation(end) / 2)
    return getattr(region, "center", None)


def _in_icrs(centers: list[Any]) -> SkyCoord:
    """The centres, converted a frame at a time, which is far quicker than one by one."""
    degrees = np.array([(center.data.lon.deg, center.data.lat.deg) for center in centers]).T
    frames = np.array([center.frame.name for center in centers])
    for name in set(frames):
        icrs = SkyCoord(*degrees[:, frames == name], unit="deg", frame=name).icrs
        degrees[:, frames == name] = icrs.ra.deg, icrs.dec.deg
    return SkyCoord(*degrees, unit="deg")


def region_table(text: str, kind: str) -> RawTable:
    """One object for each centre of a region on the sky, named by the region's text."""
    n_others = len(re.findall(_ANY_REGION[kind], text, re.IGNORECASE | re.MULTILINE))
    for pattern, simpler in _SIMPLER[kind].items():
        text = re.sub(pattern, simpler, text, flags=re.IGNORECASE | re.MULTILINE)
    # A source's circle and the rings of its background are one object.
    found: dict[tuple[str, float, float], tuple[Any, str]] = {}
    for region in Regions.parse(text, format=kind):
        if (center := _center(region, kind)) is not None:
            n_others -= 1
            label = (
                getattr(region, "text", None) or region.meta.get("text") or region.meta.get("label")
            )
            key = center.frame.name, center.data.lon.deg, center.data.lat.deg
            found.setdefault(key, (center, str(label or "").removeprefix("~")))
    if not found:
        raise AstrokmError(
            "None of its regions has a centre on the sky. In DS9 or CASA, save them in fk5 or icrs."
        )
    centers, labels = zip(*found.values(), strict=True)
    table = raw_from_object(_in_icrs(list(centers)))
    names = [RawColumn("name", np.array(labels, object))] if any(labels) else []
    remark = f"Left out regions that are excluded, or have no centre on the sky: {n_others:,}."
    return replace(table, columns=[*names, *table.columns], remarks=[remark] * (n_others > 0))
