"""Labelling objects with a run's model: finding its features, and adding the columns of labels."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats, Ints, Mask, padded
from astrokm.catalogs.measurements import errors_of
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.geometry import POSITION_NAMES, SKY_FEATURES
from astrokm.sky.spellings.quantities import unit_of
from astrokm.sources.catalog import Column
from astrokm.sources.units import unit_factor
from astrokm.store.naming import names_beside
from astrokm.store.records import RunRecord

# What `predict` and `export` put before the objects' own columns, whose namesakes then get `_src`.
_OUR_COLUMNS = ("cluster", "distance", "margin", "probability", "held_out")
_SUFFIXES = re.compile(r"(_src(_\d+)?)+$")


def cluster_column(labels: Ints, name: str = "cluster") -> Column:
    """Make the column of cluster numbers that begins every table of labelled objects."""
    return Column(name, labels.astype(np.int64), ucd="meta.code.member")


def label_counts(cluster: Column, k: int) -> Ints:
    """Count the objects with no label, those in no cluster, and those in each of k clusters."""
    return np.bincount(np.where(cluster.nulls, 0, cluster.values + 2), minlength=k + 2)


def joined(ours: Sequence[Column], theirs: Sequence[Column]) -> list[Column]:
    """Put astrokm's columns before the source's, adding `_src` to any of those that clash."""
    names = names_beside([column.name for column in ours], [column.name for column in theirs])
    return [*ours, *(replace(c, name=name) for c, name in zip(theirs, names, strict=True))]


def placed(run: RunRecord, columns: list[Column]) -> list[Column]:
    """Label objects with a run's model, and put the cluster and its measures before `columns`."""
    features, errors = _features(run, columns), _errors(run, columns)
    usable: Mask = np.logical_and.reduce(np.isfinite(features))
    found = run.model.measure(
        features.compress(usable, axis=1),
        errors and [e if e is None else e[usable] for e in errors],
    )
    ours = [replace(cluster_column(padded(found.labels, usable, 0)), missing=~usable)]
    for name, values in found.measures().items():
        unit = None if name == "probability" else run.distance_unit
        ours.append(Column(name, padded(values, usable), unit=unit))
    return joined(ours, columns)


def _features(run: RunRecord, columns: list[Column]) -> Floats:
    """The run's features for these objects, in its units, with x and y about its own centre."""
    named, geometry = {column.name: column for column in columns}, run.geometry
    known = {}
    if geometry.position_features and {*SKY_FEATURES} <= named.keys():
        values = geometry.to_features(*(named[name].numbers() for name in SKY_FEATURES))
        known = dict(zip(geometry.position_features, values, strict=True))
    for name in run.features:
        if name not in known:
            if (found := _matching(run, name, columns)) is None:
                raise AstrokmError(
                    f"Run {run.id} needs the column {name}, but these objects have only "
                    f"{listed(list(named), 30)}."
                )
            known[name] = found.numbers() * _factor(run, name, found)
    return np.array([known[name] for name in run.features])


def _errors(run: RunRecord, columns: list[Column]) -> list[Floats | None] | None:
    """The measurement errors that the run used, where these objects have them too."""
    pairs = list(zip(run.features[2:], run.options.get("errors") or (), strict=False))
    roles, found = run.catalog_as_fitted.roles, {}
    for name in {*(name for pair in pairs for name in pair), *roles.photometric_marks} - {"none"}:
        if column := _matching(run, name, columns):
            found[name] = column
    marks = {name: letter for name, letter in roles.photometric_marks.items() if name in found}
    roles = replace(roles, photometric_marks=marks)
    errors: list[Floats | None] = []
    for name, error in pairs:
        # These objects may be in another unit than the run's, so their errors are converted too.
        factor, meaning = _factor(run, name, found[name]), roles.meaning(name)
        own = replace(
            roles, meanings={name: meaning._replace(to_standard=meaning.to_standard * factor)}
        )
        widths = errors_of(name, error if error in found else None, own, found.__getitem__)
        errors.append(None if widths is None else widths * factor)
    return [None, None, *errors] if errors else None


def _factor(run: RunRecord, feature: str, column: Column) -> float:
    """Give the factor to the run's unit for a feature. A velocity with no unit is in km/s."""
    is_velocity = run.catalog.roles.meaning(feature).role == "velocity"
    unit = unit_of(run.catalog.column(feature)) or ("km/s" if is_velocity else None)
    return unit_factor(column, unit)


def _matching(run: RunRecord, name: str, columns: list[Column]) -> Column | None:
    """Find the column of the new objects that corresponds to one of the run's catalogue."""
    wanted = run.catalog.column(name)
    original = _displaced_name(run, wanted.original_name, columns)
    # A source's `x` is stored as `x_src` on the sky, so the sources' own names come first.
    for fold in (str, str.casefold):
        for same in (
            [c for c in columns if fold(c.original_name or c.name) == fold(original)],
            [c for c in columns if fold(c.name) == fold(name) and original == wanted.original_name],
        ):
            if len(same := [c for c in same if c.name not in POSITION_NAMES] or same) > 1:
                raise AstrokmError(
                    f"Run {run.id} needs the column {name}, which could be "
                    f"{' or '.join(c.name for c in same)}. Keep one of them."
                )
            if same:
                return same[0]
    return None


def _displaced_name(run: RunRecord, name: str, columns: list[Column]) -> str:
    """Find a column that an export renamed with `_src`, as `distance` becomes `distance_src`."""
    stem = _SUFFIXES.sub("", name.lower())
    now = [column.original_name or column.name for column in columns]
    if stem not in _OUR_COLUMNS or "cluster" not in now:
        return name
    # Each export adds `_src` to the older namesakes, so the longest name is the oldest column.
    old, new = (
        sorted((n for n in names if _SUFFIXES.sub("", n.lower()) == stem), key=len, reverse=True)
        for names in ([column.original_name for column in run.catalog.columns], now)
    )
    return new[old.index(name)] if len(new) > len(old) else name
