"""Figures that describe each cluster, in numpy alone. docs/statistics.md defines them."""

from astrokm.analysis.statistics.columns import ColumnInfo, Picks, pick_columns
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
    "ColumnInfo",
    "Picks",
    "PositionStats",
    "biweights",
    "brightest_members",
    "central_members",
    "main_types",
    "pick_columns",
    "position_stats",
]
