"""The source `tap`: the result of the user's own ADQL, from any TAP service."""

import re
from dataclasses import replace
from typing import Any

import requests
from pyvo.dal import TAPService

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.formats.astropy_formats import coosys_words
from astrokm.sources.registry import refuse_unused
from astrokm.sources.services.address import SIMBAD_PATH, parse_server
from astrokm.sources.services.client import Reply, ServiceError, TapClient
from astrokm.sources.simbad_columns import CREDIT
from astrokm.sources.tables import catalog_from_table

_USES = {"server", "query", "ra", "dec", "ra_unit", "id", "plain"}
_EXAMPLE = (
    "astrokm ingest --source tap --server https://gea.esac.esa.int/tap-server/tap "
    '--query "SELECT TOP 1000 source_id, ra, dec FROM gaiadr3.gaia_source"'
)


def read(request: Request) -> Catalog:
    """Run --query on --server, and find the positions in the reply as in a file."""
    refuse_unused(request, "tap", _USES)
    query = (request.query or "").strip().rstrip(";").rstrip()
    if not (request.server and query):
        raise AstrokmError(f"--source tap needs --server and --query. For example: {_EXAMPLE}")
    server, session = parse_server(request.server), requests.Session()
    client = TapClient(server, TAPService(server.url, session=session), session)
    request.progress(0, None)
    reply = _all_rows(client, query)
    request.progress(len(reply.table), len(reply.table))
    catalog = catalog_from_table(_with_frames(reply), request)
    credit = f"These data are from {server.host}: acknowledge them as that service asks."
    return replace(
        catalog,
        origin=client.origin(query),
        credit=CREDIT if server.url.endswith(SIMBAD_PATH) else credit,
        suggested_name=_name(query),
    )


def _all_rows(client: TapClient, query: str) -> Reply:
    try:
        # Without MAXREC a service applies its default limit, which is far below its hard one.
        reply = client.run(query, limits.MAX_ROWS)
    except ServiceError as error:
        raise AstrokmError(
            f"{error}\nNothing was stored. Check --server and --query, or try again later."
        ) from None
    if reply.overflow:
        raise AstrokmError(
            f"{client.server.url} cut its reply short at {len(reply.table):,} rows (OVERFLOW), so "
            "nothing was stored. Narrow --query, or ask for a part on purpose with SELECT TOP."
        )
    if not len(reply.table):
        raise AstrokmError(f"{client.server.url} found no rows for this --query.")
    return reply


def _with_frames(reply: Reply) -> Any:
    """The table with the reply's COOSYS elements, which astropy leaves behind."""
    frames = {system.ID: coosys_words(system) for system in reply.results.votable.iter_coosys()}
    for column, field in zip(reply.table.itercols(), reply.results.fielddescs, strict=True):
        column.meta["coosys"] = frames.get(field.ref)
    reply.table.meta["frame"] = "; ".join(frames.values())
    return reply.table


def _name(query: str) -> str:
    """After the first table that the query reads."""
    table = re.search(r'\bFROM\s+"?([a-z][\w./+-]*)', query, re.IGNORECASE)
    return re.sub(r"\W+", "_", table[1].lower()) if table else "tap"
