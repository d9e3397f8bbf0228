"""`astrokm rerun`."""

from typer import Exit

from astrokm.cli import flags
from astrokm.cli.printing import database, print_result


def rerun(
    run: flags.RunId = "last",
    scheduler: flags.Scheduler = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """Repeat a run from the database, and say if it is identical.

    It writes nothing, and exits with 1 if anything differs. Of a run that another version made,
    it checks that the stored model gives the stored labels and figures, and repeats no search.

    \b
    Example:
      astrokm rerun 1
    """
    result = database(db).rerun(run=run, scheduler=scheduler)
    print_result(result, json)
    if not result.identical:
        raise Exit(1)
