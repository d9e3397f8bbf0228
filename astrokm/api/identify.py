"""`identify`: name a run's clusters from a list of known ones."""

import os
from typing import Any

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.cluster_names import Naming, name_clusters
from astrokm.catalogs.new_objects import source_columns
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.report.text import names as text
from astrokm.report.text.catalog import describe_skipped
from astrokm.report.text.rows import Rows
from astrokm.sources.catalog import Column, Request
from astrokm.sources.registry import read_source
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


def identify(
    db: Session, /, run: RunKey = "last", file: Any = None, *, catalog: CatalogKey | None = None
) -> Identified:
    """Name a run's clusters from a list of known ones, in place of any names that they had.

    Clusters are matched one to one: by position against their own size, and by velocity, proper
    motion and parallax where both sides have them.

    Parameters
    ----------
    run : int, "last" or Run
    file : path, Table or DataFrame, optional
        The known clusters, with names and positions. Give this or `catalog`.
    catalog : str or int, optional
        A catalogue of known clusters.

    Examples
    --------
    >>> from astropy.table import Table
    >>> ra, dec = db.show(1).centers[0]
    >>> db.identify(1, Table({"name": ["Home"], "ra": [ra], "dec": [dec]})).names
    ['Home', None, None, None, None]
    """
    if (file is None) == (catalog is None):
        raise AstrokmError("Say where the known clusters are: a FILE or a --catalog; one only.")
    record, rows = open_run(db.store, run)
    record.catalog.require_positions("`identify`")
    source, listing, remarks = _from_file(file) if catalog is None else _stored(db, record, catalog)
    if not any(column.name == "name" for column in listing):
        raise AstrokmError(
            f"No column of {source} was taken for the clusters' names. Choose one with "
            "`astrokm ingest FILE --id COLUMN`, and give that catalogue as --catalog."
        )
    naming = name_clusters(record, rows, listing)
    _store(db, record, naming, source, file)
    return Identified(
        run_id=record.id,
        source=source,
        names=naming.names,
        unmatched=[cluster for cluster, name in enumerate(naming.names) if name is None],
        clusters=text.names_table(record, naming),
        body=text.describe_naming(record, naming, source),
        remarks=[*remarks, *text.lost_names(record, naming)],
    )


def _from_file(file: Any) -> tuple[str, list[Column], list[str]]:
    try:
        read = read_source("file", Request([file]))
    except AstrokmError as error:
        advice = "\nThose options are for `ingest`: ingest the list, and give it as --catalog."
        raise AstrokmError(error.args[0] + advice * ("--" in error.args[0])) from None
    return read.origin["files"][0], source_columns(read), describe_skipped(read.skipped)


def _stored(db: Session, run: RunRecord, wanted: CatalogKey) -> tuple[str, list[Column], list[str]]:
    rows = open_catalog(db.store, wanted)
    rows.catalog.require_positions("`identify`")
    if rows.catalog.id == run.catalog.id:
        raise AstrokmError(
            f"{rows.catalog.name!r} holds the objects that run {run.id} clustered. Give a list of "
            "clusters, such as `astrokm ingest --region ... --types clusters` makes."
        )
    return rows.catalog.name, rows.columns("`identify --catalog`"), []


def _store(db: Session, run: RunRecord, naming: Naming, source: str, file: Any) -> None:
    pairs = enumerate(zip(naming.names, naming.separations_deg, strict=True))
    named = [
        {"cluster": cluster, "name": name, "separation_deg": apart_deg, "source": source}
        for cluster, (name, apart_deg) in pairs
        if name is not None
    ]
    paths = [user_path(file)] if isinstance(file, str | os.PathLike) else []
    with db.store.writing() as connection:
        set_names(connection, run.id, named)
        add_inputs(connection, db.store.path.parent, paths, run_id=run.id)
