"""The source `simbad`: every object in some cones, from one mirror of SIMBAD's TAP service."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from astrokm.arrays import Floats, Texts
from astrokm.errors import AstrokmError
from astrokm.sky.otypes import CURRENT_CODES, expand_types, to_code
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.services.adql import Archive
from astrokm.sources.services.cones import fetch_cones
from astrokm.sources.services.regions import parse_regions
from astrokm.sources.services.simbad_client import from_first_mirror
from astrokm.sources.simbad_columns import BASIC, CREDIT, MAGNITUDES, SimbadColumn

_EXAMPLE = 'astrokm ingest --region "Coma Cluster" --radius 1deg'
SIMBAD = Archive(
    name="SIMBAD",
    table="basic",
    key="oid",
    columns={name: name for name in ("oid", "main_id", "otype", "ra", "dec")}
    | {column.name: f"basic.{column.service_name}" for column in BASIC}
    | {column.name: f'allfluxes."{column.service_name}"' for column in MAGNITUDES.values()},
    page_rows=20_000,
    credit=CREDIT,
    # An inner join would drop the objects that have no photometry.
    join="LEFT JOIN allfluxes ON allfluxes.oidref = basic.oid",
)


def read(request: Request) -> Catalog:
    """Fetch the cones from --server, or from the first mirror that gives all of them."""
    regions = replace(parse_regions(request, "simbad", _EXAMPLE), codes=_codes(request))
    return from_first_mirror(
        request.server,
        request.progress,
        lambda mirror: fetch_cones(mirror, SIMBAD, mirror.located(regions), _catalog),
    )


def _catalog(table: Any) -> Catalog:
    return Catalog(
        ra_deg=_floats(table["ra"].data),
        dec_deg=_floats(table["dec"].data),
        names=_texts(table["main_id"], lambda text: " ".join(text.split())),
        otypes=_texts(table["otype"], lambda text: to_code(text.strip())),
        columns=[_column(c, table[c.name].data) for c in (*BASIC, *MAGNITUDES.values())],
    )


def _codes(request: Request) -> frozenset[str] | None:
    if request.types is None:
        return None
    codes = expand_types(request.types)
    if not codes & CURRENT_CODES:
        raise AstrokmError(
            f"SIMBAD no longer uses {', '.join(sorted(codes))}: only old exports do. "
            "Give --types a current code, or a group such as galaxies or stars."
        )
    return codes & CURRENT_CODES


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
