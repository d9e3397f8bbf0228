"""What every method of a database needs: the store, and safe places to write."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeAlias

from astrokm.report.output import refuse_overwrite
from astrokm.store.catalogs import input_paths
from astrokm.store.connection import Store
from astrokm.store.runs import find_run

PathLike: TypeAlias = str | os.PathLike[str]


class Session:
    """A database file. The command line replaces `progress` to draw a bar."""

    def __init__(self, path: PathLike | None = None) -> None:
        self.store = Store(Path(path or os.environ.get("ASTROKM_DB") or "astrokm.db"))
        self.progress: Callable[[int, int | None], None] = lambda done, total: None
        self.store.check()

    def run_id(self, run: int | str) -> int:
        """The id of a run, such as `last`."""
        with self.store.reading() as connection:
            return find_run(connection, run).id

    def output_path(self, path: PathLike, also_inputs: Iterable[PathLike] = ()) -> Path:
        """A place to write that is neither the database nor any file that it was made from."""
        inputs = [*map(Path, also_inputs)]
        if self.store.check():
            with self.store.reading() as connection:
                inputs += input_paths(connection)
        refuse_overwrite(output := Path(path).expanduser(), [self.store.path, *inputs])
        return output

    def figure_path(self, path: PathLike) -> Path:
        """An `output_path` whose suffix names a kind of figure, checked before any work is done."""
        from astrokm.report.figures.save import FIGURE_FORMATS, format_of

        format_of(Path(path), FIGURE_FORMATS, "a figure")
        return self.output_path(path)
