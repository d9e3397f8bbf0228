"""Which objects a run or scan takes, and the numbers that it clusters."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from astrokm.api.features import default_features, require_like_spreads
from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.space import Flat, Space, Sphere
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.otypes import expand_types
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.queries import select_ids
from astrokm.store.records import CatalogRecord


@dataclass(frozen=True)
class Selection:
    """The options that choose objects and features, under the names of their flags."""

    types: str | None = None
    where: str | None = None
    features: tuple[str, ...] | None = None  # None on the sphere
    scale: str | None = None
    weights: str | None = None

    @classmethod
    def of(
        cls,
        types: str | Sequence[str] | None,
        where: str | None,
        features: str | Sequence[str] | None,
        scale: str | None,
        weights: str | None,
    ) -> "Selection":
        """From options as a user gives them."""
        if scale not in (None, "none", "standard"):
            raise AstrokmError(f"--scale must be none or standard, not {scale!r}.")
        if not (isinstance(weights, str | None) and isinstance(where, str | None)):
            raise AstrokmError("--weights takes a column's name, and --where a condition, as text.")
        if isinstance(features, str):
            features = [name.strip() for name in features.split(",") if name.strip()]
        if features is not None and not len(features):
            raise AstrokmError("--features needs the names of columns, such as pmra,pmdec.")
        types = types if isinstance(types, str | None) else ",".join(types)
        where = (where or "").strip().rstrip(";") or None
        names = None if features is None else tuple(map(str, features))
        return cls(types, where, names, scale, weights or None)

    @classmethod
    def stored(cls, options: dict[str, Any]) -> "Selection":
        """From a run's recorded options."""
        return cls.of(**{field.name: options[field.name] for field in fields(cls)})

    def as_options(self) -> dict[str, Any]:
        """As `runs.options` holds it."""
        return {**vars(self), "features": self.features and list(self.features)}

    @property
    def positional(self) -> bool:
        """Whether the features are the objects' places on the sky."""
        return self.features is None or set(self.features) in ({"x", "y"}, set(SKY_FEATURES))


@dataclass(frozen=True)
class Selected:
    """Objects ready to cluster."""

    catalog: CatalogRecord
    selection: Selection  # with the features named as the catalogue names them
    ids: Ints
    columns: list[Floats]
    weights: Floats | None
    positions_deg: list[Floats] | None  # RA and Dec; None in a plain catalogue
    remarks: tuple[str, ...] = ()

    @property
    def on_sky(self) -> bool:
        """Whether the objects are clustered by where they lie on the sky."""
        return self.positions_deg is not None and self.selection.positional

    def only(self, rows: Mask | Ints) -> "Selected":
        """Some of these objects."""
        return replace(
            self,
            ids=self.ids[rows],
            columns=[column[rows] for column in self.columns],
            weights=None if self.weights is None else self.weights[rows],
            positions_deg=self.positions_deg and [column[rows] for column in self.positions_deg],
        )

    def space(self) -> Space:
        """The space that these objects, being the fitted ones, define."""
        if self.selection.features is None:
            return Sphere()
        if self.selection.scale != "standard":
            return Flat()
        shift, spread = self.moments()
        return Flat(shift, np.where(spread > 0, spread, 1.0))

    def moments(self) -> tuple[Floats, Floats]:
        """Each feature's mean and standard deviation; a constant's is exactly zero."""
        spread = [c.std() if c.min() < c.max() else 0.0 for c in self.columns]
        return np.array([column.mean() for column in self.columns]), np.array(spread)


def numbers_of(column: Column) -> Floats:
    """A column as floats, with NaN where it has no finite value."""
    if column.values.dtype == object:
        raise AstrokmError(f"The column {column.name} holds text. Choose one that holds numbers.")
    values = column.values.astype(float, copy=False)
    unusable = column.nulls | np.isinf(values)
    return np.where(unusable, np.nan, values) if unusable.any() else values


def load(
    connection: Connection,
    catalog: CatalogRecord,
    selection: Selection,
    ids: Ints,
    use_packed: bool = True,
) -> Selected:
    """Read what a selection clusters for these objects, with NaN where a value is lacking."""
    features = list(selection.features or SKY_FEATURES)
    wanted = [*features, selection.weights, *(SKY_FEATURES if catalog.projection else ())]
    names = [name for name in dict.fromkeys(wanted) if name]
    read = read_columns(connection, catalog, names, ids, use_packed)
    found = {name: numbers_of(column) for name, column in zip(names, read, strict=True)}
    weights = None if selection.weights is None else found[selection.weights]
    positions = [found[name] for name in SKY_FEATURES] if catalog.projection else None
    return Selected(catalog, selection, ids, [found[name] for name in features], weights, positions)


def select(connection: Connection, catalog: CatalogRecord, selection: Selection) -> Selected:
    """The objects that meet a selection and have every feature."""
    ids, remarks = _chosen_ids(connection, catalog, selection), []
    selection = _with_stored_names(catalog, selection)
    if selection.features is None and catalog.projection is None:
        features = default_features(connection, catalog, ids, selection.weights)
        selection = replace(selection, features=features)
        remarks.append(f"Features: {', '.join(features)}. Choose others with --features.")
    if selection.features is None and selection.scale == "standard":
        raise AstrokmError("Positions on the sphere are not scaled: --scale goes with --features.")
    selected = _complete(load(connection, catalog, selection, ids))
    _check_weights(selected)
    if selection.features and not (selection.scale or selected.on_sky):
        require_like_spreads(dict(zip(selection.features, selected.moments()[1], strict=True)))
    return replace(selected, remarks=(*remarks, *selected.remarks))


def _chosen_ids(connection: Connection, catalog: CatalogRecord, selection: Selection) -> Ints:
    codes = None if selection.types is None else sorted(expand_types(selection.types))
    if codes and not catalog.main_types:
        raise AstrokmError(f"The objects of {catalog.name!r} have no types. Leave out --types.")
    ids = select_ids(connection, catalog, codes, selection.where)
    if not len(ids):
        cuts = [f"--{name}" for name in ("types", "where") if getattr(selection, name)]
        hint = f" Its main types are {listed(list(catalog.main_types))}." if codes else ""
        raise AstrokmError(f"No object of {catalog.name!r} meets {listed(cuts)}.{hint}")
    return ids


def _with_stored_names(catalog: CatalogRecord, selection: Selection) -> Selection:
    features = selection.features and tuple(catalog.column(n).name for n in selection.features)
    if features and len(set(features)) < len(features):
        raise AstrokmError(f"--features names a column twice: {', '.join(features)}.")
    weights = selection.weights and catalog.column(selection.weights).name
    return replace(selection, features=features, weights=weights)


def _complete(selected: Selected) -> Selected:
    """The objects that have every feature, with a remark on the rest."""
    names = selected.selection.features or SKY_FEATURES
    gaps = dict(zip(names, map(np.isnan, selected.columns), strict=True))
    which = listed([name for name, gap in gaps.items() if gap.any()])
    if not which:
        return selected
    lacking = np.logical_or.reduce(list(gaps.values()))
    if lacking.all():
        raise AstrokmError(f"No object has a value in all of {which}. Choose other --features.")
    remark = f"Left out {counted(int(lacking.sum()), 'object')} with no value in {which}."
    return replace(selected.only(~lacking), remarks=(remark,))


def _check_weights(selected: Selected) -> None:
    name, weights = selected.selection.weights, selected.weights
    if weights is not None and (wrong := int(np.count_nonzero(~(weights >= 0)))):
        raise AstrokmError(
            f"The weight {name} is negative or missing for {counted(wrong, 'object')}. To leave "
            f'those out, add --where "{name} >= 0".'
        )
