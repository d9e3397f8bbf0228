"""The centres of the regions in a DS9 or CASA file, which the `regions` package reads."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.coordinates import SkyCoord
from regions import Regions, SkyRegion

from astrokm.errors import AstrokmError
from astrokm.sources.formats.in_memory import raw_from_object
from astrokm.sources.raw import RawColumn, RawTable

_SHAPE = re.compile(r"(?:^|;) *[+-]?(?!fk[45]\b|[jb]\d{4}\b)[a-z]+[( ] *[+-]?[\d.]", re.I | re.M)


def _icrs_centers(regions: list[Any]) -> SkyCoord:
    """Converted a frame at a time, which is far quicker than one by one."""
    rows = defaultdict(list)
    for row, region in enumerate(regions):
        rows[region.center.frame.name].append(row)
    degrees = np.empty((2, len(regions)))
    for same in rows.values():
        centers = [regions[row].center for row in same]
        lon, lat = [c.data.lon.deg for c in centers], [c.data.lat.deg for c in centers]
        icrs = SkyCoord(lon, lat, unit="deg", frame=centers[0].frame.replicate_without_data()).icrs
        degrees[:, same] = icrs.ra.deg, icrs.dec.deg
    return SkyCoord(*degrees, unit="deg")


def region_table(text: str, name: str) -> RawTable:
    """One object for each centre of a region on the sky, named by the region's text."""
    regions = list(Regions.parse(text, format=name))
    usable = [
        region
        for region in regions
        if isinstance(region, SkyRegion)
        and hasattr(region, "center")
        and region.meta.get("include", 1)
    ]
    if not usable:
        raise AstrokmError(
            "None of its regions has a centre on the sky. In DS9 or CASA, save them in fk5 or icrs."
        )
    n_others = max(len(regions), len(_SHAPE.findall(text))) - len(usable)
    # A source's circle and the rings of its background are one object.
    centers = [(r.center.frame.name, r.center.data.lon.deg, r.center.data.lat.deg) for r in usable]
    first = dict(zip(centers[::-1], usable[::-1], strict=True))
    usable = [first[center] for center in dict.fromkeys(centers)]
    found = raw_from_object(_icrs_centers(usable))
    texts = [
        getattr(region, "text", None) or region.meta.get("text") or region.meta.get("label", "")
        for region in usable
    ]
    names = [RawColumn("name", np.array(texts, object))] if any(texts) else []
    remark = f"Left out regions that are excluded, or have no centre on the sky: {n_others:,}."
    return replace(found, columns=[*names, *found.columns], remarks=[remark] if n_others else [])
