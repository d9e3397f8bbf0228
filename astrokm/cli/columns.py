"""`astrokm columns`."""

from astrokm.cli import flags
from astrokm.cli.printing import database, print_listing, remark


def columns(
    catalog: flags.Catalog = None,
    as_: flags.As = None,
    parallax_offset: flags.ParallaxOffset = None,
    db: flags.Db = None,
    json: flags.Json = False,
) -> None:
    """List a catalogue's columns and their roles, or correct the roles.

    \b
    Examples:
      astrokm columns
      astrokm columns --as redshift=z_app,redshift_error=dz
    """
    listing = database(db).columns(catalog=catalog, as_=as_, parallax_offset=parallax_offset)
    print_listing(listing, json, "The catalogue has no columns.")
    for text in listing.remarks:
        remark(text)
