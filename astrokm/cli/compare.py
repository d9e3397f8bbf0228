"""`astrokm compare`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def compare(
    runs: Annotated[list[str], Argument(metavar="RUN RUN...", help="Ids, or last.")],
    plot: Annotated[str | None, Option(metavar="FILE", help="Draw the comparison.")] = None,
    moved: Annotated[
        str | None, Option(metavar="FILE", help="Write the objects that changed cluster.")
    ] = None,
    members: Annotated[
        str | None, Option(metavar="FILE", help="Write the members: common, missed, new or moved.")
    ] = None,
    changed: Annotated[
        str | None,
        Option(metavar="FILE", help="Write the objects added, removed, renamed or retyped."),
    ] = None,
    all: Annotated[bool, Option("--all", help="Print every cluster, however many.")] = False,
    match_radius_arcsec: flags.MatchRadius = 1.0,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Say how stored runs differ.

    \b
    Example:
      astrokm compare 1 2 --plot change.png --moved moved.csv
    """
    print_result(database(db).compare(*(runs or ()), **flags.keywords(locals(), "runs")), json)
