"""`predict`: label other objects by a stored run."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api.members import cluster_column, joined, object_columns
from astrokm.api.record import Run, run_key
from astrokm.api.results import Result, Rows
from astrokm.api.selection import numbers_of
from astrokm.api.session import PathLike, Session
from astrokm.api.words import describe_catalog
from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed
from astrokm.sky.angles import parse_position_deg
from astrokm.sources.catalog import Catalog, Column, Request
from astrokm.store.catalogs import describe_columns, find_catalog
from astrokm.store.objects import all_ids
from astrokm.store.records import POSITION_COLUMNS, SKY_FEATURES, RunRecord
from astrokm.store.runs import find_run

if TYPE_CHECKING:
    from astropy.table import Table

_SHOWN_ROWS = 20


class Predicted(Result):
    """Labelled objects. `table` holds them all, with `cluster`, `distance` and `margin`."""

    columns: list[Column]

    @cached_property
    def table(self) -> "Table":
        """An astropy Table, with the objects' own columns too."""
        from astrokm.report.exports import to_table

        return to_table(self.columns)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints: every object, unless they went to a file."""
        if self.output is not None:
            return super().to_dict()
        return {**super().to_dict(), "objects": list(_rows(self.columns, None))}


def predict(
    db: Session,
    /,
    run: int | str | Run = "last",
    file: Any = None,
    *,
    catalog: str | int | None = None,
    point: str | tuple[float, ...] | None = None,
    output: PathLike | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    scheduler: str | None = None,
) -> Result:
    """Label a file or astropy Table, a catalogue, or one point, with the run's own geometry."""
    if sum(given is not None for given in (file, catalog, point)) != 1:
        raise AstrokmError(
            'Say what to label: a FILE, a --catalog or a --point "RA DEC"; one only.'
        )
    target = (
        None
        if output is None
        else db.output_path(
            output, [file] if isinstance(file, str) or hasattr(file, "__fspath__") else []
        )
    )
    remarks: list[str] = []
    with db.store.reading() as connection:
        record = find_run(connection, run_key(run))
        other = None if catalog is None else find_catalog(connection, catalog)
        if other is not None and not other.link:
            columns, opening = (
                object_columns(connection, other, all_ids(other)),
                describe_catalog(other),
            )
    if other is not None and other.link:
        from astrokm.api.linked import write_labels

        return write_labels(record, other, target, scheduler, measured=True)
    if point is not None:
        columns, opening = _point_columns(record, point), ""
    elif file is not None:
        request = Request([file], ra=ra, dec=dec, ra_unit=ra_unit, plain=not _needs_sky(record))
        columns, remarks = _file_columns(request)
        opening = ""
    return _labelled(record, columns, opening, remarks, target)


def _needs_sky(run: RunRecord) -> bool:
    ours = {column.name for column in POSITION_COLUMNS}
    return run.catalog.projection is not None and bool(ours & {*run.features})


def _position_columns(ra_deg: Floats, dec_deg: Floats) -> list[Column]:
    pairs = zip(POSITION_COLUMNS, (ra_deg, dec_deg), strict=False)
    return [Column(column.name, values, None, column.unit, column.ucd) for column, values in pairs]


def _point_columns(run: RunRecord, point: str | tuple[float, ...]) -> list[Column]:
    text = point if isinstance(point, str) else " ".join(f"{value:.17f}" for value in point)
    if _needs_sky(run) and len(run.features) == 2:
        if (position := parse_position_deg(text)) is None:
            raise AstrokmError(f'--point must be RA and Dec, such as "194.95 27.98", not {text!r}.')
        return _position_columns(*np.array(position)[:, None])
    try:
        values = np.array(text.replace(",", " ").split(), float).reshape(len(run.features), 1)
    except ValueError:
        raise AstrokmError(
            f"--point must be a number for each of {listed(run.features)}, not {text!r}."
        ) from None
    return [Column(name, value) for name, value in zip(run.features, values, strict=True)]


def _file_columns(request: Request) -> tuple[list[Column], list[str]]:
    from astrokm.sources.registry import read_source

    found: Catalog = read_source("file", request)
    ours = [
        Column(n, v)
        for n, v in (("name", found.names), ("otype", found.otypes))
        if v is not None and not request.plain
    ]
    if found.ra_deg is not None and found.dec_deg is not None:
        ours += _position_columns(found.ra_deg, found.dec_deg)
    named = zip(found.columns, describe_columns(found.columns, request.plain), strict=True)
    theirs = [
        replace(column, name=stored.name, original_name=stored.original_name)
        for column, stored in named
    ]
    skipped = [
        f"Skipped {counted(n, 'row')}: {reason}." for reason, n in found.skipped.items() if n
    ]
    return [*ours, *theirs], [*found.remarks, *skipped]


def _features(run: RunRecord, columns: list[Column]) -> list[Floats]:
    """The run's features for these objects: x and y about its own centre, and in its own units."""
    known = {(c.original_name or c.name).casefold(): c for c in columns} | {
        c.name.casefold(): c for c in columns
    }
    known |= {column.name: column for column in columns}
    if run.catalog.projection and {"x", "y"} & {*run.features} and {*SKY_FEATURES} <= known.keys():
        xy = run.catalog.projection.to_xy(*(numbers_of(known[name]) for name in SKY_FEATURES))
        known |= {name: Column(name, values) for name, values in zip("xy", xy, strict=True)}
    features = []
    for name, unit in zip(run.features, run.feature_units, strict=True):
        if (column := known.get(name) or known.get(name.casefold())) is None:
            raise AstrokmError(
                f"Run {run.id} needs the column {name}, but these objects have only "
                f"{listed([column.name for column in columns], 30)}."
            )
        features.append(numbers_of(column) * _factor(column, unit))
    return features


def _factor(column: Column, unit: str | None) -> float:
    if not (column.unit and unit) or column.unit == unit:
        return 1.0
    from astrokm.report.exports.columns import parse_unit

    try:
        return float(parse_unit(column.unit).to(parse_unit(unit)))  # type: ignore[union-attr]
    except (ValueError, TypeError, AttributeError):
        raise AstrokmError(
            f"{column.name} is in {column.unit} here, but the run had it in {unit}."
        ) from None


def _labelled(
    run: RunRecord, columns: list[Column], opening: str, remarks: list[str], target: Any
) -> Predicted:
    features = np.array(_features(run, columns))
    usable = np.isfinite(features).all(axis=0)
    labels, distance, margin = np.zeros(len(usable), int), *np.full((2, len(usable)), np.nan)
    labels[usable], distance[usable], margin[usable] = run.model.measure(
        features.compress(usable, axis=1)
    )
    ours = [
        replace(cluster_column(labels), missing=~usable),
        Column("distance", distance, unit=run.distance_unit),
        Column("margin", margin, unit=run.distance_unit),
    ]
    columns, n = joined(ours, columns), len(usable)
    if not usable.all():
        remarks = [
            *remarks,
            f"No label for {counted(int((~usable).sum()), 'object')} lacking a feature.",
        ]
    background = int(np.count_nonzero(labels < 0))
    said = f"Labelled {counted(int(usable.sum()), 'object')} by run {run.id}"
    said += f", {background:,} of them as background (-1)" * (background > 0)
    body: list[str | Rows] = [*filter(None, [opening]), f"{said}."]
    if target is None:
        shown = {
            "cluster",
            "distance",
            "margin",
            "name",
            *run.features,
            *SKY_FEATURES * _needs_sky(run),
        }
        body.append(_rows([column for column in columns if column.name in shown], _SHOWN_ROWS))
        if n > _SHOWN_ROWS:
            remarks = [
                *remarks,
                f"These are the first {_SHOWN_ROWS}. For all {n:,}, add -o FILE or --json.",
            ]
    else:
        from astrokm.report.exports import write_table

        write_table(columns, target)
        body.append(f"Wrote {target}")
    sizes = np.bincount(labels[usable] + 1, minlength=run.k + 1)[1:]
    fields = {"run_id": run.id, "n_objects": n, "n_background": background, "sizes": sizes}
    result = Predicted({**fields, "output": target and str(target)}, body, remarks)
    result.columns = columns
    return result


def _rows(columns: list[Column], most: int | None) -> Rows:
    from astrokm.report.exports.columns import listed as as_list
    from astrokm.report.exports.columns import rows_of

    values = [as_list(column, None) for column in rows_of(columns, slice(most))]
    return Rows([column.name for column in columns], list(zip(*values, strict=True)))
