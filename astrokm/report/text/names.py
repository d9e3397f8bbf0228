"""What `identify` says."""

from astrokm.catalogs.cluster_names import Naming
from astrokm.phrases import counted, listed, plural
from astrokm.report.text.numbers import rounded
from astrokm.report.text.rows import Body, Rows
from astrokm.store.records import RunRecord

_MOST_LISTED, _MOST_NUMBERS = 30, 15


def names_table(run: RunRecord, naming: Naming) -> Rows:
    """A row for each cluster."""
    return Rows.of_columns(
        {
            "cluster": range(run.k),
            "name": naming.names,
            "size": run.sizes.tolist(),
            "separation_deg": naming.separations_deg,
            "rivals": naming.n_rivals,
        }
    )


def describe_naming(run: RunRecord, naming: Naming, source: str) -> Body:
    """The clusters that got a name, those that got none, and the known ones that were not found."""
    table = names_table(run, naming)
    apart = [rounded(value, value) for value in naming.separations_deg]
    named = [row | {"separation_deg": apart[row["cluster"]]} for row in table if row["name"]]
    shown = named[:_MOST_LISTED]
    contested = any(row["rivals"] for row in shown)
    opening = (
        f"Named {len(named):,} of {counted(run.k, 'cluster')} of run {run.id} from {source}, by "
        f"{listed(['position', *naming.quantities]) if naming.quantities else 'position alone'}."
    )
    body: Body = [opening]
    if shown:
        body.append(Rows.of(shown, table.columns if contested else table.columns[:-1]))
    if len(shown) < len(named):
        body.append(
            f"These are the first {len(shown)}. `astrokm show {run.id} --all` has them all."
        )
    if contested:
        body.append("Rivals are other entries that fit too.")
    return [*body, *_unmatched(naming)]


def _unmatched(naming: Naming) -> list[str]:
    nameless, said = [n for n, name in enumerate(naming.names) if name is None], []
    if new := [n for n in nameless if not naming.n_rivals[n]]:
        said.append(f"{_clusters(new)} {'is' if len(new) == 1 else 'are'} not in this list.")
    if doubtful := [n for n in nameless if naming.n_rivals[n]]:
        said.append(
            f"{_clusters(doubtful)}: known clusters lie near, but each matches another cluster "
            "better, or could lie as near by chance."
        )
    if near := [f"{name} (cluster {n})" for n, name in enumerate(naming.moving_otherwise) if name]:
        what = listed(naming.quantities).replace(" and ", " or ")
        said.append(
            f"These lie at an unnamed cluster's position, but differ in {what}: {listed(near)}."
        )
    if missed := naming.missed["name"]:
        said.append(
            f"Nothing matched {counted(len(missed), 'known cluster')} inside the footprint: "
            f"{listed(missed, _MOST_NUMBERS)}."
        )
    return said


def _clusters(numbers: list[int]) -> str:
    return f"{plural('Cluster', len(numbers))} {listed(numbers, _MOST_NUMBERS)}"


def lost_names(run: RunRecord, naming: Naming) -> list[str]:
    """The names from an earlier list that the run no longer has."""
    lost = [name for name in run.names if name is not None and name not in naming.names]
    if not lost:
        return []
    return [
        f"Dropped the earlier {plural('name', len(lost))} {listed(lost)}. To use several lists, "
        "ingest them as one catalogue."
    ]
