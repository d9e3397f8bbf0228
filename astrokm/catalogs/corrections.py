"""The user's corrections to a catalogue's roles: --as, --null and --parallax-offset."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any, TypeAlias, get_args

from astrokm.errors import AstrokmError
from astrokm.phrases import listed
from astrokm.sky.meaning import Convention
from astrokm.sky.roles import ROLES, Roles
from astrokm.sky.spellings.quantities import standard_factor
from astrokm.sky.spellings.table import QUANTITIES
from astrokm.sources.catalog import Catalog
from astrokm.sources.placeholders import chosen_nulls
from astrokm.sources.role_choice import Candidate, meaning_of, with_zero_point
from astrokm.sources.units import error_factor, unit_factor
from astrokm.store.catalogs import stored_columns
from astrokm.store.records import CatalogRecord

Corrections: TypeAlias = str | Sequence[str] | Mapping[str, str | None] | None
Nulls: TypeAlias = str | float | Sequence[str | float] | Mapping[str, Any] | None
_CONVENTION, _OFFSET = "velocity_convention", "parallax_offset"
_SETTABLE = (*ROLES, *(f"{role}_error" for role in ROLES), _CONVENTION)


def parsed(given: Corrections) -> dict[str, str]:
    """Read --as into each role and its column, with the roles of errors last."""
    if isinstance(given, Mapping):
        pairs = [(str(role), str(name)) for role, name in given.items()]
    else:
        texts = [given] if isinstance(given, str) else given or ()
        pairs = [item.partition("=")[::2] for text in texts for item in str(text).split(",")]
    found: dict[str, str] = {}
    for role, name in ((role.strip().lower(), name.strip()) for role, name in pairs):
        if role not in _SETTABLE or not name:
            typed = f"{role}={name}".rstrip("=")
            raise AstrokmError(
                f"--as takes ROLE=COLUMN, as in redshift=z_app; not {typed!r}. "
                f"The roles are {listed(ROLES, len(ROLES))}, each also with _error."
            )
        if role in found or (name.lower() != "none" and name in found.values() and role in ROLES):
            raise AstrokmError(f"--as names {role if role in found else name} twice.")
        found[role] = name
    return dict(sorted(found.items(), key=lambda pair: pair[0] not in ROLES))


def corrected(
    catalog: CatalogRecord,
    columns: Sequence[Candidate],
    given: Corrections,
    offset_mas: float | None = None,
) -> Roles:
    """A catalogue's roles after --as and --parallax-offset."""
    roles, named = catalog.roles, {column.stored_name: column for column in columns}
    changed = [*parsed(given), *[_OFFSET] * (offset_mas is not None)]
    earlier = [role for role in roles.corrections if role not in changed]
    roles = replace(roles, corrections=(*earlier, *changed))
    for role, name in parsed(given).items():
        if role == _CONVENTION:
            roles = _with_convention(roles, name.lower())
            continue
        column = None if name.lower() == "none" else named.get(catalog.column(name).name)
        if name.lower() != "none" and not (column and column.is_numeric):
            raise AstrokmError(
                f"The {role} must be one of the source's columns of numbers, not {name}."
            )
        roles = (_with_value if role in ROLES else _with_error)(roles, role, column, named)
        misses = {
            r: n for r, n in roles.near_misses.items() if r != role and named[n] is not column
        }
        roles = replace(roles, near_misses=misses)
    if offset_mas is None:
        return roles
    if not (isinstance(offset_mas, Real) and math.isfinite(offset_mas)):
        raise AstrokmError(f"--parallax-offset is in mas, such as 0.017; not {offset_mas!r}.")
    _required(roles, "parallax", "--parallax-offset")
    return replace(roles, parallax_offset_mas=float(offset_mas))


def as_options(roles: Roles) -> dict[str, Any]:
    """The options of `ingest` that would make these corrections again."""
    velocity, pairs = roles.meaning(roles.column("velocity") or ""), []
    for role in (each for each in roles.corrections if each != _OFFSET):
        value = velocity.convention if role == _CONVENTION else roles.column(role)
        if value or role in ROLES or roles.column(role.removesuffix("_error")):
            pairs.append(f"{role}={value or 'none'}")
    options: dict[str, Any] = {"as": ",".join(pairs)} if pairs else {}
    has_offset = _OFFSET in roles.corrections and roles.column("parallax")
    return options | ({_OFFSET: roles.parallax_offset_mas} if has_offset else {})


def null_items(given: Nulls) -> tuple[str, ...]:
    """Read --null, in any form that Python may give, into items such as `-9.99` and `rv=0`."""
    if isinstance(given, Mapping):
        return tuple(
            f"{name}={item}" for name, v in given.items() for item in null_items(v) or ["none"]
        )
    texts = () if given is None else given if isinstance(given, list | tuple) else [given]
    return tuple(item.strip() for text in texts for item in str(text).split(","))


def with_users_roles(
    catalog: CatalogRecord,
    read: Catalog,
    given: Corrections,
    null: Sequence[str],
    offset_mas: float | None = None,
) -> CatalogRecord:
    """Apply --as, --null and --parallax-offset to the roles of a catalogue that was just read."""
    columns = stored_columns(read)
    roles = corrected(catalog, [Candidate.of(column) for column in columns], given, offset_mas)
    all_real = tuple(name for name, said in chosen_nulls(columns, null).items() if None in said)
    return replace(catalog, roles=replace(roles, all_real=all_real))


def _required(roles: Roles, role: str, purpose: str) -> str:
    if (name := roles.column(role)) is None:
        raise AstrokmError(f"{purpose} needs a {role}. Name its column with --as {role}=COLUMN.")
    return name


def _without(roles: Roles, *names: str | None) -> Roles:
    """Remove these columns from any role that they have."""
    return replace(
        roles,
        chosen={role: name for role, name in roles.chosen.items() if name not in names},
        meanings={name: meaning for name, meaning in roles.meanings.items() if name not in names},
        bands=() if {*names} & {*roles.bands} else roles.bands,
    )


def _with_value(
    roles: Roles, role: str, column: Candidate | None, named: dict[str, Candidate]
) -> Roles:
    old, new = roles.column(role), column.stored_name if column else None
    if role == "parallax" and old != new:
        roles = with_zero_point(roles, column, named.values())
    # One magnitude stays a magnitude when another is preferred to it.
    if not (role == "magnitude" and new and roles.meaning(new).role == role):
        roles = _without(roles, old, new)
    if column is None:
        return roles
    meaning = meaning_of(column, role, named.get(roles.column("redshift") or ""))
    if standard_factor(column, role) is None:
        standard = next((u for u, by in reversed(QUANTITIES[role].units.items()) if by == 1), None)
        meaning = meaning._replace(to_standard=unit_factor(column, standard))
    others = {other: name for other, name in roles.chosen.items() if other != role}
    return replace(
        roles,
        chosen={role: column.stored_name} | others,  # first, so that it is the one preferred
        meanings=roles.meanings | {column.stored_name: meaning},
        errors={name: error for name, error in roles.errors.items() if error != new},
    )


def _with_error(
    roles: Roles, role: str, column: Candidate | None, named: dict[str, Candidate]
) -> Roles:
    value = _required(roles, role.removesuffix("_error"), f"The role {role}")
    errors = {name: error for name, error in roles.errors.items() if name != value}
    if column is None:
        return replace(roles, errors=errors)
    if column.stored_name == value:
        raise AstrokmError(f"{value} cannot be its own error.")
    if column.stored_name not in roles.error_powers:
        error_factor(column, named[value])  # this refuses a unit that cannot be converted
    return replace(_without(roles, column.stored_name), errors=errors | {value: column.stored_name})


def _with_convention(roles: Roles, convention: str) -> Roles:
    name = _required(roles, "velocity", _CONVENTION)
    for known in get_args(Convention):
        if convention == known:
            meaning = roles.meaning(name)._replace(convention=known)
            return replace(roles, meanings=roles.meanings | {name: meaning})
    raise AstrokmError(f"{_CONVENTION} is cz, relativistic or stellar; not {convention!r}.")
