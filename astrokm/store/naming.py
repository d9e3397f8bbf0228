"""Names for a source's columns that can be typed in SQL, unquoted."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing

from astrokm.store import schema

_OURS = {*schema.objects.c.keys(), *schema.assignments.c.keys()}


def safe_names(originals: Iterable[str], plain: bool) -> list[str]:
    """Make names that differ even ignoring case. A clash with astrokm's columns adds `_src`."""
    ours, taken, names = {"object_id"} if plain else _OURS, set(), []
    with closing(sqlite3.connect(":memory:")) as scratch:
        for original in originals:
            stem = _spelled(original)
            if stem.lower() in ours or not _is_free(scratch, stem):
                stem += "_src"
            name, copies = stem, 1
            while name.lower() in taken:
                copies += 1
                name = f"{stem}_{copies}"
            taken.add(name.lower())
            names.append(name)
    return names


def _spelled(original: str) -> str:
    if re.fullmatch(r"[A-Za-z_]\w*", original, re.ASCII):
        return original
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", original) if not unicodedata.combining(c)
    )
    # Greek letters are letters to SQLite, and Hα must stay apart from Hβ.
    name = re.sub(r"\W+", "_", letters).strip("_")
    return name if name[:1].isalpha() else f"col_{name}".rstrip("_")


def _is_free(scratch: sqlite3.Connection, name: str) -> bool:
    """Whether SQLite takes this word for a column, not for a keyword."""
    try:
        query = f"SELECT {name} FROM (SELECT 'free' AS \"{name}\") WHERE {name} = 'free'"
        return bool(scratch.execute(query).fetchall() == [("free",)])
    except sqlite3.Error:
        return False


def names_beside(ours: Iterable[str], theirs: Iterable[str]) -> list[str]:
    """Rename `theirs` to share a table with `ours`: a name that clashes in any case gets `_src`."""
    names, taken = [], {name.lower() for name in ours}
    for name in theirs:
        while name.lower() in taken:
            name += "_src"
        taken.add(name.lower())
        names.append(name)
    return names
