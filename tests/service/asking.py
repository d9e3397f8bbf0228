"""Short ways to call the services in a test."""

from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source


def ask_simbad(url, *regions, radius=5, **options):
    request = Request(regions=regions or ["0 0"], radius=radius, server=url, **options)
    return read_source("simbad", request)


def ask_gaia(url, *regions, radius=5, **options):
    request = Request(regions=regions or ["0 0"], radius=radius, server=url, **options)
    return read_source("gaia", request)


def ask_tap(url, query="SELECT main_id, ra, dec FROM basic", **options):
    return read_source("tap", Request(server=url, query=query, **options))


def names_of(objects):
    return sorted(" ".join(row["main_id"].split()) for row in objects)
