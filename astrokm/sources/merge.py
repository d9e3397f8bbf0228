"""Joining several tables or files into one catalogue."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Ints, Mask
from astrokm.errors import AstrokmError
from astrokm.sky.spellings import is_position
from astrokm.sources.catalog import PER_OBJECT, Catalog, Column
from astrokm.sources.checks import keep_rows
from astrokm.sources.raw import require_size
from astrokm.sources.units import unit_factor
from astrokm.sources.values import typed_values

_EXACT_AS_FLOAT = 2**53


def _stacked(pieces: list[Column]) -> tuple[NDArray[Any], Mask | None]:
    """Join the pieces of a column, in the narrowest type that holds every value exactly."""
    arrays, kinds = [p.values for p in pieces], {p.values.dtype.kind for p in pieces}
    if "f" in kinds and any(
        a.dtype.kind == "i" and (abs(a) > _EXACT_AS_FLOAT).any() for a in arrays
    ):
        arrays = [array.astype(object) for array in arrays]
    return typed_values(np.concatenate(arrays), np.concatenate([p.nulls for p in pieces]), None)


def _piece_in_unit(piece: Column, unit: str | None) -> Column:
    if piece.is_text or (factor := unit_factor(piece, unit)) == 1:
        return piece
    if not is_position(piece):  # converted, a placeholder such as -999 would pass for a value
        raise AstrokmError(
            f"The column {piece.name} has different units ({unit}, {piece.unit}). "
            "Convert it, or ingest the files one by one."
        )
    return replace(piece, values=np.where(piece.nulls, np.nan, piece.values * factor), missing=None)


def _joined_column(pieces: list[Column | None], sizes: list[int]) -> Column:
    present = [piece for piece in pieces if piece]
    unit = next((piece.unit for piece in present if piece.unit), None)
    filled = []
    for piece, n in zip(pieces, sizes, strict=True):
        # A column of blanks has no type of its own, and must not turn identifiers into floats.
        blank = piece is None or piece.nulls.all()
        absent = Column("", np.zeros(n, np.int64), np.ones(n, bool))
        filled.append(absent if blank or piece is None else _piece_in_unit(piece, unit))
    values, missing = _stacked(filled)
    return replace(present[0], values=values, missing=missing, unit=unit)


def _keyed(columns: Sequence[Column], any_case: bool) -> dict[tuple[str, int], Column]:
    """Key each column by its name and by how many columns of that name come before it."""
    keyed, seen = {}, Counter[str]()
    for column in columns:
        name = column.name.lower() if any_case and len(column.name) > 1 else column.name
        keyed[name, seen[name]] = column
        seen[name] += 1
    return keyed


def concatenated(parts: Sequence[Catalog]) -> Catalog:
    """Join catalogues end to end. A column that some of them lack is null in their rows."""
    if len(parts) == 1:
        return parts[0]
    sizes = [len(part) for part in parts]
    any_case = all(len({c.name.lower() for c in p.columns}) == len(p.columns) for p in parts)
    keyed = [_keyed(part.columns, any_case) for part in parts]
    keys = dict.fromkeys(key for columns in keyed for key in columns)
    require_size(sum(sizes), len(keys))
    arrays: dict[str, Any] = {}
    for name in PER_OBJECT:
        pieces = [getattr(part, name) for part in parts]
        filled = [np.full(n, None) if p is None else p for p, n in zip(pieces, sizes, strict=True)]
        arrays[name] = None if all(p is None for p in pieces) else np.concatenate(filled)
    return Catalog(
        **arrays,
        kept=np.concatenate([part.kept_mask for part in parts]),
        columns=[_joined_column([columns.get(key) for columns in keyed], sizes) for key in keys],
        origin={
            k: v for k, v in parts[0].origin.items() if all(p.origin.get(k) == v for p in parts)
        },
        skipped=dict(sum((Counter(part.skipped) for part in parts), Counter())),
        truncated=any(part.truncated for part in parts),
        # Cones describe the whole only if every part has one.
        footprint=list(dict.fromkeys(cone for part in parts for cone in part.footprint))
        if all(part.footprint for part in parts)
        else (),
        credit=next((part.credit for part in parts if part.credit), None),
        remarks=list(dict.fromkeys(remark for part in parts for remark in part.remarks)),
    )


def _value_numbers(values: NDArray[Any]) -> Ints:
    """Number the distinct values from 0, giving equal values the same number."""
    if values.dtype != object:
        return np.unique(values, return_inverse=True)[1]
    seen: dict[Any, int] = {}
    return np.array([seen.setdefault(value, len(seen)) for value in values.tolist()], np.int64)


def _in_earlier_input(arrays: Sequence[NDArray[Any]], inputs: Ints) -> Mask:
    """Flag the rows that equal a row of an earlier input. `inputs` numbers each row's input."""
    rows, groups = np.arange(len(inputs)), np.zeros(len(inputs), np.int64)
    for values in arrays:
        keys = groups * len(rows) + _value_numbers(values[rows])
        _, first, groups = np.unique(keys, return_index=True, return_inverse=True)
        later = inputs[rows] > inputs[rows[first]][groups]
        # Only groups that span two inputs need a look at the next column.
        shared = np.isin(groups, groups[later])
        rows, groups, repeated = rows[shared], groups[shared], rows[later]
    return np.isin(np.arange(len(inputs)), repeated)


def merge_catalogs(inputs: Sequence[Sequence[Catalog]], keep_repeats: bool = False) -> Catalog:
    """Join the tables of each input, keeping once any row or SIMBAD object that they repeat."""
    parts = [(number, part) for number, parts in enumerate(inputs) for part in parts]
    whole = concatenated([part for _, part in parts])
    if keep_repeats:
        return whole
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
