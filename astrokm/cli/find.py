"""`astrokm find`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def find(
    catalog: flags.Catalog = None,
    types: flags.Types = None,
    where: flags.Where = None,
    features: Annotated[
        str | None,
        Option(
            metavar="A,B|none",
            help="Columns to use beside the position. Default: proper motions and parallax, "
            "else a velocity or redshift, if half of the objects have them.",
        ),
    ] = None,
    errors: Annotated[
        str | None,
        Option(metavar="A,B|none", help="Each feature's column of errors. Default: those found."),
    ] = None,
    at: Annotated[
        list[str] | None,
        Option(
            metavar='"RA DEC"',
            help="Also fit a group here, and report it however weak. Repeatable.",
        ),
    ] = None,
    model: Annotated[
        str | None,
        Option(
            metavar="clumps|haloes",
            help="What a group is. Default: haloes for galaxies with redshifts, else clumps.",
        ),
    ] = None,
    randoms: flags.Randoms = None,
    seed: flags.Seed = 0,
    note: flags.Note = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Find the groups in a catalogue, and record the run.

    There is no k to give. Each object gets a probability, and most are left to the field.

    \b
    Examples:
      astrokm find
      astrokm find --where "phot_g_mean_mag < 18" --features pmra,pmdec
      astrokm find --at "132.85 11.81"
    """
    print_result(database(db).find(**flags.keywords(locals())), json)
