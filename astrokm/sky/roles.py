"""The roles of a catalogue's columns, which say which is its parallax, its redshift and so on.

They are decided once, at ingest, by `sources/role_choice.py`, and are stored with the catalogue.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

from astrokm.sky.meaning import Meaning

# The roles that a user can set. Each has a companion that ends in `_error`.
ROLES = (
    *("pmra", "pmdec", "parallax", "velocity", "redshift", "photometric_redshift"),
    *("magnitude", "color"),
)
LINE_OF_SIGHT = ("velocity", "redshift")
_IN_WORDS = {
    "pmra": "proper motion in RA",
    "pmdec": "proper motion in Dec",
    "velocity": "radial velocity",
    "color": "colour index",
}
_ERROR_KINDS = {1.0: "Standard error", 0.5: "Variance", -0.5: "Inverse variance"}  # by their power


@dataclass(frozen=True)
class Roles:
    """The roles of a catalogue's columns, which are named as they are stored."""

    chosen: dict[str, str] = field(default_factory=dict)  # the column that serves each role
    # What each recognised column measures. Of five magnitudes only one is chosen, but all are here.
    meanings: dict[str, Meaning] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)  # the column of each column's errors
    error_powers: dict[str, float] = field(default_factory=dict)  # -0.5 for an inverse variance
    bands: tuple[str, ...] = ()  # a blue and a red magnitude, whose difference is a colour
    # Each column of flags, with the letter by which it marks a photometric redshift.
    photometric_marks: dict[str, str] = field(default_factory=dict)
    near_misses: dict[str, str] = field(default_factory=dict)  # a likely column for an empty role
    parallax_offset_mas: float = 0.0  # added to a parallax to give a distance
    parallax_floor_mas: float = 0.0  # a systematic error, which averaging stars does not reduce
    all_real: tuple[str, ...] = ()  # the columns in which `--null none` keeps every value
    corrections: tuple[str, ...] = ()  # the roles and settings that the user has changed, in order

    def column(self, role: str) -> str | None:
        """The column that serves a role, such as `parallax` or `parallax_error`."""
        name = self.chosen.get(role.removesuffix("_error"))
        return self.errors.get(name or "") if role.endswith("_error") else name

    def meaning(self, name: str) -> Meaning:
        """What a column measures. One that was not recognised has the role None."""
        return self.meanings.get(name, Meaning())

    def descriptions(self) -> dict[str, str]:
        """Say in words what each column holds that has a role, or is the error of another."""
        roles = {name: each.role for name, each in self.meanings.items() if each.role}
        words = {name: _IN_WORDS.get(role, role.replace("_", " ")) for name, role in roles.items()}
        described = {name: text[0].upper() + text[1:] for name, text in words.items()}
        for name, error in self.errors.items():
            subject = f"the {words[name]}" if name in words else name
            described[error] = f"{_ERROR_KINDS[self.error_powers.get(error, 1)]} of {subject}"
        return described

    @property
    def line_of_sight(self) -> str | None:
        """The column of velocities or redshifts. Given both, `chosen` lists the better first."""
        return next((name for role, name in self.chosen.items() if role in LINE_OF_SIGHT), None)

    @property
    def open_roles(self) -> list[str]:
        """The roles that are still empty, although some column looks as if it could fill them."""
        return [
            r for r in self.near_misses if not (r.endswith(LINE_OF_SIGHT) and self.line_of_sight)
        ]

    def listing(self) -> dict[str, str]:
        """Map each role that is filled, such as `pmra` or `pmra_error`, to its column."""
        roles = (role + ending for role in ROLES for ending in ("", "_error"))
        return {role: name for role in roles if (name := self.column(role))}

    def to_json(self) -> dict[str, Any]:
        """Convert the roles to the JSON that the database stores."""
        return asdict(self) | {"meanings": {n: m._asdict() for n, m in self.meanings.items()}}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Roles":
        """The inverse of `to_json`."""
        meanings = {name: Meaning(**meaning) for name, meaning in saved["meanings"].items()}
        tuples = {name: tuple(value) for name, value in saved.items() if isinstance(value, list)}
        given: dict[str, Any] = saved | tuples | {"meanings": meanings}
        return cls(**given)
