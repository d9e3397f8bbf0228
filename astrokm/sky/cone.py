"""A circle on the sky."""

from typing import NamedTuple


class Cone(NamedTuple):
    """All positions within a radius of an ICRS centre."""

    ra_deg: float
    dec_deg: float
    radius_deg: float
