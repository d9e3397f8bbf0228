"""`report`: runs as one HTML file."""

import numpy as np

from astrokm.api.outputs import file_path
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.member_lists import member_list
from astrokm.catalogs.pairing import Side, matrix_of, pair_all, read_sides
from astrokm.catalogs.run_tables import cluster_table
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_REPORT_LIST_BYTES
from astrokm.paths import PathLike
from astrokm.report.exports.text import csv_pieces
from astrokm.report.html import RunSection, write_report
from astrokm.report.text.outputs import wrote
from astrokm.report.text.remarks import run_remarks
from astrokm.store.catalogs import find_catalog
from astrokm.store.connection import Connection
from astrokm.store.listings import current_names
from astrokm.store.runs import RunKey, read_descent
from astrokm.store.scans import scan_of

_DERIVED_BYTES = 45  # x, y and distance, which are written in full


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
        sections, pairs = _sections(connection, sides), pair_all(sides)
    ari = np.array(matrix_of(pairs, len(sides), "ari"), float) if len(sides) > 2 else None
    write_report(sections, [pairs[0, n] for n in range(1, len(sides))], ari, target)
    return Report(output=str(target), runs=[side.run.id for side in sides], remarks=[wrote(target)])


def _sections(connection: Connection, sides: list[Side]) -> list[RunSection]:
    sections: list[RunSection] = []
    room_bytes = MAX_REPORT_LIST_BYTES
    for side in sides:
        run, rows, member_csv = side.run, side.rows, _member_csv(side, room_bytes)
        room_bytes -= len(member_csv or b"")
        descent, scan = read_descent(connection, run), scan_of(connection, run)
        scan = None if any(scan == earlier.scan for earlier in sections) else scan
        table, remarks = cluster_table(run, rows), run_remarks(run, rows.cautions(run, None))
        randoms = run.options.get("randoms") and find_catalog(connection, run.options["randoms"])
        # Any list from Python is called "table", whichever catalogue has that name.
        is_stored = run.names_from in current_names(connection).keys() - {"table"}
        known = find_catalog(connection, run.names_from) if is_stored else None
        members = rows.members(run)
        sections.append(
            RunSection(run, members, descent, table, remarks, scan, member_csv, randoms, known)
        )
    return sections


def _member_csv(side: Side, room_bytes: int) -> bytes | None:
    """The run's members with all their columns, if they fit."""
    run = side.run
    # Most lists that are too long need not be read: a row takes this many bytes at the least.
    row_bytes = 2 * len(run.catalog.all_columns) + _DERIVED_BYTES * bool(run.catalog.projection)
    if not 0 < row_bytes * (run.n_objects - run.n_background) < room_bytes:
        return None
    if side.rows.assignments(run) is None:
        return None
    content = bytearray()
    for piece in csv_pieces(member_list(run, side.rows, range(run.k))):
        content += piece.encode(errors="backslashreplace")
        if len(content) > room_bytes:
            return None
    return bytes(content)
