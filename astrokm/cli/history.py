"""The commands that list, query and tidy the history."""

import sys
import textwrap
from io import StringIO
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.calling import answer, call
from astrokm.cli.printing import print_json, print_rows, remark
from astrokm.errors import AstrokmError
from astrokm.report.text.tables import escape_controls

if TYPE_CHECKING:
    from astrokm.api.results import Rows

_MARKED_OPTIONS = ("types", "where", "features", "weights", "trim", "balance", "holdout")


def _print_listing(rows: "Rows", as_json: bool, brief: list[dict[str, Any]], none: str) -> None:
    """Every column for a program; a few, less any that is empty, for the eye."""
    if as_json:
        print_json(rows.to_list())
    elif brief:
        print_rows(rows.of(brief, [n for n in brief[0] if any(row[n] != "" for row in brief)]))
    else:
        remark(none)


def catalogs(db: flags.Db = None, json: flags.Json = False) -> None:
    """List the catalogues. A star marks the default.

    \b
    Example:
      astrokm catalogs
    """
    rows = answer("history:catalogs", locals())
    _print_listing(rows, json, [_brief_catalog(row) for row in rows], "There is no catalogue.")


def _brief_catalog(row: dict[str, Any]) -> dict[str, Any]:
    name = ", ".join(row["names"]) or f"(was {row['name']})"
    return {
        "id": row["id"],
        "name": f"{name} *" if row["default"] else name,
        **{column: row[column] for column in ("source", "n_objects", "n_runs")},
        "created": row["created_at"][:10],
        "types": " ".join(list(row["main_types"])[:3]),
    }


def runs(
    catalog: Annotated[str | None, Option(metavar="NAME", help="Only this catalogue's.")] = None,
    k: Annotated[int | None, Option(metavar="N", help="Only those with this k.")] = None,
    note: Annotated[
        str | None, Option(metavar="TEXT", help="Only those with this in their note.")
    ] = None,
    since: Annotated[str | None, Option(metavar="DATE", help="Only from this day on.")] = None,
    sort: Annotated[
        str,
        Option(
            metavar="KEY",
            help="id, k, n_objects, inertia, mean_distance, seconds, created_at or catalog.",
        ),
    ] = "id",
    reverse: Annotated[bool, Option("--reverse", help="Largest first.")] = False,
    limit: Annotated[int | None, Option(metavar="N", help="Only the first N.")] = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """List the runs.

    \b
    Example:
      astrokm runs --catalog coma --k 6 --sort inertia --limit 5
    """
    rows = answer("history:runs", locals())
    _print_listing(rows, json, [_brief_run(row) for row in rows], "There is no such run.")


def _brief_run(row: dict[str, Any]) -> dict[str, Any]:
    return {
        **{column: row[column] for column in ("id", "catalog", "k", "n_objects", "inertia")},
        "created": row["created_at"][:10],
        "with": " ".join(name for name in _MARKED_OPTIONS if row["options"][name]),
        "note": row["note"] or "",
    }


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
    rows = answer("history:sql", {"db": db, "query": query, "schema": schema})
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


def note(
    run: flags.RunId,
    text: Annotated[str, Argument(metavar="TEXT", help='The note; "" removes it.')],
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Set a run's note.

    \b
    Example:
      astrokm note last "figure 3 of the paper"
    """
    call("tidying:note", locals())


def _ask(what: str) -> bool:
    """Typer's own prompt ends in a bare "Aborted" where there is no input to read."""
    remark(f"This deletes {what}.")
    print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
    reply = sys.stdin.readline() if sys.stdin else ""
    if not (reply and sys.stdin.isatty()):
        print(file=sys.stderr)
    return reply.strip().lower() in ("y", "yes")


def delete(
    run: Annotated[list[str] | None, Option(metavar="ID", help="A run. Repeatable.")] = None,
    catalog: Annotated[str | None, Option(metavar="NAME", help="A catalogue.")] = None,
    with_runs: Annotated[
        bool, Option("--with-runs", help="Delete the catalogue's runs too.")
    ] = False,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Delete runs or a catalogue, after asking.

    \b
    Example:
      astrokm delete --run 3 --run 4
    """
    call("tidying:delete", {**locals(), "yes": yes or _ask})
