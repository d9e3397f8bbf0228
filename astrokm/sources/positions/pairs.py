"""Which columns hold the position."""

import re
from dataclasses import dataclass
from itertools import pairwise

from astrokm.errors import AstrokmError
from astrokm.sky.angles import is_angle, position_cut
from astrokm.sky.spellings.positions import Heading, coordinate_in, unit_named
from astrokm.sky.spellings.table import BOTH, EQUATORIAL, LAT, LON
from astrokm.sources.catalog import Request
from astrokm.sources.cells import is_missing, is_whole
from astrokm.sources.positions import frames
from astrokm.sources.positions.split_angles import PARTS, Parts, angle_parts, six_columns
from astrokm.sources.raw import RawColumn, RawTable


@dataclass(frozen=True)
class Coordinate:
    """One coordinate: a column, and any more that hold its minutes, seconds and sign."""

    column: RawColumn
    heading: Heading
    parts: Parts

    @property
    def columns(self) -> list[RawColumn]:
        return [self.column, *self.parts.values()]

    @property
    def named_frame(self) -> str | None:
        """The frame in the column's name."""
        return frames.frame_named(self.column.name)

    @property
    def frame(self) -> str | None:
        """The frame that this column is marked with."""
        said = frames.frames_in(self.column.coosys) or frames.frames_in(self.column.description)
        if self.heading.system != EQUATORIAL:
            marks = {self.named_frame} if self.named_frame else said
            return frames.system_frame(self.heading.system, marks)
        # "J2000, precessed from B1950" names two, and the name or the table must decide.
        return self.named_frame or (said.pop() if len(said) == 1 else None)


@dataclass(frozen=True)
class Pair:
    """The two coordinates of a position. If one column holds both, `lon` is `lat`."""

    lon: Coordinate
    lat: Coordinate

    @property
    def columns(self) -> list[RawColumn]:
        return self.lon.columns + ([] if self.lon is self.lat else self.lat.columns)

    @property
    def label(self) -> str:
        sides = [self.lon] if self.lon is self.lat else [self.lon, self.lat]
        return " and ".join(" ".join(c.name for c in side.columns) for side in sides)

    def rank(self, flagged_frame: str | None) -> tuple[bool, ...]:
        """Give a sort key that prefers the frame of --frame, and then the likeliest ICRS pair."""
        frame = self.lon.frame or self.lat.frame
        ucd = (self.lon.column.ucd or "").lower()
        return (
            flagged_frame is not None and frame not in (flagged_frame, None),
            flagged_frame in frames.CONVERTIBLE and frame is None,
            frame not in (None, frames.ICRS, *frames.CONVERTIBLE),
            self.lon.heading.system != EQUATORIAL,
            frame not in (None, frames.ICRS),
            "main" not in ucd,
            bool(self.lon.heading.family),
            self.lon is self.lat,
            self.lon.column.name.lower() in ("alpha", "α"),  # as often a slope or an index
            frame is None,
        )


def _coordinate(column: RawColumn, heading: Heading, table: RawTable) -> Coordinate:
    return Coordinate(column, heading, angle_parts(column, heading, table))


def _pair_of_six(table: RawTable) -> list[Pair]:
    sides = [] if table.has_header else six_columns(table.columns)
    found = [
        Coordinate(c, Heading(EQUATORIAL, axis), parts)
        for (c, parts), axis in zip(sides, (LON, LAT), strict=False)
    ]
    return [Pair(*found)] if found else []


def _holds_positions(column: RawColumn) -> bool:
    cells = [text for text in column.sample() if not is_missing(text)]
    both = sum(bool(position_cut(text)) for text in cells)
    return column.is_text and 2 * both > len(cells)


def _named_pairs(table: RawTable) -> list[Pair]:
    meanings = [(column, coordinate_in(column)) for column in table.columns]
    found = [_coordinate(c, h, table) for c, h in meanings if h and h.unit not in PARTS]
    parts = [part for c in found for part in c.parts.values()]
    found = [c for c in found if c.column not in parts]
    pairs = [Pair(c, c) for c in found if c.heading.axis == BOTH and _holds_positions(c.column)]
    lats = [c for c in found if c.heading.axis == LAT]
    lons = [c for c in found if c.heading.axis == LON]
    # "RAd" may be RA in degrees, but is more often a radius, so it is paired last.
    for lon in sorted(lons, key=lambda c: (c.column.name.lower() == "rad", not c.parts)):
        if partners := [lat for lat in lats if _are_partners(lon, lat)]:
            lat = min(partners, key=lambda lat: _unlikeness(lon, lat))
            lats = [other for other in lats if other is not lat]
            pairs.append(Pair(lon, lat))
    return pairs


def _are_partners(lon: Coordinate, lat: Coordinate) -> bool:
    a, b = lon.heading, lat.heading
    frames_agree = len({lon.named_frame, lat.named_frame} - {None}) < 2
    is_radius = lon.column.name.lower() == "rad" and not lat.column.name.lower().endswith("d")
    return (a.system, a.family) == (b.system, b.family) and frames_agree and not is_radius


def _unlikeness(lon: Coordinate, lat: Coordinate) -> tuple[bool, ...]:
    greek = [c.column.name.lower().startswith(("alpha", "delta", "α", "δ")) for c in (lon, lat)]
    return (
        greek[0] != greek[1],
        lon.named_frame != lat.named_frame,
        bool(lon.parts) != bool(lat.parts),
        lon.heading.unit != lat.heading.unit,
    )


def _given_pair(table: RawTable, ra: str | None, dec: str | None) -> Pair:
    if ra is None:
        raise AstrokmError("--dec needs --ra.")
    columns = [table.named(ra, "--ra"), table.named(dec or ra, "--dec")]
    lon, lat = (
        _coordinate(column, coordinate_in(column) or _loose_heading(column.name, axis), table)
        for column, axis in zip(columns, (LON, LAT), strict=True)
    )
    if lon.column is not lat.column:
        same = (p for p in _pair_of_six(table) if [p.lon.column, p.lat.column] == columns)
        return next(same, Pair(lon, lat))
    if not _holds_positions(lon.column):
        raise AstrokmError(f"The column {lon.column.name} holds no whole position: add --dec.")
    return Pair(lon, lon)


def _loose_heading(name: str, axis: str) -> Heading:
    """Read any unit in a name that is not a usual one for a coordinate, but that --ra gave."""
    last_word = re.search(r"[\W_]([a-zA-Z]{3,}|h(?=\W))\W*$", name)
    unit = unit_named(last_word[1]) if last_word else None
    return Heading(EQUATORIAL, axis, unit=unit)


def _is_numbering(wholes: list[str], place: int) -> bool:
    """Whether whole numbers count rows, end a name or are too large to be an RA."""
    numbers = [float(text) for text in wholes]
    return place > 0 or max(numbers) > 360 or all(a < b for a, b in pairwise(numbers))


def _bare_pairs(table: RawTable) -> list[Pair]:
    """Find the position in a table with no header, if its layout leaves no doubt."""
    columns = list(table.columns)
    samples = [[text for text in c.sample() if not is_missing(text)] for c in columns]
    angles = [n for n, cells in enumerate(samples) if 2 * sum(map(is_angle, cells)) > len(cells)]
    base_60 = [n for n in angles if any(re.search(r"\d[^\d.,eE]+\d", t) for t in samples[n])]
    reals = [n for n in angles if not all(map(is_whole, samples[n]))]
    before = [n for n in angles if reals and n < reals[0]]
    numbered = len(reals) == 2 and all(
        _is_numbering(samples[n], n) and n == reals[0] - 1 for n in before
    )
    for places in (base_60, angles if len(angles) == 2 else [], reals if numbered else []):
        if adjacent := [(a, b) for a, b in pairwise(places) if b == a + 1]:
            a, b = adjacent[0]
            lon = Coordinate(columns[a], Heading(EQUATORIAL, LON), {})
            return [Pair(lon, Coordinate(columns[b], Heading(EQUATORIAL, LAT), {}))]
    return []


def _one_cell_pairs(table: RawTable) -> list[Pair]:
    """Find columns whose cells hold both RA and Dec, by the signed Dec after a space."""
    signed = re.compile(r"\d\S*\s+[+−–-]\s?\d")
    found = [
        c for c in table.columns if _holds_positions(c) and any(map(signed.search, c.sample()))
    ]
    coordinates = [Coordinate(c, _loose_heading(c.name, BOTH), {}) for c in found]
    return [Pair(c, c) for c in coordinates]


def best_pairs(table: RawTable, request: Request) -> list[Pair]:
    """List the pair that --ra and --dec name, or else all the equally likely pairs of columns."""
    if request.ra is not None or request.dec is not None:
        return [_given_pair(table, request.ra, request.dec)]
    if table.has_header:
        pairs = _named_pairs(table)
    else:
        pairs = _one_cell_pairs(table) or _pair_of_six(table) or _bare_pairs(table)
    flagged = frames.flagged_frame(request.frame)
    best = min((pair.rank(flagged) for pair in pairs), default=None)
    return [pair for pair in pairs if pair.rank(flagged) == best]
