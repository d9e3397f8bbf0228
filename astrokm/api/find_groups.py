"""Finding groups in arrays, with no database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from astrokm.analysis.statistics.positions import position_stats
from astrokm.api.array_inputs import (
    Features,
    feature_columns,
    holds_positions,
    positions_deg,
    read_table,
)
from astrokm.api.places import checked_places
from astrokm.arrays import Floats, Ints, Mask, padded
from astrokm.catalogs.features import errors_of, numbers_of, with_group_features
from astrokm.catalogs.selection import Selection
from astrokm.core.checks import as_floats
from astrokm.core.groups.method import GroupsMethod
from astrokm.core.method import Sample
from astrokm.core.model import BACKGROUND
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Column
from astrokm.store.catalogs import describe_columns


@dataclass(frozen=True, eq=False)
class FoundGroups:
    """What `find_groups` returns. The most convincing group is number 0."""

    labels: Ints  # (n,); -1 for the field, and for an object that lacks a position or a feature
    probabilities: Floats  # (n,), of belonging to the likeliest group; NaN for one that lacks any
    centers: Floats  # (k, 2), RA and Dec in degrees
    means: Floats  # (k, d), of the features
    mean_errors: Floats  # (k, d)
    spreads: Floats  # (k, d), with measurement errors taken out
    significance: Floats  # (k,)
    expected_members: Floats  # (k,)
    median_radius_deg: Floats  # (k,)
    density_contrast: Floats  # (k,), on the sky
    peak_contrast: Floats  # (k,), at the centre, in position and features together
    features: tuple[str, ...]  # the names of a table's columns that were used

    @property
    def k(self) -> int:
        """The number of groups, which may be 0."""
        return len(self.centers)

    def __repr__(self) -> str:
        return f"FoundGroups(k={self.k}, sizes={np.bincount(self.labels + 1)[1:].tolist()})"


def find_groups(
    ra_deg: Any,
    dec_deg: Any = None,
    features: Any = None,
    errors: Any = None,
    seed: int = 0,
    *,
    at: Any = None,
    model: str | None = None,
) -> FoundGroups:
    """Find the groups that stand out from the field, with each object's probability.

    Parameters
    ----------
    ra_deg, dec_deg : arrays shaped (n,)
        In degrees, or with an astropy unit. One SkyCoord, Table or DataFrame may stand for both.
    features : array shaped (n, d) or (n,), Table or DataFrame, optional
        Measurements that a group's members share, such as proper motions. Where a table gives the
        positions, these may be names of its columns, and by default are chosen as `find` does.
    errors : like `features`, optional
        The measurement error of each value.
    seed : int
        The same input and seed give the same groups.
    at : str, (RA, Dec) in degrees, SkyCoord, or a list of these, optional
        Also fit a group at each of these places, and report it however weak.
    model : "clumps" or "haloes", optional
        By default haloes for galaxies with redshifts, and clumps for all else.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> field, clump = rng.uniform(-1, 1, (2, 1000)), rng.normal(0, 0.03, (2, 100))
    >>> ra_deg, dec_deg = np.hstack([field, clump])
    >>> astrokm.find_groups(ra_deg % 360, dec_deg).k
    1
    """
    if holds_positions(ra_deg) and dec_deg is not None:  # the rest have each come one place early
        dec_deg, features, errors = None, dec_deg, errors if features is None else features
    if holds_positions(ra_deg) and _names_columns(features):
        names, columns, sigmas = _from_table(ra_deg, features, errors)
    else:
        names, columns, sigmas = _from_arrays(positions_deg(ra_deg, dec_deg), features, errors)
    usable: Mask = np.logical_and.reduce(np.isfinite(columns))
    kept_errors = [None, None, *(e if e is None else e[usable] for e in sigmas)] if sigmas else None
    method = GroupsMethod(seed=seed, model=model, at=checked_places(at))
    fit = method.fit(Sample(columns[:, usable], Sphere(), errors=kept_errors))
    figures = (fit.centers, fit.feature_figures["error"], fit.feature_figures["spread"])
    means, mean_errors, spreads = (each[:, 2:] for each in figures)
    return FoundGroups(
        padded(fit.labels, usable, BACKGROUND),
        padded(fit.probabilities, usable),
        fit.centers[:, :2],
        means,
        mean_errors,
        spreads,
        features=names,
        **position_stats(*columns[:2, usable], fit.labels, *fit.centers.T[:2])._asdict()
        | fit.cluster_figures,
    )


_Measurements = tuple[tuple[str, ...], Floats, Sequence[Floats | None]]  # names, columns, errors


def _names_columns(features: Any) -> bool:
    is_list = isinstance(features, list | tuple) and all(isinstance(f, str) for f in features)
    return is_list or isinstance(features, str | None)


def _from_arrays(positions: list[Any], features: Any, errors: Any) -> _Measurements:
    values, described = ([], Features(None, ())) if features is None else feature_columns(features)
    # Errors go with the features in order, whatever they are called.
    sigmas = [] if errors is None else feature_columns(errors, described._replace(names=None))[0]
    columns = [np.atleast_1d(as_floats(each, "A position", "deg")) for each in positions]
    shapes = {np.shape(each) for each in (*columns, *values, *sigmas)}
    if len(shapes) > 1 or len(sigmas) not in (0, len(values)):
        raise AstrokmError("Give RA and Dec shaped (n,), and features and errors shaped (n, d).")
    return described.names or (), np.array([*columns, *values]), sigmas


def _from_table(table: Any, features: Any, errors: Any) -> _Measurements:
    read = read_table(table)
    records = describe_columns(read.columns, plain=True)
    pairs = zip(records, read.columns, strict=True)
    named = {name: column for record, column in pairs for name in (column.name, record.name)}

    def column(name: str) -> Column:
        for known in (name, *(each for each in named if each.casefold() == name.casefold())):
            if known in named:
                return named[known]
        raise AstrokmError(f"The table has no column {name!r} beside its positions.")

    asked = Selection.of(features=features, errors=errors, with_sky=True)
    chosen = with_group_features(asked, [r for r in records if r.type != "TEXT"], column)
    names = chosen.features or ()
    columns = [read.ra_deg, read.dec_deg, *(numbers_of(column(name)) for name in names)]
    sigmas = [
        None if error == "none" else padded(errors_of(column(error), column(name).unit), read.kept)
        for name, error in zip(names, chosen.errors or (), strict=True)
    ]
    return names, np.array([padded(values, read.kept) for values in columns]), sigmas
