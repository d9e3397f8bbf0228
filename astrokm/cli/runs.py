"""`astrokm runs`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_listing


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
    rows = database(db).runs(**flags.keywords(locals()))
    print_listing(rows, json, "There is no such run.")
