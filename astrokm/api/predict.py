"""`predict`: label other objects by a stored run."""

from dataclasses import field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from astrokm.api.array_inputs import position_text
from astrokm.api.outputs import table_path, write_folder
from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.arrays import Mask, padded
from astrokm.catalogs.labelling import label_counts, placed
from astrokm.catalogs.new_objects import point_columns, source_columns
from astrokm.catalogs.opening import open_catalog, open_run
from astrokm.catalogs.rows import Labelled, LabelledFiles
from astrokm.errors import AstrokmError
from astrokm.paths import PathLike, paths_among
from astrokm.report.exports.columns import to_table
from astrokm.report.exports.formats import write_table
from astrokm.report.output import refuse_overwrite
from astrokm.report.text import outputs as text
from astrokm.report.text.catalog import describe_catalog, describe_skipped
from astrokm.report.text.rows import Body
from astrokm.sources.catalog import Column, Request
from astrokm.sources.registry import read_source
from astrokm.store.catalogs import CatalogKey
from astrokm.store.records import RunRecord
from astrokm.store.runs import RunKey

if TYPE_CHECKING:
    from astropy.table import Table


class Prediction(Result):
    """Objects labelled by a run."""

    run_id: int
    n_objects: int
    n_background: int
    sizes: list[int]
    output: str | None
    columns: list[Column] = field(repr=False)  # empty where the objects went to a folder
    kept: Mask | None = field(default=None, repr=False)  # the input's rows that `columns` hold

    @cached_property
    def labels(self) -> np.ma.MaskedArray[Any, Any]:
        """One for each row of the input: -1 for background, and masked where there is none."""
        cluster = self._held()[0]
        labels = padded(np.where(cluster.nulls, -1, cluster.values), self.kept, -1)
        return np.ma.array(labels, mask=padded(cluster.nulls, self.kept, True), fill_value=-1)

    @cached_property
    def table(self) -> "Table":
        """`cluster`, `distance`, and `margin` or `probability`, then the objects' own columns."""
        return to_table(self._held())

    def _held(self) -> list[Column]:
        if not self.columns:
            raise AstrokmError(f"The labels of a linked catalogue are in {self.output}.")
        return self.columns

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints: every object, unless they went to a file."""
        objects = {} if self.output else {"objects": text.object_rows(self.columns).to_list()}
        return super().to_dict() | objects


def predict(
    db: Session,
    /,
    run: RunKey = "last",
    file: Any = None,
    *,
    catalog: CatalogKey | None = None,
    point: Any = None,
    output: PathLike | None = None,
    ra: str | None = None,
    dec: str | None = None,
    ra_unit: str | None = None,
    frame: str | None = None,
    table: str | int | None = None,
    scheduler: str | None = None,
) -> Prediction:
    """Label other objects by a stored run. Features are matched by name, and units converted.

    Parameters
    ----------
    run : int, "last" or Run
    file : path, Table, DataFrame or SkyCoord, optional
        The objects to label. Give this, `catalog` or `point`.
    catalog : str or int, optional
        A catalogue to label.
    point : str, sequence or SkyCoord, optional
        One position, or one value for each of the run's features.
    output : path, optional
        A file for the labelled objects; for a linked catalogue, a folder.
    ra, dec, ra_unit, frame, table
        How to read `file`, as in `ingest`.
    scheduler : str, optional
        The address of a Dask cluster, for a linked catalogue.

    Examples
    --------
    >>> from astropy.table import Table
    >>> stars = Table({"ra": [250.0, float("nan")], "dec": [-40.0, 0.0]})
    >>> db.predict(1, stars).labels.tolist()
    [-1, None]
    """
    if sum(given is not None for given in (file, catalog, point)) != 1:
        raise AstrokmError('Say what to label: one of a FILE, --catalog and --point "RA DEC".')
    record, _ = open_run(db.store, run)
    record.require_model("`predict`")
    if catalog is not None:
        rows = open_catalog(db.store, catalog, scheduler)
        return _answer(db, record, rows.predicted(record), output, [describe_catalog(rows.catalog)])
    if point is not None:
        columns = point_columns(record, position_text(point))
        return _answer(db, record, placed(record, columns), output)
    if output is not None:
        refuse_overwrite(table_path(db, output), paths_among(file))
    plain = not any([record.geometry.position_features, ra, dec, ra_unit, frame])
    request = Request([file], ra=ra, dec=dec, ra_unit=ra_unit, frame=frame, table=table)
    read = read_source("file", replace(request, plain=plain, keep_repeats=True))
    answer = _answer(db, record, placed(record, source_columns(read)), output)
    remarks = [*read.remarks, *describe_skipped(read.skipped), *answer.remarks]
    return replace(answer, kept=read.kept, remarks=remarks)


def _answer(
    db: Session,
    run: RunRecord,
    labelled: Labelled,
    output: PathLike | None,
    opening: Body | None = None,
) -> Prediction:
    target = None
    if isinstance(labelled, LabelledFiles):
        (target, counts), labelled = write_folder(db, labelled, output), []
    else:
        counts = label_counts(labelled[0], run.k)
        if output is not None:
            write_table(labelled, target := table_path(db, output))
    rest = text.wrote(target) if target else text.first_rows(run, labelled)
    return Prediction(
        run_id=run.id,
        n_objects=int(counts.sum()),
        n_background=int(counts[1]),
        sizes=counts[2:].tolist(),
        output=str(target) if target else None,
        columns=labelled,
        body=[*(opening or ()), text.describe_labels(run, counts), rest],
        remarks=text.label_remarks(counts, written=target is not None),
    )
