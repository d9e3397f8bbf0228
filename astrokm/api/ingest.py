"""`ingest`: files or a service into one catalogue."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from astrokm.api.array_inputs import position_texts
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.corrections import Corrections, Nulls, null_items, parsed, with_users_roles
from astrokm.errors import AstrokmError, needing_extra
from astrokm.paths import paths_among
from astrokm.report.text.catalog import describe_ingest
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.registry import read_source, refuse_unused
from astrokm.store.catalogs import (
    NewCatalog,
    add_catalog,
    find_catalog,
    prepare,
    prepare_link,
    set_roles,
)
from astrokm.store.inputs import add_inputs
from astrokm.store.records import CatalogRow

_MAX_NAME_CHARS = 200
_PASSED_ON = ("server", "query", "types", "ra", "dec", "ra_unit", "frame", "id", "table", "plain")
_POSITION_OPTIONS = ("files", "ra", "dec", "ra_unit", "frame")


class Ingested(Result, CatalogRow):
    """A catalogue that was read: the columns of `catalogs`."""

    skipped: dict[str, int]  # the rows that could not be used, by reason
    reused: bool  # whether this content was stored already


def ingest(
    db: Session,
    /,
    *files: Any,
    region: Any = None,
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
    as_: Corrections = None,
    null: Nulls = None,
    parallax_offset: float | None = None,
) -> Ingested:
    """Read files, tables or a service into one catalogue, which becomes the default.

    Parameters
    ----------
    *files : path, Table, DataFrame or SkyCoord
    region, radius : optional
        A cone to fetch: a name, position or SkyCoord, or several; and an angle such as "1deg".
    source, server, query : str, optional
        The source ("simbad", "gaia", "tap" or a plugin), its address, and ADQL for "tap".
    types : str or list of str, optional
        Keep only these SIMBAD types.
    name : str, optional
        A name for the catalogue.
    ra, dec, id : str, optional
        The columns of the position and of the identifiers, where they are not found unaided.
    ra_unit, frame : str, optional
        "deg", "hours" or "rad"; and "icrs", "fk4", "galactic" or "ecliptic".
    table : str or int, optional
        Which table or sheet, in a file that holds several.
    plain : bool
        The table has no sky positions.
    link : bool
        Register a folder of Parquet files, without copying its rows.
    as_ : str or dict, optional
        Roles for columns, such as "redshift=z_app" or {"redshift": "z_app"}. None clears one.
    null : number, str, list or dict, optional
        Numbers that mean "not measured": -9.99 in any column, or "rv=0" in one. "none" keeps all.
    parallax_offset : float, optional
        In mas. It is added to parallaxes to give a distance.

    Examples
    --------
    >>> from astropy.coordinates import SkyCoord
    >>> db.ingest(SkyCoord([120, 121], [5, 6], unit="deg", frame="galactic")).n_objects
    2
    """
    unchanged = {name: value for name, value in locals().items() if name in _PASSED_ON}
    flat = [each for file in files for each in (file if isinstance(file, list | tuple) else [file])]
    radius = radius if isinstance(radius, str | float | int | None) else str(radius)  # a Quantity
    request = Request(
        flat,
        position_texts(region),
        radius,
        progress=db.progress,
        null=null_items(null),
        **unchanged,
    )
    _check_name(name)
    parsed(as_)  # refuses a mistake in --as before a long read
    new, read = _read(request, source, link)
    with db.store.writing(create=True) as connection:
        catalog_id, reused = add_catalog(connection, new, name or _default_name(read))
        add_inputs(connection, db.store.path.parent, new.paths, catalog_id=catalog_id)
        record = with_users_roles(
            find_catalog(connection, catalog_id), read, as_, request.null, parallax_offset
        )
        set_roles(connection, catalog_id, record.roles)
    body, remarks = describe_ingest(record, read, reused)
    return Ingested(
        **record.as_row(), skipped=read.skipped, reused=reused, body=body, remarks=remarks
    )


def _read(request: Request, source: str | None, link: bool) -> tuple[NewCatalog, Catalog]:
    """Read a source, without touching the database."""
    if not (request.files or request.regions or source):
        raise AstrokmError(
            "Say what to ingest: a file, as in `astrokm ingest simbad.txt`, a part of SIMBAD, "
            'as in `astrokm ingest --region "Coma Cluster" --radius 1deg`, or a --source.'
        )
    paths = [str(path.absolute()) for path in paths_among(*request.files)]
    origin = {"paths": paths, "options": _given(request, source, link)}
    if link:
        with needing_extra("survey", "--link"):
            from astrokm.sources.linked.description import describe

        refuse_unused(request, "--link", _POSITION_OPTIONS)
        if request.types is not None or source is not None:
            raise AstrokmError(
                "--link takes every row of its files: leave out --types and --source."
            )
        found = describe(request)
        return prepare_link(found.probe, found.link, found.fingerprint, origin), found.probe
    source = source or ("simbad" if request.regions else "file")
    if source == "file":
        refuse_unused(request, source, (*_POSITION_OPTIONS, "id", "table", "plain"))
    catalog = read_source(source, request)
    return prepare(catalog, source, origin), catalog


def _given(request: Request, source: str | None, link: bool) -> dict[str, Any]:
    """List the options that would repeat this ingest. The source records its server's address."""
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
        raise AstrokmError(f"The name {name!r} is blank or would read as an id: add a letter.")
    if len(name) > _MAX_NAME_CHARS:
        raise AstrokmError(f"A catalogue's name has at most {_MAX_NAME_CHARS} characters.")


def _default_name(catalog: Catalog) -> str:
    """Take the name that the source suggests, with a prefix if it would read as an id."""
    name = (catalog.suggested_name or "catalog")[:_MAX_NAME_CHARS]
    return f"catalog_{name}" if name.isdecimal() else name
