"""Flags and arguments that several commands share."""

from typing import Annotated, Any

from typer import Argument, Option

Db = Annotated[
    str | None,
    Option(metavar="PATH", help="The database. Default: $ASTROKM_DB, else ./astrokm.db."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
RunId = Annotated[str, Argument(metavar="RUN", help="A run's id, or last.")]
Catalog = Annotated[
    str | None, Option(metavar="NAME", help="A catalogue's name or id. Default: the last ingested.")
]
Types = Annotated[
    str | None,
    Option(
        metavar="LIST",
        help="SIMBAD type codes, or the groups galaxies, quasars, clusters, star-clusters, stars.",
    ),
]
Where = Annotated[
    str | None, Option(metavar="SQL", help="A condition on the objects and their attributes.")
]
Features = Annotated[
    str | None, Option(metavar="A,B", help="Numeric columns to cluster on, instead of the sphere.")
]
Scale = Annotated[
    str | None,
    Option(
        metavar="HOW",
        help="none; standard, for a standard deviation of 1 in each feature; or divisors, "
        "as in Vel=5000,parallax=0.5.",
    ),
]
Weights = Annotated[str | None, Option(metavar="COLUMN", help="A column of weights.")]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
Scheduler = Annotated[
    str | None,
    Option(metavar="tcp://HOST:PORT", help="A Dask cluster, for a linked catalogue."),
]
Ra = Annotated[str | None, Option(metavar="COLUMN", help="The column that holds RA.")]
Dec = Annotated[str | None, Option(metavar="COLUMN", help="The column that holds Dec.")]
RaUnit = Annotated[
    str | None, Option(metavar="deg|hours|rad", help="The unit of RA, where the file gives none.")
]
Frame = Annotated[
    str | None,
    Option(metavar="NAME", help="icrs, fk4, galactic or ecliptic, whatever the file says."),
]
Randoms = Annotated[
    str | None, Option(metavar="CATALOG", help="Random points with the same footprint.")
]
Note = Annotated[str | None, Option(metavar="TEXT", help="A note to keep with the run.")]
Table = Annotated[
    str | None, Option(metavar="N|NAME", help="Which table or sheet, in a file with several.")
]
Id = Annotated[str | None, Option(metavar="COLUMN", help="The column of identifiers.")]
MatchRadius = Annotated[
    float, Option(metavar="F", help="How near two positions must be to match, in arcseconds.")
]
As = Annotated[
    list[str] | None,
    Option(
        "--as",
        metavar="ROLE=COLUMN,...",
        help="Give columns their roles: pmra, pmdec, parallax, velocity, redshift, "
        "photometric_redshift, magnitude or color, each also with _error. ROLE=none clears one.",
    ),
]
ParallaxOffset = Annotated[
    float | None,
    Option(
        metavar="MAS",
        help="Added to parallaxes for a distance. By default 0.017 for Gaia's columns, else 0.",
    ),
]


def keywords(given: dict[str, Any], *others: str) -> dict[str, Any]:
    """Turn a command's `locals()` into its method's keywords, less db, json and `others`."""
    return {name: value for name, value in given.items() if name not in ("db", "json", *others)}
