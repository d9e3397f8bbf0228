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
            metavar="sky|features|inertia|animation",
            help="Default: sky for a run on positions, else features.",
        ),
    ] = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Draw a run.

    \b
    Examples:
      astrokm plot last -o coma.png
      astrokm plot 3 --kind animation -o descent.gif
    """
    from astrokm.api.plot import default_output

    opened = database(db)
    run_id, name = default_output(opened, run, kind)
    opened.plot(run_id, output := output or name, kind=kind, scheduler=scheduler)
    if json:
        print_json({"run_id": run_id, "output": output})
    remark(f"Wrote {output}")
