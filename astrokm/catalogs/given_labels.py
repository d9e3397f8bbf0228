"""Labels and probabilities as people write them, turned into numbered clusters and a field."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from astrokm.arrays import Floats, Ints, Mask
from astrokm.core.model import BACKGROUND
from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sources.catalog import Column
from astrokm.sources.cells import to_column
from astrokm.sources.formats.in_memory import array_columns, series_array

_FIELD_WORDS = {
    *("field", "background", "noise", "none", "outlier", "isolated", "unassigned", "nan"),
    *("nonmember", "non-member", "nm", "no", "n", "false", "-", "--"),
}
_FIELD_RATIO = 100  # label 0 is the field if it is this many times the median cluster's size
_ROUNDED_ONE = 1.001


class Labels(NamedTuple):
    """The distinct labels in `texts`, and each object's index among them, or -1 for the field."""

    codes: Ints
    texts: list[str]


def parse_labels(column: Column, field: Sequence[str] | None, remarks: list[str]) -> Labels:
    """Read a column of labels. Blanks, negative numbers and the labels in `field` are the field.

    If `field` is None it is guessed, from words such as "noise" and from a very common 0.
    """
    given = ~column.nulls
    values = column.values[given]
    if values.dtype.kind == "f" and (values != np.round(values)).any():
        raise AstrokmError(
            f"{column.name} holds fractions, such as {values[values != np.round(values)][0]:g}, "
            "which are not labels. If they are probabilities, give them as --probabilities."
        )
    values = values.astype(str) if values.dtype == object else values
    distinct, codes = np.unique(values, return_inverse=True)
    spelled = [" ".join(str(each).removesuffix(".0").split()) for each in distinct.tolist()]
    texts = list(dict.fromkeys(spelled))
    outside = {text for text in texts if not text or (text[0] == "-" and text[1:].isdecimal())}
    if field is None:
        field = [text for text in texts if text.lower() in _FIELD_WORDS]
        if texts[:1] == ["0"] and texts[1:] and given.all() and not field:
            # Group catalogues write 0 for "ungrouped", where scikit-learn means a cluster by it.
            sizes, flag = np.bincount(codes), texts[1:] == ["1"] and "mem" in column.name.lower()
            field = ["0"] * bool(flag or sizes[0] > _FIELD_RATIO * np.median(sizes[1:]))
        if any(field):
            remarks.append(f"Took {listed(field)} to mean the field. Change that with --field.")
    elif unknown := [each for each in field if each.lower() not in map(str.lower, texts)]:
        raise AstrokmError(f"--field names {listed(unknown)}, but the labels are {listed(texts)}.")
    named = {each.lower() for each in field}
    texts = [text for text in texts if text not in outside and text.lower() not in named]
    places = {text: place for place, text in enumerate(texts)}
    every = np.full(len(given), BACKGROUND)
    every[given] = np.array([places.get(text, BACKGROUND) for text in spelled], int)[codes]
    return Labels(every, texts)


def parse_probabilities(column: Column, remarks: list[str]) -> Floats:
    """Read probabilities from 0 to 1, with NaN for none. Percentages are divided by 100."""
    if column.is_text and any("%" in text for text in column.values[~column.nulls]):
        cells = np.array([(text or "").rstrip("% ") for text in column.values], object)
        column = replace(array_column(column.name, cells, untyped=True), unit="%")
    values = column.numbers()
    values = np.where(values >= 0, values, np.nan)  # tables write -1 or -99 for "not assessed"
    if np.isnan(values).all():
        raise AstrokmError(f"{column.name} holds no probability.")
    if (most := np.nanmax(values)) > 100 * _ROUNDED_ONE:
        raise AstrokmError(
            f"{column.name} reaches {most:g}, but probabilities are from 0 to 1, or percentages."
        )
    if most > _ROUNDED_ONE or column.unit == "%":
        remarks.append(f"Read {column.name} as percentages: it reaches {most:g}.")
        values = values / 100
    return values.clip(max=1)


def numbered(labels: Labels, member: Mask, min_members: int) -> tuple[Ints, list[str]]:
    """Number the clusters, and return each object's cluster and each cluster's label.

    Labels that already count from 0 keep their numbers, and no labels are returned. Other clusters
    are numbered from the largest down.
    """
    sizes = np.bincount(labels.codes[member], minlength=len(labels.texts))
    if not len(order := np.flatnonzero(sizes >= min_members)):
        least = "a member" if min_members == 1 else f"{min_members:,} members"
        raise AstrokmError(f"No cluster has {least} among these objects: there is none to record.")
    if [labels.texts[place] for place in order] == list(map(str, range(len(order)))):
        texts = []
    else:
        order = order[np.argsort(-sizes[order], kind="stable")]
        texts = [labels.texts[place] for place in order]
    numbers = np.full(len(sizes) + 1, BACKGROUND)
    numbers[order] = np.arange(len(order))
    return numbers[labels.codes], texts


def array_column(name: str, given: Any, **described: Any) -> Column:
    """A list, array or pandas Series as a column. As labels, False is the field."""
    array = series_array(given) if hasattr(given, "iloc") else np.ma.asanyarray(given)
    if array.ndim != 1:
        raise AstrokmError(
            f"--{name} needs a column's name, or one value for each object, and not the shape "
            f"{array.shape}. For a matrix p, give labels=p.argmax(1), probabilities=p.max(1)."
        )
    if array.dtype == bool and name == "labels":
        array = array.astype(int) - 1
    return to_column(array_columns(name, array, **described)[0], ".")
