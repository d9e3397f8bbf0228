"""What a column holds, told from its name, unit and UCD. `table.py` has every spelling."""

from astrokm.sky.spellings.positions import is_longitude, is_position
from astrokm.sky.spellings.quantities import Picks, error_column, is_identifier, pick_columns

__all__ = ["Picks", "error_column", "is_identifier", "is_longitude", "is_position", "pick_columns"]
