"""`astrokm record`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def record(
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help="Members, with names or positions.")
    ] = None,
    labels: Annotated[str | None, Option(metavar="COLUMN", help="Each object's cluster.")] = None,
    probabilities: Annotated[
        str | None, Option(metavar="COLUMN", help="Each object's probability of membership.")
    ] = None,
    field: Annotated[
        str | None, Option(metavar="A,B|none", help="Labels that mark objects in no cluster.")
    ] = None,
    min_probability: Annotated[
        float | None, Option(metavar="P", help="The least probability that makes a member.")
    ] = None,
    min_members: Annotated[int, Option(metavar="N", help="Smaller clusters join the field.")] = 1,
    catalog: flags.Catalog = None,
    types: flags.Types = None,
    where: flags.Where = None,
    match_radius_arcsec: flags.MatchRadius = 1.0,
    id: flags.Id = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    frame: flags.Frame = None,
    table: flags.Table = None,
    note: flags.Note = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Store someone else's clustering as a run.

    The columns are those of FILE if there is one, and otherwise the catalogue's. With
    probabilities and no labels, all the members are one cluster.

    \b
    Examples:
      astrokm record --probabilities published
      astrokm record members.csv --labels Cluster --note "from the paper"
    """
    print_result(database(db).record(**flags.keywords(locals())), json)
