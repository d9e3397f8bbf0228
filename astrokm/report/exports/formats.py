"""Which format a file is to have, and the writer for each kind of table."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from astrokm.errors import AstrokmError
from astrokm.report.exports.columns import Meta
from astrokm.report.exports.fits import write_fits
from astrokm.report.exports.latex import write_latex
from astrokm.report.exports.mrt import write_mrt
from astrokm.report.exports.parquet import write_parquet
from astrokm.report.exports.text import write_csv, write_ecsv
from astrokm.report.exports.votable import write_votable
from astrokm.report.output import atomic_output
from astrokm.sources.catalog import Column

_WRITERS = {
    "csv": write_csv,
    "ecsv": write_ecsv,
    "fits": write_fits,
    "votable": write_votable,
    "parquet": write_parquet,
    "latex": write_latex,
    "mrt": write_mrt,
}
_FORMATS = (*_WRITERS, "ds9", "treecorr")
_OTHER_NAMES = {
    "fit": "fits",
    "fts": "fits",
    "vot": "votable",
    "xml": "votable",
    "parq": "parquet",
    "pq": "parquet",
    "tex": "latex",
    "reg": "ds9",
}
_COMPRESSED = ("gz", "bz2", "xz", "zip", "zst")


def output_format(path: str | Path, format: str | None = None) -> str:
    """Name the format to write: the one given, or else the one that the file's suffix implies."""
    suffix = Path(path).suffix.lower().lstrip(".")
    if suffix in _COMPRESSED:
        raise AstrokmError(f"Exports are not compressed: leave .{suffix} off the name {path}.")
    asked = format.lower() if format else suffix
    chosen = _OTHER_NAMES.get(asked, asked)
    if chosen not in _FORMATS:
        cause = f"There is no format {format!r}" if format else f"The name {path} gives no format"
        raise AstrokmError(f"{cause}. Use --format with one of: {', '.join(_FORMATS)}.")
    return chosen


def require_table_suffix(path: str | Path) -> None:
    """Refuse a name that gives no table format, for commands that have no --format."""
    suffix = Path(path).suffix.lower().lstrip(".")
    if _OTHER_NAMES.get(suffix, suffix) not in _WRITERS:
        raise AstrokmError(
            f"Cannot save a table as {path}: end the name in .csv, .ecsv, .fits, .vot, .parquet, "
            ".tex or .mrt."
        )


def write_table(
    columns: Sequence[Column], path: str | Path, format: str | None = None, meta: Meta | None = None
) -> None:
    """Write a table, whole or not at all. `meta` holds plain values for the file's header."""
    chosen = output_format(path, format)
    if chosen not in _WRITERS:
        raise AstrokmError(
            f"The {chosen} format holds only a run's centres. For a table, use --format with one "
            f"of: {', '.join(_WRITERS)}."
        )
    [(name, times)] = Counter(column.name for column in columns).most_common(1)
    if times > 1:
        raise AstrokmError(f"Cannot export two columns that are both named {name!r}.")
    if chosen == "latex":  # The file's name labels the table, so no two in a paper clash.
        meta = {**(meta or {}), "stem": Path(path).stem}
    with atomic_output(path) as temporary:
        _WRITERS[chosen](columns, temporary, meta or {})
