"""SIMBAD through astroquery, and the positions that it gives to names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from astroquery.simbad import SimbadClass
from pyvo.dal import TAPService

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.services import adql
from astrokm.sources.services.address import MIRRORS, SIMBAD_VARIABLE, Server, chosen_servers
from astrokm.sources.services.client import Fetched, Progress, TapClient, from_first_server
from astrokm.sources.services.regions import Regions, place_text
from astrokm.sources.services.transport import TapSession


class _SimbadAt(SimbadClass):  # type: ignore[misc]
    """astroquery's client at any URL: its own `server` takes only the hosts that it lists."""

    hardlimit = limits.MAX_ROWS  # spares a request; a server lowers a MAXREC that is too high

    def __init__(self, session: TapSession) -> None:
        self._session = session
        super().__init__()

    @property
    def tap(self) -> Any:
        # A new one each time, as `query_tap` would answer the same one from its cache.
        return TAPService(self._session.server.url, session=self._session)


class SimbadClient(TapClient):
    """One mirror of SIMBAD."""

    def __init__(self, server: Server, progress: Progress) -> None:
        super().__init__(server, progress)
        self._simbad = _SimbadAt(self.session)

    def ask(self, adql: str, max_rows: int) -> Any:
        return self._simbad.query_tap(adql, maxrec=max_rows)

    def located(self, regions: Regions) -> Regions:
        """The regions with a position for each name."""
        centers, remarks = dict(regions.centers), []
        for name in [text for text, center in centers.items() if center is None]:
            main_id, center = self._locate(name)
            centers[name] = center
            remarks.append(f"{name} is SIMBAD's {main_id}, at {place_text(*center)}.")
        return replace(regions, centers=centers, remarks=remarks)

    def _locate(self, name: str) -> tuple[str, tuple[float, float]]:
        for identifier in _spellings(name):
            table = self.run(adql.position_of(identifier), 2, "main_id", "ra", "dec")
            if len(table):
                return _only_position(table, name)
        raise AstrokmError(
            f"SIMBAD knows no object called {name!r}. Check the spelling, or give a position, "
            'such as --region "194.95 27.98".'
        )


def from_first_mirror(
    given: str | None,
    progress: Progress,
    fetch: Callable[[SimbadClient], Fetched],
    advice: str = "",
) -> Fetched:
    """What `fetch` gets from one mirror alone, as they may differ."""
    servers = chosen_servers(given, SIMBAD_VARIABLE, list(MIRRORS.values()))
    try:
        return from_first_server(
            servers, lambda server: fetch(SimbadClient(server, progress)), advice
        )
    finally:
        SimbadClass.clear_cache()  # or astroquery would keep the pages for ever


def _spellings(name: str) -> Iterator[str]:
    """SIMBAD files Abell's clusters under ACO, and common names under NAME."""
    yield name
    if abell := re.fullmatch(r"A(?:bell|CO)?[ _-]?(S?) ?0*(\d{1,4})", name, re.IGNORECASE):
        yield " ".join(filter(None, ["ACO", abell[1].upper(), abell[2]]))
    yield f"NAME {name}"


def _only_position(table: Any, name: str) -> tuple[str, tuple[float, float]]:
    """The main identifier of a named object, and its RA and Dec in degrees."""
    main_ids = [" ".join(str(main_id).split()) for main_id in table["main_id"]]
    ra_deg, dec_deg = table["ra"].tolist()[0], table["dec"].tolist()[0]
    if len(set(main_ids)) > 1:
        raise AstrokmError(f"{name!r} may be {' or '.join(main_ids)}. Give --region one of them.")
    if ra_deg is None or dec_deg is None:
        raise AstrokmError(f"SIMBAD has no position for {name!r}. Give --region as RA and Dec.")
    return main_ids[0], (float(ra_deg), float(dec_deg))
