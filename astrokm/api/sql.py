"""`sql`: query the database."""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain, islice
from tempfile import TemporaryFile

from astrokm.api.session import Session
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_SQL_VALUES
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


def write_sql(db: Session, query: str, format: str, write: Callable[[str], None]) -> Rows | None:
    """Return a short result; or hand `write` a long one, in pieces of a table, CSV or JSON."""
    with ExitStack() as files:
        with (
            db.store.reading() as connection,
            queries.stream(connection, query) as (names, batches),
        ):
            start, names = list(islice(batches, 2)), _distinct(names)
            if len(start) < 2:
                return Rows(names, list(chain(*start)))
            from astrokm.report.exports.query_results import HeldRows

            held, n_values = HeldRows(files.enter_context(TemporaryFile()), names, format, write), 0
            for batch in chain(start, batches):
                held.add(batch)
                # To bound the temporary file, write out what it holds, even if the reader is slow.
                if (n_values := n_values + len(batch) * len(names)) > MAX_SQL_VALUES:
                    held.release()
                    n_values = 0
        held.release(last=True)
    return None


def _distinct(names: list[str]) -> list[str]:
    """Number any repeated column names, as a join may give, so that a dict or JSON loses none."""
    taken: list[str] = []
    for stem in names:
        name, copies = stem, 0
        while name in taken:
            copies += 1
            name = f"{stem}:{copies}"
        taken.append(name)
    return taken
