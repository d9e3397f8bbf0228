"""Cutting the sky into tiles that hold about equal numbers of objects.

The cuts are planned on a draw of the objects that depends on their positions alone, so the same
objects get the same tiles in any order, stored or linked.
"""

import math
from collections.abc import Sequence

import numpy as np

from astrokm.arrays import Floats, Ints
from astrokm.core.space import Columns
from astrokm.core.tiles.tile import Cap, Nearby, Tile, along
from astrokm.sky.meaning import Meaning
from astrokm.sky.plane import axes_about, from_plane
from astrokm.sky.vectors import ra_dec_deg, unit_vectors

UNCUT_OBJECTS = 300_000  # a piece with no more stays whole, as a cone about one cluster should
TILE_OBJECTS = 100_000  # before the margin; in larger tiles the finders are slower for each object
DRAWN_OBJECTS = 400_000  # they set the counts of 7,000 tiles to 13%
MARGIN_SHARE = 0.07  # of a tile's width; it adds a third to the work
LEAST_MARGIN_DEG = 0.3  # four half-light radii of the widest globular cluster
LEAST_WIDTH_DEG = 1.5  # the halves of a narrower tile would be mostly margin
NEARBY_SHARE = 1 / 16  # of the objects, from one layer to the next, whose tiles are 4 times as wide
FEWEST_IN_PIECE = 30  # a smaller piece of the footprint has no field of its own to measure
FEWEST_IN_PEAK = 10  # fewer cannot be told from a chance speck, however empty the sky about them
PIECE_GAP = 0.2  # of its radius: the empty ring around a separate piece

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing


def drawn_rows(columns: Columns, most: int = DRAWN_OBJECTS) -> Ints:
    """A fair draw of at most so many rows. A draw from the draws of parts is that of the whole."""
    keys = np.zeros(len(columns[0]), np.uint64)
    for degrees in columns[:2]:
        keys = (keys ^ keys >> np.uint64(32) ^ np.float32(degrees).view(np.uint32)) * _SCRAMBLE
    rows = np.argpartition(keys, most)[:most] if len(keys) > most else np.arange(len(keys))
    return rows[np.argsort(keys[rows])]


def lay_out(drawn: Columns, n_objects: int, meanings: Sequence[Meaning] | None) -> list[Tile]:
    """The tiles for n objects, given the columns of their `drawn_rows`.

    Each separate piece of the footprint is tiled alone. A piece that had to be cut is covered
    again by coarser tiles of its nearest objects, among which lie the groups that look widest.
    """
    vectors, n_drawn, tiles = unit_vectors(drawn[0], drawn[1]), len(drawn[0]), []
    for caps, rows in _pieces(vectors):
        if len(rows) * n_objects <= UNCUT_OBJECTS * n_drawn:
            tiles.append(Tile(caps))
            continue
        tile, nearby = Tile(caps), _nearby(meanings or ())
        while True:
            n_tiles = math.ceil(len(rows) * n_objects / (n_drawn * TILE_OBJECTS))
            layer = _cut(tile, vectors[:, rows], n_tiles)
            tiles += layer
            if len(layer) == 1 or nearby is None:
                break
            nearness = nearby.sign * drawn[nearby.column][rows]
            least = float(np.quantile(nearness, 1 - NEARBY_SHARE))
            if np.mean(nearness >= least) > 0.5:  # so many share one value that it tells nothing
                break
            tile, rows = Tile(caps, nearby=nearby._replace(least=least)), rows[nearness >= least]
    return tiles


def _nearby(meanings: Sequence[Meaning]) -> Nearby | None:
    """The column that tells near objects from far ones, if there is one."""
    for column, (role, _, convention) in enumerate(meanings):
        if role == "parallax":
            return Nearby(column, 1.0)
        if role in ("velocity", "redshift", "photometric_redshift") and convention != "stellar":
            return Nearby(column, -1.0)
    return None


def _cut(tile: Tile, vectors: Floats, n_tiles: int) -> list[Tile]:
    """Cut a tile across its longest axis, and each part again, until there are so many."""
    variances, axes = np.linalg.eigh(np.cov(vectors, bias=True))
    width_deg = math.degrees(math.sqrt(12 * max(variances[-1], 0)))  # as for an even strip
    if n_tiles <= 1 or width_deg < LEAST_WIDTH_DEG:
        margin_deg = max(MARGIN_SHARE * width_deg, LEAST_MARGIN_DEG) if tile.margin_deg else 0.0
        return [tile._replace(margin_deg=margin_deg)]
    axis, n_first = axes[:, -1], n_tiles // 2
    heights = along(axis, vectors)
    # A seam through an object would leave it to rounding which tile counts it, if either does.
    above = np.quantile(heights, 1 - n_first / n_tiles, method="higher")
    height = (above + heights.max(where=heights < above, initial=heights.min())) / 2
    first, parts = Cap.about(axis, math.acos(height)), []
    for cap, count in ((first, n_first), (first.opposite(), n_tiles - n_first)):
        part = Tile((*tile.caps, cap), LEAST_MARGIN_DEG, tile.nearby)
        parts += _cut(part, vectors[:, cap.holds(vectors)], count)
    return parts


def sky_about_lone_peaks(columns: Columns) -> Floats | None:
    """Randoms (2, n) about a sample of separate clusters with no field; None for any other.

    A piece of a footprint is filled up to its edge, where 44% of its area lies beyond three
    quarters of its radius. A cluster of n thins out, and has under √n members there. The empty sky
    about such clusters is what shows them, so it counts as observed.
    """
    if not 2 * FEWEST_IN_PEAK <= len(columns[0]) <= TILE_OBJECTS:
        return None
    vectors = unit_vectors(columns[0], columns[1])[:, drawn_rows(columns)]
    pieces = [vectors[:, rows] for _, rows in _pieces(vectors, FEWEST_IN_PEAK)]
    chords = [np.linalg.norm(own.T - own.mean(axis=1), axis=1) for own in (vectors, *pieces)]
    excess = sum((own > 0.75 * own.max()).sum() - math.sqrt(len(own)) for own in chords[1:])
    if len(pieces) < 2 or excess > 0:
        return None
    share = (np.arange(10_000) + 0.5) / 10_000  # a sunflower covers a circle evenly
    turns = share * len(share) * np.pi * (3 - math.sqrt(5))
    offsets = min(2 * chords[0].max(), 2) * np.sqrt(share) * [np.cos(turns), np.sin(turns)]
    return np.array(ra_dec_deg(from_plane(axes_about(vectors.sum(axis=1) + 1e-9), offsets)))


def _pieces(vectors: Floats, fewest: int = FEWEST_IN_PIECE) -> list[tuple[tuple[Cap, ...], Ints]]:
    """The caps and rows of each part of the footprint that empty sky rings round.

    The largest piece takes all the sky that the others leave, so that every object has a tile.
    """
    seeds, caps = np.full(vectors.shape[1], -1), {}
    while (seeds < 0).any():
        seed = int(seeds.argmin())
        caps[seed], rows = _grown(vectors, seed, seeds, min(fewest, len(seeds)))
        seeds[rows] = seed
    *others, largest = sorted(np.unique(seeds).tolist(), key=lambda seed: (seeds == seed).sum())
    bounds: dict[int, tuple[Cap, ...]] = {seed: (caps[seed],) for seed in others}
    bounds[largest] = tuple(caps[seed].opposite() for seed in others)
    return [(own, np.flatnonzero(seeds == seed)) for seed, own in bounds.items()]


def _grown(vectors: Floats, seed: int, earlier: Ints, fewest: int) -> tuple[Cap, Ints]:
    """Widen a circle about one object until the ring around it is empty.

    `earlier` names the piece that each object is in so far. One that is reached is taken whole.
    """
    nearness = along(vectors[:, seed], vectors)
    inside, n_before = nearness >= np.partition(nearness, -fewest)[-fewest], 0
    while (n_inside := int(np.count_nonzero(inside))) > n_before:
        total = vectors.compress(inside, axis=1).sum(axis=1)
        axis = total / (np.linalg.norm(total) or 1)
        nearness, n_before = along(axis, vectors), n_inside
        radius = math.acos(np.clip(nearness[inside].min() - 1e-12, -1, 1))
        inside |= nearness >= math.cos(min(radius * (1 + PIECE_GAP), math.pi))
        if len(reached := earlier[inside & (earlier >= 0)]):
            inside |= np.isin(earlier, reached)
    return Cap.about(axis, radius * (1 + PIECE_GAP / 2)), np.flatnonzero(inside)
