"""Short ways to read a made-up file and to look at the result."""

import tempfile
from pathlib import Path

import numpy as np

from astrokm.sources.catalog import Request
from astrokm.sources.registry import read_source


def ingest(*contents, **options):
    """Read texts or bytes, each saved as a file whose name says nothing of its format."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"file{n}") for n in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_source("file", Request(files=paths, **options))


def positions(catalog):
    return np.column_stack([catalog.ra_deg, catalog.dec_deg])


def columns(catalog):
    """Each column as a list, with None where a value is missing."""
    found = {}
    for column in catalog.columns:
        missing = column.values != column.values if column.missing is None else column.missing
        found[column.name] = np.where(missing, None, column.values).tolist()
    return found
