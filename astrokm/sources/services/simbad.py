"""The source `simbad`: every object in some cones, from one mirror of SIMBAD's TAP service."""

from dataclasses import replace
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.sky.otypes import CURRENT_CODES, expand_types, to_code
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.services.adql import Archive
from astrokm.sources.services.cones import cell_values, fetch_cones
from astrokm.sources.services.regions import parse_regions
from astrokm.sources.services.simbad_client import from_first_mirror
from astrokm.sources.simbad_columns import BASIC, CREDIT, MAGNITUDES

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
    regions = replace(parse_regions(request, "simbad", _EXAMPLE), codes=_current_codes(request))
    return from_first_mirror(
        request.server,
        request.progress,
        lambda mirror: fetch_cones(mirror, SIMBAD, mirror.located(regions), _simbad_catalog),
    )


def _simbad_catalog(table: Any) -> Catalog:
    # SIMBAD sends its single-precision magnitudes as doubles.
    columns = [
        Column(name, cell_values(table[name], unit == "mag"), None, unit, ucd, service_name)
        for name, unit, ucd, service_name in (*BASIC, *MAGNITUDES.values())
    ]
    otypes = np.array([otype and to_code(otype) for otype in cell_values(table["otype"])], object)
    return Catalog(
        table["ra"].data, table["dec"].data, cell_values(table["main_id"]), otypes, columns
    )


def _current_codes(request: Request) -> frozenset[str] | None:
    if request.types is None:
        return None
    codes = expand_types(request.types)
    if not codes & CURRENT_CODES:
        raise AstrokmError(
            f"SIMBAD no longer uses {', '.join(sorted(codes))}: only old exports do. "
            "Give --types a current code, or a group such as galaxies or stars."
        )
    return codes & CURRENT_CODES
