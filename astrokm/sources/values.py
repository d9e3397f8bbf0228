"""Converting any array to one of the three types of column: int64, float64 or text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from astrokm.arrays import Floats, Mask, Texts


def as_written(singles: NDArray[Any]) -> Floats:
    """Widen float32 values to the decimals that they print as: 0.2, and not 0.20000000298."""
    # orjson prints an array ten times as fast as numpy does.
    printed = orjson.dumps(singles.astype(np.float32), option=orjson.OPT_SERIALIZE_NUMPY)
    return np.where(np.isinf(singles), singles, np.array(orjson.loads(printed), float))


def as_texts(texts: Sequence[str]) -> Texts:
    """An array of the texts, with None for the empty ones."""
    values = np.fromiter(texts, object, len(texts))
    if not all(texts):
        values[values == ""] = None
    return values


def filled(values: NDArray[Any], gaps: Mask, blank: object) -> NDArray[Any]:
    """Put `blank` in the `gaps` of an array, which is copied only if it has any."""
    return np.where(gaps, np.array(blank, values.dtype), values) if gaps.any() else values


def _text(cell: object, blank: str | None) -> str | None:
    if cell is None or (isinstance(cell, float) and cell != cell):  # a data frame's gap is NaN
        return blank
    return cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)


def text_values(data: NDArray[Any], gaps: Mask, blank: str | None) -> Texts:
    """The cells as text, with `blank` in the gaps."""
    texts = (data if data.dtype.kind in "OS" else data.astype(str)).astype(object, copy=False)
    if not set(map(type, texts.tolist())) <= {str, type(blank)}:
        texts = np.array([_text(cell, blank) for cell in texts.tolist()], object)
    return filled(texts, gaps, blank)


def typed_values(
    data: NDArray[Any], gaps: Mask, blank: str | None
) -> tuple[NDArray[Any], Mask | None]:
    """Convert an array to a column's `values` and `missing`. Integers past int64 become text."""
    kind = data.dtype.kind
    if kind == "f":
        reals = as_written(data) if data.itemsize < 8 else data.astype(float, copy=False)
        return filled(reals, gaps, np.nan), None
    if kind in "bi" or (kind == "u" and data[~gaps].max(initial=0) < 2**63):
        return filled(data.astype(np.int64, copy=False), gaps, 0), gaps if gaps.any() else None
    return text_values(data, gaps, blank), None
