"""The source `gaia`: every star in some cones of Gaia DR3."""

from typing import Any

from astrokm.errors import AstrokmError
from astrokm.sky.spellings.table import GAIA_UNITS
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.sources.services.address import ESA_URL, GAIA_VARIABLE, chosen_servers
from astrokm.sources.services.adql import Archive
from astrokm.sources.services.client import TapClient, from_first_server
from astrokm.sources.services.cones import cell_values, fetch_cones
from astrokm.sources.services.regions import parse_regions
from astrokm.sources.services.simbad_client import from_first_mirror

# The words in which ESA asks to be acknowledged.
CREDIT = (
    "This work has made use of data from the European Space Agency (ESA) mission Gaia "
    "(https://www.cosmos.esa.int/gaia), processed by the Gaia Data Processing and Analysis "
    "Consortium (DPAC, https://www.cosmos.esa.int/web/gaia/dpac/consortium). Funding for the DPAC "
    "has been provided by national institutions, in particular the institutions participating in "
    "the Gaia Multilateral Agreement."
)
_EXAMPLE = 'astrokm ingest --source gaia --region "M 67" --radius 1deg'
_COLUMNS = (
    *("source_id", "parallax", "parallax_error", "pmra", "pmra_error", "pmdec", "pmdec_error"),
    *("ruwe", "phot_g_mean_mag", "bp_rp", "radial_velocity", "radial_velocity_error"),
)
GAIA_DR3 = Archive(
    name="Gaia DR3",
    table="gaiadr3.gaia_source",
    key="source_id",
    columns={name: name for name in ("ra", "dec", *_COLUMNS)},
    page_rows=50_000,  # ESA's quota for one anonymous query
    credit=CREDIT,
)


def read(request: Request) -> Catalog:
    """Fetch the cones from ESA or from --server. Names are looked up in SIMBAD."""
    regions = parse_regions(request, "gaia", _EXAMPLE)
    if request.types is not None:
        raise AstrokmError("Gaia's stars have no SIMBAD types to choose by. Leave out --types.")
    servers = chosen_servers(request.server, GAIA_VARIABLE, [ESA_URL])
    if None in regions.centers.values():
        advice = ", or give --region as a position, which needs no SIMBAD"
        regions = from_first_mirror(None, request.progress, lambda m: m.located(regions), advice)
    return from_first_server(
        servers,
        lambda server: fetch_cones(
            TapClient(server, request.progress), GAIA_DR3, regions, _gaia_catalog
        ),
    )


def _gaia_catalog(table: Any) -> Catalog:
    columns = [
        Column(name, cell_values(table[name]), unit=GAIA_UNITS.get(name)) for name in _COLUMNS
    ]
    return Catalog(table["ra"].data, table["dec"].data, table["source_id"].data, columns=columns)
