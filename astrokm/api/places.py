"""The places that `--at` names, in any of the forms that a user may give."""

from numbers import Real
from typing import Any

from astrokm.api.array_inputs import is_coordinate
from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_position_deg


def checked_places(at: Any) -> list[str] | None:
    """Each distinct place as "RA DEC" in decimal degrees, which is how a run records it."""
    places = [] if at is None else [_in_degrees(text) for text in _texts(at)]
    return list(dict.fromkeys(places)) or None


def _texts(at: Any) -> list[str]:
    if is_coordinate(at):
        return [f"{each.ra.deg:.9f} {each.dec.deg:.9f}" for each in at.icrs.reshape(-1)]
    if isinstance(at, str) or not hasattr(at, "__len__"):
        return [str(at)]
    if len(at) == 2 and all(isinstance(each, Real) for each in at):
        return [" ".join(f"{each:.9f}" for each in at)]
    return [text for place in at for text in _texts(place)]


def _in_degrees(text: str) -> str:
    if (position_deg := parse_position_deg(text)) is None:
        raise AstrokmError(
            f'--at needs an RA and a Dec, such as "56.6 24.1" or "03:46:24 +24:07", not {text!r}.'
        )
    return " ".join(repr(round(angle, 9)) for angle in position_deg)
