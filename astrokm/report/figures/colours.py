"""A colour for each cluster, the same in every figure of a run, and its paler shades."""

from collections.abc import Sequence

import numpy as np
from matplotlib.colors import to_rgba_array

from astrokm.arrays import Floats, Ints
from astrokm.core.model import Model
from astrokm.limits import MAX_K

# Six of Okabe and Ito's colours, then six that stay apart from them, and from each other, under
# simulated protanopia, deuteranopia and tritanopia. Grey is kept for the background.
PALETTE = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#332288", "#ddcc77", "#661100", "#7a21dd", "#666633", "#882255"),
)
GREY = len(PALETTE)  # its place among the colours
INK, MUTED, GRID = "#1a1a1a", "#555555", "#d9d9d9"
UNCHOSEN = -1

# Each colour comes in five depths, mixed with white since PostScript has no transparency.
PALEST, FULL = 0, 4
_STRENGTHS = np.array([0.3, 0.3, 0.35, 0.65, 1])[:, None, None]
_GREYS = to_rgba_array(["#c8c8c8", "#949494", "#949494", "#949494", "#404040"])[:, None, :3]
SHADES: Floats = np.hstack([1 - (1 - to_rgba_array(PALETTE)[:, :3]) * _STRENGTHS, _GREYS])
"""Red, green and blue, by depth and colour."""


def distinct_colours(model: Model, chosen: Sequence[int]) -> Ints:
    """`cluster_colours`, but with the `chosen` clusters recoloured if two would look the same."""
    colours = cluster_colours(model)
    if len({*colours[list(chosen)]}) < len(chosen) <= len(PALETTE):
        colours[list(chosen)] = range(len(chosen))
    return colours


def cluster_colours(model: Model, wanted: Ints | None = None) -> Ints:
    """Colour the clusters so that two of the same colour lie as far apart as possible.

    `wanted` holds the colour that each cluster must have, or UNCHOSEN.
    """
    colours = np.full(len(model.centers), UNCHOSEN) if wanted is None else wanted.copy()
    centers = np.ascontiguousarray(model.points.T)
    to_holder = np.full((len(PALETTE), len(colours)), np.inf)
    for cluster in np.argsort(colours == UNCHOSEN, kind="stable")[:MAX_K]:
        if colours[cluster] == UNCHOSEN:
            colours[cluster] = to_holder[:, cluster].argmax()
        row = to_holder[colours[cluster]]
        np.minimum(row, ((centers - centers[:, cluster, None]) ** 2).sum(axis=0), out=row)
    # The time grows as the square of their number, so any more clusters take colours in turn.
    return np.where(colours == UNCHOSEN, np.arange(len(colours)) % len(PALETTE), colours)
