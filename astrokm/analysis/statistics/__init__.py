"""Figures that describe each cluster, in numpy alone. docs/statistics.md defines them."""

from astrokm.analysis.statistics.members import (
    Biweight,
    biweights,
    brightest_members,
    central_members,
    main_types,
)
from astrokm.analysis.statistics.positions import PositionStats, position_stats

__all__ = [
    "Biweight",
    "PositionStats",
    "biweights",
    "brightest_members",
    "central_members",
    "main_types",
    "position_stats",
]
