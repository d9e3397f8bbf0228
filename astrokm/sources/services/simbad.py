"""The source `simbad`: every object in some cones, from one mirror of SIMBAD's TAP service."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.angles import parse_position_deg, parse_radius_deg
from astrokm.sky.cone import Cone
from astrokm.sky.otypes import CURRENT_CODES, expand_types
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.registry import refuse_unused
from astrokm.sources.services import simbad_adql as adql
from astrokm.sources.services.address import MIRRORS, Server, parse_server
from astrokm.sources.services.client import ServiceError
from astrokm.sources.services.simbad_mirror import Mirror
from astrokm.sources.services.simbad_pages import catalog_from_pages
from astrokm.sources.simbad_columns import CREDIT

_EXAMPLE = 'astrokm ingest --region "Coma Cluster" --radius 1deg'
_MAX_NAME_CHARS = 200


@dataclass(frozen=True)
class _Search:
    """A request, checked before any server is asked."""

    targets: dict[str, tuple[float, float] | None]  # None for a name
    radius_deg: float
    codes: frozenset[str] | None
    progress: Callable[[int, int | None], None]


def read(request: Request) -> Catalog:
    """Fetch the cones from --server, or from the first mirror that gives all of them."""
    search = _search(request)
    given = request.server is not None
    servers = [parse_server(text) for text in ([str(request.server)] if given else MIRRORS)]
    failures: list[str] = []
    for server in servers:
        try:
            catalog = _fetch(server, search)
        except ServiceError as error:
            failures.append(str(error))
        else:
            return replace(catalog, remarks=(*_lagging(failures, server), *catalog.remarks))
    way_out = "check --server" if given else "check your connection"
    raise AstrokmError(
        "\n".join([*failures, f"Nothing was stored. Try again later, or {way_out}."])
    )


def _lagging(failures: list[str], server: Server) -> list[str]:
    used = f"Used the mirror {server.host} instead, whose data may be older."
    return [*failures, used] if failures else []


def _search(request: Request) -> _Search:
    refuse_unused(request, "simbad", {"regions", "radius", "server"})
    regions = [request.regions] if isinstance(request.regions, str) else request.regions
    if not regions:
        raise AstrokmError(f"SIMBAD needs a --region and a --radius. For example: {_EXAMPLE}")
    if request.radius is None:
        raise AstrokmError(f"--region needs --radius. For example: {_EXAMPLE}")
    targets = {target: parse_position_deg(target) for target in map(_target, regions)}
    return _Search(targets, parse_radius_deg(request.radius), _codes(request), request.progress)


def _target(region: str) -> str:
    target = " ".join(str(region).replace("’", "'").split())
    if not target or len(target) > _MAX_NAME_CHARS or not target.isprintable():
        raise AstrokmError(
            f"--region {target[:40]!r} is neither a name nor a position. For example: {_EXAMPLE}"
        )
    return target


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


def _fetch(server: Server, search: _Search) -> Catalog:
    """Names, counts and pages all come from one server, as mirrors may differ."""
    search.progress(0, None)
    mirror = Mirror(server)
    cones, remarks = _cones(mirror, search)
    conditions = [adql.selection(cone, search.codes) for cone in cones]
    counts = [mirror.count(condition) for condition in conditions]
    _check_total(sum(counts), search)
    objects = catalog_from_pages(_download(mirror, conditions, counts, search))
    return replace(
        objects,
        origin=mirror.client.origin(adql.objects(conditions)) | {"regions": list(search.targets)},
        footprint=cones,
        credit=CREDIT,
        remarks=[*remarks, *_gaps_and_overlaps(cones, counts, len(objects))],
        suggested_name=_name(search),
    )


def _gaps_and_overlaps(cones: list[Cone], counts: list[int], n_distinct: int) -> Iterator[str]:
    for cone, count in zip(cones, counts, strict=True):
        if not count:
            yield f"No objects around {_place(cone.ra_deg, cone.dec_deg)}."
    if n_repeats := sum(counts) - n_distinct:
        yield f"The regions overlap: {n_repeats:,} repeats were dropped."


def _cones(mirror: Mirror, search: _Search) -> tuple[list[Cone], list[str]]:
    cones, remarks = [], []
    for target, position in search.targets.items():
        if position is None:
            main_id, position = mirror.locate(target)
            remarks.append(f"{target} is SIMBAD's {main_id}, at {_place(*position)}.")
        cones.append(Cone(*position, search.radius_deg))
    return list(dict.fromkeys(cones)), remarks


def _place(ra_deg: float, dec_deg: float) -> str:
    return f"RA {ra_deg:.5f}, Dec {dec_deg:+.5f}"


def _check_total(total: int, search: _Search) -> None:
    if total > limits.MAX_ROWS:
        raise AstrokmError(
            f"SIMBAD has {total:,} objects there; the limit is {limits.MAX_ROWS:,}. "
            "Try a smaller --radius, or --types."
        )
    if not total:
        kind, or_else = (" of those types", ", or other --types") if search.codes else ("", "")
        raise AstrokmError(
            f"SIMBAD has no objects{kind} within {search.radius_deg:g} deg of "
            f"{' or '.join(search.targets)}. Try a larger --radius{or_else}."
        )


def _download(
    mirror: Mirror, conditions: Sequence[str], counts: Sequence[int], search: _Search
) -> list[Any]:
    pages, done = [], 0
    search.progress(done, sum(counts))
    for condition, count in zip(conditions, counts, strict=True):
        for page in mirror.pages(condition, count):
            pages.append(page)
            done += len(page)
            search.progress(min(done, sum(counts)), sum(counts))
    return pages


def _name(search: _Search) -> str:
    """Such as coma_cluster, or simbad_194.95+27.98: never a bare number, which would be an id."""
    (target, position), *others = search.targets.items()
    if position is None:
        name = re.sub(r"[^\w+.-]+", "_", target.lower().replace("'", "")).strip("_-")
    else:
        name = f"{position[0]:.2f}{position[1]:+.2f}"
    name = name if name[:1].isalpha() else f"simbad_{name}"
    return f"{name}_and_{len(others)}_more" if others else name
