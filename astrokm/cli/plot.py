"""`astrokm plot`."""

from typing import Annotated

from typer import Option

from astrokm.cli import flags
from astrokm.cli.printing import database, print_json, remark


def plot(
    run: flags.RunId = "last",
    output: Annotated[
        str | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="PNG, PDF, SVG or PostScript; GIF or PDF for an animation. Default: runID.png.",
        ),
    ] = None,
    kind: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="sky, features, cmd (colour and magnitude), velocities, profile, wedge, inertia "
            "or animation. Default: what the run used.",
        ),
    ] = None,
    x: Annotated[
        str | None, Option("--x", metavar="EXPR", help="A column or SQL expression for the x axis.")
    ] = None,
    y: Annotated[
        str | None, Option("--y", metavar="EXPR", help="A column or SQL expression for the y axis.")
    ] = None,
    cluster: Annotated[
        list[str] | None,
        Option(metavar="N", help="Colour only these: a number, name or 0..19. Repeatable."),
    ] = None,
    frame: Annotated[
        str | None, Option(metavar="icrs|galactic", help="The sky's coordinates.")
    ] = None,
    center: Annotated[
        str | None, Option(metavar='"RA DEC"', help="The middle of a zoom on the sky.")
    ] = None,
    radius: Annotated[
        str | None, Option(metavar="ANGLE", help="The radius of that zoom, such as 30arcmin.")
    ] = None,
    slice: Annotated[
        str | None, Option(metavar="LOW,HIGH", help="The range of Dec that a wedge shows.")
    ] = None,
    xlim: Annotated[
        str | None, Option(metavar="A,B", help="Limits of x; on the sky, degrees of longitude.")
    ] = None,
    ylim: Annotated[
        str | None, Option(metavar="A,B", help="Limits of y; on the sky, degrees of latitude.")
    ] = None,
    title: Annotated[
        str | None, Option(metavar="TEXT", help='Your own title; "" for none.')
    ] = None,
    xlabel: Annotated[str | None, Option(metavar="TEXT", help="A label for the x axis.")] = None,
    ylabel: Annotated[str | None, Option(metavar="TEXT", help="A label for the y axis.")] = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Draw a run.

    \b
    Examples:
      astrokm plot last -o coma.png
      astrokm plot last --center "202.0 -31.5" --radius 2deg -o core.pdf
      astrokm plot last --kind cmd --cluster 0 -o cmd.pdf
      astrokm plot last --x "1000 / parallax" --y pmra --xlim 100,200
      astrokm plot 3 --kind animation -o descent.gif
    """
    options = flags.keywords(locals(), "run", "output")
    from astrokm.api.plot import default_output

    opened = database(db)
    run_id, name = default_output(opened, run, kind)
    opened.plot(run_id, output := output or name, **options)
    if json:
        print_json({"run_id": run_id, "output": output})
    remark(f"Wrote {output}")
