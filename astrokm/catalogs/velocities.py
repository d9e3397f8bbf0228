"""Each cluster's velocity and dispersion, by a route that the clustering cannot bias."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from astrokm.analysis.statistics.velocities import (
    LIGHT_SPEED_KMS,
    VelocityStats,
    rest_frame_kms,
    velocity_stats,
)
from astrokm.arrays import Floats, Ints
from astrokm.core.result import Solution
from astrokm.sky.spellings import pick_columns
from astrokm.store.records import CatalogRecord

# No bound system has a larger dispersion. A survey's galaxies spread by over 0.4 of their mean
# velocity, and the Galaxy's stars by more than it.
MAX_DISPERSION_KMS, _MAX_RELATIVE_DISPERSION = 2000.0, 0.25


class VelocityColumn(NamedTuple):
    """The column of velocities or redshifts that describes a run's clusters."""

    name: str
    is_redshift: bool
    to_kms: float
    row: int | None  # its place among the run's features, if it is one of them


def velocity_column(catalog: CatalogRecord, features: Sequence[str]) -> VelocityColumn | None:
    """The velocity that was clustered, or else the catalogue's best. With no unit it is km/s."""
    columns = catalog.numeric_columns
    # The other columns stay in the list, as empty ones: `z` is told by its company.
    clustered = [c if c.name in features else c._replace(n_filled=0) for c in columns]
    picks = next((p for p in map(pick_columns, (clustered, columns)) if p.velocity), None)
    if picks is None or (name := picks.velocity) is None:
        return None
    in_metres = (catalog.column(name).unit or "").lower().startswith("m")
    to_kms = LIGHT_SPEED_KMS if picks.is_redshift else 1e-3 if in_metres else 1.0
    row = features.index(name) if name in features else None
    return VelocityColumn(name, picks.is_redshift, to_kms, row)


def velocity_figures(
    column: VelocityColumn, values: Floats, labels: Ints, k: int, fit: Solution | None = None
) -> dict[str, Floats | Ints]:
    """The velocity columns of `cluster_stats`, from each fitted object's value and label."""
    stats = velocity_stats(values * column.to_kms, labels, k)
    if column.row is None:
        return stats._asdict()
    if fit is None or "spread" not in fit.feature_figures:
        # The members were chosen by their velocities, so their scatter is the run's own making.
        unknown = np.full(k, np.nan)
        return stats._replace(dispersion_kms=unknown, dispersion_error_kms=unknown)._asdict()
    figures = (fit.centers, fit.feature_figures["error"], fit.feature_figures["spread"])
    velocity, error, spread = (each[:, column.row] * column.to_kms for each in figures)
    # The variance is known to √(2N) times the squared error of the mean, which unlike the spread
    # includes the measurement errors.
    spread_error = np.sqrt(spread**2 + np.sqrt(2 * stats.n_velocities) * error**2) - spread
    enough = np.where(np.isnan(stats.dispersion_kms), np.nan, 1)
    return stats._replace(
        velocity_kms=velocity,
        velocity_error_kms=error,
        dispersion_kms=enough * rest_frame_kms(spread, velocity),
        dispersion_error_kms=enough * rest_frame_kms(spread_error, velocity),
    )._asdict()


def one_system(velocities_kms: Floats) -> VelocityStats | None:
    """The velocity and dispersion of all these objects, if they move as one system does."""
    stats = velocity_stats(velocities_kms, np.zeros(len(velocities_kms), int), 1)
    most_kms = min(MAX_DISPERSION_KMS, _MAX_RELATIVE_DISPERSION * abs(stats.velocity_kms[0]))
    return stats if 0 < stats.dispersion_kms[0] < most_kms else None
