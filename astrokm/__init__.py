"""Fast k-means on the sky, with every catalogue and run kept in SQLite."""

from astrokm.core.kmeans import kmeans, kmeans_sky
from astrokm.errors import AstrokmError
from astrokm.version import __version__

__all__ = ["AstrokmError", "__version__", "kmeans", "kmeans_sky"]
