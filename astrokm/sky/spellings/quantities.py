"""What a column's name, unit and UCD say that it measures, and which errors go with it."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product

from astrokm.sky.spellings import table
from astrokm.sky.spellings.table import QUANTITIES, UNITS, ColumnLabels, ucd_of, words_of

# A column with one of these UCDs is what the UCD says, whatever its name.
_DECISIVE_UCDS = ("stat.", "meta.", "pos.", "phot.", "src.redshift.")


@lru_cache(maxsize=4096)
def _stem_and_unit(name: str) -> tuple[str, str | None]:
    """Split a name into its words and any unit at its end: `Vel (km/s)` gives vel and km/s."""
    words = words_of(name)
    for unit, spellings in UNITS.items():
        if unit != "mag" and (match := re.fullmatch(f"(.+?)_(?:{spellings})", words)):
            return match[1], unit
    return words, None


def unit_of(column: ColumnLabels) -> str | None:
    """The unit that a column declares, or else that ends its name, spelled as in `UNITS`."""
    words = words_of(column.unit or "")
    if re.fullmatch(table.NO_UNIT, words) and column.unit != "%":
        return _stem_and_unit(column.name)[1]
    return next((unit for unit, names in UNITS.items() if re.fullmatch(names, words)), column.unit)


def standard_factor(column: ColumnLabels, quantity: str) -> float | None:
    """Give the factor to mas/yr, mas or km/s, or None if the unit does not suit the quantity."""
    unit = unit_of(column)
    return QUANTITIES[quantity].units.get(unit) if unit else 1.0


def spelling_rank(name: str, quantity: str) -> int | None:
    """Rank a name among a quantity's spellings: 0 is the surest, and None is no match."""
    stem, unit = _stem_and_unit(name)
    # v_r is a radial velocity, although V-R is a colour. pi is a parallax only if it has a unit.
    if name in ("v_r", "V_r") or (stem == "pi" and unit):
        stem = "vel" if stem == "v_r" else "varpi"
    tries = product([stem, re.sub(table.MATCH_TAGS, "", stem)], QUANTITIES[quantity].names)
    return next((n for n, (form, names) in enumerate(tries) if re.fullmatch(names, form)), None)


def quantities_of(column: ColumnLabels) -> list[str]:
    """List the quantities that a column may hold, judging only by its name, unit and UCD."""
    ucd = ucd_of(column)
    about_a_value = {"stat.error", "meta.number", "meta.code"} & {*ucd.split(";")}
    if about_a_value or re.search(table.NOT_A_VALUE, words_of(column.name)):
        return []
    found = [
        q for q, spelling in QUANTITIES.items() if re.fullmatch(f"({spelling.ucds})(;.*)?", ucd)
    ]
    if not (found or ucd.startswith(_DECISIVE_UCDS)):
        found = [q for q in QUANTITIES if spelling_rank(column.name, q) is not None]
    elif found[-1:] == ["redshift"] and spelling_rank(column.name, "photometric_redshift") == 0:
        found = ["photometric_redshift"]
    return [quantity for quantity in found if standard_factor(column, quantity)]


def bare_name(name: str) -> str:
    """Strip a name of its unit, separators and a final `mag`, so that Jmag matches J_unc."""
    return re.sub("(?<=.)mag$", "", _stem_and_unit(name)[0].replace("_", ""))


def error_stems(name: str, marks: str) -> Iterator[str]:
    """Yield a name without each word that marks an error: pmra_error gives pmra."""
    words = words_of(name)
    if not re.fullmatch(table.REDDENING, name):
        for mark in re.finditer(marks, words):
            yield words_of(words[: mark.start()] + words[mark.end() :])


def is_identifier(column: ColumnLabels) -> bool:
    """Whether a column of numbers labels or counts the rows, and measures nothing."""
    return bool(
        ucd_of(column).startswith(("meta.id", "meta.record", "id."))
        or re.fullmatch(table.IDENTIFIERS, words_of(column.name))
        or re.search("[a-z](ID|Id)$", column.name)
    )


def gaia_units(names: Collection[str]) -> dict[str, str]:
    """Give the units of Gaia's columns if these lower-case names are Gaia's, and else none."""
    return table.GAIA_UNITS if any(marks <= {*names} for marks in table.GAIA_MARKS) else {}


def is_code(column: ColumnLabels) -> bool:
    """Whether a column's whole numbers would be codes, such as flags or the numbers of plates."""
    named = re.fullmatch(table.CODES, words_of(column.name))
    return bool(named) or ucd_of(column).startswith(("meta.code", "code."))
