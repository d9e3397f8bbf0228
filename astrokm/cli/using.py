"""The commands that work from stored runs."""

from typing import Annotated

from typer import Argument, Exit, Option

from astrokm.cli import flags
from astrokm.cli.calling import answer, call
from astrokm.cli.printing import print_json, remark


def show(
    run: flags.RunId = "last",
    bootstrap: Annotated[
        int | None, Option(metavar="N", help="Measure each cluster's stability over N resamples.")
    ] = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Describe a run and each of its clusters.

    \b
    Example:
      astrokm show last --bootstrap 50
    """
    call("show:show", locals())


def predict(
    run: flags.RunId,
    file: Annotated[str | None, Argument(metavar="[FILE]", help="Objects to label.")] = None,
    catalog: Annotated[str | None, Option(metavar="NAME", help="A catalogue to label.")] = None,
    point: Annotated[
        str | None, Option(metavar='"RA DEC"', help="One position, or one value per feature.")
    ] = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write the labelled objects.")
    ] = None,
    ra: flags.Ra = None,
    dec: flags.Dec = None,
    ra_unit: flags.RaUnit = None,
    table: flags.Table = None,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Label other objects by a stored run.

    Each gets its distance to the centre, and its margin: how much farther the next centre is.

    \b
    Examples:
      astrokm predict last --point "12 59 48.7 +27 58 50"
      astrokm predict 2 new.csv -o labelled.fits
    """
    call("predict:predict", locals())


def compare(
    runs: Annotated[list[str], Argument(metavar="RUN RUN...", help="Ids, or last.")],
    plot: Annotated[str | None, Option(metavar="FILE", help="Draw the comparison.")] = None,
    moved: Annotated[
        str | None, Option(metavar="FILE", help="Write the objects that changed cluster.")
    ] = None,
    match_radius_arcsec: Annotated[
        float, Option(metavar="F", help="For matching objects by position across catalogues.")
    ] = 1.0,
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Say how stored runs differ.

    \b
    Example:
      astrokm compare 1 2 --plot change.png --moved moved.csv
    """
    call("compare:compare", locals(), spread="runs")


def rerun(
    run: flags.RunId = "last",
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Repeat a run from the database, and say if it is identical.

    It writes nothing, and exits with 1 if anything differs.

    \b
    Example:
      astrokm rerun 1
    """
    if not call("rerun:rerun", locals()).identical:
        raise Exit(1)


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
    run_id, name = answer("drawing:default_output", {"db": db, "run": run, "kind": kind})
    output = output or name
    drawn = {"run": run_id, "output": output, "kind": kind, "scheduler": scheduler}
    answer("drawing:plot", {"db": db, **drawn})
    if json:
        print_json({"run_id": run_id, "output": output})
    remark(f"Wrote {output}")


def report(
    runs: Annotated[
        list[str] | None, Argument(metavar="[RUN]...", help="Ids, or last (the default).")
    ] = None,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The HTML file.")
    ] = "report.html",
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Write one self-contained HTML file on some runs.

    \b
    Example:
      astrokm report 1 2 -o coma.html
    """
    call("reporting:report", locals(), spread="runs")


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
            help="csv, ecsv, fits, votable, parquet, ds9 or treecorr. Default: by the suffix.",
        ),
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
      astrokm export last --format treecorr -o patches.txt
    """
    call("export:export", locals())
