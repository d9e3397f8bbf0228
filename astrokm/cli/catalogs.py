"""`astrokm catalogs`."""

from astrokm.cli import flags
from astrokm.cli.printing import database, print_listing


def catalogs(db: flags.Db = None, json: flags.Json = False) -> None:
    """List the catalogues. A star marks the default.

    \b
    Example:
      astrokm catalogs
    """
    print_listing(database(db).catalogs(), json, "There is no catalogue.")
