"""Rows that two files share, or that repeat a SIMBAD identifier, which are stored once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Ints, Mask
from astrokm.sources.catalog import Catalog
from astrokm.sources.checks import keep_rows


def _value_numbers(values: NDArray[Any]) -> Ints:
    """A number for each value, the same for equal ones, and below their count."""
    if values.dtype != object:
        return np.unique(values, return_inverse=True)[1]
    seen: dict[Any, int] = {}
    return np.array([seen.setdefault(value, len(seen)) for value in values.tolist()], np.int64)


def _in_earlier_input(arrays: Sequence[NDArray[Any]], inputs: Ints) -> Mask:
    """The rows, numbered by their input, that an earlier input has alike in every array."""
    rows, groups = np.arange(len(inputs)), np.zeros(len(inputs), np.int64)
    for values in arrays:
        keys = groups * len(rows) + _value_numbers(values[rows])
        _, first, groups = np.unique(keys, return_index=True, return_inverse=True)
        later = inputs[rows] > inputs[rows[first]][groups]
        # Only groups that span two inputs need a look at the next column.
        shared = np.isin(groups, groups[later])
        rows, groups, repeated = rows[shared], groups[shared], rows[later]
    return np.isin(np.arange(len(inputs)), repeated)


def without_repeats(whole: Catalog, inputs: Sequence[Sequence[Catalog]]) -> Catalog:
    """A catalogue joined from the parts of these inputs, with each object once."""
    parts = [(number, part) for number, parts in enumerate(inputs) for part in parts]
    sizes = [len(part) for _, part in parts]
    simbad, shared = np.zeros((2, len(whole)), bool)
    credited = np.repeat([bool(part.credit) for _, part in parts], sizes)
    if whole.names is not None and credited.any():
        # In SIMBAD's data an identifier is an object, so only its first row counts.
        rows = np.flatnonzero(credited & whole.names.astype(bool))
        simbad[rows] = _in_earlier_input([whole.names[rows]], rows)
    if len(inputs) > 1:
        numbers = np.repeat([number for number, _ in parts], sizes)
        shared = _in_earlier_input([values for _, values in whole.arrays()], numbers)
        if whole.ra_deg is None:  # rows with no position are one object only if they have a name
            shared &= whole.names is not None and whole.names.astype(bool)
    kinds = {"a SIMBAD identifier": simbad, "a row of an earlier file": shared & ~simbad}
    remarks = [
        f"Rows that repeat {what}: {rows.sum():,}. Each is stored once."
        for what, rows in kinds.items()
        if rows.any()
    ]
    if not remarks:
        return whole
    return replace(keep_rows(whole, ~(simbad | shared)), remarks=[*whole.remarks, *remarks])
