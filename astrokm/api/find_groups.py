"""Finding groups in arrays, with no database."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from astrokm.analysis.statistics.physical import Figures
from astrokm.analysis.statistics.positions import position_stats
from astrokm.api.array_inputs import (
    Features,
    checked_places,
    feature_columns,
    holds_positions,
    positions_deg,
    read_table,
)
from astrokm.arrays import Floats, Ints, Mask, padded
from astrokm.catalogs.corrections import Corrections, Nulls, null_items, with_users_roles
from astrokm.catalogs.features import with_group_features, with_stored_names
from astrokm.catalogs.loading import repeated, usable_objects
from astrokm.catalogs.new_objects import source_columns
from astrokm.catalogs.physical import all_figures
from astrokm.catalogs.selection import Selected, Selection
from astrokm.core.checks import as_floats
from astrokm.core.finder import GroupsMethod
from astrokm.core.model import BACKGROUND
from astrokm.core.result import Fit
from astrokm.errors import AstrokmError, spelled
from astrokm.report.text.remarks import selection_remarks
from astrokm.sky.roles import Roles
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.checks import keep_rows
from astrokm.sources.placeholders import without_placeholders
from astrokm.store.catalogs import stored_columns, unstored_record

_FIGURES = (
    "significance",
    "reliability",
    "expected_members",
    "median_radius_deg",
    "density_contrast",
    "peak_contrast",
)
_UNNAMED = "feature number "  # how a bare array's columns are called in a remark


@dataclass(frozen=True, eq=False)
class FoundGroups:
    """What `find_groups` returns. Number 0 is the most significant clump, or the richest halo."""

    labels: Ints  # (n,); -1 for the field, and for an object that lacks a position or a feature
    probabilities: Floats  # (n,), of belonging to the likeliest group; NaN for one that lacks any
    centers: Floats  # (k, 2), RA and Dec in degrees
    means: Floats  # (k, d), of the features
    mean_errors: Floats  # (k, d)
    spreads: Floats  # (k, d), with measurement errors taken out
    significance: Floats  # (k,)
    reliability: Floats  # (k,), the chance that a halo is real; NaN for clumps
    expected_members: Floats  # (k,)
    median_radius_deg: Floats  # (k,)
    density_contrast: Floats  # (k,), on the sky
    peak_contrast: Floats  # (k,), at the centre, in position and features together
    features: tuple[str, ...]  # the names of a table's columns that were used
    remarks: tuple[str, ...]  # on the objects that were left out, and the repeats
    _measure: Callable[[], Figures] = field(repr=False)

    @cached_property
    def figures(self) -> Figures:
        """All that `find` would store in `cluster_stats`, such as `distance_pc`, shaped (k,)."""
        return self._measure()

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
    as_: Corrections = None,
    null: Nulls = None,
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
    as_, null : optional
        As in `ingest`: the roles of a table's columns, and the numbers that mean "not measured".

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> field, clump = rng.uniform(-1, 1, (2, 1000)), rng.normal(0, 0.03, (2, 100))
    >>> ra_deg, dec_deg = np.hstack([field, clump])
    >>> astrokm.find_groups(ra_deg % 360, dec_deg).k
    1
    """
    # A table stands for both RA and Dec, so the later arguments each move up one place.
    if holds_positions(ra_deg) and dec_deg is not None:
        dec_deg, features, errors = None, dec_deg, errors if features is None else features
    if is_table := holds_positions(ra_deg) and _names_columns(features):
        read = read_table(ra_deg, null_items(null))
        asked = Selection.of(features=features, errors=errors, with_sky=True)
    else:
        read, asked = _from_arrays(positions_deg(ra_deg, dec_deg), features, errors)
        read = without_placeholders(read, Roles(), null_items(null)) if null is not None else read
    if not len(read):
        raise AstrokmError("No object has a position.")
    catalog = with_users_roles(unstored_record(read), read, as_, null_items(null))
    # The objects' ids are their rows in the input.
    ids, named = np.flatnonzero(read.kept_mask), {c.name: c for c in source_columns(read)}
    chosen = with_stored_names(catalog, asked)
    chosen = with_group_features(chosen, catalog, named.__getitem__) if is_table else asked
    selected = usable_objects(catalog, chosen, ids, named.__getitem__)
    fit = GroupsMethod(seed=seed, model=model, at=checked_places(at)).fit(selected.sample())
    ra_deg, dec_deg = selected.columns[:2]
    on_sky = position_stats(ra_deg, dec_deg, fit.labels, fit.centers[:, 0], fit.centers[:, 1])
    figures = on_sky._asdict() | fit.cluster_figures
    measure = partial(_all_figures, figures, selected, fit, named, np.isin(ids, selected.ids))
    fit = repeated(fit, selected.repeats) if selected.repeats else fit
    usable = np.isin(np.arange(len(read.kept_mask)), (selected.repeats or selected).ids)
    fitted = (fit.centers, fit.feature_figures["error"], fit.feature_figures["spread"])
    means, mean_errors, spreads = (each[:, 2:] for each in fitted)
    used = map(selected.catalog.column, selected.selection.features or ())
    names = tuple(c.original_name for c in used if not c.original_name.startswith(_UNNAMED))
    return FoundGroups(
        padded(fit.labels, usable, BACKGROUND),
        padded(fit.probabilities, usable),
        fit.centers[:, :2],
        means,
        mean_errors,
        spreads,
        features=names,
        remarks=tuple(map(spelled, selection_remarks(asked, selected))),
        _measure=measure,
        **{name: figures.get(name, np.full(fit.k, np.nan)) for name in _FIGURES},
    )


def _all_figures(
    known: Figures, selected: Selected, fit: Fit, named: dict[str, Column], fitted: Mask
) -> Figures:
    given = selected.catalog, selected.selection.columns, fit, fit.centers.T[:2]
    return all_figures(known, *given, lambda name: named[name].only(fitted))


def _names_columns(features: Any) -> bool:
    is_list = isinstance(features, list | tuple) and all(isinstance(f, str) for f in features)
    return is_list or isinstance(features, str | None)


def _from_arrays(positions: list[Any], features: Any, errors: Any) -> tuple[Catalog, Selection]:
    values, described = ([], Features(None, ())) if features is None else feature_columns(features)
    # Errors go with the features in order, whatever they are called.
    sigmas = [] if errors is None else feature_columns(errors, described._replace(names=None))[0]
    ra_deg, dec_deg = (np.atleast_1d(as_floats(each, "A position", "deg")) for each in positions)
    shapes = {np.shape(each) for each in (ra_deg, dec_deg, *values, *sigmas)}
    if len(shapes) > 1 or len(sigmas) not in (0, len(values)):
        raise AstrokmError("Give RA and Dec shaped (n,), and features and errors shaped (n, d).")
    names = described.names or [f"{_UNNAMED}{n + 1}" for n in range(len(values))]
    given = zip(names, values, described.units, strict=True)
    columns = [Column(str(name), each, unit=unit and str(unit)) for name, each, unit in given]
    columns += [Column(f"uncertainties {n + 1}", each) for n, each in enumerate(sigmas)]
    read = keep_rows(Catalog(ra_deg, dec_deg, columns=columns), np.isfinite(ra_deg + dec_deg))
    stored = [column.name for column in stored_columns(read)]
    d = len(values)
    return read, Selection.of(features=stored[:d], errors=stored[d:] or ["none"] * d, with_sky=True)
