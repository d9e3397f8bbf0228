"""`astrokm report`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def report(
    runs: Annotated[
        list[str] | None, Argument(metavar="[RUN]...", help="Ids, or last (the default).")
    ] = None,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The HTML file.")
    ] = "report.html",
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Write one self-contained HTML file on some runs.

    \b
    Example:
      astrokm report 1 2 -o coma.html
    """
    result = database(db).report(*(runs or ()), output=output, scheduler=scheduler)
    print_result(result, json)
