"""Which columns hold an object's name and its type."""

import re

from astrokm.sky.otypes import CODES, to_code
from astrokm.sources.cells import is_missing, is_number
from astrokm.sources.raw import Field, Sheet

# The surest first. Names are compared in lower case, letters and digits only.
_SURE_IDS = ("mainid", "identifier", "sourceid")
_LIKELY_IDS = (
    r"name|obj(ect)?name|targetname|sourcename",
    r"obj(ect)?id|targetid|id",
    r"designation|object|target|source|star|galaxy|hip|hd|tic|kic|epic|number",
)
_TYPES = r"otype(txt|s|v)?|main(o?type)|obj(ect)?type|typ"


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _id_rank(name: str, ucd: str = "") -> int | None:
    word = _squashed(name)
    claims = [
        *(word == sure for sure in _SURE_IDS),
        ucd.lower() in ("meta.id;meta.main", "id_main"),
        *(re.fullmatch(likely, word) for likely in _LIKELY_IDS),
        ucd.lower() == "meta.id",
    ]
    return next((rank for rank, claim in enumerate(claims) if claim), None)


def may_be_identifier(name: str) -> bool:
    """Whether a column of this name must be read as text, to keep it exact."""
    return _id_rank(name) is not None


def identifier_field(sheet: Sheet, candidates: list[Field], flag: str | None) -> Field | None:
    """The column that --id names, else the one named most like an identifier, else leading text."""
    if flag is not None:
        return sheet.named(flag, "--id")
    ranks = [(_id_rank(field.name, field.ucd or ""), n) for n, field in enumerate(candidates)]
    if ranked := [(rank, n) for rank, n in ranks if rank is not None]:
        return candidates[min(ranked)[1]]
    if sheet.from_simbad:
        return None
    leading = [field for field in candidates if field is sheet.fields[0]]
    for field in leading if sheet.has_header else candidates:
        cells = field.sample()
        words = [c for c in cells if not (is_missing(c) or is_number(c.replace(",", ".")))]
        leads_a_list = not sheet.has_header and field in leading
        if words and (leads_a_list or len(set(cells)) > 0.9 * len(cells)):
            return field
    return None


def type_field(candidates: list[Field]) -> Field | None:
    """The column named as an object type, or a `type` or `class` that holds SIMBAD's types."""
    worded = [f for f in candidates if f.is_text and not all(map(is_number, f.sample()))]
    named = [f for f in worded if re.fullmatch(_TYPES, _squashed(f.name))]
    named += [f for f in worded if f.ucd == "src.class" and _squashed(f.name) == "type"]
    loose = [f for f in worded if _squashed(f.name) in ("type", "class") and _holds_codes(f)]
    return next(iter(named + loose), None)


def _holds_codes(field: Field) -> bool:
    labels = set(field.sample())
    return 2 * sum(to_code(label) in CODES for label in labels) > len(labels)
