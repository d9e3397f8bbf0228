"""Which objects a run or scan takes, and the numbers that it clusters."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.method import Sample
from astrokm.core.space import Flat, Longitude, Space, Sphere
from astrokm.errors import AstrokmError
from astrokm.sky.geometry import SKY_FEATURES, Geometry
from astrokm.sky.meaning import Meaning
from astrokm.sky.spellings import is_longitude
from astrokm.store.records import CatalogRecord

Names: TypeAlias = str | Sequence[str] | None
Scale: TypeAlias = str | Mapping[str, float] | None
_SPAN = re.compile(r"\s*(?:(\d{1,18})\s*(?:\.\.|-|:)\s*)?(\d{1,18})\s*")


@dataclass(frozen=True)
class Selection:
    """The options that choose objects and features, under the names of their flags."""

    types: str | None = None
    where: str | None = None
    features: tuple[str, ...] | None = None  # None for the default: on the sky, the sphere
    scale: str | None = None
    weights: str | None = None
    errors: tuple[str, ...] | None = None  # a column, or "none", for each feature
    with_sky: bool = False  # whether the features add to the position, as they do in `find`
    incomplete: bool = False  # whether to keep repeats and objects that lack a feature

    @classmethod
    def of(
        cls,
        types: Names = None,
        where: str | None = None,
        features: Names = None,
        scale: Scale = None,
        weights: str | None = None,
        errors: Names = None,
        with_sky: bool = False,
    ) -> "Selection":
        """Check options in the forms that a user may give, and make a selection of them."""
        if not (isinstance(weights, str | None) and isinstance(where, str | None)):
            raise AstrokmError("--weights takes a column's name, and --where a condition, as text.")
        if (names := listed_names(features)) == () and not with_sky:
            raise AstrokmError("--features needs the names of columns, such as pmra,pmdec.")
        if isinstance(scale, Mapping):
            scale = ",".join(f"{name}={divisor}" for name, divisor in scale.items())
        types = types if isinstance(types, str | None) else ",".join(types)
        where = (where or "").strip().rstrip(";") or None
        return cls(types, where, names, scale, weights or None, listed_names(errors), with_sky)

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "Selection":
        """The inverse of `options`."""
        given = (options[name] for name in ("types", "where", "features", "scale", "weights"))
        found = cls.of(*given, errors=options.get("errors"), with_sky="errors" in options)  # type: ignore[misc]
        return replace(found, incomplete="incomplete" in options)

    def options(self) -> dict[str, Any]:
        """Convert the selection to its part of `runs.options`."""
        hidden = [
            "with_sky",
            *["errors"] * (not self.with_sky),
            *["incomplete"] * (not self.incomplete),
        ]
        given = {name: value for name, value in vars(self).items() if name not in hidden}
        return {name: list(v) if isinstance(v, tuple) else v for name, v in given.items()}

    @property
    def on_sphere(self) -> bool:
        """Whether distances are great-circle angles."""
        return self.features is None or self.with_sky

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of all that is clustered."""
        return (*SKY_FEATURES * self.on_sphere, *(self.features or ()))

    @property
    def divisors(self) -> dict[str, float]:
        """The number by which --scale divides each feature, where the user gave numbers."""
        if self.scale in (None, "none", "standard"):
            return {}
        try:
            pairs = (part.rsplit("=", 1) for part in str(self.scale).split(","))
            divisors = {name.strip(): float(divisor) for name, divisor in pairs}
        except ValueError:
            divisors = {}
        if not divisors or not all(0 < divisor < np.inf for divisor in divisors.values()):
            raise AstrokmError(
                "--scale must be none or standard, or features with positive divisors, as in "
                f"Vel=5000; not {self.scale!r}."
            )
        return divisors


def listed_names(names: Names) -> tuple[str, ...] | None:
    """Names from a list, or from text with commas. The one word `none` is an empty list."""
    if isinstance(names, str):
        parts = [] if names.strip().lower() == "none" else names.split(",")
        return tuple(filter(None, map(str.strip, parts)))
    return None if names is None else tuple(map(str, names))


def listed_spans(text: str) -> list[range]:
    """Read ranges such as 1..15 or 2,4,8..10, with both ends. Any other text gives none."""
    parts = [found for part in text.split(",") if (found := _SPAN.fullmatch(part))]
    spans = [range(int(found[1] or found[2]), int(found[2]) + 1) for found in parts]
    return spans if len(spans) > text.count(",") else []


class Repeats(NamedTuple):
    """The ids of all the selected rows, where some of them list the same object."""

    ids: Ints
    places: Ints  # the index of each row's object among the distinct objects


@dataclass(frozen=True)
class Selected:
    """Objects ready to cluster."""

    catalog: CatalogRecord
    selection: Selection  # with the features named as the catalogue names them
    ids: Ints
    columns: list[Floats]
    weights: Floats | None
    positions_deg: list[Floats] | None  # RA and Dec; None in a plain catalogue
    errors: list[Floats | None] | None = None  # an entry for each of `columns`
    magnitudes: Floats | None = None
    n_left_out: int = 0
    lacking: tuple[str, ...] = ()  # the features that the objects left out did not have
    spikes: Sequence[tuple[str, float, int]] = ()  # each spike's feature, value and count
    repeats: Repeats | None = None

    @property
    def meanings(self) -> list[Meaning]:
        """What each of `columns` measures."""
        pairs = zip(self.selection.columns, self.columns, strict=True)
        return [self.catalog.roles.meaning(name).among(values) for name, values in pairs]

    @property
    def geometry(self) -> Geometry:
        """How the features relate to the sky."""
        return Geometry(self.selection.columns, self.catalog.projection)

    def sample(self, randoms_deg: Floats | None = None) -> Sample:
        """These objects, as a method takes them."""
        given = self.columns, self.space, self.weights, self.errors, randoms_deg
        return Sample(*given, meanings=self.meanings, magnitudes=self.magnitudes)

    def only(self, rows: Mask | Ints) -> "Selected":
        """Some of these objects."""

        def taken(columns: Any) -> Any:
            return columns and [None if column is None else column[rows] for column in columns]

        ids, weights, magnitudes = taken([self.ids, self.weights, self.magnitudes])
        arrays = {
            name: taken(getattr(self, name)) for name in ("columns", "positions_deg", "errors")
        }
        return replace(self, ids=ids, weights=weights, magnitudes=magnitudes, **arrays)

    @cached_property
    def unscaled(self) -> Flat:
        """The space of the unscaled features, with each longitude unwrapped to have no jump."""
        described = enumerate(map(self.catalog.column, self.selection.columns))
        rows = [row for row, column in described if is_longitude(column)]
        return Flat(longitudes=tuple(Longitude.of(row, self.columns[row]) for row in rows))

    @cached_property
    def moments(self) -> tuple[Floats, Floats]:
        """Each feature's mean and standard deviation; a constant's is exactly zero."""
        columns = self.unscaled.unwrapped(self.columns)
        return columns.mean(axis=1), np.where(np.ptp(columns, axis=1) > 0, columns.std(axis=1), 0)

    @property
    def space(self) -> Space:
        """The space in which to cluster, with any scaling taken from these objects."""
        if self.selection.on_sphere:
            return Sphere()
        if self.selection.scale == "standard":
            shift, spread = self.moments
            return replace(self.unscaled, shift=shift, scale=np.where(spread > 0, spread, 1.0))
        if divisors := self.selection.divisors:
            scale = np.array([divisors.get(name, 1.0) for name in self.selection.columns])
            return replace(self.unscaled, shift=0 * scale, scale=scale)
        return self.unscaled
