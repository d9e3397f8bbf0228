"""Search each tile alone, and then keep one copy of each group."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol, Self

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.checks import checked_columns
from astrokm.core.method import Sample
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit, Memberships
from astrokm.core.space import Columns, Sphere
from astrokm.core.tiles.layout import drawn_rows, lay_out
from astrokm.core.tiles.model import CLAIM, TiledModel, TileModel, claims_of, packed, settled, taken
from astrokm.core.tiles.tile import Nearby, Tile, rows_by_tile
from astrokm.core.tiles.workers import FEWEST_FOR_PROCESSES, Arrays, in_processes, resumed
from astrokm.errors import AstrokmError

REACH_RADII = 4.0  # half-number radii, which hold 94% of a Plummer profile
CLEAR_SPREADS = 2.5  # from a cut to a group's centre; a field that the cut ends gives under 1.8
SHARED_MEMBERS = 1 / 3  # a group with more of its members in larger ones is a copy or a fragment


class Finder(Protocol):
    """A method that finds the groups in one tile."""

    @property
    def name(self) -> str:
        """The name under which its model is restored."""

    def fit_tile(self, sample: Sample) -> Fit:
        """Find the groups in a sample, which is taken whole."""

    def within(self, tile: Tile) -> "Finder":
        """The same method, with only those of its options' places that lie in the tile."""


class Found(NamedTuple):
    """What one tile offers. The centres and figures have a row for each of its groups."""

    n_objects: int  # in the tile itself, or 0 if it is a coarse one
    claims: Any  # only of the groups that are centred in the tile
    centers: Floats
    model: str  # packed
    cluster_figures: dict[str, Floats]
    feature_figures: dict[str, Floats]

    def as_arrays(self) -> Arrays:
        """The same as flat arrays, which a file can hold."""
        return {
            **dict(zip(self._fields, (*self[:3], self.model.encode()), strict=False)),
            **{f"cluster.{name}": values for name, values in self.cluster_figures.items()},
            **{f"feature.{name}": values for name, values in self.feature_figures.items()},
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `as_arrays`."""
        by_cluster, by_feature = (
            {key.removeprefix(kind): values for key, values in arrays.items() if kind in key}
            for kind in ("cluster.", "feature.")
        )
        n_objects, claims, centers, model = (arrays[name] for name in cls._fields[:4])
        return cls(int(n_objects), claims, centers, bytes(model).decode(), by_cluster, by_feature)


def fit_in_tiles(finder: Finder, sample: Sample) -> Fit:
    """Find the groups in a sample. One of a single tile is just handed to the finder."""
    columns = checked_columns(sample.columns, Sphere())
    n = len(columns[0])
    tiles = lay_out(taken(columns, drawn_rows(columns)), n, sample.meanings) if n else []
    if len(tiles) <= 1:
        return finder.fit_tile(sample)
    sample = replace(sample, columns=columns, n_searched=sample.n_searched or n)
    rows = dict(rows_by_tile(tiles, columns))
    results = resumed(
        [f"tile-{number}" for number in range(len(tiles))],
        lambda i: partial(search_tile, finder, tiles[i], _part(sample, rows[i]), rows[i]),
        partial(in_processes, n_objects=n),
        sample.finished if n >= FEWEST_FOR_PROCESSES else None,
        sample.progress,
    )
    found = [Found.from_arrays(each) for each in results]
    return merged(finder, tiles, found).fit(columns, np.arange(n))


def _part(sample: Sample, rows: Ints) -> Sample:
    """Some of a sample's objects, to be sent to another process, which reports no progress."""
    (magnitudes,) = taken([sample.magnitudes], rows)
    some = {"columns": taken(sample.columns, rows), "errors": taken(sample.errors, rows)}
    return replace(sample, **some, magnitudes=magnitudes, progress=Sample.progress, finished=None)


def search_tile(finder: Finder, tile: Tile, sample: Sample, rows: Ints) -> Arrays:
    """Search the objects of a tile and its margin, which have these rows in the whole search."""
    if (randoms_deg := sample.randoms_deg) is not None:
        ((_, near),) = rows_by_tile([tile._replace(nearby=None)], randoms_deg)
        sample = replace(sample, randoms_deg=taken(randoms_deg, near))
    try:
        fit = finder.within(tile).fit_tile(sample)
    except AstrokmError:
        if tile.nearby is None:
            raise
        # The nearest objects alone may be unfit to search, as are the stars in a redshift survey.
        return Found(
            0, np.empty(0, CLAIM), np.empty((0, len(sample.columns))), "", {}, {}
        ).as_arrays()
    assert fit.memberships is not None
    radii_deg = fit.cluster_figures["median_radius_deg"]
    # Two tiles may each put a centre on the other's side of a seam, so both may offer that group.
    own = tile.outside_deg(fit.centers.T) <= np.fmin(radii_deg, tile.margin_deg)
    if tile.nearby:
        own &= _clear_of_cut(tile.nearby, sample.columns, fit)
    claims = claims_of(fit.memberships, rows, np.where(own, np.arange(fit.k), -1))
    n_own = 0 if tile.nearby else int((tile.outside_deg(sample.columns) < 0).sum())
    figures = fit.cluster_figures, fit.feature_figures
    return Found(n_own, claims, fit.centers, packed(fit.model), *figures).as_arrays()


def _clear_of_cut(nearby: Nearby, columns: Columns, fit: Fit) -> Mask:
    """Which groups lie wholly among the nearby objects. The cut itself can look like a peak."""
    assert fit.memberships is not None
    rows, groups, chances = fit.memberships
    centers = fit.centers[:, nearby.column]
    squares = np.bincount(
        groups, chances * (columns[nearby.column][rows] - centers[groups]) ** 2, fit.k
    )
    spreads = np.sqrt(squares / np.bincount(groups, chances, fit.k).clip(min=1))
    clear: Mask = nearby.sign * centers - nearby.least > CLEAR_SPREADS * spreads
    return clear


class Merged(NamedTuple):
    """The groups of a whole search, each once."""

    model: TiledModel
    rows: Ints  # of the objects that have a membership, rising
    memberships: Memberships  # whose rows are places among `rows`
    cluster_figures: dict[str, Floats]
    feature_figures: dict[str, Floats]

    def fit(self, columns: Columns, rows: Ints) -> Fit:
        """The fit to the objects with these rising rows, which must include all of `self.rows`."""
        places, clusters, chances = self.memberships
        places = rows.searchsorted(self.rows)[places]
        labels, greatest = np.full(len(rows), BACKGROUND, np.int32), np.zeros(len(rows))
        labels[places[chances > 0.5]] = clusters[chances > 0.5]
        np.maximum.at(greatest, places, chances)
        return replace(
            Fit.of(self.model, columns, labels),
            probabilities=greatest,
            memberships=Memberships(places, clusters, chances),
            cluster_figures=self.cluster_figures,
            feature_figures=self.feature_figures,
        )


def merged(finder: Finder, tiles: Sequence[Tile], found: Sequence[Found]) -> Merged:
    """Keep one copy of each group that the tiles offer, and number those that are kept."""
    firsts = np.cumsum([0, *(len(each.centers) for each in found)])
    claims = np.concatenate([each.claims for each in found])
    claims["cluster"] += np.repeat(firsts[:-1], [len(each.claims) for each in found])
    centers = np.concatenate([each.centers for each in found])
    sources = np.repeat(np.arange(len(found)), np.diff(firsts))
    by_cluster = _stacked([each.cluster_figures for each in found], np.diff(firsts))
    by_feature = _stacked([each.feature_figures for each in found], np.diff(firsts))
    wanted = _wanted(tiles, sources, centers, by_cluster["median_radius_deg"])
    kept = _distinct(claims[wanted[claims["cluster"]]], sources)
    # Clumps come in the order of their significance, and haloes in that of their richness.
    sizes = np.bincount(claims["cluster"], claims["probability"] > 0.5, len(centers))
    merits = sizes if "reliability" in by_cluster else by_cluster["significance"]
    kept = kept[np.argsort(-merits[kept], kind="stable")]
    numbers = np.full(len(centers), -1)
    numbers[kept] = np.arange(len(kept))
    claims["cluster"] = numbers[claims["cluster"]]
    claims = claims[claims["cluster"] >= 0]
    rows, claims["row"] = np.unique(claims["row"], return_inverse=True)
    models = zip(tiles, np.split(numbers, firsts[1:-1]), (f.model for f in found), strict=True)
    giving = [TileModel(*each) for each in models if (each[1] >= 0).any()]
    return Merged(
        TiledModel(Sphere(), centers[kept], finder.name, giving),
        rows,
        settled([claims]),
        {name: values[kept] for name, values in by_cluster.items()},
        {name: values[kept] for name, values in by_feature.items()},
    )


def _wanted(tiles: Sequence[Tile], sources: Ints, centers: Floats, radii_deg: Floats) -> Mask:
    """Whether each group counts. One from a coarse tile must be too wide for the fine margins."""
    wanted: Mask = np.array([tile.nearby is None for tile in tiles])[sources]
    fine = [tile for tile in tiles if tile.nearby is None]
    for number, groups in rows_by_tile(fine, centers.T):
        wanted[groups] |= REACH_RADII * radii_deg[groups] > fine[number].margin_deg
    return wanted


def _distinct(claims: Any, sources: Ints) -> Ints:
    """The groups that are no copies, largest first. `sources` has each group's tile.

    Of copies, the one with most members is the one that no edge has cut short.
    """
    claims = claims[np.argsort(claims["cluster"], kind="stable")]
    groups, starts = np.unique(claims["cluster"], return_index=True)
    distinct_rows, places = np.unique(claims["row"], return_inverse=True)
    members, chances = (np.split(each, starts[1:]) for each in (places, claims["probability"]))
    sizes = np.bincount(claims["cluster"], claims["probability"])[groups]
    # For each object: the greatest probability that a kept group gives it, and that group's tile.
    held, holders, kept = np.zeros(len(distinct_rows)), np.full(len(distinct_rows), -1), []
    for index in np.argsort(-sizes, kind="stable"):
        rows, own, source = members[index], chances[index], sources[groups[index]]
        shared = np.minimum(own, held[rows]) @ (holders[rows] != source)
        if shared <= SHARED_MEMBERS * sizes[index]:
            gained = own > held[rows]
            held[rows[gained]], holders[rows[gained]] = own[gained], source
            kept.append(groups[index])
    return np.array(kept, int)


def _stacked(figures: Sequence[dict[str, Floats]], counts: Ints) -> dict[str, Floats]:
    """All tiles' figures end to end, with NaN where a tile's finder did not give one."""
    shapes = {name: values.shape[1:] for own in figures for name, values in own.items()}
    pairs = list(zip(figures, counts, strict=True))
    return {
        name: np.concatenate([own.get(name, np.full((k, *shape), np.nan)) for own, k in pairs])
        for name, shape in shapes.items()
    }
