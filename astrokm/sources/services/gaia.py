"""The source `gaia`: every star in some cones of Gaia DR3."""

from astrokm.errors import AstrokmError
from astrokm.sky.spellings.table import GAIA_UNITS
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.services.address import ESA_URL, GAIA_VARIABLE, chosen_servers, simbad_mirrors
from astrokm.sources.services.archives import Archive
from astrokm.sources.services.client import TapClient
from astrokm.sources.services.cones import fetch_cones
from astrokm.sources.services.regions import parse_regions
from astrokm.sources.services.simbad import SimbadClient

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
    identifier="source_id",
    selected={name: name for name in ("ra", "dec", *_COLUMNS)},
    stored=[(name, GAIA_UNITS.get(name), None, None) for name in _COLUMNS],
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
        regions = SimbadClient.first_answer(
            simbad_mirrors(None), request, lambda mirror: mirror.located(regions), advice
        )
    return TapClient.first_answer(servers, request, lambda esa: fetch_cones(esa, GAIA_DR3, regions))
