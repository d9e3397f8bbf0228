"""What a column's name, unit and UCD say that it holds. `table.py` has every spelling."""

from astrokm.sky.spellings.positions import is_longitude, is_position
from astrokm.sky.spellings.quantities import is_identifier

__all__ = ["is_identifier", "is_longitude", "is_position"]
