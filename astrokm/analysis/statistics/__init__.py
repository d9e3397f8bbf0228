"""Figures that describe each cluster, in numpy alone. docs/statistics.md defines them."""
