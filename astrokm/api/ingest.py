"""`ingest`: files or a service into one catalogue."""

import os
from collections.abc import Sequence
from dataclasses import fields
from numbers import Real
from typing import Any

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.api.words import describe_catalog, describe_skipped, position_text
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.sources.catalog import Catalog, Request
from astrokm.store.catalogs import NewCatalog, add_catalog, find_catalog, prepare
from astrokm.store.records import CatalogRecord

_MAX_NAME_CHARS = 200


def ingest(
    db: Session,
    /,
    *files: Any,
    region: str | Sequence[str] | None = None,
    radius: str | float | None = None,
    server: str | None = None,
    types: str | Sequence[str] | None = None,
    name: str | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    frame: str | None = None,
    id: str | None = None,
    table: str | int | None = None,
    plain: bool = False,
    source: str | None = None,
    query: str | None = None,
    link: bool = False,
) -> Result:
    """Read files, astropy Tables or a service into one catalogue, which becomes the default."""
    flat = [each for file in files for each in (file if isinstance(file, list | tuple) else [file])]
    regions = _regions(region)
    radius = radius if isinstance(radius, str | float | int | None) else str(radius)  # a Quantity
    request = Request(
        flat,
        regions,
        radius,
        server,
        query,
        types,
        ra,
        dec,
        ra_unit,
        id,
        table,
        plain,
        db.progress,
        frame,
    )
    _check_name(name)
    new, catalog = read(request, source, link)
    with db.store.writing(create=True) as connection:
        catalog_id, reused = add_catalog(connection, new, name or _default_name(catalog))
        record = find_catalog(connection, catalog_id)
    return _described(record, catalog, reused)


def _regions(region: Any) -> list[str]:
    if region is None:
        return []
    several = isinstance(region, list | tuple) and not any(isinstance(x, Real) for x in region)
    return [position_text(each) for each in (region if several else [region])]


def read(request: Request, source: str | None, link: bool = False) -> tuple[NewCatalog, Catalog]:
    """Read a source, without touching the database."""
    from astrokm.sources.registry import read_source, refuse_unused

    if not (request.files or request.regions or source):
        raise AstrokmError(
            "Say what to ingest: a file, as in `astrokm ingest simbad.txt`, a part of SIMBAD, "
            'as in `astrokm ingest --region "Coma Cluster" --radius 1deg`, or a --source.'
        )
    paths = [user_path(f).absolute() for f in request.files if isinstance(f, str | os.PathLike)]
    origin = {"paths": list(map(str, paths)), "options": _given(request, source, link)}
    if link:
        from astrokm.api.linked import prepare_link

        refuse_unused(request, "--link", ("files", "ra", "dec", "ra_unit", "frame"))
        if request.types is not None or source is not None:
            raise AstrokmError(
                "--link takes every row of its files: leave out --types and --source."
            )
        return prepare_link(request, origin)
    source = source or ("simbad" if request.regions else "file")
    if source == "file":
        refuse_unused(
            request, source, ("files", "ra", "dec", "ra_unit", "frame", "id", "table", "plain")
        )
    catalog = read_source(source, request)
    return prepare(catalog, source, origin), catalog


def _given(request: Request, source: str | None, link: bool) -> dict[str, Any]:
    """The options that would read it again. The source itself records its server, safely."""
    skipped = ("files", "progress", "server")
    options = {f.name: getattr(request, f.name) for f in fields(request) if f.name not in skipped}
    options |= {"region": options.pop("regions"), "source": source, "link": link}
    if not isinstance(request.types, str | None):
        options["types"] = ",".join(request.types)
    return {name: value for name, value in options.items() if value}


def _check_name(name: str | None) -> None:
    if name is None:
        return
    if not isinstance(name, str) or name.isdecimal() or not name.strip():
        raise AstrokmError(f"The name {name!r} would read as an id, or as nothing: add a letter.")
    if len(name) > _MAX_NAME_CHARS:
        raise AstrokmError(f"A catalogue's name has at most {_MAX_NAME_CHARS} characters.")


def _default_name(catalog: Catalog) -> str:
    """The source's suggestion, made unlike an id."""
    name = (catalog.suggested_name or "catalog")[:_MAX_NAME_CHARS]
    return f"catalog_{name}" if name.isdecimal() else name


def _described(record: CatalogRecord, catalog: Catalog, reused: bool) -> Result:
    """What was read, what was skipped and why, and whom to credit."""
    body = [describe_catalog(record), *describe_skipped(catalog.skipped)]
    if record.columns:
        body.append(f"Columns: {record.listed_columns(20)}")
    remarks = [*catalog.remarks]
    if reused:
        remarks.append("This content was stored already, so that catalogue is the default again.")
    if catalog.credit:
        remarks.append(catalog.credit)
    return Result({**record.as_row(), "skipped": catalog.skipped, "reused": reused}, body, remarks)
