"""The source `tap`: the result of the user's own ADQL, from any TAP service."""

import re
from dataclasses import replace

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources import simbad_columns
from astrokm.sources.assemble import catalog_from_raw
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.merge import merge_catalogs
from astrokm.sources.registry import refuse_unused
from astrokm.sources.services import adql
from astrokm.sources.services.address import ESA_URL, SIMBAD_PATH, Server, parse_server
from astrokm.sources.services.client import TapClient
from astrokm.sources.services.failures import Failure

_USES = {"server", "query", "ra", "dec", "ra_unit", "frame", "id", "plain"}
_EXAMPLE = (
    f"astrokm ingest --source tap --server {ESA_URL} "
    '--query "SELECT TOP 1000 source_id, ra, dec FROM gaiadr3.gaia_source"'
)
_WAY_OUT = "Narrow --query, or ask for a part on purpose with SELECT TOP."


def read(request: Request) -> Catalog:
    """Run --query on --server, and find the positions in the reply as in a file."""
    refuse_unused(request, "tap", _USES)
    query = (request.query or "").strip().rstrip(";").rstrip()
    if not (request.server and query):
        raise AstrokmError(f"--source tap needs --server and --query. For example: {_EXAMPLE}")
    return TapClient.first_answer(
        [parse_server(request.server)], request, lambda c: _fetch(c, query), " and --query"
    )


def _fetch(client: TapClient, query: str) -> Catalog:
    # Without MAXREC a service applies its default limit, which is far below its hard one.
    server, table = client.server, client.run(query, limits.MAX_ROWS)
    if table.truncated:
        raise _cut_short(server, f"{len(table):,} rows (OVERFLOW)")
    if not len(table):
        raise AstrokmError(f"{server.url} found no rows for this --query.")
    catalog = merge_catalogs([[catalog_from_raw(table, client.request)]])
    if not re.match(rf"SELECT\s+(\w+\s+)?TOP\s+{len(table)}\b", query, re.IGNORECASE):
        _check_by_count(client, query, len(table))
    client.tell(len(table), len(table))
    credit = f"These data are from {server.host}: acknowledge them as that service asks."
    credit = simbad_columns.CREDIT if server.url.endswith(SIMBAD_PATH) else credit
    return client.recorded(replace(catalog, credit=credit, suggested_name=_name(query)), query)


def _check_by_count(client: TapClient, query: str, n_rows: int) -> None:
    """Count the query's rows, and refuse a result that the server cut short without saying so."""
    try:
        if re.search(r"\b(RAND|RANDOM|TABLESAMPLE)\s*\(", query, re.IGNORECASE):
            raise Failure("would count another random sample")
        if client.count(adql.count_up_to(query, n_rows + 1)) > n_rows:
            raise _cut_short(client.server, f"{n_rows:,} rows without saying so")
    except Failure as failure:
        doubt = f"The {n_rows:,} rows could not be checked by a count: the server {failure}."
        if n_rows % 100 == 0:
            raise AstrokmError(
                f"{doubt}\nSo round a number may be its quota, so nothing was stored. {_WAY_OUT}"
            ) from None
        client.remarks.append(doubt)


def _cut_short(server: Server, where: str) -> AstrokmError:
    return AstrokmError(
        f"{server.url} cut its reply short at {where}, so nothing was stored. {_WAY_OUT}"
    )


def _name(query: str) -> str:
    """Name the catalogue after the first table that the query reads."""
    table = re.search(r'\bFROM\s+"?([a-z][\w./+-]*)', query, re.IGNORECASE)
    return re.sub(r"\W+", "_", table[1].lower()) if table else "tap"
