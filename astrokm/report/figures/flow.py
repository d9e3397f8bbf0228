"""The flow of objects from one run's clusters to another's, as ribbons between two stacks."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from astrokm.analysis.agreement import Agreement
from astrokm.arrays import Floats, Ints
from astrokm.report.figures.colours import FULL, MUTED, PALEST, SHADES
from astrokm.report.figures.page import size_pt

_MAX_RIBBONS = 600
_GAPS = 0.12  # the share of the height left between the bars
_BAR = 0.07
_NUMBER_ROOM = 0.25
_NUMBER_PT = 8


def draw_flow(axes: Axes, agreement: Agreement, colours_a: Ints, colours_b: Ints) -> None:
    """Draw a ribbon for the members that each two clusters share, paler between matched ones."""
    table, partners = agreement.table, agreement.partners
    axes.set(xlim=(-_BAR - _NUMBER_ROOM, 1 + _BAR + _NUMBER_ROOM), ylim=(1, 0))
    if not table.nnz:
        axes.text(0.5, 0.5, "No members\nin common", ha="center", color=MUTED)
        return
    rows, columns = table.tocoo().coords
    shares = table.data / table.sum() * (1 - _GAPS)
    # Each cluster of B goes beside its main source, so that few ribbons cross.
    ranks_b = np.argsort(np.argsort(table.argmax(axis=0), kind="stable"))
    ranks_a = np.arange(table.shape[0])
    tops_a = _stack(ranks_a[rows], ranks_b[columns], shares)
    tops_b = _stack(ranks_b[columns], ranks_a[rows], shares)
    moved = partners[rows] != columns
    shown = np.argsort(-shares)[:_MAX_RIBBONS]
    shown = shown[np.argsort(moved[shown], kind="stable")]
    fills = SHADES[np.where(moved[shown], FULL, PALEST), colours_a[rows[shown]]]
    _draw_bands(axes, np.linspace(0, 1, 25), (tops_a[shown], tops_b[shown]), shares[shown], fills)
    _draw_bars(axes, -_BAR, rows, (tops_a, shares), colours_a)
    _draw_bars(axes, 1, columns, (tops_b, shares), colours_b)


def _stack(own: Ints, other: Ints, shares: Floats) -> Floats:
    """Place the top of each ribbon on one side, in order of its cluster there and then opposite."""
    order = np.lexsort((other, own))
    bars = np.unique(own, return_inverse=True)[1]
    tops = np.empty(len(shares))
    tops[order] = shares[order].cumsum() - shares[order]
    stacked: Floats = tops + _GAPS * (bars + 0.5) / (bars.max() + 1)
    return stacked


def _draw_bands(
    axes: Axes, x: Floats, tops: tuple[Floats, Floats], heights: Floats, fills: Floats
) -> None:
    ease = (1 - np.cos(np.linspace(0, np.pi, len(x)))) / 2
    upper = tops[0][:, None] + (tops[1] - tops[0])[:, None] * ease
    y = np.hstack([upper, upper[:, ::-1] + heights[:, None]])
    outlines = np.stack(np.broadcast_arrays(np.append(x, x[::-1]), y), axis=-1)
    axes.add_collection(
        PolyCollection(list(outlines), facecolors=fills, linewidths=0), autolim=False
    )


def _draw_bars(
    axes: Axes, left: float, owners: Ints, ribbons: tuple[Floats, Floats], colours: Ints
) -> None:
    clusters, bars = np.unique(owners, return_inverse=True)
    heights, tops = np.bincount(bars, ribbons[1]).astype(float), np.ones(len(clusters))
    np.minimum.at(tops, bars, ribbons[0])
    _draw_bands(
        axes, np.array([left, left + _BAR]), (tops, tops), heights, SHADES[FULL, colours[clusters]]
    )
    x, align = (left - 0.03, "right") if left < 0 else (left + _BAR + 0.03, "left")
    line, last = _NUMBER_PT / size_pt(axes)[1], -1.0
    for middle, cluster in sorted(zip(tops + heights / 2, clusters, strict=True)):
        if middle - last >= line:
            axes.text(x, middle, str(cluster), ha=align, va="center", size=_NUMBER_PT)
            last = middle
