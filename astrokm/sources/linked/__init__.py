"""A Parquet dataset left where it is: its description, and its rows in batches."""

from astrokm.sources.linked.description import Described, describe
from astrokm.sources.linked.folders import require_unchanged
from astrokm.sources.linked.parts import Part, holding, holds_any, numbers, parts_of

__all__ = [
    "Described",
    "Part",
    "describe",
    "holding",
    "holds_any",
    "numbers",
    "parts_of",
    "require_unchanged",
]
