"""The commands that list, query and tidy the history."""

import sys
import textwrap
from typing import Annotated

from typer import Argument, Option, confirm

from astrokm.cli import flags
from astrokm.cli.printing import call, opened, print_json, print_rows, remark
from astrokm.errors import AstrokmError
from astrokm.report.cells import harmless


def catalogs(db: flags.Db = None, json: flags.Json = False) -> None:
    """List the catalogues. A star marks the default.

    \b
    Example:
      astrokm catalogs
    """
    with opened(db) as database:
        rows = database.catalogs()
    if json:
        return print_json(rows)
    brief = (
        {
            **row,
            "name": ", ".join(row["names"] or [f"(was {row['name']})"]) + " *" * row["default"],
            "created": row["created_at"][:10],
            "types": " ".join(list(row["main_types"])[:3]),
        }
        for row in rows
    )
    print_rows(rows.of(brief, ["id", "name", "source", "n_objects", "n_runs", "created", "types"]))


def runs(
    catalog: Annotated[str | None, Option(metavar="NAME", help="Only this catalogue's.")] = None,
    k: Annotated[int | None, Option(metavar="N", help="Only those with this k.")] = None,
    note: Annotated[str | None, Option(help="Only those with this text in their note.")] = None,
    since: Annotated[str | None, Option(metavar="DATE", help="Only from this day on.")] = None,
    sort: Annotated[
        str,
        Option(metavar="KEY", help="id, k, n_objects, inertia, mean_distance, seconds or catalog."),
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
    with opened(db) as database:
        rows = database.runs(
            catalog=catalog, k=k, note=note, since=since, sort=sort, reverse=reverse, limit=limit
        )
    if json:
        return print_json(rows)
    marked = ("types", "where", "features", "weights", "trim", "balance", "holdout")
    brief = (
        {
            **row,
            "created": row["created_at"][:10],
            "with": " ".join(filter(row["options"].get, marked)),
        }
        for row in rows
    )
    print_rows(
        rows.of(brief, ["id", "catalog", "k", "n_objects", "inertia", "created", "with", "note"])
    )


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
    with opened(db) as database:
        rows = database.sql(query, schema=schema)
    if json or format == "json":
        print_json(rows)
    elif format == "csv":
        from astrokm.report.exports import write_csv

        write_csv(rows.columns, rows.values, sys.stdout)
    elif schema:
        for table, kind, columns in rows.values:
            line = harmless(f"{table}{' (view)' * (kind == 'view')}: {columns}")
            print(textwrap.fill(line, 80, subsequent_indent="    "))
    else:
        # A query's numbers are printed in full: the user chose them, and can round them.
        print_rows(rows, exact=True)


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
    call("note", locals())


def _ask(what: str) -> bool:
    remark(f"This deletes {what}.")
    return confirm("Go on?", err=True)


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
    call("delete", {**locals(), "yes": yes or _ask})
