"""The samples in which no group could be told from the field."""

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.checks import checked_columns
from astrokm.core.groups import tuning
from astrokm.core.groups.footprint import Footprint
from astrokm.core.groups.objects import Objects, Scaling
from astrokm.core.space import Columns, Sphere
from astrokm.errors import AstrokmError


def require_enough(count: int, what: str) -> None:
    """Refuse too few objects, positions or randoms."""
    if count < tuning.FEWEST_OBJECTS:
        raise AstrokmError(
            f"Finding groups takes at least {tuning.FEWEST_OBJECTS} {what}, not {count}. "
            "Select more, with some of the field around them."
        )


def require_measured(features: Columns) -> None:
    """Refuse a feature in which 0, -1 or a row of nines is too common to be a measurement."""
    for number, column in enumerate(features, 1):
        values, counts = np.unique(column, return_counts=True)
        if len(values) < tuning.FEWEST_OBJECTS:
            continue  # a flag or a class
        value, (runner_up, count) = values[counts.argmax()], np.sort(counts)[-2:]
        usual = value in (0, -1) or not f"{value:g}".strip("-.9")
        if usual and count >= max(tuning.FEWEST_PERVASIVE, tuning.PLACEHOLDER_EXCESS * runner_up):
            raise AstrokmError(
                f"Feature {number}, counting from 1, is exactly {value:g} for {count:,} objects, "
                "which would pass for a group. If that means unknown, leave them out with --where."
            )


def require_varied(objects: Objects, scaling: Scaling) -> None:
    """Refuse distinct objects at too few positions, or with two features that are one."""
    require_enough(1 + np.diff(objects.vectors).any(axis=0).sum(), "distinct positions")
    some = objects.values[:, :: 1 + len(objects) // tuning.FIELD_SAMPLE]
    ranks = np.array([np.sort(row).searchsorted(row) for row in some], float).reshape(some.shape)
    ranks -= ranks.mean(axis=1, keepdims=True)
    ranks /= np.linalg.norm(ranks, axis=1, keepdims=True) + 1e-300
    correlations = np.triu(np.einsum("in,jn->ij", ranks, ranks), 1)
    for first, second in 1 + scaling.used[np.argwhere(abs(correlations) > tuning.TWIN_CORRELATION)]:
        raise AstrokmError(
            f"Features {first} and {second}, counting from 1, rise and fall together, so every "
            "object would seem to be in a group. Leave one of them out of --features."
        )


def checked_randoms(randoms_deg: Columns | None, objects: Objects) -> Floats | None:
    """The randoms as unit vectors. They must cover the objects."""
    if randoms_deg is None:
        return None
    randoms = Sphere().embed(checked_columns(randoms_deg, Sphere()))
    require_enough(randoms.shape[1], "randoms")
    covered = Footprint.of(randoms).holds(objects.vectors).mean()
    if covered < tuning.LEAST_COVERED:
        raise AstrokmError(
            f"The randoms cover only {covered:.0%} of the objects. Give randoms with the same "
            "footprint, or leave out --randoms."
        )
    return randoms
