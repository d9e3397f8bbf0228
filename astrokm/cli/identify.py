"""`astrokm identify`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def identify(
    run: flags.RunId,
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help="Known clusters, with names and positions.")
    ] = None,
    catalog: Annotated[
        str | None, Option(metavar="NAME", help="A catalogue of known clusters.")
    ] = None,
    id: flags.Id = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    frame: flags.Frame = None,
    table: flags.Table = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Name a run's clusters from a list of known ones.

    They are matched one to one: by position, and by velocity, proper motion and parallax where
    both sides have them. The names are stored, in place of any earlier ones.

    \b
    Examples:
      astrokm identify last open_clusters.ecsv
      astrokm identify 2 --catalog abell
    """
    print_result(database(db).identify(**flags.keywords(locals())), json)
