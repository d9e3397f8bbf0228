"""`astrokm demo`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def demo(
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The picture.")
    ] = "astrokm-demo.png",
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Try `run` and `find` on a bundled sample, offline.

    \b
    Example:
      astrokm demo --db demo.db
    """
    print_result(database(db).demo(output=output), json)
