"""What figures and the report call a run, its clusters and its axes."""

from astrokm.arrays import Floats
from astrokm.phrases import counted, distance_label
from astrokm.store.records import Descent, Members, RunRecord


def run_outcome(run: RunRecord) -> str:
    """Sum a run up, as in "k = 6" or, where the method chose their number, "3 groups"."""
    if run.finds_groups:
        return counted(run.k, "group") if run.k else "no groups"
    return f"k = {run.k}"


def run_title(run: RunRecord) -> str:
    """The catalogue, the run and its outcome."""
    return f"{run.catalog.name}: run {run.id}, {run_outcome(run)}"


def cluster_noun(run: RunRecord) -> str:
    """What the run's clusters are called."""
    return "group" if run.finds_groups else "cluster"


def cluster_name(run: RunRecord, cluster: int, with_noun: bool = False) -> str:
    """The name that `identify` gave a cluster, or else its number."""
    noun = f"{cluster_noun(run)} " * with_noun
    return (run.names and run.names[cluster]) or f"{noun}{cluster}"


def describe_features(run: RunRecord) -> str:
    """What a run was clustered on."""
    if not run.model.has_rule:
        return "recorded labels"
    names = ", ".join(("position", *run.features[2:]) if run.on_sphere else run.features)
    return f"{names} (scaled)" if run.options.get("scale") not in (None, "none") else names


def describe_objects(run: RunRecord, members: Members) -> str:
    """How many objects are drawn, and whether they are all."""
    total, n = counted(run.n_objects, "object"), len(members.labels)
    return f"a sample of {n:,} of {total}" if n < run.n_objects else counted(n, "object")


def model_facts(run: RunRecord) -> list[str]:
    """Describe any balancing or trimming, which shape the boundaries as the centres do."""
    facts = ["balanced"] * bool(run.options.get("balance"))
    if run.trim_radius is not None:
        facts.append(f"trim radius {run.trim_radius:.3g} {distance_unit(run) or ''}".strip())
    return facts


def goal_of(descent: Descent) -> tuple[str, Floats]:
    """Name what a fit optimised, and give its value at each step."""
    if descent.log_likelihood is None:
        return "Inertia", descent.inertia
    return "Log likelihood", descent.log_likelihood


def with_unit(name: str, unit: str | None) -> str:
    """An axis label."""
    return f"{name} ({unit.replace(' / ', '/').replace('solMass', 'M☉')})" if unit else name


def longitude_text(value_deg: float, _tick: float) -> str:
    """A tick's label on an axis that may run on through 0°."""
    return f"{round(value_deg, 8) % 360:.10g}"


def distance_unit(run: RunRecord) -> str | None:
    """The unit of a run's distances; None where its features have none in common."""
    return distance_label(run.distance_unit, run.options.get("scale"))
