"""`elbow`: score a range of k, and recommend one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from astrokm.analysis.scan import Scan
from astrokm.api.members import shows_surveys, survey_remarks
from astrokm.api.outputs import figure_path
from astrokm.api.results import Result, Rows
from astrokm.api.selection import Selected, Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog
from astrokm.core.checks import require_whole
from astrokm.core.kmeans.dataset import Dataset
from astrokm.core.kmeans.fit import fit
from astrokm.core.kmeans.options import Options
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K, MAX_SCAN_VALUES
from astrokm.phrases import distance_label
from astrokm.sky.geometry import SKY_FEATURES
from astrokm.store.catalogs import find_catalog
from astrokm.store.records import Assignments, shared_unit
from astrokm.store.scans import add_scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SPAN = re.compile(r"\s*(?:(\d{1,18})\s*(?:\.\.|-|:)\s*)?(\d{1,18})\s*")
_FEWEST_FOR_SURVEYS = 6  # with fewer clusters, no survey's field gets one of its own


class Elbow(Result):
    """A scan: `recommended_k`, which may be None, and `scores`."""

    def __init__(self, scan_id: int, scan: Scan, selected: Selected, remarks: list[str]) -> None:
        self.scan, self._selected = scan, selected
        scores = Rows.of(map(asdict, scan.scores))
        fields = {
            "id": scan_id,
            "catalog_id": selected.catalog.id,
            "n_objects": len(selected.ids),
            "recommended_k": scan.recommended_k,
            "reference": scan.reference,
            "verdict": scan.verdict,
            "scores": scores,
        }
        opening, reference = describe_catalog(selected.catalog), f"Compared with {scan.reference}."
        remarks = [*selected.remarks, *scan.remarks, *remarks]
        super().__init__(fields, [opening, scores, reference, scan.verdict], remarks)

    def figure(self) -> "Figure":
        """The four curves."""
        return _figure(self.scan, self._selected)


def elbow(
    db: Session,
    /,
    k: str | Iterable[int] = "1..15",
    *,
    catalog: str | int | None = None,
    types: str | Sequence[str] | None = None,
    where: str | None = None,
    features: str | Sequence[str] | None = None,
    scale: str | None = None,
    weights: str | None = None,
    seed: int = 0,
    randoms: str | int | None = None,
    plot: PathLike | None = None,
) -> Elbow:
    """Score each k, record the scan, and recommend a k if the data support one."""
    from astrokm.api.scanning import read_randoms, scan_selected  # scipy is slow to load

    ks, options = parse_range(k), Options(seed=seed)
    target = None if plot is None else figure_path(db, plot)
    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        if record.link:
            raise AstrokmError("`elbow` cannot work on a linked catalogue. Ingest a sample of it.")
        selected = select(connection, record, Selection.of(types, where, features, scale, weights))
        reference = None if randoms is None else read_randoms(connection, randoms, selected)
    new = scan_selected(selected, ks, seed, reference)
    remarks = _survey_remarks(db, selected, new.scan, options)
    if target is not None:
        from astrokm.report.figures.save import save_figure

        save_figure(_figure(new.scan, selected), target)
        remarks.append(f"Wrote {target}")
    with db.store.writing() as connection:
        return Elbow(add_scan(connection, new), new.scan, selected, remarks)


def _figure(scan: Scan, selected: Selected) -> "Figure":
    from astrokm.report.figures.curves import elbow_figure

    catalog, selection = selected.catalog, selected.selection
    unit = shared_unit(catalog.column(name).unit for name in selection.features or SKY_FEATURES)
    return elbow_figure(scan, f"{catalog.name}: choice of k", distance_label(unit, selection.scale))


def _survey_remarks(db: Session, selected: Selected, scan: Scan, options: Options) -> list[str]:
    if not shows_surveys(selected.catalog):
        return []
    k = max(scan.recommended_k or 0, min(_FEWEST_FOR_SURVEYS, scan.scores[-1].k))
    labels = fit(Dataset(selected.columns, selected.space(), selected.weights), k, options).labels
    assigned = Assignments(selected.ids, labels, held_out=labels < 0)
    with db.store.reading() as connection:
        remarks = survey_remarks(connection, selected.catalog, assigned, selected.selection)
    return [f"At k={k}, {remark}" for remark in remarks]


def parse_range(k: str | Iterable[int]) -> list[int]:
    """Rising values of k, from text such as 1..15 or 2,4,8. One number alone means 1 up to it."""
    spans: list[Sequence[int]]
    if isinstance(k, str) or not isinstance(k, Iterable):
        spans = [*_spans(str(k))]
    else:
        spans = [k if isinstance(k, range) else list(k)]
    if not all(map(len, spans)) or sum(map(len, spans)) > MAX_SCAN_VALUES:
        raise AstrokmError(
            f"--k must rise, and hold at most {MAX_SCAN_VALUES} values; {k!r} does not."
        )
    ks = [value for span in spans for value in span]
    for value in ks:
        require_whole("Each k", value, 1, MAX_K)
    return sorted({int(value) for value in ks})


def _spans(text: str) -> list[range]:
    parts, spans = text.split(","), []
    for part in parts:
        if not (found := _SPAN.fullmatch(part)):
            raise AstrokmError(f"--k must be a range such as 1..15, not {text!r}.")
        first, last = found.groups(default="1" if len(parts) == 1 else found[2])
        spans.append(range(int(first), int(last) + 1))
    return spans
