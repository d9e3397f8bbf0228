"""`elbow`: score a range of k, and recommend one."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

import numpy as np

from astrokm.analysis.scan import Scan
from astrokm.api.members import survey_remarks
from astrokm.api.results import Result, Rows
from astrokm.api.selection import Selected, Selection, select
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog
from astrokm.arrays import Floats
from astrokm.core.dataset import Dataset
from astrokm.core.fit import fit
from astrokm.core.options import Options, require_whole
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_K, MAX_SCAN_VALUES
from astrokm.store.catalogs import find_catalog
from astrokm.store.connection import Connection
from astrokm.store.queries import words_in
from astrokm.store.records import SKY_FEATURES, Assignments, CatalogRecord, shared_unit
from astrokm.store.scans import NewScan, add_scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DEFAULT_RANGE = range(1, 16)
_POSITION_NAME = re.compile(
    r"_?(ra|dec?)(_?(deg|icrs|[bj]\d{4}))?|[ge]l(on|at)|[xylb]|dist(ance)?_arc.*|_r", re.I
)
_POSITION_UCD = re.compile(r"pos\.(eq\.(ra|dec)|gal|ecliptic|angDistance|healpix)")


class Elbow(Result):
    """A scan: `recommended_k`, which may be None, and `scores`."""

    scan: Scan
    title: str
    unit: str | None

    def figure(self) -> "Figure":
        """The four curves."""
        from astrokm.report.figures.curves import elbow_figure

        return elbow_figure(self.scan, self.title, self.unit)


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
    ks, options = parse_range(k), Options(seed=seed)
    target = None if plot is None else db.figure_path(plot)
    with db.store.reading() as connection:
        record = find_catalog(connection, catalog)
        if record.link:
            raise AstrokmError("`elbow` cannot work on a linked catalogue. Ingest a sample of it.")
        selected = select(connection, record, Selection.of(types, where, features, scale, weights))
        reference = None if randoms is None else _randoms(connection, randoms, selected)
    new = scan_selected(selected, ks, seed, reference)
    scan, data = new.scan, Dataset(selected.columns, selected.space(), selected.weights)
    labels = fit(data, max(scan.recommended_k or 0, min(6, scan.scores[-1].k)), options).labels
    with db.store.reading() as connection:
        assigned = Assignments(selected.ids, labels, labels < 0)
        surveys = [
            f"At k={labels.max() + 1}, {text}"
            for text in survey_remarks(connection, record, assigned, selected.selection)
        ]
    scores = Rows.of(map(asdict, scan.scores))
    fields = {
        "id": None,
        "catalog_id": record.id,
        "n_objects": new.n_objects,
        "recommended_k": scan.recommended_k,
    }
    fields |= {"reference": scan.reference, "verdict": scan.verdict, "scores": scores}  # type: ignore[dict-item]
    body = [describe_catalog(record), scores, f"Compared with {scan.reference}.", scan.verdict]
    result = Elbow(fields, body, [*selected.remarks, *scan.remarks, *surveys])  # type: ignore[arg-type]
    result.scan, result.title = scan, f"{record.name}: choice of k"
    units = (record.column(name).unit for name in selected.selection.features or SKY_FEATURES)
    result.unit = None if scale == "standard" else shared_unit(units)
    if target is not None:
        from astrokm.report.figures.save import save_figure

        save_figure(result.figure(), target)
    with db.store.writing() as connection:
        fields["id"] = add_scan(connection, new)
    return result


def parse_range(k: str | Iterable[int]) -> list[int]:
    """Rising values of k, from text such as 1..15 or 2,4,8. One number alone means 1 up to it."""
    spans: list[Sequence[int]] = []
    if isinstance(k, str | int):
        for part in (parts := str(k).split(",")):
            if not (
                found := re.fullmatch(r"\s*(?:(\d{1,18})\s*(?:\.\.|-|:)\s*)?(\d{1,18})\s*", part)
            ):
                raise AstrokmError(f"--k must be a range such as 1..15, not {k!r}.")
            spans.append(
                range(int(found[1] or (found[2] if len(parts) > 1 else 1)), int(found[2]) + 1)
            )
    else:
        spans.append(k if isinstance(k, range) else list(k))
    if not all(map(len, spans)) or sum(map(len, spans)) > MAX_SCAN_VALUES:
        raise AstrokmError(
            f"--k must rise, and hold at most {MAX_SCAN_VALUES} values; {k!r} does not."
        )
    ks = [value for span in spans for value in span]
    for value in ks:
        require_whole("Each k", value, 1, MAX_K)
    return sorted({int(value) for value in ks})


def chosen_k(scan: Scan) -> int:
    """The k for `--k auto`."""
    if scan.recommended_k is None:
        raise AstrokmError(
            f"{scan.verdict} They were compared with {scan.reference}. To cut them into patches "
            "all the same, give --k a number."
        )
    return scan.recommended_k


def scan_selected(
    selected: Selected, ks: Sequence[int], seed: int, randoms: Selected | None = None
) -> NewScan:
    """Scan these objects against the best reference that is known for them."""
    from astrokm.analysis.choice import OnSky, Randoms, scan_k

    began, catalog, sky = time.perf_counter(), selected.catalog, None
    if selected.positions_deg and selected.selection.positional:
        whole = not (catalog.truncated or _cuts_by_position(catalog, selected.selection.where))
        ra_deg, dec_deg = selected.positions_deg
        sky = OnSky(ra_deg, dec_deg, _to_features(selected), catalog.footprint if whole else ())
    given = None
    if randoms is not None:
        columns = sky.to_columns(*randoms.columns) if sky else randoms.columns
        given = Randoms(randoms.catalog.name, columns)
    data = Dataset(selected.columns, selected.space(), selected.weights)
    scan = scan_k(data, selected.weights, ks, seed, sky, given)
    options = {"k": list(ks), **selected.selection.as_options(), "seed": int(seed)}
    seconds, randoms_id = time.perf_counter() - began, randoms.catalog.id if randoms else None
    return NewScan(scan, catalog.id, randoms_id, options, len(selected.ids), seconds)


def _to_features(selected: Selected) -> Callable[[Floats, Floats], list[Floats]]:
    features, projection = selected.selection.features or SKY_FEATURES, selected.catalog.projection
    assert projection is not None

    def convert(ra_deg: Floats, dec_deg: Floats) -> list[Floats]:
        values = projection.to_xy(ra_deg, dec_deg) if "x" in features else (ra_deg, dec_deg)
        return list(values if features[0] in ("x", "ra_deg") else reversed(values))

    return convert


def _cuts_by_position(catalog: CatalogRecord, where: str | None) -> bool:
    words = words_in(where or "")
    return any(
        _POSITION_NAME.fullmatch(column.name) or _POSITION_UCD.match(column.ucd or "")
        for column in catalog.all_columns
        if column.name.lower() in words
    )


def _randoms(connection: Connection, wanted: str | int, selected: Selected) -> Selected:
    """The randoms, by position if the features are positions, under any cut in RA and Dec."""
    record, own = find_catalog(connection, wanted), selected.selection
    on_sky = bool(selected.positions_deg and own.positional)
    if record.id == selected.catalog.id:
        raise AstrokmError(
            f"{record.name!r} cannot be its own randoms. Name the objects with --catalog, as the "
            "default is the catalogue last ingested."
        )
    if on_sky and record.projection is None:
        raise AstrokmError(f"The randoms in {record.name!r} have no sky positions.")
    where = own.where if on_sky and _cuts_by_position(selected.catalog, own.where) else None
    used = {c.name.lower() for c in selected.catalog.all_columns} & words_in(where or "")
    if used - {*SKY_FEATURES} or (where and record.link):
        raise AstrokmError(
            "--where cuts by position, and the same cut cannot be made in the randoms. Ingest the "
            "objects and randoms of that part of the sky, or cut by ra_deg and dec_deg alone."
        )
    if record.link and on_sky:
        from astrokm.api.linked import sample_positions

        positions = list(sample_positions(record, None))
        return Selected(record, own, np.arange(len(positions[0])), positions, None, positions)
    if record.link:
        raise AstrokmError("A linked catalogue can be the randoms for positions only.")
    return select(
        connection,
        record,
        replace(Selection(scale="none"), where=where, features=None if on_sky else own.features),
    )
