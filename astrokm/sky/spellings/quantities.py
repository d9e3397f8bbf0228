"""Which columns hold magnitudes, colours, velocities, motions, their errors, and identifiers."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from astrokm.sky.spellings import table
from astrokm.sky.spellings.table import QUANTITIES, Labelled, ucd_of, words_of

# A column with one of these UCDs is what the UCD says, whatever its name.
_DECISIVE_UCDS = ("stat.", "meta.", "pos.", "phot.", "src.redshift.")


class Counted(Labelled, Protocol):
    """A numeric column, with the number of objects that have a value if that is known."""

    @property
    def n_filled(self) -> int | None: ...


class Picks(NamedTuple):
    """The names of the columns to use; None where there is none."""

    magnitude: str | None
    velocity: str | None  # of velocities or of redshifts
    is_redshift: bool
    pmra: str | None
    pmdec: str | None
    parallax: str | None
    color: str | tuple[str, str] | None  # a colour, or a blue and a red magnitude


def _spelling_rank(name: str, quantity: str) -> int | None:
    """Which of a quantity's spellings a name has, from 0 for the surest."""
    spellings, words = enumerate(QUANTITIES[quantity].names), words_of(name)
    return next(
        (n for n, s in spellings if re.fullmatch(f"(?:{s}){table.UNIT_SUFFIX}", words)), None
    )


def _quantity_by_name(name: str, unit: str, all_names: Collection[str]) -> str | None:
    words = words_of(name)
    if words in table.BANDS and (unit == "mag" or len(table.BANDS.intersection(all_names)) >= 3):
        return "magnitude"
    if words == "z" and any({f"x{end}", f"y{end}"} <= {*all_names} for end in ("", "_src")):
        return None
    if name in ("v_r", "V_r"):  # and not V-R
        return "velocity"
    named = (quantity for quantity in QUANTITIES if _spelling_rank(name, quantity) is not None)
    return next((quantity for quantity in named if _fits(unit, quantity)), None)


def _fits(unit: str, quantity: str) -> bool:
    return not unit or bool(re.fullmatch(QUANTITIES[quantity].units, unit.lower().replace(" ", "")))


def quantity_of(column: Labelled, all_names: Collection[str] = ()) -> str | None:
    """The key in QUANTITIES of what a column holds, given the table's names in lower case."""
    ucd, unit = ucd_of(column), (column.unit or "").strip().lower()
    about_a_value = {"stat.error", "meta.number", "meta.code"} & {*ucd.split(";")}
    if about_a_value or re.search(table.NOT_A_VALUE, words_of(column.name)):
        return None
    found = next(
        (q for q, s in QUANTITIES.items() if re.fullmatch(f"(?:{s.ucds})(;.*)?", ucd)), None
    )
    if found is None and not ucd.startswith(_DECISIVE_UCDS):
        found = _quantity_by_name(column.name, unit, all_names)
    return found if found and _fits(unit, found) else None


def pick_columns(columns: Sequence[Counted]) -> Picks:
    """Of a catalogue's numeric columns, a well-filled one for each quantity."""
    names = {column.name.lower() for column in columns}
    held = [(column, quantity_of(column, names)) for column in columns if column.n_filled != 0]

    def best(*quantities: str) -> str | None:
        return _best([(c, q) for c, q in held if q is not None and q in quantities])

    velocity = best("velocity", "redshift")
    return Picks(
        best("magnitude"),
        velocity,
        velocity is not None and velocity == best("redshift"),
        best("pmra"),
        best("pmdec"),
        best("parallax"),
        best("color") or _color_pair([column for column, q in held if q == "magnitude"]),
    )


def _best(rivals: Sequence[tuple[Counted, str]]) -> str | None:
    """The surest spelling, of the columns that are nearly as well filled as any."""
    # A UCD alone counts for less than a name, as a line width may carry a velocity's.
    named = [(c, q) for c, q in rivals if q == "magnitude" or _spelling_rank(c.name, q) is not None]
    most = max((column.n_filled or 0 for column, _ in named or rivals), default=0)
    full = [(c, q) for c, q in named or rivals if (c.n_filled or 0) >= 0.9 * most]
    return min(full, key=lambda rival: _unlikeliness(*rival))[0].name if full else None


def _unlikeliness(column: Counted, quantity: str) -> tuple[int, ...]:
    if quantity == "magnitude":
        return not re.search(table.USUAL_BAND, words_of(column.name)), -(column.n_filled or 0)
    return (
        _spelling_rank(column.name, quantity) or 0,
        -(column.n_filled or 0),
        quantity == "redshift",
    )


def _color_pair(magnitudes: Sequence[Counted]) -> tuple[str, str] | None:
    """The most usual two bands that are spelled alike, and not far emptier than another two."""
    by_words = {words_of(column.name): column for column in magnitudes}
    filled = {}
    for blue_band, red_band in table.COLOR_BANDS:
        band = rf"(?:^|(?<=_)|(?<=mag)){blue_band}(?=$|_|mag|mean|psf|kron|mpro)"
        for words, blue in by_words.items():
            if (red := by_words.get(re.sub(band, red_band, words), blue)) is not blue:
                filled[blue.name, red.name] = min(blue.n_filled or 0, red.n_filled or 0)
    return next((pair for pair, n in filled.items() if 2 * n >= max(filled.values())), None)


def error_column(name: str, columns: Sequence[Labelled]) -> str | None:
    """The column that holds the errors of the column `name`, in a unit of the same kind."""
    value = next((column for column in columns if column.name == name), None)
    if value is None:
        return None
    errors = {
        c.name: stem
        for c in columns
        if _may_be_error_of(value, c) and (stem := _error_stem(c.name))
    }
    found = [error for error, stem in errors.items() if _bare_name(stem) == _bare_name(name)]
    # rv_err may go with radial_velocity, if no other column has a claim to it.
    quantity = quantity_of(value)
    alike = [column for column in columns if quantity_of(column) == quantity]
    if quantity and quantity not in ("magnitude", "color") and len(alike) == 1:
        found += [e for e, stem in errors.items() if _spelling_rank(stem, quantity) is not None]
    return next(iter(found), None)


def _error_stem(name: str) -> str | None:
    """What is left of an error's name without its mark: pmra of pmra_error. None for no error."""
    stem, n_marks = re.subn(table.ERROR_MARKS, "", words_of(name), count=1)
    return words_of(stem) if n_marks else None


def _bare_name(name: str) -> str:
    """A name without its unit, or a closing `mag`: Jmag has the errors J_unc."""
    return re.sub(f"(?<=.)(mag)?{table.UNIT_SUFFIX}$", "", words_of(name)).replace("_", "")


def _may_be_error_of(value: Labelled, error: Labelled) -> bool:
    """Whether the units agree, or are both of the value's quantity, as mas and arcsec are."""
    if not (value.unit and error.unit) or words_of(value.unit) == words_of(error.unit):
        return True
    quantity = quantity_of(value)
    return quantity is not None and _fits(error.unit, quantity)


def is_identifier(column: Labelled) -> bool:
    """Whether a column of numbers labels or counts the rows, and measures nothing."""
    return bool(
        ucd_of(column).startswith(("meta.id", "meta.record", "id."))
        or re.fullmatch(table.IDENTIFIERS, words_of(column.name))
        or re.search("[a-z](ID|Id)$", column.name)
    )


def gaia_units(names: Collection[str]) -> dict[str, str]:
    """The units of Gaia's columns, if a table's lower-case names show that it is Gaia's."""
    return table.GAIA_UNITS if any(marks <= {*names} for marks in table.GAIA_MARKS) else {}


def is_code(column: Labelled) -> bool:
    """Whether a column's whole numbers would be codes, such as flags or the numbers of plates."""
    named = re.fullmatch(table.CODES, words_of(column.name))
    return bool(named) or ucd_of(column).startswith(("meta.code", "code."))


def is_count(column: Labelled) -> bool:
    """Whether a column's whole numbers would be tallies, such as of a group's members."""
    named = re.fullmatch(table.COUNTS, words_of(column.name))
    return bool(named) or "meta.number" in ucd_of(column)
