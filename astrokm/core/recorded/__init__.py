"""A clustering that was made outside astrokm."""
