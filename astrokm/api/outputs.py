"""Places to write, checked before any work is done."""

from pathlib import Path

from astrokm.api.session import PathLike, Session
from astrokm.paths import user_path
from astrokm.report.output import refuse_overwrite, require_writable
from astrokm.store.catalogs import input_paths


def output_path(db: Session, path: PathLike) -> Path:
    """A file or folder that is neither the database nor any file that it was made from."""
    inputs = []
    if db.store.check():
        with db.store.reading() as connection:
            inputs = input_paths(connection)
    refuse_overwrite(output := user_path(path), [db.store.path, *inputs])
    return output


def file_path(db: Session, path: PathLike) -> Path:
    """An `output_path` at which a file can be written."""
    require_writable(output := output_path(db, path))
    return output


def figure_path(db: Session, path: PathLike) -> Path:
    """A `file_path` whose suffix names a kind of figure."""
    from astrokm.report.figures.save import FIGURE_FORMATS, format_of

    format_of(output := file_path(db, path), FIGURE_FORMATS, "a figure")
    return output


def table_path(db: Session, path: PathLike) -> Path:
    """A `file_path` whose suffix names a kind of table."""
    from astrokm.report.exports.formats import require_table_suffix

    require_table_suffix(output := file_path(db, path))
    return output
