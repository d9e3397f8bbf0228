"""The places that `--at` names, in any of the forms that a user may give."""

from typing import Any

from astrokm.api.array_inputs import position_texts
from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_position_deg


def checked_places(at: Any) -> list[str] | None:
    """Each distinct place as "RA DEC" in decimal degrees, which is how a run records it."""
    places = map(_in_degrees, position_texts(at))
    return list(dict.fromkeys(places)) or None


def _in_degrees(text: str) -> str:
    if (position_deg := parse_position_deg(text)) is None:
        raise AstrokmError(
            f'--at needs an RA and a Dec, such as "56.6 24.1" or "03:46:24 +24:07", not {text!r}.'
        )
    return " ".join(repr(round(angle, 9)) for angle in position_deg)
