"""`report`: runs as one HTML file."""

from typing import TYPE_CHECKING

import numpy as np

from astrokm.api import contrast
from astrokm.api.commands import caveat, run_commands
from astrokm.api.members import read_members
from astrokm.api.outputs import file_path
from astrokm.api.pairing import Pairing, Side, matrix_of, pair_all, read_sides
from astrokm.api.record import Run
from astrokm.api.results import Result, Rows
from astrokm.api.session import PathLike, RunKey, Session
from astrokm.api.show import described
from astrokm.errors import AstrokmError
from astrokm.store.connection import Connection
from astrokm.store.records import Assignments
from astrokm.store.runs import read_descent
from astrokm.store.scans import scan_of

if TYPE_CHECKING:
    from astrokm.report.html import ComparisonSection, RunSection


def report(
    db: Session, /, *runs: RunKey, output: PathLike = "report.html", scheduler: str | None = None
) -> Result:
    """Write one self-contained HTML file on these runs, each compared with the first."""
    from astrokm.report.html import write_report

    target = file_path(db, output)
    if target.suffix.lower() not in ("", ".html", ".htm"):
        raise AstrokmError(f"A report is an HTML page: end the name {output} in .html.")
    with db.store.reading() as connection:
        sides = read_sides(connection, runs or ["last"])
        sections = [_section(db, connection, side, scheduler) for side in sides]
        pairs = pair_all(sides, scheduler=scheduler)
    first, *others = sections
    comparisons = [_comparison(first, other, pairs[0, n]) for n, other in enumerate(others, 1)]
    ari = np.array(matrix_of(pairs, len(sides), "ari"), float) if len(sides) > 2 else None
    write_report(sections, comparisons, target, ari)
    fields = {"output": str(target), "runs": [side.run.id for side in sides]}
    return Result(fields, [], [f"Wrote {target}"])


def _section(
    db: Session, connection: Connection, side: Side, scheduler: str | None
) -> "RunSection":
    from astrokm.report.html import RunSection

    run, members = side.run, read_members(connection, side.run, scheduler)
    side.assigned = Assignments(members.object_ids, members.labels, members.held_out)
    shown = described(db, connection, run, None if run.catalog.link else side.assigned)
    return RunSection(
        run,
        members,
        read_descent(connection, run),
        _clusters(shown),
        shown.remarks,
        scan_of(connection, run),
        run_commands(run),
        caveat(run.catalog),
        shown.notes,
    )


def _clusters(shown: Run) -> Rows:
    """The table of clusters, less the columns that serve programs more than readers."""
    hidden = {"inertia", "balance_offset"} | {"x", "y"}.difference(shown.record.features)
    if not shown.record.options["weights"]:
        hidden.add("weight")
    return Rows.of(shown.clusters, [name for name in shown.clusters.columns if name not in hidden])


def _comparison(a: "RunSection", b: "RunSection", pairing: Pairing) -> "ComparisonSection":
    from astrokm.report.html import ComparisonSection

    table = contrast.abridged(contrast.cluster_table(pairing)) if pairing.agreement.n_both else ()
    views = (a.run, a.members, b.run, b.members)
    return ComparisonSection(*views, pairing.agreement, contrast.sentences(pairing), table)
