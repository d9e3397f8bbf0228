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
from astrokm.store.records import CatalogRecord

Summary = TypeVar("Summary")
_FAN_IN = 8  # summaries merged at once: this, not the number of rows, bounds the memory
_CONNECT_S = 10


class Tasks:
    """Work on every partition, on Dask's local threads or on the cluster at `scheduler`."""

    def __init__(
        self, catalog: CatalogRecord, scheduler: str | None, weights: str | None = None
    ) -> None:
        assert catalog.link is not None
        self._link, self._address, self._weights = catalog.link, scheduler, weights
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

    def each(self, work: Callable[[Part], Summary]) -> Sequence[Summary]:
        """`work`, done on each partition."""
        return self._compute(self._tasks(work))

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


def write_part(part: Part, model: Model, folder: Path, measured: bool) -> Ints:
    """Write a partition's rows with their labels. Returns the counts by label, from -1 up."""
    sizes = np.zeros(len(model.centers) + 1, int)
    # Folders such as field=3 hold a column, so they are kept.
    folder = folder / Path(part.path).parent.relative_to(part.link["root"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"part-{part.number:06d}.parquet"
    with ExitStack() as stack:
        writer = None
        for batch, ra_deg, dec_deg in part.batches(None):
            lacking = ~np.isfinite(ra_deg + dec_deg)
            positions = [np.where(lacking, 0, degrees) for degrees in (ra_deg, dec_deg)]
            found = model.measure(positions)[:3] if measured else [model.label(positions)]
            names = ["cluster", "distance", "margin"][: len(found)]
            theirs = names_beside(names, batch.schema.names)
            ours = [pa.array(values, mask=lacking) for values in found]
            table = pa.Table.from_arrays([*batch.columns, *ours], [*theirs, *names])
            writer = writer or stack.enter_context(parquet.ParquetWriter(path, table.schema))
            writer.write_table(table)
            sizes += np.bincount(found[0][~lacking] + 1, minlength=len(sizes))
    return sizes
