"""Checking where an output may be written, before any work is done."""

from pathlib import Path

from astrokm.api.session import Session
from astrokm.arrays import Ints
from astrokm.catalogs.rows import LabelledFiles
from astrokm.errors import AstrokmError
from astrokm.paths import PARQUET_SUFFIXES, PathLike, user_path
from astrokm.report.output import atomic_folder, refuse_overwrite, require_writable
from astrokm.store.inputs import input_at, linked_paths


def _output_path(db: Session, path: PathLike, is_folder: bool = False) -> Path:
    """Refuse an output that would replace the database or an input, or lie in a linked folder."""
    refuse_overwrite(output := user_path(path), [db.store.path])
    if not db.store.check():
        return output
    with db.store.reading() as connection:
        known, linked = input_at(connection, db.store.path.parent, output), linked_paths(connection)
    if known is not None:
        raise AstrokmError(
            f"Will not write over {path}: it is the input {known}. Choose another name."
        )
    if is_folder or output.suffix.lower() in PARQUET_SUFFIXES:
        for folder in filter(output.resolve().is_relative_to, linked):
            raise AstrokmError(f"Will not write inside the linked files, {folder}.")
    return output


def file_path(db: Session, path: PathLike) -> Path:
    """Check that a file can be written here, with no harm to the database or its inputs."""
    require_writable(output := _output_path(db, path))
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


def write_folder(db: Session, files: LabelledFiles, path: PathLike | None) -> tuple[Path, Ints]:
    """Write labelled rows into a new folder. Returns it, and the counts by label."""
    if path is None or Path(path).suffix.lower() not in ("", *PARQUET_SUFFIXES):
        raise AstrokmError(
            "The labels of a linked catalogue go to a folder of Parquet files: add -o labels"
        )
    with atomic_folder(folder := _output_path(db, path, is_folder=True)) as temporary:
        return folder, files.write(temporary)
