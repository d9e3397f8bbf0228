"""`export`: hand a run or a catalogue to other tools."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from astrokm.api.outputs import file_path, write_folder
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.member_lists import cluster_numbers, column_named, member_list
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.catalogs.rows import CatalogRows, Labelled, LabelledFiles
from astrokm.catalogs.run_tables import centroid_columns, cluster_table, iteration_columns
from astrokm.catalogs.selection import Names, listed_names
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.report.exports import papers
from astrokm.report.exports.centers import write_ds9, write_treecorr
from astrokm.report.exports.columns import take_rows
from astrokm.report.exports.formats import output_format, write_table
from astrokm.report.text import exported as text
from astrokm.report.text.outputs import wrote
from astrokm.sky.spellings.table import GAIA_EPOCH
from astrokm.sources.catalog import Column
from astrokm.store.catalogs import CatalogKey
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import RunKey

WHATS = {"members": "member", "centroids": "centroid", "iterations": "iteration"}
_CENTER_FORMATS, _PAPER_FORMATS = ("ds9", "treecorr"), ("latex", "mrt")


class Exported(Result):
    """A file or folder that was written."""

    output: str
    format: str
    n_rows: int
    n_background: int | None = None  # of a list of members


class ExportedFolder(Exported):
    """The members of a linked run, as a folder of Parquet files."""

    run_id: int
    n_objects: int
    sizes: list[int]


def export(
    db: Session,
    /,
    run: RunKey | None = None,
    output: PathLike | None = None,
    *,
    what: str | None = None,
    format: str | None = None,
    cluster: int | str | Iterable[int | str] | None = None,
    min_probability: float | None = None,
    columns: Names = None,
    catalog: CatalogKey | None = None,
    scheduler: str | None = None,
) -> Exported:
    """Write a run's members, centroids or iterations, or a whole catalogue.

    Parameters
    ----------
    run : int, "last" or Run
    output : path
        The file; for the members of a linked run, a folder.
    what : "members", "centroids" or "iterations"
    format : str, optional
        csv, ecsv, fits, votable, parquet, latex, mrt, ds9 or treecorr. By default the suffix
        decides.
    cluster : int, str or a sequence of them, optional
        Keep these clusters, by number, name or range such as "0..19"; -1 is the objects in none.
    min_probability : float, optional
        Keep the objects that are at least this likely to belong to a group.
    columns : str or list of str, optional
        The only columns to write, in this order. A cluster's figure brings its error and limit.
    catalog : str or int, optional
        Export this catalogue in place of a run.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> db.export(1, "centres.ecsv", what="centroids").n_rows
    5
    """
    if output is None:
        raise AstrokmError("Name the file to write, as in -o members.fits.")
    if what not in (None, *WHATS):
        raise AstrokmError(f"--what must be one of {', '.join(WHATS)}, not {what!r}.")
    if catalog is not None:
        given = (run, cluster, min_probability, columns, None if what == "members" else what)
        if any(option is not None for option in given):
            raise AstrokmError(
                "--catalog exports objects with no run: leave out RUN, --what, --cluster, "
                "--min-probability and --columns."
            )
        return _export_catalog(db, catalog, output, format)
    record, rows = open_run(db.store, "last" if run is None else run, scheduler)
    clusters = sorted(cluster_numbers(record, cluster))
    # A linked run's members go to a folder, whose name needs no suffix.
    chosen = (format or Path(output).suffix) and output_format(Path(output), format)
    what = what or ("centroids" if chosen in _CENTER_FORMATS else "members")
    _require_compatible(what, chosen, clusters, min_probability)
    if columns is not None and chosen in _CENTER_FORMATS:
        raise AstrokmError(f"The {chosen} format has no columns to choose: leave out --columns.")
    names = listed_names(columns)
    if what != "members":
        return _export_figures(record, rows, what, clusters, file_path(db, output), format, names)
    if clusters or min_probability is not None or columns is not None:
        table: Labelled = member_list(record, rows, clusters, min_probability)
    else:
        table = rows.member_table(record)
    if isinstance(table, LabelledFiles):
        return _export_folder(db, record, table, output if format in (None, "parquet") else None)
    return _export_members(record, table, file_path(db, output), format, names)


def _require_compatible(what: str, format: str, clusters: list[int], least: float | None) -> None:
    if format in _CENTER_FORMATS and what != "centroids":
        raise AstrokmError(f"The {format} format holds centres alone: leave out --what {what}.")
    if what != "members" and (least is not None or -1 in clusters):
        raise AstrokmError("--min-probability and --cluster -1 are for a table of members.")
    if clusters and (what == "iterations" or format == "treecorr"):
        raise AstrokmError("This export describes the whole run: leave out --cluster.")


def _export_catalog(
    db: Session, wanted: CatalogKey, output: PathLike, format: str | None
) -> Exported:
    rows, target = open_catalog(db.store, wanted), file_path(db, output)
    format, columns = output_format(target, format), rows.columns("`export --catalog`")
    write_table(columns, target, format, _meta(rows.catalog))
    return _exported(len(columns[0].values), "object", target, format)


def _export_members(
    run: RunRecord,
    table: list[Column],
    target: Path,
    format: str | None,
    names: tuple[str, ...] | None,
) -> Exported:
    labels, format = table[0].values, output_format(target, format)
    columns = papers.object_columns_for_paper(table, run) if format in _PAPER_FORMATS else table
    if names:
        columns = list(dict.fromkeys(column_named(table, name, "--columns") for name in names))
    write_table(columns, target, format, _meta(run.catalog, run, "members"))
    return Exported(
        output=str(target),
        format=format,
        n_rows=len(labels),
        n_background=int((labels < 0).sum()),
        remarks=text.wrote_members(run, target, table),
    )


def _export_folder(
    db: Session, run: RunRecord, files: LabelledFiles, output: PathLike | None
) -> Exported:
    folder, counts = write_folder(db, files, output)
    n = int(counts.sum())
    written = vars(_exported(n, "object", folder, "parquet"))
    written["n_background"] = int(counts[1])
    return ExportedFolder(**written, run_id=run.id, n_objects=n, sizes=counts[2:].tolist())


def _export_figures(
    run: RunRecord,
    rows: CatalogRows,
    what: str,
    clusters: list[int],
    target: Path,
    format: str | None,
    names: tuple[str, ...] | None,
) -> Exported:
    if (format := output_format(target, format)) in _CENTER_FORMATS:
        _write_centers(run, rows, clusters, target, format)
        return _exported(len(clusters) or run.k, "centre", target, format)
    columns = (centroid_columns if what == "centroids" else iteration_columns)(run, rows)
    if clusters:
        columns = take_rows(columns, np.isin(np.arange(run.k), clusters))
    if names:
        columns = papers.chosen_figures(columns, names, run)
    meta = _meta(run.catalog, run, what)
    if what == "centroids" and format in _PAPER_FORMATS:
        table = cluster_table(run, rows, detailed=False).only(clusters or range(run.k))
        if format == "latex" and not names:
            columns = papers.cluster_columns_for_page(columns, run, table)
        meta["notes"] = papers.cluster_caption(columns, run, table)
    write_table(columns, target, format, meta)
    return _exported(len(columns[0].values), WHATS[what], target, format)


def _write_centers(
    run: RunRecord, rows: CatalogRows, clusters: list[int], target: Path, format: str
) -> None:
    if format == "treecorr":
        write_treecorr(run, target)
    else:
        figures = cluster_table(run, rows, detailed=False).figures
        radii_deg = np.array(figures.get("median_radius_deg", [0] * run.k), float)
        write_ds9(run, target, radii_deg, clusters)


def _meta(catalog: CatalogRecord, run: RunRecord | None = None, what: str = "") -> dict[str, Any]:
    meta = {"run_id": run and run.id, "catalog": catalog.name, "credit": catalog.credit}
    meta["ref_epoch"] = GAIA_EPOCH if catalog.source == "gaia" else catalog.origin.get("epoch")
    meta["title"] = text.title(catalog, what)
    return {key: value for key, value in meta.items() if value}


def _exported(n: int, noun: str, target: Path, format: str) -> Exported:
    return Exported(output=str(target), format=format, n_rows=n, remarks=[wrote(target, n, noun)])
