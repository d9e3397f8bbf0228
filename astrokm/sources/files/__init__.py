"""Files of every kind that astronomers keep positions in."""

from astrokm.sources.files.reader import read

__all__ = ["read"]
