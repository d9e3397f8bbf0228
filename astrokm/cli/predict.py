"""`astrokm predict`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def predict(
    run: flags.RunId,
    file: Annotated[str | None, Argument(metavar="[FILE]", help="Objects to label.")] = None,
    catalog: Annotated[str | None, Option(metavar="NAME", help="A catalogue to label.")] = None,
    point: Annotated[
        str | None, Option(metavar='"RA DEC"', help="One position, or one value per feature.")
    ] = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write the labelled objects.")
    ] = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    frame: flags.Frame = None,
    table: flags.Table = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Label other objects by a stored run.

    Each gets its distance to the centre, and its probability or else its margin: how much
    farther the next centre is.

    \b
    Examples:
      astrokm predict last --point "12 59 48.7 +27 58 50"
      astrokm predict 2 new.csv -o labelled.fits
    """
    print_result(database(db).predict(**flags.keywords(locals())), json)
