"""Which objects a run or scan takes, and the numbers that it clusters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.space import Flat, Space, Sphere
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.sky.otypes import expand_types
from astrokm.sources.catalog import Column
from astrokm.store.connection import Connection
from astrokm.store.objects import read_columns
from astrokm.store.queries import select_ids
from astrokm.store.records import SKY_FEATURES, CatalogRecord, ColumnRecord

_MAX_SPREAD_RATIO = 30
_IDENTIFIER = re.compile(
    r"(.*[_\W])?(id|ident|identifier|index|idx|row|rownames?|recno)|objid|(.*[a-z])(?-i:ID|Id)|Unnamed.*",
    re.I,
)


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
        if isinstance(features, str):
            features = [name.strip() for name in features.split(",") if name.strip()]
        if features is not None and not len(features):
            raise AstrokmError("--features needs the names of columns, such as pmra,pmdec.")
        types = types if isinstance(types, str | None) else ",".join(types)
        where = (where or "").strip().rstrip(";") or None
        return cls(types, where, None if features is None else tuple(features), scale, weights)

    @classmethod
    def stored(cls, options: dict[str, Any]) -> "Selection":
        """From a run's recorded options."""
        return cls.of(
            *(options[name] for name in ("types", "where", "features", "scale", "weights"))
        )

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
        spread = [column.std() * (column.min() < column.max()) for column in self.columns]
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
    names = [
        *features,
        *filter(None, [selection.weights]),
        *(SKY_FEATURES if catalog.projection else ()),
    ]
    names = list(dict.fromkeys(names))
    read = read_columns(connection, catalog, names, ids, use_packed)
    found = {name: numbers_of(column) for name, column in zip(names, read, strict=True)}
    weights = None if selection.weights is None else found[selection.weights]
    positions = [found[name] for name in SKY_FEATURES] if catalog.projection else None
    return Selected(catalog, selection, ids, [found[name] for name in features], weights, positions)


def select(connection: Connection, catalog: CatalogRecord, selection: Selection) -> Selected:
    """The objects that meet a selection and have every feature."""
    codes = None if selection.types is None else sorted(expand_types(selection.types))
    ids = select_ids(connection, catalog, codes, selection.where)
    if not len(ids):
        cuts = [f"--{name}" for name in ("types", "where") if getattr(selection, name)]
        types = (
            f" Its main types are {listed(list(catalog.main_types))}."
            if codes and catalog.main_types
            else ""
        )
        raise AstrokmError(f"No object of {catalog.name!r} meets {listed(cuts)}.{types}")
    selection, remarks = _resolved(connection, catalog, selection, ids)
    selected = load(connection, catalog, selection, ids)
    lacking = np.logical_or.reduce([np.isnan(column) for column in selected.columns])
    if lacking.any():
        which = listed(
            [
                n
                for n, c in zip(selection.features or (), selected.columns, strict=False)
                if np.isnan(c).any()
            ]
        )
        if lacking.all():
            raise AstrokmError(f"Every object lacks one of {which}. Choose other --features.")
        remarks.append(
            f"Left out {counted(int(lacking.sum()), 'object')} with no value in {which}."
        )
        selected = selected.only(~lacking)
    _check_weights(selected)
    _check_scale(selected)
    return replace(selected, remarks=tuple(remarks))


def _resolved(
    connection: Connection, catalog: CatalogRecord, selection: Selection, ids: Ints
) -> tuple[Selection, list[str]]:
    weights, remarks = selection.weights and catalog.column(selection.weights).name, []
    features = selection.features and tuple(
        catalog.column(name).name for name in selection.features
    )
    if features is None and catalog.projection is None:
        features = _default_features(connection, catalog, ids, weights)
        remarks.append(f"Features: {', '.join(features)}. Choose others with --features.")
    if features and len(set(features)) < len(features):
        raise AstrokmError(f"--features names a column twice: {', '.join(features)}.")
    if features is None and selection.scale == "standard":
        raise AstrokmError("Positions on the sphere are not scaled: --scale goes with --features.")
    return replace(selection, features=features, weights=weights), remarks


def _default_features(
    connection: Connection, catalog: CatalogRecord, ids: Ints, weights: str | None
) -> tuple[str, ...]:
    """A plain catalogue's numeric columns, less identifiers, row numbers and constants."""

    def is_identifier(column: ColumnRecord) -> bool:
        marked = (column.ucd or "").startswith(("meta.id", "meta.record"))
        return marked or bool(_IDENTIFIER.fullmatch(column.original_name))

    numeric = [c.name for c in catalog.columns if c.type != "TEXT" and not is_identifier(c)]
    features = []
    for column in read_columns(connection, catalog, [n for n in numeric if n != weights], ids):
        values = column.values[~column.nulls]
        counts_rows = (
            values.dtype.kind == "i"
            and len(values) > 2
            and (np.diff(values) == np.diff(ids[~column.nulls])).all()
        )
        if len(values) and values.min() < values.max() and not counts_rows:
            features.append(column.name)
    if not features:
        raise AstrokmError(
            f"Catalogue {catalog.name!r} has no numeric column that varies, identifiers aside. "
            f"Name some with --features: it has {catalog.listed_columns()}."
        )
    return tuple(features)


def _check_weights(selected: Selected) -> None:
    name, weights = selected.selection.weights, selected.weights
    if weights is not None and (wrong := int(np.count_nonzero(~(weights >= 0)))):
        raise AstrokmError(
            f"The weight {name} is negative or missing for {counted(wrong, 'object')}. To leave "
            f'those out, add --where "{name} >= 0".'
        )


def _check_scale(selected: Selected) -> None:
    selection = selected.selection
    if (
        selection.scale
        or not selection.features
        or (selection.positional and selected.positions_deg)
    ):
        return
    spread = {n: s for n, s in zip(selection.features, selected.moments()[1], strict=True) if s > 0}
    if spread and max(spread.values()) > _MAX_SPREAD_RATIO * min(spread.values()):
        wide, narrow = max(spread, key=spread.__getitem__), min(spread, key=spread.__getitem__)
        raise AstrokmError(
            f"{wide} spreads {spread[wide] / spread[narrow]:,.0f} times as widely as {narrow}, and "
            "would decide the clusters alone. Choose --scale standard to give each feature equal "
            "say, or --scale none to use the values as they are."
        )
