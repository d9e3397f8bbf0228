"""Which columns hold an object's name and its type."""

import re

from astrokm.sky.otypes import CODES, to_code
from astrokm.sky.spellings.table import LIKELY_NAMES, OBJECT_TYPES, SURE_NAMES
from astrokm.sources.cells import is_missing, is_number
from astrokm.sources.raw import RawColumn, RawTable

_LAST_SURE_RANK = len(SURE_NAMES) + 1  # ranks down to `name` count even if values repeat


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _name_rank(name: str, ucd: str = "") -> int | None:
    """Rank how surely a column holds the objects' names, from 0 for the surest; None if not."""
    word = _squashed(name)
    claims = [
        *(word == sure for sure in SURE_NAMES),
        ucd.lower() in ("meta.id;meta.main", "id_main"),
        *(re.fullmatch(likely, word) for likely in LIKELY_NAMES),
        ucd.lower() == "meta.id",
    ]
    return next((rank for rank, claim in enumerate(claims) if claim), None)


def may_hold_names(name: str) -> bool:
    """Whether a column of this name must be read as text, to keep it exact."""
    return _name_rank(name) is not None


def _share_distinct(column: RawColumn) -> float:
    cells = column.sample()
    return len(set(cells)) / len(cells) if cells else 0


def name_column(table: RawTable, candidates: list[RawColumn], flag: str | None) -> RawColumn | None:
    """Choose the objects' names: by --id, else by the columns' names, else a first text column."""
    if flag is not None:
        return table.named(flag, "--id")
    ranks = {c: rank for c in candidates if (rank := _name_rank(c.name, c.ucd or "")) is not None}
    varied = [column for column in ranks if _share_distinct(column) > 0.5]
    sure = [column for column, rank in ranks.items() if rank <= _LAST_SURE_RANK]
    if table.from_simbad or varied or sure:
        named = (sure or varied) if table.from_simbad else (varied or sure)
        return min(named, key=ranks.__getitem__, default=None)
    leading = [column for column in candidates if column is table.columns[0]]
    for column in leading if table.has_header else candidates:
        cells = column.sample()
        words = [c for c in cells if not (is_missing(c) or is_number(c.replace(",", ".")))]
        leads_a_list = not table.has_header and column in leading
        if words and (
            leads_a_list or (_share_distinct(column) > 0.9 and 2 * len(words) > len(cells))
        ):
            return column
    return None


def type_column(candidates: list[RawColumn]) -> RawColumn | None:
    """The column named as an object type, or a `type` or `class` that holds SIMBAD's types."""
    worded = [c for c in candidates if c.is_text and not all(map(is_number, c.sample()))]
    named = [c for c in worded if re.fullmatch(OBJECT_TYPES, _squashed(c.name))]
    named += [c for c in worded if c.ucd == "src.class" and _squashed(c.name) == "type"]
    loose = [c for c in worded if _squashed(c.name) in ("type", "class") and _holds_codes(c)]
    return next(iter(named + loose), None)


def _holds_codes(column: RawColumn) -> bool:
    labels = set(column.sample())
    return 2 * sum(to_code(label) in CODES for label in labels) > len(labels)
