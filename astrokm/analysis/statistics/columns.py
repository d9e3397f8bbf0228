"""Which of a catalogue's columns give magnitudes, and velocities or redshifts."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["magnitude", "velocity", "redshift"]

_NOT_A_VALUE = re.compile(
    r"^[eflnoq]_|err|sig|unc|std|ivar|disp|flag|qual|lim|upper|lower|points|count|_(e|n|ref)$"
)
_NAMES: dict[Kind, re.Pattern[str]] = {
    "magnitude": re.compile(
        r"mag(nitude)?(_|$|[ubvgrijhkz0-9]$)|^(dered|petro|model|psf)_[ugriz]$"
    ),
    "velocity": re.compile(
        r"^((dr\d_)?radial_?vel(ocity)?|(rvz_)?rad_?vel|vel(ocity)?|cz|h?rv(el)?"
        r"|v_?(rad|r|h|hel|helio|lsr|cmb))"
        r"(_?hel(io)?)?(_?km_?s)?$"
    ),
    "redshift": re.compile(
        r"^((rvz_|spec_?)?redshift(_z)?|z|spec_?z|z_?(sp|spec|hel|helio|cmb|obs|best))$"
    ),
}
_UCDS: dict[str, Kind] = {
    "phot.mag": "magnitude",
    "spect.dopplerveloc": "velocity",
    "spect.dopplerveloc.opt": "velocity",
    "spect.dopplerveloc.radio": "velocity",
    "src.redshift": "redshift",
}
_OTHER_UCDS = ("stat.", "meta.", "pos.", "phot.", "src.redshift.")
_UNITS: dict[Kind, re.Pattern[str]] = {
    "magnitude": re.compile(r"(ab|vega)?mag(nitudes?)?(\(\w+\))?"),
    "velocity": re.compile(r"k?m(/s(ec)?|\.?s(\*\*|\^)?-1)"),
    "redshift": re.compile(r"-*|1"),
}
_BANDS = set("ubvgrijhkz")
_USUAL_BAND = re.compile(r"(^|_)[vr](_|mag|$)|mag[vr]$|^phot_g_")


class ColumnInfo(NamedTuple):
    """A numeric column of the source's."""

    name: str
    unit: str | None = None
    ucd: str | None = None
    n_filled: int | None = None  # the number of objects with a value, if known


class Picks(NamedTuple):
    """The names of the columns to use; None where there is none."""

    magnitude: str | None
    velocity: str | None  # of velocities or of redshifts
    is_redshift: bool


def pick_columns(columns: Sequence[ColumnInfo]) -> Picks:
    """The best-filled magnitude column, and the best-filled velocity or redshift column."""
    names = {column.name.lower() for column in columns}
    kinds = {column: _kind(column, names) for column in columns if column.n_filled != 0}
    magnitude = max(
        (column for column, kind in kinds.items() if kind == "magnitude"),
        key=lambda column: (column.n_filled or 0, bool(_USUAL_BAND.search(column.name.lower()))),
        default=None,
    )
    # A UCD alone counts for less than a name, as a line width may carry the same one.
    ranks = {
        column: (
            bool(_NAMES[kind].search(column.name.lower())),
            column.n_filled or 0,
            kind == "velocity",
        )
        for column, kind in kinds.items()
        if kind is not None and kind != "magnitude"
    }
    velocity = max(ranks, key=ranks.__getitem__, default=None)
    return Picks(
        magnitude.name if magnitude else None,
        velocity.name if velocity else None,
        velocity is not None and kinds[velocity] == "redshift",
    )


def _kind(column: ColumnInfo, names: set[str]) -> Kind | None:
    name, unit = column.name.lower(), (column.unit or "").lower().replace(" ", "")
    ucds = (column.ucd or "").lower().split(";")
    if _NOT_A_VALUE.search(name) or {"stat.error", "meta.number", "meta.code"} & set(ucds):
        return None
    kind = _UCDS.get(ucds[0])
    if kind is None and not ucds[0].startswith(_OTHER_UCDS):
        kind = _kind_by_name(name, unit, names)
    return kind if kind and (not unit or _UNITS[kind].fullmatch(unit)) else None


def _kind_by_name(name: str, unit: str, names: set[str]) -> Kind | None:
    if name in _BANDS and (unit == "mag" or len(names & _BANDS) >= 3):
        return "magnitude"
    if name == "z" and ({"x", "y"} <= names or {"x_src", "y_src"} <= names):
        return None
    return next((kind for kind, pattern in _NAMES.items() if pattern.search(name)), None)
