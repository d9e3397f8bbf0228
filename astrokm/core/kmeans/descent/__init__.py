"""Exact Lloyd steps on all the points, trimmed or not."""
