"""Finding groups in a linked catalogue, with no process holding more than one tile of the sky.

One pass samples the objects, to lay out the tiles. A second copies the columns that the search
needs into files that are sorted by tile, so that the linked files may be in any order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from astrokm.arrays import Floats
from astrokm.catalogs.batches import Batch, Reader, joined
from astrokm.catalogs.dask_tasks import Draw, Tasks
from astrokm.catalogs.fitting import Progress
from astrokm.catalogs.loading import usable_objects
from astrokm.catalogs.selection import Selection
from astrokm.catalogs.unfinished import SearchFolder
from astrokm.core.tiles.layout import lay_out
from astrokm.core.tiles.search import Finder, Found, search_tile
from astrokm.core.tiles.tile import Tile, rows_by_tile
from astrokm.core.tiles.workers import Arrays, resumed
from astrokm.errors import AstrokmError
from astrokm.sources.linked.parts import Part

_SORTING_SHARE = 0.05  # of the time, for the progress that is shown


@dataclass(frozen=True)
class LinkedSearch:
    """What every task of one search needs to know."""

    finder: Finder
    selection: Selection
    reader: Reader
    folder: SearchFolder

    def run(
        self, tasks: Tasks, draw: Draw, randoms_deg: Floats | None, progress: Progress
    ) -> tuple[list[Tile], list[Found]]:
        """Lay out the tiles and search them, or those that an earlier attempt left unfinished."""
        self.folder.tidy()
        drawn = usable_objects(self.reader.catalog, self.selection, draw.rows.ids, draw.rows.read)
        n_objects = round(draw.n_rows * len(drawn.ids) / len(draw.rows))
        tiles = lay_out(drawn.columns, n_objects, drawn.meanings)

        def stage(first: float, share: float) -> Callable[[int, int], None]:
            return lambda done, total: progress(round(1e4 * (first + share * done / total)), 10**4)

        indexes = resumed(
            [f"part-{part.number}" for part in tasks.parts],
            lambda i: partial(self._sort, tasks.parts[i], tiles),
            tasks.each,
            self.folder,
            stage(0, _SORTING_SHARE),
        )
        sources: list[list[tuple[Path, int]]] = [[] for _ in tiles]
        for part, index in zip(tasks.parts, indexes, strict=True):
            path = self.folder.path / f"part-{part.number}.arrow"
            for place, number in enumerate(index["tiles"]):
                sources[number].append((path, place))
        found = resumed(
            [f"tile-{number}" for number in range(len(tiles))],
            lambda i: partial(self._search, tiles[i], sources[i], n_objects, randoms_deg),
            tasks.each,
            self.folder,
            stage(_SORTING_SHARE, 1 - _SORTING_SHARE),
        )
        return tiles, [Found.from_arrays(each) for each in found]

    def _sort(self, part: Part, tiles: Sequence[Tile]) -> Arrays:
        """Copy a part's rows to a file of Arrow batches, and list the tile of each batch."""
        numbers, writer = [], None
        with (
            self.folder.writing(f"part-{part.number}.arrow") as path,
            pa.OSFile(str(path), "w") as file,
        ):
            for batch in self.reader.batches(part):
                columns = np.array([batch.read(name).numbers() for name in self.selection.columns])
                usable = np.flatnonzero(np.isfinite(columns).all(axis=0))
                writer = writer or pa.ipc.new_file(file, batch.table.schema)
                for number, rows in rows_by_tile(tiles, columns[:, usable]):
                    if len(rows):
                        writer.write(*batch.only(usable[rows]).table.combine_chunks().to_batches())
                        numbers.append(number)
            if writer:
                writer.close()
        return {"tiles": np.array(numbers, int)}

    def _search(
        self, tile: Tile, sources: list[tuple[Path, int]], n_objects: int, randoms_deg: Any
    ) -> Arrays:
        batch = joined([self._sorted_rows(*source) for source in sources])
        selected = usable_objects(batch.catalog, self.selection, batch.ids, batch.read)
        sample = replace(selected.sample(randoms_deg), n_searched=n_objects)
        return search_tile(self.finder, tile, sample, selected.ids)

    def _sorted_rows(self, path: Path, place: int) -> Batch:
        try:
            with pa.OSFile(str(path)) as file:
                return Batch(self.reader.catalog, pa.table(pa.ipc.open_file(file).get_batch(place)))
        except (OSError, pa.ArrowException) as error:
            raise AstrokmError(
                f"Cannot read {path}: {error}. Every worker must see that folder at the same "
                "path. If it is damaged, remove it, and the search starts afresh."
            ) from None
