"""Velocities, distances, sizes and masses for any method's fit, from the columns with roles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from astrokm.analysis.statistics.physical import (
    Figures,
    Moments,
    SkyClusters,
    is_deep,
    physical_figures,
)
from astrokm.analysis.statistics.velocities import VelocityStats, velocity_stats
from astrokm.arrays import Floats, Ints, Mask
from astrokm.catalogs.measurements import ReadColumn, errors_of, measured
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.velocities import cluster_velocities, velocity_column
from astrokm.core.result import Fit, Memberships
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.roles import Roles
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import read_memberships

_SAMPLED, _SURE_SIGMAS = 300, 4  # stars sampled from each cluster; and the margin, in errors

# Given some rising rows of a fit, this returns a function that reads a column of those alone.
Reader: TypeAlias = Callable[[Ints], ReadColumn]


def all_figures(
    known: Figures,
    catalog: CatalogRecord,
    features: Sequence[str],
    fit: Fit,
    centers_deg: Floats | None,
    read: ReadColumn,
    has_field: bool = True,
    reader: Reader | None = None,
) -> Figures:
    """Add each cluster's velocity, distance, size and mass to the `known` figures of a fit.

    `read` gives a column of the fit's objects. Without `has_field` they are only the possible
    members, and do not show how far the field reaches. A `reader` spares reading every row.
    """
    known = {**cluster_velocities(catalog, features, fit.labels, fit.k, read, fit), **known}
    if centers_deg is None:
        return known
    roles, velocity = catalog.roles, velocity_column(catalog, features)
    reader = reader or (lambda rows: lambda name: read(name).only(rows))
    clusters = SkyClusters(
        lambda: np.array([read(name).numbers() for name in SKY_FEATURES]),
        fit.labels,
        centers_deg,
        fit.memberships,
        has_field,
        partial(_moments, catalog, features, fit, reader),
        roles.parallax_offset_mas,
        roles.parallax_floor_mas,
        recedes=velocity is not None and velocity.meaning.convention != "stellar",
    )
    return physical_figures(clusters, known)


def _moments(
    catalog: CatalogRecord,
    features: Sequence[str],
    fit: Fit,
    reader: Reader,
    role: str,
    wanted: Mask,
) -> Moments | None:
    """The wanted clusters' means and spreads in a role's column, from the fit or their members."""
    roles, fitted, unknown = catalog.roles, fit.feature_figures, np.full(fit.k, np.nan)
    clustered = (name for name in features if roles.meaning(name).role == role)
    if (name := next(clustered, roles.column(role))) is None:
        return None
    if name in features and "spread" in fitted:
        row, limits = features.index(name), fitted.get("spread_limit", np.nan * fit.centers)
        found = [each[:, row] for each in (fit.centers, fitted["error"], fitted["spread"], limits)]
    else:
        if role == "parallax":
            wanted = wanted & ~_surely_deep(name, roles, fit, reader)
        if not len(rows := np.flatnonzero(np.append(wanted, False)[fit.labels])):
            return None
        stats = _member_stats(name, roles, fit, reader, rows)
        found = [*stats[1:4], stats.dispersion_limit_kms]
        # k-means cut on this column, which biases the spread.
        if name in features and role != "parallax":
            found[2:] = unknown, unknown
    return Moments(*np.array(found) * roles.meaning(name).to_standard)


def _member_stats(name: str, roles: Roles, fit: Fit, reader: Reader, rows: Ints) -> VelocityStats:
    """Each cluster's biweight statistics in a column, among the objects in these rows."""
    read = reader(rows)
    errors = errors_of(name, roles.errors.get(name), roles, read)
    return velocity_stats(measured(read(name), roles), fit.labels[rows], fit.k, errors)


def _surely_deep(name: str, roles: Roles, fit: Fit, reader: Reader) -> Mask:
    """Which clusters can have no distance, as a sample of their parallaxes shows.

    That is so for most patches of a large field, whose columns take longer to read than to cluster.
    """
    members = np.flatnonzero(fit.labels >= 0)
    if (step := len(members) // (_SAMPLED * fit.k)) < 3:
        return np.zeros(fit.k, bool)
    stats = _member_stats(name, roles, fit, reader, members[::step])
    to_mas = roles.meaning(name).to_standard
    mean_mas = to_mas * (stats.velocity_kms + _SURE_SIGMAS * stats.velocity_error_kms)
    spread_mas = to_mas * (stats.dispersion_kms - _SURE_SIGMAS * stats.dispersion_error_kms)
    return is_deep(mean_mas + roles.parallax_offset_mas, spread_mas)


def stored_clustering(run: RunRecord, rows: CatalogRows) -> SkyClusters:
    """A stored run's objects on the sky, with their probabilities."""
    run.catalog.require_positions("A profile")
    fitted, labels = rows.fitted(run, "A profile")
    with rows.store.reading() as connection:
        ids, clusters, chances = read_memberships(connection, run)
    counted = np.isin(ids, fitted.ids)  # Rows that repeat an object are left out.
    listed = Memberships(fitted.ids.searchsorted(ids[counted]), clusters[counted], chances[counted])
    positions_deg = np.array(fitted.positions_deg)
    centers_deg = np.array([run.center_ra_deg, run.center_dec_deg])
    return SkyClusters(lambda: positions_deg, labels, centers_deg, listed if len(ids) else None)
