"""Figures that describe each cluster, in numpy alone. docs/statistics.md defines them."""

from astrokm.analysis.statistics.members import (
    brightest_members,
    central_members,
    main_types,
)
from astrokm.analysis.statistics.pieces import separate_pieces
from astrokm.analysis.statistics.positions import PositionStats, position_stats
from astrokm.analysis.statistics.velocities import (
    LIGHT_SPEED_KMS,
    VelocityStats,
    rest_frame_kms,
    velocity_stats,
)

__all__ = [
    "LIGHT_SPEED_KMS",
    "PositionStats",
    "VelocityStats",
    "brightest_members",
    "central_members",
    "main_types",
    "position_stats",
    "rest_frame_kms",
    "separate_pieces",
    "velocity_stats",
]
