"""A run's clusters as tables to read, with the notes that explain them."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import numpy as np

from astrokm.analysis.statistics.physical import MAX_DISPERSION_KMS
from astrokm.catalogs.run_tables import ClusterTable, definitions, feature_headings
from astrokm.catalogs.velocities import velocity_column_of
from astrokm.cluster_figures import FIGURES, SECTIONS
from astrokm.phrases import listed, plural
from astrokm.report.text.numbers import rounded, written
from astrokm.report.text.rows import Body, Rows
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.sky.roles import Roles
from astrokm.sky.spellings.quantities import unit_of
from astrokm.store.records import RunRecord

_MOST_LISTED, _EXTREMES = 30, 5


def describe_clusters(run: RunRecord, table: ClusterTable, every: bool) -> Body:
    """The tables of `run`, `find` and `show`. Of many clusters, only some unless `every`."""
    if not run.k:
        return [*cluster_notes(run, table)]
    shown, omission = (range(run.k), []) if every else _abridged(run, table)
    table = table.only(shown)
    cells, defined = written_figures(run, table), definitions(run)
    body: Body = []
    for names in cluster_sections(run, table):
        headings = [defined[name].short or name for name in names]
        rows = zip(*(cells[name] for name in names), strict=True)
        if filled := [row for row in rows if any(cell is not None for cell in row[1:])]:
            body.append(Rows(headings, filled))
    notes = cluster_notes(run, table) if table.detailed or run.finds_groups else []
    return [*body, *omission, *notes]


def _abridged(run: RunRecord, table: ClusterTable) -> tuple[Sequence[int], list[str]]:
    """Choose the clusters to list, with a sentence about any that are left out."""
    if run.k <= _MOST_LISTED:
        return range(run.k), []
    rest = f"of {run.k:,}. `astrokm show {run.id} --all` lists them all."
    if "significance" in table.figures:
        return range(_MOST_LISTED), [f"These are the first {_MOST_LISTED} groups {rest}"]
    by_size = np.argsort(-run.sizes, kind="stable").tolist()
    if run.finds_groups:
        return by_size[:_MOST_LISTED], [f"These are the {_MOST_LISTED} largest groups {rest}"]
    median = np.median(run.sizes)
    said = f"The median size is {median:,.0f}. These are the largest and smallest {rest}"
    return by_size[:_EXTREMES] + by_size[-_EXTREMES:], [said]


def cluster_sections(run: RunRecord, table: ClusterTable) -> list[list[str]]:
    """Group the quantities to show into a few tables, each of which begins with `cluster`."""
    sections = {
        section: [name for name, figure in FIGURES.items() if figure.section == section]
        for section in SECTIONS
    }
    features, place = [*feature_headings(run).values()], sections["place"]
    hidden = {*["weight"] * (not run.options["weights"])}
    # A velocity has a table of its own, in the cluster's rest frame.
    skipped = (0, 1, table.velocity and table.velocity.row)
    if run.on_sphere:
        hidden |= {"member_redshift", *["mean_distance"] * ("median_radius_deg" in table.figures)}
        others = [name for row, name in enumerate(features) if row not in skipped]
        sections["features"] = [name + part for name in others for part in ("", "_spread")]
        place[place.index("mean_distance") : 0] = SKY_FEATURES
    else:
        place[place.index("mean_distance") :] = [*features, "mean_distance", *SKY_FEATURES]
    if "redshift" not in place + sections["features"]:
        sections["velocity"].insert(0, "redshift")
    if run.finds_groups:  # A group's significance says more than its density on the sky does.
        sections["details"].append(place.pop(place.index("density_contrast")))
    brief = SECTIONS[: SECTIONS.index("details")] if run.finds_groups else ("place",)
    filled = {name for name, values in table.figures.items() if {*values} - {None}} - hidden
    filled |= {name for name, figure in FIGURES.items() if figure.limit in filled}
    kept = [
        [name for name in dict.fromkeys(sections[section]) if name in filled]
        for section in (SECTIONS if table.detailed else brief)
    ]
    return [["cluster", *names] for names in kept if names and names != ["n_velocities"]]


def written_figures(run: RunRecord, table: ClusterTable) -> dict[str, list[Any]]:
    """The clusters' figures, with only the digits that mean something and with their errors."""
    figures = table.figures
    cells, defined, none = {}, definitions(run), [None] * len(figures["cluster"])
    for name, values in figures.items():
        figure = defined[name]
        errors, limits = (figures.get(each or "", none) for each in (figure.error, figure.limit))
        if name in SKY_FEATURES and any(errors):
            typical = float(np.nanmedian(np.array(errors, float)))
            cells[name] = [rounded(value, typical) for value in values]
        elif name in feature_headings(run).values() and run.k == 1 and not run.on_sphere:
            # No other centre shows how many of this one's digits matter.
            is_long = abs(values[0]) > 1e3 * run.mean_distance
            cells[name] = [rounded(values[0], run.mean_distance * is_long)]
        else:
            cells[name] = [
                written(figure, *row) for row in zip(values, errors, limits, strict=True)
            ]
    return cells


def cluster_notes(run: RunRecord, table: ClusterTable) -> list[str]:
    """Where the figures come from, and how to read them."""
    figures, notes = table.figures, []
    pairs = zip(run.features[2:], run.feature_units[2:], strict=True)
    spread = [pair for pair in pairs if f"{feature_headings(run)[pair[0]]}_spread" in figures]
    velocity = table.velocity and table.velocity.name
    if named := [f"{name} ({unit})" if unit else name for name, unit in spread if name != velocity]:
        notes.append(
            f"For {listed(named, 20)}: the mean ± its error, and the spread. "
            + _errors_note(run, [name for name, _ in spread if name != velocity])
        )
    if "member_redshift" in figures and not run.on_sphere:
        notes.append("member_redshift is velocity_kms over c.")
    notes += _distance_notes(run, figures)
    notes += [each.note for each in FIGURES.values() if each.note and figures.get(each.name)]
    if "brightest" in figures:
        notes.append(f"The brightest member is the one with the lowest {table.magnitude}.")
    if table.velocity and any(figures.get("n_velocities", ())) and not _misread_velocities(run):
        notes.append(_velocity_note(run, table))
    if "stability" in figures:
        notes.append(
            f"Stability is the mean Jaccard index over {table.n_resamples} resamples: above 0.85 a "
            "cluster is very stable, and below 0.6 it is not to be trusted."
        )
    return notes + cautions(run, table)


def cautions(run: RunRecord, table: ClusterTable) -> list[str]:
    """What must go with these clusters wherever they are shown, in a paper too."""
    figures, notes = table.figures, []
    pairs = zip(figures["cluster"], figures.get("dispersion_kms", ()), strict=False)
    if hot := [n for n, kms in pairs if run.finds_groups and kms and kms > MAX_DISPERSION_KMS]:
        notes.append(
            f"The dispersion of {plural('group', len(hot))} {listed(hot)} is too high for a bound "
            "system. Its members are probably spread out along the line of sight."
        )
    if any(figures.get("n_velocities", ())) and (fault := _misread_velocities(run)):
        notes.append(fault)
    if run.names_from and any(figures["cluster_name"]):
        notes.append(f"The names come from {PurePath(run.names_from).name}.")
    return notes


def _misread_velocities(run: RunRecord) -> str | None:
    """Say what is wrong with the velocities of a run from before columns had roles."""
    if run.roles is not None:
        return None
    if (velocity := velocity_column_of(run)) is None:
        return (
            "This run was made before 0.3.0, and took its velocities from a column that is no "
            "longer thought to hold any. Check `astrokm columns`, and make the run again."
        )
    if velocity.meaning.convention == "relativistic":
        return (
            f"This run was made before 0.3.0, which took {velocity.name} for cz though it is "
            "relativistic. Its velocities and dispersions are too low: make the run again."
        )
    return None


def _distance_notes(run: RunRecord, figures: dict[str, list[Any]]) -> list[str]:
    """What was done to the parallaxes, or why a run that could have distances has none."""
    now, then = run.catalog.roles, run.catalog_as_fitted.roles
    if (
        run.roles is None
        and run.catalog.projection
        and (now.column("parallax") or now.line_of_sight)
    ):
        return [
            f"astrokm {run.version} measured no distances, sizes or masses: make the run again."
        ]
    if not figures.get("distance_pc"):
        lacks = run.finds_groups and run.k and then.column("parallax")
        return ["No distances: no group shares a parallax that is clearly positive."] * bool(lacks)
    offset, note = then.parallax_offset_mas, parallax_note(then)
    if now.parallax_offset_mas != offset:
        return [f"{note} The offset is now {now.parallax_offset_mas:g} mas: make the run again."]
    advice = "changes the offset: give 0 if it is already applied" if offset else "sets an offset"
    return [f"{note} `astrokm columns --parallax-offset` {advice}."]


def parallax_note(roles: Roles) -> str:
    """Say how a mean parallax became a distance."""
    offset, floor = roles.parallax_offset_mas, roles.parallax_floor_mas
    note = f"Distances are from the mean parallax {'-' if offset < 0 else '+'} {abs(offset):g} mas"
    note += f", and their errors include Gaia DR3's systematic {floor:g} mas" * bool(floor)
    return f"{note}."


def _velocity_note(run: RunRecord, table: ClusterTable) -> str:
    assert table.velocity is not None
    name, meaning, _, row = table.velocity
    has_unit = table.velocity.is_redshift or unit_of(run.catalog.column(name))
    source = name if has_unit else f"{name}, taken as km/s"
    source += ", turned from relativistic into cz" * (meaning.convention == "relativistic")
    if row is not None and f"{feature_headings(run)[name]}_spread" not in table.figures:
        return (
            f"No dispersions: this run cut the objects by {name}, which would make them "
            "too small. `astrokm find` measures them, and so does a run on positions alone."
        )
    how = "the biweight location and scale of" if row is None else "each group's mean and spread in"
    return (
        f"Velocities are {how} {source}; the dispersion is in the cluster's rest frame, and needs "
        f"five velocities. {_errors_note(run, [name])}"
    )


def without_errors(run: RunRecord, names: Sequence[str]) -> list[str]:
    """Those of these columns for which the run had no measurement errors."""
    # The sky, where it is among the features, comes first and has no errors.
    fitted = zip(run.features[::-1], (run.options.get("errors") or [])[::-1], strict=False)
    errors = run.catalog_as_fitted.roles.errors | dict(fitted)
    return [name for name in names if errors.get(name) in (None, "none")]


def _errors_note(run: RunRecord, names: Sequence[str]) -> str:
    """Say whether measurement errors were subtracted from the spreads in these columns."""
    lacking = without_errors(run, names)
    if not lacking:
        return "Measurement errors are taken out."
    rest = " there" * (len(lacking) < len(names))
    return f"No measurement errors are known for {listed(lacking)}, so none are taken out{rest}."
