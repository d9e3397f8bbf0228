"""The lines that sum up a run or a scan."""

from astrokm.analysis.scan import Scan
from astrokm.errors import spelled
from astrokm.phrases import counted, distance_label, listed, squared, stopped
from astrokm.report.text.catalog import describe_catalog
from astrokm.report.text.rows import Body, Rows
from astrokm.report.text.shell import shell_word
from astrokm.report.text.tables import format_cell
from astrokm.store.records import CatalogRecord, RunRecord


def describe_run(run: RunRecord, weight_spread: float) -> list[str]:
    """What was clustered, how, and with what result."""
    unit = distance_label(run.distance_unit, run.options["scale"])
    if not run.model.has_rule:
        found = _recorded_summary(run)
    else:
        found = _groups_summary(run) if run.finds_groups else _partition_summary(run, unit)
    return [describe_catalog(run.catalog), *found, *_particulars(run, unit, weight_spread)]


def _partition_summary(run: RunRecord, unit: str | None) -> list[str]:
    space = "on the sphere" if run.on_sphere else f"in {', '.join(run.features)}"
    inertia = _measure(f"{run.inertia:.8g}", squared(unit))
    return [
        f"Run {run.id}: k={run.k} {space}, {counted(run.n_objects, 'object')}, {run.seconds:.2f} s",
        f"Inertia {inertia}; mean distance {_measure(run.mean_distance, unit)}",
        stopped(run.n_iter, run.stop_reason).capitalize(),
    ]


def _groups_summary(run: RunRecord) -> list[str]:
    found = counted(run.k, "group") if run.k else "no groups"
    used = (
        listed(["the sky", *run.options["features"]], 20) if run.features[2:] else "the sky alone"
    )
    errors = [name for name in run.options["errors"] if name != "none"]
    randoms = f", against the randoms of catalogue {run.options.get('randoms')}"
    members = f"Members: {run.n_objects - run.n_background:,}; field: {run.n_background:,}"
    model = []
    if run.options["model"] == "haloes":
        magnitude = run.catalog_as_fitted.roles.column("magnitude")
        richness = f"light in {magnitude}" if magnitude else "number of members"
        model = [f"Each group is a halo, sized by its dispersion and its {richness}"]
    return [
        f"Run {run.id}: {found} among {counted(run.n_objects, 'object')}, {run.seconds:.2f} s",
        f"Used {used}"
        + f", with the errors in {listed(errors, 20)}" * bool(errors)
        + randoms * ("randoms" in run.options),
        *model,
        members if run.k else "Nothing stands out from the field by more than chance.",
    ]


def _recorded_summary(run: RunRecord) -> list[str]:
    options = run.options
    given = [part for part in ("labels", "probabilities") if options.get(part, "none") != "none"]
    sources = [f"{part} from {options[part]}" for part in given]
    if "file" in options:
        rows = f"{options['n_unmatched']:,} of {counted(options['n_listed'], 'row')}"
        sources.insert(0, f"members from {options['file']} ({rows} not matched)")
    return [
        f"Run {run.id}: {counted(run.k, 'group')} among {counted(run.n_objects, 'object')}",
        f"Recorded {listed(sources)}",
        f"Members: {run.n_objects - run.n_background:,}; field: {run.n_background:,}",
    ]


def _particulars(run: RunRecord, unit: str | None, weight_spread: float) -> list[str]:
    """Describe any selection, trimming, hold-out, balancing and note."""
    cuts = [f"--{n} {shell_word(run.options[n])}" for n in ("types", "where") if run.options[n]]
    lines = [spelled(f"Selected by {' '.join(cuts)}")] if cuts else []
    if run.trim_radius is not None:
        lines.append(
            f"Background: {counted(run.n_background, 'object')} over "
            f"{_measure(run.trim_radius, unit)} from any centre"
        )
    if run.holdout_weight and run.holdout_inertia is not None:
        lines.append(
            f"Mean inertia: {_measure(run.inertia / run.weight)} fitted, "
            f"{_measure(run.holdout_inertia / run.holdout_weight)} held out "
            f"({counted(run.n_held_out, 'object')})"
        )
    if run.options.get("balance"):
        lines.append(
            f"Sizes from {run.sizes.min():,} to {run.sizes.max():,}; every patch is within "
            f"{weight_spread:.2%} of the mean weight"
        )
    return [*lines, f"Note: {run.note}"] if run.note else lines


def _measure(value: float | str, unit: str | None = None) -> str:
    return f"{format_cell('', value)} {unit or ''}".rstrip()


def describe_scan(catalog: CatalogRecord, scan: Scan, scores: Rows) -> Body:
    """What `elbow` prints: the score of each k, and the verdict."""
    return [describe_catalog(catalog), scores, f"Compared with {scan.reference}.", scan.verdict]
