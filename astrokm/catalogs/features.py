"""Which columns are clustered when the user names none, and which choices make no sense."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from astrokm.arrays import Ints
from astrokm.catalogs.measurements import ReadColumn, measured
from astrokm.catalogs.selection import Selected, Selection
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.sky.geometry import MAP_FEATURES, POSITION_NAMES
from astrokm.sky.roles import LINE_OF_SIGHT, Roles
from astrokm.sky.spellings import is_identifier
from astrokm.sources.catalog import Column
from astrokm.store.records import CatalogRecord

_MAX_SPREAD_RATIO = 30
_MAX_MAP_RADIUS_DEG = 30  # this far from its centre, the map stretches shapes by 7%


def with_stored_names(catalog: CatalogRecord, selection: Selection) -> Selection:
    """The same selection, with each column named as the catalogue names it."""
    features = selection.features and tuple(_feature(catalog, name) for name in selection.features)
    if features and len(set(features)) < len(features):
        raise AstrokmError(f"--features names a column twice: {', '.join(features)}.")
    divisors = {catalog.column(name).name: by for name, by in selection.divisors.items()}
    errors = selection.errors and tuple(
        "none" if name.lower() == "none" else catalog.column(name).name for name in selection.errors
    )
    return replace(
        selection,
        features=features,
        scale=",".join(f"{name}={by:.15g}" for name, by in divisors.items()) or selection.scale,
        weights=selection.weights and catalog.column(selection.weights).name,
        errors=errors,
    )


def _feature(catalog: CatalogRecord, name: str) -> str:
    column = catalog.column(name)
    if column.name in MAP_FEATURES and not name.startswith("objects."):
        for own in catalog.columns:
            if own != column and own.original_name.lower() == column.name:
                raise AstrokmError(
                    f"{name} could mean two columns. In --features, write {own.name} for the "
                    f"file's own, or objects.{column.name} for astrokm's map of the sky."
                )
    return column.name


def plain_features(
    catalog: CatalogRecord, ids: Ints, weights: str | None, read: ReadColumn
) -> tuple[str, ...]:
    """A plain catalogue's numeric columns, less identifiers, row numbers and constants."""
    features = tuple(
        column.name
        for column in catalog.numeric_columns
        if column.name != weights
        and not is_identifier(column._replace(name=column.original_name))
        and _is_measurement(read(column.name), ids)
    )
    if not features:
        raise AstrokmError(
            f"Catalogue {catalog.name!r} has no numeric column that varies, identifiers aside. "
            f"Choose with --features, from: {catalog.listed_columns()}."
        )
    return features


def _is_measurement(column: Column, ids: Ints) -> bool:
    known = ~column.nulls
    values = column.values[known]
    if not len(values) or values.min() == values.max():
        return False
    whole = values.dtype.kind == "i" and len(values) > 2
    return not (whole and np.array_equal(np.diff(values), np.diff(ids[known])))


def with_group_features(
    selection: Selection, catalog: CatalogRecord, read: ReadColumn
) -> Selection:
    """A selection for `find`, with the features and errors that the user left open filled in."""
    features, errors, roles = selection.features, selection.errors, catalog.roles
    if features is None:
        features = _motions_or_velocity(roles, read)
    if errors is None:
        errors = tuple(roles.errors.get(name, "none") for name in features)
    if errors and len(errors) != len(features):
        raise AstrokmError(
            f"--errors needs a column, or the word none, for each feature: "
            f"{listed(features) or 'there is none'}."
        )
    pairs = zip(features, errors or ["none"] * len(features), strict=True)
    kept = {name: error for name, error in pairs if name not in POSITION_NAMES}
    for name, error in kept.items():
        if len(np.unique(read(name).values[~read(name).nulls])) == 1:
            raise AstrokmError(f"{name} is the same for every object. Leave it out of --features.")
        if error != "none" and not (read(error).numbers() > 0).any():
            if selection.errors:
                raise AstrokmError(f"{error} holds no error above zero. Write none in its place.")
            kept[name] = "none"
    return replace(selection, features=tuple(kept), errors=tuple(kept.values()))


def _motions_or_velocity(roles: Roles, read: ReadColumn) -> tuple[str, ...]:
    """Choose the default features: the first set that varies and that half of the objects have."""
    motions = ("pmra", "pmdec")
    along_sight = [(role,) for role in roles.chosen if role in LINE_OF_SIGHT]
    choices = [
        (*motions, "parallax"),
        motions,
        *along_sight,
        ("parallax",),
        ("photometric_redshift",),
    ]
    for choice in (each for each in choices if roles.chosen.keys() >= {*each}):
        names = tuple(roles.chosen[role] for role in choice)
        values = np.array([measured(read(name), roles) for name in names])
        complete = values[:, np.isfinite(values).all(axis=0)]
        if 2 * complete.shape[1] >= values.shape[1] and np.ptp(complete, axis=1).all():
            return names
    return ()


def require_sensible(selected: Selected, typed: Sequence[str]) -> None:
    """Refuse weights, scales or features that would mislead. `typed` is --features as given."""
    selection, weights = selected.selection, selected.weights
    if weights is not None and (wrong := int(np.count_nonzero(~(weights >= 0)))):
        raise AstrokmError(
            f"The weight {selection.weights} is negative or missing for "
            f"{counted(wrong, 'object')}. "
            f'To leave those out, add --where "{selection.weights} >= 0".'
        )
    if selection.on_sphere:
        if selection.scale not in (None, "none"):
            raise AstrokmError(
                "Positions on the sphere are not scaled: --scale goes with --features."
            )
        return
    if strays := sorted(selection.divisors.keys() - {*selection.columns}):
        raise AstrokmError(f"--scale names {listed(strays)}, which --features does not.")
    if {name.lower() for name in typed} & {*MAP_FEATURES} & {*selected.geometry.position_features}:
        _require_narrow_field(selected)
    if not (selection.scale or selected.geometry.on_sky):
        _require_like_spreads(dict(zip(selection.columns, selected.moments[1], strict=True)))


def _require_narrow_field(selected: Selected) -> None:
    assert selected.catalog.projection and selected.positions_deg
    x, y = selected.catalog.projection.to_xy(
        *(c[:: 1 + len(c) // 10_000] for c in selected.positions_deg)
    )
    if np.quantile(np.hypot(x, y), 0.99) > _MAX_MAP_RADIUS_DEG:
        raise AstrokmError(
            f"x and y are a flat map, which distorts a field that reaches over "
            f"{_MAX_MAP_RADIUS_DEG}° from its centre. Leave out --features to cluster on the "
            "sphere, use `astrokm find` to add features to the sphere, or write "
            "objects.x,objects.y to take the map as it is."
        )


def _require_like_spreads(spreads: dict[str, float]) -> None:
    """Refuse features whose standard deviations differ so much that one would decide alone."""
    varying = sorted((spread, name) for name, spread in spreads.items() if spread > 0)
    if not varying:
        return
    (least, narrow), (most, wide) = varying[0], varying[-1]
    if most > _MAX_SPREAD_RATIO * least:
        raise AstrokmError(
            f"{wide} spreads {most / least:,.0f} times as widely as {narrow}, and would decide the "
            "clusters alone. Choose --scale standard to give each feature equal say, or "
            "--scale none to use the values as they are."
        )
