"""`astrokm show`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def show(
    run: flags.RunId = "last",
    bootstrap: Annotated[
        int | None, Option(metavar="N", help="Measure each cluster's stability over N resamples.")
    ] = None,
    all: Annotated[bool, Option("--all", help="List every cluster, however many.")] = False,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Describe a run and each of its clusters.

    \b
    Example:
      astrokm show last --bootstrap 50
    """
    print_result(database(db).show(run=run, bootstrap=bootstrap, all=all), json)
