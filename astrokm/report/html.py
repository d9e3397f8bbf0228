"""Runs and comparisons as one HTML file that needs nothing beside it."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from numpy.typing import ArrayLike

from astrokm.analysis.scan import Scan
from astrokm.catalogs.pairing import Pairing
from astrokm.catalogs.run_tables import ClusterTable
from astrokm.limits import MAX_REPORT_LIST_BYTES
from astrokm.phrases import counted
from astrokm.report import html_tables
from astrokm.report.figures.album import Album, Picture
from astrokm.report.figures.colours import PALETTE, cluster_colours
from astrokm.report.figures.comparison import comparison_figure, matrix_figure
from astrokm.report.figures.curves import elbow_figure, inertia_figure
from astrokm.report.figures.maps import run_figure
from astrokm.report.figures.overview import has_many_groups, richest_first
from astrokm.report.figures.wording import (
    cluster_noun,
    describe_features,
    distance_unit,
    run_outcome,
)
from astrokm.report.output import atomic_output
from astrokm.report.text import comparison, reproduce
from astrokm.report.text.clusters import cluster_notes
from astrokm.report.text.run import describe_run
from astrokm.report.text.tables import escape_controls
from astrokm.store.records import CatalogRecord, Descent, Members, RunRecord
from astrokm.version import __version__

_PICTURE_BYTES = 2_700_000  # in all; base 64 adds a third
_TABLE_ROWS = 100  # a reader who wants more wants a file
_FULLY_DRAWN = 5  # runs; any later ones get their map alone


@dataclass(frozen=True)
class RunSection:
    """All that a report needs of one run."""

    run: RunRecord
    members: Members
    descent: Descent
    clusters: ClusterTable
    remarks: Sequence[str]
    scan: Scan | None
    member_csv: bytes | None  # None if it is too long to go inside the page
    randoms: CatalogRecord | None = None
    known: CatalogRecord | None = None  # the list that named the clusters, if it is a catalogue


def write_report(
    sections: Sequence[RunSection], pairs: Sequence[Pairing], ari: ArrayLike | None, path: Path
) -> None:
    """Write the report. `pairs` compare the first run with each later one, and `ari` all pairs."""
    album, runs = Album(), [section.run for section in sections]
    pictures = [_run_pictures(album, each, n < _FULLY_DRAWN) for n, each in enumerate(sections)]
    drawn = zip(sections[1:_FULLY_DRAWN], pairs, strict=False)
    comparisons = [_comparison_picture(album, sections[0], *each) for each in drawn]
    ids = [run.id for run in runs]
    matrix = None if ari is None else album.add(matrix_figure(ids, ari), "Agreement")
    album.fit(_PICTURE_BYTES)
    page = _environment().get_template("report.html")
    text = page.render(
        sections=sections,
        runs=runs,
        pictures=pictures,
        pairs=pairs,
        comparisons=comparisons,
        matrix=matrix,
        catalogs=list({run.catalog.id: run.catalog for run in runs}.values()),
        most_rows=_TABLE_ROWS,
    )
    with atomic_output(path) as temporary:
        temporary.write_text(text, encoding="utf-8")


def _run_pictures(album: Album, section: RunSection, every: bool) -> dict[str, Picture]:
    run, members, name = section.run, section.members, f"Run {section.run.id}"
    pictures = {"map": album.add(run_figure(run, members), f"{name}: its clusters")}
    if every and members.ra_deg is not None and run.geometry.position_rows is None:
        pictures["sky"] = album.add(run_figure(run, members, "sky"), f"{name} on the sky")
    if every and run.n_iter:
        pictures["descent"] = album.add(inertia_figure(run, section.descent), f"{name} by step")
    if every and section.scan:
        figure = elbow_figure(section.scan, f"{run.catalog.name}: choice of k", distance_unit(run))
        pictures["scan"] = album.add(figure, "Four scores against the number of clusters")
    return pictures


def _comparison_picture(album: Album, a: RunSection, b: RunSection, pairing: Pairing) -> Picture:
    figure = comparison_figure(a.run, a.members, b.run, b.members, pairing.agreement, pairing.rows)
    return album.add(figure, f"Runs {a.run.id} and {b.run.id} compared")


def _listed_clusters(run: RunRecord, most: int) -> list[int]:
    clusters = np.arange(run.k)
    return list(map(int, clusters if run.k <= most else richest_first(run, clusters)[:most]))


def _swatches(run: RunRecord, clusters: list[int]) -> list[str]:
    """Give the clusters' colours on the map, or none if they are drawn as plain marks."""
    return (
        [] if has_many_groups(run) else [PALETTE[c] for c in cluster_colours(run.model)[clusters]]
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("astrokm.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (cluster_notes, cluster_noun, counted, describe_features, describe_run, run_outcome)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals |= {"tables": html_tables, "comparison": comparison, "reproduce": reproduce}
    environment.globals |= {"version": __version__, "list_mb": MAX_REPORT_LIST_BYTES // 10**6}
    environment.globals |= {"listed_clusters": _listed_clusters, "swatches": _swatches}
    environment.filters |= {"plain": escape_controls, "base64": lambda b: b64encode(b).decode()}
    return environment
