"""`astrokm sql`."""

import sys
import textwrap
from io import StringIO
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import (
    database,
    print_json,
    print_rows,
)
from astrokm.errors import AstrokmError
from astrokm.report.text.tables import escape_controls

if TYPE_CHECKING:
    from astrokm.report.text.rows import Rows


def sql(
    query: Annotated[str | None, Argument(metavar="[QUERY]", help="One SELECT statement.")] = None,
    format: Annotated[str, Option(metavar="table|csv|json", help="How to print it.")] = "table",
    schema: Annotated[bool, Option("--schema", help="List the tables and columns.")] = False,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Query the database. It can never write.

    Beside SQLite's functions there is angsep(ra1, dec1, ra2, dec2), in degrees.

    \b
    Example:
      astrokm sql "SELECT cluster, count(*) FROM members GROUP BY 1"
    """
    if format not in ("table", "csv", "json"):
        raise AstrokmError(f"--format must be table, csv or json, not {format!r}.")
    rows = database(db).sql(query, schema=schema)
    if json or format == "json":
        print_json(rows.to_list())
    elif format == "csv":
        _print_csv(rows)
    elif schema:
        _print_schema(rows)
    else:
        # A query's numbers are printed in full: the user chose them, and can round them.
        print_rows(rows, exact=True)


def _print_csv(rows: "Rows") -> None:
    from astrokm.report.exports import write_csv

    if not sys.stdout.isatty():
        write_csv(rows.columns, rows.values, sys.stdout)
        return
    write_csv(rows.columns, rows.values, text := StringIO())
    print("\n".join(map(escape_controls, text.getvalue().split("\n"))), end="")


def _print_schema(rows: "Rows") -> None:
    for table, kind, columns in rows.values:
        title = f"{table} (view)" if kind == "view" else table
        print(textwrap.fill(escape_controls(f"{title}: {columns}"), 80, subsequent_indent="    "))
