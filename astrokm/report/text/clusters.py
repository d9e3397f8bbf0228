"""A run's clusters as tables to read, with the notes that explain them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from astrokm.catalogs.run_tables import ClusterTable
from astrokm.catalogs.velocities import MAX_DISPERSION_KMS
from astrokm.phrases import feature_heading, listed, plural
from astrokm.report.text.numbers import error_heading, rounded
from astrokm.report.text.rows import Body, Rows
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.records import RunRecord

_MOST_LISTED, _EXTREMES = 30, 5
_MEMBER_FIGURES = ("main_types", "most_central", "brightest")
_VELOCITY_FIGURES = (
    "redshift",
    "member_redshift",
    "velocity_kms",
    "dispersion_kms",
    "n_velocities",
)
# Short enough that the table of groups fits a terminal.
_GROUP_HEADINGS = {
    "expected_members": "expected",
    "median_radius_deg": "radius_deg",
    "density_contrast": "contrast",
    "significance": "sigma",
}


def describe_clusters(run: RunRecord, table: ClusterTable, every: bool) -> Body:
    """The tables of `run`, `find` and `show`. Of many clusters, only some unless `every`."""
    if not run.k:
        return [*cluster_notes(run, table)]
    written, ranked = written_figures(run, table), "significance" in table.figures
    shown, omission = (range(run.k), []) if every else _abridged(run, ranked)
    short = {"cluster_name": "name", **{f"{name}_spread": "spread" for name in run.features}}
    short |= _GROUP_HEADINGS if ranked else {}
    body: Body = []
    for names in cluster_sections(run, table, table.detailed or ranked):
        headings = [short.get(name, name) for name in names]
        body.append(Rows(headings, [[written[name][row] for name in names] for row in shown]))
    return [*body, *omission, *(cluster_notes(run, table) if table.detailed or ranked else ())]


def _abridged(run: RunRecord, ranked: bool) -> tuple[Sequence[int], list[str]]:
    """The clusters to list, and a sentence on the rest."""
    if run.k <= _MOST_LISTED:
        return range(run.k), []
    rest = f"of {run.k:,}. `astrokm show {run.id} --all` lists them all."
    if ranked:
        return range(_MOST_LISTED), [f"These are the {_MOST_LISTED} most convincing groups {rest}"]
    by_size = np.argsort(-run.sizes, kind="stable").tolist()
    median = np.median(run.sizes)
    said = f"The median size is {median:,.0f}. These are the largest and smallest {rest}"
    return by_size[:_EXTREMES] + by_size[-_EXTREMES:], [said]


def cluster_sections(run: RunRecord, table: ClusterTable, detailed: bool) -> list[list[str]]:
    """The figures that a reader needs, by name, as a few tables that each begin with `cluster`."""
    features = [feature_heading(name) for name in run.features]
    first = ["cluster_name", "size", *["weight"] * bool(run.options["weights"]), "expected_members"]
    if run.on_sphere:
        first += [*SKY_FEATURES, "median_radius_deg", "density_contrast", "significance"]
        first += [] if "median_radius_deg" in table.figures else ["mean_distance"]
        # A velocity has a table of its own, in the cluster's rest frame.
        skipped = (0, 1, table.velocity and table.velocity.row)
        others = [name for row, name in enumerate(features) if row not in skipped]
        sections = [first, [name + part for name in others for part in ("", "_spread")]]
    else:
        sections = [[*first, *features, "mean_distance", *SKY_FEATURES]]
    if detailed:
        # A group's own mean redshift is its members' too.
        left_out = [*sections[0], *["member_redshift"] * run.on_sphere]
        velocities = [name for name in _VELOCITY_FIGURES if name not in left_out]
        sections += [velocities, [*_MEMBER_FIGURES, "stability"]]
    filled = {name for name, values in table.figures.items() if {*values} - {None}}
    kept = [[name for name in dict.fromkeys(names) if name in filled] for names in sections]
    return [["cluster", *names] for names in kept if names and names != ["n_velocities"]]


def written_figures(run: RunRecord, table: ClusterTable) -> dict[str, list[Any]]:
    """Each figure with only the digits that mean something, and with its error if it has one."""
    figures, written = table.figures, dict(table.figures)
    for name, values in figures.items():
        if (errors := error_heading(name, figures)) and name in SKY_FEATURES:
            typical = float(np.nanmedian(np.array(figures[errors], float)))
            written[name] = [rounded(value, typical) for value in values]
        elif errors:
            pairs = zip(values, figures[errors], strict=True)
            written[name] = [rounded(*pair, with_error=True) for pair in pairs]
        elif name in ("expected_members", "significance"):
            written[name] = [rounded(value, 1.0) for value in values]
        elif name.endswith(("_spread", "_radius_deg", "_contrast")) and name not in run.features:
            written[name] = [value and rounded(value, value / 10) for value in values]
        elif name in run.features and run.k == 1 and abs(values[0]) > 1e3 * run.mean_distance:
            # No other centre shows how many of this one's digits matter.
            written[name] = [rounded(values[0], run.mean_distance)] if not run.on_sphere else values
    return written


def cluster_notes(run: RunRecord, table: ClusterTable) -> list[str]:
    """Where the figures come from, and how to read them."""
    figures, notes = table.figures, []
    if system := table.filling_system:
        _, velocity_kms, error_kms, dispersion_kms, dispersion_error_kms = np.ravel(system)
        notes.append(
            f"One system fills the field, at {rounded(velocity_kms, error_kms, True)} km/s, with a "
            f"rest-frame dispersion of {rounded(dispersion_kms, dispersion_error_kms, True)} km/s. "
            "To list its members, take a wider field."
        )
    pairs = zip(run.features[2:], run.feature_units[2:], strict=True)
    spread = [(name, unit) for name, unit in pairs if f"{name}_spread" in figures]
    velocity = table.velocity and table.velocity.name
    if named := [f"{name} ({unit})" if unit else name for name, unit in spread if name != velocity]:
        notes.append(
            f"For {listed(named, 20)}: the mean ± its error, and the spread with any measurement "
            "errors taken out."
        )
    if "member_redshift" in figures and not run.on_sphere:
        notes.append("member_redshift is velocity_kms over c.")
    dispersions = enumerate(figures.get("dispersion_kms", ()) if run.finds_groups else ())
    if hot := [group for group, kms in dispersions if kms and kms > MAX_DISPERSION_KMS]:
        notes.append(
            f"No bound system has the dispersion of {plural('group', len(hot))} {listed(hot)}: the "
            "survey may only go deeper there."
        )
    if "brightest" in figures:
        notes.append(f"The brightest member is by {table.magnitude}.")
    if table.velocity and any(figures.get("n_velocities", ())):
        notes.append(_velocity_note(run, table))
    if "stability" in figures:
        notes.append(
            f"Stability is the mean Jaccard index over {table.n_resamples} resamples: above 0.85 a "
            "cluster is very stable, and below 0.6 it is not to be trusted."
        )
    return notes


def _velocity_note(run: RunRecord, table: ClusterTable) -> str:
    assert table.velocity is not None
    name, is_redshift, _, row = table.velocity
    source = name if is_redshift or run.catalog.column(name).unit else f"{name}, taken as km/s"
    if row is not None and f"{name}_spread" not in table.figures:
        return (
            f"No dispersions: this run cut the objects by {name}, which makes each cluster's look "
            "too small. `astrokm find` measures them, and so does a run on positions alone."
        )
    how = "the biweight location and scale of" if row is None else "each group's mean and spread in"
    return (
        f"Velocities are {how} {source}; the dispersion is in the cluster's rest frame, and needs "
        "five velocities."
    )
