"""Which columns hold the position."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from astrokm.errors import AstrokmError
from astrokm.sky.angles import is_angle, position_cut
from astrokm.sources.catalog import Request
from astrokm.sources.cells import is_missing, is_whole
from astrokm.sources.positions import frames
from astrokm.sources.positions.headings import (
    BOTH,
    EQUATORIAL,
    LAT,
    LON,
    Heading,
    frame_named,
    heading_of,
    unit_named,
)
from astrokm.sources.positions.split_fields import PARTS, Parts, parts_of, six_fields
from astrokm.sources.raw import Field, Sheet

_UCDS = {
    "pos.eq": (EQUATORIAL, BOTH),
    "pos.eq.ra": (EQUATORIAL, LON),
    "pos.eq.dec": (EQUATORIAL, LAT),
    "pos.galactic.lon": (frames.GALACTIC, LON),
    "pos.galactic.lat": (frames.GALACTIC, LAT),
    "pos.gal.lon": (frames.GALACTIC, LON),
    "pos.gal.lat": (frames.GALACTIC, LAT),
    "pos.ecliptic.lon": (frames.ECLIPTIC, LON),
    "pos.ecliptic.lat": (frames.ECLIPTIC, LAT),
    "pos.supergalactic.lon": ("supergalactic", LON),
    "pos.supergalactic.lat": ("supergalactic", LAT),
}


@dataclass(frozen=True)
class Coordinate:
    """One coordinate: a column, and any more that hold its minutes, seconds and sign."""

    field: Field
    heading: Heading
    parts: Parts

    @property
    def fields(self) -> list[Field]:
        return [self.field, *self.parts.values()]

    @property
    def frame(self) -> str | None:
        """The frame that this column is marked with."""
        said = frames.frames_in(self.field.coosys) or frames.frames_in(self.field.description)
        if self.heading.system != EQUATORIAL:
            marks = {self.heading.frame} if self.heading.frame else said
            return frames.system_frame(self.heading.system, marks)
        # "J2000, precessed from B1950" names two, and the name or the table must decide.
        return self.heading.frame or (said.pop() if len(said) == 1 else None)


@dataclass(frozen=True)
class Pair:
    """A position. Where one cell holds all of it, `lon` is `lat`."""

    lon: Coordinate
    lat: Coordinate

    @property
    def fields(self) -> list[Field]:
        return self.lon.fields + ([] if self.lon is self.lat else self.lat.fields)

    @property
    def label(self) -> str:
        sides = [self.lon] if self.lon is self.lat else [self.lon, self.lat]
        return " and ".join(" ".join(f.name for f in side.fields) for side in sides)

    def rank(self) -> tuple[bool, ...]:
        """Lowest for the pair most likely to be the objects' own ICRS position."""
        frame = self.lon.frame or self.lat.frame
        ucd = (self.lon.field.ucd or "").lower()
        return (
            frame not in (None, frames.ICRS, *frames.CONVERTIBLE),
            self.lon.heading.system != EQUATORIAL,
            frame not in (None, frames.ICRS),
            "main" not in ucd,
            bool(self.lon.heading.family),
            self.lon is self.lat,
            self.lon.field.name.lower() in ("alpha", "α"),  # as often a slope or an index
            frame is None,
        )


def _meaning(field: Field) -> Heading | None:
    """What a column holds: by its UCD if it has one, else by its name."""
    heading = heading_of(field.name)
    ucd = (field.ucd or "").lower().replace("_", ".").removesuffix(".main").split(";")
    if ucd[0] in _UCDS and not any(word.startswith(("stat.", "arith.")) for word in ucd[1:]):
        system, axis = _UCDS[ucd[0]]
        base = heading or Heading(system, axis, frame=frame_named(field.name))
        return replace(base, system=system, axis=axis)
    return None if ucd[0].startswith(("stat.error", "pos.pm", "phot.", "error")) else heading


def _coordinate(field: Field, heading: Heading, sheet: Sheet) -> Coordinate:
    return Coordinate(field, heading, parts_of(field, heading, sheet))


def _pair_of_six(sheet: Sheet) -> list[Pair]:
    sides = [] if sheet.has_header else six_fields(sheet.fields)
    found = [
        Coordinate(f, Heading(EQUATORIAL, axis), parts)
        for (f, parts), axis in zip(sides, (LON, LAT), strict=False)
    ]
    return [Pair(*found)] if found else []


def _holds_positions(field: Field) -> bool:
    cells = [text for text in field.sample() if not is_missing(text)]
    both = sum(bool(position_cut(text)) for text in cells)
    return field.is_text and 2 * both > len(cells)


def _named_pairs(sheet: Sheet) -> list[Pair]:
    meanings = [(field, _meaning(field)) for field in sheet.fields]
    found = [_coordinate(f, h, sheet) for f, h in meanings if h and h.unit not in PARTS]
    parts = [part for c in found for part in c.parts.values()]
    found = [c for c in found if c.field not in parts]
    pairs = [Pair(c, c) for c in found if c.heading.axis == BOTH and _holds_positions(c.field)]
    lats = [c for c in found if c.heading.axis == LAT]
    lons = [c for c in found if c.heading.axis == LON]
    # "RAd" may be RA in degrees, but is more often a radius, so it chooses last.
    for lon in sorted(lons, key=lambda c: (c.field.name.lower() == "rad", not c.parts)):
        if partners := [lat for lat in lats if _are_partners(lon, lat)]:
            lat = min(partners, key=lambda lat: _unlikeness(lon, lat))
            lats = [other for other in lats if other is not lat]
            pairs.append(Pair(lon, lat))
    return pairs


def _are_partners(lon: Coordinate, lat: Coordinate) -> bool:
    a, b = lon.heading, lat.heading
    frames_agree = a.frame == b.frame or None in (a.frame, b.frame)
    is_radius = lon.field.name.lower() == "rad" and not lat.field.name.lower().endswith("d")
    return (a.system, a.family) == (b.system, b.family) and frames_agree and not is_radius


def _unlikeness(lon: Coordinate, lat: Coordinate) -> tuple[bool, ...]:
    a, b = lon.heading, lat.heading
    greek = [c.field.name.lower().startswith(("alpha", "delta", "α", "δ")) for c in (lon, lat)]
    return greek[0] != greek[1], a.frame != b.frame, bool(lon.parts) != bool(lat.parts)


def _given_pair(sheet: Sheet, ra: str | None, dec: str | None) -> Pair:
    if ra is None:
        raise AstrokmError("--dec needs --ra.")
    sides = [(sheet.named(ra, "--ra"), LON), (sheet.named(dec or ra, "--dec"), LAT)]
    coordinates = []
    for field, axis in sides:
        heading = _meaning(field) or _loose_heading(field.name, axis)
        coordinates.append(_coordinate(field, heading, sheet))
    lon, lat = coordinates
    if lon.field is not lat.field:
        same = (
            p for p in _pair_of_six(sheet) if (p.lon.field, p.lat.field) == (lon.field, lat.field)
        )
        return next(same, Pair(lon, lat))
    if not _holds_positions(lon.field):
        raise AstrokmError(f"The column {lon.field.name} holds no whole position: add --dec.")
    return Pair(lon, lon)


def _loose_heading(name: str, axis: str) -> Heading:
    """The frame and unit in a name that only the user knows to be a coordinate."""
    last_word = re.search(r"[\W_]([a-zA-Z]{3,}|h(?=\W))\W*$", name)
    unit = unit_named(last_word[1]) if last_word else None
    return Heading(EQUATORIAL, axis, frame=frame_named(name), unit=unit)


def _is_numbering(wholes: list[str], place: int) -> bool:
    """Whether whole numbers count rows, end a name or are too large to be an RA."""
    numbers = [float(text) for text in wholes]
    return place > 0 or max(numbers) > 360 or all(a < b for a, b in pairwise(numbers))


def _bare_pairs(sheet: Sheet) -> list[Pair]:
    """The position in a list with no header, if its layout leaves no doubt."""
    fields = list(sheet.fields)
    samples = [[text for text in f.sample() if not is_missing(text)] for f in fields]
    angles = [n for n, cells in enumerate(samples) if 2 * sum(map(is_angle, cells)) > len(cells)]
    base_60 = [n for n in angles if any(re.search(r"\d[^\d.,eE]+\d", t) for t in samples[n])]
    reals = [n for n in angles if not all(map(is_whole, samples[n]))]
    before = [n for n in angles if reals and n < reals[0]]
    numbered = len(reals) == 2 and all(
        _is_numbering(samples[n], n) and n == reals[0] - 1 for n in before
    )
    for columns in (base_60, angles if len(angles) == 2 else [], reals if numbered else []):
        if adjacent := [(a, b) for a, b in pairwise(columns) if b == a + 1]:
            a, b = adjacent[0]
            lon = Coordinate(fields[a], Heading(EQUATORIAL, LON), {})
            return [Pair(lon, Coordinate(fields[b], Heading(EQUATORIAL, LAT), {}))]
    return []


def _one_cell_pairs(sheet: Sheet) -> list[Pair]:
    """Columns of whole positions under any name, told by a signed Dec after a space."""
    signed = re.compile(r"\d\S*\s+[+−–-]\s?\d")
    found = [f for f in sheet.fields if _holds_positions(f) and any(map(signed.search, f.sample()))]
    coordinates = [Coordinate(f, _loose_heading(f.name, BOTH), {}) for f in found]
    return [Pair(c, c) for c in coordinates]


def best_pairs(sheet: Sheet, request: Request) -> list[Pair]:
    """The pair that the flags name, else all that have an equal claim to be the position."""
    if request.ra is not None or request.dec is not None:
        return [_given_pair(sheet, request.ra, request.dec)]
    if sheet.has_header:
        pairs = _named_pairs(sheet)
    else:
        pairs = _one_cell_pairs(sheet) or _pair_of_six(sheet) or _bare_pairs(sheet)
    best = min((pair.rank() for pair in pairs), default=None)
    return [pair for pair in pairs if pair.rank() == best]
