"""Starting centres for `--init FILE`: any of our exports of centres, or any file of positions."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.phrases import feature_heading
from astrokm.report.exports.columns import is_text
from astrokm.sky.angles import parse_position_deg
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import ra_dec_deg
from astrokm.sources import files
from astrokm.sources.catalog import Column, Request

_SNIFFED_BYTES = 4096
_SAME_DEG = 1e-10
_TREECORR = re.compile(r"^#\s*patch\s+x\s+y\s+z\s*$", re.MULTILINE)
_DS9_FRAME = r"icrs|fk5|j2000|fk4|b1950|galactic|ecliptic|image|physical|linear|wcs\w?"
_DS9 = re.compile(
    rf"^(# Region file format|({_DS9_FRAME})[\s;]+(circle|point|ellipse|box|annulus|polygon)[ (])",
    re.MULTILINE | re.IGNORECASE,
)
_DS9_SHAPE = re.compile(r"\+?(?:circle|point|ellipse|box|annulus)[\s(]+([^\s,]+)[\s,]+([^\s,)]+)")
_ICRS_FRAMES = ("icrs", "fk5", "j2000")  # FK5 is within 0.1 arcsec


def read_centers(
    path: str | Path, features: Sequence[str], projection: Projection | None = None
) -> Floats:
    """Centres shaped (k, len(features)), in the file's order.

    With `projection`, a file of positions also serves the features `x` and `y`.
    """
    head = _head(Path(path))
    if _TREECORR.search(head):
        return _from_positions(_treecorr_positions(path), path, features, projection)
    if _DS9.search(head):
        return _from_positions(_ds9_positions(path), path, features, projection)
    if not set(features) <= {"ra_deg", "dec_deg"}:
        columns = files.read(Request(files=[path], plain=True)).columns
        if chosen := _feature_columns(columns, features):
            return _reprojected(_complete(chosen, path), features, columns, projection, path)
        _require_positional(path, features, projection)
    return _from_positions(_table_positions(path), path, features, projection)


def _head(path: Path) -> str:
    """How a file begins; whatever is wrong with it is left for the table reader to say."""
    with suppress(OSError):
        if path.is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(_SNIFFED_BYTES)
    return ""


def _lines(path: str | Path) -> list[str]:
    """Those that hold something, less their comments."""
    lines = Path(path).read_text(encoding="utf-8-sig", errors="replace").split("\n")
    found = [text for line in lines if (text := line.partition("#")[0].strip())]
    if not found:
        raise AstrokmError(f"{path} holds no centres.")
    return found


def _treecorr_positions(path: str | Path) -> Floats:
    lines = _lines(path)
    with suppress(ValueError):
        vectors = np.loadtxt(lines, usecols=(1, 2, 3), ndmin=2).T
        if np.isfinite(vectors).all() and vectors.any(axis=0).all():
            return np.array(ra_dec_deg(vectors))
    raise AstrokmError(f"Each line of {path} must hold a patch number and a direction x y z.")


def _ds9_positions(path: str | Path) -> Floats:
    frame, positions = "pixel", []
    for command in map(str.strip, ";".join(_lines(path)).lower().split(";")):
        if re.fullmatch(_DS9_FRAME, command):
            frame = command
        elif command and not command.startswith("global"):
            positions.append(_ds9_position(command, frame, path))
    if not positions:
        raise AstrokmError(f"{path} holds no centres.")
    return np.array(positions).T


def _ds9_position(command: str, frame: str, path: str | Path) -> tuple[float, float]:
    if frame not in _ICRS_FRAMES:
        raise AstrokmError(f"{path} is in {frame} coordinates. Save the regions as icrs.")
    shape = _DS9_SHAPE.match(command)
    if not (shape and (position := parse_position_deg(f"{shape[1]} {shape[2]}"))):
        raise AstrokmError(f"{path}: {command[:60]!r} gives no centre. Use circles or points.")
    return position


def _table_positions(path: str | Path) -> Floats:
    try:
        catalog = files.read(Request(files=[path]))
    except AstrokmError as error:
        if not re.search(r"--(ra|dec|plain|table)\b", str(error)):
            raise
        raise AstrokmError(
            f"{error}\nThose flags belong to `ingest`: for --init, give one table, with the "
            "columns ra_deg and dec_deg."
        ) from error
    if n_skipped := catalog.skipped.get("no position"):
        raise AstrokmError(f"{n_skipped} of the centres in {path} have no position.")
    return np.array([catalog.ra_deg, catalog.dec_deg])


def _require_positional(
    path: str | Path, features: Sequence[str], projection: Projection | None
) -> None:
    if not set(features) <= {"ra_deg", "dec_deg", *(("x", "y") if projection else ())}:
        raise AstrokmError(
            f"{path} does not give centres in {', '.join(features)}. It needs a column for each."
        )


def _from_positions(
    positions: Floats, path: str | Path, features: Sequence[str], projection: Projection | None
) -> Floats:
    _require_positional(path, features, projection)
    known = dict(zip(("ra_deg", "dec_deg"), positions, strict=True))
    if projection:
        known["x"], known["y"] = projection.to_xy(*positions)
    return np.column_stack([known[feature] for feature in features])


def _reprojected(
    centers: Floats,
    features: Sequence[str],
    columns: Sequence[Column],
    projection: Projection | None,
    path: str | Path,
) -> Floats:
    """A file's x and y may be about another centre, so its RA and Dec decide, if it has them."""
    positions = _feature_columns(columns, ("ra_deg", "dec_deg"))
    if projection and {"x", "y"} <= {*features} and _named(positions, "ra_deg"):
        places = [features.index("x"), features.index("y")]
        here = np.column_stack(projection.to_xy(*_complete(positions, path).T))
        if not np.allclose(centers[:, places], here, 0, _SAME_DEG):
            centers[:, places] = here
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


def _complete(columns: Sequence[Column], path: str | Path) -> Floats:
    for column in columns:
        if is_text(column) or column.nulls.any():
            raise AstrokmError(f"Every centre in {path} needs a number for {column.name}.")
    return np.column_stack([column.values for column in columns]).astype(float)
