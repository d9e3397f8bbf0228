"""Every object in some cones of an archive: counted, fetched in pages, and compared."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from astropy.table import vstack

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sky.cone import Cone
from astrokm.sources.catalog import Catalog
from astrokm.sources.formats.in_memory import as_written
from astrokm.sources.services import adql
from astrokm.sources.services.client import TapClient
from astrokm.sources.services.failures import Failure
from astrokm.sources.services.regions import Regions, place_text


def fetch_cones(
    client: TapClient, archive: adql.Archive, regions: Regions, to_catalog: Callable[[Any], Catalog]
) -> Catalog:
    """The objects in order of key, each once. `to_catalog` reads them from an astropy Table."""
    cones = regions.cones()
    conditions = [adql.selection(cone, regions.codes) for cone in cones]
    counts = [client.count(archive.count(condition)) for condition in conditions]
    _check_total(sum(counts), archive, regions)
    pages: list[Any] = []
    client.tell(0, sum(counts))
    for condition, count in zip(conditions, counts, strict=True):
        for page in _pages(client, archive, condition, count):
            pages.append(page)
            client.tell(min(sum(map(len, pages)), sum(counts)), sum(counts))
    table = vstack(pages, metadata_conflicts="silent")
    table = table[np.unique(np.asarray(table[archive.key]), return_index=True)[1]]
    gaps = _gaps_and_overlaps(cones, counts, len(table))
    return replace(
        to_catalog(table),
        origin=client.origin(archive.objects(conditions)) | {"regions": list(regions.centers)},
        footprint=cones,
        credit=archive.credit,
        remarks=[*regions.remarks, *client.remarks(), *gaps],
        suggested_name=regions.catalog_name,
    )


def cell_values(column: Any, single: bool = False) -> Any:
    """A reply's column with tidy text, and with single precision as 12.61, not 12.609999657."""
    if column.dtype.kind in "OU":
        return np.array(
            [" ".join((text or "").split()) or None for text in column.tolist()], object
        )
    if single or column.dtype == np.float32:
        return as_written(np.ma.filled(column.data.astype(np.float32), np.nan))
    return column.data


def _check_total(total: int, archive: adql.Archive, regions: Regions) -> None:
    if total > limits.MAX_ROWS:
        raise AstrokmError(
            f"{archive.name} has {total:,} objects there; the limit is {limits.MAX_ROWS:,}. "
            "Try a smaller --radius."
        )
    if not total:
        kind, or_else = (" of those types", ", or other --types") if regions.codes else ("", "")
        raise AstrokmError(
            f"{archive.name} has no objects{kind} within {regions.radius_deg:g} deg of "
            f"{' or '.join(regions.centers)}. Try a larger --radius{or_else}."
        )


def _pages(client: TapClient, archive: adql.Archive, condition: str, count: int) -> Iterator[Any]:
    """Tables that hold each of the `count` objects once, or else a `Failure`."""
    n_seen, last_key, more = 0, None, count > 0
    while more and n_seen <= count:
        page = client.run(archive.page(condition, last_key), archive.page_rows, *archive.columns)
        if not len(page):
            break
        last_key = _last_key(page[archive.key], last_key)
        n_seen += len(page)
        # A page may also be cut with no flag, so a short one proves nothing.
        more = n_seen < count or client.overflowed or len(page) == archive.page_rows
        yield page
    if n_seen != count:
        raise Failure(f"counted {count:,} objects but sent {n_seen:,}")


def _last_key(keys: Any, previous: int | None) -> int:
    rising = keys.dtype.kind == "i" and not np.ma.is_masked(keys) and (np.diff(keys) > 0).all()
    if not rising or (previous is not None and keys[0] <= previous):
        raise Failure("sent objects twice or out of order")
    return int(keys[-1])


def _gaps_and_overlaps(cones: list[Cone], counts: list[int], n_distinct: int) -> Iterator[str]:
    for cone, count in zip(cones, counts, strict=True):
        if not count:
            yield f"No objects around {place_text(cone.ra_deg, cone.dec_deg)}."
    if n_repeats := sum(counts) - n_distinct:
        yield f"The regions overlap: {n_repeats:,} repeats were dropped."
