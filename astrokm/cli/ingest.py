"""`astrokm ingest`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def ingest(
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Files to read; - is stdin.")
    ] = None,
    region: Annotated[
        list[str] | None,
        Option(
            metavar="TARGET",
            help="An object's name or a position, to fetch a cone about. Repeatable.",
        ),
    ] = None,
    radius: Annotated[
        str | None, Option(metavar="ANGLE", help="Such as 75arcmin; a bare number is degrees.")
    ] = None,
    server: Annotated[
        str | None, Option(metavar="NAME|URL", help="A SIMBAD mirror, or a service's URL.")
    ] = None,
    types: flags.Types = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the catalogue.")] = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    frame: flags.Frame = None,
    id: flags.Id = None,
    table: flags.Table = None,
    plain: Annotated[bool, Option("--plain", help="The table has no sky positions.")] = False,
    source: Annotated[
        str | None, Option(metavar="NAME", help="simbad, gaia, tap or a plugin.")
    ] = None,
    query: Annotated[str | None, Option(metavar="ADQL", help="The query for --source.")] = None,
    link: Annotated[
        bool, Option("--link", help="Register a folder of Parquet files without copying its rows.")
    ] = False,
    as_: flags.As = None,
    null: Annotated[
        list[str] | None,
        Option(
            metavar="[COLUMN=]VALUE",
            help='A number that means "not measured", or none to keep every value. Repeatable.',
        ),
    ] = None,
    parallax_offset: flags.ParallaxOffset = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Read files or a service into one catalogue.

    \b
    Examples:
      astrokm ingest simbad.txt --types galaxies --name coma2018
      astrokm ingest --region "Coma Cluster" --radius 1deg --types galaxies
      astrokm ingest --source gaia --region "M 67" --radius 1deg
    """
    print_result(database(db).ingest(*(files or ()), **flags.keywords(locals(), "files")), json)
