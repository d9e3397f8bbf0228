"""The pages that SIMBAD's service sends, as one catalogue."""

from collections.abc import Callable
from typing import Any

import numpy as np
from astropy.table import vstack
from numpy.typing import NDArray

from astrokm.arrays import Floats, Texts
from astrokm.sky.otypes import to_code
from astrokm.sources.catalog import Catalog, Column
from astrokm.sources.simbad_columns import BASIC, MAGNITUDES, SimbadColumn


def catalog_from_pages(pages: list[Any]) -> Catalog:
    """The objects in some astropy Tables, with tidy names and astrokm's columns."""
    rows = _distinct(pages)
    return Catalog(
        ra_deg=_floats(rows["ra"]),
        dec_deg=_floats(rows["dec"]),
        names=_texts(rows["main_id"], lambda text: " ".join(text.split())),
        otypes=_texts(rows["otype"], lambda text: to_code(text.strip())),
        columns=[_column(column, rows[column.name]) for column in (*BASIC, *MAGNITUDES.values())],
    )


def _distinct(pages: list[Any]) -> dict[str, NDArray[Any]]:
    """Each object once, by `oid`, so that the order of the regions does not matter."""
    table = vstack(pages, metadata_conflicts="silent")
    _, first = np.unique(np.asarray(table["oid"]), return_index=True)
    return {name: table[name].data[first] for name in table.colnames}


def _floats(values: NDArray[Any]) -> Floats:
    floats: Floats = np.ma.filled(values.astype(float), np.nan)
    return floats


def _texts(values: NDArray[Any], tidy: Callable[[str], str]) -> Texts:
    return np.array([tidy(text or "") or None for text in values.tolist()], object)


def _column(column: SimbadColumn, values: NDArray[Any]) -> Column:
    if values.dtype.kind == "i":
        whole = np.ma.filled(values, 0).astype(np.int64)
        return column.holding(whole, column.service_name, np.ma.getmaskarray(values))
    if values.dtype.kind != "f":
        return column.holding(_texts(values, str.strip), column.service_name)
    floats = _floats(values)
    if values.dtype == np.float32 or column.unit == "mag":
        # SIMBAD keeps these in single precision: store 12.61, as exports do, not 12.609999657.
        present = np.isfinite(floats)
        floats[present] = floats[present].astype(np.float32).astype(str).astype(float)
    return column.holding(floats, column.service_name)
