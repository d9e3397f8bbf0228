"""Add methods other than k-means, probabilities, velocities, names, and inputs' fingerprints."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "astrokm_0002"
down_revision = "astrokm_0001"

_NEW_COLUMNS = {
    "centroid_features": ("spread", "error"),
    "iterations": ("log_likelihood",),
    "cluster_stats": (
        *("significance", "expected_members", "n_velocities", "velocity_kms"),
        *("velocity_error_kms", "dispersion_kms", "dispersion_error_kms"),
    ),
}


def _create_part_of_run(name: str, *columns: sa.Column[Any]) -> None:
    link = sa.ForeignKey("runs.id", ondelete="CASCADE")
    run_id = sa.Column("run_id", sa.Integer(), link, primary_key=True)
    op.create_table(name, run_id, *columns, sqlite_with_rowid=False)


def upgrade() -> None:
    op.add_column("runs", sa.Column("method", sa.Text(), nullable=False, server_default="kmeans"))
    for table, names in _NEW_COLUMNS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Integer if name[:2] == "n_" else sa.Float))
    _create_part_of_run(
        "run_parameters",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
    )
    _create_part_of_run(
        "memberships",
        sa.Column("object_id", sa.Integer(), primary_key=True),
        sa.Column("cluster", sa.Integer(), primary_key=True),
        sa.Column("probability", sa.Float(), nullable=False),
    )
    _create_part_of_run(
        "cluster_names",
        sa.Column("cluster", sa.Integer(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("separation_deg", sa.Float(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
    )
    op.create_table(
        "inputs",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("catalog_id", sa.Integer(), sa.ForeignKey("catalogs.id", ondelete="CASCADE")),
        sa.Column("run_id", sa.Integer(), sa.ForeignKey("runs.id", ondelete="CASCADE")),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.execute("DROP VIEW members")
    op.execute(
        """
        CREATE VIEW members AS
        SELECT a.run_id, a.cluster, a.held_out, a.object_id,
               o.name, o.otype, o.ra_deg, o.dec_deg, o.x, o.y, m.probability
        FROM assignments AS a JOIN objects AS o ON o.id = a.object_id
        LEFT JOIN memberships AS m
            ON m.run_id = a.run_id AND m.object_id = a.object_id AND m.cluster = a.cluster
        """
    )
