"""`report`: runs as one HTML file."""

import numpy as np

from astrokm.api.outputs import file_path
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.pairing import Pairing, Side, matrix_of, pair_all, read_sides
from astrokm.catalogs.run_tables import cluster_table
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike
from astrokm.report.html import ComparisonSection, RunSection, write_report
from astrokm.report.text import comparison as text
from astrokm.report.text.clusters import cluster_notes, cluster_sections, written_figures
from astrokm.report.text.outputs import wrote
from astrokm.report.text.remarks import run_remarks
from astrokm.report.text.reproduce import caveat, run_commands
from astrokm.report.text.rows import Rows
from astrokm.store.connection import Connection
from astrokm.store.runs import RunKey, read_descent
from astrokm.store.scans import scan_of


class Report(Result):
    """A report that was written."""

    output: str
    runs: list[int]


def report(
    db: Session, /, *runs: RunKey, output: PathLike = "report.html", scheduler: str | None = None
) -> Report:
    """Write one self-contained HTML file on some runs, each compared with the first.

    Parameters
    ----------
    *runs : int, "last" or Run
    output : path
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> db.report(1, 2, output="demo.html").runs
    [1, 2]
    """
    target = file_path(db, output)
    if target.suffix.lower() not in ("", ".html", ".htm"):
        raise AstrokmError(f"A report is an HTML page: end the name {output} in .html.")
    with db.store.reading() as connection:
        sides = read_sides(db.store, runs or ["last"], scheduler)
        sections, pairs = [_section(connection, side) for side in sides], pair_all(sides)
    first, *others = sections
    comparisons = [_comparison(first, other, pairs[0, n]) for n, other in enumerate(others, 1)]
    ari = np.array(matrix_of(pairs, len(sides), "ari"), float) if len(sides) > 2 else None
    write_report(sections, comparisons, target, ari)
    return Report(output=str(target), runs=[side.run.id for side in sides], remarks=[wrote(target)])


def _section(connection: Connection, side: Side) -> RunSection:
    run, rows = side.run, side.rows
    table = cluster_table(run, rows)
    written, sections = written_figures(run, table), cluster_sections(run, table, detailed=True)
    return RunSection(
        run,
        rows.members(run),
        read_descent(connection, run),
        Rows.of_columns({name: written[name] for names in sections for name in names}),
        run_remarks(run, rows.cautions(run, None)),
        scan_of(connection, run),
        run_commands(run),
        caveat(run),
        cluster_notes(run, table),
    )


def _comparison(a: RunSection, b: RunSection, pairing: Pairing) -> ComparisonSection:
    table = text.abridged(text.fates_table(pairing)) if pairing.agreement.n_both else ()
    views = (a.run, a.members, b.run, b.members)
    return ComparisonSection(*views, pairing.agreement, text.sentences(pairing), table)
