"""What one SIMBAD mirror says: where a name is, and every object that meets a condition."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from astroquery.simbad import SimbadClass
from pyvo.dal import TAPService

from astrokm.errors import AstrokmError
from astrokm.sources.services import simbad_adql as adql
from astrokm.sources.services.address import Server
from astrokm.sources.services.client import ServiceError, TapClient

PAGE_ROWS = 20_000


class _SimbadAt(SimbadClass):  # type: ignore[misc]
    """astroquery's client at any URL: its own `server` takes only the hosts that it lists."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url

    @cached_property
    def tap(self) -> Any:
        return TAPService(self._url, session=self._session)


class Mirror:
    """One server. It raises `ServiceError` where another mirror might do better."""

    def __init__(self, server: Server) -> None:
        # Not `query_tap`, which caches replies for ever and hides that one was cut short.
        simbad = _SimbadAt(server.url)
        self.client = TapClient(server, simbad.tap, simbad._session)

    def locate(self, name: str) -> tuple[str, tuple[float, float]]:
        """The main identifier of a named object, and its RA and Dec in degrees."""
        # SIMBAD keeps common names behind the prefix NAME.
        for identifier in (name, f"NAME {name}"):
            table = self.client.run(adql.position_of(identifier), 2, ("main_id", "ra", "dec")).table
            if len(table):
                return _only_position(table, name)
        raise AstrokmError(
            f"SIMBAD knows no object called {name!r}. Check the spelling, or give a position, "
            'such as --region "194.95 27.98".'
        )

    def count(self, condition: str) -> int:
        """The number of objects that meet a condition."""
        match self.client.run(adql.count(condition), 1, ["n"]).table["n"].tolist():
            case [int(n)] if n >= 0:
                return n
        raise self._fault("sent no count of the objects")

    def pages(self, condition: str, n_expected: int) -> Iterator[Any]:
        """Tables that hold each of the `n_expected` objects once, or else an error."""
        n_seen, last_oid, more = 0, None, n_expected > 0
        while more and n_seen <= n_expected:
            query = adql.page(condition, PAGE_ROWS, last_oid)
            reply = self.client.run(query, PAGE_ROWS, adql.PAGE_COLUMNS)
            if not len(reply.table):
                break
            last_oid = self._last_oid(reply.table["oid"], last_oid)
            n_seen += len(reply.table)
            # A page may also be cut with no flag, so a short one proves nothing.
            more = n_seen < n_expected or reply.overflow or len(reply.table) == PAGE_ROWS
            yield reply.table
        if n_seen != n_expected:
            raise self._fault(f"counted {n_expected:,} objects but sent {n_seen:,}")

    def _last_oid(self, oids: Any, previous: int | None) -> int:
        rising = oids.dtype.kind == "i" and not np.ma.is_masked(oids) and (np.diff(oids) > 0).all()
        if not rising or (previous is not None and oids[0] <= previous):
            raise self._fault("sent objects twice or out of order")
        return int(oids[-1])

    def _fault(self, cause: str) -> ServiceError:
        return ServiceError(f"{self.client.server.url} {cause}.")


def _only_position(table: Any, name: str) -> tuple[str, tuple[float, float]]:
    main_ids = [" ".join(str(main_id).split()) for main_id in table["main_id"]]
    ra_deg, dec_deg = table["ra"].tolist()[0], table["dec"].tolist()[0]
    if len(set(main_ids)) > 1:
        raise AstrokmError(f"{name!r} may be {' or '.join(main_ids)}. Give --region one of them.")
    if ra_deg is None or dec_deg is None:
        raise AstrokmError(f"SIMBAD has no position for {name!r}. Give --region as RA and Dec.")
    return main_ids[0], (float(ra_deg), float(dec_deg))
