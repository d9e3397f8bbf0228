"""`astrokm catalogs`."""

from astrokm.cli import flags
from astrokm.cli.printing import database, print_listing


def catalogs(db: flags.Db = None, json: flags.Json = False) -> None:
    """List the catalogues. A star marks the default.

    \b
    Example:
      astrokm catalogs
    """
    from astrokm.report.text.history import brief_catalogs

    rows = database(db).catalogs()
    print_listing(rows, json, brief_catalogs, "There is no catalogue.")
