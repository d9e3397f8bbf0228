"""Runs and comparisons as one HTML file that needs nothing beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from numpy.typing import ArrayLike

from astrokm.analysis.agreement import Agreement
from astrokm.analysis.scan import Scan
from astrokm.phrases import squared, stopped
from astrokm.report.figures.album import Album, Picture
from astrokm.report.figures.colours import PALETTE, cluster_colours
from astrokm.report.figures.comparison import comparison_figure, matrix_figure
from astrokm.report.figures.curves import elbow_figure, inertia_figure
from astrokm.report.figures.maps import run_figure
from astrokm.report.figures.wording import describe_features, distance_unit
from astrokm.report.output import atomic_output
from astrokm.report.text.tables import Rows, escape_controls, format_cell, laid_out
from astrokm.store.records import Descent, Members, RunRecord
from astrokm.version import __version__

_PICTURE_BYTES = 2_700_000  # in all; base 64 adds a third
_TABLE_BYTES = 1_000_000  # in all


@dataclass(frozen=True)
class RunSection:
    """All that a report says of one run."""

    run: RunRecord
    members: Members
    descent: Descent
    clusters: Rows
    remarks: Sequence[str] = ()
    scan: Scan | None = None
    commands: Sequence[str] = ()
    caveat: str | None = None  # what the commands need that is not at hand
    notes: Sequence[str] = ()  # on the table of clusters


@dataclass(frozen=True)
class ComparisonSection:
    """All that a report says of a pair of runs."""

    run_a: RunRecord
    members_a: Members
    run_b: RunRecord
    members_b: Members
    agreement: Agreement
    summary: Sequence[str] = ()
    table: Rows = ()


@dataclass(frozen=True)
class _RunPictures:
    maps: list[Picture]
    colours: Sequence[str]
    descent: Picture
    scan: Picture | None


def write_report(
    sections: Sequence[RunSection],
    comparisons: Sequence[ComparisonSection],
    path: str | Path,
    ari_matrix: ArrayLike | None = None,
) -> None:
    """Write the report. `ari_matrix`, if given, has a row and a column for each section."""
    with atomic_output(path) as temporary:
        temporary.write_text(_render(sections, comparisons, ari_matrix), encoding="utf-8")


def _render(
    sections: Sequence[RunSection], comparisons: Sequence[ComparisonSection], ari: ArrayLike | None
) -> str:
    album = Album()
    runs = [(section, _run_pictures(album, section)) for section in sections]
    pairs = [(pair, _comparison_picture(album, pair)) for pair in comparisons]
    run_ids = [section.run.id for section in sections]
    matrix = None if ari is None else album.add(matrix_figure(run_ids, ari), "Agreement of runs")
    album.fit(_PICTURE_BYTES)
    table_bytes = _TABLE_BYTES // max(len(runs) + len(pairs), 1)
    return (
        _environment()
        .get_template("report.html")
        .render(runs=runs, pairs=pairs, matrix=matrix, table_bytes=table_bytes)
    )


def _run_pictures(album: Album, section: RunSection) -> _RunPictures:
    run, members, sheets = section.run, section.members, {}
    if run.geometry.position_rows is None and members.ra_deg is not None:
        sheets[f"Run {run.id}: clusters on the sky"] = run_figure(run, members, "sky")
    sheets = {f"Run {run.id}: its clusters": run_figure(run, members), **sheets}
    return _RunPictures(
        maps=[album.add(sheet, alt) for alt, sheet in sheets.items()],
        colours=[PALETTE[colour] for colour in cluster_colours(run.model)],
        descent=album.add(inertia_figure(run, section.descent), f"Run {run.id}: inertia by step"),
        scan=None if section.scan is None else _scan_picture(album, run, section.scan),
    )


def _scan_picture(album: Album, run: RunRecord, scan: Scan) -> Picture:
    sheet = elbow_figure(scan, f"{run.catalog.name}: choice of k", distance_unit(run))
    return album.add(sheet, "Four scores against the number of clusters")


def _comparison_picture(album: Album, pair: ComparisonSection) -> Picture:
    views = (pair.run_a, pair.members_a, pair.run_b, pair.members_b)
    alt = f"Runs {pair.run_a.id} and {pair.run_b.id}, and the flow of objects between them"
    return album.add(comparison_figure(*views, pair.agreement), alt)


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("astrokm.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (describe_features, distance_unit, format_cell, squared, stopped)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals["version"] = __version__
    environment.filters |= {"escape_controls": escape_controls, "laid_out": laid_out}
    return environment
