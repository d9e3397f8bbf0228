"""The options of `plot`, as typed or as given in Python, checked and made into a `View`."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from astrokm.api.array_inputs import position_text
from astrokm.catalogs.member_lists import cluster_numbers
from astrokm.errors import AstrokmError
from astrokm.report.figures.view import Limits, View
from astrokm.sky.angles import parse_position_deg, parse_radius_deg, plain_signs
from astrokm.store.records import RunRecord


def view_of(run: RunRecord, options: dict[str, Any]) -> View:
    """From `cluster`, `frame`, `center`, `radius`, `slice`, `xlim`, `ylim`, `title` and `ax`."""
    frame, center, radius = (options[name] for name in ("frame", "center", "radius"))
    if frame not in (None, "icrs", "galactic"):
        raise AstrokmError(f"--frame must be icrs or galactic, not {frame!r}.")
    if center is not None and radius is None:
        raise AstrokmError('--center needs a radius too, such as --radius "30arcmin".')
    view = View(
        cluster_numbers(run, options["cluster"], background=False),
        frame,
        None if center is None else _center_deg(center),
        None if radius is None else parse_radius_deg(radius),
        _limits("--xlim", options["xlim"]),
        _limits("--ylim", options["ylim"]),
        None if options["title"] is None else str(options["title"]),
        _several(options["ax"]),
        _limits("--slice", options["slice"]),
    )
    if view.radius_deg and (view.xlim or view.ylim):
        raise AstrokmError("Zoom with --radius, or else with --xlim and --ylim, but not with both.")
    if not all(isinstance(axes, Axes) for axes in view.axes):
        raise AstrokmError("ax= must be matplotlib Axes, or a list of them.")
    return view


def _several(given: Any) -> list[Any]:
    return [] if given is None else np.array(given, object).ravel().tolist()


def _center_deg(center: Any) -> tuple[float, float]:
    text = position_text(center)
    if (position_deg := parse_position_deg(text)) is None:
        raise AstrokmError(f'Cannot read the centre {text!r}. Write it as --center "202.0 -31.5".')
    return position_deg


def _limits(flag: str, given: str | Sequence[float] | None) -> Limits | None:
    if given is None:
        return None
    try:
        first, second = map(
            float, plain_signs(given).split(",") if isinstance(given, str) else given
        )
    except (TypeError, ValueError):
        first = second = 0
    if first == second or not math.isfinite(second - first):
        raise AstrokmError(f"{flag} needs two different numbers, such as -5,20, not {given!r}.")
    return first, second
