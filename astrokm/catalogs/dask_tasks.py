"""A linked catalogue's parts, as Dask tasks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple, Self, TypeVar

import dask
import numpy as np

from astrokm.arrays import Ints
from astrokm.catalogs.batches import Batch, Reader, joined
from astrokm.catalogs.selection import Selection
from astrokm.core.blocks import blocks, single_threaded
from astrokm.core.method import PositionBatch
from astrokm.core.tiles.layout import drawn_rows
from astrokm.core.tiles.workers import Arrays, Job, carried_out, in_processes
from astrokm.errors import AstrokmError
from astrokm.sources.linked.folders import require_unchanged
from astrokm.sources.linked.parts import Part, numbers, parts_of
from astrokm.store.records import CatalogRecord

Summary = TypeVar("Summary")
Merge = Callable[[Sequence[Summary]], Summary]
_FAN_IN = 8  # summaries merged at once: this, not the number of rows, bounds the memory
_CONNECT_S = 10


class Draw(NamedTuple):
    """A random sample of rows, and the number of rows that it was drawn from."""

    rows: Batch
    n_rows: int


class Tasks:
    """Work on every part of a catalogue, on this machine or on the cluster at `scheduler`."""

    def __init__(self, catalog: CatalogRecord, scheduler: str | None) -> None:
        assert catalog.link is not None
        self._catalog, self._link, self._address = catalog, catalog.link, scheduler
        self._stack, self.parts = ExitStack(), parts_of(catalog.link)
        self._client: Any = None

    def __enter__(self) -> Self:
        require_unchanged(self._link)
        if self._address is not None:
            self._client = self._stack.enter_context(_client(self._address))
        return self

    def __exit__(self, kind: object, *exception: object) -> None:
        self._stack.close()
        if kind is None:
            require_unchanged(self._link)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (AstrokmError, MemoryError):
            raise
        except Exception as error:  # a cluster can fail in many ways
            if self._address is None:
                raise
            raise AstrokmError(
                f"The Dask cluster failed: {type(error).__name__}: {error}"
            ) from error

    def reader(self, names: Iterable[str] | None, where: str | None = None) -> Reader:
        """A reader of these columns, or of all, in the rows that meet a condition."""
        return Reader.of(self._catalog, names, where)

    def positions(self, selection: Selection) -> "Positions":
        """Give the positions and weights of the selected rows, in the form that k-means takes."""
        reader = self.reader(filter(None, [selection.weights]), selection.where)
        weights = selection.weights and self._catalog.column(selection.weights).original_name
        return Positions(self, reader, weights)

    def each(self, jobs: Iterable[tuple[str, Job]]) -> Iterator[tuple[str, Arrays]]:
        """Run jobs on the Dask cluster or in local processes, and yield results as they come."""
        if self._client is None:
            yield from in_processes(jobs, self._catalog.n_objects)
            return
        from distributed import as_completed

        with self._explained():
            submitted = (self._client.submit(carried_out, *each, pure=False) for each in jobs)
            for future in as_completed(submitted, loop=self._client.loop):
                yield future.result()

    def merged(self, works: Sequence[Callable[[], Summary]], merge: Merge[Summary]) -> Summary:
        """Call each function and merge the results, always in the same order."""
        level = [dask.delayed(_alone, pure=False)(work) for work in works]
        while len(level) > 1:
            level = [
                dask.delayed(merge, pure=False)(level[part]) for part in blocks(len(level), _FAN_IN)
            ]
        with self._explained():
            result: Summary = level[0].compute(scheduler=self._client or "threads")
        return result

    def reduce(
        self, reader: Reader, summarise: Callable[[Batch], Summary], merge: Merge[Summary]
    ) -> Summary:
        """Summarise every batch of the rows that have a position, and merge the summaries."""
        works = [partial(_summary, part, reader, summarise, merge) for part in self.parts]
        return self.merged(works, merge)

    def draw(self, reader: Reader, most: int) -> Draw:
        """Sample up to `most` rows by their positions, so that the files' order has no effect."""
        merge: Merge[Draw] = partial(_redrawn, most=most)
        return self.reduce(reader, partial(_batch_draw, most=most), merge)

    def rows(self, reader: Reader, ids: Ints) -> Batch:
        """The rows with these ids, which must rise. Only the parts that hold any are read."""
        firsts = [part.first_row - self._catalog.n_objects for part in self.parts]
        shares = zip(self.parts, np.split(ids, ids.searchsorted(firsts[1:])), strict=True)
        wanted = [(part, own) for part, own in shares if len(own)] or [(self.parts[0], ids)]
        works = [partial(_summary, p, reader, partial(_among, ids=i), joined) for p, i in wanted]
        return self.merged(works, joined)


class Positions(NamedTuple):
    """A linked catalogue as k-means takes it: `Partitions` of positions and weights."""

    tasks: Tasks
    reader: Reader
    weights: str | None  # the column's name in the files

    def reduce(
        self, summarise: Callable[[PositionBatch], Summary], merge: Merge[Summary]
    ) -> Summary:
        """Summarise every batch and merge the summaries, always in the same order."""
        of_batch = partial(_of_positions, summarise=summarise, weights=self.weights)
        return self.tasks.reduce(self.reader, of_batch, merge)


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
    part: Part, reader: Reader, summarise: Callable[[Batch], Summary], merge: Merge[Summary]
) -> Summary:
    summaries: list[Summary] = []
    for batch in reader.batches(part):
        summaries.append(summarise(batch.only(np.isfinite(np.add(*batch.positions_deg)))))
        if len(summaries) == _FAN_IN:
            summaries = [merge(summaries)]
    return merge(summaries)


def _of_positions(
    batch: Batch, summarise: Callable[[PositionBatch], Summary], weights: str | None
) -> Summary:
    ra_deg, dec_deg = batch.positions_deg
    if weights is None:
        return summarise(PositionBatch(ra_deg, dec_deg))
    if weights not in batch.table.column_names:
        raise AstrokmError(f"Some of the linked files have no column {weights}.")
    return summarise(PositionBatch(ra_deg, dec_deg, numbers(batch.cells(weights), weights)))


def _batch_draw(batch: Batch, most: int) -> Draw:
    return Draw(batch.only(drawn_rows(batch.positions_deg, most)), len(batch))


def _redrawn(draws: Sequence[Draw], most: int) -> Draw:
    rows = _batch_draw(joined([draw.rows for draw in draws]), most).rows
    return Draw(rows, sum(draw.n_rows for draw in draws))


def _among(batch: Batch, ids: Ints) -> Batch:
    return batch.only(np.isin(batch.ids, ids))
