"""What commands say of a catalogue's columns and their roles."""

from collections.abc import Iterable, Mapping
from typing import Any

from astrokm.errors import on_command_line
from astrokm.report.text.numbers import Digits
from astrokm.report.text.rows import Rows
from astrokm.report.text.shell import shell_word
from astrokm.sky.roles import ROLES, Roles
from astrokm.sky.spellings.quantities import unit_of
from astrokm.store.records import CatalogRecord

_CONVENTIONS = {"cz": "cz", "relativistic": "relativistic, not cz", "stellar": "a star's own"}
_FORMS = {-0.5: "an inverse variance", 0.5: "a variance"}


class ColumnListing(Rows):
    """A row for each column. `remarks` suggests columns for any empty roles."""

    remarks: list[str]


def column_rows(
    catalog: CatalogRecord, ranges: Mapping[str, tuple[int | None, Any, Any]]
) -> ColumnListing:
    """The listing of `columns`, given each column's count, least value and greatest value."""
    roles = catalog.roles
    role_of = {name: role for role, name in roles.listing().items()}
    values = [
        [
            c.name,
            c.type,
            c.unit or (unit_of(c) if c.name in role_of else None),
            role_of.get(c.name),
            *ranges[c.name],
            _note(c.name, roles),
        ]
        for c in catalog.given_columns
        if c.name in ranges
    ]
    headings = ["name", "type", "unit", "role", "count", "min", "max", "note"]
    listing = ColumnListing(headings, values, _brief)
    listing.remarks = near_miss_remarks(catalog, roles.open_roles)
    return listing


def _brief(row: dict[str, Any]) -> dict[str, Any]:
    ends = {end: Digits(f"{row[end]:.6g}") for end in ("min", "max") if isinstance(row[end], float)}
    return {name: "" if value is None else value for name, value in (row | ends).items()}


def _note(name: str, roles: Roles) -> str | None:
    """How a column is read, where its role does not say it all."""
    if name == roles.column("parallax") and roles.parallax_offset_mas:
        return f"offset {roles.parallax_offset_mas:+g} mas"
    for value, error in roles.errors.items():
        if error == name and name in roles.error_powers:
            return f"{_FORMS[roles.error_powers[name]]} of {value}"
        if error == name and value not in roles.chosen.values():
            return f"the error of {value}"
    if name in roles.photometric_marks:
        return f"{roles.photometric_marks[name]} marks an imprecise redshift"
    meaning = roles.meaning(name)
    if meaning.role and name not in roles.chosen.values():
        return f"another {meaning.role}"
    return _CONVENTIONS.get(meaning.convention or "")


def describe_roles(roles: Roles) -> list[str]:
    """The roles that are filled, in one line."""
    parts = []
    for role in ROLES:
        if name := roles.column(role):
            error, note = roles.errors.get(name), _note(name, roles)
            said = name if name == role else f"{role} = {name}"
            parts.append(said + f" ± {error}" * bool(error) + f" ({note})" * bool(note))
    return [f"Roles: {'; '.join(parts)}"] if parts else []


def near_miss_remarks(catalog: CatalogRecord, wanted: Iterable[str]) -> list[str]:
    """The columns that may serve these empty roles, and what to type if they do."""
    misses = {role: name for role in wanted if (name := catalog.roles.near_misses.get(role))}
    if not misses:
        return []
    pairs = ",".join(f"{role}={name}" for role, name in misses.items())
    guesses = ", and ".join(f"{n} may be the {r.replace('_', ' ')}" for r, n in misses.items())
    if not catalog.id:
        return [f'{guesses}. If so, add as_="{pairs}"']
    if not on_command_line.get():
        return [f'{guesses}. If so, call db.columns(catalog={catalog.id}, as_="{pairs}")']
    return [
        f"{guesses}. If so, run:\n  astrokm columns --catalog {catalog.id} --as {shell_word(pairs)}"
    ]
