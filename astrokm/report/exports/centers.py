"""A run's centres as DS9 regions and as TreeCorr patches."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.report.output import atomic_output
from astrokm.sky.vectors import unit_vectors
from astrokm.store.records import RunRecord

# Line ends and semicolons start a new command, even inside a comment.
_NOT_COMMENT = re.compile(r"[^ -~]|[;{}\\]")


def write_ds9(
    run: RunRecord, path: str | Path, radii_deg: Floats, clusters: Sequence[int] = ()
) -> None:
    """A region for each of `clusters`, or of all: a circle of its radius, or else a point."""
    if run.center_ra_deg is None or run.center_dec_deg is None:
        raise AstrokmError(
            f"Run {run.id} has no sky positions to make DS9 regions of. Try --format csv."
        )
    circles = np.column_stack([run.center_ra_deg, run.center_dec_deg, radii_deg])
    names = run.names or [None] * run.k
    texts = [_NOT_COMMENT.sub("?", name or f"cluster {n}") for n, name in enumerate(names)]
    lines = [
        "# Region file format: DS9 version 4.1",
        f"# astrokm run {run.id} on {_NOT_COMMENT.sub('?', run.catalog.name)}",
        "icrs",
        *(f"{_shape(*circles[n])} # text={{{texts[n]}}}" for n in clusters or range(run.k)),
    ]
    _write_lines(lines, path)


def _shape(ra_deg: float, dec_deg: float, radius_deg: float) -> str:
    shape, numbers = ("circle", 3) if radius_deg > 0 else ("point", 2)
    # In full, and with no exponent for a region parser to trip on.
    texts = [np.format_float_positional(x, trim="0") for x in (ra_deg, dec_deg, radius_deg)]
    return f"{shape}({','.join(texts[:numbers])})"


def write_treecorr(run: RunRecord, path: str | Path) -> None:
    """Write the file that TreeCorr takes as `patch_centers`."""
    if not run.on_sphere or run.model.parameters():
        raise AstrokmError(
            f"TreeCorr takes the nearest centre on the sphere, which would not give the labels of "
            f"run {run.id}. Export --what members, and give TreeCorr their cluster column as its "
            "patches." + " First drop the background, whose cluster is -1." * bool(run.n_background)
        )
    if Path(path).suffix.lower().startswith((".fit", ".h5", ".hdf", ".par")):
        raise AstrokmError(f"TreeCorr would not read {path} as text. End its name in .txt.")
    vectors = unit_vectors(*run.model.centers.T).T.tolist()
    rows = [f"{patch} {x!r} {y!r} {z!r}" for patch, (x, y, z) in enumerate(vectors)]
    _write_lines(["# patch x y z", *rows], path)


def _write_lines(lines: Sequence[str], path: str | Path) -> None:
    with atomic_output(path) as temporary:
        temporary.write_text("\n".join(lines) + "\n", encoding="ascii")
