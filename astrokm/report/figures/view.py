"""What a user may choose about a figure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from matplotlib.axes import Axes

from astrokm.arrays import Ints, Mask
from astrokm.core.model import BACKGROUND
from astrokm.errors import AstrokmError
from astrokm.phrases import counted

Limits: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class View:
    """The part of a run to show, and where. Anything left unset suits the objects."""

    clusters: Sequence[int] = ()  # those to colour; the others are grey
    frame: str | None = None  # icrs, the default, or galactic
    center_deg: tuple[float, float] | None = None  # RA and Dec, whatever the frame
    radius_deg: float | None = None
    xlim: Limits | None = None  # on the sky, degrees of longitude in the frame
    ylim: Limits | None = None
    title: str | None = None
    axes: Sequence[Axes] = ()  # the user's own, one for each panel
    slice_deg: Limits | None = None  # the range of Dec that a wedge shows

    @property
    def zoomed(self) -> bool:
        """Whether the user set the limits."""
        return bool(self.radius_deg or self.xlim or self.ylim or self.slice_deg)

    def chosen(self, labels: Ints) -> Mask:
        """Which of these labels belong to a cluster that is shown in colour."""
        return np.isin(labels, self.clusters) if self.clusters else labels != BACKGROUND

    def users_panels(self, n_panels: int) -> list[Axes]:
        """The user's axes, if any, which must be one for each panel."""
        if self.axes and len(self.axes) != n_panels:
            raise AstrokmError(
                f"This figure has {counted(n_panels, 'panel')}, but ax= gives {len(self.axes)}. "
                "Give a list with one Axes for each, or choose one panel with x= and y=."
            )
        return list(self.axes)

    def require_shown(self, in_view: Mask) -> None:
        """Refuse the user's limits or axes if they would leave the figure blank."""
        if (self.zoomed or self.axes) and not in_view.any():
            raise AstrokmError(
                "Nothing of this run lies within those limits. Plot it without them to see where "
                "it lies; on the sky, limits are in degrees."
            )


WHOLE = View()


def arc_deg(limits: Limits) -> Limits:
    """A range of longitudes, rising. Falling limits, such as 350 and 10, take the shorter way."""
    first, second = limits
    return (first, second + 360) if 180 < first - second < 360 else (min(limits), max(limits))
