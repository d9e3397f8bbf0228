"""Fast k-means on the sky, with every catalogue and run kept in SQLite."""

from astrokm.errors import AstrokmError
from astrokm.version import __version__

__all__ = ["AstrokmError", "__version__"]
