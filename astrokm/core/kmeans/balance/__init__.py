"""Patches of equal weight."""
