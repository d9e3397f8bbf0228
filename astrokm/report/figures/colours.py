"""A colour for each cluster: its own while there are enough, and never that of a neighbour."""

from collections import defaultdict

import numpy as np
from matplotlib.colors import to_rgba_array

from astrokm.arrays import Floats, Ints

# Six of Okabe and Ito's colours, then six that stay apart from them, and from each other, under
# simulated protanopia, deuteranopia and tritanopia. Grey is kept for the background.
PALETTE = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#332288", "#ddcc77", "#661100", "#7a21dd", "#666633", "#882255"),
)
BACKGROUND_GREY = "#bdbdbd"
FREE = -1


def choose_colours(centers: Floats, touching: Ints, wanted: Ints | None = None) -> Ints:
    """Places in the palette for centres shaped (k, d), unequal for each of the `touching` pairs.

    `wanted` holds the colour that each cluster should have if it can, or FREE.
    """
    colours = _spread(centers, np.full(len(centers), FREE) if wanted is None else wanted)
    neighbours = defaultdict(list)
    for first, second in touching.tolist():
        neighbours[first].append(second)
        neighbours[second].append(first)
    for cluster in sorted(neighbours, reverse=True):
        taken = np.bincount(colours[neighbours[cluster]], minlength=len(PALETTE))
        if taken[colours[cluster]] and not taken.all():
            colours[cluster] = taken.argmin()
    return colours


def _spread(centers: Floats, wanted: Ints) -> Ints:
    """Give each free centre the colour whose nearest holder is farthest away."""
    colours, columns = wanted.copy(), np.ascontiguousarray(centers.T)
    to_holder = np.full((len(PALETTE), len(centers)), np.inf)
    for cluster in np.argsort(wanted == FREE, kind="stable"):
        if colours[cluster] == FREE:
            colours[cluster] = to_holder[:, cluster].argmax()
        row = to_holder[colours[cluster]]
        np.minimum(row, ((columns - centers[cluster, :, None]) ** 2).sum(axis=0), out=row)
    return colours


def as_rgb(colours: Ints) -> Floats:
    """Rows of red, green and blue, and a last one of grey, which the label -1 picks."""
    rgb: Floats = to_rgba_array([*PALETTE, BACKGROUND_GREY])[np.append(colours, -1), :3]
    return rgb


def tinted(rgb: Floats, strength: Floats | float) -> Floats:
    """Colours mixed with white. PostScript has no transparency."""
    return 1 - (1 - rgb) * strength
