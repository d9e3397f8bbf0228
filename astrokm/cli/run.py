"""`astrokm run`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def run(
    k: Annotated[str | None, Option(metavar="N|auto", help="The number of clusters.")] = None,
    catalog: flags.Catalog = None,
    types: flags.Types = None,
    where: flags.Where = None,
    features: flags.Features = None,
    scale: flags.Scale = None,
    weights: flags.Weights = None,
    init: Annotated[
        str,
        Option(
            metavar="METHOD",
            help="search; or textbook Lloyd from kmeans++, random, run:ID or a FILE of centres.",
        ),
    ] = "search",
    n_init: Annotated[
        int | None, Option(metavar="N", help="Starts to try. Default: 10 for kmeans++ and random.")
    ] = None,
    seed: flags.Seed = 0,
    max_iter: Annotated[int, Option(metavar="N", help="The most steps allowed.")] = 300,
    tol: Annotated[
        float | None,
        Option(metavar="F", help="Stop when no centre moves this share of its radius."),
    ] = None,
    holdout: Annotated[
        float, Option(metavar="F", help="Keep this fraction out of the fit, and predict it.")
    ] = 0.0,
    trim: Annotated[
        float, Option(metavar="F", help="Set aside the farthest fraction as background.")
    ] = 0.0,
    balance: Annotated[bool, Option("--balance", help="Make patches of equal weight.")] = False,
    note: flags.Note = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Cut a catalogue into k clusters, and record the run.

    \b
    Examples:
      astrokm run --k 6
      astrokm run --k 40 --balance --where "redshift < 0.04" --note "jackknife"
    """
    print_result(database(db).run(**flags.keywords(locals())), json)
