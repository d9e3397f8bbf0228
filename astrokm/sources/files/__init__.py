"""Files of every kind that astronomers keep positions in."""
