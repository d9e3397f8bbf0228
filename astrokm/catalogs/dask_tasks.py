"""A linked catalogue's partitions, as Dask tasks."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import dask
import numpy as np
import pyarrow as pa
from pyarrow import parquet

from astrokm.arrays import Ints
from astrokm.core.blocks import blocks, single_threaded
from astrokm.core.method import PositionBatch
from astrokm.core.model import Model
from astrokm.errors import AstrokmError
from astrokm.sources.linked import Part, numbers, parts_of, require_unchanged
from astrokm.store.naming import names_beside

Summary = TypeVar("Summary")
_FAN_IN = 8  # summaries merged at once: this, not the number of rows, bounds the memory
_CONNECT_S = 10
_UNITS = {"distance": "deg", "margin": "deg"}


class Tasks:
    """Work on every partition, on Dask's local threads or on the cluster at `scheduler`."""

    def __init__(self, link: dict[str, Any], scheduler: str | None, weights: str | None) -> None:
        self._link, self._address, self._weights = link, scheduler, weights
        self._stack, self._scheduler = ExitStack(), "threads"

    def __enter__(self) -> Self:
        require_unchanged(self._link)
        if self._address is not None:
            self._scheduler = self._stack.enter_context(_client(self._address))
        return self

    def __exit__(self, kind: object, *exception: object) -> None:
        self._stack.close()
        if kind is None:
            require_unchanged(self._link)

    def _compute(self, tasks: Sequence[Any]) -> Sequence[Any]:
        try:
            results: Sequence[Any] = dask.compute(*tasks, scheduler=self._scheduler)
        except (AstrokmError, MemoryError):
            raise
        except Exception as error:  # a cluster can fail in many ways
            if self._address is None:
                raise
            raise AstrokmError(
                f"The Dask cluster failed: {type(error).__name__}: {error}"
            ) from error
        return results

    def _tasks(self, work: Callable[[Part], Any]) -> list[Any]:
        return [
            dask.delayed(_alone, pure=False)(partial(work, part)) for part in parts_of(self._link)
        ]

    def write_labelled(self, model: Model, measured: bool, folder: Path) -> Ints:
        """Write every row with its label. Returns the counts: no label, -1, then each cluster."""
        write = partial(_write_part, model=model, folder=folder.absolute(), measured=measured)
        counts: Ints = np.sum(self._compute(self._tasks(write)), axis=0)
        return counts

    def reduce(
        self,
        summarise: Callable[[PositionBatch], Summary],
        merge: Callable[[Sequence[Summary]], Summary],
    ) -> Summary:
        """Summarise every batch and merge the summaries, always in the same order."""
        level = self._tasks(
            partial(_summary, summarise=summarise, merge=merge, weights=self._weights)
        )
        while len(level) > 1:
            level = [
                dask.delayed(merge, pure=False)(level[part]) for part in blocks(len(level), _FAN_IN)
            ]
        result: Summary = self._compute(level)[0]
        return result


def _client(address: str) -> Any:
    from distributed import Client

    try:
        client = Client(address, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AstrokmError(
            f"Cannot reach a Dask scheduler at {address}: {error}. Start one with `dask scheduler`."
        ) from None
    try:
        client.wait_for_workers(1, timeout=_CONNECT_S)
    except TimeoutError:
        client.close()
        raise AstrokmError(
            f"The scheduler has no worker. Start one with `dask worker {address}`."
        ) from None
    return client


def _alone(work: Callable[[], Summary]) -> Summary:
    # Dask already has a task on every core.
    with single_threaded():
        return work()


def _summary(
    part: Part,
    summarise: Callable[[PositionBatch], Summary],
    merge: Callable[[Sequence[Summary]], Summary],
    weights: str | None,
) -> Summary:
    summaries: list[Summary] = []
    for batch, ra_deg, dec_deg in part.batches([weights] if weights else []):
        placed = np.isfinite(ra_deg + dec_deg)
        columns = [ra_deg, dec_deg, *([numbers(batch, weights)] if weights else [])]
        summaries.append(
            summarise(PositionBatch(*(columns if placed.all() else (c[placed] for c in columns))))
        )
        if len(summaries) == _FAN_IN:
            summaries = [merge(summaries)]
    return merge(summaries)


def _write_part(part: Part, model: Model, folder: Path, measured: bool) -> Ints:
    counts = np.zeros(len(model.centers) + 2, int)
    # Folders such as field=3 hold a column, so they are kept.
    folder = folder / Path(part.path).parent.relative_to(part.link["root"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"part-{part.number:06d}.parquet"
    with ExitStack() as stack:
        writer = None
        for batch, ra_deg, dec_deg in part.batches(None):
            lacking = ~np.isfinite(ra_deg + dec_deg)
            positions = [np.where(lacking, 0, degrees) for degrees in (ra_deg, dec_deg)]
            found = model.measure(positions) if measured else None
            labels = found.labels if found else model.label(positions)
            ours = {"cluster": labels, **(found.measures() if found else {})}
            table = _with_columns(batch, {n: pa.array(v, mask=lacking) for n, v in ours.items()})
            writer = writer or stack.enter_context(parquet.ParquetWriter(path, table.schema))
            writer.write_table(table)
            counts += np.bincount(np.where(lacking, 0, labels + 2), minlength=len(counts))
    return counts


def _with_columns(batch: Any, ours: dict[str, Any]) -> Any:
    """An Arrow batch followed by our columns, as a table that keeps the units of both."""
    names = names_beside(ours, batch.schema.names)
    fields = [field.with_name(name) for field, name in zip(batch.schema, names, strict=True)]
    for name, array in ours.items():
        unit = {"unit": _UNITS[name]} if name in _UNITS else None
        fields.append(pa.field(name, array.type, metadata=unit))
    schema = pa.schema(fields, _astropy_notes(batch.schema, names, ours))
    return pa.Table.from_arrays([*batch.columns, *ours.values()], schema=schema)


def _astropy_notes(schema: Any, names: list[str], ours: dict[str, Any]) -> Any:
    """Astropy keeps units in a list of the columns, which must be brought up to date."""
    if not (notes := schema.metadata) or b"table_meta_yaml" not in notes:
        return None
    from astropy.table import Column, Table, meta

    header = meta.get_header_from_yaml(notes[b"table_meta_yaml"].decode().splitlines())
    known = {each["name"]: each for each in header["datatype"]}
    empty = Table(meta=header.get("meta") if names == schema.names else None)
    for old, new in zip(schema.names, names, strict=True):
        described = {key: known.get(old, {}).get(key) for key in ("unit", "description", "meta")}
        empty[new] = Column([], **described)
    for name in ours:
        empty[name] = Column([], unit=_UNITS.get(name))
    return notes | {b"table_meta_yaml": "\n".join(meta.get_yaml_from_table(empty))}
