"""Fetching every object in some cones, in pages whose total is checked against a count."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.sources.catalog import Catalog
from astrokm.sources.services import adql
from astrokm.sources.services.archives import Archive
from astrokm.sources.services.client import TapClient
from astrokm.sources.services.failures import Failure
from astrokm.sources.services.regions import Regions, place_text
from astrokm.sources.services.replies import column_of


def fetch_cones(client: TapClient, archive: Archive, regions: Regions) -> Catalog:
    """Fetch the objects in all the cones, keeping once any that lie in several."""
    cones = regions.cones()
    conditions = [adql.selection(cone, regions.codes) for cone in cones]
    counts = [client.count(archive.count(condition)) for condition in conditions]
    _check_total(total := sum(counts), archive, regions)
    pages, n_fetched = [], 0
    client.tell(0, total)
    for cone, condition, count in zip(cones, conditions, counts, strict=True):
        if not count:
            client.remarks.append(f"No objects around {place_text(cone.ra_deg, cone.dec_deg)}.")
        for page in _pages(client, archive, condition, count):
            pages.append(page)
            n_fetched += len(page[archive.key])
            client.tell(min(n_fetched, total), total)
    table = {name: np.ma.hstack([page[name] for page in pages]) for name in archive.selected}
    rows = np.unique(table[archive.key].data, return_index=True)[1]
    if n_repeats := total - len(rows):
        client.remarks.append(f"The regions overlap: {n_repeats:,} repeats were dropped.")
    catalog = replace(
        archive.catalog({name: values[rows] for name, values in table.items()}),
        origin={"regions": list(regions.centers)},
        footprint=cones,
        remarks=regions.remarks,
        suggested_name=regions.catalog_name,
    )
    return client.recorded(catalog, archive.objects(" OR ".join(f"({c})" for c in conditions)))


def _check_total(total: int, archive: Archive, regions: Regions) -> None:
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


def _pages(client: TapClient, archive: Archive, condition: str, count: int) -> Iterator[Any]:
    """Yield a cone's pages, as columns by name. Fail unless they hold `count` objects in all."""
    n_seen, last_key, more = 0, None, count > 0
    while more and n_seen <= count:
        page = client.run(archive.page(condition, last_key), archive.page_rows)
        if not len(page):
            break
        last_key = _last_key(column_of(page, archive.key), last_key)
        n_seen += len(page)
        # A page may also be cut with no flag, so a short one proves nothing.
        more = n_seen < count or page.truncated or len(page) == archive.page_rows
        yield {name: column_of(page, name) for name in archive.selected}
    if n_seen != count:
        raise Failure(f"counted {count:,} objects but sent {n_seen:,}")


def _last_key(keys: Any, previous: int | None) -> int:
    rising = keys.dtype.kind == "i" and not np.ma.is_masked(keys) and (np.diff(keys) > 0).all()
    if not rising or (previous is not None and keys[0] <= previous):
        raise Failure("sent objects twice or out of order")
    return int(keys[-1])
