"""The objects that `predict` is given, and a run's features for them."""

from dataclasses import replace

import numpy as np

from astrokm.api.selection import numbers_of
from astrokm.api.words import describe_skipped
from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.angles import parse_position_deg
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sources.catalog import Column, Request
from astrokm.sources.units import unit_factor
from astrokm.store.catalogs import describe_columns
from astrokm.store.records import POSITION_COLUMNS, RunRecord

_POSITIONS = {column.name for column in POSITION_COLUMNS}


def needs_sky(run: RunRecord) -> bool:
    """Whether an object's position is among the things that decide its label."""
    return run.catalog.projection is not None and not _POSITIONS.isdisjoint(run.features)


def _position_columns(ra_deg: Floats, dec_deg: Floats) -> list[Column]:
    pairs = zip(POSITION_COLUMNS[:2], (ra_deg, dec_deg), strict=True)
    return [Column(column.name, values, None, column.unit, column.ucd) for column, values in pairs]


def point_columns(run: RunRecord, text: str) -> list[Column]:
    """One object: RA and Dec if position alone decides, and else a value for each feature."""
    if needs_sky(run) and _POSITIONS.issuperset(run.features):
        if (position := parse_position_deg(text)) is None:
            raise AstrokmError(f'--point must be RA and Dec, such as "194.95 27.98", not {text!r}.')
        return _position_columns(*np.array(position)[:, None])
    try:
        values = np.array(text.replace(",", " ").split(), float)
    except ValueError:
        values = np.empty(0)
    if len(values) != len(run.features) or not np.isfinite(values).all():
        raise AstrokmError(
            f"--point must be a number for each of {listed(run.features)}, not {text!r}."
        )
    return [Column(name, value) for name, value in zip(run.features, values[:, None], strict=True)]


def file_columns(request: Request) -> tuple[list[Column], list[str]]:
    """A file's columns, named as `ingest` would name them, and what there is to say of it."""
    from astrokm.sources.registry import read_source

    found, ours = read_source("file", request), []
    if found.ra_deg is not None and found.dec_deg is not None:
        identity = {"name": found.names, "otype": found.otypes}
        ours = [Column(name, values) for name, values in identity.items() if values is not None]
        ours += _position_columns(found.ra_deg, found.dec_deg)
    theirs = [
        replace(column, name=stored.name, original_name=stored.original_name)
        for column, stored in zip(
            found.columns, describe_columns(found.columns, request.plain), strict=True
        )
    ]
    return [*ours, *theirs], [*found.remarks, *describe_skipped(found.skipped)]


def features_of(run: RunRecord, columns: list[Column]) -> Floats:
    """The run's features for these objects, in its units, with x and y about its own centre."""
    named = {column.name: column for column in columns}
    projected = {}
    if run.catalog.projection and {"x", "y"} & {*run.features} and {*SKY_FEATURES} <= named.keys():
        x, y = run.catalog.projection.to_xy(*(numbers_of(named[name]) for name in SKY_FEATURES))
        projected = {"x": x, "y": y}
    features = [projected[n] if n in projected else _feature(run, n, columns) for n in run.features]
    return np.array(features)


def _feature(run: RunRecord, name: str, columns: list[Column]) -> Floats:
    """A source's `x` may be stored as `x_src` on either side, so the sources' names come first."""
    wanted = run.catalog.column(name)
    if run.catalog.projection and name in SKY_FEATURES:
        # The position itself, not some other column that its source called ra_deg.
        columns = [column for column in columns if column.name == name] or columns
    for fold in (str, str.casefold):
        for column in reversed(columns):  # a source's columns follow ours
            if fold(column.original_name or column.name) == fold(wanted.original_name) or (
                fold(column.name) == fold(name)
            ):
                return numbers_of(column) * unit_factor(column, wanted.unit)
    raise AstrokmError(
        f"Run {run.id} needs the column {name}, but these objects have only "
        f"{listed([column.name for column in columns], 30)}."
    )
