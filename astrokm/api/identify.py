"""`identify`: name a run's clusters from a list of known ones."""

from typing import Any

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.cluster_names import Naming, entry_units, name_clusters
from astrokm.catalogs.new_objects import source_columns
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.errors import AstrokmError
from astrokm.paths import paths_among
from astrokm.report.text import names as text
from astrokm.report.text.catalog import describe_skipped
from astrokm.report.text.rows import Rows
from astrokm.sky.roles import Roles
from astrokm.sources.catalog import Column, Request
from astrokm.sources.registry import read_source
from astrokm.sources.role_choice import roles_of
from astrokm.store.catalogs import CatalogKey
from astrokm.store.inputs import add_inputs
from astrokm.store.recording import set_names
from astrokm.store.records import RunRecord
from astrokm.store.runs import RunKey


class Identified(Result):
    """The names that a list gave to a run's clusters."""

    run_id: int
    source: str
    names: list[str | None]  # of each cluster
    unmatched: list[int]
    clusters: Rows
    missed: Rows  # the known clusters inside the footprint that nothing matched


def identify(
    db: Session,
    /,
    run: RunKey = "last",
    file: Any = None,
    *,
    catalog: CatalogKey | None = None,
    id: str | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    frame: str | None = None,
    table: str | int | None = None,
) -> Identified:
    """Name a run's clusters from a list of known ones, in place of any names that they had.

    Clusters are matched one to one: by position against their own size, and by velocity, proper
    motion and parallax where both sides have them. The matched entries' own columns are stored
    too, and come out in `centroids` as `known_NAME`.

    Parameters
    ----------
    run : int, "last" or Run
    file : path, Table or DataFrame, optional
        The known clusters, with names and positions. Give this or `catalog`.
    catalog : str or int, optional
        A catalogue of known clusters.
    id, ra, dec, ra_unit, frame, table
        How to read `file`, as in `ingest`.

    Examples
    --------
    >>> from astropy.table import Table
    >>> ra, dec = db.show(1).centers[0]
    >>> db.identify(1, Table({"name": ["Home"], "ra": [ra], "dec": [dec]})).names
    ['Home', None, None, None, None]
    """
    if (file is None) == (catalog is None):
        raise AstrokmError("Say where the known clusters are: either a FILE or a --catalog.")
    record, rows = open_run(db.store, run)
    record.catalog.require_positions("`identify`")
    if catalog is None:
        request = Request([file], id=id, ra=ra, dec=dec, ra_unit=ra_unit, frame=frame, table=table)
        read = read_source("file", request)
        source, listing = read.origin["files"][0], source_columns(read)
        roles, remarks = roles_of(listing), describe_skipped(read.skipped)
    else:
        (source, listing, roles), remarks = _stored(db, record, catalog), []
    if not any(column.name == "name" for column in listing):
        raise AstrokmError(
            f"No column of {source} was taken for the clusters' names. Choose one with --id COLUMN"
            + ("." if catalog is None else ", when you ingest it.")
        )
    naming = name_clusters(record, rows, listing, roles)
    _store(db, record, naming, {"source": source, "entry_units": entry_units(listing)}, file)
    return Identified(
        run_id=record.id,
        source=source,
        names=naming.names,
        unmatched=[cluster for cluster, name in enumerate(naming.names) if name is None],
        clusters=text.names_table(record, naming),
        missed=Rows.of_columns(naming.missed),
        body=text.describe_naming(record, naming, source),
        remarks=[*remarks, *text.lost_names(record, naming)],
    )


def _stored(db: Session, run: RunRecord, wanted: CatalogKey) -> tuple[str, list[Column], Roles]:
    """Read the name, columns and roles of a stored catalogue of known clusters."""
    rows = open_catalog(db.store, wanted)
    rows.catalog.require_positions("`identify`")
    if rows.catalog.id == run.catalog.id:
        raise AstrokmError(
            f"{rows.catalog.name!r} holds the objects that run {run.id} clustered. Give a list of "
            "clusters, such as `astrokm ingest --region ... --types clusters` makes."
        )
    return rows.catalog.name, rows.columns("`identify --catalog`"), rows.catalog.roles


def _store(db: Session, run: RunRecord, naming: Naming, shared: dict[str, Any], file: Any) -> None:
    found = enumerate(zip(naming.names, naming.separations_deg, naming.entries, strict=True))
    named = [
        {"cluster": cluster, "name": name, "separation_deg": apart_deg, "entry": entry, **shared}
        for cluster, (name, apart_deg, entry) in found
        if name is not None
    ]
    with db.store.writing() as connection:
        set_names(connection, run.id, named)
        add_inputs(connection, db.store.path.parent, paths_among(file), run_id=run.id)
