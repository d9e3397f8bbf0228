"""The report's tables, with words and units for headings."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any, TypeAlias

from astrokm.catalogs.pairing import Pairing
from astrokm.catalogs.run_tables import ClusterTable, definitions
from astrokm.report.figures.wording import cluster_noun, describe_features, run_outcome, with_unit
from astrokm.report.text.clusters import cluster_sections, written_figures
from astrokm.report.text.comparison import abridged, fates_table
from astrokm.report.text.tables import TextColumn, text_column
from astrokm.store.records import CatalogRecord, RunRecord

PageTable: TypeAlias = list[tuple[str, TextColumn]]  # each column under its heading

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PAIR_WORDS = {
    "cluster_a": "Cluster in run {a}",
    "cluster_b": "Cluster in run {b}",
    "name_a": "Name in run {a}",
    "name_b": "Name in run {b}",
    "size_a": "Members in run {a}",
    "size_b": "Members in run {b}",
    "overlap": "Members in common",
    "missed": "Missed by run {b}",
    "new": "New in run {b}",
    "shift": "Move of the centre",
    "fate": "What became of it",
    "with": "Shared with clusters",
}


def _table(figures: Mapping[str, Sequence[Any]], headings: Mapping[str, str]) -> PageTable:
    """The columns that hold anything."""
    names = [name for name, values in figures.items() if any(v not in (None, "") for v in values)]
    return [(headings.get(n, n), _with_powers(text_column(n, figures[n]))) for n in names]


def _with_powers(column: TextColumn) -> TextColumn:
    """Write the e14 of a number as × 10¹⁴."""

    def power(found: re.Match[str]) -> str:
        return " × 10" + str(int(found[1])).translate(_SUPERSCRIPTS)

    cells = [re.sub(r"e([-+]?\d+)", power, cell) for cell in column.cells]
    return column._replace(cells=cells) if column.numeric else column


def cluster_tables(run: RunRecord, table: ClusterTable) -> list[PageTable]:
    """All that `show` prints of these clusters, with their names in every table."""
    headings = {name: with_unit(each.heading, each.unit) for name, each in definitions(run).items()}
    headings["cluster"] = cluster_noun(run).capitalize()
    cells = written_figures(run, table)
    keys = [name for name in ("cluster", "cluster_name") if name in cells]
    sections = cluster_sections(run, table)
    return [_table({name: cells[name] for name in (*keys, *rest)}, headings) for rest in sections]


def fates(pairing: Pairing, most_rows: int) -> list[PageTable]:
    """What became of each cluster, if the runs share a member."""
    a, b, rows = pairing.a, pairing.b, abridged(fates_table(pairing), most_rows)
    headings = {name: words.format(a=a.id, b=b.id) for name, words in _PAIR_WORDS.items()}
    on_sky = all(run.on_sphere or run.geometry.on_sky for run in (a, b))
    headings["shift"] = with_unit(headings["shift"], "deg" if on_sky else a.distance_unit)
    table = _table({name: rows[name] for name in rows.columns}, headings)
    return [table] if pairing.agreement.n_both else []


def runs_table(runs: Sequence[RunRecord]) -> PageTable:
    """A line for each run."""
    figures: dict[str, Sequence[Any]] = {
        "Run": [run.id for run in runs],
        "Catalogue": [f"{run.catalog.name} ({day(run.catalog.created_at)})" for run in runs],
        "Result": [run_outcome(run) for run in runs],
        "Clustered on": [describe_features(run) for run in runs],
        "Objects": [run.n_objects for run in runs],
        "Members": [run.n_objects - run.n_background for run in runs],
        "Note": [run.note for run in runs],
    }
    return _table(figures, {})


def snapshots_table(catalogs: Sequence[CatalogRecord]) -> PageTable:
    """When and from where each catalogue was read."""
    figures: dict[str, Sequence[Any]] = {
        "Catalogue": [catalog.name for catalog in catalogs],
        "Read on": [day(catalog.created_at) for catalog in catalogs],
        "Source": [_source(catalog) for catalog in catalogs],
        "Objects": [catalog.n_objects for catalog in catalogs],
        "Rows skipped": [catalog.n_skipped or None for catalog in catalogs],
        "Complete": ["no: truncated" if catalog.truncated else None for catalog in catalogs],
    }
    return _table(figures, {})


def day(timestamp: str) -> str:
    """Such as 2027-01-31 18:05 UTC, from a time as the database holds it."""
    return f"{timestamp[:16].replace('T', ' ')} UTC"


def _source(catalog: CatalogRecord) -> str:
    origin = catalog.origin
    places = [PurePath(path).name for path in origin.get("paths", ())] or [origin.get("server", "")]
    options = [f"{name}: {value}" for name, value in origin.get("options", {}).items()]
    unnamed = "a table in Python, or standard input" if catalog.source == "file" else catalog.source
    return "; ".join([", ".join(filter(None, places)) or unnamed, *options])
