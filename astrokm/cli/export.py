"""`astrokm export`."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def export(
    output: Annotated[str, Option("--output", "-o", metavar="FILE", help="The file to write.")],
    run: Annotated[
        str | None, Argument(metavar="[RUN]", help="A run's id, or last (the default).")
    ] = None,
    what: Annotated[
        str | None, Option(metavar="members|centroids|iterations", help="Default: members.")
    ] = None,
    format: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="csv, ecsv, fits, votable, parquet, latex, mrt, ds9 or treecorr. "
            "Default: by the suffix.",
        ),
    ] = None,
    cluster: Annotated[
        list[str] | None,
        Option(metavar="N", help="Keep these clusters: a number, name or 0..19. Repeatable."),
    ] = None,
    min_probability: Annotated[
        float | None,
        Option(metavar="P", help="Keep the objects at least this likely to belong to a group."),
    ] = None,
    columns: Annotated[
        str | None, Option(metavar="A,B", help="Write only these columns, in this order.")
    ] = None,
    catalog: Annotated[
        str | None, Option(metavar="NAME", help="Export this catalogue instead of a run.")
    ] = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Hand a run or a catalogue to other tools.

    \b
    Examples:
      astrokm export last -o members.fits
      astrokm export last --cluster 0 --min-probability 0.9 -o members.mrt
      astrokm export last --what centroids --cluster 0..19 -o clusters.tex
      astrokm export last --format treecorr -o patches.txt
    """
    cluster = cluster or None
    print_result(database(db).export(**flags.keywords(locals())), json)
