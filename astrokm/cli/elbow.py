"""`astrokm elbow`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def elbow(
    k: Annotated[str, Option(metavar="RANGE", help="The values of k to score.")] = "1..15",
    catalog: flags.Catalog = None,
    types: flags.Types = None,
    where: flags.Where = None,
    features: flags.Features = None,
    scale: flags.Scale = None,
    weights: flags.Weights = None,
    seed: flags.Seed = 0,
    randoms: flags.Randoms = None,
    plot: Annotated[str | None, Option(metavar="FILE", help="Draw the scores.")] = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Score a range of k, and recommend one or none.

    \b
    Example:
      astrokm elbow --k 1..15 --plot elbow.png
    """
    print_result(database(db).elbow(**flags.keywords(locals())), json)
