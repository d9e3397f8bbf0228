"""The source `simbad`: every object in some cones, from one mirror, through astroquery."""

import re
from collections.abc import Iterator
from dataclasses import replace

from astroquery.simbad import SimbadClass

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.otypes import CURRENT_CODES, expand_types
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.raw import RawTable
from astrokm.sources.services import adql
from astrokm.sources.services.address import simbad_mirrors
from astrokm.sources.services.archives import Archive
from astrokm.sources.services.client import TapClient
from astrokm.sources.services.cones import fetch_cones
from astrokm.sources.services.regions import Regions, parse_regions, place_text
from astrokm.sources.services.replies import Service, column_of
from astrokm.sources.services.transport import TapSession
from astrokm.sources.simbad_columns import BASIC, CREDIT, MAGNITUDES

_EXAMPLE = 'astrokm ingest --region "Coma Cluster" --radius 1deg'
SIMBAD = Archive(
    name="SIMBAD",
    table="basic",
    key="oid",
    identifier="main_id",
    selected={name: name for name in ("oid", "main_id", "otype", "ra", "dec")}
    | {column.name: f"basic.{column.service_name}" for column in BASIC}
    | {column.name: f'allfluxes."{column.service_name}"' for column in MAGNITUDES.values()},
    stored=(*BASIC, *MAGNITUDES.values()),
    page_rows=20_000,
    credit=CREDIT,
    # An inner join would drop the objects that have no photometry.
    join="LEFT JOIN allfluxes ON allfluxes.oidref = basic.oid",
)


def read(request: Request) -> Catalog:
    """Fetch the cones from --server, or from the first mirror that gives all of them."""
    regions = replace(parse_regions(request, "simbad", _EXAMPLE), codes=_current_codes(request))
    return SimbadClient.first_answer(
        simbad_mirrors(request.server),
        request,
        lambda mirror: fetch_cones(mirror, SIMBAD, mirror.located(regions)),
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


class _SimbadAt(SimbadClass):  # type: ignore[misc]
    """astroquery's client at any URL: its own `server` takes only the hosts that it lists."""

    hardlimit = limits.MAX_ROWS  # spares a request; a server lowers a MAXREC that is too high
    tap = None

    def __init__(self, session: TapSession) -> None:
        self._session, self.tap = session, Service(session)
        super().__init__()


class SimbadClient(TapClient):
    """One mirror of SIMBAD."""

    def ask(self, adql: str, max_rows: int) -> RawTable:
        table: RawTable = _SimbadAt(self.session).query_tap(adql, maxrec=max_rows)
        SimbadClass.clear_cache()  # or astroquery would keep the page for ever
        return table

    def located(self, regions: Regions) -> Regions:
        """The regions with a position for each name."""
        centers = {text: center or self._locate(text) for text, center in regions.centers.items()}
        return replace(regions, centers=centers, remarks=self.remarks)

    def _locate(self, name: str) -> tuple[float, float]:
        """The RA and Dec of a named object, in degrees."""
        table = self._look_up(name)
        main_ids = [" ".join(str(main_id).split()) for main_id in column_of(table, "main_id")]
        if len(set(main_ids)) > 1:
            raise AstrokmError(
                f"{name!r} may be {' or '.join(main_ids)}. Give --region one of them."
            )
        center = column_of(table, "ra").tolist()[0], column_of(table, "dec").tolist()[0]
        if None in center:
            raise AstrokmError(f"SIMBAD has no position for {name!r}. Give --region as RA and Dec.")
        self.remarks.append(f"{name} is SIMBAD's {main_ids[0]}, at {place_text(*center)}.")
        return center

    def _look_up(self, name: str) -> RawTable:
        for identifier in _spellings(name):
            if len(table := self.run(adql.position_of(identifier), 2)):
                return table
        raise AstrokmError(
            f"SIMBAD knows no object called {name!r}. Check the spelling, or give a position, "
            'such as --region "194.95 27.98".'
        )


def _spellings(name: str) -> Iterator[str]:
    """Yield the names to try. SIMBAD has Abell's clusters as ACO, and common names as NAME."""
    yield name
    if abell := re.fullmatch(r"A(?:bell|CO)?[ _-]?(S?) ?0*(\d{1,4})", name, re.IGNORECASE):
        yield " ".join(filter(None, ["ACO", abell[1].upper(), abell[2]]))
    yield f"NAME {name}"
