"""File formats, each read into raw tables."""
