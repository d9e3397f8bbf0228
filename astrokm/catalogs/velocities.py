"""Each cluster's velocity and dispersion, measured so that the clustering does not bias them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from astrokm.analysis.statistics.velocities import VelocityStats, rest_frame_kms, velocity_stats
from astrokm.arrays import Floats, Ints
from astrokm.catalogs.measurements import ReadColumn, errors_of, measured, photometric_rows
from astrokm.catalogs.repeats import standing_rows
from astrokm.core.result import Solution
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning
from astrokm.sky.roles import LINE_OF_SIGHT, Roles
from astrokm.store.records import CatalogRecord, RunRecord


class VelocityColumn(NamedTuple):
    """The column of velocities or redshifts that describes a run's clusters."""

    name: str
    meaning: Meaning
    error: str | None  # the column of its errors
    row: int | None  # its place among the run's features, if it is one of them

    @property
    def is_redshift(self) -> bool:
        """Whether the column holds redshifts."""
        return self.meaning.role == "redshift"

    def cz_kms(self, values: Floats) -> Floats:
        """Convert values to c times the redshift, which for a star is its radial velocity."""
        return LIGHT_SPEED_KMS * self.meaning.redshifts(values)

    def widths_kms(self, values: Floats, widths: Floats) -> Floats:
        """Errors or spreads about its values, as differences in cz."""
        return LIGHT_SPEED_KMS * self.meaning.redshift_widths(values, widths)

    def read_kms(self, roles: Roles, read: ReadColumn) -> tuple[Floats, Floats | None]:
        """Each object's cz, with NaN for a doubtful or photometric one; and its error, if known."""
        values = measured(read(self.name), roles)
        values = np.where(photometric_rows(self.name, roles, read), np.nan, values)
        errors = None if self.error is None else errors_of(self.name, self.error, roles, read)
        return self.cz_kms(values), None if errors is None else self.widths_kms(values, errors)


def velocity_column(catalog: CatalogRecord, features: Sequence[str]) -> VelocityColumn | None:
    """The velocity or redshift that was clustered, or else the catalogue's chosen one."""
    roles = catalog.roles
    clustered = (name for name in features if roles.meaning(name).role in LINE_OF_SIGHT)
    if (name := next(clustered, roles.line_of_sight)) is None:
        return None
    row = features.index(name) if name in features else None
    return VelocityColumn(name, roles.meaning(name), roles.errors.get(name), row)


def velocity_column_of(run: RunRecord) -> VelocityColumn | None:
    """The column behind a run's velocities, whatever roles its catalogue has been given since."""
    return velocity_column(run.catalog_as_fitted if run.roles else run.catalog, run.features)


def cluster_velocities(
    catalog: CatalogRecord,
    features: Sequence[str],
    labels: Ints,
    k: int,
    read: ReadColumn,
    fit: Solution | None = None,
) -> dict[str, Floats | Ints]:
    """The velocity columns of `cluster_stats`, for the objects whose columns `read` gives."""
    if (column := velocity_column(catalog, features)) is None:
        return {}
    cz_kms, errors_kms = column.read_kms(catalog.roles, read)
    rows = np.flatnonzero((labels >= 0) & np.isfinite(cz_kms))
    if catalog.projection and len(rows):
        # k-means takes every row, but a velocity that is listed again must count only once.
        places = [read(name).values[rows] for name in SKY_FEATURES]
        standing = standing_rows(
            [*places, cz_kms[rows]],
            None if errors_kms is None else [None, None, errors_kms[rows]],
            [Meaning(), Meaning(), Meaning("velocity", 1, column.meaning.convention or "cz")],
            (lambda some: read("name").values[rows[some]]) if catalog.named else None,
        )
        rows = rows[np.unique(standing)]
    errors_kms = None if errors_kms is None else errors_kms[rows]
    return velocity_figures(column, velocity_stats(cz_kms[rows], labels[rows], k, errors_kms), fit)


def velocity_figures(
    column: VelocityColumn, stats: VelocityStats, fit: Solution | None = None
) -> dict[str, Floats | Ints]:
    """The velocity columns of `cluster_stats`, given the statistics of each cluster's members."""
    if column.row is None:
        return stats._asdict()
    unknown = np.full(len(stats.n_velocities), np.nan)
    if fit is None or "spread" not in fit.feature_figures:
        # k-means cut the objects by velocity, so the scatter within a cluster is not a dispersion.
        return VelocityStats(*stats[:3], unknown, unknown, unknown)._asdict()
    centers, fitted = fit.centers[:, column.row], fit.feature_figures
    error, spread, limit = (
        column.widths_kms(centers, fitted[name][:, column.row]) if name in fitted else unknown
        for name in ("error", "spread", "spread_limit")
    )
    # The variance is known to √(2N) times the squared error of the mean, which unlike the spread
    # includes the measurement errors.
    spread_error = np.sqrt(spread**2 + np.sqrt(2 * stats.n_velocities) * error**2) - spread
    velocity, enough = column.cz_kms(centers), np.where(np.isnan(stats.dispersion_kms), np.nan, 1)
    widths = (enough * rest_frame_kms(each, velocity) for each in (spread, spread_error, limit))
    return VelocityStats(stats.n_velocities, velocity, error, *widths)._asdict()
