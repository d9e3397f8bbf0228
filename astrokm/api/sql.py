"""`sql`: query the database."""

from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.report.text.rows import Rows
from astrokm.store import queries


def sql(db: Session, /, query: str | None = None, *, schema: bool = False) -> Rows:
    """Run one statement, which can only read.

    Parameters
    ----------
    query : str
        SQLite's SQL, with ``angsep(ra1, dec1, ra2, dec2)`` in degrees.
    schema : bool
        List the tables and their columns instead.

    Examples
    --------
    >>> db.sql("SELECT k FROM runs WHERE id = 1")["k"]
    [5]
    """
    if schema and query:
        raise AstrokmError("Give a query or --schema, not both.")
    with db.store.reading() as connection:
        if schema:
            return Rows(["table", "kind", "columns"], queries.describe_schema(connection))
        names, rows = queries.query(connection, query or "")
    return Rows(_distinct(names), rows)


def _distinct(names: list[str]) -> list[str]:
    """A join may give two columns one name, and a dict or JSON object would lose one."""
    taken: list[str] = []
    for stem in names:
        name, copies = stem, 0
        while name in taken:
            copies += 1
            name = f"{stem}:{copies}"
        taken.append(name)
    return taken
