"""`astrokm sql`."""

import sys
import textwrap
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_json, print_rows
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
    format, opened = "json" if json else format, database(db)
    if not schema:
        from astrokm.api.sql import write_sql

        if (short := write_sql(opened, query or "", format, _print_text)) is not None:
            _print_whole(short, format)
    elif format == "table":
        _print_schema(opened.sql(query, schema=True))
    else:
        _print_whole(opened.sql(query, schema=True), format)


def _print_whole(rows: "Rows", format: str) -> None:
    if format == "json":
        print_json(rows.to_list())
    elif format == "csv":
        from astrokm.report.exports.text import csv_lines

        _print_text(csv_lines(list(zip(rows.columns, *rows.values, strict=True))))
    else:
        # A query's numbers are printed in full: the user chose them, and can round them.
        print_rows(rows, exact=True)


def _print_text(text: str) -> None:
    safe = "\n".join(map(escape_controls, text.split("\n"))) if sys.stdout.isatty() else text
    sys.stdout.write(safe)


def _print_schema(rows: "Rows") -> None:
    for table, kind, columns in rows.values:
        title = f"{table} (view)" if kind == "view" else table
        print(textwrap.fill(escape_controls(f"{title}: {columns}"), 80, subsequent_indent="    "))
