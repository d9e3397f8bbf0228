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
from astrokm.sky.angles import parse_radius_deg, plain_signs, required_position_deg
from astrokm.store.records import RunRecord


def view_of(run: RunRecord, options: dict[str, Any]) -> View:
    """Check those options of `plot` that choose what is shown, and where it is drawn."""
    frame, center, radius = (options[name] for name in ("frame", "center", "radius"))
    if frame not in (None, "icrs", "galactic"):
        raise AstrokmError(f"--frame must be icrs or galactic, not {frame!r}.")
    if center is not None and radius is None:
        raise AstrokmError('--center needs a radius too, such as --radius "30arcmin".')
    view = View(
        cluster_numbers(run, options["cluster"], background=False),
        frame,
        None if center is None else required_position_deg(position_text(center), "--center"),
        None if radius is None else parse_radius_deg(radius),
        _limits("--xlim", options["xlim"]),
        _limits("--ylim", options["ylim"]),
        None if options["title"] is None else str(options["title"]),
        [] if options["ax"] is None else np.array(options["ax"], object).ravel().tolist(),
        _limits("--slice", options["slice"]),
    )
    if view.radius_deg and (view.xlim or view.ylim):
        raise AstrokmError("Zoom with --radius, or else with --xlim and --ylim, but not with both.")
    if not all(isinstance(axes, Axes) for axes in view.axes):
        raise AstrokmError("ax= must be matplotlib Axes, or a list of them.")
    return view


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
