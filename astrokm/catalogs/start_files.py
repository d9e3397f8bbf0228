"""Starting centres for `--init FILE`: any of our exports of centres, or any file of positions."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from astrokm.arrays import Floats
from astrokm.cluster_figures import feature_heading
from astrokm.errors import AstrokmError, advising
from astrokm.sky.geometry import SKY_FEATURES, Geometry
from astrokm.sky.vectors import ra_dec_deg
from astrokm.sources.catalog import Column, Request
from astrokm.sources.registry import read_source

_TREECORR_COLUMNS = ["patch", "x", "y", "z"]
_SAME_DEG = 1e-10


def read_centers(path: Path, geometry: Geometry) -> Floats:
    """Centres shaped (k, features), in the file's order."""
    columns = read_source("file", Request([path], plain=True)).columns
    by_position = geometry.position_features == geometry.features
    if by_position and [column.name for column in columns] == _TREECORR_COLUMNS:
        return np.column_stack(geometry.to_features(*_directions_deg(columns[1:], path)))
    on_sphere = by_position and {*geometry.features} <= {*SKY_FEATURES}
    if not on_sphere and (chosen := _feature_columns(columns, geometry.features)):
        return _reprojected(_numbers(chosen, path), columns, geometry, path).T
    if not by_position:
        raise AstrokmError(
            f"{path} does not give centres in {', '.join(geometry.features)}. It needs a column "
            "for each."
        )
    return np.column_stack(geometry.to_features(*_positions_deg(path)))


def _directions_deg(columns: Sequence[Column], path: Path) -> tuple[Floats, Floats]:
    if not (vectors := _numbers(columns, path)).any(axis=0).all():
        raise AstrokmError(f"Each line of {path} must hold a patch number and a direction x y z.")
    return ra_dec_deg(vectors)


def _positions_deg(path: Path) -> Floats:
    with advising("For --init, give one table with the columns ra_deg and dec_deg."):
        catalog = read_source("file", Request([path]))
    if n_skipped := sum(catalog.skipped.values()):
        raise AstrokmError(f"{n_skipped} of the centres in {path} have no position.")
    return np.array([catalog.ra_deg, catalog.dec_deg])


def _reprojected(
    centers: Floats, columns: Sequence[Column], geometry: Geometry, path: Path
) -> Floats:
    """Recompute x and y from the file's RA and Dec, as its own may be about another centre."""
    positions = [column for name in SKY_FEATURES if (column := _named(columns, name))]
    if len(positions) == 2 and geometry.position_features:
        rows = [geometry.features.index(name) for name in geometry.position_features]
        here = geometry.to_features(*_numbers(positions, path))
        if not np.allclose(centers[rows], here, 0, _SAME_DEG):
            centers[rows] = here
    return centers


def _named(columns: Sequence[Column], name: str) -> Column | None:
    alike = [column for column in columns if column.name.lower() == name.lower()]
    return min(alike, key=lambda column: column.name != name, default=None)


def _feature_columns(columns: Sequence[Column], features: Sequence[str]) -> Sequence[Column]:
    """The features by name or, in a file with no header, in order; empty if one is lacking."""
    found = [_named(columns, feature_heading(name)) or _named(columns, name) for name in features]
    if all(found):
        return list(filter(None, found))
    is_bare = all(re.fullmatch(r"col\d+", column.name) for column in columns)
    return columns if is_bare and len(columns) == len(features) else []


def _numbers(columns: Sequence[Column], path: Path) -> Floats:
    for column in columns:
        if column.is_text or column.nulls.any():
            raise AstrokmError(f"Every centre in {path} needs a number for {column.name}.")
    return np.array([column.values for column in columns], float)
