"""Results as files for other tools. See docs/exports.md."""

from astrokm.report.exports.centers import write_ds9, write_treecorr
from astrokm.report.exports.columns import to_table
from astrokm.report.exports.formats import TABLE_FORMATS, output_format, write_table

__all__ = [
    "TABLE_FORMATS",
    "output_format",
    "to_table",
    "write_ds9",
    "write_table",
    "write_treecorr",
]
