"""Columns' roles, and clusters' distances, sizes and masses."""

import sqlalchemy as sa
from alembic import op

revision = "astrokm_0003"
down_revision = "astrokm_0002"

_NEW_FIGURES = """
    reliability peak_contrast distance_pc distance_error_pc parallax_offset_mas parallax_floor_mas
    radius_pc core_radius_pc core_radius_error_pc tidal_radius_pc tidal_radius_error_pc
    tangential_dispersion_kms tangential_dispersion_error_kms tangential_dispersion_limit_kms
    dispersion_limit_kms radius_mpc r200_mpc r200_error_mpc m200_msun m200_error_msun
    implied_dispersion_kms"""
_NEW_MARKS = "no_center cut_by_edge whole_sample mass_from_richness"


def upgrade() -> None:
    """Bring a database of 0.2.0 to this format."""
    for table in ("catalogs", "runs"):
        op.add_column(table, sa.Column("roles", sa.JSON(none_as_null=True)))
    _add_figures()
    _add_recorded_runs_and_known_entries()


def _add_recorded_runs_and_known_entries() -> None:
    op.add_column("ingests", sa.Column("left_out", sa.JSON(none_as_null=True)))
    with op.batch_alter_table("cluster_names", table_kwargs={"sqlite_with_rowid": False}) as names:
        names.alter_column("separation_deg", existing_type=sa.Float(), nullable=True)
        names.add_column(sa.Column("entry", sa.JSON(none_as_null=True)))
        names.add_column(sa.Column("entry_units", sa.JSON(none_as_null=True)))


def _add_figures() -> None:
    op.add_column("centroid_features", sa.Column("spread_limit", sa.Float()))
    for names, kind in ((_NEW_FIGURES, sa.Float), (_NEW_MARKS, sa.Boolean)):
        for name in names.split():
            op.add_column("cluster_stats", sa.Column(name, kind()))
    # What `find` stored as the density contrast was never the one on the sky.
    op.execute(
        """
        UPDATE cluster_stats SET peak_contrast = density_contrast, density_contrast = NULL
        WHERE run_id IN (SELECT id FROM runs WHERE method = 'groups')
        """
    )
