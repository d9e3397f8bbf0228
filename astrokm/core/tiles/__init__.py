"""Searching a large or scattered sample one tile of sky at a time."""
