"""A run's centres as DS9 regions and as TreeCorr patches."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.space import Sphere
from astrokm.errors import AstrokmError
from astrokm.report.output import atomic_output
from astrokm.sky.vectors import unit_vectors
from astrokm.store.records import RunRecord

# Line ends and semicolons start a new command, even inside a comment.
_NOT_COMMENT = re.compile(r"[^ -~]|[;{}\\]")


def write_ds9(run: RunRecord, path: str | Path, radii_deg: Floats | None = None) -> None:
    """One region a cluster: a circle of its radius or, where it has none, a point."""
    if run.center_ra_deg is None or run.center_dec_deg is None:
        raise AstrokmError(
            f"Run {run.id} has no sky positions to make DS9 regions of. Try --format csv."
        )
    radii = np.zeros(run.k) if radii_deg is None else np.asarray(radii_deg, float)
    circles = np.column_stack([run.center_ra_deg, run.center_dec_deg, radii])
    lines = [
        "# Region file format: DS9 version 4.1",
        f"# astrokm run {run.id} on {_NOT_COMMENT.sub('?', run.catalog.name)}",
        "icrs",
        *(f"{_shape(*circle)} # text={{cluster {n}}}" for n, circle in enumerate(circles)),
    ]
    _write_lines(lines, path)


def _shape(ra_deg: float, dec_deg: float, radius_deg: float) -> str:
    shape, numbers = ("circle", 3) if radius_deg > 0 else ("point", 2)
    # In full, and with no exponent for a region parser to trip on.
    texts = [np.format_float_positional(x, trim="0") for x in (ra_deg, dec_deg, radius_deg)]
    return f"{shape}({','.join(texts[:numbers])})"


def write_treecorr(run: RunRecord, path: str | Path) -> None:
    """Write the file that TreeCorr takes as `patch_centers`."""
    if cause := _unlike_treecorr(run):
        raise AstrokmError(
            f"TreeCorr would not reproduce the labels of run {run.id}, which {cause}. Export "
            "--what members, and give TreeCorr the cluster column as patch_col."
        )
    if Path(path).suffix.lower().startswith((".fit", ".h5", ".hdf", ".par")):
        raise AstrokmError(f"TreeCorr would not read {path} as text. End its name in .txt.")
    vectors = unit_vectors(*run.model.centers.T).T.tolist()
    rows = [f"{patch} {x!r} {y!r} {z!r}" for patch, (x, y, z) in enumerate(vectors)]
    _write_lines(["# patch x y z", *rows], path)


def _unlike_treecorr(run: RunRecord) -> str | None:
    if not isinstance(run.model.space, Sphere):
        return "was not made on the sphere"
    if run.model.trim_radius is not None:
        return "is trimmed"
    return None if run.model.offsets is None else "is balanced"


def _write_lines(lines: Sequence[str], path: str | Path) -> None:
    with atomic_output(path) as temporary:
        temporary.write_text("\n".join(lines) + "\n", encoding="ascii")
