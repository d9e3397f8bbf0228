"""Checks of the options, coordinates and weights that a method is given."""

from collections.abc import Sequence
from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from astrokm.arrays import Floats, Ints
from astrokm.core.space import Space, Sphere
from astrokm.errors import AstrokmError

_LARGEST = 1e100  # sums of weighted squares stay finite below this
FEWEST_OBJECTS = 10  # in which to find groups
_LEAST_COVERED = 0.8  # the share of the objects that their randoms must cover
_TWIN_CORRELATION = 0.99  # of ranks: two features this close lie on a line thinner than any field


def require_whole(name: str, value: object, lowest: int, highest: int) -> None:
    """Refuse anything but a whole number within these bounds."""
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (whole and isinstance(value, Integral) and lowest <= int(value) <= highest):
        raise AstrokmError(
            f"{name} must be a whole number from {lowest} to {highest:,}, not {value!r}."
        )


def require_fraction(name: str, value: object) -> None:
    """Refuse anything but a number from 0 up to, and not including, 1."""
    if not (isinstance(value, Real) and 0 <= float(value) < 1):
        raise AstrokmError(f"{name} must be at least 0 and below 1, not {value!r}.")


def require_enough(count: int, what: str) -> None:
    """Refuse too few objects, positions or randoms to find groups in."""
    if count < FEWEST_OBJECTS:
        raise AstrokmError(
            f"Finding groups takes at least {FEWEST_OBJECTS} {what}, not {count}. "
            "Select more, with some of the field around them."
        )


def require_covered(share: float) -> None:
    """Refuse randoms that cover only this share of the objects, if that is too little."""
    if share < _LEAST_COVERED:
        raise AstrokmError(
            f"The randoms cover only {share:.0%} of the objects. Give randoms with the same "
            "footprint, or leave out --randoms."
        )


def require_distinct(values: Floats, places: Ints) -> None:
    """Refuse two features, of those with values (d, n) and these places, that measure one thing."""
    ranks = np.array([np.sort(row).searchsorted(row) for row in values])
    with np.errstate(invalid="ignore"):  # a feature may be constant among these rows
        correlations = np.triu(np.corrcoef(ranks), 1) if len(ranks) > 1 else np.zeros((0, 0))
    for first, second in 1 + places[np.argwhere(abs(correlations) > _TWIN_CORRELATION)]:
        raise AstrokmError(
            f"Features {first} and {second}, counting from 1, rise and fall together, so every "
            "object would seem to be in a group. Leave one of them out of --features."
        )


def as_floats(values: ArrayLike, what: str, unit: str | None = None) -> Floats:
    """A float array, converted to `unit` if it carries one, with masked values as NaN."""
    try:
        own_unit = getattr(values, "unit", None)
        factor = 1.0 if unit is None or not hasattr(own_unit, "to") else own_unit.to(unit)  # type: ignore[union-attr]
        array = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise AstrokmError(f"{what} must be an array of numbers: {error}") from None
    if isinstance(mask := getattr(values, "mask", None), np.ndarray) and mask.any():
        array = np.where(mask, np.nan, array)
    return array if factor == 1 else array * factor


def _require_within(values: Floats, what: str, lowest: float, highest: float, rule: str) -> None:
    if len(values) and not lowest <= values.min() <= values.max() <= highest:
        row = int(np.argmin((values >= lowest) & (values <= highest)))
        raise AstrokmError(f"{what} is {values[row]:g} at index {row}: {rule}.")


def checked_columns(columns: Sequence[ArrayLike] | Floats, space: Space) -> list[Floats]:
    """Return finite columns of one length. On the sphere, RA and Dec in degrees come first."""
    on_sky = isinstance(space, Sphere)
    names = ["RA", "Dec"] if on_sky else []
    names += [f"Feature {i}" for i in range(len(columns) - len(names))]
    if len(columns) != len(names) or not names:
        raise AstrokmError("Give RA and Dec." if on_sky else "Give at least one feature.")
    arrays = [
        np.atleast_1d(as_floats(column, name, "deg" if name in ("RA", "Dec") else None))
        for column, name in zip(columns, names, strict=True)
    ]
    if arrays[0].ndim != 1 or any(array.shape != arrays[0].shape for array in arrays):
        shapes = " and ".join(str(array.shape) for array in arrays)
        raise AstrokmError(f"Coordinates must be one-dimensional and equally long, not {shapes}.")
    for array, name in zip(arrays, names, strict=True):
        if name == "Dec":
            _require_within(array, name, -90, 90, "it must be from -90 to 90 degrees")
        else:
            _require_within(array, name, -_LARGEST, _LARGEST, "it must be finite, and under 1e100")
    return arrays


def checked_weights(
    weights: ArrayLike | None, n: int, all_zero_allowed: bool = False
) -> Floats | None:
    """A copy of the weights, which must be finite, not negative and not all zero."""
    if weights is None:
        return None
    array = as_floats(weights, "Weights").copy()
    if array.shape != (n,):
        raise AstrokmError(f"There are {n:,} points, but the weights have shape {array.shape}.")
    _require_within(array, "The weight", 0, _LARGEST, "weights must be finite and not negative")
    if not (all_zero_allowed or array.any()):
        raise AstrokmError("Every weight is zero: at least one must be positive.")
    return array
