"""Deciding each column's role, from its name, unit, UCD and range of values."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from astrokm.arrays import Floats
from astrokm.errors import AstrokmError
from astrokm.sky.meaning import Meaning
from astrokm.sky.roles import LINE_OF_SIGHT, Roles
from astrokm.sky.spellings import is_identifier, is_position, table
from astrokm.sky.spellings import quantities as spelled
from astrokm.sky.spellings.table import QUANTITIES, ucd_of, words_of
from astrokm.sources.catalog import Column
from astrokm.sources.placeholders import may_be_placeholder
from astrokm.sources.simbad_columns import PHOTOMETRIC_MARKS, RELATIVISTIC
from astrokm.sources.units import error_factor

_JUDGED = 5000  # a column's range is judged from this many values
_LIKE_SPREADS = 30  # z is a Cartesian axis if x and y have ranges within this factor of its own


@dataclass(eq=False)
class Candidate:
    """A column whose role is to be decided. Its values are read only if they matter."""

    stored_name: str
    original_name: str
    unit: str | None
    ucd: str | None
    is_numeric: bool
    n_filled: int | None
    read: Callable[[], Floats]  # NaN for a gap; empty if the values are out of reach

    @classmethod
    def of(cls, column: Column) -> "Candidate":
        """Make a candidate of a column that is in memory."""
        labels = column.name, column.original_name or column.name, column.unit, column.ucd
        return cls(*labels, not column.is_text, int((~column.nulls).sum()), column.numbers)

    @cached_property
    def name(self) -> str:
        """The source's name, which tells E(B-V) from e_B-V, unless astrokm renamed the column."""
        same = words_of(self.original_name) == words_of(self.stored_name)
        return self.original_name if same else self.stored_name

    @cached_property
    def values(self) -> Floats:
        """A sorted sample of its distinct values, without 0 and without likely placeholders."""
        known = (values := self.read())[np.isfinite(values)]
        distinct = np.unique(known[:: 1 + len(known) // _JUDGED])
        doubted = [v for v in (*distinct[:3], *distinct[-3:]) if may_be_placeholder(v)]
        return np.setdiff1d(distinct, [0, *doubted])

    def could_be(self, quantity: str) -> bool:
        """Whether its unit suits a quantity, and its quartiles lie in the usual range for it."""
        factor, values = spelled.standard_factor(self, quantity), self.values
        if not (factor and len(values)):
            return bool(factor)
        if quantity.endswith("redshift") and (values == values.round()).all():
            return False  # a flag or a count
        if words_of(self.name) == "cz" and abs(values).max() <= 1:
            return False  # SDSS's cz is a component of a unit vector
        least, most = QUANTITIES[quantity].usual
        low, high = values[[len(values) // 4, -1 - len(values) // 4]] * factor
        return bool(least <= low and high <= most)


def roles_of(columns: Sequence[Column]) -> Roles:
    """The roles of columns that are in memory."""
    return decide_roles([Candidate.of(column) for column in columns])


def decide_roles(columns: Sequence[Candidate]) -> Roles:
    """Decide which column serves each role, and pair each column with its errors."""
    texts = [column.stored_name for column in columns if not column.is_numeric]
    marks = {name: PHOTOMETRIC_MARKS.get(name.lower()) for name in texts}
    columns = [column for column in columns if column.is_numeric and column.n_filled != 0]
    named = {words_of(column.original_name): column for column in columns}
    held = {column: quantity for column in columns if (quantity := _quantity(column, named))}
    errors = dict(_error_pairs(columns, held))
    held = {column: quantity for column, quantity in held.items() if column not in errors.values()}
    chosen = {
        q: _best([c for c in held if held[c] == q], held) for q in dict.fromkeys(held.values())
    }
    if {*LINE_OF_SIGHT} <= chosen.keys():
        better = _best([chosen[role] for role in LINE_OF_SIGHT], held)
        chosen = {held[better]: better} | chosen
    roles = Roles(
        {role: column.stored_name for role, column in chosen.items()},
        {c.stored_name: meaning_of(c, q, chosen.get("redshift")) for c, q in held.items()},
        {value.stored_name: error.stored_name for value, error in errors.items()},
        {c.stored_name: power for c in columns if (power := _error_power(c)) != 1},
        _bands([column for column in held if held[column] == "magnitude"]),
        {name: letter for name, letter in marks.items() if letter},
    )
    roles = with_zero_point(roles, chosen.get("parallax"), columns)
    taken = {*held, *errors.values()}
    spare = [c for c in columns if not (c in taken or is_identifier(c) or is_position(c))]
    return replace(roles, near_misses=dict(_near_misses(roles, spare)))


def _quantity(column: Candidate, named: dict[str, Candidate]) -> str | None:
    """Decide what a column measures. A name such as z or V needs other columns to confirm it."""
    found = next(filter(column.could_be, spelled.quantities_of(column)), None)
    words = words_of(column.name)
    is_bare = re.fullmatch(f"cz|{table.BARE_BAND}", words) and not (
        column.ucd or spelled.unit_of(column)
    )
    if found is None or not is_bare:
        return found
    bands = [c for name, c in named.items() if re.fullmatch(table.BARE_BAND, name)]
    bands = [band for band in bands if not (band is named.get("b") and "l" in named)]  # a latitude
    axes = [named.get(words[:-1] + axis) for axis in "xy"]
    if words.endswith("z") and all(axis and _spread_alike(axis, column) for axis in axes):
        return None
    if found == "velocity":
        return found
    if found == "magnitude" or (len(bands) > 2 and not len(column.values)):
        return "magnitude" if sum(band.could_be("magnitude") for band in bands) > 1 else None
    # Among stars, z is more often a height above the plane or a metallicity.
    return None if _has_parallaxes(named.get("parallax") or named.get("plx")) else found


def _has_parallaxes(column: Candidate | None) -> bool:
    """Whether most rows have a parallax. A survey of galaxies may list one of 0 for each."""
    if column is None:
        return False
    return bool(2 * np.count_nonzero(np.nan_to_num(values := column.read())) >= len(values))


def _spread_alike(first: Candidate, second: Candidate) -> bool:
    if min(len(first.values), len(second.values)) < 2:
        return True
    return bool(1 / _LIKE_SPREADS < np.ptp(first.values) / np.ptp(second.values) < _LIKE_SPREADS)


def _best(rivals: list[Candidate], held: dict[Candidate, str]) -> Candidate:
    """Choose the column with the surest name, among those with nearly the most values."""
    ranks = {c: spelled.spelling_rank(c.name, held[c]) for c in rivals}
    if held[rivals[0]] == "magnitude":
        ranks = {c: int(not re.search(table.USUAL_BAND, words_of(c.name))) for c in rivals}
    # A UCD alone counts for less than a name, as a line width may carry a velocity's.
    rivals = [column for column in rivals if ranks[column] is not None] or rivals
    most = max(column.n_filled or 0 for column in rivals)
    full = [column for column in rivals if (column.n_filled or 0) >= 0.9 * most]
    return min(full, key=lambda column: (ranks[column] or 0, -(column.n_filled or 0)))


def meaning_of(column: Candidate, role: str, redshift: Candidate | None) -> Meaning:
    """Find a column's factor and, for a velocity, its convention, checked against any redshifts."""
    factor = spelled.standard_factor(column, role) or 1.0
    if role != "velocity":
        return Meaning(role, factor)
    forms = Meaning(role, factor, "cz"), Meaning(role, factor, "relativistic")
    is_relativistic = column.original_name.lower() in RELATIVISTIC and (
        column.stored_name.lower() in ("radial_velocity_kms", "rvz_radvel")
    )
    if redshift and len(redshift.values):
        # The redshifts overrule the name if most of them agree far better with the other
        # convention.
        far = (redshifts := redshift.read()) > 0.01
        misses = [abs(form.redshifts(column.read()[far]) - redshifts[far]) for form in forms]
        n_against = (misses[not is_relativistic] < misses[is_relativistic] / 10).sum()
        is_relativistic ^= bool(2 * n_against > np.isfinite(misses[0]).sum())
    return forms[1] if is_relativistic else forms[0].among(column.values)


def with_zero_point(
    roles: Roles, parallax: Candidate | None, columns: Iterable[Candidate]
) -> Roles:
    """Set Gaia's parallax zero point and systematic error, if the parallaxes are Gaia's."""
    names = {re.sub(table.MATCH_TAGS, "", column.original_name.lower()) for column in columns}
    is_own = parallax and re.sub(table.MATCH_TAGS, "", parallax.name.lower()) in ("parallax", "plx")
    is_gaias = any(marks <= names for marks in (*table.GAIA_MARKS, *table.VIZIER_GAIA_MARKS))
    offset_mas = table.GAIA_PARALLAX_OFFSET_MAS if is_own and is_gaias else 0.0
    floor_mas = table.GAIA_PARALLAX_FLOOR_MAS if parallax and is_gaias else 0.0
    return replace(roles, parallax_offset_mas=offset_mas, parallax_floor_mas=floor_mas)


def _error_pairs(
    columns: Sequence[Candidate], held: dict[Candidate, str]
) -> Iterator[tuple[Candidate, Candidate]]:
    """Yield each column with its errors. A later pair is surer, and replaces an earlier one."""
    by_name = {spelled.bare_name(column.name): column for column in reversed(columns)}
    kinds = [*held.values()]
    alone = [c for c, q in held.items() if kinds.count(q) == 1 and q not in ("magnitude", "color")]

    def named(stem: str) -> Candidate | None:
        return by_name.get(spelled.bare_name(stem))

    def alike(stem: str) -> Candidate | None:
        """Match rv_err to radial_velocity, if that is the table's only velocity."""
        return next((c for c in alone if spelled.spelling_rank(stem, held[c]) is not None), None)

    strong, weak = table.ERROR_MARKS, table.WEAK_ERROR_MARKS
    for owner_of, marks in ((alike, strong), (named, weak), (named, strong)):
        for error in reversed(columns):
            is_declared = ucd_of(error).startswith(("stat.error", "error"))
            stems = spelled.error_stems(error.name, f"^d|{marks}" if is_declared else marks)
            for value in filter(None, map(owner_of, stems)):
                is_sure = marks == strong or is_declared or value in held
                if is_sure and value is not error and _suits(error, value):
                    yield value, error


def _suits(error: Candidate, value: Candidate) -> bool:
    """Whether errors can be put in their column's unit, as m/s can in km/s, and % cannot."""
    with suppress(AstrokmError):
        return _error_power(error) != 1 or (error.unit != "%" and bool(error_factor(error, value)))
    return False


def _error_power(column: Candidate) -> float:
    """The power that turns a variance or an inverse variance into an error."""
    words = words_of(column.name)
    return -0.5 if "ivar" in words else 0.5 if re.search(r"(^|_)var(iance)?(_|$)", words) else 1


def _bands(magnitudes: Sequence[Candidate]) -> tuple[str, ...]:
    """Choose a blue and a red magnitude for a colour: the most usual pair that is well filled."""
    by_words = {words_of(column.name): column for column in magnitudes}
    filled = {}
    for blue_band, red_band in table.COLOR_BANDS:
        band = rf"(?:^|(?<=_)|(?<=mag)){blue_band}(?=$|_|mag|mean|psf|kron|mpro)"
        for words, blue in by_words.items():
            if (red := by_words.get(re.sub(band, red_band, words), blue)) is not blue:
                n_filled = min(blue.n_filled or 0, red.n_filled or 0)
                filled[blue.stored_name, red.stored_name] = n_filled
    return next((pair for pair, n in filled.items() if 2 * n >= max(filled.values())), ())


def _near_misses(roles: Roles, spare: Sequence[Candidate]) -> Iterator[tuple[str, str]]:
    """For each empty role, yield the first unused column whose name or unit hints at it."""
    for role, spelling in QUANTITIES.items():
        if name := roles.chosen.get(role):
            own = re.escape(spelled.bare_name(name))
            pattern = f"(d|delta|s|u){own}|{own}(d|s|u|rms|scatter|acc|prec)"
            likely = [c for c in spare if re.fullmatch(pattern, spelled.bare_name(c.name))]
            for column in spare:  # such as VERR beside VHELIO_AVG
                stems = spelled.error_stems(column.name, table.ERROR_MARKS)
                if any(re.search(spelling.hint, stem) and "over" not in stem for stem in stems):
                    likely.append(column)
            if likely and name not in roles.errors and (likely[0].values > 0).all():
                yield f"{role}_error", likely[0].stored_name
        elif not (role.endswith(LINE_OF_SIGHT) and roles.line_of_sight):
            for column in spare:
                words = words_of(column.name)
                in_kms = role == "velocity" and spelled.unit_of(column) in spelling.units
                is_hinted = in_kms or re.search(spelling.hint, words)
                if is_hinted and not re.search(table.NOT_A_VALUE, words) and column.could_be(role):
                    yield role, column.stored_name
                    break
