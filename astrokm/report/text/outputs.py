"""What commands say of the objects that they label, and of the files that they write."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from astrokm.arrays import Ints
from astrokm.errors import on_command_line
from astrokm.phrases import counted
from astrokm.report.text.rows import Rows
from astrokm.sky.geometry import MAP_FEATURES, SKY_FEATURES
from astrokm.sources.catalog import Column
from astrokm.store.records import RunRecord

_SHOWN_ROWS = 20


def wrote(path: Path | str, n: int | None = None, noun: str = "object") -> str:
    """Say that a file was written, as in "Wrote 6 centres to patches.txt"."""
    return f"Wrote {path}" if n is None else f"Wrote {counted(n, noun)} to {path}"


def describe_labels(run: RunRecord, counts: Ints) -> str:
    """Say how many objects were labelled, given the counts of `label_counts`."""
    said = f"Labelled {counted(int(counts[1:].sum()), 'object')} by run {run.id}"
    return said + (f", {counts[1]:,} as {run.unclustered} (-1)." if counts[1] else ".")


def label_remarks(counts: Ints, written: bool) -> list[str]:
    """The objects that got no label, and those that were not printed."""
    n, remarks = int(counts.sum()), []
    if counts[0]:
        remarks.append(f"No label for {counted(int(counts[0]), 'object')} lacking a feature.")
    if n > _SHOWN_ROWS and not written:
        rest = "add -o FILE or --json." if on_command_line.get() else "read `table` or `labels`."
        remarks.append(f"These are the first {_SHOWN_ROWS}. For all {n:,}, {rest}")
    return remarks


def object_rows(columns: Sequence[Column], most: int | None = None) -> Rows:
    """Objects as rows, with None where a value is lacking."""
    return Rows.of_columns(
        {c.name: np.where(c.nulls[:most], None, c.values[:most]).tolist() for c in columns}  # type: ignore[call-overload]
    )


def first_rows(run: RunRecord, columns: Sequence[Column]) -> Rows:
    """The first labelled objects, with a name and the features that placed them."""
    names = [column.name for column in columns if column.is_text][:1]
    shown = {"cluster", "distance", "margin", "probability", *names, *run.features}
    if run.geometry.position_features and any(column.name == "ra_deg" for column in columns):
        # These objects' own x and y, if they have any, are about another centre.
        shown = shown - {*MAP_FEATURES} | {*SKY_FEATURES}
    return object_rows([column for column in columns if column.name in shown], _SHOWN_ROWS)
