"""Figures, made without pyplot: see `maps`, `curves`, `comparison`, `animation` and `save`."""
