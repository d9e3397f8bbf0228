"""Figures, made without pyplot.

`maps`, `diagrams`, `curves`, `comparison` and `animation` make whole figures, which `save` writes.
"""
