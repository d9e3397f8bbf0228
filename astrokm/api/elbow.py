"""`elbow`: score a range of k, and recommend one."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, field
from typing import TYPE_CHECKING

from astrokm.analysis.scan import Scan
from astrokm.api.outputs import figure_path
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.catalogs.opening import open_catalog
from astrokm.catalogs.randoms import open_randoms
from astrokm.catalogs.rows import CatalogRows
from astrokm.catalogs.scanning import scan_selected
from astrokm.catalogs.selection import Names, Scale, Selected, Selection, listed_spans
from astrokm.core.checks import require_whole
from astrokm.core.kmeans.method import KMeansMethod
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K, MAX_SCAN_VALUES
from astrokm.paths import PathLike
from astrokm.phrases import distance_label
from astrokm.report.text.outputs import wrote
from astrokm.report.text.remarks import selection_remarks, survey_remark
from astrokm.report.text.rows import Rows
from astrokm.report.text.run import describe_scan
from astrokm.store.catalogs import CatalogKey
from astrokm.store.records import shared_unit
from astrokm.store.scans import add_scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FEWEST_FOR_SURVEYS = 6  # with fewer clusters, none would isolate one survey's footprint


class Elbow(Result):
    """A scan over k, with its recommendation, which may be None."""

    id: int
    catalog_id: int
    n_objects: int
    recommended_k: int | None
    reference: str
    verdict: str
    scores: Rows
    scan: Scan = field(repr=False)
    captions: tuple[str, str | None] = field(repr=False)  # the figure's title and unit of distance

    def figure(self) -> "Figure":
        """The four curves."""
        return _figure(self.scan, self.captions)


def elbow(
    db: Session,
    /,
    k: str | Iterable[int] = "1..15",
    *,
    catalog: CatalogKey | None = None,
    types: Names = None,
    where: str | None = None,
    features: Names = None,
    scale: Scale = None,
    weights: str | None = None,
    seed: int = 0,
    randoms: CatalogKey | None = None,
    plot: PathLike | None = None,
) -> Elbow:
    """Score each k, record the scan, and recommend a k if the data support one.

    Parameters
    ----------
    k : str or sequence of int
        The values to score, such as "1..15" or ``[2, 4, 8]``.
    catalog, types, where, features, scale, weights, seed
        As in `run`.
    randoms : str or int, optional
        A catalogue of random points with the same footprint.
    plot : path, optional
        Draw the scores into this file.

    Examples
    --------
    >>> db.elbow("1..8").recommended_k
    5
    """
    require_whole("--seed", seed, 0, 2**63 - 1)
    ks, target = parse_range(k), None if plot is None else figure_path(db, plot)
    rows = open_catalog(db.store, catalog)
    asked = Selection.of(types, where, features, scale, weights)
    selected = rows.select(asked, "`elbow`")
    new = scan_selected(selected, ks, seed, open_randoms(rows, randoms))
    scan, captions = new.scan, _captions(selected)
    remarks = [*selection_remarks(asked, selected), *scan.remarks]
    remarks += _survey_remarks(rows, selected, scan, seed)
    if target is not None:
        from astrokm.report.figures.save import save_figure

        save_figure(_figure(scan, captions), target)
        remarks.append(wrote(target))
    with db.store.writing() as connection:
        scan_id = add_scan(connection, new)
    scores = Rows.of(map(asdict, scan.scores))
    return Elbow(
        id=scan_id,
        catalog_id=new.catalog_id,
        n_objects=new.n_objects,
        recommended_k=scan.recommended_k,
        reference=scan.reference,
        verdict=scan.verdict,
        scores=scores,
        scan=scan,
        captions=captions,
        body=describe_scan(rows.catalog, scan, scores),
        remarks=remarks,
    )


def _captions(selected: Selected) -> tuple[str, str | None]:
    catalog, selection = selected.catalog, selected.selection
    unit = shared_unit(catalog.column(name).unit for name in selection.columns)
    return f"{catalog.name}: choice of k", distance_label(unit, selection.scale)


def _figure(scan: Scan, captions: tuple[str, str | None]) -> "Figure":
    from astrokm.report.figures.curves import elbow_figure

    return elbow_figure(scan, *captions)


def _survey_remarks(rows: CatalogRows, selected: Selected, scan: Scan, seed: int) -> list[str]:
    if not (rows.catalog.named and rows.catalog.projection):
        return []
    k = max(scan.recommended_k or 0, min(_FEWEST_FOR_SURVEYS, scan.scores[-1].k))
    fit = KMeansMethod(k=k, seed=seed).fit(selected.sample())
    patches = rows.survey_patches(selected.ids, fit.labels)
    return [f"At k={k}, {survey_remark(patch, selected.selection.where)}" for patch in patches]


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
    if not (spans := listed_spans(f"1..{text}" if text.strip().isdecimal() else text)):
        raise AstrokmError(f"--k must be a range such as 1..15, not {text!r}.")
    return spans
