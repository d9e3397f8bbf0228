"""The commands that add to the history: ingest, elbow, run and demo."""

from typing import Annotated

from typer import Argument, Option

from astrokm.cli import flags
from astrokm.cli.calling import call


def ingest(
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Files to read; - is stdin.")
    ] = None,
    region: Annotated[
        list[str] | None,
        Option(metavar="TARGET", help="An object's name or a position, for SIMBAD. Repeatable."),
    ] = None,
    radius: Annotated[
        str | None, Option(metavar="ANGLE", help="Such as 75arcmin; a bare number is degrees.")
    ] = None,
    server: Annotated[
        str | None, Option(metavar="NAME|URL", help="A SIMBAD mirror, or a TAP service's URL.")
    ] = None,
    types: flags.Types = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the catalogue.")] = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    frame: Annotated[
        str | None,
        Option(
            metavar="icrs|fk4|galactic|ecliptic",
            help="The frame of the positions, whatever the file says.",
        ),
    ] = None,
    id: Annotated[str | None, Option(metavar="COLUMN", help="The column of identifiers.")] = None,
    table: flags.Table = None,
    plain: Annotated[bool, Option("--plain", help="The table has no sky positions.")] = False,
    source: Annotated[
        str | None, Option(metavar="NAME", help="An installed source, such as tap.")
    ] = None,
    query: Annotated[str | None, Option(metavar="ADQL", help="The query for --source.")] = None,
    link: Annotated[
        bool, Option("--link", help="Register a folder of Parquet files without copying its rows.")
    ] = False,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Read files or a service into one catalogue.

    \b
    Examples:
      astrokm ingest simbad.txt --types galaxies --name coma2018
      astrokm ingest --region "Coma Cluster" --radius 1deg --types galaxies
    """
    call("ingest:ingest", locals(), spread="files")


def elbow(
    k: Annotated[str, Option(metavar="RANGE", help="The values of k to score.")] = "1..15",
    catalog: flags.Catalog = None,
    types: flags.Types = None,
    where: flags.Where = None,
    features: flags.Features = None,
    scale: flags.Scale = None,
    weights: flags.Weights = None,
    seed: flags.Seed = 0,
    randoms: Annotated[
        str | None, Option(metavar="CATALOG", help="Random points with the same footprint.")
    ] = None,
    plot: Annotated[str | None, Option(metavar="FILE", help="Draw the scores.")] = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Score a range of k, and recommend one or none.

    \b
    Example:
      astrokm elbow --k 1..15 --plot elbow.png
    """
    call("elbow:elbow", locals())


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
        float, Option(metavar="F", help="Stop when no centre moves this share of its radius.")
    ] = 1e-3,
    holdout: Annotated[
        float, Option(metavar="F", help="Keep this fraction out of the fit, and predict it.")
    ] = 0.0,
    trim: Annotated[
        float, Option(metavar="F", help="Set aside the farthest fraction as background.")
    ] = 0.0,
    balance: Annotated[bool, Option("--balance", help="Make patches of equal weight.")] = False,
    note: Annotated[str | None, Option(metavar="TEXT", help="A note to keep with the run.")] = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Cluster a catalogue, and record the run.

    \b
    Examples:
      astrokm run --k 6
      astrokm run --k 12 --trim 0.6 --where "redshift < 0.04" --note "groups"
    """
    call("running:run", locals())


def demo(
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The picture.")
    ] = "astrokm-demo.png",
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Do the whole job on the bundled sample, offline.

    \b
    Example:
      astrokm demo --db demo.db
    """
    call("demo:demo", locals())
